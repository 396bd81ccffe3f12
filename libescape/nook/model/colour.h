/* The colours of a picture, as the host gives them: four bits each of red, green and blue. */
#ifndef NOOK_COLOUR_H
#define NOOK_COLOUR_H

#include "nook/model/cut.h"

enum {
    SWATCH_SIDE = ESCAPE_NOOK_SWATCH,
    LAST_COLOUR = 0xFFF
};

/* In the order that the tray sorts them. */
typedef enum Hue {
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_PINK,
    HUE_BROWN,
    HUE_WHITE,
    HUE_GREY,
    HUE_BLACK,
    HUE_COUNT
} Hue;

extern const char *const HUE_NAMES[HUE_COUNT];

typedef struct Swatch {
    uint32_t given_rows; /* a bit for each */
    uint16_t colours[SWATCH_SIDE * SWATCH_SIDE];
} Swatch;

static inline bool swatch_is_whole(const Swatch *swatch) {
    return swatch->given_rows == UINT32_MAX;
}

/* False, with nothing changed, unless the text is a whole row. */
bool swatch_read_row(Swatch *swatch, int row, const char *text);

/* The mean of the commonest hue that the piece covers. That of all would often be grey. */
int colour_of_piece(const Swatch *swatch, const Cut *cut, int piece);

Hue hue_of(int colour);
int lightness_of(int colour);

/* From 0 to 45. */
int colours_apart(int first, int second);

#endif
