/* What the checks share while they work on one deal. */
#ifndef BOTS_PROOF_TRIAL_H
#define BOTS_PROOF_TRIAL_H

#include "bots/proof/proof.h"
#include "bots/proof/table.h"

enum {
    RECORD_LIMIT = 512,
    JSON_BYTES = 64 * 1024
};

typedef struct Utterance {
    uint32_t seat;
    Sentence sentence;
} Utterance;

/* What two bots did and said on their way to a solve. */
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
    const Skill *skill;
    uint64_t dice;
    Proof proof;
    uint32_t stage_count; /* as the winning game showed */
    Record winning;
    Record previous; /* of the deal before */

    /* Two tables, so that a deal can be played beside its redrawn twin. */
    void *table_memory[2];
    void *spare_games[2];
    char json[2][JSON_BYTES];
} Trial;

/* The trial's deal, on the first table. */
Table *trial_table(Trial *trial);

bool table_is_solved(const Table *table);

/* Lets whatever the last action began come to its verdict. */
void table_wait_for_verdict(Table *table);

void check_not_alone(Trial *trial);
void check_no_leak(Trial *trial);
void check_no_dead_end(Trial *trial);

#endif
