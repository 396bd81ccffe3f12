/* A guest: one who plays on someone else's computer, through the SSH gateway. The gateway describes
 * them in the environment, which other users cannot list as they can a command line. */
#ifndef COMMON_GUEST_H
#define COMMON_GUEST_H

#include <stdbool.h>
#include <stddef.h>

#define GUEST_ADDRESS "ESCAPE_GUEST_ADDRESS"
#define GUEST_COMMAND "ESCAPE_GUEST_COMMAND"
#define GUEST_STORAGE "ESCAPE_GUEST_STORAGE"
#define GUEST_SITE "ESCAPE_GUEST_SITE"
#define GUEST_FORGOTTEN "ESCAPE_GUEST_FORGOTTEN"

/* The values of the last, which is unset if their files are kept. */
#define GUEST_HAS_NO_KEY "no_key"
#define GUEST_HAS_NO_PLACE "no_place"

typedef struct Guest {
    const char *address; /* where they are, in digits; null for a player who is no guest */
    const char *command; /* the ssh command that a room's code can follow */
    const char *site;    /* the server as a browser reaches it, or null */
    size_t storage_bytes;
    bool has_no_key;
    bool has_no_place;
} Guest;

/* Gives null, or a sentence that says what is wrong. */
const char *guest_read(Guest *guest);

/* Whether they have connected from this very computer. */
bool guest_is_here(const Guest *guest);

#endif
