/* All that a client may ask for: to come in, and one session with a terminal. Whatever is not
 * named here, libssh refuses. These only take notes; the visit acts on them. */
#ifndef SSH_REQUESTS_H
#define SSH_REQUESTS_H

#include "common/invitation.h"
#include "ssh/folders.h"

#include <libssh/callbacks.h>
#include <libssh/server.h>
#include <sys/ioctl.h>

enum {
    TERMINAL_NAME_SIZE = 48,
    LOCALE_VARIABLE_COUNT = 3
};

typedef enum Characters {
    CHARACTERS_UNSAID,
    CHARACTERS_UTF8,
    CHARACTERS_OTHER
} Characters;

typedef struct Requests {
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    ssh_channel_callbacks carrier;
    ssh_channel channel;

    bool is_admitted;
    char key_name[KEY_NAME_SIZE]; /* "" unless a key has signed */

    char terminal[TERMINAL_NAME_SIZE]; /* "" if the session has none */
    struct winsize size;
    bool is_resized;
    Characters locales[LOCALE_VARIABLE_COUNT];

    bool is_complete;            /* a shell or a command has been asked for */
    char room[TICKET_ROOM_SIZE]; /* "" for the menu */
    const char *code_problem;    /* if the command is no room's code, why not */
} Requests;

/* The session's channel is also given the `carrier`'s callbacks, for what is typed. */
void requests_listen(Requests *requests, ssh_session session, ssh_channel_callbacks carrier);

/* Some clients say nothing of it, and nearly all of those have it. */
bool requests_have_utf8(const Requests *requests);

#endif
