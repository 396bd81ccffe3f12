/* What has been said in the last moment. One piece of news often comes as an event, a document and
 * a note, and an eye can pass over the copies where an ear cannot. */
#ifndef TERMINAL_ECHOES_H
#define TERMINAL_ECHOES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    ECHO_BYTES = 4096
};

typedef struct Echoes {
    char words[ECHO_BYTES];
    uint64_t since_ms;
} Echoes;

void echoes_add(Echoes *echoes, const char *words);

/* Whether those words were, or ended, something that has just been said. */
bool echoes_hold(const Echoes *echoes, const char *words);

static inline void echoes_forget(Echoes *echoes) {
    echoes->words[0] = '\0';
}

#endif
