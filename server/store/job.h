/* What the rooms ask of a store, and what it answers. A job is plain data, so that it can be run
 * on another thread, or by a test that makes it fail. */
#ifndef SERVER_STORE_JOB_H
#define SERVER_STORE_JOB_H

#include "buffer.h"
#include "json/room_code.h"

#include <escape/game.h>

enum {
    TOKEN_HASH_BYTES = 32,
    MEDIA_NAME_SIZE = 17,
    ROOM_MOST_FILES = 16,
    ROOM_MOST_MEDIA_BYTES = 12 * 1024 * 1024,
    ROOM_KEPT_MS = 24 * 60 * 60 * 1000 /* after its last activity */
};

typedef enum JobKind {
    JOB_RENEW, /* extends `owner`'s lease to `lease_ms` from now, and answers with `handovers` */
    /* Adds a room with `snapshot`, and `holder` as its host in `seat`, with `history`. */
    JOB_CREATE,
    JOB_JOIN, /* puts `holder` in the free seat, and answers with `seat` */
    /* Finds the seat with `holder`'s hash, and takes the room for `owner`, raising its epoch if
     * another had it. Answers with `seat`, `holder` and `epoch`; and unless that is `held_epoch`,
     * with `progress`, `snapshot` and `journal`. */
    JOB_CLAIM,
    /* The same, for a request. With no `code`, it finds that too. If the seat is the host's, it
     * also answers with `is_host` and `history`. */
    JOB_VOUCH,
    JOB_KEEP_MEDIA,  /* under `epoch`: stores `media` as `media_name`, unless the room has that */
    JOB_FETCH_MEDIA, /* for the seat with `holder`'s hash: answers with `media`, if there is any */
    /* Under `epoch`: stores `progress`, and either a `snapshot`, which replaces the journal, or
     * more `journal`. */
    JOB_WRITE,
    JOB_RESEAT, /* under `epoch`: gives `seat` to `holder`, in place of whoever had it */
    JOB_SWEEP   /* frees the space of the rooms that have expired, and answers with `room_count` */
} JobKind;

typedef enum JobOutcome {
    JOB_FAILED, /* along with the rest of its list */
    JOB_DONE,
    JOB_NOT_FOUND, /* no such room, no seat with that hash, or the epoch has moved on */
    JOB_TAKEN,     /* the code is in use, or both seats are, or all the room's space for files */
    JOB_NO_SPACE,  /* all rooms' files together would pass `media_limit` */
    JOB_BUSY       /* ask again: another server is busy with the room, or there is more to sweep */
} JobOutcome;

typedef struct TokenHash {
    uint8_t bytes[TOKEN_HASH_BYTES];
} TokenHash;

typedef struct Holder {
    char name[ESCAPE_NAME_BYTES + 1];
    TokenHash hash;
} Holder;

typedef struct Progress {
    int64_t game_ms;   /* the game's clock */
    int64_t active_ms; /* when a player was last there, since 1970 */
    int64_t last_seq[ESCAPE_SEAT_COUNT];
} Progress;

typedef struct Job Job;

struct Job {
    Job *next;
    JobKind kind;
    JobOutcome outcome;
    int64_t wall_ms; /* when it was asked for, since 1970 */
    char code[ROOM_CODE_SIZE];
    int64_t owner; /* drawn afresh when a server starts, and when a shared store fails */
    int64_t lease_ms;
    Buffer handovers; /* the codes of the rooms that `owner` should let go of, between spaces */
    int64_t epoch;
    int64_t held_epoch; /* of the copy that the asker has in memory, or 0 */
    uint32_t seat;
    Holder holder;
    Progress progress;
    Buffer snapshot; /* a save */
    Buffer journal;  /* replay records */
    bool is_host;
    Buffer history; /* a profile with only the couple's earlier evenings, as JSON */
    char media_name[MEDIA_NAME_SIZE];
    Buffer media;
    int64_t media_limit;
    int64_t room_count;
    int64_t taken_ms[ESCAPE_SEAT_COUNT]; /* when a join finds both seats taken: since when */

    /* The asker's own. The store never touches these. */
    void *waiter;
    uint32_t solved_count;
};

#endif
