/* Climbing the ladder: beginning a trial, reporting it, reflecting and discarding. */
#include "ladder/state.h"

#include <string.h>

enum {
    SECOND_FRAGMENT_PERCENT = 20,
    /* The five that a kind can declare, and that a WildSeed can become. */
    PLAIN_TOKENS = ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_WILD_SEED) - ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_FOCUS)
};

/* ---- Setting up ------------------------------------------------------------------------- */

bool ladder_is_id(const char *id) {
    int length = 0;
    while (length < ESCAPE_ID_SIZE && id[length] > ' ' && id[length] <= '~') {
        length++;
    }
    return length > 0 && length < ESCAPE_ID_SIZE && id[length] == '\0';
}

static bool is_setup(const escape_ladder_setup *setup) {
    if (setup == NULL || setup->size != sizeof *setup || setup->kinds == NULL ||
        setup->kind_count == 0 || setup->kind_count > ESCAPE_LADDER_KINDS) {
        return false;
    }
    for (uint32_t index = 0; index < setup->kind_count; index++) {
        const escape_ladder_kind *kind = &setup->kinds[index];
        if (kind->size != sizeof *kind || kind->id == NULL || !ladder_is_id(kind->id)) {
            return false;
        }
        for (uint32_t earlier = 0; earlier < index; earlier++) {
            if (strcmp(kind->id, setup->kinds[earlier].id) == 0) {
                return false;
            }
        }
    }
    return true;
}

int ladder_find(const escape_ladder *ladder, const char *id) {
    for (int index = 0; index < ladder->rung_count; index++) {
        if (strcmp(ladder->rungs[index].id, id) == 0) {
            return index;
        }
    }
    return -1;
}

size_t escape_ladder_size(void) {
    return sizeof(escape_ladder);
}

static void declare(Rung *rung, const escape_ladder_kind *kind) {
    memcpy(rung->id, kind->id, strlen(kind->id) + 1);
    for (int tier = 0; tier < ESCAPE_TIER_COUNT; tier++) {
        for (int level = 0; level <= ESCAPE_HINT_LEVELS; level++) {
            uint32_t useful = kind->tokens[tier] & ~kind->idle_tokens[tier][level];
            rung->tokens[tier][level] = (uint8_t)(useful & PLAIN_TOKENS);
            /* Foresight lends the hint that reflection would sell. */
            rung->is_next_hint_idle[tier][level] =
                level == ESCAPE_HINT_LEVELS ||
                has_bit(kind->idle_tokens[tier][level], ESCAPE_TOKEN_FORESIGHT);
        }
    }
}

escape_result escape_ladder_create(const escape_ladder_setup *setup, void *memory, size_t size,
                                   escape_ladder **ladder) {
    if (!is_setup(setup) || !is_aligned(memory) || ladder == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < sizeof(escape_ladder)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    escape_ladder *created = memset(memory, 0, sizeof *created);
    created->mark = LADDER_MARK;
    created->luck[0] = dice_for(setup->seed, "ladder").state;
    created->next_token = ESCAPE_TOKEN_FOCUS;
    created->kind_count = (uint8_t)setup->kind_count;
    created->rung_count = created->kind_count;
    for (uint32_t index = 0; index < setup->kind_count; index++) {
        declare(&created->rungs[index], &setup->kinds[index]);
    }
    *ladder = created;
    return ESCAPE_OK;
}

/* ---- Tokens ----------------------------------------------------------------------------- */

static bool holds(const escape_ladder *ladder, uint32_t token) {
    return token != ESCAPE_TOKEN_NONE &&
           position_of((int)token, ladder->tokens, ESCAPE_TOKENS_HELD) >= 0;
}

static void give_up(escape_ladder *ladder, uint32_t token) {
    int place = position_of((int)token, ladder->tokens, ESCAPE_TOKENS_HELD);
    memmove(&ladder->tokens[place], &ladder->tokens[place + 1],
            (size_t)(ESCAPE_TOKENS_HELD - place));
    ladder->tokens[ESCAPE_TOKENS_HELD] = ESCAPE_TOKEN_NONE;
}

/* No trial begins while one waits, so there is always a place for it. */
static uint32_t earn_token(escape_ladder *ladder) {
    uint8_t token = ladder->next_token;
    ladder->tokens[position_of(ESCAPE_TOKEN_NONE, ladder->tokens, COUNT_OF(ladder->tokens))] =
        token;
    ladder->next_token = token == ESCAPE_TOKEN_WILD_SEED ? ESCAPE_TOKEN_FOCUS : token + 1;
    return token;
}

escape_result escape_ladder_discard(escape_ladder *ladder, uint32_t token) {
    if (!is_ladder(ladder) || token >= ESCAPE_TOKEN_COUNT) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (ladder->playing != 0) {
        return ESCAPE_TRIAL_UNDER_WAY;
    }
    if (!holds(ladder, token)) {
        return ESCAPE_TOKEN_NOT_HELD;
    }
    give_up(ladder, token);
    return ESCAPE_OK;
}

/* ---- Beginning -------------------------------------------------------------------------- */

static escape_result check_spending(const escape_ladder *ladder, uint32_t kind, uint32_t token,
                                    uint32_t effect) {
    if (token == ESCAPE_TOKEN_NONE) {
        bool is_full = ladder->tokens[ESCAPE_TOKENS_HELD] != ESCAPE_TOKEN_NONE;
        return is_full ? ESCAPE_TOKEN_WAITING : ESCAPE_OK;
    }
    if (!holds(ladder, token)) {
        return ESCAPE_TOKEN_NOT_HELD;
    }
    bool is_useful = has_bit(rung_useful_tokens(&ladder->rungs[kind]) & PLAIN_TOKENS, (int)effect);
    return is_useful ? ESCAPE_OK : ESCAPE_TOKEN_USELESS;
}

escape_result escape_ladder_begin(escape_ladder *ladder, uint32_t kind, uint32_t token,
                                  uint32_t wild_becomes, escape_trial_terms *terms) {
    uint32_t effect = token == ESCAPE_TOKEN_WILD_SEED ? wild_becomes : token;
    if (!is_ladder(ladder) || kind >= ladder->kind_count || effect >= ESCAPE_TOKEN_COUNT ||
        terms == NULL || terms->size != sizeof *terms) {
        return ESCAPE_BAD_ARGUMENT;
    }
    escape_result result =
        ladder->playing != 0 ? ESCAPE_TRIAL_UNDER_WAY : check_spending(ladder, kind, token, effect);
    if (result != ESCAPE_OK) {
        return result;
    }
    if (token != ESCAPE_TOKEN_NONE) {
        give_up(ladder, token);
    }
    ladder->playing = (uint8_t)(kind + 1);
    ladder->spent_token = (uint8_t)effect;
    *terms = ladder_terms(ladder);
    return ESCAPE_OK;
}

/* ---- Reporting -------------------------------------------------------------------------- */

/* Returns how much of the change there was room for. */
static uint32_t add_up(uint32_t *total, int64_t change) {
    uint32_t before = *total;
    *total = (uint32_t)clamp(before + change, 0, ESCAPE_LADDER_TOP);
    return (uint32_t)apart(*total, before);
}

static void move_to_tier(Rung *rung, int tier) {
    rung->tier = (uint8_t)tier;
    rung->success_streak = 0;
    rung->failure_streak = 0;
}

static uint32_t roll_fragments(escape_ladder *ladder, int tier) {
    if (tier != ESCAPE_TIER_HARD) {
        return tier == ESCAPE_TIER_MEDIUM ? 1 : 0;
    }
    Dice dice = {ladder->luck[0]};
    bool is_lucky = dice_below(&dice, 100) < SECOND_FRAGMENT_PERCENT;
    ladder->luck[0] = dice.state;
    return is_lucky ? 2 : 1;
}

static void succeed(escape_ladder *ladder, uint32_t kind, escape_trial_result *result) {
    Rung *rung = &ladder->rungs[kind];
    result->monotony_percent = ladder_monotony_percent(ladder, kind);
    result->growth_reward = ladder_reward_for_success(ladder, kind);
    result->fragment = roll_fragments(ladder, rung->tier);

    int won_before = ladder->last_won == ladder->playing ? ladder->won_in_a_row : 0;
    ladder->last_won = ladder->playing;
    ladder->won_in_a_row = (uint8_t)least(won_before + 1, MOST_REPEATS);

    add_up(&rung->success_count, 1);
    rung->failure_streak = 0;
    if (rung->tier != ESCAPE_TIER_HARD &&
        ++rung->success_streak == successes_to_leave(rung->tier)) {
        move_to_tier(rung, rung->tier + 1);
    }
}

static void fail(escape_ladder *ladder, uint32_t kind) {
    Rung *rung = &ladder->rungs[kind];
    ladder->last_won = 0;
    ladder->won_in_a_row = 0;

    add_up(&rung->failure_count, 1);
    rung->success_streak = 0;
    bool counts = rung->tier != ESCAPE_TIER_EASY && ladder->spent_token != ESCAPE_TOKEN_NULL_DEBT;
    if (counts && ++rung->failure_streak == FAILURES_TO_FALL) {
        move_to_tier(rung, rung->tier - 1);
    }
}

static void pay(escape_ladder *ladder, int32_t winnings, escape_trial_result *result) {
    add_up(&ladder->growth, result->growth_reward);
    add_up(&ladder->fragments, result->fragment);
    if (winnings > 0) {
        result->bonus = add_up(&ladder->growth, winnings);
    } else if (ladder->spent_token != ESCAPE_TOKEN_NULL_DEBT) {
        result->penalty = add_up(&ladder->growth, winnings);
    }
    result->token = earn_token(ladder);
}

escape_result escape_ladder_report(escape_ladder *ladder, uint32_t outcome, int32_t winnings,
                                   escape_trial_result *result) {
    if (!is_ladder(ladder) || outcome > ESCAPE_OUTCOME_ABANDONED || result == NULL ||
        result->size != sizeof *result) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (ladder->playing == 0) {
        return ESCAPE_NO_TRIAL;
    }
    uint32_t kind = ladder->playing - 1U;
    const Rung *rung = &ladder->rungs[kind];
    *result = (escape_trial_result){.size = sizeof *result,
                                    .success = outcome == ESCAPE_OUTCOME_SUCCESS,
                                    .hint_used = ladder_terms(ladder).hint_level > 0,
                                    .tier = rung->tier};
    memcpy(result->puzzle_type, rung->id, sizeof result->puzzle_type);

    if (outcome == ESCAPE_OUTCOME_FAILURE) {
        result->growth_reward = ladder_reward_for_failure(ladder, kind);
    }
    if (outcome == ESCAPE_OUTCOME_SUCCESS) {
        succeed(ladder, kind, result);
    } else {
        fail(ladder, kind);
    }
    if (outcome != ESCAPE_OUTCOME_ABANDONED) {
        pay(ladder, winnings, result);
    }
    result->next_tier = rung->tier;
    add_up(&ladder->trial_count, 1);
    ladder->playing = 0;
    ladder->spent_token = ESCAPE_TOKEN_NONE;
    return ESCAPE_OK;
}

escape_result escape_ladder_reflect(escape_ladder *ladder, uint32_t kind) {
    if (!is_ladder(ladder) || kind >= ladder->kind_count) {
        return ESCAPE_BAD_ARGUMENT;
    }
    escape_result result = ladder_check_reflection(ladder, kind);
    if (result == ESCAPE_OK) {
        ladder->growth -= ESCAPE_REFLECTION_COST;
        ladder->rungs[kind].hint_level++;
    }
    return result;
}
