/* The shape of the simulation in docs/reference/trials.md, on fewer trials. */
#include "library/parlour.h"

enum {
    TRIAL_COUNT = 120
};

TEST(a_weak_player_wins_less_at_each_tier_and_a_strong_one_more) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        int wins[ESCAPE_TIER_COUNT];
        for (uint32_t tier = EASY; tier <= HARD; tier++) {
            wins[tier] = count_simulated_wins(&WEAK_PLAYER, (Rig){kind, tier, 0, 0}, TRIAL_COUNT);
        }
        /* Risk is mostly luck for a careless player, and has a longer test of its own. */
        assert_true(kind == RISK_KIND || (wins[EASY] > wins[MEDIUM] && wins[MEDIUM] > wins[HARD]));
        assert_true(count_simulated_wins(&STRONG_PLAYER, (Rig){kind, HARD, 0, 0}, TRIAL_COUNT) >
                    wins[HARD]);
        assert_true(count_simulated_wins(&WEAK_PLAYER, (Rig){kind, HARD, 2, 0}, TRIAL_COUNT) >
                    wins[HARD]);
    }
}

TEST(in_risk_care_beats_chance_clearly_and_wins_less_at_each_tier) {
    int easier = 1000;
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        Rig rig = {RISK_KIND, tier, 0, 0};
        int careful = count_simulated_wins(&(Ability){.care_percent = 100}, rig, 1000);
        assert_true(careful > count_simulated_wins(&(Ability){.care_percent = 0}, rig, 1000) + 250);
        assert_in_range(careful, 650, easier - 50);
        easier = careful;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weak_player_wins_less_at_each_tier_and_a_strong_one_more),
        cmocka_unit_test(in_risk_care_beats_chance_clearly_and_wins_less_at_each_tier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
