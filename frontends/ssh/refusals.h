/* Turning a connection away with a sentence that its client prints, at the cost of no process and
 * no cryptography. */
#ifndef SSH_REFUSALS_H
#define SSH_REFUSALS_H

#include <stdint.h>

enum {
    REFUSAL_LIMIT = 64
};

/* A socket that is closed with bytes unread is reset, and the sentence may be lost. So each stays
 * open for a moment. They are in the order in which they came. */
typedef struct Refusals {
    struct {
        int socket;
        int64_t closes_ms;
    } list[REFUSAL_LIMIT];
    int count;
} Refusals;

/* Takes the socket. */
void refusals_add(Refusals *refusals, int socket, const char *sentence);

/* Closes those that are due by then. */
void refusals_close(Refusals *refusals, int64_t now_ms);

#endif
