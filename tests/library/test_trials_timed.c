/* The rules of Timing, Resource Balance and Signal Filter, as a player sees them. */
#include "library/parlour.h"

#include <stdlib.h>

enum {
    PASS_MS = 2400,
    GRACE = 300
};

static Block kept;

static void keep_game(void) {
    memcpy(&kept, table->game, escape_game_size(NULL));
}

static void restore_game(void) {
    memcpy(table->game, &kept, escape_game_size(NULL));
}

static escape_result press_late(const char *id, int32_t lag_ms) {
    return act_timed(0, id, ESCAPE_VERB_HOLD, (Timing){.lag_ms = lag_ms});
}

static void wait_for_verdict(void) {
    while (is_under_way()) {
        wait_for_change();
    }
}

/* ---- Timing ----------------------------------------------------------------------------- */

static bool is_bead_in_window(void) {
    int32_t place = 50 + pose_of(0, "bead").value;
    const escape_node *window = node(0, "window");
    return place >= window->x && place <= window->x + window->width;
}

TEST(the_window_is_18_10_or_6_percent_and_the_first_hint_adds_2) {
    static const int PERCENTS[] = {18, 10, 6};
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        for (uint32_t level = 0; level <= 2; level++) {
            begin_trial((Rig){TIMING_KIND, tier, level, 0}, tier);
            int32_t whole = node(0, "bead")->maximum;
            assert_int_equal(node(0, "window")->width,
                             whole * (PERCENTS[tier] + 2 * (level > 0)) / 100);
        }
    }
}

typedef struct Pass {
    int distances[24];
    int64_t durations_ms[24];
    int64_t total_ms;
} Pass;

static Pass watch_pass(void) {
    Pass pass = {.total_ms = 0};
    for (int leg = 0; leg < 24; leg++) {
        int32_t from = pose_of(0, "bead").value;
        pass.durations_ms[leg] = wait_for_change();
        pass.distances[leg] = pose_of(0, "bead").value - from;
        pass.total_ms += pass.durations_ms[leg];
    }
    return pass;
}

static Pass first_pass(Rig rig) {
    begin_trial(rig, 4);
    assert_int_equal(press(0, "stop"), ESCAPE_NOT_NOW);
    wait_for_change();
    return watch_pass();
}

TEST(the_bead_is_steady_at_easy_curved_at_medium_and_jitters_at_hard) {
    Pass easy = first_pass((Rig){TIMING_KIND, EASY, 0, 0});
    Pass medium = first_pass((Rig){TIMING_KIND, MEDIUM, 0, 0});
    Pass steadied = first_pass((Rig){TIMING_KIND, HARD, 0, ESCAPE_TOKEN_STABILIZER});
    Pass hard = first_pass((Rig){TIMING_KIND, HARD, 0, 0});
    watch_pass();
    Pass third = watch_pass();
    int faster_count = 0;
    int slower_count = 0;
    for (int leg = 0; leg < 24; leg++) {
        assert_in_range(easy.distances[leg], 37, 38);
        assert_true(leg >= 11 || medium.distances[leg] <= medium.distances[leg + 1] + 1);
        faster_count += hard.distances[leg] > medium.distances[leg];
        slower_count += hard.distances[leg] < medium.distances[leg];
    }
    assert_true(medium.distances[11] > 10 * medium.distances[0]);
    assert_true(faster_count > 5 && slower_count > 5);
    assert_memory_not_equal(hard.distances, third.distances, sizeof hard.distances);
    assert_memory_equal(steadied.distances, medium.distances, sizeof medium.distances);
    assert_int_equal(easy.total_ms, PASS_MS);
    assert_int_equal(first_pass((Rig){TIMING_KIND, EASY, 0, ESCAPE_TOKEN_FOCUS}).total_ms, 3000);
}

TEST(the_second_hint_halves_the_speed_of_the_last_400_ms_into_the_window) {
    begin_trial((Rig){TIMING_KIND, HARD, 2, 0}, 4);
    wait_for_change();
    for (int pass = 0; pass < 2; pass++) {
        int slow_count = 0;
        for (int leg = 0; leg < 24; leg++) {
            bool was_inside = is_bead_in_window();
            int64_t duration_ms = wait_for_change();
            slow_count += duration_ms == 200;
            assert_true(duration_ms == 200 || (duration_ms == 100 && !was_inside) ||
                        slow_count == 4);
        }
        assert_int_equal(slow_count, 4);
    }
}

/* Tries a press at every 7 ms of two passes. */
static void assert_judged_as_drawn(Rig rig, int32_t lag_ms, int32_t delay_ms) {
    int win_count = 0;
    begin_trial(rig, 9);
    for (wait_ms(LEAD_MS); status().time_ms < LEAD_MS + 2 * PASS_MS; wait_ms(7)) {
        keep_game();
        wait_ms(delay_ms);
        bool was_inside = is_bead_in_window();
        int32_t place = pose_of(0, "bead").value;
        restore_game();
        wait_ms(lag_ms);
        assert_ok(press_late("stop", lag_ms));
        assert_int_equal(last_result().success, was_inside);
        assert_int_equal(node(0, "bead")->value, place);
        win_count += was_inside;
        restore_game();
    }
    assert_true(win_count > 10);
}

TEST(the_bead_is_judged_where_it_was_seen_and_at_hard_50_ms_later) {
    assert_judged_as_drawn((Rig){TIMING_KIND, EASY, 0, 0}, 0, 0);
    assert_judged_as_drawn((Rig){TIMING_KIND, MEDIUM, 2, 0}, 130, 0);
    assert_judged_as_drawn((Rig){TIMING_KIND, HARD, 0, 0}, GRACE, 50);
    assert_judged_as_drawn((Rig){TIMING_KIND, HARD, 0, ESCAPE_TOKEN_STABILIZER}, 20, 0);
}

TEST(no_more_than_300_ms_of_lag_is_allowed_for) {
    begin_trial((Rig){TIMING_KIND, EASY, 0, 0}, 1);
    wait_ms(LEAD_MS + 1000);
    int32_t place = pose_of(0, "bead").value;
    wait_ms(GRACE);
    assert_ok(press_late("stop", 900));
    assert_int_equal(node(0, "bead")->value, place);
}

TEST(six_passes_with_no_bell_are_a_loss) {
    begin_trial((Rig){TIMING_KIND, EASY, 0, 0}, 1);
    wait_for_verdict();
    assert_lost();
    assert_int_equal(status().time_ms, LEAD_MS + 6 * PASS_MS + GRACE);
}

TEST(under_extended_timing_the_bead_can_be_stopped_by_ear) {
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        prepare_trial((Rig){TIMING_KIND, seed % 3, seed / 3 % 3, 0}, seed);
        assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
        assert_ok(press(0, "begin"));
        while (heard(0, "bead_near") == NULL) {
            wait_for_change();
        }
        wait_ms(200 + 4 * (int64_t)seed);
        assert_ok(press(0, "stop"));
        assert_won();
    }
}

/* ---- Resource Balance ------------------------------------------------------------------- */

static int notch_of(int slider) {
    return node(0, numbered("slider", slider))->value;
}

static int target_of(int slider) {
    int band[2];
    assert_int_equal(solo_read_numbers(node(0, numbered("slider", slider))->text, band), 2);
    return (band[0] + band[1]) / 2;
}

static bool is_clear(int slider) {
    return has_state(node(0, numbered("slider", slider)), ESCAPE_STATE_DONE);
}

static void slide(int slider, int notch) {
    if (notch_of(slider) == notch) {
        assert_ok(set(0, numbered("slider", slider), notch > 0 ? notch - 1 : 1));
    }
    assert_ok(set(0, numbered("slider", slider), notch));
}

static void tune(int lift) {
    for (int slider = 1; slider <= 3; slider++) {
        slide(slider, target_of(slider) - lift * (3 - slider));
    }
}

static void begin_balance(uint32_t tier, uint32_t level, uint32_t token, uint64_t seed) {
    begin_trial((Rig){BALANCE_KIND, tier, level, token}, seed);
    assert_int_equal(set(0, "slider.1", 0), ESCAPE_NOT_NOW);
    wait_for_change();
}

TEST(the_bands_are_20_15_or_10_percent_and_are_drawn_where_they_are_judged) {
    static const int PERCENTS[] = {20, 15, 10};
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        begin_balance(tier, 0, 0, tier);
        assert_int_equal(count_of("slider."), 3);
        assert_int_equal(node(0, "band.1")->width, 720 * PERCENTS[tier] / 100);
        for (int notch = 0; notch <= 40; notch++) {
            slide(1, notch);
            int32_t past_edge = 140 + 18 * notch - node(0, "band.1")->x;
            assert_int_equal(is_clear(1), past_edge >= 0 && past_edge <= node(0, "band.1")->width);
        }
    }
}

TEST(the_limits_are_25_20_and_18_seconds_and_focus_adds_a_quarter) {
    static const int64_t LIMITS_MS[] = {25000, 20000, 18000};
    for (uint32_t index = 0; index < 6; index++) {
        begin_balance(index % 3, 0, index < 3 ? 0 : ESCAPE_TOKEN_FOCUS, 1);
        int64_t limit_ms = LIMITS_MS[index % 3] * (index < 3 ? 4 : 5) / 4;
        int64_t start_ms = status().time_ms;
        assert_int_equal(node(0, "time")->motion.duration_ms, limit_ms);
        wait_for_verdict();
        assert_lost();
        assert_int_equal(status().time_ms - start_ms, limit_ms + GRACE);
    }
}

TEST(above_easy_taking_up_a_slider_lifts_the_others_by_a_tenth) {
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        int lift = seed % 3 == EASY ? 0 : 4;
        begin_balance(seed % 3, 0, 0, seed);
        assert_false(is_clear(1) || is_clear(2) || is_clear(3));
        slide(2, 3);
        slide(3, 10);
        slide(1, 20);
        slide(1, 25);
        assert_int_equal(notch_of(1), 25);
        assert_int_equal(notch_of(2), 3 + 2 * lift);
        assert_int_equal(notch_of(3), 10 + lift);
        slide(2, 0);
        tune(lift);
        assert_int_equal(escape_game_deadline(table->game) - status().time_ms, 1000);
        wait_ms(1000);
        assert_won();
    }
}

TEST(passing_through_the_bands_is_not_enough) {
    begin_balance(EASY, 0, 0, 1);
    tune(0);
    wait_ms(999);
    slide(3, 0);
    wait_ms(5000);
    assert_true(is_under_way());
}

TEST(a_move_that_was_made_in_time_counts_although_it_comes_late) {
    begin_balance(EASY, 0, 0, 1);
    slide(1, target_of(1));
    slide(2, target_of(2));
    wait_ms(25000 + 200);
    escape_action move = {.size = sizeof move,
                          .scene = status().scene,
                          .verb = ESCAPE_VERB_SET,
                          .node = "slider.3",
                          .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = target_of(3)},
                          .lag_ms = 199};
    assert_int_equal(escape_game_apply(table->game, &move), ESCAPE_NO_TRIAL);
    move.lag_ms = 200;
    assert_ok(escape_game_apply(table->game, &move));
    wait_for_verdict();
    assert_won();
}

/* How far the first slider comes back in this time, from seven notches away. */
static int drift_in(int64_t span_ms, uint32_t tier, uint32_t level, uint32_t token) {
    begin_balance(tier, level, token, 2);
    int start = notch_of(1);
    slide(1, start < 20 ? start + 7 : start - 7);
    wait_ms(span_ms);
    return 7 - abs(notch_of(1) - start);
}

TEST(at_hard_the_sliders_drift_back_unless_a_hint_or_a_stabilizer_holds_them) {
    assert_int_equal(drift_in(9000, MEDIUM, 0, 0), 0);
    assert_int_equal(drift_in(1499, HARD, 0, 0), 0);
    assert_int_equal(drift_in(9000, HARD, 1, 0), 6);
    assert_int_equal(drift_in(17000, HARD, 0, 0), 7);
    assert_int_equal(drift_in(8000 + 1499, HARD, 2, 0), 0);
    assert_int_equal(drift_in(8000 + 1500, HARD, 2, 0), 1);
    assert_int_equal(drift_in(17000, HARD, 0, ESCAPE_TOKEN_STABILIZER), 0);
}

static int glowing_slider(void) {
    int found = 0;
    for (int slider = 1; slider <= 3; slider++) {
        if (has_state(node(0, numbered("slider", slider)), ESCAPE_STATE_GLOWING)) {
            assert_int_equal(found, 0);
            found = slider;
        }
    }
    return found;
}

TEST(doing_just_what_the_glowing_slider_says_wins) {
    begin_balance(MEDIUM, 0, 0, 1);
    assert_int_equal(glowing_slider(), 0);
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        begin_balance(seed % 3, 1, 0, seed);
        for (; is_under_way(); wait_ms(80)) {
            const char *id = numbered("slider", glowing_slider());
            if (shows(0, id)) {
                int way = strcmp(node(0, id)->glyph, "turn up") == 0 ? 1 : -1;
                assert_ok(set(0, id, node(0, id)->value + way));
            }
        }
        assert_won();
    }
}

/* ---- Signal Filter ---------------------------------------------------------------------- */

typedef struct Census {
    int length;
    int targets;
    int lookalikes;
    int lures;
    int changelings;
    int glowing_targets;
    int glowing_others;
    int64_t visit_ms;
} Census;

static bool shares_shape_or_colour(const char *art, const char *wanted) {
    size_t shape = strcspn(wanted, "_");
    return strncmp(art, wanted, shape) == 0 || strstr(art, wanted + shape) != NULL;
}

/* Catches each true one on the last millisecond of its visit. */
static Census catch_them_all(void) {
    Census census = {.length = 0};
    const char *wanted = node(0, "wanted")->art;
    for (wait_for_change(); any_of("insect") != NULL; wait_ms(1)) {
        const char *at_first = any_of("insect")->art;
        census.visit_ms = any_of("insect")->motion.duration_ms;
        wait_ms(census.visit_ms - 1);
        const char *art = any_of("insect")->art;
        bool is_lure = any_of("thread") != NULL;
        bool is_target = art == wanted && !is_lure;
        census.length++;
        census.targets += is_target;
        census.lures += is_lure && art == wanted;
        census.changelings += at_first == wanted && art != wanted && art[0] == wanted[0];
        census.lookalikes += at_first != wanted && shares_shape_or_colour(art, wanted);
        *(is_target ? &census.glowing_targets : &census.glowing_others) += any_of("glow") != NULL;
        if (is_target) {
            assert_ok(press(0, "catch"));
        }
    }
    wait_for_verdict();
    assert_won();
    assert_contains(node(0, "review")->text, "without a slip");
    return census;
}

TEST(the_stream_has_the_specified_targets_noise_and_false_positives) {
    static const Census WANTED[] = {
        {12, 3, 4, 0, 0, 0, 0, 1500}, {18, 5, 9, 1, 0, 0, 0, 1250}, {24, 7, 15, 0, 2, 0, 0, 1100}};
    for (uint32_t seed = 0; seed < 12; seed++) {
        begin_trial((Rig){SIGNAL_KIND, seed % 3, 0, 0}, seed);
        Census census = catch_them_all();
        assert_memory_equal(&census, &WANTED[seed % 3], offsetof(Census, glowing_others));
        assert_int_equal(census.visit_ms, WANTED[seed % 3].visit_ms);
    }
}

TEST(signal_filters_hints_and_tokens_have_their_effects) {
    static const int THINNED[] = {12 - 2, 18 - 3, 24 - 4};
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        begin_trial((Rig){SIGNAL_KIND, tier, 1, ESCAPE_TOKEN_FOCUS}, tier);
        Census census = catch_them_all();
        assert_int_equal(census.length, 12 + 6 * tier);
        assert_int_equal(census.glowing_targets, census.targets);
        assert_int_equal(census.glowing_others, 0);
        assert_true(tier != EASY || census.visit_ms == 1875);

        begin_trial((Rig){SIGNAL_KIND, tier, 2, 0}, tier);
        census = catch_them_all();
        assert_int_equal(census.length, THINNED[tier]);
        assert_int_equal(census.glowing_targets, 3 + 2 * tier);
    }
    begin_trial((Rig){SIGNAL_KIND, MEDIUM, 0, ESCAPE_TOKEN_FILTER_BOOST}, 1);
    assert_int_equal(catch_them_all().lures, 0);
    begin_trial((Rig){SIGNAL_KIND, HARD, 0, ESCAPE_TOKEN_FILTER_BOOST}, 1);
    assert_int_equal(catch_them_all().changelings, 1);
}

/* Goes to the start of the next visit of one that is, or is not, wanted. */
static void wait_for_insect(bool is_wanted) {
    const escape_node *insect = NULL;
    do {
        const char *wanted = node(0, "wanted")->art;
        wait_for_change();
        insect = any_of("insect");
        insect = insect != NULL && (insect->art == wanted) == is_wanted ? insect : NULL;
    } while (insect == NULL || insect->motion.start_ms != status().time_ms);
}

TEST(one_slip_is_forgiven_and_a_second_of_either_kind_is_not) {
    begin_trial((Rig){SIGNAL_KIND, EASY, 0, 0}, 1);
    assert_ok(press(0, "catch"));
    assert_string_equal(node(0, "slips")->label, "No slips");
    wait_for_insect(true);
    keep_game();
    for (int count = 0; count < 2; count++) {
        wait_for_insect(true);
        assert_ok(press(0, "catch"));
        assert_ok(press(0, "catch"));
    }
    wait_for_verdict();
    assert_won();

    restore_game();
    wait_for_insect(true);
    wait_ms(1500 + GRACE - 1);
    assert_true(is_under_way());
    wait_ms(1);
    assert_lost();

    restore_game();
    wait_for_insect(false);
    assert_ok(press(0, "catch"));
    wait_ms(GRACE);
    assert_lost();
}

TEST(a_catch_is_of_the_insect_that_was_seen) {
    begin_trial((Rig){SIGNAL_KIND, EASY, 0, 0}, 1);
    wait_for_insect(true);
    wait_ms(1500 + 250);
    assert_ok(press_late("catch", 251));
    wait_ms(GRACE);
    assert_string_equal(node(0, "caught")->label, "Caught 1 of 3");
    assert_string_equal(node(0, "slips")->label, "No slips");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_is_18_10_or_6_percent_and_the_first_hint_adds_2),
        cmocka_unit_test(the_bead_is_steady_at_easy_curved_at_medium_and_jitters_at_hard),
        cmocka_unit_test(the_second_hint_halves_the_speed_of_the_last_400_ms_into_the_window),
        cmocka_unit_test(the_bead_is_judged_where_it_was_seen_and_at_hard_50_ms_later),
        cmocka_unit_test(no_more_than_300_ms_of_lag_is_allowed_for),
        cmocka_unit_test(six_passes_with_no_bell_are_a_loss),
        cmocka_unit_test(under_extended_timing_the_bead_can_be_stopped_by_ear),
        cmocka_unit_test(the_bands_are_20_15_or_10_percent_and_are_drawn_where_they_are_judged),
        cmocka_unit_test(the_limits_are_25_20_and_18_seconds_and_focus_adds_a_quarter),
        cmocka_unit_test(above_easy_taking_up_a_slider_lifts_the_others_by_a_tenth),
        cmocka_unit_test(passing_through_the_bands_is_not_enough),
        cmocka_unit_test(a_move_that_was_made_in_time_counts_although_it_comes_late),
        cmocka_unit_test(at_hard_the_sliders_drift_back_unless_a_hint_or_a_stabilizer_holds_them),
        cmocka_unit_test(doing_just_what_the_glowing_slider_says_wins),
        cmocka_unit_test(the_stream_has_the_specified_targets_noise_and_false_positives),
        cmocka_unit_test(signal_filters_hints_and_tokens_have_their_effects),
        cmocka_unit_test(one_slip_is_forgiven_and_a_second_of_either_kind_is_not),
        cmocka_unit_test(a_catch_is_of_the_insect_that_was_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
