/* The bare relay. The path is the seat's number, and a first view says that it is seated. */
#include "frames.h"

#include <stdio.h>

static void address(Seat *seat, const cJSON *booking) {
    (void)booking;
    snprintf(seat->path, sizeof seat->path, "/%d", seat->number);
}

static void receive(Seat *seat, const char *message, size_t length) {
    (void)message;
    (void)length;
    if (seat->stage == STAGE_GREETING) {
        seat->stage = STAGE_SEATED;
    }
}

static void act(Seat *seat, const char *mark) {
    frame_send_text(seat,
                    "{\"seq\":%d,\"scene\":1,\"node\":\"entry\",\"verb\":\"set\",\"value\":\"%s\"}",
                    seat->sent, mark);
}

const Dialect RELAY_DIALECT = {.name = "relay", .address = address, .receive = receive, .act = act};
