/* The keepsakes of the Secret Message, and the notes that say how they spell it. */
#ifndef BOTS_ATTIC_KEEPSAKES_H
#define BOTS_ATTIC_KEEPSAKES_H

#include "bots/skill.h"

enum {
    KEEPSAKE_COUNT = 15,
    MOST_LINES = KEEPSAKE_COUNT - 1,
    SHORTEST_OWN_NAME = 2,
    /* What may be under a keepsake, in place of a letter. */
    STAR = '*',
    BLANK = '-'
};

extern const Lore KEEPSAKE_LORE[];

/* The Analyst counts the lines of the list, and the Explorer is told how many there are. */
int keepsakes_count_lines(const escape_view *view);

/* Reads the Explorer's "_ A _ + _ _ M" into the letters that it gives. Returns the first name's
 * length, or 0 if nothing is pencilled. */
int keepsakes_read_pencilled(const escape_view *view, char letters[MOST_LINES + 1]);

/* Such as "Line 3, the rosary: R." */
Sentence keepsakes_finding(int line, int keepsake, char mark);

#endif
