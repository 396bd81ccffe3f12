/* Drawing Nook's table: its marks as half-blocks, and its text as text. */
#include "terminal/terminal.h"

#include "common/pictures.h"
#include "core/basics.h"
#include "terminal/colours.h"
#include "terminal/marks.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A cell is then as wide as a letter of the table's labels. */
    USUAL_HALF_SIZE = 8,
    LEAST_TABLE_SIDE = 240,
    PICTURE_SIDE = 768,
    MOVING_FRAME_MS = 40,
    FAINTEST_TEXT = 64
};

void table_close(Table *table) {
    free(table->picture.pixels);
    free(table->still.pixels);
    free(table->whole.pixels);
}

void table_place(Terminal *terminal, Rect rect) {
    Table *table = &terminal->table;
    int shorter = smaller(rect.width, 2 * rect.height);
    table->rect = rect;
    table->half_size = larger(USUAL_HALF_SIZE, (LEAST_TABLE_SIDE + shorter - 1) / shorter);
    escape_point size = {(int16_t)(rect.width * table->half_size),
                         (int16_t)(2 * rect.height * table->half_size)};
    if (size.x != table->size_given.x || size.y != table->size_given.y) {
        table->size_given = size;
        driver_give_input(terminal->driver, ESCAPE_INPUT_SIZE, 0, size);
    }
}

static void fit_bitmaps(Table *table) {
    int width = table->rect.width * DOTS_TO_A_HALF;
    int height = 2 * table->rect.height * DOTS_TO_A_HALF;
    if (width != table->whole.width || height != table->whole.height) {
        free(table->still.pixels);
        free(table->whole.pixels);
        table->still = bitmap_create(width, height);
        table->whole = bitmap_create(width, height);
        table->still_version = 0;
    }
}

static void fetch_picture(Table *table, const escape_frame *frame) {
    int longer = larger(frame->board_width, frame->board_height);
    Bitmap *picture = &table->picture;
    free(picture->pixels);
    *picture = picture_paint(frame->picture, PICTURE_SIDE * frame->board_width / longer,
                             PICTURE_SIDE * frame->board_height / longer);
    table->cut_version = frame->cut_version;
    bool is_grey = (frame->style & ESCAPE_STYLE_GREY) != 0 && picture->pixels != NULL;
    for (int index = 0; is_grey && index < picture->width * picture->height; index++) {
        uint32_t lightness = (uint32_t)colour_lightness(picture->pixels[index]);
        picture->pixels[index] = pixel_of(lightness, lightness, lightness);
    }
}

static void gather_labels(Table *table, const escape_frame *frame, uint32_t first, uint32_t end) {
    for (uint32_t index = first; index < end && table->label_count < LABEL_LIMIT; index++) {
        const escape_mark *mark = mark_in(frame, index);
        if (mark->shape == ESCAPE_MARK_TEXT && (mark->colour & UINT8_MAX) >= FAINTEST_TEXT) {
            Label *label = &table->labels[table->label_count++];
            label->at = (escape_point){(int16_t)clamp(mark->x / ESCAPE_FINE, -1, INT16_MAX),
                                       (int16_t)clamp(mark->y / ESCAPE_FINE, -1, INT16_MAX)};
            label->colour = mark->colour;
            snprintf(label->text, sizeof label->text, "%s", mark->text);
        }
    }
}

static void draw_label(const Table *table, const Label *label) {
    Rect rect = table->rect;
    int width = run_width(run_of(label->text));
    int column = (label->at.x - (width - 1) * table->half_size / 2) / table->half_size;
    int row = label->at.y / (2 * table->half_size);
    if (label->at.x >= 0 && label->at.y >= 0 && column < rect.width && row < rect.height) {
        column = larger(smaller(column, rect.width - width), 0);
        screen_print_on_picture(rect.column + column, rect.row + row, label->text,
                                rect.width - column, label->colour);
    }
}

static void paint(Terminal *terminal, const escape_frame *frame) {
    Table *table = &terminal->table;
    Painting painting = {terminal->driver, frame, &table->picture, table->half_size};
    if (frame->still_version != table->still_version) {
        table->still_version = frame->still_version;
        table->label_count = 0;
        marks_paint(&painting, &table->still, 0, frame->still_count);
        gather_labels(table, frame, 0, frame->still_count);
        table->still_label_count = table->label_count;
    }
    memcpy(table->whole.pixels, table->still.pixels,
           sizeof(uint32_t) * (size_t)table->whole.width * (size_t)table->whole.height);
    table->label_count = table->still_label_count;
    marks_paint(&painting, &table->whole, frame->still_count, frame->mark_count);
    gather_labels(table, frame, frame->still_count, frame->mark_count);
}

void table_draw(Terminal *terminal) {
    Table *table = &terminal->table;
    fit_bitmaps(table);
    const escape_frame *frame = driver_frame(terminal->driver, table->still_version);
    if (frame != NULL &&
        (table->picture.pixels == NULL || frame->cut_version != table->cut_version)) {
        fetch_picture(table, frame);
    }
    if (frame == NULL || table->picture.pixels == NULL || table->still.pixels == NULL ||
        table->whole.pixels == NULL) {
        return;
    }
    paint(terminal, frame);
    screen_put_picture(table->rect, &table->whole);
    for (int index = 0; index < table->label_count; index++) {
        draw_label(table, &table->labels[index]);
    }
    int64_t wait_ms = driver_frame_wait_ms(terminal->driver, frame);
    terminal_want_frame(terminal, (int)clamp(wait_ms, MOVING_FRAME_MS, INT16_MAX));
}
