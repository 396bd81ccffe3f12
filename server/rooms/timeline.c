/* Keeping a room's timeline, and writing it. */
#include "rooms/state.h"

enum {
    MOST_ENTRIES = 200,
    MOST_WRITTEN = 25 /* in one answer */
};

static const char *const KINDS[] = {[ENTRY_SCENE] = "scene",
                                    [ENTRY_DECISION] = "decision",
                                    [ENTRY_QUESTION] = "question",
                                    [ENTRY_REPLY] = "reply",
                                    [ENTRY_OVERRIDE] = "override"};

static Entry *entry_at(const Timeline *timeline, int64_t index) {
    return (Entry *)timeline->entries.bytes + index % MOST_ENTRIES;
}

void timeline_add(Room *room, Entry *entry) {
    Timeline *timeline = &room->timeline;
    escape_master_report report;
    if (!room->hub->settings.keeps_timelines || !master_report(room->held.game, &report)) {
        return;
    }
    entry->wall_ms = room->hub->now.wall_ms;
    entry->puzzle = held_game_status(&room->held).puzzle;
    entry->facts = facts_of(room->held.game);
    entry->decision = report.decision;
    entry->was_advised = report.was_advised != 0;
    timeline->seen_decision_count = report.decision_count;
    if (timeline->count >= MOST_ENTRIES ||
        buffer_append(&timeline->entries, entry, sizeof *entry)) {
        *entry_at(timeline, timeline->count++) = *entry;
    }
}

void timeline_notice(Room *room) {
    Timeline *timeline = &room->timeline;
    escape_master_report report;
    if (!room->hub->settings.keeps_timelines || !master_report(room->held.game, &report)) {
        return;
    }
    uint32_t phase = held_game_status(&room->held).phase;
    bool is_first = timeline->count == 0;
    bool has_decided = !is_first && report.decision_count != timeline->seen_decision_count;
    if (is_first || phase != timeline->seen_phase) {
        timeline->seen_phase = phase;
        timeline_add(room, &(Entry){.kind = ENTRY_SCENE});
    }
    if (has_decided) {
        timeline_add(room, &(Entry){.kind = ENTRY_DECISION});
    }
}

/* ---- Writing ---------------------------------------------------------------------------- */

void timeline_write_puzzle(JsonWriter *writer, const escape_puzzle *puzzle) {
    escape_puzzle_info info = {.size = sizeof info};
    escape_puzzle_describe(puzzle, &info);
    json_string_field(writer, "puzzle", info.title);
}

static void write_advice(JsonWriter *writer, const Advice *advice) {
    json_key(writer, "advice");
    json_begin_object(writer);
    json_string_field(writer, "adjustment", ADJUSTMENTS[advice->step + 1]);
    json_integer_field(writer, "hint_tier", advice->hint_tier);
    json_string_field(writer, "coach", escape_name(ESCAPE_NAMES_COACH, advice->coaching));
    json_string_field(writer, "words", advice->words);
    json_integer_field(writer, "confidence_percent", advice->confidence_percent);
    json_string_field(writer, "reasoning", advice->reasoning);
    json_end_object(writer);
}

static void write_reply(JsonWriter *writer, const Entry *entry) {
    const Reply *reply = &entry->reply;
    json_key(writer, "reply");
    json_begin_object(writer);
    json_string_field(writer, "outcome", outcome_phrase(reply->outcome));
    json_integer_field(writer, "status", reply->status);
    json_integer_field(writer, "error_code", reply->error_code);
    json_integer_field(writer, "latency_ms", entry->latency_ms);
    json_integer_field(writer, "prompt_tokens", reply->prompt_tokens);
    json_integer_field(writer, "completion_tokens", reply->completion_tokens);
    if (reply->outcome == OUTCOME_ADVICE) {
        write_advice(writer, &reply->advice);
    }
    json_end_object(writer);
}

static void write_rulings(JsonWriter *writer, const Entry *entry) {
    json_key(writer, "rulings");
    json_begin_array(writer);
    for (int index = 0; index < entry->ruling_count; index++) {
        const Ruling *ruling = &entry->rulings[index];
        json_begin_object(writer);
        json_string_field(writer, "action", ruling->node);
        json_integer_field(writer, "value", ruling->number);
        json_string_field(writer, "result", escape_result_name(ruling->result));
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void write_entry(JsonWriter *writer, const Entry *entry, int64_t number) {
    json_begin_object(writer);
    json_integer_field(writer, "number", number);
    json_string_field(writer, "kind", KINDS[entry->kind]);
    json_integer_field(writer, "time", entry->wall_ms);
    timeline_write_puzzle(writer, entry->puzzle);
    json_optional_string(writer, "model", entry->model);
    if (entry->kind == ENTRY_DECISION) {
        json_string_field(writer, "decision", escape_name(ESCAPE_NAMES_DECISION, entry->decision));
        json_string_field(writer, "by", entry->was_advised ? "players" : "rules");
    } else if (entry->kind == ENTRY_REPLY) {
        write_reply(writer, entry);
    }
    write_rulings(writer, entry);
    json_key(writer, "facts");
    facts_write(writer, &entry->facts);
    json_end_object(writer);
}

void timeline_write(JsonWriter *writer, const Timeline *timeline, int64_t after) {
    int64_t oldest = timeline->count - MOST_ENTRIES;
    int64_t first = after > oldest ? after : oldest;
    json_begin_array(writer);
    for (int64_t index = first; index < timeline->count && index - first < MOST_WRITTEN; index++) {
        write_entry(writer, entry_at(timeline, index), index + 1);
    }
    json_end_array(writer);
}
