#include "link.h"

#include "basics.h"
#include "frames.h"
#include "marks.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum {
    INPUT_SIZE = 128 * 1024,
    REQUEST_SIZE = 1024,
    FIRST_SOURCE = 0x7f010002 /* 127.1.0.2; each seat has a /24 of its own */
};

#define COMMON_HEADERS "HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nOrigin: http://127.0.0.1:%d\r\n"

static bool turn_on(int socket, int level, int option) {
    int on = 1;
    return setsockopt(socket, level, option, &on, sizeof on) == 0;
}

/* On loopback the kernel accepts at once, so this does not wait for the server. */
static void dial(const Network *network, Seat *seat) {
    struct sockaddr_in source = {.sin_family = AF_INET,
                                 .sin_addr = {htonl(FIRST_SOURCE + ((uint32_t)seat->number << 8))}};
    struct sockaddr_in server = {.sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)network->port),
                                 .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = seat};
    seat->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (seat->socket < 0 || !turn_on(seat->socket, IPPROTO_TCP, TCP_NODELAY) ||
        !turn_on(seat->socket, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT) ||
        bind(seat->socket, (struct sockaddr *)&source, sizeof source) != 0 ||
        connect(seat->socket, (struct sockaddr *)&server, sizeof server) != 0 ||
        epoll_ctl(network->poller, EPOLL_CTL_ADD, seat->socket, &event) != 0) {
        fail("seat %d cannot connect: %s", seat->number, strerror(errno));
    }
}

static void ask_for_websocket(const Network *network, Seat *seat, const cJSON *booking) {
    network->dialect->address(seat, booking);
    char text[REQUEST_SIZE];
    int length = snprintf(text, sizeof text,
                          "GET %s " COMMON_HEADERS "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                          "Sec-WebSocket-Key: RXNjYXBlIHRvZ2V0aGVyIQ==\r\n"
                          "Sec-WebSocket-Version: 13\r\n\r\n",
                          seat->path, network->port, network->port);
    dial(network, seat);
    send_bytes(seat, text, (size_t)length);
    seat->stage = STAGE_UPGRADING;
}

void link_open(Network *network, Seat *seat) {
    if (network->dialect->book == NULL) {
        ask_for_websocket(network, seat, NULL);
        return;
    }
    Request request = network->dialect->book(seat);
    char text[REQUEST_SIZE];
    int length =
        snprintf(text, sizeof text,
                 "POST %s " COMMON_HEADERS "Connection: close\r\n"
                 "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
                 request.path, network->port, network->port, strlen(request.body), request.body);
    dial(network, seat);
    send_bytes(seat, text, (size_t)length);
    seat->stage = STAGE_BOOKING;
}

/* The body may be one chunk, so it is taken from its first brace. */
static void take_booking(const Network *network, Seat *seat, const char *answer, size_t length) {
    const char *end = answer + length;
    const char *body = find_after(answer, end, "\r\n\r\n");
    body = body != NULL ? memchr(body, '{', (size_t)(end - body)) : NULL;
    if (!begins_with(answer, length, "HTTP/1.1 200") || body == NULL) {
        fail("seat %d asked for a place, and was told: %.*s", seat->number, (int)length, answer);
    }
    cJSON *booking = cJSON_ParseWithLength(body, (size_t)(end - body));
    close(seat->socket);
    ask_for_websocket(network, seat, booking);
    cJSON_Delete(booking);
}

/* This and the next return how many of the bytes they have used. */
static size_t take_upgrade(const Network *network, Seat *seat, const char *bytes, size_t length) {
    const char *end = find_after(bytes, bytes + length, "\r\n\r\n");
    if (end == NULL) {
        return 0;
    }
    if (!begins_with(bytes, length, "HTTP/1.1 101")) {
        fail("seat %d asked for a WebSocket, and was told: %.*s", seat->number, (int)length, bytes);
    }
    seat->stage = STAGE_GREETING;
    if (network->dialect->greet != NULL) {
        network->dialect->greet(seat);
    }
    return (size_t)(end - bytes);
}

static size_t take_frame(Network *network, Seat *seat, const char *bytes, size_t length) {
    Frame frame;
    size_t size = frame_read(bytes, length, &frame);
    if (size == 0) {
        return 0;
    }
    if (frame.opcode == OPCODE_CLOSE) {
        fail("the server closed the WebSocket of seat %d", seat->number);
    } else if (frame.opcode == OPCODE_PING) {
        frame_send(seat, (Frame){OPCODE_PONG, frame.payload, frame.length});
    } else {
        marks_notice(seat, frame.payload, frame.length, &network->latencies);
        network->dialect->receive(seat, frame.payload, frame.length);
    }
    return size;
}

/* Moves what was left over from the last read to the start of the input. */
static size_t recall_unread(Seat *seat, char *input) {
    size_t length = seat->unread_length;
    if (length > 0) {
        memcpy(input, seat->unread, length);
        free(seat->unread);
        seat->unread = NULL;
        seat->unread_length = 0;
    }
    return length;
}

void link_read(Network *network, Seat *seat) {
    static char input[INPUT_SIZE];
    size_t length = recall_unread(seat, input);
    ssize_t received = recv(seat->socket, input + length, sizeof input - length, MSG_DONTWAIT);
    if (received <= 0 && seat->stage == STAGE_BOOKING) {
        take_booking(network, seat, input, length);
        return;
    }
    if (received <= 0) {
        fail("the server hung up on seat %d", seat->number);
    }
    network->bytes_received += received;
    length += (size_t)received;

    const char *rest = input;
    while (length > 0 && seat->stage != STAGE_BOOKING) {
        size_t used = seat->stage == STAGE_UPGRADING ? take_upgrade(network, seat, rest, length)
                                                     : take_frame(network, seat, rest, length);
        if (used == 0) {
            break;
        }
        rest += used;
        length -= used;
    }
    if (length > 0) {
        seat->unread = memcpy(resize(NULL, length), rest, length);
        seat->unread_length = length;
    }
}
