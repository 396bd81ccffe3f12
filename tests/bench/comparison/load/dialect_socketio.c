/* Socket.IO 5's packets in Engine.IO 4's, straight over a WebSocket. Leading digits give a
 * packet's type. */
#include "basics.h"
#include "frames.h"

#include <stdio.h>

#define OPEN "0"
#define PING "2"
#define PONG "3"
#define CONNECT "40"
#define EVENT "42"

static void address(Seat *seat, const cJSON *booking) {
    (void)booking;
    snprintf(seat->path, sizeof seat->path, "/socket.io/?EIO=4&transport=websocket");
}

static void receive(Seat *seat, const char *message, size_t length) {
    if (begins_with(message, length, OPEN)) {
        frame_send_text(seat, CONNECT "{\"room\":%d,\"seat\":%d}", seat->number / 2,
                        seat->number % 2);
    } else if (begins_with(message, length, CONNECT)) {
        seat->stage = STAGE_SEATED;
    } else if (begins_with(message, length, PING)) {
        frame_send_text(seat, PONG);
    } else if (!begins_with(message, length, EVENT)) {
        fail("seat %d was refused: %.*s", seat->number, (int)length, message);
    }
}

static void act(Seat *seat, const char *mark) {
    frame_send_text(seat,
                    EVENT "[\"action\",{\"seq\":%d,\"scene\":1,\"node\":\"entry\","
                          "\"verb\":\"set\",\"value\":\"%s\"}]",
                    seat->sent, mark);
}

const Dialect SOCKETIO_DIALECT = {
    .name = "socketio", .address = address, .receive = receive, .act = act};
