/* Where the keyboard is in a composed view, and where each arrow takes it. */
#ifndef APP_FOCUS_H
#define APP_FOCUS_H

#include <escape/view.h>

#include <stdbool.h>

/* The focus is in the topmost layer that is shown, and each remembers its own place. */
typedef enum Layer {
    LAYER_PLAY, /* the stage, the documents and the pockets */
    LAYER_CARRYING,
    LAYER_PANEL,
    LAYER_MENU,
    LAYER_DIALOG,
    LAYER_COUNT
} Layer;

typedef enum Direction {
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_NEXT, /* in reading order, and round again */
    DIRECTION_PREVIOUS
} Direction;

enum {
    NO_PANEL = ESCAPE_REGION_COUNT
};

typedef struct Focus {
    uint8_t panel; /* a region that the front end has opened over the play, or NO_PANEL */
    Layer layer;
    uint32_t scene;
    uint32_t title_hash; /* tells one page from the next */
    bool is_on_loose_piece;
    char ids[LAYER_COUNT][ESCAPE_ID_SIZE];
} Focus;

static inline Focus focus_start(void) {
    return (Focus){.panel = NO_PANEL};
}

/* Sends the focus back to where its layer would start it. */
static inline void focus_start_again(Focus *focus) {
    focus->ids[focus->layer][0] = '\0';
}

/* Follows a new view, and gives the node that has the focus, or null. */
const escape_node *focus_follow(Focus *focus, const escape_view *view);

/* False if the focus cannot rest there. */
bool focus_put(Focus *focus, const escape_view *view, const escape_node *node);

void focus_move(Focus *focus, const escape_view *view, Direction direction);

#endif
