/* One guest's SSH connection, with a little of what is on its way in each direction. No call
 * blocks, and nothing grows. */
#ifndef SSH_LINK_H
#define SSH_LINK_H

#include "ssh/requests.h"

#include <poll.h>

enum {
    PASSAGE_BYTES = 16 * 1024
};

typedef struct Passage {
    char bytes[PASSAGE_BYTES];
    size_t length;
} Passage;

typedef enum Sequence {
    SEQUENCE_NONE,
    SEQUENCE_ESCAPE,
    SEQUENCE_CONTROL
} Sequence;

typedef struct Link {
    ssh_session session;
    ssh_event event;
    Requests requests;
    struct ssh_channel_callbacks_struct callbacks;
    struct ssh_counter_struct traffic;
    bool is_gone;
    bool is_given_up; /* so it counts as gone, though the client may be there */

    Passage typed; /* what does not fit is dropped */
    Sequence sequence;
    int64_t pressed_ms; /* when a key last was */

    Passage drawn;
    int64_t cleared_ms; /* when there was last nothing waiting to be sent */
    uint64_t received_by_then;
} Link;

/* Takes the socket, and begins the exchange of keys. It must be closed, even if this fails. */
bool link_open(Link *link, ssh_bind bind, int socket);

/* What to wait for, before link_turn. */
struct pollfd link_watch(const Link *link);

/* Reads what has come, and sends what can be sent. */
void link_turn(Link *link);

/* Whether all that was drawn has been sent. */
bool link_is_clear(const Link *link);

/* Whether the guest has left output unread for this long; or meanwhile sends so much that libssh's
 * answers to it could pile up. */
bool link_is_stalled(const Link *link, int64_t patience_ms);

/* From now on, what is drawn is dropped. */
void link_give_up(Link *link);

/* Sends a line, if the link is clear, and the exit status; and asks the client to close. */
void link_finish(Link *link, const char *line, int status);

/* A client that is still there prints the sentence. */
void link_close(Link *link, const char *sentence);

void passage_drop(Passage *passage, size_t count);

#endif
