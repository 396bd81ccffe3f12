/* A piece's states, the magnet, groups, the four recoveries, and undoing. */
#include "library/jigsaw.h"

#define assert_state(number, name) assert_int_equal(piece(number).state, ESCAPE_PIECE_##name)
#define assert_near(value, wanted, margin)                                                         \
    assert_in_range((value) - (wanted) + (margin), 0, 2 * (margin))

static const escape_point ASIDE = {120, 200};

static int distance_from_home(int number) {
    return length_of(pixels(piece(number).x - piece(number).home_x,
                            piece(number).y - piece(number).home_y)) /
           FINE;
}

/* ---- Transitions ------------------------------------------------------------------------ */

TEST(tray_to_hovering_and_back) {
    lay_out(48, false);
    assert_state(INNER, TRAY);
    mouse(ESCAPE_INPUT_MOVE, spot_of(INNER));
    assert_state(INNER, HOVERING);
    mouse(ESCAPE_INPUT_MOVE, ASIDE);
    assert_state(INNER, TRAY);

    escape_point at = spot_of(INNER);
    touch(ESCAPE_INPUT_DOWN, FINGER, at);
    assert_state(INNER, HOVERING);
    pass_ms(TAP_MS + 1);
    touch(ESCAPE_INPUT_UP, FINGER, at);
    hit_key(ESCAPE_KEY_ESCAPE);
    assert_state(INNER, TRAY);
}

TEST(hovering_to_dragging_to_floating_and_back) {
    lay_out(48, false);
    grab(INNER);
    assert_state(INNER, DRAGGING);
    carry_to(ASIDE);
    let_go();
    assert_state(INNER, FLOATING);
    assert_int_equal(piece(INNER).x, ASIDE.x);
    assert_int_equal(piece(INNER).y, ASIDE.y);
    grab(INNER);
    assert_state(INNER, DRAGGING);
}

TEST(dragging_to_snapping_to_placed_to_locked) {
    lay_out(48, false);
    grab(INNER);
    carry_to(beside_home(INNER, 40, 0));
    assert_state(INNER, DRAGGING);
    mouse(ESCAPE_INPUT_MOVE, beside_home(INNER, 20, 0));
    assert_state(INNER, SNAPPING);
    let_go();
    pass_ms(199);
    assert_state(INNER, SNAPPING);
    assert_int_equal(count_events("piece_snaps"), 0);
    pass_ms(1);
    assert_state(INNER, PLACED);
    assert_int_equal(count_events("piece_snaps"), 1);
    pass_ms(999);
    assert_state(INNER, PLACED);
    pass_ms(1);
    assert_state(INNER, LOCKED);
}

TEST(snapping_goes_back_to_dragging_or_is_cancelled_to_floating) {
    lay_out(48, false);
    grab(INNER);
    carry_to(beside_home(INNER, 0, 0));
    assert_state(INNER, SNAPPING);
    carry_to(beside_home(INNER, 100, 0));
    assert_state(INNER, DRAGGING);
    carry_to(beside_home(INNER, 10, 0));
    mouse(ESCAPE_INPUT_CANCEL, xy(0, 0));
    assert_state(INNER, FLOATING);
    assert_int_equal(jigsaw_progress(&player).miss_count, 0);
}

static void assert_returns_in_300_ms(int number) {
    pass_ms(299);
    assert_state(number, RETURNING);
    assert_int_equal(tray_piece_at(&nook, pixels(spot_of(number).x, 690)), NO_PIECE);
    pass_ms(1);
    assert_state(number, TRAY);
}

TEST(floating_to_returning_to_the_tray) {
    lay_out(48, false);
    put(INNER, ASIDE);
    pass_ms(SECOND_MS);
    put(INNER, xy(300, 680));
    assert_returns_in_300_ms(INNER);
    grab(INNER);
    hit_key(ESCAPE_KEY_ESCAPE);
    assert_returns_in_300_ms(INNER);
}

/* ---- The magnet ------------------------------------------------------------------------- */

TEST(a_piece_fits_within_5_pixels_and_5_degrees) {
    Pose home = {{0, 0}, 0};
    assert_true(poses_fit(home, (Pose){pixels(3, 4), 5 * FINE}));
    assert_true(poses_fit(home, (Pose){pixels(0, -5), WHOLE_TURN - 5 * FINE}));
    assert_false(poses_fit(home, (Pose){{5 * FINE + 1, 0}, 0}));
    assert_false(poses_fit(home, (Pose){{0, 0}, 5 * FINE + 1}));
}

TEST(the_pull_grows_smoothly_from_the_edge_of_its_reach) {
    static const int HANDS[] = {70, 60, 59, 50, 40, 30, 28, 26};
    static const int PIECES[] = {70, 60, 57, 35, 18, 8, 6, 0};
    lay_out(48, false);
    grab(INNER);
    for (int index = 0; index < LENGTH_OF(HANDS); index++) {
        mouse(ESCAPE_INPUT_MOVE, beside_home(INNER, HANDS[index], 0));
        assert_near(distance_from_home(INNER), PIECES[index], 1);
        assert_int_equal(piece(INNER).state == ESCAPE_PIECE_SNAPPING, PIECES[index] == 0);
    }
}

TEST(the_magnet_turns_a_piece_that_is_askew_but_not_one_that_is_a_quarter_out) {
    lay_out(48, true);
    grab(INNER);
    hand_turn(&nook, 30 * FINE - nook.hand.aim.angle);
    carry_to(beside_home(INNER, 42, 0));
    assert_near(piece(INNER).angle, 15, 1);
    carry_to(beside_home(INNER, 25, 0));
    assert_state(INNER, DRAGGING);
    carry_to(beside_home(INNER, 20, 0));
    assert_state(INNER, SNAPPING);

    mouse(ESCAPE_INPUT_SECOND, player.pointer);
    assert_int_equal(piece(INNER).angle, 90);
    assert_int_equal(distance_from_home(INNER), 20);
    let_go();
    assert_state(INNER, FLOATING);
    assert_contains(brief(), "Try turning it");
}

static int pulses_in_a_second(int distance) {
    mouse(ESCAPE_INPUT_MOVE, beside_home(INNER, distance, 0));
    pass_ms(CELEBRATION_MS);
    count_events("");
    int count = 0;
    for (int step = 0; step < 4; step++) {
        pass_ms(SECOND_MS / 4);
        count += count_events("magnet_pulse");
    }
    return count;
}

TEST(the_pulses_quicken_and_strengthen_and_stop_when_the_hand_is_left_alone) {
    lay_out(48, false);
    grab(INNER);
    assert_int_equal(pulses_in_a_second(70), 0);
    assert_in_range(pulses_in_a_second(58), 2, 3);
    int far_force = last_event.extra_force;
    lay_out(48, false);
    grab(INNER);
    assert_in_range(pulses_in_a_second(30), 10, 12);
    assert_true(last_event.extra_force > far_force);
    pass_ms(IDLE_MS);
    assert_int_equal(escape_game_deadline(player.game), ESCAPE_NEVER);
}

TEST(resting_near_home_gives_precision_until_the_piece_is_let_go) {
    lay_out(48, true);
    grab(INNER);
    hand_turn(&nook, -nook.hand.aim.angle);
    carry_to(beside_home(INNER, 100, 0));
    pass_ms(SECOND_MS);
    assert_false(nook.hand.is_precise);
    carry_to(beside_home(INNER, 45, 0));
    pass_ms(SECOND_MS);
    assert_int_equal(jigsaw_progress(&player).zoom, PERCENT(150));

    Pose before = nook.hand.aim;
    carry_to(xy(player.pointer.x - 30, player.pointer.y));
    assert_int_equal(before.at.x - nook.hand.aim.at.x, 10 * FINE);
    assert_int_equal(count_events("grid_notch"), 1);
    touch(ESCAPE_INPUT_WHEEL, 100, player.pointer);
    assert_int_equal(nook.hand.aim.angle, FINE);

    mouse(ESCAPE_INPUT_SECOND, player.pointer);
    assert_state(INNER, SNAPPING);
    mouse(ESCAPE_INPUT_SECOND, player.pointer);
    assert_state(INNER, DRAGGING);
    let_go();
    assert_int_equal(jigsaw_progress(&player).zoom, WHOLE);
}

/* ---- Groups ----------------------------------------------------------------------------- */

static void put_aside(int number) {
    put(number, beside_home(number, -250, 0));
    pass_ms(SNAP_MS + PLACED_MS);
}

TEST(neighbours_join_on_the_table_and_then_move_and_fit_as_one) {
    lay_out(48, false);
    put_aside(INNER);
    put(INNER + 1, beside_home(INNER + 1, -235, 10));
    assert_int_equal(piece(INNER).group, piece(INNER + 1).group);
    assert_int_equal(piece(INNER + 1).x, piece(INNER + 1).home_x - 250);
    put_aside(INNER + 3);
    assert_int_not_equal(piece(INNER).group, piece(INNER + 3).group);
    put_aside(INNER + 2);
    assert_int_equal(layout_group_size(&nook.layout, INNER), 4);

    fit(INNER + 3);
    assert_int_equal(jigsaw_progress(&player).placed_count, 4);
}

TEST(taking_the_middle_out_of_a_group_leaves_two) {
    lay_out(48, false);
    for (int number = INNER; number < INNER + 3; number++) {
        put_aside(number);
    }
    for (int tap = 0; tap < 3; tap++) {
        tap_at(beside_home(INNER + 1, -250, 0));
    }
    assert_int_equal(nook.order.loose_count - nook.order.tray_count, 3);
    assert_int_equal(piece(INNER + 2).x, piece(INNER + 2).home_x - 250);
}

TEST(a_picture_that_is_made_whole_beside_the_board_is_finished) {
    lay_out(2, false);
    put_aside(0);
    put_aside(1);
    assert_int_equal(jigsaw_progress(&player).placed_count, 2);
}

/* ---- The four recoveries ---------------------------------------------------------------- */

TEST(a_piece_let_go_out_of_sight_is_offered_back_at_2_s_and_returns_at_5) {
    lay_out(48, false);
    put(INNER, xy(-24, 200));
    assert_near(piece(INNER).x, -8, 1);
    pass_ms(1999);
    assert_null(seen("tools.stray"));
    pass_ms(1);
    assert_string_equal(seen("tools.stray")->label, "Return to tray");
    pass_ms(2999);
    assert_state(INNER, FLOATING);
    pass_ms(1);
    assert_state(INNER, RETURNING);
    assert_null(seen("tools.stray"));

    put(0, xy(1200, 200));
    mouse(ESCAPE_INPUT_SIZE, xy(600, 720));
    pass_ms(2000);
    assert_ok(push("tools.stray"));
    assert_state(0, RETURNING);
}

TEST(a_piece_that_the_player_looks_away_from_stays_where_it_is) {
    lay_out(48, false);
    put(INNER, ASIDE);
    touch(ESCAPE_INPUT_WHEEL, 400, xy(1000, 300));
    assert_true(piece(INNER).x < 0);
    pass_ms(MINUTE_MS);
    assert_state(INNER, FLOATING);
}

TEST(overlapping_pieces_part_and_either_can_be_grabbed) {
    lay_out(48, false);
    put(0, ASIDE);
    put(INNER, xy(ASIDE.x + 10, ASIDE.y));
    assert_int_equal(piece(0).x, ASIDE.x);
    assert_true(piece(INNER).x >= ASIDE.x + 75);

    /* Undoing and detaching can still leave one on another. */
    table_change(&nook, CHANGE_LAY, INNER, (Pose){plus(nook.survey.poses[0].at, pixels(20, 0)), 0});
    pass_ms(SECOND_MS);
    assert_true((mark_of(INNER).colour & 0xFF) < 180);
    grab(0);
    hit_key(ESCAPE_KEY_ESCAPE);
    let_go();
    grab(INNER);
}

static void miss_once(int number, int distance) {
    put(number, beside_home(number, distance, 0));
    pass_ms(GUIDANCE_MS);
}

TEST(a_near_miss_is_between_5_and_30_pixels_and_bounces_back) {
    lay_out(48, false);
    fit(0);
    miss_once(INNER, 49);
    assert_int_equal(piece(INNER).miss_count, 0);
    assert_int_equal(jigsaw_progress(&player).streak, 1);
    miss_once(INNER, 47);
    assert_int_equal(count_events("near_miss"), 1);
    assert_near(distance_from_home(INNER), 29 + 14, 1);
    assert_int_equal(jigsaw_progress(&player).streak, 0);
    miss_once(INNER, 28);
    assert_int_equal(piece(INNER).miss_count, 2);
    assert_contains(brief(), "colours");
}

TEST(the_magnet_grows_after_three_misses_and_a_guide_comes_after_five) {
    lay_out(48, false);
    for (int count = 0; count < 5; count++) {
        assert_int_equal(magnet_reach(&nook, INNER), (count < 3 ? 60 : 90) * FINE);
        assert_int_equal(guided_piece(&nook), NO_PIECE);
        miss_once(INNER, 45);
    }
    assert_int_equal(piece(INNER).miss_count, 5);
    assert_int_equal(guided_piece(&nook), INNER);
    assert_int_equal(magnet_reach(&nook, INNER + 1), 60 * FINE);
}

TEST(help_is_learnt_for_pieces_of_the_same_shape_and_fades_again) {
    lay_out(48, false);
    for (int number = INNER; number <= INNER + 1; number++) {
        for (int count = 0; count < 3; count++) {
            miss_once(number, 45);
        }
        fit(number);
    }
    assert_int_equal(magnet_reach(&nook, INNER + 2), 90 * FINE);
    assert_int_equal(magnet_reach(&nook, 1), 60 * FINE);
    fit(INNER + 2);
    fit(INNER + 3);
    assert_int_equal(magnet_reach(&nook, INNER - 1), 60 * FINE);
}

static void let_slip(int number) {
    grab(number);
    carry_to(ASIDE);
    jigsaw_glide(&player, xy(ASIDE.x, ASIDE.y + 192), 6);
    let_go();
}

TEST(a_piece_that_slips_glides_on_and_can_be_caught_again_within_500_ms) {
    lay_out(48, false);
    let_slip(INNER);
    assert_state(INNER, FLOATING);
    assert_near(piece(INNER).y, ASIDE.y + 192 + 160, 1);
    pass_ms(499);
    mouse(ESCAPE_INPUT_DOWN, player.pointer);
    assert_int_equal(nook.focus.pressed, INNER);

    lay_out(48, false);
    let_slip(INNER);
    pass_ms(500);
    mouse(ESCAPE_INPUT_DOWN, player.pointer);
    assert_int_equal(nook.focus.pressed, NO_PIECE);
}

TEST(a_piece_let_go_within_100_ms_of_its_grab_is_no_miss) {
    lay_out(48, false);
    mouse(ESCAPE_INPUT_DOWN, spot_of(INNER));
    mouse(ESCAPE_INPUT_MOVE, beside_home(INNER, 40, 0));
    pass_ms(DRAG_MS + 99);
    let_go();
    assert_state(INNER, FLOATING);
    assert_int_equal(piece(INNER).miss_count, 0);
}

TEST(the_hardest_throw_stays_in_sight) {
    lay_out(48, false);
    put(INNER, ASIDE);
    mouse(ESCAPE_INPUT_DOWN, ASIDE);
    jigsaw_glide(&player, xy(5000, -3000), 7);
    let_go();
    assert_int_equal(count_events("piece_thrown"), 1);
    assert_in_range(piece(INNER).x, 0, JIGSAW_TABLE_WIDTH);
    assert_in_range(piece(INNER).y, 0, JIGSAW_TABLE_HEIGHT);
}

/* ---- The tray, and undoing -------------------------------------------------------------- */

TEST(the_tray_has_edges_first_or_sorts_by_colour) {
    lay_out(48, false);
    for (int rank = 0; rank < 48; rank++) {
        assert_int_equal(cut_shape_of(&nook.cut, nook.order.loose[rank]),
                         (rank >= 4) + (rank >= 24));
    }
    give_colours();
    assert_ok(push("tools.tray"));
    assert_ok(push("tray.colours"));
    for (int rank = 0; rank < 48; rank++) {
        assert_int_equal(nook.order.loose[rank] % COLUMNS >= COLUMNS / 2, rank >= 24);
    }
}

TEST(a_slot_stays_open_for_500_ms_and_neighbours_are_suggested) {
    lay_out(48, false);
    int first = nook.order.loose[0];
    int second = nook.order.loose[1];
    put(first, beside_home(first, 0, 0));
    int x = piece(second).x;
    pass_ms(499);
    assert_int_equal(piece(second).x, x);
    pass_ms(1);
    assert_int_equal(piece(second).x, x - 120);
    int count = 0;
    for (int number = 0; number < 48; number++) {
        count += is_suggested(&nook, number);
    }
    assert_int_equal(count, 2);
}

TEST(every_move_is_undone_and_redone_and_scores_only_once) {
    lay_out(48, true);
    static Survey surveys[5];
    surveys[0] = nook.survey;
    put(0, ASIDE);
    surveys[1] = nook.survey;
    mouse(ESCAPE_INPUT_SECOND, ASIDE);
    surveys[2] = nook.survey;
    fit(0);
    surveys[3] = nook.survey;
    assert_ok(push("tools.tray"));
    assert_ok(push("tray.spread"));
    surveys[4] = nook.survey;
    uint32_t score = jigsaw_progress(&player).score;
    for (int step = 3; step >= -4; step--) {
        assert_ok(push(step >= 0 ? "tools.undo" : "tools.redo"));
        assert_memory_equal(nook.survey.poses, surveys[apart(step, 0)].poses, 48 * sizeof(Pose));
    }
    assert_int_equal(push("tools.redo"), ESCAPE_NOT_NOW);
    assert_ok(push("tools.undo"));
    assert_ok(push("tools.undo"));
    pass_ms(SECOND_MS);
    fit(0);
    assert_int_equal(jigsaw_progress(&player).score, score);
    assert_int_equal(push("tools.redo"), ESCAPE_NOT_NOW);
}

TEST(the_last_4096_moves_can_be_undone_even_after_a_save) {
    lay_out(MOST_PIECES, true);
    hit_key(ESCAPE_KEY_TAB);
    int chosen = nook.focus.chosen;
    int angle = piece(chosen).angle;
    for (int move = 0; move < ESCAPE_NOOK_UNDO_MOVES + 3; move++) {
        history_make(&nook.history, &nook.layout, &nook.cut,
                     (Change){{.angle = (angle + 90 * (move + 1)) % 360 * FINE},
                              (int16_t)chosen,
                              CHANGE_STOW});
    }
    assert_ok(load_jigsaw(save_jigsaw()));
    assert_int_equal(piece(chosen).angle, (angle + 270) % 360);
    assert_ok(push("tools.undo"));
    assert_int_equal(piece(chosen).angle, (angle + 180) % 360);
    nook.history.length.done_count = 1;
    assert_ok(push("tools.undo"));
    assert_int_equal(piece(chosen).angle, (angle + 270) % 360);
    assert_int_equal(push("tools.undo"), ESCAPE_NOT_NOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tray_to_hovering_and_back),
        cmocka_unit_test(hovering_to_dragging_to_floating_and_back),
        cmocka_unit_test(dragging_to_snapping_to_placed_to_locked),
        cmocka_unit_test(snapping_goes_back_to_dragging_or_is_cancelled_to_floating),
        cmocka_unit_test(floating_to_returning_to_the_tray),
        cmocka_unit_test(a_piece_fits_within_5_pixels_and_5_degrees),
        cmocka_unit_test(the_pull_grows_smoothly_from_the_edge_of_its_reach),
        cmocka_unit_test(the_magnet_turns_a_piece_that_is_askew_but_not_one_that_is_a_quarter_out),
        cmocka_unit_test(the_pulses_quicken_and_strengthen_and_stop_when_the_hand_is_left_alone),
        cmocka_unit_test(resting_near_home_gives_precision_until_the_piece_is_let_go),
        cmocka_unit_test(neighbours_join_on_the_table_and_then_move_and_fit_as_one),
        cmocka_unit_test(taking_the_middle_out_of_a_group_leaves_two),
        cmocka_unit_test(a_picture_that_is_made_whole_beside_the_board_is_finished),
        cmocka_unit_test(a_piece_let_go_out_of_sight_is_offered_back_at_2_s_and_returns_at_5),
        cmocka_unit_test(a_piece_that_the_player_looks_away_from_stays_where_it_is),
        cmocka_unit_test(overlapping_pieces_part_and_either_can_be_grabbed),
        cmocka_unit_test(a_near_miss_is_between_5_and_30_pixels_and_bounces_back),
        cmocka_unit_test(the_magnet_grows_after_three_misses_and_a_guide_comes_after_five),
        cmocka_unit_test(help_is_learnt_for_pieces_of_the_same_shape_and_fades_again),
        cmocka_unit_test(a_piece_that_slips_glides_on_and_can_be_caught_again_within_500_ms),
        cmocka_unit_test(a_piece_let_go_within_100_ms_of_its_grab_is_no_miss),
        cmocka_unit_test(the_hardest_throw_stays_in_sight),
        cmocka_unit_test(the_tray_has_edges_first_or_sorts_by_colour),
        cmocka_unit_test(a_slot_stays_open_for_500_ms_and_neighbours_are_suggested),
        cmocka_unit_test(every_move_is_undone_and_redone_and_scores_only_once),
        cmocka_unit_test(the_last_4096_moves_can_be_undone_even_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
