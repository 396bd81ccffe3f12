/* Most games are never drawn in and many pairs never type, so both start at their least size. */
#include "rooms/held_game.h"

#include <stdlib.h>

static bool allocate(HeldGame *held) {
    held->game_size = escape_game_least_size(NULL);
    held->game = malloc(held->game_size);
    held->talk_size = escape_talk_least_size();
    held->talk = malloc(held->talk_size);
    return held->game != NULL &&
           escape_talk_create(held->talk, held->talk_size, &held->talk) == ESCAPE_OK;
}

static bool enlarge_game_memory(HeldGame *held) {
    size_t size = escape_game_size(NULL);
    escape_game *game = held->game_size < size ? realloc(held->game, size) : NULL;
    if (game == NULL) {
        return false;
    }
    held->game = game;
    held->game_size = size;
    return true;
}

static bool grow_game(HeldGame *held) {
    return enlarge_game_memory(held) &&
           escape_game_resize(held->game, held->game_size) == ESCAPE_OK;
}

static bool grow_talk(HeldGame *held) {
    size_t size =
        held->talk_size * 2 < escape_talk_size() ? held->talk_size * 2 : escape_talk_size();
    escape_talk *talk = held->talk_size < size ? realloc(held->talk, size) : NULL;
    if (talk == NULL) {
        return false;
    }
    held->talk = talk;
    held->talk_size = size;
    return escape_talk_resize(talk, size) == ESCAPE_OK;
}

escape_result held_game_create(HeldGame *held, const escape_setup *setup) {
    if (!allocate(held)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    return escape_game_create(setup, held->game, held->game_size, &held->game);
}

escape_result held_game_load(HeldGame *held, const uint8_t *save, size_t length) {
    if (!allocate(held)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    escape_result result;
    escape_game *loaded = NULL;
    do {
        result = escape_game_load(save, length, held->game, held->game_size, &loaded);
    } while (result == ESCAPE_NEEDS_MEMORY && enlarge_game_memory(held));
    /* A room has two seats. Trials has one, and so has Nook, which alone needs more memory. */
    bool is_nook = result == ESCAPE_NEEDS_MEMORY && held->game_size >= escape_game_size(NULL);
    return is_nook || escape_trials_ladder(loaded) != NULL ? ESCAPE_UNKNOWN_FORMAT : result;
}

escape_result held_game_apply(HeldGame *held, const escape_action *action) {
    escape_result result;
    do {
        result = escape_game_apply(held->game, action);
    } while (result == ESCAPE_NEEDS_MEMORY && grow_game(held));
    return result;
}

escape_result held_game_say(HeldGame *held, uint32_t seat, const char *text) {
    escape_result result;
    do {
        result = escape_talk_say(held->talk, seat, text);
    } while (result == ESCAPE_NEEDS_MEMORY && grow_talk(held));
    return result;
}

escape_result held_game_replay(HeldGame *held, const Buffer *journal) {
    size_t offset = 0;
    while (offset < journal->length) {
        escape_result result =
            escape_replay_step(held->game, journal->bytes, journal->length, &offset);
        if (result != ESCAPE_OK && !(result == ESCAPE_NEEDS_MEMORY && grow_game(held))) {
            return result;
        }
    }
    return ESCAPE_OK;
}

bool held_game_save(const HeldGame *held, Buffer *save) {
    size_t length = 0;
    escape_game_save(held->game, NULL, 0, &length);
    return buffer_reserve(save, length) &&
           escape_game_save(held->game, save->bytes, save->capacity, &save->length) == ESCAPE_OK;
}

escape_status held_game_status(const HeldGame *held) {
    escape_status status = {.size = sizeof status};
    escape_game_status(held->game, &status);
    return status;
}

void held_game_clear(HeldGame *held) {
    free(held->game);
    free(held->talk);
    *held = (HeldGame){0};
}
