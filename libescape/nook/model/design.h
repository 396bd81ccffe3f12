/* The pictures, and the design of a jigsaw: all that two people must share to have the same one. */
#ifndef NOOK_DESIGN_H
#define NOOK_DESIGN_H

#include "nook/model/cut.h"

enum {
    SHELF_PICTURES = 3,
    FIRST_ROOM_PICTURE = 3 * SHELF_PICTURES,
    FIRST_KEEPSAKE_PICTURE = 4 * SHELF_PICTURES,
    PICTURE_COUNT = 6 * SHELF_PICTURES,
    SHELF_COUNT = PICTURE_COUNT / SHELF_PICTURES,
    OWN_PHOTO = PICTURE_COUNT,

    SIZE_COUNT = 12,
    LAST_SEED = (1 << 30) - 1
};

typedef struct Picture {
    const char *word; /* in a code */
    const char *art;
    const char *title;
    uint8_t price; /* in acorns. A keepsake has none, and is won in Trials. */
} Picture;

extern const Picture PICTURES[PICTURE_COUNT];
extern const char *const SHELF_NAMES[SHELF_COUNT];

/* The counts of pieces that are on offer, and have bests. A code can name any other. */
extern const int16_t SIZES[SIZE_COUNT];

typedef struct Design {
    uint32_t seed;
    int16_t piece_count;
    int16_t aspect;
    uint8_t picture;
    bool has_rotation;
    char photo[ESCAPE_ID_SIZE]; /* "" until the host has given the one that a code asks for */
} Design;

int picture_aspect(int picture);

/* The last size with no more pieces than this. */
int size_for(int piece_count);

const char *design_art(const Design *design);
const char *design_title(const Design *design);

/* code.c */
void code_write(const Design *design, char code[ESCAPE_NOOK_CODE_SIZE]);
/* False, with the design left alone, unless the text ends in a code. */
bool code_read(const char *text, Design *design);

#endif
