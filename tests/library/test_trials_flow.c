/* What surrounds a trial: the home screen, tokens, reflection, pausing, the result and saves. */
#include "library/keepsake.h"
#include "library/parlour.h"

static const Ability FLAWLESS = {"flawless", 300, 0, 0, 0, 100, 500};

static void finish(bool wins) {
    SoloPlayer player = seat_player(FLAWLESS);
    if (wins) {
        solo_play_trial(&player);
    }
    while (!shows(0, "outcome")) {
        wait_for_change();
    }
    assert_int_equal(last_result().success, wins);
}

/* A timed one, so that waiting loses it. */
static void play(int kind, bool wins) {
    SoloPlayer player = seat_player(FLAWLESS);
    solo_open_case(&player, kind);
    if (shows(0, "fifth")) {
        assert_ok(press(0, "discard.1"));
    }
    assert_ok(press(0, "begin"));
    finish(wins);
}

TEST(the_six_archetypes_are_on_the_ladder_by_their_ids) {
    static const char *const IDS[] = {"memory", "association",      "timing",
                                      "risk",   "resource_balance", "signal_filter"};
    start(escape_trials_setup(1));
    assert_int_equal(progress().kind_count, 6);
    for (uint32_t kind = 0; kind < 6; kind++) {
        escape_kind_standing standing = {.size = sizeof standing};
        assert_ok(escape_ladder_standing(escape_trials_ladder(table->game), kind, &standing));
        assert_string_equal(standing.id, IDS[kind]);
    }
    escape_trial_result result = {.size = sizeof result};
    assert_int_equal(escape_trials_result(table->game, &result), ESCAPE_NO_TRIAL);
    start_story();
    assert_null(escape_trials_ladder(table->game));
    assert_int_equal(escape_trials_result(table->game, &result), ESCAPE_BAD_ARGUMENT);
}

TEST(trials_has_one_seat_and_fits_the_memory_of_any_game) {
    escape_setup setup = escape_trials_setup(1);
    start(setup);
    assert_true(escape_game_size(&setup) <= escape_game_least_size(NULL));
    assert_true(escape_view_size(table->game) <= escape_view_size(NULL));
    assert_null(table_view(table, 1));
    assert_int_equal(press(1, "case.1"), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(set(ESCAPE_HOST, "presence.1", 1), ESCAPE_NO_SUCH_NODE);
    setup.lobby = 1;
    assert_int_equal(escape_game_create(&setup, table->game, escape_game_size(NULL), &table->game),
                     ESCAPE_BAD_ARGUMENT);
}

TEST(the_home_screen_shows_tiers_growth_tokens_and_fragments) {
    start(escape_trials_setup(1));
    play(TIMING_KIND, true);
    play(TIMING_KIND, true);
    assert_ok(press(0, "home"));
    assert_string_equal(node(0, "case.1")->glyph, "Easy");
    assert_string_equal(node(0, "case.3")->glyph, "Medium");
    assert_string_equal(node(0, "grown")->label, "Growth 235");
    assert_string_equal(node(0, "token.2")->label, "Foresight");
    assert_string_equal(node(0, "tokens")->label, "Tokens 2 of 4");
    assert_string_equal(node(0, "fragments")->label, "Fragments 1 of 9");
    assert_int_equal(count_of("gap."), 8);
}

TEST(each_archetype_is_explained_first_before_its_first_trial) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        start(escape_trials_setup(1));
        assert_ok(press(0, numbered("case", kind + 1)));
        assert_in_range(strlen(node(0, "how")->text), 80, 260);
        assert_true(node(0, "how") < node(0, "terms"));
        assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
    }
}

TEST(the_result_says_what_changed_and_why) {
    start(escape_trials_setup(1));
    play(TIMING_KIND, true);
    assert_string_equal(node(0, "reward")->label, "+100 growth for a win at Easy.");
    assert_string_equal(node(0, "climb")->label, "Up to Medium!");
    assert_contains(node(0, "gained")->label, "New token: Focus.");
    assert_non_null(heard(0, "tier_rises"));
    play(TIMING_KIND, true);
    assert_contains(node(0, "reward")->label, "+135 growth: 10% less");
    assert_string_equal(node(0, "climb")->label, "Still Medium. One win takes you to Hard.");
    assert_string_equal(node(0, "found")->label, "A fragment of your keepsake.");
    play(TIMING_KIND, false);
    assert_contains(node(0, "reward")->label, "+52 growth");
    assert_contains(node(0, "climb")->label, "One more loss drops you to Easy.");
    assert_true(shows(0, "offer"));
    play(TIMING_KIND, false);
    assert_string_equal(node(0, "climb")->label, "Down to Easy, after two losses in a row.");
    play(TIMING_KIND, false);
    assert_contains(node(0, "gained")->label, "It waits");
}

TEST(nine_fragments_make_a_keepsake_which_can_be_looked_at_again) {
    start(escape_trials_setup(2));
    while (progress().fragments < 9) {
        assert_null(heard(0, "keepsake_whole"));
        play(BALANCE_KIND, true);
    }
    assert_non_null(heard(0, "keepsake_whole"));
    assert_string_equal(node(0, "keepsake")->label, "Keepsake 1: The picnic");
    assert_int_equal(count_of("gap."), 0);
    assert_contains(node(0, "found")->label, "hangs in the Nook");
    assert_ok(press(0, "home"));
    assert_contains(node(0, "whole")->label, "hang in the Nook");
    assert_int_equal(progress().fragments, 9);
    assert_string_equal(node(0, "fragments")->label, "Keepsake 1");
    play(BALANCE_KIND, true);
    assert_ok(press(0, "home"));
    assert_string_equal(node(0, "keepsake")->art, "memento_2");
    assert_int_equal(count_of("gap."), 18 - progress().fragments);
    assert_ok(press(0, "keepsake"));
    assert_string_equal(node(0, "keepsake")->art, "memento_1");
    assert_int_equal(count_of("gap."), 0);
}

TEST(a_token_is_refused_and_kept_just_where_it_would_do_nothing) {
    /* By archetype and tier: Focus, foreSight, Null debt, sTabilizer and filter Boost. */
    static const char *const USEFUL[KIND_COUNT][ESCAPE_TIER_COUNT] = {
        {"FS", "FSNB", "FSNTB"}, {"SB", "SNB", "SNB"},  {"FS", "FSN", "FSNT"},
        {"SN", "SN", "SNB"},     {"FS", "FSN", "FSNT"}, {"FS", "FSNB", "FSNB"}};
    for (uint32_t index = 0; index < KIND_COUNT * ESCAPE_TIER_COUNT * 5; index++) {
        Rig rig = {(int)(index / 15), index / 5 % 3, 0, 1 + index % 5};
        bool is_useful = strchr(USEFUL[rig.kind][rig.tier], "FSNTB"[index % 5]) != NULL;
        prepare_trial(rig, 1);
        assert_int_equal(press(0, "token.1"), is_useful ? ESCAPE_OK : ESCAPE_TOKEN_USELESS);
        assert_true(is_useful || strstr(node(0, "token.1")->text, "would do nothing") != NULL);
        assert_ok(press(0, "begin"));
        assert_int_equal(progress().terms.token, is_useful ? rig.token : ESCAPE_TOKEN_NONE);
        assert_int_equal(progress().tokens[0], is_useful ? ESCAPE_TOKEN_NONE : rig.token);
    }
    static const Rig IDLE[] = {{ASSOCIATION_KIND, EASY, 1, ESCAPE_TOKEN_FILTER_BOOST},
                               {BALANCE_KIND, MEDIUM, 1, ESCAPE_TOKEN_FORESIGHT},
                               {MEMORY_KIND, HARD, 2, ESCAPE_TOKEN_FORESIGHT}};
    for (int index = 0; index < LENGTH_OF(IDLE); index++) {
        prepare_trial(IDLE[index], 1);
        assert_int_equal(press(0, "token.1"), ESCAPE_TOKEN_USELESS);
    }
}

TEST(a_wild_seed_goes_through_what_it_can_be_and_is_spent_only_on_beginning) {
    static const char *const SIGNS[] = {"With Foresight", "With Null Debt", "With Filter Boost",
                                        "No token spent", "With Foresight"};
    prepare_trial((Rig){RISK_KIND, HARD, 0, ESCAPE_TOKEN_WILD_SEED}, 1);
    for (int index = 0; index < LENGTH_OF(SIGNS); index++) {
        assert_ok(press(0, "token.1"));
        assert_string_equal(node(0, "spending")->label, SIGNS[index]);
    }
    assert_int_equal(progress().tokens[0], ESCAPE_TOKEN_WILD_SEED);
    assert_ok(press(0, "begin"));
    assert_true(shows(0, "warning"));
    assert_int_equal(progress().tokens[0], ESCAPE_TOKEN_NONE);
}

TEST(with_a_fifth_token_waiting_a_trial_begins_only_by_spending_or_discarding) {
    start(escape_trials_setup(1));
    for (int count = 0; count < 5; count++) {
        play(TIMING_KIND, false);
    }
    assert_ok(press(0, "again"));
    assert_string_equal(node(0, "fifth")->label, "Filter Boost");
    assert_int_equal(press(0, "begin"), ESCAPE_TOKEN_WAITING);
    assert_true(has_state(node(0, "discard.1"), ESCAPE_STATE_COSTLY));
    assert_ok(press(0, "token.1"));
    assert_ok(press(0, "begin"));
    assert_int_equal(progress().tokens[3], ESCAPE_TOKEN_FILTER_BOOST);
}

TEST(reflecting_shows_the_last_loss_even_after_a_win_and_refusals_say_why) {
    start(escape_trials_setup(1));
    assert_ok(press(0, "case.3"));
    assert_int_equal(count_of("token."), 0);
    assert_int_equal(press(0, "reflect"), ESCAPE_TOO_FEW_FAILURES);
    assert_ok(press(0, "begin"));
    wait_ms(LEAD_MS);
    assert_ok(press(0, "stop"));
    finish(false);
    play(TIMING_KIND, true);
    assert_ok(press(0, "again"));
    assert_contains(node(0, "reflect")->text, "wider");
    assert_ok(press(0, "reflect"));
    assert_int_equal(progress().growth, 100);
    assert_contains(node(0, "review")->text, "Too early");
    assert_int_equal(node(0, "bead")->value, 0);
    assert_contains(node(0, "hint.1")->label, "wider");
    assert_int_equal(press(0, "stop"), ESCAPE_NO_TRIAL);
    assert_ok(press(0, "again"));
    assert_string_equal(node(0, "hints")->label, "One hint");
}

TEST(a_hint_for_hard_alone_is_not_sold_below_it_and_the_button_says_why) {
    prepare_trial((Rig){BALANCE_KIND, MEDIUM, 1, 0}, 1);
    assert_contains(node(0, "reflect")->text, "nothing at this tier");
    assert_int_equal(press(0, "reflect"), ESCAPE_NO_MORE_HINTS);
}

TEST(input_after_the_end_is_refused_with_a_reason) {
    begin_trial((Rig){RISK_KIND, EASY, 0, 0}, 1);
    escape_action late = {.size = sizeof late, .scene = status().scene, .node = "card.2"};
    assert_ok(press(0, "card.1"));
    assert_int_equal(press(0, "card.2"), ESCAPE_NO_TRIAL);
    assert_int_equal(progress().trial_count, 1);
    wait_for_change();
    assert_int_equal(escape_game_apply(table->game, &late), ESCAPE_WRONG_SCENE);
}

TEST(a_pause_hides_the_stage_and_stops_the_clock) {
    begin_trial((Rig){MEMORY_KIND, EASY, 0, 0}, 1);
    wait_ms(LEAD_MS + 1000);
    assert_ok(press(0, "tools.pause"));
    assert_int_equal(count_of("shown.") + count_of("light") + count_of("charm."), 0);
    wait_ms(MINUTES(5));
    assert_ok(press(0, "pause.resume"));
    assert_true(shows(0, "shown.1"));
    assert_int_equal(wait_for_change(), 800);
}

TEST(giving_up_is_a_loss_with_no_growth_and_no_token) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        begin_trial((Rig){kind, MEDIUM, 0, 0}, 1);
        assert_ok(press(0, "tools.pause"));
        assert_ok(press(0, "pause.give_up"));
        assert_lost();
        assert_string_equal(node(0, "reward")->label, "No growth, and no token.");
        assert_int_equal(progress().growth + progress().tokens[0], 0);
        assert_ok(press(0, "again"));
        assert_int_equal(press(0, "reflect"), ESCAPE_TOO_LITTLE_GROWTH);
    }
}

TEST(a_player_who_goes_leaves_a_trial_paused_and_anything_else_for_home) {
    begin_trial((Rig){TIMING_KIND, EASY, 0, 0}, 1);
    assert_ok(set(ESCAPE_HOST, "presence.0", 0));
    assert_true(status().paused);
    assert_ok(press(0, "pause.resume"));
    finish(false);
    assert_ok(set(ESCAPE_HOST, "presence.0", 0));
    assert_true(shows(0, "case.6"));
}

TEST(extended_timing_triples_the_next_trial_and_says_what_is_shown) {
    begin_trial((Rig){MEMORY_KIND, HARD, 0, 0}, 1);
    assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
    assert_int_equal(wait_for_change(), LEAD_MS);
    assert_string_equal(heard(0, "charm_shown"), "A charm is set down.");
    assert_int_equal(wait_for_change(), 900);
    SoloPlayer player = seat_player(FLAWLESS);
    solo_play_trial(&player);
    assert_ok(press(0, "again"));
    assert_ok(press(0, "token.1"));
    assert_ok(press(0, "begin"));
    wait_for_change();
    while (shows(0, "ghost")) {
        wait_for_change();
    }
    const char *caption = heard(0, "charm_shown");
    assert_string_equal(caption, any_of("shown")->label);
    assert_int_equal(wait_for_change(), 900 * 3 * 5 / 4);
}

TEST(the_longer_verdict_of_extended_timing_can_be_left_early) {
    prepare_trial((Rig){RISK_KIND, EASY, 0, 0}, 1);
    assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
    assert_ok(press(0, "begin"));
    assert_ok(press(0, "card.1"));
    assert_int_equal(escape_game_deadline(table->game), 6600);
    assert_ok(press(0, "onward"));
    assert_true(shows(0, "outcome"));
    assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
}

TEST(a_damaged_save_is_named_and_changes_nothing) {
    static Bytes saved;
    static Bytes spoilt;
    play_keepsake_trials();
    save(&saved);
    uint64_t before = hash();
    for (size_t index = 12; index < saved.length; index++) {
        spoilt = saved;
        spoilt.bytes[index] ^= 0x10;
        assert_int_equal(load(&spoilt), ESCAPE_DAMAGED);
        spoilt.length = index;
        assert_int_equal(load(&spoilt), ESCAPE_TRUNCATED);
    }
    assert_int_equal(hash(), before);
}

TEST(a_save_of_version_1_opens_whole) {
    static Bytes saved;
    start_story();
    read_fixture(FIXTURES "/trials-v1.save", &saved);
    assert_ok(load(&saved));
    assert_int_equal(progress().trial_count, 60);
    assert_int_equal(progress().growth, PINNED_GROWTH);
    assert_string_equal(node(0, "title")->label, "Resource Balance");
    assert_int_equal(node(0, "slider.2")->value, 7);
    finish(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_six_archetypes_are_on_the_ladder_by_their_ids),
        cmocka_unit_test(trials_has_one_seat_and_fits_the_memory_of_any_game),
        cmocka_unit_test(the_home_screen_shows_tiers_growth_tokens_and_fragments),
        cmocka_unit_test(each_archetype_is_explained_first_before_its_first_trial),
        cmocka_unit_test(the_result_says_what_changed_and_why),
        cmocka_unit_test(nine_fragments_make_a_keepsake_which_can_be_looked_at_again),
        cmocka_unit_test(a_token_is_refused_and_kept_just_where_it_would_do_nothing),
        cmocka_unit_test(a_wild_seed_goes_through_what_it_can_be_and_is_spent_only_on_beginning),
        cmocka_unit_test(with_a_fifth_token_waiting_a_trial_begins_only_by_spending_or_discarding),
        cmocka_unit_test(reflecting_shows_the_last_loss_even_after_a_win_and_refusals_say_why),
        cmocka_unit_test(a_hint_for_hard_alone_is_not_sold_below_it_and_the_button_says_why),
        cmocka_unit_test(input_after_the_end_is_refused_with_a_reason),
        cmocka_unit_test(a_pause_hides_the_stage_and_stops_the_clock),
        cmocka_unit_test(giving_up_is_a_loss_with_no_growth_and_no_token),
        cmocka_unit_test(a_player_who_goes_leaves_a_trial_paused_and_anything_else_for_home),
        cmocka_unit_test(extended_timing_triples_the_next_trial_and_says_what_is_shown),
        cmocka_unit_test(the_longer_verdict_of_extended_timing_can_be_left_early),
        cmocka_unit_test(a_damaged_save_is_named_and_changes_nothing),
        cmocka_unit_test(a_save_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
