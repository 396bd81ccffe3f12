/* What became of each of a pair's actions, kept without the protocol's numbers.
 *
 * Each action that a player makes is given a serial number, which travels in its `gap_ms` through
 * the client, the server and the journal. The ledger hears of it again only when the library is
 * asked to apply it. So it knows which actions any game holds, and any save that was made of one.
 */
#ifndef TESTS_SIMULATION_LEDGER_H
#define TESTS_SIMULATION_LEDGER_H

#include "simulation/run.h"

enum {
    LEDGER_ACTIONS = 4096, /* of one seat */
    SET_WORDS = LEDGER_ACTIONS / 64
};

typedef struct ActionSet {
    uint64_t words[ESCAPE_SEAT_COUNT][SET_WORDS];
} ActionSet;

/* What a game holds. */
typedef struct History {
    ActionSet applied;
    int last[ESCAPE_SEAT_COUNT];
    uint32_t solved_count;
} History;

typedef enum Fate {
    FATE_UNHEARD,
    FATE_REFUSED,
    FATE_APPLIED
} Fate;

typedef struct Entry {
    uint64_t content;
    uint64_t game_hash; /* just after it was last applied */
    Fate fate;
} Entry;

typedef struct SavedHistory SavedHistory;

typedef struct Ledger {
    Run *run;
    const char *names[ESCAPE_SEAT_COUNT];
    int made[ESCAPE_SEAT_COUNT];
    Entry entries[ESCAPE_SEAT_COUNT][LEDGER_ACTIONS]; /* by serial number, from 1 */
    History history;                                  /* of the game that the server has now */
    SavedHistory *saves;

    /* What the players have been told. */
    ActionSet promised;
    ActionSet denied;
    uint32_t shown_solved_count;
} Ledger;

/* ---- From the players ------------------------------------------------------------------- */

/* Gives the action its serial number. False if the ledger is full, which fails the run. */
bool ledger_enter(Ledger *ledger, escape_action *action);

/* The client has forgotten this action, because it believes that the server has stored it. */
void ledger_acknowledge(Ledger *ledger, uint32_t seat, int serial);

/* A view is being sent, so the game must hold all that was promised, and its solves must last. */
void ledger_show(Ledger *ledger);

/* ---- From the library ------------------------------------------------------------------- */

void ledger_hear_apply(Ledger *ledger, const escape_action *action, escape_result result,
                       const escape_game *game, bool is_replayed);
void ledger_hear_solves(Ledger *ledger, uint32_t solved_count);
void ledger_hear_save(Ledger *ledger, const uint8_t *save, size_t length);
void ledger_hear_load(Ledger *ledger, const uint8_t *save, size_t length);

void ledger_clear(Ledger *ledger);

#endif
