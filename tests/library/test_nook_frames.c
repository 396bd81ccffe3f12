/* What is drawn and heard: each transition's time and curve, and the modes that change them. */
#include "library/jigsaw.h"

static int percent_of(int64_t share, int64_t whole) {
    return (int)((share * 100 + whole / 2) / whole);
}

static Look look(int number) {
    return look_of(&nook, number, now_in(&nook));
}

static void assert_bearing(int number, int32_t life_size, int scale, int opacity, int lift) {
    assert_int_equal(percent_of(mark_of(number).scale, life_size), scale);
    assert_int_equal(percent_of(mark_of(number).colour & 0xFF, 255), opacity);
    assert_int_equal(look(number).lift, lift * FINE);
}

TEST(hovering_takes_150_ms_and_overshoots) {
    lay_out(48, false);
    int32_t life_size = tray_scale(&nook, INNER);
    escape_point at = spot_of(INNER);
    assert_bearing(INNER, life_size, 100, 100, 0);
    mouse(ESCAPE_INPUT_MOVE, at);
    int32_t largest = 0;
    int32_t widest_turn = 0;
    for (int step = 0; step < 150; step++) {
        assert_true(is_tweening(&nook, INNER, now_in(&nook)));
        largest = (int32_t)greatest(largest, look(INNER).scale);
        widest_turn =
            (int32_t)greatest(widest_turn, apart(turn_between(0, look(INNER).pose.angle), 0));
        pass_ms(1);
    }
    assert_false(is_tweening(&nook, INNER, now_in(&nook)));
    assert_int_equal(percent_of(largest, life_size), 111);
    assert_in_range(widest_turn, 2 * FINE - 4, 2 * FINE);
    assert_bearing(INNER, life_size, 110, 100, 5);
}

TEST(a_chosen_piece_rises_20_pixels_and_the_others_fade) {
    lay_out(48, false);
    hit_key(ESCAPE_KEY_TAB);
    pass_ms(HOVER_MS);
    int other = nook.order.loose[1];
    assert_int_equal(piece(other).y - piece(nook.focus.chosen).y, 20);
    assert_bearing(other, tray_scale(&nook, other), 100, 70, 0);
}

TEST(lifting_takes_100_ms_and_then_a_piece_drags_and_floats_at_its_own_size) {
    lay_out(48, false);
    mouse(ESCAPE_INPUT_DOWN, spot_of(INNER));
    mouse(ESCAPE_INPUT_MOVE, xy(120, 200));
    pass_ms(DRAG_MS + 99);
    assert_true(is_tweening(&nook, INNER, now_in(&nook)));
    pass_ms(1);
    assert_bearing(INNER, WHOLE, 115, 95, 20);
    pass_ms(SPRING_SETTLED_MS);
    let_go();
    pass_ms(HOVER_MS);
    assert_bearing(INNER, WHOLE, 110, 90, 15);
}

TEST(a_piece_follows_the_pointer_on_a_spring_from_the_next_frame) {
    lay_out(48, false);
    grab(INNER);
    carry_to(xy(120, 200));
    mouse(ESCAPE_INPUT_MOVE, xy(220, 200));
    assert_int_equal(frame_now()->next_ms, now_in(&nook) + 1);
    pass_ms(16);
    assert_in_range(look(INNER).pose.at.x / FINE, 145, 165);
    pass_ms(84);
    assert_in_range(look(INNER).pose.at.x / FINE, 219, 220);
}

TEST(a_snap_speeds_up_for_200_ms_and_then_bursts_and_loses_its_border) {
    lay_out(48, false);
    grab(INNER);
    carry_to(beside_home(INNER, 100, 0));
    int32_t from = look(INNER).pose.at.x;
    mouse(ESCAPE_INPUT_MOVE, beside_home(INNER, 0, 0));
    pass_ms(100);
    assert_in_range((from - look(INNER).pose.at.x) / FINE, 5, 45);
    pass_ms(100);
    assert_bearing(INNER, WHOLE, 100, 100, 0);
    assert_in_range((from - look(INNER).pose.at.x) / FINE, 99, 100);

    let_go();
    Colour green = palette_for(&nook).success;
    pass_ms(SETTLE_MS - 1);
    assert_int_equal(count_marks(ESCAPE_MARK_STAR, green), 0);
    pass_ms(1);
    int coloured = count_marks(ESCAPE_MARK_STAR, green) + count_marks(ESCAPE_MARK_DISC, green);
    assert_int_equal(coloured, 13); /* of 20: the rest are white */
    pass_ms(CELEBRATION_MS - SETTLE_MS);
    assert_int_equal(mark_of(INNER).detail, 255);
    pass_ms(LOCKING_MS / 2);
    assert_in_range(mark_of(INNER).detail, 120, 128);
    pass_ms(LOCKING_MS / 2);
    assert_int_equal(mark_of(INNER).detail, 80);
}

TEST(a_near_miss_is_red_for_200_ms_and_shows_the_way_until_1000) {
    lay_out(48, false);
    Palette palette = palette_for(&nook);
    put(INNER, beside_home(INNER, 40, 0));
    pass_ms(199);
    assert_int_equal(count_marks(ESCAPE_MARK_OUTLINE, palette.error), 1);
    pass_ms(1);
    assert_int_equal(count_marks(ESCAPE_MARK_OUTLINE, palette.error), 0);
    pass_ms(700);
    assert_true(count_marks(ESCAPE_MARK_OUTLINE, palette.success) > 0);
    assert_true(count_marks(ESCAPE_MARK_LINE, palette.magnetic) >= 3);
    pass_ms(100);
    assert_int_equal(count_marks(ESCAPE_MARK_OUTLINE, palette.success), 0);
}

TEST(a_wrong_cell_does_not_give_the_right_one_away) {
    lay_out(48, false);
    hand_hold_over(&nook, INNER, 7, 5);
    hit_key(' ');
    pass_ms(300);
    assert_int_equal(piece(INNER).miss_count, 1);
    assert_int_equal(count_marks(ESCAPE_MARK_OUTLINE, palette_for(&nook).success), 0);
}

TEST(a_return_takes_300_ms_along_an_arc) {
    lay_out(48, false);
    put(INNER, xy(120, 200));
    pass_ms(SECOND_MS);
    Vector from = look(INNER).pose.at;
    table_stow(&nook, INNER);
    Vector middle = between(from, resting_look(&nook, INNER).pose.at, WHOLE / 2);
    pass_ms(150);
    assert_in_range(apart(look(INNER).pose.at.x, middle.x), 0, FINE);
    assert_true(look(INNER).pose.at.y < middle.y - 40 * FINE);
    pass_ms(150);
    assert_false(is_tweening(&nook, INNER, now_in(&nook)));
}

TEST(the_still_marks_last_through_a_drag_and_an_idle_table_asks_for_no_frames) {
    lay_out(48, false);
    fit(0);
    uint32_t version = frame_now()->still_version;
    grab(INNER);
    carry_to(xy(120, 200));
    assert_int_equal(frame_now()->still_version, version);
    let_go();
    pass_ms(SECOND_MS);
    assert_int_not_equal(frame_now()->still_version, version);
    assert_int_equal(frame_now()->next_ms, ESCAPE_NEVER);
    hit_key(ESCAPE_KEY_TAB);
    pass_ms(IDLE_MS);
    assert_int_equal(frame_now()->next_ms, ESCAPE_NEVER);
}

TEST(the_hum_swells_and_rises_and_comes_from_the_side_of_home) {
    lay_out(48, false);
    assert_int_equal(frame_now()->hum_volume, 0);
    grab(INNER);
    carry_to(beside_home(INNER, -55, 0));
    escape_frame far = *frame_now();
    carry_to(beside_home(INNER, 35, 0));
    assert_true(frame_now()->hum_volume > far.hum_volume);
    assert_true(frame_now()->hum_cents > far.hum_cents);
    assert_true(frame_now()->hum_pan < far.hum_pan);
}

TEST(notes_are_in_c_major_and_chords_go_round_one_four_five_one) {
    static const int ROOTS[] = {0, 5, 7, 0};
    static const uint32_t WHITE_KEYS = 0xAB5;
    lay_out(48, false);
    uint32_t heard_notes = 0;
    int volume = -100;
    for (int number = 0; number < 47; number++) {
        fit(number);
        Events events = nook.events;
        assert_int_equal(count_events("snap_note"), 1);
        heard_notes |= 1U << wrapped(last_event.semitones, 12);
        nook.events = events;
        assert_int_equal(count_events("snap_chord"), 1);
        assert_int_equal(last_event.semitones, ROOTS[number % 4]);
        assert_true(last_event.extra_volume >= volume);
        volume = last_event.extra_volume;
    }
    assert_int_equal(heard_notes, WHITE_KEYS);
}

TEST(with_less_motion_nothing_is_ever_on_its_way) {
    lay_out(4, false);
    assert_ok(host_sets("less_motion", 1));
    hit_key(ESCAPE_KEY_TAB);
    for (int number = 0; number < 4; number++) {
        grab(number);
        mouse(ESCAPE_INPUT_MOVE, beside_home(number, 0, 0));
        let_go();
        assert_int_equal(mark_of(number).x / FINE, resting_look(&nook, number).pose.at.x / FINE);
        for (int step = 0; step < 40; step++) {
            assert_true(frame_now()->next_ms > now_in(&nook) + 1 ||
                        frame_now()->next_ms == escape_game_deadline(player.game));
            pass_ms(67);
        }
    }
}

TEST(each_vision_has_its_own_palette_and_a_cross_for_a_miss) {
    lay_out(48, false);
    Palette usual = palette_for(&nook);
    for (int vision = VISION_PROTANOPIA; vision < VISION_COUNT; vision++) {
        set_option(OPTION_VISION, vision);
        assert_int_not_equal(palette_for(&nook).success, usual.success);
        assert_int_equal(frame_now()->style, vision == VISION_MONOCHROME ? ESCAPE_STYLE_GREY : 0);
    }
    put(INNER, beside_home(INNER, 40, 0));
    assert_int_equal(count_marks(ESCAPE_MARK_LINE, BLACK), 2);
    uint32_t version = frame_now()->cut_version;
    assert_ok(host_sets("high_contrast", 1));
    assert_true(frame_now()->style & ESCAPE_STYLE_BLACK_EDGES);
    assert_int_not_equal(frame_now()->cut_version, version);
}

TEST(sound_and_vibration_follow_their_options) {
    lay_out(48, false);
    set_option(OPTION_HAPTICS, HAPTICS_STRONG);
    assert_int_equal(count_events("piece_snaps"), 1);
    assert_int_equal(last_event.extra_force, 100);
    set_option(OPTION_HAPTICS, HAPTICS_OFF);
    set_option(OPTION_CALM_SOUNDS, 1);
    assert_true(count_events("piece_snaps") > 0);
    assert_int_equal(last_event.effects, ESCAPE_EFFECT_SOUND);
    assert_true(last_event.extra_volume < 0);
    fit(0);
    assert_int_equal(count_events("snap_chord"), 0);
}

TEST(a_frame_is_refused_where_there_is_no_table_or_no_room) {
    static Block memory[2];
    const escape_frame *frame = NULL;
    escape_frame_request request = {.size = sizeof request};
    open_nook();
    assert_int_equal(escape_table_frame(player.game, &request, memory, 1000, &frame),
                     ESCAPE_NEEDS_MEMORY);
    escape_outline outline = {.size = sizeof outline};
    assert_int_equal(escape_table_outline(player.game, 4, &outline), ESCAPE_NO_SUCH_PIECE);
    assert_ok(push("leave"));
    assert_int_equal(escape_table_frame(player.game, &request, memory, sizeof memory, &frame),
                     ESCAPE_NOT_NOW);
    start_story();
    assert_int_equal(escape_table_frame(table->game, &request, memory, sizeof memory, &frame),
                     ESCAPE_NOT_NOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hovering_takes_150_ms_and_overshoots),
        cmocka_unit_test(a_chosen_piece_rises_20_pixels_and_the_others_fade),
        cmocka_unit_test(lifting_takes_100_ms_and_then_a_piece_drags_and_floats_at_its_own_size),
        cmocka_unit_test(a_piece_follows_the_pointer_on_a_spring_from_the_next_frame),
        cmocka_unit_test(a_snap_speeds_up_for_200_ms_and_then_bursts_and_loses_its_border),
        cmocka_unit_test(a_near_miss_is_red_for_200_ms_and_shows_the_way_until_1000),
        cmocka_unit_test(a_wrong_cell_does_not_give_the_right_one_away),
        cmocka_unit_test(a_return_takes_300_ms_along_an_arc),
        cmocka_unit_test(the_still_marks_last_through_a_drag_and_an_idle_table_asks_for_no_frames),
        cmocka_unit_test(the_hum_swells_and_rises_and_comes_from_the_side_of_home),
        cmocka_unit_test(notes_are_in_c_major_and_chords_go_round_one_four_five_one),
        cmocka_unit_test(with_less_motion_nothing_is_ever_on_its_way),
        cmocka_unit_test(each_vision_has_its_own_palette_and_a_cross_for_a_miss),
        cmocka_unit_test(sound_and_vibration_follow_their_options),
        cmocka_unit_test(a_frame_is_refused_where_there_is_no_table_or_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
