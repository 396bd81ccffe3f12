/* Keeping actions, and making them up. */
#include "proof/step.h"

#include <string.h>

enum {
    MEASURED_MS = 1000 /* past every limit that a rule sets on what a client measures */
};

static const char *const TEXTS[] = {"love", " Gran ", "a b c d e", "ATTIC", "Zo\xC3\xAB", "12:00"};

uint32_t roll_below(uint64_t *dice, uint32_t count) {
    *dice += 0x9E3779B97F4A7C15U;
    uint64_t bits = (*dice ^ *dice >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((bits >> 32) * count >> 32);
}

static void keep_text(char *kept, size_t capacity, const char *text) {
    size_t length = strlen(text) < capacity ? strlen(text) : capacity - 1;
    memcpy(kept, text, length);
    kept[length] = '\0';
}

Step step_of(const escape_action *action, int64_t time_ms) {
    const escape_value *value = &action->value;
    Step step = {.time_ms = time_ms, .action = *action};
    keep_text(step.node, sizeof step.node, action->node);
    if (value->kind == ESCAPE_VALUE_TEXT || value->kind == ESCAPE_VALUE_NODE) {
        keep_text(step.text, sizeof step.text, value->text);
    } else if (value->kind == ESCAPE_VALUE_STROKE) {
        uint32_t count =
            value->point_count < ESCAPE_PLAYER_POINTS ? value->point_count : ESCAPE_PLAYER_POINTS;
        memcpy(step.points, value->points, count * sizeof(escape_point));
        step.action.value.point_count = count;
    }
    return step;
}

escape_action step_action(const Step *step) {
    escape_action action = step->action;
    action.node = step->node;
    action.value.text = step->text;
    action.value.points = step->points;
    return action;
}

escape_result step_apply(const Step *step, escape_game *game) {
    escape_action action = step_action(step);
    escape_game_advance(game, step->time_ms);
    return escape_game_apply(game, &action);
}

/* A node in the regions that has any of the verbs or states, or null. */
static const escape_node *pick_node(uint64_t *dice, const escape_view *view, uint32_t regions,
                                    uint32_t verbs, uint32_t states) {
    const escape_node *picked = NULL;
    uint32_t count = 0;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = escape_view_node(view, index);
        bool suits = (regions >> node->region & 1U) != 0 &&
                     ((node->verbs & verbs) != 0 || (node->states & states) != 0);
        if (suits && roll_below(dice, ++count) == 0) {
            picked = node;
        }
    }
    return picked;
}

static escape_point pick_point(uint64_t *dice) {
    int16_t x = (int16_t)roll_below(dice, ESCAPE_STAGE_SIZE + 1);
    int16_t y = (int16_t)roll_below(dice, ESCAPE_STAGE_SIZE + 1);
    return (escape_point){x, y};
}

static void pick_value(uint64_t *dice, const escape_view *view, const escape_node *node,
                       Step *step) {
    escape_value *value = &step->action.value;
    uint32_t verb = step->action.verb;
    if (verb == ESCAPE_VERB_SET && node->role == ESCAPE_ROLE_FIELD) {
        value->kind = ESCAPE_VALUE_TEXT;
        keep_text(step->text, sizeof step->text,
                  TEXTS[roll_below(dice, sizeof TEXTS / sizeof TEXTS[0])]);
    } else if (verb == ESCAPE_VERB_SET) {
        value->kind = ESCAPE_VALUE_INTEGER;
        value->integer = node->minimum +
                         (int32_t)roll_below(dice, (uint32_t)(node->maximum - node->minimum) + 1);
    } else if (verb == ESCAPE_VERB_STEP) {
        value->kind = ESCAPE_VALUE_INTEGER;
        value->integer = (int32_t)roll_below(dice, 7) - 3;
    } else if (verb == ESCAPE_VERB_PLACE && (node->states & ESCAPE_STATE_FREE) != 0) {
        value->kind = ESCAPE_VALUE_POINT;
        value->point = pick_point(dice);
    } else if (verb == ESCAPE_VERB_PLACE) {
        const escape_node *target = pick_node(dice, view, ALL_REGIONS, 0, ESCAPE_STATE_TARGET);
        value->kind = ESCAPE_VALUE_NODE;
        keep_text(step->text, sizeof step->text, target != NULL ? target->id : "");
    } else if (verb == ESCAPE_VERB_DRAW) {
        value->kind = ESCAPE_VALUE_STROKE;
        value->point_count = 1 + roll_below(dice, RANDOM_STROKE_POINTS);
        for (uint32_t index = 0; index < value->point_count; index++) {
            step->points[index] = pick_point(dice);
        }
    }
}

bool step_at_random(uint64_t *dice, const escape_view *view, uint32_t regions, Step *step) {
    const escape_node *node = pick_node(dice, view, regions, UINT32_MAX, 0);
    if (node == NULL) {
        return false;
    }
    *step = (Step){
        .time_ms = view->time_ms,
        .action = {.size = sizeof(escape_action), .seat = view->seat, .scene = view->scene},
    };
    keep_text(step->node, sizeof step->node, node->id);
    step->action.held_ms = (int32_t)roll_below(dice, MEASURED_MS);
    step->action.gap_ms = (int32_t)roll_below(dice, MEASURED_MS);
    step->action.lag_ms = (int32_t)roll_below(dice, MEASURED_MS);
    do {
        step->action.verb = roll_below(dice, ESCAPE_VERB_COUNT);
    } while ((node->verbs & ESCAPE_VERB_BIT(step->action.verb)) == 0);
    pick_value(dice, view, node, step);
    return true;
}
