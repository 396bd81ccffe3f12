/* A simulated person who does jigsaws with a mouse. They know where each piece belongs. */
#ifndef BOTS_NOOK_PLAYER_H
#define BOTS_NOOK_PLAYER_H

#include "core/dice.h"

#include <escape/escape.h>

enum {
    JIGSAW_TABLE_WIDTH = 1280,
    JIGSAW_TABLE_HEIGHT = 720,
    JIGSAW_FRAME_MS = 16
};

typedef struct JigsawPlayer {
    escape_game *game;
    Dice dice;
    int near_miss_percent; /* of first tries */
    escape_point pointer;
    /* Is told of each action that the game takes. It may be null. */
    void (*acted)(void *context, int64_t time_ms, const escape_action *action);
    void *context;
} JigsawPlayer;

/* An action of seat 0, or of the host, in the present scene. */
escape_result jigsaw_act(JigsawPlayer *player, uint32_t seat, const char *id, uint32_t verb,
                         escape_value value);
escape_result jigsaw_press(JigsawPlayer *player, const char *id);
escape_result jigsaw_input(JigsawPlayer *player, int kind, int number, escape_point point);
void jigsaw_wait(JigsawPlayer *player, int64_t span_ms);

escape_nook_progress jigsaw_progress(const JigsawPlayer *player);
escape_piece jigsaw_piece(const JigsawPlayer *player, int number);

/* From any scene, puts a new cut of the first picture on the table. */
bool jigsaw_begin(JigsawPlayer *player, uint32_t piece_count, bool has_rotation, uint64_t seed);

/* Moves the mouse in even steps, a frame apart. */
void jigsaw_glide(JigsawPlayer *player, escape_point to, int step_count);

/* Carries one piece or group to its place. False if it could get hold of none. */
bool jigsaw_play_piece(JigsawPlayer *player);

/* Finishes the jigsaw from any state of the table, and waits for the rewards. Dragging must be
 * allowed: no dialog, no assistive touch and no single switch. */
bool jigsaw_finish(JigsawPlayer *player);

#endif
