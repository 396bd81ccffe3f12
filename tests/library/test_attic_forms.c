/* The Attic's easier, harder and eased forms, and the two adjustments that show the tuner at work.
 */
#include "library/company.h"
#include "library/couple.h"

enum {
    EASIER = 2,
    HARDER = 4
};

static void start_eased(const char *puzzle_id) {
    begin_profile();
    set_in_profile("names.player_b", ""); /* which leaves the names and the word as Story's */
    start_with_master(puzzle_id);
    assert_ok(tell_number("override.ease", 1));
    assert_true(report().is_eased);
}

static int count_in_state(uint32_t seat, const char *kind, uint32_t states) {
    int count = 0;
    for (int number = 1; number <= 20; number++) {
        const char *id = numbered(kind, number);
        count += shows(seat, id) && has_state(node(seat, id), states);
    }
    return count;
}

static void assert_solved(void) {
    assert_solved_after_attempts(0);
}

/* ---- Torn Photographs ------------------------------------------------------------------- */

static const char *const PICTURES[] = {"bicycle", "umbrella", "train", "cake", "house", "piano"};

static void send_home(int frame) {
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "piece", PICTURES[frame - 1]),
                    numbered("frame", frame)));
    assert_ok(press(ANALYST, numbered("frame", frame)));
    wait_ms(SECONDS(3));
}

TEST(the_first_three_easier_pictures_each_bring_another_home) {
    static const int HOME_COUNTS[] = {2, 4, 6, 7, 8, 9};
    start_at_tier("torn_photos", EASIER);
    for (int frame = 1; frame <= LENGTH_OF(HOME_COUNTS); frame++) {
        assert_int_equal(shows(ANALYST, "glue"), frame <= 3);
        send_home(frame);
        assert_int_equal(count_in_state(EXPLORER, "piece", ESCAPE_STATE_DONE),
                         HOME_COUNTS[frame - 1]);
    }
    assert_solved();
}

TEST(once_eased_every_picture_brings_another_home) {
    start_eased("torn_photos");
    for (int frame = 1; frame <= 5; frame++) {
        send_home(frame);
    }
    assert_solved();
}

TEST(only_two_harder_pictures_lie_face_up_and_the_captions_are_riddles) {
    start_at_tier("torn_photos", HARDER);
    assert_contains(node(ANALYST, "caption.1")->label, "crossbar");
    assert_string_equal(node(EXPLORER, "piece.1")->art, "cat");
    assert_string_equal(node(EXPLORER, "piece.7")->art, "photo_back");
    assert_lacks(json_of(table_view(table, EXPLORER)), "bicycle");
    assert_int_equal(place(EXPLORER, "piece.7", "frame.1"), ESCAPE_NOT_NOW);
    assert_ok(press(EXPLORER, "piece.7"));
    assert_string_equal(node(EXPLORER, "piece.1")->art, "photo_back");
    assert_string_equal(node(EXPLORER, "piece.2")->art, "kite");
    assert_ok(place(EXPLORER, "piece.7", "frame.1"));
    assert_ok(press(EXPLORER, "piece.3"));
    assert_ok(press(EXPLORER, "piece.4"));
    assert_string_equal(node(EXPLORER, "piece.7")->art, "bicycle");
}

TEST(a_bot_turns_up_the_face_down_picture_that_a_person_names) {
    start_at_tier("torn_photos", HARDER);
    assert_contains(seat_bot(EXPLORER), "a bicycle");
    assert_contains(reply("Frame 1 is the cat"), "The cat is in frame 1");
    say_clearly("frame 8 says nine lives, and all of them spent on our best chair");
    assert_nested("piece", "cat", "frame.8");
}

/* ---- The Music Box ---------------------------------------------------------------------- */

TEST(the_easier_gears_show_their_teeth) {
    start_at_tier("music_box", EASIER);
    assert_string_equal(node(EXPLORER, id_by_art(EXPLORER, "gear", "gear_large"))->glyph, "16");
    seat_bot(EXPLORER);
    for (int spindle = 0; spindle < 3; spindle++) {
        reply("spindle needs");
    }
    assert_ok(press(ANALYST, "catch"));
    wait_ms(SECONDS(2));
    assert_solved();
}

TEST(the_harder_box_hides_a_gear_makes_the_rest_alike_and_has_no_outlines) {
    start_at_tier("music_box", HARDER);
    assert_int_equal(count_nodes(table_view(table, EXPLORER), "gear."), 4);
    assert_int_equal(press(EXPLORER, "panel"), ESCAPE_NO_SUCH_NODE);
    seat_bot(ANALYST);
    assert_contains(reply("missing"), "behind the back panel");
    assert_int_equal(count_nodes(table_view(table, EXPLORER), "gear."), 5);
    assert_int_equal(press(ANALYST, "panel"), ESCAPE_NOT_NOW);

    for (int gear = 1; gear <= 5; gear++) {
        assert_contains(node(EXPLORER, numbered("gear", gear))->label, "dull gear");
        assert_int_equal(node(EXPLORER, numbered("gear", gear))->tone, ESCAPE_TONE_WOOD);
    }
    const escape_node *step = node(ANALYST, "step.2");
    assert_string_equal(step->label, "Middle spindle:\n  a tooth for each pawn in a chess set");
    assert_string_equal(step->art, "");
    assert_string_equal(step->glyph, "");

    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "dull_gear_small"), "spindle.1"));
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "dull_gear_large"), "spindle.2"));
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "dull_gear_medium"), "spindle.3"));
    reply("Release the catch");
    wait_ms(SECONDS(2));
    assert_solved();
}

TEST(once_eased_the_gears_are_clean_and_a_wrong_one_rattles) {
    start_eased("music_box");
    assert_string_equal(node(EXPLORER, "gear.1")->glyph, "12");
    assert_ok(place(EXPLORER, "gear.1", "spindle.1"));
    assert_true(has_state(node(EXPLORER, "gear.1"), ESCAPE_STATE_SHAKING));
    assert_ok(place(EXPLORER, "gear.1", "spindle.3"));
    assert_false(has_state(node(EXPLORER, "gear.1"), ESCAPE_STATE_SHAKING));
}

TEST(a_music_box_solved_in_45_seconds_at_the_first_try_makes_the_next_puzzle_harder) {
    begin_profile();
    start_with_master(NULL);
    play_until(ESCAPE_PHASE_PUZZLE, 0);
    wait_ms(baseline_ms() * 3 / 4); /* an ordinary pace, which leaves the tier alone */
    play_until(ESCAPE_PHASE_PUZZLE, 1);
    assert_int_equal(report().tier, ESCAPE_USUAL_TIER);

    /* The seats have swapped roles. */
    wait_ms(SECONDS(43) - report().elapsed_ms);
    assert_ok(place(1, id_by_art(1, "gear", "gear_small"), "spindle.1"));
    assert_ok(place(1, id_by_art(1, "gear", "gear_large"), "spindle.2"));
    assert_ok(place(1, id_by_art(1, "gear", "gear_medium"), "spindle.3"));
    assert_ok(press(0, "catch"));
    wait_ms(SECONDS(2));
    assert_string_equal(node(0, "epilogue")->label, "Solved in 0:45");
    assert_int_equal(status().hints_used, 0);
    assert_int_equal(report().decision, ESCAPE_DECISION_HARDER);
    assert_int_equal(report().tier, ESCAPE_USUAL_TIER);

    play_until(ESCAPE_PHASE_PUZZLE, 2);
    assert_int_equal(report().tier, HARDER);
    assert_true(shows(1, "blots"));
}

/* ---- The Love Letter -------------------------------------------------------------------- */

TEST(every_other_easier_letter_has_come_through_for_the_analyst) {
    start_at_tier("love_letter_cipher", EASIER);
    assert_ok(set(ANALYST, "lamp", 1));
    assert_string_equal(node(ANALYST, "so_far")->text, "_ O _ A _ I _ D");
    assert_int_equal(count_in_state(ANALYST, "word", ESCAPE_STATE_GLOWING), 4);
}

TEST(five_harder_blots_shimmer_until_the_candle_shows_them_up) {
    start_at_tier("love_letter_cipher", HARDER);
    assert_ok(set(ANALYST, "lamp", 1));
    assert_int_equal(count_in_state(ANALYST, "word", ESCAPE_STATE_GLOWING), 8 + 5);
    int blot_count = 0;
    for (int word = 1; word <= 20; word++) {
        assert_ok(press(EXPLORER, numbered("word", word)));
        blot_count += strcmp(node(ANALYST, numbered("word", word))->text, "Only a blot") == 0;
    }
    assert_int_equal(blot_count, 5);
    assert_int_equal(count_in_state(ANALYST, "word", ESCAPE_STATE_GLOWING), 0);
    assert_string_equal(node(ANALYST, "so_far")->text, "R O S A L I N D");
}

TEST(once_eased_the_candle_lights_a_whole_line) {
    start_eased("love_letter_cipher");
    assert_ok(set(ANALYST, "lamp", 1));
    assert_ok(press(EXPLORER, "word.2"));
    assert_string_equal(node(ANALYST, "so_far")->text, "R _ _ A _ _ _ _");
}

/* ---- The Trunk Lock --------------------------------------------------------------------- */

static void pull_the_latch(int64_t hold_ms) {
    assert_ok(press(ANALYST, "latch"));
    assert_int_equal(node(EXPLORER, "latch")->motion.duration_ms, hold_ms);
    assert_verdict_after(hold_ms);
}

TEST(the_easier_trunk_has_one_dial_and_one_riddle_each) {
    start_at_tier("trunk_lock", EASIER);
    assert_false(shows(EXPLORER, "dial.3") || shows(EXPLORER, "riddle.4"));
    assert_true(shows(EXPLORER, "cap.3") && shows(ANALYST, "cap.4"));
    seat_bot(ANALYST);
    assert_contains(say("dial 4 is 9"), "set already");
    reply("Dial 2 is 7");
    assert_ok(set(EXPLORER, "dial.1", 4));
    reply("Pull the latch");
    wait_ms(SECONDS(3));
    assert_solved();
}

TEST(each_harder_label_is_a_sum_that_comes_to_the_same_number) {
    static const int ANSWERS[] = {4, 7, 2, 9};
    start_at_tier("trunk_lock", HARDER);
    assert_lacks(json_of(table_view(table, EXPLORER)), "Seasons"); /* dial 1's wording alone */
    for (int dial = 1; dial <= LENGTH_OF(ANSWERS); dial++) {
        uint32_t turner = dial % 2 == 1 ? EXPLORER : ANALYST;
        Sentence sentence = {""};
        sentence_add(&sentence, "dial %d says %s", dial,
                     node(1 - turner, numbered("riddle", dial))->text);
        assert_true(strstr(sentence.text, "Plus: ") || strstr(sentence.text, "Minus: "));
        seat_bot(turner);
        say_clearly(sentence.text);
        assert_int_equal(node(turner, numbered("dial", dial))->value, ANSWERS[dial - 1]);
    }
}

TEST(four_minutes_three_failures_and_30_idle_seconds_ease_the_trunk) {
    begin_profile();
    start_with_master("trunk_lock");
    for (int failure = 1; failure <= 3; failure++) {
        while (report().elapsed_ms < SECONDS(70) * failure - SECONDS(3)) {
            assert_ok(set(EXPLORER, "dial.1", 4));
            assert_ok(set(EXPLORER, "dial.3", 3));
            assert_ok(set(ANALYST, "dial.2", 1));
            wait_ms(SECONDS(1));
        }
        pull_the_latch(SECONDS(3));
    }
    wait_ms(SECONDS(30) - 1);
    assert_false(report().is_eased || shows(ANALYST, "count_right"));
    assert_int_equal(count_in_state(EXPLORER, "dial", ESCAPE_STATE_GLOWING), 0);

    wait_ms(1);
    assert_int_equal(report().elapsed_ms, MINUTES(4));
    assert_int_equal(report().decision, ESCAPE_DECISION_EASE);
    assert_true(has_state(node(EXPLORER, "dial.3"), ESCAPE_STATE_GLOWING));
    assert_contains(node(EXPLORER, "dial.3")->text, "one away");
    assert_false(has_state(node(ANALYST, "dial.2"), ESCAPE_STATE_GLOWING));
    assert_contains(node(ANALYST, "count_right")->label, "one dial is right");
    assert_false(shows(EXPLORER, "count_right"));

    assert_ok(set(EXPLORER, "dial.3", 2));
    assert_ok(set(ANALYST, "dial.2", 7));
    assert_contains(node(ANALYST, "count_right")->label, "three dials are right");
    assert_ok(set(ANALYST, "dial.4", 9));
    pull_the_latch(SECONDS(2));
    assert_solved_after_attempts(3);
}

TEST(a_pull_that_began_before_the_easing_runs_its_three_seconds) {
    begin_profile();
    start_with_master("trunk_lock");
    assert_ok(press(ANALYST, "latch"));
    assert_ok(tell_number("override.ease", 1));
    assert_int_equal(node(ANALYST, "latch")->motion.duration_ms, SECONDS(3));
    assert_verdict_after(SECONDS(3));
}

/* ---- The Secret Message ----------------------------------------------------------------- */

static const char *const KEEPSAKES[] = {"little_music_box",
                                        "photo_frame",
                                        "rosary",
                                        "inkwell",
                                        "jewellery_box",
                                        "journal",
                                        "apron",
                                        "mirror",
                                        "doily",
                                        "spectacles",
                                        "globe",
                                        "fan",
                                        "pipe",
                                        "thimble",
                                        "clock"};

TEST(every_third_easier_letter_is_pencilled_in_for_the_explorer) {
    start_at_tier("secret_message", EASIER);
    assert_string_equal(node(EXPLORER, "pencilled")->text, "_ A _ _ E + _ _ M _ _");
    assert_false(shows(ANALYST, "pencilled"));
    assert_int_equal(count_in_state(ANALYST, "line", ESCAPE_STATE_DONE), 3);

    seat_bot(ANALYST);
    for (int line = 0; line < 10; line++) {
        if (line % 3 != 1) {
            assert_ok(press(EXPLORER, id_by_art(EXPLORER, "keepsake", KEEPSAKES[line])));
        }
    }
    assert_contains(say("line 1 M, line 3 R, line 4 I, line 6 J, line 7 A, line 9 E, line 10 S"),
                    "Line 2 is ticked off");
    reply("Line 2 is A");
    reply("Line 5 is E");
    reply("Line 8 is M");
    assert_ok(type(EXPLORER, "entry", "Marie"));
    listen_to_bot();
    assert_solved();
}

TEST(four_more_lines_of_the_harder_list_lead_only_to_stars) {
    start_at_tier("secret_message", HARDER);
    assert_int_equal(count_nodes(table_view(table, ANALYST), "line."), 14);
    char found[LENGTH_OF(KEEPSAKES) + 1] = "";
    for (int rank = 0; rank < LENGTH_OF(KEEPSAKES); rank++) {
        const char *id = id_by_art(EXPLORER, "keepsake", KEEPSAKES[rank]);
        assert_ok(press(EXPLORER, id));
        found[rank] = node(EXPLORER, id)->glyph[0];
    }
    assert_string_equal(found, "MARIEJAMES****B");

    seat_bot(EXPLORER);
    for (int line = 1; line < 14; line++) {
        reply("Any ideas?");
    }
    assert_contains(reply("Any ideas?"), "M A R I E J A M E S");
    reply("Her name is MARIE.");
    assert_ok(type(ANALYST, "entry", "James"));
    assert_ok(press(ANALYST, "try"));
    assert_solved();
}

TEST(once_eased_each_line_names_its_keepsake) {
    start_eased("secret_message");
    assert_string_equal(node(ANALYST, "line.3")->label, "3. Beads for my prayers (Rosary)");
    play_until(ESCAPE_PHASE_SOLVED, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_three_easier_pictures_each_bring_another_home),
        cmocka_unit_test(once_eased_every_picture_brings_another_home),
        cmocka_unit_test(only_two_harder_pictures_lie_face_up_and_the_captions_are_riddles),
        cmocka_unit_test(a_bot_turns_up_the_face_down_picture_that_a_person_names),
        cmocka_unit_test(the_easier_gears_show_their_teeth),
        cmocka_unit_test(the_harder_box_hides_a_gear_makes_the_rest_alike_and_has_no_outlines),
        cmocka_unit_test(once_eased_the_gears_are_clean_and_a_wrong_one_rattles),
        cmocka_unit_test(
            a_music_box_solved_in_45_seconds_at_the_first_try_makes_the_next_puzzle_harder),
        cmocka_unit_test(every_other_easier_letter_has_come_through_for_the_analyst),
        cmocka_unit_test(five_harder_blots_shimmer_until_the_candle_shows_them_up),
        cmocka_unit_test(once_eased_the_candle_lights_a_whole_line),
        cmocka_unit_test(the_easier_trunk_has_one_dial_and_one_riddle_each),
        cmocka_unit_test(each_harder_label_is_a_sum_that_comes_to_the_same_number),
        cmocka_unit_test(four_minutes_three_failures_and_30_idle_seconds_ease_the_trunk),
        cmocka_unit_test(a_pull_that_began_before_the_easing_runs_its_three_seconds),
        cmocka_unit_test(every_third_easier_letter_is_pencilled_in_for_the_explorer),
        cmocka_unit_test(four_more_lines_of_the_harder_list_lead_only_to_stars),
        cmocka_unit_test(once_eased_each_line_names_its_keepsake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
