/* Keeping a player's progress in Trials or Nook: one file each, which every client here shares. */
#include "common/driver_state.h"

#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Progress {
    uint32_t mode;
    const char *title;
    const char *file;
    size_t most_bytes;
} Progress;

static const Progress TRIALS = {ESCAPE_MODE_TRIALS, "Trials", "trials.save", ESCAPE_SAVE_BYTES};
static const Progress NOOK = {ESCAPE_MODE_NOOK, "Nook", "nook.save", ESCAPE_NOOK_SAVE_BYTES};

static const Progress *progress_for(const Plan *plan) {
    return plan->mode == ESCAPE_MODE_NOOK ? &NOOK : &TRIALS;
}

static const Progress *progress_in_hand(const Driver *driver) {
    return local_is_nook(driver->local) ? &NOOK : &TRIALS;
}

static uint8_t *read_file(const Progress *progress, size_t *length) {
    Path path = files_data_path(progress->file);
    return (uint8_t *)files_read(path.text, progress->most_bytes, length);
}

/* ---- Opening ---------------------------------------------------------------------------- */

static void report_failure(Driver *driver, const Plan *plan, const char *cause) {
    char problem[FILE_PROBLEM_SIZE];
    snprintf(problem, sizeof problem, "%s.", cause);
    solo_report_unreadable(driver, plan, problem);
}

void solo_report_unreadable(Driver *driver, const Plan *plan, const char *problem) {
    const char *file = progress_for(plan)->file;
    Path path = files_data_path(file);
    /* A long path would leave no room for the cause. */
    bool is_short = strlen(path.text) < ADDRESS_SIZE;
    app_set_unreadable_progress(driver->app, is_short ? path.text : file, problem);
}

bool solo_read(Driver *driver, const Plan *plan, uint8_t **save, size_t *length) {
    Path path = files_data_path(progress_for(plan)->file);
    *save = NULL;
    if (plan->starts_afresh && !files_set_aside(path.text) && errno != ENOENT) {
        report_failure(driver, plan, strerror(errno));
        return false;
    }
    *save = read_file(progress_for(plan), length);
    if (*save == NULL && errno != ENOENT) {
        report_failure(driver, plan,
                       errno == EFBIG ? "It is too large to be progress" : strerror(errno));
        return false;
    }
    return true;
}

void solo_open_pictures(Driver *driver) {
    size_t length = 0;
    uint8_t *trials = read_file(&TRIALS, &length);
    local_open_pictures(driver->local, trials, length, app_finished_rooms(driver->app));
    free(trials);
}

/* ---- Storing ---------------------------------------------------------------------------- */

uint8_t *solo_save(const Driver *driver, size_t *length) {
    size_t capacity = progress_in_hand(driver)->most_bytes;
    uint8_t *save = malloc(capacity);
    if (save != NULL) {
        escape_game_save(local_game(driver->local), save, capacity, length);
    }
    return save;
}

static StoredProgress examine_file(Driver *driver) {
    size_t length = 0;
    uint8_t *save = read_file(progress_in_hand(driver), &length);
    if (save == NULL) {
        return errno == ENOENT || errno == ENOTDIR ? STORED_AS_LEFT : STORED_UNREADABLE;
    }
    StoredProgress stored = local_examine_stored(driver->local, save, length);
    free(save);
    return stored;
}

static bool write_file(Driver *driver, const char *path, StoredProgress stored) {
    if (stored == STORED_UNREADABLE) {
        if (!files_set_aside(path)) {
            return false;
        }
        char news[ESCAPE_CAPTION_SIZE];
        snprintf(news, sizeof news, "%s could no longer be read. It is kept under another name.",
                 progress_in_hand(driver)->file);
        driver_tell(driver, ESCAPE_TONE_AMBER, news);
    }
    size_t length = 0;
    uint8_t *save = solo_save(driver, &length);
    bool is_written = save != NULL && files_write(path, save, length);
    int error = errno;
    free(save);
    errno = error;
    return is_written;
}

/* This comes at the first change, which in Trials is a trial's beginning and in Nook one move. */
static void catch_up_with_file(Driver *driver) {
    const Progress *progress = progress_in_hand(driver);
    here_stop(driver);
    app_set_session(driver->app, SESSION_NONE, 0);
    Plan plan = app_offer_solo(driver->app, progress->mode, false).plan;
    here_start(driver, &plan);
    driver_compose(driver);
    char news[ESCAPE_CAPTION_SIZE];
    snprintf(news, sizeof news,
             "You have played %s in another window, and this one has now caught up.",
             progress->title);
    driver_tell(driver, ESCAPE_TONE_AMBER, news);
}

void solo_catch_up(Driver *driver) {
    if (examine_file(driver) == STORED_BY_ANOTHER) {
        catch_up_with_file(driver);
    }
}

bool solo_store(Driver *driver, bool may_close) {
    if (driver->local == NULL || !local_has_progress_to_store(driver->local, may_close)) {
        return true;
    }
    Path path = files_data_path(progress_in_hand(driver)->file);
    int lock = files_lock_folder_of(path.text);
    StoredProgress stored = examine_file(driver);
    bool is_kept = stored == STORED_BY_ANOTHER || write_file(driver, path.text, stored);
    int error = errno;
    if (lock >= 0) {
        close(lock);
    }

    if (stored == STORED_BY_ANOTHER) {
        catch_up_with_file(driver);
    } else if (is_kept) {
        local_note_stored(driver->local);
    } else if (!driver->has_told_of_unstored) {
        char news[ESCAPE_CAPTION_SIZE];
        snprintf(news, sizeof news,
                 "Your progress could not be stored: %s. It will be tried again.",
                 files_explain_write(error));
        driver_tell(driver, ESCAPE_TONE_RED, news);
    }
    driver->has_told_of_unstored = !is_kept;
    return is_kept;
}
