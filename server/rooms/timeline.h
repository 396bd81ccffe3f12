/* What a room's game master and its model have done, for the monitor. It is kept in memory, and
 * only by a server that has a monitor. */
#ifndef SERVER_ROOMS_TIMELINE_H
#define SERVER_ROOMS_TIMELINE_H

#include "adviser/facts.h"
#include "rooms/hub.h"

enum {
    MOST_RULINGS = 5
};

typedef enum EntryKind {
    ENTRY_SCENE,
    ENTRY_DECISION,
    ENTRY_QUESTION,
    ENTRY_REPLY,
    ENTRY_OVERRIDE
} EntryKind;

/* What the game made of one piece of advice, or of an override. */
typedef struct Ruling {
    const char *node; /* which lasts for ever */
    int32_t number;
    escape_result result;
} Ruling;

typedef struct Entry {
    EntryKind kind;
    const char *model;  /* QUESTION, REPLY */
    Reply reply;        /* REPLY */
    int64_t latency_ms; /* REPLY */
    Ruling rulings[MOST_RULINGS];
    int ruling_count;

    /* timeline_add fills in these. */
    int64_t wall_ms;
    const escape_puzzle *puzzle;
    Facts facts;
    uint32_t decision;
    bool was_advised;
} Entry;

/* All zero is an empty one. */
typedef struct Timeline {
    Buffer entries; /* a ring, once it is full */
    int64_t count;  /* of all that there have been */
    uint32_t seen_phase;
    uint32_t seen_decision_count;
} Timeline;

void timeline_add(Room *room, Entry *entry);

/* Adds an entry if the game has moved on, or its master has decided something. */
void timeline_notice(Room *room);

/* As an array: some of the earliest that come after that number. They count from 1. */
void timeline_write(JsonWriter *writer, const Timeline *timeline, int64_t after);

void timeline_write_puzzle(JsonWriter *writer, const escape_puzzle *puzzle);

#endif
