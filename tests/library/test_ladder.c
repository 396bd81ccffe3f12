/* The ladder by itself, through its public header. */
#include "library/parlour.h"

#include <stdio.h>

#define ALL_TOKENS                                                                                 \
    { UINT32_MAX, UINT32_MAX, UINT32_MAX }

enum {
    SUMS,
    MAZES,
    PLAIN,
    NONE = ESCAPE_TOKEN_NONE,
    FOCUS = ESCAPE_TOKEN_FOCUS,
    FORESIGHT = ESCAPE_TOKEN_FORESIGHT,
    NULL_DEBT = ESCAPE_TOKEN_NULL_DEBT,
    STABILIZER = ESCAPE_TOKEN_STABILIZER,
    FILTER_BOOST = ESCAPE_TOKEN_FILTER_BOOST,
    WILD_SEED = ESCAPE_TOKEN_WILD_SEED
};

static const escape_ladder_kind KINDS[] = {
    {.size = sizeof KINDS[0], .id = "sums", .tokens = ALL_TOKENS},
    {.size = sizeof KINDS[0],
     .id = "mazes",
     .tokens = {ESCAPE_TOKEN_BIT(FORESIGHT), ESCAPE_TOKEN_BIT(FOCUS)},
     .idle_tokens = {[EASY] = {[1] = ESCAPE_TOKEN_BIT(FORESIGHT)}}},
    {.size = sizeof KINDS[0], .id = "plain"},
};
static const escape_ladder_setup SETUP = {
    .size = sizeof SETUP, .kind_count = LENGTH_OF(KINDS), .kinds = KINDS, .seed = 5};

static Block memory;
static escape_ladder *ladder;
static escape_trial_terms terms = {.size = sizeof terms};

/* A refusal must leave every byte as it was. */
#define assert_refused(call, result)                                                               \
    do {                                                                                           \
        static Block before;                                                                       \
        memcpy(&before, ladder, escape_ladder_size());                                             \
        assert_int_equal(call, result);                                                            \
        assert_memory_equal(&before, ladder, escape_ladder_size());                                \
    } while (false)

static void create(void) {
    assert_ok(escape_ladder_create(&SETUP, &memory, escape_ladder_size(), &ladder));
}

static escape_ladder_progress now(void) {
    escape_ladder_progress found = {.size = sizeof found};
    assert_ok(escape_ladder_status(ladder, &found));
    return found;
}

static escape_kind_standing standing(uint32_t kind) {
    escape_kind_standing found = {.size = sizeof found};
    assert_ok(escape_ladder_standing(ladder, kind, &found));
    return found;
}

static escape_result begin(uint32_t kind, uint32_t token) {
    return escape_ladder_begin(ladder, kind, token, NONE, &terms);
}

static escape_trial_result report(uint32_t outcome, int32_t winnings) {
    escape_trial_result result = {.size = sizeof result};
    assert_ok(escape_ladder_report(ladder, outcome, winnings, &result));
    return result;
}

/* Plays "W" for a win, "L" for a loss and "A" to abandon, keeping only the newest token. */
static escape_trial_result play(uint32_t kind, const char *outcomes) {
    escape_trial_result result = {0};
    for (; *outcomes != '\0'; outcomes++) {
        while (now().tokens[0] != NONE) {
            assert_ok(escape_ladder_discard(ladder, now().tokens[0]));
        }
        assert_ok(begin(kind, NONE));
        result = report(*outcomes == 'W'   ? ESCAPE_OUTCOME_SUCCESS
                        : *outcomes == 'L' ? ESCAPE_OUTCOME_FAILURE
                                           : ESCAPE_OUTCOME_ABANDONED,
                        0);
    }
    return result;
}

static void earn(uint32_t token) {
    while (play(PLAIN, "L").token != token) {
    }
}

TEST(tiers_rise_and_fall_with_streaks) {
    static const struct {
        const char *outcomes;
        uint32_t tier;
    } CASES[] = {
        {"", EASY},        {"W", MEDIUM},      {"WW", MEDIUM},    {"WWW", HARD},
        {"WWWWWW", HARD},  {"LLLL", EASY},     {"LLLW", MEDIUM},  {"WL", MEDIUM},
        {"WLL", EASY},     {"WLWL", MEDIUM},   {"WWLW", MEDIUM},  {"WWLWW", HARD},
        {"WWWL", HARD},    {"WWWLL", MEDIUM},  {"WWWLWL", HARD},  {"WWWLLL", MEDIUM},
        {"WWWLLLL", EASY}, {"WWWLLW", MEDIUM}, {"WWWLLWW", HARD}, {"LWL", MEDIUM},
        {"WAA", EASY},     {"WWAW", MEDIUM},   {"WLA", EASY},
    };
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        create();
        play(SUMS, CASES[index].outcomes);
        if (standing(SUMS).tier != CASES[index].tier) {
            fail_msg("%s ends at tier %u", CASES[index].outcomes, (unsigned)standing(SUMS).tier);
        }
    }
}

TEST(each_kind_keeps_its_own_tier_streaks_failures_and_hints) {
    create();
    play(SUMS, "WW");
    play(MAZES, "LL");
    assert_ok(escape_ladder_reflect(ladder, MAZES));
    assert_int_equal(standing(SUMS).successes_to_rise, 1);
    assert_int_equal(standing(SUMS).failure_count, 0);
    assert_int_equal(standing(SUMS).hint_level, 0);
    assert_int_equal(play(SUMS, "W").next_tier, HARD);
    assert_int_equal(standing(MAZES).tier, EASY);
    assert_int_equal(standing(MAZES).failures_to_fall, 0);
    assert_int_equal(standing(SUMS).successes_to_rise, 0);
    assert_int_equal(standing(SUMS).failures_to_fall, 2);
}

TEST(growth_and_fragments_follow_the_tier_that_was_played) {
    static const char *const CLIMBS[] = {"", "W", "WWW"};
    static const uint32_t WON[] = {100, 150, 210};
    static const uint32_t LOST[] = {35, 52, 73};
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        for (int wins = 0; wins <= 1; wins++) {
            create();
            play(SUMS, CLIMBS[tier]);
            play(PLAIN, "L");
            escape_ladder_progress before = now();
            escape_trial_result result = play(SUMS, wins ? "W" : "L");
            assert_string_equal(result.puzzle_type, "sums");
            assert_int_equal(result.success, wins);
            assert_int_equal(result.tier, tier);
            assert_int_equal(result.growth_reward, wins ? WON[tier] : LOST[tier]);
            assert_int_equal(result.fragment > 0, wins && tier > EASY);
            assert_true(result.fragment <= 1 || tier == HARD);
            assert_int_equal(now().growth, before.growth + result.growth_reward);
            assert_int_equal(now().fragments, before.fragments + result.fragment);
        }
    }
}

TEST(one_hard_win_in_five_has_a_second_fragment) {
    create();
    play(SUMS, "WWW");
    uint32_t before = now().fragments;
    for (int count = 0; count < 10000; count++) {
        assert_in_range(play(SUMS, "W").fragment, 1, 2);
    }
    assert_in_range(now().fragments - before, 11880, 12120);
}

TEST(monotony_takes_a_tenth_for_each_repeat_up_to_half_and_rounds_down) {
    static const uint32_t REWARDS[] = {100, 135, 120, 147, 126, 105, 105, 105};
    create();
    for (int index = 0; index < LENGTH_OF(REWARDS); index++) {
        assert_int_equal(standing(SUMS).growth_reward, REWARDS[index]);
        escape_trial_result result = play(SUMS, "W");
        assert_int_equal(result.growth_reward, REWARDS[index]);
        assert_int_equal(result.monotony_percent, index < 5 ? 10 * index : 50);
    }
}

TEST(a_failure_is_never_cut_and_it_or_another_kind_ends_monotony) {
    create();
    assert_int_equal(play(SUMS, "WWWWL").growth_reward, 73);
    assert_int_equal(play(SUMS, "W").growth_reward, 210);
    assert_int_equal(play(SUMS, "W").growth_reward, 189);
    assert_int_equal(play(MAZES, "W").growth_reward, 100);
    assert_int_equal(play(SUMS, "W").growth_reward, 210);
    assert_int_equal(play(SUMS, "AW").growth_reward, 210);
}

TEST(an_abandoned_trial_is_a_failure_with_no_growth_and_no_token) {
    create();
    assert_ok(begin(SUMS, NONE));
    escape_trial_result result = report(ESCAPE_OUTCOME_ABANDONED, 50);
    assert_int_equal(result.success + result.growth_reward + result.token + result.bonus, 0);
    assert_int_equal(now().growth + now().tokens[0], 0);
    assert_int_equal(standing(SUMS).failure_count, 1);
    assert_int_equal(play(SUMS, "L").token, FOCUS);
}

TEST(reflection_costs_35_and_each_hint_needs_one_more_failure) {
    create();
    play(SUMS, "W");
    assert_refused(escape_ladder_reflect(ladder, SUMS), ESCAPE_TOO_FEW_FAILURES);
    assert_false(play(SUMS, "L").hint_used);
    assert_ok(escape_ladder_reflect(ladder, SUMS));
    assert_int_equal(now().growth, 100 + 52 - 35);
    assert_refused(escape_ladder_reflect(ladder, SUMS), ESCAPE_TOO_FEW_FAILURES);
    assert_true(play(SUMS, "WL").hint_used);
    assert_int_equal(terms.hint_level, 1);
    assert_ok(escape_ladder_reflect(ladder, SUMS));

    /* The hints stay through wins and a change of tier, and there is no third. */
    play(SUMS, "WWWL");
    assert_int_equal(terms.tier, HARD);
    assert_int_equal(terms.hint_level, 2);
    assert_int_equal(standing(SUMS).reflection, ESCAPE_NO_MORE_HINTS);
    assert_refused(escape_ladder_reflect(ladder, SUMS), ESCAPE_NO_MORE_HINTS);
}

TEST(a_hint_that_would_do_nothing_at_this_tier_is_not_sold_until_it_would) {
    create();
    play(MAZES, "LL");
    assert_ok(escape_ladder_reflect(ladder, MAZES));
    assert_refused(escape_ladder_reflect(ladder, MAZES), ESCAPE_NO_MORE_HINTS);
    play(MAZES, "W");
    assert_ok(escape_ladder_reflect(ladder, MAZES));
}

TEST(a_reflection_that_cannot_be_paid_for_is_refused) {
    create();
    assert_ok(begin(SUMS, NONE));
    report(ESCAPE_OUTCOME_FAILURE, -1);
    assert_refused(escape_ladder_reflect(ladder, SUMS), ESCAPE_TOO_LITTLE_GROWTH);
    create();
    play(SUMS, "L");
    assert_ok(escape_ladder_reflect(ladder, SUMS));
    assert_int_equal(now().growth, 0);
}

TEST(tokens_come_in_their_sequence_whatever_the_outcome) {
    static const char *const NAMES[] = {"Focus",      "Foresight",    "Null Debt",
                                        "Stabilizer", "Filter Boost", "WildSeed"};
    create();
    for (int count = 0; count < 14; count++) {
        uint32_t promised = now().next_token;
        uint32_t token = play((uint32_t)count % 3, count % 4 == 0 ? "L" : "W").token;
        assert_string_equal(escape_name(ESCAPE_NAMES_TOKEN, token), NAMES[count % 6]);
        assert_int_equal(token, promised);
    }
}

TEST(a_fifth_token_waits_until_one_is_spent_or_discarded) {
    create();
    for (int count = 0; count < 5; count++) {
        assert_ok(begin(SUMS, NONE));
        report(ESCAPE_OUTCOME_FAILURE, 0);
    }
    assert_int_equal(now().tokens[3], STABILIZER);
    assert_int_equal(now().waiting_token, FILTER_BOOST);
    assert_refused(begin(SUMS, NONE), ESCAPE_TOKEN_WAITING);
    assert_refused(begin(SUMS, FILTER_BOOST), ESCAPE_TOKEN_NOT_HELD);
    assert_refused(begin(PLAIN, FOCUS), ESCAPE_TOKEN_USELESS);

    assert_ok(begin(SUMS, FORESIGHT));
    assert_int_equal(report(ESCAPE_OUTCOME_FAILURE, 0).token, WILD_SEED);
    assert_ok(escape_ladder_discard(ladder, NULL_DEBT));
    static const uint32_t LEFT[] = {FOCUS, STABILIZER, FILTER_BOOST, WILD_SEED};
    escape_ladder_progress after = now();
    assert_memory_equal(after.tokens, LEFT, sizeof LEFT);
    assert_int_equal(after.waiting_token, NONE);
    assert_refused(escape_ladder_discard(ladder, NULL_DEBT), ESCAPE_TOKEN_NOT_HELD);
    assert_refused(escape_ladder_discard(ladder, NONE), ESCAPE_TOKEN_NOT_HELD);
    assert_ok(begin(SUMS, NONE));
}

TEST(a_token_applies_only_where_its_kind_declares_it) {
    create();
    earn(FOCUS);
    assert_refused(begin(MAZES, FOCUS), ESCAPE_TOKEN_USELESS);
    play(MAZES, "W");
    earn(FOCUS);
    assert_ok(begin(MAZES, FOCUS));
    assert_int_equal(terms.token, FOCUS);
    assert_int_equal(now().terms.token, FOCUS);
    assert_int_equal(now().tokens[0], NONE);
}

TEST(foresight_adds_one_hint_for_one_trial_where_there_is_one_to_add) {
    create();
    earn(FORESIGHT);
    assert_ok(begin(MAZES, FORESIGHT));
    assert_int_equal(terms.hint_level, 1);
    assert_true(report(ESCAPE_OUTCOME_FAILURE, 0).hint_used);
    assert_int_equal(standing(MAZES).hint_level, 0);

    assert_ok(escape_ladder_reflect(ladder, MAZES));
    play(SUMS, "LL");
    assert_ok(escape_ladder_reflect(ladder, SUMS));
    assert_ok(escape_ladder_reflect(ladder, SUMS));
    earn(FORESIGHT);
    assert_refused(begin(MAZES, FORESIGHT), ESCAPE_TOKEN_USELESS);
    assert_refused(begin(SUMS, FORESIGHT), ESCAPE_TOKEN_USELESS);
}

TEST(null_debt_spares_the_tier_and_cancels_a_penalty_but_the_failure_is_one) {
    create();
    play(SUMS, "WL");
    earn(NULL_DEBT);
    uint32_t growth = now().growth;
    assert_ok(begin(SUMS, NULL_DEBT));
    escape_trial_result result = report(ESCAPE_OUTCOME_FAILURE, -80);
    assert_int_equal(result.next_tier, MEDIUM);
    assert_int_equal(result.penalty, 0);
    assert_int_equal(now().growth, growth + 52);
    assert_int_equal(standing(SUMS).failure_count, 2);
    assert_int_equal(standing(SUMS).failures_to_fall, 1);

    play(SUMS, "W");
    earn(NULL_DEBT);
    assert_ok(begin(SUMS, NULL_DEBT));
    report(ESCAPE_OUTCOME_FAILURE, 0);
    assert_int_equal(standing(SUMS).successes_to_rise, 2);
}

TEST(a_wild_seed_becomes_any_other_token_that_applies) {
    for (uint32_t token = FOCUS; token <= FILTER_BOOST; token++) {
        create();
        earn(WILD_SEED);
        assert_refused(begin(SUMS, WILD_SEED), ESCAPE_TOKEN_USELESS);
        assert_refused(escape_ladder_begin(ladder, SUMS, WILD_SEED, WILD_SEED, &terms),
                       ESCAPE_TOKEN_USELESS);
        assert_refused(escape_ladder_begin(ladder, PLAIN, WILD_SEED, token, &terms),
                       ESCAPE_TOKEN_USELESS);
        assert_ok(escape_ladder_begin(ladder, SUMS, WILD_SEED, token, &terms));
        assert_int_equal(terms.token, token);
        assert_int_equal(terms.hint_level, token == FORESIGHT);
        assert_int_equal(now().tokens[0], NONE);
    }
}

TEST(winnings_change_growth_which_stays_within_its_bounds) {
    create();
    assert_ok(begin(SUMS, NONE));
    escape_trial_result result = report(ESCAPE_OUTCOME_FAILURE, INT32_MIN);
    assert_int_equal(result.penalty, 35);
    assert_int_equal(now().growth, 0);
    assert_ok(begin(SUMS, NONE));
    result = report(ESCAPE_OUTCOME_SUCCESS, 45);
    assert_int_equal(result.growth_reward, 100);
    assert_int_equal(result.bonus, 45);
    assert_int_equal(now().growth, 145);
    assert_ok(begin(SUMS, NONE));
    report(ESCAPE_OUTCOME_SUCCESS, INT32_MAX);
    assert_int_equal(now().growth, ESCAPE_LADDER_TOP);
}

TEST(calls_out_of_turn_or_out_of_range_are_refused) {
    escape_trial_result result = {.size = sizeof result};
    create();
    play(SUMS, "L");
    assert_refused(escape_ladder_report(ladder, ESCAPE_OUTCOME_SUCCESS, 0, &result),
                   ESCAPE_NO_TRIAL);
    assert_refused(begin(3, NONE), ESCAPE_BAD_ARGUMENT);
    assert_refused(begin(SUMS, ESCAPE_TOKEN_COUNT), ESCAPE_BAD_ARGUMENT);
    assert_refused(escape_ladder_begin(ladder, SUMS, NONE, NONE, NULL), ESCAPE_BAD_ARGUMENT);
    assert_refused(escape_ladder_reflect(ladder, 3), ESCAPE_BAD_ARGUMENT);
    assert_ok(begin(SUMS, NONE));
    assert_refused(begin(MAZES, NONE), ESCAPE_TRIAL_UNDER_WAY);
    assert_refused(escape_ladder_reflect(ladder, SUMS), ESCAPE_TRIAL_UNDER_WAY);
    assert_refused(escape_ladder_discard(ladder, FOCUS), ESCAPE_TRIAL_UNDER_WAY);
    assert_refused(escape_ladder_report(ladder, 3, 0, &result), ESCAPE_BAD_ARGUMENT);
    result.size--;
    assert_refused(escape_ladder_report(ladder, 0, 0, &result), ESCAPE_BAD_ARGUMENT);
}

TEST(a_setup_needs_ids_that_differ_and_can_be_printed) {
    const char *const ids[] = {NULL, "", "two words", "caf\xC3\xA9", "sums", repeated('a', 32)};
    escape_ladder_kind kinds[] = {KINDS[SUMS], KINDS[MAZES]};
    escape_ladder_setup setup = {.size = sizeof setup, .kind_count = 2, .kinds = kinds};
    create();
    for (int index = 0; index < LENGTH_OF(ids); index++) {
        kinds[1].id = ids[index];
        assert_refused(escape_ladder_create(&setup, &memory, sizeof memory, &ladder),
                       ESCAPE_BAD_ARGUMENT);
    }
    kinds[1].id = repeated('a', 31);
    assert_refused(escape_ladder_create(&setup, &memory, escape_ladder_size() - 1, &ladder),
                   ESCAPE_NEEDS_MEMORY);
    assert_ok(escape_ladder_create(&setup, &memory, sizeof memory, &ladder));
}

/* ---- Saves ------------------------------------------------------------------------------ */

static void store(Bytes *saved) {
    assert_ok(escape_ladder_save(ladder, saved->bytes, ESCAPE_LADDER_SAVE_BYTES, &saved->length));
}

static escape_result reopen(const escape_ladder_setup *setup, const Bytes *saved) {
    return escape_ladder_load(setup, saved->bytes, saved->length, &memory, sizeof memory, &ladder);
}

TEST(a_save_comes_back_byte_for_byte_even_in_a_trial) {
    static Bytes saved;
    static Block before;
    create();
    play(SUMS, "WWWLWW");
    assert_ok(escape_ladder_reflect(ladder, SUMS));
    assert_ok(escape_ladder_begin(ladder, SUMS, WILD_SEED, FORESIGHT, &terms));
    before = memory;
    store(&saved);
    memset(&memory, 0xA5, escape_ladder_size());
    assert_ok(reopen(&SETUP, &saved));
    assert_memory_equal(&memory, &before, escape_ladder_size());
}

TEST(kinds_may_be_reordered_added_and_dropped_and_none_is_forgotten) {
    static Bytes saved;
    const escape_ladder_kind later[] = {{.size = sizeof later[0], .id = "anagrams"}, KINDS[SUMS]};
    create();
    play(MAZES, "WWW");
    play(SUMS, "W");
    store(&saved);
    assert_ok(reopen(&(escape_ladder_setup){sizeof SETUP, 2, later, 0}, &saved));
    assert_int_equal(now().kind_count, 2);
    assert_int_equal(standing(0).tier, EASY);
    assert_int_equal(standing(1).tier, MEDIUM);
    assert_int_equal(standing(1).monotony_percent, 10);
    store(&saved);
    assert_ok(reopen(&SETUP, &saved));
    assert_int_equal(standing(MAZES).tier, HARD);
}

TEST(a_trial_of_a_kind_that_is_gone_is_called_off_and_its_token_returned) {
    static Bytes saved;
    create();
    earn(FORESIGHT);
    assert_ok(begin(MAZES, FORESIGHT));
    store(&saved);
    assert_ok(reopen(&(escape_ladder_setup){sizeof SETUP, 1, KINDS, 0}, &saved));
    assert_false(now().is_under_way);
    assert_int_equal(now().trial_count, 2);
    assert_ok(begin(SUMS, FORESIGHT));
}

TEST(the_most_kinds_with_the_longest_ids_fit_a_save_and_one_more_is_refused) {
    static Bytes saved;
    static char ids[ESCAPE_LADDER_KINDS][ESCAPE_ID_SIZE];
    static escape_ladder_kind kinds[ESCAPE_LADDER_KINDS];
    for (int index = 0; index < ESCAPE_LADDER_KINDS; index++) {
        snprintf(ids[index], sizeof ids[index], "%031d", index);
        kinds[index] = (escape_ladder_kind){.size = sizeof kinds[0], .id = ids[index]};
    }
    escape_ladder_setup setup = {sizeof setup, ESCAPE_LADDER_KINDS, kinds, 0};
    assert_ok(escape_ladder_create(&setup, &memory, sizeof memory, &ladder));
    store(&saved);
    assert_ok(reopen(&setup, &saved));
    assert_refused(reopen(&SETUP, &saved), ESCAPE_OTHER_RULES);
}

TEST(a_damaged_save_is_named_and_changes_nothing) {
    static Bytes saved;
    static Bytes spoilt;
    create();
    play(SUMS, "WL");
    store(&saved);
    for (size_t index = 12; index < saved.length; index++) {
        spoilt = saved;
        spoilt.bytes[index] ^= 1;
        assert_refused(reopen(&SETUP, &spoilt), ESCAPE_DAMAGED);
        spoilt = saved;
        spoilt.length = index;
        assert_refused(reopen(&SETUP, &spoilt), ESCAPE_TRUNCATED);
    }
    spoilt = saved;
    spoilt.bytes[4] = 2;
    repair_checksum(spoilt.bytes);
    assert_refused(reopen(&SETUP, &spoilt), ESCAPE_TOO_NEW);
    start_story();
    save(&spoilt);
    assert_refused(reopen(&SETUP, &spoilt), ESCAPE_UNKNOWN_FORMAT);
}

TEST(a_save_of_version_1_opens_whole) {
    static Bytes saved;
    const escape_ladder_kind kinds[] = {{.size = sizeof kinds[0], .id = "resource_balance"}};
    read_fixture(FIXTURES "/ladder-v1.save", &saved);
    assert_ok(reopen(&(escape_ladder_setup){sizeof SETUP, 1, kinds, 0}, &saved));
    assert_int_equal(now().trial_count, 60);
    assert_int_equal(now().growth, PINNED_GROWTH);
    assert_true(now().is_under_way);
    assert_int_equal(now().kind, 0);
    assert_int_equal(standing(0).hint_level, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiers_rise_and_fall_with_streaks),
        cmocka_unit_test(each_kind_keeps_its_own_tier_streaks_failures_and_hints),
        cmocka_unit_test(growth_and_fragments_follow_the_tier_that_was_played),
        cmocka_unit_test(one_hard_win_in_five_has_a_second_fragment),
        cmocka_unit_test(monotony_takes_a_tenth_for_each_repeat_up_to_half_and_rounds_down),
        cmocka_unit_test(a_failure_is_never_cut_and_it_or_another_kind_ends_monotony),
        cmocka_unit_test(an_abandoned_trial_is_a_failure_with_no_growth_and_no_token),
        cmocka_unit_test(reflection_costs_35_and_each_hint_needs_one_more_failure),
        cmocka_unit_test(a_hint_that_would_do_nothing_at_this_tier_is_not_sold_until_it_would),
        cmocka_unit_test(a_reflection_that_cannot_be_paid_for_is_refused),
        cmocka_unit_test(tokens_come_in_their_sequence_whatever_the_outcome),
        cmocka_unit_test(a_fifth_token_waits_until_one_is_spent_or_discarded),
        cmocka_unit_test(a_token_applies_only_where_its_kind_declares_it),
        cmocka_unit_test(foresight_adds_one_hint_for_one_trial_where_there_is_one_to_add),
        cmocka_unit_test(null_debt_spares_the_tier_and_cancels_a_penalty_but_the_failure_is_one),
        cmocka_unit_test(a_wild_seed_becomes_any_other_token_that_applies),
        cmocka_unit_test(winnings_change_growth_which_stays_within_its_bounds),
        cmocka_unit_test(calls_out_of_turn_or_out_of_range_are_refused),
        cmocka_unit_test(a_setup_needs_ids_that_differ_and_can_be_printed),
        cmocka_unit_test(a_save_comes_back_byte_for_byte_even_in_a_trial),
        cmocka_unit_test(kinds_may_be_reordered_added_and_dropped_and_none_is_forgotten),
        cmocka_unit_test(a_trial_of_a_kind_that_is_gone_is_called_off_and_its_token_returned),
        cmocka_unit_test(the_most_kinds_with_the_longest_ids_fit_a_save_and_one_more_is_refused),
        cmocka_unit_test(a_damaged_save_is_named_and_changes_nothing),
        cmocka_unit_test(a_save_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
