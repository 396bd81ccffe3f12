/* All the rooms on one server, with no I/O of their own.
 *
 * The edge of the server tells the hub the time and what has arrived, carries its jobs to a store
 * and back, and sends what it says. A test can be that edge, with any clock and any faults.
 */
#ifndef SERVER_ROOMS_HUB_H
#define SERVER_ROOMS_HUB_H

#include "adviser/adviser.h"
#include "store/job.h"

enum {
    MESSAGE_LIMIT = 8 * 1024, /* the longest that a client may send, in bytes */
    BODY_LIMIT = 64 * 1024,   /* the longest body of a request, which holds any save */
    ORIGIN_SIZE = 280,
    CAPTION_SIZE = 256, /* so far past the longest that one cut to fit is still refused */
    TOKEN_SIZE = 33     /* 128 bits in hexadecimal, and a terminator */
};

#define TYPE_JSON "application/json"

typedef struct Hub Hub;
typedef struct Room Room;

typedef enum ClientState {
    CLIENT_NEW,      /* has not said hello */
    CLIENT_CHECKING, /* its token is with the store */
    CLIENT_KNOCKING,
    CLIENT_SEATED,
    CLIENT_GONE
} ClientState;

/* One WebSocket. The edge owns the memory, zeroes it, and fills in the first two fields. */
typedef struct Client {
    void *socket;
    char code[ROOM_CODE_SIZE]; /* "" if it named no room */
    /* The edge sets this while the client is slow to read. It is then sent no views, so nothing
     * that its partner does can overflow its socket. */
    bool is_congested;
    /* These two are from its hello. One that takes batches may be sent several messages in a frame,
     * and is in no hurry for an ack. */
    bool asks_for_extended_timing;
    bool plays_music_for_both;
    bool takes_batches;
    ClientState state;
    uint32_t seat;
    Room *room;
    Job *job;
} Client;

typedef enum ErrandKind {
    ERRAND_UPLOAD,
    ERRAND_FETCH,
    ERRAND_SERVICE /* one of the routes under /api/ai/ */
} ErrandKind;

/* What a request with a seat's token asks of its room. */
typedef struct Errand {
    ErrandKind kind;
    char code[ROOM_CODE_SIZE]; /* "" if it named no room */
    const uint8_t *body;       /* which lasts as long as the caller does */
    size_t length;
    char media_name[MEDIA_NAME_SIZE];
    char caption[CAPTION_SIZE];
    int service; /* from hub_find_service */
} Errand;

/* One HTTP request, owned in the same way. */
typedef struct Caller {
    void *socket;
    char origin[ORIGIN_SIZE]; /* where its WebSocket will be, such as "ws://127.0.0.1:7447" */
    char token[TOKEN_SIZE];   /* the one that it is given, or with an errand, that it has shown */
    Errand errand;
    Job *job;
} Caller;

/* For a model. The edge gives it back with the reply. */
typedef struct Question {
    char code[ROOM_CODE_SIZE];
    int64_t number; /* from 1 */
    int model;
    uint32_t scene;
    int64_t asked_ms;
} Question;

/* The hub's own two limits. */
typedef enum Shortage {
    SHORT_OF_ROOMS,
    SHORT_OF_MEDIA_SPACE
} Shortage;

/* None of these may call back into the hub. */
typedef struct Edge {
    void *context;
    void (*send)(void *socket, const char *text, size_t length);
    /* Closes it after what has been sent. The hub has already forgotten the client. */
    void (*hang_up)(void *socket);
    void (*respond)(void *socket, int status, const char *type, const char *body, size_t length);
    /* Bytes that nobody can guess. */
    void (*draw)(void *context, void *bytes, size_t count);
    void (*warn)(void *context, const char *room, const char *problem);
    /* Only a hub with a model calls it. If it is true, hub_hear_reply will be called, later. */
    bool (*ask)(void *context, const Question *question, const char *body);
    /* Sends it with the next message, or alone within two seconds. It may be null. */
    void (*send_later)(void *socket, const char *text, size_t length);
    /* A client has said hello with a token that is no seat's. It may be null. */
    void (*note_wrong_token)(void *socket);
    /* A caller is about to be refused for this. It may be null. */
    void (*note_full)(void *socket, Shortage shortage);
} Edge;

typedef struct Instant {
    int64_t steady_ms; /* never goes back */
    int64_t wall_ms;   /* since 1970 */
} Instant;

typedef struct HubSettings {
    int64_t room_limit;
    int64_t media_limit; /* in bytes, of all rooms together */
    int64_t lease_ms;    /* 0 unless the store is shared */
    AdviserSettings adviser;
    bool keeps_timelines; /* for the monitor */
} HubSettings;

typedef struct HubCounts {
    int64_t rooms_stored;
    int64_t rooms_live;
    int64_t players;
    int64_t rooms_created;
    int64_t messages;
    int64_t actions;
    int64_t errors;
    int64_t solves;
    int64_t leases_lost;
    int64_t fenced_writes;
    Usage model;
} HubCounts;

typedef enum Readiness {
    HUB_READY,
    HUB_WAITING, /* for its store */
    HUB_DRAINING
} Readiness;

/* Null when memory runs out. */
Hub *hub_create(const Edge *edge, const HubSettings *settings, Instant now);

/* Every job must have been given back. Clients and callers that remain are not touched. */
void hub_destroy(Hub *hub);

/* Moves the clock, and does what falls due. Call it before telling the hub anything else. */
void hub_advance(Hub *hub, Instant now);

/* When hub_advance next has something to do, on the steady clock. */
int64_t hub_deadline(const Hub *hub);

/* Each is answered by one call of `respond`, now or later, unless the caller leaves first. */
void hub_create_room(Hub *hub, Caller *caller, const char *body, size_t length);
void hub_join_room(Hub *hub, Caller *caller, const char *code, const char *body, size_t length);
void hub_run_errand(Hub *hub, Caller *caller);
void hub_caller_left(Caller *caller);

/* By what follows "/api/ai/" in its path; or -1. */
int hub_find_service(const char *path);

void hub_hear_reply(Hub *hub, const Question *question, const Reply *reply);

void hub_receive(Hub *hub, Client *client, const char *text, size_t length);

/* Sends an error and hangs up. */
void hub_dismiss(Hub *hub, Client *client, const char *code, const char *message);
void hub_client_left(Hub *hub, Client *client);

/* Ends a client's congestion, and sends it one delta for all that it has missed. */
void hub_client_drained(Client *client);

/* When the next commit should begin, on the steady clock, or INT64_MAX. The more that each one
 * holds, the less it all costs, so what nobody is waiting for is left to gather. */
int64_t hub_commit_deadline(const Hub *hub);

/* The next commit's jobs, as a list, or null. Give it back before taking more. */
Job *hub_take_jobs(Hub *hub);
void hub_finish_jobs(Hub *hub, Job *jobs);

/* Hands its rooms over between these two times, and from the first takes no others. */
void hub_drain(Hub *hub, int64_t first_ms, int64_t last_ms);

/* Whether the first of those times has come, and no room is left. */
bool hub_has_drained(const Hub *hub);

Readiness hub_readiness(const Hub *hub);

/* Hangs up on every player, and asks for a last snapshot of every room, and a last sweep. */
void hub_stop(Hub *hub);

HubCounts hub_counts(const Hub *hub);

#endif
