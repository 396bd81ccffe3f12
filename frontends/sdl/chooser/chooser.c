/* Reading folders, and going from one to another. */
#include "sdl/desk.h"

#include <errno.h>
#include <glib/gstdio.h>

static const char *const PHOTO_ENDINGS[] = {"jpg",  "jpeg", "jpe", "jfif", "png",  "webp", "heic",
                                            "heif", "avif", "gif", "tif",  "tiff", "bmp",  NULL};
static const char *const SONG_ENDINGS[] = {"mp3",  "m4a", "aac", "flac", "ogg",
                                           "opus", "wav", "wma", NULL};

static const Quest QUESTS[] = {
    [MEDIA_PICTURE] = {"Choose a photo",
                       "Or drop one on this window: a JPEG, PNG or WebP, of up to 50 megapixels.",
                       "There are no photos here.", "Pictures", G_USER_DIRECTORY_PICTURES,
                       PHOTO_ENDINGS},
    [MEDIA_SONG] = {"Choose your song", "Or drop it on this window: an MP3 of up to 8 MB.",
                    "There are no songs here.", "Music", G_USER_DIRECTORY_MUSIC, SONG_ENDINGS},
};

const Quest *chooser_quest(const Chooser *chooser) {
    return &QUESTS[chooser->kind];
}

static void free_entry(void *memory) {
    Entry *entry = memory;
    g_clear_pointer(&entry->preview, image_free);
    g_free(entry->path);
    g_free(entry->name);
    g_free(entry->order);
    g_free(entry);
}

static bool has_ending(const Chooser *chooser, const char *name) {
    const char *dot = strrchr(name, '.');
    char *ending = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);
    bool is_so = g_strv_contains(chooser_quest(chooser)->endings, ending);
    g_free(ending);
    return is_so;
}

static void add_entry(Chooser *chooser, const char *name) {
    char *path = g_build_filename(chooser->folder, name, NULL);
    GStatBuf facts;
    if (name[0] == '.' || g_stat(path, &facts) != 0 ||
        !(S_ISDIR(facts.st_mode) || (S_ISREG(facts.st_mode) && has_ending(chooser, name)))) {
        g_free(path);
        return;
    }
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){path, g_filename_display_name(name), .is_folder = S_ISDIR(facts.st_mode),
                     .changed = facts.st_mtime};
    char *folded = g_utf8_casefold(entry->name, -1);
    entry->order = g_utf8_collate_key_for_filename(folded, -1);
    g_free(folded);
    g_ptr_array_add(chooser->entries, entry);
}

static int compare_entries(const void *first_place, const void *second_place) {
    const Entry *first = *(Entry *const *)first_place;
    const Entry *second = *(Entry *const *)second_place;
    if (first->is_folder != second->is_folder) {
        return first->is_folder ? -1 : 1;
    }
    if (!first->is_folder && first->changed != second->changed) {
        return first->changed > second->changed ? -1 : 1;
    }
    return strcmp(first->order, second->order);
}

void chooser_close(Chooser *chooser) {
    previews_cancel(chooser);
    g_clear_pointer(&chooser->entries, g_ptr_array_unref);
    g_clear_pointer(&chooser->folder, g_free);
    g_clear_pointer(&chooser->problem, g_free);
}

/* It takes over `folder`. */
static void visit(Chooser *chooser, char *folder) {
    chooser_close(chooser);
    chooser->folder = folder;
    chooser->entries = g_ptr_array_new_with_free_func(free_entry);
    chooser->first = 0;
    GDir *listing = g_dir_open(folder, 0, NULL);
    if (listing == NULL) {
        chooser->problem = g_strdup_printf("This folder cannot be read. %s.", g_strerror(errno));
        return;
    }
    for (const char *name = NULL; (name = g_dir_read_name(listing)) != NULL;) {
        add_entry(chooser, name);
    }
    g_dir_close(listing);
    g_ptr_array_sort(chooser->entries, compare_entries);
}

static char *usual_folder(const Chooser *chooser) {
    const Quest *quest = chooser_quest(chooser);
    const char *named = g_get_user_special_dir(quest->usual_folder);
    char *folder = named != NULL ? g_strdup(named)
                                 : g_build_filename(g_get_home_dir(), quest->usual_name, NULL);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return folder;
    }
    g_free(folder);
    return g_strdup(g_get_home_dir());
}

void chooser_open(Chooser *chooser, MediaKind kind) {
    const char *last = chooser->last_found[kind].text;
    chooser->kind = kind;
    visit(chooser, g_file_test(last, G_FILE_TEST_IS_DIR) ? g_strdup(last) : usual_folder(chooser));
}

static void turn_page(Chooser *chooser, int step) {
    int first = chooser->first + step * chooser->page_size;
    if (first < 0 || first >= (int)chooser->entries->len) {
        return;
    }
    previews_cancel(chooser);
    int end = MIN(chooser->first + chooser->page_size, (int)chooser->entries->len);
    for (int index = chooser->first; index < end; index++) {
        Entry *entry = g_ptr_array_index(chooser->entries, index);
        g_clear_pointer(&entry->preview, image_free);
        entry->is_previewed = false;
    }
    chooser->first = first;
}

void chooser_answer(Desk *desk, const char *path) {
    Chooser *chooser = &desk->chooser;
    if ((chooser->kind == MEDIA_SONG ? driver_give_song : driver_give_photo)(desk->driver, path)) {
        chooser_close(chooser);
    }
}

static void choose_entry(Desk *desk, const Entry *entry) {
    Chooser *chooser = &desk->chooser;
    if (entry->is_folder) {
        visit(chooser, g_strdup(entry->path));
    } else {
        Path *last = &chooser->last_found[chooser->kind];
        g_strlcpy(last->text, chooser->folder, sizeof last->text);
        chooser_answer(desk, entry->path);
    }
}

void chooser_choose(Desk *desk, int number) {
    Chooser *chooser = &desk->chooser;
    if (!chooser_is_open(chooser)) {
        return;
    }
    if (number == BROWSING_CLOSE) {
        chooser_close(chooser);
    } else if (number == BROWSING_UP) {
        visit(chooser, g_path_get_dirname(chooser->folder));
    } else if (number == BROWSING_HOME) {
        visit(chooser, g_strdup(g_get_home_dir()));
    } else if (number == BROWSING_USUAL) {
        visit(chooser, usual_folder(chooser));
    } else if (number < 0) {
        turn_page(chooser, number == BROWSING_ON ? 1 : -1);
    } else if (number < (int)chooser->entries->len) {
        choose_entry(desk, g_ptr_array_index(chooser->entries, number));
    }
}
