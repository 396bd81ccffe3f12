/* A session's life: dialling, heartbeats, trying again, and ending. */
#include "common/session_parts.h"

#include <stdio.h>

enum {
    FIRST_RETRY_MS = 1000,
    DOUBLINGS = 4,
    BEAT_MS = 4000,
    SILENT_BEATS = 4 /* so a dead link is noticed within 16 seconds */
};

void session_begin(Session *session, const SessionEdge *edge, const ConnectionListener *listener) {
    *session = (Session){.edge = *edge, .listener = *listener, .last_seq = -1};
}

static void hang_up(Session *session) {
    if (session->has_socket) {
        session->has_socket = false;
        session->edge.close(session->edge.context);
    }
}

void session_stop(Session *session) {
    session->is_over = true;
    hang_up(session);
}

void session_clear(Session *session) {
    actions_clear(session);
    mirror_clear(&session->mirror);
}

void session_end(Session *session, const char *message, bool seat_is_gone) {
    session_stop(session);
    if (session->listener.ended != NULL) {
        session->listener.ended(session->listener.context, message, seat_is_gone);
    }
}

void session_set_state(Session *session, LinkState state) {
    session->state = state;
    session->attempt = state == LINK_RETRYING ? session->attempt + 1 : 0;
    if (session->listener.link_changed != NULL && !session->is_over) {
        session->listener.link_changed(session->listener.context, state, session->attempt);
    }
}

const escape_view *session_view(const Session *session) {
    return mirror_view(&session->mirror);
}

int64_t session_time_ms(const Session *session) {
    const escape_view *view = session_view(session);
    if (view == NULL) {
        return 0;
    }
    return view->time_ms + (int64_t)(session_now_ms(session) - session->view_received_ms);
}

/* ---- Keeping the link ------------------------------------------------------------------- */

/* The first try is at once, as its room may only have moved to another server. */
static uint64_t retry_delay_ms(int attempt) {
    int doublings = attempt - 1 < DOUBLINGS ? attempt - 1 : DOUBLINGS;
    return attempt == 0 ? 0 : (uint64_t)FIRST_RETRY_MS << doublings;
}

void session_lose_socket(Session *session) {
    hang_up(session);
    session->edge.set_alarm(session->edge.context, retry_delay_ms(session->attempt));
    session_set_state(session, LINK_RETRYING);
}

void session_dial(Session *session) {
    char path[sizeof "/ws?room=" + TICKET_ROOM_SIZE];
    snprintf(path, sizeof path, "/ws?room=%s", session->ticket.room);
    session->has_socket = session->edge.open(session->edge.context, path);
    if (!session->has_socket) {
        session_lose_socket(session);
        return;
    }
    session->silent_beats = 0;
    session->round_trip.is_awaited = false;
    session->edge.set_alarm(session->edge.context, BEAT_MS);
    send_hello(session);
}

/* A link that answers heartbeats but never seats the player is as good as dead. */
void session_hear(Session *session, const char *text, size_t length) {
    receive_frame(session, text, length);
    if (session->state == LINK_LIVE || session->state == LINK_KNOCKING) {
        session->silent_beats = 0;
    }
}

/* Beats are counted, not timed, so that a program that was suspended does not blame the link. */
static void beat(Session *session) {
    if (session->silent_beats == 0) {
        actions_chase(session);
    }
    if (++session->silent_beats >= SILENT_BEATS) {
        session_lose_socket(session);
        return;
    }
    round_trip_begin(&session->round_trip, session_now_ms(session));
    session->edge.set_alarm(session->edge.context, BEAT_MS);
    send_bare(session, "heartbeat");
}

void session_wake(Session *session) {
    if (session->is_over) {
        return;
    }
    if (session->has_socket) {
        beat(session);
    } else {
        session_dial(session);
    }
}
