/* The parts of a run, for the files of this folder. */
#ifndef TESTS_SIMULATION_PARTS_H
#define TESTS_SIMULATION_PARTS_H

#include "bots/bot.h"
#include "common/session.h"
#include "core/dice.h"
#include "rooms/hub.h"
#include "simulation/disk.h"
#include "simulation/ledger.h"
#include "simulation/run.h"

enum {
    MOST_PAIRS = 2,
    HOUR_MS = 60 * MINUTE_MS,
    HELD_ACK_SIZE = 256
};

#define CHAT_LINE "Are you still there?"
#define POINTED_AT 500 /* both x and y */

typedef struct Pair Pair;

/* A person, who is a bot, and their client. */
typedef struct Player {
    Pair *pair;
    uint32_t seat;
    const char *name;
    Ticket ticket;
    bool wants_extended_timing;
    Bot *bot;
    int64_t turn_ms;
    int64_t patient_until_ms; /* for the view to show its last action */
    int64_t asleep_until_ms;

    Session session;
    Link *link;
    int64_t alarm_ms;
    int64_t start_ms; /* when a client that is not running will be */
    int settled;      /* the last action that was acknowledged, or died with its client */

    /* The last that the library gave the server for this seat. */
    void *view_memory;
    const escape_view *own_view;
    escape_event own_event;
} Player;

struct Pair {
    Run *run;
    uint32_t room; /* of the story. Each pair has another, by which its game is known. */
    Player players[ESCAPE_SEAT_COUNT];
    Ledger ledger;
    int64_t offline_until_ms;
    int64_t stirred_ms;   /* when a bot last did, said or saw anything */
    int64_t restarted_ms; /* when they last began afresh, as they do in each scene */
    uint32_t scene;
};

typedef enum FrameKind {
    FRAME_OPEN,
    FRAME_TEXT,
    FRAME_CLOSE
} FrameKind;

typedef struct Frame Frame;

/* One direction of a link. */
typedef struct Stream {
    Frame *first;
    int64_t stalled_until_ms;
    bool is_dead;
} Stream;

/* A WebSocket. Its two ends close at different times. */
struct Link {
    Run *run;
    Link *next;
    int number;
    int latency_ms;
    Stream up;
    Stream down;

    Player *player; /* who dialled it */
    bool is_open_at_client;
    bool is_slow_to_open;
    bool is_established;
    Stream unsent; /* until then */

    bool is_open_at_server;
    Client client;
    int64_t silent_at_ms; /* on the server's steady clock */
    int64_t drained_ms;
    char held_ack[HELD_ACK_SIZE];
    int64_t held_until_ms;
    Buffer shown; /* a uint64_t for each version: the fingerprint of the view that it stands for */
};

/* The server's process, and its computer. */
typedef struct Host {
    Disk *disk;
    Store *store;
    Hub *hub;
    bool is_up;
    bool is_stopping;
    int start_count;
    int64_t start_ms;
    int64_t steady_lead_ms;
    int64_t wall_lead_ms;
    int64_t wall_error_ms;
    int64_t full_until_ms;
    Job *committing;
    int64_t commit_ends_ms;
    bool has_trap;
    Happening trap; /* a fault that waits for the next commit */
} Host;

typedef struct Storm {
    uint32_t kinds; /* a bit for each fault that this seed has */
    int faults_left;
    int mishaps_in_thousand; /* of messages */
    int64_t next_ms;
    int64_t calm_ms;        /* when it ended, or ESCAPE_NEVER */
    int64_t waits_until_ms; /* at the latest, for the players to be back */
    bool is_leaping;        /* the calendar has just leapt, so the next commit is left alone */
} Storm;

struct Run {
    Dice dice;
    int64_t now_ms;
    Plant plant;
    FILE *trace;
    Tally *tally;
    Finding finding;
    Pair pairs[MOST_PAIRS];
    int pair_count;
    Link *links;
    int link_count;
    Host host;
    Storm storm;
    Buffer censors_copy;
};

/* ---- record.c --------------------------------------------------------------------------- */

void run_trace(const Run *run, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Only the first failure is kept. */
void run_fail(Run *run, Verdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void run_count(Run *run, Happening happening);

/* These stop the program if the memory could not be had. */
void need_memory(bool is_had);
void *must_have(void *memory);

uint64_t fingerprint(const void *bytes, size_t length);

static inline int roll(Run *run, int count) {
    return dice_below(&run->dice, count);
}

static inline int player_count(const Run *run) {
    return run->pair_count * ESCAPE_SEAT_COUNT;
}

static inline Player *player_at(Run *run, int index) {
    return &run->pairs[index / ESCAPE_SEAT_COUNT].players[index % ESCAPE_SEAT_COUNT];
}

static inline Player *partner_of(const Player *player) {
    return &player->pair->players[1 - player->seat];
}

static inline bool is_stormy(const Run *run) {
    return run->storm.calm_ms == ESCAPE_NEVER;
}

/* Each part has a `deadline`, when it next has something to do, and a `step` that does it. */

/* ---- network.c -------------------------------------------------------------------------- */

Link *link_dial(Player *player);
void link_send_up(Link *link, FrameKind kind, const char *text, size_t length);
void link_send_down(Link *link, FrameKind kind, const char *text, size_t length);

/* What is on its way is lost, and each end finds out in its own time. */
void link_cut(Link *link);

int64_t network_deadline(const Run *run);
void network_step(Run *run);
void network_clear(Run *run);

/* ---- host.c ----------------------------------------------------------------------------- */

Instant host_instant(const Run *run);

/* The hub, with its clock brought up to date. */
Hub *host_hub(Run *run);

void host_start(Run *run);
void host_stop(Run *run);
void host_crash(Run *run, bool is_power_cut);

/* Runs the jobs that are waiting, at once and with no fault. */
void host_commit_now(Run *run);

int64_t host_deadline(const Run *run);
void host_step(Run *run);

/* ---- sockets.c -------------------------------------------------------------------------- */

void host_accept(Link *link);
void host_receive(Link *link, const char *text, size_t length);
void host_hear_close(Link *link);
void host_send(Link *link, const char *text, size_t length);

/* Fills in the functions that take a socket. */
void sockets_serve(Edge *edge);

int64_t sockets_deadline(const Run *run);
void sockets_step(Run *run);

/* ---- admission.c ------------------------------------------------------------------------ */

/* Deals the pair a game, and gets both of them their tickets. */
void admit(Pair *pair);
void admission_hear_answer(void *socket, int status, const char *type, const char *body,
                           size_t length);

/* ---- client.c --------------------------------------------------------------------------- */

void client_kill(Player *player);
bool client_is_live(const Player *player);
void client_act(Player *player, const escape_action *action);
void client_hear(Player *player, const char *text, size_t length);

int64_t client_deadline(const Player *player);
void client_step(Player *player);

/* ---- player.c --------------------------------------------------------------------------- */

void pair_begin_afresh(Pair *pair);
/* Does a few things that the view offers, whether or not the link is up. */
void player_fidget(Player *player);
void player_notice(Player *player);
bool player_has_finished(const Player *player);
void player_step(Player *player);

/* ---- storm.c ---------------------------------------------------------------------------- */

void storm_begin(Run *run);
void storm_end(Run *run);
void storm_step(Run *run);

/* A commit that holds a snapshot may hold a solve, so a fault is aimed at some. */
void storm_see_commit(Run *run, const Job *jobs);

/* Whether a fault befalls this one. If so, it has been counted. */
bool storm_befalls_handshake(Run *run);
bool storm_befalls_message(Run *run, Happening fault);

/* ---- censor.c --------------------------------------------------------------------------- */

/* Fails the run unless each byte is one that the link's player may be sent. */
void censor_check(Link *link, const char *text, size_t length);

/* Fails the run unless this is the view that the version stood for. */
void censor_check_view(const Link *link, int64_t version, const escape_view *view);

/* ---- watch.c ---------------------------------------------------------------------------- */

/* Has the server's calls to the library reported to this run, or with null, to none. */
void watch(Run *run);

#endif
