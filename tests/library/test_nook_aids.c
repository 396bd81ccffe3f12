/* What helps and encourages: shortcuts, numbers and names, coaching, feats and rewards. */
#include "library/jigsaw.h"
#include "nook/input/input.h"

enum {
    UNHURRIED_MS = 350
};

static void hold_at(escape_point at, int64_t span_ms) {
    mouse(ESCAPE_INPUT_DOWN, at);
    pass_ms(span_ms);
    mouse(ESCAPE_INPUT_UP, at);
}

static void gaze_at(escape_point at) {
    mouse(ESCAPE_INPUT_MOVE, xy(at.x + 2 * DWELL_PIXELS, at.y));
    mouse(ESCAPE_INPUT_MOVE, at);
    pass_ms(DWELL_MS);
}

static escape_point middle_of(Shortcut shortcut) {
    Vector middle = area_middle(shortcut_area(&nook, shortcut));
    return xy(middle.x / FINE, middle.y / FINE);
}

static escape_result say(const char *text) {
    hit_key('/');
    escape_result result = enter("command", text);
    push("dialog.close");
    return result;
}

static int count_texts(const char *words) {
    const escape_frame *frame = frame_now();
    int count = 0;
    for (uint32_t index = 0; index < frame->mark_count; index++) {
        count += strstr(frame->marks[index].text, words) != NULL;
    }
    return count;
}

static int count_gold(int shape) {
    return count_marks(shape, palette_for(&nook).gold);
}

static void fit_all(void) {
    for (int number = 0; number < nook.cut.piece_count; number++) {
        fit(number);
    }
    pass_ms(FINALE_MS - SLOW_SNAP_MS - PLACED_MS);
}

/* ---- Pressing --------------------------------------------------------------------------- */

TEST(a_press_of_any_length_short_of_a_long_one_chooses_and_places) {
    static const int SPANS_MS[] = {TAP_MS, TAP_MS + 1, UNHURRIED_MS, LONG_PRESS_MS - 1};
    for (int index = 0; index < LENGTH_OF(SPANS_MS); index++) {
        lay_out(48, false);
        hold_at(spot_of(INNER), SPANS_MS[index]);
        assert_int_equal(nook.focus.chosen, INNER);
        hold_at(beside_home(INNER, 0, 0), SPANS_MS[index]);
        assert_int_equal(place_of(&nook, INNER), PLACE_BOARD);
    }
}

TEST(a_slow_tap_nudges_a_near_miss_in_and_two_are_no_double_tap) {
    lay_out(48, false);
    put(INNER, beside_home(INNER, 40, 0));
    pass_ms(GUIDANCE_MS);
    hold_at(spot_of(INNER), UNHURRIED_MS);
    assert_int_equal(place_of(&nook, INNER), PLACE_BOARD);

    lay_out(48, true);
    int angle = piece(INNER).angle;
    escape_point at = spot_of(INNER);
    hold_at(at, UNHURRIED_MS);
    hold_at(at, UNHURRIED_MS);
    assert_int_equal(piece(INNER).angle, angle);
}

TEST(taps_that_move_no_piece_are_felt) {
    lay_out(48, false);
    fit(INNER);
    count_events("");
    tap_at(spot_of(INNER));
    assert_int_equal(count_events("grid_notch"), 1);
    tap_at(spot_of(INNER));
    assert_int_equal(count_events("grid_notch"), 1);
}

TEST(holding_the_scroll_bar_sorts_a_full_tray) {
    lay_out(48, false);
    hold_at(xy(300, tray_top(&nook) / FINE + 4), LONG_PRESS_MS);
    assert_int_equal(nook.tray.sorting, SORTING_COLOURS);
    assert_null(seen("dialog.title"));
}

TEST(turning_an_upright_jigsaws_piece_says_why_nothing_happens) {
    lay_out(4, false);
    hit_key(ESCAPE_KEY_TAB);
    hit_key('r');
    assert_contains(brief(), "never need turning");
    hit_key(ESCAPE_KEY_TAB);
    assert_ok(say("rotate"));
    assert_contains(brief(), "never need turning");
}

/* ---- Shortcuts -------------------------------------------------------------------------- */

/* Tries every point along the tray that is clear of its arrows. */
static void note_reachable(PieceSet *reached) {
    for (int32_t x = 0; x < nook.camera.size.x; x += PIXELS(8)) {
        Vector at = {x, nook.camera.size.y - tray_height(&nook) / 2};
        if (shortcut_at(&nook, at) == SHORTCUT_NONE && tray_piece_at(&nook, at) != NO_PIECE) {
            set_add(reached, tray_piece_at(&nook, at));
        }
    }
}

TEST(taps_or_dwells_on_the_trays_arrows_reach_every_piece_on_a_phone) {
    for (int has_dwell = 0; has_dwell <= 1; has_dwell++) {
        void (*use)(escape_point) = has_dwell ? gaze_at : tap_at;
        lay_out(48, false);
        mouse(ESCAPE_INPUT_SIZE, xy(320, 560));
        assert_false(shortcut_is_shown(&nook, SHORTCUT_LATER));
        set_option(has_dwell ? OPTION_DWELL : OPTION_ASSISTIVE, 1);
        assert_false(shortcut_is_shown(&nook, SHORTCUT_EARLIER));
        PieceSet reached = {{0}};
        note_reachable(&reached);
        for (int step = 0; step < 48 && shortcut_is_shown(&nook, SHORTCUT_LATER); step++) {
            use(middle_of(SHORTCUT_LATER));
            pass_ms(CAMERA_MS);
            note_reachable(&reached);
        }
        for (int number = 0; number < 48; number++) {
            assert_true(set_has(&reached, number));
        }
        assert_int_equal(nook.focus.chosen, NO_PIECE);
        use(middle_of(SHORTCUT_EARLIER));
        assert_true(shortcut_is_shown(&nook, SHORTCUT_LATER));
    }
}

TEST(dwelling_alone_hints_turns_places_and_undoes) {
    lay_out(4, true);
    set_option(OPTION_DWELL, 1);
    assert_int_equal(count_texts("Turn"), 1);
    for (int placed = 1; placed <= 3; placed++) {
        gaze_at(middle_of(SHORTCUT_HINT));
        int number = nook.focus.chosen;
        for (int turn = 0; turn < 3 && piece(number).angle != 0; turn++) {
            gaze_at(middle_of(SHORTCUT_TURN));
        }
        gaze_at(beside_home(number, 0, 0));
        assert_int_equal(nook.layout.placed_count, placed);
    }
    gaze_at(middle_of(SHORTCUT_UNDO));
    assert_int_equal(nook.layout.placed_count, 2);
}

TEST(extended_timing_lengthens_a_dwell_and_lets_a_stray_wait) {
    lay_out(48, false);
    assert_ok(host_sets("extended_timing", 1));
    put(INNER, xy(-600, 200));
    pass_ms(MINUTE_MS);
    assert_non_null(seen("tools.stray"));

    set_option(OPTION_DWELL, 1);
    gaze_at(spot_of(0));
    assert_int_equal(nook.focus.chosen, NO_PIECE);
    pass_ms(2 * (int64_t)DWELL_MS);
    assert_int_equal(nook.focus.chosen, 0);
}

/* ---- Numbers, names and guides ---------------------------------------------------------- */

TEST(numbers_that_are_drawn_are_also_said_and_obeyed) {
    lay_out(9, false);
    set_option(OPTION_NUMBERS, 1);
    assert_ok(say("select 5"));
    assert_int_equal(nook.focus.chosen, 4);
    assert_contains(brief(), "Number 5.");
    hit_key(' ');
    assert_contains(brief(), "Column 1, row 1, number 1.");
    assert_int_equal(say("place 10"), ESCAPE_BAD_VALUE);
    assert_ok(say("place 5"));
    assert_int_equal(place_of(&nook, 4), PLACE_BOARD);
    assert_int_equal(say("select 5"), ESCAPE_NO_SUCH_PIECE);
    assert_int_equal(say("select 0"), ESCAPE_NO_SUCH_PIECE);
    assert_int_equal(say("select 10"), ESCAPE_NO_SUCH_PIECE);
}

TEST(patterns_name_each_loose_pieces_colour) {
    lay_out(4, false);
    put(0, xy(100, 100));
    pass_ms(SECOND_MS);
    assert_ok(host_sets("patterns", 1));
    uint32_t version = frame_now()->still_version;
    give_colours();
    assert_int_not_equal(frame_now()->still_version, version);
    assert_int_equal(count_texts("red"), 2);
    assert_int_equal(count_texts("blue"), 2);
    assert_ok(host_sets("patterns", 0));
    assert_int_equal(count_texts("red"), 0);
}

TEST(options_show_every_place_and_ring_the_pointer) {
    lay_out(48, false);
    set_option(OPTION_SHOW_PLACE, 1);
    hit_key(ESCAPE_KEY_TAB);
    assert_contains(brief(), "It belongs in column");
    mouse(ESCAPE_INPUT_MOVE, xy(20, 20));
    assert_int_equal(count_gold(ESCAPE_MARK_DISC), 0);
    set_option(OPTION_POINTER_RING, 1);
    mouse(ESCAPE_INPUT_MOVE, xy(20, 20));
    assert_int_equal(count_gold(ESCAPE_MARK_DISC), 1);
}

TEST(the_rim_shows_the_hum_after_the_last_sound_has_faded) {
    lay_out(48, false);
    set_option(OPTION_FLASHES, 1);
    grab(INNER);
    pass_ms(SECOND_MS);
    assert_int_equal(count_gold(ESCAPE_MARK_BOX), 0);
    carry_to(beside_home(INNER, 40, 0));
    assert_int_equal(count_gold(ESCAPE_MARK_BOX), 1);
}

TEST(a_hovered_piece_leans_to_the_pointer) {
    lay_out(4, false);
    escape_point at = spot_of(1);
    mouse(ESCAPE_INPUT_MOVE, at);
    pass_ms(HOVER_MS);
    int32_t x = mark_of(1).x;
    mouse(ESCAPE_INPUT_MOVE, xy(at.x + 30, at.y));
    assert_in_range(mark_of(1).x - x, PIXELS(4), PIXELS(6));
}

/* ---- Coaching --------------------------------------------------------------------------- */

TEST(the_lesson_carries_a_likeness_of_the_piece_home_until_it_is_taken) {
    open_nook();
    assert_ok(push("lesson"));
    int first = lesson_piece(&nook);
    pass_ms(1500);
    assert_in_range(mark_of(first).y / FINE, piece(first).home_y + 20, piece(first).y - 20);
    pass_ms(1000);
    assert_in_range(mark_of(first).y / FINE, piece(first).home_y - 1, piece(first).home_y + 1);
    grab(first);
    assert_int_equal(count_marks(ESCAPE_MARK_DISC, BLACK), 0);
}

TEST(the_lesson_keeps_pointing_at_a_piece_that_was_let_go_short) {
    open_nook();
    assert_ok(push("lesson"));
    fit(lesson_piece(&nook));
    int second = lesson_piece(&nook);
    put(second, beside_home(second, 70, 0));
    pass_ms(1000);
    assert_int_equal(guided_piece(&nook), second);
    for (int other = 0; other < 4; other++) {
        if (other != second && place_of(&nook, other) != PLACE_BOARD) {
            fit(other);
        }
    }
    assert_int_equal(guided_piece(&nook), second);
    assert_contains(brief(), "One piece is still loose");
}

TEST(the_lesson_and_a_pieces_flat_sides_can_be_followed_by_ear) {
    open_nook();
    assert_ok(push("lesson"));
    assert_ok(say("select top left"));
    assert_contains(brief(), "It belongs in column 1, row 1.");
    assert_ok(say("place 2 2"));
    assert_contains(brief(), "Not there.");
    lay_out(48, false);
    assert_ok(say("select top left"));
    assert_contains(brief(), "corner piece (top left)");
    lay_out(48, true);
    assert_ok(say("select top left"));
    assert_null(strstr(brief(), "top"));
}

TEST(arrows_take_the_place_of_the_pull_round_a_piece_that_needs_turning) {
    lay_out(48, true);
    grab(INNER);
    while (piece(INNER).angle != 90) {
        mouse(ESCAPE_INPUT_SECOND, player.pointer);
    }
    int others = count_gold(ESCAPE_MARK_LINE);
    carry_to(beside_home(INNER, 10, 0));
    assert_int_equal(count_gold(ESCAPE_MARK_LINE), others + 6);
    assert_int_equal(count_marks(ESCAPE_MARK_LINE, palette_for(&nook).magnetic), 0);
    let_go();
    pass_ms(2 * (int64_t)GUIDANCE_MS);
    assert_int_equal(count_gold(ESCAPE_MARK_LINE), others + 6);
    mouse(ESCAPE_INPUT_SECOND, spot_of(INNER));
    assert_int_equal(count_gold(ESCAPE_MARK_LINE), others);
}

TEST(placed_neighbours_are_outlined_after_two_misses_and_stitched_at_the_snap) {
    lay_out(48, false);
    fit(INNER - 1);
    fit(INNER + 1);
    pass_ms(SECONDS(2));
    put(INNER, beside_home(INNER, 0, 40));
    assert_int_equal(count_gold(ESCAPE_MARK_OUTLINE), 0);
    pass_ms(GUIDANCE_MS);
    put(INNER, beside_home(INNER, 0, 40));
    assert_int_equal(count_gold(ESCAPE_MARK_OUTLINE), 2);
    pass_ms(GUIDANCE_MS);
    grab(INNER);
    assert_int_equal(count_marks(ESCAPE_MARK_LINE, WHITE), 0);
    carry_to(beside_home(INNER, 0, 0));
    assert_int_equal(count_marks(ESCAPE_MARK_LINE, WHITE), 2);
}

/* ---- Feats and rewards ------------------------------------------------------------------ */

TEST(a_group_earns_the_feats_of_all_its_pieces_and_only_once) {
    lay_out(48, false);
    for (int number = 1; number < COLUMNS; number++) {
        fit(number);
    }
    put(0, beside_home(0, -150, 150));
    put(COLUMNS, beside_home(COLUMNS, -150, 150));
    assert_false(is_single(&nook, 0));
    pass_ms(SECONDS(4));
    uint32_t score = nook.tally.score;
    count_events("");

    put(COLUMNS, beside_home(COLUMNS, 0, 0));
    assert_int_equal(nook.tally.score - score, 50 + 50 + 200); /* a group, a corner and a row */
    assert_int_equal(count_events("section_complete"), 1);
    pass_ms(400);
    assert_int_equal(count_texts("a whole row"), 1);
    const escape_frame *frame = frame_now();
    int lit_count = 0;
    for (uint32_t index = 0; index < frame->mark_count; index++) {
        const escape_mark *mark = &frame->marks[index];
        if (mark->shape == ESCAPE_MARK_OUTLINE && mark->colour >> 8 == palette_for(&nook).gold) {
            assert_true(mark->number < COLUMNS);
            lit_count++;
        }
    }
    assert_true(lit_count > 0);

    assert_ok(push("tools.undo"));
    pass_ms(SECOND_MS);
    put(COLUMNS, beside_home(COLUMNS, 0, 0));
    assert_int_equal(place_of(&nook, 0), PLACE_BOARD);
    assert_int_equal(nook.tally.score - score, 300);
}

TEST(a_corner_has_its_own_chime_and_word) {
    lay_out(48, false);
    put(0, beside_home(0, 0, 0));
    assert_int_equal(count_events("section_complete"), 1);
    assert_int_equal(last_event.semitones, 7);
    pass_ms(400);
    assert_int_equal(count_texts("a corner"), 1);
}

TEST(the_fanfare_can_be_gentle_or_only_felt_and_the_room_hushes) {
    for (int fanfare = FANFARE_FULL; fanfare <= FANFARE_NONE; fanfare++) {
        lay_out(2, false);
        set_option(OPTION_FANFARE, fanfare);
        fit(0);
        assert_string_equal(seen("table")->art, "nook_table");
        count_events("");
        put(1, beside_home(1, 0, 0));
        assert_int_equal(
            count_events(fanfare == FANFARE_GENTLE ? "section_complete" : "jigsaw_complete"), 1);
        assert_int_equal((last_event.effects & ESCAPE_EFFECT_SOUND) != 0, fanfare != FANFARE_NONE);
        assert_string_equal(seen("table")->art, "nook_table_hushed");
    }
}

TEST(a_new_level_is_told_and_drawn_and_its_picture_is_one_press_away) {
    lay_out(9, false);
    nook.profile.experience = 90;
    nook.profile.opened_pictures = 1U << 2;
    fit_all();
    assert_contains(seen("progress")->label, "level 2!");
    assert_non_null(seen("perfect"));
    assert_non_null(seen("speedy"));
    assert_int_equal(count_texts("Level 1"), 1);
    pass_ms(SECONDS(2));
    assert_int_equal(count_texts("Level 1"), 0);
    assert_int_equal(count_texts("Level 3"), 1);
    assert_ok(push("new_picture"));
    assert_string_equal(seen("title")->label, "Orbits");
    assert_ok(push("leave"));
    assert_string_equal(seen("shelf")->text, "Abstract");
}

TEST(a_level_is_announced_when_no_picture_is_left_to_open) {
    lay_out(2, false);
    nook.profile.experience = 90;
    nook.profile.opened_pictures = (1U << FIRST_KEEPSAKE_PICTURE) - 1;
    fit_all();
    assert_int_equal(count_events("nook_notice"), 1);
    assert_string_equal(last_event.caption, "Level 2!");
    assert_null(seen("new_picture"));
}

TEST(a_challenge_tells_the_time_and_can_be_pasted_whole) {
    lay_out(4, false);
    fit_all();
    char message[ESCAPE_CAPTION_SIZE] = "";
    memcpy(message, seen("host.share")->text, strlen(seen("host.share")->text));
    assert_contains(message, "4 pieces in 0:0");
    assert_ok(push("leave"));
    assert_ok(push("code"));
    assert_ok(enter("challenge", message));
    assert_int_equal(nook.offer.seed, nook.design.seed);
}

TEST(the_shelf_has_a_way_to_be_reminded_that_spares_the_unfinished_jigsaw) {
    lay_out(9, false);
    fit(0);
    assert_ok(push("tools.more"));
    assert_ok(push("leave"));
    assert_ok(push("help"));
    assert_contains(seen("dialog.line.1")->label, "Drag a piece");
    assert_ok(push("dialog.close"));
    assert_contains(seen("resume")->label, "1 of 9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_of_any_length_short_of_a_long_one_chooses_and_places),
        cmocka_unit_test(a_slow_tap_nudges_a_near_miss_in_and_two_are_no_double_tap),
        cmocka_unit_test(taps_that_move_no_piece_are_felt),
        cmocka_unit_test(holding_the_scroll_bar_sorts_a_full_tray),
        cmocka_unit_test(turning_an_upright_jigsaws_piece_says_why_nothing_happens),
        cmocka_unit_test(taps_or_dwells_on_the_trays_arrows_reach_every_piece_on_a_phone),
        cmocka_unit_test(dwelling_alone_hints_turns_places_and_undoes),
        cmocka_unit_test(extended_timing_lengthens_a_dwell_and_lets_a_stray_wait),
        cmocka_unit_test(numbers_that_are_drawn_are_also_said_and_obeyed),
        cmocka_unit_test(patterns_name_each_loose_pieces_colour),
        cmocka_unit_test(options_show_every_place_and_ring_the_pointer),
        cmocka_unit_test(the_rim_shows_the_hum_after_the_last_sound_has_faded),
        cmocka_unit_test(a_hovered_piece_leans_to_the_pointer),
        cmocka_unit_test(the_lesson_carries_a_likeness_of_the_piece_home_until_it_is_taken),
        cmocka_unit_test(the_lesson_keeps_pointing_at_a_piece_that_was_let_go_short),
        cmocka_unit_test(the_lesson_and_a_pieces_flat_sides_can_be_followed_by_ear),
        cmocka_unit_test(arrows_take_the_place_of_the_pull_round_a_piece_that_needs_turning),
        cmocka_unit_test(placed_neighbours_are_outlined_after_two_misses_and_stitched_at_the_snap),
        cmocka_unit_test(a_group_earns_the_feats_of_all_its_pieces_and_only_once),
        cmocka_unit_test(a_corner_has_its_own_chime_and_word),
        cmocka_unit_test(the_fanfare_can_be_gentle_or_only_felt_and_the_room_hushes),
        cmocka_unit_test(a_new_level_is_told_and_drawn_and_its_picture_is_one_press_away),
        cmocka_unit_test(a_level_is_announced_when_no_picture_is_left_to_open),
        cmocka_unit_test(a_challenge_tells_the_time_and_can_be_pasted_whole),
        cmocka_unit_test(the_shelf_has_a_way_to_be_reminded_that_spares_the_unfinished_jigsaw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
