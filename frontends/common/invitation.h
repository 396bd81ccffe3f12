/* Reading what a player types or pastes to find a room. */
#ifndef COMMON_INVITATION_H
#define COMMON_INVITATION_H

#include "common/connection.h"

typedef struct Invitation {
    char server[SERVER_URL_SIZE]; /* "" when only a code was given */
    char room[TICKET_ROOM_SIZE];
    bool is_near; /* the host is in the same room, and plays the music */
} Invitation;

/* Reads a room code in any case, with spaces or a dash, alone or in a link. Returns null, or a
 * sentence that says what is wrong. */
const char *invitation_read(const char *typed, Invitation *invitation);

/* Reads a server's address, with or without its scheme or a final slash, into the form that a
 * Ticket holds. Returns null, or a sentence that says what is wrong. */
const char *invitation_read_server(const char *typed, char server[SERVER_URL_SIZE]);

#endif
