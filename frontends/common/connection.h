/* One player's seat on a server: getting it, keeping it, and what passes each way.
 *
 * Everything runs on the caller's libuv loop, and no call blocks. Listeners are called from the
 * loop, never from inside one of these calls, and may call any of them.
 */
#ifndef COMMON_CONNECTION_H
#define COMMON_CONNECTION_H

#include "common/connection_listener.h"

#include <uv.h>

typedef struct RoomRequest {
    const char *name;
    uint32_t mode;       /* ESCAPE_MODE_... */
    const char *seed;    /* for a Remix, in decimal; null or "" lets the server draw one */
    const char *puzzle;  /* the id of one puzzle to practise, or null */
    const uint8_t *save; /* a game to go on with, or null */
    size_t save_length;
    const escape_profile *profile; /* or null */
    uint32_t room;                 /* one to play by itself, or 0 */
    uint32_t first_explorer;       /* a seat: the one who asks has 0 */
} RoomRequest;

typedef struct Connection Connection;

/* These copy their arguments, and return null only when memory runs out. */
Connection *connection_create_room(uv_loop_t *loop, const char *server, const RoomRequest *request,
                                   const ConnectionListener *listener);
Connection *connection_join_room(uv_loop_t *loop, const char *server, const char *room,
                                 const char *name, const ConnectionListener *listener);
Connection *connection_resume(uv_loop_t *loop, const Ticket *ticket,
                              const ConnectionListener *listener);

/* No listener is called after this. The memory is freed as the loop runs on. */
void connection_close(Connection *connection);

/* The last view received, or null before the first. It lasts until the next view_changed. */
const escape_view *connection_view(const Connection *connection);

/* The game's clock now, estimated from the last view. */
int64_t connection_time_ms(const Connection *connection);

/* To the server and back. It is 0 until the first heartbeat has been answered. */
int64_t connection_round_trip_ms(const Connection *connection);

/* While it is trying again: whether the server has said that it cannot have the room just now. */
bool connection_is_server_waiting(const Connection *connection);

/* Numbers the action, and sends it until it is acknowledged. False if too many are waiting. */
bool connection_act(Connection *connection, const escape_action *action);

/* Says whether this player asks for extended timing: now, and on every later link. */
void connection_ask_for_timing(Connection *connection, bool is_extended);

/* From the next hello on, a partner is told to leave the music to this device. */
void connection_claim_music(Connection *connection);

/* These are sent once, and only while the link is live; they return false when it is not. */
bool connection_say(Connection *connection, const char *text);
bool connection_point(Connection *connection, uint32_t pointer, escape_point place);
bool connection_ask_for_save(Connection *connection);

#endif
