/* Cases, tokens, keepsakes, signs and papers. */
#include "trials/things.h"

enum {
    CASE_WIDTH = 320,
    CASE_HEIGHT = 250,
    ROSETTE_WIDTH = 80,
    ROSETTE_HEIGHT = 100,
    FRAGMENT_SIZE = 125,
    FRAGMENTS_ACROSS = 3,
    KEEPSAKE_SIZE = FRAGMENTS_ACROSS * FRAGMENT_SIZE
};

static const struct {
    const char *name;
    const char *rosette;
    const char *stars;
} TIERS[ESCAPE_TIER_COUNT] = {
    {TEXT("Easy"), "rosette_easy", "★"},
    {TEXT("Medium"), "rosette_medium", "★★"},
    {TEXT("Hard"), "rosette_hard", "★★★"},
};

static const struct {
    const char *name;
    const char *art;
    uint8_t tone;
    const char *effect;
} TOKENS[ESCAPE_TOKEN_COUNT] = {
    {TEXT("No token"), "token_place", ESCAPE_TONE_MUTED, NULL},
    {TEXT("Focus"), "token_focus", ESCAPE_TONE_BLUE, TEXT("A quarter more time.")},
    {TEXT("Foresight"), "token_foresight", ESCAPE_TONE_VIOLET,
     TEXT("One more hint, for one trial.")},
    {TEXT("Null Debt"), "token_null_debt", ESCAPE_TONE_ROSE,
     TEXT("A loss does not count toward a lower tier.")},
    {TEXT("Stabilizer"), "token_stabilizer", ESCAPE_TONE_TEAL,
     TEXT("At Hard, nothing drifts, jitters or is shuffled.")},
    {TEXT("Filter Boost"), "token_filter_boost", ESCAPE_TONE_AMBER, TEXT("One decoy fewer.")},
    {TEXT("WildSeed"), "token_wild_seed", ESCAPE_TONE_GREEN, TEXT("Becomes any other token.")},
};

static const struct {
    const char *art;
    const char *title;
} KEEPSAKES[] = {
    {"memento_1", TEXT("The picnic")},      {"memento_2", TEXT("The bandstand")},
    {"memento_3", TEXT("The pier")},        {"memento_4", TEXT("The frozen pond")},
    {"memento_5", TEXT("The night train")}, {"memento_6", TEXT("The cottage door")},
};

/* Corners come first, and the heart of the picture last. */
static const uint8_t FRAGMENT_PLACES[ESCAPE_KEEPSAKE_FRAGMENTS] = {0, 8, 2, 6, 1, 7, 3, 5, 4};

/* The growth at which the plant puts out each new part. */
static const uint32_t PLANT_STAGES[] = {100, 500, 1500, 4000, 10000};

const char *name_tier(uint32_t tier) {
    return TIERS[tier].name;
}

const char *name_token(uint32_t token) {
    return TOKENS[token].name;
}

const char *describe_token(uint32_t token, const Archetype *archetype) {
    const char *own = archetype != NULL ? archetype->token_effects[token] : NULL;
    return own != NULL ? own : TOKENS[token].effect;
}

Part picture_part(const char *kind, int number, const char *art, Box box, const char *label) {
    return (Part){.kind = kind,
                  .number = number,
                  .role = ESCAPE_ROLE_IMAGE,
                  .label = label,
                  .art = art,
                  .box = box};
}

Part control_part(const char *kind, const char *label, Box box) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_BUTTON,
                  .label = label,
                  .art = "parlour_button",
                  .box = box,
                  .verbs = CAN(PRESS)};
}

Part trigger_part(const char *kind, const char *label, const char *art) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_BUTTON,
                  .label = label,
                  .art = art,
                  .box = {300, 687, 400, 250},
                  .tone = ESCAPE_TONE_GOLD,
                  .maximum = 1,
                  .states = ESCAPE_STATE_PRIMARY | ESCAPE_STATE_MOMENTARY,
                  .verbs = CAN(PRESS) | CAN(HOLD)};
}

Part token_part(const char *kind, int number, uint32_t token, escape_point corner) {
    Part part = picture_part(kind, number, TOKENS[token].art, (Box){corner.x, corner.y, 240, 187},
                             TOKENS[token].name);
    part.text = TOKENS[token].effect;
    part.tone = TOKENS[token].tone;
    part.states = token == ESCAPE_TOKEN_NONE ? ESCAPE_STATE_SCENERY : 0;
    return part;
}

Part case_part(int kind, uint32_t tier, escape_point corner) {
    const Archetype *archetype = archetype_at(kind);
    Part part = picture_part("case", kind + 1, archetype->case_art,
                             (Box){corner.x, corner.y, CASE_WIDTH, CASE_HEIGHT}, archetype->title);
    part.glyph = TIERS[tier].name;
    part.text = TIERS[tier].name;
    part.tone = archetype->tone;
    return part;
}

Part sign_part(const char *kind, escape_point corner, const char *label) {
    Part part = picture_part(kind, 0, "parlour_sign", (Box){corner.x, corner.y, 360, 62}, label);
    part.tone = ESCAPE_TONE_PAPER;
    return part;
}

void add_sign(ViewBuilder *view, const char *kind, escape_point corner, const char *label) {
    Part part = sign_part(kind, corner, label);
    part.states = ESCAPE_STATE_SCENERY;
    view_add(view, &part);
}

void add_rosette(ViewBuilder *view, int kind, uint32_t tier, escape_point corner) {
    Box box = {(int16_t)(corner.x + CASE_WIDTH - ROSETTE_WIDTH), corner.y, ROSETTE_WIDTH,
               ROSETTE_HEIGHT};
    Part part = picture_part("rosette", kind + 1, TIERS[tier].rosette, box, TIERS[tier].name);
    part.glyph = TIERS[tier].stars;
    part.tone = ESCAPE_TONE_GOLD;
    part.states = ESCAPE_STATE_SCENERY;
    view_add(view, &part);
}

void add_plant(ViewBuilder *view, uint32_t growth, escape_point corner) {
    Part part = picture_part("plant", 0, "growth_plant", (Box){corner.x, corner.y, 140, 375},
                             TEXT("A plant that grows with you"));
    part.maximum = COUNT_OF(PLANT_STAGES);
    while (part.value < part.maximum && growth >= PLANT_STAGES[part.value]) {
        part.value++;
    }
    part.tone = ESCAPE_TONE_GREEN;
    part.states = ESCAPE_STATE_SCENERY;
    view_add(view, &part);
}

uint32_t keepsake_picture_count(void) {
    return COUNT_OF(KEEPSAKES);
}

void add_keepsake(ViewBuilder *view, uint32_t number, uint32_t fragments, escape_point corner,
                  bool can_turn) {
    int found =
        (int)least(fragments - number * ESCAPE_KEEPSAKE_FRAGMENTS, ESCAPE_KEEPSAKE_FRAGMENTS);
    uint32_t picture = number % keepsake_picture_count();
    Box box = {corner.x, corner.y, KEEPSAKE_SIZE, KEEPSAKE_SIZE};
    const char *label = found == ESCAPE_KEEPSAKE_FRAGMENTS
                            ? SAY(&view->words, "Keepsake {1}: {2}", NUMBER(number + 1),
                                  PHRASE(KEEPSAKES[picture].title))
                            : SAY(&view->words, "Keepsake {1}: {2} of 9 fragments",
                                  NUMBER(number + 1), NUMBER(found));
    Part part = picture_part("keepsake", 0, KEEPSAKES[picture].art, box, label);
    part.tone = ESCAPE_TONE_PAPER;
    if (can_turn) {
        part.role = ESCAPE_ROLE_BUTTON;
        part.text = TEXT("Look through your keepsakes.");
        part.verbs = CAN(PRESS);
    }
    view_add(view, &part);

    Grid ninths = {{corner.x, corner.y, FRAGMENT_SIZE, FRAGMENT_SIZE},
                   FRAGMENTS_ACROSS,
                   FRAGMENT_SIZE,
                   FRAGMENT_SIZE};
    for (int index = found; index < ESCAPE_KEEPSAKE_FRAGMENTS; index++) {
        Part gap =
            picture_part("gap", index + 1, "fragment_gap",
                         grid_box(&ninths, FRAGMENT_PLACES[index]), TEXT("A missing fragment"));
        gap.tone = ESCAPE_TONE_MUTED;
        gap.states = ESCAPE_STATE_SCENERY;
        view_add(view, &gap);
    }
    view_add_scenery(view, "frame", "memento_frame", box, TEXT("A gilt frame"));
}
