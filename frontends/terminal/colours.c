/* xterm's palette, and finding a colour in it. */
#include "terminal/colours.h"

#include "core/basics.h"

#include <limits.h>

enum {
    FIRST_GREY = 232,
    CUBE_SIDE = 6,
    HEIGHTENING = 2
};

static int channel(uint32_t colour, int shift) {
    return (int)(colour >> shift & UINT8_MAX);
}

static uint32_t cube_level(int step) {
    return step == 0 ? 0 : (uint32_t)(55 + 40 * step);
}

uint32_t colour_numbered(int number) {
    static const uint32_t USUAL[BRIGHT_COLOURS] = {
        0x000000, 0xAA0000, 0x00AA00, 0xAA8800, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xCCCCCC,
        0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF};
    if (number < BRIGHT_COLOURS) {
        return USUAL[number];
    }
    if (number >= FIRST_GREY) {
        return (uint32_t)(8 + 10 * (number - FIRST_GREY)) * 0x010101;
    }
    number -= BRIGHT_COLOURS;
    return cube_level(number / CUBE_SIDE / CUBE_SIDE) << 16 |
           cube_level(number / CUBE_SIDE % CUBE_SIDE) << 8 | cube_level(number % CUBE_SIDE);
}

int colour_lightness(uint32_t colour) {
    return (3 * channel(colour, 16) + 6 * channel(colour, 8) + channel(colour, 0)) / 10;
}

/* The eye tells blue from yellow less finely than light from dark, or red from green. */
static int distance(uint32_t first, uint32_t second) {
    int lighter = colour_lightness(first) - colour_lightness(second);
    int redder = channel(first, 16) - channel(second, 16) - lighter;
    int bluer = channel(first, 0) - channel(second, 0) - lighter;
    return 3 * lighter * lighter + 3 * redder * redder + bluer * bluer;
}

/* Among so few colours, any soft one would otherwise be nearest to grey. */
static uint32_t heightened(uint32_t colour) {
    int lightness = colour_lightness(colour);
    uint32_t vivid = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        int level = lightness + HEIGHTENING * (channel(colour, shift) - lightness);
        vivid |= (uint32_t)clamp(level, 0, UINT8_MAX) << shift;
    }
    return vivid;
}

int colour_nearest(uint32_t colour, int count) {
    colour = count <= BRIGHT_COLOURS ? heightened(colour) : colour;
    int nearest = 0;
    int least_distance = INT_MAX;
    /* A theme changes the first sixteen, so they are used only where there are no others. */
    for (int number = count > BRIGHT_COLOURS ? BRIGHT_COLOURS : 0; number < count; number++) {
        int apart = distance(colour, colour_numbered(number));
        if (apart < least_distance) {
            nearest = number;
            least_distance = apart;
        }
    }
    return nearest;
}

uint32_t colour_mixed(uint32_t first, uint32_t second, int share) {
    uint32_t mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        int sum = channel(first, shift) * (UINT8_MAX - share) + channel(second, shift) * share;
        mixed |= (uint32_t)(sum / UINT8_MAX) << shift;
    }
    return mixed;
}
