/* Saying what a save holds, and which saves are kept. Only its progress is read: no front end sees
 * further in. */
#include "app/state.h"

#include <string.h>

/* How sorry a player would be to lose a save. */
typedef enum Worth {
    WORTH_NOTHING,
    WORTH_A_LITTLE,
    WORTH_AN_EVENING
} Worth;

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

/* ---- What a slot holds ------------------------------------------------------------------ */

static Slot describe(const escape_status *status) {
    Slot slot = {.state = SLOT_SOUND,
                 .mode = status->mode,
                 .solved_count = status->solved_count,
                 .puzzle_count = status->puzzle_count,
                 .has_bot = strcmp(status->names[0], BOT_NAME) == 0 ||
                            strcmp(status->names[1], BOT_NAME) == 0,
                 .has_ended = status->phase == ESCAPE_PHASE_ENDED};
    memcpy(slot.names, status->names, sizeof slot.names);

    Words words = {.memory = slot.summary, .capacity = sizeof slot.summary};
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(status->puzzle, &puzzle);
    WRITE(&words, "{1} and {2}: ", VERBATIM(status->names[0]), VERBATIM(status->names[1]));
    SAY(&words, "{1}, {2} of {3} solved, {4} played", PHRASE(puzzle.title),
        NUMBER(status->solved_count), NUMBER(status->puzzle_count), DURATION(status->played_ms));
    return slot;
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
        found = describe(&status);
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

/* ---- The two autosaves ------------------------------------------------------------------ */

static bool is_unfinished(const Slot *slot) {
    return slot->state == SLOT_SOUND && !slot->has_ended;
}

static Worth worth_of(const Slot *slot) {
    if (!is_unfinished(slot) || slot->solved_count == 0) {
        return WORTH_NOTHING;
    }
    bool is_whole_story = escape_puzzle_at(slot->puzzle_count) == NULL;
    return is_whole_story && !slot->has_bot ? WORTH_AN_EVENING : WORTH_A_LITTLE;
}

/* A save has no identity, so this goes by the players and the progress. */
static bool goes_on_from(const Slot *later, const Slot *earlier) {
    bool has_same_pair = strcmp(later->names[0], earlier->names[0]) == 0 &&
                         strcmp(later->names[1], earlier->names[1]) == 0;
    return has_same_pair && later->mode == earlier->mode &&
           later->puzzle_count == earlier->puzzle_count &&
           later->solved_count >= earlier->solved_count;
}

bool slots_can_continue(const App *app) {
    return is_unfinished(&app->slots[AUTOSAVE_SLOT]);
}

bool slots_has_story_set_aside(const App *app) {
    const Slot *earlier = &app->slots[EARLIER_SLOT];
    return worth_of(earlier) == WORTH_AN_EVENING &&
           !goes_on_from(&app->slots[AUTOSAVE_SLOT], earlier);
}

bool app_is_worth_keeping(App *app, const uint8_t *save, size_t length) {
    escape_status status;
    return read_status(app, save, length, &status) == ESCAPE_OK && status.puzzle_count > 1 &&
           (status.solved_count > 0 || status.phase == ESCAPE_PHASE_PUZZLE);
}

bool app_sets_autosave_aside(App *app, const uint8_t *save, size_t length) {
    const Slot *autosave = &app->slots[AUTOSAVE_SLOT];
    escape_status status;
    if (worth_of(autosave) == WORTH_NOTHING ||
        read_status(app, save, length, &status) != ESCAPE_OK) {
        return false;
    }
    Slot coming = describe(&status);
    return !goes_on_from(&coming, autosave) &&
           worth_of(autosave) >= worth_of(&app->slots[EARLIER_SLOT]);
}
