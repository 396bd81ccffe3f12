/* The grid of a cut, and the table around it. */
#include "nook/model/cut.h"

#include "core/dice.h"

#include <string.h>

enum {
    CELL_AREA = 80 * 80,
    LEAST_BOARD_AREA = 600 * 400,
    /* Wide pieces are worth having only where cells would be this much longer than square. */
    WIDE_PIECES_COST_PERCENT = 35,
    RESTING_PITCH_PERCENT = 155
};

static int columns_for(int piece_count, int rows) {
    return (piece_count + rows - 1) / rows;
}

static int choose_rows(int piece_count, int aspect) {
    int best_rows = 1;
    int64_t best_cost = INT64_MAX;
    for (int rows = 1; rows <= least(piece_count, MOST_CELLS - MOST_PIECES); rows++) {
        int columns = columns_for(piece_count, rows);
        int spare = rows * columns - piece_count;
        int64_t width = (int64_t)aspect * rows;
        int64_t height = (int64_t)SQUARE_ASPECT * columns;
        int64_t cost = 100 * greatest(width, height) / least(width, height) +
                       (spare > 0 ? WIDE_PIECES_COST_PERCENT + spare / 2 : 0);
        if (cost < best_cost) {
            best_rows = rows;
            best_cost = cost;
        }
    }
    return best_rows;
}

/* There are fewer spare cells than rows, so a row has at most one wide piece. */
static void fill_cells(Cut *cut) {
    Dice dice = dice_for(cut->seed, "wide pieces");
    int spare = cut->rows * cut->columns - cut->piece_count;
    int16_t piece = 0;
    for (int row = 0; row < cut->rows; row++) {
        bool has_wide = (row + 1) * spare / cut->rows > row * spare / cut->rows;
        int wide_column = has_wide ? dice_below(&dice, cut->columns - 1) : -1;
        for (int column = 0; column < cut->columns; piece++) {
            int span = column == wide_column ? 2 : 1;
            cut->cells[piece] = (Cell){(uint8_t)column, (uint8_t)row, (uint8_t)span};
            for (int end = column + span; column < end; column++) {
                cut->pieces[row * cut->columns + column] = piece;
            }
        }
    }
}

/* ---- Resting places --------------------------------------------------------------------- */

/* A ring of places, which is this many steps along each side. */
typedef struct Ring {
    int across;
    int down;
    int place;
} Ring;

static int32_t resting_pitch(const Cut *cut) {
    return (int32_t)(greatest(cut->cell.x, cut->cell.y) * RESTING_PITCH_PERCENT / 100);
}

static Ring ring_of(const Cut *cut, int rank) {
    int32_t pitch = resting_pitch(cut);
    Ring ring = {cut->board.x / pitch + 2, cut->board.y / pitch + 2, rank};
    while (ring.place >= 2 * (ring.across + ring.down)) {
        ring.place -= 2 * (ring.across + ring.down);
        ring.across += 2;
        ring.down += 2;
    }
    return ring;
}

Vector cut_resting_place(const Cut *cut, int piece) {
    Ring ring = ring_of(cut, cut->resting_ranks[piece]);
    /* Places are filled in opposite pairs, so that a ring with room to spare is still balanced. */
    int step = ring.place / 2;
    int sign = ring.place % 2 == 0 ? 1 : -1;
    int64_t across = step < ring.down ? ring.across : ring.across - 2 * (step - ring.down);
    int64_t down = step < ring.down ? 2 * step - ring.down : ring.down;
    int64_t pitch = resting_pitch(cut);
    return vector((cut->board.x + sign * across * pitch) / 2,
                  (cut->board.y + sign * down * pitch) / 2);
}

static void shuffle_resting_places(Cut *cut) {
    Dice dice = dice_for(cut->seed, "resting places");
    for (int16_t piece = 0; piece < cut->piece_count; piece++) {
        int other = dice_below(&dice, piece + 1);
        cut->resting_ranks[piece] = cut->resting_ranks[other];
        cut->resting_ranks[other] = piece;
    }
}

void cut_make(Cut *cut, int piece_count, int aspect, uint32_t seed) {
    memset(cut, 0, sizeof *cut);
    cut->seed = seed;
    cut->piece_count = (int16_t)piece_count;
    cut->rows = (int16_t)choose_rows(piece_count, aspect);
    cut->columns = (int16_t)columns_for(piece_count, cut->rows);
    int64_t area = greatest((int64_t)piece_count * CELL_AREA, LEAST_BOARD_AREA);
    cut->cell = pixels(square_root(area * aspect / SQUARE_ASPECT) / cut->columns,
                       square_root(area * SQUARE_ASPECT / aspect) / cut->rows);
    cut->board = vector((int64_t)cut->cell.x * cut->columns, (int64_t)cut->cell.y * cut->rows);
    fill_cells(cut);
    shuffle_resting_places(cut);

    Ring outermost = ring_of(cut, piece_count - 1);
    int64_t pitch = resting_pitch(cut);
    cut->margin = vector(((outermost.across + 1) * pitch - cut->board.x) / 2,
                         ((outermost.down + 1) * pitch - cut->board.y) / 2);
}

Vector cut_kept_on_table(const Cut *cut, Vector point) {
    return kept_within(point, times(cut->margin, -1, 1), plus(cut->board, cut->margin));
}

/* ---- Pieces ----------------------------------------------------------------------------- */

int cut_piece_in(const Cut *cut, int column, int row) {
    bool is_on_board = column >= 0 && column < cut->columns && row >= 0 && row < cut->rows;
    return is_on_board ? cut->pieces[row * cut->columns + column] : NO_PIECE;
}

int cut_piece_under(const Cut *cut, Vector point) {
    if (point.x < 0 || point.y < 0) {
        return NO_PIECE;
    }
    return cut_piece_in(cut, point.x / cut->cell.x, point.y / cut->cell.y);
}

Vector cut_home(const Cut *cut, int piece) {
    Cell cell = cut->cells[piece];
    return (Vector){(2 * cell.column + cell.span) * cut->cell.x / 2,
                    (2 * cell.row + 1) * cut->cell.y / 2};
}

Vector cut_size_of(const Cut *cut, int piece) {
    return (Vector){cut->cells[piece].span * cut->cell.x, cut->cell.y};
}

Shape cut_shape_of(const Cut *cut, int piece) {
    Cell cell = cut->cells[piece];
    bool is_at_side = cell.column == 0 || cell.column + cell.span == cut->columns;
    bool is_at_end = cell.row == 0 || cell.row == cut->rows - 1;
    if (is_at_side && is_at_end) {
        return SHAPE_CORNER;
    }
    return is_at_side || is_at_end ? SHAPE_EDGE : SHAPE_MIDDLE;
}

int cut_neighbours(const Cut *cut, int piece, int neighbours[MOST_NEIGHBOURS]) {
    Cell cell = cut->cells[piece];
    int last = cell.column + cell.span - 1;
    const int around[MOST_NEIGHBOURS] = {
        cut_piece_in(cut, cell.column, cell.row - 1), cut_piece_in(cut, last, cell.row - 1),
        cut_piece_in(cut, last + 1, cell.row),        cut_piece_in(cut, last, cell.row + 1),
        cut_piece_in(cut, cell.column, cell.row + 1), cut_piece_in(cut, cell.column - 1, cell.row)};
    int count = 0;
    for (int index = 0; index < MOST_NEIGHBOURS; index++) {
        if (around[index] != NO_PIECE && (index == 0 || around[index] != around[index - 1])) {
            neighbours[count++] = around[index];
        }
    }
    return count;
}
