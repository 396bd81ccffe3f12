/* Pausing, leaving, coming back, visitors and names. */
#include "library/support.h"

static void set_present(uint32_t seat, bool is_present) {
    assert_ok(set(ESCAPE_HOST, seat == 0 ? "presence.0" : "presence.1", is_present));
}

TEST(a_pause_stops_every_clock_until_either_player_goes_on) {
    start_practice("trunk_lock");
    assert_ok(press(ANALYST, "latch"));
    wait_ms(SECONDS(1));
    assert_ok(press(EXPLORER, "tools.pause"));
    assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
    assert_int_equal(press(ANALYST, "tools.hint"), ESCAPE_NOT_NOW);
    wait_ms(MINUTES(60));
    assert_int_equal(status().played_ms, SECONDS(1));
    assert_int_equal(node(ANALYST, "latch")->value, 33);
    assert_false(is_moving(node(ANALYST, "latch")));

    assert_ok(press(ANALYST, "pause.resume"));
    assert_int_equal(escape_game_deadline(table->game), status().time_ms + SECONDS(2));
    escape_pose pose;
    assert_ok(escape_node_pose(node(ANALYST, "latch"), status().time_ms + 500, &pose));
    assert_int_equal(pose.value, 50);
}

TEST(a_disconnect_releases_that_seats_holds_at_once) {
    start_practice("love_letter_cipher");
    assert_ok(act(ANALYST, "lamp", ESCAPE_VERB_HOLD, (escape_value){0}));
    set_present(EXPLORER, false);
    assert_int_equal(node(ANALYST, "lamp")->value, 1);
    set_present(EXPLORER, true);
    set_present(ANALYST, false);
    assert_int_equal(node(ANALYST, "lamp")->value, 0);
}

TEST(a_disconnect_pauses_after_twenty_seconds_and_a_return_resumes) {
    start_practice("trunk_lock");
    set_present(ANALYST, false);
    assert_non_null(heard(EXPLORER, "player_left"));
    wait_ms(SECONDS(20) - 1);
    assert_ok(set(EXPLORER, "dial.1", 4));
    wait_ms(1);
    assert_true(status().paused);
    assert_int_equal(set(EXPLORER, "dial.1", 5), ESCAPE_NOT_NOW);
    assert_int_equal(node(EXPLORER, "waiting")->region, ESCAPE_REGION_DIALOG);
    wait_ms(MINUTES(1));
    set_present(ANALYST, true);
    assert_false(status().paused);
    assert_non_null(heard(EXPLORER, "player_reconnected"));
    assert_int_equal(status().played_ms, SECONDS(20));
}

TEST(after_five_minutes_the_partner_may_save_and_leave) {
    start_story();
    set_present(1, false);
    wait_ms(MINUTES(5) - 1);
    assert_false(shows(0, "waiting.leave"));
    wait_ms(1);
    assert_ok(press(0, "waiting.leave"));
    assert_non_null(heard(0, "save_and_leave"));
    assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
}

TEST(an_empty_room_stops_at_once_and_waits_for_both) {
    start_story();
    set_present(0, false);
    set_present(1, false);
    assert_true(status().paused);
    set_present(0, true);
    assert_true(status().paused);
    set_present(1, true);
    assert_false(status().paused);
}

TEST(a_players_pause_outlasts_a_disconnect) {
    start_story();
    assert_ok(press(0, "tools.pause"));
    set_present(1, false);
    wait_ms(MINUTES(1));
    set_present(1, true);
    assert_true(status().paused);
    assert_ok(press(1, "pause.resume"));
}

TEST(the_partner_admits_or_refuses_a_visitor) {
    start_story();
    set_present(1, false);
    assert_ok(type(ESCAPE_HOST, "visitor", "Cleo"));
    assert_contains(node(0, "visitor.question")->label, "Cleo");
    assert_ok(press(0, "visitor.refuse"));
    assert_non_null(heard(0, "visitor_refused"));
    assert_false(shows(0, "visitor.admit"));

    wait_ms(MINUTES(1));
    assert_ok(type(ESCAPE_HOST, "visitor", "Ben"));
    assert_ok(press(0, "visitor.admit"));
    assert_non_null(heard(0, "visitor_admitted"));

    assert_ok(type(ESCAPE_HOST, "visitor", "Dan"));
    assert_ok(type(ESCAPE_HOST, "visitor", ""));
    assert_false(shows(0, "visitor.admit"));
}

TEST(a_knock_is_forgotten_when_the_seats_owner_comes_back) {
    start_story();
    set_present(1, false);
    assert_ok(type(ESCAPE_HOST, "visitor", "Cleo"));
    set_present(1, true);
    set_present(0, false);
    assert_false(shows(1, "visitor.admit"));
}

TEST(only_the_host_seats_players) {
    start_story();
    assert_int_equal(set(0, "presence.1", 0), ESCAPE_NO_SUCH_NODE);
    assert_int_equal(type(0, "name.1", "Mallory"), ESCAPE_NO_SUCH_NODE);
    assert_int_equal(set(ESCAPE_HOST, "presence.1", 2), ESCAPE_BAD_VALUE);
    assert_int_equal(press(ESCAPE_HOST, "tools.pause"), ESCAPE_NO_SUCH_NODE);
}

TEST(names_are_shown_as_typed) {
    static const char *const NAMES[] = {"Zo\xC3\xAB", "\xE6\x9D\x8E\xE6\x98\x8E", "O'Brien",
                                        "<b>Al</b>", "%s", "{2}",
                                        /* Two emoji, and the joiner that makes them one. */
                                        "\xF0\x9F\x91\xA9\xE2\x80\x8D\xF0\x9F\x9A\x80"};
    static Bytes saved;
    for (int index = 0; index < LENGTH_OF(NAMES); index++) {
        start_practice("trunk_lock");
        assert_ok(type(ESCAPE_HOST, "name.1", NAMES[index]));
        save(&saved);
        assert_ok(load(&saved));
        assert_string_equal(status().names[1], NAMES[index]);
        assert_contains(node(0, "brief")->label, NAMES[index]);
        assert_ok(press(1, "tools.photo"));
        assert_contains(heard(0, "photo_taken"), NAMES[index]);
    }
}

TEST(a_name_is_cleaned_or_refused) {
    start_story();
    assert_ok(type(ESCAPE_HOST, "name.0",
                   " A\x1B[31m\xC2\x9B"
                   "d\xE2\x80\xAE"
                   "a\n"));
    assert_string_equal(status().names[0], "A [31m da");
    assert_ok(type(ESCAPE_HOST, "name.0", repeated('a', ESCAPE_NAME_BYTES)));
    assert_int_equal(type(ESCAPE_HOST, "name.0", repeated('b', ESCAPE_NAME_BYTES + 1)),
                     ESCAPE_TEXT_TOO_LONG);
    assert_int_equal(type(ESCAPE_HOST, "name.0", " \t"), ESCAPE_TEXT_EMPTY);
    static const char *const MALFORMED[] = {"\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (int index = 0; index < LENGTH_OF(MALFORMED); index++) {
        assert_int_equal(type(ESCAPE_HOST, "name.0", MALFORMED[index]), ESCAPE_TEXT_NOT_UTF8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pause_stops_every_clock_until_either_player_goes_on),
        cmocka_unit_test(a_disconnect_releases_that_seats_holds_at_once),
        cmocka_unit_test(a_disconnect_pauses_after_twenty_seconds_and_a_return_resumes),
        cmocka_unit_test(after_five_minutes_the_partner_may_save_and_leave),
        cmocka_unit_test(an_empty_room_stops_at_once_and_waits_for_both),
        cmocka_unit_test(a_players_pause_outlasts_a_disconnect),
        cmocka_unit_test(the_partner_admits_or_refuses_a_visitor),
        cmocka_unit_test(a_knock_is_forgotten_when_the_seats_owner_comes_back),
        cmocka_unit_test(only_the_host_seats_players),
        cmocka_unit_test(names_are_shown_as_typed),
        cmocka_unit_test(a_name_is_cleaned_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
