/* What is dealt in the Secret Message: the keepsakes, the list of them, and the names they spell.
 */
#ifndef STORY_ATTIC_KEEPSAKE_LIST_H
#define STORY_ATTIC_KEEPSAKE_LIST_H

#include "story/attic/our_words.h"

enum {
    KEEPSAKE_COUNT = 15,
    WORDING_COUNT = 2,
    USUAL_LETTER_COUNT = 10,
    MOST_LINES = KEEPSAKE_COUNT - 1
};

typedef struct Keepsake {
    const char *name;
    const char *art;
    const char *clues[WORDING_COUNT];
} Keepsake;

extern const Keepsake KEEPSAKES[KEEPSAKE_COUNT];

/* A keepsake's rank is its place in `order`: those with the letters come first, then those with
 * stars, and then the decoys. */
typedef struct KeepsakeList {
    uint8_t shelf[KEEPSAKE_COUNT];    /* shared: the keepsake at each place */
    uint8_t order[KEEPSAKE_COUNT];    /* shared */
    uint8_t letter_count;             /* shared */
    uint16_t star_lines;              /* shared: a bit for each line that leads to no letter */
    uint8_t first_length;             /* shared, unless the names are the couple's */
    bool is_ours;                     /* they are */
    char letters[KEEPSAKE_COUNT + 1]; /* the Explorer's, by rank */
    uint8_t wordings[KEEPSAKE_COUNT]; /* the Analyst's, by rank */
} KeepsakeList;

extern const KeepsakeList STORY_LIST;

void keepsake_list_deal(KeepsakeList *list, Dealer *dealer);
void keepsake_list_spell_ours(KeepsakeList *list, const escape_couple *couple, Dealer *dealer);
void keepsake_list_add_stars(KeepsakeList *list, Dealer *dealer);
bool keepsake_list_is_sound(const KeepsakeList *list);

int keepsake_list_line_count(const KeepsakeList *list);
int keepsake_list_rank_on(const KeepsakeList *list, int line);
Names keepsake_list_names(const KeepsakeList *list);

#endif
