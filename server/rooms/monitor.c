/* The monitor is shown what a model would be, and what has been learnt. It is shown no chat,
 * memory, picture, hint or answer. */
#include "rooms/monitor.h"

#include "adviser/prompt.h"
#include "rooms/outbox.h"
#include "json/reader.h"

#include <string.h>

enum {
    MOST_LISTED = 100
};

/* ---- Showing ---------------------------------------------------------------------------- */

static void write_usage(JsonWriter *writer, const char *name, const Usage *usage) {
    json_begin_object(writer);
    json_string_field(writer, "name", name);
    json_integer_field(writer, "questions", usage->questions);
    json_integer_field(writer, "failures", usage->failures);
    json_integer_field(writer, "prompt_tokens", usage->prompt_tokens);
    json_integer_field(writer, "completion_tokens", usage->completion_tokens);
    json_end_object(writer);
}

static void write_adviser(JsonWriter *writer, const Hub *hub) {
    const Adviser *adviser = &hub->adviser;
    bool is_same_hour = hub->now.steady_ms < adviser->hour_ends_ms;
    json_key(writer, "adviser");
    json_begin_object(writer);
    json_optional_string(writer, "hindrance", adviser_hindrance(adviser, hub->now.steady_ms));
    json_integer_field(writer, "asked_this_hour", is_same_hour ? adviser->asked_this_hour : 0);
    json_integer_field(writer, "hourly_budget", adviser->settings.hourly_budget);
    json_integer_field(writer, "room_budget", adviser->settings.room_budget);
    json_integer_field(writer, "least_confidence_percent", LEAST_CONFIDENCE_PERCENT);
    json_key(writer, "instructions");
    prompt_write_instructions(writer);
    json_key(writer, "models");
    json_begin_array(writer);
    for (int model = 0; model < MODEL_COUNT && adviser->settings.models[model] != NULL; model++) {
        write_usage(writer, adviser->settings.models[model], &adviser->usage[model]);
    }
    json_end_array(writer);
    json_end_object(writer);
}

static void write_learnt(JsonWriter *writer, const escape_game *game) {
    static const char LEARNT[] = "learned_behaviors.";
    escape_master_report report;
    master_report(game, &report);
    escape_profile profile = {.size = sizeof profile, .couple = report.couple};
    escape_profile_entry entry = {.size = sizeof entry};
    json_key(writer, "learnt");
    json_begin_object(writer);
    for (uint32_t index = 0; escape_profile_get(&profile, index, &entry) == ESCAPE_OK; index++) {
        if (strncmp(entry.key, LEARNT, strlen(LEARNT)) == 0) {
            json_string_field(writer, entry.key + strlen(LEARNT), entry.text);
        }
    }
    json_end_object(writer);
}

static void write_room(JsonWriter *writer, Room *room, int64_t after) {
    const escape_game *game = room_copy_with_master(room);
    Facts facts = facts_of(game);
    json_key(writer, "room");
    json_begin_object(writer);
    json_string_field(writer, "code", room->entry.code);
    /* Its timeline begins again when this changes. */
    json_integer_field(writer, "opening", room->origin_ms);
    json_boolean_field(writer, "has_master", room_has_master(room));
    timeline_write_puzzle(writer, held_game_status(&room->held).puzzle);
    json_optional_string(writer, "hindrance", advising_hindrance(room));
    json_key(writer, "usage");
    write_usage(writer, room->entry.code, &room->advising.usage);
    json_key(writer, "facts");
    facts_write(writer, &facts);
    write_learnt(writer, game);
    json_integer_field(writer, "entry_count", room->timeline.count);
    json_key(writer, "entries");
    timeline_write(writer, &room->timeline, after);
    json_end_object(writer);
}

void monitor_show(Hub *hub, Caller *caller, const char *code, int64_t after) {
    Room *room = hub_find_room(hub, code);
    JsonWriter writer = begin_answer(hub);
    write_adviser(&writer, hub);
    json_key(&writer, "rooms");
    json_begin_array(&writer);
    const Room *listed = hub_next_room(hub, NULL);
    for (int count = 0; listed != NULL && count < MOST_LISTED; count++) {
        json_string(&writer, listed->entry.code);
        listed = hub_next_room(hub, listed);
    }
    json_end_array(&writer);
    if (room != NULL) {
        room_catch_up(room);
        write_room(&writer, room, after);
    }
    finish_answer(hub, caller, &writer);
}

/* ---- Acting ----------------------------------------------------------------------------- */

static Room *find_room(Hub *hub, Caller *caller, const char *code) {
    Room *room = hub_find_room(hub, code);
    if (room == NULL) {
        respond_with_error(hub, caller, 404, "NOT_FOUND", "No room of that code is in memory.");
        return NULL;
    }
    room_catch_up(room);
    return room;
}

/* The action points into the body. */
static bool read_override(const cJSON *body, const escape_game *game, escape_action *action) {
    static const char *const NODES[] = {"override.tier", "override.ease", "override.hint",
                                        "override.coach", "override.words"};
    const char *text = json_text(body, "value", NULL);
    int64_t number = 0;
    if (text == NULL && !json_read_integer(json_member(body, "value"), 0, INT32_MAX, &number)) {
        return false;
    }
    for (size_t index = 0; index < sizeof NODES / sizeof *NODES; index++) {
        if (strcmp(json_text(body, "subject", ""), strchr(NODES[index], '.') + 1) == 0) {
            *action = text != NULL ? master_text_action(game, NODES[index], text)
                                   : master_number_action(game, NODES[index], (int32_t)number);
            return true;
        }
    }
    return false;
}

/* It is tried on a copy first, so that one that is refused brings in no game master. */
static void try_override(Room *room, Caller *caller, const escape_action *action, bool is_preview) {
    escape_game *copy = room_copy_with_master(room);
    Facts before = facts_of(copy);
    escape_result result = escape_game_apply(copy, action);
    Facts after = facts_of(copy);
    if (!is_preview && result == ESCAPE_OK) {
        room_bring_master(room);
        timeline_notice(room);
        Ruling ruling = {action->node, action->value.integer, room_apply(room, action)};
        timeline_add(room,
                     &(Entry){.kind = ENTRY_OVERRIDE, .rulings = {ruling}, .ruling_count = 1});
    }
    JsonWriter writer = begin_answer(room->hub);
    json_string_field(&writer, "result", escape_result_name(result));
    json_key(&writer, "before");
    facts_write(&writer, &before);
    json_key(&writer, "after");
    facts_write(&writer, &after);
    finish_answer(room->hub, caller, &writer);
}

void monitor_override(Hub *hub, Caller *caller, const char *code, const char *body, size_t length,
                      bool is_preview) {
    Room *room = find_room(hub, caller, code);
    if (room == NULL) {
        return;
    }
    cJSON *object = json_parse_object(body, length);
    escape_action action;
    if (read_override(object, room->held.game, &action)) {
        try_override(room, caller, &action, is_preview);
    } else {
        respond_with_error(hub, caller, 400, "BAD_REQUEST",
                           "An override has a \"value\", and a \"subject\": tier, ease, hint, "
                           "coach or words.");
    }
    cJSON_Delete(object);
    room_settle(room);
}

void monitor_ask(Hub *hub, Caller *caller, const char *code) {
    Room *room = find_room(hub, caller, code);
    if (room == NULL) {
        return;
    }
    const char *hindrance = advising_hindrance(room);
    if (hindrance != NULL) {
        respond_with_error(hub, caller, 409, "NOT_NOW", hindrance);
        return;
    }
    advising_ask(room);
    JsonWriter writer = begin_answer(hub);
    finish_answer(hub, caller, &writer);
}
