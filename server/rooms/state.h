/* The insides of the hub and its rooms, for the files of this folder. */
#ifndef SERVER_ROOMS_STATE_H
#define SERVER_ROOMS_STATE_H

#include "rooms/held_game.h"
#include "rooms/hub.h"
#include "rooms/master.h"
#include "rooms/table.h"
#include "rooms/timeline.h"
#include "json/write_delta.h"

/* What a player has said of extended timing. */
typedef enum TimingWish {
    WISH_UNHEARD, /* nothing, since the room was opened on this server */
    WISH_USUAL,
    WISH_EXTENDED
} TimingWish;

/* It outlasts a connection. */
typedef struct Timing {
    TimingWish wish;
    bool knows_of_partners_wish;
} Timing;

typedef struct Seat {
    Client *client;
    int64_t applied_seq;
    int64_t stored_seq;

    /* What this client has been told, and is still owed. */
    bool is_welcomed;
    bool wants_whole_view;
    bool wants_ack;
    bool wants_save;
    bool knows_of_partners_music;
    int64_t version;
    ViewDigest digest;
} Seat;

/* Someone with the code but no seat, who asks for the one that is empty. */
typedef struct Visitor {
    bool is_expected;
    bool is_admitted; /* and waiting for the store to say so */
    uint32_t seat;
    Holder holder;
    Client *client;
} Visitor;

/* A model is asked again only when one of these has changed. It is compared as bytes. */
typedef struct Situation {
    uint32_t is_known;
    uint32_t scene;
    uint32_t mood;
    uint32_t attempts;
    uint32_t can_ease;
    uint32_t allowed_hint;
    uint32_t due_coaching;
} Situation;

typedef struct Advising {
    bool has_looked;
    uint32_t looked_scene;
    int64_t next_look_ms;
    Situation asked_about;
    int64_t awaited; /* the number of the question that is out, or 0 */
    Usage usage;
} Advising;

struct Room {
    TableEntry entry; /* first, so that an entry is its room */
    Hub *hub;
    int64_t epoch;
    HeldGame held;
    int64_t origin_ms; /* the steady clock when the game's was 0 */
    Seat seats[ESCAPE_SEAT_COUNT];
    Timing timings[ESCAPE_SEAT_COUNT];
    bool opened_with_extended_timing;
    Visitor visitor;
    Advising advising;
    Timeline timeline;
    Instant active;      /* when a player was last here */
    const char *problem; /* why it cannot go on; room_settle then closes it */
    int64_t leaves_ms;   /* when it is to be handed over, or INT64_MAX */
    bool is_leaving; /* it is deaf to its players, who will send their actions to its next owner */

    /* What the store does not have yet. */
    Buffer journal;
    bool needs_snapshot;
    bool is_dirty;
    bool is_writing;
    Room *next_dirty;
    int64_t written_ms;
    uint32_t actions_since_snapshot;
    uint32_t solved_count;
    uint32_t stored_solved_count;
};

typedef struct Lease {
    int64_t owner;      /* this server's number in the store */
    int64_t ends_ms;    /* or 0, while it has none */
    int64_t renewal_ms; /* when the next is due */
} Lease;

struct Hub {
    Edge edge;
    Instant now;
    Lease lease;
    int64_t closes_ms; /* from when a draining hub takes no more rooms; otherwise INT64_MAX */
    HubSettings settings;
    Adviser adviser;
    bool is_stopping;
    HubCounts counts;
    Table rooms;
    Room *dirty_rooms;
    bool is_commit_awaited; /* by a player in one of them */
    int64_t committed_ms;   /* when jobs were last taken */
    Job *jobs;
    Job **jobs_end;
    int64_t next_sweep_ms;

    /* Scratch memory, shared by all the rooms. */
    Buffer view_memory;
    Buffer game_memory;
    Buffer digest_memory;
    Buffer text;
};

static inline int64_t earlier(int64_t one_ms, int64_t other_ms) {
    return one_ms < other_ms ? one_ms : other_ms;
}

/* ---- hub.c ------------------------------------------------------------------------------ */

Room *hub_find_room(const Hub *hub, const char *code);

/* Every room in turn, from null back to null. */
Room *hub_next_room(const Hub *hub, const Room *room);

/* As hub_find_room, but it first closes a copy that the claim shows to be stale. */
Room *hub_find_claimed_room(Hub *hub, const Job *claim);

/* Forgets a client and closes its socket. With no code, the client is told nothing. */
void client_send_away(Hub *hub, Client *client, const char *code, const char *message);

/* ---- commits.c -------------------------------------------------------------------------- */

/* Queues a job to be filled in, or returns null when memory has run out. */
Job *hub_add_job(Hub *hub, JobKind kind, const char *code);
void hub_discard_jobs(Hub *hub);

/* ---- lease.c ---------------------------------------------------------------------------- */

void lease_draw_owner(Hub *hub);

/* Always true where the store is not shared. */
bool lease_is_held(const Hub *hub);

/* When it runs out, and when it is to be renewed; or INT64_MAX. */
int64_t lease_deadline(const Hub *hub);
int64_t lease_renewal_ms(const Hub *hub);

/* Both close every room: one if the lease has run out, and the other after a failed commit. */
void lease_check(Hub *hub);
void lease_give_up(Hub *hub);

void lease_begin_renewal(Hub *hub, Job *job);
void lease_finish_renewal(Hub *hub, const Job *job);

/* ---- handover.c ------------------------------------------------------------------------- */

void handover_plan(Room *room, int64_t leaves_ms);

/* Begins it when it is due, and says whether the room can now be closed. */
bool handover_is_complete(Room *room);

bool hub_takes_rooms(const Hub *hub);

/* ---- room.c ----------------------------------------------------------------------------- */

/* Brings a room to life from what a claim has read. Null if it cannot be, and `result` says why. */
Room *room_open(Hub *hub, const Job *claim, escape_result *result);

/* Frees it, and hangs up on its players, who will come back for what the store has. */
void room_close(Room *room);

/* With no code, they are told nothing. */
void room_hang_up(Room *room, const char *code, const char *message);

/* Moves the game's clock to the present, and returns it. */
int64_t room_catch_up(Room *room);

/* Applies an action now, and journals it if it is accepted. */
escape_result room_apply(Room *room, const escape_action *action);
escape_result room_set_number(Room *room, const char *node, int32_t number);
void room_announce_visitor(Room *room, const char *name);

/* In scratch memory, to try something on. */
escape_game *room_copy_game(const Room *room);

/* A game with no master is given one, with an empty profile: in a copy, or in earnest. */
escape_game *room_copy_with_master(const Room *room);
void room_bring_master(Room *room);
bool room_has_master(const Room *room);

void room_seat(Room *room, uint32_t seat, Client *client, const char *name);
void room_unseat(Room *room, uint32_t seat);

/* Ends everything that touches a room: sends what has changed and sets its next deadline. The
 * room may be gone afterwards. */
void room_settle(Room *room);

/* ---- keeping.c -------------------------------------------------------------------------- */

void room_mark_dirty(Room *room);
void room_unmark_dirty(Room *room);

/* Fills in a JOB_WRITE with all that the store lacks. False when memory has run out. */
bool room_begin_write(Room *room, Job *job);
void room_finish_write(Room *room, const Job *job);

/* Whether the room holds back a view, or its leaving, until it has been stored. */
bool room_awaits_store(const Room *room);

/* Brings the next commit forward, if a player would notice the wait. */
void room_hurry_commit(Room *room);

/* ---- publish.c -------------------------------------------------------------------------- */

/* The seat's view in scratch memory, or null if the room now has a problem. */
const escape_view *room_view(Room *room, uint32_t seat);

/* Says nothing at all while a solve waits to be stored. */
void room_publish(Room *room);

/* All that there is to say after an ordinary write, without the cost of building views. */
void room_publish_acks(Room *room);

/* ---- timing.c --------------------------------------------------------------------------- */

void timing_hear_wish(Room *room, uint32_t seat, bool is_extended);

/* Tells a seat, if it is news, that its partner has asked for extended timing or has stopped. */
void timing_publish(Room *room, uint32_t seat);

/* ---- advising.c ------------------------------------------------------------------------- */

/* Asks the model if that is due, and sets `next_look_ms`. */
void advising_look(Room *room);

/* Null if the room may ask now. Otherwise, a sentence that says why not. */
const char *advising_hindrance(const Room *room);
void advising_ask(Room *room);

/* ---- visitor.c -------------------------------------------------------------------------- */

/* For a join that found both seats taken: whether it may knock. If so, it is now expected. */
bool visitor_expect(Room *room, const Job *join);

/* Whether the token is the expected visitor's. If so, the client is now knocking. */
bool visitor_knock(Room *room, Client *client, const TokenHash *hash);

void visitor_hear_event(Room *room, const escape_event *event);
void visitor_check_seats(Room *room);
void visitor_left(Room *room);
void visitor_finish_reseat(Room *room, const Job *job);

/* ---- admission.c ------------------------------------------------------------------------ */

/* False if the job has been given a new code, and must be run again. */
bool admission_finish(Hub *hub, Job *job);

/* ---- greeting.c ------------------------------------------------------------------------- */

void greeting_begin(Hub *hub, Client *client, const char *token);
void greeting_finish(Hub *hub, const Job *claim);

#endif
