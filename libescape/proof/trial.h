/* What the checks share while they work on one deal. */
#ifndef PROOF_TRIAL_H
#define PROOF_TRIAL_H

#include "own/own.h"
#include "proof/table.h"

enum {
    RECORD_LIMIT = 512
};

typedef struct Utterance {
    uint32_t seat;
    char sentence[ESCAPE_TEXT_BYTES + 1];
} Utterance;

/* What two players did and said on their way to a solve. */
typedef struct Record {
    int step_count;
    int utterance_count;
    Step steps[RECORD_LIMIT];
    Utterance utterances[RECORD_LIMIT];
} Record;

typedef struct Trial {
    escape_setup setup;
    escape_profile profile;
    escape_puzzle_info puzzle;
    const escape_player *player;
    uint64_t dice;
    escape_proof proof;
    OwnPuzzle watched;    /* a host's puzzle is played as this copy... */
    escape_result fault;  /* ...which notes its mistakes here */
    uint32_t stage_count; /* as the winning game showed */
    Record winning;
    Record previous; /* of the deal before */

    /* Two tables, so that a deal can be played beside its redrawn twin. */
    void *table_memory[2];
    void *spare_games[2];
} Trial;

/* Sets the first table or the second afresh. */
Table *trial_set_table(Trial *trial, int side, const escape_setup *setup);

/* The trial's deal, on the first table. */
Table *trial_table(Trial *trial);

bool table_is_solved(const Table *table);

/* Lets whatever the last action began come to its verdict. */
void table_wait_for_verdict(Table *table);

void check_not_alone(Trial *trial);
void check_no_leak(Trial *trial);
void check_no_dead_end(Trial *trial);

#endif
