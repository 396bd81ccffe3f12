/* Gear Alignment.
 *
 * The Explorer turns four gears, each set with a ruby. They are belted in a chain, so that each
 * drags all those after it. The Analyst stands behind the plate, and sees the belts and the marks
 * that the rubies must meet, with left and right exchanged. The Analyst drops the pin, which feels
 * its way for two seconds, right or wrong, before the verdict on all four.
 */
#include "story/tower/tower.h"

enum {
    GEAR_COUNT = 4,
    BELT_COUNT = GEAR_COUNT - 1,
    NOTCH_COUNT = CLOCK_HOURS,
    HALF_WAY = NOTCH_COUNT / 2,
    HIGHEST_RATIO = 2,
    PIN_MS = 2 * SECOND_MS,
    MANY_TURNS = 10
};

typedef struct Gear {
    const char *name;
    const char *front;
    const char *back;
    const char *mark;
    Box box; /* from the front */
    uint8_t tone;
} Gear;

static const Gear GEARS[GEAR_COUNT] = {
    {TEXT("Brass"),
     "wheel_brass",
     "wheel_brass_back",
     "pin_mark_360",
     {60, 31, 360, 360},
     ESCAPE_TONE_GOLD},
    {TEXT("Copper"),
     "wheel_copper",
     "wheel_copper_back",
     "pin_mark_300",
     {600, 63, 300, 300},
     ESCAPE_TONE_AMBER},
    {TEXT("Silver"),
     "wheel_silver",
     "wheel_silver_back",
     "pin_mark_300",
     {120, 469, 300, 300},
     ESCAPE_TONE_SILVER},
    {TEXT("Iron"),
     "wheel_iron",
     "wheel_iron_back",
     "pin_mark_340",
     {560, 438, 340, 340},
     ESCAPE_TONE_BLUE},
};

/* Notches count clockwise from the top, as seen from the front. */
typedef struct Deal {
    uint8_t chain[GEAR_COUNT];  /* shared: the gears, from the one that drives them all */
    uint8_t ratios[BELT_COUNT]; /* shared: notches back, for each one forward */
    uint8_t starts[GEAR_COUNT]; /* shared, as the Analyst sees how far each is turned */
    uint8_t marks[GEAR_COUNT];  /* the Analyst's */
} Deal;

typedef struct Works {
    Deal deal;
    uint8_t turned[GEAR_COUNT]; /* notches from its start */
    uint16_t turn_count;
    int64_t pin_ends_ms;
} Works;
FITS_A_BOARD(Works);

static const Field STATE_FIELDS[] = {
    FIELDS(Works, deal.chain, 0, GEAR_COUNT - 1),   FIELDS(Works, deal.ratios, 1, HIGHEST_RATIO),
    FIELDS(Works, deal.starts, 0, NOTCH_COUNT - 1), FIELDS(Works, deal.marks, 0, NOTCH_COUNT - 1),
    FIELDS(Works, turned, 0, NOTCH_COUNT - 1),      FIELD(Works, turn_count, 0, UINT16_MAX),
    TIMER_FIELD(Works, pin_ends_ms, PIN_MS),        END_OF_FIELDS,
};

static const Deal STORY_DEAL = {
    .chain = {3, 0, 1, 2}, .ratios = {1, 2, 1}, .starts = {7, 2, 10, 0}, .marks = {2, 9, 5, 4}};

static int ruby_of(const Works *works, int gear) {
    return (works->deal.starts[gear] + works->turned[gear]) % NOTCH_COUNT;
}

static int mirrored(int notch) {
    return wrapped(-notch, NOTCH_COUNT);
}

/* The first gear along the chain that is off its mark, or -1. */
static int first_wrong(const Works *works) {
    for (int link = 0; link < GEAR_COUNT; link++) {
        int gear = works->deal.chain[link];
        if (ruby_of(works, gear) != works->deal.marks[gear]) {
            return gear;
        }
    }
    return -1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Works *)state)->deal;
    dice_draw(&dealer->shared, dealt->chain, GEAR_COUNT, GEAR_COUNT);
    for (int belt = 0; belt < BELT_COUNT; belt++) {
        dealt->ratios[belt] = (uint8_t)(1 + dice_below(&dealer->shared, HIGHEST_RATIO));
    }
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        dealt->starts[gear] = (uint8_t)dice_below(&dealer->shared, NOTCH_COUNT);
        /* No mark is at the top or the bottom, which look the same from both sides. */
        int side = HALF_WAY * dice_below(&dealer->analyst, 2);
        dealt->marks[gear] = (uint8_t)(side + 1 + dice_below(&dealer->analyst, HALF_WAY - 1));
    }
    dealt->starts[dealt->chain[0]] = 0; /* so that it never begins solved */
}

static bool is_sound(const void *state) {
    return all_differ(((const Works *)state)->deal.chain, GEAR_COUNT);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"ratchet", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("The gears ratchet.")};
static const Cue DROPPED = {"pin_drops", CUE_JOLT, ESCAPE_TONE_SILVER,
                            TEXT("The pin drops, and feels for the rubies.")};
static const Cue BOUNCED = WRONG_CUE(TEXT("The pin springs back. A ruby is off its mark."));

static void turn_gear(Works *works, int gear, int notches) {
    const Deal *dealt = &works->deal;
    for (int link = position_of(gear, dealt->chain, GEAR_COUNT); link < GEAR_COUNT; link++) {
        uint8_t *turned = &works->turned[dealt->chain[link]];
        *turned = (uint8_t)wrapped(*turned + notches, NOTCH_COUNT);
        notches *= link < BELT_COUNT ? -dealt->ratios[link] : 0;
    }
    count_up(&works->turn_count);
}

static escape_result act(Turn *turn, const Move *move) {
    Works *works = turn->state;
    if (move_is(move, "pin")) {
        works->pin_ends_ms = turn->now_ms + PIN_MS;
        turn_tell(turn, &DROPPED, NO_DETAIL);
    } else {
        turn_gear(works, move->index, move->value - ruby_of(works, move->index));
        turn_tell(turn, &TURNED, NO_DETAIL);
    }
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Works *works = turn->state;
    works->pin_ends_ms = 0;
    if (first_wrong(works) < 0) {
        turn_solve(turn);
    } else {
        turn_judge_wrong(turn, &BOUNCED, NO_DETAIL);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_FIRST_GEAR,
    ASSIST_BELTS,
    ASSIST_MIRROR,
    ASSIST_ONE_MARK
};

static bool has_turned_often(const void *state) {
    return ((const Works *)state)->turn_count > MANY_TURNS;
}

static const Assist ASSISTS[] = {
    [ASSIST_FIRST_GEAR] = {TEXT("The gear to begin with is glowing, behind the plate."),
                           .after_ms = 90 * SECOND_MS},
    [ASSIST_BELTS] = {TEXT("The belts show through to the front now."), .is_due = has_turned_often,
                      .spoils = true},
    [ASSIST_MIRROR] = {TEXT("You face each other through the plate. Whose left is whose?"),
                       .after_attempts = 1},
    [ASSIST_ONE_MARK] = {TEXT("One gear's mark has worn through to the front."),
                         .after_ms = 180 * SECOND_MS, .spoils = true},
    {.notice = NULL},
};

static Box box_of(const Look *look, int gear) {
    Box box = GEARS[gear].box;
    if (look->role == ESCAPE_ANALYST) {
        box.x = (int16_t)(ESCAPE_STAGE_SIZE - box.x - box.width);
    }
    return box;
}

static void show_belts(const Look *look) {
    const Works *works = look->state;
    escape_point hubs[GEAR_COUNT];
    for (int link = 0; link < GEAR_COUNT; link++) {
        hubs[link] = box_centre(box_of(look, works->deal.chain[link]));
    }
    Part belts = {.kind = "belts",
                  .label = TEXT("Belts, from gear to gear"),
                  .art = "belt",
                  .tone = ESCAPE_TONE_WOOD,
                  .is_placed_clue = true};
    look_add_path(look, belts, hubs, GEAR_COUNT);
}

static void show_mark(const Look *look, int gear) {
    int mark = ((const Works *)look->state)->deal.marks[gear];
    int seen = look->role == ESCAPE_ANALYST ? mirrored(mark) : mark;
    view_add(look->view, &(Part){.kind = "mark",
                                 .number = gear + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = SAY(look->words, "{1}: the mark is at {2} o'clock",
                                              PHRASE(GEARS[gear].name), NUMBER(numeral_at(seen))),
                                 .art = GEARS[gear].mark,
                                 .box = box_of(look, gear),
                                 .rotation = (int16_t)(seen * DEGREES_TO_AN_HOUR),
                                 .tone = ESCAPE_TONE_ROSE,
                                 .is_placed_clue = true});
}

static void show_front(const Look *look, int gear) {
    const Works *works = look->state;
    int ruby = ruby_of(works, gear);
    view_add(look->view, &(Part){.kind = "gear",
                                 .number = gear + 1,
                                 .role = ESCAPE_ROLE_DIAL,
                                 .label = GEARS[gear].name,
                                 .text = SAY(look->words, "Its ruby is at {1} o'clock",
                                             NUMBER(numeral_at(ruby))),
                                 .art = GEARS[gear].front,
                                 .value = numeral_at(ruby),
                                 .minimum = 1,
                                 .maximum = NOTCH_COUNT,
                                 .box = box_of(look, gear),
                                 .rotation = (int16_t)(ruby * DEGREES_TO_AN_HOUR),
                                 .tone = GEARS[gear].tone,
                                 .states = gear == 0 ? ESCAPE_STATE_PRIMARY : 0,
                                 .verbs = works->pin_ends_ms == 0 ? CAN_TURN : 0,
                                 .is_clue = true});
    if (gear == works->deal.chain[0] && look_has_assist(look, ASSIST_ONE_MARK)) {
        show_mark(look, gear);
    }
}

static void show_back(const Look *look, int gear) {
    const Works *works = look->state;
    bool is_first = gear == works->deal.chain[0] && look_has_assist(look, ASSIST_FIRST_GEAR);
    view_add(look->view,
             &(Part){.kind = "gear",
                     .number = gear + 1,
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = GEARS[gear].name,
                     .text = is_first ? TEXT("Begin with this one") : NULL,
                     .art = GEARS[gear].back,
                     .box = box_of(look, gear),
                     .rotation = (int16_t)(mirrored(works->turned[gear]) * DEGREES_TO_AN_HOUR),
                     .tone = GEARS[gear].tone,
                     .states = is_first ? ESCAPE_STATE_GLOWING : ESCAPE_STATE_SCENERY});
    show_mark(look, gear);
}

static void show_stage(const Look *look) {
    const Works *works = look->state;
    bool is_behind = look->role == ESCAPE_ANALYST;
    view_add_scenery(look->view, "plate", is_behind ? "gear_plate_back" : "gear_plate_front",
                     (Box){0, 0, 1000, 813},
                     is_behind ? TEXT("The clockwork, from behind")
                               : TEXT("The clockwork, from the front"));
    if (is_behind || look_has_assist(look, ASSIST_BELTS)) {
        show_belts(look);
    }
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        (is_behind ? show_back : show_front)(look, gear);
    }
    look_add_trial(look,
                   (Part){.kind = "pin",
                          .label = TEXT("Drop the pin"),
                          .text = TEXT("Tries all four gears at once"),
                          .art = "drop_pin",
                          .box = CONTROL_AT(350),
                          .verbs = CAN(PRESS)},
                   works->pin_ends_ms, PIN_MS);
}

static void show_documents(const Look *look) {
    const Deal *dealt = &((const Works *)look->state)->deal;
    if (look->role == ESCAPE_EXPLORER) {
        view_add_document(
            look->view, "notice", TEXT("Chalked on the plate"),
            TEXT("A gear has twelve places, like the hours on a clock. Some drag others "
                 "round with them, so mind the order."));
        return;
    }
    const char *sheet = look_add_sheet(look, "drawing", TEXT("The belts"), "blueprint");
    /* By gear, and not along the chain, which is for the Analyst to work out. */
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        int link = position_of(gear, dealt->chain, GEAR_COUNT);
        Blank name = PHRASE(GEARS[gear].name);
        look_add_clue_line(look, sheet, "belt", gear + 1,
                           link == BELT_COUNT ? SAY(look->words, "{1} drags nothing.", name)
                                              : SAY(look->words, "{1} drags {2}.", name,
                                                    PHRASE(GEARS[dealt->chain[link + 1]].name)));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_settings(const Deal *dealt, int count, Words *words) {
    WRITE(words, "As the Explorer sees it, and in this order:");
    for (int link = 0; link < count; link++) {
        int gear = dealt->chain[link];
        WRITE(words, " {1} to {2} o'clock.", PHRASE(GEARS[gear].name),
              NUMBER(numeral_at(dealt->marks[gear])));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Deal *dealt = &((const Works *)state)->deal;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "From behind, left and right change places: the Analyst's 2 o'clock is the "
                     "Explorer's 10. And set first the gear that nothing drags.");
        break;
    case EXPLAIN_PART:
        write_settings(dealt, 1, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_settings(dealt, GEAR_COUNT - 1, words);
        break;
    case EXPLAIN_ANSWER:
        write_settings(dealt, GEAR_COUNT, words);
        WRITE(words, " Then drop the pin.");
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "The pin slides home, and the whole train begins to turn. The copper gear is newer "
              "than the rest, and cut by hand. Once an hour it brings round two letters: E + R.");
        break;
    }
}

static Advice advise(const void *state) {
    const Works *works = state;
    int gear = first_wrong(works);
    if (gear < 0) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "pin", 0);
    }
    return ADVISE_SET(ESCAPE_EXPLORER, "gear", gear + 1, numeral_at(works->deal.marks[gear]));
}

const escape_puzzle GEAR_ALIGNMENT = {
    .id = "gear_alignment",
    .title = TEXT("Gear Alignment"),
    .backdrop = "gear_loft",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = 1U << ESCAPE_ANALYST,
    .briefs = {TEXT("Turn each gear until its ruby meets its mark. The marks are on the back, "
                    "where {1} is standing: ask where, and which first."),
               TEXT("You are behind the clockwork, facing {1}. You see a mark where each ruby must "
                    "go. Say where, and which first. Then drop the pin.")},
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
