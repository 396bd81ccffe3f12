/* Risk, as a person plays it: with care it weighs what the backs say, and otherwise picks blindly.
 */
#include "bots/trials/player.h"

#include "bots/skill.h"

enum {
    CARD_COUNT = 3,
    THINKING_MS = 4000,
    /* What it has learnt from playing: how far a card's worth tends to be from the end shown. */
    ABOVE_LEAST = 30,
    BELOW_MOST = 55,
    TOO_GOOD = 10,
    WORTHLESS = -1000
};

static int estimate(const escape_view *view, int card) {
    int numbers[2] = {0};
    if (solo_read_numbers(see(view, "warning")->label, numbers) == 1 && numbers[0] == card + 1) {
        return WORTHLESS;
    }
    const char *back = see_nth(view, "card", card)->label;
    if (solo_read_numbers(see_nth(view, "note", card)->label, numbers) == 2) {
        /* A note leaves no doubt of a gain or a loss. */
        return numbers[0] > 0 ? -WORTHLESS : WORTHLESS;
    }
    if (solo_read_numbers(back, numbers) == 2) {
        return (numbers[0] + numbers[1]) / 2;
    }
    bool is_hard = solo_reads_tier(view, "Hard");
    int stakes = is_hard ? 2 : 1;
    if (strstr(back, "most") != NULL) {
        return numbers[0] - BELOW_MOST * stakes;
    }
    bool is_bluff = is_hard && !solo_reads_token(view, "Filter Boost") && numbers[0] >= TOO_GOOD;
    return is_bluff ? -numbers[0] - ABOVE_LEAST * stakes : numbers[0] + ABOVE_LEAST * stakes;
}

void solo_play_risk(SoloPlayer *player) {
    solo_wait(player, THINKING_MS);
    const escape_view *view = solo_look(player);
    int chosen = dice_below(&player->dice, CARD_COUNT);
    bool is_careful = solo_is_careful(player);
    for (int card = 0; is_careful && card < CARD_COUNT; card++) {
        chosen = estimate(view, card) > estimate(view, chosen) ? card : chosen;
    }
    solo_press(player, "card", chosen);
}
