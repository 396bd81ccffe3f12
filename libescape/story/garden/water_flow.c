/* Water Flow.
 *
 * Four plants are watered in turn. The Explorer works the hot valve and the Analyst the cold, and
 * neither sees the other's. For each plant, one of them has the thermometer and knows how much it
 * drinks, and the other knows how warm it likes it: so nobody sees a reading beside its target.
 * The Analyst opens the sluice for five seconds, right or wrong.
 *
 * In the easier form two plants are thriving already, and the thermometer is with whoever knows the
 * warmth. In the harder, each tag falls short by an amount that is on the back of the other. Eased,
 * the plants put up with water that is a little out.
 */
#include "story/garden/garden.h"

enum {
    PLANT_COUNT = 4,
    WIDEST_OPENING = 9,
    HOT_DEGREES = 40,
    COLD_DEGREES = 10,
    LEAST_THIRST = 6,
    THIRST_COUNT = 7,
    COOLEST_BAND = 14,
    BAND_STEP = 4,
    BAND_COUNT = 5,
    BAND_DEGREES = 4, /* above its lower end */
    MOST_SHORTFALL = 3,
    EASED_MEASURES = 1,
    EASED_DEGREES = 2,
    SLUICE_MS = 5 * SECOND_MS
};

typedef struct Plant {
    const char *name;
    const char *art;
} Plant;

static const Plant PLANTS[PLANT_COUNT] = {{TEXT("Fern"), "plant_fern"},
                                          {TEXT("Orchid"), "plant_orchid"},
                                          {TEXT("Lemon"), "plant_lemon"},
                                          {TEXT("Camellia"), "plant_camellia"}};

/* Each fact belongs to the role that is shown it. */
typedef struct Deal {
    uint8_t thirsts[PLANT_COUNT]; /* the sum of the two valves */
    uint8_t bands[PLANT_COUNT];   /* the coolest that it likes */
} Deal;

typedef struct Pipes {
    Deal deal;
    uint8_t form;
    uint8_t leaks[PLANT_COUNT];    /* shared: the measures of its thirst that the tag leaves out */
    uint8_t draughts[PLANT_COUNT]; /* shared: likewise, the degrees of its warmth */
    uint8_t watered_count;
    uint8_t valves[2]; /* by role: hot, and cold */
    int64_t sluice_ends_ms;
} Pipes;
FITS_A_BOARD(Pipes);

static const Field STATE_FIELDS[] = {
    FIELDS(Pipes, deal.thirsts, LEAST_THIRST, LEAST_THIRST + THIRST_COUNT - 1),
    FIELDS(Pipes, deal.bands, COOLEST_BAND, HOT_DEGREES),
    FORM_FIELD(Pipes),
    FIELDS(Pipes, leaks, 0, MOST_SHORTFALL),
    FIELDS(Pipes, draughts, 0, MOST_SHORTFALL),
    FIELD(Pipes, watered_count, 0, PLANT_COUNT),
    FIELDS(Pipes, valves, 0, WIDEST_OPENING),
    TIMER_FIELD(Pipes, sluice_ends_ms, SLUICE_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.thirsts = {8, 6, 11, 9}, .bands = {18, 30, 26, 14}};

static int plant_of(const Pipes *pipes) {
    return (int)least(pipes->watered_count, PLANT_COUNT - 1);
}

/* The other knows its warmth. */
static int who_knows_thirst(int plant) {
    return plant % 2 == 0 ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

static int who_has_thermometer(const Pipes *pipes) {
    int role = who_knows_thirst(plant_of(pipes));
    return pipes->form == FORM_EASIER ? 1 - role : role;
}

static int degrees_of(int hot, int cold) {
    int flow = hot + cold;
    return flow == 0 ? COLD_DEGREES : (hot * HOT_DEGREES + cold * COLD_DEGREES + flow / 2) / flow;
}

/* How far open the hot valve can be for this plant, with the cold making up the rest; or -1. */
static int hot_for(const Deal *dealt, int plant) {
    for (int hot = 0; hot <= WIDEST_OPENING; hot++) {
        int cold = dealt->thirsts[plant] - hot;
        int above = degrees_of(hot, cold) - dealt->bands[plant];
        if (cold >= 0 && cold <= WIDEST_OPENING && above >= 0 && above <= BAND_DEGREES) {
            return hot;
        }
    }
    return -1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* Every thirst can be met in every band. */
static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Pipes *)state)->deal;
    Dice *dice[2] = {&dealer->explorer, &dealer->analyst};
    for (int plant = 0; plant < PLANT_COUNT; plant++) {
        int role = who_knows_thirst(plant);
        dealt->thirsts[plant] = (uint8_t)(LEAST_THIRST + dice_below(dice[role], THIRST_COUNT));
        dealt->bands[plant] =
            (uint8_t)(COOLEST_BAND + BAND_STEP * dice_below(dice[1 - role], BAND_COUNT));
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    Pipes *pipes = state;
    pipes->form = (uint8_t)form;
    pipes->watered_count = form == FORM_EASIER ? PLANT_COUNT / 2 : 0;
    for (int plant = 0; plant < PLANT_COUNT && form == FORM_HARDER; plant++) {
        pipes->leaks[plant] = (uint8_t)(1 + dice_below(&dealer->shared, MOST_SHORTFALL));
        pipes->draughts[plant] = (uint8_t)(1 + dice_below(&dealer->shared, MOST_SHORTFALL));
    }
}

static bool is_sound(const void *state) {
    for (int plant = 0; plant < PLANT_COUNT; plant++) {
        if (hot_for(&((const Pipes *)state)->deal, plant) < 0) {
            return false;
        }
    }
    return true;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"valve", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A valve squeaks.")};
static const Cue OPENED = {"pour", CUE_JOLT, ESCAPE_TONE_TEAL, TEXT("Water patters on the {2}.")};
static const Cue THRIVED = {"sprout", CUE_JOY, ESCAPE_TONE_GREEN,
                            TEXT("The {2} lifts its leaves. The thermometer changes hands.")};
static const Cue SHRANK = WRONG_CUE(TEXT("The plant shrinks away: that was {2}."));

static escape_result act(Turn *turn, const Move *move) {
    Pipes *pipes = turn->state;
    if (move_is(move, "sluice")) {
        pipes->sluice_ends_ms = turn->now_ms + SLUICE_MS;
        turn_tell(turn, &OPENED, PHRASE(PLANTS[plant_of(pipes)].name));
    } else {
        pipes->valves[turn->role] = (uint8_t)move->value;
        turn_tell(turn, &TURNED, NO_DETAIL);
    }
    return ESCAPE_OK;
}

/* What is wrong with the water, or null. */
static const char *complaint_of(const Pipes *pipes, bool is_eased) {
    int plant = plant_of(pipes);
    int excess = pipes->valves[0] + pipes->valves[1] - pipes->deal.thirsts[plant];
    int above = degrees_of(pipes->valves[0], pipes->valves[1]) - pipes->deal.bands[plant];
    int spare_degrees = is_eased ? EASED_DEGREES : 0;
    if (above < -spare_degrees || above > BAND_DEGREES + spare_degrees) {
        return above < 0 ? TEXT("too cold") : TEXT("too hot");
    }
    if (apart(excess, 0) > (is_eased ? EASED_MEASURES : 0)) {
        return excess < 0 ? TEXT("too little") : TEXT("too much");
    }
    return NULL;
}

static void fall_due(Turn *turn) {
    Pipes *pipes = turn->state;
    int plant = plant_of(pipes);
    pipes->sluice_ends_ms = 0;
    const char *complaint = complaint_of(pipes, turn->board->is_eased);
    if (complaint != NULL) {
        turn_judge_wrong(turn, &SHRANK, PHRASE(complaint));
        return;
    }
    pipes->watered_count = (uint8_t)(plant + 1);
    memset(pipes->valves, 0, sizeof pipes->valves);
    if (pipes->watered_count == PLANT_COUNT) {
        turn_solve(turn);
        return;
    }
    turn_judge_right(turn, &THRIVED, PHRASE(PLANTS[plant].name));
    turn_begin_stage(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_THERMOMETER,
    ASSIST_VALVES,
    ASSIST_SETTING,
    ASSIST_LESS_FUSSY
};

static const Assist ASSISTS[] = {
    [ASSIST_THERMOMETER] = {TEXT("The thermometer swings round, where you can both read it."),
                            .after_attempts = 2, .spoils = true},
    [ASSIST_VALVES] = {TEXT("The steam has thinned: you can each see the other's valve."),
                       .after_attempts = 4, .spoils = true},
    [ASSIST_SETTING] = {TEXT("Robert pencilled the hot valve's setting on the wall."),
                        .after_ms = 120 * SECOND_MS, .spoils = true},
    [ASSIST_LESS_FUSSY] =
        {TEXT("The plants are less fussy now: a measure out will do, and so will 2°."),
         .needs_easing = true},
    {.notice = NULL},
};

enum {
    DEGREES_TO_A_NOTCH = 30
};

static const Grid VALVES = {{60, 63, 300, 300}, .columns = 2, .step_x = 580};
static const Grid POTS = {{30, 469, 220, 313}, .columns = PLANT_COUNT, .step_x = 240};
static const Grid SPRAYS = {{30, 400, 220, 187}, .columns = PLANT_COUNT, .step_x = 240};
static const Box THERMOMETER = {430, 0, 140, 438};

static void show_valve(const Look *look, int role) {
    const Pipes *pipes = look->state;
    bool is_hot = role == ESCAPE_EXPLORER;
    Part part = {.kind = is_hot ? "hot" : "cold",
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = is_hot ? TEXT("Hot") : TEXT("Cold"),
                 .text = TEXT("Your partner's valve: ask how far open it is"),
                 .glyph = "?",
                 .art = is_hot ? "valve_hot" : "valve_cold",
                 .box = grid_box(&VALVES, role),
                 .tone = ESCAPE_TONE_MUTED,
                 .states = ESCAPE_STATE_PARTNERS};
    if (role == look->role || look_has_assist(look, ASSIST_VALVES) || look->board->solved) {
        part.glyph = SAY(look->words, "{1}", NUMBER(pipes->valves[role]));
        part.text = SAY(look->words, "Measures let through: {1}", NUMBER(pipes->valves[role]));
        part.rotation = (int16_t)(pipes->valves[role] * DEGREES_TO_A_NOTCH);
    }
    if (role == look->role) {
        part.role = ESCAPE_ROLE_SLIDER;
        part.value = pipes->valves[role];
        part.maximum = WIDEST_OPENING;
        part.tone = is_hot ? ESCAPE_TONE_RED : ESCAPE_TONE_BLUE;
        part.states = ESCAPE_STATE_PRIMARY;
        part.verbs = pipes->sluice_ends_ms == 0 ? CAN_TURN : 0;
    }
    view_add(look->view, &part);
}

static void show_thermometer(const Look *look) {
    const Pipes *pipes = look->state;
    if (look->role != who_has_thermometer(pipes) && !look_has_assist(look, ASSIST_THERMOMETER)) {
        view_add_scenery(look->view, "steam", "thermometer_away", THERMOMETER,
                         TEXT("The thermometer is turned to your partner"));
        return;
    }
    int degrees = degrees_of(pipes->valves[0], pipes->valves[1]);
    bool is_dry = pipes->valves[0] + pipes->valves[1] == 0;
    view_add(look->view,
             &(Part){.kind = "thermometer",
                     .role = ESCAPE_ROLE_GAUGE,
                     .label = TEXT("Thermometer"),
                     .text = is_dry ? TEXT("No water is flowing")
                                    : SAY(look->words, "The water is at {1}°", NUMBER(degrees)),
                     .glyph = is_dry ? TEXT("dry") : SAY(look->words, "{1}°", NUMBER(degrees)),
                     .art = "thermometer",
                     .value = degrees,
                     .minimum = COLD_DEGREES,
                     .maximum = HOT_DEGREES,
                     .box = THERMOMETER,
                     .tone = ESCAPE_TONE_AMBER});
}

static void show_plants(const Look *look) {
    const Pipes *pipes = look->state;
    for (int plant = 0; plant < PLANT_COUNT; plant++) {
        bool is_watered = plant < pipes->watered_count;
        bool is_next = plant == pipes->watered_count;
        view_add(look->view, &(Part){.kind = "plant",
                                     .number = plant + 1,
                                     .role = ESCAPE_ROLE_IMAGE,
                                     .label = PLANTS[plant].name,
                                     .text = is_watered ? TEXT("Watered, and thriving")
                                             : is_next  ? TEXT("The one to water now")
                                                        : TEXT("Waiting its turn"),
                                     .art = PLANTS[plant].art,
                                     .box = grid_box(&POTS, plant),
                                     .tone = is_watered ? ESCAPE_TONE_GREEN : ESCAPE_TONE_WOOD,
                                     .states = is_watered ? ESCAPE_STATE_DONE
                                               : is_next  ? ESCAPE_STATE_GLOWING
                                                          : 0});
    }
    if (pipes->sluice_ends_ms != 0) {
        view_add_scenery(look->view, "spray", "water_spray", grid_box(&SPRAYS, plant_of(pipes)),
                         TEXT("Water, falling"));
    }
}

static const char *describe_need(const Look *look) {
    const Pipes *pipes = look->state;
    int plant = plant_of(pipes);
    Blank name = PHRASE(PLANTS[plant].name);
    if (look->role == who_knows_thirst(plant)) {
        return SAY(look->words, "{1}: drinks {2} measures, hot and cold together", name,
                   NUMBER(pipes->deal.thirsts[plant] - pipes->leaks[plant]));
    }
    int coolest = pipes->deal.bands[plant] - pipes->draughts[plant];
    return SAY(look->words, "{1}: likes its water from {2}° to {3}°", name, NUMBER(coolest),
               NUMBER(coolest + BAND_DEGREES));
}

static void show_stage(const Look *look) {
    const Pipes *pipes = look->state;
    bool are_open = pipes->valves[0] > 0 && pipes->valves[1] > 0;
    show_valve(look, ESCAPE_EXPLORER);
    show_thermometer(look);
    show_valve(look, ESCAPE_ANALYST);
    show_plants(look);
    if (look->board->solved) {
        return;
    }
    garden_add_tag(look, describe_need(look));
    look_add_trial(look,
                   (Part){.kind = "sluice",
                          .label = TEXT("Open the sluice"),
                          .text = are_open ? TEXT("Waters this plant for five seconds")
                                           : TEXT("First both valves must be open"),
                          .art = "sluice",
                          .box = CONTROL_AT(660),
                          .verbs = are_open ? CAN(PRESS) : 0},
                   pipes->sluice_ends_ms, SLUICE_MS);
}

/* It is about the partner's tag. */
static void show_footnote(const Look *look) {
    const Pipes *pipes = look->state;
    int plant = plant_of(pipes);
    const char *sheet =
        look_add_sheet(look, "back", TEXT("On the back of your tag"), "field_notes");
    look_add_clue_line(
        look, sheet, "footnote", 0,
        look->role == who_knows_thirst(plant)
            ? SAY(look->words, "It stands in a draught, so make it {1}° warmer",
                  NUMBER(pipes->draughts[plant]))
            : SAY(look->words, "Its pot leaks, so pour {1} extra", NUMBER(pipes->leaks[plant])));
}

static void show_documents(const Look *look) {
    /* By whether the player knows the thirst, and whether they have the thermometer. */
    static const char *const TASKS[2][2] = {
        {TEXT("You know how warm it likes its water. {1} knows how much it drinks, and has the "
              "thermometer."),
         TEXT("You know how warm it likes its water, and you have the thermometer. {1} knows how "
              "much it drinks.")},
        {TEXT("You know how much it drinks. {1} knows how warm it likes it, and has the "
              "thermometer."),
         TEXT("You know how much it drinks, and you have the thermometer. {1} knows how warm it "
              "likes it.")}};
    const Pipes *pipes = look->state;
    int plant = plant_of(pipes);
    const char *task =
        TASKS[look->role == who_knows_thirst(plant)][look->role == who_has_thermometer(pipes)];
    if (pipes->form == FORM_HARDER) {
        show_footnote(look);
    }
    const char *title =
        SAY(look->words, "Plant {1} of 4: {2}", NUMBER(plant + 1), PHRASE(PLANTS[plant].name));
    WRITE(look->words, "Hot is 40°, cold is 10°, and each notch is one measure. ");
    view_add_document(look->view, "task", title, SAY(look->words, task, VERBATIM(look->partner)));
    if (look_has_assist(look, ASSIST_SETTING)) {
        view_add_text(look->view, "pencilled", ESCAPE_TONE_AMBER,
                      SAY(look->words, "Pencilled on the wall: hot {1}",
                          NUMBER(hot_for(&pipes->deal, plant))));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const void *state, Explanation explanation, Words *words) {
    const Pipes *pipes = state;
    const Deal *dealt = &pipes->deal;
    int plant = plant_of(pipes);
    Blank name = PHRASE(PLANTS[plant].name);
    int hot = hot_for(dealt, plant);
    switch (explanation) {
    case EXPLAIN_NUDGE:
        if (pipes->form == FORM_HARDER) {
            WRITE(words, "The back of each tag adds something to the front of the other. ");
        }
        WRITE(words,
              "First make your two valves add up to what the plant drinks. Then trade a notch at a "
              "time, one of you up and the other down, until the thermometer is right.");
        break;
    case EXPLAIN_PART:
        WRITE(words, "The {1} wants {2} measures in all, from {3}° to {4}°.", name,
              NUMBER(dealt->thirsts[plant]), NUMBER(dealt->bands[plant]),
              NUMBER(dealt->bands[plant] + BAND_DEGREES));
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "Of the {1}'s {2} measures, make {3} hot.", name,
              NUMBER(dealt->thirsts[plant]), NUMBER(hot));
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "For the {1}, set hot to {2} and cold to {3}. Then open the sluice.", name,
              NUMBER(hot), NUMBER(dealt->thirsts[plant] - hot));
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "The pipes tick, and the glass mists over. From her notebook: \"I asked why he did "
              "not put both valves on one side. He said, then what would I need you for?\"");
        break;
    }
}

static Advice advise(const void *state) {
    const Pipes *pipes = state;
    int hot = hot_for(&pipes->deal, plant_of(pipes));
    int cold = pipes->deal.thirsts[plant_of(pipes)] - hot;
    if (pipes->valves[ESCAPE_EXPLORER] != hot) {
        return ADVISE_SET(ESCAPE_EXPLORER, "hot", 0, hot);
    }
    if (pipes->valves[ESCAPE_ANALYST] != cold) {
        return ADVISE_SET(ESCAPE_ANALYST, "cold", 0, cold);
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "sluice", 0);
}

const escape_puzzle WATER_FLOW = {
    .id = "water_flow",
    .title = TEXT("Water Flow"),
    .backdrop = "pipe_wall",
    .baseline_ms = 6 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("You have the hot valve, and {1} the cold. Read each other your copper tags, "
                    "and mix the water to suit. Then {1} opens the sluice."),
               TEXT("You have the cold valve, and {1} the hot. Read each other your copper tags, "
                    "mix the water to suit, and open the sluice.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .deal = deal,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
