/* What the last frame left to be pressed. A hand, a key, a controller and a switch all choose from
 * this one list, so whatever one of them can do, all can. */
#ifndef SDL_INPUT_TARGETS_H
#define SDL_INPUT_TARGETS_H

#include "sdl/paint/geometry.h"

#include <escape/view.h>

typedef struct Desk Desk;

enum {
    TARGET_LIMIT = 256,
    LABEL_SIZE = 192
};

/* What choosing a target does. Those down to COMMAND_DRAW are done to the node that it names. */
typedef enum Command {
    COMMAND_ACTIVATE,
    COMMAND_TURN, /* by one, or by the arrows */
    COMMAND_STEP, /* by `number` */
    COMMAND_SET,  /* to `number` */
    COMMAND_SLIDE,
    COMMAND_TYPE,
    COMMAND_SEND,
    COMMAND_COPY,
    COMMAND_TAKE_TOOL,
    COMMAND_PLACE_TOOL, /* where the place menu was opened */
    COMMAND_PLAY,       /* nothing: a table is given raw input instead */
    COMMAND_DRAW,
    COMMAND_AIM,         /* the waiting tool, at the hand */
    COMMAND_NOTHING,     /* the stage itself, or a panel's ground */
    COMMAND_OPEN_DRAWER, /* `number` is the Drawer */
    COMMAND_FLIP_DRAWER, /* the same, but that it shuts one that is open */
    COMMAND_NEXT_DIAL,
    COMMAND_SPELL,   /* `number` is a letter, or a Spelling */
    COMMAND_SCROLL,  /* `number` is the scroller */
    COMMAND_READ_ON, /* the same, by its button */
    COMMAND_BROWSE,  /* `number` is an entry of the chooser, or a Browsing */
    COMMAND_ZOOM_OUT,
    COMMAND_SHOW_KEYS
} Command;

/* The parts of the screen, in the order that a switch visits them. */
typedef enum ScreenPart {
    PART_CARD,
    PART_STAGE,
    PART_READING,
    PART_POCKETS,
    PART_TOOLS,
    PART_DRAWER,
    PART_COUNT
} ScreenPart;

typedef struct Target {
    Command command;
    char id[ESCAPE_ID_SIZE];
    int number;
    char label[LABEL_SIZE];
    Area area;
    Area seen; /* what is not scrolled out of sight */
    ScreenPart part;
    int scroller;
    bool is_stop; /* Tab and the switch come to it */
} Target;

typedef struct Targets {
    Target list[TARGET_LIMIT];
    int count;
    /* What is added next belongs to these. */
    ScreenPart part;
    int scroller;
} Targets;

/* A dialog does this too, so that nothing under it can be used. */
void targets_clear(Targets *targets);

/* These give the target, to be adjusted. It is a stop; one for a node only if that can be used. */
Target *targets_add(Desk *desk, Area area, Command command, int number, const char *label);
Target *targets_add_node(Desk *desk, Area area, Command command, const escape_node *node);

/* One more thing that can be done to a node, under a label of its own. */
Target *targets_add_for(Desk *desk, const escape_node *node, Area area, Command command, int number,
                        const char *label);

/* An arrow, or half a dial. The keys have arrows of their own, so it is no stop. */
Target *targets_add_step(Desk *desk, Area area, const escape_node *node, int step);

bool target_is_same(const Target *first, const Target *second);

/* These give null if there is none. */
const Target *targets_find(const Desk *desk, const Target *like);
/* The main one for a node, such as a choice's middle and not its arrows. */
const Target *targets_of_node(const Desk *desk, const char *id);
/* The frontmost, but that what cannot be used lets a press through to the slot that it lies in. */
const Target *targets_under(const Desk *desk, Spot spot);
/* The frontmost for which `is_wanted` holds of its node. */
const Target *targets_search(const Desk *desk, Spot spot, bool (*is_wanted)(const escape_node *));

/* Whether the mouse is over it. */
bool target_is_hovered(const Desk *desk, const Target *target);

#endif
