/* The evening's order: lobby, exploring, puzzle, solved, and round again until the room's moment.
 * Apart from a solve, nothing moves on until both players are ready. */
#include "story/master/master.h"

static const Cue READY = {"partner_ready", CUE_TOLD, ESCAPE_TONE_TEAL,
                          TEXT("{1} is ready when you are.")};
static const Cue SWAPPED = {"roles_swapped", CUE_TOLD, ESCAPE_TONE_TEAL,
                            TEXT("You swap roles: you are the {2} now.")};
static const Cue ROOM_COMPLETE = {"room_complete", CUE_JOY, ESCAPE_TONE_GOLD,
                                  TEXT("{2} has given up its secret.")};
static const Cue FINISHED = {"story_complete", CUE_FELT | ESCAPE_EFFECT_PARTICLES, ESCAPE_TONE_GOLD,
                             TEXT("A harp, far bells, and the music box.")};

static void enter(Story *game, uint8_t phase) {
    game->phase = phase;
    game->head.scene++;
    game->moment_ms = 0;
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        Player *player = &game->players[seat];
        player->is_ready = false;
        player->looking_at = 0;
        player->open_photo = 0;
        player->marker_count = 0;
        memset(player->marker_x, 0, sizeof player->marker_x);
        memset(player->marker_y, 0, sizeof player->marker_y);
    }
}

void flow_begin(Story *game) {
    enter(game, game->is_practice ? ESCAPE_PHASE_PUZZLE : ESCAPE_PHASE_EXPLORING);
}

static void enter_chapter(Story *game, int chapter) {
    int explorer = 1 - game->board.explorer;
    game->chapter = (uint8_t)chapter;
    board_deal(&game->board, room_of(game)->chapters[chapter].puzzle, &game->terms, explorer);
    memset(&game->master.watch, 0, sizeof game->master.watch);
    enter(game, ESCAPE_PHASE_EXPLORING);
    tell_seat(game, explorer, &SWAPPED, explorer, PHRASE(TEXT("Explorer")));
    tell_seat(game, 1 - explorer, &SWAPPED, explorer, PHRASE(TEXT("Analyst")));
}

static bool is_last_chapter(const Story *game) {
    return game->chapter + 1 == room_of(game)->chapter_count;
}

static void enter_solved(Story *game) {
    game->solved_count++;
    tuner_judge_solve(game);
    enter(game, ESCAPE_PHASE_SOLVED);
    /* A room's last puzzle has a finale of its own. */
    if (room_of(game)->applause != NULL && !is_last_chapter(game)) {
        tell_both(game, room_of(game)->applause, 0, NO_DETAIL);
    }
}

static void enter_ending(Story *game) {
    enter(game, ESCAPE_PHASE_ENDED);
    tell_both(game, &FINISHED, 0, NO_DETAIL);
}

static void leave_solved_puzzle(Story *game) {
    if (game->is_practice) {
        enter_ending(game);
    } else if (!is_last_chapter(game)) {
        enter_chapter(game, game->chapter + 1);
    } else {
        enter(game, ESCAPE_PHASE_MOMENT);
        tell_both(game, &ROOM_COMPLETE, 0, PHRASE(room_of(game)->title));
    }
}

static void leave_room(Story *game) {
    game->found = 0;
    game->used = 0;
    game->hint_count = 0;
    game->photo_count = 0;
    if (game->has_ink) {
        game->ink->stroke_count = 0;
        game->ink->point_count = 0;
    }
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        game->players[seat].pockets = 0;
        game->players[seat].seen = 0;
    }
    if (game->is_one_room || game->room + 1 == ROOM_COUNT) {
        enter_ending(game);
        return;
    }
    game->room++;
    enter_chapter(game, 0);
}

static bool is_moment_playing(const Story *game) {
    return game->phase == ESCAPE_PHASE_MOMENT && game->moment_ms < moment_length_ms(game);
}

/* A wish to skip is not a wish to leave the room, so it is forgotten when the moment ends. */
static void end_moment(Story *game) {
    game->moment_ms = (uint16_t)moment_length_ms(game);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        game->players[seat].wants_skip = false;
    }
}

static void go_on(Story *game) {
    switch (game->phase) {
    case ESCAPE_PHASE_LOBBY:
        flow_begin(game);
        break;
    case ESCAPE_PHASE_EXPLORING:
        enter(game, ESCAPE_PHASE_PUZZLE);
        break;
    case ESCAPE_PHASE_SOLVED:
        leave_solved_puzzle(game);
        break;
    case ESCAPE_PHASE_MOMENT:
        leave_room(game);
        break;
    default:
        break;
    }
}

void flow_settle(Story *game) {
    const Player *players = game->players;
    if (game->phase == ESCAPE_PHASE_PUZZLE && game->board.solved) {
        enter_solved(game);
    }
    if (game->moment_ms == moment_length_ms(game) ||
        (players[0].wants_skip && players[1].wants_skip)) {
        end_moment(game);
    }
    if (players[0].is_ready && players[1].is_ready && players[0].is_present &&
        players[1].is_present) {
        go_on(game);
    }
}

/* A moment that is being told stays at the same point of its story. */
void flow_set_timing(Story *game, bool is_extended) {
    int old_length_ms = moment_length_ms(game);
    game->terms.has_extended_timing = is_extended;
    game->moment_ms = (uint16_t)(game->moment_ms * moment_length_ms(game) / old_length_ms);
}

int64_t flow_wait_ms(const Story *game) {
    return is_moment_playing(game) ? beat_length_ms(game) - game->moment_ms % beat_length_ms(game)
                                   : ESCAPE_NEVER;
}

void flow_get_ready(Story *game, int seat) {
    if (!game->players[seat].is_ready && !game->players[1 - seat].is_ready) {
        tell_seat(game, 1 - seat, &READY, seat, NO_DETAIL);
    }
    game->players[seat].is_ready = true;
}

escape_result flow_act(Story *game, const Move *move) {
    if (move_is(move, "skip")) {
        game->players[move->seat].wants_skip = true;
    } else {
        flow_get_ready(game, move->seat);
    }
    return ESCAPE_OK;
}
