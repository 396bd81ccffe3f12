/* A whole host in one page, which knows no puzzle: it shows a seat its view, applies what is typed,
 * and lets time pass. Give it a puzzle's id, such as trunk_lock, or nothing for the whole Story. */
#include <escape/escape.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void must(escape_result result) {
    if (result != ESCAPE_OK) {
        fprintf(stderr, "%s\n", escape_result_message(result));
        exit(EXIT_FAILURE);
    }
}

static const escape_view *show(escape_game *game, uint32_t seat, void *memory) {
    escape_view_request request = {.size = sizeof request, .seat = seat};
    const escape_view *view = NULL;
    must(escape_game_view(game, &request, memory, escape_view_size(game), &view));
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = escape_view_node(view, index);
        int is_usable = node->verbs != 0 || (node->states & ESCAPE_STATE_TARGET) != 0;
        printf("%-14s %s  %s", is_usable ? node->id : "", node->label, node->text);
        if (node->role == ESCAPE_ROLE_DIAL || node->role == ESCAPE_ROLE_SLIDER) {
            printf(" [%d]", (int)node->value);
        }
        putchar('\n');
    }
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(game, seat, NULL, &event) == ESCAPE_OK) {
        printf("* %s\n", event.caption);
    }
    puts("Type an id, and then any number, text or target. An empty line changes seats.");
    fflush(stdout);
    return view;
}

static escape_result act(escape_game *game, const escape_view *view, const char *id,
                         const char *value) {
    const escape_node *node = escape_view_find(view, id);
    escape_action action = {
        .size = sizeof action, .seat = view->seat, .scene = view->scene, .node = id};
    if (node == NULL || value == NULL) {
        action.verb = ESCAPE_VERB_PRESS;
    } else if ((node->verbs & ESCAPE_VERB_BIT(ESCAPE_VERB_PLACE)) != 0) {
        action.verb = ESCAPE_VERB_PLACE;
        action.value = (escape_value){.kind = ESCAPE_VALUE_NODE, .text = value};
    } else {
        action.verb = ESCAPE_VERB_SET;
        action.value = (escape_value){.integer = (int32_t)strtol(value, NULL, 10), .text = value};
        action.value.kind =
            node->role == ESCAPE_ROLE_FIELD ? ESCAPE_VALUE_TEXT : ESCAPE_VALUE_INTEGER;
    }
    return escape_game_apply(game, &action);
}

int main(int count, char **arguments) {
    escape_setup setup = escape_story_setup();
    setup.extended_timing = 1; /* so that two can take turns at one keyboard */
    if (count > 1 && (setup.puzzle = escape_puzzle_find(arguments[1])) == NULL) {
        fputs("There is no puzzle with that id.\n", stderr);
        return EXIT_FAILURE;
    }
    void *game_memory = malloc(escape_game_size(&setup));
    void *view_memory = malloc(escape_view_size(NULL));
    escape_game *game = NULL;
    must(escape_game_create(&setup, game_memory, escape_game_size(&setup), &game));

    time_t start = time(NULL);
    const escape_view *view = show(game, 0, view_memory);
    for (char line[ESCAPE_TEXT_BYTES]; fgets(line, sizeof line, stdin) != NULL;) {
        escape_game_advance(game, (int64_t)difftime(time(NULL), start) * 1000);
        const char *id = strtok(line, " \r\n");
        if (id != NULL) {
            puts(escape_result_message(act(game, view, id, strtok(NULL, "\r\n"))));
        }
        view = show(game, id != NULL ? view->seat : 1 - view->seat, view_memory);
    }
    free(view_memory);
    free(game_memory);
    return EXIT_SUCCESS;
}
