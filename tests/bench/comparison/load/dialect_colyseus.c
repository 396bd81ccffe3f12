/* Colyseus 0.16. Its matchmaker reserves a seat over HTTP. A message's first byte is its type, and
 * the rest of an action is MessagePack. */
#include "basics.h"
#include "frames.h"

#include <stdio.h>
#include <string.h>

enum {
    JOIN_ROOM = 10,
    ROOM_DATA = 13,
    ROOM_STATE = 14,
    ROOM_STATE_PATCH = 15
};

enum {
    PACKED_MAP = 0x80,
    PACKED_TEXT = 0xa0,
    PACKED_SIXTEEN_BITS = 0xcd,
    ACTION_FIELDS = 5
};

static Request book(const Seat *seat) {
    Request request = {"/matchmake/create/pair", "{}"};
    if (seat->number % 2 == 1) {
        snprintf(request.path, sizeof request.path, "/matchmake/joinById/%s", seat->partner->room);
    }
    return request;
}

static void address(Seat *seat, const cJSON *booking) {
    const cJSON *room = cJSON_GetObjectItemCaseSensitive(booking, "room");
    snprintf(seat->room, sizeof seat->room, "%s", text_field(room, "roomId"));
    snprintf(seat->path, sizeof seat->path, "/%s/%s?sessionId=%s", text_field(room, "processId"),
             seat->room, text_field(booking, "sessionId"));
}

static void receive(Seat *seat, const char *message, size_t length) {
    int type = length > 0 ? message[0] : 0;
    if (type == JOIN_ROOM) {
        frame_send(seat, (Frame){OPCODE_BINARY, message, 1});
    } else if (type == ROOM_STATE) {
        seat->stage = STAGE_SEATED;
    } else if (type != ROOM_STATE_PATCH) {
        fail("seat %d was refused: %.*s", seat->number, (int)length, message);
    }
}

/* Each returns the end of what it wrote. A text has at most 31 bytes. */
static uint8_t *pack_text(uint8_t *out, const char *text) {
    size_t length = strlen(text);
    *out++ = (uint8_t)(PACKED_TEXT | length);
    return mempcpy(out, text, length);
}

static uint8_t *pack_number(uint8_t *out, int number) {
    *out++ = PACKED_SIXTEEN_BITS;
    *out++ = (uint8_t)(number >> 8);
    *out++ = (uint8_t)number;
    return out;
}

static void act(Seat *seat, const char *mark) {
    uint8_t message[LINE_SIZE] = {ROOM_DATA};
    uint8_t *end = pack_text(message + 1, "action");
    *end++ = PACKED_MAP | ACTION_FIELDS;
    end = pack_number(pack_text(end, "seq"), seat->sent);
    end = pack_number(pack_text(end, "scene"), 1);
    end = pack_text(pack_text(end, "node"), "entry");
    end = pack_text(pack_text(end, "verb"), "set");
    end = pack_text(pack_text(end, "value"), mark);
    frame_send(seat, (Frame){OPCODE_BINARY, (const char *)message, (size_t)(end - message)});
}

const Dialect COLYSEUS_DIALECT = {
    .name = "colyseus", .book = book, .address = address, .receive = receive, .act = act};
