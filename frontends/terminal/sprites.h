/* Text art, by the art names in a view. frontends/assets/terminal/README.md gives the format. */
#ifndef TERMINAL_SPRITES_H
#define TERMINAL_SPRITES_H

#include "terminal/screen.h"

/* A place that an option gives, from the corner of the node's box. */
typedef struct Spot {
    bool is_set;
    int column;
    int row;
    int width;
    int height;
} Spot;

typedef enum Fill {
    FILL_NONE,
    FILL_BOX,
    FILL_BAND
} Fill;

typedef struct Sprite {
    Run options;
    const char *art;
    int width;
    int height;
    int label_rows; /* beneath it, for the node's label */
    Spot corner;
    Spot words;
    Spot glyph;
    Spot key;
    Spot number;
    bool hides_glyph;
    bool is_on_top;
    Fill fill;
    Run indicator; /* the name of a sprite that runs along the track */
    Spot track;
    int span_start; /* the track's ends in stage units, from the box's left */
    int span_end;
    Run hand_line; /* these two are one character each, or empty if it has no hand */
    Run hand_tip;
    Run beneath;                   /* the name of a sprite that is drawn first */
    Run colours;                   /* of a painting */
    Run tinted[ESCAPE_TONE_COUNT]; /* the characters that are drawn in each tone */
} Sprite;

bool sprite_find(const char *name, Sprite *sprite);

/* The one for a node as it is now. */
bool sprite_find_for(const escape_node *node, Sprite *sprite);

/* The one that it lies on. False if there is none. */
bool sprite_find_beneath(const Sprite *sprite, Sprite *beneath);

Run sprite_line(const Sprite *sprite, int line);

/* The first that is not a space, of a sprite that has lines. */
Run sprite_first_character(const Sprite *sprite);

uint8_t sprite_tone_of(const Sprite *sprite, Run character, uint8_t usual);

/* Repeats a line's first character all along a row. */
void sprite_fill_row(const Sprite *sprite, int line, Rect row, Style style);

/* Spaces are see-through. */
void sprite_draw_row(const Sprite *sprite, int line, int column, int row, Style style);

#endif
