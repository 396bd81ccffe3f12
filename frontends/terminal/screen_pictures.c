/* Pictures as half-blocks, or as the best that a plainer terminal has. */
#include "terminal/screen.h"

#include "terminal/colours.h"
#include "terminal/mosaic.h"

#include <stdlib.h>

enum {
    EVENLY = 128,
    /* Between the lightness of text and of the picture behind it. */
    LEAST_CONTRAST = 90,
    WHITE = 0xFFFFFF
};

static const wchar_t SHADES[] = L" .:-=+*#%@";
static const wchar_t UPPER_HALF = L'▀';

static uint32_t mean_of(const Bitmap *bitmap, Rect part) {
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    for (int y = part.row; y < part.row + part.height; y++) {
        for (int x = part.column; x < part.column + part.width; x++) {
            uint32_t pixel = bitmap->pixels[y * bitmap->width + x];
            red += pixel >> 16 & UINT8_MAX;
            green += pixel >> 8 & UINT8_MAX;
            blue += pixel & UINT8_MAX;
        }
    }
    uint32_t count = (uint32_t)larger(part.width * part.height, 1);
    return pixel_of(red / count, green / count, blue / count);
}

static void put_halves(int column, int row, uint32_t top, uint32_t bottom) {
    uint32_t both = colour_mixed(top, bottom, EVENLY);
    if (screen_picture_colours() == 0) {
        size_t shade = (size_t)colour_lightness(both) * wcslen(SHADES) / (UINT8_MAX + 1);
        screen_put_character(column, row, SHADES[shade], (Style){.tone = ESCAPE_TONE_PLAIN});
    } else if (wcwidth(UPPER_HALF) == 1) {
        mosaic_put(column, row, (Tile){UPPER_HALF, top, bottom});
    } else {
        mosaic_put(column, row, (Tile){L' ', both, both});
    }
}

void screen_put_picture(Rect rect, const Bitmap *bitmap) {
    int width = bitmap->width / rect.width;
    int height = bitmap->height / (2 * rect.height);
    for (int row = 0; row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            Rect top = {column * width, 2 * row * height, width, height};
            Rect bottom = {top.column, top.row + height, width, height};
            put_halves(rect.column + column, rect.row + row, mean_of(bitmap, top),
                       mean_of(bitmap, bottom));
        }
    }
}

void screen_print_on_picture(int column, int row, const char *text, int width, uint32_t colour) {
    if (screen_picture_colours() == 0) {
        screen_print(column, row, text, width, (Style){.is_bold = true, .is_inverse = true});
        return;
    }
    Run run = run_of(text);
    for (int used = 0; run.length > 0 && used < width; used++) {
        wchar_t character = run_take(&run);
        Tile under = mosaic_at(column + used, row);
        uint32_t paper = under.character == UPPER_HALF
                             ? colour_mixed(under.ink, under.paper, EVENLY)
                             : under.paper;
        uint32_t ink = colour_mixed(paper, colour >> 8, (int)(colour & UINT8_MAX));
        if (abs(colour_lightness(ink) - colour_lightness(paper)) < LEAST_CONTRAST) {
            ink = colour_lightness(paper) < EVENLY ? WHITE : 0;
        }
        mosaic_put(column + used, row,
                   (Tile){wcwidth(character) == 1 ? character : L'?', ink, paper});
    }
}
