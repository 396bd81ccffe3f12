/* lighthouse prove       makes the checks
 * lighthouse play FILE   plays at a prompt. FILE keeps the game as a replay, and it goes on from
 *                        there the next time. */
#include "lighthouse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint8_t bytes[1 << 20];

static void must(escape_result result) {
    if (result != ESCAPE_OK) {
        fprintf(stderr, "%s\n", escape_result_message(result));
        exit(EXIT_FAILURE);
    }
}

static int prove(const escape_puzzle *puzzle) {
    escape_proof_request request = {
        .size = sizeof request, .deal_count = 200, .puzzle = puzzle, .player = &KEEPER};
    escape_proof proof = {.size = sizeof proof};
    void *memory = malloc(escape_proof_size());
    must(escape_prove(&request, memory, escape_proof_size(), &proof));
    free(memory);
    for (uint32_t check = 0; check < ESCAPE_CHECK_COUNT; check++) {
        const char *verdict = (proof.failed >> check & 1) != 0 ? "FAILS" : "holds";
        printf("%s: %s\n", escape_name(ESCAPE_NAMES_CHECK, check),
               (proof.made >> check & 1) != 0 ? verdict : "not made");
    }
    return proof.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Plays back what the file has, or else begins a game and the file. */
static escape_game *open_game(const escape_puzzle *puzzle, FILE *file, void *memory, size_t size) {
    escape_game *game = NULL;
    rewind(file);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    fseek(file, 0, SEEK_END);
    if (length == 0) {
        escape_setup setup = escape_story_setup();
        setup.puzzle = puzzle;
        must(escape_game_create(&setup, memory, size, &game));
        must(escape_replay_start(game, bytes, sizeof bytes, &length));
        fwrite(bytes, 1, length, file);
        return game;
    }
    size_t offset = 0;
    must(escape_puzzle_open_replay(puzzle, bytes, length, &offset, memory, size, &game));
    while (offset < length) {
        must(escape_replay_step(game, bytes, length, &offset));
    }
    return game;
}

/* Prints what the seat has heard and can see, and begins an action there. */
static escape_action show(escape_game *game, uint32_t seat) {
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(game, seat, NULL, &event) == ESCAPE_OK) {
        printf("* %s\n", event.caption);
    }
    void *memory = malloc(escape_view_size(game));
    escape_view_request request = {.size = sizeof request, .seat = seat};
    const escape_view *view = NULL;
    must(escape_game_view(game, &request, memory, escape_view_size(game), &view));
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = escape_view_node(view, index);
        printf("%-14s %s  %s\n", node->verbs != 0 ? node->id : "", node->label, node->text);
    }
    escape_action action = {.size = sizeof action, .seat = seat, .scene = view->scene};
    free(memory);
    puts("Type an id to press or turn it, or nothing to change seats.");
    return action;
}

/* A real host would follow its own clock. Here each move takes three seconds. */
static void act(escape_game *game, escape_action *action, FILE *file) {
    escape_status status = {.size = sizeof status};
    must(escape_game_status(game, &status));
    escape_result result = escape_game_apply(game, action);
    if (result == ESCAPE_NOT_NOW) {
        action->verb = ESCAPE_VERB_STEP;
        action->value = (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = 1};
        result = escape_game_apply(game, action);
    }
    if (result != ESCAPE_OK) {
        printf("* %s\n", escape_result_message(result));
        return;
    }
    size_t length = 0;
    must(escape_replay_record(status.time_ms, action, bytes, sizeof bytes, &length));
    fwrite(bytes, 1, length, file);
    must(escape_game_advance(game, status.time_ms + 3000));
    must(escape_replay_end(game, bytes, sizeof bytes, &length));
    fwrite(bytes, 1, length, file);
    fflush(file);
}

static int play(const escape_puzzle *puzzle, const char *path) {
    FILE *file = fopen(path, "a+b");
    if (file == NULL) {
        perror(path);
        return EXIT_FAILURE;
    }
    void *memory = malloc(escape_game_size(NULL));
    escape_game *game = open_game(puzzle, file, memory, escape_game_size(NULL));
    uint32_t seat = 0;
    char line[100];
    for (escape_action action = show(game, seat); fgets(line, sizeof line, stdin) != NULL;
         action = show(game, seat)) {
        action.node = strtok(line, " \r\n");
        if (action.node == NULL) {
            seat = 1 - seat;
        } else {
            act(game, &action, file);
        }
    }
    free(memory);
    return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments) {
    void *memory = malloc(escape_puzzle_size());
    const escape_puzzle *puzzle = NULL;
    const char *problem = "The puzzle could not be defined.";
    int status = EXIT_FAILURE;
    if (escape_puzzle_define(&LIGHTHOUSE, memory, escape_puzzle_size(), &puzzle, &problem) !=
        ESCAPE_OK) {
        fprintf(stderr, "%s\n", problem);
    } else if (count == 2 && strcmp(arguments[1], "prove") == 0) {
        status = prove(puzzle);
    } else if (count == 3 && strcmp(arguments[1], "play") == 0) {
        status = play(puzzle, arguments[2]);
    } else {
        fputs("Usage: lighthouse prove | lighthouse play FILE\n", stderr);
    }
    free(memory);
    return status;
}
