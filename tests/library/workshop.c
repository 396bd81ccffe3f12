/* The workshop's rules. */
#include "library/workshop.h"

#include <stdio.h>

enum {
    KEPT_PUZZLES = 4,
    PUZZLE_WORDS = 2048
};

Workshop workshop;

static const escape_field FIELDS[] = {
    ESCAPE_NUMBER(Things, secret, 1, 99),
    ESCAPE_NUMBERS(Things, levels, -5, 5),
    ESCAPE_TEXT(Things, word),
    ESCAPE_TIMER(Things, first_ms, WORKSHOP_TIMER_MS),
    ESCAPE_TIMER(Things, second_ms, WORKSHOP_TIMER_MS),
};

static void deal(escape_dealer *dealer) {
    ((Things *)dealer->state)->secret =
        (uint8_t)(1 + escape_dealer_roll(dealer, ESCAPE_ANALYST, 99));
}

static void show(escape_look *look) {
    Workshop *own = look->context;
    own->things = *(const Things *)look->state;
    for (int index = 0; index < own->part_count; index++) {
        own->last_added = escape_look_add(look, &own->parts[index]);
    }
}

static escape_result take_move(escape_turn *turn, const escape_move *move) {
    const Workshop *own = turn->context;
    return own->on_move != NULL ? own->on_move(turn, move) : ESCAPE_OK;
}

static void explain(void *context, const void *state, uint32_t what, char *text, size_t capacity) {
    (void)context;
    snprintf(text, capacity, "Explanation %u of %d", (unsigned)what,
             ((const Things *)state)->secret);
}

static void complain(void *context, const char *sentence) {
    Workshop *own = context;
    snprintf(own->complaint, sizeof own->complaint, "%s", sentence);
}

void open_workshop(void) {
    workshop = (Workshop){.rules = {.size = sizeof(escape_rules),
                                    .version = 1,
                                    .id = "workshop",
                                    .title = "The Workshop",
                                    .briefs = {"Listen to {1}.", "Tell {1}."},
                                    .baseline_ms = (int32_t)MINUTES(1),
                                    .state_size = sizeof(Things),
                                    .cues = &workshop.cue,
                                    .cue_count = 1,
                                    .fields = workshop.fields,
                                    .field_count = LENGTH_OF(FIELDS),
                                    .context = &workshop,
                                    .deal = deal,
                                    .show = show,
                                    .act = take_move,
                                    .explain = explain,
                                    .complain = complain},
                          .cue = {"bell", ESCAPE_EFFECT_SOUND, ESCAPE_TONE_GOLD, "{1} rings."}};
    memcpy(workshop.fields, FIELDS, sizeof FIELDS);
    set_out("go", ESCAPE_ROLE_BUTTON, ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS));
}

escape_part *set_out(const char *kind, uint32_t role, uint32_t verbs) {
    escape_part *part = &workshop.parts[workshop.part_count++];
    *part = (escape_part){
        .size = sizeof *part, .kind = kind, .label = "A part", .role = role, .verbs = verbs};
    return part;
}

const escape_puzzle *define(void) {
    static int64_t memories[KEPT_PUZZLES][PUZZLE_WORDS];
    static int next;
    const escape_puzzle *puzzle = NULL;
    assert_ok(escape_puzzle_define(&workshop.rules, memories[next], sizeof memories[next], &puzzle,
                                   NULL));
    next = (next + 1) % KEPT_PUZZLES;
    return puzzle;
}

const escape_puzzle *start_own(void) {
    escape_setup setup = escape_story_setup();
    setup.puzzle = define();
    start(setup);
    return setup.puzzle;
}

Things things(void) {
    assert_true(shows(EXPLORER, "own.go"));
    return workshop.things;
}
