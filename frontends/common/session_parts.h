/* What the files that make up a Session share. */
#ifndef COMMON_SESSION_PARTS_H
#define COMMON_SESSION_PARTS_H

#include "common/session.h"

static inline uint64_t session_now_ms(const Session *session) {
    return session->edge.now_ms(session->edge.context);
}

/* ---- session_send.c --------------------------------------------------------------------- */

void send_hello(Session *session);
/* Does nothing unless the wish has changed since this link was told. */
void send_timing(Session *session);
void send_bare(Session *session, const char *type);

/* Forgets the actions up to `seq`, which the server has stored. */
void actions_acknowledge(Session *session, int64_t seq);
void actions_send_again(Session *session);
/* For each beat at which the server is answering. If it acknowledges nothing, an action or its ack
 * has gone astray, so they are sent again. */
void actions_chase(Session *session);
void actions_clear(Session *session);

/* ---- session_receive.c ------------------------------------------------------------------ */

void receive_frame(Session *session, const char *text, size_t length);

#endif
