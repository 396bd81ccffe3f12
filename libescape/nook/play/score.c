/* Points, streaks and feats. A piece scores only the first time that it fits, and a feat only as
 * a piece first gets so far, so neither undoing nor taking a picture apart earns anything. */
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
    [FEAT_CORNER] = 50,  [FEAT_QUICK] = 50,   [FEAT_MANY] = 50,   [FEAT_ROW] = 200,
    [FEAT_COLUMN] = 200, [FEAT_BORDER] = 500, [FEAT_COLOUR] = 200};

typedef struct Section {
    int16_t piece_count;
    int16_t placed_count;
} Section;

/* How far each section of the picture has got. */
typedef struct Census {
    Section rows[UINT8_MAX + 1];
    Section columns[UINT8_MAX + 1];
    Section hues[HUE_COUNT];
    Section border;
} Census;

static void count_in(Section *section, bool is_placed) {
    section->piece_count++;
    section->placed_count = (int16_t)(section->placed_count + is_placed);
}

static void take_census(const Nook *game, Census *census) {
    for (int piece = 0; piece < game->cut.piece_count; piece++) {
        Cell cell = game->cut.cells[piece];
        bool is_placed = place_of(game, piece) == PLACE_BOARD;
        count_in(&census->rows[cell.row], is_placed);
        for (int column = cell.column; column < cell.column + cell.span; column++) {
            count_in(&census->columns[column], is_placed);
        }
        if (swatch_is_whole(&game->swatch)) {
            count_in(&census->hues[hue_of(game->order.colours[piece])], is_placed);
        }
        if (cut_shape_of(&game->cut, piece) != SHAPE_MIDDLE) {
            count_in(&census->border, is_placed);
        }
    }
}

static bool is_whole(Section section) {
    return section.piece_count >= LEAST_SECTION && section.placed_count == section.piece_count;
}

static void add_feat(Feats *feats, Feat feat) {
    feats->bits = (uint8_t)(feats->bits | 1U << feat);
}

static void add_sections_of(const Nook *game, const Census *census, int piece, Feats *feats) {
    Cell cell = game->cut.cells[piece];
    Hue hue = hue_of(game->order.colours[piece]);
    if (is_whole(census->rows[cell.row])) {
        add_feat(feats, FEAT_ROW);
        feats->row = cell.row;
    }
    for (int column = cell.column; column < cell.column + cell.span; column++) {
        if (is_whole(census->columns[column])) {
            add_feat(feats, FEAT_COLUMN);
            feats->column = (uint8_t)column;
        }
    }
    if (is_whole(census->hues[hue])) {
        add_feat(feats, FEAT_COLOUR);
        feats->hue = (uint8_t)hue;
    }
    if (is_whole(census->border) && cut_shape_of(&game->cut, piece) != SHAPE_MIDDLE) {
        add_feat(feats, FEAT_BORDER);
    }
}

/* Any piece of a group can earn one. The last fit of all has the finale instead of sections. */
static void find_feats(const Nook *game, const int16_t *pieces, int count, Feats *feats) {
    if (is_running(game, TIMER_QUICK)) {
        add_feat(feats, FEAT_QUICK);
    }
    if (place_of(game, pieces[0]) != PLACE_BOARD) {
        return;
    }
    Census census = {.border = {0, 0}};
    take_census(game, &census);
    for (int index = 0; index < count; index++) {
        if (cut_shape_of(&game->cut, pieces[index]) == SHAPE_CORNER) {
            add_feat(feats, FEAT_CORNER);
        }
        if (!is_complete(game)) {
            add_sections_of(game, &census, pieces[index], feats);
        }
    }
}

/* The magnet is stronger for a shape that has often needed it, until that is no longer so. */
static void learn_from(Nook *game, int piece) {
    uint8_t *struggles = &game->profile.struggles[cut_shape_of(&game->cut, piece)];
    int misses = game->misses[piece];
    int change = misses >= STRONGER_AFTER_MISSES ? 2 : -(misses == 0);
    *struggles = (uint8_t)clamp(*struggles + change, 0, MOST_STRUGGLES);
}

static int32_t points_for(Feats feats) {
    int32_t points = 0;
    for (int feat = 0; feat < FEAT_COUNT; feat++) {
        points += has_bit(feats.bits, feat) ? FEAT_POINTS[feat] : 0;
    }
    return points;
}

void score_fit(Nook *game, const int16_t *pieces, int count, Passage *passage) {
    Scored step = place_of(game, passage->piece) == PLACE_BOARD ? SCORED_PLACED : SCORED_JOINED;
    int fresh_count = 0;
    bool is_further = false;
    for (int index = 0; index < count; index++) {
        uint8_t *scored = &game->scored[pieces[index]];
        fresh_count += *scored == SCORED_NOT;
        is_further |= *scored < step;
        *scored = (uint8_t)greatest(*scored, step);
    }
    Tally *tally = &game->tally;
    find_feats(game, pieces, count, &passage->feats);
    passage->points = is_further ? points_for(passage->feats) : 0;
    if (fresh_count > 0) {
        passage->points += fresh_count * PIECE_POINTS +
                           (int32_t)least(tally->streak, LONGEST_PAID_STREAK) * STREAK_POINTS;
    }
    add_to(&tally->score, passage->points);
    if (fresh_count == 0) {
        return;
    }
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
    bool is_slower = game->comforts.has_extended_timing || !can_drag(game);
    return par_ms(design) * (is_slower ? EXTENDED_PATIENCE : 1);
}
