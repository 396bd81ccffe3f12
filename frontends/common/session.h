/* A client's side of the protocol, with no I/O of its own: hello, heartbeats, trying again, the
 * view, and the actions that wait to be acknowledged.
 *
 * Its edge gives it a socket, a clock and an alarm. A Connection is that edge, on libuv. A test can
 * be one too, with any faults.
 */
#ifndef COMMON_SESSION_H
#define COMMON_SESSION_H

#include "common/connection_listener.h"
#include "common/round_trip.h"
#include "json/mirror.h"

enum {
    WAITING_ACTIONS = 512,
    NOTICE_SIZE = 512
};

/* None of these may call back into the session. There is one socket at a time. */
typedef struct SessionEdge {
    void *context;
    /* False if it cannot even try. What is sent before it has connected is queued. */
    bool (*open)(void *context, const char *path);
    void (*send)(void *context, const char *text, size_t length);
    void (*close)(void *context);
    uint64_t (*now_ms)(void *context); /* never goes back */
    /* Asks for one call of session_wake, in place of any that was asked for before. */
    void (*set_alarm)(void *context, uint64_t delay_ms);
    /* Has the listener's `refused` called, once the call that is under way has returned. */
    void (*refuse_soon)(void *context, const char *message);
} SessionEdge;

/* An action that has not been acknowledged, with copies of all that it points to. */
typedef struct WaitingAction WaitingAction;

typedef struct Session {
    SessionEdge edge;
    ConnectionListener listener;
    Ticket ticket;       /* the edge fills it in before dialling */
    bool is_ticket_held; /* back, until the partner lets this player in */
    LinkState state;
    int attempt;
    bool is_server_waiting; /* it has said UNAVAILABLE since the link was last live */
    bool has_socket;
    bool is_over; /* ended or stopped: no listener may be called */

    bool plays_music_for_both;
    bool wants_extended_timing;
    bool has_asked_for_extended_timing; /* as this link was last told */

    int silent_beats;
    RoundTrip round_trip;

    Mirror mirror;
    int64_t version;
    bool awaits_whole_view;
    uint64_t view_received_ms;

    WaitingAction *waiting; /* oldest first, and numbered on from `last_seq` */
    int waiting_count;
    int unacknowledged_beats;
    int64_t last_seq; /* the last that the server has stored; -1 until it has said */
} Session;

/* ---- Its life --------------------------------------------------------------------------- */

void session_begin(Session *session, const SessionEdge *edge, const ConnectionListener *listener);

/* Opens the first socket. The session opens any others by itself. */
void session_dial(Session *session);

/* Both tell the listener. */
void session_set_state(Session *session, LinkState state);
void session_end(Session *session, const char *message, bool seat_is_gone);

/* Hangs up, and calls no listener again. A listener may call this, but not session_clear. */
void session_stop(Session *session);
void session_clear(Session *session);

/* ---- What the edge tells it ------------------------------------------------------------- */

void session_hear(Session *session, const char *text, size_t length);
void session_lose_socket(Session *session);
void session_wake(Session *session);

/* ---- Playing, as with connection.h's calls of the same names ---------------------------- */

const escape_view *session_view(const Session *session);
int64_t session_time_ms(const Session *session);
bool session_act(Session *session, const escape_action *action);
void session_ask_for_timing(Session *session, bool is_extended);
bool session_say(Session *session, const char *text);
bool session_point(Session *session, uint32_t pointer, escape_point place);
bool session_ask_for_save(Session *session);

#endif
