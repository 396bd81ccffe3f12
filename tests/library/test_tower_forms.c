/* The Clock Tower's easier and harder forms, what easing does, and what a couple find there. */
#include "library/couple.h"
#include "library/tower.h"

enum {
    EASIER = 2,
    HARDER = 4
};

static void start_eased(const char *puzzle_id) {
    begin_profile();
    start_with_master(puzzle_id);
    assert_ok(tell_number("override.ease", 1));
}

static const char *answer_given(void) {
    wait_ms(2 * baseline_ms());
    assert_ok(press(EXPLORER, "tools.answer"));
    return node(EXPLORER, "answer")->text;
}

/* ---- The Pendulum ----------------------------------------------------------------------- */

static void swing(int speed, const char *heading) {
    assert_ok(set(EXPLORER, "speed", speed));
    assert_ok(press(ANALYST, heading));
    wait_ms(SECONDS(5));
}

TEST(the_easier_pendulum_begins_three_swings_from_the_cradle) {
    start_at_tier("pendulum", EASIER);
    assert_contains(node(ANALYST, "whereabouts")->label, "at B");
    swing(3, "right");
    swing(4, "right");
    swing(2, "left");
    assert_solved_after_attempts(0);
}

TEST(the_harder_cradle_is_only_a_catch_until_the_key_is_reached) {
    start_at_tier("pendulum", HARDER);
    assert_string_equal(node(ANALYST, "errand")->label, "The key, to swing into: arc 1, at D");
    assert_false(shows(EXPLORER, "errand") || shows(EXPLORER, "key"));
    swing(1, "right");
    swing(3, "right");
    swing(4, "right");
    swing(2, "left");
    assert_int_equal(status().solved_count, 0);
    swing(1, "left");
    assert_contains(heard(EXPLORER, "ball_caught"), "unlocked");
    assert_false(shows(ANALYST, "key"));
    swing(4, "right");
    swing(2, "left");
    assert_solved_after_attempts(0);
}

TEST(the_harder_pendulums_answer_goes_by_the_key_and_on_to_the_cradle) {
    start_at_tier("pendulum", HARDER);
    assert_contains(answer_given(), "Speed 1, and swing right to D. Speed 4, and swing right to F. "
                                    "Speed 2, and swing left to E.");
}

TEST(an_eased_pendulum_has_its_rests_chalked_up) {
    start_eased("pendulum");
    assert_string_equal(node(ANALYST, "rests")->label, "Chalked up: from A to B to D to F to E.");
    swing(1, "right");
    assert_string_equal(node(EXPLORER, "rests")->label, "Chalked up: from B to D to F to E.");
}

TEST(a_bot_tells_of_the_key_and_does_not_take_its_arc_for_a_speed) {
    start_at_tier("pendulum", HARDER);
    assert_contains(seat_bot(ANALYST), "the key, which hangs on arc 1, at D");
    seat_bot(EXPLORER);
    say_clearly("the key is on arc 3, at F");
    assert_int_equal(node(EXPLORER, "speed")->value, 1);
}

/* ---- Gear Alignment --------------------------------------------------------------------- */

static void set_three_gears(void) {
    assert_ok(set(EXPLORER, "gear.4", 4));
    assert_ok(set(EXPLORER, "gear.1", 2));
    assert_ok(set(EXPLORER, "gear.2", 9));
}

static void drop_pin(void) {
    assert_ok(press(ANALYST, "pin"));
    assert_verdict_after(SECONDS(2));
}

TEST(the_easier_clockwork_has_three_gears_and_no_mirror) {
    start_at_tier("gear_alignment", EASIER);
    assert_true(shows(EXPLORER, "cover.3") && shows(ANALYST, "cover.3"));
    assert_contains(node(ANALYST, "mark.4")->label, "4 o'clock");
    int32_t x = node(EXPLORER, "gear.4")->x;
    assert_int_equal(node(ANALYST, "gear.4")->x, x);
    assert_string_equal(node(ANALYST, "belt.2")->label, "Copper drags nothing.");
    set_three_gears();
    drop_pin();
    assert_solved_after_attempts(0);
}

TEST(the_harder_gears_are_alike_and_one_is_hidden_until_it_is_knocked_on) {
    start_at_tier("gear_alignment", HARDER);
    assert_string_equal(node(EXPLORER, "cover.1")->label, "Top left: under a cover");
    assert_false(shows(ANALYST, "cover.1") || shows(ANALYST, "belts") || shows(EXPLORER, "gear.1"));
    assert_int_equal(press(ANALYST, "pin"), ESCAPE_NOT_NOW);
    assert_ok(press(ANALYST, "gear.2"));
    assert_true(shows(EXPLORER, "cover.1"));
    assert_string_equal(node(ANALYST, "gear.1")->label, "Top right");
    assert_ok(press(ANALYST, "gear.1"));
    for (int gear = 1; gear <= 4; gear++) {
        assert_string_equal(node(EXPLORER, numbered("gear", gear))->art, "wheel_tarnished");
    }
    set_three_gears();
    assert_ok(set(EXPLORER, "gear.3", 5));
    drop_pin();
    assert_solved_after_attempts(0);
}

TEST(the_harder_gears_answer_names_each_place_from_the_right_side) {
    start_at_tier("gear_alignment", HARDER);
    const char *answer = answer_given();
    assert_contains(answer, "knocks on their own Top right");
    assert_contains(answer, "Bottom right to 4 o'clock. Top left to 2 o'clock.");
}

TEST(an_eased_mark_gleams_while_its_ruby_is_on_it) {
    start_eased("gear_alignment");
    assert_false(node(ANALYST, "mark.4")->states & ESCAPE_STATE_GLOWING);
    assert_ok(set(EXPLORER, "gear.4", 4));
    assert_true(node(ANALYST, "mark.4")->states & ESCAPE_STATE_GLOWING);
}

TEST(a_bot_knows_whose_left_is_whose) {
    static const char *const ORDERS[] = {"your bottom right to 4", "bottom-right 4",
                                         "turn my lower left one to 4",
                                         "from behind, bottom left is at 8"};
    for (int index = 0; index < LENGTH_OF(ORDERS); index++) {
        start_at_tier("gear_alignment", HARDER);
        assert_contains(seat_bot(EXPLORER), "cover over my top left");
        assert_ok(press(ANALYST, "gear.1"));
        say_clearly(ORDERS[index]);
        assert_int_equal(node(EXPLORER, "gear.4")->value, 4);
    }
    reply("my top right");
    assert_contains(reply("your 2 "), "turned my top left to 2");

    start_at_tier("gear_alignment", HARDER);
    assert_contains(seat_bot(ANALYST), "under a cover?");
    assert_contains(reply("my top left"), "my top right at 10");
    assert_contains(reply("first"), "Nothing drags my bottom left");
}

TEST(a_bot_with_a_looking_glass_mirrors_nothing) {
    start_at_tier("gear_alignment", EASIER);
    assert_contains(seat_bot(ANALYST), "Brass at 2, Copper at 9 and Iron at 4 o'clock");
    set_three_gears();
    reply("All three");
    after_the_verdict();
    assert_solved_after_attempts(0);

    start_at_tier("gear_alignment", EASIER);
    seat_bot(EXPLORER);
    say_clearly("from behind, iron is at 4");
    assert_int_equal(node(EXPLORER, "gear.4")->value, 4);
    assert_contains(say("silver to 5"), "needs no setting");
}

/* ---- Bell Codes ------------------------------------------------------------------------- */

static void send(const char *beats) {
    press_beats(beats);
    assert_ok(press(ANALYST, "send"));
}

TEST(the_easier_telegraph_prints_the_vowels) {
    static const char *const REST[] = {"...-", "-", ".-.", "-.", ".-.."};
    start_at_tier("bell_codes", EASIER);
    assert_ok(press(ANALYST, "line"));
    send(".-..");
    assert_string_equal(node(EXPLORER, "tape")->glyph, "LO");
    assert_true(node(ANALYST, "code.22")->states & ESCAPE_STATE_GLOWING);
    assert_contains(answer_given(), "V: short short short long. T: long. R:");
    for (int index = 0; index < LENGTH_OF(REST); index++) {
        send(REST[index]);
    }
    assert_string_equal(node(EXPLORER, "tape")->glyph, "LOVE ETERNAL");
    assert_solved_after_attempts(0);
}

TEST(the_harder_telegraph_takes_the_explorers_alphabet) {
    start_at_tier("bell_codes", HARDER);
    assert_contains(node(EXPLORER, "pairs.1")->label, "L=R");
    assert_lacks(json_of(table_view(table, ANALYST)), "L=R");
    assert_ok(press(ANALYST, "line"));
    send(".-..");
    assert_int_equal(status().attempts, 1);
    send(".-.");
    assert_string_equal(node(EXPLORER, "tape")->glyph, "L");
    assert_contains(answer_given(), "Next come: X: long short short long.");
}

TEST(on_an_eased_line_the_analyst_hears_which_beats_are_long) {
    start_eased("bell_codes");
    assert_ok(press(ANALYST, "line"));
    press_beats(".-");
    assert_string_equal(node(ANALYST, "count")->label, "short long");
}

TEST(a_bot_looks_up_the_secret_alphabet_or_asks_for_it) {
    start_at_tier("bell_codes", HARDER);
    seat_bot(EXPLORER);
    assert_ok(press(ANALYST, "line"));
    assert_contains(say("what about O?"), "O is sent as X");
    assert_contains(reply("next letter is L"), "L is sent as R");
    reply("R: short long short");
    assert_ok(press(ANALYST, "send"));
    assert_string_equal(node(EXPLORER, "tape")->glyph, "L");

    start_at_tier("bell_codes", HARDER);
    assert_contains(seat_bot(ANALYST), "Letter 1 is L. What is that");
    assert_contains(say("T"), "sent as T: long");
    press_beats("-");
    assert_contains(listen_to_bot(), "that letter again. Letter 1 is L. What is that");
    assert_contains(reply("L is sent as R"), "R: short long short");
    press_beats(".-.");
    assert_contains(listen_to_bot(), "Letter 2 is O");
}

/* ---- The Clock Face --------------------------------------------------------------------- */

TEST(the_easier_clock_says_to_add_and_gives_figures) {
    start_at_tier("clock_face", EASIER);
    assert_contains(node(EXPLORER, "inscription")->label, "Add the time");
    assert_string_equal(node(ANALYST, "figures")->label, "That is 8:45.");
    strike("12:00", "12:00");
    assert_solved_after_attempts(0);
}

TEST(the_harder_faces_are_off_by_what_the_partner_reads) {
    start_at_tier("clock_face", HARDER);
    assert_contains(node(EXPLORER, "face")->text, "on 3, and the long hand on 12");
    assert_contains(node(ANALYST, "log")->label, "15 minutes slow");
    assert_contains(node(ANALYST, "face")->text, "passed 9, and the long hand is on 6");
    assert_contains(node(EXPLORER, "log")->label, "45 minutes fast");
    strike("12:30", "12:30");
    strike("12:00", "12:00");
    assert_solved_after_attempts(1);
}

TEST(an_eased_watchs_minutes_gleam_when_they_are_right) {
    start_eased("clock_face");
    assert_false(node(EXPLORER, "minutes")->states & ESCAPE_STATE_GLOWING);
    assert_ok(set(EXPLORER, "minutes", 0));
    assert_true(node(EXPLORER, "minutes")->states & ESCAPE_STATE_GLOWING);
}

TEST(a_bot_puts_both_faces_right_before_it_adds) {
    static const char *const ERRORS[] = {"Your face is 15 minutes slow.",
                                         "yours is a quarter of an hour behind",
                                         "it says the far face is fifteen minutes slow"};
    for (int index = 0; index < LENGTH_OF(ERRORS); index++) {
        start_at_tier("clock_face", HARDER);
        assert_contains(seat_bot(EXPLORER), "your face is 45 minutes fast");
        assert_contains(reply("Any ideas?"), "What is chalked on your side?");
        assert_contains(say(ERRORS[index]), "3:15 and 8:45 make 12:00");
    }
    static const char *const BOTH[] = {
        "My face shows 9:30. Your face is 15 minutes slow. Any ideas?",
        "Any ideas? Yours is 15 minutes slow, and mine shows half past nine"};
    for (int index = 0; index < LENGTH_OF(BOTH); index++) {
        start_at_tier("clock_face", HARDER);
        seat_bot(EXPLORER);
        assert_contains(say(BOTH[index]), "3:15 and 8:45 make 12:00");
    }
}

/* ---- The Windup Key --------------------------------------------------------------------- */

static void set_key(uint32_t seat, bool is_anticlockwise, int speed) {
    assert_ok(set(seat, "way", is_anticlockwise));
    assert_ok(set(seat, "speed", speed / 5));
}

/* Returns whether the spring was wound. */
static bool wind(void) {
    uint32_t attempts = status().attempts;
    assert_ok(press(ANALYST, "clutch"));
    assert_verdict_after(SECONDS(5));
    return status().attempts == attempts;
}

static bool wind_both(bool is_anticlockwise, int speed) {
    set_key(EXPLORER, is_anticlockwise, speed);
    set_key(ANALYST, is_anticlockwise, speed);
    return wind();
}

TEST(the_easier_winding_is_two_springs_to_within_a_fifth) {
    start_at_tier("windup_key", EASIER);
    assert_contains(node(EXPLORER, "scale")->label, "90 times");
    assert_false(wind_both(false, 70));
    assert_true(wind_both(false, 75));
    assert_true(wind_both(true, 50));
    assert_solved_after_attempts(1);
}

TEST(the_harder_keys_work_through_belts_to_within_a_tenth) {
    start_at_tier("windup_key", HARDER);
    assert_string_equal(node(ANALYST, "belt")->art, "belt_doubling");
    assert_string_equal(node(EXPLORER, "belt")->art, "belt_straight");
    assert_false(wind_both(true, 60));
    assert_contains(heard(ANALYST, "wrong"), "the Explorer's is the faster");
    set_key(EXPLORER, true, 35);
    set_key(ANALYST, true, 70);
    assert_false(wind());
    set_key(EXPLORER, true, 30);
    set_key(ANALYST, true, 65);
    assert_true(wind());
    assert_false(wind_both(false, 90));
    assert_contains(heard(ANALYST, "wrong"), "opposite ways");
    assert_contains(answer_given(), "The Explorer's key: Clockwise, at 90. "
                                    "The Analyst's key: Anticlockwise, at 90.");
    set_key(EXPLORER, false, 80);
    set_key(ANALYST, true, 80);
    assert_true(wind()); /* the answer brings extended timing */
}

TEST(an_eased_spring_takes_a_rougher_speed_and_shows_both_keys) {
    start_eased("windup_key");
    assert_false(wind_both(true, 40));
    assert_contains(node(ANALYST, "partners_key")->label, "Anticlockwise, at 40");
    assert_true(wind_both(true, 45));
}

TEST(a_bot_asks_about_its_belt_and_allows_for_it) {
    start_at_tier("windup_key", HARDER);
    assert_contains(seat_bot(EXPLORER), "Your belt is straight");
    assert_ok(press(ANALYST, "metronome"));
    assert_contains(reply("beats 60 times"), "Is my belt");
    assert_contains(say("yours is crossed, so go the other way"), "turning clockwise, at 60");
    assert_contains(reply("doubles"), "turning anticlockwise, at 30");
    set_key(ANALYST, true, 60);
    assert_true(wind());
}

/* ---- The Midnight Chime ----------------------------------------------------------------- */

static void play_chime(int64_t span_ms) {
    assert_ok(press(ANALYST, "barrel"));
    wait_ms(span_ms - 1);
    assert_false(shows(EXPLORER, "turn"));
    wait_ms(1);
    assert_true(shows(EXPLORER, "turn"));
}

static void ring(const char *bells) {
    for (uint32_t note = 0; bells[note] != '\0'; note++) {
        assert_ok(press(note % 2, numbered("bell", bells[note] - '0')));
    }
}

TEST(the_easier_chime_is_four_slow_notes_which_stay_on_the_stave) {
    start_at_tier("midnight_chime", EASIER);
    play_chime(SECONDS(10));
    assert_string_equal(node(ANALYST, "stave.3")->glyph, "Wren");
    assert_string_equal(node(EXPLORER, "stave.3")->glyph, "3");
    ring("1122");
    assert_solved_after_attempts(0);
}

TEST(the_harder_chime_is_quick_and_has_a_coda) {
    start_at_tier("midnight_chime", HARDER);
    play_chime(7700);
    ring("112211");
    assert_int_equal(status().solved_count, 0);
    assert_contains(node(EXPLORER, "brief")->label, "coda");
    assert_int_equal(press(EXPLORER, "bell.2"), ESCAPE_NOT_NOW);
    play_chime(5500);
    ring("2233");
    assert_solved_after_attempts(0);
}

TEST(an_eased_chime_ties_up_one_wrong_bell_for_each_note) {
    static const char BELLS[] = "112211";
    start_eased("midnight_chime");
    play_chime(10500);
    for (uint32_t note = 0; note < 6; note++) {
        int free_count = 0;
        for (int bell = 1; bell <= 3; bell++) {
            free_count += node(note % 2, numbered("bell", bell))->verbs != 0;
        }
        assert_int_equal(free_count, 2);
        assert_ok(press(note % 2, numbered("bell", BELLS[note] - '0')));
    }
    assert_solved_after_attempts(0);
}

TEST(a_bot_that_is_told_a_tied_bell_asks_again) {
    start_eased("midnight_chime");
    play_chime(10500);
    seat_bot(EXPLORER);
    assert_contains(say("note 1 is wren"), "Wren is tied up. Which of my bells is note 1?");
    assert_contains(say("lark"), "Note 2 is yours");
}

/* ---- The couple ------------------------------------------------------------------------- */

TEST(their_date_is_engraved_on_the_watches_just_as_they_wrote_it) {
    begin_profile();
    start_with_master("clock_face");
    strike("12:00", "12:00");
    assert_false(shows(EXPLORER, "ours"));
    set_in_profile("milestone_date", "<b>3 May</b> {1} %s");
    start_with_master("clock_face");
    strike("12:00", "12:00");
    assert_contains(node(EXPLORER, "ours")->label, "\"<b>3 May</b> {1} %s\"");
}

TEST(their_names_join_the_letters_on_the_gear) {
    begin_profile();
    start_with_master("gear_alignment");
    set_three_gears();
    assert_ok(set(EXPLORER, "gear.3", 5));
    drop_pin();
    assert_contains(node(ANALYST, "ours")->label, "Ada + Ben");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_easier_pendulum_begins_three_swings_from_the_cradle),
        cmocka_unit_test(the_harder_cradle_is_only_a_catch_until_the_key_is_reached),
        cmocka_unit_test(the_harder_pendulums_answer_goes_by_the_key_and_on_to_the_cradle),
        cmocka_unit_test(an_eased_pendulum_has_its_rests_chalked_up),
        cmocka_unit_test(a_bot_tells_of_the_key_and_does_not_take_its_arc_for_a_speed),
        cmocka_unit_test(the_easier_clockwork_has_three_gears_and_no_mirror),
        cmocka_unit_test(the_harder_gears_are_alike_and_one_is_hidden_until_it_is_knocked_on),
        cmocka_unit_test(the_harder_gears_answer_names_each_place_from_the_right_side),
        cmocka_unit_test(an_eased_mark_gleams_while_its_ruby_is_on_it),
        cmocka_unit_test(a_bot_knows_whose_left_is_whose),
        cmocka_unit_test(a_bot_with_a_looking_glass_mirrors_nothing),
        cmocka_unit_test(the_easier_telegraph_prints_the_vowels),
        cmocka_unit_test(the_harder_telegraph_takes_the_explorers_alphabet),
        cmocka_unit_test(on_an_eased_line_the_analyst_hears_which_beats_are_long),
        cmocka_unit_test(a_bot_looks_up_the_secret_alphabet_or_asks_for_it),
        cmocka_unit_test(the_easier_clock_says_to_add_and_gives_figures),
        cmocka_unit_test(the_harder_faces_are_off_by_what_the_partner_reads),
        cmocka_unit_test(an_eased_watchs_minutes_gleam_when_they_are_right),
        cmocka_unit_test(a_bot_puts_both_faces_right_before_it_adds),
        cmocka_unit_test(the_easier_winding_is_two_springs_to_within_a_fifth),
        cmocka_unit_test(the_harder_keys_work_through_belts_to_within_a_tenth),
        cmocka_unit_test(an_eased_spring_takes_a_rougher_speed_and_shows_both_keys),
        cmocka_unit_test(a_bot_asks_about_its_belt_and_allows_for_it),
        cmocka_unit_test(the_easier_chime_is_four_slow_notes_which_stay_on_the_stave),
        cmocka_unit_test(the_harder_chime_is_quick_and_has_a_coda),
        cmocka_unit_test(an_eased_chime_ties_up_one_wrong_bell_for_each_note),
        cmocka_unit_test(a_bot_that_is_told_a_tied_bell_asks_again),
        cmocka_unit_test(their_date_is_engraved_on_the_watches_just_as_they_wrote_it),
        cmocka_unit_test(their_names_join_the_letters_on_the_gear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
