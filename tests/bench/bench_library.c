/* Measures an action with both seats' views, a replay of the whole story, and a game's memory. See
 * docs/measurements.md. */
#include "bots/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    GAME_COUNT = 200,
    STEP_LIMIT = 1024,
    SAMPLE_LIMIT = GAME_COUNT * STEP_LIMIT,
    TARGET_NS = 5000,
    REPLAY_TARGET_NS = 10 * 1000 * 1000,
    GAME_TARGET_BYTES = 8 * 1024,
    FULL_TARGET_BYTES = 64 * 1024
};

typedef struct Evening {
    int count;
    Step steps[STEP_LIMIT];
} Evening;

typedef struct Sample {
    int64_t span_ns;
    const escape_puzzle *puzzle; /* null between puzzles */
} Sample;

static Sample samples[SAMPLE_LIMIT];
static int sample_count;
static Sample replays[GAME_COUNT];

static int64_t now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

static void keep_action(void *context, const escape_view *view, const escape_action *action) {
    Evening *evening = context;
    if (evening->count < STEP_LIMIT) {
        evening->steps[evening->count++] = step_of(action, view->time_ms);
    }
}

/* Records the evening, and times playing it back from its bytes to the check of its hash. */
static bool measure_replay(void *memory, const escape_setup *setup, const Evening *evening,
                           Sample *sample) {
    static uint8_t bytes[ESCAPE_SAVE_BYTES + STEP_LIMIT * ESCAPE_RECORD_BYTES];
    Table *table = NULL;
    size_t length = 0;
    size_t added = 0;
    table_start(memory, setup, &BOT_PLAYER, &table);
    escape_replay_start(table->game, bytes, sizeof bytes, &length);
    for (int index = 0; index < evening->count; index++) {
        const Step *step = &evening->steps[index];
        escape_action action = step_action(step);
        step_apply(step, table->game);
        escape_replay_record(step->time_ms, &action, bytes + length, sizeof bytes - length, &added);
        length += added;
    }
    escape_replay_end(table->game, bytes + length, sizeof bytes - length, &added);
    int64_t start_ns = now_ns();
    length += added;
    size_t offset = 0;
    escape_result result = escape_replay_open(bytes, length, &offset, table->game,
                                              escape_game_size(NULL), &table->game);
    while (result == ESCAPE_OK && offset < length) {
        result = escape_replay_step(table->game, bytes, length, &offset);
    }
    sample->span_ns = now_ns() - start_ns;
    return result == ESCAPE_OK && table_status(table).phase == ESCAPE_PHASE_ENDED;
}

/* The bots play first, so that none of their own time is counted. */
static bool measure_game(void *memory, uint64_t seed) {
    static Evening evening;
    escape_setup setup = escape_remix_setup(seed);
    Table *table = NULL;
    table_start(memory, &setup, &BOT_PLAYER, &table);
    evening.count = 0;
    table->watcher = (Watcher){.context = &evening, .acted = keep_action};
    while (table_play_round(table)) {
    }

    table_start(memory, &setup, &BOT_PLAYER, &table);
    for (int index = 0; index < evening.count; index++) {
        escape_status status = table_status(table);
        int64_t start_ns = now_ns();
        bool has_worked = step_apply(&evening.steps[index], table->game) == ESCAPE_OK &&
                          table_view(table, 0) != NULL && table_view(table, 1) != NULL;
        samples[sample_count++] = (Sample){
            now_ns() - start_ns, status.phase == ESCAPE_PHASE_PUZZLE ? status.puzzle : NULL};
        if (!has_worked) {
            return false;
        }
    }
    return measure_replay(memory, &setup, &evening, &replays[seed - 1]);
}

static int compare_samples(const void *first, const void *second) {
    int64_t gap_ns = ((const Sample *)first)->span_ns - ((const Sample *)second)->span_ns;
    return (gap_ns > 0) - (gap_ns < 0);
}

/* The samples must be in order. */
static void print_times(const char *name, bool is_all, const escape_puzzle *puzzle) {
    static int64_t spans_ns[SAMPLE_LIMIT];
    int count = 0;
    for (int index = 0; index < sample_count; index++) {
        if (is_all || samples[index].puzzle == puzzle) {
            spans_ns[count++] = samples[index].span_ns;
        }
    }
    int64_t median_ns = spans_ns[count / 2];
    int64_t slow_ns = spans_ns[count * 99 / 100];
    printf("%-22s%8d%10.2f%10.2f  %s\n", name, count, (double)median_ns / 1000,
           (double)slow_ns / 1000, median_ns <= TARGET_NS ? "met" : "MISSED");
}

static void print_memory(const char *name, size_t size, size_t target) {
    printf("%-40s%10zu  %s (%zu)\n", name, size, size <= target ? "met" : "MISSED", target);
}

int main(void) {
    void *memory = malloc(table_size());
    bool has_worked = memory != NULL;
    for (uint64_t seed = 1; seed <= GAME_COUNT && has_worked; seed++) {
        has_worked = measure_game(memory, seed);
    }
    free(memory);
    if (!has_worked) {
        fputs("A game could not be played to its end.\n", stderr);
        return EXIT_FAILURE;
    }
    qsort(samples, (size_t)sample_count, sizeof samples[0], compare_samples);

    printf("The actions of %d Remix games that bots played, each timed once on the monotonic\n"
           "clock: advance, apply, and both seats' views as structs. Microseconds.\n\n",
           GAME_COUNT);
    printf("%-22s%8s%10s%10s  %s\n", "", "actions", "median", "99th", "target (5)");
    print_times("all", true, NULL);
    print_times("between puzzles", false, NULL);
    escape_puzzle_info info = {.size = sizeof info};
    for (uint32_t index = 0; escape_puzzle_describe(escape_puzzle_at(index), &info) == ESCAPE_OK;
         index++) {
        print_times(info.id, false, escape_puzzle_at(index));
    }

    qsort(replays, GAME_COUNT, sizeof replays[0], compare_samples);
    int64_t slowest_ns = replays[GAME_COUNT - 1].span_ns;
    int64_t median_ns = replays[GAME_COUNT / 2].span_ns;
    printf("\nA replay of the whole story: median %.2f ms, slowest %.2f ms; target (10) %s.\n",
           (double)median_ns / 1e6, (double)slowest_ns / 1e6,
           slowest_ns <= REPLAY_TARGET_NS ? "met" : "MISSED");

    printf("\nThe bytes that the library asks its host for.\n\n");
    print_memory("a game and its pointers", escape_game_least_size(NULL) + escape_talk_least_size(),
                 GAME_TARGET_BYTES);
    print_memory("with chat and drawings full", escape_game_size(NULL) + escape_talk_size(),
                 FULL_TARGET_BYTES);
    printf("%-40s%10zu\n", "a view's memory, which games can share", escape_view_size(NULL));
    return EXIT_SUCCESS;
}
