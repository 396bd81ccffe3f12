/* The Music Box.
 *
 * The Explorer has five gears, and can see their sizes and metals but cannot count their teeth.
 * The Analyst's diagram gives teeth and metals but no sizes. The Analyst releases the catch, and
 * two seconds later comes one verdict on all three spindles.
 */
#include "story/attic/attic.h"

enum {
    GEAR_COUNT = 5,
    SPINDLE_COUNT = 3,
    CATCH_MS = 2 * SECOND_MS,
    LOOSE = 0
};

typedef struct Gear {
    const char *name;
    const char *metal;
    const char *art;
    const char *teeth;
    uint8_t tone;
} Gear;

static const Gear GEARS[GEAR_COUNT] = {
    {TEXT("Tiny brass gear"), TEXT("brass"), "gear_tiny", "6", ESCAPE_TONE_GOLD},
    {TEXT("Small brass gear"), TEXT("brass"), "gear_small", "8", ESCAPE_TONE_GOLD},
    {TEXT("Medium copper gear"), TEXT("copper"), "gear_medium", "12", ESCAPE_TONE_RED},
    {TEXT("Large iron gear"), TEXT("iron"), "gear_large", "16", ESCAPE_TONE_SILVER},
    {TEXT("Huge iron gear"), TEXT("iron"), "gear_huge", "20", ESCAPE_TONE_SILVER},
};

static const char *const SPINDLES[SPINDLE_COUNT] = {TEXT("Left spindle"), TEXT("Middle spindle"),
                                                    TEXT("Right spindle")};

typedef struct Deal {
    uint8_t loose[GEAR_COUNT];     /* the Explorer's: the gear at each place in the tin */
    uint8_t needed[SPINDLE_COUNT]; /* the Analyst's */
} Deal;

typedef struct MusicBox {
    Deal deal;
    uint8_t spindle_of[GEAR_COUNT]; /* by place, counting from 1, or LOOSE */
    uint16_t bare_tries;            /* with a spindle left empty */
    int64_t catch_ends_ms;
} MusicBox;
FITS_A_BOARD(MusicBox);

static const Field STATE_FIELDS[] = {
    FIELDS(MusicBox, deal.loose, 0, GEAR_COUNT - 1),
    FIELDS(MusicBox, deal.needed, 0, GEAR_COUNT - 1),
    FIELDS(MusicBox, spindle_of, LOOSE, SPINDLE_COUNT),
    FIELD(MusicBox, bare_tries, 0, UINT16_MAX),
    TIMER_FIELD(MusicBox, catch_ends_ms, CATCH_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.loose = {2, 4, 0, 3, 1}, .needed = {1, 3, 2}};

/* The place that the gear on a spindle came from, or -1. */
static int place_on(const MusicBox *box, int spindle) {
    return position_of(spindle + 1, box->spindle_of, GEAR_COUNT);
}

static bool has_bare_spindle(const MusicBox *box) {
    return place_on(box, 0) < 0 || place_on(box, 1) < 0 || place_on(box, 2) < 0;
}

static bool is_right(const MusicBox *box, int spindle) {
    int place = place_on(box, spindle);
    return place >= 0 && box->deal.loose[place] == box->deal.needed[spindle];
}

/* The first spindle that lacks its gear, or -1. */
static int first_wrong(const MusicBox *box) {
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        if (!is_right(box, spindle)) {
            return spindle;
        }
    }
    return -1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    MusicBox *box = state;
    dice_draw(&dealer->explorer, box->deal.loose, GEAR_COUNT, GEAR_COUNT);
    dice_draw(&dealer->analyst, box->deal.needed, SPINDLE_COUNT, GEAR_COUNT);
}

static bool is_sound(const void *state) {
    const MusicBox *box = state;
    for (int place = 0; place < GEAR_COUNT; place++) {
        if (box->spindle_of[place] != LOOSE && place_on(box, box->spindle_of[place] - 1) != place) {
            return false;
        }
    }
    return all_differ(box->deal.loose, GEAR_COUNT) && all_differ(box->deal.needed, SPINDLE_COUNT);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue FITTED = {"gear_click", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("A gear clicks.")};
static const Cue RELEASED = {"whirr", CUE_JOLT, ESCAPE_TONE_GOLD,
                             TEXT("{1} releases the catch. The spring whirrs.")};
static const Cue WHIRRING = {"whirr", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("The spring whirrs.")};
static const Cue BARE = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                         TEXT("It spins on nothing. All three spindles need a gear.")};
static const Cue JAMMED = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                           TEXT("Clunk. Three gears, but not the right three in the right order.")};

static escape_result act(Turn *turn, const Move *move) {
    MusicBox *box = turn->state;
    if (turn->role == ESCAPE_ANALYST) {
        box->catch_ends_ms = turn->now_ms + CATCH_MS;
        turn_tell_only(turn, ESCAPE_EXPLORER, &RELEASED, NO_DETAIL);
        turn_tell_only(turn, ESCAPE_ANALYST, &WHIRRING, NO_DETAIL);
        return ESCAPE_OK;
    }
    move_swap_into_slot(move, box->spindle_of, GEAR_COUNT);
    turn_tell(turn, &FITTED, NO_DETAIL);
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    MusicBox *box = turn->state;
    box->catch_ends_ms = 0;
    if (has_bare_spindle(box)) {
        count_up(&box->bare_tries);
        turn_judge_wrong(turn, &BARE, NO_DETAIL);
    } else if (first_wrong(box) >= 0) {
        turn_judge_wrong(turn, &JAMMED, NO_DETAIL);
    } else {
        turn_solve(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_COUNT_TEETH,
    ASSIST_SHAKE,
    ASSIST_GLOW,
    ASSIST_TEETH
};

static bool has_tried_bare(const void *state) {
    return ((const MusicBox *)state)->bare_tries > 2;
}

static const Assist ASSISTS[] = {
    [ASSIST_COUNT_TEETH] = {TEXT("A line of the diagram stands out: more teeth, bigger gear."),
                            .is_due = has_tried_bare},
    [ASSIST_SHAKE] = {TEXT("A gear on the wrong spindle will rattle now."), .after_attempts = 3,
                      .spoils = true},
    [ASSIST_GLOW] = {TEXT("The gear that is needed next has begun to glow."), .after_attempts = 5,
                     .spoils = true},
    [ASSIST_TEETH] = {TEXT("The Explorer has rubbed the gears clean, and can count their teeth."),
                      .after_ms = 180 * SECOND_MS},
    {.notice = NULL},
};

static const Box CASE = {0, 0, 1000, 625};
static const Grid SPINDLE_BOXES = {{120, 250, 200, 312}, .columns = 3, .step_x = 280};
static const Grid TIN = {{0, 688, 200, 312}, .columns = 5, .step_x = 200};
static const Box WHOLE_TIN = {0, 625, 1000, 375};
static const Box CATCH = {300, 750, 400, 187};

static void show_gear(const Look *look, int place, const char *const spindle_ids[SPINDLE_COUNT]) {
    const MusicBox *box = look->state;
    const Gear *gear = &GEARS[box->deal.loose[place]];
    int spindle = box->spindle_of[place] - 1;
    Part part = {.kind = "gear",
                 .number = place + 1,
                 .role = ESCAPE_ROLE_PIECE,
                 .label = gear->name,
                 .text = spindle < 0 ? NULL : SPINDLES[spindle],
                 .art = gear->art,
                 .box = spindle < 0 ? grid_box(&TIN, place) : grid_box(&SPINDLE_BOXES, spindle),
                 .tone = gear->tone,
                 .states = spindle < 0 ? ESCAPE_STATE_PRIMARY : 0,
                 .verbs = box->catch_ends_ms == 0 ? CAN(PLACE) : 0,
                 .is_clue = true};
    if (look->board->solved && spindle >= 0) {
        part.states = ESCAPE_STATE_DONE;
    }
    if (look_has_assist(look, ASSIST_TEETH)) {
        part.label = SAY(look->words, "{1}, {2} teeth", PHRASE(gear->name), VERBATIM(gear->teeth));
        part.glyph = gear->teeth;
    }
    int wanting = first_wrong(box);
    if (look_has_assist(look, ASSIST_GLOW) && wanting >= 0 &&
        box->deal.needed[wanting] == box->deal.loose[place]) {
        part.text = SAY(look->words, "Glowing for: {1}", PHRASE(SPINDLES[wanting]));
        part.states |= ESCAPE_STATE_GLOWING;
    } else if (look_has_assist(look, ASSIST_SHAKE) && spindle >= 0 && !is_right(box, spindle)) {
        part.text = TEXT("Rattling on the wrong spindle");
        part.states |= ESCAPE_STATE_SHAKING;
    }
    view_add(look->view, &part);
    view_nest(look->view, spindle < 0 ? "" : spindle_ids[spindle]);
}

static void show_works(const Look *look) {
    const MusicBox *box = look->state;
    bool is_running = box->catch_ends_ms != 0;
    look_add_timed(
        look,
        (Part){.kind = "case",
               .role = ESCAPE_ROLE_IMAGE,
               .label = is_running ? TEXT("The music box, whirring") : TEXT("The open music box"),
               .art = look->board->solved ? "works_playing" : "works",
               .box = CASE,
               .tone = ESCAPE_TONE_WOOD,
               .states = ESCAPE_STATE_SCENERY},
        box->catch_ends_ms, CATCH_MS);
    const char *spindle_ids[SPINDLE_COUNT];
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        spindle_ids[spindle] =
            view_add(look->view, &(Part){.kind = "spindle",
                                         .number = spindle + 1,
                                         .role = ESCAPE_ROLE_SLOT,
                                         .label = SPINDLES[spindle],
                                         .art = "spindle",
                                         .box = grid_box(&SPINDLE_BOXES, spindle),
                                         .tone = ESCAPE_TONE_SILVER,
                                         .states = ESCAPE_STATE_TARGET});
    }
    view_add(look->view, &(Part){.kind = "tin",
                                 .role = ESCAPE_ROLE_SLOT,
                                 .label = TEXT("Back in the tin"),
                                 .art = "tin",
                                 .box = WHOLE_TIN,
                                 .states = ESCAPE_STATE_TARGET | ESCAPE_STATE_SCENERY});
    for (int place = 0; place < GEAR_COUNT; place++) {
        show_gear(look, place, spindle_ids);
    }
}

static void show_back(const Look *look) {
    const MusicBox *box = look->state;
    view_add_scenery(look->view, "case", look->board->solved ? "works_playing" : "works", CASE,
                     TEXT("The music box, with its works hidden"));
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        bool is_fitted = place_on(box, spindle) >= 0;
        Part part = {.kind = "spindle",
                     .number = spindle + 1,
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = SPINDLES[spindle],
                     .text =
                         is_fitted ? TEXT("It has a gear, but you cannot see which") : TEXT("Bare"),
                     .art = is_fitted ? "gear_hidden" : "spindle",
                     .box = grid_box(&SPINDLE_BOXES, spindle),
                     .tone = is_fitted ? ESCAPE_TONE_PAPER : ESCAPE_TONE_SILVER};
        if (look->board->solved) {
            const Gear *gear = &GEARS[box->deal.needed[spindle]];
            part.text = gear->name;
            part.art = gear->art;
            part.tone = gear->tone;
            part.states = ESCAPE_STATE_DONE;
        }
        view_add(look->view, &part);
    }
    look_add_timed(look,
                   (Part){.kind = "catch",
                          .role = ESCAPE_ROLE_BUTTON,
                          .label = TEXT("Release the catch"),
                          .text = has_bare_spindle(box)
                                      ? TEXT("Best to wait: a spindle is still bare")
                                      : TEXT("Tries all three gears at once"),
                          .art = "catch",
                          .box = CATCH,
                          .tone = ESCAPE_TONE_GOLD,
                          .states = ESCAPE_STATE_PRIMARY,
                          .verbs = box->catch_ends_ms == 0 ? CAN(PRESS) : 0},
                   box->catch_ends_ms, CATCH_MS);
}

static void show_stage(const Look *look) {
    if (look->role == ESCAPE_EXPLORER) {
        show_works(look);
    } else {
        show_back(look);
    }
}

static void show_documents(const Look *look) {
    const MusicBox *box = look->state;
    if (look->role == ESCAPE_EXPLORER) {
        view_add_document(look->view, "about", TEXT("A tin of spare gears"),
                          TEXT("Five gears for three spindles. Their teeth are too furred with "
                               "dust to count, but you can tell their sizes and metals."));
        return;
    }
    const char *sheet = look_add_sheet(look, "diagram", TEXT("Grandpa's diagram"), "blueprint");
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        const Gear *gear = &GEARS[box->deal.needed[spindle]];
        view_add(look->view, &(Part){.kind = "step",
                                     .number = spindle + 1,
                                     .role = ESCAPE_ROLE_TEXT,
                                     .label = SAY(look->words, "{1}:\n  {2}, {3} teeth",
                                                  PHRASE(SPINDLES[spindle]), PHRASE(gear->metal),
                                                  VERBATIM(gear->teeth)),
                                     .art = "diagram_gear",
                                     .glyph = gear->teeth,
                                     .tone = ESCAPE_TONE_PAPER,
                                     .is_clue = true});
        view_nest(look->view, sheet);
    }
    view_add_document(look->view, "margin", TEXT("In the margin"),
                      TEXT("\"Five gears in the tin, with 6, 8, 12, 16 and 20 teeth.\""));
    if (look_has_assist(look, ASSIST_COUNT_TEETH)) {
        view_add_text(look->view, "underlined", ESCAPE_TONE_AMBER,
                      TEXT("\"Count the teeth! The more it has, the bigger it is.\""));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void name_gears(const MusicBox *box, int count, Words *words) {
    for (int spindle = 0; spindle < count; spindle++) {
        words_append(words, spindle > 0 ? " " : "");
        WRITE(words, "{1}: {2}.", PHRASE(SPINDLES[spindle]),
              PHRASE(GEARS[box->deal.needed[spindle]].name));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "More teeth make a bigger gear. The Analyst has five tooth counts and the "
                     "Explorer five sizes: put each in order, and pair them up.");
        break;
    case EXPLAIN_PART:
        name_gears(state, 1, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        name_gears(state, 2, words);
        break;
    case EXPLAIN_ANSWER:
        name_gears(state, SPINDLE_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "The ballerina finishes her turn at last, to the waltz that they were married "
                     "to. A drawer slides out. In it, in his writing: \"I held your letters to the "
                     "candle, as you said.\"");
        break;
    }
}

static Advice advise(const void *state) {
    const MusicBox *box = state;
    int spindle = first_wrong(box);
    if (spindle < 0) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "catch", 0);
    }
    int place = position_of(box->deal.needed[spindle], box->deal.loose, GEAR_COUNT);
    return ADVISE_PLACE(ESCAPE_EXPLORER, "gear", place + 1, "spindle", spindle + 1);
}

const escape_puzzle MUSIC_BOX = {
    .id = "music_box",
    .title = TEXT("The Music Box"),
    .backdrop = "workbench",
    .baseline_ms = 3 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Tell {1} the size and metal of your five gears. Fit the three that the "
                    "diagram calls for, then ask for the catch to be released."),
               TEXT("{1} has the gears, but cannot count their teeth. Work out together which goes "
                    "where. When all three are on, release the catch.")},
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
