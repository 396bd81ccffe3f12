/* What every call that can fail returns. A call that fails changes nothing. */
#ifndef ESCAPE_RESULT_H
#define ESCAPE_RESULT_H

#include <stdint.h>

#if defined(_WIN32) && defined(ESCAPE_BUILDING)
#define ESCAPE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ESCAPE_API __attribute__((visibility("default")))
#else
#define ESCAPE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t escape_result;

enum {
    ESCAPE_OK = 0,
    ESCAPE_NO_EVENT = 4, /* the seat has taken them all */

    /* The host's mistakes. */
    ESCAPE_BAD_ARGUMENT = 1,   /* see escape.h; also misaligned memory, or no such seat */
    ESCAPE_NEEDS_MEMORY = 2,   /* give the call more memory, and make it again */
    ESCAPE_TIME_WENT_BACK = 3, /* or went past ESCAPE_TIME_LIMIT_MS */

    /* Refused actions. Their messages are written for players. */
    ESCAPE_WRONG_SCENE = 10,
    ESCAPE_NO_SUCH_NODE = 11,
    ESCAPE_NOT_NOW = 12,
    ESCAPE_BAD_VALUE = 13,
    ESCAPE_TEXT_EMPTY = 14,
    ESCAPE_TEXT_TOO_LONG = 15,
    ESCAPE_TEXT_NOT_UTF8 = 16,
    ESCAPE_LETTERS_ONLY = 17,
    ESCAPE_DOES_NOT_FIT = 18,
    ESCAPE_OUT_OF_INK = 19,
    ESCAPE_NOT_A_TIME = 20,

    /* Saves and replays that cannot be opened. */
    ESCAPE_UNKNOWN_FORMAT = 30,
    ESCAPE_TRUNCATED = 31,
    ESCAPE_DAMAGED = 32,
    ESCAPE_TOO_NEW = 33,
    ESCAPE_OTHER_RULES = 34,
    ESCAPE_DIVERGED = 35,
    ESCAPE_UNKNOWN_PUZZLE = 36,

    /* What the ladder of trials.h refuses. Their messages are written for players. */
    ESCAPE_TRIAL_UNDER_WAY = 40,
    ESCAPE_NO_TRIAL = 41,
    ESCAPE_TOKEN_NOT_HELD = 42,
    ESCAPE_TOKEN_USELESS = 43,
    ESCAPE_TOKEN_WAITING = 44,
    ESCAPE_TOO_FEW_FAILURES = 45,
    ESCAPE_NO_MORE_HINTS = 46,
    ESCAPE_TOO_LITTLE_GROWTH = 47,

    /* What Nook refuses. Their messages are written for players. */
    ESCAPE_NOT_A_CODE = 50,
    ESCAPE_NOT_A_COMMAND = 51,
    ESCAPE_NO_PIECE_CHOSEN = 52,
    ESCAPE_NO_SUCH_PIECE = 53,

    /* Mistakes in a puzzle of your own: see puzzle.h. */
    ESCAPE_BAD_RULES = 60,
    ESCAPE_BAD_PART = 61,
    ESCAPE_BAD_STATE = 62
};

/* A constant name for programs, such as "WRONG_SCENE". Never null. */
ESCAPE_API const char *escape_result_name(escape_result result);

/* A constant sentence for people, which says what to do next. Never null. */
ESCAPE_API const char *escape_result_message(escape_result result);

#ifdef __cplusplus
}
#endif

#endif
