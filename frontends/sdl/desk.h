/* One player's side of the game: their driver, and the little that the window itself decides. */
#ifndef SDL_DESK_H
#define SDL_DESK_H

#include "app/nodes.h"
#include "common/driver.h"
#include "core/basics.h"
#include "sdl/chooser/chooser.h"
#include "sdl/input/attention.h"
#include "sdl/input/drafts.h"
#include "sdl/input/hand.h"
#include "sdl/input/scanner.h"
#include "sdl/input/sketch.h"
#include "sdl/paint/gallery.h"
#include "sdl/paint/mount.h"
#include "sdl/paint/shapes.h"
#include "sdl/paint/text.h"
#include "sdl/screen/scroller.h"
#include "sdl/senses/feedback.h"
#include "sdl/senses/particles.h"
#include "sdl/senses/toasts.h"
#include "sdl/table/table.h"

typedef enum Drawer {
    DRAWER_CHAT,
    DRAWER_NOTES,
    DRAWER_ALBUM,
    DRAWER_COUNT,
    DRAWER_SHUT = DRAWER_COUNT
} Drawer;

/* What the player last used. */
typedef enum Means {
    MEANS_MOUSE,
    MEANS_TOUCH,
    MEANS_KEYS,
    MEANS_PAD
} Means;

typedef enum KeyShare {
    KEYS_ALL,
    KEYS_LEFT_HALF,
    KEYS_RIGHT_HALF
} KeyShare;

/* Where the stage is. */
typedef struct Staging {
    Area frame;  /* the room that it is given */
    Area square; /* its thousand units, once zoomed */
    float zoom;
    Spot shift;
    Spot jolt; /* how far it is shaken, in this frame */
} Staging;

/* What all desks share. */
typedef struct House {
    Art art;
    cJSON *responses; /* feedback.json */
    Sound *sound;
    char music[ESCAPE_ID_SIZE]; /* the last that a backdrop named */
} House;

struct Desk {
    Driver *driver;
    Canvas *canvas;
    House *house;
    KeyShare keys;
    bool is_waiting_for_keys; /* the partner is typing on the keyboard that they share */
    Means means;
    bool is_changed; /* since the view was last followed */

    /* How the last frame was laid out. */
    bool is_wide; /* the stage is between two columns, and not beside one */
    float text_scale;
    Area screen; /* all but the strip for captions */
    Staging staging;
    Targets targets;
    Scroller scrollers[SCROLLER_COUNT];

    /* What is open. The ids are of nodes, or "". */
    Drawer drawer;
    char dial[ESCAPE_ID_SIZE];   /* the one that the number pad turns */
    char aiming[ESCAPE_ID_SIZE]; /* a tool that waits for its place on the stage */
    bool shows_keys;
    bool shows_place_menu;
    Spot place_menu;

    Attention attention;
    Drafts drafts;
    Hand hand;
    Pointers pointers;
    Sketch sketch;
    Scanner scanner;
    Feedback feedback;
    Toasts toasts;
    Particles particles;
    Table table;
    Chooser chooser;
};

void desk_open(Desk *desk, House *house, Canvas *canvas);

/* Call this before its canvas is closed. */
void desk_close(Desk *desk);

/* Takes in a view that has changed. */
void desk_follow_view(Desk *desk);

/* Does what has fallen due, and draws all that the player sees. */
void desk_draw(Desk *desk);

static inline const escape_view *view_of(const Desk *desk) {
    return driver_view(desk->driver);
}

static inline const escape_node *node_of(const Desk *desk, const char *id) {
    return escape_view_find(view_of(desk), id);
}

static inline uint8_t comfort_of(const Desk *desk, Comfort comfort) {
    return driver_settings(desk->driver)->comforts[comfort];
}

/* A span that the player must act or read within, which extended timing doubles. */
static inline uint64_t desk_allow(const Desk *desk, uint64_t span_ms) {
    return span_ms * (1 + comfort_of(desk, COMFORT_EXTENDED_TIMING));
}

static inline bool desk_uses_focus(const Desk *desk) {
    return desk->means == MEANS_KEYS || desk->means == MEANS_PAD;
}

static inline bool is_same_id(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

static inline void keep_id(char kept[ESCAPE_ID_SIZE], const char *id) {
    g_strlcpy(kept, id, ESCAPE_ID_SIZE);
}

/* Lengths, as the browser's style sheets give them. */

static inline float rems(const Desk *desk, float count) {
    return count * desk->canvas->rem;
}

static inline float points(const Desk *desk, float count) {
    return count * desk->canvas->density;
}

/* The least that a finger can hit. */
static inline float touch_size(const Desk *desk) {
    return roundf(fmaxf(points(desk, 44), rems(desk, 2.2F)));
}

static inline float stage_unit(const Desk *desk) {
    return desk->staging.square.width / ESCAPE_STAGE_SIZE;
}

/* Whether one of the window's own cards lies over all else. */
static inline bool desk_is_covered(const Desk *desk) {
    return desk->shows_keys || chooser_is_open(&desk->chooser);
}

/* Whether it is a game for one, which has no chat, notes or album. */
bool desk_is_solo(const Desk *desk);

/* Whether it is at a trial, running or stopped; and whether that runs, so nothing may be late. */
bool desk_is_in_trial(const Desk *desk);
bool desk_is_racing(const Desk *desk);

/* The player cannot see the stage, so such a clock is stopped. */
void desk_look_away(Desk *desk);

/* A button whose instant is what counts, whether or not it can be pressed now. */
static inline bool node_is_trigger(const escape_node *node) {
    return node->role == ESCAPE_ROLE_BUTTON && node_is(node, ESCAPE_STATE_MOMENTARY);
}

/* The one on the stage that can be pressed now, or null. */
const escape_node *desk_trigger(const Desk *desk);

/* Whether the drawer has a column of its own, and so is always open. */
bool desk_has_drawer_column(const Desk *desk);
Drawer desk_open_drawer(const Desk *desk);

/* The place on the stage under a spot of the window, or the nearest to it; and the way back. */
escape_point desk_place_at(const Desk *desk, Spot spot);
Spot desk_spot_of(const Desk *desk, float x, float y);

/* The player's own dial that was touched last, or null. With `is_next`, the one after that. */
const escape_node *desk_chosen_dial(const Desk *desk, bool is_next);

#endif
