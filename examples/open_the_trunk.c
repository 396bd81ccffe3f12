/* A whole host in one page: create a game, show each seat its view, apply actions, and let time
 * pass. It plays both seats of one Story puzzle, whose answer it happens to know. */
#include <escape/escape.h>

#include <stdio.h>
#include <stdlib.h>

static void must(escape_result result) {
    if (result != ESCAPE_OK) {
        fprintf(stderr, "%s\n", escape_result_message(result));
        exit(EXIT_FAILURE);
    }
}

static void print_documents(const escape_game *game, uint32_t seat) {
    void *memory = malloc(escape_view_size(game));
    escape_view_request request = {.size = sizeof request, .seat = seat};
    const escape_view *view = NULL;
    must(escape_game_view(game, &request, memory, escape_view_size(game), &view));
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = escape_view_node(view, index);
        if (node->role == ESCAPE_ROLE_DOCUMENT) {
            printf("Seat %u reads \"%s\": %s\n", (unsigned)seat, node->label, node->text);
        }
    }
    free(memory);
}

static void act(escape_game *game, uint32_t seat, const char *node, uint32_t verb,
                escape_value value) {
    escape_status status = {.size = sizeof status};
    must(escape_game_status(game, &status));
    escape_action action = {.size = sizeof action,
                            .seat = seat,
                            .scene = status.scene,
                            .node = node,
                            .verb = verb,
                            .value = value};
    must(escape_game_apply(game, &action));
}

static void turn(escape_game *game, uint32_t seat, const char *dial, int32_t digit) {
    act(game, seat, dial, ESCAPE_VERB_SET,
        (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = digit});
}

int main(void) {
    escape_setup setup = escape_story_setup();
    setup.puzzle = escape_puzzle_find("trunk_lock");
    void *memory = malloc(escape_game_size(&setup));
    escape_game *game = NULL;
    must(escape_game_create(&setup, memory, escape_game_size(&setup), &game));

    print_documents(game, 0);
    print_documents(game, 1);
    turn(game, 0, "dial.1", 4);
    turn(game, 1, "dial.2", 7);
    turn(game, 0, "dial.3", 2);
    turn(game, 1, "dial.4", 9);
    act(game, 1, "latch", ESCAPE_VERB_PRESS, (escape_value){.kind = ESCAPE_VALUE_NONE});

    /* The library has no clock. A real host would sleep until the deadline. */
    must(escape_game_advance(game, escape_game_deadline(game)));
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(game, 0, NULL, &event) == ESCAPE_OK) {
        puts(event.caption);
    }

    escape_status status = {.size = sizeof status};
    must(escape_game_status(game, &status));
    free(memory);
    return status.phase == ESCAPE_PHASE_SOLVED ? EXIT_SUCCESS : EXIT_FAILURE;
}
