/* A word now and then about playing together. It never says who was harsh, or who has done less. */
#include "story/master/master.h"

enum {
    MOST_COACHINGS = 4, /* in an evening */
    COACHINGS_APART_MS = 8 * MINUTE_MS,
    SHOWN_MS = 30 * SECOND_MS,
    SILENCE_MS = 90 * SECOND_MS,
    LEAST_SHARE_PERCENT = 30,
    /* One role does most of the handling, so shares mean nothing until each has had both twice. */
    BALANCED_AFTER_PUZZLES = 4,
    LEFT_OUT_MS = 60 * SECOND_MS
};

static const Cue COACHED = {"assist", CUE_TOLD, ESCAPE_TONE_TEAL, "{2}"};

static const char *const WORDS[ESCAPE_COACH_COUNT] = {
    [ESCAPE_COACH_IMBALANCE] = TEXT("Something on your screen is just what your partner needs."),
    [ESCAPE_COACH_TENSION] =
        TEXT("This one is meant to be awkward, and it takes you both. You are on the same side."),
    [ESCAPE_COACH_SILENCE] = TEXT("Try telling each other what you see, even what seems obvious."),
};

/* Those who have said that they like to look round alone are given longer. */
static int64_t silence_ms(const Story *game) {
    bool is_independent = game->terms.couple.collaboration == ESCAPE_INDEPENDENT_EXPLORE;
    return is_independent ? 2 * SILENCE_MS : SILENCE_MS;
}

static int quieter_seat(const Story *game) {
    return watch_balance(game) < 50 ? 1 : 0;
}

/* A pair in which one likes to lead may be half as even. */
static bool is_left_out(const Story *game) {
    int seat = quieter_seat(game);
    int share = seat == 1 ? watch_balance(game) : 100 - watch_balance(game);
    bool has_leader = game->terms.couple.collaboration == ESCAPE_ONE_LEADS;
    return game->solved_count >= BALANCED_AFTER_PUZZLES &&
           share < (has_leader ? LEAST_SHARE_PERCENT / 2 : LEAST_SHARE_PERCENT) &&
           game->board.elapsed_ms - game->master.watch.active_ms[seat] >= LEFT_OUT_MS &&
           watch_idle_ms(game) < LEFT_OUT_MS;
}

bool coach_may_speak(const Story *game) {
    const Master *master = &game->master;
    return master->is_on && game->terms.couple.has_coach && game->phase == ESCAPE_PHASE_PUZZLE &&
           !is_stopped(game) && !master->watch.was_coached &&
           master->coach_count < MOST_COACHINGS &&
           (master->coach_count == 0 || game->played_ms - master->coached_ms >= COACHINGS_APART_MS);
}

uint32_t coach_due(const Story *game) {
    if (!coach_may_speak(game)) {
        return ESCAPE_COACH_NONE;
    }
    if (watch_is_tense(game)) {
        return ESCAPE_COACH_TENSION;
    }
    if (watch_idle_ms(game) > silence_ms(game)) {
        return ESCAPE_COACH_SILENCE;
    }
    return is_left_out(game) ? ESCAPE_COACH_IMBALANCE : ESCAPE_COACH_NONE;
}

static int audience_of(const Watch *watch) {
    return watch->coaching == ESCAPE_COACH_IMBALANCE ? 1 << watch->coached_seat : BOTH_SEATS;
}

void coach_speak(Story *game, uint32_t coaching, bool is_advised) {
    Master *master = &game->master;
    Watch *watch = &master->watch;
    master->coach_count = (uint8_t)least(master->coach_count + 1, MOST_COACHINGS);
    master->coached_ms = game->played_ms;
    watch->was_coached = true;
    watch->coaching = (uint8_t)coaching;
    watch->coached_seat = (uint8_t)quieter_seat(game);
    watch->coached_ms = game->board.elapsed_ms;
    events_add(&game->events, &COACHED, audience_of(watch), 0, PHRASE(WORDS[coaching]));
    master_decide(game, ESCAPE_DECISION_COACH, is_advised);
}

/* It waits for a look at which the tuner has said nothing. */
void coach_look(Story *game) {
    Watch *watch = &game->master.watch;
    if (game->board.elapsed_ms - watch->coached_ms >= SHOWN_MS) {
        watch->coaching = ESCAPE_COACH_NONE;
    }
    if (watch->helped_ms != game->board.elapsed_ms && coach_due(game) != ESCAPE_COACH_NONE) {
        coach_speak(game, coach_due(game), false);
    }
}

const char *coach_words(const Story *game, int seat, Words *words) {
    const Watch *watch = &game->master.watch;
    bool is_shown = watch->coaching != ESCAPE_COACH_NONE && game->terms.couple.has_coach &&
                    game->phase == ESCAPE_PHASE_PUZZLE &&
                    has_bit((uint32_t)audience_of(watch), seat);
    return is_shown ? words_translate(words, WORDS[watch->coaching]) : NULL;
}

/* Their first clue to read, or else what they would begin with. */
static void light_something(uint32_t first_node, ViewBuilder *view) {
    escape_node *best = NULL;
    for (uint32_t index = view->view->node_count; index > first_node; index--) {
        escape_node *node = &view->nodes[index - 1];
        bool is_to_read = node->region == ESCAPE_REGION_DOCUMENTS && node->parent[0] == '\0';
        if (is_to_read || (best == NULL && node->verbs != 0)) {
            best = node;
        }
    }
    if (best != NULL) {
        best->states |= ESCAPE_STATE_GLOWING;
    }
}

void coach_show(const Story *game, int seat, uint32_t first_node, ViewBuilder *view) {
    const char *words = coach_words(game, seat, &view->words);
    if (words == NULL) {
        return;
    }
    if (game->master.watch.coaching == ESCAPE_COACH_IMBALANCE && view->view != NULL) {
        light_something(first_node, view);
    }
    view_add_text(view, "coach.words", ESCAPE_TONE_TEAL, words);
    view_add(view, &(Part){.kind = "coach.off",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("No more tips like this"),
                           .tone = ESCAPE_TONE_MUTED,
                           .verbs = CAN(PRESS)});
}

void coach_show_switch(const Story *game, ViewBuilder *view) {
    if (game->master.is_on) {
        view_add(view, &(Part){.kind = "coach",
                               .role = ESCAPE_ROLE_TOGGLE,
                               .label = TEXT("Tips on playing together"),
                               .value = game->terms.couple.has_coach,
                               .maximum = 1,
                               .verbs = CAN_TOGGLE});
    }
}
