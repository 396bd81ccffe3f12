/* Going from scene to scene: beginning a trial, running its clock, pausing it and ending it. */
#include "trials/state.h"

static const Cue BEGINS = {"trial_begins", CUE_QUIET, ESCAPE_TONE_GOLD, TEXT("The trial begins.")};
static const Cue WON = {"trial_won", CUE_FELT | ESCAPE_EFFECT_PARTICLES, ESCAPE_TONE_GOLD,
                        TEXT("A bright flourish.")};
static const Cue LOST = {"trial_lost", CUE_FELT, ESCAPE_TONE_MUTED,
                         TEXT("A soft, falling phrase.")};

void trials_go_to(Trials *game, Scene scene) {
    game->scene = (uint8_t)scene;
    game->head.scene++;
    game->chosen_place = 0;
    game->chosen_effect = ESCAPE_TOKEN_NONE;
    game->keepsakes_back = 0;
    game->verdict_left_ms = 0;
    game->is_paused = false;
}

escape_result trials_begin(Trials *game) {
    uint32_t token = game->chosen_place != 0 ? progress_of(game).tokens[game->chosen_place - 1]
                                             : ESCAPE_TOKEN_NONE;
    escape_trial_terms terms = {.size = sizeof terms};
    escape_result result =
        escape_ladder_begin(&game->ladder, game->kind, token, game->chosen_effect, &terms);
    if (result != ESCAPE_OK) {
        return result;
    }
    game->has_trial = true;
    game->trial = (Trial){.kind = game->kind,
                          .tier = (uint8_t)terms.tier,
                          .hint_level = (uint8_t)terms.hint_level,
                          .token = (uint8_t)terms.token,
                          .has_extended_timing = game->has_extended_timing};
    Dice dice = {game->luck[0]};
    archetype_at(game->kind)->deal(&game->trial, &dice);
    game->luck[0] = dice.state;
    trials_go_to(game, SCENE_TRIAL);
    tell(&game->events, &BEGINS, NO_DETAIL);
    return ESCAPE_OK;
}

static void show_result(Trials *game) {
    trials_go_to(game, SCENE_RESULT);
    results_announce(game);
}

/* The ladder hears of it at once, so that nothing is gained by closing the game at the verdict. */
static void end_trial(Trials *game) {
    static const uint32_t OUTCOMES[] = {[VERDICT_WON] = ESCAPE_OUTCOME_SUCCESS,
                                        [VERDICT_LOST] = ESCAPE_OUTCOME_FAILURE,
                                        [VERDICT_ABANDONED] = ESCAPE_OUTCOME_ABANDONED};
    const Trial *trial = &game->trial;
    const Archetype *archetype = archetype_at(trial->kind);
    int32_t winnings = archetype->winnings != NULL ? archetype->winnings(trial) : 0;
    escape_ladder_report(&game->ladder, OUTCOMES[trial->verdict], winnings, &game->result);
    if (trial->verdict != VERDICT_WON) {
        game->losses[trial->kind] = *trial;
    }
    if (trial->verdict == VERDICT_ABANDONED) {
        show_result(game);
        return;
    }
    /* To a front end it is still the same scene. */
    game->scene = SCENE_VERDICT;
    game->verdict_left_ms = trial->has_extended_timing ? EXTENDED_VERDICT_MS : VERDICT_MS;
    tell(&game->events, trial->verdict == VERDICT_WON ? &WON : &LOST, NO_DETAIL);
}

void trials_settle(escape_game *head) {
    Trials *game = (Trials *)head;
    if (game->scene == SCENE_TRIAL && trial_is_over(&game->trial)) {
        end_trial(game);
    } else if (game->scene == SCENE_VERDICT && game->verdict_left_ms == 0) {
        show_result(game);
    }
}

/* ---- Time ------------------------------------------------------------------------------- */

static bool is_running(const Trials *game) {
    return game->scene == SCENE_TRIAL && !game->is_paused;
}

static int64_t deadline_of(const Trial *trial) {
    const Archetype *archetype = archetype_at(trial->kind);
    return archetype->deadline != NULL ? archetype->deadline(trial) : ESCAPE_NEVER;
}

int64_t trials_deadline(const escape_game *head) {
    const Trials *game = (const Trials *)head;
    if (game->scene == SCENE_VERDICT) {
        return head->time_ms + game->verdict_left_ms;
    }
    int64_t due_ms = is_running(game) ? deadline_of(&game->trial) : ESCAPE_NEVER;
    return due_ms != ESCAPE_NEVER ? head->time_ms + due_ms - game->trial.elapsed_ms : ESCAPE_NEVER;
}

void trials_pass_time(escape_game *head, int64_t span_ms) {
    Trials *game = (Trials *)head;
    Trial *trial = &game->trial;
    if (game->scene == SCENE_VERDICT) {
        game->verdict_left_ms = (uint16_t)(game->verdict_left_ms - span_ms);
    } else if (is_running(game)) {
        int64_t due_ms = deadline_of(trial);
        game->played_ms += span_ms;
        trial->elapsed_ms += span_ms;
        if (trial->elapsed_ms == due_ms) {
            archetype_at(trial->kind)->meet_deadline(trial, &game->events);
        }
    }
}

/* ---- Actions ---------------------------------------------------------------------------- */

static escape_result act_in_trial(Trials *game, const Move *move) {
    if (move_is(move, "tools.pause") || move_is(move, "pause.resume")) {
        game->is_paused = move_is(move, "tools.pause");
    } else if (move_is(move, "pause.give_up")) {
        game->trial.verdict = VERDICT_ABANDONED;
    } else {
        return archetype_at(game->trial.kind)->act(&game->trial, move, &game->events);
    }
    return ESCAPE_OK;
}

escape_result trials_act(escape_game *head, const Move *move) {
    Trials *game = (Trials *)head;
    if (move_is(move, "home") || move_is(move, "again")) {
        trials_go_to(game, move_is(move, "home") ? SCENE_CABINET : SCENE_PREPARING);
        return ESCAPE_OK;
    }
    switch (game->scene) {
    case SCENE_CABINET:
        return cabinet_act(game, move);
    case SCENE_PREPARING:
        return preparing_act(game, move);
    case SCENE_VERDICT:
        show_result(game);
        return ESCAPE_OK;
    default:
        return act_in_trial(game, move);
    }
}

static void step_away(Trials *game) {
    if (game->scene == SCENE_TRIAL) {
        game->is_paused = true;
    } else if (game->scene != SCENE_CABINET) {
        trials_go_to(game, SCENE_CABINET);
    }
}

escape_result trials_act_for_host(escape_game *head, const escape_action *action) {
    Trials *game = (Trials *)head;
    bool sets_timing = strcmp(action->node, "extended_timing") == 0;
    if (!sets_timing && strcmp(action->node, "presence.0") != 0) {
        return ESCAPE_NO_SUCH_NODE;
    }
    if (!action_sets_flag(action)) {
        return ESCAPE_BAD_VALUE;
    }
    if (sets_timing) {
        game->has_extended_timing = action->value.integer == 1;
    } else if (action->value.integer == 0) {
        step_away(game);
    }
    return ESCAPE_OK;
}
