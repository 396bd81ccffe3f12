/* The colours of docs/reference/art.md, as the browser's style sheets use them. */
#ifndef SDL_PAINT_PALETTE_H
#define SDL_PAINT_PALETTE_H

#include <stdint.h>

/* 0xRRGGBBAA. Where a colour may be left out, 0 is none. */
typedef uint32_t Colour;

#define BLACK 0x000000FFU
#define WHITE 0xFFFFFFFFU
#define NIGHT 0x1A1A2EFFU
#define DEEP 0x12111FFFU
#define PANEL 0x161322E0U
#define SOLID_PANEL 0x1C192DFFU
#define WELL 0x0C0B169EU
#define SHADOW 0x0A081299U
#define CREAM 0xFBF1D8FFU
#define PARCHMENT 0xE8D5AEFFU
#define FAINT 0xC8BBA5FFU
#define GOLD 0xC9A24BFFU
#define BRASS 0xE3BD6AFFU
#define BRIGHT_GOLD 0xF6E2A0FFU
#define AMBER 0xF4A460FFU
#define CANDLE 0xFFE3A8FFU
#define TEAL 0xA9D3C8FFU
#define DARK_TEAL 0x24494FFFU
#define INK 0x2F2236FFU
#define HIDDEN_INK 0x4A2A86FFU
#define LINE 0xC9A24B6BU

Colour colour_of_tone(uint8_t tone);

/* What high contrast makes of it. */
Colour colour_in_contrast(Colour colour);

static inline Colour colour_thinned(Colour colour, float opacity) {
    return (colour & ~0xFFU) | (Colour)((float)(colour & 0xFFU) * opacity);
}

/* Red, green, blue and alpha are channels 0 to 3. */
static inline uint8_t colour_channel(Colour colour, int channel) {
    return (uint8_t)(colour >> (24 - 8 * channel));
}

#endif
