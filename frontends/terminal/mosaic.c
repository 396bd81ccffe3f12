/* Keeping the tiles of two frames, and writing the difference as ANSI. */
#include "terminal/mosaic.h"

#include "terminal/colours.h"

#include <stdio.h>
#include <string.h>

enum {
    INK_CODE = 30,
    PAPER_CODE = 40,
    BRIGHT_OFFSET = 60,
    OTHER_COLOUR_OFFSET = 8
};

/* Curses finds the cursor and its colours as it left them. */
static const char SAVE_CURSOR[] = "\0337\033[m";
static const char RESTORE_CURSOR[] = "\0338";

typedef struct Row {
    int width; /* up to its last tile */
    uint32_t text_hash;
    Tile tiles[MOSAIC_COLUMNS];
} Row;

/* What the terminal has last been told, each -1 until it has. */
typedef struct Writer {
    int colour_count;
    int column;
    int row;
    int ink;
    int paper;
} Writer;

static Row wanted[MOSAIC_ROWS];
static Row shown[MOSAIC_ROWS];

static bool is_within(int column, int row) {
    return column >= 0 && column < MOSAIC_COLUMNS && row >= 0 && row < MOSAIC_ROWS;
}

static void empty(Row *rows) {
    for (int row = 0; row < MOSAIC_ROWS; row++) {
        memset(rows[row].tiles, 0, (size_t)rows[row].width * sizeof(Tile));
        rows[row].width = 0;
        rows[row].text_hash = 0;
    }
}

void mosaic_begin_frame(void) {
    empty(wanted);
}

void mosaic_forget(void) {
    empty(shown);
}

void mosaic_put(int column, int row, Tile tile) {
    if (is_within(column, row)) {
        wanted[row].tiles[column] = tile;
        wanted[row].width = column < wanted[row].width ? wanted[row].width : column + 1;
    }
}

Tile mosaic_at(int column, int row) {
    return is_within(column, row) ? wanted[row].tiles[column] : (Tile){0};
}

void mosaic_give_way(int column, int row, uint32_t content) {
    if (is_within(column, row)) {
        wanted[row].tiles[column].character = 0;
        wanted[row].text_hash = (wanted[row].text_hash * 31 + (uint32_t)column) * 65599 + content;
    }
}

/* With more than one row to change, curses may scroll, and take the others with it. */
static bool may_have_scrolled(void) {
    int changed_count = 0;
    for (int row = 0; row < MOSAIC_ROWS; row++) {
        changed_count += wanted[row].text_hash != shown[row].text_hash;
    }
    return changed_count > 1;
}

/* Curses would scroll this row's text to its new place, and any tiles near it would go too. */
static bool has_moved(int row) {
    if (row >= MOSAIC_ROWS || shown[row].text_hash == 0 ||
        shown[row].text_hash == wanted[row].text_hash) {
        return false;
    }
    bool has_tiles = false;
    bool is_elsewhere = false;
    for (int other = 0; other < MOSAIC_ROWS; other++) {
        has_tiles |= shown[other].width > 0;
        is_elsewhere |= wanted[other].text_hash == shown[row].text_hash;
    }
    return has_tiles && is_elsewhere;
}

static bool has_left(int row) {
    for (int column = 0; row < MOSAIC_ROWS && column < shown[row].width; column++) {
        if (shown[row].tiles[column].character != 0 && wanted[row].tiles[column].character == 0) {
            return true;
        }
    }
    return false;
}

bool mosaic_needs_clearing(int row) {
    return has_left(row) || has_moved(row);
}

/* ---- Writing ---------------------------------------------------------------------------- */

static int number_for(const Writer *writer, uint32_t colour) {
    colour &= TRUE_COLOURS - 1;
    return writer->colour_count == TRUE_COLOURS ? (int)colour
                                                : colour_nearest(colour, writer->colour_count);
}

static void write_colour(const Writer *writer, int code, int number) {
    if (writer->colour_count == TRUE_COLOURS) {
        printf("\033[%d;2;%d;%d;%dm", code + OTHER_COLOUR_OFFSET, number >> 16,
               number >> 8 & UINT8_MAX, number & UINT8_MAX);
    } else if (number >= BRIGHT_COLOURS) {
        printf("\033[%d;5;%dm", code + OTHER_COLOUR_OFFSET, number);
    } else {
        printf("\033[%dm", code + number % BASIC_COLOURS + number / BASIC_COLOURS * BRIGHT_OFFSET);
    }
}

static void write_tile(Writer *writer, int column, int row, Tile tile) {
    int ink = number_for(writer, tile.ink);
    int paper = number_for(writer, tile.paper);
    if (writer->row < 0) {
        fputs(SAVE_CURSOR, stdout);
    }
    if (column != writer->column || row != writer->row) {
        printf("\033[%d;%dH", row + 1, column + 1);
    }
    if (paper != writer->paper) {
        write_colour(writer, PAPER_CODE, paper);
    }
    if (ink != paper && ink != writer->ink) {
        write_colour(writer, INK_CODE, ink);
        writer->ink = ink;
    }
    printf("%lc", (wint_t)(ink != paper ? tile.character : L' '));
    writer->paper = paper;
    writer->column = column + 1;
    writer->row = row;
}

void mosaic_write(int colour_count) {
    Writer writer = {colour_count, -1, -1, -1, -1};
    bool is_all_wiped = may_have_scrolled();
    for (int row = 0; row < MOSAIC_ROWS; row++) {
        const Row *now = &wanted[row];
        Row *before = &shown[row];
        bool is_wiped = is_all_wiped || now->text_hash != before->text_hash || has_left(row);
        for (int column = 0; column < now->width; column++) {
            const Tile *tile = &now->tiles[column];
            if (tile->character != 0 &&
                (is_wiped || memcmp(tile, &before->tiles[column], sizeof *tile) != 0)) {
                write_tile(&writer, column, row, *tile);
            }
        }
        int width = now->width > before->width ? now->width : before->width;
        memcpy(before->tiles, now->tiles, (size_t)width * sizeof(Tile));
        before->width = now->width;
        before->text_hash = now->text_hash;
    }
    if (writer.row >= 0) {
        fputs(RESTORE_CURSOR, stdout);
        fflush(stdout);
    }
}
