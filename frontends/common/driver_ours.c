/* The couple's profile in a native client: its file, its photos and song, and what it learns. */
#include "common/driver_state.h"

#include "common/exports.h"
#include "common/media_files.h"
#include "common/profile_file.h"
#include "common/save_files.h"
#include "json/read_profile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    ANSWER_WITHIN_MS = 20 * 1000
};

/* One that a flag names is for this run only: it is read once, and never written. */
static bool is_lent(const Driver *driver) {
    return driver->launch.profile != NULL;
}

static bool load(Driver *driver, const char *path) {
    escape_profile profile;
    char problem[FILE_PROBLEM_SIZE];
    bool is_read = profile_load(path, &profile, problem);
    app_set_profile(driver->app,
                    is_read || (is_lent(driver) && problem[0] == '\0') ? &profile : NULL);
    if (problem[0] != '\0') {
        app_set_problem(driver->app, problem);
    }
    return problem[0] == '\0';
}

void ours_report(Driver *driver) {
    if (!is_lent(driver) && !driver->is_profile_unstored) {
        Path path = files_data_path(PROFILE_FILE);
        load(driver, path.text);
    }
}

static bool is_wanted(void *context, const char *name) {
    Driver *driver = context;
    bool is_named = false;
    for (int slot = NO_SLOT; slot < SLOT_COUNT && !is_named; slot++) {
        size_t length = 0;
        uint8_t *save = slot != NO_SLOT ? save_files_read(slot, &length) : NULL;
        MediaList list = app_list_media(driver->app, save, length);
        for (int index = 0; index < list.count; index++) {
            is_named |= strcmp(list.names[index], name) == 0;
        }
        free(save);
    }
    return is_named;
}

/* A profile that cannot be read may name any file, so none is removed then. */
bool ours_begin(Driver *driver) {
    Path path = files_data_path(PROFILE_FILE);
    bool is_sound = load(driver, is_lent(driver) ? driver->launch.profile : path.text);
    if (is_sound && !is_lent(driver)) {
        media_thin(is_wanted, driver);
    }
    return is_sound || !is_lent(driver);
}

/* A game master would choose the tier, so a flag that gives one leaves the stored profile out. */
const escape_profile *ours_for(Driver *driver, const Plan *plan) {
    return plan->tier == 0 || is_lent(driver) ? app_profile_for(driver->app, plan, time(NULL))
                                              : NULL;
}

void ours_store(Driver *driver) {
    char problem[FILE_PROBLEM_SIZE];
    Path path = files_data_path(PROFILE_FILE);
    driver->is_profile_unstored =
        !is_lent(driver) && !profile_store(path.text, app_profile(driver->app), problem);
    if (driver->is_profile_unstored) {
        driver_tell(driver, ESCAPE_TONE_RED, "Your profile is kept only until you quit.");
        app_set_problem(driver->app, problem);
    }
}

/* ---- Taking it away --------------------------------------------------------------------- */

static bool copy_media(const char *name, const char *folder) {
    Path kept;
    if (!driver_find_media(name, &kept)) {
        return true;
    }
    size_t length = 0;
    uint8_t *bytes = media_read(name, &length);
    char *path = g_build_filename(folder, MEDIA_FOLDER, strrchr(kept.text, '/'), NULL);
    bool is_copied = bytes != NULL && files_write(path, bytes, length);
    g_free(path);
    free(bytes);
    return is_copied;
}

void ours_export(Driver *driver) {
    Path folder = exports_choose_path(G_USER_DIRECTORY_DOCUMENTS, "escape-together-profile", "");
    char *path = g_build_filename(folder.text, PROFILE_FILE, NULL);
    char problem[FILE_PROBLEM_SIZE];
    bool is_written = profile_store(path, app_profile(driver->app), problem);
    MediaList list = app_list_media(driver->app, NULL, 0);
    for (int index = 0; index < list.count && is_written; index++) {
        is_written = copy_media(list.names[index], folder.text);
        snprintf(problem, sizeof problem, "A photo or the song could not be copied: %s.",
                 files_explain_write(errno));
    }
    char *place = exports_word_place(folder.text);
    char *news = g_strdup_printf("Your profile is copied to %s", place);
    driver_tell(driver, is_written ? ESCAPE_TONE_GREEN : ESCAPE_TONE_RED,
                is_written ? news : problem);
    g_free(news);
    g_free(place);
    g_free(path);
}

/* The profile goes last, so that after a failure it still names what is left. */
static bool remove_files(Driver *driver) {
    MediaList list = app_list_media(driver->app, NULL, 0);
    for (int index = 0; index < list.count; index++) {
        if (!media_remove(list.names[index])) {
            return false;
        }
    }
    Path path = files_data_path(PROFILE_FILE);
    return unlink(path.text) == 0 || errno == ENOENT;
}

void ours_delete(Driver *driver) {
    if (is_lent(driver)) {
        app_set_problem(driver->app, "This profile is from --profile, so its file is left to you.");
    } else if (remove_files(driver)) {
        app_set_profile(driver->app, NULL);
        driver_tell(driver, ESCAPE_TONE_GREEN,
                    launch_is_guest(&driver->launch)
                        ? "Your profile is deleted."
                        : "Your profile, photos and song are deleted.");
    } else {
        char problem[FILE_PROBLEM_SIZE];
        snprintf(problem, sizeof problem, "It could not all be deleted: %s.", strerror(errno));
        app_set_problem(driver->app, problem);
    }
}

/* ---- Photos and the song ---------------------------------------------------------------- */

void ours_choose_photo(Driver *driver) {
    if (driver->listener.choose_photo != NULL) {
        driver->listener.choose_photo(driver->listener.context);
    } else {
        driver_tell(driver, ESCAPE_TONE_AMBER, "Drop a photo on this window.");
    }
}

void ours_choose_song(Driver *driver) {
    if (driver->listener.choose_song != NULL) {
        driver->listener.choose_song(driver->listener.context);
    } else {
        driver_tell(driver, ESCAPE_TONE_AMBER, "Drop an MP3 on this window.");
    }
}

bool ours_take_file(Driver *driver, MediaKind kind, const char *path) {
    char name[ESCAPE_ID_SIZE];
    char problem[PHOTO_PROBLEM_SIZE];
    if (app_wanted_media(driver->app) != kind) {
        driver_tell(driver, ESCAPE_TONE_AMBER, "That cannot be added here.");
        return false;
    }
    if (!media_take(kind, path, name, problem)) {
        driver_refuse_file(driver, path, problem);
        return false;
    }
    Effect effect = (kind == MEDIA_SONG ? app_give_song : app_give_picture)(driver->app, name);
    driver_take_effect(driver, effect);
    return effect.kind != EFFECT_REFUSE;
}

bool driver_give_song(Driver *driver, const char *path) {
    return ours_take_file(driver->first, MEDIA_SONG, path);
}

MediaKind driver_wanted_media(const Driver *driver) {
    bool takes_photo = driver_is_in_nook(driver) && !launch_is_guest(&driver->launch);
    return takes_photo ? MEDIA_PICTURE : app_wanted_media(driver->app);
}

/* ---- Learning --------------------------------------------------------------------------- */

/* Another client may have changed the file, or deleted it, since it was read. */
static void take_learning(Driver *driver, const escape_profile *taught) {
    ours_report(driver);
    if (app_take_learning(driver->app, taught).kind == EFFECT_STORE_PROFILE) {
        ours_store(driver);
    }
}

static void on_taught(void *context, const WebReply *reply) {
    Driver *driver = context;
    driver->learning = NULL;
    escape_profile taught = escape_new_profile();
    char problem[PROFILE_PROBLEM_SIZE];
    cJSON *answer = json_parse_object(reply->body, reply->length);
    if (json_read_profile(json_member(answer, "profile"), &taught, problem)) {
        take_learning(driver, &taught);
    }
    cJSON_Delete(answer);
}

/* Either seat may be the host's, in a loaded game. A guest's own profile has other names. */
static void ask_server(Driver *driver) {
    const Ticket *ticket = &driver->seat.ticket;
    char *url = g_strdup_printf("%s/api/ai/profile/update?room=%s", ticket->server, ticket->room);
    WebOrder order = {.url = url,
                      .token = ticket->token,
                      .type = "application/json",
                      .body = "{}",
                      .length = strlen("{}"),
                      .reply_limit = JSON_FILE_BYTES,
                      .timeout_ms = ANSWER_WITHIN_MS};
    if (driver->learning != NULL) {
        web_request_cancel(driver->learning);
    }
    driver->learning = web_request_start(driver->loop, &order, on_taught, driver);
    g_free(url);
}

/* In one window, either of them may be the one to see a puzzle solved. A bot teaches nothing. */
void ours_follow_up(Driver *driver) {
    Driver *companion = driver_companion(driver);
    bool has_more = app_has_more_to_learn(driver->app);
    has_more |= companion != NULL && app_has_more_to_learn(companion->app);
    if (!has_more || app_profile(driver->app) == NULL) {
        return;
    }
    escape_profile taught = escape_new_profile();
    taught.couple = app_profile(driver->app)->couple;
    if (companion != NULL &&
        escape_profile_learn(&taught, local_game(driver->local)) == ESCAPE_OK) {
        take_learning(driver, &taught);
    } else if (driver->connection != NULL) {
        ask_server(driver);
    }
}

/* ---- The monitor ------------------------------------------------------------------------ */

void ours_open_monitor(Driver *driver, const char *path) {
    const DriverListener *listener = &driver->listener;
    char *url = g_strconcat(driver->seat.ticket.server, path, NULL);
    if (listener->open_link == NULL || !listener->open_link(listener->context, url)) {
        char *news = g_strconcat("The monitor is at ", url, NULL);
        driver_tell(driver, ESCAPE_TONE_AMBER, news);
        g_free(news);
    }
    g_free(url);
}

void driver_open_monitor(Driver *driver) {
    driver_take_effect(driver->first, app_open_monitor(driver->first->app));
}
