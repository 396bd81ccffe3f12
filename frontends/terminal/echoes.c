/* The words are kept one to a line. */
#include "terminal/echoes.h"

#include <glib.h>
#include <string.h>

enum {
    ECHO_MS = 500,
    SHORTEST_BYTES = 10 /* less than this may be alike by chance */
};

static uint64_t now_ms(void) {
    return (uint64_t)(g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND);
}

static bool has_faded(const Echoes *echoes) {
    return echoes->words[0] == '\0' || now_ms() - echoes->since_ms > ECHO_MS;
}

void echoes_add(Echoes *echoes, const char *words) {
    if (has_faded(echoes)) {
        echoes_forget(echoes);
        echoes->since_ms = now_ms();
    }
    g_strlcat(echoes->words, words, sizeof echoes->words);
    g_strlcat(echoes->words, "\n", sizeof echoes->words);
}

bool echoes_hold(const Echoes *echoes, const char *words) {
    const char *found = strstr(echoes->words, words);
    return strlen(words) >= SHORTEST_BYTES && found != NULL && found[strlen(words)] == '\n' &&
           !has_faded(echoes);
}
