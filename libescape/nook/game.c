/* Setting Nook up, and reporting on it to the host. */
#include "core/dice.h"
#include "nook/play/cues.h"
#include "nook/play/stir.h"
#include "nook/show/show.h"

enum {
    VIEW_NODE_LIMIT = 96,
    VIEW_TEXT_BYTES = 8 * 1024,
    /* Until a front end says what it has. */
    FIRST_WIDTH = 960,
    FIRST_HEIGHT = 640
};

static escape_result create(const escape_setup *setup, void *memory, size_t size) {
    (void)size;
    if (setup->lobby != 0 || setup->room != 0 || setup->puzzle != NULL || setup->tier != 0 ||
        setup->profile != NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    Nook *game = memset(memory, 0, sizeof *game);
    game->head.mode = &NOOK_MODE;
    game->flow.luck[0] = dice_for(setup->shared_seed, "nook").state;
    game->comforts.has_extended_timing = setup->extended_timing == 1;
    game->camera.size = pixels(FIRST_WIDTH, FIRST_HEIGHT);
    game->camera.before_precision.zoom = WHOLE;
    flow_deal_lesson(game);
    game->offer = game->design;
    flow_go_to(game, SCENE_WELCOME);
    cue(game, CUE_WELCOME);
    return ESCAPE_OK;
}

/* The welcome borrows the lesson's pieces, and has no jigsaw of its own. */
static bool has_jigsaw(const Nook *game) {
    return game->flow.is_unfinished || game->flow.scene >= SCENE_TABLE;
}

escape_result escape_nook_status(const escape_game *head, escape_nook_progress *progress) {
    const Nook *game = nook_in(head);
    if (game == NULL || progress == NULL || progress->size != sizeof *progress) {
        return ESCAPE_BAD_ARGUMENT;
    }
    *progress = (escape_nook_progress){.size = sizeof *progress,
                                       .stamp = game->flow.stamp,
                                       .experience = game->profile.experience,
                                       .level = (uint32_t)level_at(game->profile.experience),
                                       .acorns = game->profile.acorns,
                                       .achievements = game->profile.achievements,
                                       .zoom = game->camera.to.zoom};
    if (has_jigsaw(game)) {
        progress->piece_count = (uint32_t)game->cut.piece_count;
        progress->placed_count = (uint32_t)game->layout.placed_count;
        progress->score = game->tally.score;
        progress->streak = game->tally.streak;
        progress->miss_count = game->tally.miss_count;
        progress->stars = game->rewards.stars;
    }
    return ESCAPE_OK;
}

static int32_t whole(int32_t fine) {
    return (fine + FAR_AWAY + FINE / 2) / FINE - FAR_AWAY / FINE;
}

escape_result escape_nook_piece(const escape_game *head, uint32_t number, escape_piece *piece) {
    const Nook *game = nook_in(head);
    if (game == NULL || piece == NULL || piece->size != sizeof *piece) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (game->flow.scene < SCENE_TABLE) {
        return ESCAPE_NOT_NOW;
    }
    if (number >= (uint32_t)game->cut.piece_count) {
        return ESCAPE_NO_SUCH_PIECE;
    }
    int index = (int)number;
    Pose pose = resting_look(game, index).pose;
    Vector home = to_screen(game, game->camera.to, cut_home(&game->cut, index));
    *piece = (escape_piece){.size = sizeof *piece,
                            .state = state_of(game, index),
                            .group = (uint32_t)layout_leader(&game->layout, index),
                            .is_chosen = index == game->focus.chosen,
                            .miss_count = game->misses[index],
                            .x = whole(pose.at.x),
                            .y = whole(pose.at.y),
                            .angle = whole(pose.angle) % FULL_TURN,
                            .home_x = whole(home.x),
                            .home_y = whole(home.y)};
    return ESCAPE_OK;
}

static uint32_t phase_of(const Nook *game) {
    if (game->flow.scene == SCENE_TABLE) {
        return ESCAPE_PHASE_PUZZLE;
    }
    return game->flow.scene > SCENE_TABLE ? ESCAPE_PHASE_SOLVED : ESCAPE_PHASE_EXPLORING;
}

static void report(const escape_game *head, escape_status *status) {
    const Nook *game = (const Nook *)head;
    *status = (escape_status){.mode = ESCAPE_MODE_NOOK,
                              .phase = phase_of(game),
                              .played_ms = game->tally.played_ms,
                              .extended_timing = game->comforts.has_extended_timing,
                              .present = {!game->comforts.is_away, 0},
                              .room_title = TEXT("The Nook")};
}

const Mode NOOK_MODE = {
    .seat_count = 1,
    .least_size = sizeof(Nook),
    .full_size = sizeof(Nook),
    .view_node_limit = VIEW_NODE_LIMIT,
    .view_text_bytes = VIEW_TEXT_BYTES,
    .save_format = {"ETNK", 1},
    .create = create,
    .load = nook_load,
    .write = nook_write,
    .deadline = nook_deadline,
    .pass_time = nook_pass_time,
    .settle = nook_settle,
    .show = nook_show,
    .act = nook_act,
    .act_for_host = nook_act_for_host,
    .next_event = nook_next_event,
    .report = report,
};
