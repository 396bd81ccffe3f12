/* Where the player stands, and what each thing that they could do would bring. */
#include "ladder/state.h"

#include <string.h>

enum {
    FAILURE_PERCENT = 35
};

static const uint32_t GROWTH_BY_TIER[ESCAPE_TIER_COUNT] = {100, 150, 210};

uint32_t rung_useful_tokens(const Rung *rung) {
    uint32_t useful = rung->tokens[rung->tier][rung->hint_level];
    if (rung->hint_level == ESCAPE_HINT_LEVELS) {
        useful &= ~ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_FORESIGHT);
    }
    return useful != 0 ? useful | ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_WILD_SEED) : 0;
}

uint32_t ladder_monotony_percent(const escape_ladder *ladder, uint32_t kind) {
    return ladder->last_won == kind + 1 ? ladder->won_in_a_row * MONOTONY_STEP_PERCENT : 0;
}

uint32_t ladder_reward_for_success(const escape_ladder *ladder, uint32_t kind) {
    uint32_t kept_percent = 100 - ladder_monotony_percent(ladder, kind);
    return GROWTH_BY_TIER[ladder->rungs[kind].tier] * kept_percent / 100;
}

uint32_t ladder_reward_for_failure(const escape_ladder *ladder, uint32_t kind) {
    return GROWTH_BY_TIER[ladder->rungs[kind].tier] * FAILURE_PERCENT / 100;
}

escape_result ladder_check_reflection(const escape_ladder *ladder, uint32_t kind) {
    const Rung *rung = &ladder->rungs[kind];
    if (ladder->playing != 0) {
        return ESCAPE_TRIAL_UNDER_WAY;
    }
    if (rung->is_next_hint_idle[rung->tier][rung->hint_level]) {
        return ESCAPE_NO_MORE_HINTS;
    }
    if (rung->failure_count <= rung->hint_level) {
        return ESCAPE_TOO_FEW_FAILURES;
    }
    return ladder->growth < ESCAPE_REFLECTION_COST ? ESCAPE_TOO_LITTLE_GROWTH : ESCAPE_OK;
}

escape_trial_terms ladder_terms(const escape_ladder *ladder) {
    const Rung *rung = &ladder->rungs[ladder->playing - 1];
    uint32_t foresight = ladder->spent_token == ESCAPE_TOKEN_FORESIGHT ? 1 : 0;
    return (escape_trial_terms){.size = sizeof(escape_trial_terms),
                                .tier = rung->tier,
                                .hint_level = rung->hint_level + foresight,
                                .token = ladder->spent_token};
}

escape_result escape_ladder_status(const escape_ladder *ladder, escape_ladder_progress *progress) {
    if (!is_ladder(ladder) || progress == NULL || progress->size != sizeof *progress) {
        return ESCAPE_BAD_ARGUMENT;
    }
    *progress = (escape_ladder_progress){.size = sizeof *progress,
                                         .growth = ladder->growth,
                                         .fragments = ladder->fragments,
                                         .trial_count = ladder->trial_count,
                                         .waiting_token = ladder->tokens[ESCAPE_TOKENS_HELD],
                                         .next_token = ladder->next_token,
                                         .kind_count = ladder->kind_count};
    for (int place = 0; place < ESCAPE_TOKENS_HELD; place++) {
        progress->tokens[place] = ladder->tokens[place];
    }
    if (ladder->playing != 0) {
        progress->is_under_way = 1;
        progress->kind = ladder->playing - 1U;
        progress->terms = ladder_terms(ladder);
    }
    return ESCAPE_OK;
}

escape_result escape_ladder_standing(const escape_ladder *ladder, uint32_t kind,
                                     escape_kind_standing *standing) {
    if (!is_ladder(ladder) || kind >= ladder->kind_count || standing == NULL ||
        standing->size != sizeof *standing) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Rung *rung = &ladder->rungs[kind];
    bool can_fall = rung->tier != ESCAPE_TIER_EASY;
    *standing = (escape_kind_standing){
        .size = sizeof *standing,
        .tier = rung->tier,
        .hint_level = rung->hint_level,
        .success_count = rung->success_count,
        .failure_count = rung->failure_count,
        .successes_to_rise = (uint32_t)(successes_to_leave(rung->tier) - rung->success_streak),
        .failures_to_fall = can_fall ? (uint32_t)(FAILURES_TO_FALL - rung->failure_streak) : 0,
        .monotony_percent = ladder_monotony_percent(ladder, kind),
        .growth_reward = ladder_reward_for_success(ladder, kind),
        .useful_tokens = rung_useful_tokens(rung),
        .reflection = ladder_check_reflection(ladder, kind),
    };
    memcpy(standing->id, rung->id, sizeof standing->id);
    return ESCAPE_OK;
}
