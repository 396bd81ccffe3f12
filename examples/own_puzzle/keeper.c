/* A player for the checks. Like a person, it has only its own view and what its partner says. */
#include "lighthouse.h"

#include <stdio.h>
#include <string.h>

typedef struct Keeper {
    char heard[ESCAPE_TEXT_BYTES + 1];
    int has_spoken;
    int turn_count;
} Keeper;

static const escape_node *see(const escape_chair *chair, const char *kind, int number) {
    char id[ESCAPE_ID_SIZE];
    snprintf(id, sizeof id, ESCAPE_OWN "%s.%d", kind, number);
    return escape_view_find(chair->view, id);
}

static void hear(escape_chair *chair, const char *sentence) {
    Keeper *keeper = chair->memory;
    snprintf(keeper->heard, sizeof keeper->heard, "%s", sentence);
}

/* Turns the first lamp that is not the colour named for it. False if there is none. */
static int turn_a_lamp(escape_chair *chair, const char *colours) {
    const escape_node *lamp = NULL;
    for (int number = 1; colours != NULL && (lamp = see(chair, "lamp", number)) != NULL; number++) {
        if (strncmp(colours, lamp->text, strlen(lamp->text)) != 0) {
            escape_chair_set(chair, lamp->id, (lamp->value + 1) % (lamp->maximum + 1));
            return 1;
        }
        colours = strchr(colours, ' ');
        colours = colours != NULL ? colours + 1 : NULL;
    }
    return 0;
}

static void explore(escape_chair *chair, Keeper *keeper) {
    if (!keeper->has_spoken) {
        escape_chair_say(chair, escape_view_find(chair->view, ESCAPE_OWN "ship")->text);
        keeper->has_spoken = 1;
    } else if (keeper->heard[0] != '\0' && !turn_a_lamp(chair, keeper->heard)) {
        escape_chair_say(chair, "Ready");
        keeper->heard[0] = '\0';
    }
}

static void analyse(escape_chair *chair, Keeper *keeper) {
    if (strcmp(keeper->heard, "Ready") == 0) {
        escape_chair_press(chair, ESCAPE_OWN "shutter");
    }
    size_t length = strlen(keeper->heard);
    const escape_node *line = NULL;
    for (int number = 1; length > 0 && (line = see(chair, "signal", number)) != NULL; number++) {
        if (strncmp(line->label, keeper->heard, length) == 0) {
            escape_chair_say(chair, line->label + length + strlen(": "));
        }
    }
    keeper->heard[0] = '\0';
}

/* With no talk, the Explorer can only set the lamps at random before the shutter is opened. */
static void guess(escape_chair *chair, Keeper *keeper) {
    const escape_node *lamp = see(chair, "lamp", ++keeper->turn_count);
    if (lamp != NULL && chair->role == ESCAPE_EXPLORER) {
        uint32_t colour = escape_chair_roll(chair, (uint32_t)lamp->maximum + 1);
        escape_chair_set(chair, lamp->id, (int32_t)colour);
    } else if (lamp == NULL && chair->role == ESCAPE_ANALYST) {
        escape_chair_press(chair, ESCAPE_OWN "shutter");
    }
}

static void play(escape_chair *chair) {
    if (chair->is_silent) {
        guess(chair, chair->memory);
    } else if (chair->role == ESCAPE_EXPLORER) {
        explore(chair, chair->memory);
    } else {
        analyse(chair, chair->memory);
    }
}

const escape_player KEEPER = {
    .size = sizeof(escape_player), .memory_size = sizeof(Keeper), .hear = hear, .play = play};
