/* Plays a recording, and prints what must be the same on every platform. It is plain C99.
 *
 *   recital REPLAY replay STEM                     from the replay's own start
 *   recital REPLAY fresh STEM MODE SEED [NAME]...  from a game that it creates
 *   recital REPLAY resume SAVE...                  from each of the saves that those two write
 *
 * A save is named STEM.OFFSET, for the place in the replay of the record that comes next.
 */
#include "digest.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAVE_COUNT = 8,
    MOST_FILE_BYTES = 1 << 20,
    MOST_PATH_BYTES = 256
};

typedef struct Bytes {
    uint8_t *data;
    size_t length;
} Bytes;

static void fail_at(const char *path) {
    perror(path);
    exit(EXIT_FAILURE);
}

static Bytes read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_at(path);
    }
    Bytes bytes = {allocate(MOST_FILE_BYTES), 0};
    bytes.length = fread(bytes.data, 1, MOST_FILE_BYTES, file);
    fclose(file);
    return bytes;
}

static void write_save(const escape_game *game, const char *stem, size_t offset) {
    Bytes save = {allocate(MOST_FILE_BYTES), 0};
    must(escape_game_save(game, save.data, MOST_FILE_BYTES, &save.length));
    char path[MOST_PATH_BYTES];
    snprintf(path, sizeof path, "%s.%lu", stem, (unsigned long)offset);
    FILE *file = fopen(path, "wb");
    if (file == NULL || fwrite(save.data, 1, save.length, file) != save.length ||
        fclose(file) != 0) {
        fail_at(path);
    }
    free(save.data);
}

static void print_digest(const char *name, Digest digest) {
    printf("%s %016" PRIx64 "/%" PRIu32 " ", name, digest.hash, digest.count);
}

static void print_line(const Digests *digests, const escape_game *game) {
    print_digest("views", digests->views);
    print_digest("events", digests->events);
    print_digest("frames", digests->frames);
    printf("game %016" PRIx64 "\n", escape_game_hash(game));
}

/* Looks after every record. At even stretches of the replay, it saves and prints a line. */
static void perform(escape_game *game, Bytes replay, size_t offset, const char *stem) {
    size_t stretch = (replay.length - offset) / SAVE_COUNT + 1;
    size_t next_save = offset;
    Digests digests = {0};
    digest_game(&digests, game);
    while (offset < replay.length) {
        if (offset >= next_save) {
            next_save += stretch;
            write_save(game, stem, offset);
            print_line(&digests, game);
        }
        must(escape_replay_step(game, replay.data, replay.length, &offset));
        digest_game(&digests, game);
    }
    print_line(&digests, game);
}

/* Looks at what has been loaded, and plays on to the end. */
static void resume(Bytes replay, const char *path) {
    Bytes save = read_file(path);
    size_t size = escape_load_size(save.data, save.length);
    void *memory = allocate(size);
    escape_game *game = NULL;
    must(escape_game_load(save.data, save.length, memory, size, &game));
    Digests digests = {0};
    digest_game(&digests, game);
    size_t offset = strtoul(strrchr(path, '.') + 1, NULL, 10);
    while (offset < replay.length) {
        must(escape_replay_step(game, replay.data, replay.length, &offset));
    }
    print_line(&digests, game);
    free(memory);
    free(save.data);
}

/* The terms are a mode, a seed and any names. */
static escape_setup read_setup(char **terms, int count) {
    escape_setup setup =
        escape_setup_for((uint32_t)strtoul(terms[0], NULL, 10), strtoull(terms[1], NULL, 10));
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT && 2 + seat < count; seat++) {
        setup.names[seat] = terms[2 + seat];
    }
    return setup;
}

static void play(Bytes replay, const char *stem, const escape_setup *setup) {
    size_t size = escape_load_size(replay.data, replay.length);
    void *memory = allocate(size);
    escape_game *game = NULL;
    size_t offset = 0;
    must(escape_replay_open(replay.data, replay.length, &offset, memory, size, &game));
    if (setup != NULL) {
        /* Nothing of the recorded start is left, and the bytes are ones that no game expects. */
        memset(memory, 0xA5, size);
        must(escape_game_create(setup, memory, size, &game));
    }
    perform(game, replay, offset, stem);
    free(memory);
}

int main(int count, char **arguments) {
    must(count >= 4 ? ESCAPE_OK : ESCAPE_BAD_ARGUMENT);
    Bytes replay = read_file(arguments[1]);
    if (strcmp(arguments[2], "resume") == 0) {
        for (int index = 3; index < count; index++) {
            resume(replay, arguments[index]);
        }
    } else if (strcmp(arguments[2], "fresh") == 0) {
        must(count >= 6 ? ESCAPE_OK : ESCAPE_BAD_ARGUMENT);
        escape_setup setup = read_setup(arguments + 4, count - 4);
        play(replay, arguments[3], &setup);
    } else {
        play(replay, arguments[3], NULL);
    }
    free(replay.data);
    return EXIT_SUCCESS;
}
