/* Light Spectrum.
 *
 * Each of three prisms lights two of three flowers, so that each flower is given a mixture. The
 * Explorer sees the flowers and turns the prisms, in the dark. The Analyst has the chart of what
 * each kind of flower wants and what each angle gives, and opens the shutter for three seconds,
 * right or wrong.
 *
 * In the easier form the prisms are marked with their colours, and the chart spells each mixture
 * out. In the harder they are marked with months, and the Analyst knows where each year begins.
 * Easing spells the chart out, and shows the Explorer each prism's colour.
 */
#include "story/garden/garden.h"

enum {
    PRISM_COUNT = 3,
    FLOWER_COUNT = PRISM_COUNT,
    SPECIES_COUNT = 5,
    COLOUR_COUNT = 4,
    LIGHT_COUNT = 1 << COLOUR_COUNT,
    NOTCH_COUNT = 12,
    NOTCH_DEGREES = FULL_TURN / NOTCH_COUNT,
    NOTCHES_TO_A_COLOUR = 2,
    FIRST_NOTCH = 10, /* in the dark */
    SHUTTER_MS = 3 * SECOND_MS
};

/* A light has a bit for each colour in it, in the order of the prism's angles. */
enum {
    RED = 1,
    YELLOW = 2,
    BLUE = 4,
    WHITE = 8
};

static const char *const LIGHTS[LIGHT_COUNT] = {[0] = TEXT("dark"),
                                                [RED] = TEXT("red"),
                                                [YELLOW] = TEXT("yellow"),
                                                [BLUE] = TEXT("blue"),
                                                [WHITE] = TEXT("white"),
                                                [RED | YELLOW] = TEXT("orange"),
                                                [RED | BLUE] = TEXT("violet"),
                                                [YELLOW | BLUE] = TEXT("green"),
                                                [RED | WHITE] = TEXT("pink"),
                                                [YELLOW | WHITE] = TEXT("cream"),
                                                [BLUE | WHITE] = TEXT("sky")};

static const char *const MONTHS[NOTCH_COUNT] = {
    TEXT("January"),   TEXT("February"), TEXT("March"),    TEXT("April"),
    TEXT("May"),       TEXT("June"),     TEXT("July"),     TEXT("August"),
    TEXT("September"), TEXT("October"),  TEXT("November"), TEXT("December")};
static const char *const SHORT_MONTHS[NOTCH_COUNT] = {
    TEXT("Jan"), TEXT("Feb"), TEXT("Mar"), TEXT("Apr"), TEXT("May"), TEXT("Jun"),
    TEXT("Jul"), TEXT("Aug"), TEXT("Sep"), TEXT("Oct"), TEXT("Nov"), TEXT("Dec")};

typedef struct Species {
    const char *name;
    const char *art;
} Species;

static const Species SPECIES[SPECIES_COUNT] = {{TEXT("Bell"), "bloom_bell"},
                                               {TEXT("Star"), "bloom_star"},
                                               {TEXT("Trumpet"), "bloom_trumpet"},
                                               {TEXT("Globe"), "bloom_globe"},
                                               {TEXT("Spire"), "bloom_spire"}};

/* The two prisms that light each flower, from the left; and so the two flowers of each prism. */
static const uint8_t PAIRS[FLOWER_COUNT][2] = {{0, 1}, {0, 2}, {1, 2}};

/* Which three species grow here is shared. */
typedef struct Deal {
    uint8_t flowers[FLOWER_COUNT]; /* the Explorer's: their order */
    uint8_t wants[SPECIES_COUNT];  /* the Analyst's */
} Deal;

typedef struct Gallery {
    Deal deal;
    uint8_t form;
    uint8_t first_months[PRISM_COUNT]; /* shared: the one at 0 degrees */
    uint8_t turned[PRISM_COUNT];       /* notches on from the first */
    int64_t shutter_ends_ms;
} Gallery;
FITS_A_BOARD(Gallery);

static const Field STATE_FIELDS[] = {
    FIELDS(Gallery, deal.flowers, 0, SPECIES_COUNT - 1),
    FIELDS(Gallery, deal.wants, 0, LIGHT_COUNT - 1),
    FORM_FIELD(Gallery),
    FIELDS(Gallery, first_months, 0, NOTCH_COUNT - 1),
    FIELDS(Gallery, turned, 0, NOTCH_COUNT - 1),
    TIMER_FIELD(Gallery, shutter_ends_ms, SHUTTER_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {
    .flowers = {2, 0, 3},
    .wants = {RED | BLUE, YELLOW | BLUE, BLUE | WHITE, RED | WHITE, RED | YELLOW}};

static int notch_of(const Gallery *gallery, int prism) {
    return (FIRST_NOTCH + gallery->turned[prism]) % NOTCH_COUNT;
}

/* A prism that is marked with colours turns by a whole colour. */
static int notches_to_a_step(const Gallery *gallery) {
    return gallery->form == FORM_EASIER ? NOTCHES_TO_A_COLOUR : 1;
}

static int light_at(int notch) {
    return (1 << notch / NOTCHES_TO_A_COLOUR) % LIGHT_COUNT;
}

static int light_of(const Gallery *gallery, int prism) {
    return light_at(notch_of(gallery, prism));
}

static int light_on(const Gallery *gallery, int flower) {
    return light_of(gallery, PAIRS[flower][0]) | light_of(gallery, PAIRS[flower][1]);
}

static int want_of(const Deal *dealt, int flower) {
    return dealt->wants[dealt->flowers[flower]];
}

/* A prism must give the one colour that both its flowers want. */
static int light_for(const Deal *dealt, int prism) {
    return want_of(dealt, PAIRS[prism][0]) & want_of(dealt, PAIRS[prism][1]);
}

/* The first notch that gives it, or -1. */
static int notch_for(const Deal *dealt, int prism) {
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        if (light_for(dealt, prism) == 1 << colour) {
            return colour * NOTCHES_TO_A_COLOUR;
        }
    }
    return -1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* Three species want the three mixtures of three colours. The other two want the fourth colour. */
static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Gallery *)state)->deal;
    uint8_t species[SPECIES_COUNT];
    uint8_t colours[COLOUR_COUNT];
    uint8_t order[FLOWER_COUNT];
    dice_draw(&dealer->shared, species, SPECIES_COUNT, SPECIES_COUNT);
    dice_draw(&dealer->analyst, colours, COLOUR_COUNT, COLOUR_COUNT);
    dice_draw(&dealer->explorer, order, FLOWER_COUNT, FLOWER_COUNT);
    for (int index = 0; index < SPECIES_COUNT; index++) {
        int second = index < FLOWER_COUNT ? (index + 1) % FLOWER_COUNT : COLOUR_COUNT - 1;
        dealt->wants[species[index]] =
            (uint8_t)(1U << colours[index % FLOWER_COUNT] | 1U << colours[second]);
    }
    for (int flower = 0; flower < FLOWER_COUNT; flower++) {
        dealt->flowers[flower] = species[order[flower]];
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    Gallery *gallery = state;
    gallery->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        dice_draw(&dealer->shared, gallery->first_months, PRISM_COUNT, NOTCH_COUNT);
    }
}

static bool is_sound(const void *state) {
    const Deal *dealt = &((const Gallery *)state)->deal;
    for (int index = 0; index < SPECIES_COUNT; index++) {
        if (LIGHTS[dealt->wants[index]] == NULL) {
            return false;
        }
    }
    return notch_for(dealt, 0) >= 0 && notch_for(dealt, 1) >= 0 && notch_for(dealt, 2) >= 0 &&
           (light_for(dealt, 0) & light_for(dealt, 1)) == 0;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"prism_turns", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A prism chinks.")};
static const Cue OPENED = {"shutter", CUE_JOLT, ESCAPE_TONE_GOLD,
                           TEXT("The shutter opens, and the dawn pours in.")};
static const Cue BLOOMED = {"flower_opens", CUE_FELT, ESCAPE_TONE_ROSE,
                            TEXT("Three flowers open.")};
static const Cue TURNED_AWAY = WRONG_CUE(TEXT("Flowers that turn away from the light: {2} of 3."));

static escape_result act(Turn *turn, const Move *move) {
    Gallery *gallery = turn->state;
    if (move_is(move, "cord")) {
        gallery->shutter_ends_ms = turn->now_ms + SHUTTER_MS;
        turn_tell(turn, &OPENED, NO_DETAIL);
    } else {
        int notch = move->value * notches_to_a_step(gallery);
        gallery->turned[move->index] = (uint8_t)wrapped(notch - FIRST_NOTCH, NOTCH_COUNT);
        turn_tell(turn, &TURNED, NO_DETAIL);
    }
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Gallery *gallery = turn->state;
    int unhappy_count = 0;
    for (int flower = 0; flower < FLOWER_COUNT; flower++) {
        unhappy_count += light_on(gallery, flower) != want_of(&gallery->deal, flower);
    }
    gallery->shutter_ends_ms = 0;
    if (unhappy_count > 0) {
        turn_judge_wrong(turn, &TURNED_AWAY, NUMBER(unhappy_count));
        return;
    }
    turn_tell(turn, &BLOOMED, NO_DETAIL);
    turn_solve(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_PREVIEW,
    ASSIST_MIXTURES,
    ASSIST_ANGLES,
    ASSIST_PLAIN_CHART
};

static bool hides_colours(const void *state) {
    return ((const Gallery *)state)->form != FORM_EASIER;
}

static const Assist ASSISTS[] = {
    [ASSIST_PREVIEW] = {TEXT("A chink of dawn shows the Explorer each prism's colour."),
                        .is_due = hides_colours, .after_ms = 60 * SECOND_MS, .spoils = true},
    [ASSIST_MIXTURES] = {TEXT("Each pot says what light it would get."), .after_attempts = 3,
                         .spoils = true},
    [ASSIST_ANGLES] = {TEXT("The table of angles is pinned up for you both."),
                       .is_due = hides_colours, .after_ms = 150 * SECOND_MS, .spoils = true},
    [ASSIST_PLAIN_CHART] =
        {TEXT("The chart spells out each mixture, and the Explorer can see each prism's colour."),
         .is_due = hides_colours, .needs_easing = true},
    {.notice = NULL},
};

enum {
    BLOOM_DEPTH = 60 /* from the top of a flower's box */
};

static const Grid PRISMS = {{60, 140, 250, 250}, .columns = PRISM_COUNT, .step_x = 315};
static const Grid POTS = {{65, 520, 240, 280}, .columns = FLOWER_COUNT, .step_x = 315};
static const Grid POOLS = {{65, 520, 240, 200}, .columns = FLOWER_COUNT, .step_x = 315};
static const char *const PRISM_NAMES[PRISM_COUNT] = {TEXT("Prism 1"), TEXT("Prism 2"),
                                                     TEXT("Prism 3")};

static bool is_lit(const Look *look) {
    return ((const Gallery *)look->state)->shutter_ends_ms != 0 || look->board->solved;
}

static bool is_spelt_out(const Look *look) {
    return !hides_colours(look->state) || look_has_assist(look, ASSIST_PLAIN_CHART);
}

static bool sees_colours(const Look *look) {
    return is_lit(look) || (look->role == ESCAPE_EXPLORER &&
                            (is_spelt_out(look) || look_has_assist(look, ASSIST_PREVIEW)));
}

/* What the prism's scale says at a notch. */
static Blank mark_at(const Gallery *gallery, int prism, int notch, const char *const *months) {
    switch (gallery->form) {
    case FORM_EASIER:
        return PHRASE(LIGHTS[light_at(notch)]);
    case FORM_HARDER:
        return PHRASE(months[(gallery->first_months[prism] + notch) % NOTCH_COUNT]);
    default:
        return NUMBER(notch * NOTCH_DEGREES);
    }
}

static void show_beams(const Look *look, int prism) {
    static const uint8_t TONES[LIGHT_COUNT] = {[0] = ESCAPE_TONE_MUTED,
                                               [RED] = ESCAPE_TONE_RED,
                                               [YELLOW] = ESCAPE_TONE_GOLD,
                                               [BLUE] = ESCAPE_TONE_BLUE,
                                               [WHITE] = ESCAPE_TONE_PAPER};
    int light = sees_colours(look) ? light_of(look->state, prism) : 0;
    escape_point points[3] = {[1] = box_centre(grid_box(&PRISMS, prism))};
    for (int side = 0; side < 2; side++) {
        Box pot = grid_box(&POTS, PAIRS[prism][side]);
        points[side == 0 ? 0 : 2] =
            (escape_point){box_centre(pot).x, (int16_t)(pot.y + BLOOM_DEPTH)};
    }
    Part beams = {.kind = "beams",
                  .number = prism + 1,
                  .label = light != 0 ? LIGHTS[light] : TEXT("Where the light will fall"),
                  .art = light != 0 && is_lit(look) ? "beam" : "beam_guide",
                  .tone = TONES[light]};
    look_add_path(look, beams, points, COUNT_OF(points));
}

static void show_prism(const Look *look, int prism) {
    const Gallery *gallery = look->state;
    int notch = notch_of(gallery, prism);
    view_add(look->view, &(Part){.kind = "mount",
                                 .number = prism + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = PRISM_NAMES[prism],
                                 .art = "prism_mount",
                                 .box = grid_box(&PRISMS, prism),
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = ESCAPE_STATE_SCENERY});
    Part part = {.kind = "prism",
                 .number = prism + 1,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = PRISM_NAMES[prism],
                 .text = TEXT("Your partner turns it, and you cannot read it from here"),
                 .glyph = "?",
                 .art = "prism",
                 .box = grid_box(&PRISMS, prism),
                 .tone = ESCAPE_TONE_MUTED,
                 .states = ESCAPE_STATE_PARTNERS};
    if (look->role == ESCAPE_EXPLORER || is_lit(look)) {
        const char *unit = gallery->form == FORM_USUAL ? TEXT("{1}°") : "{1}";
        const char *mark = SAY(look->words, unit, mark_at(gallery, prism, notch, MONTHS));
        part.glyph = SAY(look->words, unit, mark_at(gallery, prism, notch, SHORT_MONTHS));
        part.text = SAY(look->words,
                        sees_colours(look) && hides_colours(gallery) ? TEXT("At {1}, it gives {2}")
                                                                     : TEXT("Turned to {1}"),
                        PHRASE(mark), PHRASE(LIGHTS[light_at(notch)]));
        part.rotation = (int16_t)(notch * NOTCH_DEGREES);
        part.tone = ESCAPE_TONE_SILVER;
    }
    if (look->role == ESCAPE_EXPLORER) {
        part.role = ESCAPE_ROLE_DIAL;
        part.value = notch / notches_to_a_step(gallery);
        part.maximum = NOTCH_COUNT / notches_to_a_step(gallery) - 1;
        part.states = prism == 0 ? ESCAPE_STATE_PRIMARY : 0;
        part.verbs = is_lit(look) ? 0 : CAN_TURN;
    }
    view_add(look->view, &part);
}

static void show_flower(const Look *look, int flower) {
    static const char *const PLACES[FLOWER_COUNT] = {TEXT("On the left, under prisms 1 and 2"),
                                                     TEXT("In the middle, under prisms 1 and 3"),
                                                     TEXT("On the right, under prisms 2 and 3")};
    static const char *const FEEDS[FLOWER_COUNT] = {"1 + 2", "1 + 3", "2 + 3"};
    const Gallery *gallery = look->state;
    const Species *species = &SPECIES[gallery->deal.flowers[flower]];
    bool is_seen = look->role == ESCAPE_EXPLORER || look->board->solved;
    Part part = {.kind = "flower",
                 .number = flower + 1,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = is_seen ? species->name : TEXT("A misted cloche"),
                 .text = PLACES[flower],
                 .glyph = FEEDS[flower],
                 .art = is_seen ? species->art : "misted_cloche",
                 .box = grid_box(&POTS, flower),
                 .tone = is_seen ? ESCAPE_TONE_GREEN : ESCAPE_TONE_SILVER,
                 .states = look->board->solved ? ESCAPE_STATE_DONE : 0,
                 .is_clue = true};
    if (is_lit(look) || look_has_assist(look, ASSIST_MIXTURES)) {
        part.glyph = LIGHTS[light_on(gallery, flower)];
        part.text = SAY(look->words, "{1}. Its light: {2}", PHRASE(part.text), PHRASE(part.glyph));
    }
    view_add(look->view, &part);
}

static void show_pool(const Look *look, int flower) {
    static const char *const ARTS[LIGHT_COUNT] = {[RED] = "pool_red",
                                                  [YELLOW] = "pool_yellow",
                                                  [BLUE] = "pool_blue",
                                                  [WHITE] = "pool_white",
                                                  [RED | YELLOW] = "pool_orange",
                                                  [RED | BLUE] = "pool_violet",
                                                  [YELLOW | BLUE] = "pool_green",
                                                  [RED | WHITE] = "pool_pink",
                                                  [YELLOW | WHITE] = "pool_cream",
                                                  [BLUE | WHITE] = "pool_sky"};
    int light = light_on(look->state, flower);
    if (is_lit(look) && light != 0) {
        view_add(look->view,
                 &(Part){.kind = "pool",
                         .number = flower + 1,
                         .role = ESCAPE_ROLE_IMAGE,
                         .label = SAY(look->words, "A pool of {1} light", PHRASE(LIGHTS[light])),
                         .art = ARTS[light],
                         .box = grid_box(&POOLS, flower),
                         .states = ESCAPE_STATE_SCENERY});
    }
}

static void show_stage(const Look *look) {
    const Gallery *gallery = look->state;
    view_add(look->view, &(Part){.kind = "shutter",
                                 .role = ESCAPE_ROLE_TOGGLE,
                                 .label = is_lit(look) ? TEXT("The shutter, open")
                                                       : TEXT("The shutter, closed"),
                                 .art = "roof_shutter",
                                 .value = is_lit(look),
                                 .maximum = 1,
                                 .box = {100, 0, 800, 125},
                                 .tone = ESCAPE_TONE_WOOD,
                                 .states = ESCAPE_STATE_SCENERY});
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        show_beams(look, prism);
    }
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        show_prism(look, prism);
    }
    for (int flower = 0; flower < FLOWER_COUNT; flower++) {
        show_flower(look, flower);
        show_pool(look, flower);
    }
    look_add_trial(look,
                   (Part){.kind = "cord",
                          .label = TEXT("Open the shutter"),
                          .text = TEXT("Tries all three prisms at once"),
                          .art = "shutter_cord",
                          .box = CONTROL_AT(350),
                          .states = ESCAPE_STATE_PRIMARY,
                          .verbs = CAN(PRESS)},
                   gallery->shutter_ends_ms, SHUTTER_MS);
}

static void show_chart(const Look *look) {
    const Deal *dealt = &((const Gallery *)look->state)->deal;
    const char *sheet =
        look_add_sheet(look, "chart", TEXT("What each flower wants"), "field_notes");
    for (int index = 0; index < SPECIES_COUNT; index++) {
        int want = dealt->wants[index];
        int first = want & -want;
        look_add_clue_line(
            look, sheet, "want", index + 1,
            SAY(look->words, is_spelt_out(look) ? TEXT("{1}: {2} ({3} and {4})") : TEXT("{1}: {2}"),
                PHRASE(SPECIES[index].name), PHRASE(LIGHTS[want]), PHRASE(LIGHTS[first]),
                PHRASE(LIGHTS[want - first])));
    }
}

static void show_angles(const Look *look) {
    const Gallery *gallery = look->state;
    const uint8_t *months = gallery->first_months;
    Part table = {.kind = "angles",
                  .role = ESCAPE_ROLE_DOCUMENT,
                  .label = TEXT("What a prism gives"),
                  .text = TEXT("Red from 0°, yellow from 60°, blue from 120°, "
                               "white from 180°, and dark from 240°."),
                  .art = "field_notes",
                  .tone = ESCAPE_TONE_PAPER,
                  .is_clue = true};
    view_add(look->view, &table);
    if (gallery->form == FORM_HARDER) {
        table.kind = "calendar";
        table.label = TEXT("Each month is 30° on");
        table.text = SAY(look->words, "At 0°, the three prisms read {1}, {2} and {3}.",
                         PHRASE(SHORT_MONTHS[months[0]]), PHRASE(SHORT_MONTHS[months[1]]),
                         PHRASE(SHORT_MONTHS[months[2]]));
        view_add(look->view, &table);
    }
}

static void show_documents(const Look *look) {
    if (look->role == ESCAPE_ANALYST) {
        show_chart(look);
    } else {
        view_add_document(
            look->view, "mixing", TEXT("Painted on the wall"),
            TEXT("Red and yellow: orange\nYellow and blue: green\nBlue and red: violet\nWhite and "
                 "red: pink\nWhite and yellow: cream\nWhite and blue: sky"));
    }
    if ((look->role == ESCAPE_ANALYST && hides_colours(look->state)) ||
        look_has_assist(look, ASSIST_ANGLES)) {
        show_angles(look);
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_answer(const Gallery *gallery, Words *words) {
    Blank marks[PRISM_COUNT];
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        marks[prism] = mark_at(gallery, prism, notch_for(&gallery->deal, prism), MONTHS);
    }
    WRITE(words,
          gallery->form == FORM_USUAL
              ? TEXT("Turn the prisms to {1}°, {2}° and {3}°, and open the shutter.")
              : TEXT("Turn the prisms to {1}, {2} and {3}, and open the shutter."),
          marks[0], marks[1], marks[2]);
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Deal *dealt = &((const Gallery *)state)->deal;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words,
              "Each flower wants a mixture of two colours, and each prism shines on two flowers. "
              "So a prism must give the one colour that both of its flowers share.");
        break;
    case EXPLAIN_PART:
        WRITE(words, "Prism 1 shines on flowers that want {1} and {2}. So it must give {3}.",
              PHRASE(LIGHTS[want_of(dealt, 0)]), PHRASE(LIGHTS[want_of(dealt, 1)]),
              PHRASE(LIGHTS[light_for(dealt, 0)]));
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "The prisms must give {1}, {2} and {3}, in that order.",
              PHRASE(LIGHTS[light_for(dealt, 0)]), PHRASE(LIGHTS[light_for(dealt, 1)]),
              PHRASE(LIGHTS[light_for(dealt, 2)]));
        break;
    case EXPLAIN_ANSWER:
        write_answer(state, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "Three pale flowers drink their colours. The prisms are all that is left of "
                     "her mother's chandelier: the rest was sold, to pay for the glass.");
        break;
    }
}

static Advice advise(const void *state) {
    const Gallery *gallery = state;
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        if (light_of(gallery, prism) != light_for(&gallery->deal, prism)) {
            return ADVISE_SET(ESCAPE_EXPLORER, "prism", prism + 1,
                              notch_for(&gallery->deal, prism) / notches_to_a_step(gallery));
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "cord", 0);
}

const escape_puzzle LIGHT_SPECTRUM = {
    .id = "light_spectrum",
    .title = TEXT("Light Spectrum"),
    .backdrop = "prism_gallery",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Each flower gets the light of two prisms, mixed. Describe the flowers to {1}, "
                    "who knows what they want, and turn the prisms."),
               TEXT("Each flower gets two prisms' light, mixed. {1} can see the flowers, and how "
                    "colours mix. Work out each prism, and open the shutter.")},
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
