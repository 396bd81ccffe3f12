/* Everything that the hub says, as JSON. docs/protocol.md describes it. */
#ifndef SERVER_ROOMS_OUTBOX_H
#define SERVER_ROOMS_OUTBOX_H

#include "rooms/state.h"

typedef struct StateUpdate {
    const escape_view *view;
    const ViewDigest *before; /* null for the whole view */
    const ViewDigest *after;
    int64_t epoch;
    int64_t last_seq;
} StateUpdate;

/* False when memory has run out. */
bool send_state_update(Hub *hub, Client *client, const StateUpdate *update);
bool send_save(Hub *hub, Client *client, const Buffer *save);

void send_event(Hub *hub, Client *client, const escape_event *event);
void send_ack(Hub *hub, Client *client, int64_t seq);
void send_chat(Hub *hub, Client *client, uint32_t speaker, const char *text);
void send_ping_active(Hub *hub, Client *client, uint32_t pinger, escape_point place);
void send_media_ready(Hub *hub, Client *client, const char *name);
void send_empty(Hub *hub, Client *client, const char *type);

/* `seq` is the number of the action that was refused, or 0. */
void send_error(Hub *hub, Client *client, const char *code, const char *message, int64_t seq);

void respond_with_error(Hub *hub, Caller *caller, int status, const char *code,
                        const char *message);
void respond_unavailable(Hub *hub, Caller *caller);
void respond_full(Hub *hub, Caller *caller, Shortage shortage);
void respond_with_seat(Hub *hub, Caller *caller, const char *room, uint32_t seat, bool must_knock);

/* An object in scratch memory, whose fields the caller writes between these two. */
JsonWriter begin_answer(Hub *hub);
void finish_answer(Hub *hub, Caller *caller, JsonWriter *writer);

/* The body of an HTTP error, written as snprintf would. */
size_t print_error_body(const char *code, const char *message, char *buffer, size_t capacity);

#endif
