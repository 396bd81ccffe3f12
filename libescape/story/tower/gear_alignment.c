/* Gear Alignment.
 *
 * The Explorer turns four gears, each set with a ruby. They are belted in a chain, so that each
 * drags all those after it. The Analyst stands behind the plate, and sees the belts and the marks
 * that the rubies must meet, with left and right exchanged. The Analyst drops the pin, which feels
 * its way for two seconds, right or wrong, before the verdict on all four.
 *
 * In the easier form the last gear is covered and needs no setting, and a looking-glass undoes the
 * mirror. In the harder the gears are alike and nameless, no hours or belts are drawn, and one is
 * under a cover until the Analyst knocks on its back.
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

static const Grid ALIKE_GEARS = {{120, 63, 300, 300}, .columns = 2, .step_x = 460, .step_y = 375};
static const char *const PLACES[GEAR_COUNT] = {TEXT("Top left"), TEXT("Top right"),
                                               TEXT("Bottom left"), TEXT("Bottom right")};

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
    uint8_t form;
    uint8_t hidden; /* the gear whose cover is still to be knocked off, counting from 1 */
    uint16_t turn_count;
    int64_t pin_ends_ms;
} Works;
FITS_A_BOARD(Works);

static const Field STATE_FIELDS[] = {
    FIELDS(Works, deal.chain, 0, GEAR_COUNT - 1),
    FIELDS(Works, deal.ratios, 1, HIGHEST_RATIO),
    FIELDS(Works, deal.starts, 0, NOTCH_COUNT - 1),
    FIELDS(Works, deal.marks, 0, NOTCH_COUNT - 1),
    FIELDS(Works, turned, 0, NOTCH_COUNT - 1),
    FIELD(Works, turn_count, 0, UINT16_MAX),
    FORM_FIELD(Works),
    FIELD(Works, hidden, 0, GEAR_COUNT),
    TIMER_FIELD(Works, pin_ends_ms, PIN_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {
    .chain = {3, 0, 1, 2}, .ratios = {1, 2, 1}, .starts = {7, 2, 10, 0}, .marks = {2, 9, 5, 4}};

static int ruby_of(const Works *works, int gear) {
    return (works->deal.starts[gear] + works->turned[gear]) % NOTCH_COUNT;
}

static int mirrored(int notch) {
    return wrapped(-notch, NOTCH_COUNT);
}

/* How many gears must be set, from the head of the chain. */
static int link_count(const Works *works) {
    return works->form == FORM_EASIER ? GEAR_COUNT - 1 : GEAR_COUNT;
}

static bool is_spare(const Works *works, int gear) {
    return position_of(gear, works->deal.chain, GEAR_COUNT) >= link_count(works);
}

static bool is_on_mark(const Works *works, int gear) {
    return ruby_of(works, gear) == works->deal.marks[gear];
}

static bool is_seen_mirrored(const Works *works, int role) {
    return role == ESCAPE_ANALYST && works->form != FORM_EASIER;
}

/* A gear as one role sees it. */
static Gear gear_for(const Works *works, int role, int gear) {
    bool is_mirrored = is_seen_mirrored(works, role);
    Gear seen = GEARS[gear];
    if (works->form == FORM_HARDER) {
        seen = (Gear){.name = PLACES[is_mirrored ? gear ^ 1 : gear],
                      .front = "wheel_tarnished",
                      .back = "wheel_tarnished_back",
                      .mark = "pin_mark_300",
                      .box = grid_box(&ALIKE_GEARS, gear),
                      .tone = ESCAPE_TONE_SILVER};
    }
    if (is_mirrored) {
        seen.box.x = (int16_t)(ESCAPE_STAGE_SIZE - seen.box.x - seen.box.width);
    }
    return seen;
}

/* The first gear along the chain that is off its mark, or -1. */
static int first_wrong(const Works *works) {
    for (int link = 0; link < link_count(works); link++) {
        int gear = works->deal.chain[link];
        if (!is_on_mark(works, gear)) {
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

static void shape(void *state, Form form, Dealer *dealer) {
    Works *works = state;
    works->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        works->hidden = (uint8_t)(1 + dice_below(&dealer->shared, GEAR_COUNT));
    }
}

static bool is_sound(const void *state) {
    const Works *works = state;
    return all_differ(works->deal.chain, GEAR_COUNT) &&
           (works->hidden == 0 || works->form == FORM_HARDER);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"ratchet", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("The gears ratchet.")};
static const Cue DROPPED = {"pin_drops", CUE_JOLT, ESCAPE_TONE_SILVER,
                            TEXT("The pin drops, and feels for the rubies.")};
static const Cue KNOCKED = {"beat_heard", CUE_JOLT, ESCAPE_TONE_MUTED,
                            TEXT("A knock, and nothing stirs. That gear has no cover.")};
static const Cue UNCOVERED = {"pin_drops", CUE_JOY, ESCAPE_TONE_GOLD,
                              TEXT("A knock, and the cover clatters off.")};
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
    } else if (turn->role == ESCAPE_ANALYST) {
        bool has_cover = move->index + 1 == works->hidden;
        works->hidden = has_cover ? 0 : works->hidden;
        turn_tell(turn, has_cover ? &UNCOVERED : &KNOCKED, NO_DETAIL);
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
    ASSIST_ONE_MARK,
    ASSIST_GLEAM
};

static bool has_mirror(const void *state) {
    return is_seen_mirrored(state, ESCAPE_ANALYST);
}

static bool is_uncovered(const void *state) {
    return ((const Works *)state)->hidden == 0;
}

static bool has_turned_often(const void *state) {
    return ((const Works *)state)->turn_count > MANY_TURNS;
}

static const Assist ASSISTS[] = {
    [ASSIST_FIRST_GEAR] = {TEXT("The gear to begin with is glowing, behind the plate."),
                           .is_due = is_uncovered, .after_ms = 90 * SECOND_MS},
    [ASSIST_BELTS] = {TEXT("The belts throw their shadows on the front of the plate."),
                      .is_due = has_turned_often, .spoils = true},
    [ASSIST_MIRROR] = {TEXT("You face each other through the plate. Whose left is whose?"),
                       .is_due = has_mirror, .after_attempts = 1},
    [ASSIST_ONE_MARK] = {TEXT("One gear's mark has worn through to the front."),
                         .after_ms = 180 * SECOND_MS, .spoils = true},
    [ASSIST_GLEAM] = {TEXT("Behind the plate, a mark gleams while its ruby is on it."),
                      .needs_easing = true},
    {.notice = NULL},
};

enum {
    COVER_SIZE = 300
};

static void show_belts(const Look *look) {
    const Works *works = look->state;
    escape_point hubs[GEAR_COUNT];
    for (int link = 0; link < GEAR_COUNT; link++) {
        hubs[link] = box_centre(gear_for(works, look->role, works->deal.chain[link]).box);
    }
    Part belts = {.kind = "belts",
                  .label = TEXT("Belts, from gear to gear"),
                  .art = "belt",
                  .tone = ESCAPE_TONE_WOOD,
                  .is_placed_clue = true};
    look_add_path(look, belts, hubs, link_count(works));
}

static int notch_seen(const Look *look, int notch) {
    return is_seen_mirrored(look->state, look->role) ? mirrored(notch) : notch;
}

static void show_mark(const Look *look, int gear) {
    const Works *works = look->state;
    Gear seen = gear_for(works, look->role, gear);
    int mark = notch_seen(look, works->deal.marks[gear]);
    bool gleams = look_has_assist(look, ASSIST_GLEAM) && is_on_mark(works, gear);
    view_add(look->view, &(Part){.kind = "mark",
                                 .number = gear + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = SAY(look->words, "{1}: the mark is at {2} o'clock",
                                              PHRASE(seen.name), NUMBER(numeral_at(mark))),
                                 .text = gleams ? TEXT("Its ruby is on it") : NULL,
                                 .art = seen.mark,
                                 .box = seen.box,
                                 .rotation = (int16_t)(mark * DEGREES_TO_AN_HOUR),
                                 .tone = gleams ? ESCAPE_TONE_GOLD : ESCAPE_TONE_ROSE,
                                 .states = gleams ? ESCAPE_STATE_GLOWING : 0,
                                 .is_placed_clue = true});
}

static void show_cover(const Look *look, int gear) {
    Gear seen = gear_for(look->state, look->role, gear);
    view_add(look->view, &(Part){.kind = "cover",
                                 .number = gear + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = SAY(look->words, "{1}: under a cover", PHRASE(seen.name)),
                                 .text = is_spare(look->state, gear)
                                             ? TEXT("This gear needs no setting")
                                             : TEXT("A knock from behind would shift it"),
                                 .art = "gear_cover",
                                 .box = box_around(box_centre(seen.box), COVER_SIZE, COVER_SIZE),
                                 .tone = ESCAPE_TONE_WOOD,
                                 .is_placed_clue = true});
}

static void show_front(const Look *look, int gear) {
    const Works *works = look->state;
    Gear seen = gear_for(works, look->role, gear);
    int ruby = ruby_of(works, gear);
    int first = is_spare(works, 0) || works->hidden == 1 ? 1 : 0;
    view_add(look->view, &(Part){.kind = "gear",
                                 .number = gear + 1,
                                 .role = ESCAPE_ROLE_DIAL,
                                 .label = seen.name,
                                 .text = SAY(look->words, "Its ruby is at {1} o'clock",
                                             NUMBER(numeral_at(ruby))),
                                 .art = seen.front,
                                 .value = numeral_at(ruby),
                                 .minimum = 1,
                                 .maximum = NOTCH_COUNT,
                                 .box = seen.box,
                                 .rotation = (int16_t)(ruby * DEGREES_TO_AN_HOUR),
                                 .tone = seen.tone,
                                 .states = gear == first ? ESCAPE_STATE_PRIMARY : 0,
                                 .verbs = works->pin_ends_ms == 0 ? CAN_TURN : 0,
                                 .is_clue = true});
    if (gear == works->deal.chain[0] && look_has_assist(look, ASSIST_ONE_MARK)) {
        show_mark(look, gear);
    }
}

/* The marks wait for the cover to come off, as they would lie over what is to be knocked on. */
static void show_back(const Look *look, int gear) {
    const Works *works = look->state;
    Gear seen = gear_for(works, look->role, gear);
    Part back = {.kind = "gear",
                 .number = gear + 1,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = seen.name,
                 .art = seen.back,
                 .box = seen.box,
                 .rotation = (int16_t)(notch_seen(look, works->turned[gear]) * DEGREES_TO_AN_HOUR),
                 .tone = seen.tone,
                 .states = ESCAPE_STATE_SCENERY};
    if (works->hidden != 0) {
        back.role = ESCAPE_ROLE_BUTTON;
        back.text = TEXT("Knock on it");
        back.states = 0;
        back.verbs = CAN(PRESS);
    } else if (gear == works->deal.chain[0] && look_has_assist(look, ASSIST_FIRST_GEAR)) {
        back.text = TEXT("Begin with this one");
        back.states = ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &back);
    if (works->hidden == 0) {
        show_mark(look, gear);
    }
}

static void show_turning(const Look *look, int gear) {
    Gear seen = gear_for(look->state, look->role, gear);
    view_add(look->view, &(Part){.kind = "gear",
                                 .number = gear + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = seen.name,
                                 .text = TEXT("Turning"),
                                 .art = look->role == ESCAPE_EXPLORER ? seen.front : seen.back,
                                 .box = seen.box,
                                 .tone = seen.tone,
                                 .states = ESCAPE_STATE_DONE});
}

static void show_plate(const Look *look) {
    const Works *works = look->state;
    bool is_mirrored = is_seen_mirrored(works, look->role);
    const char *art = works->form == FORM_HARDER ? "gear_plate_bare"
                      : is_mirrored              ? "gear_plate_back"
                                                 : "gear_plate_front";
    const char *label = look->role == ESCAPE_EXPLORER ? TEXT("The clockwork, from the front")
                        : is_mirrored                 ? TEXT("The clockwork, from behind")
                                      : TEXT("The back of the clockwork, in a looking-glass");
    /* Where the gears have no names, the mirror is the puzzle, and pointing must not undo it. */
    view_add_scenery(look->view, works->form == FORM_USUAL ? "mirrored" : "plate", art,
                     (Box){0, 0, 1000, 813}, label);
}

static void show_stage(const Look *look) {
    const Works *works = look->state;
    bool is_behind = look->role == ESCAPE_ANALYST;
    show_plate(look);
    if ((is_behind && works->form != FORM_HARDER) || look_has_assist(look, ASSIST_BELTS)) {
        show_belts(look);
    }
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        if (is_spare(works, gear) || (!is_behind && gear + 1 == works->hidden)) {
            show_cover(look, gear);
        } else if (look->board->solved) {
            show_turning(look, gear);
        } else {
            (is_behind ? show_back : show_front)(look, gear);
        }
    }
    const char *tries = works->form == FORM_EASIER ? TEXT("Tries all three gears at once")
                                                   : TEXT("Tries all four gears at once");
    look_add_trial(
        look,
        (Part){.kind = "pin",
               .label = TEXT("Drop the pin"),
               .text = works->hidden == 0 ? tries : TEXT("First the cover must come off"),
               .art = "drop_pin",
               .box = CONTROL_AT(350),
               .verbs = works->hidden == 0 ? CAN(PRESS) : 0},
        works->pin_ends_ms, PIN_MS);
}

static Blank name_for(const Works *works, int role, int gear) {
    return PHRASE(gear_for(works, role, gear).name);
}

static void show_documents(const Look *look) {
    const Works *works = look->state;
    const uint8_t *chain = works->deal.chain;
    if (works->form == FORM_EASIER) {
        view_add_text(look->view, "spare", ESCAPE_TONE_TEAL,
                      TEXT("The covered gear needs no setting."));
    }
    if (look->role == ESCAPE_EXPLORER) {
        view_add_document(
            look->view, "notice", TEXT("Chalked on the plate"),
            TEXT("A gear has twelve places, like the hours on a clock. Some drag others "
                 "round with them, so mind the order."));
        return;
    }
    const char *title =
        works->form == FORM_HARDER ? TEXT("The belts, from your side") : TEXT("The belts");
    const char *sheet = look_add_sheet(look, "drawing", title, "blueprint");
    /* By gear, and not along the chain, which is for the Analyst to work out. */
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        int next = position_of(gear, chain, GEAR_COUNT) + 1;
        Blank name = name_for(works, look->role, gear);
        if (!is_spare(works, gear)) {
            look_add_clue_line(look, sheet, "belt", gear + 1,
                               next == link_count(works)
                                   ? SAY(look->words, "{1} drags nothing.", name)
                                   : SAY(look->words, "{1} drags {2}.", name,
                                         name_for(works, look->role, chain[next])));
        }
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const COVERED[2] = {
        TEXT("One gear is under a cover, which will not shift from this side. Tell {1}, who is "
             "behind the clockwork and facing you, which one to knock on."),
        TEXT("You are behind the clockwork, facing {1}. On that side, one gear is under a cover. "
             "Ask which, and knock on its back.")};
    const Works *works = state;
    if (works->hidden != 0) {
        return COVERED[role];
    }
    if (role == ESCAPE_EXPLORER) {
        return TEXT("Turn each gear until its ruby meets its mark. The marks are on the back, "
                    "where {1} is standing: ask where, and which first.");
    }
    return has_mirror(works)
               ? TEXT("You are behind the clockwork, facing {1}. You see a mark where each ruby "
                      "must go. Say where, and which first. Then drop the pin.")
               : TEXT("A looking-glass shows you the gears just as {1} sees them, with a mark for "
                      "each ruby. Say where, and which first. Then drop the pin.");
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_settings(const Works *works, int count, Words *words) {
    if (works->hidden != 0) {
        WRITE(words, "The Analyst knocks on their own {1}. ",
              name_for(works, ESCAPE_ANALYST, works->hidden - 1));
    }
    WRITE(words, "As the Explorer sees it, and in this order:");
    for (int link = 0; link < count; link++) {
        int gear = works->deal.chain[link];
        WRITE(words, " {1} to {2} o'clock.", name_for(works, ESCAPE_EXPLORER, gear),
              NUMBER(numeral_at(works->deal.marks[gear])));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Works *works = state;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words,
              has_mirror(works)
                  ? TEXT("From behind, left and right change places: the Analyst's 2 o'clock is "
                         "the Explorer's 10. And set first the gear that nothing drags.")
                  : TEXT("Say each mark as an hour on a clock. Set first the gear that nothing "
                         "drags, and then follow the belts."));
        break;
    case EXPLAIN_PART:
        write_settings(works, 1, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_settings(works, link_count(works) - 1, words);
        break;
    case EXPLAIN_ANSWER:
        write_settings(works, link_count(works), words);
        WRITE(words, " Then drop the pin.");
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "The pin slides home, and the whole train begins to turn. {1} is newer than the "
              "rest, and cut by hand. Once an hour it brings round two letters: E + R.",
              PHRASE(works->form == FORM_HARDER ? TEXT("Under its tarnish, one gear")
                                                : TEXT("The copper gear")));
        break;
    }
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    return SAY(words,
               "There is room beside them, and a nail to hand. From tonight, the gear brings round "
               "{1} + {2} as well.",
               VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

static Advice advise(const void *state) {
    const Works *works = state;
    int gear = first_wrong(works);
    if (works->hidden != 0) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "gear", works->hidden);
    }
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
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .brief_now = brief_now,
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
