/* Trials and Nook on this device: when their progress is to be stored, and whose is the newer. */
#include "app/local_state.h"

#include "core/host_actions.h"

#include <string.h>

static LadderBytes bytes_of_ladder_in(const escape_game *game) {
    LadderBytes saved = {.length = 0};
    escape_ladder_save(escape_trials_ladder(game), saved.bytes, sizeof saved.bytes, &saved.length);
    return saved;
}

static uint32_t stamp_of(const escape_game *game) {
    escape_nook_progress progress = {.size = sizeof progress};
    escape_nook_status(game, &progress);
    return progress.stamp;
}

static bool is_as_stored(const LocalGame *local, const escape_game *game) {
    if (local_is_nook(local)) {
        return stamp_of(game) == local->stored_stamp;
    }
    LadderBytes ladder = bytes_of_ladder_in(game);
    return ladder.length == local->stored_ladder.length &&
           memcmp(ladder.bytes, local->stored_ladder.bytes, ladder.length) == 0;
}

bool local_is_solo(const LocalGame *local) {
    return escape_trials_ladder(local->game) != NULL || local_is_nook(local);
}

void solo_begin(LocalGame *local) {
    escape_action absence = host_sets_presence(0, false);
    local_enact(local, &absence);
    local_set_present(local, true);
    local_note_stored(local);
}

void local_give_up(LocalGame *local) {
    if (local_is_solo(local)) {
        local_press(local, 0, "tools.pause");
        local_press(local, 0, "pause.give_up");
    }
}

bool local_has_progress_to_store(const LocalGame *local, bool may_close) {
    bool is_under_way = local_status(local).phase == ESCAPE_PHASE_PUZZLE;
    return local_is_solo(local) &&
           ((may_close && is_under_way) || !is_as_stored(local, local->game));
}

StoredProgress local_examine_stored(LocalGame *local, const uint8_t *save, size_t length) {
    escape_game *stored = NULL;
    escape_status status = {.size = sizeof status};
    if (escape_game_load(save, length, local->spare_game, local_game_size(), &stored) !=
            ESCAPE_OK ||
        escape_game_status(stored, &status) != ESCAPE_OK ||
        status.mode != local_status(local).mode) {
        return STORED_UNREADABLE;
    }
    return is_as_stored(local, stored) ? STORED_AS_LEFT : STORED_BY_ANOTHER;
}

void local_note_stored(LocalGame *local) {
    local->stored_stamp = stamp_of(local->game);
    local->stored_ladder = bytes_of_ladder_in(local->game);
}
