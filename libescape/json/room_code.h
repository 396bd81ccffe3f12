/* Room codes, as the server and its clients both spell them. */
#ifndef JSON_ROOM_CODE_H
#define JSON_ROOM_CODE_H

#include <stdbool.h>
#include <stddef.h>

/* It has no 0, O, 1 or I, which are mistaken for each other. */
#define ROOM_CODE_ALPHABET "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"

enum {
    ROOM_CODE_SHORTEST = 4,
    ROOM_CODE_LONGEST = 8,
    ROOM_CODE_SIZE = ROOM_CODE_LONGEST + 1
};

/* Reads `length` bytes of a code in any letter case, with spaces or dashes anywhere in it. */
bool room_code_read(const char *typed, size_t length, char code[ROOM_CODE_SIZE]);

/* What to tell a player whose code could not be read. */
const char *room_code_advice(const char *typed, size_t length);

#endif
