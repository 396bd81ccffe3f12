/* Picking the facts out of a game, and writing them. */
#include "adviser/facts.h"

#include <stdio.h>
#include <string.h>

enum {
    SECOND_MS = 1000
};

static const char *const CHOICE_KEYS[FACTS_CHOICES] = {"milestone", "play_style.collaboration",
                                                       "play_style.challenge_preference",
                                                       "play_style.hint_preference"};

static const char *const PHASES[] = {
    [ESCAPE_PHASE_LOBBY] = "lobby",   [ESCAPE_PHASE_EXPLORING] = "exploring",
    [ESCAPE_PHASE_PUZZLE] = "puzzle", [ESCAPE_PHASE_SOLVED] = "solved",
    [ESCAPE_PHASE_MOMENT] = "moment", [ESCAPE_PHASE_ENDED] = "ended"};

static const char *const FLAG_KEYS[ESCAPE_CHAT_FLAG_COUNT] = {"harsh", "warm", "playful",
                                                              "competitive"};

static void take_choices(const escape_couple *couple, Facts *facts) {
    escape_profile profile = {.size = sizeof profile, .couple = *couple};
    escape_profile_entry entry = {.size = sizeof entry};
    for (uint32_t index = 0; escape_profile_get(&profile, index, &entry) == ESCAPE_OK; index++) {
        for (int choice = 0; choice < FACTS_CHOICES; choice++) {
            if (strcmp(entry.key, CHOICE_KEYS[choice]) == 0) {
                snprintf(facts->choices[choice], CHOICE_SIZE, "%.*s", CHOICE_SIZE - 1, entry.text);
            }
        }
    }
}

Facts facts_of(const escape_game *game) {
    escape_status status = {.size = sizeof status};
    escape_master_report report = {.size = sizeof report};
    escape_game_status(game, &status);
    escape_master_status(game, &report);
    Facts facts = {.phase = status.phase,
                   .solved_count = status.solved_count,
                   .hints_used = status.hints_used,
                   .mood = report.mood,
                   .frustration = report.frustration,
                   .attempts = report.attempts,
                   .rapid_failures = report.rapid_failures,
                   .hint_tier = report.hint_tier,
                   .elapsed_ms = report.elapsed_ms,
                   .baseline_ms = report.baseline_ms,
                   .idle_ms = report.idle_ms,
                   .balance = report.balance,
                   .message_count = report.message_count,
                   .tier = report.tier,
                   .next_tier = report.next_tier,
                   .patience_percent = report.patience_percent,
                   .allowed_hint = report.allowed_hint,
                   .due_coaching = report.due_coaching,
                   .is_eased = report.is_eased != 0,
                   .can_ease = report.can_ease != 0};
    memcpy(facts.flag_counts, report.flag_counts, sizeof facts.flag_counts);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        memcpy(facts.first_names[seat], status.names[seat], strcspn(status.names[seat], " "));
    }
    take_choices(&report.couple, &facts);
    return facts;
}

static void write_couple(JsonWriter *writer, const Facts *facts) {
    json_key(writer, "couple");
    json_begin_object(writer);
    json_string_field(writer, "player_a", facts->first_names[0]);
    json_string_field(writer, "player_b", facts->first_names[1]);
    for (int choice = 0; choice < FACTS_CHOICES; choice++) {
        const char *dot = strchr(CHOICE_KEYS[choice], '.');
        json_string_field(writer, dot != NULL ? dot + 1 : CHOICE_KEYS[choice],
                          facts->choices[choice]);
    }
    json_end_object(writer);
}

void facts_write_shared(JsonWriter *writer, const Facts *facts) {
    json_key(writer, "progress");
    json_begin_object(writer);
    json_string_field(writer, "phase", PHASES[facts->phase]);
    json_string_field(writer, "mood", escape_name(ESCAPE_NAMES_MOOD, facts->mood));
    json_integer_field(writer, "frustration_percent", facts->frustration);
    json_integer_field(writer, "elapsed_seconds", facts->elapsed_ms / SECOND_MS);
    json_integer_field(writer, "expected_seconds", facts->baseline_ms / SECOND_MS);
    json_integer_field(writer, "idle_seconds", facts->idle_ms / SECOND_MS);
    json_integer_field(writer, "failed_attempts", facts->attempts);
    json_integer_field(writer, "rapid_failures", facts->rapid_failures);
    json_integer_field(writer, "puzzles_solved", facts->solved_count);
    json_integer_field(writer, "hints_used", facts->hints_used);
    json_end_object(writer);

    json_key(writer, "tuning");
    json_begin_object(writer);
    json_integer_field(writer, "tier", facts->tier);
    json_integer_field(writer, "next_tier", facts->next_tier);
    json_boolean_field(writer, "is_eased", facts->is_eased);
    json_integer_field(writer, "hint_tier", facts->hint_tier);
    json_integer_field(writer, "patience_percent", facts->patience_percent);
    json_end_object(writer);
}

void facts_write(JsonWriter *writer, const Facts *facts) {
    json_begin_object(writer);
    write_couple(writer, facts);
    facts_write_shared(writer, facts);

    json_key(writer, "talk");
    json_begin_object(writer);
    json_integer_field(writer, "messages", facts->message_count);
    for (int flag = 0; flag < ESCAPE_CHAT_FLAG_COUNT; flag++) {
        json_integer_field(writer, FLAG_KEYS[flag], facts->flag_counts[flag]);
    }
    json_integer_field(writer, "player_b_share_percent", facts->balance);
    json_end_object(writer);

    json_key(writer, "allowed");
    json_begin_object(writer);
    json_boolean_field(writer, "ease", facts->can_ease);
    json_integer_field(writer, "hint_tier", facts->allowed_hint);
    json_string_field(writer, "coaching_due", escape_name(ESCAPE_NAMES_COACH, facts->due_coaching));
    json_end_object(writer);
    json_end_object(writer);
}
