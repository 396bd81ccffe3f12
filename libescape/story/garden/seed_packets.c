/* Seed Packets.
 *
 * The Explorer sows five packets in nine beds, by the seed drawn on each. The Analyst's guide says
 * which light each shape wants, which soil each marking, and what a wax seal does to the markings.
 * The Analyst waters the beds for three seconds, right or wrong, and then sees how many came up.
 *
 * The easier form has three packets and no wax. The harder has two more sealed ones under the first
 * two, and its guide only compares one seed with another. Easing gives the Explorer half the guide.
 */
#include "story/garden/garden.h"

enum {
    TRAY_SIZE = 5,
    MOST_PACKETS = 7,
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

typedef struct Batch {
    int packet_count;
    const char *count_word;
    const char *empty_beds;
    Cue sulked;
} Batch;

static const Batch BATCHES[FORM_KINDS] = {
    [FORM_USUAL] = {TRAY_SIZE, TEXT("five"), TEXT("Four beds will stay empty."),
                    WRONG_CUE(TEXT("Seeds that stir: {2} of 5. The rest are in the wrong beds."))},
    [FORM_EASIER] = {3, TEXT("three"), TEXT("Six beds will stay empty."),
                     WRONG_CUE(TEXT("Seeds that stir: {2} of 3. The rest are in the wrong beds."))},
    [FORM_HARDER] = {MOST_PACKETS, TEXT("seven"), TEXT("There are seven: two lie under others."),
                     WRONG_CUE(TEXT("Seeds that stir: {2} of 7. The rest are in the wrong beds."))},
};

/* A seed is its shape times three, plus its true marking. A bed is its light and soil likewise. */
typedef struct Deal {
    uint8_t seeds[MOST_PACKETS];  /* the Explorer's */
    bool is_sealed[MOST_PACKETS]; /* the Explorer's */
    uint8_t lights[KIND_COUNT];   /* the Analyst's, by shape */
    uint8_t soils[KIND_COUNT];    /* the Analyst's, by marking */
    uint8_t seal_shift;           /* shared: from the marking shown to the true one */
} Deal;

typedef struct Beds {
    Deal deal;
    uint8_t form;
    uint8_t bed_of[MOST_PACKETS]; /* counting from 1, or IN_TRAY */
    int64_t water_ends_ms;
} Beds;
FITS_A_BOARD(Beds);

static const Field STATE_FIELDS[] = {
    FIELDS(Beds, deal.seeds, 0, SEED_COUNT - 1),
    FIELDS(Beds, deal.is_sealed, 0, 1),
    FIELDS(Beds, deal.lights, 0, KIND_COUNT - 1),
    FIELDS(Beds, deal.soils, 0, KIND_COUNT - 1),
    FIELD(Beds, deal.seal_shift, 1, KIND_COUNT - 1),
    FORM_FIELD(Beds),
    FIELDS(Beds, bed_of, IN_TRAY, BED_COUNT),
    TIMER_FIELD(Beds, water_ends_ms, WATER_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.seeds = {0, 7, 5, 1, 6},
                                .is_sealed = {false, false, true, true, false},
                                .lights = {1, 2, 0},
                                .soils = {2, 0, 1},
                                .seal_shift = 1};

static int packet_count(const Beds *beds) {
    return BATCHES[beds->form].packet_count;
}

static int home_of(const Beds *beds, int packet) {
    int seed = beds->deal.seeds[packet];
    return beds->deal.lights[seed / KIND_COUNT] * KIND_COUNT + beds->deal.soils[seed % KIND_COUNT];
}

static bool is_home(const Beds *beds, int packet) {
    return beds->bed_of[packet] == home_of(beds, packet) + 1;
}

static int packet_in(const Beds *beds, int bed) {
    return position_of(bed + 1, beds->bed_of, packet_count(beds));
}

static bool are_all_sown(const Beds *beds) {
    return position_of(IN_TRAY, beds->bed_of, packet_count(beds)) < 0;
}

/* The first packet that is not in its bed, or -1. */
static int first_astray(const Beds *beds) {
    for (int packet = 0; packet < packet_count(beds); packet++) {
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
    dice_draw(&dealer->explorer, dealt->seeds, TRAY_SIZE, SEED_COUNT);
    dice_draw(&dealer->explorer, sealed, SEALED_COUNT, TRAY_SIZE);
    for (int index = 0; index < SEALED_COUNT; index++) {
        dealt->is_sealed[sealed[index]] = true;
    }
    dice_draw(&dealer->analyst, dealt->lights, KIND_COUNT, KIND_COUNT);
    dice_draw(&dealer->analyst, dealt->soils, KIND_COUNT, KIND_COUNT);
    dealt->seal_shift = (uint8_t)(1 + dice_below(&dealer->shared, KIND_COUNT - 1));
}

static void shape(void *state, Form form, Dealer *dealer) {
    Beds *beds = state;
    Deal *dealt = &beds->deal;
    beds->form = (uint8_t)form;
    if (form == FORM_EASIER) {
        memset(dealt->is_sealed, 0, sizeof dealt->is_sealed);
    }
    for (int packet = TRAY_SIZE; packet < packet_count(beds); packet++) {
        do {
            dealt->seeds[packet] = (uint8_t)dice_below(&dealer->explorer, SEED_COUNT);
        } while (!all_differ(dealt->seeds, packet + 1));
        dealt->is_sealed[packet] = true;
    }
}

static bool is_sound(const void *state) {
    const Beds *beds = state;
    for (int packet = 0; packet < packet_count(beds); packet++) {
        if (beds->bed_of[packet] != IN_TRAY &&
            packet_in(beds, beds->bed_of[packet] - 1) != packet) {
            return false;
        }
    }
    return all_differ(beds->deal.seeds, packet_count(beds)) &&
           all_differ(beds->deal.lights, KIND_COUNT) && all_differ(beds->deal.soils, KIND_COUNT);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue SOWN = {"sow", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("Seeds rattle in their paper.")};
static const Cue POURED = {"pour", CUE_JOLT, ESCAPE_TONE_TEAL, TEXT("The beds are watered.")};
static const Cue SPROUTED = {"sprout", CUE_FELT, ESCAPE_TONE_GREEN, TEXT("All {2} shoots unfold.")};

static escape_result act(Turn *turn, const Move *move) {
    Beds *beds = turn->state;
    if (move_is(move, "can")) {
        beds->water_ends_ms = turn->now_ms + WATER_MS;
        turn_tell(turn, &POURED, NO_DETAIL);
        return ESCAPE_OK;
    }
    move_swap_into_slot(move, beds->bed_of, packet_count(beds));
    turn_tell(turn, &SOWN, NO_DETAIL);
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Beds *beds = turn->state;
    int home_count = 0;
    for (int packet = 0; packet < packet_count(beds); packet++) {
        home_count += is_home(beds, packet);
    }
    beds->water_ends_ms = 0;
    if (home_count < packet_count(beds)) {
        turn_judge_wrong(turn, &BATCHES[beds->form].sulked, NUMBER(home_count));
        return;
    }
    turn_tell(turn, &SPROUTED, PHRASE(BATCHES[beds->form].count_word));
    turn_solve(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_SHAKE,
    ASSIST_ONE_MATCH,
    ASSIST_GUIDE,
    ASSIST_LOOSE_PAGE
};

static const Assist ASSISTS[] = {
    [ASSIST_SHAKE] = {TEXT("A packet shivers when it is in the wrong bed."), .after_attempts = 2,
                      .spoils = true},
    [ASSIST_ONE_MATCH] = {TEXT("The first packet and its bed are glowing."),
                          .after_ms = 90 * SECOND_MS, .spoils = true},
    [ASSIST_GUIDE] = {TEXT("The planting guide lies open between you."),
                      .after_ms = 180 * SECOND_MS, .spoils = true},
    [ASSIST_LOOSE_PAGE] =
        {TEXT("A page has come loose: the Explorer can read which light each seed wants."),
         .needs_easing = true},
    {.notice = NULL},
};

static const Grid BEDS = {
    {240, 125, 240, 187}, .columns = KIND_COUNT, .step_x = 245, .step_y = 188};
static const Grid SOWINGS = {
    {280, 125, 160, 187}, .columns = KIND_COUNT, .step_x = 245, .step_y = 188};
static const Grid SOIL_SIGNS = {{260, 63, 200, 62}, .columns = KIND_COUNT, .step_x = 245};
static const Grid LIGHT_SIGNS = {{20, 188, 200, 62}, .columns = 1, .step_y = 188};
static const Grid TRAY = {{60, 750, 160, 187}, .columns = TRAY_SIZE, .step_x = 180};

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

typedef struct Seedling {
    const char *name;
    const char *art;
} Seedling;

/* What comes up in each bed. */
static const Seedling SEEDLINGS[BED_COUNT] = {
    {TEXT("Poppies"), "seedling_poppies"},     {TEXT("Sunflowers"), "seedling_sunflowers"},
    {TEXT("Irises"), "seedling_irises"},       {TEXT("Daisies"), "seedling_daisies"},
    {TEXT("Foxgloves"), "seedling_foxgloves"}, {TEXT("Forget-me-nots"), "seedling_forget_me_nots"},
    {TEXT("Violas"), "seedling_violas"},       {TEXT("Bluebells"), "seedling_bluebells"},
    {TEXT("Lilies"), "seedling_lilies"}};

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

static bool is_buried(const Beds *beds, int packet) {
    return packet >= TRAY_SIZE && beds->bed_of[packet] == IN_TRAY &&
           beds->bed_of[packet - TRAY_SIZE] == IN_TRAY;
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
                 .box = bed < 0 ? grid_box(&TRAY, packet % TRAY_SIZE) : grid_box(&SOWINGS, bed),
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
    static const Seedling STAKE = {TEXT("Sown"), "seed_stake"};
    bool are_up = look->board->solved;
    for (int bed = 0; bed < BED_COUNT; bed++) {
        const Seedling *seedling = are_up ? &SEEDLINGS[bed] : &STAKE;
        if (packet_in(look->state, bed) >= 0) {
            view_add(look->view, &(Part){.kind = are_up ? "seedling" : "stake",
                                         .number = bed + 1,
                                         .role = ESCAPE_ROLE_IMAGE,
                                         .label = seedling->name,
                                         .text = BED_NAMES[bed],
                                         .art = seedling->art,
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
                              .text = SAY(look->words,
                                          are_all_sown(beds) ? TEXT("Tries all {1} at once")
                                                             : TEXT("First all {1} must be sown"),
                                          PHRASE(BATCHES[beds->form].count_word)),
                              .art = "watering_can",
                              .box = CONTROL_AT(350),
                              .states = ESCAPE_STATE_PRIMARY,
                              .verbs = are_all_sown(beds) ? CAN(PRESS) : 0},
                       beds->water_ends_ms, WATER_MS);
    }
    for (int packet = 0; has_packets && packet < packet_count(beds); packet++) {
        if (!is_buried(beds, packet)) {
            show_packet(look, packet, bed_ids);
        }
    }
    if (!has_packets) {
        show_stakes(look, bed_ids);
    }
}

/* A part of the guide, which ranks three kinds of seed from most light to least, or dry to wet. */
typedef struct Section {
    const char *kind;
    const char *const *names;
    const char *plain_rules[KIND_COUNT];     /* by rank */
    const char *comparisons[KIND_COUNT - 1]; /* of the middle rank with the first, and the last */
} Section;

static const Section LIGHT_SECTION = {
    "shape_rule",
    SHAPES,
    {TEXT("{1} seeds want full sun."), TEXT("{1} seeds want half shade."),
     TEXT("{1} seeds want deep shade.")},
    {TEXT("{1} wants less light than {2}."), TEXT("{1} wants more light than {2}.")}};
static const Section SOIL_SECTION = {
    "marking_rule",
    MARKINGS,
    {TEXT("Sow {1} ones in sand."), TEXT("Sow {1} ones in loam."), TEXT("Sow {1} ones in bog.")},
    {TEXT("Sow {1} ones in wetter soil than {2}."), TEXT("Sow {1} ones in drier soil than {2}.")}};

static void show_rules(const Look *look, const char *sheet, const Section *section,
                       const uint8_t *ranks) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        look_add_clue_line(
            look, sheet, section->kind, kind + 1,
            SAY(look->words, section->plain_rules[ranks[kind]], PHRASE(section->names[kind])));
    }
}

static void show_comparisons(const Look *look, const char *sheet, const Section *section,
                             const uint8_t *ranks) {
    const char *middle = section->names[position_of(1, ranks, KIND_COUNT)];
    for (int line = 0; line < KIND_COUNT - 1; line++) {
        const char *other = section->names[position_of(2 * line, ranks, KIND_COUNT)];
        look_add_clue_line(
            look, sheet, section->kind, line + 1,
            SAY(look->words, section->comparisons[line], PHRASE(middle), PHRASE(other)));
    }
}

static void show_seal_rule(const Look *look, const char *sheet, int shift) {
    look_add_clue_line(look, sheet, "seal_rule", 0,
                       SAY(look->words,
                           "Beware wax! Robert sealed the packets that he drew wrongly. On those, "
                           "striped means {1}, spotted means {2}, and plain means {3}.",
                           PHRASE(MARKINGS[shift]), PHRASE(MARKINGS[(1 + shift) % KIND_COUNT]),
                           PHRASE(MARKINGS[(2 + shift) % KIND_COUNT])));
}

static void show_guide(const Look *look) {
    const Beds *beds = look->state;
    const char *sheet = look_add_sheet(look, "guide", TEXT("Planting guide"), "field_notes");
    if (beds->form == FORM_HARDER && !look->board->is_eased) {
        show_comparisons(look, sheet, &LIGHT_SECTION, beds->deal.lights);
        show_comparisons(look, sheet, &SOIL_SECTION, beds->deal.soils);
    } else {
        show_rules(look, sheet, &LIGHT_SECTION, beds->deal.lights);
        show_rules(look, sheet, &SOIL_SECTION, beds->deal.soils);
    }
    if (beds->form != FORM_EASIER) {
        show_seal_rule(look, sheet, beds->deal.seal_shift);
    }
}

static void show_documents(const Look *look) {
    const Beds *beds = look->state;
    if (look->role == ESCAPE_ANALYST || look_has_assist(look, ASSIST_GUIDE)) {
        show_guide(look);
        return;
    }
    if (look_has_assist(look, ASSIST_LOOSE_PAGE)) {
        show_rules(look, look_add_sheet(look, "loose_page", TEXT("A loose page"), "field_notes"),
                   &LIGHT_SECTION, beds->deal.lights);
    }
    view_add_document(look->view, "notice", TEXT("The seed tray"),
                      SAY(look->words,
                          "The names have faded off the packets, but Robert drew a seed on each. "
                          "Leave nothing out when you describe one. {1}",
                          PHRASE(BATCHES[beds->form].empty_beds)));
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
    const Beds *beds = state;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "A seed's shape gives the row, and its marking the column.");
        if (beds->form != FORM_EASIER) {
            WRITE(words, " {1} packets have a wax seal, and the guide's last line is about those.",
                  PHRASE(beds->form == FORM_HARDER ? TEXT("Four") : TEXT("Two")));
        }
        break;
    case EXPLAIN_PART:
        write_homes(beds, packet_count(beds) / 2, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_homes(beds, packet_count(beds) - 1, words);
        break;
    case EXPLAIN_ANSWER:
        write_homes(beds, packet_count(beds), words);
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

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (couple->place[0] == '\0') {
        return NULL;
    }
    return SAY(words,
               "One more packet has slipped behind the tray, and you keep it for a garden of "
               "your own. It says only where the seed was gathered: {1}.",
               VERBATIM(couple->place));
}

const escape_puzzle SEED_PACKETS = {
    .id = "seed_packets",
    .title = TEXT("Seed Packets"),
    .backdrop = "potting_bench",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Describe each packet to {1}, who has the planting guide, and put it in the "
                    "bed that suits it. Then {1} waters them."),
               TEXT("{1} has the packets of seed. Ask about each, and work out its bed from your "
                    "guide. When all are sown, water the beds.")},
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
    .reminisce = reminisce,
};
