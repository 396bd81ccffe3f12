/* The tuner brings slow and fast pairs' evenings closer together. bench_master has the figures. */
#include "library/pairs.h"
#include "library/support.h"

enum {
    EVENING_COUNT = 3
};

TEST(the_tuner_at_least_halves_the_spread_of_finishing_times) {
    Spread off = pairs_spread((Conditions){.has_tuner = false, .help_worth = 1}, EVENING_COUNT);
    Spread on = pairs_spread((Conditions){.has_tuner = true, .help_worth = 1}, EVENING_COUNT);
    assert_true(off.are_all_finished && on.are_all_finished);
    assert_true(on.gap_minutes <= off.gap_minutes / 2);
    assert_true(on.deviation_minutes <= off.deviation_minutes / 2);
    assert_true(on.means[0].tier < 2.5 && on.means[PAIR_COUNT - 1].tier > 3.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tuner_at_least_halves_the_spread_of_finishing_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
