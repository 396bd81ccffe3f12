/* A painting is a sprite whose letters stand for pixels. */
#include "terminal/painting.h"

#include "terminal/colours.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIXEL_ROWS = 2 * PAINTING_ROWS
};

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool painting_find(const escape_node *node, Sprite *painting) {
    char art[2 * ESCAPE_ID_SIZE];
    snprintf(art, sizeof art, "painted_%s", node->art);
    escape_node painted = *node;
    painted.art = art;
    return screen_picture_colours() >= RICH_COLOURS && wcwidth(L'▀') == 1 &&
           sprite_find_for(&painted, painting) && painting->width == PAINTING_COLUMNS &&
           painting->height == PIXEL_ROWS;
}

static void read_colours(Run list, uint32_t colours[sizeof LETTERS]) {
    const char *next = list.start;
    for (size_t index = 0; index < sizeof LETTERS && next < list.start + list.length; index++) {
        char *end = NULL;
        colours[index] = colour_numbered((uint8_t)strtoul(next, &end, 10));
        next = end + 1;
    }
}

void painting_draw(const Sprite *painting, int column, int row) {
    uint32_t colours[sizeof LETTERS] = {0};
    uint32_t pixels[PIXEL_ROWS * PAINTING_COLUMNS] = {0};
    read_colours(painting->colours, colours);
    for (int y = 0; y < PIXEL_ROWS; y++) {
        Run line = sprite_line(painting, y);
        for (int x = 0; x < smaller((int)line.length, PAINTING_COLUMNS); x++) {
            const char *letter = strchr(LETTERS, line.start[x]);
            pixels[y * PAINTING_COLUMNS + x] = letter != NULL ? colours[letter - LETTERS] : 0;
        }
    }
    screen_put_picture((Rect){column, row, PAINTING_COLUMNS, PAINTING_ROWS},
                       &(Bitmap){PAINTING_COLUMNS, PIXEL_ROWS, pixels});
}
