/* Timed puzzles far apart, and with extended timing. */
#include "library/support.h"

enum {
    SEED_COUNT = 50
};

static uint64_t dice;

/* Waits for something that was sent at `sent_ms` to arrive, 150 ± 50 ms later and in order. */
static void deliver(int64_t sent_ms) {
    int64_t arrival_ms = sent_ms + 100 + roll_below(&dice, 101);
    if (arrival_ms > status().time_ms) {
        wait_ms(arrival_ms - status().time_ms);
    }
}

/* Every press and pause is within 15 ms of its limit, which the lag's 100 ms would swamp. */
static void tap_love_eternal(bool is_measured) {
    static const char BEATS[] = ".-.. --- ...- . . - . .-. -. .- .-..";
    start_practice("bell_codes");
    assert_ok(press(ANALYST, "line"));
    int64_t hand_ms = 0;
    for (const char *beat = BEATS; *beat != '\0'; beat += beat[1] == ' ' ? 2 : 1) {
        Timing timing = {.held_ms = *beat == '.' ? 310 : 340,
                         .gap_ms = beat > BEATS && beat[-1] == ' ' ? 715 : 685};
        deliver(hand_ms += timing.gap_ms);
        assert_ok(act_timed(EXPLORER, "key", ESCAPE_VERB_HOLD, is_measured ? timing : (Timing){0}));
        deliver(hand_ms += timing.held_ms);
        assert_ok(
            act_timed(EXPLORER, "key", ESCAPE_VERB_RELEASE, is_measured ? timing : (Timing){0}));
    }
    wait_ms(SECONDS(1));
}

TEST(lag_turns_no_short_into_a_long_and_splits_no_letter) {
    for (dice = 0; dice < SEED_COUNT;) {
        uint64_t seed = dice;
        tap_love_eternal(true);
        assert_solved_after_attempts(0);
        dice = seed + 1;
    }
    tap_love_eternal(false);
    assert_true(status().attempts > 0);
}

TEST(a_key_that_is_toggled_is_timed_by_the_client_too) {
    start_practice("bell_codes");
    assert_ok(press(ANALYST, "line"));
    assert_ok(press(EXPLORER, "key"));
    wait_ms(400);
    assert_ok(act_timed(EXPLORER, "key", ESCAPE_VERB_PRESS, (Timing){.gap_ms = 300}));
    assert_string_equal(node(EXPLORER, "slate")->text, "short");
}

TEST(lag_does_not_change_a_tapped_speed) {
    start_practice("windup_key");
    for (int64_t hand_ms = 0; hand_ms < SECONDS(5); hand_ms += 500) {
        deliver(hand_ms);
        assert_ok(act_timed(EXPLORER, "key", ESCAPE_VERB_PRESS, (Timing){.gap_ms = 500}));
    }
    assert_string_equal(node(EXPLORER, "speed")->text, "120 a minute");
}

TEST(a_tap_is_shut_at_the_moment_that_was_seen_up_to_300_ms_back) {
    static const int LAGS_MS[] = {0, 250, 300, INT32_MAX, -5};
    static const int PERCENTS[] = {40, 38, 38, 38, 40};
    for (int index = 0; index < LENGTH_OF(LAGS_MS); index++) {
        start_practice("final_bloom");
        assert_ok(press(EXPLORER, "tap"));
        wait_ms(SECONDS(5));
        assert_ok(
            act_timed(EXPLORER, "tap", ESCAPE_VERB_PRESS, (Timing){.lag_ms = LAGS_MS[index]}));
        assert_int_equal(node(EXPLORER, "meter")->value, PERCENTS[index]);
    }
}

static void start_unhurried(const char *puzzle_id) {
    start_practice_with(puzzle_id, ESCAPE_ASSISTS_NEVER);
    assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
}

TEST(with_extended_timing_no_pause_ends_a_letter) {
    start_unhurried("bell_codes");
    assert_ok(press(ANALYST, "line"));
    for (int beat = 0; beat < 4; beat++) {
        assert_ok(press(EXPLORER, "key"));
        wait_ms(beat == 1 ? 650 : 649);
        assert_ok(press(EXPLORER, "key"));
        wait_ms(SECONDS(20));
    }
    assert_ok(press(EXPLORER, "send"));
    assert_string_equal(node(ANALYST, "tape")->glyph, "L");
}

TEST(with_extended_timing_what_is_brief_stays) {
    start_unhurried("midnight_chime");
    assert_ok(press(ANALYST, "barrel"));
    wait_ms(MINUTES(1));
    assert_string_equal(node(EXPLORER, "stave.4")->glyph, "Rook");
    assert_string_equal(node(EXPLORER, "stave.3")->glyph, "3");

    start_unhurried("hybridization");
    assert_ok(press(EXPLORER, "locket"));
    wait_ms(MINUTES(1));
    assert_true(shows(EXPLORER, "portrait"));

    start_unhurried("windup_key");
    assert_contains(node(ANALYST, "scale")->label, "60 times a minute");
}

TEST(extended_timing_stops_a_flower_that_was_about_to_close) {
    start_practice("bloom_timing");
    assert_ok(press(EXPLORER, "flower.3"));
    wait_ms(SECONDS(8));
    assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
    wait_ms(MINUTES(1));
    assert_true(has_state(node(EXPLORER, "flower.3"), ESCAPE_STATE_DONE));
}

TEST(with_extended_timing_the_rose_is_watered_by_the_cupful_and_never_dries) {
    start_unhurried("final_bloom");
    for (int cup = 0; cup < 8; cup++) {
        assert_ok(press(cup < 4 ? EXPLORER : ANALYST, "tap"));
        wait_ms(SECONDS(30));
    }
    assert_int_equal(pose_of(EXPLORER, "meter").value, 80);
    assert_ok(press(EXPLORER, "enough"));
    wait_ms(SECONDS(30));
    assert_ok(press(ANALYST, "enough"));
    assert_verdict_after(SECONDS(3));
    assert_int_equal(status().stage, 1);
}

TEST(a_game_that_is_left_alone_comes_to_rest_in_every_puzzle) {
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_setup setup = escape_story_setup();
        setup.puzzle = escape_puzzle_at(index);
        start(setup);
        for (int round = 0; round < 12; round++) {
            table_play_round(table);
        }
        int wakings = 0;
        while (escape_game_deadline(table->game) != ESCAPE_NEVER) {
            wait_ms(escape_game_deadline(table->game) - status().time_ms);
            assert_true(++wakings <= 16);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lag_turns_no_short_into_a_long_and_splits_no_letter),
        cmocka_unit_test(a_key_that_is_toggled_is_timed_by_the_client_too),
        cmocka_unit_test(lag_does_not_change_a_tapped_speed),
        cmocka_unit_test(a_tap_is_shut_at_the_moment_that_was_seen_up_to_300_ms_back),
        cmocka_unit_test(with_extended_timing_no_pause_ends_a_letter),
        cmocka_unit_test(with_extended_timing_what_is_brief_stays),
        cmocka_unit_test(extended_timing_stops_a_flower_that_was_about_to_close),
        cmocka_unit_test(with_extended_timing_the_rose_is_watered_by_the_cupful_and_never_dries),
        cmocka_unit_test(a_game_that_is_left_alone_comes_to_rest_in_every_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
