/* Points, streaks and feats. A piece scores only the first time that it fits, so neither undoing
 * nor taking a picture apart earns anything. */
#include "nook/play/play.h"

enum {
    PIECE_POINTS = 100,
    STREAK_POINTS = 10,
    LONGEST_PAID_STREAK = 10,
    QUICK_MS = 3000,
    LEAST_SECTION = 4,
    MOST_STRUGGLES = 6
};

static const int FEAT_POINTS[FEAT_COUNT] = {
    [FEAT_CORNER] = 50, [FEAT_QUICK] = 50,   [FEAT_MANY] = 50,
    [FEAT_LINE] = 200,  [FEAT_BORDER] = 500, [FEAT_COLOUR] = 200};

/* Whether two pieces belong to the same section of the picture. */
typedef bool Likeness(const Nook *game, int piece, int other);

static bool share_row(const Nook *game, int piece, int other) {
    return game->cut.cells[piece].row == game->cut.cells[other].row;
}

static bool share_column(const Nook *game, int piece, int other) {
    return cut_piece_in(&game->cut, game->cut.cells[piece].column, game->cut.cells[other].row) ==
           other;
}

static bool share_border(const Nook *game, int piece, int other) {
    return cut_shape_of(&game->cut, piece) != SHAPE_MIDDLE &&
           cut_shape_of(&game->cut, other) != SHAPE_MIDDLE;
}

static bool share_hue(const Nook *game, int piece, int other) {
    return swatch_is_whole(&game->swatch) &&
           hue_of(game->order.colours[piece]) == hue_of(game->order.colours[other]);
}

static bool completes(const Nook *game, int piece, Likeness *are_alike) {
    int count = 0;
    for (int other = 0; other < game->cut.piece_count; other++) {
        if (!are_alike(game, piece, other)) {
            continue;
        }
        if (place_of(game, other) != PLACE_BOARD) {
            return false;
        }
        count++;
    }
    return count >= LEAST_SECTION && !is_complete(game);
}

static unsigned feats_of(const Nook *game, int piece) {
    const bool done[FEAT_COUNT] = {[FEAT_CORNER] = place_of(game, piece) == PLACE_BOARD &&
                                                   cut_shape_of(&game->cut, piece) == SHAPE_CORNER,
                                   [FEAT_QUICK] = is_running(game, TIMER_QUICK),
                                   [FEAT_LINE] = completes(game, piece, share_row) ||
                                                 completes(game, piece, share_column),
                                   [FEAT_BORDER] = completes(game, piece, share_border),
                                   [FEAT_COLOUR] = completes(game, piece, share_hue)};
    unsigned feats = 0;
    for (int feat = 0; feat < FEAT_COUNT; feat++) {
        feats |= (unsigned)done[feat] << feat;
    }
    return feats;
}

/* The magnet is stronger for a shape that has often needed it, until that is no longer so. */
static void learn_from(Nook *game, int piece) {
    uint8_t *struggles = &game->profile.struggles[cut_shape_of(&game->cut, piece)];
    int misses = game->misses[piece];
    int change = misses >= STRONGER_AFTER_MISSES ? 2 : -(misses == 0);
    *struggles = (uint8_t)clamp(*struggles + change, 0, MOST_STRUGGLES);
}

void score_fit(Nook *game, const int16_t *pieces, int count, Passage *passage) {
    int fresh_count = 0;
    for (int index = 0; index < count; index++) {
        fresh_count += !game->has_scored[pieces[index]];
        game->has_scored[pieces[index]] = true;
    }
    passage->feats = (uint8_t)(passage->feats | feats_of(game, passage->piece));
    if (fresh_count == 0) {
        return;
    }
    Tally *tally = &game->tally;
    passage->points = fresh_count * PIECE_POINTS +
                      (int32_t)least(tally->streak, LONGEST_PAID_STREAK) * STREAK_POINTS;
    for (int feat = 0; feat < FEAT_COUNT; feat++) {
        passage->points += has_bit(passage->feats, feat) ? FEAT_POINTS[feat] : 0;
    }
    add_to(&tally->score, passage->points);
    add_to(&tally->fit_count, 1);
    add_to(&tally->streak, 1);
    tally->best_streak = (uint32_t)greatest(tally->best_streak, tally->streak);
    start_timer(game, TIMER_QUICK,
                (int64_t)QUICK_MS * (game->comforts.has_extended_timing ? EXTENDED_PATIENCE : 1));
    if (!game->flow.is_lesson) {
        learn_from(game, passage->piece);
    }
}

/* The lesson asks for a near miss, so there it costs nothing. */
void score_miss(Nook *game, int piece) {
    game->misses[piece] = (uint8_t)least(game->misses[piece] + 1, MOST_MISSES);
    if (!game->flow.is_lesson) {
        add_to(&game->tally.miss_count, 1);
        game->tally.streak = 0;
    }
}

/* A slower way of playing must not put a star out of reach. */
int64_t allowed_ms(const Nook *game, const Design *design) {
    bool is_slower = game->comforts.has_extended_timing || game->comforts.has_single_switch ||
                     has_option(game, OPTION_ASSISTIVE) || has_option(game, OPTION_DWELL);
    return par_ms(design) * (is_slower ? EXTENDED_PATIENCE : 1);
}
