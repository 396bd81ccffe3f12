/* From what a player does to what it means: pick-then-place, asking first, and going back. */
#include "app/nodes.h"
#include "app/state.h"

#include <string.h>

static int32_t value_after(const escape_node *node, const escape_action *action) {
    int64_t count = (int64_t)node->maximum - node->minimum + 1;
    int64_t value = action->value.integer;
    if (action->verb != ESCAPE_VERB_SET) {
        value = node->value + (action->verb == ESCAPE_VERB_STEP ? value : 1);
    }
    if (node->role == ESCAPE_ROLE_SLIDER) {
        return (int32_t)clamp(value, node->minimum, node->maximum);
    }
    return (int32_t)(((value - node->minimum) % count + count) % count + node->minimum);
}

static Effect perform(App *app, const escape_node *node, escape_action action) {
    action.size = sizeof action;
    action.seat = app->view->seat;
    action.scene = app->view->scene;
    if (table_request(node).kind != EFFECT_NONE) {
        return table_request(node);
    }
    if (is_node(node, "tools.hint")) {
        app_count(app, COUNT_HINTS_USED);
    }
    if (!node_is_apps(node)) {
        return (Effect){.kind = EFFECT_ACT, .action = action};
    }
    if (action.verb == ESCAPE_VERB_PLACE) {
        return (Effect){.kind = EFFECT_PING, .action = action};
    }
    const char *text = action.value.kind == ESCAPE_VALUE_TEXT ? action.value.text : "";
    return menu_act(app, node, value_after(node, &action), text);
}

/* The question has taken the place of a page's own nodes, so the one asked about is rebuilt. */
static Effect answer(App *app, bool is_yes) {
    memcpy(app->placed, app->confirming, sizeof app->placed);
    app->confirming[0] = '\0';
    escape_node asked = {.id = app->placed, .role = ESCAPE_ROLE_BUTTON};
    return is_yes ? perform(app, &asked, (escape_action){.node = asked.id})
                  : effect_of(EFFECT_NONE);
}

static Effect put_down(App *app, const char *target) {
    if (!node_can(escape_view_find(app->view, app->carried), ESCAPE_VERB_PLACE)) {
        return refusal(TEXT("Wait a moment: nothing can be moved just now."));
    }
    memcpy(app->placed, app->carried, sizeof app->placed);
    app->carried[0] = '\0';
    return perform(app, escape_view_find(app->view, app->placed),
                   (escape_action){.node = app->placed,
                                   .verb = ESCAPE_VERB_PLACE,
                                   .value = {.kind = ESCAPE_VALUE_NODE, .text = target}});
}

static Effect explain_refusal(App *app, const escape_node *node) {
    bool has_reason =
        node->role == ESCAPE_ROLE_BUTTON && node->text[0] != '\0' && node->motion.duration_ms == 0;
    Words words = {.memory = app->reason, .capacity = sizeof app->reason};
    return refusal(has_reason ? SAY(&words, "Not now: {1}", VERBATIM(node->text))
                              : escape_result_message(ESCAPE_NOT_NOW));
}

Effect app_apply(App *app, escape_action action) {
    const escape_node *node = escape_view_find(app->view, action.node);
    if (node == NULL) {
        return refusal(escape_result_message(ESCAPE_NO_SUCH_NODE));
    }
    if (!node_can(node, action.verb)) {
        return explain_refusal(app, node);
    }
    if (strcmp(node->id, "app.yes") == 0 || strcmp(node->id, "app.no") == 0) {
        return answer(app, strcmp(node->id, "app.yes") == 0);
    }
    if (app->carried[0] != '\0' && (node->states & ESCAPE_STATE_TARGET) != 0) {
        return put_down(app, node->id);
    }
    if ((node->states & ESCAPE_STATE_COSTLY) != 0) {
        keep_text(app->confirming, sizeof app->confirming, node->id);
        return effect_of(EFFECT_NONE);
    }
    return perform(app, node, action);
}

static bool is_carriable(const escape_node *node) {
    return node_can(node, ESCAPE_VERB_PLACE) && (node->states & ESCAPE_STATE_FREE) == 0;
}

/* With one key or a switch there is no stepping back, so a slider on the stage goes round. */
static Effect step_on(App *app, const escape_node *node) {
    bool goes_round = node->role == ESCAPE_ROLE_SLIDER && node->region == ESCAPE_REGION_STAGE &&
                      node->value == node->maximum;
    escape_value value = {.kind = ESCAPE_VALUE_INTEGER, .integer = goes_round ? node->minimum : 1};
    uint32_t verb = goes_round ? ESCAPE_VERB_SET : ESCAPE_VERB_STEP;
    return app_apply(app, (escape_action){.node = node->id, .verb = verb, .value = value});
}

Effect app_activate(App *app, const char *id) {
    const escape_node *node = escape_view_find(app->view, id);
    if (node == NULL) {
        return refusal(escape_result_message(ESCAPE_NO_SUCH_NODE));
    }
    /* A place that is taken is chosen by choosing what is in it. */
    const escape_node *holder = escape_view_find(app->view, node->parent);
    if (app->carried[0] != '\0' && holder != NULL && (holder->states & ESCAPE_STATE_TARGET) != 0) {
        return put_down(app, holder->id);
    }
    if (node->role == ESCAPE_ROLE_TABLE) {
        return app_give_input(app, ESCAPE_INPUT_KEY, ESCAPE_KEY_ENTER, (escape_point){0, 0});
    }
    if (is_carriable(node)) {
        bool is_carried = strcmp(app->carried, id) == 0;
        keep_text(app->carried, sizeof app->carried, is_carried ? "" : id);
        return effect_of(EFFECT_NONE);
    }
    if (!node_can(node, ESCAPE_VERB_PRESS) && node_can(node, ESCAPE_VERB_STEP)) {
        return step_on(app, node);
    }
    return app_apply(app, (escape_action){.node = node->id, .verb = ESCAPE_VERB_PRESS});
}

static bool is_open(const App *app, const char *closing_id) {
    const escape_node *closing = escape_view_find(app->view, closing_id);
    return app->page == PAGE_GAME && closing != NULL && closing->verbs != 0;
}

Effect app_back(App *app) {
    const escape_node *table = view_table(app->view);
    if (app->confirming[0] != '\0') {
        app->confirming[0] = '\0';
    } else if (app->carried[0] != '\0') {
        app->carried[0] = '\0';
    } else if (is_open(app, "album.close")) {
        return app_activate(app, "album.close");
    } else if (is_open(app, "dialog.close")) {
        return app_activate(app, "dialog.close");
    } else if (table != NULL && node_is(table, ESCAPE_STATE_SELECTED)) {
        return app_give_input(app, ESCAPE_INPUT_KEY, ESCAPE_KEY_ESCAPE, (escape_point){0, 0});
    } else {
        return menu_back(app);
    }
    return effect_of(EFFECT_NONE);
}

const escape_node *view_carried(const escape_view *view) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node_is_carried(node)) {
            return node;
        }
    }
    return NULL;
}

const char *app_name_activation(const escape_view *view, const escape_node *node) {
    if (view_carried(view) != NULL && (node->states & ESCAPE_STATE_TARGET) != 0) {
        return TEXT("put it here");
    }
    if (is_carriable(node)) {
        return TEXT("pick up");
    }
    if (node->verbs == 0) {
        return NULL;
    }
    switch (node->role) {
    case ESCAPE_ROLE_TOGGLE:
    case ESCAPE_ROLE_HOLD:
        if (node_is(node, ESCAPE_STATE_MOMENTARY)) {
            return node->value != 0 ? TEXT("let go") : TEXT("hold down");
        }
        return node->value != 0 ? TEXT("turn off") : TEXT("turn on");
    case ESCAPE_ROLE_FIELD:
        return TEXT("type");
    case ESCAPE_ROLE_CANVAS:
        return TEXT("draw");
    case ESCAPE_ROLE_CHOICE:
        return TEXT("change");
    default:
        return TEXT("choose");
    }
}
