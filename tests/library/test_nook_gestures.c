/* The recogniser's thresholds, each tried on both of its sides. */
#include "library/jigsaw.h"

static Recogniser recogniser;
static Listening listening;
static int counts[GESTURE_CANCEL + 1];
static Gesture lasts[GESTURE_CANCEL + 1];

static void reset(void) {
    recogniser_reset(&recogniser);
    listening = (Listening){.time_ms = SECOND_MS, .patience = 1, .can_rotate = true};
    memset(counts, 0, sizeof counts);
}

static void collect(void) {
    for (int index = 0; index < listening.count; index++) {
        counts[listening.gestures[index].kind]++;
        lasts[listening.gestures[index].kind] = listening.gestures[index];
    }
    listening.count = 0;
}

static void later(int64_t span_ms) {
    int64_t end_ms = listening.time_ms + span_ms;
    while (recogniser_deadline(&recogniser) <= end_ms) {
        listening.time_ms = recogniser_deadline(&recogniser);
        recogniser_meet_deadline(&recogniser, &listening);
        collect();
    }
    listening.time_ms = end_ms;
}

static void send(int kind, int pointer, int x, int y) {
    recognise(&recogniser, kind, pointer, xy(x, y), &listening);
    collect();
}

/* Down, a move after a while, and up after another. */
static void stroke(int64_t before_ms, int distance, int64_t after_ms) {
    send(ESCAPE_INPUT_DOWN, FINGER, 100, 100);
    later(before_ms);
    send(ESCAPE_INPUT_MOVE, FINGER, 100 + distance, 100);
    later(after_ms);
    send(ESCAPE_INPUT_UP, FINGER, 100 + distance, 100);
}

static int after_stroke(GestureKind kind, int64_t before_ms, int distance, int64_t after_ms) {
    reset();
    stroke(before_ms, distance, after_ms);
    return counts[kind];
}

TEST(a_tap_takes_at_most_200_ms_and_10_pixels) {
    assert_int_equal(after_stroke(GESTURE_TAP, 100, 10, 100), 1);
    assert_int_equal(after_stroke(GESTURE_TAP, 100, 10, 101), 0);
    assert_int_equal(after_stroke(GESTURE_TAP, 100, 11, 100), 0);
}

TEST(a_drag_needs_more_than_10_pixels_and_waits_100_ms) {
    assert_int_equal(after_stroke(GESTURE_DRAG_BEGINS, 150, 10, 150), 0);
    reset();
    send(ESCAPE_INPUT_DOWN, FINGER, 100, 100);
    send(ESCAPE_INPUT_MOVE, FINGER, 111, 100);
    later(99);
    assert_int_equal(counts[GESTURE_DRAG_BEGINS], 0);
    later(1);
    assert_int_equal(counts[GESTURE_DRAG_BEGINS], 1);
    assert_int_equal(lasts[GESTURE_DRAG].shift.x, 11 * FINE);
}

static int taps_with_gaps(int64_t first_ms, int64_t second_ms) {
    reset();
    stroke(0, 0, 30);
    later(first_ms);
    stroke(0, 0, 30);
    if (second_ms > 0) {
        later(second_ms);
        stroke(0, 0, 30);
    }
    return lasts[GESTURE_TAP].amount;
}

TEST(a_second_tap_has_300_ms_and_a_third_400) {
    assert_int_equal(taps_with_gaps(300, 0), 2);
    assert_int_equal(taps_with_gaps(301, 0), 1);
    assert_int_equal(counts[GESTURE_TAPS_END], 1);
    assert_int_equal(taps_with_gaps(300, 400), 3);
    assert_int_equal(taps_with_gaps(300, 401), 1);
}

TEST(taps_in_two_places_are_two_single_taps) {
    reset();
    stroke(0, 0, 30);
    send(ESCAPE_INPUT_DOWN, FINGER, 200, 100);
    send(ESCAPE_INPUT_UP, FINGER, 200, 100);
    assert_int_equal(lasts[GESTURE_TAP].amount, 1);
}

TEST(a_long_press_takes_500_ms_within_5_pixels) {
    assert_int_equal(after_stroke(GESTURE_LONG_PRESS, 250, 5, 250), 1);
    assert_int_equal(after_stroke(GESTURE_LONG_PRESS, 250, 5, 249), 0);
    assert_int_equal(after_stroke(GESTURE_LONG_PRESS, 250, 6, 900), 0);
}

static bool is_flick(int64_t span_ms, int pixels_each_10_ms) {
    reset();
    send(ESCAPE_INPUT_DOWN, FINGER, 0, 0);
    int x = 0;
    for (int64_t done_ms = 0; done_ms < span_ms; done_ms += 10) {
        later(10);
        x += pixels_each_10_ms;
        send(ESCAPE_INPUT_MOVE, FINGER, x, 0);
    }
    send(ESCAPE_INPUT_UP, FINGER, x, 0);
    assert_int_equal(lasts[GESTURE_DROP].shift.x, pixels_each_10_ms * 100 * FINE);
    return lasts[GESTURE_DROP].amount == 1;
}

TEST(a_flick_is_500_pixels_a_second_within_200_ms) {
    assert_true(is_flick(200, 5));
    assert_true(is_flick(40, 5));
    assert_false(is_flick(200, 4));
    assert_false(is_flick(210, 5));
}

/* Two fingers go down 1,000 pixels apart, and the second moves. */
static int after_spread(GestureKind kind, int across, int down) {
    reset();
    send(ESCAPE_INPUT_DOWN, FINGER, 0, 0);
    send(ESCAPE_INPUT_DOWN, OTHER_FINGER, 1000, 0);
    send(ESCAPE_INPUT_MOVE, OTHER_FINGER, 1000 + across, down);
    return counts[kind];
}

TEST(a_pinch_needs_more_than_a_tenth) {
    assert_int_equal(after_spread(GESTURE_PINCH, 100, 0), 0);
    assert_int_equal(after_spread(GESTURE_PINCH, 101, 0), 1);
    assert_int_equal(after_spread(GESTURE_PINCH, -101, 0), 1);
    assert_int_equal(lasts[GESTURE_PINCH].amount, WHOLE * 899 / 1000);
}

TEST(a_rotation_needs_5_degrees_and_shuts_out_the_pan) {
    assert_int_equal(after_spread(GESTURE_ROTATE, 0, 86), 0);
    assert_int_equal(after_spread(GESTURE_ROTATE, 0, 89), 1);
    assert_int_equal(counts[GESTURE_TWO_FINGER_PAN], 0);
}

TEST(two_fingers_pan_after_20_pixels) {
    assert_int_equal(after_spread(GESTURE_TWO_FINGER_PAN, 0, 40), 0);
    assert_int_equal(after_spread(GESTURE_TWO_FINGER_PAN, 0, 42), 1);
    send(ESCAPE_INPUT_UP, OTHER_FINGER, 1000, 42);
    send(ESCAPE_INPUT_UP, FINGER, 0, 0);
    assert_int_equal(counts[GESTURE_TAP] + counts[GESTURE_DRAG] + counts[GESTURE_PINCH], 0);
}

static int shakes(int force, int64_t stroke_ms) {
    reset();
    for (int index = 0; index < SHAKE_STROKES; index++) {
        send(ESCAPE_INPUT_MOTION, 0, index % 2 == 0 ? force : -force, 0);
        later(stroke_ms);
    }
    return counts[GESTURE_SHAKE];
}

TEST(a_shake_is_2_g_at_2_hz) {
    assert_int_equal(shakes(2000, 250), 1);
    assert_int_equal(shakes(1999, 250), 0);
    assert_int_equal(shakes(2000, 251), 0);
}

TEST(a_dwell_takes_a_second_and_a_half_and_comes_once) {
    reset();
    listening.has_dwell = true;
    send(ESCAPE_INPUT_MOVE, ESCAPE_MOUSE, 100, 100);
    later(1000);
    send(ESCAPE_INPUT_MOVE, ESCAPE_MOUSE, 120, 100);
    later(499);
    assert_int_equal(counts[GESTURE_DWELL], 0);
    later(1);
    assert_int_equal(counts[GESTURE_DWELL], 1);
    later(MINUTE_MS);
    assert_int_equal(counts[GESTURE_DWELL], 1);
}

TEST(assistive_touch_comes_before_every_other_gesture) {
    reset();
    listening.is_tap_only = true;
    stroke(150, 4, 150);
    stroke(10, 80, 10);
    assert_int_equal(counts[GESTURE_TAP], 2);
    assert_int_equal(lasts[GESTURE_TAP].amount, 1);
    assert_int_equal(counts[GESTURE_DRAG], 0);
}

TEST(extended_timing_triples_the_times_of_taps_and_presses) {
    reset();
    listening.patience = EXTENDED_PATIENCE;
    stroke(0, 0, 600);
    later(900);
    stroke(0, 0, 600);
    assert_int_equal(lasts[GESTURE_TAP].amount, 2);
    assert_int_equal(counts[GESTURE_LONG_PRESS], 0);
}

TEST(a_pointer_that_goes_down_twice_cancels_its_first_press) {
    reset();
    send(ESCAPE_INPUT_DOWN, FINGER, 0, 0);
    send(ESCAPE_INPUT_DOWN, FINGER, 50, 0);
    assert_int_equal(counts[GESTURE_CANCEL], 1);
    assert_int_equal(counts[GESTURE_PRESS], 2);
}

/* ---- What they mean on the table -------------------------------------------------------- */

static const escape_point NOWHERE = {60, 200};

static void hold_at(escape_point at) {
    touch(ESCAPE_INPUT_DOWN, FINGER, at);
    pass_ms(LONG_PRESS_MS);
    touch(ESCAPE_INPUT_UP, FINGER, at);
}

static void tap_times(escape_point at, int count) {
    for (; count > 0; count--) {
        tap_at(at);
    }
    pass_ms(CAMERA_MS + 1);
}

TEST(a_tap_chooses_tries_shows_connections_or_deselects) {
    lay_out(48, false);
    tap_times(spot_of(INNER), 1);
    assert_true(piece(INNER).is_chosen);
    tap_times(NOWHERE, 1);
    assert_false(piece(INNER).is_chosen);

    put(INNER, beside_home(INNER, 55, 0));
    tap_times(spot_of(INNER), 1);
    assert_int_equal(place_of(&nook, INNER), PLACE_BOARD);
    put(0, beside_home(0, 0, 120));
    tap_times(spot_of(0), 1);
    assert_int_equal(place_of(&nook, 0), PLACE_TABLE);

    fit(INNER + 1);
    tap_times(NOWHERE, 1);
    tap_at(spot_of(INNER));
    assert_int_equal(count_marks(ESCAPE_MARK_OUTLINE, palette_for(&nook).selection), 1);
}

TEST(a_double_tap_turns_a_piece_or_zooms) {
    lay_out(48, true);
    int angle = piece(INNER).angle;
    tap_times(spot_of(INNER), 2);
    assert_int_equal(piece(INNER).angle, (angle + 90) % 360);
    fit(0);
    tap_times(NOWHERE, 2);
    assert_true(nook.camera.is_fitted);
    int32_t fitted = nook.camera.to.zoom;
    tap_times(spot_of(0), 2);
    assert_true(nook.camera.to.zoom > fitted);
    assert_in_range(piece(0).x, 639, 641);
}

TEST(a_triple_tap_returns_separates_or_changes_the_magnet) {
    lay_out(48, false);
    put(0, NOWHERE);
    tap_times(NOWHERE, 3);
    assert_int_equal(piece(0).state, ESCAPE_PIECE_TRAY);
    fit(1);
    tap_times(spot_of(1), 3);
    assert_int_equal(piece(1).state, ESCAPE_PIECE_FLOATING);
    tap_times(xy(5, 20), 3);
    assert_int_equal(magnet_reach(&nook, 0), 120 * FINE);
}

TEST(a_long_press_opens_a_menu_a_map_or_sorts_the_tray) {
    lay_out(4, false);
    hold_at(xy(5, 700));
    assert_int_equal(count_events("tray_sorted"), 1);
    hold_at(NOWHERE);
    assert_true(nook.focus.shows_map);
    hold_at(spot_of(0));
    assert_string_equal(seen("dialog.title")->label, "This piece");
    assert_ok(push("dialog.close"));

    fit(1);
    hold_at(spot_of(1));
    assert_int_equal(piece(1).state, ESCAPE_PIECE_LOCKED);
    assert_ok(push("piece.detach"));
    assert_int_equal(piece(1).state, ESCAPE_PIECE_FLOATING);
}

static void swipe(escape_point from, int across, int down) {
    mouse(ESCAPE_INPUT_DOWN, from);
    jigsaw_glide(&player, xy(from.x + across, from.y + down), 8);
    let_go();
}

TEST(a_drag_pans_the_table_and_scrolls_the_tray_sideways_and_a_flick_goes_further) {
    lay_out(48, false);
    int home_x = piece(0).home_x;
    swipe(NOWHERE, 40, 0);
    assert_int_equal(piece(0).home_x, home_x + 40);
    swipe(NOWHERE, 80, 0);
    assert_true(piece(0).home_x > home_x + 220);

    int first = nook.order.loose[0];
    int x = piece(first).x;
    swipe(xy(600, 680), -40, 10);
    mouse(ESCAPE_INPUT_CANCEL, xy(0, 0));
    assert_int_equal(piece(first).x, x - 40);
    assert_int_equal(nook.order.tray_count, 48);
    swipe(xy(600, 680), -80, 0);
    assert_true(piece(first).x < x - 220);
}

TEST(a_placed_piece_cannot_be_dragged) {
    lay_out(48, false);
    fit(INNER);
    swipe(spot_of(INNER), 40, 0);
    assert_int_equal(piece(INNER).state, ESCAPE_PIECE_LOCKED);
    assert_int_equal(piece(INNER).x, piece(INNER).home_x);
}

TEST(two_fingers_zoom_about_their_middle_or_turn_the_piece_under_them) {
    lay_out(48, true);
    touch(ESCAPE_INPUT_DOWN, FINGER, xy(600, 300));
    touch(ESCAPE_INPUT_DOWN, OTHER_FINGER, xy(700, 300));
    touch(ESCAPE_INPUT_MOVE, OTHER_FINGER, xy(725, 300));
    assert_int_equal(nook.camera.to.zoom, PERCENT(125));
    mouse(ESCAPE_INPUT_CANCEL, xy(0, 0));

    put(0, NOWHERE);
    int angle = piece(0).angle;
    touch(ESCAPE_INPUT_DOWN, FINGER, NOWHERE);
    touch(ESCAPE_INPUT_DOWN, OTHER_FINGER, xy(160, 200));
    touch(ESCAPE_INPUT_UP, OTHER_FINGER, xy(160, 300));
    assert_int_equal(piece(0).angle, (angle + 45) % 360);
    assert_int_equal(piece(0).state, ESCAPE_PIECE_FLOATING);
    assert_int_equal(nook.camera.to.zoom, PERCENT(125));
}

static void shake_device(void) {
    for (int index = 0; index < SHAKE_STROKES; index++) {
        mouse(ESCAPE_INPUT_MOTION, xy(index % 2 == 0 ? 2500 : -2500, 0));
        pass_ms(200);
    }
}

TEST(a_shake_gathers_loose_pieces_or_else_shuffles_the_tray) {
    lay_out(48, false);
    put(0, NOWHERE);
    shake_device();
    assert_int_equal(nook.order.tray_count, 48);
    Order before = nook.order;
    shake_device();
    assert_memory_not_equal(before.loose, nook.order.loose, 48 * sizeof(int16_t));
    assert_ok(push("tools.undo"));
    assert_int_equal(piece(0).state, ESCAPE_PIECE_FLOATING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_takes_at_most_200_ms_and_10_pixels),
        cmocka_unit_test(a_drag_needs_more_than_10_pixels_and_waits_100_ms),
        cmocka_unit_test(a_second_tap_has_300_ms_and_a_third_400),
        cmocka_unit_test(taps_in_two_places_are_two_single_taps),
        cmocka_unit_test(a_long_press_takes_500_ms_within_5_pixels),
        cmocka_unit_test(a_flick_is_500_pixels_a_second_within_200_ms),
        cmocka_unit_test(a_pinch_needs_more_than_a_tenth),
        cmocka_unit_test(a_rotation_needs_5_degrees_and_shuts_out_the_pan),
        cmocka_unit_test(two_fingers_pan_after_20_pixels),
        cmocka_unit_test(a_shake_is_2_g_at_2_hz),
        cmocka_unit_test(a_dwell_takes_a_second_and_a_half_and_comes_once),
        cmocka_unit_test(assistive_touch_comes_before_every_other_gesture),
        cmocka_unit_test(extended_timing_triples_the_times_of_taps_and_presses),
        cmocka_unit_test(a_pointer_that_goes_down_twice_cancels_its_first_press),
        cmocka_unit_test(a_tap_chooses_tries_shows_connections_or_deselects),
        cmocka_unit_test(a_double_tap_turns_a_piece_or_zooms),
        cmocka_unit_test(a_triple_tap_returns_separates_or_changes_the_magnet),
        cmocka_unit_test(a_long_press_opens_a_menu_a_map_or_sorts_the_tray),
        cmocka_unit_test(
            a_drag_pans_the_table_and_scrolls_the_tray_sideways_and_a_flick_goes_further),
        cmocka_unit_test(a_placed_piece_cannot_be_dragged),
        cmocka_unit_test(two_fingers_zoom_about_their_middle_or_turn_the_piece_under_them),
        cmocka_unit_test(a_shake_gathers_loose_pieces_or_else_shuffles_the_tray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
