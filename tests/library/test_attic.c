/* The Attic: each puzzle's Story answer, when its verdict comes, and what a player may type. */
#include "library/support.h"

/* ---- Torn Photographs ------------------------------------------------------------------- */

static void frame_picture(const char *art, int frame) {
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "piece", art), numbered("frame", frame)));
}

TEST(each_right_picture_locks_three_seconds_after_its_clasp) {
    static const char *const PICTURES[] = {"bicycle", "umbrella", "train", "cake", "house",
                                           "piano",   "cradle",   "cat",   "kite"};
    start_practice("torn_photos");
    for (int frame = 1; frame <= LENGTH_OF(PICTURES); frame++) {
        assert_int_equal(press(ANALYST, numbered("frame", frame)), ESCAPE_NOT_NOW);
        frame_picture(PICTURES[frame - 1], frame);
        assert_ok(press(ANALYST, numbered("frame", frame)));
        assert_verdict_after(SECONDS(3));
        assert_true(has_state(node(EXPLORER, numbered("frame", frame)), ESCAPE_STATE_DONE));
    }
    assert_solved_after_attempts(0);
}

TEST(a_wrong_picture_is_held_for_three_seconds_and_then_falls_out) {
    start_practice("torn_photos");
    frame_picture("cat", 1);
    assert_ok(press(ANALYST, "frame.1"));
    assert_int_equal(place(EXPLORER, id_by_art(EXPLORER, "piece", "cat"), "tray"), ESCAPE_NOT_NOW);
    assert_int_equal(place(EXPLORER, id_by_art(EXPLORER, "piece", "kite"), "frame.1"),
                     ESCAPE_BAD_VALUE);
    assert_verdict_after(SECONDS(3));
    assert_int_equal(status().attempts, 1);
    assert_string_equal(node(EXPLORER, id_by_art(EXPLORER, "piece", "cat"))->parent, "");
}

TEST(pictures_swap_frames_and_go_back_to_the_table) {
    start_practice("torn_photos");
    assert_ok(place(EXPLORER, "piece.1", "frame.1"));
    assert_ok(place(EXPLORER, "piece.2", "frame.2"));
    assert_ok(place(EXPLORER, "piece.1", "frame.2"));
    assert_string_equal(node(EXPLORER, "piece.2")->parent, "frame.1");
    assert_ok(place(EXPLORER, "piece.2", "tray"));
    assert_string_equal(node(EXPLORER, "piece.2")->parent, "");
    assert_int_equal(place(ANALYST, "piece.1", "frame.3"), ESCAPE_NO_SUCH_NODE);
}

/* ---- The Music Box ---------------------------------------------------------------------- */

static void try_gears(const char *left, const char *middle, const char *right) {
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", left), "spindle.1"));
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", middle), "spindle.2"));
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", right), "spindle.3"));
    assert_ok(press(ANALYST, "catch"));
    assert_int_equal(place(EXPLORER, "gear.1", "tin"), ESCAPE_NOT_NOW);
    assert_verdict_after(SECONDS(2));
}

TEST(the_music_box_wants_small_large_and_medium_all_at_once) {
    start_practice("music_box");
    assert_ok(press(ANALYST, "catch"));
    assert_verdict_after(SECONDS(2));
    try_gears("gear_small", "gear_medium", "gear_large");
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);
    try_gears("gear_small", "gear_large", "gear_medium");
    assert_solved_after_attempts(2);
}

/* ---- The Love Letter -------------------------------------------------------------------- */

static void sweep_candle(void) {
    for (int word = 1; word <= 20; word++) {
        assert_ok(press(EXPLORER, numbered("word", word)));
    }
}

static void read_the_letter(void) {
    start_practice("love_letter_cipher");
    assert_ok(set(ANALYST, "lamp", 1));
    sweep_candle();
}

TEST(the_ink_needs_both_lights_and_shows_only_to_the_analyst) {
    start_practice("love_letter_cipher");
    sweep_candle();
    assert_string_equal(node(ANALYST, "so_far")->text, "_ _ _ _ _ _ _ _");
    assert_ok(type(EXPLORER, "entry", "ROSALIND"));
    assert_int_equal(press(ANALYST, "seal"), ESCAPE_NOT_NOW);

    read_the_letter();
    assert_string_equal(node(ANALYST, "so_far")->text, "R O S A L I N D");
    assert_false(shows(EXPLORER, "so_far"));
    assert_null(heard(EXPLORER, "ink"));
}

TEST(the_analyst_cannot_tell_a_right_word_from_a_wrong_one_before_sealing_it) {
    read_the_letter();
    assert_ok(type(EXPLORER, "entry", "rosemary"));
    assert_string_equal(node(ANALYST, "written")->text, "A word, folded until you seal it.");
    assert_ok(press(ANALYST, "seal"));
    assert_string_equal(node(ANALYST, "written")->text, "ROSEMARY");
    assert_int_equal(press(ANALYST, "seal"), ESCAPE_NOT_NOW);
    assert_ok(type(EXPLORER, "entry", "rosalind"));
    assert_string_equal(node(ANALYST, "written")->text, "A word, folded until you seal it.");
}

TEST(the_hidden_word_may_be_typed_in_any_case_and_spacing) {
    static const char *const FORMS[] = {"ROSALIND",        "rosalind",     "  Rosalind ",
                                        "r o s a l i n d", "Rosalind\r\n", "\xEF\xBB\xBFrosalind",
                                        "rosalind\xC2\xA0"};
    for (int index = 0; index < LENGTH_OF(FORMS); index++) {
        read_the_letter();
        assert_ok(type(EXPLORER, "entry", FORMS[index]));
        assert_ok(press(ANALYST, "seal"));
        assert_solved_after_attempts(0);
    }
}

TEST(a_word_that_cannot_be_one_is_refused_and_costs_no_attempt) {
    read_the_letter();
    assert_ok(type(EXPLORER, "entry", "rosemary"));
    assert_int_equal(type(EXPLORER, "entry", "   "), ESCAPE_TEXT_EMPTY);
    assert_int_equal(type(EXPLORER, "entry", "r0salind"), ESCAPE_LETTERS_ONLY);
    assert_int_equal(type(EXPLORER, "entry", "Zo\xC3\xAB"), ESCAPE_LETTERS_ONLY);
    assert_int_equal(type(EXPLORER, "entry", "Zo\xEB"), ESCAPE_TEXT_NOT_UTF8);
    assert_int_equal(type(EXPLORER, "entry", "abcdefghijk"), ESCAPE_TEXT_TOO_LONG);
    assert_string_equal(node(EXPLORER, "entry")->text, "ROSEMARY");
    assert_int_equal(status().attempts, 0);
    assert_ok(press(ANALYST, "seal"));
    assert_int_equal(status().attempts, 1);
}

/* ---- The Trunk Lock --------------------------------------------------------------------- */

static void pull_on(int first, int second, int third, int fourth) {
    assert_ok(set(EXPLORER, "dial.1", first));
    assert_ok(set(ANALYST, "dial.2", second));
    assert_ok(set(EXPLORER, "dial.3", third));
    assert_ok(set(ANALYST, "dial.4", fourth));
    assert_ok(press(ANALYST, "latch"));
    assert_int_equal(set(EXPLORER, "dial.1", 0), ESCAPE_NOT_NOW);
    assert_verdict_after(SECONDS(3));
}

TEST(the_trunk_opens_to_4729_after_three_seconds_right_or_wrong) {
    start_practice("trunk_lock");
    pull_on(4, 7, 2, 8);
    pull_on(4, 7, 2, 9);
    assert_solved_after_attempts(1);
}

TEST(each_player_turns_two_dials_and_holds_the_other_two_riddles) {
    start_practice("trunk_lock");
    assert_int_equal(set(EXPLORER, "dial.2", 1), ESCAPE_NOT_NOW);
    assert_int_equal(set(ANALYST, "dial.3", 1), ESCAPE_NOT_NOW);
    assert_int_equal(press(EXPLORER, "latch"), ESCAPE_NOT_NOW);
    assert_true(shows(EXPLORER, "riddle.2") && shows(EXPLORER, "riddle.4"));
    assert_false(shows(EXPLORER, "riddle.1") || shows(ANALYST, "riddle.4"));
}

TEST(a_dial_wraps_when_stepped_and_refuses_a_number_it_lacks) {
    start_practice("trunk_lock");
    escape_value step = {.kind = ESCAPE_VALUE_INTEGER, .integer = -1};
    assert_ok(act(EXPLORER, "dial.1", ESCAPE_VERB_STEP, step));
    assert_int_equal(node(ANALYST, "dial.1")->value, 9);
    step.integer = INT32_MAX;
    assert_ok(act(EXPLORER, "dial.1", ESCAPE_VERB_STEP, step));
    assert_int_equal(node(ANALYST, "dial.1")->value, 6);
    assert_int_equal(set(EXPLORER, "dial.1", 10), ESCAPE_BAD_VALUE);
    assert_int_equal(set(EXPLORER, "dial.1", -1), ESCAPE_BAD_VALUE);
    assert_int_equal(type(EXPLORER, "dial.1", "4"), ESCAPE_BAD_VALUE);
}

/* ---- The Secret Message ----------------------------------------------------------------- */

static void turn_over(const char *art) {
    assert_ok(press(EXPLORER, id_by_art(EXPLORER, "keepsake", art)));
}

TEST(marie_and_james_can_be_tried_once_eight_true_letters_are_found) {
    static const char *const SEVEN_AND_TWO_DECOYS[] = {
        "little_music_box", "photo_frame", "rosary", "inkwell", "jewellery_box",
        "journal",          "apron",       "globe",  "fan"};
    start_practice("secret_message");
    assert_ok(type(EXPLORER, "entry", " james"));
    assert_ok(type(ANALYST, "entry", "Marie "));
    for (int index = 0; index < LENGTH_OF(SEVEN_AND_TWO_DECOYS); index++) {
        turn_over(SEVEN_AND_TWO_DECOYS[index]);
    }
    assert_int_equal(press(ANALYST, "try"), ESCAPE_NOT_NOW);
    turn_over("mirror");
    assert_ok(press(ANALYST, "try"));
    assert_ok(type(EXPLORER, "entry", "marie"));
    assert_ok(type(ANALYST, "entry", "J A M E S"));
    assert_ok(press(ANALYST, "try"));
    assert_solved_after_attempts(1);
}

TEST(only_the_explorer_sees_a_keepsakes_letter) {
    start_practice("secret_message");
    const char *rosary = id_by_art(EXPLORER, "keepsake", "rosary");
    assert_string_equal(node(EXPLORER, rosary)->glyph, "");
    assert_int_equal(press(ANALYST, rosary), ESCAPE_NOT_NOW);
    assert_ok(press(EXPLORER, rosary));
    assert_string_equal(node(EXPLORER, rosary)->glyph, "R");
    assert_string_equal(node(ANALYST, rosary)->glyph, "?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_right_picture_locks_three_seconds_after_its_clasp),
        cmocka_unit_test(a_wrong_picture_is_held_for_three_seconds_and_then_falls_out),
        cmocka_unit_test(pictures_swap_frames_and_go_back_to_the_table),
        cmocka_unit_test(the_music_box_wants_small_large_and_medium_all_at_once),
        cmocka_unit_test(the_ink_needs_both_lights_and_shows_only_to_the_analyst),
        cmocka_unit_test(the_analyst_cannot_tell_a_right_word_from_a_wrong_one_before_sealing_it),
        cmocka_unit_test(the_hidden_word_may_be_typed_in_any_case_and_spacing),
        cmocka_unit_test(a_word_that_cannot_be_one_is_refused_and_costs_no_attempt),
        cmocka_unit_test(the_trunk_opens_to_4729_after_three_seconds_right_or_wrong),
        cmocka_unit_test(each_player_turns_two_dials_and_holds_the_other_two_riddles),
        cmocka_unit_test(a_dial_wraps_when_stepped_and_refuses_a_number_it_lacks),
        cmocka_unit_test(marie_and_james_can_be_tried_once_eight_true_letters_are_found),
        cmocka_unit_test(only_the_explorer_sees_a_keepsakes_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
