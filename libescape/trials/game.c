/* Setting Trials up, and reporting on it to the host. */
#include "trials/state.h"

enum {
    VIEW_NODE_LIMIT = 96,
    VIEW_TEXT_BYTES = 8 * 1024
};

escape_ladder_setup trials_declare(escape_ladder_kind kinds[ARCHETYPE_COUNT], uint64_t seed) {
    for (int kind = 0; kind < ARCHETYPE_COUNT; kind++) {
        kinds[kind] = archetype_at(kind)->kind;
    }
    return (escape_ladder_setup){.size = sizeof(escape_ladder_setup),
                                 .kind_count = ARCHETYPE_COUNT,
                                 .kinds = kinds,
                                 .seed = seed};
}

static escape_result create(const escape_setup *setup, void *memory, size_t size) {
    (void)size;
    if (setup->lobby != 0 || setup->room != 0 || setup->puzzle != NULL || setup->tier != 0 ||
        setup->profile != NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    Trials *game = memset(memory, 0, sizeof *game);
    game->head.mode = &TRIALS_MODE;
    game->luck[0] = dice_for(setup->shared_seed, "trials").state;
    game->has_extended_timing = setup->extended_timing == 1;
    game->result.size = sizeof game->result;
    trials_go_to(game, SCENE_CABINET);

    escape_ladder_kind kinds[ARCHETYPE_COUNT];
    escape_ladder_setup declared = trials_declare(kinds, setup->shared_seed);
    escape_ladder *ladder = NULL;
    return escape_ladder_create(&declared, &game->ladder, sizeof game->ladder, &ladder);
}

static const Trials *trials_in(const escape_game *game) {
    return game != NULL && game->mode == &TRIALS_MODE ? (const Trials *)game : NULL;
}

const escape_ladder *escape_trials_ladder(const escape_game *game) {
    return trials_in(game) != NULL ? &trials_in(game)->ladder : NULL;
}

escape_result escape_trials_result(const escape_game *game, escape_trial_result *result) {
    const Trials *trials = trials_in(game);
    if (trials == NULL || result == NULL || result->size != sizeof *result) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (progress_of(trials).trial_count == 0) {
        return ESCAPE_NO_TRIAL;
    }
    *result = trials->result;
    return ESCAPE_OK;
}

static bool next_event(escape_game *head, int seat, const escape_language *language,
                       escape_event *event) {
    Event taken;
    if (!events_take(&((Trials *)head)->events, seat, &taken)) {
        return false;
    }
    event_describe(&taken, "", language, event);
    return true;
}

static uint32_t phase_of(const Trials *game) {
    if (game->scene == SCENE_TRIAL) {
        return ESCAPE_PHASE_PUZZLE;
    }
    return game->scene > SCENE_TRIAL ? ESCAPE_PHASE_SOLVED : ESCAPE_PHASE_EXPLORING;
}

static void report(const escape_game *head, escape_status *status) {
    const Trials *game = (const Trials *)head;
    *status = (escape_status){.mode = ESCAPE_MODE_TRIALS,
                              .phase = phase_of(game),
                              .played_ms = game->played_ms,
                              .paused = game->is_paused,
                              .extended_timing = game->has_extended_timing,
                              .present = {1, 0},
                              .room_title = TEXT("The Parlour")};
}

const Mode TRIALS_MODE = {
    .seat_count = 1,
    .least_size = sizeof(Trials),
    .full_size = sizeof(Trials),
    .view_node_limit = VIEW_NODE_LIMIT,
    .view_text_bytes = VIEW_TEXT_BYTES,
    .save_format = {"ETTR", 1},
    .create = create,
    .load = trials_load,
    .write = trials_write,
    .deadline = trials_deadline,
    .pass_time = trials_pass_time,
    .settle = trials_settle,
    .show = trials_show,
    .act = trials_act,
    .act_for_host = trials_act_for_host,
    .next_event = next_event,
    .report = report,
};
