/* Who is here: the host's actions, pausing, waiting for a partner, and a knock at the door. */
#include "core/typed_text.h"
#include "story/master/master.h"

enum {
    WAIT_AFTER_MS = 20 * SECOND_MS,
    OFFER_LEAVING_AFTER_MS = 5 * MINUTE_MS,
    HOLD_LIMIT = 16 /* bounds the release, should a puzzle refuse to let go */
};

static const Cue JOINED = {"player_joined", CUE_TOLD, ESCAPE_TONE_TEAL, TEXT("{1} is here.")};
static const Cue RETURNED = {"player_reconnected", CUE_TOLD, ESCAPE_TONE_TEAL,
                             TEXT("{1} is back.")};
static const Cue LEFT = {"player_left", CUE_TOLD, ESCAPE_TONE_MUTED,
                         TEXT("{1} is away. Their seat is kept.")};
static const Cue GONE_HOME = {"player_left", CUE_TOLD, ESCAPE_TONE_MUTED, TEXT("{1} has left.")};
static const Cue PAUSED = {"paused", CUE_TOLD, ESCAPE_TONE_MUTED, TEXT("{1} paused the game.")};
static const Cue RESUMED = {"resumed", CUE_TOLD, ESCAPE_TONE_TEAL, TEXT("{1} unpaused the game.")};
static const Cue ADMITTED = {"visitor_admitted", CUE_QUIET, ESCAPE_TONE_TEAL,
                             TEXT("The door opens.")};
static const Cue REFUSED = {"visitor_refused", CUE_QUIET, ESCAPE_TONE_MUTED,
                            TEXT("The door stays shut.")};
static const Cue LEAVING = {"save_and_leave", CUE_QUIET, ESCAPE_TONE_MUTED,
                            TEXT("Until next time.")};

static bool are_both_present(const Story *game) {
    return game->players[0].is_present && game->players[1].is_present;
}

/* In the lobby and after the ending there is nothing to stop. */
static bool is_under_way(const Story *game) {
    return game->phase != ESCAPE_PHASE_LOBBY && game->phase != ESCAPE_PHASE_ENDED;
}

static void release_holds(Story *game, int seat) {
    for (int count = 0; count < HOLD_LIMIT && game->phase == ESCAPE_PHASE_PUZZLE; count++) {
        ViewBuilder search;
        view_begin_search(&search, "", NULL);
        search.seeks_hold = true;
        Look look = board_look(&game->board, &game->terms, seat, "", &search);
        game->board.puzzle->show_stage(&look);
        game->board.puzzle->show_documents(&look);

        Move move;
        escape_action release = {.seat = (uint32_t)seat, .verb = ESCAPE_VERB_RELEASE};
        if (move_read(&search, &release, &move) != ESCAPE_OK) {
            return;
        }
        board_act(&game->board, &game->terms, &move, &game->events);
    }
}

static void set_presence(Story *game, int seat, bool is_present) {
    Player *player = &game->players[seat];
    if (is_present != player->is_present) {
        const Cue *arrival = game->phase == ESCAPE_PHASE_LOBBY ? &JOINED : &RETURNED;
        int audience = game->players[1 - seat].is_present ? 1 << (1 - seat) : 0;
        const Cue *departure = game->phase == ESCAPE_PHASE_ENDED ? &GONE_HOME : &LEFT;
        events_add(&game->events, is_present ? arrival : departure, audience, seat, NO_DETAIL);
    }
    player->is_present = is_present;
    if (!is_present) {
        player->left_ms = game->head.time_ms;
        release_holds(game, seat);
    }
}

static escape_result set_name(char name[ESCAPE_NAME_BYTES + 1], const char *typed) {
    char clean[ESCAPE_NAME_BYTES + 1];
    escape_result result = escape_clean_text(typed, clean, sizeof clean);
    if (result == ESCAPE_OK) {
        text_store(name, sizeof clean, clean);
    }
    return result;
}

static escape_result set_visitor(Story *game, const char *typed) {
    if (typed[0] != '\0') {
        return set_name(game->visitor, typed);
    }
    memset(game->visitor, 0, sizeof game->visitor);
    return ESCAPE_OK;
}

escape_result presence_apply(escape_game *head, const escape_action *action) {
    Story *game = (Story *)head;
    static const char *const NAMES[] = {"name.0", "name.1"};
    static const char *const PRESENCES[] = {"presence.0", "presence.1"};
    const escape_value *value = &action->value;
    bool sets_text = action->verb == ESCAPE_VERB_SET && value->kind == ESCAPE_VALUE_TEXT;
    bool sets_flag = action_sets_flag(action);

    if (strcmp(action->node, "visitor") == 0) {
        return sets_text ? set_visitor(game, value->text) : ESCAPE_BAD_VALUE;
    }
    if (strcmp(action->node, "extended_timing") == 0) {
        if (sets_flag) {
            flow_set_timing(game, value->integer == 1);
        }
        return sets_flag ? ESCAPE_OK : ESCAPE_BAD_VALUE;
    }
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (strcmp(action->node, NAMES[seat]) == 0) {
            return sets_text ? set_name(game->players[seat].name, value->text) : ESCAPE_BAD_VALUE;
        }
        if (strcmp(action->node, PRESENCES[seat]) == 0) {
            if (sets_flag) {
                set_presence(game, seat, value->integer == 1);
            }
            return sets_flag ? ESCAPE_OK : ESCAPE_BAD_VALUE;
        }
    }
    return master_act_for_host(game, action);
}

static bool has_been_gone(const Story *game, int seat, int64_t span_ms) {
    const Player *player = &game->players[seat];
    return !player->is_present && game->head.time_ms - player->left_ms >= span_ms;
}

void presence_settle(Story *game) {
    /* With no empty chair a knock is moot, and must not come back when somebody next leaves. */
    if (are_both_present(game) && game->visitor[0] != '\0') {
        set_visitor(game, "");
    }
    if (are_both_present(game) || !is_under_way(game)) {
        game->is_waiting = false;
    } else if (has_been_gone(game, 0, WAIT_AFTER_MS) || has_been_gone(game, 1, WAIT_AFTER_MS) ||
               (!game->players[0].is_present && !game->players[1].is_present)) {
        game->is_waiting = true;
    }
}

int64_t presence_deadline(const Story *game) {
    int64_t deadline_ms = ESCAPE_NEVER;
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT && is_under_way(game); seat++) {
        const Player *player = &game->players[seat];
        if (player->is_present || has_been_gone(game, seat, OFFER_LEAVING_AFTER_MS)) {
            continue;
        }
        bool is_next_the_wait = !game->is_waiting && !has_been_gone(game, seat, WAIT_AFTER_MS);
        deadline_ms =
            least(deadline_ms,
                  player->left_ms + (is_next_the_wait ? WAIT_AFTER_MS : OFFER_LEAVING_AFTER_MS));
    }
    return deadline_ms;
}

escape_result presence_act(Story *game, const Move *move) {
    int seat = move->seat;
    if (move_is(move, "tools.pause") || move_is(move, "pause.resume")) {
        game->is_paused = move_is(move, "tools.pause");
        tell_seat(game, 1 - seat, game->is_paused ? &PAUSED : &RESUMED, seat, NO_DETAIL);
    } else if (move_is(move, "waiting.leave")) {
        tell_seat(game, seat, &LEAVING, seat, NO_DETAIL);
    } else {
        tell_seat(game, seat, move_is(move, "visitor.admit") ? &ADMITTED : &REFUSED, seat,
                  NO_DETAIL);
        set_visitor(game, "");
    }
    return ESCAPE_OK;
}

void presence_show_tool(ViewBuilder *view) {
    view_add(view, &(Part){.kind = "tools.pause",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Pause"),
                           .text = TEXT("Stop the clock for you both."),
                           .art = "icon_pause",
                           .key = 'p',
                           .verbs = CAN(PRESS)});
}

static void add_button(ViewBuilder *view, const char *kind, const char *label) {
    view_add(
        view,
        &(Part){.kind = kind, .role = ESCAPE_ROLE_BUTTON, .label = label, .verbs = CAN(PRESS)});
}

static void show_visitor(const Story *game, int seat, ViewBuilder *view) {
    view_add_heading(view, "visitor.title", TEXT("A knock at the door"));
    view_add_text(view, "visitor.question", ESCAPE_TONE_PLAIN,
                  SAY(&view->words,
                      "Someone called {1} has the room code, and asks for the seat that {2} left. "
                      "Is it your partner?",
                      VERBATIM(game->visitor), VERBATIM(name_of(game, 1 - seat))));
    /* Refusing comes first, so that a key already on its way down lets nobody in. */
    add_button(view, "visitor.refuse", TEXT("No, keep the seat"));
    add_button(view, "visitor.admit", TEXT("Yes, let them in"));
}

static void show_waiting(const Story *game, int seat, ViewBuilder *view) {
    view_add_heading(view, "pause.title", TEXT("Paused"));
    view_add_text(view, "waiting", ESCAPE_TONE_PLAIN,
                  SAY(&view->words, "The game goes on by itself when {1} is here.",
                      VERBATIM(name_of(game, 1 - seat))));
    if (has_been_gone(game, 1 - seat, OFFER_LEAVING_AFTER_MS)) {
        add_button(view, "waiting.leave", TEXT("Save and leave"));
    }
}

void presence_show_dialog(const Story *game, int seat, ViewBuilder *view) {
    if (game->visitor[0] != '\0' && !are_both_present(game)) {
        show_visitor(game, seat, view);
    } else if (is_stopped(game) && !are_both_present(game)) {
        show_waiting(game, seat, view);
    } else if (game->is_paused) {
        view_add_heading(view, "pause.title", TEXT("Paused"));
        view_add_text(view, "pause.text", ESCAPE_TONE_PLAIN,
                      TEXT("The clock has stopped. Put the kettle on."));
        view_add(view, &(Part){.kind = "pause.resume",
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = TEXT("Go on playing"),
                               .text = TEXT("Either of you can."),
                               .key = 'p',
                               .verbs = CAN(PRESS)});
        view->owner = OWNER_MASTER;
        coach_show_switch(game, view);
    }
}
