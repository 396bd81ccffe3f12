/* The app's part in playing on a table: whose a key is, and the buttons that are the host's. */
#include "app/nodes.h"
#include "app/state.h"

#include <string.h>

static const struct {
    const char *id;
    EffectKind kind;
} REQUESTS[] = {
    {"host.photo", EFFECT_CHOOSE_PHOTO},
    {"host.picture", EFFECT_CHOOSE_PICTURE},
    {"host.export", EFFECT_EXPORT_PICTURE},
    {"host.share", EFFECT_SHARE_CODE},
};

Effect table_request(const escape_node *node) {
    for (int index = 0; index < COUNT_OF(REQUESTS); index++) {
        if (strcmp(node->id, REQUESTS[index].id) == 0) {
            return (Effect){.kind = REQUESTS[index].kind, .text = node->text};
        }
    }
    return effect_of(EFFECT_NONE);
}

const escape_node *view_table(const escape_view *view) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (view->nodes[index].role == ESCAPE_ROLE_TABLE) {
            return &view->nodes[index];
        }
    }
    return NULL;
}

bool view_table_takes_key(const escape_view *view, int key) {
    const escape_node *table = view_table(view);
    if (table == NULL || !node_is(table, ESCAPE_STATE_PRIMARY) || key == ESCAPE_KEY_ESCAPE) {
        return false;
    }
    if (key == ESCAPE_KEY_TAB + ESCAPE_KEY_SHIFT) {
        return node_is(table, ESCAPE_STATE_SELECTED);
    }
    int small = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (view->nodes[index].key != 0 && (int)view->nodes[index].key == small) {
            return false;
        }
    }
    return true;
}

Effect app_give_input(App *app, int kind, int number, escape_point point) {
    const escape_node *table = view_table(app->view);
    if (table == NULL || (app_covers_game(app) && kind != ESCAPE_INPUT_SIZE)) {
        return effect_of(EFFECT_NONE);
    }
    escape_value value = {
        .kind = ESCAPE_VALUE_INPUT, .integer = ESCAPE_INPUT(kind, number), .point = point};
    return app_apply(app,
                     (escape_action){.node = table->id, .verb = ESCAPE_VERB_INPUT, .value = value});
}
