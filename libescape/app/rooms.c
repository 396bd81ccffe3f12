/* Choosing what to play: the whole story, a finished room again, or one of a room's puzzles. */
#include "app/state.h"

static escape_puzzle_info describe(const escape_puzzle *puzzle) {
    escape_puzzle_info info = {.size = sizeof info};
    escape_puzzle_describe(puzzle, &info);
    return info;
}

static const char *title_of(uint32_t room) {
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_puzzle_info puzzle = describe(escape_puzzle_at(index));
        if (puzzle.room == room) {
            return puzzle.room_title;
        }
    }
    return "";
}

/* ---- Those that are finished ------------------------------------------------------------ */

uint32_t app_finished_rooms(const App *app) {
    return app->finished_rooms;
}

void app_add_finished_rooms(App *app, uint32_t rooms) {
    app->finished_rooms |= rooms;
}

void rooms_notice_finish(App *app, const escape_view *game) {
    const escape_node *finished = escape_view_find(game, "room.finished");
    if (finished != NULL && finished->value >= 1 && finished->value <= LAST_ROOM_NUMBER) {
        app_add_finished_rooms(app, 1U << finished->value);
    }
}

/* ---- The pages -------------------------------------------------------------------------- */

const char *rooms_name_choice(const Plan *plan, Words *words) {
    if (plan->puzzle != NULL) {
        return describe(plan->puzzle).title;
    }
    return plan->room == 0 ? TEXT("The whole story")
                           : SAY(words, "{1}, again", PHRASE(title_of(plan->room)));
}

/* The focus starts on what is chosen now. */
static void add_option(ViewBuilder *view, Part part, uint32_t number, bool is_chosen) {
    part.number = (int32_t)number;
    part.states = is_chosen ? ESCAPE_STATE_PRIMARY : 0;
    view_add(view, &part);
}

static const char *word_length(uint32_t room, Words *words) {
    int count = 0;
    int64_t span_ms = 0;
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_puzzle_info puzzle = describe(escape_puzzle_at(index));
        if (puzzle.room == room) {
            count++;
            span_ms += puzzle.baseline_ms;
        }
    }
    return SAY(words, "{1} puzzles, in about {2} minutes.", NUMBER(count),
               NUMBER(span_ms / MINUTE_MS));
}

void rooms_show(const App *app, ViewBuilder *view) {
    const Plan *plan = &app->plan;
    uint32_t chosen_room = plan->puzzle != NULL ? describe(plan->puzzle).room : plan->room;
    view_add_heading(view, "app.title", TEXT("What to play"));
    add_option(
        view,
        button_part("app.whole_story", TEXT("The whole story"), TEXT("Every room, in order.")), 0,
        chosen_room == 0);
    add_prose(view, TEXT("Or replay a finished room, or practise any puzzle:"));
    for (uint32_t room = 1; room <= terms_room_count(); room++) {
        Part part = button_part("app.browse", title_of(room), word_length(room, &view->words));
        if (has_bit(app->finished_rooms, (int)room)) {
            part.label = SAY(&view->words, "{1} (finished)", PHRASE(title_of(room)));
        }
        add_option(view, part, room, room == chosen_room);
    }
}

/* A small terminal has no rows for a caption, nor for a button's aside, so its labels say it all.
 */
void rooms_show_puzzles(const App *app, ViewBuilder *view) {
    uint32_t room = app->browsed_room;
    bool is_terse = is_device(app, DEVICE_TERMINAL);
    view_add_heading(view, "app.title", title_of(room));
    Part replay = button_part("app.replay", TEXT("Replay the whole room"),
                              TEXT("From its door to the end of its story."));
    if (!has_bit(app->finished_rooms, (int)room)) {
        replay.label = is_terse ? TEXT("Replay the whole room (finish it first)") : replay.label;
        replay.text = TEXT("Finish this room in the story first.");
        replay.verbs = 0;
    }
    add_option(view, replay, 0, replay.verbs != 0 && app->plan.room == room);
    if (!is_terse) {
        add_prose(view, TEXT("Or practise one puzzle:"));
    }
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_puzzle_info puzzle = describe(escape_puzzle_at(index));
        if (puzzle.room == room) {
            const char *label =
                is_terse ? SAY(&view->words, "Practise: {1}", PHRASE(puzzle.title)) : puzzle.title;
            add_option(view, button_part("app.puzzle", label, NULL), index + 1,
                       escape_puzzle_at(index) == app->plan.puzzle);
        }
    }
}

Effect rooms_choose(App *app, uint32_t room, const escape_puzzle *puzzle) {
    app->plan.room = room;
    app->plan.puzzle = puzzle;
    menu_open(app, app->page_after_rooms);
    return effect_of(EFFECT_NONE);
}
