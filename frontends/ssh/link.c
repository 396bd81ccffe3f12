/* libssh buffers without limit, so it is given more only when it has sent all that it had. */
#include "ssh/link.h"

#include "ssh/waiting.h"

#include <stdio.h>
#include <string.h>

enum {
    FLOOD_BYTES = 1024 * 1024
};

void passage_drop(Passage *passage, size_t count) {
    passage->length -= count;
    memmove(passage->bytes, passage->bytes + count, passage->length);
}

/* ---- From the guest --------------------------------------------------------------------- */

/* The game measures its lag by asking where the cursor is. The terminal answers ESC [ … R by
 * itself, which is no sign that anyone is there. */
static bool ends_key_press(Sequence *sequence, char byte) {
    Sequence before = *sequence;
    bool is_parameter = before == SEQUENCE_CONTROL && byte >= '0' && byte <= '?';
    if (byte == '\033') {
        *sequence = SEQUENCE_ESCAPE;
        return before == SEQUENCE_ESCAPE;
    }
    if (is_parameter || (before == SEQUENCE_ESCAPE && byte == '[')) {
        *sequence = SEQUENCE_CONTROL;
        return false;
    }
    *sequence = SEQUENCE_NONE;
    return before != SEQUENCE_CONTROL || byte != 'R';
}

static int take_input(ssh_session session, ssh_channel channel, void *data, uint32_t length,
                      int is_error_stream, void *context) {
    (void)session;
    (void)channel;
    Link *link = context;
    const char *bytes = data;
    for (uint32_t index = 0; index < length && !is_error_stream; index++) {
        if (link->typed.length == PASSAGE_BYTES) {
            break;
        }
        link->typed.bytes[link->typed.length++] = bytes[index];
        if (ends_key_press(&link->sequence, bytes[index])) {
            link->pressed_ms = waiting_now_ms();
        }
    }
    return (int)length;
}

static void take_close(ssh_session session, ssh_channel channel, void *context) {
    (void)session;
    (void)channel;
    ((Link *)context)->is_gone = true;
}

bool link_open(Link *link, ssh_bind bind, int socket) {
    *link = (Link){.session = ssh_new(),
                   .event = ssh_event_new(),
                   .callbacks = {.userdata = link,
                                 .channel_data_function = take_input,
                                 .channel_close_function = take_close},
                   .cleared_ms = waiting_now_ms()};
    ssh_callbacks_init(&link->callbacks);
    if (link->session == NULL || link->event == NULL ||
        ssh_bind_accept_fd(bind, link->session, socket) != SSH_OK) {
        return false;
    }
    requests_listen(&link->requests, link->session, &link->callbacks);
    ssh_set_counters(link->session, &link->traffic, NULL);
    ssh_set_blocking(link->session, false);
    return ssh_handle_key_exchange(link->session) != SSH_ERROR &&
           ssh_event_add_session(link->event, link->session) == SSH_OK;
}

/* ---- To the guest ----------------------------------------------------------------------- */

static bool is_sending(const Link *link) {
    return (ssh_get_status(link->session) & SSH_WRITE_PENDING) != 0;
}

bool link_is_clear(const Link *link) {
    return link->drawn.length == 0 && !is_sending(link);
}

bool link_is_stalled(const Link *link, int64_t patience_ms) {
    return waiting_now_ms() - link->cleared_ms > patience_ms ||
           link->traffic.in_bytes - link->received_by_then > FLOOD_BYTES;
}

struct pollfd link_watch(const Link *link) {
    if (link->is_gone) {
        return (struct pollfd){.fd = -1};
    }
    bool wants_to_write = (ssh_get_poll_flags(link->session) & SSH_WRITE_PENDING) != 0;
    return (struct pollfd){.fd = ssh_get_fd(link->session),
                           .events = (short)(POLLIN | (wants_to_write ? POLLOUT : 0))};
}

static void send_drawn(Link *link) {
    if (link->drawn.length > 0 && !is_sending(link)) {
        int count = ssh_channel_write(link->requests.channel, link->drawn.bytes,
                                      (uint32_t)link->drawn.length);
        link->is_gone |= count == SSH_ERROR;
        passage_drop(&link->drawn, count > 0 ? (size_t)count : 0);
    }
}

void link_turn(Link *link) {
    if (!link->is_gone) {
        ssh_event_dopoll(link->event, 0);
        link->is_gone |= (ssh_get_status(link->session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0;
    }
    if (link->is_gone) {
        link->drawn.length = 0;
        return;
    }
    send_drawn(link);
    if (link_is_clear(link)) {
        link->cleared_ms = waiting_now_ms();
        link->received_by_then = link->traffic.in_bytes;
    }
}

void link_give_up(Link *link) {
    link->is_given_up |= !link->is_gone;
    link->is_gone = true;
}

/* With a terminal it goes the way that the game's own output did, so that it comes after that. */
void link_finish(Link *link, const char *line, int status) {
    ssh_channel channel = link->requests.channel;
    bool has_terminal = link->requests.terminal[0] != '\0';
    if (line[0] != '\0' && link_is_clear(link)) {
        char *text = link->drawn.bytes;
        snprintf(text, PASSAGE_BYTES, "%s%s", line, has_terminal ? "\r\n" : "\n");
        (has_terminal ? ssh_channel_write : ssh_channel_write_stderr)(channel, text,
                                                                      (uint32_t)strlen(text));
    }
    link->drawn.length = 0;
    ssh_channel_request_send_exit_status(channel, status);
    ssh_channel_close(channel);
}

void link_close(Link *link, const char *sentence) {
    if (link->event != NULL && link->session != NULL) {
        ssh_event_remove_session(link->event, link->session);
    }
    if (link->session != NULL && (!link->is_gone || link->is_given_up)) {
        ssh_session_set_disconnect_message(link->session, sentence);
        ssh_disconnect(link->session);
    }
    ssh_event_free(link->event);
    ssh_free(link->session);
}
