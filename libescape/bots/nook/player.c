/* It plays by raw pointer events alone, through the public calls. */
#include "bots/nook/player.h"

enum {
    GLIDE_STEPS = 12,
    /* Long enough for a piece to be let go with no speed. */
    PAUSE_MS = 80,
    THINKING_MS = 550,
    FINALE_MS = 2000,
    MOST_CORRECTIONS = 6,
    MOST_NOTCHES = 8,
    NOTCH = 100,
    NEAR_MISS_PIXELS = 42,
    NOBODY = -1
};

static escape_status status_of(const JigsawPlayer *player) {
    escape_status status = {.size = sizeof status};
    escape_game_status(player->game, &status);
    return status;
}

escape_result jigsaw_act(JigsawPlayer *player, uint32_t seat, const char *id, uint32_t verb,
                         escape_value value) {
    escape_status status = status_of(player);
    escape_action action = {.size = sizeof action,
                            .seat = seat,
                            .scene = status.scene,
                            .verb = verb,
                            .node = id,
                            .value = value};
    escape_result result = escape_game_apply(player->game, &action);
    if (result == ESCAPE_OK && player->acted != NULL) {
        player->acted(player->context, status.time_ms, &action);
    }
    return result;
}

escape_result jigsaw_press(JigsawPlayer *player, const char *id) {
    return jigsaw_act(player, 0, id, ESCAPE_VERB_PRESS, (escape_value){.kind = ESCAPE_VALUE_NONE});
}

escape_result jigsaw_input(JigsawPlayer *player, int kind, int number, escape_point point) {
    if (kind >= ESCAPE_INPUT_DOWN && kind <= ESCAPE_INPUT_UP) {
        player->pointer = point;
    }
    escape_value value = {
        .kind = ESCAPE_VALUE_INPUT, .integer = ESCAPE_INPUT(kind, number), .point = point};
    return jigsaw_act(player, 0, "table", ESCAPE_VERB_INPUT, value);
}

void jigsaw_wait(JigsawPlayer *player, int64_t span_ms) {
    escape_game_advance(player->game, status_of(player).time_ms + span_ms);
}

escape_nook_progress jigsaw_progress(const JigsawPlayer *player) {
    escape_nook_progress progress = {.size = sizeof progress};
    escape_nook_status(player->game, &progress);
    return progress;
}

escape_piece jigsaw_piece(const JigsawPlayer *player, int number) {
    escape_piece piece = {.size = sizeof piece};
    escape_nook_piece(player->game, (uint32_t)number, &piece);
    return piece;
}

static escape_point point_at(int64_t x, int64_t y) {
    return (escape_point){(int16_t)clamp(x, INT16_MIN, INT16_MAX),
                          (int16_t)clamp(y, INT16_MIN, INT16_MAX)};
}

static void give_size(JigsawPlayer *player) {
    jigsaw_input(player, ESCAPE_INPUT_SIZE, 0, point_at(JIGSAW_TABLE_WIDTH, JIGSAW_TABLE_HEIGHT));
}

bool jigsaw_begin(JigsawPlayer *player, uint32_t piece_count, bool has_rotation, uint64_t seed) {
    char code[ESCAPE_NOOK_CODE_SIZE];
    escape_value text = {.kind = ESCAPE_VALUE_TEXT, .text = code};
    if (escape_nook_code(piece_count, has_rotation, seed, code) != ESCAPE_OK ||
        jigsaw_act(player, ESCAPE_HOST, "challenge", ESCAPE_VERB_SET, text) != ESCAPE_OK) {
        return false;
    }
    give_size(player);
    return jigsaw_press(player, "begin") == ESCAPE_OK;
}

void jigsaw_glide(JigsawPlayer *player, escape_point to, int step_count) {
    escape_point from = player->pointer;
    for (int step = 1; step <= step_count; step++) {
        jigsaw_wait(player, JIGSAW_FRAME_MS);
        jigsaw_input(player, ESCAPE_INPUT_MOVE, ESCAPE_MOUSE,
                     point_at(from.x + (to.x - from.x) * step / step_count,
                              from.y + (to.y - from.y) * step / step_count));
    }
}

/* ---- One piece -------------------------------------------------------------------------- */

/* A piece on the table that is lower than this may be under the tray. */
static bool is_in_sight(escape_piece piece) {
    int lowest =
        piece.state == ESCAPE_PIECE_FLOATING ? JIGSAW_TABLE_HEIGHT * 3 / 4 : JIGSAW_TABLE_HEIGHT;
    return piece.x >= 0 && piece.x < JIGSAW_TABLE_WIDTH && piece.y >= 0 && piece.y < lowest;
}

/* The first, from a random start, that is in sight and in one of these states. */
static int find_piece(JigsawPlayer *player, uint32_t states, bool must_be_in_sight) {
    int count = (int)jigsaw_progress(player).piece_count;
    int first = dice_below(&player->dice, count);
    for (int step = 0; step < count; step++) {
        escape_piece piece = jigsaw_piece(player, (first + step) % count);
        if (has_bit(states, (int)piece.state) && (!must_be_in_sight || is_in_sight(piece))) {
            return (first + step) % count;
        }
    }
    return NOBODY;
}

static void see_whole_table(JigsawPlayer *player) {
    escape_point middle = point_at(JIGSAW_TABLE_WIDTH / 2, JIGSAW_TABLE_HEIGHT * 5 / 12);
    jigsaw_input(player, ESCAPE_INPUT_KEY, '0', middle);
    for (int roll = 0; roll < 3; roll++) {
        jigsaw_input(player, ESCAPE_INPUT_WHEEL, -MOST_NOTCHES * NOTCH, middle);
    }
    jigsaw_wait(player, THINKING_MS);
}

/* The magnet hides some of the distance that is left, so it takes a few looks. */
static void steer_home(JigsawPlayer *player, int number, int step_count) {
    for (int look = 0; look < MOST_CORRECTIONS; look++) {
        escape_piece piece = jigsaw_piece(player, number);
        if (piece.x == piece.home_x && piece.y == piece.home_y) {
            return;
        }
        jigsaw_glide(player,
                     point_at(player->pointer.x + piece.home_x - piece.x,
                              player->pointer.y + piece.home_y - piece.y),
                     look == 0 ? step_count : 1);
    }
}

bool jigsaw_play_piece(JigsawPlayer *player) {
    const uint32_t loose =
        1U << ESCAPE_PIECE_TRAY | 1U << ESCAPE_PIECE_HOVERING | 1U << ESCAPE_PIECE_FLOATING;
    jigsaw_wait(player, THINKING_MS);
    int number = find_piece(player, loose, true);
    if (number == NOBODY) {
        see_whole_table(player);
        number = find_piece(player, 1U << ESCAPE_PIECE_FLOATING, false);
    }
    if (number == NOBODY) {
        return false;
    }
    escape_piece piece = jigsaw_piece(player, number);
    jigsaw_input(player, ESCAPE_INPUT_DOWN, ESCAPE_MOUSE, point_at(piece.x, piece.y));
    jigsaw_glide(player, point_at(piece.x, piece.y - 2 * JIGSAW_FRAME_MS), GLIDE_STEPS * 2 / 3);
    /* It may have been another that lay on top. */
    const uint32_t held = 1U << ESCAPE_PIECE_DRAGGING | 1U << ESCAPE_PIECE_SNAPPING;
    number = has_bit(held, (int)jigsaw_piece(player, number).state)
                 ? number
                 : find_piece(player, held, false);
    if (number != NOBODY) {
        for (int turn = 0; turn < 4 && jigsaw_piece(player, number).angle != 0; turn++) {
            jigsaw_input(player, ESCAPE_INPUT_SECOND, 0, player->pointer);
        }
        steer_home(player, number, GLIDE_STEPS);
        if (piece.miss_count == 0 && dice_below(&player->dice, 100) < player->near_miss_percent) {
            int64_t slip =
                (int64_t)NEAR_MISS_PIXELS * jigsaw_progress(player).zoom / ESCAPE_LIFE_SIZE;
            jigsaw_glide(player, point_at(player->pointer.x + slip, player->pointer.y), 2);
        }
    }
    jigsaw_wait(player, PAUSE_MS);
    jigsaw_input(player, ESCAPE_INPUT_UP, ESCAPE_MOUSE, player->pointer);
    return number != NOBODY;
}

bool jigsaw_finish(JigsawPlayer *player) {
    escape_point nowhere = {0, 0};
    jigsaw_input(player, ESCAPE_INPUT_CANCEL, 0, nowhere);
    jigsaw_input(player, ESCAPE_INPUT_KEY, ESCAPE_KEY_ESCAPE, nowhere);
    jigsaw_input(player, ESCAPE_INPUT_KEY, ESCAPE_KEY_ESCAPE, nowhere);
    jigsaw_input(player, ESCAPE_INPUT_KEY, ESCAPE_KEY_ESCAPE, nowhere);
    give_size(player);
    jigsaw_input(player, ESCAPE_INPUT_KEY, '0', nowhere);
    /* Each try fits a piece, joins two, or is a near miss that the next will mend. */
    int tries = 4 * (int)jigsaw_progress(player).piece_count + MOST_CORRECTIONS;
    for (; tries > 0 && status_of(player).phase == ESCAPE_PHASE_PUZZLE; tries--) {
        jigsaw_play_piece(player);
    }
    jigsaw_wait(player, FINALE_MS);
    return status_of(player).phase == ESCAPE_PHASE_SOLVED;
}
