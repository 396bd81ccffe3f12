/* The Clock Tower: each puzzle's Story answer, when its verdicts come, and what may be typed. */
#include "library/tower.h"

/* ---- The Pendulum ----------------------------------------------------------------------- */

static void swing(int speed, const char *heading) {
    assert_ok(set(EXPLORER, "speed", speed));
    assert_ok(press(ANALYST, heading));
    assert_verdict_after(escape_game_deadline(table->game) - status().time_ms);
}

TEST(four_swings_reach_the_cradle_where_the_ball_must_lie_for_two_seconds) {
    start_practice("pendulum");
    swing(1, "right");
    swing(3, "right");
    swing(4, "right");
    assert_contains(node(ANALYST, "whereabouts")->label, "at F");
    swing(2, "left");
    assert_verdict_after(SECONDS(2));
    assert_solved_after_attempts(0);
}

TEST(a_cog_or_the_end_of_the_arc_returns_the_ball_to_its_last_rest) {
    start_practice("pendulum");
    swing(1, "right");
    int32_t rest = pose_of(EXPLORER, "ball").rotation;
    swing(1, "right");
    assert_contains(heard(EXPLORER, "wrong"), "cog");
    assert_int_equal(press(ANALYST, "left"), ESCAPE_NOT_NOW);
    wait_ms(SECONDS(1));
    swing(1, "left");
    assert_contains(heard(EXPLORER, "wrong"), "no catch");
    wait_ms(SECONDS(1));
    assert_int_equal(pose_of(EXPLORER, "ball").rotation, rest);
    assert_int_equal(status().attempts, 2);
    assert_ok(press(EXPLORER, "restart"));
    assert_contains(node(ANALYST, "whereabouts")->label, "at A");
}

TEST(only_the_explorer_sees_the_catches_and_only_the_analyst_the_cogs) {
    start_practice("pendulum");
    assert_true(shows(EXPLORER, "catch.1") && shows(EXPLORER, "cradle") && shows(ANALYST, "cog.1"));
    assert_false(shows(ANALYST, "catch.1") || shows(ANALYST, "cradle") || shows(ANALYST, "goal") ||
                 shows(EXPLORER, "cog.1"));
    assert_int_equal(set(EXPLORER, "speed", 0), ESCAPE_BAD_VALUE);
    assert_int_equal(set(EXPLORER, "speed", 5), ESCAPE_BAD_VALUE);
}

TEST(the_analyst_sees_a_new_arc_only_when_the_swing_begins) {
    start_practice("pendulum");
    const char *before = json_of(table_view(table, ANALYST));
    assert_ok(set(EXPLORER, "speed", 3));
    assert_string_equal(json_of(table_view(table, ANALYST)), before);
    assert_ok(press(ANALYST, "right"));
    assert_string_equal(node(ANALYST, "ball")->art, "pendulum_3");
}

TEST(a_photograph_leaves_out_what_would_tell_by_its_place) {
    start_practice("pendulum");
    assert_ok(press(EXPLORER, "tools.photo"));
    assert_ok(press(ANALYST, "photo.1"));
    assert_false(shows(ANALYST, "catch.1") || shows(ANALYST, "cradle"));
    wait_ms(baseline_ms());
    assert_true(shows(ANALYST, "catch.1") && shows(ANALYST, "cradle"));
}

TEST(a_save_from_mid_swing_resumes_in_mid_swing) {
    static Bytes saved;
    start_practice("pendulum");
    assert_ok(press(ANALYST, "right"));
    int32_t rest = pose_of(EXPLORER, "ball").rotation;
    wait_ms(250);
    int32_t rotation = pose_of(EXPLORER, "ball").rotation;
    assert_true(rotation < rest);
    save(&saved);
    wait_ms(SECONDS(5));
    assert_ok(load(&saved));
    assert_int_equal(pose_of(EXPLORER, "ball").rotation, rotation);
    assert_verdict_after(150);
}

/* ---- Gear Alignment --------------------------------------------------------------------- */

static void set_gears(int iron, int brass, int copper, int silver) {
    assert_ok(set(EXPLORER, "gear.4", iron));
    assert_ok(set(EXPLORER, "gear.1", brass));
    assert_ok(set(EXPLORER, "gear.2", copper));
    assert_ok(set(EXPLORER, "gear.3", silver));
    assert_ok(press(ANALYST, "pin"));
    assert_int_equal(set(EXPLORER, "gear.1", 1), ESCAPE_NOT_NOW);
    assert_verdict_after(SECONDS(2));
}

TEST(the_marks_are_seen_mirrored_and_the_pin_takes_two_seconds) {
    start_practice("gear_alignment");
    assert_contains(node(ANALYST, "mark.4")->label, "8 o'clock");
    assert_false(shows(EXPLORER, "mark.4"));
    set_gears(8, 10, 3, 7);
    assert_int_equal(status().attempts, 1);
    set_gears(4, 2, 9, 5);
    assert_solved_after_attempts(1);
}

TEST(a_gear_drags_those_after_it_and_none_before) {
    static const escape_value ONE = {.kind = ESCAPE_VALUE_INTEGER, .integer = 1};
    start_practice("gear_alignment");
    assert_ok(act(EXPLORER, "gear.1", ESCAPE_VERB_STEP, ONE));
    assert_int_equal(node(EXPLORER, "gear.4")->value, 12);
    assert_int_equal(node(EXPLORER, "gear.1")->value, 8);
    assert_int_equal(node(EXPLORER, "gear.2")->value, 12);
    assert_int_equal(node(EXPLORER, "gear.3")->value, 12);
    assert_ok(act(EXPLORER, "gear.4", ESCAPE_VERB_STEP, ONE));
    assert_int_equal(node(EXPLORER, "gear.4")->value, 1);
}

/* ---- Bell Codes ------------------------------------------------------------------------- */

static void open_line(void) {
    start_practice("bell_codes");
    assert_int_equal(press(EXPLORER, "short"), ESCAPE_NOT_NOW);
    assert_ok(press(ANALYST, "line"));
}

static void send_by_buttons(const char *beats) {
    for (; *beats != '\0'; beats++) {
        assert_ok(press(EXPLORER, *beats == '.' ? "short" : "long"));
        wait_ms(SECONDS(5));
    }
    assert_ok(press(ANALYST, "send"));
}

static void tap_key(int64_t held_ms, int64_t pause_ms) {
    assert_ok(set(EXPLORER, "key", 1));
    wait_ms(held_ms);
    assert_ok(set(EXPLORER, "key", 0));
    wait_ms(pause_ms);
}

TEST(love_eternal_can_be_sent_with_no_timing_and_a_wrong_letter_is_dropped) {
    static const char *const REST[] = {"...-", ".", ".", "-", ".", ".-.", "-.", ".-", ".-.."};
    open_line();
    send_by_buttons(".-..");
    send_by_buttons("-.-");
    assert_contains(heard(ANALYST, "wrong"), "That was K");
    send_by_buttons("-----");
    assert_contains(heard(ANALYST, "wrong"), "no letter");
    send_by_buttons("---");
    assert_string_equal(node(EXPLORER, "tape")->glyph, "LO");
    for (int index = 0; index < LENGTH_OF(REST); index++) {
        send_by_buttons(REST[index]);
    }
    assert_string_equal(node(EXPLORER, "tape")->glyph, "LOVE ETERNAL");
    assert_solved_after_attempts(2);
}

TEST(a_press_is_long_from_325_ms_and_700_ms_of_quiet_ends_a_letter) {
    open_line();
    tap_key(324, 699);
    tap_key(325, 100);
    assert_string_equal(node(EXPLORER, "slate")->text, "short long");
    tap_key(50, 100);
    tap_key(50, 700);
    tap_key(400, 0);
    assert_string_equal(node(EXPLORER, "tape")->glyph, "L");
    assert_string_equal(node(EXPLORER, "slate")->text, "long");
    assert_verdict_after(700 + 300);
}

TEST(the_analyst_cannot_tell_a_short_beat_from_a_long_one) {
    const char *seen[2];
    for (int is_long = 0; is_long < 2; is_long++) {
        open_line();
        assert_ok(press(EXPLORER, is_long ? "long" : "short"));
        assert_non_null(heard(ANALYST, "beat_heard"));
        seen[is_long] = json_of(table_view(table, ANALYST));
    }
    assert_string_equal(seen[0], seen[1]);
}

TEST(the_line_closes_when_the_analyst_drops) {
    open_line();
    assert_ok(set(ESCAPE_HOST, "presence.1", 0));
    assert_int_equal(set(EXPLORER, "key", 1), ESCAPE_NOT_NOW);
}

/* ---- The Clock Face --------------------------------------------------------------------- */

TEST(the_faces_show_a_quarter_past_three_and_a_quarter_to_nine) {
    start_practice("clock_face");
    assert_contains(node(EXPLORER, "face")->text, "passed 3, and the long hand is on 3");
    assert_contains(node(ANALYST, "face")->text, "passed 8, and the long hand is on 9");
    assert_int_equal(press(ANALYST, "strike"), ESCAPE_NOT_NOW);
    strike("12:00", "1:00");
    assert_contains(heard(EXPLORER, "wrong"), "do not agree");
    strike("1:00", "13:00");
    assert_contains(heard(EXPLORER, "wrong"), "not the true time");
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_ok(set(seat, "hour", 12));
    }
    assert_ok(press(ANALYST, "strike"));
    assert_verdict_after(SECONDS(2));
    assert_solved_after_attempts(2);
}

TEST(midnight_may_be_written_in_any_of_the_usual_ways) {
    static const char *const FORMS[] = {
        "12:00",          "00:00",      "24:00", "12.00", "1200",       "12 am",
        "midnight",       "0:00",       "12",    "12h00", " Midnight ", "12 A.M.",
        "twelve o'clock", "12 o’clock", "0000",  "noon",  "12 00",      "12 midnight"};
    for (int index = 0; index < LENGTH_OF(FORMS); index++) {
        start_practice("clock_face");
        strike(FORMS[index], "12:00");
        assert_solved_after_attempts(0);
    }
}

TEST(other_times_are_read_as_a_clock_shows_them) {
    static const char *const FORMS[][2] = {{"15:45", "3:45"},
                                           {"315", "3:15"},
                                           {"7.05pm", "7:05"},
                                           {"Nine", "9:00"},
                                           {"0030", "12:30"}};
    start_practice("clock_face");
    for (int index = 0; index < LENGTH_OF(FORMS); index++) {
        assert_ok(type(EXPLORER, "entry", FORMS[index][0]));
        assert_string_equal(node(EXPLORER, "entry")->text, FORMS[index][1]);
    }
}

TEST(what_is_not_a_time_is_refused_and_leaves_the_watch_alone) {
    static const char *const FORMS[] = {"25:00",
                                        "24:01",
                                        "12:60",
                                        "12:0",
                                        "1:2:3",
                                        "12000",
                                        "soon",
                                        "-3",
                                        ":",
                                        "3 midnight",
                                        "%s",
                                        "am",
                                        "\xE6\x9D\x8E",
                                        "abcdefghijklmnopqrstuvwx"};
    start_practice("clock_face");
    for (int index = 0; index < LENGTH_OF(FORMS); index++) {
        assert_int_equal(type(EXPLORER, "entry", FORMS[index]), ESCAPE_NOT_A_TIME);
    }
    assert_int_equal(type(EXPLORER, "entry", repeated('1', 25)), ESCAPE_TEXT_TOO_LONG);
}

/* ---- The Windup Key --------------------------------------------------------------------- */

static void wind(bool is_anticlockwise, int explorers_speed, int analysts_speed) {
    assert_ok(set(EXPLORER, "way", is_anticlockwise));
    assert_ok(set(ANALYST, "way", is_anticlockwise));
    assert_ok(set(EXPLORER, "speed", explorers_speed / 5));
    assert_ok(set(ANALYST, "speed", analysts_speed / 5));
    assert_ok(press(ANALYST, "clutch"));
    assert_verdict_after(SECONDS(5));
}

TEST(the_keys_must_be_within_fifteen_per_cent_of_the_spring_and_of_each_other) {
    start_practice("windup_key");
    assert_true(shows(EXPLORER, "coil") && shows(ANALYST, "metronome"));
    assert_false(shows(ANALYST, "coil") || shows(EXPLORER, "metronome"));
    assert_int_equal(press(ANALYST, "clutch"), ESCAPE_NOT_NOW);
    wind(false, 60, 60);
    assert_contains(heard(ANALYST, "wrong"), "unwinding");
    wind(true, 55, 70);
    assert_contains(heard(ANALYST, "wrong"), "the Analyst's is the faster");
    wind(true, 50, 50);
    assert_contains(heard(ANALYST, "wrong"), "too slow");
    wind(true, 60, 70);
    assert_true(shows(ANALYST, "coil") && shows(EXPLORER, "metronome"));
    wind(false, 90, 80);
    wind(true, 40, 40);
    assert_solved_after_attempts(3);
}

TEST(tapping_sets_the_speed_and_the_key_keeps_it) {
    start_practice("windup_key");
    for (int count = 0; count < 4; count++) {
        assert_ok(press(ANALYST, "key"));
        wait_ms(750);
    }
    wait_ms(SECONDS(30));
    assert_string_equal(node(ANALYST, "speed")->text, "80 a minute");
    assert_ok(press(ANALYST, "key"));
    assert_string_equal(node(ANALYST, "speed")->text, "80 a minute");
    assert_lacks(json_of(table_view(table, EXPLORER)), "80 a minute");
}

/* ---- The Midnight Chime ----------------------------------------------------------------- */

TEST(each_hears_only_the_partners_notes) {
    static const char *const NOTES[] = {"bell_lark", "bell_owl",  "bell_wren",
                                        "bell_rook", "bell_lark", "bell_owl"};
    start_practice("midnight_chime");
    assert_ok(press(ANALYST, "barrel"));
    for (uint32_t note = 0; note < 6; note++) {
        wait_ms(1500);
        assert_null(heard(note % 2, NOTES[note]));
        assert_non_null(heard(1 - note % 2, NOTES[note]));
        assert_int_equal(press(EXPLORER, "bell.1"), ESCAPE_NOT_NOW);
    }
    wait_ms(1500);
    assert_string_equal(node(ANALYST, "stave.1")->glyph, "1");
}

TEST(a_wrong_bell_is_tried_again_and_earlier_ones_stay) {
    static const int BELLS[] = {1, 1, 2, 2, 1, 1};
    start_practice("midnight_chime");
    assert_ok(press(ANALYST, "barrel"));
    wait_ms(SECONDS(11));
    for (uint32_t note = 0; note < 6; note++) {
        assert_int_equal(press(1 - note % 2, "bell.1"), ESCAPE_NOT_NOW);
        assert_ok(press(note % 2, "bell.3"));
        assert_ok(press(note % 2, numbered("bell", BELLS[note])));
    }
    assert_solved_after_attempts(6);
}

TEST(a_save_from_mid_chime_plays_the_rest) {
    static Bytes saved;
    start_practice("midnight_chime");
    assert_ok(press(ANALYST, "barrel"));
    wait_ms(3500);
    save(&saved);
    wait_ms(SECONDS(20));
    assert_ok(load(&saved));
    assert_string_equal(node(EXPLORER, "stave.2")->glyph, "Owl");
    wait_ms(1000);
    assert_non_null(heard(ANALYST, "bell_wren"));
}

TEST(the_metronomes_scale_can_be_read_by_a_player_who_has_motion_off) {
    start_practice("windup_key");
    assert_false(shows(ANALYST, "scale"));
    assert_ok(press(ANALYST, "metronome"));
    assert_contains(node(ANALYST, "scale")->label, "60 times a minute");
    assert_false(shows(EXPLORER, "scale"));
}

TEST(each_bell_hangs_in_the_same_place_for_both) {
    start_practice("midnight_chime");
    int32_t y = node(EXPLORER, "bell.2")->y;
    assert_int_equal(node(ANALYST, "far_bell.2")->y, y);
    assert_int_not_equal(node(ANALYST, "bell.2")->y, y);
}

TEST(a_near_miss_is_called_close_and_a_wide_one_is_not) {
    start_practice("windup_key");
    wind(true, 45, 45);
    assert_contains(heard(ANALYST, "wrong"), "So close");
    wind(true, 40, 40);
    assert_lacks(heard(ANALYST, "wrong"), "So close");
    wind(false, 55, 70);
    assert_lacks(heard(ANALYST, "wrong"), "So close");
}

static bool judders(uint32_t seat) {
    return has_state(node(seat, "way"), ESCAPE_STATE_SHAKING) && shows(seat, "doubt");
}

TEST(a_key_judders_after_a_wrong_direction_until_that_may_be_mended) {
    start_practice("windup_key");
    wind(false, 60, 60);
    assert_true(judders(EXPLORER) && judders(ANALYST));
    assert_ok(set(EXPLORER, "way", 1));
    assert_true(!judders(EXPLORER) && judders(ANALYST));
    assert_ok(press(ANALYST, "clutch"));
    assert_verdict_after(SECONDS(5));
    assert_true(judders(EXPLORER) && judders(ANALYST));
    assert_ok(set(ANALYST, "way", 1));
    assert_false(judders(EXPLORER) || judders(ANALYST));
}

TEST(a_bell_cuts_a_second_playing_short_and_a_wrong_one_is_marked) {
    start_practice("midnight_chime");
    assert_ok(press(ANALYST, "barrel"));
    wait_ms(SECONDS(11));
    assert_non_null(heard(ANALYST, "bell_lark"));
    assert_ok(press(ANALYST, "barrel"));
    assert_ok(press(EXPLORER, "bell.3"));
    assert_contains(node(EXPLORER, "bell.3")->text, "Tried");
    assert_int_equal(node(ANALYST, "cross.3")->y, node(ANALYST, "far_bell.3")->y);
    wait_ms(SECONDS(2));
    assert_null(heard(ANALYST, "bell_lark"));
    assert_ok(press(EXPLORER, "bell.1"));
    assert_false(shows(EXPLORER, "cross.3"));
}

TEST(each_letter_sounds_no_lower_than_the_last_and_the_second_word_has_its_own_hints) {
    static const char *const LETTERS[] = {".-..", "---", "...-", "."};
    static const int SEMITONES[] = {-7, -7, -5, -5};
    start_practice("bell_codes");
    wait_ms(baseline_ms() * 3 / 2);
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_ok(press(ANALYST, "line"));
    for (int letter = 0; letter < LENGTH_OF(LETTERS); letter++) {
        assert_int_equal(press(EXPLORER, "tools.hint"), ESCAPE_NOT_NOW);
        press_beats(LETTERS[letter]);
        heard(ANALYST, "");
        assert_ok(press(ANALYST, "send"));
        escape_event event = {.size = sizeof event};
        assert_ok(escape_game_next_event(table->game, ANALYST, NULL, &event));
        assert_int_equal(event.semitones, SEMITONES[letter]);
    }
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_contains(node(EXPLORER, "latest_hint")->text, "N: long short.");
}

TEST(the_scars_tell_of_the_cogs_and_so_wait_for_the_baseline) {
    start_practice("pendulum");
    swing(1, "right");
    for (int count = 0; count < 2; count++) {
        swing(1, "right");
        wait_ms(SECONDS(1));
    }
    assert_int_equal(count_nodes(table_view(table, EXPLORER), "scar"), 0);
    wait_ms(baseline_ms());
    assert_int_equal(count_nodes(table_view(table, EXPLORER), "scar"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bell_hangs_in_the_same_place_for_both),
        cmocka_unit_test(the_metronomes_scale_can_be_read_by_a_player_who_has_motion_off),
        cmocka_unit_test(four_swings_reach_the_cradle_where_the_ball_must_lie_for_two_seconds),
        cmocka_unit_test(a_cog_or_the_end_of_the_arc_returns_the_ball_to_its_last_rest),
        cmocka_unit_test(only_the_explorer_sees_the_catches_and_only_the_analyst_the_cogs),
        cmocka_unit_test(the_analyst_sees_a_new_arc_only_when_the_swing_begins),
        cmocka_unit_test(a_photograph_leaves_out_what_would_tell_by_its_place),
        cmocka_unit_test(a_save_from_mid_swing_resumes_in_mid_swing),
        cmocka_unit_test(the_marks_are_seen_mirrored_and_the_pin_takes_two_seconds),
        cmocka_unit_test(a_gear_drags_those_after_it_and_none_before),
        cmocka_unit_test(love_eternal_can_be_sent_with_no_timing_and_a_wrong_letter_is_dropped),
        cmocka_unit_test(a_press_is_long_from_325_ms_and_700_ms_of_quiet_ends_a_letter),
        cmocka_unit_test(the_analyst_cannot_tell_a_short_beat_from_a_long_one),
        cmocka_unit_test(the_line_closes_when_the_analyst_drops),
        cmocka_unit_test(the_faces_show_a_quarter_past_three_and_a_quarter_to_nine),
        cmocka_unit_test(midnight_may_be_written_in_any_of_the_usual_ways),
        cmocka_unit_test(other_times_are_read_as_a_clock_shows_them),
        cmocka_unit_test(what_is_not_a_time_is_refused_and_leaves_the_watch_alone),
        cmocka_unit_test(the_keys_must_be_within_fifteen_per_cent_of_the_spring_and_of_each_other),
        cmocka_unit_test(tapping_sets_the_speed_and_the_key_keeps_it),
        cmocka_unit_test(each_hears_only_the_partners_notes),
        cmocka_unit_test(a_wrong_bell_is_tried_again_and_earlier_ones_stay),
        cmocka_unit_test(a_save_from_mid_chime_plays_the_rest),
        cmocka_unit_test(a_near_miss_is_called_close_and_a_wide_one_is_not),
        cmocka_unit_test(a_key_judders_after_a_wrong_direction_until_that_may_be_mended),
        cmocka_unit_test(a_bell_cuts_a_second_playing_short_and_a_wrong_one_is_marked),
        cmocka_unit_test(
            each_letter_sounds_no_lower_than_the_last_and_the_second_word_has_its_own_hints),
        cmocka_unit_test(the_scars_tell_of_the_cogs_and_so_wait_for_the_baseline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
