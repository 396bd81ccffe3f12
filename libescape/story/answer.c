/* No dead end: in time the answer is free, and with it the pair can be led move by move. */
#include "core/typed_text.h"
#include "story/state.h"

static const Cue ANSWERED = {"answer_shown", CUE_TOLD, ESCAPE_TONE_AMBER,
                             TEXT("{1} asked for the answer.")};

Advice advise_writing(int role, const char *kind, const char *text) {
    Advice advice = ADVISE_SET(role, kind, 0, 0);
    text_store(advice.text, sizeof advice.text, text);
    return advice;
}

static PartId advised_id(const Board *board, const char *kind, int number) {
    return id_of_part(board->puzzle->is_own ? ESCAPE_OWN : "", kind, number);
}

/* The move is made as the player would make it, so advice can do nothing that they could not. */
static escape_result follow_advice(Story *game, int seat) {
    Advice advice = game->board.puzzle->advise(game->board.state);
    PartId node = advised_id(&game->board, advice.kind, advice.number);
    PartId target = advised_id(&game->board, advice.target_kind != NULL ? advice.target_kind : "",
                               advice.value);
    escape_action action = {.size = sizeof action,
                            .seat = (uint32_t)seat,
                            .scene = game->head.scene,
                            .verb = advice.verb,
                            .node = node.text};
    if (advice.verb == ESCAPE_VERB_PLACE) {
        action.value = (escape_value){.kind = ESCAPE_VALUE_NODE, .text = target.text};
    } else if (advice.text[0] != '\0') {
        action.value = (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = advice.text};
    } else if (advice.verb == ESCAPE_VERB_SET) {
        action.value = (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = advice.value};
    }
    return escape_game_apply(&game->head, &action);
}

escape_result answer_act(Story *game, const Move *move) {
    if (move_is(move, "answer.move")) {
        return follow_advice(game, move->seat);
    }
    game->board.answer_shown = true;
    tell_both(game, &ANSWERED, move->seat, NO_DETAIL);
    return ESCAPE_OK;
}

void answer_show_tool(const Story *game, ViewBuilder *view) {
    const Board *board = &game->board;
    if (game->phase == ESCAPE_PHASE_PUZZLE && board_offers_answer(board) && !board->answer_shown) {
        view_add(view, &(Part){.kind = "tools.answer",
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = TEXT("Answer"),
                               .text = TEXT("Show the answer to you both? It costs nothing."),
                               .art = "icon_answer",
                               .key = 'a',
                               .states = ESCAPE_STATE_COSTLY | ESCAPE_STATE_GLOWING,
                               .verbs = CAN(PRESS)});
    }
}

/* The button stays where it is between moves, so that it keeps the keyboard's focus. */
static void show_next_move(const Story *game, int seat, ViewBuilder *view) {
    const Board *board = &game->board;
    Part button = {.kind = "answer.move",
                   .role = ESCAPE_ROLE_BUTTON,
                   .label = TEXT("Make my next move for me"),
                   .text = TEXT("Wait for the mechanism to finish."),
                   .tone = ESCAPE_TONE_AMBER};
    if (fields_deadline(board->puzzle->fields, board->state) == ESCAPE_NEVER) {
        Advice advice = board->puzzle->advise(board->state);
        PartId id = advised_id(board, advice.kind, advice.number);
        if (advice.role == board_role_of(board, seat)) {
            const char *label = view_mark(view, id.text, ESCAPE_STATE_GLOWING);
            button.text = SAY(&view->words, "It is with: {1}", VERBATIM(label));
            button.verbs = CAN(PRESS);
        } else {
            button.text =
                SAY(&view->words, "The next move is {1}'s.", VERBATIM(name_of(game, 1 - seat)));
        }
    }
    view_add(view, &button);
}

void answer_show(const Story *game, int seat, ViewBuilder *view) {
    const Board *board = &game->board;
    if (board->answer_shown) {
        board->puzzle->explain(board->state, EXPLAIN_ANSWER, &view->words);
        view_add(view, &(Part){.kind = "answer",
                               .role = ESCAPE_ROLE_DOCUMENT,
                               .label = TEXT("The answer"),
                               .text = words_finish(&view->words),
                               .tone = ESCAPE_TONE_AMBER});
    }
    if (board->answer_shown && board->puzzle->advise != NULL) {
        show_next_move(game, seat, view);
    }
}
