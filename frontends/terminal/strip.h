/* A line of keys that one switch chooses among: the tools, or letters to spell with. */
#ifndef TERMINAL_STRIP_H
#define TERMINAL_STRIP_H

#include "terminal/screen.h"

enum {
    STRIP_LIMIT = 20
};

typedef struct Offer {
    char label[ESCAPE_ID_SIZE];
    int key;      /* or 0 if the label is a run of letters, to be chosen among in their turn */
    bool repeats; /* so the scanning waits on it after a press */
    bool aims;    /* so it waits for a thing to be chosen */
} Offer;

typedef struct Strip {
    Offer offers[STRIP_LIMIT];
    int count;
} Strip;

Strip strip_of_tools(const escape_view *view, bool is_playing);
Strip strip_of_letters(bool has_replies);
Strip strip_of_run(const char *letters);

void strip_draw(const Strip *strip, Rect line, int lit);

#endif
