/* Each tone's colour, and each colour in high contrast. */
#include "sdl/paint/palette.h"

#include <escape/view.h>

static const Colour TONES[ESCAPE_TONE_COUNT] = {
    [ESCAPE_TONE_PLAIN] = CREAM,        [ESCAPE_TONE_MUTED] = FAINT,
    [ESCAPE_TONE_PAPER] = PARCHMENT,    [ESCAPE_TONE_WOOD] = 0xD9AC7CFFU,
    [ESCAPE_TONE_GOLD] = BRIGHT_GOLD,   [ESCAPE_TONE_AMBER] = AMBER,
    [ESCAPE_TONE_ROSE] = 0xE2BCB6FFU,   [ESCAPE_TONE_RED] = 0xF5A096FFU,
    [ESCAPE_TONE_GREEN] = 0xB7DBA0FFU,  [ESCAPE_TONE_TEAL] = TEAL,
    [ESCAPE_TONE_BLUE] = 0xB4C4EEFFU,   [ESCAPE_TONE_VIOLET] = 0xDCC2FFFFU,
    [ESCAPE_TONE_SILVER] = 0xCFD0D6FFU,
};

Colour colour_of_tone(uint8_t tone) {
    return tone < ESCAPE_TONE_COUNT ? TONES[tone] : CREAM;
}

Colour colour_in_contrast(Colour colour) {
    switch (colour) {
    case DEEP:
    case PANEL:
    case SOLID_PANEL:
    case WELL:
    case INK:
    case HIDDEN_INK:
        return BLACK;
    case CREAM:
    case PARCHMENT:
    case FAINT:
        return WHITE;
    case LINE:
        return BRIGHT_GOLD;
    default:
        return colour;
    }
}
