/* From scene to scene, and from one deadline to the next. */
#include "core/dice.h"
#include "nook/input/input.h"
#include "nook/play/cues.h"
#include "nook/play/stir.h"

enum {
    LESSON_PICTURE = 6,
    LESSON_PIECES = 4,
    FIRST_PIECES = 9
};

/* The time is mixed in, so two copies that are played apart do not come to the same stamp. */
void flow_stamp(Nook *game) {
    Dice dice = {game->flow.stamp ^ (uint64_t)now_in(game) << 20 ^ game->flow.luck[0]};
    game->flow.stamp = (uint32_t)dice_next(&dice);
}

void flow_rest(Nook *game) {
    hand_put_back(game);
    table_hover(game, NO_PIECE);
    tray_wake(game, false);
    recogniser_reset(&game->recogniser);
    game->focus.pressed = NO_PIECE;
    game->focus.zone = ZONE_NONE;
}

void flow_go_to(Nook *game, Scene scene) {
    flow_rest(game);
    bool goes_on = scene == SCENE_REWARDS && game->flow.scene == SCENE_FINALE;
    game->flow.scene = (uint8_t)scene;
    game->flow.dialog = DIALOG_NONE;
    game->head.scene++;
    stop_timer(game, TIMER_IDLE);
    stop_timer(game, TIMER_FINALE);
    if (!goes_on) {
        game->stir.scene_ms = now_in(game);
        camera_fit(game, scene == SCENE_FINALE);
    }
    scan_restart(game);
    flow_stamp(game);
}

/* A piece that keys hold stays in hand, so that a command can go on with it. */
void flow_open(Nook *game, Dialog dialog) {
    if (game->hand.grip != GRIP_GRID || dialog == DIALOG_OPTIONS) {
        flow_rest(game);
    }
    recogniser_reset(&game->recogniser);
    game->flow.dialog = (uint8_t)dialog;
    game->flow.page = 0;
    scan_restart(game);
}

/* ---- Jigsaws ---------------------------------------------------------------------------- */

uint32_t flow_next_seed(Nook *game) {
    Dice dice = {game->flow.luck[0]};
    uint32_t seed = (uint32_t)(dice_next(&dice) & LAST_SEED);
    game->flow.luck[0] = dice.state;
    return seed;
}

Design flow_design_for(Nook *game, int picture, int aspect) {
    int count =
        game->profile.finished_count > 0 ? SIZES[size_for(game->offer.piece_count)] : FIRST_PIECES;
    bool is_simplified = has_option(game, OPTION_SIMPLIFIED);
    return (Design){.seed = flow_next_seed(game),
                    .piece_count =
                        (int16_t)(is_simplified ? least(count, SIMPLIFIED_PIECES) : count),
                    .aspect = (int16_t)aspect,
                    .picture = (uint8_t)picture,
                    .has_rotation = game->offer.has_rotation && !is_simplified};
}

void flow_offer(Nook *game, Design design) {
    game->offer = design;
    cut_make(&game->offered_cut, design.piece_count, design.aspect, design.seed);
    if (game->flow.scene != SCENE_OFFER || game->flow.dialog != DIALOG_NONE) {
        flow_go_to(game, SCENE_OFFER);
    }
    camera_fit(game, false);
}

/* A friend's challenge may be of a picture that the player has yet to open. */
escape_result flow_accept_challenge(Nook *game, const char *text) {
    Design design = {.seed = 0};
    if (!code_read(text, &design)) {
        return ESCAPE_NOT_A_CODE;
    }
    flow_offer(game, design);
    return ESCAPE_OK;
}

void flow_deal(Nook *game, Design design) {
    game->design = design;
    game->tally = (Tally){.score = 0};
    game->rewards = (Rewards){.stars = 0};
    game->tray = (Tray){.sorting = SORTING_EDGES};
    game->hand = (Hand){.piece = NO_PIECE};
    game->focus = (Focus){.chosen = NO_PIECE,
                          .hovered = NO_PIECE,
                          .pressed = NO_PIECE,
                          .hinted = NO_PIECE,
                          .missed = NO_PIECE,
                          .fitted = NO_PIECE,
                          .let_go = NO_PIECE,
                          .stray = NO_PIECE};
    game->scan = (Scan){.stage = SCAN_PIECES};
    game->flow.is_lesson = false;
    memset(&game->moments, 0, sizeof game->moments);
    memset(game->passages, 0, sizeof game->passages);
    memset(game->misses, 0, sizeof game->misses);
    memset(game->scored, 0, sizeof game->scored);
    memset(&game->swatch, 0, sizeof game->swatch);
    memset(&game->stir, 0, sizeof game->stir);

    cut_make(&game->cut, design.piece_count, design.aspect, design.seed);
    layout_deal(&game->layout, &game->cut, design.has_rotation);
    history_begin(&game->history, &game->layout);
    order_sort(game);
    table_review(game);
}

void flow_deal_lesson(Nook *game) {
    flow_deal(game, (Design){.seed = flow_next_seed(game),
                             .piece_count = LESSON_PIECES,
                             .aspect = (int16_t)picture_aspect(LESSON_PICTURE),
                             .picture = LESSON_PICTURE});
    game->flow.is_lesson = true;
    game->flow.is_practice = true;
    game->flow.is_unfinished = false;
}

/* The rewards are given at once, so leaving in the middle of the finale loses none. */
static void finish(Nook *game) {
    game->rewards = profile_reward(&game->profile, &game->design, &game->tally,
                                   allowed_ms(game, &game->design), game->flow.is_practice);
    game->flow.is_unfinished = false;
    game->focus.chosen = NO_PIECE;
    game->focus.shows_map = false;
    flow_go_to(game, SCENE_FINALE);
    start_timer(game, TIMER_FINALE, FINALE_MS);
    cue_fanfare(game);
}

static void announce_rewards(Nook *game) {
    const Rewards *rewards = &game->rewards;
    flow_go_to(game, SCENE_REWARDS);
    cue(game, CUE_STARS_EARNED)->detail = NUMBER(rewards->stars);
    /* All are listed on the page, and the greatest is called out. */
    for (int achievement = ACHIEVEMENT_COUNT - 1; achievement >= 0; achievement--) {
        if (has_bit(rewards->achievements, achievement)) {
            cue(game, CUE_ACHIEVEMENT)->detail = PHRASE(ACHIEVEMENTS[achievement].title);
            break;
        }
    }
    if (rewards->opened_picture > 0) {
        int picture = rewards->opened_picture - 1;
        game->flow.shelf = (uint8_t)(picture / SHELF_PICTURES);
        cue(game, CUE_LEVEL_OPENS_PICTURE)->detail = PHRASE(PICTURES[picture].title);
    } else if (has_reached_level(&game->profile, rewards)) {
        cue(game, CUE_LEVEL_REACHED)->detail = NUMBER(level_at(game->profile.experience));
    }
}

/* ---- Time ------------------------------------------------------------------------------- */

static int64_t sooner(int64_t deadline_ms, int64_t timer_ms) {
    return timer_ms != 0 ? least(deadline_ms, timer_ms) : deadline_ms;
}

int64_t nook_deadline(const escape_game *head) {
    const Nook *game = (const Nook *)head;
    int64_t deadline_ms = recogniser_deadline(&game->recogniser);
    for (int timer = 0; timer < TIMER_COUNT; timer++) {
        deadline_ms = sooner(deadline_ms, game->moments.timers[timer]);
    }
    for (int index = 0; index < PASSAGE_COUNT; index++) {
        deadline_ms = sooner(deadline_ms, game->passages[index].until_ms);
    }
    return deadline_ms;
}

void nook_pass_time(escape_game *head, int64_t span_ms) {
    Nook *game = (Nook *)head;
    if (is_running(game, TIMER_IDLE)) {
        game->tally.played_ms = (uint32_t)least(game->tally.played_ms + span_ms, LONGEST_JIGSAW_MS);
    }
}

static void meet_timer(Nook *game, Timer timer) {
    if (timer == TIMER_GAP) {
        stir_tray(game, MOTION_SHIFT);
    }
    stop_timer(game, timer);
    if (timer == TIMER_STRAY) {
        stray_meet_deadline(game);
    } else if (timer == TIMER_PULSE) {
        magnet_pulse(game);
    } else if (timer == TIMER_SCAN) {
        scan_meet_deadline(game);
    } else if (timer == TIMER_FINALE) {
        announce_rewards(game);
    }
}

void nook_settle(escape_game *head) {
    Nook *game = (Nook *)head;
    for (int timer = 0; timer < TIMER_COUNT; timer++) {
        if (is_running(game, (Timer)timer) && game->moments.timers[timer] <= now_in(game)) {
            meet_timer(game, (Timer)timer);
        }
    }
    stir_forget_stopped(game);
    passages_meet_deadline(game);
    pointer_meet_deadline(game);
    if (game->flow.scene == SCENE_TABLE && is_complete(game)) {
        finish(game);
    } else if (game->flow.scene == SCENE_TABLE) {
        stray_watch(game);
    }
}
