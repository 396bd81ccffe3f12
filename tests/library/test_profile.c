/* A profile's keys, its JSON, and what it learns from an evening. */
#include "library/couple.h"
#include "json/write_profile.h"

#include <stdio.h>

TEST(every_field_that_is_read_can_be_set_again) {
    escape_profile copy;
    escape_profile_entry entry = {.size = sizeof entry};
    begin_profile();
    set_in_profile("uploaded_photos.4.id", "photo_9");
    set_in_profile("uploaded_photos.4.caption", "  Zo\xC3\xAB\t2019 ");
    set_in_profile("learned_behaviors.dominance_balance", "0.529");
    set_in_profile("session_history.19.date", "1700000000000");
    copy = escape_new_profile();
    uint32_t count = 0;
    for (; escape_profile_get(&profile, count, &entry) == ESCAPE_OK; count++) {
        assert_ok(escape_profile_set(&copy, entry.key, entry.text));
    }
    assert_int_equal(count, 21 + 2 * 5 + 5 * 20);
    assert_memory_equal(&copy, &profile, sizeof copy);
    assert_int_equal(profile.couple.balance, 52);
    assert_string_equal(profile.couple.pictures[4].caption, "Zo\xC3\xAB 2019");
}

TEST(a_wrong_value_is_refused_by_its_cause_and_changes_nothing) {
    static const struct {
        const char *key;
        const char *text;
        escape_result result;
    } CASES[] = {{"milestone", "divorced", ESCAPE_BAD_VALUE},
                 {"coach", "1", ESCAPE_BAD_VALUE},
                 {"song", "../../x", ESCAPE_BAD_VALUE},
                 {"place", "\xFF", ESCAPE_TEXT_NOT_UTF8},
                 {"evening", "99999999999999999999", ESCAPE_BAD_VALUE},
                 {"learned_behaviors.difficulty_tier", "6", ESCAPE_BAD_VALUE},
                 {"learned_behaviors.dominance_balance", "1.01", ESCAPE_BAD_VALUE},
                 {"uploaded_photos.5.id", "photo_1", ESCAPE_DOES_NOT_FIT},
                 {"uploaded_photos..id", "photo_1", ESCAPE_NO_SUCH_NODE},
                 {"names", "Ada", ESCAPE_NO_SUCH_NODE}};
    begin_profile();
    escape_profile before = profile;
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        assert_int_equal(escape_profile_set(&profile, CASES[index].key, CASES[index].text),
                         CASES[index].result);
    }
    assert_int_equal(escape_profile_set(&profile, "memory", repeated('a', 201)),
                     ESCAPE_TEXT_TOO_LONG);
    assert_memory_equal(&before, &profile, sizeof before);
}

TEST(a_struct_that_no_setting_could_have_made_starts_no_game) {
    static Block memory;
    escape_game *game = NULL;
    escape_setup setup = escape_story_setup();
    setup.profile = &profile;
    begin_profile();
    profile.couple.milestone = ESCAPE_MILESTONE_COUNT;
    assert_int_equal(escape_game_create(&setup, &memory, sizeof memory, &game),
                     ESCAPE_BAD_ARGUMENT);
    begin_profile();
    memset(profile.couple.place, 'a', sizeof profile.couple.place);
    assert_int_equal(escape_game_create(&setup, &memory, sizeof memory, &game),
                     ESCAPE_BAD_ARGUMENT);
}

TEST(its_json_nests_as_the_keys_do) {
    char text[2048];
    begin_profile();
    set_in_profile("uploaded_photos.1.id", "photo_1");
    set_in_profile("uploaded_photos.3.id", "photo_2");
    set_in_profile("uploaded_photos.3.caption", "\"Us\"");
    set_in_profile("session_history.0.date", "5");
    JsonWriter writer = json_writer(text, sizeof text);
    json_write_profile(&writer, &profile);
    json_finish(&writer);
    assert_string_equal(
        text,
        "{\"version\":1,\"names\":{\"player_a\":\"Ada\",\"player_b\":\"Ben\"},"
        "\"milestone\":\"just_because\",\"uploaded_photos\":[{\"id\":\"photo_1\"},"
        "{\"id\":\"photo_2\",\"caption\":\"\\\"Us\\\"\"}],\"play_style\":{\"collaboration\":"
        "\"talk_through\",\"challenge_preference\":\"balanced\",\"hint_preference\":\"when_stuck\"}"
        ","
        "\"coach\":true,\"use_model\":false,\"learned_behaviors\":{\"problem_solving_approach\":"
        "{\"player_a\":\"mixed\",\"player_b\":\"mixed\"},\"stress_tolerance\":\"medium\","
        "\"communication_pattern\":\"collaborative\",\"dominance_balance\":0.50,"
        "\"difficulty_tier\":0},\"evening\":1000,\"session_history\":[{\"date\":5,"
        "\"rooms_completed\":0,\"total_time\":0,\"hints_used\":0,\"difficulty_tier\":0}]}");
}

TEST(what_an_evening_shows_is_carried_to_the_next) {
    static Bytes earlier;
    begin_profile();
    start_with_master(NULL);
    assert_int_equal(escape_profile_learn(&profile, table->game), ESCAPE_NOT_NOW);
    play_until(ESCAPE_PHASE_SOLVED, 1);
    save(&earlier);
    assert_ok(escape_profile_learn(&profile, table->game));
    assert_int_equal(escape_profile_tier(&profile), 3);
    for (int count = 0; count < 300; count++) {
        chat(1, "haha");
    }
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    assert_ok(escape_profile_learn(&profile, table->game));
    assert_ok(load(&earlier));
    assert_int_equal(escape_profile_learn(&profile, table->game), ESCAPE_NOT_NOW);

    assert_int_equal(profile.evenings[0].date, 1000);
    assert_int_equal(profile.evenings[0].rooms_completed, 1);
    assert_int_equal(profile.evenings[0].tier, 5);
    assert_int_equal(profile.evenings[1].date, 0);
    assert_true(profile.couple.balance > 70);
    start_with_master("trunk_lock");
    assert_int_equal(report().tier, 4);
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_contains(report().hint, "Psst");
}

TEST(a_strength_is_learnt_from_the_kind_of_puzzle_that_a_player_is_quick_at) {
    begin_profile();
    set_in_profile("play_style.hint_preference", "never");
    start_with_master(NULL);
    for (uint32_t solved_count = 0; solved_count < STORY_PUZZLES; solved_count++) {
        play_until(ESCAPE_PHASE_PUZZLE, solved_count);
        /* Ada explores the torn photographs and the gears. */
        wait_ms(solved_count == 0 || solved_count == 6 ? 0 : baseline_ms());
    }
    assert_ok(escape_profile_learn(&profile, table->game));
    assert_int_equal(profile.couple.approaches[0], ESCAPE_APPROACH_VISUAL);
    assert_int_equal(profile.couple.approaches[1], ESCAPE_APPROACH_MIXED);
}

TEST(only_the_latest_twenty_evenings_are_kept_and_only_this_couples) {
    begin_profile();
    for (int evening = 1; evening <= ESCAPE_PROFILE_EVENINGS + 2; evening++) {
        profile.couple.evening = evening;
        start_with_master("trunk_lock");
        play_until(ESCAPE_PHASE_SOLVED, 1);
        assert_ok(escape_profile_learn(&profile, table->game));
    }
    assert_int_equal(profile.evenings[0].date, 3);
    assert_int_equal(profile.evenings[ESCAPE_PROFILE_EVENINGS - 1].date, 22);
    set_in_profile("names.player_b", "Cy");
    assert_int_equal(escape_profile_learn(&profile, table->game), ESCAPE_NOT_NOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_that_is_read_can_be_set_again),
        cmocka_unit_test(a_wrong_value_is_refused_by_its_cause_and_changes_nothing),
        cmocka_unit_test(a_struct_that_no_setting_could_have_made_starts_no_game),
        cmocka_unit_test(its_json_nests_as_the_keys_do),
        cmocka_unit_test(what_an_evening_shows_is_carried_to_the_next),
        cmocka_unit_test(a_strength_is_learnt_from_the_kind_of_puzzle_that_a_player_is_quick_at),
        cmocka_unit_test(only_the_latest_twenty_evenings_are_kept_and_only_this_couples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
