/* The rules. A ship waits in the fog. The Explorer can read her name, and has the lamps. The
 * Analyst has the book that says which colours each ship answers to, and opens the shutter. */
#include "lighthouse.h"

#include <stdio.h>
#include <string.h>

enum {
    SHIP_COUNT = 4,
    LAMP_COUNT = 3,
    COLOUR_COUNT = 4,
    /* All but the one that the lamps begin with, which the Analyst could send alone. */
    SIGNAL_COUNT = COLOUR_COUNT * COLOUR_COUNT * COLOUR_COUNT - 1,
    SHINE_MS = 2000
};

static const char *const SHIPS[SHIP_COUNT] = {"Petrel", "Marigold", "Kittiwake", "Good Intent"};
static const char *const LAMPS[LAMP_COUNT] = {"Left lamp", "Middle lamp", "Right lamp"};
static const char *const COLOURS[COLOUR_COUNT] = {"amber", "red", "green", "blue"};
static const uint32_t TONES[COLOUR_COUNT] = {ESCAPE_TONE_AMBER, ESCAPE_TONE_RED, ESCAPE_TONE_GREEN,
                                             ESCAPE_TONE_BLUE};

typedef struct Lighthouse {
    uint8_t ship;
    uint8_t book[SHIP_COUNT]; /* each ship's signal: a colour for each lamp, in one number */
    uint8_t lamps[LAMP_COUNT];
    int64_t shines_until_ms;
} Lighthouse;

static const escape_field FIELDS[] = {
    ESCAPE_NUMBER(Lighthouse, ship, 0, SHIP_COUNT - 1),
    ESCAPE_NUMBERS(Lighthouse, book, 0, SIGNAL_COUNT - 1),
    ESCAPE_NUMBERS(Lighthouse, lamps, 0, COLOUR_COUNT - 1),
    ESCAPE_TIMER(Lighthouse, shines_until_ms, SHINE_MS),
};

enum {
    SHUTTER,
    NO_ANSWER
};

static const escape_cue CUES[] = {
    [SHUTTER] = {"shutter", ESCAPE_EFFECT_SOUND, ESCAPE_TONE_GOLD, "{1} throws the shutter open."},
    [NO_ANSWER] = {"wrong", ESCAPE_EFFECT_SOUND | ESCAPE_EFFECT_TOAST, ESCAPE_TONE_RED,
                   "No answer comes out of the fog."},
};

static int colour_for(const Lighthouse *house, int ship, int lamp) {
    int signal = house->book[ship] + 1;
    while (lamp-- > 0) {
        signal /= COLOUR_COUNT;
    }
    return signal % COLOUR_COUNT;
}

static void write_signal(const Lighthouse *house, int ship, char *text, size_t capacity) {
    snprintf(text, capacity, "%s: %s, %s, %s", SHIPS[ship], COLOURS[colour_for(house, ship, 0)],
             COLOURS[colour_for(house, ship, 1)], COLOURS[colour_for(house, ship, 2)]);
}

/* LAMP_COUNT if they are all right. */
static int first_wrong_lamp(const Lighthouse *house) {
    int lamp = 0;
    while (lamp < LAMP_COUNT && house->lamps[lamp] == colour_for(house, house->ship, lamp)) {
        lamp++;
    }
    return lamp;
}

/* What one role alone sees comes from that role's dice. */
static void deal(escape_dealer *dealer) {
    Lighthouse *house = dealer->state;
    house->ship = (uint8_t)escape_dealer_roll(dealer, ESCAPE_EXPLORER, SHIP_COUNT);
    escape_dealer_draw(dealer, ESCAPE_ANALYST, house->book, SHIP_COUNT, SIGNAL_COUNT);
}

static void show_controls(escape_look *look, const Lighthouse *house) {
    int is_dark = house->shines_until_ms == 0;
    uint32_t turning = ESCAPE_VERB_BIT(ESCAPE_VERB_SET) | ESCAPE_VERB_BIT(ESCAPE_VERB_STEP);
    for (int lamp = 0; lamp < LAMP_COUNT; lamp++) {
        int colour = house->lamps[lamp];
        ESCAPE_ADD(look, .kind = "lamp", .number = (uint32_t)lamp + 1, .role = ESCAPE_ROLE_CHOICE,
                   .label = LAMPS[lamp], .text = COLOURS[colour], .tone = TONES[colour],
                   .value = colour, .maximum = COLOUR_COUNT - 1, .x = 100 + 300 * lamp, .y = 400,
                   .width = 200, .height = 200,
                   .verbs = is_dark && look->role == ESCAPE_EXPLORER ? turning : 0);
    }
    uint32_t pressing = ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS);
    ESCAPE_ADD(look, .kind = "shutter", .role = ESCAPE_ROLE_BUTTON, .label = "Open the shutter",
               .tone = ESCAPE_TONE_GOLD, .x = 300, .y = 700, .width = 400, .height = 150,
               .verbs = is_dark && look->role == ESCAPE_ANALYST ? pressing : 0);
}

/* The view is the rule: the library refuses whatever a part's verbs and range do not offer. */
static void show(escape_look *look) {
    const Lighthouse *house = look->state;
    show_controls(look, house);
    if (look->role == ESCAPE_EXPLORER) {
        ESCAPE_ADD(look, .kind = "ship", .role = ESCAPE_ROLE_DOCUMENT, .label = "On her bow",
                   .text = SHIPS[house->ship], .clue = ESCAPE_CLUE_CONTENT);
        return;
    }
    ESCAPE_ADD(look, .kind = "book", .role = ESCAPE_ROLE_HEADING, .label = "The signal book");
    for (int ship = 0; ship < SHIP_COUNT; ship++) {
        char line[64];
        write_signal(house, ship, line, sizeof line);
        ESCAPE_ADD(look, .kind = "signal", .number = (uint32_t)ship + 1, .parent = "book",
                   .role = ESCAPE_ROLE_TEXT, .label = line, .clue = ESCAPE_CLUE_CONTENT);
    }
}

static escape_result act(escape_turn *turn, const escape_move *move) {
    Lighthouse *house = turn->state;
    if (strcmp(move->kind, "lamp") == 0) {
        house->lamps[move->number - 1] = (uint8_t)move->value;
        return ESCAPE_OK;
    }
    house->shines_until_ms = turn->now_ms + SHINE_MS;
    return escape_turn_tell(turn, ESCAPE_BOTH_ROLES, SHUTTER);
}

static void fall_due(escape_turn *turn, const int64_t *timer) {
    (void)timer;
    if (first_wrong_lamp(turn->state) == LAMP_COUNT) {
        escape_turn_judge(turn, ESCAPE_VERDICT_SOLVED, ESCAPE_USUAL_CUE);
    } else {
        escape_turn_judge(turn, ESCAPE_VERDICT_WRONG, NO_ANSWER);
    }
}

static void explain(void *context, const void *state, uint32_t what, char *text, size_t capacity) {
    (void)context;
    const Lighthouse *house = state;
    const char *ship = SHIPS[house->ship];
    if (what == ESCAPE_EXPLAIN_NUDGE) {
        snprintf(text, capacity, "One of you knows the ship, and the other knows her signal.");
    } else if (what == ESCAPE_EXPLAIN_PART) {
        snprintf(text, capacity, "Look up the %s in the book.", ship);
    } else if (what == ESCAPE_EXPLAIN_SOLVED) {
        snprintf(text, capacity, "A bell answers, and the %s comes home.", ship);
    } else {
        write_signal(house, house->ship, text, capacity);
    }
}

static void advise(void *context, const void *state, escape_advice *advice) {
    (void)context;
    const Lighthouse *house = state;
    int lamp = first_wrong_lamp(house);
    if (lamp == LAMP_COUNT) {
        *advice = (escape_advice){.role = ESCAPE_ANALYST, .kind = "shutter"};
    } else {
        *advice = (escape_advice){.role = ESCAPE_EXPLORER,
                                  .kind = "lamp",
                                  .number = (uint32_t)lamp + 1,
                                  .verb = ESCAPE_VERB_SET,
                                  .value = colour_for(house, house->ship, lamp)};
    }
}

static void complain(void *context, const char *sentence) {
    (void)context;
    fprintf(stderr, "%s\n", sentence);
}

const escape_rules LIGHTHOUSE = {
    .size = sizeof(escape_rules),
    .version = 1,
    .id = "lighthouse",
    .title = "The Lighthouse",
    .briefs = {"Tell {1} the ship's name, and turn the lamps to the colours that you hear.",
               "Ask {1} which ship it is. Read out her colours, and then open the shutter."},
    .baseline_ms = 2 * 60 * 1000,
    .state_size = sizeof(Lighthouse),
    .fields = FIELDS,
    .field_count = sizeof FIELDS / sizeof FIELDS[0],
    .cues = CUES,
    .cue_count = sizeof CUES / sizeof CUES[0],
    .deal = deal,
    .show = show,
    .act = act,
    .explain = explain,
    .fall_due = fall_due,
    .advise = advise,
    .complain = complain,
};
