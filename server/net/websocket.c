/* Carries messages between libwebsockets and the hub. */
#include "net/websocket.h"

#include "net/arrival.h"
#include "net/http.h"
#include "net/outflow.h"

#include <string.h>

enum {
    HELLO_WITHIN_MS = 10 * 1000,
    PING_AFTER_MS = 10 * 1000,
    DROP_AFTER_MS = 25 * 1000,
    CLOSE_WITHIN_MS = 2 * 1000,
    /* A client that was too fast is kept waiting for its close, as it may come back at once, and
     * would have earned nothing to send. */
    COOLING_MS = 1000,
    UNSEATED_BURST = 32, /* messages at once, before it has a seat */
    MS_US = 1000,
    LATER_MS = 750, /* how long a message that can wait does so, before the next check sends it */
    CONGESTED_BYTES = 64 * 1024,
    /* Views stop at congestion, so only the answers to a client's own messages can reach this. */
    OVERFLOW_BYTES = 1024 * 1024,
    RECEIVE_BYTES = 256, /* each socket keeps this much, and nearly every action fits */
    SEND_BYTES = 64 * 1024
};

struct Socket {
    Client client;
    Server *server;
    struct lws *link;
    Socket *next;
    Socket **link_to_this;
    Buffer incoming;
    Outflow outflow;
    int64_t queued_ms; /* when the oldest message there came */
    int64_t opened_ms;
    int64_t heard_ms;
    int64_t pinged_ms;
    int64_t closing_ms;
    int64_t paid_us; /* for its messages, as limits/rate.h has it */
    bool has_seats_debt;
    bool wants_ping;
    bool has_asked_to_write;
    bool is_closing; /* and will close from `closing_ms` on, once all has been sent */
    bool has_said_goodbye;
};

static int64_t now_ms(const Socket *socket) {
    return server_now_ms(socket->server);
}

/* Asking costs system calls, even if it has been asked already. */
static void ask_to_write(Socket *socket) {
    if (!socket->has_asked_to_write) {
        socket->has_asked_to_write = true;
        lws_callback_on_writable(socket->link);
    }
}

static void begin_closing(Socket *socket) {
    socket->is_closing = true;
    socket->closing_ms = now_ms(socket);
    if (socket->has_seats_debt) {
        gate_keep_seat_debt(&socket->server->gate, socket->client.code, socket->client.seat,
                            socket->paid_us, now_ms(socket));
    }
}

void websocket_hang_up(void *handle) {
    Socket *socket = handle;
    if (!socket->is_closing) {
        begin_closing(socket);
        ask_to_write(socket);
    }
}

void websocket_note_wrong_token(void *handle) {
    Socket *socket = handle;
    gate_charge(&socket->server->gate, &arrival_of(socket->link)->pass, LIMIT_WRONG_TOKENS,
                now_ms(socket));
}

static void dismiss(Socket *socket, Limit limit) {
    gate_note_refusal(&socket->server->gate, limit);
    hub_dismiss(server_hub(socket->server), &socket->client, LIMIT_WORDS[limit].code,
                LIMIT_WORDS[limit].message);
}

void websocket_send_later(void *handle, const char *text, size_t length) {
    Socket *socket = handle;
    Outflow *outflow = &socket->outflow;
    if (socket->is_closing) {
        return;
    }
    if (outflow->count == 0) {
        socket->queued_ms = now_ms(socket);
    }
    if (outflow_length(outflow) >= OVERFLOW_BYTES) {
        gate_note_refusal(&socket->server->gate, LIMIT_UNSENT_BYTES);
        websocket_hang_up(socket);
    } else if (!outflow_add(outflow, text, length)) {
        websocket_hang_up(socket);
    }
    socket->client.is_congested |= outflow_length(outflow) >= CONGESTED_BYTES;
}

void websocket_send(void *handle, const char *text, size_t length) {
    websocket_send_later(handle, text, length);
    ask_to_write(handle);
}

static bool write_ping(Socket *socket) {
    unsigned char header[LWS_PRE + 1];
    socket->wants_ping = false;
    return lws_write(socket->link, header + LWS_PRE, 0, LWS_WRITE_PING) >= 0;
}

static bool write_messages(Socket *socket) {
    return socket->client.takes_batches ? outflow_write_batch(&socket->outflow, socket->link)
                                        : outflow_write_singly(&socket->outflow, socket->link);
}

/* On a libuv loop, libwebsockets 4.1 shuts the socket before it has sent the close frame that
 * lws_close_reason asks for. So the frame is written here, and the client's answer is awaited. */
static bool say_goodbye(Socket *socket) {
    enum {
        FINAL_CLOSE_FRAME = 0x88,
        FRAME_BYTES = 4
    };
    int status = socket->server->is_stopping ? LWS_CLOSE_STATUS_GOINGAWAY : LWS_CLOSE_STATUS_NORMAL;
    uint8_t frame[LWS_PRE + FRAME_BYTES] = {
        [LWS_PRE] = FINAL_CLOSE_FRAME, 2, (uint8_t)(status >> 8), (uint8_t)status};
    socket->has_said_goodbye = true;
    return lws_write(socket->link, frame + LWS_PRE, FRAME_BYTES, LWS_WRITE_RAW) >= 0;
}

/* False to close. */
static bool on_writable(Socket *socket) {
    socket->has_asked_to_write = false;
    if ((socket->wants_ping && !write_ping(socket)) || !write_messages(socket)) {
        return false;
    }
    if (lws_partial_buffered(socket->link)) {
        ask_to_write(socket);
        return true;
    }
    if (socket->is_closing) {
        return now_ms(socket) < socket->closing_ms || socket->has_said_goodbye ||
               say_goodbye(socket);
    }
    if (socket->client.is_congested) {
        server_hub(socket->server);
        hub_client_drained(&socket->client);
    }
    return true;
}

/* Its first frame in a seat takes over what the seat's last connection owed. Until then it has
 * little to say, and so small a burst that knocking is no way round the limit. */
static Rate rate_for(Socket *socket) {
    Rate rate = socket->server->gate.message_rate;
    if (socket->has_seats_debt) {
        return rate;
    }
    if (socket->client.state == CLIENT_SEATED) {
        socket->has_seats_debt = true;
        socket->paid_us =
            gate_seat_debt(&socket->server->gate, socket->client.code, socket->client.seat);
    } else {
        rate.most_owed_us = UNSEATED_BURST * rate.interval_us;
    }
    return rate;
}

/* False if it has been sent away for it. */
static bool count_frame(Socket *socket) {
    Rate rate = rate_for(socket);
    int64_t now_us = now_ms(socket) * MS_US;
    if (rate_wait_us(&rate, socket->paid_us, now_us) > 0) {
        dismiss(socket, LIMIT_MESSAGES);
        socket->closing_ms += COOLING_MS;
        return false;
    }
    rate_charge(&rate, &socket->paid_us, now_us);
    return true;
}

static void on_fragment(Socket *socket, const char *bytes, size_t length) {
    if (socket->is_closing || socket->server->is_stopping) {
        return;
    }
    Hub *hub = server_hub(socket->server);
    Buffer *incoming = &socket->incoming;
    bool is_last = lws_is_final_fragment(socket->link);
    socket->heard_ms = now_ms(socket);
    bool ends_frame = is_last || lws_remaining_packet_payload(socket->link) == 0;
    if (ends_frame && !count_frame(socket)) {
        return;
    }
    if (lws_frame_is_binary(socket->link)) {
        hub_dismiss(hub, &socket->client, "BAD_MESSAGE", "Messages are JSON in text frames.");
    } else if (incoming->length + length > MESSAGE_LIMIT) {
        dismiss(socket, LIMIT_MESSAGE_SIZE);
    } else if (is_last && incoming->length == 0) {
        hub_receive(hub, &socket->client, bytes, length);
    } else if (!buffer_append(incoming, bytes, length)) {
        hub_dismiss(hub, &socket->client, "UNAVAILABLE", "The server is out of memory.");
    } else if (is_last) {
        hub_receive(hub, &socket->client, (const char *)incoming->bytes, incoming->length);
        buffer_clear(incoming);
    }
}

static void on_open(Socket *socket, struct lws *link) {
    Server *server = lws_context_user(lws_get_context(link));
    *socket = (Socket){.client.socket = socket, .server = server, .link = link};
    socket->opened_ms = now_ms(socket);
    socket->heard_ms = now_ms(socket);
    char argument[64];
    const char *code = lws_get_urlarg_by_name(link, "room=", argument, sizeof argument);
    if (code != NULL) {
        room_code_read(code, strlen(code), socket->client.code);
    }

    socket->next = server->sockets;
    socket->link_to_this = &server->sockets;
    if (socket->next != NULL) {
        socket->next->link_to_this = &socket->next;
    }
    server->sockets = socket;
    server->socket_count++;
}

static void on_closed(Socket *socket) {
    Server *server = socket->server;
    if (!socket->is_closing) {
        begin_closing(socket);
    }
    hub_client_left(server_hub(server), &socket->client);
    outflow_clear(&socket->outflow);
    buffer_clear(&socket->incoming);
    *socket->link_to_this = socket->next;
    if (socket->next != NULL) {
        socket->next->link_to_this = socket->link_to_this;
    }
    server->socket_count--;
    server->busy_ms = now_ms(socket);
    socket->server = NULL;
}

static int on_event(struct lws *link, enum lws_callback_reasons reason, void *session, void *bytes,
                    size_t length) {
    Socket *socket = session;
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE) {
        return http_confirm_upgrade(link, bytes) ? 0 : -1;
    }
    if (reason == LWS_CALLBACK_ESTABLISHED) {
        on_open(socket, link);
        return 0;
    }
    if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE) {
        /* An answer to ours is not itself answered. */
        return socket != NULL && socket->has_said_goodbye ? -1 : 0;
    }
    bool is_open = (reason == LWS_CALLBACK_RECEIVE || reason == LWS_CALLBACK_RECEIVE_PONG ||
                    reason == LWS_CALLBACK_SERVER_WRITEABLE || reason == LWS_CALLBACK_CLOSED) &&
                   socket != NULL && socket->server != NULL;
    if (!is_open) {
        return 0;
    }
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE) {
        return on_writable(socket) ? 0 : -1;
    }
    if (reason == LWS_CALLBACK_RECEIVE) {
        on_fragment(socket, bytes, length);
    } else if (reason == LWS_CALLBACK_RECEIVE_PONG) {
        socket->heard_ms = now_ms(socket);
    } else {
        on_closed(socket);
    }
    return 0;
}

struct lws_protocols websocket_protocol(void) {
    return (struct lws_protocols){.name = WEBSOCKET_PROTOCOL_NAME,
                                  .callback = on_event,
                                  .per_session_data_size = sizeof(Socket),
                                  .rx_buffer_size = RECEIVE_BYTES,
                                  .tx_packet_size = SEND_BYTES};
}

static void check(Socket *socket) {
    int64_t now = now_ms(socket);
    if (socket->is_closing) {
        if (now - socket->closing_ms >= CLOSE_WITHIN_MS) {
            lws_set_timeout(socket->link, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        } else if (now >= socket->closing_ms && !socket->has_said_goodbye) {
            ask_to_write(socket);
        }
    } else if (socket->client.state == CLIENT_NEW && now - socket->opened_ms >= HELLO_WITHIN_MS) {
        dismiss(socket, LIMIT_HELLO_TIME);
    } else if (now - socket->heard_ms >= DROP_AFTER_MS) {
        dismiss(socket, LIMIT_SILENCE);
    } else if (now - socket->heard_ms >= PING_AFTER_MS &&
               now - socket->pinged_ms >= PING_AFTER_MS) {
        socket->pinged_ms = now;
        socket->wants_ping = true;
        ask_to_write(socket);
    } else if (socket->outflow.count > 0 && now - socket->queued_ms >= LATER_MS) {
        ask_to_write(socket);
    }
}

void websocket_check_all(Server *server) {
    for (Socket *socket = server->sockets; socket != NULL; socket = socket->next) {
        check(socket);
    }
}

void websocket_stop_all(Server *server) {
    for (Socket *socket = server->sockets; socket != NULL; socket = socket->next) {
        hub_client_left(server->hub, &socket->client);
        if (!socket->has_said_goodbye) {
            begin_closing(socket);
            ask_to_write(socket);
        }
    }
}

bool websocket_have_all_said_goodbye(const Server *server) {
    const Socket *socket = server->sockets;
    while (socket != NULL && socket->has_said_goodbye) {
        socket = socket->next;
    }
    return socket == NULL;
}
