/* Seed Packets.
 *
 * The Explorer sows five packets in nine beds, by the seed drawn on each. The Analyst's guide says
 * which light each shape wants, which soil each marking, and what a wax seal does to the markings.
 * The Analyst waters the beds for three seconds, right or wrong, and then sees how many came up.
 */
#include "story/garden/garden.h"

enum {
    PACKET_COUNT = 5,
    SEALED_COUNT = 2,
    KIND_COUNT = 3, /* of shape, marking, light and soil alike */
    SEED_COUNT = KIND_COUNT * KIND_COUNT,
    BED_COUNT = SEED_COUNT,
    IN_TRAY = 0,
    WATER_MS = 3 * SECOND_MS
};

static const char *const SHAPES[KIND_COUNT] = {TEXT("Round"), TEXT("Teardrop"), TEXT("Crescent")};
static const char *const MARKINGS[KIND_COUNT] = {TEXT("striped"), TEXT("spotted"), TEXT("plain")};
static const char *const LIGHTS[KIND_COUNT] = {TEXT("Full sun"), TEXT("Half shade"),
                                               TEXT("Deep shade")};
static const char *const SOILS[KIND_COUNT] = {TEXT("Sand"), TEXT("Loam"), TEXT("Bog")};

/* A seed is its shape times three, plus its true marking. A bed is its light and soil likewise. */
typedef struct Deal {
    uint8_t seeds[PACKET_COUNT];  /* the Explorer's */
    bool is_sealed[PACKET_COUNT]; /* the Explorer's */
    uint8_t lights[KIND_COUNT];   /* the Analyst's, by shape */
    uint8_t soils[KIND_COUNT];    /* the Analyst's, by marking */
    uint8_t seal_shift;           /* shared: from the marking shown to the true one */
} Deal;

typedef struct Beds {
    Deal deal;
    uint8_t bed_of[PACKET_COUNT]; /* counting from 1, or IN_TRAY */
    int64_t water_ends_ms;
} Beds;
FITS_A_BOARD(Beds);

static const Field STATE_FIELDS[] = {
    FIELDS(Beds, deal.seeds, 0, SEED_COUNT - 1),     FIELDS(Beds, deal.is_sealed, 0, 1),
    FIELDS(Beds, deal.lights, 0, KIND_COUNT - 1),    FIELDS(Beds, deal.soils, 0, KIND_COUNT - 1),
    FIELD(Beds, deal.seal_shift, 1, KIND_COUNT - 1), FIELDS(Beds, bed_of, IN_TRAY, BED_COUNT),
    TIMER_FIELD(Beds, water_ends_ms, WATER_MS),      END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.seeds = {0, 7, 5, 1, 6},
                                .is_sealed = {false, false, true, true, false},
                                .lights = {1, 2, 0},
                                .soils = {2, 0, 1},
                                .seal_shift = 1};

static int home_of(const Beds *beds, int packet) {
    int seed = beds->deal.seeds[packet];
    return beds->deal.lights[seed / KIND_COUNT] * KIND_COUNT + beds->deal.soils[seed % KIND_COUNT];
}

static bool is_home(const Beds *beds, int packet) {
    return beds->bed_of[packet] == home_of(beds, packet) + 1;
}

static int packet_in(const Beds *beds, int bed) {
    return position_of(bed + 1, beds->bed_of, PACKET_COUNT);
}

static bool are_all_sown(const Beds *beds) {
    return position_of(IN_TRAY, beds->bed_of, PACKET_COUNT) < 0;
}

/* The first packet that is not in its bed, or -1. */
static int first_astray(const Beds *beds) {
    for (int packet = 0; packet < PACKET_COUNT; packet++) {
        if (!is_home(beds, packet)) {
            return packet;
        }
    }
    return -1;
}

/* The seed as its packet shows it. */
static int pictured(const Deal *dealt, int packet) {
    int seed = dealt->seeds[packet];
    int shift = dealt->is_sealed[packet] ? dealt->seal_shift : 0;
    return seed - seed % KIND_COUNT + wrapped(seed - shift, KIND_COUNT);
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Beds *)state)->deal;
    uint8_t sealed[SEALED_COUNT];
    dice_draw(&dealer->explorer, dealt->seeds, PACKET_COUNT, SEED_COUNT);
    dice_draw(&dealer->explorer, sealed, SEALED_COUNT, PACKET_COUNT);
    for (int index = 0; index < SEALED_COUNT; index++) {
        dealt->is_sealed[sealed[index]] = true;
    }
    dice_draw(&dealer->analyst, dealt->lights, KIND_COUNT, KIND_COUNT);
    dice_draw(&dealer->analyst, dealt->soils, KIND_COUNT, KIND_COUNT);
    dealt->seal_shift = (uint8_t)(1 + dice_below(&dealer->shared, KIND_COUNT - 1));
}

static bool is_sound(const void *state) {
    const Beds *beds = state;
    for (int packet = 0; packet < PACKET_COUNT; packet++) {
        if (beds->bed_of[packet] != IN_TRAY &&
            packet_in(beds, beds->bed_of[packet] - 1) != packet) {
            return false;
        }
    }
    return all_differ(beds->deal.seeds, PACKET_COUNT) &&
           all_differ(beds->deal.lights, KIND_COUNT) && all_differ(beds->deal.soils, KIND_COUNT);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue SOWN = {"sow", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("Seeds rattle in their paper.")};
static const Cue POURED = {"pour", CUE_JOLT, ESCAPE_TONE_TEAL, TEXT("The beds are watered.")};
static const Cue SPROUTED = {"sprout", CUE_FELT, ESCAPE_TONE_GREEN, TEXT("Five shoots unfold.")};
static const Cue SULKED =
    WRONG_CUE(TEXT("Seeds that stir: {2} of 5. The rest are in the wrong beds."));

static escape_result act(Turn *turn, const Move *move) {
    Beds *beds = turn->state;
    if (move_is(move, "can")) {
        beds->water_ends_ms = turn->now_ms + WATER_MS;
        turn_tell(turn, &POURED, NO_DETAIL);
        return ESCAPE_OK;
    }
    move_swap_into_slot(move, beds->bed_of, PACKET_COUNT);
    turn_tell(turn, &SOWN, NO_DETAIL);
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Beds *beds = turn->state;
    int home_count = 0;
    for (int packet = 0; packet < PACKET_COUNT; packet++) {
        home_count += is_home(beds, packet);
    }
    beds->water_ends_ms = 0;
    if (home_count < PACKET_COUNT) {
        turn_judge_wrong(turn, &SULKED, NUMBER(home_count));
        return;
    }
    turn_tell(turn, &SPROUTED, NO_DETAIL);
    turn_solve(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_SHAKE,
    ASSIST_ONE_MATCH,
    ASSIST_GUIDE
};

static const Assist ASSISTS[] = {
    [ASSIST_SHAKE] = {TEXT("A packet in the wrong bed will tremble now."), .after_attempts = 2,
                      .spoils = true},
    [ASSIST_ONE_MATCH] = {TEXT("The first packet and its bed are glowing."),
                          .after_ms = 90 * SECOND_MS, .spoils = true},
    [ASSIST_GUIDE] = {TEXT("You can both read the planting guide now."),
                      .after_ms = 180 * SECOND_MS, .spoils = true},
    {.notice = NULL},
};

static const Grid BEDS = {
    {240, 125, 240, 187}, .columns = KIND_COUNT, .step_x = 245, .step_y = 188};
static const Grid SOWINGS = {
    {280, 125, 160, 187}, .columns = KIND_COUNT, .step_x = 245, .step_y = 188};
static const Grid SOIL_SIGNS = {{260, 63, 200, 62}, .columns = KIND_COUNT, .step_x = 245};
static const Grid LIGHT_SIGNS = {{20, 188, 200, 62}, .columns = 1, .step_y = 188};
static const Grid TRAY = {{60, 750, 160, 187}, .columns = PACKET_COUNT, .step_x = 180};

#define FOR_EACH_MARKING(start, end) start "_striped" end, start "_spotted" end, start "_plain" end
#define FOR_EACH_SEED(end)                                                                         \
    FOR_EACH_MARKING("packet_round", end), FOR_EACH_MARKING("packet_teardrop", end),               \
        FOR_EACH_MARKING("packet_crescent", end)

static const char *const PACKET_ARTS[2][SEED_COUNT] = {{FOR_EACH_SEED("")},
                                                       {FOR_EACH_SEED("_sealed")}};
static const char *const BED_ARTS[BED_COUNT] = {
    "bed_sun_sand",   "bed_sun_loam",   "bed_sun_bog",    "bed_dapple_sand", "bed_dapple_loam",
    "bed_dapple_bog", "bed_shade_sand", "bed_shade_loam", "bed_shade_bog"};
static const char *const BED_NAMES[BED_COUNT] = {
    TEXT("Full sun, sand"),   TEXT("Full sun, loam"),   TEXT("Full sun, bog"),
    TEXT("Half shade, sand"), TEXT("Half shade, loam"), TEXT("Half shade, bog"),
    TEXT("Deep shade, sand"), TEXT("Deep shade, loam"), TEXT("Deep shade, bog")};

static void write_packet(const Deal *dealt, int packet, Words *words) {
    int seed = pictured(dealt, packet);
    WRITE(words, dealt->is_sealed[packet] ? TEXT("{1}, {2}, sealed") : TEXT("{1}, {2}"),
          PHRASE(SHAPES[seed / KIND_COUNT]), PHRASE(MARKINGS[seed % KIND_COUNT]));
}

static void show_signs(const Look *look) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        garden_add_sign(look, "soil", kind + 1, SOILS[kind], grid_box(&SOIL_SIGNS, kind));
        garden_add_sign(look, "light", kind + 1, LIGHTS[kind], grid_box(&LIGHT_SIGNS, kind));
    }
}

static const char *show_bed(const Look *look, int bed) {
    const Beds *beds = look->state;
    bool can_sow = look->role == ESCAPE_EXPLORER && beds->water_ends_ms == 0;
    bool glows = look_has_assist(look, ASSIST_ONE_MATCH) && bed == home_of(beds, 0);
    return view_add(look->view,
                    &(Part){.kind = "bed",
                            .number = bed + 1,
                            .role = ESCAPE_ROLE_SLOT,
                            .label = BED_NAMES[bed],
                            .text = glows ? TEXT("Glowing: the first packet goes here") : NULL,
                            .art = BED_ARTS[bed],
                            .box = grid_box(&BEDS, bed),
                            .tone = ESCAPE_TONE_WOOD,
                            .states = (can_sow ? ESCAPE_STATE_TARGET : 0) |
                                      (glows ? ESCAPE_STATE_GLOWING : 0)});
}

static void show_packet(const Look *look, int packet, const char *const bed_ids[BED_COUNT]) {
    const Beds *beds = look->state;
    int bed = beds->bed_of[packet] - 1;
    write_packet(&beds->deal, packet, look->words);
    Part part = {.kind = "packet",
                 .number = packet + 1,
                 .role = ESCAPE_ROLE_PIECE,
                 .label = words_finish(look->words),
                 .text = bed < 0 ? NULL : BED_NAMES[bed],
                 .art = PACKET_ARTS[beds->deal.is_sealed[packet]][pictured(&beds->deal, packet)],
                 .box = bed < 0 ? grid_box(&TRAY, packet) : grid_box(&SOWINGS, bed),
                 .tone = ESCAPE_TONE_PAPER,
                 .states = bed < 0 ? ESCAPE_STATE_PRIMARY : 0,
                 .verbs = beds->water_ends_ms == 0 ? CAN(PLACE) : 0,
                 .is_clue = true};
    if (bed >= 0 && !is_home(beds, packet) && look_has_assist(look, ASSIST_SHAKE)) {
        part.text = TEXT("Trembling: it is in the wrong bed");
        part.states = ESCAPE_STATE_SHAKING;
    } else if (packet == 0 && !is_home(beds, packet) && look_has_assist(look, ASSIST_ONE_MATCH)) {
        part.text = TEXT("Glowing, as its bed is");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
    view_nest(look->view, bed < 0 ? "" : bed_ids[bed]);
}

static void show_stakes(const Look *look, const char *const bed_ids[BED_COUNT]) {
    bool are_up = look->board->solved;
    for (int bed = 0; bed < BED_COUNT; bed++) {
        if (packet_in(look->state, bed) >= 0) {
            view_add(look->view, &(Part){.kind = "stake",
                                         .number = bed + 1,
                                         .role = ESCAPE_ROLE_IMAGE,
                                         .label = are_up ? TEXT("A seedling") : TEXT("Sown"),
                                         .text = BED_NAMES[bed],
                                         .art = are_up ? "seedling" : "seed_stake",
                                         .box = grid_box(&SOWINGS, bed),
                                         .tone = ESCAPE_TONE_GREEN});
            view_nest(look->view, bed_ids[bed]);
        }
    }
}

static void show_stage(const Look *look) {
    const Beds *beds = look->state;
    bool has_packets = look->role == ESCAPE_EXPLORER && !look->board->solved;
    const char *bed_ids[BED_COUNT];
    show_signs(look);
    for (int bed = 0; bed < BED_COUNT; bed++) {
        bed_ids[bed] = show_bed(look, bed);
    }
    if (has_packets && beds->water_ends_ms == 0) {
        view_add(look->view, &(Part){.kind = "tray",
                                     .role = ESCAPE_ROLE_SLOT,
                                     .label = TEXT("Back in the tray"),
                                     .art = "seed_tray",
                                     .box = {20, 719, 960, 250},
                                     .tone = ESCAPE_TONE_WOOD,
                                     .states = ESCAPE_STATE_TARGET | ESCAPE_STATE_SCENERY});
    } else {
        look_add_trial(look,
                       (Part){.kind = "can",
                              .label = TEXT("Water the beds"),
                              .text = are_all_sown(beds) ? TEXT("Tries all five at once")
                                                         : TEXT("First all five must be sown"),
                              .art = "watering_can",
                              .box = CONTROL_AT(350),
                              .states = ESCAPE_STATE_PRIMARY,
                              .verbs = are_all_sown(beds) ? CAN(PRESS) : 0},
                       beds->water_ends_ms, WATER_MS);
    }
    for (int packet = 0; has_packets && packet < PACKET_COUNT; packet++) {
        show_packet(look, packet, bed_ids);
    }
    if (!has_packets) {
        show_stakes(look, bed_ids);
    }
}

static void show_guide(const Look *look) {
    static const char *const WISHES[KIND_COUNT] = {TEXT("{1} seeds want full sun."),
                                                   TEXT("{1} seeds want half shade."),
                                                   TEXT("{1} seeds want deep shade.")};
    static const char *const GROUNDS[KIND_COUNT] = {
        TEXT("Sow {1} ones in sand."), TEXT("Sow {1} ones in loam."), TEXT("Sow {1} ones in bog.")};
    const Deal *dealt = &((const Beds *)look->state)->deal;
    const char *sheet = look_add_sheet(look, "guide", TEXT("Planting guide"), "field_notes");
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        look_add_clue_line(look, sheet, "shape_rule", kind + 1,
                           SAY(look->words, WISHES[dealt->lights[kind]], PHRASE(SHAPES[kind])));
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        look_add_clue_line(look, sheet, "marking_rule", kind + 1,
                           SAY(look->words, GROUNDS[dealt->soils[kind]], PHRASE(MARKINGS[kind])));
    }
    int shift = dealt->seal_shift;
    look_add_clue_line(look, sheet, "seal_rule", 0,
                       SAY(look->words,
                           "Beware wax! Robert sealed the packets that he drew wrongly. On those, "
                           "striped means {1}, spotted means {2}, and plain means {3}.",
                           PHRASE(MARKINGS[shift]), PHRASE(MARKINGS[(1 + shift) % KIND_COUNT]),
                           PHRASE(MARKINGS[(2 + shift) % KIND_COUNT])));
}

static void show_documents(const Look *look) {
    if (look->role == ESCAPE_ANALYST || look_has_assist(look, ASSIST_GUIDE)) {
        show_guide(look);
        return;
    }
    view_add_document(look->view, "notice", TEXT("The seed tray"),
                      TEXT("The names have faded off the packets, but Robert drew a seed on each. "
                           "Leave nothing out when you describe one. Four beds will stay empty."));
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_homes(const Beds *beds, int count, Words *words) {
    for (int packet = 0; packet < count; packet++) {
        words_append(words, packet > 0 ? "\n" : "");
        write_packet(&beds->deal, packet, words);
        WRITE(words, ": {1}.", PHRASE(BED_NAMES[home_of(beds, packet)]));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "A seed's shape gives the row, and its marking the column. Two packets have a "
                     "wax seal, and the guide's last line is about those.");
        break;
    case EXPLAIN_PART:
        write_homes(state, 2, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_homes(state, PACKET_COUNT - 1, words);
        break;
    case EXPLAIN_ANSWER:
        write_homes(state, PACKET_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(
            words,
            "After all these years, they come up as if they had only been waiting to be asked. In "
            "the guide's margin, in her hand: \"He cannot draw, but he has never let one die.\"");
        break;
    }
}

static Advice advise(const void *state) {
    int packet = first_astray(state);
    if (packet < 0) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "can", 0);
    }
    return ADVISE_PLACE(ESCAPE_EXPLORER, "packet", packet + 1, "bed", home_of(state, packet) + 1);
}

const escape_puzzle SEED_PACKETS = {
    .id = "seed_packets",
    .title = TEXT("Seed Packets"),
    .backdrop = "potting_bench",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Describe each packet to {1}, who has the planting guide, and put it in the "
                    "bed that suits it. Then {1} waters them."),
               TEXT("{1} has five packets of seed. Ask about each, and work out its bed from your "
                    "guide. When all are sown, water the beds.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
