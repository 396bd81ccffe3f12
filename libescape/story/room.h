/* A room, as data: what stands in it, what can be found there, and the order of its puzzles. */
#ifndef STORY_ROOM_H
#define STORY_ROOM_H

#include "story/puzzle.h"

enum {
    ROOM_COUNT = 3,
    ROOM_THING_LIMIT = 16,
    POCKET_LIMIT = 12, /* a room has no more items, so there is always space for one */
    NO_ITEM = 0,       /* items count from 1 */
    BEAT_COUNT = 4
};

typedef struct Item {
    const char *name;
    const char *description;
    const char *art;
} Item;

/* Something to look at between puzzles. */
typedef struct Thing {
    const char *name;
    const char *story;
    const char *art;
    const char
        *afterwards; /* its story once its puzzle is solved; it may be null, as may its art */
    const char *art_afterwards;
    Box box;
    uint8_t tone;
    uint8_t holds;            /* an item, of which each player gets a copy... */
    const char *out_of_reach; /* ...unless this is set: the Explorer gets it, the Analyst this */
    const char *discovery;    /* shared with the partner, and kept in both players' notes */
    const Cue *touch;         /* what the looker hears, in place of a footstep... */
    const Cue *tune;          /* ...or what both hear, once its puzzle is solved */
} Thing;

typedef struct Recipe {
    uint8_t first;
    uint8_t second;
    uint8_t result;
} Recipe;

/* A puzzle, and the way to it. */
typedef struct Chapter {
    const escape_puzzle *puzzle;
    uint8_t door;     /* the thing that both players choose, to begin */
    uint8_t needs;    /* an item that is used up there first */
    const char *lead; /* the brief once nothing is lacking */
    const char *lack; /* the brief until the item has been found or made */
    const char *mood; /* how the room looks, until the puzzle is solved */
    /* After the solve, by role; {1} is the partner. The Analyst's is the quieter part, so it is the
     * one that is thanked. A lone line is for both, and there may be none. */
    const char *thanks[ESCAPE_SEAT_COUNT];
} Chapter;

/* One picture of a room's moment. */
typedef struct Beat {
    const char *words;
    const char *picture; /* described, for whoever cannot see it */
} Beat;

typedef struct Room {
    const char *title;
    const char *opening;
    const char *way_in;     /* what the lobby shows... */
    const char *way_in_art; /* ...and its picture */
    const char *art;
    const Cue *footstep;
    const Cue *applause;  /* after each solve but the last; it may be null */
    const char *together; /* when both look at one thing: {1} is the partner */
    const Thing *things;
    const Item *items;
    const Recipe *recipes;
    const Chapter *chapters;
    int thing_count;
    int item_count; /* counting NO_ITEM */
    int recipe_count;
    int chapter_count;
    const char *moment_title;
    const char *moment_art;
    Beat beats[BEAT_COUNT];
    Beat snapshot;      /* of the pair themselves: in its words, {1} and {2} are their names */
    const char *onward; /* the button that leaves it, in a whole game */
} Room;

/* The rooms in order, and null past the last. */
const Room *room_at(int index);

typedef struct Whereabouts {
    uint8_t room;
    uint8_t chapter;
} Whereabouts;

/* A puzzle that is in no room is taken to be the first. */
Whereabouts whereabouts_of(const escape_puzzle *puzzle);

#endif
