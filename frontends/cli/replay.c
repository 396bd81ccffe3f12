/* escape replay: plays a recording back, and checks that it arrives where it did before. */
#include "commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_FILE_BYTES = 16 * 1024 * 1024,
    RECORD_END = 'E' /* see docs/reference/formats.md */
};

/* Null for success, or else the reason. */
static const char *read_file(const char *path, uint8_t *bytes, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return strerror(errno);
    }
    *length = fread(bytes, 1, LARGEST_FILE_BYTES + 1, file);
    const char *reason = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    if (reason == NULL && *length == 0) {
        return "It is empty.";
    }
    return *length > LARGEST_FILE_BYTES ? "It is over 16 MB, which no recording is." : reason;
}

static escape_result play_back(const uint8_t *bytes, size_t length, void *memory) {
    escape_game *game = NULL;
    size_t offset = 0;
    escape_result result =
        escape_replay_open(bytes, length, &offset, memory, escape_load_size(bytes, length), &game);
    size_t action_count = 0;
    while (result == ESCAPE_OK && offset < length && bytes[offset] != RECORD_END) {
        result = escape_replay_step(game, bytes, length, &offset);
        action_count++;
    }
    /* Without its end a recording has no hash to check, so stepping on reports it as cut short. */
    if (result == ESCAPE_OK) {
        result = escape_replay_step(game, bytes, length, &offset);
    }
    if (result != ESCAPE_OK || offset < length) {
        return result != ESCAPE_OK ? result : ESCAPE_DAMAGED;
    }
    printf("replayed %zu actions\n", action_count);
    print_outcome(game);
    return ESCAPE_OK;
}

int command_replay(const Options *options) {
    uint8_t *bytes = allocate(LARGEST_FILE_BYTES + 1);
    size_t length = 0;
    const char *reason = read_file(options->path, bytes, &length);
    if (reason == NULL) {
        void *memory = allocate(escape_load_size(bytes, length));
        escape_result result = play_back(bytes, length, memory);
        free(memory);
        reason = result != ESCAPE_OK ? escape_result_message(result) : NULL;
    }
    free(bytes);
    return reason != NULL ? report_file(options->path, reason) : EXIT_SUCCESS;
}
