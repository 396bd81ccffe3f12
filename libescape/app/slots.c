/* Saying what a save holds. Only its progress is read: no front end sees further in. */
#include "app/state.h"

#include <string.h>

escape_result slots_open(App *app, const uint8_t *save, size_t length, escape_game **game) {
    return escape_game_load(save, length, app->scratch_game, sizeof app->scratch_game, game);
}

static escape_result read_status(App *app, const uint8_t *save, size_t length,
                                 escape_status *status) {
    escape_game *game = NULL;
    escape_result result = slots_open(app, save, length, &game);
    *status = (escape_status){.size = sizeof *status};
    /* No slot holds Trials, nor Nook, which alone needs more memory than this. */
    if (result == ESCAPE_NEEDS_MEMORY ||
        (result == ESCAPE_OK && escape_trials_ladder(game) != NULL)) {
        return ESCAPE_UNKNOWN_FORMAT;
    }
    return result == ESCAPE_OK ? escape_game_status(game, status) : result;
}

bool app_can_open(App *app, const uint8_t *save, size_t length) {
    escape_status status;
    return read_status(app, save, length, &status) == ESCAPE_OK;
}

static bool is_whole_story(const escape_status *status) {
    return escape_puzzle_at(status->puzzle_count) == NULL;
}

bool slots_can_continue(const App *app) {
    const Slot *autosave = &app->slots[AUTOSAVE_SLOT];
    return autosave->state == SLOT_SOUND && !autosave->has_ended;
}

bool slots_guard_story(const App *app) {
    return slots_can_continue(app) && app->slots[AUTOSAVE_SLOT].is_whole_story;
}

bool app_is_worth_keeping(App *app, const uint8_t *save, size_t length) {
    escape_status status;
    return read_status(app, save, length, &status) == ESCAPE_OK && status.puzzle_count > 1 &&
           (status.solved_count > 0 || status.phase == ESCAPE_PHASE_PUZZLE) &&
           (is_whole_story(&status) || !slots_guard_story(app));
}

static void describe(const escape_status *status, Words *words) {
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(status->puzzle, &puzzle);
    WRITE(words, "{1} and {2}: ", VERBATIM(status->names[0]), VERBATIM(status->names[1]));
    SAY(words, "{1}, {2} of {3} solved, {4} played", PHRASE(puzzle.title),
        NUMBER(status->solved_count), NUMBER(status->puzzle_count), DURATION(status->played_ms));
}

void app_set_slot(App *app, int slot, const char *file, const uint8_t *save, size_t length,
                  const char *problem) {
    Slot found = {.state = SLOT_EMPTY};
    Words words = {.memory = found.summary, .capacity = sizeof found.summary};
    escape_status status;
    if (save != NULL) {
        escape_result result = read_status(app, save, length, &status);
        problem = result == ESCAPE_OK ? NULL : escape_result_message(result);
    }
    if (problem != NULL) {
        found.state = SLOT_UNREADABLE;
        SAY(&words, "{1} cannot be opened. {2} The file is kept.", VERBATIM(file), PHRASE(problem));
    } else if (save != NULL) {
        found.state = SLOT_SOUND;
        found.has_bot =
            strcmp(status.names[0], BOT_NAME) == 0 || strcmp(status.names[1], BOT_NAME) == 0;
        found.is_whole_story = is_whole_story(&status);
        found.has_ended = status.phase == ESCAPE_PHASE_ENDED;
        memcpy(found.names, status.names, sizeof found.names);
        describe(&status, &words);
    } else {
        SAY(&words, "Empty");
    }
    /* A bad file leaves the last good one in place, as its page may be open. */
    if (slot == FILE_SLOT && found.state != SLOT_SOUND) {
        app_set_problem(app, found.summary);
        return;
    }
    app->slots[slot] = found;
    if (slot == FILE_SLOT) {
        menu_open(app, PAGE_LOADED);
        app->plan.slot = FILE_SLOT;
    }
}
