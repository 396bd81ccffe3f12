/* The Music Box.
 *
 * The Explorer has five gears, and can see their sizes and metals but cannot count their teeth.
 * The Analyst's diagram gives teeth and metals but no sizes. The Analyst releases the catch, and
 * two seconds later comes one verdict on all three spindles.
 *
 * In the easier form the teeth can be counted. In the harder, the gears are tarnished alike and
 * nearer in size, one is behind a panel that only the Analyst can open, and the diagram has no
 * outlines or figures, only words.
 */
#include "story/attic/attic.h"
#include "story/attic/our_words.h"

enum {
    GEAR_COUNT = 5,
    SPINDLE_COUNT = 3,
    CATCH_MS = 2 * SECOND_MS,
    LOOSE = 0
};

typedef struct Appearance {
    const char *name;
    const char *art;
    uint8_t tone;
} Appearance;

typedef struct Gear {
    const char *metal;
    const char *teeth;
    const char *teeth_in_words;
    Appearance bright;
    Appearance tarnished;
} Gear;

static const Gear GEARS[GEAR_COUNT] = {
    {TEXT("brass"),
     "6",
     TEXT("half a dozen teeth"),
     {TEXT("Tiny brass gear"), "gear_tiny", ESCAPE_TONE_GOLD},
     {TEXT("Tiny dull gear"), "dull_gear_tiny", ESCAPE_TONE_WOOD}},
    {TEXT("brass"),
     "8",
     TEXT("a tooth for each leg of a spider"),
     {TEXT("Small brass gear"), "gear_small", ESCAPE_TONE_GOLD},
     {TEXT("Small dull gear"), "dull_gear_small", ESCAPE_TONE_WOOD}},
    {TEXT("copper"),
     "12",
     TEXT("a tooth for each month of the year"),
     {TEXT("Medium copper gear"), "gear_medium", ESCAPE_TONE_RED},
     {TEXT("Medium dull gear"), "dull_gear_medium", ESCAPE_TONE_WOOD}},
    {TEXT("iron"),
     "16",
     TEXT("a tooth for each pawn in a chess set"),
     {TEXT("Large iron gear"), "gear_large", ESCAPE_TONE_SILVER},
     {TEXT("Large dull gear"), "dull_gear_large", ESCAPE_TONE_WOOD}},
    {TEXT("iron"),
     "20",
     TEXT("a tooth for every finger and toe"),
     {TEXT("Huge iron gear"), "gear_huge", ESCAPE_TONE_SILVER},
     {TEXT("Huge dull gear"), "dull_gear_huge", ESCAPE_TONE_WOOD}},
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
    uint8_t form;
    uint8_t hidden; /* the place whose gear is behind the panel, counting from 1, or 0 */
} MusicBox;
FITS_A_BOARD(MusicBox);

static const Field STATE_FIELDS[] = {
    FIELDS(MusicBox, deal.loose, 0, GEAR_COUNT - 1),
    FIELDS(MusicBox, deal.needed, 0, GEAR_COUNT - 1),
    FIELDS(MusicBox, spindle_of, LOOSE, SPINDLE_COUNT),
    FIELD(MusicBox, bare_tries, 0, UINT16_MAX),
    TIMER_FIELD(MusicBox, catch_ends_ms, CATCH_MS),
    FORM_FIELD(MusicBox),
    FIELD(MusicBox, hidden, 0, GEAR_COUNT),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.loose = {2, 4, 0, 3, 1}, .needed = {1, 3, 2}};

static const Appearance *appearance_of(const MusicBox *box, int gear) {
    return box->form == FORM_HARDER ? &GEARS[gear].tarnished : &GEARS[gear].bright;
}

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

static void shape(void *state, Form form, Dealer *dealer) {
    MusicBox *box = state;
    box->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        box->hidden = (uint8_t)(1 + dice_below(&dealer->shared, GEAR_COUNT));
    }
}

static bool is_sound(const void *state) {
    const MusicBox *box = state;
    for (int place = 0; place < GEAR_COUNT; place++) {
        if (box->spindle_of[place] != LOOSE && place_on(box, box->spindle_of[place] - 1) != place) {
            return false;
        }
    }
    if (box->hidden != 0 &&
        (box->form != FORM_HARDER || box->spindle_of[box->hidden - 1] != LOOSE)) {
        return false;
    }
    return all_differ(box->deal.loose, GEAR_COUNT) && all_differ(box->deal.needed, SPINDLE_COUNT);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue FITTED = {"gear_click", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("A gear clicks.")};
static const Cue RELEASED = {"whirr", CUE_JOLT, ESCAPE_TONE_GOLD,
                             TEXT("{1} releases the catch. The spring whirrs.")};
static const Cue WHIRRING = {"whirr", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("The spring whirrs.")};
static const Cue FREED = {"gear_click", CUE_JOY, ESCAPE_TONE_GOLD,
                          TEXT("The back panel opens, and a fifth gear rolls into the tin.")};
static const Cue BARE = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                         TEXT("It spins on nothing. All three spindles need a gear.")};
static const Cue JAMMED = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                           TEXT("Clunk. Three gears, but not the right three in the right order.")};

static escape_result act(Turn *turn, const Move *move) {
    MusicBox *box = turn->state;
    if (move_is(move, "panel")) {
        box->hidden = 0;
        turn_tell(turn, &FREED, NO_DETAIL);
        return ESCAPE_OK;
    }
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
    ASSIST_TEETH,
    ASSIST_OILED
};

static bool is_dusty(const void *state) {
    return ((const MusicBox *)state)->form != FORM_EASIER;
}

static bool has_tried_bare(const void *state) {
    return is_dusty(state) && ((const MusicBox *)state)->bare_tries > 2;
}

static const Assist ASSISTS[] = {
    [ASSIST_COUNT_TEETH] = {TEXT("A line of the diagram stands out: more teeth, bigger gear."),
                            .is_due = has_tried_bare},
    [ASSIST_SHAKE] = {TEXT("Listen: a gear rattles on the wrong spindle."), .after_attempts = 3,
                      .spoils = true},
    [ASSIST_GLOW] = {TEXT("The next gear to fit catches the light."), .after_attempts = 5,
                     .spoils = true},
    [ASSIST_TEETH] = {TEXT("The Explorer has rubbed the gears clean, and can count their teeth."),
                      .after_ms = 180 * SECOND_MS, .is_due = is_dusty},
    [ASSIST_OILED] = {TEXT("A drop of oil has done wonders: the gears are clean, and one on the "
                           "wrong spindle will rattle."),
                      .needs_easing = true},
    {.notice = NULL},
};

static const Box CASE = {0, 0, 1000, 625};
static const Grid SPINDLE_BOXES = {{120, 250, 200, 312}, .columns = 3, .step_x = 280};
static const Grid TIN = {{0, 688, 200, 312}, .columns = 5, .step_x = 200};
static const Box WHOLE_TIN = {0, 625, 1000, 375};
static const Box CATCH = {300, 750, 400, 187};
static const Box PANEL = {60, 750, 400, 187};
static const Box CATCH_BESIDE_PANEL = {540, 750, 400, 187};

static bool are_teeth_clean(const Look *look) {
    return !is_dusty(look->state) || look_has_assist(look, ASSIST_TEETH) ||
           look_has_assist(look, ASSIST_OILED);
}

static void show_gear(const Look *look, int place, const char *const spindle_ids[SPINDLE_COUNT]) {
    const MusicBox *box = look->state;
    const Appearance *gear = appearance_of(box, box->deal.loose[place]);
    const char *teeth = GEARS[box->deal.loose[place]].teeth;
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
    if (are_teeth_clean(look)) {
        part.label = SAY(look->words, "{1}, {2} teeth", PHRASE(gear->name), VERBATIM(teeth));
        part.glyph = teeth;
    }
    bool can_rattle = look_has_assist(look, ASSIST_SHAKE) || look_has_assist(look, ASSIST_OILED);
    int wanting = first_wrong(box);
    if (look_has_assist(look, ASSIST_GLOW) && wanting >= 0 &&
        box->deal.needed[wanting] == box->deal.loose[place]) {
        part.text = SAY(look->words, "Glowing for: {1}", PHRASE(SPINDLES[wanting]));
        part.states |= ESCAPE_STATE_GLOWING;
    } else if (can_rattle && spindle >= 0 && !is_right(box, spindle)) {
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
               .art = "works",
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
        if (box->hidden != place + 1) {
            show_gear(look, place, spindle_ids);
        }
    }
}

static void show_panel(const Look *look) {
    bool is_shut = ((const MusicBox *)look->state)->hidden != 0;
    view_add(look->view,
             &(Part){.kind = "panel",
                     .role = ESCAPE_ROLE_BUTTON,
                     .label = is_shut ? TEXT("Open the panel") : TEXT("The panel, open"),
                     .text = is_shut ? TEXT("Something is loose behind it") : TEXT("Empty now"),
                     .art = "back_panel",
                     .box = PANEL,
                     .tone = ESCAPE_TONE_WOOD,
                     .states = is_shut ? 0 : ESCAPE_STATE_DONE,
                     .verbs = is_shut ? CAN(PRESS) : 0});
}

static void show_back(const Look *look) {
    const MusicBox *box = look->state;
    view_add_scenery(look->view, "case", "works", CASE,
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
        view_add(look->view, &part);
    }
    if (box->form == FORM_HARDER) {
        show_panel(look);
    }
    look_add_timed(look,
                   (Part){.kind = "catch",
                          .role = ESCAPE_ROLE_BUTTON,
                          .label = TEXT("Release the catch"),
                          .text = has_bare_spindle(box)
                                      ? TEXT("Best to wait: a spindle is still bare")
                                      : TEXT("Tries all three gears at once"),
                          .art = "catch",
                          .box = box->form == FORM_HARDER ? CATCH_BESIDE_PANEL : CATCH,
                          .tone = ESCAPE_TONE_GOLD,
                          .states = ESCAPE_STATE_PRIMARY,
                          .verbs = box->catch_ends_ms == 0 ? CAN(PRESS) : 0},
                   box->catch_ends_ms, CATCH_MS);
}

/* It is like the smallest gear that fills the gap between a spindle's gear and the next. */
static void show_idler(const Look *look, int spindle) {
    static const int RADII[GEAR_COUNT] = {39, 51, 64, 77, 90}; /* as they are painted */
    const MusicBox *box = look->state;
    Box left = grid_box(&SPINDLE_BOXES, spindle);
    int left_radius = RADII[box->deal.needed[spindle]];
    int gap = SPINDLE_BOXES.step_x - left_radius - RADII[box->deal.needed[spindle + 1]];
    int size = 0;
    while (size < GEAR_COUNT - 1 && 2 * RADII[size] < gap) {
        size++;
    }
    escape_point hub = box_centre(left);
    hub.x = (int16_t)(hub.x + left_radius + gap / 2);
    view_add(look->view, &(Part){.kind = "idler",
                                 .number = spindle + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("An idler, turning"),
                                 .art = appearance_of(box, size)->art,
                                 .box = box_around(hub, left.width, left.height),
                                 .tone = ESCAPE_TONE_WOOD,
                                 .states = ESCAPE_STATE_DONE | ESCAPE_STATE_SCENERY});
}

/* In the order that they mesh, as each turns against the one before. */
static void show_playing(const Look *look) {
    const MusicBox *box = look->state;
    view_add_scenery(look->view, "case", "works_playing", CASE, TEXT("The music box, playing"));
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        const Appearance *gear = appearance_of(box, box->deal.needed[spindle]);
        view_add(look->view, &(Part){.kind = "spindle",
                                     .number = spindle + 1,
                                     .role = ESCAPE_ROLE_IMAGE,
                                     .label = SPINDLES[spindle],
                                     .text = gear->name,
                                     .art = gear->art,
                                     .box = grid_box(&SPINDLE_BOXES, spindle),
                                     .tone = gear->tone,
                                     .states = ESCAPE_STATE_DONE});
        if (spindle + 1 < SPINDLE_COUNT) {
            show_idler(look, spindle);
        }
    }
}

static void show_stage(const Look *look) {
    if (look->board->solved) {
        show_playing(look);
    } else if (look->role == ESCAPE_EXPLORER) {
        show_works(look);
    } else {
        show_back(look);
    }
}

static const char *about_the_tin(const Look *look) {
    const MusicBox *box = look->state;
    if (box->hidden != 0) {
        return TEXT("Five hollows in the felt, and only four gears. Something rattles at the back "
                    "of the box, where you cannot reach.");
    }
    if (are_teeth_clean(look)) {
        return TEXT("Grandpa tagged each one with its number of teeth.");
    }
    return box->form == FORM_HARDER
               ? TEXT("They are tarnished all alike, and too furred with dust to count their "
                      "teeth. Only their sizes differ, and not by much.")
               : TEXT("Their teeth are too furred with dust to count, but you can tell their sizes "
                      "and metals.");
}

static void show_step(const Look *look, int spindle) {
    const MusicBox *box = look->state;
    const Gear *gear = &GEARS[box->deal.needed[spindle]];
    Blank where = PHRASE(SPINDLES[spindle]);
    Part part = {.kind = "step",
                 .number = spindle + 1,
                 .role = ESCAPE_ROLE_TEXT,
                 .tone = ESCAPE_TONE_PAPER,
                 .is_clue = true};
    if (box->form == FORM_HARDER) {
        part.label = SAY(look->words, "{1}:\n  {2}", where, PHRASE(gear->teeth_in_words));
    } else {
        part.label = SAY(look->words, "{1}:\n  {2}, {3} teeth", where, PHRASE(gear->metal),
                         VERBATIM(gear->teeth));
        part.art = "diagram_gear";
        part.glyph = gear->teeth;
    }
    view_add(look->view, &part);
}

static void show_documents(const Look *look) {
    if (look->role == ESCAPE_EXPLORER) {
        view_add_document(look->view, "about", TEXT("A tin of spare gears"), about_the_tin(look));
        return;
    }
    const char *sheet = look_add_sheet(look, "diagram", TEXT("Grandpa's diagram"), "blueprint");
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        show_step(look, spindle);
        view_nest(look->view, sheet);
    }
    if (!is_dusty(look->state)) {
        return;
    }
    view_add_document(look->view, "margin", TEXT("In the margin"),
                      TEXT("\"Five gears in the tin, with 6, 8, 12, 16 and 20 teeth.\""));
    if (look_has_assist(look, ASSIST_COUNT_TEETH)) {
        view_add_text(look->view, "underlined", ESCAPE_TONE_AMBER,
                      TEXT("\"Count the teeth! The more it has, the bigger it is.\""));
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const BRIEFS[][2] = {
        [FORM_USUAL] = {TEXT("Tell {1} the size and metal of your five gears. Fit the three that "
                             "the diagram calls for, then ask for the catch to be released."),
                        TEXT("{1} has the gears, but cannot count their teeth. Work out together "
                             "which goes where. When all three are on, release the catch.")},
        [FORM_EASIER] = {TEXT("Ask {1} how many teeth each spindle needs, and fit those three "
                              "gears. Then ask for the catch to be released."),
                         TEXT("{1} has the gears. Say how many teeth each spindle needs. When all "
                              "three are on, release the catch.")},
        [FORM_HARDER] = {TEXT("Find all five gears, and tell {1} their sizes. Fit the three that "
                              "the diagram calls for, then ask for the catch to be released."),
                         TEXT("{1} has gears, but cannot count their teeth. Work out together "
                              "which goes where. When all three are on, release the catch.")}};
    return BRIEFS[((const MusicBox *)state)->form][role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void name_gears(const MusicBox *box, int count, Words *words) {
    for (int spindle = 0; spindle < count; spindle++) {
        words_append(words, spindle > 0 ? " " : "");
        WRITE(words, "{1}: {2}.", PHRASE(SPINDLES[spindle]),
              PHRASE(appearance_of(box, box->deal.needed[spindle])->name));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    if (((const MusicBox *)state)->hidden != 0 && explanation != EXPLAIN_SOLVED) {
        WRITE(words, "The fifth gear is behind the Analyst's panel. ");
    }
    switch (explanation) {
    case EXPLAIN_NUDGE:
        if (!is_dusty(state)) {
            WRITE(words, "Each gear has a tag with its number of teeth. The Analyst's diagram has "
                         "one such number for each spindle, from left to right.");
            break;
        }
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
                     "to. Under the works lies a slip in his writing: \"I held your letters to the "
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
    if (box->hidden == place + 1) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "panel", 0);
    }
    return ADVISE_PLACE(ESCAPE_EXPLORER, "gear", place + 1, "spindle", spindle + 1);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    return SAY(words,
               couple->song[0] != '\0'
                   ? TEXT("The waltz ends, and a second cylinder drops into place. It is engraved "
                          "\"For {1} and {2}\".")
                   : TEXT("There is just room between the trunk and the chair, should {1} and {2} "
                          "care to dance."),
               VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

const escape_puzzle MUSIC_BOX = {
    .id = "music_box",
    .title = TEXT("The Music Box"),
    .backdrop = "workbench",
    .baseline_ms = 3 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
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
    .plays_their_song = true,
};
