/* A version line, and then a disconnection in the clear, which RFC 4253 allows at any time. */
#include "ssh/refusals.h"

#include "ssh/waiting.h"

#include <libssh/ssh2.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    LINGER_MS = 2 * SECOND_MS,
    SENTENCE_BYTES = 200,
    BLOCK_BYTES = 8,
    LEAST_PADDING = 4,
    NUMBER_BYTES = 4
};

static const char VERSION_LINE[] = "SSH-2.0-EscapeTogether\r\n";

static uint8_t *put_number(uint8_t *place, size_t number) {
    for (int index = 0; index < NUMBER_BYTES; index++) {
        place[index] = (uint8_t)(number >> 8 * (NUMBER_BYTES - 1 - index));
    }
    return place + NUMBER_BYTES;
}

static void send_sentence(int socket, const char *sentence) {
    size_t length = strnlen(sentence, SENTENCE_BYTES);
    /* Its length, its padding's, its type, the reason, the sentence, and an empty language. */
    size_t unpadded = NUMBER_BYTES + 1 + 1 + NUMBER_BYTES + NUMBER_BYTES + length + NUMBER_BYTES;
    size_t size = (unpadded + LEAST_PADDING + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;

    uint8_t packet[2 * SENTENCE_BYTES] = {0};
    uint8_t *place = put_number(packet, size - NUMBER_BYTES);
    *place++ = (uint8_t)(size - unpadded);
    *place++ = SSH2_MSG_DISCONNECT;
    place = put_number(place, SSH2_DISCONNECT_TOO_MANY_CONNECTIONS);
    memcpy(put_number(place, length), sentence, length);
    send(socket, VERSION_LINE, strlen(VERSION_LINE), 0);
    send(socket, packet, size, 0);
}

static void close_oldest(Refusals *refusals) {
    close(refusals->list[0].socket);
    refusals->count--;
    memmove(refusals->list, refusals->list + 1, (size_t)refusals->count * sizeof *refusals->list);
}

void refusals_add(Refusals *refusals, int socket, const char *sentence) {
    send_sentence(socket, sentence);
    if (refusals->count == REFUSAL_LIMIT) {
        close_oldest(refusals);
    }
    refusals->list[refusals->count].socket = socket;
    refusals->list[refusals->count++].closes_ms = waiting_now_ms() + LINGER_MS;
}

void refusals_close(Refusals *refusals, int64_t now_ms) {
    while (refusals->count > 0 && refusals->list[0].closes_ms <= now_ms) {
        close_oldest(refusals);
    }
}
