/* The driver's dealings with the player's files: settings, slots, and a save from elsewhere. */
#include "common/driver_state.h"

#include "common/counts_file.h"
#include "common/files.h"
#include "common/progress_file.h"
#include "common/save_files.h"
#include "common/settings_file.h"
#include "core/basics.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    NAME_CHARACTERS = 40 /* of a file's name, in a notice that must also hold the cause */
};

static const char SETTINGS_FILE[] = "settings.json";

/* ---- Settings --------------------------------------------------------------------------- */

/* What a flag gives is for this run only, and is stored only if the player changes it. */
Settings driver_load_settings(const Launch *launch, char problem[FILE_PROBLEM_SIZE]) {
    Settings settings;
    Path path = files_settings_path(SETTINGS_FILE);
    settings_load(path.text, &settings, problem);
    if (launch->name[0] != '\0') {
        memcpy(settings.name, launch->name, sizeof settings.name);
    }
    if (launch->partner[0] != '\0') {
        memcpy(settings.partner, launch->partner, sizeof settings.partner);
    }
    if (launch->server[0] != '\0') {
        memcpy(settings.server, launch->server, sizeof settings.server);
    }
    return settings;
}

static void share_comforts(Driver *player) {
    Driver *driver = player->first;
    const Settings *settings = app_settings(player->app);
    Driver *other = player == driver ? driver->companion : driver;
    for (int index = 0; driver_sharing(driver) != SHARING_NONE && index < COMFORT_COUNT; index++) {
        app_set_comfort(other->app, (Comfort)index, settings->comforts[index]);
    }
    if (driver->local != NULL) {
        local_follow_settings(driver->local, settings);
    } else if (driver->connection != NULL) {
        connection_ask_for_timing(driver->connection,
                                  settings->comforts[COMFORT_EXTENDED_TIMING] != 0);
    }
}

bool driver_store_settings(Driver *player, char problem[FILE_PROBLEM_SIZE]) {
    Driver *driver = player->first;
    share_comforts(player);
    const Settings *settings = app_settings(driver->app);
    if (driver->settled.shares_counts && !settings->shares_counts) {
        counts_file_remove();
    }
    Path path = files_settings_path(SETTINGS_FILE);
    bool is_stored = settings_store(path.text, &driver->settled, settings, problem);
    if (is_stored) {
        driver->settled = *settings;
    }
    return is_stored;
}

/* ---- Finished rooms --------------------------------------------------------------------- */

void driver_report_files(Driver *driver) {
    char problem[FILE_PROBLEM_SIZE];
    driver->settled_rooms |= progress_load(problem);
    app_add_finished_rooms(driver->app, driver->settled_rooms);
    if (problem[0] != '\0') {
        app_set_problem(driver->app, problem);
    }
    save_files_report(driver->app);
}

void driver_store_progress(Driver *driver) {
    const Driver *companion = driver_companion(driver);
    if (companion != NULL) {
        app_add_finished_rooms(driver->app, app_finished_rooms(companion->app));
    }
    uint32_t rooms = app_finished_rooms(driver->app);
    if (rooms == driver->settled_rooms) {
        return;
    }
    driver->settled_rooms = rooms;
    char problem[FILE_PROBLEM_SIZE];
    if (!progress_store(rooms, problem)) {
        driver_tell(driver, ESCAPE_TONE_AMBER, "This room can be replayed only until you quit.");
        driver_tell(driver, ESCAPE_TONE_AMBER, problem);
    }
}

/* ---- Saving ----------------------------------------------------------------------------- */

static bool write_slot(Driver *player, int slot, const uint8_t *save, size_t length) {
    char news[ESCAPE_CAPTION_SIZE];
    if (!save_files_write(player->app, slot, save, length)) {
        snprintf(news, sizeof news, "The game could not be saved: %s. Earlier saves are unharmed.",
                 files_explain_write(errno));
        driver_tell(player, ESCAPE_TONE_RED, news);
        return false;
    }
    if (slot != AUTOSAVE_SLOT) {
        snprintf(news, sizeof news, "Saved in slot %d.", slot);
        driver_tell(player, ESCAPE_TONE_GREEN, news);
    }
    return true;
}

static bool write_if_wanted(Driver *player, int slot, const uint8_t *save, size_t length) {
    bool is_wanted = slot != AUTOSAVE_SLOT || player->first->leaves_once_saved ||
                     app_is_worth_keeping(player->first->app, save, length);
    return !is_wanted || write_slot(player, slot, save, length);
}

void driver_take_save(Driver *driver, const uint8_t *save, size_t length) {
    bool leaves = driver->leaves_once_saved;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if ((driver->slots_to_save >> slot & 1) != 0 &&
            !write_if_wanted(driver, slot, save, length)) {
            leaves = false;
        }
    }
    driver->slots_to_save = 0;
    driver->leaves_once_saved = false;
    if (leaves) {
        driver_leave(driver);
        driver_tell(driver, ESCAPE_TONE_GREEN, "The game is in the autosave.");
        driver_refresh(driver);
    }
}

static bool save_local_game(Driver *player, int slot) {
    Driver *driver = player->first;
    uint8_t save[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    here_catch_up(driver);
    if (local_is_solo(driver->local)) {
        return solo_store(driver, true);
    }
    escape_result result = escape_game_save(local_game(driver->local), save, sizeof save, &length);
    return result == ESCAPE_OK && write_if_wanted(player, slot, save, length);
}

bool driver_save(Driver *player, int slot) {
    Driver *driver = player->first;
    if (driver->local != NULL) {
        return save_local_game(player, slot);
    }
    if (driver->connection != NULL && connection_ask_for_save(driver->connection)) {
        driver->slots_to_save |= 1U << slot;
        return true;
    }
    driver->slots_to_save = 0;
    if (slot != AUTOSAVE_SLOT) {
        driver_tell(driver, ESCAPE_TONE_RED, "The game can be saved once it is connected.");
    }
    return false;
}

/* ---- Loading ---------------------------------------------------------------------------- */

static uint8_t *copy_opened_file(const Driver *driver, size_t *length) {
    uint8_t *copy = malloc(driver->opened_length);
    *length = driver->opened_length;
    return copy != NULL ? memcpy(copy, driver->opened_file, *length) : NULL;
}

bool driver_read_save(Driver *driver, const Plan *plan, uint8_t **save, size_t *length) {
    *save = NULL;
    if (plan->slot == NO_SLOT) {
        return true;
    }
    *save = plan->slot == FILE_SLOT ? copy_opened_file(driver, length)
                                    : save_files_read(plan->slot, length);
    if (*save == NULL) {
        app_set_problem(driver->app, "That save can no longer be read.");
    }
    return *save != NULL;
}

void driver_refuse_file(Driver *driver, const char *path, const char *problem) {
    char *whole_name = g_filename_display_basename(path);
    char *short_name =
        g_utf8_substring(whole_name, 0, least(g_utf8_strlen(whole_name, -1), NAME_CHARACTERS));
    char name[4 * NAME_CHARACTERS + 1];
    bool is_clean = escape_clean_text(short_name, name, sizeof name) == ESCAPE_OK;
    char *news =
        g_strdup_printf("%s%s cannot be used. %s", is_clean ? name : "That file",
                        is_clean && strcmp(short_name, whole_name) != 0 ? "…" : "", problem);
    driver_tell(driver, ESCAPE_TONE_RED, news);
    g_free(news);
    g_free(short_name);
    g_free(whole_name);
}

static void offer_file(Driver *driver, const char *path) {
    char name[NAME_MAX + 1];
    const char *slash = strrchr(path, '/');
    if (escape_clean_text(slash != NULL ? slash + 1 : path, name, sizeof name) != ESCAPE_OK) {
        snprintf(name, sizeof name, "That file");
    }
    /* Reading a pipe could wait for ever. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        app_set_slot(driver->app, FILE_SLOT, name, NULL, 0, "It is a folder or a device.");
        return;
    }
    size_t length = 0;
    uint8_t *save = (uint8_t *)files_read(path, ESCAPE_SAVE_BYTES, &length);
    char problem[FILE_PROBLEM_SIZE];
    snprintf(problem, sizeof problem, "%s.",
             errno == EFBIG ? "It is too large to be a save" : strerror(errno));
    app_set_slot(driver->app, FILE_SLOT, name, save, length, save == NULL ? problem : NULL);
    if (save == NULL || !app_can_open(driver->app, save, length)) {
        free(save);
        return;
    }
    free(driver->opened_file);
    driver->opened_file = save;
    driver->opened_length = length;
}

void driver_open_file(Driver *driver, const char *path) {
    Driver *first = driver->first;
    MediaKind wanted = driver_wanted_media(first);
    if (wanted != MEDIA_NONE) {
        (wanted == MEDIA_SONG ? driver_give_song : driver_give_photo)(first, path);
        return;
    }
    if (first->local != NULL || first->connection != NULL || driver_is_connecting(first)) {
        driver_tell(driver, ESCAPE_TONE_AMBER, "Leave this game first, and then open the file.");
        return;
    }
    offer_file(first, path);
    driver_refresh(first);
}
