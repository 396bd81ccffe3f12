/* The cut: its count, its tabs, and the codes that name it. */
#include "library/jigsaw.h"

#include <stdio.h>

static Cut cut;
static escape_outline outlines[MOST_PIECES];

static void make(int count, int aspect, uint32_t seed) {
    cut_make(&cut, count, aspect, seed);
    for (int number = 0; number < count; number++) {
        cut_outline(&cut, number, &outlines[number]);
    }
}

TEST(every_count_fills_its_board_exactly) {
    static const int ASPECTS[] = {NARROWEST_ASPECT, SQUARE_ASPECT, 1500, WIDEST_ASPECT};
    for (int count = ESCAPE_NOOK_LEAST_PIECES; count <= MOST_PIECES; count++) {
        for (int index = 0; index < LENGTH_OF(ASPECTS); index++) {
            cut_make(&cut, count, ASPECTS[index], (uint32_t)count);
            int cells = 0;
            for (int number = 0; number < count; number++) {
                cells += cut.cells[number].span;
                assert_int_equal(cut_piece_under(&cut, cut_home(&cut, number)), number);
            }
            assert_int_equal(cells, cut.columns * cut.rows);
        }
    }
}

static bool has_point(const escape_outline *outline, Vector point) {
    for (uint32_t index = 0; index < outline->point_count; index++) {
        if (outline->points[index].x == point.x && outline->points[index].y == point.y) {
            return true;
        }
    }
    return false;
}

static bool is_on_rim(Vector point) {
    return point.x == 0 || point.y == 0 || point.x == cut.board.x || point.y == cut.board.y;
}

/* So there is no gap and no overlap. */
TEST(each_point_of_an_outline_is_on_the_rim_or_is_a_neighbours_too) {
    static const int COUNTS[] = {2, 7, 48, 97, 1000};
    for (int index = 0; index < LENGTH_OF(COUNTS); index++) {
        make(COUNTS[index], 1500, 3);
        for (int number = 0; number < cut.piece_count; number++) {
            int neighbours[MOST_NEIGHBOURS];
            int count = cut_neighbours(&cut, number, neighbours);
            for (uint32_t point = 0; point < outlines[number].point_count; point++) {
                bool is_shared = is_on_rim(outlines[number].points[point]);
                for (int other = 0; other < count; other++) {
                    is_shared |=
                        has_point(&outlines[neighbours[other]], outlines[number].points[point]);
                }
                assert_true(is_shared);
            }
        }
    }
}

/* Along a tab the outline turns back on itself, which a mere wave never does. */
TEST(every_inner_side_has_a_tab_with_a_neck) {
    make(48, 1500, 9);
    const escape_outline *outline = &outlines[INNER];
    int sides = (int)(outline->point_count - 1) / 4;
    for (int side = 0; side < 4; side++) {
        int backward_steps = 0;
        for (int index = side * sides; index < (side + 1) * sides; index++) {
            Vector step = minus(outline->points[index + 1], outline->points[index]);
            backward_steps += turned(step, angle_wrapped(-(int64_t)side * QUARTER_TURN)).x < -FINE;
        }
        assert_in_range(backward_steps, 2, sides / 2);
    }
}

/* The furthest apart that any two matching points are, with the centres together. */
static int64_t unlikeness(const escape_outline *first, const escape_outline *second) {
    int64_t most = first->point_count != second->point_count ? FAR_AWAY : 0;
    for (uint32_t index = 0; index < first->point_count && most < PIXELS(2); index++) {
        most = greatest(most, distance_between(minus(first->points[index], first->centre),
                                               minus(second->points[index], second->centre)));
    }
    return most;
}

TEST(no_two_of_a_thousand_pieces_are_alike) {
    make(MOST_PIECES, 1500, 1);
    for (int first = 0; first < MOST_PIECES; first++) {
        for (int second = 0; second < first; second++) {
            assert_true(unlikeness(&outlines[first], &outlines[second]) >= PIXELS(2));
        }
    }
}

static uint64_t hash_of_cut(int count, uint32_t seed) {
    ByteWriter hasher = bytes_writer(NULL, 0);
    make(count, 1500, seed);
    for (int number = 0; number < count; number++) {
        for (uint32_t index = 0; index < outlines[number].point_count; index++) {
            bytes_write(&hasher, (uint32_t)outlines[number].points[index].x, 4);
            bytes_write(&hasher, (uint32_t)outlines[number].points[index].y, 4);
        }
    }
    return hasher.hash;
}

/* Friends keep codes, so this number may never change. */
TEST(a_seed_gives_the_same_cut_for_ever) {
    assert_int_equal(hash_of_cut(97, 12345), 0x149757A4552BFF6U);
    assert_int_not_equal(hash_of_cut(97, 12346), hash_of_cut(97, 12345));
}

TEST(resting_places_keep_clear_of_the_board_and_of_each_other) {
    make(300, 1500, 2);
    Area board = area_grown((Area){{0, 0}, cut.board}, cut_side(&cut) / 2);
    for (int first = 0; first < cut.piece_count; first++) {
        Vector at = cut_resting_place(&cut, first);
        assert_false(area_has(board, at));
        assert_int_equal(distance_between(cut_kept_on_table(&cut, at), at), 0);
        for (int second = 0; second < first; second++) {
            assert_true(distance_between(at, cut_resting_place(&cut, second)) > cut_side(&cut));
        }
    }
}

TEST(resting_places_do_not_give_neighbours_away) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        cut_make(&cut, 48, 1500, seed);
        int steps[48] = {0};
        for (int number = 1; number < 48; number++) {
            steps[wrapped(cut.resting_ranks[number] - cut.resting_ranks[number - 1], 48)]++;
        }
        for (int step = 0; step < 48; step++) {
            assert_in_range(steps[step], 0, 8);
        }
    }
}

TEST(a_piece_has_the_colour_of_most_of_it_and_not_a_mixture) {
    static Swatch swatch;
    for (int index = 0; index < LENGTH_OF(swatch.colours); index++) {
        swatch.colours[index] = index % 5 < 3 ? 0x48D : 0xF80;
    }
    cut_make(&cut, 4, 1500, 1);
    assert_int_equal(colour_of_piece(&swatch, &cut, 0), 0x48D);
    assert_int_equal(hue_of(0x48D), HUE_BLUE);
}

static bool is_same_design(const Design *first, const Design *second) {
    return first->seed == second->seed && first->piece_count == second->piece_count &&
           first->aspect == second->aspect && first->picture == second->picture &&
           first->has_rotation == second->has_rotation;
}

TEST(a_code_gives_back_its_design_however_it_is_passed_on) {
    Dice dice = {4};
    for (int picture = 0; picture <= OWN_PHOTO; picture++) {
        Design design = {.seed = (uint32_t)dice_below(&dice, LAST_SEED),
                         .piece_count = (int16_t)(2 + dice_below(&dice, MOST_PIECES - 1)),
                         .aspect = (int16_t)(picture == OWN_PHOTO ? 750 : picture_aspect(picture)),
                         .picture = (uint8_t)picture,
                         .has_rotation = picture % 2 == 0};
        char code[ESCAPE_NOOK_CODE_SIZE];
        code_write(&design, code);
        static const char *const FORMS[] = {"%s", " %s\n", "https://example.org/#nook=%s"};
        for (int form = 0; form < LENGTH_OF(FORMS); form++) {
            char text[128];
            const char *blank = strchr(FORMS[form], '%');
            snprintf(text, sizeof text, "%.*s%s%s", (int)(blank - FORMS[form]), FORMS[form], code,
                     blank + 2);
            Design read = {.seed = 0};
            assert_true(code_read(text, &read));
            assert_true(is_same_design(&design, &read));
        }
    }
}

TEST(what_is_not_a_code_is_refused) {
    static const char *const TEXTS[] = {"", "meadow", "hello there", "meadow-1-AAAAAAA", "-48-"};
    for (int index = 0; index < LENGTH_OF(TEXTS); index++) {
        assert_false(code_read(TEXTS[index], &(Design){.seed = 0}));
    }
    char code[ESCAPE_NOOK_CODE_SIZE];
    assert_int_equal(escape_nook_code(1, 0, 0, code), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(escape_nook_code(1001, 0, 0, code), ESCAPE_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_count_fills_its_board_exactly),
        cmocka_unit_test(each_point_of_an_outline_is_on_the_rim_or_is_a_neighbours_too),
        cmocka_unit_test(every_inner_side_has_a_tab_with_a_neck),
        cmocka_unit_test(no_two_of_a_thousand_pieces_are_alike),
        cmocka_unit_test(a_seed_gives_the_same_cut_for_ever),
        cmocka_unit_test(resting_places_keep_clear_of_the_board_and_of_each_other),
        cmocka_unit_test(resting_places_do_not_give_neighbours_away),
        cmocka_unit_test(a_piece_has_the_colour_of_most_of_it_and_not_a_mixture),
        cmocka_unit_test(a_code_gives_back_its_design_however_it_is_passed_on),
        cmocka_unit_test(what_is_not_a_code_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
