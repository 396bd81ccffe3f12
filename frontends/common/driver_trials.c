/* Keeping a player's progress in Trials, which is one file that every client here shares. */
#include "common/driver_state.h"

#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char FILE_NAME[] = "trials.save";

static void report_failure(Driver *driver, const char *cause) {
    char problem[FILE_PROBLEM_SIZE];
    snprintf(problem, sizeof problem, "%s.", cause);
    trials_report_unreadable(driver, problem);
}

void trials_report_unreadable(Driver *driver, const char *problem) {
    Path path = files_data_path(FILE_NAME);
    /* A long path would leave no room for the cause. */
    bool is_short = strlen(path.text) < ADDRESS_SIZE;
    app_set_unreadable_progress(driver->app, is_short ? path.text : FILE_NAME, problem);
}

bool trials_read(Driver *driver, bool starts_afresh, uint8_t **save, size_t *length) {
    Path path = files_data_path(FILE_NAME);
    *save = NULL;
    if (starts_afresh && !files_set_aside(path.text) && errno != ENOENT) {
        report_failure(driver, strerror(errno));
        return false;
    }
    *save = (uint8_t *)files_read(path.text, ESCAPE_SAVE_BYTES, length);
    if (*save == NULL && errno != ENOENT) {
        report_failure(driver, errno == EFBIG ? "It is too large to be progress" : strerror(errno));
        return false;
    }
    return true;
}

static StoredProgress examine_file(Driver *driver, const char *path) {
    size_t length = 0;
    uint8_t *save = (uint8_t *)files_read(path, ESCAPE_SAVE_BYTES, &length);
    if (save == NULL) {
        return errno == ENOENT || errno == ENOTDIR ? STORED_AS_LEFT : STORED_UNREADABLE;
    }
    StoredProgress stored = local_examine_stored(driver->local, save, length);
    free(save);
    return stored;
}

static bool write_file(Driver *driver, const char *path, StoredProgress stored) {
    uint8_t save[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    escape_game_save(local_game(driver->local), save, sizeof save, &length);
    if (stored == STORED_UNREADABLE) {
        if (!files_set_aside(path)) {
            return false;
        }
        driver_tell(driver, ESCAPE_TONE_AMBER,
                    "trials.save could no longer be read. It is kept under another name.");
    }
    return files_write(path, save, length);
}

/* The first change that a trial makes is its beginning, so this comes before anything is played. */
static void catch_up_with_file(Driver *driver) {
    here_stop(driver);
    app_set_session(driver->app, SESSION_NONE, 0);
    Plan plan = app_offer_solo(driver->app, ESCAPE_MODE_TRIALS, false).plan;
    here_start(driver, &plan);
    driver_compose(driver);
    driver_tell(driver, ESCAPE_TONE_AMBER,
                "You have played Trials in another window, and this one has now caught up.");
}

bool trials_store(Driver *driver, bool may_close) {
    if (driver->local == NULL || !local_has_progress_to_store(driver->local, may_close)) {
        return true;
    }
    Path path = files_data_path(FILE_NAME);
    int lock = files_lock_folder_of(path.text);
    StoredProgress stored = examine_file(driver, path.text);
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
