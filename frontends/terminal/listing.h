/* Nodes as flowing text: a menu, a dialog, or the panel beside the stage. */
#ifndef TERMINAL_LISTING_H
#define TERMINAL_LISTING_H

#include "terminal/sprites.h"

enum {
    LISTING_LINE_LIMIT = 1500,
    LISTING_LINE_BYTES = 400
};

typedef enum LineKind {
    LINE_TEXT,
    LINE_CENTRED,
    LINE_CONTROL,
    LINE_EDITOR, /* `text` is its prompt */
    LINE_PICTURE,
    LINE_MONTAGE /* of the photos in `node` */
} LineKind;

typedef struct Line {
    LineKind kind;
    Style style;
    const escape_node *node;
    int number; /* among its node's lines */
    int indent;
    char text[LISTING_LINE_BYTES];
} Line;

typedef struct Listing {
    int width;
    Ground ground;
    bool is_page; /* it has room to breathe, and is not a narrow panel */
    bool skips_pictures;
    bool shows_keys;    /* each control has its key at the end of its line */
    const char *edited; /* the id of a field that is being typed in, here in the listing */
    int64_t time_ms;
    const escape_node *last;
    int count;
    Line lines[LISTING_LINE_LIMIT];
} Listing;

void listing_begin(Listing *listing, int width, Ground ground, bool is_page);
void listing_add_node(Listing *listing, const escape_node *node);
void listing_add_montage(Listing *listing, const escape_node *group, int rows,
                         const char *captions);

/* Words of the terminal's own. */
void listing_add_heading(Listing *listing, const char *text);
void listing_add_text(Listing *listing, const char *text, uint8_t tone);

#endif
