/* Measures steps without views, by playing recordings back. See docs/measurements.md. */
#include <escape/escape.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    PLAY_COUNT = 2000,
    TARGET = 1000 * 1000
};

static uint8_t replay[1 << 20];

static double used_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Adds the time that the steps took, and gives their count: 0 if the hash was not reached. */
static long play(size_t length, void *memory, double *seconds) {
    escape_game *game = NULL;
    size_t offset = 0;
    escape_result result = escape_replay_open(replay, length, &offset, memory,
                                              escape_load_size(replay, length), &game);
    long record_count = 0;
    double start = used_seconds();
    for (; result == ESCAPE_OK && offset < length; record_count++) {
        result = escape_replay_step(game, replay, length, &offset);
    }
    *seconds += used_seconds() - start;
    return result == ESCAPE_OK && record_count > 0 ? record_count - 1 : 0;
}

static int measure(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        return EXIT_FAILURE;
    }
    size_t length = fread(replay, 1, sizeof replay, file);
    fclose(file);
    void *memory = malloc(escape_load_size(replay, length));
    double seconds = 0;
    long step_count = 0;
    for (int count = 0; count < PLAY_COUNT; count++) {
        step_count += play(length, memory, &seconds);
    }
    free(memory);
    if (step_count == 0) {
        fprintf(stderr, "%s does not play back.\n", path);
        return EXIT_FAILURE;
    }
    double rate = (double)step_count / seconds;
    printf("%-36s%10.0f steps a second  %s\n", path, rate, rate >= TARGET ? "met" : "MISSED");
    return EXIT_SUCCESS;
}

int main(int count, char **paths) {
    int status = count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
    for (int index = 1; index < count && status == EXIT_SUCCESS; index++) {
        status = measure(paths[index]);
    }
    return status;
}
