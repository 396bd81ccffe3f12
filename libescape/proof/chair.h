/* What lies behind the chair that a player is given. */
#ifndef PROOF_CHAIR_H
#define PROOF_CHAIR_H

#include "proof/step.h"

typedef struct Sitting {
    uint64_t *dice;
    const escape_view *view; /* null unless it is the player's turn */
    bool has_acted;
    bool has_spoken;
    bool is_watching;
    Step step;
    char sentence[ESCAPE_TEXT_BYTES + 1];
} Sitting;

#endif
