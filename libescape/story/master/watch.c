/* Counting what the pair do, and telling from that how they are getting on. */
#include "story/master/master.h"

enum {
    RAPID_MS = 20 * SECOND_MS,
    TENSE_MS = 2 * MINUTE_MS,
    QUIET_MS = 30 * SECOND_MS,
    LONG_QUIET_MS = 90 * SECOND_MS,
    FRUSTRATED_FROM = 60,
    STUCK_ATTEMPTS = 3
};

void watch_move(Story *game, int seat) {
    Master *master = &game->master;
    if (!master->is_on) {
        return;
    }
    count_up(&master->moves[seat]);
    if (game->phase == ESCAPE_PHASE_PUZZLE) {
        count_up(&master->watch.moves[seat]);
        master->watch.active_ms[seat] = game->board.elapsed_ms;
        master->watch.has_news = true;
    }
}

void watch_chat(Story *game, int seat, uint32_t flags) {
    Master *master = &game->master;
    watch_move(game, seat);
    count_up(&master->message_count);
    for (int flag = 0; flag < ESCAPE_CHAT_FLAG_COUNT; flag++) {
        if (has_bit(flags, flag)) {
            count_up(&master->flag_counts[flag]);
        }
    }
    if ((flags & ESCAPE_CHAT_HARSH) != 0 && game->phase == ESCAPE_PHASE_PUZZLE) {
        master->watch.harsh_count = watch_is_tense(game) ? master->watch.harsh_count : 0;
        master->watch.harsh_ms = game->board.elapsed_ms;
        count_up(&master->watch.harsh_count);
    }
}

void watch_verdicts(Story *game) {
    Watch *watch = &game->master.watch;
    const Board *board = &game->board;
    if (board->attempts == watch->seen_attempts) {
        return;
    }
    if (watch->seen_attempts > 0 && board->elapsed_ms - watch->failed_ms <= RAPID_MS) {
        count_up(&watch->rapid_failures);
    } else {
        watch->rapid_failures = 0;
    }
    watch->seen_attempts = board->attempts;
    watch->failed_ms = board->elapsed_ms;
}

int64_t watch_idle_ms(const Story *game) {
    const int64_t *active_ms = game->master.watch.active_ms;
    return game->board.elapsed_ms - greatest(active_ms[0], active_ms[1]);
}

bool watch_is_tense(const Story *game) {
    const Watch *watch = &game->master.watch;
    return watch->harsh_count > 0 && game->board.elapsed_ms - watch->harsh_ms <= TENSE_MS;
}

/* No one sign is enough by itself, but for harsh words that go on. */
int watch_frustration(const Story *game) {
    const Watch *watch = &game->master.watch;
    const Board *board = &game->board;
    int64_t score = 8 * least(board->attempts, 3) + 15 * least(watch->rapid_failures, 3) +
                    5 * (int64_t)board->hint_tier;
    score += watch_is_tense(game) ? 30 * least(watch->harsh_count, 2) : 0;
    score += watch_idle_ms(game) >= QUIET_MS && board->attempts > 0 ? 15 : 0;
    return (int)least(score, 100);
}

/* Pairs talk by voice, so quiet alone is no sign until the puzzle has gone on for a while. */
uint32_t watch_mood(const Story *game) {
    const Board *board = &game->board;
    int64_t due_ms = (int64_t)board->puzzle->baseline_ms * tuner_patience_percent(game) / 100;
    int64_t idle_ms = watch_idle_ms(game);
    if (game->phase != ESCAPE_PHASE_PUZZLE) {
        return ESCAPE_MOOD_STEADY;
    }
    if (watch_frustration(game) >= FRUSTRATED_FROM) {
        return ESCAPE_MOOD_FRUSTRATED;
    }
    bool has_stalled = idle_ms >= QUIET_MS || board->attempts >= STUCK_ATTEMPTS;
    if (board->elapsed_ms >= due_ms * 5 / 4 || (board->elapsed_ms >= due_ms && has_stalled) ||
        (board->elapsed_ms >= due_ms * 3 / 4 && idle_ms >= LONG_QUIET_MS)) {
        return ESCAPE_MOOD_STUCK;
    }
    bool has_begun = game->master.watch.moves[0] > 0 || game->master.watch.moves[1] > 0;
    return has_begun && idle_ms < QUIET_MS && board->attempts <= 1 && board->elapsed_ms < due_ms
               ? ESCAPE_MOOD_FLOWING
               : ESCAPE_MOOD_STEADY;
}

int watch_balance(const Story *game) {
    const uint16_t *moves = game->master.moves;
    return moves[0] + moves[1] > 0 ? 100 * moves[1] / (moves[0] + moves[1]) : 50;
}
