/* Three hints a room, for either player to ask and both to read. The game master's are free. */
#include "story/master/master.h"

enum {
    ATTEMPTS_PER_TIER = 2,
    TIERS_PER_BASELINE = 2,
    /* In an event, in place of the index of a hint that was asked for. */
    FREE_HINT = -1,
    WAY_ON = -2
};

/* Its own caption stands only once the hint has gone with its room. */
static const Cue HINTED = {"hint_granted", CUE_TOLD, ESCAPE_TONE_AMBER,
                           TEXT("A hint was given in the last room.")};

static const char *const BUTTON_LABELS[HINTS_PER_ROOM + 1] = {TEXT("Hint (3)"), TEXT("Hint (2)"),
                                                              TEXT("Hint (1)"), TEXT("Hint (0)")};

/* A pair who have struggled skip the tiers that would tell them nothing new. */
static int next_tier(const Story *game) {
    const Board *board = &game->board;
    int64_t by_attempts = board->attempts / ATTEMPTS_PER_TIER;
    int64_t by_time = board->elapsed_ms * TIERS_PER_BASELINE / board->puzzle->baseline_ms;
    int64_t earned = greatest(by_attempts, by_time);
    return (int)least(greatest(board_hint_had(board, &game->latest_hint) + 1, earned),
                      EXPLAIN_NEARLY_ALL);
}

static bool has_more(const Story *game) {
    return game->hint_count < HINTS_PER_ROOM &&
           board_hint_had(&game->board, &game->latest_hint) < EXPLAIN_NEARLY_ALL;
}

static void give(Story *game, int tier) {
    game->board.hint_tier = (uint8_t)tier;
    game->board.is_hint_spent = false;
    game->latest_hint = game->board;
}

escape_result hints_ask(Story *game, int seat) {
    if (game->phase != ESCAPE_PHASE_PUZZLE) {
        tell_both(game, &HINTED, seat, NUMBER(WAY_ON));
        return ESCAPE_OK;
    }
    if (!has_more(game)) {
        return ESCAPE_NOT_NOW;
    }
    give(game, next_tier(game));
    game->hints[game->hint_count++] = game->board;
    count_up(&game->hints_used);
    tell_both(game, &HINTED, seat, NUMBER(game->hint_count - 1));
    return ESCAPE_OK;
}

escape_result hints_act(Story *game, const Move *move) {
    return hints_ask(game, move->seat);
}

void hints_give_freely(Story *game, int tier) {
    give(game, tier);
    tell_both(game, &HINTED, 0, NUMBER(FREE_HINT));
}

static const char *explained(const Board *board, Explanation explanation, Words *words) {
    board->puzzle->explain(board->state, explanation, words);
    return words_finish(words);
}

/* Long names may leave no room for an opening. */
static const char *opened(const Story *game, const Board *hint, Words *words) {
    Words before = *words;
    voice_open_hint(game, hint->hint_tier, words);
    const char *text = explained(hint, hint->hint_tier, words);
    if (!words->overflowed) {
        return text;
    }
    *words = before;
    return explained(hint, hint->hint_tier, words);
}

const char *hints_word_latest(const Story *game, Words *words) {
    return opened(game, &game->latest_hint, words);
}

/* A hint is too long to wait in the ring of events, so its event holds only its index, and the
 * caption is written when that is taken. */
void hints_complete_event(const Story *game, const Event *taken, const escape_language *language,
                          escape_event *event) {
    int index = taken->detail.number;
    if (taken->cue != &HINTED || index >= game->hint_count ||
        (index == FREE_HINT && game->board.hint_tier == 0)) {
        return;
    }
    Words words = {
        .memory = event->caption, .capacity = sizeof event->caption, .language = language};
    if (index == FREE_HINT) {
        hints_word_latest(game, &words);
    } else if (index == WAY_ON && game->phase == ESCAPE_PHASE_EXPLORING) {
        const char *brief = exploring_brief(game, taken->actor, &words);
        if (brief != event->caption) {
            words_copy(&words, words_translate(&words, brief));
        }
    } else if (index == WAY_ON) {
        SAY(&words, "There is nothing to solve just now. Go on when you are both ready.");
    } else {
        WRITE(&words, "{1} used a hint. ", VERBATIM(name_of(game, taken->actor)));
        explained(&game->hints[index], game->hints[index].hint_tier, &words);
    }
}

void hints_show_tools(const Story *game, ViewBuilder *view) {
    if (game->phase != ESCAPE_PHASE_PUZZLE) {
        return;
    }
    view_add(
        view,
        &(Part){.kind = "tools.hint",
                .role = ESCAPE_ROLE_BUTTON,
                .label = BUTTON_LABELS[game->hint_count],
                .text = has_more(game)
                            ? TEXT("Use a hint? Three must last for all of this room's puzzles. "
                                   "You will both see it, and it stays in your notes.")
                            : TEXT("There are no more hints to give. Those you "
                                   "have had are in your notes."),
                .art = "icon_hint",
                .key = 'h',
                .states = ESCAPE_STATE_COSTLY,
                .verbs = has_more(game) ? CAN(PRESS) : 0});
}

static void show_nudges(const Board *board, ViewBuilder *view) {
    int count = 0;
    for (int index = 0; board->puzzle->assists[index].notice != NULL; index++) {
        const Assist *assist = &board->puzzle->assists[index];
        if (has_bit(board->assists, index) &&
            (assist->is_due == NULL || assist->is_due(board->state))) {
            WRITE(&view->words, count++ == 0 ? "{1}" : "\n{1}", PHRASE(assist->notice));
        }
    }
    if (count > 0) {
        view_add(view, &(Part){.kind = "nudges",
                               .role = ESCAPE_ROLE_DOCUMENT,
                               .label = count == 1 ? TEXT("A nudge") : TEXT("Nudges"),
                               .text = words_finish(&view->words),
                               .tone = ESCAPE_TONE_AMBER});
    }
}

/* A toast is soon gone, so help also stays in sight for as long as it applies. */
void hints_show_latest(const Story *game, ViewBuilder *view) {
    if (game->board.answer_shown) {
        return;
    }
    if (game->board.hint_tier > 0 && !game->board.is_hint_spent) {
        view_add(view, &(Part){.kind = "latest_hint",
                               .role = ESCAPE_ROLE_DOCUMENT,
                               .label = TEXT("Hint"),
                               .text = hints_word_latest(game, &view->words),
                               .tone = ESCAPE_TONE_AMBER});
    }
    show_nudges(&game->board, view);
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
