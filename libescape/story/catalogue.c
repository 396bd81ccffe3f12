/* The rooms, and through them the puzzles. */
#include "story/attic/attic.h"
#include "story/garden/garden.h"
#include "story/tower/tower.h"

static const Room *const ROOMS[ROOM_COUNT] = {&ATTIC, &TOWER, &CONSERVATORY};

const Room *room_at(int index) {
    return index < ROOM_COUNT ? ROOMS[index] : NULL;
}

Whereabouts whereabouts_of(const escape_puzzle *puzzle) {
    for (int room = 0; room < ROOM_COUNT; room++) {
        for (int chapter = 0; chapter < ROOMS[room]->chapter_count; chapter++) {
            if (ROOMS[room]->chapters[chapter].puzzle == puzzle) {
                return (Whereabouts){(uint8_t)room, (uint8_t)chapter};
            }
        }
    }
    return (Whereabouts){0, 0};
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
    if (!is_puzzle(puzzle) || info == NULL || info->size != sizeof *info) {
        return ESCAPE_BAD_ARGUMENT;
    }
    info->private_roles = puzzle->private_roles;
    info->baseline_ms = puzzle->baseline_ms;
    info->id = puzzle->id;
    info->title = puzzle->title;
    int room = whereabouts_of(puzzle).room;
    info->room_title = ROOMS[room]->title;
    info->room = (uint32_t)room + 1;
    return ESCAPE_OK;
}
