/* Lending the dice to a host's rules. */
#include "own/own.h"

enum {
    TRIAL_DEALS = 8 * ESCAPE_HARDEST_TIER
};

typedef struct Dealing {
    const OwnPuzzle *puzzle;
    Dealer *dealer;
    uint8_t rolled; /* a bit for each of the dice */
} Dealing;

static uint8_t deal(const OwnPuzzle *puzzle, void *state, Dealer *dealer, uint32_t tier) {
    Dealing dealing = {puzzle, dealer, 0};
    puzzle->rules.deal(&(escape_dealer){&dealing, puzzle->rules.context, state, tier});
    return dealing.rolled;
}

/* A deal that cannot be tidied is left for board_deal to find unsound. */
void own_deal(void *state, Dealer *dealer) {
    deal(own_puzzle_of(state), state, dealer, board_of(state)->tier);
    own_tidy(state);
}

static bool explains_all(const escape_rules *rules, const void *state) {
    for (uint32_t what = ESCAPE_EXPLAIN_NUDGE; what <= ESCAPE_EXPLAIN_SOLVED; what++) {
        char text[ESCAPE_CAPTION_SIZE] = "";
        rules->explain(rules->context, state, what, text, sizeof text);
        if (text[0] == '\0') {
            return false;
        }
    }
    return true;
}

const char *own_try_dealing(const OwnPuzzle *puzzle, uint8_t *private_roles) {
    uint8_t rolled = 0;
    for (uint32_t count = 0; count < TRIAL_DEALS; count++) {
        Board board = {.puzzle = &puzzle->head};
        Dealer dealer = {dice_for(count, "shared"), dice_for(count, "explorer"),
                         dice_for(count, "analyst")};
        rolled |= deal(puzzle, board.state, &dealer, 1 + count % ESCAPE_HARDEST_TIER);
        if (own_is_sound(board.state) && !explains_all(&puzzle->rules, board.state)) {
            return "explain must write something for each of the five ESCAPE_EXPLAIN_ values.";
        }
    }
    *private_roles = rolled & BOTH_ROLES;
    return *private_roles == 0 ? "deal must roll the Explorer's dice, the Analyst's or both."
                               : NULL;
}

/* Null, with a complaint, unless there are such dice and the rest of the call is sound. */
static Dice *take_dice(const escape_dealer *dealer, uint32_t dice, bool is_sound,
                       const char *call) {
    if (dealer == NULL || dealer->library == NULL) {
        return NULL;
    }
    Dealing *dealing = dealer->library;
    if (dice > ESCAPE_SHARED_DICE || !is_sound) {
        own_complain(dealing->puzzle, ESCAPE_BAD_RULES, call,
                     "there are no such dice, or too few numbers to choose from.");
        return NULL;
    }
    dealing->rolled |= (uint8_t)(1U << dice);
    Dealer *all = dealing->dealer;
    if (dice == ESCAPE_SHARED_DICE) {
        return &all->shared;
    }
    return dice == ESCAPE_EXPLORER ? &all->explorer : &all->analyst;
}

uint32_t escape_dealer_roll(escape_dealer *dealer, uint32_t dice, uint32_t count) {
    Dice *taken = take_dice(dealer, dice, count > 0, "escape_dealer_roll");
    return taken != NULL ? (uint32_t)((dice_next(taken) >> 32) * count >> 32) : 0;
}

escape_result escape_dealer_draw(escape_dealer *dealer, uint32_t dice, uint8_t *drawn,
                                 uint32_t count, uint32_t pool) {
    bool is_sound = drawn != NULL && count <= pool && pool <= UINT8_MAX + 1;
    Dice *taken = take_dice(dealer, dice, is_sound, "escape_dealer_draw");
    if (taken == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    dice_draw(taken, drawn, (int)count, (int)pool);
    return ESCAPE_OK;
}
