/* One file to a slot. */
#include "common/save_files.h"

#include "common/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const FILE_NAMES[SLOT_COUNT] = {"saves/autosave.save", "saves/slot-1.save",
                                                   "saves/slot-2.save", "saves/slot-3.save",
                                                   "saves/earlier.save"};

uint8_t *save_files_read(int slot, size_t *length) {
    Path path = files_data_path(FILE_NAMES[slot]);
    return (uint8_t *)files_read(path.text, ESCAPE_SAVE_BYTES, length);
}

void save_files_report(App *app) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        size_t length = 0;
        uint8_t *save = save_files_read(slot, &length);
        bool is_unreadable = save == NULL && errno != ENOENT;
        char problem[128];
        snprintf(problem, sizeof problem, "%s.", strerror(errno));
        app_set_slot(app, slot, FILE_NAMES[slot], save, length, is_unreadable ? problem : NULL);
        free(save);
    }
}

static bool replace(App *app, int slot, const uint8_t *save, size_t length) {
    size_t old_length = 0;
    uint8_t *old = save_files_read(slot, &old_length);
    bool is_free_to_go = old != NULL ? app_can_open(app, old, old_length) : errno == ENOENT;
    free(old);
    Path path = files_data_path(FILE_NAMES[slot]);
    return (is_free_to_go || files_set_aside(path.text)) && files_write(path.text, save, length);
}

static bool set_autosave_aside(App *app) {
    size_t length = 0;
    uint8_t *save = save_files_read(AUTOSAVE_SLOT, &length);
    bool is_kept = save != NULL && replace(app, EARLIER_SLOT, save, length);
    free(save);
    return is_kept;
}

bool save_files_write(App *app, int slot, const uint8_t *save, size_t length) {
    if (slot == AUTOSAVE_SLOT) {
        save_files_report(app);
        if (app_sets_autosave_aside(app, save, length) && !set_autosave_aside(app)) {
            return false;
        }
    }
    return replace(app, slot, save, length);
}
