/* One trial in play, and what each of the six archetypes supplies. */
#ifndef TRIALS_TRIAL_H
#define TRIALS_TRIAL_H

#include "core/dice.h"
#include "core/events.h"
#include "core/fields.h"
#include "core/move.h"

#include <escape/trials.h>

enum {
    ARCHETYPE_COUNT = 6,
    TRIAL_STATE_BYTES = 64
};

typedef enum Verdict {
    VERDICT_NONE,
    VERDICT_WON,
    VERDICT_LOST,
    VERDICT_ABANDONED
} Verdict;

/* Its terms are fixed when it begins. */
typedef struct Trial {
    int64_t elapsed_ms; /* its own clock, which stops at a pause and at the verdict */
    uint8_t kind;
    uint8_t tier;
    uint8_t hint_level;
    uint8_t token;
    uint8_t verdict;
    bool has_extended_timing;
    _Alignas(int64_t) uint8_t state[TRIAL_STATE_BYTES];
} Trial;

#define FITS_IN_A_TRIAL(Type)                                                                      \
    _Static_assert(sizeof(Type) <= TRIAL_STATE_BYTES, #Type " does not fit in a trial")

#define WITH(token) ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_##token)

typedef struct Archetype {
    escape_ladder_kind kind;
    const char *title;
    const char *case_art;
    const char *backdrop;
    uint8_t tone;

    const char *brief;
    const char *how_to_play;
    const char *tiers[ESCAPE_TIER_COUNT]; /* what each brings */
    const char *hints[ESCAPE_HINT_LEVELS];
    const char *token_effects[ESCAPE_TOKEN_COUNT]; /* null where the ladder's words will do */
    const char *advice;                            /* for a player who reflects */

    const Field *fields;
    void (*deal)(Trial *trial, Dice *dice);
    /* Whether a loaded state, with each field in its range, is one that can be played and shown. */
    bool (*is_sound)(const Trial *trial);

    /* Null without a clock. The deadline is after the trial's time, or is ESCAPE_NEVER. */
    int64_t (*deadline)(const Trial *trial);
    void (*meet_deadline)(Trial *trial, Events *events);
    escape_result (*act)(Trial *trial, const Move *move, Events *events);

    /* The stage. After the verdict, it shows the answer too. */
    void (*show)(const Trial *trial, ViewBuilder *view);
    /* Null unless a deal has words of its own to go with the brief. */
    const char *(*question)(const Trial *trial, Words *words);
    /* Writes how a trial was won or lost. */
    void (*review)(const Trial *trial, Words *words);
    /* Null unless growth is at stake in the trial itself. */
    int32_t (*winnings)(const Trial *trial);
} Archetype;

extern const Archetype MEMORY, ASSOCIATION, TIMING, RISK, RESOURCE_BALANCE, SIGNAL_FILTER;

/* By kind, in the ladder's order. */
const Archetype *archetype_at(int kind);

static inline bool trial_is_over(const Trial *trial) {
    return trial->verdict != VERDICT_NONE;
}

/* A span of time, as Focus and extended timing stretch it. */
int32_t trial_paced_ms(const Trial *trial, int32_t span_ms);

/* The time to get ready, with which each timed trial begins. */
int32_t trial_lead_ms(const Trial *trial);

/* The trial's time when the player saw the screen that they acted on. */
int64_t trial_seen_ms(const Trial *trial, const Move *move);

/* For working out a deadline: the sooner of two times, leaving out a second that has come. */
int64_t trial_sooner(const Trial *trial, int64_t deadline_ms, int64_t time_ms);

/* The next of the times `first_ms`, `first_ms + every_ms` and so on that has not come. */
int64_t trial_next_beat_ms(const Trial *trial, int64_t first_ms, int32_t every_ms);

/* So many decoys, or one fewer with Filter Boost. */
int trial_decoy_count(const Trial *trial, int count);

/* Whether it has Hard's drift, jitter, delay or shuffle, which a Stabilizer takes away. */
bool trial_is_unsteady(const Trial *trial);

void trial_decide(Trial *trial, bool is_won);

void tell(Events *events, const Cue *cue, Blank detail);

/* What is only shown is also said aloud under extended timing, which leaves time to hear it. */
void trial_tell_sight(const Trial *trial, Events *events, const Cue *unnamed, const Cue *named,
                      const char *name);

void trial_write(ByteWriter *writer, const Trial *trial);
void trial_read(ByteReader *reader, Trial *trial);

#endif
