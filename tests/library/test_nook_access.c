/* Playing without dragging: keys, commands, assistive touch, dwell and switches. */
#include "library/jigsaw.h"
#include "nook/input/input.h"

#include <stdio.h>

static void assert_finished(void) {
    assert_true(is_complete(&nook));
    assert_int_equal(jigsaw_progress(&player).miss_count, 0);
}

/* ---- Keys ------------------------------------------------------------------------------- */

static void steer_to(int column, int row) {
    while (nook.focus.column != column) {
        hit_key(nook.focus.column < column ? ESCAPE_KEY_RIGHT : ESCAPE_KEY_LEFT);
    }
    while (nook.focus.row != row) {
        hit_key(nook.focus.row < row ? ESCAPE_KEY_DOWN : ESCAPE_KEY_UP);
    }
}

/* Seven pieces make a cut with a wide one. */
TEST(the_keyboard_finishes_a_jigsaw_with_turned_and_wide_pieces) {
    lay_out(7, true);
    hit_key(' ');
    while (!is_complete(&nook)) {
        int number = nook.focus.chosen;
        hit_key(' ');
        while (nook.hand.aim.angle != 0) {
            hit_key(number % 2 == 0 ? 'r' : 'R');
        }
        Cell cell = nook.cut.cells[number];
        steer_to(cell.column + cell.span - 1, cell.row);
        assert_contains(brief(), "It fits here.");
        hit_key(ESCAPE_KEY_ENTER);
    }
    assert_finished();
}

TEST(tab_goes_round_every_loose_piece_and_escape_lets_go) {
    lay_out(4, false);
    put(0, xy(100, 100));
    uint32_t visited = 0;
    for (int step = 0; step < 4; step++) {
        hit_key(ESCAPE_KEY_TAB);
        visited |= 1U << nook.focus.chosen;
    }
    assert_int_equal(visited, 0xF);
    hit_key(ESCAPE_KEY_TAB + ESCAPE_KEY_SHIFT);
    assert_contains(brief(), "3 of 3 in the tray");
    hit_key(ESCAPE_KEY_UP);
    assert_true(is_holding(&nook));
    hit_key(ESCAPE_KEY_ESCAPE);
    assert_int_equal(nook.order.tray_count, 3);
    assert_true(seen("table")->states & ESCAPE_STATE_SELECTED);
    hit_key(ESCAPE_KEY_ESCAPE);
    assert_false(seen("table")->states & ESCAPE_STATE_SELECTED);
}

TEST(the_view_follows_a_piece_and_the_piece_stays_on_the_table) {
    lay_out(300, false);
    hit_key(' ');
    hit_key(' ');
    for (int step = 0; step < 100; step++) {
        hit_key(ESCAPE_KEY_RIGHT);
        assert_in_range(piece(nook.hand.piece).x, 0, JIGSAW_TABLE_WIDTH);
    }
    assert_contains(brief(), "Off the board, ");
    assert_contains(brief(), " to the right.");
    assert_true(nook.hand.aim.at.x < nook.cut.board.x + nook.cut.margin.x + nook.cut.cell.x);
}

TEST(each_step_off_the_board_is_said) {
    lay_out(300, false);
    hit_key(' ');
    hit_key(' ');
    hit_key(ESCAPE_KEY_UP);
    assert_contains(brief(), "Off the board, 1 above.");
    hit_key(ESCAPE_KEY_LEFT);
    assert_contains(brief(), "Off the board, 1 above, 1 to the left.");
}

TEST(keys_zoom_and_give_a_hint_that_names_the_place) {
    lay_out(48, false);
    hit_key('+');
    assert_int_equal(jigsaw_progress(&player).zoom, PERCENT(125));
    hit_key('-');
    assert_in_range(jigsaw_progress(&player).zoom, WHOLE - 2, WHOLE);
    fit(0);
    hit_key('h');
    assert_true(nook.focus.chosen == 1 || nook.focus.chosen == COLUMNS);
    assert_contains(brief(), nook.focus.chosen == 1 ? "column 2, row 1" : "column 1, row 2");
    hit_key('H');
    assert_int_equal(nook.tally.hint_count, 1);
}

/* ---- Commands --------------------------------------------------------------------------- */

static escape_result say(const char *text) {
    hit_key('/');
    escape_result result = enter("command", text);
    assert_int_equal(seen("command") != NULL, result != ESCAPE_OK);
    push("dialog.close");
    return result;
}

TEST(commands_select_by_colour_and_position_in_a_whole_sentence) {
    lay_out(48, false);
    give_colours();
    assert_ok(say("Select the top left corner, please."));
    assert_int_equal(nook.focus.chosen, 0);
    assert_ok(say("please choose a BLUE bottom corner"));
    assert_int_equal(nook.focus.chosen, 47);
    assert_ok(say("select the red one"));
    assert_contains(brief(), "red");
    int first = nook.focus.chosen;
    assert_ok(say("select red"));
    assert_int_not_equal(nook.focus.chosen, first);
    assert_ok(say("select five"));
    assert_contains(brief(), "5 of 48");
    assert_int_equal(say("select green"), ESCAPE_NO_SUCH_PIECE);
}

TEST(commands_place_move_turn_zoom_and_undo) {
    lay_out(48, true);
    assert_ok(say("select top right"));
    int angle = piece(7).angle;
    assert_ok(say("rotate left"));
    assert_int_equal(piece(7).angle, (angle + 270) % 360);
    while (piece(7).angle != 0) {
        assert_ok(say("rotate right"));
    }
    assert_ok(say("place row 1 column 8"));
    assert_int_equal(place_of(&nook, 7), PLACE_BOARD);
    assert_ok(say("undo"));
    assert_ok(say("select top right"));
    assert_ok(say("move left 2"));
    assert_ok(say("move right two"));
    assert_ok(say("place here"));
    assert_int_equal(place_of(&nook, 7), PLACE_BOARD);

    assert_ok(say("undo"));
    assert_ok(say("select top right"));
    mouse(ESCAPE_INPUT_MOVE, beside_home(7, -20, 20));
    assert_ok(say("place here"));
    assert_int_equal(place_of(&nook, 7), PLACE_BOARD);
    assert_ok(say("zoom in"));
    assert_int_equal(jigsaw_progress(&player).zoom, PERCENT(125));
}

TEST(a_command_that_cannot_be_obeyed_says_why_and_changes_nothing) {
    lay_out(48, false);
    assert_int_equal(say("place 1 1"), ESCAPE_NO_PIECE_CHOSEN);
    assert_ok(say("next"));
    hit_key('/');
    uint64_t before = escape_game_hash(player.game);
    assert_int_equal(enter("command", "dance"), ESCAPE_NOT_A_COMMAND);
    assert_int_equal(enter("command", "place 99999999999 1"), ESCAPE_BAD_VALUE);
    assert_int_equal(enter("command", "undo"), ESCAPE_NOT_NOW);
    assert_int_equal(escape_game_hash(player.game), before);
}

/* ---- Taps and dwell --------------------------------------------------------------------- */

TEST(assistive_touch_needs_only_taps_and_confirms_each_place) {
    lay_out(9, true);
    set_option(OPTION_ASSISTIVE, 1);
    for (int number = 0; number < 9; number++) {
        tap_at(spot_of(number));
        tap_at(beside_home(number, 30, -30));
        assert_int_equal(jigsaw_progress(&player).placed_count, number);
        assert_contains(brief(), "Tap again");
        tap_at(beside_home(number, -30, 30));
    }
    assert_finished();
}

static void gaze_at(escape_point at) {
    mouse(ESCAPE_INPUT_MOVE, at);
    pass_ms(DWELL_MS);
}

TEST(dwelling_chooses_and_places_and_a_blink_turns) {
    lay_out(4, true);
    set_option(OPTION_DWELL, 1);
    for (int number = 0; number < 4; number++) {
        gaze_at(spot_of(number));
        while (piece(number).angle != 0) {
            mouse(ESCAPE_INPUT_SECOND, xy(5, 5));
        }
        gaze_at(beside_home(number, 40, 40));
    }
    assert_finished();
}

TEST(the_simplified_mode_has_few_large_pieces_that_turn_and_are_guided) {
    open_nook();
    assert_ok(push("leave"));
    int32_t height = tray_height(&nook);
    set_option(OPTION_SIMPLIFIED, 1);
    assert_true(tray_height(&nook) > height);
    assert_ok(push("picture.1"));
    assert_int_equal(SIZES[seen("size")->maximum], 9);
    assert_ok(choose("rotation", 1));
    assert_ok(push("begin"));
    for (int number = 0; number < 9; number++) {
        grab(number);
        assert_int_equal(piece(number).angle, 0);
        assert_int_equal(guided_piece(&nook), number);
        mouse(ESCAPE_INPUT_CANCEL, xy(0, 0));
    }
}

/* ---- Switches --------------------------------------------------------------------------- */

static void press_when(const char *words, bool has_two) {
    for (int step = 0; strstr(brief(), words) == NULL; step++) {
        assert_true(step < 20);
        if (has_two) {
            hit_key(' ');
        } else {
            pass_ms(1200);
        }
    }
    hit_key(ESCAPE_KEY_ENTER);
}

static void scan_to(int column, int row, bool has_two) {
    char words[32];
    press_when("in the tray", has_two);
    snprintf(words, sizeof words, "Row %d?", row + 1);
    press_when(words, has_two);
    snprintf(words, sizeof words, "Column %d,", column + 1);
    press_when(words, has_two);
}

TEST(one_switch_or_two_finish_a_jigsaw_with_turned_pieces) {
    for (int has_two = 0; has_two <= 1; has_two++) {
        lay_out(12, true);
        set_option(OPTION_SCAN, has_two ? SCAN_TWO_SWITCHES : SCAN_USUAL);
        assert_ok(host_sets("single_switch", 1));
        while (!is_complete(&nook)) {
            Cell cell = nook.cut.cells[nook.focus.chosen];
            scan_to(cell.column, cell.row, has_two);
        }
        assert_finished();
    }
}

TEST(a_wrong_cell_is_a_miss_and_the_same_piece_is_offered_again) {
    lay_out(12, false);
    assert_ok(host_sets("single_switch", 1));
    int chosen = nook.focus.chosen;
    scan_to(1, 1, false);
    assert_contains(brief(), "Not there.");
    assert_int_equal(piece(chosen).miss_count, 1);
    assert_int_equal(place_of(&nook, chosen), PLACE_TRAY);
    assert_int_equal(nook.focus.chosen, chosen);
}

TEST(how_a_piece_fared_is_not_said_again_while_the_next_is_placed) {
    lay_out(12, false);
    assert_ok(host_sets("single_switch", 1));
    Cell cell = nook.cut.cells[nook.focus.chosen];
    scan_to(cell.column, cell.row, false);
    assert_contains(brief(), "It fits!");
    for (int press = 0; press < 2; press++) {
        hit_key(ESCAPE_KEY_ENTER);
        assert_contains(brief(), press == 0 ? "Row" : "Column");
        assert_null(strstr(brief(), "It fits!"));
    }
}

TEST(a_switch_reaches_other_pieces_the_menu_and_the_way_back) {
    lay_out(12, false);
    assert_ok(host_sets("single_switch", 1));
    press_when("Other pieces?", false);
    assert_contains(brief(), "5 of 12");
    hit_key(' ');
    press_when("Back?", false);
    assert_contains(brief(), "5 of 12");
    press_when("The menu?", false);
    assert_non_null(seen("more.hint"));
    assert_non_null(seen("leave"));
    assert_false(seen("table")->states & ESCAPE_STATE_PRIMARY);
}

TEST(the_scan_has_three_speeds_and_rests_after_three_rounds) {
    static const int STEPS_MS[] = {[SCAN_USUAL] = 1200, [SCAN_SLOW] = 2400, [SCAN_FAST] = 700};
    for (int speed = 0; speed < LENGTH_OF(STEPS_MS); speed++) {
        lay_out(4, false);
        set_option(OPTION_SCAN, speed);
        assert_ok(host_sets("single_switch", 1));
        pass_ms(15 * STEPS_MS[speed] - 1);
        assert_contains(brief(), "The menu?");
        pass_ms(1);
        assert_contains(brief(), "Press the switch");
        assert_int_equal(escape_game_deadline(player.game), ESCAPE_NEVER);
        mouse(ESCAPE_INPUT_DOWN, xy(1, 1));
        assert_contains(brief(), "1 of 4");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_finishes_a_jigsaw_with_turned_and_wide_pieces),
        cmocka_unit_test(tab_goes_round_every_loose_piece_and_escape_lets_go),
        cmocka_unit_test(the_view_follows_a_piece_and_the_piece_stays_on_the_table),
        cmocka_unit_test(each_step_off_the_board_is_said),
        cmocka_unit_test(keys_zoom_and_give_a_hint_that_names_the_place),
        cmocka_unit_test(commands_select_by_colour_and_position_in_a_whole_sentence),
        cmocka_unit_test(commands_place_move_turn_zoom_and_undo),
        cmocka_unit_test(a_command_that_cannot_be_obeyed_says_why_and_changes_nothing),
        cmocka_unit_test(assistive_touch_needs_only_taps_and_confirms_each_place),
        cmocka_unit_test(dwelling_chooses_and_places_and_a_blink_turns),
        cmocka_unit_test(the_simplified_mode_has_few_large_pieces_that_turn_and_are_guided),
        cmocka_unit_test(one_switch_or_two_finish_a_jigsaw_with_turned_pieces),
        cmocka_unit_test(a_wrong_cell_is_a_miss_and_the_same_piece_is_offered_again),
        cmocka_unit_test(how_a_piece_fared_is_not_said_again_while_the_next_is_placed),
        cmocka_unit_test(a_switch_reaches_other_pieces_the_menu_and_the_way_back),
        cmocka_unit_test(the_scan_has_three_speeds_and_rests_after_three_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
