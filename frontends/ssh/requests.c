/* libssh's callbacks. Nothing that a client sends is kept until it has been checked. */
#include "ssh/requests.h"

#include <stdio.h>
#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum {
    GRANTED = 0,
    DENIED = 1,
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    MOST_COLUMNS = 500,
    MOST_ROWS = 200
};

/* The first that is set decides, as in any program. */
static const char *const LOCALE_VARIABLES[LOCALE_VARIABLE_COUNT] = {"LC_ALL", "LC_CTYPE", "LANG"};

/* ---- Coming in -------------------------------------------------------------------------- */

/* A client first asks whether a key would do, which anyone who has seen that key can ask. */
static int take_key(ssh_session session, const char *user, struct ssh_key_struct *key,
                    char signature, void *context) {
    (void)session;
    (void)user;
    Requests *requests = context;
    if (signature == SSH_PUBLICKEY_STATE_NONE) {
        return SSH_AUTH_SUCCESS;
    }
    unsigned char *hash = NULL;
    size_t length = 0;
    if (signature != SSH_PUBLICKEY_STATE_VALID || requests->is_admitted ||
        ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK) {
        return SSH_AUTH_DENIED;
    }
    for (size_t index = 0; index < length && index < KEY_NAME_SIZE / 2; index++) {
        snprintf(&requests->key_name[2 * index], sizeof "ff", "%02x", hash[index]);
    }
    ssh_clean_pubkey_hash(&hash);
    requests->is_admitted = true;
    return SSH_AUTH_SUCCESS;
}

/* If the method "none" let a client in, it would never show its key. It tries the interactive
 * method after its keys, so that is the way in for one who has none, and it asks no question. */
static int take_other_message(ssh_session session, ssh_message message, void *context) {
    (void)session;
    Requests *requests = context;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE) {
        return DENIED;
    }
    requests->is_admitted = true;
    ssh_message_auth_reply_success(message, false);
    return GRANTED;
}

static ssh_channel open_session(ssh_session session, void *context) {
    Requests *requests = context;
    if (!requests->is_admitted || requests->channel != NULL) {
        return NULL;
    }
    requests->channel = ssh_channel_new(session);
    if (requests->channel != NULL) {
        ssh_set_channel_callbacks(requests->channel, &requests->channel_callbacks);
        ssh_add_channel_callbacks(requests->channel, requests->carrier);
    }
    return requests->channel;
}

/* ---- The terminal ----------------------------------------------------------------------- */

static unsigned short bound(int cells, int usual, int most) {
    return (unsigned short)(cells <= 0 ? usual : cells < most ? cells : most);
}

static int take_size(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                     int height, void *context) {
    (void)session;
    (void)channel;
    (void)width;
    (void)height;
    Requests *requests = context;
    requests->size = (struct winsize){.ws_col = bound(columns, USUAL_COLUMNS, MOST_COLUMNS),
                                      .ws_row = bound(rows, USUAL_ROWS, MOST_ROWS)};
    requests->is_resized = true;
    return GRANTED;
}

/* curses makes it part of a file's path. */
static bool is_terminal_name(const char *name) {
    return strspn(name, LETTERS_AND_DIGITS) > 0 && strlen(name) < TERMINAL_NAME_SIZE &&
           name[strspn(name, LETTERS_AND_DIGITS "+-._")] == '\0';
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *name, int columns,
                         int rows, int width, int height, void *context) {
    Requests *requests = context;
    if (requests->is_complete) {
        return DENIED;
    }
    snprintf(requests->terminal, sizeof requests->terminal, "%s",
             is_terminal_name(name) ? name : "unknown");
    return take_size(session, channel, columns, rows, width, height, context);
}

/* No variable reaches the game. A locale is only read, for whether it is one of UTF-8. */
static int take_variable(ssh_session session, ssh_channel channel, const char *name,
                         const char *value, void *context) {
    (void)session;
    (void)channel;
    Requests *requests = context;
    for (int index = 0; index < LOCALE_VARIABLE_COUNT && value[0] != '\0'; index++) {
        if (strcmp(name, LOCALE_VARIABLES[index]) == 0) {
            requests->locales[index] =
                strcasestr(value, "utf") != NULL ? CHARACTERS_UTF8 : CHARACTERS_OTHER;
            return GRANTED;
        }
    }
    return DENIED;
}

bool requests_have_utf8(const Requests *requests) {
    for (int index = 0; index < LOCALE_VARIABLE_COUNT; index++) {
        if (requests->locales[index] != CHARACTERS_UNSAID) {
            return requests->locales[index] == CHARACTERS_UTF8;
        }
    }
    return true;
}

/* ---- What to play ----------------------------------------------------------------------- */

/* Even a command that will not be run is granted, as a denial could carry no sentence. */
static int take_command(ssh_session session, ssh_channel channel, const char *command,
                        void *context) {
    (void)session;
    (void)channel;
    Requests *requests = context;
    if (requests->is_complete) {
        return DENIED;
    }
    requests->is_complete = true;
    if (command[0] != '\0') {
        Invitation invitation;
        requests->code_problem = invitation_read(command, &invitation);
        memcpy(requests->room, invitation.room, sizeof requests->room);
    }
    return GRANTED;
}

static int take_shell(ssh_session session, ssh_channel channel, void *context) {
    return take_command(session, channel, "", context);
}

void requests_listen(Requests *requests, ssh_session session, ssh_channel_callbacks carrier) {
    *requests = (Requests){
        .carrier = carrier,
        .server_callbacks = {.userdata = requests,
                             .auth_pubkey_function = take_key,
                             .channel_open_request_session_function = open_session},
        .channel_callbacks = {.userdata = requests,
                              .channel_pty_request_function = take_terminal,
                              .channel_pty_window_change_function = take_size,
                              .channel_env_request_function = take_variable,
                              .channel_shell_request_function = take_shell,
                              .channel_exec_request_function = take_command},
    };
    ssh_callbacks_init(&requests->server_callbacks);
    ssh_callbacks_init(&requests->channel_callbacks);
    ssh_set_server_callbacks(session, &requests->server_callbacks);
    ssh_set_message_callback(session, take_other_message, requests);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
