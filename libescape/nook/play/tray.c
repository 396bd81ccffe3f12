/* The tray: one row of slots along the foot of the screen, and the order of the pieces in it. */
#include "core/dice.h"
#include "nook/play/cues.h"
#include "nook/play/stir.h"

enum {
    LOWEST_TRAY = PIXELS(64),
    HIGHEST_TRAY = PIXELS(128),
    SIMPLIFIED_PERCENT = 130,
    /* Of a slot, what a piece takes without its tabs. */
    PIECE_PERCENT = 58,
    WIDE_PIECE_PERCENT = 76
};

int32_t tray_height(const Nook *game) {
    int64_t height = clamp(game->camera.size.y / 6, LOWEST_TRAY, HIGHEST_TRAY);
    if (has_option(game, OPTION_SIMPLIFIED)) {
        height = height * SIMPLIFIED_PERCENT / 100;
    }
    return (int32_t)(least(height, game->camera.size.y / 3) / FINE * FINE);
}

int32_t tray_top(const Nook *game) {
    return game->camera.size.y - tray_height(game);
}

static int slot_count(const Nook *game) {
    return game->order.tray_count + is_running(game, TIMER_GAP);
}

static int32_t row_length(const Nook *game) {
    return slot_count(game) * tray_height(game);
}

int32_t tray_longest_scroll(const Nook *game) {
    return (int32_t)greatest(row_length(game) - game->camera.size.x, 0);
}

int32_t tray_scroll_at(const Nook *game, int64_t time_ms) {
    const Tray *tray = &game->tray;
    int32_t share = ease(CURVE_OUT_CUBIC, time_ms - tray->moved_ms, CAMERA_MS);
    return (int32_t)least(blend(tray->from, tray->to, share), tray_longest_scroll(game));
}

/* A row that is short enough stands in the middle. */
static int32_t row_start(const Nook *game, int32_t scroll) {
    return (int32_t)greatest((game->camera.size.x - row_length(game)) / 2, 0) - scroll;
}

Vector tray_spot(const Nook *game, int piece, int32_t scroll) {
    int rank = game->order.ranks[piece];
    int slot = rank + (is_running(game, TIMER_GAP) && rank >= game->tray.gap);
    int32_t side = tray_height(game);
    return vector(row_start(game, scroll) + (int64_t)slot * side + side / 2,
                  tray_top(game) + side / 2);
}

int32_t tray_scale(const Nook *game, int piece) {
    Vector size = cut_size_of(&game->cut, piece);
    int percent = game->cut.cells[piece].span > 1 ? WIDE_PIECE_PERCENT : PIECE_PERCENT;
    return (int32_t)((int64_t)tray_height(game) * PERCENT(percent) / greatest(size.x, size.y));
}

int tray_piece_at(const Nook *game, Vector point) {
    int64_t along = (int64_t)point.x - row_start(game, tray_scroll_at(game, now_in(game)));
    int64_t slot = along / tray_height(game);
    bool has_gap = is_running(game, TIMER_GAP);
    int64_t rank = slot - (has_gap && slot > game->tray.gap);
    if (along < 0 || (has_gap && slot == game->tray.gap) || rank >= game->order.tray_count) {
        return NO_PIECE;
    }
    int piece = game->order.loose[rank];
    return is_held(game, piece) || state_of(game, piece) == ESCAPE_PIECE_RETURNING ? NO_PIECE
                                                                                   : piece;
}

void tray_scroll(Nook *game, int32_t shift, bool is_smooth) {
    Tray *tray = &game->tray;
    int32_t seen = tray_scroll_at(game, now_in(game));
    int64_t from = is_smooth ? least(tray->to, tray_longest_scroll(game)) : seen;
    tray->to = (int32_t)clamp(from + shift, 0, tray_longest_scroll(game));
    tray->from = is_smooth && !game->comforts.has_less_motion ? seen : tray->to;
    tray->moved_ms = now_in(game);
}

void tray_reveal(Nook *game, int piece) {
    int32_t x = tray_spot(game, piece, tray_scroll_at(game, ESCAPE_TIME_LIMIT_MS)).x;
    int32_t inset = (int32_t)least(tray_height(game), game->camera.size.x / 2);
    int32_t shift = x - (int32_t)clamp(x, inset, game->camera.size.x - inset);
    if (shift != 0) {
        tray_scroll(game, shift, true);
    }
}

void tray_wake(Nook *game, bool is_awake) {
    if (game->tray.is_awake == is_awake) {
        return;
    }
    stir_tray(game, MOTION_LIFT);
    game->tray.is_awake = is_awake;
    if (is_awake) {
        cue(game, CUE_TRAY_WAKES);
    }
}

/* ---- The order -------------------------------------------------------------------------- */

static int sorting_key(const Nook *game, int piece) {
    int colour = game->order.colours[piece];
    if (game->tray.sorting == SORTING_COLOURS) {
        return (int)hue_of(colour) * 256 + lightness_of(colour);
    }
    return game->tray.sorting == SORTING_EDGES ? (int)cut_shape_of(&game->cut, piece) : 0;
}

/* They are shuffled first, so that a piece's place in the tray says nothing of its home. */
void order_sort(Nook *game) {
    Order *order = &game->order;
    Dice dice = dice_for((uint64_t)game->tray.shuffle_count << 32 | game->cut.seed, "tray");
    bool has_colours = swatch_is_whole(&game->swatch);
    int keys[MOST_PIECES];
    for (int16_t piece = 0; piece < game->cut.piece_count; piece++) {
        order->colours[piece] =
            (uint16_t)(has_colours ? colour_of_piece(&game->swatch, &game->cut, piece) : 0);
        keys[piece] = sorting_key(game, piece);
        int other = dice_below(&dice, piece + 1);
        order->all[piece] = order->all[other];
        order->all[other] = piece;
    }
    for (int count = 1; count < game->cut.piece_count; count++) {
        int16_t piece = order->all[count];
        int rank = count;
        for (; rank > 0 && keys[order->all[rank - 1]] > keys[piece]; rank--) {
            order->all[rank] = order->all[rank - 1];
        }
        order->all[rank] = piece;
    }
    order_list(game);
}

static void list_those_in(Nook *game, Place place) {
    Order *order = &game->order;
    for (int rank = 0; rank < game->cut.piece_count; rank++) {
        int16_t piece = order->all[rank];
        if (place_of(game, piece) == place && layout_leader(&game->layout, piece) == piece) {
            order->ranks[piece] = order->loose_count;
            order->loose[order->loose_count++] = piece;
        }
    }
}

void order_list(Nook *game) {
    game->order.loose_count = 0;
    list_those_in(game, PLACE_TRAY);
    game->order.tray_count = game->order.loose_count;
    list_those_in(game, PLACE_TABLE);
}

/* With no sorting, it is shuffled afresh. */
void tray_sort(Nook *game, Sorting sorting) {
    stir_tray(game, MOTION_SHIFT);
    game->tray.sorting = (uint8_t)sorting;
    game->tray.shuffle_count = (uint16_t)(game->tray.shuffle_count + (sorting == SORTING_NONE));
    game->tray.from = 0;
    game->tray.to = 0;
    stop_timer(game, TIMER_GAP);
    order_sort(game);
    cue(game, sorting == SORTING_NONE ? CUE_TRAY_SHUFFLED : CUE_TRAY_SORTED);
    flow_stamp(game);
}
