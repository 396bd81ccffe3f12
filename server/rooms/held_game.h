/* A game and its talk in memory of their own, which grows when the library asks for more. */
#ifndef SERVER_ROOMS_HELD_GAME_H
#define SERVER_ROOMS_HELD_GAME_H

#include "buffer.h"

#include <escape/escape.h>

/* All zero holds nothing. */
typedef struct HeldGame {
    escape_game *game;
    size_t game_size;
    escape_talk *talk;
    size_t talk_size;
} HeldGame;

/* As the library's calls of the same names. ESCAPE_NEEDS_MEMORY means that there is no more. */
escape_result held_game_create(HeldGame *held, const escape_setup *setup);
escape_result held_game_load(HeldGame *held, const uint8_t *save, size_t length);
escape_result held_game_apply(HeldGame *held, const escape_action *action);
escape_result held_game_say(HeldGame *held, uint32_t seat, const char *text);

/* Plays records for as long as they play. */
escape_result held_game_replay(HeldGame *held, const Buffer *journal);

/* Replaces what the buffer held. */
bool held_game_save(const HeldGame *held, Buffer *save);

escape_status held_game_status(const HeldGame *held);

void held_game_clear(HeldGame *held);

#endif
