/* An adviser can do nothing that the rules would not allow. */
#include "library/couple.h"

static void begin_trunk(void) {
    begin_profile();
    start_with_master("trunk_lock");
}

TEST(a_tier_is_held_to_a_step_from_the_rules_own_however_often_it_is_advised) {
    begin_trunk();
    for (int count = 0; count < 3; count++) {
        assert_ok(tell_number("advice.tier", 99));
        assert_int_equal(report().next_tier, 4);
    }
    assert_int_equal(report().tier, 3);
    assert_true(report().was_advised);
    assert_ok(tell_number("advice.tier", INT32_MIN));
    assert_int_equal(report().next_tier, 2);
    assert_ok(tell_number("override.tier", 5));
    assert_int_equal(report().next_tier, 5);
}

TEST(help_is_refused_before_its_time_and_a_hint_is_held_to_its_tier) {
    begin_trunk();
    wait_ms(SECONDS(119));
    uint64_t before = hash();
    assert_int_equal(tell_number("advice.ease", 1), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("advice.hint", 3), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("advice.coach", ESCAPE_COACH_TENSION), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("advice.solve", 1), ESCAPE_NO_SUCH_NODE);
    assert_int_equal(hash(), before);
    wait_ms(SECONDS(1));
    assert_ok(tell_number("advice.hint", 3));
    assert_int_equal(report().hint_tier, 1);
    assert_int_equal(tell_number("advice.ease", 1), ESCAPE_NOT_NOW);
    wait_ms(SECONDS(30));
    assert_int_equal(tell_number("advice.hint", 3), ESCAPE_NOT_NOW);
    assert_ok(tell_number("advice.ease", 1));
}

TEST(a_new_stage_can_be_given_a_hint_below_the_last_stages) {
    begin_profile();
    start_with_master("water_flow");
    wait_ms(MINUTES(9));
    assert_int_equal(report().hint_tier, 3);
    assert_ok(set(EXPLORER, "hot", 3));
    assert_ok(set(ANALYST, "cold", 5));
    assert_ok(press(ANALYST, "sluice"));
    wait_ms(SECONDS(6));
    assert_string_equal(report().hint, "");
    assert_ok(tell_number("override.hint", 2));
    assert_contains(report().hint, "Orchid");
}

TEST(a_couple_who_want_no_help_or_no_coach_get_none_from_an_adviser) {
    begin_profile();
    set_in_profile("play_style.hint_preference", "never");
    set_in_profile("coach", "false");
    start_with_master("trunk_lock");
    wait_ms(MINUTES(7));
    assert_int_equal(tell_number("advice.ease", 1), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("advice.hint", 1), ESCAPE_NOT_NOW);
    assert_int_equal(tell_number("advice.coach", ESCAPE_COACH_SILENCE), ESCAPE_NOT_NOW);
}

TEST(advice_for_another_scene_is_refused) {
    begin_trunk();
    escape_action action = {.size = sizeof action,
                            .seat = ESCAPE_HOST,
                            .scene = status().scene - 1,
                            .verb = ESCAPE_VERB_SET,
                            .node = "advice.tier",
                            .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = 4}};
    assert_int_equal(escape_game_apply(table->game, &action), ESCAPE_WRONG_SCENE);
}

TEST(an_advisers_words_can_encourage_and_cannot_tell) {
    static const char *const REFUSED[] = {
        "Try 4 7 2 9", "Try four and seven", "It is Rosalind", "Go left", "See https://example.org",
        "<b>Hi</b>",   "Adam, try again",    "\xE2\x91\xA3",   "trytry",  ""};
    begin_trunk();
    for (int index = 0; index < LENGTH_OF(REFUSED); index++) {
        assert_int_equal(tell_text("advice.words", REFUSED[index]), ESCAPE_BAD_VALUE);
    }
    assert_int_equal(tell_text("advice.words", repeated('.', 121)), ESCAPE_BAD_VALUE);
    assert_ok(tell_text("advice.words", "Take a breath, Ada. You and Ben are doing well!"));
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_contains(node(ANALYST, "latest_hint")->text, "doing well! Each riddle asks");
    assert_string_equal(report().hint, node(ANALYST, "latest_hint")->text);

    assert_ok(tell_text("name.0", "Zo\xC3\xAB Four Smith"));
    assert_ok(tell_text("advice.words", "Well done, Zo\xC3\xAB."));
    assert_ok(tell_text("advice.words", "Well done, Zo\xC3\xAB Four Smith."));
    assert_int_equal(tell_text("advice.words", "Try Four"), ESCAPE_BAD_VALUE);
}

static size_t record(uint8_t *bytes, size_t length, const char *id, escape_value value) {
    escape_action action = {.size = sizeof action,
                            .seat = ESCAPE_HOST,
                            .scene = status().scene,
                            .verb = ESCAPE_VERB_SET,
                            .node = id,
                            .value = value};
    size_t added = 0;
    assert_ok(escape_game_apply(table->game, &action));
    assert_ok(escape_replay_record(status().time_ms, &action, bytes + length, ESCAPE_RECORD_BYTES,
                                   &added));
    return length + added;
}

TEST(a_game_that_took_advice_replays_to_the_same_hash) {
    static uint8_t bytes[2 * ESCAPE_SAVE_BYTES];
    static Block memory;
    size_t length = 0;
    size_t added = 0;
    begin_trunk();
    assert_ok(escape_replay_start(table->game, bytes, sizeof bytes, &length));
    wait_ms(SECONDS(125));
    length = record(bytes, length, "advice.words",
                    (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = "Keep going."});
    length = record(bytes, length, "advice.ease",
                    (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = 1});
    wait_ms(MINUTES(3));
    assert_ok(escape_replay_end(table->game, bytes + length, ESCAPE_RECORD_BYTES, &added));
    length += added;

    escape_game *replayed = NULL;
    size_t offset = 0;
    assert_ok(escape_replay_open(bytes, length, &offset, &memory, sizeof memory, &replayed));
    while (offset < length) {
        assert_ok(escape_replay_step(replayed, bytes, length, &offset));
    }
    assert_int_equal(escape_game_hash(replayed), hash());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tier_is_held_to_a_step_from_the_rules_own_however_often_it_is_advised),
        cmocka_unit_test(help_is_refused_before_its_time_and_a_hint_is_held_to_its_tier),
        cmocka_unit_test(a_new_stage_can_be_given_a_hint_below_the_last_stages),
        cmocka_unit_test(a_couple_who_want_no_help_or_no_coach_get_none_from_an_adviser),
        cmocka_unit_test(advice_for_another_scene_is_refused),
        cmocka_unit_test(an_advisers_words_can_encourage_and_cannot_tell),
        cmocka_unit_test(a_game_that_took_advice_replays_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
