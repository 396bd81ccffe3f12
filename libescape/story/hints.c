/* Three hints a room, for either player to ask and both to read. */
#include "story/state.h"

enum {
    ATTEMPTS_PER_TIER = 2,
    TIERS_PER_BASELINE = 2
};

/* Its own caption stands only once the hint has gone with its room. */
static const Cue HINTED = {"hint_granted", CUE_TOLD, ESCAPE_TONE_AMBER,
                           TEXT("A hint was given in the last room.")};

static const char *const BUTTON_LABELS[HINTS_PER_ROOM + 1] = {TEXT("Hint (3)"), TEXT("Hint (2)"),
                                                              TEXT("Hint (1)"), TEXT("Hint (0)")};

/* A pair who have struggled skip the tiers that would tell them nothing new. */
static int next_tier(const Board *board) {
    int64_t by_attempts = board->attempts / ATTEMPTS_PER_TIER;
    int64_t by_time = board->elapsed_ms * TIERS_PER_BASELINE / board->puzzle->baseline_ms;
    int64_t earned = greatest(by_attempts, by_time);
    return (int)least(greatest(board->hint_tier + 1, earned), EXPLAIN_NEARLY_ALL);
}

escape_result hints_act(Story *game, const Move *move) {
    Board *board = &game->board;
    board->hint_tier = (uint8_t)next_tier(board);
    game->hints[game->hint_count++] = *board;
    count_up(&game->hints_used);
    tell_both(game, &HINTED, move->seat, NUMBER(game->hint_count - 1));
    return ESCAPE_OK;
}

static const char *explained(const Board *board, Explanation explanation, Words *words) {
    board->puzzle->explain(board->state, explanation, words);
    return words_finish(words);
}

/* A hint is too long to wait in the ring of events, so its event holds only its index, and the
 * caption is written when that is taken. */
void hints_complete_event(const Story *game, const Event *taken, const escape_language *language,
                          escape_event *event) {
    int index = taken->detail.number;
    if (taken->cue != &HINTED || index >= game->hint_count) {
        return;
    }
    Words words = {
        .memory = event->caption, .capacity = sizeof event->caption, .language = language};
    WRITE(&words, "{1} used a hint. ", VERBATIM(name_of(game, taken->actor)));
    explained(&game->hints[index], game->hints[index].hint_tier, &words);
}

void hints_show_tools(const Story *game, ViewBuilder *view) {
    const Board *board = &game->board;
    if (game->phase != ESCAPE_PHASE_PUZZLE) {
        return;
    }
    bool has_more = game->hint_count < HINTS_PER_ROOM && board->hint_tier < EXPLAIN_NEARLY_ALL;
    view_add(
        view,
        &(Part){.kind = "tools.hint",
                .role = ESCAPE_ROLE_BUTTON,
                .label = BUTTON_LABELS[game->hint_count],
                .text = has_more
                            ? TEXT("Use a hint? Three must last for all of this room's puzzles. "
                                   "You will both see it, and it stays in your notes.")
                            : TEXT("There are no more hints to give. Those you "
                                   "have had are in your notes."),
                .art = "icon_hint",
                .key = 'h',
                .states = ESCAPE_STATE_COSTLY,
                .verbs = has_more ? CAN(PRESS) : 0});
}

/* A toast is soon gone, so this puzzle's hint also stays in sight. */
void hints_show_latest(const Story *game, ViewBuilder *view) {
    if (game->board.hint_tier == 0 || game->hint_count == 0 || game->board.answer_shown) {
        return;
    }
    const Board *hint = &game->hints[game->hint_count - 1];
    view_add(view, &(Part){.kind = "latest_hint",
                           .role = ESCAPE_ROLE_DOCUMENT,
                           .label = TEXT("Hint"),
                           .text = explained(hint, hint->hint_tier, &view->words),
                           .tone = ESCAPE_TONE_AMBER});
}

void hints_show_notes(const Story *game, ViewBuilder *view) {
    for (int index = game->hint_count - 1; index >= 0; index--) {
        const Board *hint = &game->hints[index];
        Part part = {.kind = "hint",
                     .number = index + 1,
                     .role = ESCAPE_ROLE_DOCUMENT,
                     .tone = ESCAPE_TONE_AMBER};
        part.label = SAY(&view->words, "Hint: {1}", PHRASE(hint->puzzle->title));
        part.text = explained(hint, hint->hint_tier, &view->words);
        view_add(view, &part);
    }
}
