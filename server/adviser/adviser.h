/* Whether a model may be asked now, and which: the server's budget, its back-off and its fallback.
 * It has no I/O. Its times are on the steady clock. */
#ifndef SERVER_ADVISER_ADVISER_H
#define SERVER_ADVISER_ADVISER_H

#include "adviser/reply.h"

#include <stdbool.h>

enum {
    FIRST_MODEL,
    FALLBACK_MODEL,
    MODEL_COUNT
};

typedef struct AdviserSettings {
    const char *models[MODEL_COUNT]; /* with no first there is no adviser; null for no fallback */
    bool omits_thinking;
    int64_t hourly_budget; /* of questions */
    int64_t room_budget;
} AdviserSettings;

typedef struct Usage {
    int64_t questions;
    int64_t failures;
    int64_t prompt_tokens;
    int64_t completion_tokens;
} Usage;

/* It begins as its settings, and zeros. */
typedef struct Adviser {
    AdviserSettings settings;
    Usage usage[MODEL_COUNT];
    int waiting_count;
    int64_t hour_ends_ms;
    int64_t asked_this_hour;
    int64_t back_off_ms; /* the latest; 0 once the service has answered */
    int64_t resume_ms;
    int64_t fallback_ends_ms;
    const char *stopped; /* why it will not ask again, or null */
} Adviser;

/* Null if it may ask. Otherwise, a sentence that says why not. */
const char *adviser_hindrance(const Adviser *adviser, int64_t now_ms);

/* Counts a question, and gives the model that it is for. */
int adviser_begin(Adviser *adviser, int64_t now_ms);

/* Learns from the reply. True if the question is worth asking again, from `resume_ms`. */
bool adviser_finish(Adviser *adviser, int model, const Reply *reply, int64_t now_ms);

void usage_add_reply(Usage *usage, const Reply *reply);

/* Of all the models. */
Usage adviser_total_usage(const Adviser *adviser);

#endif
