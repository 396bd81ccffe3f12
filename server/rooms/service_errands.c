/* The routes under /api/ai/. The library's rules answer each at once, with or without a model.
 * Whatever is for one seat alone is taken from that seat's own view or events. */
#include "rooms/errands.h"
#include "rooms/order.h"
#include "rooms/outbox.h"
#include "json/write_profile.h"
#include "json/write_view.h"

#include <stdio.h>
#include <string.h>

/* ---- The profile ------------------------------------------------------------------------ */

static escape_profile profile_of(const Visit *visit) {
    escape_profile profile = escape_new_profile();
    const Buffer *history = &visit->vouch->history;
    cJSON *stored = json_parse_object((const char *)history->bytes, history->length);
    Refusal unused;
    order_read_profile(stored, &profile, &unused);
    cJSON_Delete(stored);
    escape_master_report report;
    master_report(room_copy_with_master(visit->room), &report);
    profile.couple = report.couple;
    return profile;
}

/* Each field of the couple's that differs is an action. */
static void change_couple(Room *room, const escape_profile *before, const escape_couple *couple) {
    escape_profile after = *before;
    after.couple = *couple;
    escape_profile_entry old = {.size = sizeof old};
    escape_profile_entry wanted = {.size = sizeof wanted};
    for (uint32_t index = 0; escape_profile_get(before, index, &old) == ESCAPE_OK &&
                             escape_profile_get(&after, index, &wanted) == ESCAPE_OK;
         index++) {
        if (strcmp(old.text, wanted.text) != 0) {
            char text[sizeof wanted.key + sizeof wanted.text];
            snprintf(text, sizeof text, "%s=%s", wanted.key, wanted.text);
            room_bring_master(room);
            escape_action action = master_text_action(room->held.game, "profile", text);
            room_apply(room, &action);
        }
    }
}

static void set_profile(const Visit *visit, const cJSON *body, bool brings_master) {
    Room *room = visit->room;
    const cJSON *inner = json_member(body, "profile");
    escape_profile before = profile_of(visit);
    escape_profile profile = before;
    Refusal refusal;
    if (!order_read_profile(inner != NULL ? inner : body, &profile, &refusal)) {
        respond_with_error(room->hub, visit->caller, refusal.status, refusal.code, refusal.message);
        return;
    }
    /* A model can be turned off here but not on: both must be told of it, in the lobby. */
    profile.couple.uses_model &= before.couple.uses_model;
    profile.couple.evening = before.couple.evening;
    if (brings_master) {
        room_bring_master(room);
    }
    change_couple(room, &before, &profile.couple);
    escape_profile_learn(&profile, room_copy_with_master(room));
    /* Their word may be a puzzle's answer, so it goes back only to the one who chose it. */
    if (!visit->vouch->is_host) {
        escape_profile_set(&profile, "word", "");
    }
    JsonWriter writer = begin_answer(room->hub);
    json_key(&writer, "profile");
    json_write_profile(&writer, &profile);
    json_integer_field(&writer, "next_evenings_tier", escape_profile_tier(&profile));
    finish_answer(room->hub, visit->caller, &writer);
}

static void create_profile(const Visit *visit, const cJSON *body) {
    set_profile(visit, body, true);
}

static void update_profile(const Visit *visit, const cJSON *body) {
    set_profile(visit, body, false);
}

/* ---- The game --------------------------------------------------------------------------- */

static void analyze(const Visit *visit, const cJSON *body) {
    (void)body;
    Facts facts = facts_of(room_copy_with_master(visit->room));
    JsonWriter writer = begin_answer(visit->room->hub);
    facts_write_shared(&writer, &facts);
    finish_answer(visit->room->hub, visit->caller, &writer);
}

static void adjust_difficulty(const Visit *visit, const cJSON *body) {
    Room *room = visit->room;
    const cJSON *given_tier = json_member(body, "tier");
    int64_t tier = 0;
    if (given_tier != NULL &&
        !json_read_integer(given_tier, ESCAPE_EASIEST_TIER, ESCAPE_HARDEST_TIER, &tier)) {
        respond_with_error(room->hub, visit->caller, 400, "BAD_REQUEST",
                           "The \"tier\" must be a whole number from 1 to 5.");
        return;
    }
    room_bring_master(room);
    Facts before = facts_of(room->held.game);
    if (given_tier != NULL) {
        room_set_number(room, "advice.tier", (int32_t)tier);
    } else {
        room_set_number(room, "advice.ease", 1);
    }
    Facts after = facts_of(room->held.game);
    JsonWriter writer = begin_answer(room->hub);
    json_boolean_field(&writer, "has_changed",
                       after.next_tier != before.next_tier || after.is_eased != before.is_eased);
    facts_write_shared(&writer, &after);
    finish_answer(room->hub, visit->caller, &writer);
}

static void generate_hint(const Visit *visit, const cJSON *body) {
    (void)body;
    Room *room = visit->room;
    uint32_t seat = visit->vouch->seat;
    escape_result result = room_set_number(room, seat == 0 ? "hint.0" : "hint.1", 1);
    if (result != ESCAPE_OK) {
        respond_with_error(room->hub, visit->caller, 409, escape_result_name(result),
                           "No hint is left, for this room or for this puzzle.");
        return;
    }
    escape_game *copy = room_copy_with_master(room);
    escape_master_report report;
    master_report(copy, &report);
    /* Between puzzles it is only an event, which tells the way on. */
    bool is_in_puzzle = report.hint[0] != '\0';
    escape_event event = {.size = sizeof event};
    while (!is_in_puzzle && escape_game_next_event(copy, seat, NULL, &event) == ESCAPE_OK) {
        if (strcmp(event.name, "hint_granted") == 0) {
            memcpy(report.hint, event.caption, sizeof report.hint);
        }
    }
    JsonWriter writer = begin_answer(room->hub);
    json_string_field(&writer, "hint", report.hint);
    json_integer_field(&writer, "hint_tier", is_in_puzzle ? report.hint_tier : 0);
    json_integer_field(&writer, "hints_used", held_game_status(&room->held).hints_used);
    finish_answer(room->hub, visit->caller, &writer);
}

static bool is_personal(const escape_node *node) {
    return node->media[0] != '\0' || strcmp(node->id, "dedication") == 0 ||
           strcmp(node->id, "ours") == 0 || strcmp(node->id, "praise") == 0;
}

static void generate_content(const Visit *visit, const cJSON *body) {
    (void)body;
    const escape_view *view = room_view(visit->room, visit->vouch->seat);
    JsonWriter writer = begin_answer(visit->room->hub);
    json_key(&writer, "content");
    json_begin_array(&writer);
    for (uint32_t index = 0; view != NULL && index < view->node_count; index++) {
        if (is_personal(&view->nodes[index])) {
            json_write_node(&writer, &view->nodes[index]);
        }
    }
    json_end_array(&writer);
    finish_answer(visit->room->hub, visit->caller, &writer);
}

/* Words about an uneven share are for the quieter player, and their partner is not told of them. */
static void coach(const Visit *visit, const cJSON *body) {
    (void)body;
    Room *room = visit->room;
    escape_master_report report;
    if (master_report(room->held.game, &report) && report.due_coaching != ESCAPE_COACH_NONE) {
        room_set_number(room, "advice.coach", (int32_t)report.due_coaching);
    }
    const escape_view *view = room_view(room, visit->vouch->seat);
    const escape_node *words = view != NULL ? escape_view_find(view, "coach.words") : NULL;
    JsonWriter writer = begin_answer(room->hub);
    json_string_field(&writer, "message", words != NULL ? words->label : "");
    finish_answer(room->hub, visit->caller, &writer);
}

/* ---- Choosing --------------------------------------------------------------------------- */

static const struct {
    const char *path;
    void (*answer)(const Visit *visit, const cJSON *body);
} SERVICES[] = {
    {"profile/create", create_profile},     {"profile/update", update_profile},
    {"gamestate/analyze", analyze},         {"hint/generate", generate_hint},
    {"content/generate", generate_content}, {"difficulty/adjust", adjust_difficulty},
    {"communication/coach", coach},
};

int hub_find_service(const char *path) {
    for (int index = 0; index < (int)(sizeof SERVICES / sizeof *SERVICES); index++) {
        if (strcmp(path, SERVICES[index].path) == 0) {
            return index;
        }
    }
    return -1;
}

void service_answer(const Visit *visit) {
    const Errand *errand = &visit->caller->errand;
    cJSON *body = json_parse_object((const char *)errand->body, errand->length);
    if (body != NULL || errand->length == 0) {
        SERVICES[errand->service].answer(visit, body);
    } else {
        respond_with_error(visit->room->hub, visit->caller, 400, "BAD_REQUEST",
                           "The body must be one JSON object, in UTF-8.");
    }
    cJSON_Delete(body);
}
