/* The seats that this computer can return to: a file each, so that two clients never clash. */
#ifndef COMMON_KEPT_SEATS_H
#define COMMON_KEPT_SEATS_H

#include "app/app.h"
#include "common/connection.h"

/* In one room, only the host's device plays the music. */
typedef enum Nearness {
    NEAR_NOBODY,
    NEAR_AS_HOST,
    NEAR_AS_GUEST
} Nearness;

typedef struct KeptTicket {
    Ticket ticket;
    char name[ESCAPE_NAME_BYTES + 1];
    Whereabouts whereabouts; /* PARTNER_BY_SERVER unless this computer runs the server */
    Nearness nearness;
    char seed[SEED_TEXT_SIZE]; /* of a Remix that this player chose, or "" */
} KeptTicket;

enum {
    TICKET_LIMIT = 32
};

typedef struct KeptTickets {
    int count;
    KeptTicket tickets[TICKET_LIMIT]; /* the one used last comes first */
} KeptTickets;

/* Also deletes the tickets whose rooms must have closed. */
void kept_seats_load(KeptTickets *kept);

/* Storing one again marks it as still in use. */
bool kept_seats_store(const KeptTicket *kept);

void kept_seats_forget(const KeptTicket *kept);

#endif
