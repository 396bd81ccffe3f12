/* Hints that are asked for, assists that come by themselves, and the offer of the answer. */
#include "library/couple.h"

static void fail_the_trunk(int times) {
    for (int count = 0; count < times; count++) {
        assert_ok(press(ANALYST, "latch"));
        wait_ms(SECONDS(3));
    }
}

/* Story's trunk is 4729, and each tier gives away more of it. */
static int tier_of_trunk_hint(void) {
    assert_ok(press(EXPLORER, "tools.hint"));
    const char *hint = heard(ANALYST, "hint_granted");
    assert_non_null(hint);
    if (strchr(hint, '7') == NULL) {
        return 1;
    }
    assert_contains(hint, "4");
    assert_lacks(hint, "9");
    return strchr(strchr(hint, '7'), '2') != NULL ? 3 : 2;
}

TEST(each_request_gives_the_next_tier) {
    start_practice("trunk_lock");
    for (int tier = 1; tier <= 3; tier++) {
        assert_int_equal(tier_of_trunk_hint(), tier);
    }
    assert_int_equal(press(ANALYST, "tools.hint"), ESCAPE_NOT_NOW);
    assert_int_equal(status().hints_used, 3);
}

TEST(two_four_and_six_failed_attempts_earn_the_tiers) {
    static const int TIERS[] = {1, 1, 1, 1, 2, 2, 3, 3, 3};
    for (int attempts = 0; attempts < LENGTH_OF(TIERS); attempts++) {
        start_practice("trunk_lock");
        fail_the_trunk(attempts);
        assert_int_equal(tier_of_trunk_hint(), TIERS[attempts]);
    }
}

TEST(time_earns_the_tiers_too) {
    start_practice("trunk_lock");
    wait_ms(baseline_ms() - 1);
    assert_int_equal(tier_of_trunk_hint(), 1);
    start_practice("trunk_lock");
    wait_ms(baseline_ms());
    assert_int_equal(tier_of_trunk_hint(), 2);
    start_practice("trunk_lock");
    wait_ms(baseline_ms() * 3 / 2);
    assert_int_equal(tier_of_trunk_hint(), 3);
}

TEST(a_room_has_three_hints_which_both_players_keep) {
    start_story();
    assert_false(shows(0, "tools.hint"));
    play_until(ESCAPE_PHASE_PUZZLE, 0);
    both_press("tools.hint");
    play_until(ESCAPE_PHASE_PUZZLE, 1);
    assert_ok(press(0, "tools.hint"));
    assert_int_equal(press(1, "tools.hint"), ESCAPE_NOT_NOW);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_int_equal(count_nodes(table_view(table, seat), "hint."), 3);
        assert_int_equal(node(seat, "hint.2")->region, ESCAPE_REGION_NOTES);
        assert_contains(node(seat, "hint.2")->text, "bicycle");
    }
}

TEST(hints_that_wait_together_each_keep_their_own_caption) {
    start_practice("trunk_lock");
    both_press("tools.hint");
    escape_event event = {.size = sizeof event};
    for (int number = 1; number <= 2; number++) {
        assert_ok(escape_game_next_event(table->game, EXPLORER, NULL, &event));
        assert_contains(event.caption, node(EXPLORER, numbered("hint", number))->text);
    }
}

TEST(every_hint_of_every_deal_fits_its_caption_whole) {
    for (uint32_t puzzle = 0; escape_puzzle_at(puzzle) != NULL; puzzle++) {
        for (uint64_t seed = 0; seed < 100; seed++) {
            escape_setup setup = seed == 0 ? escape_story_setup() : escape_remix_setup(seed);
            setup.puzzle = escape_puzzle_at(puzzle);
            start(setup);
            for (int tier = 1; tier <= 3; tier++) {
                assert_ok(press(EXPLORER, "tools.hint"));
                const char *text = node(ANALYST, numbered("hint", tier))->text;
                assert_true(strlen(text) > 10);
                assert_contains(heard(ANALYST, "hint_granted"), text);
            }
        }
    }
}

static void assert_assist_comes_at(int64_t time_ms) {
    assert_ok(escape_game_advance(table->game, time_ms - 1));
    assert_null(heard(EXPLORER, "assist"));
    assert_int_equal(escape_game_deadline(table->game), time_ms);
    wait_ms(1);
    assert_non_null(heard(EXPLORER, "assist"));
    assert_non_null(heard(ANALYST, "assist"));
    assert_int_equal(status().hints_used, 0);
}

TEST(a_harmless_assist_comes_on_time_or_in_half_of_it) {
    start_practice_with("love_letter_cipher", ESCAPE_ASSISTS_WHEN_STUCK);
    assert_assist_comes_at(SECONDS(60));
    start_practice_with("love_letter_cipher", ESCAPE_ASSISTS_EARLY);
    assert_assist_comes_at(SECONDS(30));
}

TEST(an_assist_that_spoils_waits_for_the_baseline) {
    for (uint32_t assists = ESCAPE_ASSISTS_WHEN_STUCK; assists <= ESCAPE_ASSISTS_EARLY; assists++) {
        start_practice_with("trunk_lock", assists);
        assert_ok(set(EXPLORER, "dial.1", 4));
        fail_the_trunk(1);
        assert_false(has_state(node(EXPLORER, "dial.1"), ESCAPE_STATE_DONE));
        assert_assist_comes_at(assists == ESCAPE_ASSISTS_EARLY ? MINUTES(2) : MINUTES(4));
        assert_true(has_state(node(EXPLORER, "dial.1"), ESCAPE_STATE_DONE));
        assert_false(has_state(node(EXPLORER, "dial.3"), ESCAPE_STATE_DONE));
    }
}

TEST(the_glowing_picture_and_gear_are_the_right_ones) {
    start_practice("torn_photos");
    wait_ms(baseline_ms());
    assert_true(
        has_state(node(EXPLORER, id_by_art(EXPLORER, "piece", "bicycle")), ESCAPE_STATE_GLOWING));
    assert_false(
        has_state(node(EXPLORER, id_by_art(EXPLORER, "piece", "cat")), ESCAPE_STATE_GLOWING));

    start_practice("music_box");
    for (int count = 0; count < 5; count++) {
        assert_ok(press(ANALYST, "catch"));
        wait_ms(MINUTES(1));
    }
    const escape_node *gear = node(EXPLORER, id_by_art(EXPLORER, "gear", "gear_small"));
    assert_true(has_state(gear, ESCAPE_STATE_GLOWING));
    assert_string_equal(gear->glyph, "8");
}

TEST(with_assists_off_none_comes_but_the_answer_is_still_offered_free) {
    for (uint32_t puzzle = 0; escape_puzzle_at(puzzle) != NULL; puzzle++) {
        escape_setup setup = escape_story_setup();
        setup.puzzle = escape_puzzle_at(puzzle);
        setup.assists = ESCAPE_ASSISTS_NEVER;
        start(setup);
        for (int count = 0; count < 3; count++) {
            assert_ok(press(EXPLORER, "tools.hint"));
        }
        wait_ms(2 * baseline_ms() - 1);
        assert_null(heard(EXPLORER, "assist"));
        assert_int_equal(press(ANALYST, "tools.answer"), ESCAPE_NO_SUCH_NODE);
        wait_ms(1);
        assert_non_null(heard(EXPLORER, "answer_offered"));
        assert_false(shows(EXPLORER, "answer"));
        assert_ok(press(ANALYST, "tools.answer"));
        assert_true(shows(EXPLORER, "answer") && shows(ANALYST, "answer"));
        assert_int_equal(status().hints_used, 3);
        assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
    }
}

TEST(the_answer_that_is_shown_opens_a_remixed_trunk) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        escape_setup setup = escape_remix_setup(seed);
        setup.puzzle = escape_puzzle_find("trunk_lock");
        start(setup);
        wait_ms(2 * baseline_ms());
        assert_ok(press(EXPLORER, "tools.answer"));
        Sentence answer = {""};
        sentence_add(&answer, "%s", node(EXPLORER, "answer")->text);
        int dial = 0;
        for (const char *text = answer.text; *text != '\0'; text++) {
            if (*text >= '0' && *text <= '9') {
                assert_ok(set(dial % 2, numbered("dial", dial + 1), *text - '0'));
                dial++;
            }
        }
        assert_ok(press(ANALYST, "latch"));
        wait_ms(SECONDS(3));
        assert_int_equal(status().phase, ESCAPE_PHASE_SOLVED);
    }
}

TEST(a_nudge_stays_in_sight_for_both) {
    start_practice("clock_face");
    assert_false(shows(EXPLORER, "nudges"));
    wait_ms(baseline_ms());
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_int_equal(node(seat, "nudges")->region, ESCAPE_REGION_DOCUMENTS);
        assert_contains(node(seat, "nudges")->text, "the far face.\nAdd the minutes");
    }
}

static void play_to_stage(uint32_t stage) {
    while (status().stage < stage && status().phase == ESCAPE_PHASE_PUZZLE) {
        assert_true(table_play_round(table));
    }
}

TEST(the_three_hints_differ_in_every_stage_of_every_puzzle) {
    for (uint32_t puzzle = 0; escape_puzzle_at(puzzle) != NULL; puzzle++) {
        for (uint32_t stage = 0; stage < 4; stage++) {
            escape_setup setup = escape_story_setup();
            setup.puzzle = escape_puzzle_at(puzzle);
            start(setup);
            play_to_stage(stage);
            /* An open rose leaves nothing to hint at. */
            if (status().phase != ESCAPE_PHASE_PUZZLE || shows(EXPLORER, "rose.1")) {
                break;
            }
            Sentence last = {""};
            for (int count = 0; count < 3; count++) {
                assert_ok(press(EXPLORER, "tools.hint"));
                assert_string_not_equal(node(EXPLORER, "latest_hint")->text, last.text);
                last = (Sentence){""};
                sentence_add(&last, "%s", node(EXPLORER, "latest_hint")->text);
            }
        }
    }
}

TEST(a_hint_goes_with_its_stage_and_the_next_stage_begins_again) {
    start_practice("final_bloom");
    both_press("tools.hint");
    play_to_stage(1);
    assert_false(shows(EXPLORER, "latest_hint"));
    assert_contains(node(EXPLORER, "hint.2")->text, "80 %");
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_contains(node(EXPLORER, "latest_hint")->text, "protractor");
}

TEST(a_first_hint_that_is_the_same_for_every_stage_is_not_given_twice) {
    start_practice("water_flow");
    assert_ok(press(EXPLORER, "tools.hint"));
    play_to_stage(1);
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_contains(node(EXPLORER, "latest_hint")->text, "Orchid wants 6 measures");
}

TEST(the_game_master_hints_again_in_a_later_stage) {
    begin_profile();
    profile.couple.assists = ESCAPE_ASSISTS_EARLY;
    start_with_master("water_flow");
    wait_ms(baseline_ms() * 3 / 2);
    assert_int_equal(report().hint_tier, 3);
    assert_ok(set(EXPLORER, "hot", 3));
    assert_ok(set(ANALYST, "cold", 5));
    assert_ok(press(ANALYST, "sluice"));
    wait_ms(MINUTES(1));
    assert_contains(node(EXPLORER, "latest_hint")->text, "Orchid");
}

TEST(the_light_warms_with_each_solve_and_the_last_puzzles_remember_the_pair) {
    static const char *const IDS[] = {"bell_codes", "windup_key", "trellis", "final_bloom"};
    for (int index = 0; index < LENGTH_OF(IDS); index++) {
        begin_profile();
        start_with_master(IDS[index]);
        assert_int_equal(node(EXPLORER, "backdrop")->value, 0);
        play_until(ESCAPE_PHASE_SOLVED, 1);
        assert_int_equal(node(EXPLORER, "backdrop")->value, 1);
        assert_contains(node(ANALYST, "ours")->label, "Ada");
        assert_contains(node(ANALYST, "ours")->label, "Ben");
    }
}

TEST(the_mended_page_gives_up_a_print_of_gran) {
    start_practice("torn_photos");
    assert_false(shows(EXPLORER, "portrait"));
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_true(shows(EXPLORER, "portrait") && shows(ANALYST, "portrait"));
    assert_contains(node(ANALYST, "epilogue")->text, "Gran at eighteen");
}

TEST(a_solve_shows_each_player_the_letters_that_only_the_partner_could_read) {
    start_practice("love_letter_cipher");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_string_equal(node(EXPLORER, "word.1")->text, "Letter 4 is A");
    start_practice("secret_message");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_string_equal(node(ANALYST, "keepsake.7")->glyph, "M");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_request_gives_the_next_tier),
        cmocka_unit_test(two_four_and_six_failed_attempts_earn_the_tiers),
        cmocka_unit_test(time_earns_the_tiers_too),
        cmocka_unit_test(a_room_has_three_hints_which_both_players_keep),
        cmocka_unit_test(hints_that_wait_together_each_keep_their_own_caption),
        cmocka_unit_test(every_hint_of_every_deal_fits_its_caption_whole),
        cmocka_unit_test(a_harmless_assist_comes_on_time_or_in_half_of_it),
        cmocka_unit_test(an_assist_that_spoils_waits_for_the_baseline),
        cmocka_unit_test(the_glowing_picture_and_gear_are_the_right_ones),
        cmocka_unit_test(with_assists_off_none_comes_but_the_answer_is_still_offered_free),
        cmocka_unit_test(the_answer_that_is_shown_opens_a_remixed_trunk),
        cmocka_unit_test(a_nudge_stays_in_sight_for_both),
        cmocka_unit_test(the_three_hints_differ_in_every_stage_of_every_puzzle),
        cmocka_unit_test(a_hint_goes_with_its_stage_and_the_next_stage_begins_again),
        cmocka_unit_test(a_first_hint_that_is_the_same_for_every_stage_is_not_given_twice),
        cmocka_unit_test(the_game_master_hints_again_in_a_later_stage),
        cmocka_unit_test(the_light_warms_with_each_solve_and_the_last_puzzles_remember_the_pair),
        cmocka_unit_test(the_mended_page_gives_up_a_print_of_gran),
        cmocka_unit_test(a_solve_shows_each_player_the_letters_that_only_the_partner_could_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
