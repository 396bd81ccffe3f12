/* Naming and comparing colours. */
#include "nook/model/colour.h"

#include "core/words.h"

#include <string.h>

enum {
    CHANNELS = 3
};

const char *const HUE_NAMES[HUE_COUNT] = {
    TEXT("red"),  TEXT("orange"), TEXT("yellow"), TEXT("green"), TEXT("blue"), TEXT("purple"),
    TEXT("pink"), TEXT("brown"),  TEXT("white"),  TEXT("grey"),  TEXT("black")};

static int channel_of(int colour, int channel) {
    return colour >> 4 * (CHANNELS - 1 - channel) & 0xF;
}

bool swatch_read_row(Swatch *swatch, int row, const char *text) {
    static const char DIGITS[] = "0123456789abcdef";
    size_t length = strlen(text);
    if (length != (size_t)CHANNELS * SWATCH_SIDE || strspn(text, DIGITS) != length) {
        return false;
    }
    for (int column = 0; column < SWATCH_SIDE; column++) {
        int colour = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            colour = colour * 16 + (int)(strchr(DIGITS, *text++) - DIGITS);
        }
        swatch->colours[row * SWATCH_SIDE + column] = (uint16_t)colour;
    }
    swatch->given_rows |= 1U << row;
    return true;
}

int colour_of_piece(const Swatch *swatch, const Cut *cut, int piece) {
    Cell cell = cut->cells[piece];
    int left = cell.column * SWATCH_SIDE / cut->columns;
    int top = cell.row * SWATCH_SIDE / cut->rows;
    int across = (int)greatest(cell.span * SWATCH_SIDE / cut->columns, 1);
    int down = (int)greatest(SWATCH_SIDE / cut->rows, 1);
    int counts[HUE_COUNT] = {0};
    int sums[HUE_COUNT][CHANNELS] = {{0}};
    int samples[HUE_COUNT] = {0};
    Hue commonest = HUE_RED;
    for (int index = 0; index < across * down; index++) {
        int colour = swatch->colours[(top + index / across) * SWATCH_SIDE + left + index % across];
        Hue hue = hue_of(colour);
        for (int channel = 0; channel < CHANNELS; channel++) {
            sums[hue][channel] += channel_of(colour, channel);
        }
        samples[hue] = colour;
        counts[hue]++;
        commonest = counts[hue] > counts[commonest] ? hue : commonest;
    }
    int count = (int)greatest(counts[commonest], 1);
    int mean = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        mean = mean * 16 + (sums[commonest][channel] + count / 2) / count;
    }
    return hue_of(mean) == commonest ? mean : samples[commonest];
}

int lightness_of(int colour) {
    return (3 * channel_of(colour, 0) + 6 * channel_of(colour, 1) + channel_of(colour, 2)) / 10;
}

static Hue hue_at(int degrees, int brightest, int darkest) {
    if (degrees < 15 || degrees >= 340) {
        return darkest >= 9 ? HUE_PINK : HUE_RED;
    }
    if (degrees < 42) {
        return brightest <= 10 ? HUE_BROWN : HUE_ORANGE;
    }
    if (degrees < 175) {
        return degrees < 68 ? HUE_YELLOW : HUE_GREEN;
    }
    if (degrees < 305) {
        return degrees < 255 ? HUE_BLUE : HUE_PURPLE;
    }
    return brightest <= 9 ? HUE_PURPLE : HUE_PINK;
}

Hue hue_of(int colour) {
    int red = channel_of(colour, 0);
    int green = channel_of(colour, 1);
    int blue = channel_of(colour, 2);
    int brightest = (int)greatest(red, greatest(green, blue));
    int darkest = (int)least(red, least(green, blue));
    int range = brightest - darkest;
    if (brightest <= 2) {
        return HUE_BLACK;
    }
    if (range <= 1 || darkest >= 13) {
        return darkest >= 12 ? HUE_WHITE : HUE_GREY;
    }
    int degrees = 240 + 60 * (red - green) / range;
    if (brightest == red) {
        degrees = wrapped(60 * (green - blue) / range, 360);
    } else if (brightest == green) {
        degrees = 120 + 60 * (blue - red) / range;
    }
    return hue_at(degrees, brightest, darkest);
}

int colours_apart(int first, int second) {
    int64_t sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        sum += apart(channel_of(first, channel), channel_of(second, channel));
    }
    return (int)sum;
}
