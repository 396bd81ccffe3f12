/* Naming, writing and weeding the stored pictures. */
#include "sdl/paint/picture_store.h"

#include <glib.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

enum {
    STORE_BYTES = 256 * 1024 * 1024
};

typedef struct StoredFile {
    char *path;
    int64_t size;
    int64_t used;
} StoredFile;

/* The number is the store's version. */
static char *folder_path(void) {
    return g_build_filename(g_get_user_cache_dir(), "escape-together", "pictures-1", NULL);
}

/* The name follows the SVG's bytes, so a picture that is repainted is never shown as it was. */
static char *stored_path(const char *path, const Sitting *sitting) {
    GChecksum *checksum = g_checksum_new(G_CHECKSUM_SHA1);
    char *source = NULL;
    size_t length = 0;
    if (g_file_get_contents(path, &source, &length, NULL)) {
        g_checksum_update(checksum, (const uint8_t *)source, (gssize)length);
    }
    g_checksum_update(checksum, (const uint8_t *)sitting, sizeof *sitting);
    char *folder = folder_path();
    char *stored = g_strdup_printf("%s/%s.png", folder, g_checksum_get_string(checksum));
    g_free(folder);
    g_free(source);
    g_checksum_free(checksum);
    return stored;
}

cairo_surface_t *picture_store_read(const char *path, const Sitting *sitting) {
    char *stored = stored_path(path, sitting);
    cairo_surface_t *surface = cairo_image_surface_create_from_png(stored);
    cairo_format_t format = cairo_image_surface_get_format(surface);
    if ((format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24) &&
        cairo_image_surface_get_width(surface) == sitting->crop.w &&
        cairo_image_surface_get_height(surface) == sitting->crop.h) {
        g_utime(stored, NULL);
    } else {
        g_clear_pointer(&surface, cairo_surface_destroy);
    }
    g_free(stored);
    return surface;
}

static int newest_first(const void *first, const void *second) {
    int64_t first_used = ((const StoredFile *)first)->used;
    int64_t second_used = ((const StoredFile *)second)->used;
    return (first_used < second_used) - (first_used > second_used);
}

static void weed(const char *folder) {
    GArray *files = g_array_new(FALSE, FALSE, sizeof(StoredFile));
    GDir *listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        GStatBuf facts = {0};
        char *path = g_build_filename(folder, name, NULL);
        g_stat(path, &facts);
        StoredFile file = {path, facts.st_size, facts.st_mtime};
        g_array_append_val(files, file);
    }
    g_clear_pointer(&listing, g_dir_close);
    g_array_sort(files, newest_first);
    int64_t total = 0;
    for (unsigned index = 0; index < files->len; index++) {
        StoredFile *file = &g_array_index(files, StoredFile, index);
        total += file->size;
        if (total > STORE_BYTES) {
            g_unlink(file->path);
        }
        g_free(file->path);
    }
    g_array_unref(files);
}

void picture_store_write(const char *path, const Sitting *sitting, cairo_surface_t *surface) {
    char *folder = folder_path();
    char *stored = stored_path(path, sitting);
    char *unfinished = g_strdup_printf("%s.%ld", stored, (long)getpid());
    if (g_mkdir_with_parents(folder, 0700) != 0 ||
        cairo_surface_write_to_png(surface, unfinished) != CAIRO_STATUS_SUCCESS ||
        g_rename(unfinished, stored) != 0) {
        g_unlink(unfinished);
    }
    weed(folder);
    g_free(unfinished);
    g_free(stored);
    g_free(folder);
}
