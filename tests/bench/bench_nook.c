/* Times Nook's cut, a step of a drag, a frame and an undo. See docs/measurements.md. */
#include "bots/nook/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    STEP_COUNT = 20000,
    CUT_COUNT = 50,
    SWEEP_STEPS = 400
};

static JigsawPlayer player;
static void *view_memory;
static void *frame_memory;
static int64_t samples[STEP_COUNT];

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int compare(const void *first, const void *second) {
    int64_t difference = *(const int64_t *)first - *(const int64_t *)second;
    return (difference > 0) - (difference < 0);
}

/* Prints the median and the 99th percentile, and gives the median. */
static double report(const char *name, int count) {
    qsort(samples, (size_t)count, sizeof samples[0], compare);
    int middle = count / 2;
    int high = count * 99 / 100;
    printf("%-58s %9.2f %9.2f\n", name, (double)samples[middle] / 1000,
           (double)samples[high] / 1000);
    return (double)samples[middle];
}

static void time_cut(void) {
    for (int index = 0; index < CUT_COUNT; index++) {
        int64_t start_ns = now_ns();
        jigsaw_begin(&player, ESCAPE_NOOK_MOST_PIECES, true, (uint64_t)index);
        for (uint32_t piece = 0; piece < ESCAPE_NOOK_MOST_PIECES; piece++) {
            escape_outline outline = {.size = sizeof outline};
            escape_table_outline(player.game, piece, &outline);
        }
        samples[index] = now_ns() - start_ns;
    }
    report("cut, deal and every outline, 1000 pieces", CUT_COUNT);
}

/* Half is placed and the rest lies round the board, with one piece in hand. */
static void set_table(uint32_t piece_count) {
    jigsaw_begin(&player, piece_count, false, 1);
    while (jigsaw_progress(&player).placed_count < piece_count / 2) {
        jigsaw_play_piece(&player);
    }
    jigsaw_press(&player, "tools.tray");
    jigsaw_press(&player, "tray.spread");
    jigsaw_wait(&player, SECOND_MS);
    int number = 0;
    while (jigsaw_piece(&player, number).state != ESCAPE_PIECE_FLOATING) {
        number++;
    }
    escape_piece piece = jigsaw_piece(&player, number);
    jigsaw_input(&player, ESCAPE_INPUT_DOWN, ESCAPE_MOUSE,
                 (escape_point){(int16_t)piece.x, (int16_t)piece.y});
    jigsaw_glide(&player, (escape_point){JIGSAW_TABLE_WIDTH / 2, JIGSAW_TABLE_HEIGHT / 2}, 10);
    if (jigsaw_piece(&player, number).state == ESCAPE_PIECE_FLOATING) {
        fputs("bench_nook: no piece was picked up\n", stderr);
        exit(EXIT_FAILURE);
    }
}

/* The pointer sweeps to and fro over the whole table. */
static void drag_a_step(int step) {
    int along = (int)apart(step % (2 * SWEEP_STEPS), SWEEP_STEPS);
    escape_point at = {(int16_t)(240 + 2 * along), (int16_t)(20 + apart(step * 3 % 1120, 560))};
    const escape_view *view = NULL;
    escape_event event = {.size = sizeof event};
    jigsaw_wait(&player, JIGSAW_FRAME_MS / 2);
    jigsaw_input(&player, ESCAPE_INPUT_MOVE, ESCAPE_MOUSE, at);
    escape_game_view(player.game, &(escape_view_request){.size = sizeof(escape_view_request)},
                     view_memory, escape_view_size(player.game), &view);
    while (escape_game_next_event(player.game, 0, NULL, &event) == ESCAPE_OK) {
    }
}

static uint32_t make_frame(uint32_t still_version) {
    escape_status status = {.size = sizeof status};
    escape_game_status(player.game, &status);
    escape_frame_request request = {
        .size = sizeof request, .still_version = still_version, .time_ms = status.time_ms};
    const escape_frame *frame = NULL;
    escape_table_frame(player.game, &request, frame_memory, escape_frame_size(), &frame);
    return frame->still_version;
}

static double time_drag(uint32_t piece_count, bool has_frame) {
    char name[64];
    set_table(piece_count);
    uint32_t still_version = make_frame(0);
    for (int step = 0; step < STEP_COUNT; step++) {
        int64_t start_ns = now_ns();
        drag_a_step(step);
        still_version = has_frame ? make_frame(still_version) : still_version;
        samples[step] = now_ns() - start_ns;
    }
    snprintf(name, sizeof name, "drag step, view%s, %u pieces",
             has_frame ? ", events and frame" : " and events", (unsigned)piece_count);
    return report(name, STEP_COUNT);
}

static void time_the_rest(void) {
    for (int index = 0; index < CUT_COUNT; index++) {
        int64_t start_ns = now_ns();
        make_frame(0);
        samples[index] = now_ns() - start_ns;
    }
    report("frame with its still marks, 1000 pieces", CUT_COUNT);
    for (int index = 0; index < CUT_COUNT; index++) {
        int64_t start_ns = now_ns();
        jigsaw_press(&player, "tools.undo");
        samples[index] = now_ns() - start_ns;
    }
    report("undo after 500 moves, 1000 pieces", CUT_COUNT);
}

int main(void) {
    escape_setup setup = escape_nook_setup(1);
    void *memory = malloc(escape_game_size(&setup));
    frame_memory = malloc(escape_frame_size());
    view_memory = malloc(escape_view_size(NULL));
    escape_game_create(&setup, memory, escape_game_size(&setup), &player.game);
    printf("A game takes %zu bytes, and a frame %zu.\n\n%-58s %9s %9s\n", escape_game_size(&setup),
           escape_frame_size(), "microseconds", "median", "99 %");
    time_cut();
    for (int has_frame = 0; has_frame <= 1; has_frame++) {
        double small = time_drag(100, has_frame);
        printf("%-58s %9.2f\n", "  the second over the first",
               time_drag(ESCAPE_NOOK_MOST_PIECES, has_frame) / small);
    }
    time_the_rest();
    free(view_memory);
    free(frame_memory);
    free(memory);
    return EXIT_SUCCESS;
}
