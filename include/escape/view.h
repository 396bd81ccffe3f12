/* What a seat is shown: a view, and the events that go with it.
 *
 * A view is all that one seat may know, as an accessibility tree that also carries geometry. A
 * front end that draws each role and sends each verb can play every puzzle. docs/reference/views.md
 * has worked examples.
 */
#ifndef ESCAPE_VIEW_H
#define ESCAPE_VIEW_H

#include <escape/result.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ESCAPE_STAGE_SIZE = 1000,   /* the stage's width and height; y grows downward */
    ESCAPE_ID_SIZE = 32,        /* holds any node id or event name, with its terminator */
    ESCAPE_CAPTION_SIZE = 320,  /* holds any caption, with its terminator */
    ESCAPE_STROKE_POINTS = 256, /* the most points in one stroke */
};

/* Where a node belongs. Each front end lays the regions out for its own screen. */
enum {
    ESCAPE_REGION_HEADER,    /* title, clock, hints left */
    ESCAPE_REGION_BRIEF,     /* your role, and what to do now */
    ESCAPE_REGION_STAGE,     /* the picture: the only region with geometry */
    ESCAPE_REGION_DOCUMENTS, /* text to read, and the controls that go with it */
    ESCAPE_REGION_INVENTORY,
    ESCAPE_REGION_NOTES,
    ESCAPE_REGION_ALBUM,
    ESCAPE_REGION_CHAT,
    ESCAPE_REGION_TOOLBAR,
    ESCAPE_REGION_MENU,   /* a page of its own, with no game behind it */
    ESCAPE_REGION_DIALOG, /* on top of everything else */
    ESCAPE_REGION_COUNT
};

/* What kind of thing a node is. */
enum {
    ESCAPE_ROLE_GROUP,
    ESCAPE_ROLE_HEADING,
    ESCAPE_ROLE_TEXT,
    ESCAPE_ROLE_DOCUMENT, /* `label` is its title and `text` its body */
    ESCAPE_ROLE_IMAGE,
    ESCAPE_ROLE_BUTTON,
    ESCAPE_ROLE_TOGGLE, /* `value` is 0 or 1 */
    ESCAPE_ROLE_HOLD,   /* a toggle that can also be held down and let go */
    ESCAPE_ROLE_DIAL,   /* a number that wraps round */
    ESCAPE_ROLE_SLIDER, /* a number that stops at its ends */
    ESCAPE_ROLE_CHOICE, /* a dial of options; `text` names the chosen one */
    ESCAPE_ROLE_FIELD,  /* `text` is what was entered, in at most `maximum` bytes */
    ESCAPE_ROLE_PIECE,
    ESCAPE_ROLE_SLOT,
    ESCAPE_ROLE_GAUGE,
    ESCAPE_ROLE_CLOCK,   /* `value` is seconds */
    ESCAPE_ROLE_CANVAS,  /* takes strokes */
    ESCAPE_ROLE_PATH,    /* a line through `points` */
    ESCAPE_ROLE_POINTER, /* a cursor, ping or marker at (x, y), over the rest of the stage */
    ESCAPE_ROLE_TABLE,   /* takes the stage's whole place, and raw input: see table.h */
    ESCAPE_ROLE_COUNT
};

/* What can be done to a node. `verbs` holds ESCAPE_VERB_BIT of each that it accepts now. */
enum {
    ESCAPE_VERB_PRESS,   /* no value; flips a toggle or a hold */
    ESCAPE_VERB_SET,     /* text for a field, otherwise an integer in the node's range */
    ESCAPE_VERB_STEP,    /* an integer to add */
    ESCAPE_VERB_PLACE,   /* a point if the node is FREE, otherwise a node that is a TARGET */
    ESCAPE_VERB_HOLD,    /* no value */
    ESCAPE_VERB_RELEASE, /* no value */
    ESCAPE_VERB_DRAW,    /* a stroke */
    ESCAPE_VERB_INPUT,   /* an input, on a table */
    ESCAPE_VERB_COUNT
};
#define ESCAPE_VERB_BIT(verb) (1U << (verb))

/* The bits of `states`. Whatever one of them shows, the label or text says as well. */
enum {
    ESCAPE_STATE_SCENERY = 1 << 0,  /* drawn, but never focused */
    ESCAPE_STATE_PRIMARY = 1 << 1,  /* where the focus starts */
    ESCAPE_STATE_SELECTED = 1 << 2, /* chosen, or in the hand */
    ESCAPE_STATE_DONE = 1 << 3,
    ESCAPE_STATE_GLOWING = 1 << 4,
    ESCAPE_STATE_SHAKING = 1 << 5,
    ESCAPE_STATE_PARTNERS = 1 << 6,   /* the other seat's */
    ESCAPE_STATE_TARGET = 1 << 7,     /* something can be placed on it */
    ESCAPE_STATE_FREE = 1 << 8,       /* it is placed at a point */
    ESCAPE_STATE_COSTLY = 1 << 9,     /* ask before pressing; `text` is the question */
    ESCAPE_STATE_BLURRED = 1 << 10,   /* a clue in a photograph, sent without its content */
    ESCAPE_STATE_MOMENTARY = 1 << 11, /* it acts as it goes down, and a hold lasts no longer */
    ESCAPE_STATE_BIT_COUNT = 12
};

/* The game's palette. A tone never carries a clue by itself. */
enum {
    ESCAPE_TONE_PLAIN,
    ESCAPE_TONE_MUTED,
    ESCAPE_TONE_PAPER,
    ESCAPE_TONE_WOOD,
    ESCAPE_TONE_GOLD,
    ESCAPE_TONE_AMBER,
    ESCAPE_TONE_ROSE,
    ESCAPE_TONE_RED,
    ESCAPE_TONE_GREEN,
    ESCAPE_TONE_TEAL,
    ESCAPE_TONE_BLUE,
    ESCAPE_TONE_VIOLET,
    ESCAPE_TONE_SILVER,
    ESCAPE_TONE_COUNT
};

/* How a motion is paced: evenly, or slowly at both ends. */
enum {
    ESCAPE_CURVE_LINEAR,
    ESCAPE_CURVE_EASE,
    ESCAPE_CURVE_COUNT
};

/* What a motion does at its end: stays, starts again, or runs back and forth. */
enum {
    ESCAPE_REPEAT_NEVER,
    ESCAPE_REPEAT_LOOP,
    ESCAPE_REPEAT_BOUNCE,
    ESCAPE_REPEAT_COUNT
};

/* A place on the stage. */
typedef struct escape_point {
    int16_t x;
    int16_t y;
} escape_point;

/* The parts of a node that can move. */
typedef struct escape_pose {
    int32_t x; /* the top left corner */
    int32_t y;
    int32_t rotation; /* degrees clockwise, about the centre */
    int32_t value;
} escape_pose;

/* A node goes from its own pose to `to`, and the front end draws the frames between. */
typedef struct escape_motion {
    int64_t start_ms;    /* on the game's clock */
    int32_t duration_ms; /* 0 when the node is still */
    uint16_t curve;
    uint16_t repeat;
    escape_pose to;
} escape_motion;

/* Strings are UTF-8, never null, and hold no control character but the newline. */
typedef struct escape_node {
    const char *id;     /* such as "frame.3": it follows the node's place, never the answer */
    const char *parent; /* the id of an earlier node, or "" at the top of a region */
    const char *label;  /* what a sighted player would see */
    const char *text;   /* a body, an entry, or a word on how to use it */
    const char *art;    /* the name of its picture */
    const char *glyph;  /* a few characters written on it, which can also stand for it */
    const char *media;  /* the name of the pair's own picture to set in its art, or of their song */
    const escape_point *points;
    uint32_t point_count;
    uint8_t region;
    uint8_t role;
    uint8_t tone;
    char key; /* a suggested shortcut, or 0 */
    uint32_t verbs;
    uint32_t states;
    int32_t value;
    int32_t minimum;
    int32_t maximum;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t rotation;
    escape_motion motion;
} escape_node;

/* Nodes are in reading order, which on the stage is also back to front. */
typedef struct escape_view {
    int64_t time_ms; /* the game's clock when the view was made */
    uint32_t scene;  /* an action must name it */
    uint32_t seat;
    uint32_t node_count;
    uint32_t node_size; /* a later version's nodes may be larger: see escape_view_node */
    const escape_node *nodes;
} escape_view;

/* The bits of an event's `effects`. */
enum {
    ESCAPE_EFFECT_SOUND = 1 << 0,
    ESCAPE_EFFECT_HAPTIC = 1 << 1,
    ESCAPE_EFFECT_PARTICLES = 1 << 2,
    ESCAPE_EFFECT_TOAST = 1 << 3, /* show the caption even when sounds are not captioned */
    ESCAPE_EFFECT_BIT_COUNT = 4
};

/* Something that has just happened. `name` picks its sound, haptic pattern and particles. */
typedef struct escape_event {
    uint32_t size; /* sizeof(escape_event) */
    uint32_t effects;
    uint32_t tone;
    char name[ESCAPE_ID_SIZE];
    char caption[ESCAPE_CAPTION_SIZE];
    /* How this one differs from the usual, so all are 0 for most. */
    int16_t semitones;
    int16_t pan;          /* from -100, the left, to 100 */
    int16_t extra_volume; /* a percentage, from -100 to 100 */
    int16_t extra_force;  /* the same, of its haptic pattern */
} escape_event;

/* One English phrase of the game and its translation. Both use {1} to {4} for what is filled in. */
typedef struct escape_phrase {
    const char *english;
    const char *translated;
} escape_phrase;

/* Phrases in strcmp order of their English. One that is missing is shown in English. */
typedef struct escape_language {
    const escape_phrase *phrases;
    uint32_t phrase_count;
} escape_language;

/* The node at `index`, or null past the end. With the shared library, use this and not `nodes`. */
ESCAPE_API const escape_node *escape_view_node(const escape_view *view, uint32_t index);

/* The node with this id, or null. */
ESCAPE_API const escape_node *escape_view_find(const escape_view *view, const char *id);

/* Where the node's motion has taken it at `time_ms` on the game's clock. */
ESCAPE_API escape_result escape_node_pose(const escape_node *node, int64_t time_ms,
                                          escape_pose *pose);

/* The vocabularies that have names, for protocols and bindings. */
enum {
    ESCAPE_NAMES_REGION,
    ESCAPE_NAMES_ROLE,
    ESCAPE_NAMES_VERB,
    ESCAPE_NAMES_STATE, /* by bit number */
    ESCAPE_NAMES_TONE,
    ESCAPE_NAMES_CURVE,
    ESCAPE_NAMES_REPEAT,
    ESCAPE_NAMES_EFFECT, /* by bit number */
    ESCAPE_NAMES_TIER,   /* those of Trials */
    ESCAPE_NAMES_TOKEN,  /* with capitals, as in "Null Debt" */
    ESCAPE_NAMES_MOOD,
    ESCAPE_NAMES_COACH,
    ESCAPE_NAMES_DECISION,
    ESCAPE_NAMES_CHECK
};

/* A constant name, such as "dial" for ESCAPE_ROLE_DIAL, or null past the last. */
ESCAPE_API const char *escape_name(uint32_t vocabulary, uint32_t number);

#ifdef __cplusplus
}
#endif

#endif
