/* The rooms, and through them the puzzles. */
#include "story/attic/attic.h"

static const Room *const ROOMS[] = {&ATTIC};

const Room *room_at(int index) {
    return index < (int)(sizeof ROOMS / sizeof(const Room *)) ? ROOMS[index] : NULL;
}

const escape_puzzle *escape_puzzle_at(uint32_t index) {
    for (int room = 0; room_at(room) != NULL; room++) {
        uint32_t chapter_count = (uint32_t)room_at(room)->chapter_count;
        if (index < chapter_count) {
            return room_at(room)->chapters[index].puzzle;
        }
        index -= chapter_count;
    }
    return NULL;
}

const escape_puzzle *escape_puzzle_find(const char *id) {
    for (uint32_t index = 0; id != NULL && escape_puzzle_at(index) != NULL; index++) {
        if (strcmp(escape_puzzle_at(index)->id, id) == 0) {
            return escape_puzzle_at(index);
        }
    }
    return NULL;
}

escape_result escape_puzzle_describe(const escape_puzzle *puzzle, escape_puzzle_info *info) {
    if (puzzle == NULL || info == NULL || info->size != sizeof *info) {
        return ESCAPE_BAD_ARGUMENT;
    }
    info->private_roles = puzzle->private_roles;
    info->baseline_ms = puzzle->baseline_ms;
    info->id = puzzle->id;
    info->title = puzzle->title;
    return ESCAPE_OK;
}
