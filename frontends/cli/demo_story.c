/* escape demo: two bots play, and what they do, say and are told is printed as a script. */
#include "commands.h"

#include "bots/player.h"

#include <stdlib.h>

enum {
    DEMO_PACE_MS = 2000,
    ROUND_LIMIT = 10000
};

static const char *const NAMES[ESCAPE_SEAT_COUNT] = {"Ada", "Ben"};

typedef struct Demo {
    Table *table;
    FILE *recording; /* may be null */
    uint32_t scene;
    int beats_told;
} Demo;

static void print_node(const escape_view *view, const char *id) {
    const escape_node *node = escape_view_find(view, id);
    if (node != NULL) {
        printf("\n%s%s%s\n", node->label, node->text[0] != '\0' ? ". " : "", node->text);
    }
}

static void narrate_scene(Demo *demo) {
    escape_status status = table_status(demo->table);
    if (status.scene == demo->scene && status.phase != ESCAPE_PHASE_MOMENT) {
        return;
    }
    const escape_view *view = table_view(demo->table, 0);
    if (status.scene != demo->scene) {
        demo->scene = status.scene;
        demo->beats_told = 0;
        if (status.phase == ESCAPE_PHASE_PUZZLE) {
            printf("\n== %s (%s explores, %s analyses) ==\n", see(view, "title")->label,
                   NAMES[status.explorer], NAMES[1 - status.explorer]);
        } else if (status.phase != ESCAPE_PHASE_SOLVED) {
            printf("\n== %s%s ==\n", see(view, "title")->label, see(view, "ending")->label);
        }
        print_node(view, "epilogue");
        print_node(view, "tally");
    }
    while (is_there(see_nth(view, "beat", demo->beats_told))) {
        printf("  %s\n", see_nth(view, "beat", demo->beats_told++)->label);
    }
}

/* The first seat's toasts, but for those about readiness, which its own lines show. */
static void narrate(Demo *demo) {
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(demo->table->game, 0, NULL, &event) == ESCAPE_OK) {
        if ((event.effects & ESCAPE_EFFECT_TOAST) != 0 &&
            strcmp(event.name, "partner_ready") != 0) {
            printf("    * %s\n", event.caption);
        }
    }
    narrate_scene(demo);
}

static void print_action(const escape_view *view, const escape_action *action) {
    const char *name = NAMES[action->seat];
    const char *label = see(view, action->node)->label;
    const escape_value *value = &action->value;
    if (value->kind == ESCAPE_VALUE_NODE) {
        printf("    (%s places %s > %s)\n", name, label, see(view, value->text)->label);
    } else if (value->kind == ESCAPE_VALUE_TEXT) {
        printf("    (%s writes %s)\n", name, value->text);
    } else if (value->kind == ESCAPE_VALUE_INTEGER && see(view, action->node)->maximum == 1) {
        printf("    (%s turns %s %s)\n", name, label, value->integer != 0 ? "on" : "off");
    } else if (value->kind == ESCAPE_VALUE_INTEGER) {
        printf("    (%s sets %s to %d)\n", name, label, (int)value->integer);
    } else {
        printf("    (%s chooses %s)\n", name, label);
    }
}

static void on_action(void *context, const escape_view *view, const escape_action *action) {
    Demo *demo = context;
    print_action(view, action);
    record_action(demo->recording, view->time_ms, action);
    narrate(demo);
}

static void on_sentence(void *context, uint32_t seat, const char *sentence) {
    (void)context;
    printf("  %s: %s\n", NAMES[seat], sentence);
}

/* The bots would skip the story moment, but a reader would rather not. */
static bool play_round(Demo *demo) {
    Table *table = demo->table;
    bool is_listening = is_there(see(table_view(table, 0), "skip"));
    table->is_idle[0] = is_listening;
    table->is_idle[1] = is_listening;
    return table_play_round(table);
}

static bool play(Demo *demo) {
    Table *table = demo->table;
    table->pace_ms = DEMO_PACE_MS;
    table->watcher = (Watcher){demo, on_action, on_sentence};
    record_game(demo->recording, table->game, escape_replay_start);
    narrate(demo);
    for (int round = 0; round < ROUND_LIMIT && play_round(demo); round++) {
        narrate(demo);
    }
    record_game(demo->recording, table->game, escape_replay_end);
    putchar('\n');
    print_outcome(table->game);
    return table_status(table).phase == ESCAPE_PHASE_ENDED;
}

bool demo_story(const Options *options, FILE *recording) {
    Demo demo = {.recording = recording};
    escape_setup setup = options->mode == ESCAPE_MODE_REMIX ? escape_remix_setup(options->seed)
                                                            : escape_story_setup();
    setup.names[0] = NAMES[0];
    setup.names[1] = NAMES[1];
    void *memory = allocate(table_size());
    bool has_ended =
        table_start(memory, &setup, &BOT_PLAYER, &demo.table) == ESCAPE_OK && play(&demo);
    free(memory);
    return has_ended;
}
