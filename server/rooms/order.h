/* Reading what a request for a room or a seat asks for. */
#ifndef SERVER_ROOMS_ORDER_H
#define SERVER_ROOMS_ORDER_H

#include "rooms/held_game.h"
#include "rooms/hub.h"
#include "json/reader.h"

typedef struct Refusal {
    int status;
    const char *code;
    char message[256];
} Refusal;

/* These return false with the refusal filled in. */
bool order_read_name(const cJSON *body, char name[ESCAPE_NAME_BYTES + 1], Refusal *refusal);

/* Sets the fields that the object has. It may be null. */
bool order_read_profile(const cJSON *object, escape_profile *profile, Refusal *refusal);

/* Creates the game that the body describes, or loads its save. Clear `held` either way. */
bool order_read_game(const cJSON *body, const escape_profile *profile, const Edge *edge,
                     HeldGame *held, Refusal *refusal);

#endif
