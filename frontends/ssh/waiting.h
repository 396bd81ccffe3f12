/* What a loop on poll() needs: a clock, descriptors that never block, and signals as input. */
#ifndef SSH_WAITING_H
#define SSH_WAITING_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SECOND_MS = 1000
};

int64_t waiting_now_ms(void);

/* It will not block, and no program that is started will inherit it. */
void waiting_prepare(int descriptor);

/* Both of its ends are prepared. */
bool waiting_open_pipe(int ends[2]);

/* Gives a descriptor that can be read once a child has ended or a stop is asked for; or -1. A
 * process that has been forked calls this again, for one of its own. */
int waiting_catch_signals(void);

/* Empties that descriptor, and tells whether a stop has been asked for. */
bool waiting_take_signals(void);

#endif
