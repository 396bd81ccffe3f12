/* The server's end of each link, which keeps the limits and batches that server/net does. */
#include "simulation/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    HELLO_WITHIN_MS = 10 * SECOND_MS,
    DROP_AFTER_MS = 25 * SECOND_MS,
    ACK_WITHIN_MS = 2 * SECOND_MS
};

static void send_held_ack(Link *link) {
    if (link->held_ack[0] != '\0') {
        link_send_down(link, FRAME_TEXT, link->held_ack, strlen(link->held_ack));
        link->held_ack[0] = '\0';
    }
}

void host_send(Link *link, const char *text, size_t length) {
    censor_check(link, text, length);
    if (link->held_ack[0] == '\0') {
        link_send_down(link, FRAME_TEXT, text, length);
        return;
    }
    size_t size = strlen(link->held_ack) + length + sizeof "[,]";
    char *batch = must_have(malloc(size));
    snprintf(batch, size, "[%s,%.*s]", link->held_ack, (int)length, text);
    link->held_ack[0] = '\0';
    link_send_down(link, FRAME_TEXT, batch, size - 1);
    free(batch);
}

static void send_now(void *socket, const char *text, size_t length) {
    Link *link = socket;
    const Run *run = link->run;
    if (link->is_open_at_server) {
        (run->plant.send != NULL ? run->plant.send : host_send)(link, text, length);
    }
}

/* It is only ever an ack, and a later one says all that an earlier one did. */
static void send_later(void *socket, const char *text, size_t length) {
    Link *link = socket;
    if (!link->is_open_at_server) {
        return;
    }
    censor_check(link, text, length);
    if (link->held_ack[0] == '\0') {
        link->held_until_ms = link->run->now_ms + 1 + roll(link->run, ACK_WITHIN_MS);
    }
    snprintf(link->held_ack, sizeof link->held_ack, "%.*s", (int)length, text);
}

static void hang_up(void *socket) {
    Link *link = socket;
    if (link->is_open_at_server) {
        run_trace(link->run, "the server closes %s's link %d", link->player->name, link->number);
        link->is_open_at_server = false;
        send_held_ack(link);
        link_send_down(link, FRAME_CLOSE, "", 0);
    }
}

void sockets_serve(Edge *edge) {
    edge->send = send_now;
    edge->send_later = send_later;
    edge->hang_up = hang_up;
}

void host_accept(Link *link) {
    const Host *host = &link->run->host;
    link->is_open_at_server = host->is_up && !host->is_stopping;
    link->client = (Client){.socket = link};
    memcpy(link->client.code, link->player->ticket.room, ROOM_CODE_SIZE);
    link->silent_at_ms = host_instant(link->run).steady_ms + HELLO_WITHIN_MS;
    link_send_down(link, link->is_open_at_server ? FRAME_OPEN : FRAME_CLOSE, "", 0);
}

void host_receive(Link *link, const char *text, size_t length) {
    Run *run = link->run;
    if (run->host.is_stopping) {
        return;
    }
    link->silent_at_ms = host_instant(run).steady_ms + DROP_AFTER_MS;
    hub_receive(host_hub(run), &link->client, text, length);
}

void host_hear_close(Link *link) {
    if (link->is_open_at_server) {
        run_trace(link->run, "the server finds %s's link %d closed", link->player->name,
                  link->number);
        link->is_open_at_server = false;
        hub_client_left(host_hub(link->run), &link->client);
    }
}

static int64_t silence_deadline(const Link *link) {
    return link->silent_at_ms - link->run->host.steady_lead_ms;
}

static int64_t drain_deadline(const Link *link) {
    return link->client.is_congested ? link->drained_ms : ESCAPE_NEVER;
}

static int64_t ack_deadline(const Link *link) {
    return link->held_ack[0] != '\0' ? link->held_until_ms : ESCAPE_NEVER;
}

int64_t sockets_deadline(const Run *run) {
    int64_t deadline_ms = ESCAPE_NEVER;
    for (const Link *link = run->links; link != NULL; link = link->next) {
        if (link->is_open_at_server) {
            deadline_ms = least(deadline_ms, silence_deadline(link));
            deadline_ms = least(deadline_ms, least(drain_deadline(link), ack_deadline(link)));
        }
    }
    return deadline_ms;
}

void sockets_step(Run *run) {
    for (Link *link = run->links; link != NULL; link = link->next) {
        if (link->is_open_at_server && ack_deadline(link) <= run->now_ms) {
            send_held_ack(link);
        }
        if (link->is_open_at_server && drain_deadline(link) <= run->now_ms) {
            host_hub(run);
            hub_client_drained(&link->client);
        }
        if (link->is_open_at_server && silence_deadline(link) <= run->now_ms) {
            hub_dismiss(host_hub(run), &link->client, "TIMED_OUT", "Nothing was heard.");
        }
    }
}
