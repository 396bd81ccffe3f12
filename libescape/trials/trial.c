/* What the archetypes share: their list, their pace, and their place in a save. */
#include "trials/trial.h"

enum {
    LEAD_MS = 1500,
    FOCUS_PERCENT = 125,
    EXTENDED_TIMES = 3
};

static const Field TRIAL_FIELDS[] = {
    FIELD(Trial, elapsed_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Trial, kind, 0, ARCHETYPE_COUNT - 1),
    FIELD(Trial, tier, ESCAPE_TIER_EASY, ESCAPE_TIER_HARD),
    FIELD(Trial, hint_level, 0, ESCAPE_HINT_LEVELS),
    FIELD(Trial, token, ESCAPE_TOKEN_NONE, ESCAPE_TOKEN_FILTER_BOOST),
    FIELD(Trial, verdict, VERDICT_NONE, VERDICT_ABANDONED),
    FIELD(Trial, has_extended_timing, 0, 1),
    END_OF_FIELDS,
};

const Archetype *archetype_at(int kind) {
    static const Archetype *const ARCHETYPES[ARCHETYPE_COUNT] = {
        &MEMORY, &ASSOCIATION, &TIMING, &RISK, &RESOURCE_BALANCE, &SIGNAL_FILTER};
    return ARCHETYPES[kind];
}

int32_t trial_paced_ms(const Trial *trial, int32_t span_ms) {
    int32_t percent = trial->token == ESCAPE_TOKEN_FOCUS ? FOCUS_PERCENT : 100;
    return span_ms * (trial->has_extended_timing ? EXTENDED_TIMES : 1) * percent / 100;
}

int32_t trial_lead_ms(const Trial *trial) {
    return trial_paced_ms(trial, LEAD_MS);
}

int64_t trial_seen_ms(const Trial *trial, const Move *move) {
    return greatest(trial->elapsed_ms - move->lag_ms, 0);
}

int64_t trial_sooner(const Trial *trial, int64_t deadline_ms, int64_t time_ms) {
    return time_ms > trial->elapsed_ms ? least(deadline_ms, time_ms) : deadline_ms;
}

int64_t trial_next_beat_ms(const Trial *trial, int64_t first_ms, int32_t every_ms) {
    int64_t since_ms = trial->elapsed_ms - first_ms;
    return since_ms < 0 ? first_ms : first_ms + (since_ms / every_ms + 1) * every_ms;
}

int trial_decoy_count(const Trial *trial, int count) {
    return count > 0 && trial->token == ESCAPE_TOKEN_FILTER_BOOST ? count - 1 : count;
}

bool trial_is_unsteady(const Trial *trial) {
    return trial->tier == ESCAPE_TIER_HARD && trial->token != ESCAPE_TOKEN_STABILIZER;
}

void trial_decide(Trial *trial, bool is_won) {
    trial->verdict = is_won ? VERDICT_WON : VERDICT_LOST;
}

void tell(Events *events, const Cue *cue, Blank detail) {
    events_add(events, cue, 1, 0, detail);
}

void trial_tell_sight(const Trial *trial, Events *events, const Cue *unnamed, const Cue *named,
                      const char *name) {
    tell(events, trial->has_extended_timing ? named : unnamed, PHRASE(name));
}

void trial_write(ByteWriter *writer, const Trial *trial) {
    fields_write(writer, TRIAL_FIELDS, trial);
    fields_write(writer, archetype_at(trial->kind)->fields, trial->state);
}

void trial_read(ByteReader *reader, Trial *trial) {
    fields_read(reader, TRIAL_FIELDS, trial, 0);
    const Archetype *archetype = archetype_at(trial->kind);
    fields_read(reader, archetype->fields, trial->state, trial->elapsed_ms);
    bytes_require(reader, !reader->failed && archetype->is_sound(trial));
}
