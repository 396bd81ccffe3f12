/* Simulates slow, average and fast pairs with and without the tuner. See
 * docs/reference/game-master.md. */
#include "library/pairs.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    EVENING_COUNT = 100
};

static Spread print_row(Conditions conditions) {
    Spread spread = pairs_spread(conditions, EVENING_COUNT);
    printf("| %s | %.0f %% |", conditions.has_tuner ? "on" : "off", 100 * conditions.help_worth);
    for (int index = 0; index < PAIR_COUNT; index++) {
        printf(" %.1f |", spread.means[index].minutes);
    }
    printf(" %.1f | %.1f |%s\n", spread.gap_minutes, spread.deviation_minutes,
           spread.are_all_finished ? "" : " SOME DID NOT FINISH");
    return spread;
}

int main(void) {
    static const double WORTHS[] = {1, 0.5, 0};
    Spread spreads[2];
    bool are_all_finished = true;
    printf("Minutes in puzzles, over %d evenings of each pair.\n\n"
           "| Tuner | Worth of help | slow | average | fast | gap | deviation |\n",
           EVENING_COUNT);
    for (size_t index = 0; index < sizeof WORTHS / sizeof WORTHS[0]; index++) {
        for (int has_tuner = 0; has_tuner <= 1; has_tuner++) {
            Spread spread = print_row((Conditions){has_tuner == 1, WORTHS[index]});
            spreads[has_tuner] = index == 0 ? spread : spreads[has_tuner];
            are_all_finished &= spread.are_all_finished;
        }
    }
    for (int index = 0; index < PAIR_COUNT; index++) {
        const Evening *mean = &spreads[1].means[index];
        printf(
            "%s: mean tier %.1f, free hints %.1f, answers taken %.1f (%.1f with the tuner off)\n",
            PAIRS[index].name, mean->tier, mean->free_hints, mean->answers,
            spreads[0].means[index].answers);
    }
    return are_all_finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
