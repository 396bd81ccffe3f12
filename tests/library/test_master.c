/* The game master's own rules: moods, easing, hints, tiers, the coach and the couple's pages. */
#include "library/couple.h"
#include "library/well_formed.h"

static void begin_trunk(void) {
    begin_profile();
    start_with_master("trunk_lock");
}

static void fail_once(void) {
    uint32_t attempts = status().attempts;
    assert_ok(press(ANALYST, "latch"));
    while (status().attempts == attempts) {
        wait_ms(SECONDS(1));
    }
}

/* Both turn a dial every five seconds. */
static void keep_busy_until(int64_t elapsed_ms) {
    while (report().elapsed_ms < elapsed_ms) {
        assert_ok(set(EXPLORER, "dial.1", 1));
        assert_ok(set(ANALYST, "dial.2", 1));
        wait_ms(SECONDS(5));
    }
}

TEST(a_game_with_no_profile_has_no_game_master) {
    escape_master_report made = {.size = sizeof made};
    start_practice("trunk_lock");
    assert_int_equal(escape_master_status(table->game, &made), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("chat.0", 0), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("advice.ease", 1), ESCAPE_NOT_NOW);
    assert_true(escape_game_deadline(table->game) > MINUTES(1));
}

TEST(it_looks_every_ten_seconds_and_a_game_left_alone_comes_to_rest) {
    begin_trunk();
    for (int look = 1; look <= 5; look++) {
        assert_int_equal(escape_game_deadline(table->game), SECONDS(10) * look);
        wait_ms(SECONDS(10));
    }
    wait_ms(MINUTES(60));
    assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
    assert_ok(set(EXPLORER, "dial.1", 1));
    assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
}

TEST(a_busy_pair_flow_and_are_left_alone_until_well_past_the_baseline) {
    begin_trunk();
    keep_busy_until(SECONDS(200));
    assert_int_equal(report().mood, ESCAPE_MOOD_FLOWING);
    keep_busy_until(SECONDS(295));
    assert_int_equal(report().decision_count, 0);
    keep_busy_until(SECONDS(300));
    assert_int_equal(report().mood, ESCAPE_MOOD_STUCK);
    assert_true(report().is_eased && report().is_unhurried);
}

TEST(quick_failures_or_harsh_words_are_frustration_and_bring_help_at_half_the_baseline) {
    begin_trunk();
    for (int count = 0; count < 4; count++) {
        assert_int_not_equal(report().mood, ESCAPE_MOOD_FRUSTRATED);
        fail_once();
    }
    assert_int_equal(report().rapid_failures, 3);
    assert_int_equal(report().mood, ESCAPE_MOOD_FRUSTRATED);
    keep_busy_until(SECONDS(112));
    assert_false(report().is_eased);
    keep_busy_until(SECONDS(122));
    assert_true(report().is_eased);

    begin_trunk();
    chat(0, "This is so annoying");
    assert_int_not_equal(report().mood, ESCAPE_MOOD_FRUSTRATED);
    chat(1, "ugh");
    assert_int_equal(report().mood, ESCAPE_MOOD_FRUSTRATED);
    keep_busy_until(SECONDS(125));
    assert_int_not_equal(report().mood, ESCAPE_MOOD_FRUSTRATED);
}

static int64_t time_of_hint(uint32_t tier) {
    while (report().hint_tier < tier && report().elapsed_ms < MINUTES(20)) {
        keep_busy_until(report().elapsed_ms + 1);
    }
    return report().hint_tier >= tier ? report().elapsed_ms : ESCAPE_NEVER;
}

TEST(free_hints_follow_the_couples_preference_and_leave_their_own_three) {
    begin_trunk();
    assert_int_equal(time_of_hint(1), SECONDS(330));
    assert_int_equal(time_of_hint(2), SECONDS(360));
    assert_int_equal(time_of_hint(3), SECONDS(390));
    assert_string_equal(node(EXPLORER, "tools.hint")->label, "Hint (3)");
    assert_int_equal(status().hints_used, 0);

    set_in_profile("play_style.hint_preference", "early");
    start_with_master("trunk_lock");
    assert_int_equal(time_of_hint(1), SECONDS(90));
    assert_contains(heard(ANALYST, "hint_granted"), "Ada and Ben, here is a thought. Each riddle");
    assert_contains(node(EXPLORER, "latest_hint")->text, "Ada and Ben");

    set_in_profile("play_style.hint_preference", "never");
    start_with_master("trunk_lock");
    assert_int_equal(time_of_hint(1), ESCAPE_NEVER);
    assert_false(report().is_eased);
}

static const char *first_hint(void) {
    assert_ok(press(EXPLORER, "tools.hint"));
    return node(EXPLORER, "latest_hint")->text;
}

TEST(hints_are_in_the_couples_style_and_know_their_strengths) {
    begin_trunk();
    for (int count = 0; count < 3; count++) {
        chat(0, "Told you so!");
    }
    assert_contains(first_hint(), "half wins nothing");
    set_in_profile("learned_behaviors.communication_pattern", "playful");
    start_with_master("trunk_lock");
    assert_contains(first_hint(), "Psst");
    begin_profile();
    set_in_profile("play_style.challenge_preference", "challenge_seeking");
    set_in_profile("learned_behaviors.problem_solving_approach.player_b", "intuitive");
    start_with_master("trunk_lock");
    assert_contains(first_hint(), "Only a nudge, Ada and Ben. Ben has the feel for this kind.");
}

TEST(the_longest_names_leave_every_hint_whole) {
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_setup setup = escape_story_setup();
        begin_profile();
        setup.profile = &profile;
        setup.puzzle = escape_puzzle_at(index);
        setup.names[0] = setup.names[1] = repeated('W', ESCAPE_NAME_BYTES);
        start(setup);
        for (int32_t tier = 1; tier <= 3; tier++) {
            assert_ok(tell_number("override.hint", tier));
            const char *caption = heard(EXPLORER, "hint_granted");
            assert_true(strlen(caption) > 10);
            assert_contains(node(EXPLORER, "latest_hint")->text, caption);
        }
    }
}

TEST(a_host_can_ask_for_a_hint_in_any_phase_with_or_without_a_game_master) {
    start_story();
    assert_ok(tell_number("hint.1", 1));
    assert_string_equal(heard(ANALYST, "hint_granted"), node(ANALYST, "brief")->label);
    start_practice("trunk_lock");
    for (int count = 0; count < 3; count++) {
        assert_ok(tell_number("hint.0", 1));
    }
    assert_int_equal(status().hints_used, 3);
    assert_int_equal(tell_number("hint.0", 1), ESCAPE_NOT_NOW);
}

/* ---- Tiers ------------------------------------------------------------------------------ */

/* Has the bots solve the next puzzle, after the pair have pondered it for a share of its baseline.
 */
static void solve_after(int percent) {
    uint32_t solved_count = status().solved_count;
    play_until(ESCAPE_PHASE_PUZZLE, solved_count);
    wait_ms(baseline_ms() * percent / 100);
    play_until(ESCAPE_PHASE_SOLVED, solved_count + 1);
}

TEST(the_tier_moves_a_step_at_a_time_from_the_next_puzzle_within_what_was_asked_for) {
    begin_profile();
    start_with_master(NULL);
    solve_after(0);
    assert_int_equal(report().tier, 3);
    assert_int_equal(report().next_tier, 4);
    assert_int_equal(report().decision, ESCAPE_DECISION_HARDER);
    solve_after(0);
    solve_after(0);
    assert_int_equal(report().tier, 5);
    assert_int_equal(report().next_tier, 5);

    set_in_profile("play_style.challenge_preference", "relaxed");
    start_with_master(NULL);
    assert_int_equal(report().tier, 2);
    solve_after(0);
    solve_after(0);
    assert_int_equal(report().next_tier, 3);

    begin_profile();
    set_in_profile("play_style.hint_preference", "never");
    start_with_master(NULL);
    solve_after(130);
    assert_int_equal(report().next_tier, 2);
    solve_after(130);
    solve_after(130);
    assert_int_equal(report().next_tier, 1);
}

TEST(a_lower_tier_offers_the_answer_sooner) {
    static const int PERCENTS[] = {125, 150, 200, 200, 200};
    for (uint32_t tier = 1; tier <= 5; tier++) {
        start_at_tier("trunk_lock", tier);
        wait_ms(baseline_ms() * PERCENTS[tier - 1] / 100 - 1);
        assert_null(heard(EXPLORER, "answer_offered"));
        wait_ms(1);
        assert_non_null(heard(EXPLORER, "answer_offered"));
    }
}

/* ---- The coach -------------------------------------------------------------------------- */

TEST(chat_is_flagged_only_where_it_is_plain) {
    static const struct {
        const char *text;
        uint32_t flags;
    } MESSAGES[] = {{"It's YOUR fault!", ESCAPE_CHAT_HARSH},
                    {"You\xE2\x80\x99re not listening", ESCAPE_CHAT_HARSH},
                    {"It's not your fault", 0},
                    {"Don't give up", 0},
                    {"No, wrong dial. Stop.", 0},
                    {"the dough is thought-provoking", 0},
                    {"you idiot hahaha", ESCAPE_CHAT_PLAYFUL},
                    {"Well done\xE2\x9D\xA4", ESCAPE_CHAT_WARM},
                    {"keep up!", ESCAPE_CHAT_COMPETITIVE},
                    {"", 0}};
    for (int index = 0; index < LENGTH_OF(MESSAGES); index++) {
        assert_int_equal(escape_chat_flags(MESSAGES[index].text), MESSAGES[index].flags);
    }
    assert_int_equal(escape_chat_flags(repeated('a', 900)), 0);
}

TEST(the_coach_speaks_once_of_silence_or_tension_and_one_press_ends_it) {
    begin_trunk();
    wait_ms(SECONDS(90));
    assert_false(shows(EXPLORER, "coach.words"));
    wait_ms(SECONDS(10));
    assert_contains(node(ANALYST, "coach.words")->label, "what you see");
    wait_ms(SECONDS(30));
    chat(0, "ugh");
    wait_ms(SECONDS(20));
    assert_false(shows(EXPLORER, "coach.words"));

    begin_trunk();
    chat(0, "ugh");
    wait_ms(SECONDS(10));
    assert_contains(heard(EXPLORER, "assist"), "same side");
    assert_ok(press(ANALYST, "coach.off"));
    assert_false(shows(EXPLORER, "coach.words"));
    assert_ok(press(EXPLORER, "tools.pause"));
    assert_int_equal(node(ANALYST, "coach")->value, 0);
    assert_ok(set(ANALYST, "coach", 1));
    assert_true(report().couple.has_coach);
}

TEST(the_coach_lights_a_clue_for_the_quiet_player_and_tells_only_them) {
    begin_profile();
    start_with_master(NULL);
    play_until(ESCAPE_PHASE_PUZZLE, ATTIC_PUZZLES);
    for (int count = 0; count < 400; count++) {
        chat(0, "and then");
    }
    for (int count = 0; count < 6; count++) {
        chat(0, "and then");
        wait_ms(SECONDS(10));
    }
    assert_false(shows(0, "coach.words"));
    assert_contains(node(1, "coach.words")->label, "on your screen");
    const escape_view *view = table_view(table, 1);
    int glowing = 0;
    for (uint32_t index = 0; index < view->node_count; index++) {
        glowing += view->nodes[index].region == ESCAPE_REGION_DOCUMENTS &&
                   (view->nodes[index].states & ESCAPE_STATE_GLOWING) != 0;
    }
    assert_int_equal(glowing, 1);
}

TEST(the_coach_speaks_at_most_four_times_in_an_evening) {
    begin_profile();
    set_in_profile("play_style.hint_preference", "never");
    start_with_master(NULL);
    int count = 0;
    for (uint32_t solved_count = 0; solved_count < STORY_PUZZLES; solved_count++) {
        play_until(ESCAPE_PHASE_PUZZLE, solved_count);
        wait_ms(SECONDS(100));
        count += shows(0, "coach.words");
        wait_ms(MINUTES(3));
    }
    assert_int_equal(count, 4);
}

/* ---- The couple's own things ------------------------------------------------------------ */

TEST(either_player_adds_pictures_in_the_lobby_up_to_five) {
    escape_setup setup = escape_story_setup();
    begin_profile();
    setup.profile = &profile;
    setup.lobby = 1;
    start(setup);
    assert_int_equal(tell_text("picture", "../x"), ESCAPE_BAD_VALUE);
    for (int number = 1; number <= 5; number++) {
        char text[] = "photo_0 <b>Us</b>";
        text[6] = (char)('0' + number);
        assert_true(shows(1, "host.picture"));
        assert_ok(tell_text("picture", text));
        assert_ok(tell_text("picture", text));
    }
    assert_int_equal(tell_text("picture", "photo_6"), ESCAPE_DOES_NOT_FIT);
    assert_false(shows(1, "host.picture"));
    assert_string_equal(node(1, "snapshot.5")->media, "photo_5");
    assert_string_equal(node(0, "snapshot.5")->label, "<b>Us</b>");
}

TEST(both_are_told_of_a_model_and_either_can_refuse_it) {
    escape_setup setup = escape_story_setup();
    begin_profile();
    setup.profile = &profile;
    setup.lobby = 1;
    start(setup);
    assert_false(shows(1, "model.statement"));
    assert_ok(tell_text("profile", "use_model=true"));
    assert_contains(node(1, "model.statement")->text, "never sent your chat");
    assert_ok(press(1, "model.off"));
    assert_false(report().couple.uses_model);
}

TEST(their_place_memory_pictures_and_song_are_in_the_pages_and_survive_a_save) {
    static Bytes saved;
    begin_profile();
    set_in_profile("place", "the pier at %s");
    set_in_profile("memory", "We missed the {1} train.");
    set_in_profile("milestone", "engaged");
    set_in_profile("song", "song_1");
    set_in_profile("uploaded_photos.2.id", "photo_1");
    start_with_master(NULL);
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    wait_ms(SECONDS(10));
    assert_contains(node(0, "ours")->label, "the pier at %s.");
    play_until(ESCAPE_PHASE_MOMENT, STORY_PUZZLES);
    wait_ms(SECONDS(10));
    assert_true(shows(0, "room.finished"));
    assert_lacks(json_of(table_view(table, 0)), "We missed");
    play_until(ESCAPE_PHASE_ENDED, STORY_PUZZLES);
    uint64_t before = hash();
    save(&saved);
    start_story();
    assert_ok(load(&saved));
    assert_int_equal(hash(), before);
    assert_null(fault_in_view(table_view(table, 1)));
    assert_contains(node(1, "ours")->label, "We missed the {1} train.");
    assert_string_equal(node(1, "pair")->label, "Ada and Ben");
    assert_string_equal(node(1, "dedication")->label, "who have said yes.");
    assert_string_equal(node(1, "snapshot.3")->media, "photo_1");
    assert_string_equal(node(1, "song")->media, "song_1");
}

TEST(no_praise_or_thanks_is_heard_twice_in_an_evening) {
    static char heard_lines[ESCAPE_SEAT_COUNT][4096];
    begin_profile();
    start_with_master(NULL);
    int praise_count = 0;
    for (uint32_t solved = 1; solved <= STORY_PUZZLES; solved++) {
        play_until(ESCAPE_PHASE_SOLVED, solved);
        praise_count += shows(0, "praise");
        for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
            const char *line = node(seat, shows(seat, "praise") ? "praise" : "thanks")->label;
            assert_lacks(heard_lines[seat], line);
            strncat(heard_lines[seat], line, sizeof heard_lines[0] - strlen(heard_lines[seat]) - 1);
        }
    }
    assert_true(praise_count > 3);
    assert_contains(node(0, "ours")->label, "an E and an R");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_praise_or_thanks_is_heard_twice_in_an_evening),
        cmocka_unit_test(a_game_with_no_profile_has_no_game_master),
        cmocka_unit_test(it_looks_every_ten_seconds_and_a_game_left_alone_comes_to_rest),
        cmocka_unit_test(a_busy_pair_flow_and_are_left_alone_until_well_past_the_baseline),
        cmocka_unit_test(
            quick_failures_or_harsh_words_are_frustration_and_bring_help_at_half_the_baseline),
        cmocka_unit_test(free_hints_follow_the_couples_preference_and_leave_their_own_three),
        cmocka_unit_test(hints_are_in_the_couples_style_and_know_their_strengths),
        cmocka_unit_test(the_longest_names_leave_every_hint_whole),
        cmocka_unit_test(a_host_can_ask_for_a_hint_in_any_phase_with_or_without_a_game_master),
        cmocka_unit_test(
            the_tier_moves_a_step_at_a_time_from_the_next_puzzle_within_what_was_asked_for),
        cmocka_unit_test(a_lower_tier_offers_the_answer_sooner),
        cmocka_unit_test(chat_is_flagged_only_where_it_is_plain),
        cmocka_unit_test(the_coach_speaks_once_of_silence_or_tension_and_one_press_ends_it),
        cmocka_unit_test(the_coach_lights_a_clue_for_the_quiet_player_and_tells_only_them),
        cmocka_unit_test(the_coach_speaks_at_most_four_times_in_an_evening),
        cmocka_unit_test(either_player_adds_pictures_in_the_lobby_up_to_five),
        cmocka_unit_test(both_are_told_of_a_model_and_either_can_refuse_it),
        cmocka_unit_test(their_place_memory_pictures_and_song_are_in_the_pages_and_survive_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
