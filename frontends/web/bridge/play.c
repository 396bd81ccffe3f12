/* The composed view, its focus, and the effects of gestures on it. */
#include "web/bridge/bridge.h"

#include "app/stopwatch.h"
#include "json/write_action.h"
#include "json/write_view.h"

static const char *const EFFECT_NAMES[] = {
    [EFFECT_NONE] = "none",
    [EFFECT_REFUSE] = "refuse",
    [EFFECT_ACT] = "act",
    [EFFECT_SAY] = "say",
    [EFFECT_PING] = "ping",
    [EFFECT_HOST] = "host",
    [EFFECT_PLAY_LOCALLY] = "play_alone",
    [EFFECT_JOIN] = "join",
    [EFFECT_RETURN] = "return",
    [EFFECT_READ_SLOTS] = "read_slots",
    [EFFECT_SAVE] = "save",
    [EFFECT_EXPORT] = "export",
    [EFFECT_IMPORT] = "import",
    [EFFECT_STORE_SETTINGS] = "store_settings",
    [EFFECT_LEAVE] = "leave",
    [EFFECT_CHOOSE_PHOTO] = "choose_photo",
    [EFFECT_EXPORT_PICTURE] = "export_picture",
    [EFFECT_SHARE_CODE] = "share_code",
    [EFFECT_STORE_PROFILE] = "store_profile",
    [EFFECT_EXPORT_PROFILE] = "export_profile",
    [EFFECT_DELETE_PROFILE] = "delete_profile",
    [EFFECT_CHOOSE_PICTURE] = "choose_picture",
    [EFFECT_CHOOSE_SONG] = "choose_song",
    [EFFECT_ADD_PICTURE] = "add_picture",
    [EFFECT_OPEN_MONITOR] = "open_monitor",
};

static const escape_view *composed;
static Focus focus = {.panel = NO_PANEL};
static Plan plan;
static Stopwatch stopwatch;
static int64_t gesture_ms;
static int32_t gesture_lag_ms;

const Plan *play_plan(void) {
    return &plan;
}

const escape_view *play_view(void) {
    return composed;
}

static const char *focused_id(void) {
    const escape_node *node = focus_follow(&focus, composed);
    return node != NULL ? node->id : "";
}

const char *bridge_compose(void) {
    const BotReplies *replies = NULL;
    LocalGame *local = alone_game();
    const escape_view *game =
        local != NULL ? local_view(local, local_first_seat(local), &replies) : received_view();
    composed = app_compose(menus_app(), game, replies);

    JsonWriter *writer = answer_begin();
    json_begin_object(writer);
    json_key(writer, "view");
    json_write_view(writer, composed);
    json_string_field(writer, "focus", focused_id());
    json_end_object(writer);
    return answer_finish();
}

const char *bridge_put_focus(const char *id) {
    focus_put(&focus, composed, escape_view_find(composed, id));
    return focused_id();
}

const char *bridge_move_focus(Direction direction) {
    focus_move(&focus, composed, direction);
    return focused_id();
}

/* ---- Effects ---------------------------------------------------------------------------- */

static Effect outcome_of(escape_result result) {
    return result == ESCAPE_OK
               ? (Effect){.kind = EFFECT_NONE}
               : (Effect){.kind = EFFECT_REFUSE, .text = escape_result_message(result)};
}

static Effect perform_alone(LocalGame *local, Effect effect) {
    switch (effect.kind) {
    case EFFECT_ACT:
        return outcome_of(local_apply(local, &effect.action));
    case EFFECT_SAY:
        return outcome_of(local_say(local, local_first_seat(local), effect.text));
    case EFFECT_PING:
        local_point(local, local_first_seat(local), ESCAPE_POINTER_PING, effect.action.value.point);
        return outcome_of(ESCAPE_OK);
    case EFFECT_STORE_SETTINGS:
        alone_follow_settings();
        return effect;
    default:
        return effect;
    }
}

/* The server hangs up on a message that is too large, so text is checked before it is sent. */
static Effect check_text(Effect effect) {
    char clean[ESCAPE_TEXT_BYTES + 1];
    bool has_entry = effect.kind == EFFECT_ACT && effect.action.value.kind == ESCAPE_VALUE_TEXT;
    if (effect.kind != EFFECT_SAY && !has_entry) {
        return effect;
    }
    const char *text = has_entry ? effect.action.value.text : effect.text;
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    return result == ESCAPE_OK ? effect : outcome_of(result);
}

static void write_plan(JsonWriter *writer) {
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(plan.puzzle, &puzzle);
    char seed[SEED_TEXT_SIZE];
    plan_write_seed(&plan, seed);
    json_key(writer, "plan");
    json_begin_object(writer);
    json_string_field(writer, "mode", plan.mode == ESCAPE_MODE_REMIX ? "remix" : "story");
    json_optional_string(writer, "puzzle", puzzle.id != NULL ? puzzle.id : "");
    json_optional_string(writer, "seed", seed);
    json_integer_field(writer, "room", plan.room);
    json_string_field(writer, "first_explorer", plan.role == ESCAPE_EXPLORER ? "A" : "B");
    json_integer_field(writer, "slot", plan.slot);
    json_integer_field(writer, "is_near", plan.is_near);
    json_end_object(writer);
}

void bridge_time_gesture(double input_ms, int32_t lag_ms) {
    gesture_ms = (int64_t)input_ms;
    gesture_lag_ms = lag_ms;
}

const char *play_answer(Effect effect) {
    if (effect.kind == EFFECT_ACT) {
        stopwatch_time(&stopwatch, &effect.action, gesture_ms);
        effect.action.lag_ms = gesture_lag_ms;
    }
    effect = alone_game() != NULL ? perform_alone(alone_game(), effect) : check_text(effect);
    JsonWriter *writer = answer_begin();
    json_begin_object(writer);
    bool is_nook = effect.plan.mode == ESCAPE_MODE_NOOK;
    bool is_solo =
        effect.kind == EFFECT_PLAY_LOCALLY && (is_nook || effect.plan.mode == ESCAPE_MODE_TRIALS);
    json_string_field(writer, "kind", is_solo ? "play_solo" : EFFECT_NAMES[effect.kind]);
    json_string_field(writer, "text", effect.text);
    json_integer_field(writer, "number", effect.number);
    if (is_solo) {
        json_string_field(writer, "mode", is_nook ? "nook" : "trials");
        json_integer_field(writer, "starts_afresh", effect.plan.starts_afresh);
    } else if (effect.kind == EFFECT_HOST || effect.kind == EFFECT_PLAY_LOCALLY) {
        plan = effect.plan;
        write_plan(writer);
    } else if (effect.kind == EFFECT_ADD_PICTURE) {
        json_string_field(writer, "name", effect.picture->name);
        json_string_field(writer, "caption", effect.picture->caption);
    } else if (effect.kind == EFFECT_ACT || effect.kind == EFFECT_PING) {
        json_key(writer, "action");
        json_begin_object(writer);
        json_write_action_fields(writer, &effect.action);
        json_end_object(writer);
    }
    json_end_object(writer);
    return answer_finish();
}

const char *bridge_activate(const char *id) {
    return play_answer(app_activate(menus_app(), id));
}

const char *bridge_back(void) {
    return play_answer(app_back(menus_app()));
}

const char *bridge_apply(const char *id, uint32_t verb, uint32_t kind, int32_t integer,
                         const char *text, const escape_point *points, uint32_t count) {
    escape_value value = {
        .kind = kind, .integer = integer, .point_count = count, .points = points, .text = text};
    if (kind == ESCAPE_VALUE_POINT) {
        value.point = points[0];
    }
    escape_action action = {.node = id, .verb = verb, .value = value};
    return play_answer(app_apply(menus_app(), action));
}
