/* The body of a Trials save: the scene, the trials that it can show, and the ladder's own save. */
#include "trials/state.h"

static const Field GAME_FIELDS[] = {
    FIELD(Trials, head.time_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Trials, head.scene, 0, UINT32_MAX),
    SEED_FIELDS(Trials, luck),
    FIELD(Trials, played_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Trials, verdict_left_ms, 0, EXTENDED_VERDICT_MS),
    FIELD(Trials, scene, SCENE_CABINET, SCENE_RESULT),
    FIELD(Trials, kind, 0, ARCHETYPE_COUNT - 1),
    FIELD(Trials, chosen_place, 0, ESCAPE_TOKENS_HELD),
    FIELD(Trials, chosen_effect, ESCAPE_TOKEN_NONE, ESCAPE_TOKEN_FILTER_BOOST),
    FIELD(Trials, keepsakes_back, 0, UINT8_MAX),
    FIELD(Trials, is_paused, 0, 1),
    FIELD(Trials, has_extended_timing, 0, 1),
    FIELD(Trials, has_trial, 0, 1),
    END_OF_FIELDS,
};

static const Field RESULT_FIELDS[] = {
    FIELD(escape_trial_result, success, 0, 1),
    TEXT_FIELD(escape_trial_result, puzzle_type),
    FIELD(escape_trial_result, growth_reward, 0, ESCAPE_LADDER_TOP),
    FIELD(escape_trial_result, fragment, 0, 2),
    FIELD(escape_trial_result, token, ESCAPE_TOKEN_NONE, ESCAPE_TOKEN_WILD_SEED),
    FIELD(escape_trial_result, hint_used, 0, 1),
    FIELD(escape_trial_result, tier, ESCAPE_TIER_EASY, ESCAPE_TIER_HARD),
    FIELD(escape_trial_result, next_tier, ESCAPE_TIER_EASY, ESCAPE_TIER_HARD),
    FIELD(escape_trial_result, monotony_percent, 0, 100),
    FIELD(escape_trial_result, bonus, 0, ESCAPE_LADDER_TOP),
    FIELD(escape_trial_result, penalty, 0, ESCAPE_LADDER_TOP),
    END_OF_FIELDS,
};

void trials_write(ByteWriter *writer, const void *subject) {
    const Trials *game = subject;
    fields_write(writer, GAME_FIELDS, game);
    fields_write(writer, RESULT_FIELDS, &game->result);
    if (game->has_trial) {
        trial_write(writer, &game->trial);
    }
    for (int kind = 0; kind < ARCHETYPE_COUNT; kind++) {
        bool has_loss = trial_is_over(&game->losses[kind]);
        bytes_write(writer, has_loss, 1);
        if (has_loss) {
            trial_write(writer, &game->losses[kind]);
        }
    }
    uint8_t ladder[ESCAPE_LADDER_SAVE_BYTES];
    size_t length = 0;
    escape_ladder_save(&game->ladder, ladder, sizeof ladder, &length);
    for (size_t index = 0; index < length; index++) {
        bytes_write(writer, ladder[index], 1);
    }
}

static void read_losses(ByteReader *reader, Trials *game) {
    for (int kind = 0; kind < ARCHETYPE_COUNT; kind++) {
        Trial *loss = &game->losses[kind];
        uint64_t has_loss = bytes_read(reader, 1);
        if (has_loss != 0) {
            trial_read(reader, loss);
            bytes_require(reader,
                          has_loss == 1 && loss->kind == kind && loss->verdict >= VERDICT_LOST);
        }
    }
}

/* It takes up the rest of the body. */
static escape_result read_ladder(const ByteReader *reader, Trials *game) {
    escape_ladder_kind kinds[ARCHETYPE_COUNT];
    escape_ladder_setup declared = trials_declare(kinds, 0);
    escape_ladder *ladder = NULL;
    return escape_ladder_load(&declared, reader->bytes + reader->offset,
                              reader->length - reader->offset, &game->ladder, sizeof game->ladder,
                              &ladder);
}

static bool is_choice_sound(const Trials *game, const escape_ladder_progress *progress) {
    if (game->chosen_place == 0) {
        return game->chosen_effect == ESCAPE_TOKEN_NONE;
    }
    uint32_t token = progress->tokens[game->chosen_place - 1];
    return game->scene == SCENE_PREPARING &&
           (token == game->chosen_effect || token == ESCAPE_TOKEN_WILD_SEED) &&
           has_bit(standing_in(game, game->kind).useful_tokens, game->chosen_effect);
}

static bool is_scene_sound(const Trials *game, const escape_ladder_progress *progress) {
    const Trial *trial = &game->trial;
    bool is_in_trial = game->scene == SCENE_TRIAL;
    if (progress->is_under_way != is_in_trial || (game->is_paused && !is_in_trial) ||
        (game->verdict_left_ms > 0) != (game->scene == SCENE_VERDICT)) {
        return false;
    }
    if (game->scene == SCENE_REFLECTION) {
        return standing_in(game, game->kind).hint_level > 0;
    }
    return game->scene < SCENE_TRIAL ||
           (game->has_trial && trial->kind == game->kind && trial_is_over(trial) != is_in_trial &&
            (!is_in_trial || progress->kind == game->kind));
}

static bool is_sound(const Trials *game) {
    escape_ladder_progress progress = progress_of(game);
    for (int kind = 0; kind < ARCHETYPE_COUNT; kind++) {
        if (standing_in(game, kind).failure_count > 0 && !trial_is_over(&game->losses[kind])) {
            return false;
        }
    }
    return game->trial.elapsed_ms <= game->played_ms && game->played_ms <= game->head.time_ms &&
           game->result.fragment <= progress.fragments && is_choice_sound(game, &progress) &&
           is_scene_sound(game, &progress);
}

escape_result trials_load(ByteReader *reader, const escape_puzzle *own, void *memory, size_t size) {
    (void)own;
    Trials scratch;
    memset(&scratch, 0, sizeof scratch);
    scratch.head.mode = &TRIALS_MODE;
    scratch.result.size = sizeof scratch.result;
    fields_read(reader, GAME_FIELDS, &scratch, 0);
    fields_read(reader, RESULT_FIELDS, &scratch.result, 0);
    if (scratch.has_trial) {
        trial_read(reader, &scratch.trial);
    }
    read_losses(reader, &scratch);
    if (reader->failed || read_ladder(reader, &scratch) != ESCAPE_OK || !is_sound(&scratch)) {
        return ESCAPE_DAMAGED;
    }
    if (size < sizeof scratch) {
        return ESCAPE_NEEDS_MEMORY;
    }
    memcpy(memory, &scratch, sizeof scratch);
    return ESCAPE_OK;
}
