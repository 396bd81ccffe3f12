/* What came of asking a model. Nothing else of its server's answer is kept. */
#ifndef SERVER_ADVISER_REPLY_H
#define SERVER_ADVISER_REPLY_H

#include <escape/master.h>

enum {
    REPLY_MOST_BYTES = 32 * 1024,
    /* It is longer than any words that a game takes, so what is cut to fit is still refused. */
    REPLY_TEXT_SIZE = 240,
    ADJUSTMENT_COUNT = 3,
    LEAST_CONFIDENCE_PERCENT = 50 /* of advice that is offered to the game */
};

/* As a model spells each step, from -1. */
extern const char *const ADJUSTMENTS[ADJUSTMENT_COUNT];

typedef enum Outcome {
    OUTCOME_ADVICE,
    OUTCOME_TIMED_OUT,
    OUTCOME_UNREACHABLE,
    OUTCOME_BUSY,
    OUTCOME_SERVICE_FAULT,
    OUTCOME_BAD_REQUEST,
    OUTCOME_KEY_REFUSED,
    OUTCOME_NO_BALANCE,
    OUTCOME_TOO_LONG,
    OUTCOME_UNFINISHED,
    OUTCOME_MALFORMED,
    OUTCOME_COUNT
} Outcome;

/* The game has yet to judge it. */
typedef struct Advice {
    int step; /* -1 for easier, 0, or 1 for harder */
    int hint_tier;
    int coaching;
    int confidence_percent;
    char words[REPLY_TEXT_SIZE];
    char reasoning[REPLY_TEXT_SIZE];
} Advice;

typedef struct Reply {
    Outcome outcome;
    int status;     /* 0 if there was none */
    int error_code; /* the service's own, or 0 */
    int64_t retry_after_ms;
    int64_t prompt_tokens;
    int64_t completion_tokens;
    Advice advice;
} Reply;

/* Advice that repeats any part of the key is malformed. The key may be "". */
Reply reply_read(int status, const char *body, size_t length, const char *key);

/* Words that can follow "the model". */
const char *outcome_phrase(Outcome outcome);

#endif
