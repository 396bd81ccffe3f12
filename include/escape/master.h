/* The game master, who makes a Story fit one couple. A game has one if its setup has a profile.
 *
 * Rules in the library do all of it. An adviser, such as a language model, can only suggest what
 * those rules allow, and its advice is a host's action, so a replay needs no adviser.
 *
 * These are ESCAPE_VERB_SET, as in game.h:
 *   "profile"        text: "KEY=TEXT", for any field of the couple. A game that had no game
 *                    master gains one. A puzzle that has begun keeps its deal.
 *   "picture"        text: "NAME CAPTION", or a name alone, added in the lobby.
 *                    ESCAPE_DOES_NOT_FIT once there are five.
 *   "chat.SEAT"      that seat has said something, or pointed: its escape_chat_flags
 *   "hint.SEAT"      1: a hint, as if that seat had asked. Between puzzles it is the way on.
 *                    A game needs no game master for this.
 *
 * Advice names the scene that it was made for, and is ESCAPE_WRONG_SCENE in any other. What the
 * rules would not allow now is ESCAPE_NOT_NOW.
 *   "advice.tier"    for the puzzles to come. It is held to one step from the rules' own.
 *   "advice.ease"    1: ease this puzzle
 *   "advice.hint"    a free hint of this tier, which is held to `allowed_hint`
 *   "advice.coach"   an ESCAPE_COACH_
 *   "advice.words"   text: what hints in this puzzle open with. ESCAPE_BAD_VALUE unless each
 *                    word is in escape_master_vocabulary, or one of the couple's names.
 *
 * "override." in place of "advice." is for whoever runs the server. It skips the waits and the
 * steps.
 */
#ifndef ESCAPE_MASTER_H
#define ESCAPE_MASTER_H

#include <escape/profile.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ESCAPE_MASTER_LOOKS_MS = 10 * 1000,
    ESCAPE_OPENING_BYTES = 120
};

enum {
    ESCAPE_CHAT_HARSH = 1 << 0,
    ESCAPE_CHAT_WARM = 1 << 1,
    ESCAPE_CHAT_PLAYFUL = 1 << 2,
    ESCAPE_CHAT_COMPETITIVE = 1 << 3,
    ESCAPE_CHAT_FLAG_COUNT = 4
};

/* All that the game master ever learns of a message. It knows English, and some emoji. */
ESCAPE_API uint32_t escape_chat_flags(const char *text);

enum {
    ESCAPE_MOOD_STEADY,
    ESCAPE_MOOD_FLOWING,
    ESCAPE_MOOD_STUCK,
    ESCAPE_MOOD_FRUSTRATED,
    ESCAPE_MOOD_COUNT
};

enum {
    ESCAPE_COACH_NONE,
    ESCAPE_COACH_IMBALANCE,
    ESCAPE_COACH_TENSION,
    ESCAPE_COACH_SILENCE,
    ESCAPE_COACH_COUNT
};

enum {
    ESCAPE_DECISION_NONE,
    ESCAPE_DECISION_EASE,
    ESCAPE_DECISION_HINT,
    ESCAPE_DECISION_COACH,
    ESCAPE_DECISION_EASIER, /* from the next puzzle */
    ESCAPE_DECISION_HARDER,
    ESCAPE_DECISION_COUNT
};

/* It holds no answer and no word of chat. escape_name has names for the enumerations. */
typedef struct escape_master_report {
    uint32_t size; /* sizeof(escape_master_report) */

    /* This puzzle, as it is now. */
    uint32_t mood;
    uint32_t frustration; /* from 0 to 100 */
    uint32_t attempts;
    uint32_t rapid_failures;
    uint32_t hint_tier;
    int64_t elapsed_ms;
    int64_t baseline_ms;
    int64_t idle_ms; /* since either acted or wrote */

    /* The evening. */
    uint32_t balance; /* seat 1's percentage of all that is done and said */
    uint32_t message_count;
    uint32_t flag_counts[ESCAPE_CHAT_FLAG_COUNT];
    uint32_t free_hints;
    uint32_t rooms_completed;

    /* How it is tuned. */
    uint32_t tier;
    uint32_t next_tier;
    uint32_t is_eased;
    uint32_t is_unhurried;     /* its times and tolerances are the wide ones */
    uint32_t patience_percent; /* of the usual waits before help comes */

    /* What the rules would allow now. */
    uint32_t can_ease;
    uint32_t allowed_hint; /* a tier, or 0 */
    uint32_t due_coaching;

    /* The latest thing that it did. */
    uint32_t decision_count;
    uint32_t decision;
    uint32_t was_advised;

    char hint[ESCAPE_CAPTION_SIZE];     /* the latest that the pair have been given here, or "" */
    char coaching[ESCAPE_CAPTION_SIZE]; /* the coach's words that are on show, or "" */
    escape_couple couple;               /* with what the evening has shown so far */
} escape_master_report;

/* ESCAPE_NOT_NOW for a game with no game master. */
ESCAPE_API escape_result escape_master_status(const escape_game *game,
                                              escape_master_report *report);

/* The words that an adviser may use, between spaces. None is a number, a colour or a direction, or
 * names anything in a puzzle. */
ESCAPE_API const char *escape_master_vocabulary(void);

#ifdef __cplusplus
}
#endif

#endif
