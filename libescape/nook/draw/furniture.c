/* The cloth and the board. All of their pattern is fixed to the table, and moves with the view. */
#include "nook/draw/draw.h"

enum {
    CHECKS_TO_A_BOARD = 3,
    MOST_CHECKS = 360,
    RIM = PIXELS(12),
    BRACKET = PIXELS(22),
    MOST_PIECES_ON_A_PATTERN = 150
};

bool is_table_plain(const Nook *game) {
    return game->comforts.has_high_contrast || has_option(game, OPTION_WHITE_TABLE);
}

/* ---- The cloth -------------------------------------------------------------------------- */

/* The last of the points a `pitch` apart, through `through`, that is at or before 0. */
static int32_t first_check(int32_t through, int32_t pitch) {
    return wrapped(through, pitch) - pitch;
}

/* A gingham, faint enough that no piece is lost on it, with a sprig in each dark square. */
static void draw_checks(Pen *pen) {
    Vector size = pen->game->camera.size;
    Vector board = pen->cut->board;
    int32_t pitch = share_of(least(board.x, board.y) / CHECKS_TO_A_BOARD, pen->shot.zoom);
    if (pitch <= 0 || (int64_t)(size.x / pitch + 2) * (size.y / pitch + 2) > MOST_CHECKS) {
        return;
    }
    Vector centre = area_middle(pen_board(pen));
    Vector first = {first_check(centre.x, pitch), first_check(centre.y, pitch)};
    uint32_t thread = tint(pen->palette.ink, PERCENT(3));
    for (int32_t x = first.x; x < size.x + pitch / 4; x += pitch) {
        mark_box(pen, (Area){{x - pitch / 4, 0}, {x + pitch / 4, size.y}}, thread, 0);
    }
    for (int32_t y = first.y; y < size.y + pitch / 4; y += pitch) {
        mark_box(pen, (Area){{0, y - pitch / 4}, {size.x, y + pitch / 4}}, thread, 0);
        for (int32_t x = first.x; x < size.x; x += pitch) {
            mark_star(pen, (Vector){x + pitch / 2, y + pitch / 2}, pitch / 9,
                      tint(pen->palette.gold, PERCENT(16)), 4);
        }
    }
}

void draw_cloth(Pen *pen) {
    mark_box(pen, pen_screen(pen), tint(pen->palette.cloth, WHOLE), 0);
    /* A large jigsaw needs a plain ground to search, and all of each frame's time. */
    if (!is_table_plain(pen->game) && pen->cut->piece_count <= MOST_PIECES_ON_A_PATTERN) {
        draw_checks(pen);
    }
}

/* ---- The board -------------------------------------------------------------------------- */

static void draw_brackets(Pen *pen, Area rim) {
    uint32_t brass = tint(pen->palette.gold, PERCENT(70));
    for (int corner = 0; corner < 4; corner++) {
        bool is_right = corner % 2 == 1;
        bool is_low = corner / 2 == 1;
        Vector at = {is_right ? rim.last.x : rim.first.x, is_low ? rim.last.y : rim.first.y};
        mark_line(pen, at, plus(at, (Vector){is_right ? -BRACKET : BRACKET, 0}), brass, PIXELS(3));
        mark_line(pen, at, plus(at, (Vector){0, is_low ? -BRACKET : BRACKET}), brass, PIXELS(3));
    }
}

static void draw_frame(Pen *pen, Area board) {
    Area middle = area_grown(board, RIM / 2);
    Vector drop = {0, PIXELS(5)};
    Area shade = area_grown((Area){plus(middle.first, drop), plus(middle.last, drop)}, PIXELS(3));
    mark_box(pen, shade, tint(BLACK, PERCENT(26)), RIM)->stroke = RIM;
    mark_box(pen, middle, tint(pen->palette.wood, WHOLE), RIM / 4)->stroke = RIM;
    mark_box(pen, area_grown(board, RIM), tint(pen->palette.ink, PERCENT(28)), RIM * 3 / 4)
        ->stroke = FINE;
    mark_box(pen, area_grown(board, FINE), tint(BLACK, PERCENT(40)), 0)->stroke = PIXELS(2);
    if (!is_table_plain(pen->game)) {
        draw_brackets(pen, middle);
    }
}

/* The frame shades it, and a pinprick marks each point where pieces will meet. */
static void draw_lining(Pen *pen, Area board) {
    const Cut *cut = pen->cut;
    for (int band = 1; band <= 3; band++) {
        int32_t depth = band * PIXELS(3);
        mark_box(pen, area_grown(board, -depth / 2), tint(pen->palette.wood, PERCENT(8)), 0)
            ->stroke = depth;
    }
    for (int row = 1; row < cut->rows && cut->piece_count <= MOST_PIECES_ON_A_PATTERN; row++) {
        for (int column = 1; column < cut->columns; column++) {
            Vector at = vector((int64_t)column * cut->cell.x, (int64_t)row * cut->cell.y);
            mark_star(pen, pen_point(pen, at), PIXELS(9), tint(pen->palette.wood, PERCENT(35)), 4);
        }
    }
}

void draw_board(Pen *pen) {
    const Nook *game = pen->game;
    Area board = pen_board(pen);
    draw_frame(pen, board);
    if (game->flow.scene < SCENE_TABLE || game->flow.scene == SCENE_REWARDS) {
        return;
    }
    mark_box(pen, board, tint(pen->palette.board, WHOLE), 0);
    if (!is_table_plain(game)) {
        draw_lining(pen, board);
    }
    if (game->focus.shows_picture || has_option(game, OPTION_SIMPLIFIED)) {
        mark_picture(pen, board, PERCENT(34));
    }
}
