/* Gives the input to every reader of a short text: what a player types, an address, and what a
 * model or a tunnel program says. */
#include "text/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = g_strndup((const char *)data, size);
    text = g_realloc(text, strlen(text) + 1);
    read_as_words(text);
    read_as_codes(text);
    read_as_command(text);
    read_as_addresses(text);
    read_as_reports((const char *)data, size);
    g_free(text);
    return 0;
}
