/* Hashes of all that a game shows, taken field by field so that no struct's layout counts. */
#ifndef PLATFORMS_DIGEST_H
#define PLATFORMS_DIGEST_H

#include <escape/escape.h>

typedef struct Digest {
    uint64_t hash;
    uint32_t count; /* of nodes, events or marks */
} Digest;

typedef struct Digests {
    Digest views;
    Digest events;
    Digest frames;
    uint32_t cut_version; /* whose outlines have been added */
} Digests;

/* Adds each seat's view and events, and a table's frames. It takes the events from the game. */
void digest_game(Digests *digests, escape_game *game);

/* These two end the program if they fail. */
void must(escape_result result);
void *allocate(size_t size);

#endif
