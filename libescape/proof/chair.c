/* Taking down what a player does and says in its turn. */
#include "proof/chair.h"

#include "core/move.h"

static Sitting *sitting_in(const escape_chair *chair) {
    return chair != NULL ? chair->library : NULL;
}

escape_result escape_chair_act(escape_chair *chair, const escape_action *action) {
    Sitting *sitting = sitting_in(chair);
    escape_result result = sitting != NULL ? action_check(action) : ESCAPE_BAD_ARGUMENT;
    if (result != ESCAPE_OK) {
        return result;
    }
    if (sitting->view == NULL || sitting->has_acted) {
        return ESCAPE_NOT_NOW;
    }
    const escape_value *value = &action->value;
    if (value->kind == ESCAPE_VALUE_TEXT && strlen(value->text) > ESCAPE_PLAYER_TEXT_BYTES) {
        return ESCAPE_TEXT_TOO_LONG;
    }
    if (value->kind == ESCAPE_VALUE_STROKE && value->point_count > ESCAPE_PLAYER_POINTS) {
        return ESCAPE_BAD_VALUE;
    }
    sitting->has_acted = true;
    sitting->step = step_of(action, sitting->view->time_ms);
    sitting->step.action.seat = sitting->view->seat;
    sitting->step.action.scene = sitting->view->scene;
    return ESCAPE_OK;
}

escape_result escape_chair_press(escape_chair *chair, const char *node) {
    escape_action action = {.size = sizeof action, .verb = ESCAPE_VERB_PRESS, .node = node};
    return escape_chair_act(chair, &action);
}

escape_result escape_chair_set(escape_chair *chair, const char *node, int32_t value) {
    escape_action action = {.size = sizeof action,
                            .verb = ESCAPE_VERB_SET,
                            .node = node,
                            .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = value}};
    return escape_chair_act(chair, &action);
}

escape_result escape_chair_write(escape_chair *chair, const char *node, const char *text) {
    escape_action action = {.size = sizeof action,
                            .verb = ESCAPE_VERB_SET,
                            .node = node,
                            .value = {.kind = ESCAPE_VALUE_TEXT, .text = text}};
    return escape_chair_act(chair, &action);
}

escape_result escape_chair_place(escape_chair *chair, const char *node, const char *target) {
    escape_action action = {.size = sizeof action,
                            .verb = ESCAPE_VERB_PLACE,
                            .node = node,
                            .value = {.kind = ESCAPE_VALUE_NODE, .text = target}};
    return escape_chair_act(chair, &action);
}

escape_result escape_chair_say(escape_chair *chair, const char *sentence) {
    Sitting *sitting = sitting_in(chair);
    if (sitting == NULL || sentence == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (sitting->view == NULL || sitting->has_spoken) {
        return ESCAPE_NOT_NOW;
    }
    size_t length = strlen(sentence);
    if (length > ESCAPE_TEXT_BYTES) {
        return ESCAPE_TEXT_TOO_LONG;
    }
    sitting->has_spoken = true;
    memcpy(sitting->sentence, sentence, length + 1);
    return ESCAPE_OK;
}

escape_result escape_chair_watch(escape_chair *chair) {
    Sitting *sitting = sitting_in(chair);
    if (sitting == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (sitting->view == NULL) {
        return ESCAPE_NOT_NOW;
    }
    sitting->is_watching = true;
    return ESCAPE_OK;
}

uint32_t escape_chair_roll(escape_chair *chair, uint32_t count) {
    const Sitting *sitting = sitting_in(chair);
    return sitting != NULL ? roll_below(sitting->dice, count) : 0;
}
