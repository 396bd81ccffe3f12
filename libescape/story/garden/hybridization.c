/* Hybridization.
 *
 * There are three crosses. For each, a player may open a locket once, and is shown for four seconds
 * the parent that the partner must pick from six. The Analyst brushes the pollen across, which
 * takes two seconds, right or wrong. After a wrong cross the lockets open again.
 *
 * The easier form has two crosses, and its lockets open for longer and as often as is wanted. The
 * harder has four, and a locket has two sides: one flower gives the shape, and another the rest.
 * Easing takes the flowers of the wrong shape off the benches.
 */
#include "story/garden/garden.h"

/* A specimen is its form times six, plus its colour times two, plus its leaf. */
enum {
    FORM_COUNT = 3,
    COLOUR_COUNT = 3,
    LEAF_COUNT = 2,
    FORM_STEP = COLOUR_COUNT * LEAF_COUNT,
    SPECIMEN_COUNT = FORM_COUNT * FORM_STEP,

    MOST_CROSSES = 4,
    SHELF_SIZE = 3,
    BENCH_SIZE = 6,
    BENCH_COUNT = 2 * MOST_CROSSES,
    LONGEST_LOCKET_MS = 8 * SECOND_MS,
    BRUSH_MS = 2 * SECOND_MS
};

typedef struct Season {
    int cross_count;
    int32_t locket_ms;
    const char *locket_text;
} Season;

static const Season SEASONS[FORM_KINDS] = {
    [FORM_USUAL] = {3, 4 * SECOND_MS, TEXT("Shows, for four seconds, what your partner must pick")},
    [FORM_EASIER] = {2, LONGEST_LOCKET_MS,
                     TEXT("Shows, for eight seconds, what your partner must pick")},
    [FORM_HARDER] = {MOST_CROSSES, 3 * SECOND_MS,
                     TEXT("Shows one side for three seconds, and then turns to the other")},
};

/* A bench is its cross times two, plus its role. */
typedef struct Deal {
    uint8_t specimens[BENCH_COUNT * BENCH_SIZE]; /* shared */
    uint8_t parents[BENCH_COUNT]; /* a place on the bench: it belongs to the other role */
} Deal;

/* By role. */
typedef struct Attempt {
    uint8_t picks[2]; /* counting from 1 */
    bool is_locket_open[2];
    bool is_turned_over[2];
    bool has_looked[2];
    int64_t locket_ends_ms[2];
} Attempt;

typedef struct Nursery {
    Deal deal;
    uint8_t form;
    uint8_t crossed_count;
    Attempt attempt;
    int64_t brush_ends_ms;
} Nursery;
FITS_A_BOARD(Nursery);

static const Field STATE_FIELDS[] = {
    FIELDS(Nursery, deal.specimens, 0, SPECIMEN_COUNT - 1),
    FIELDS(Nursery, deal.parents, 0, BENCH_SIZE - 1),
    FORM_FIELD(Nursery),
    FIELD(Nursery, crossed_count, 0, MOST_CROSSES),
    FIELDS(Nursery, attempt.picks, 0, BENCH_SIZE),
    FIELDS(Nursery, attempt.is_locket_open, 0, 1),
    FIELDS(Nursery, attempt.is_turned_over, 0, 1),
    FIELDS(Nursery, attempt.has_looked, 0, 1),
    TIMER_FIELDS(Nursery, attempt.locket_ends_ms, LONGEST_LOCKET_MS + GRACE_MS),
    TIMER_FIELD(Nursery, brush_ends_ms, BRUSH_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.specimens = {0,  7,  2,  9,  1,  8,  16, 9,  11, 14, 8, 17,
                                              13, 4,  0,  17, 12, 5,  6,  3,  1,  8,  7, 2,
                                              10, 15, 17, 8,  14, 11, 5,  12, 0,  16, 1, 13,
                                              2,  17, 14, 5,  3,  16, 7,  10, 0,  11, 4, 6},
                                .parents = {4, 3, 3, 2, 0, 0, 4, 1}};

static int cross_count(const Nursery *nursery) {
    return SEASONS[nursery->form].cross_count;
}

static int cross_of(const Nursery *nursery) {
    return (int)least(nursery->crossed_count, cross_count(nursery) - 1);
}

static int specimen_at(const Deal *dealt, int cross, int role, int place) {
    return dealt->specimens[(2 * cross + role) * BENCH_SIZE + place];
}

static int parent_place(const Deal *dealt, int cross, int role) {
    return dealt->parents[2 * cross + role];
}

static int parent_of(const Deal *dealt, int cross, int role) {
    return specimen_at(dealt, cross, role, parent_place(dealt, cross, role));
}

static bool has_picked_well(const Nursery *nursery, int role) {
    return nursery->attempt.picks[role] ==
           parent_place(&nursery->deal, cross_of(nursery), role) + 1;
}

/* It has the form of the first, and the colour and leaf of the second. */
static int hybrid_of(int first, int second) {
    return first / FORM_STEP * FORM_STEP + second % FORM_STEP;
}

static int offspring_of(const Deal *dealt, int cross) {
    return hybrid_of(parent_of(dealt, cross, ESCAPE_EXPLORER),
                     parent_of(dealt, cross, ESCAPE_ANALYST));
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* Six of the eight that two forms and two colours make, so that every feature matters. */
static void stock_bench(uint8_t specimens[BENCH_SIZE], Dice *dice) {
    uint8_t forms[2];
    uint8_t colours[2];
    dice_draw(dice, forms, 2, FORM_COUNT);
    dice_draw(dice, colours, 2, COLOUR_COUNT);
    dice_draw(dice, specimens, BENCH_SIZE, 2 * 2 * LEAF_COUNT);
    for (int place = 0; place < BENCH_SIZE; place++) {
        int drawn = specimens[place];
        specimens[place] = (uint8_t)(forms[drawn / 4] * FORM_STEP +
                                     colours[drawn / 2 % 2] * LEAF_COUNT + drawn % LEAF_COUNT);
    }
}

static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Nursery *)state)->deal;
    for (size_t bench = 0; bench < BENCH_COUNT; bench++) {
        Dice *seer = bench % 2 == ESCAPE_EXPLORER ? &dealer->analyst : &dealer->explorer;
        stock_bench(&dealt->specimens[bench * BENCH_SIZE], &dealer->shared);
        dealt->parents[bench] = (uint8_t)dice_below(seer, BENCH_SIZE);
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    (void)dealer;
    ((Nursery *)state)->form = (uint8_t)form;
}

static bool is_sound(const void *state) {
    const Deal *dealt = &((const Nursery *)state)->deal;
    for (size_t bench = 0; bench < BENCH_COUNT; bench++) {
        if (!all_differ(&dealt->specimens[bench * BENCH_SIZE], BENCH_SIZE)) {
            return false;
        }
    }
    return true;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const char *const OFFSPRING[MOST_CROSSES] = {TEXT("First Glance"), TEXT("Forty Nights"),
                                                    TEXT("Still Yours"), TEXT("Late Light")};

static const Cue OPENED = {"locket", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("The locket springs open.")};
static const Cue TURNED = {"locket", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("The locket turns over.")};
static const Cue SHUT = {"locket", CUE_FELT, ESCAPE_TONE_MUTED, TEXT("The locket snaps shut.")};
static const Cue CHOSEN = {"pot_chosen", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("A pot is drawn out.")};
static const Cue BRUSHED = {"pollen", CUE_JOLT, ESCAPE_TONE_GOLD,
                            TEXT("The pollen is brushed across.")};
static const Cue TOOK = {"flower_opens", CUE_JOY, ESCAPE_TONE_ROSE,
                         TEXT("It takes! They called this one {2}.")};
static const Cue FAILED =
    WRONG_CUE(TEXT("It does not take. You may each look in your locket again."));

static void show_side(Turn *turn, int role, bool is_turned_over) {
    Nursery *nursery = turn->state;
    Attempt *attempt = &nursery->attempt;
    attempt->is_locket_open[role] = true;
    attempt->is_turned_over[role] = is_turned_over;
    /* The grace makes up for the time that the picture takes to arrive. */
    attempt->locket_ends_ms[role] =
        turn->has_extended_timing ? 0 : turn->now_ms + SEASONS[nursery->form].locket_ms + GRACE_MS;
    turn_tell_only(turn, role, is_turned_over ? &TURNED : &OPENED, NO_DETAIL);
}

static escape_result act(Turn *turn, const Move *move) {
    Nursery *nursery = turn->state;
    Attempt *attempt = &nursery->attempt;
    if (move_is(move, "brush")) {
        nursery->brush_ends_ms = turn->now_ms + BRUSH_MS;
        turn_tell(turn, &BRUSHED, NO_DETAIL);
    } else if (move_is(move, "locket")) {
        attempt->has_looked[turn->role] = true;
        show_side(turn, turn->role,
                  attempt->is_locket_open[turn->role] && !attempt->is_turned_over[turn->role]);
    } else {
        attempt->picks[turn->role] = (uint8_t)(move->index + 1);
        turn_tell(turn, &CHOSEN, NO_DETAIL);
    }
    return ESCAPE_OK;
}

static void judge_cross(Turn *turn) {
    Nursery *nursery = turn->state;
    int cross = cross_of(nursery);
    if (!has_picked_well(nursery, ESCAPE_EXPLORER) || !has_picked_well(nursery, ESCAPE_ANALYST)) {
        memset(nursery->attempt.has_looked, 0, sizeof nursery->attempt.has_looked);
        turn_judge_wrong(turn, &FAILED, NO_DETAIL);
        return;
    }
    memset(&nursery->attempt, 0, sizeof nursery->attempt);
    nursery->crossed_count = (uint8_t)(cross + 1);
    turn_judge_step(turn, &TOOK, PHRASE(OFFSPRING[cross]), cross, cross_count(nursery));
    turn_spend_hint(turn);
    if (nursery->crossed_count == cross_count(nursery)) {
        turn_solve(turn);
    }
}

static void fall_due(Turn *turn) {
    Nursery *nursery = turn->state;
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if (nursery->attempt.locket_ends_ms[role] != turn->now_ms) {
            continue;
        }
        if (nursery->form == FORM_HARDER && !nursery->attempt.is_turned_over[role]) {
            show_side(turn, role, true);
        } else {
            nursery->attempt.locket_ends_ms[role] = 0;
            nursery->attempt.is_locket_open[role] = false;
            turn_tell_only(turn, role, &SHUT, NO_DETAIL);
        }
    }
    if (nursery->brush_ends_ms == turn->now_ms) {
        nursery->brush_ends_ms = 0;
        judge_cross(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_LOOK_AGAIN,
    ASSIST_ONE_PARENT,
    ASSIST_THINNED
};

static bool has_stiff_lockets(const void *state) {
    return ((const Nursery *)state)->form != FORM_EASIER;
}

static const Assist ASSISTS[] = {
    [ASSIST_LOOK_AGAIN] = {TEXT("The hinges have eased: open your lockets as often as you like."),
                           .is_due = has_stiff_lockets, .after_attempts = 1},
    [ASSIST_ONE_PARENT] = {TEXT("The flower that the Explorer needs is glowing."),
                           .after_attempts = 2, .spoils = true},
    [ASSIST_THINNED] = {TEXT("The flowers of the wrong shape have been taken off your benches."),
                        .needs_easing = true},
    {.notice = NULL},
};

static const Grid BENCH = {{140, 313, 200, 250}, .columns = 3, .step_x = 260, .step_y = 250};
static const Grid POTS = {{380, 31, 200, 250}, .columns = SHELF_SIZE, .step_x = 200};
static const Box LOCKET = {40, 0, 300, 313};
static const Box SIDE_SIGN = {90, 251, 200, 62};
static const Box PORTRAIT = {90, 31, 200, 250};

#define FOR_EACH_LEAF(start) start "_round", start "_feathery"
#define FOR_EACH_COLOUR(start)                                                                     \
    FOR_EACH_LEAF(start "_pink"), FOR_EACH_LEAF(start "_gold"), FOR_EACH_LEAF(start "_blue")

static const char *const SPECIMEN_ARTS[SPECIMEN_COUNT] = {FOR_EACH_COLOUR("specimen_star"),
                                                          FOR_EACH_COLOUR("specimen_bell"),
                                                          FOR_EACH_COLOUR("specimen_cup")};

static void write_specimen(Words *words, int specimen) {
    static const char *const FORMS[FORM_COUNT] = {TEXT("star"), TEXT("bell"), TEXT("cup")};
    static const char *const COLOURS[COLOUR_COUNT] = {TEXT("Plain pink"), TEXT("Striped gold"),
                                                      TEXT("Spotted blue")};
    static const char *const LEAVES[LEAF_COUNT] = {TEXT("round"), TEXT("feathery")};
    WRITE(words, "{1} {2}, {3} leaves", PHRASE(COLOURS[specimen % FORM_STEP / LEAF_COUNT]),
          PHRASE(FORMS[specimen / FORM_STEP]), PHRASE(LEAVES[specimen % LEAF_COUNT]));
}

static Part specimen_part(const Look *look, const char *kind, int specimen, Box box) {
    static const uint8_t TONES[COLOUR_COUNT] = {ESCAPE_TONE_ROSE, ESCAPE_TONE_GOLD,
                                                ESCAPE_TONE_BLUE};
    write_specimen(look->words, specimen);
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_IMAGE,
                  .label = words_finish(look->words),
                  .art = SPECIMEN_ARTS[specimen],
                  .box = box,
                  .tone = TONES[specimen % FORM_STEP / LEAF_COUNT],
                  .is_clue = true};
}

/* Each side of a double locket is true in what it gives, and false in all else. */
static int portrayed(const Nursery *nursery, int role) {
    int parent = parent_of(&nursery->deal, cross_of(nursery), 1 - role);
    if (nursery->form != FORM_HARDER) {
        return parent;
    }
    int other_form = (parent + FORM_STEP) % SPECIMEN_COUNT;
    int other_colour_and_leaf = ((parent + LEAF_COUNT) % FORM_STEP) ^ 1;
    return nursery->attempt.is_turned_over[role] ? hybrid_of(other_form, parent)
                                                 : hybrid_of(parent, other_colour_and_leaf);
}

static void show_portrait(const Look *look) {
    const Nursery *nursery = look->state;
    bool is_double = nursery->form == FORM_HARDER;
    bool is_turned_over = nursery->attempt.is_turned_over[look->role];
    int64_t ends_ms = nursery->attempt.locket_ends_ms[look->role];
    Part portrait = specimen_part(look, "portrait", portrayed(nursery, look->role), PORTRAIT);
    /* It keeps the locket's id, and so the keyboard's focus, which has it read out. */
    look_add_timed(look,
                   (Part){.kind = "locket",
                          .role = ESCAPE_ROLE_BUTTON,
                          .label = portrait.label,
                          .text = !is_double ? TEXT("Your partner must pick this one")
                                  : is_turned_over
                                      ? TEXT("Your partner's has this colour and these leaves")
                                      : TEXT("Your partner's has this shape"),
                          .art = "locket_open",
                          .box = LOCKET,
                          .tone = ESCAPE_TONE_GOLD,
                          .verbs = is_double && ends_ms == 0 ? CAN(PRESS) : 0,
                          .is_clue = true},
                   ends_ms, SEASONS[nursery->form].locket_ms + GRACE_MS);
    portrait.states = ESCAPE_STATE_SCENERY;
    view_add(look->view, &portrait);
    if (is_double) {
        garden_add_sign(look, "side", 1 + is_turned_over,
                        is_turned_over ? TEXT("The rest") : TEXT("The shape"), SIDE_SIGN);
    }
}

static void show_locket(const Look *look) {
    const Nursery *nursery = look->state;
    const Attempt *attempt = &nursery->attempt;
    if (attempt->is_locket_open[look->role]) {
        show_portrait(look);
        return;
    }
    bool can_open = !attempt->has_looked[look->role] || look->has_extended_timing ||
                    !has_stiff_lockets(nursery) || look_has_assist(look, ASSIST_LOOK_AGAIN);
    view_add(look->view,
             &(Part){.kind = "locket",
                     .role = ESCAPE_ROLE_BUTTON,
                     .label = can_open ? TEXT("Open the locket") : TEXT("Shut fast"),
                     .text = !can_open ? TEXT("It opens again once you have tried a cross")
                             : look->has_extended_timing
                                 ? TEXT("Shows the flower that your partner must pick")
                                 : SEASONS[nursery->form].locket_text,
                     .art = "locket",
                     .box = LOCKET,
                     .tone = ESCAPE_TONE_GOLD,
                     .states = ESCAPE_STATE_PRIMARY,
                     .verbs = can_open ? CAN(PRESS) : 0});
}

static void show_pot(const Look *look, int cross, int place) {
    static const char *const NAMES[MOST_CROSSES] = {TEXT("Cross 1"), TEXT("Cross 2"),
                                                    TEXT("Cross 3"), TEXT("Cross 4")};
    const Nursery *nursery = look->state;
    Part pot = {.kind = "pot",
                .role = ESCAPE_ROLE_IMAGE,
                .label = NAMES[cross],
                .text = TEXT("An empty pot"),
                .art = "empty_pot",
                .box = grid_box(&POTS, place),
                .tone = ESCAPE_TONE_WOOD};
    if (cross < nursery->crossed_count) {
        pot = specimen_part(look, "pot", offspring_of(&nursery->deal, cross), pot.box);
        pot.text = OFFSPRING[cross];
        pot.states = ESCAPE_STATE_DONE;
    }
    pot.number = cross + 1;
    view_add(look->view, &pot);
}

/* The shelf moves along for a fourth pot. */
static void show_shelf(const Look *look) {
    int first = (int)greatest(cross_of(look->state) + 1 - SHELF_SIZE, 0);
    for (int place = 0; place < least(cross_count(look->state), SHELF_SIZE); place++) {
        show_pot(look, first + place, place);
    }
}

static bool is_taken_away(const Look *look, int place) {
    const Nursery *nursery = look->state;
    int cross = cross_of(nursery);
    return look_has_assist(look, ASSIST_THINNED) &&
           nursery->attempt.picks[look->role] != place + 1 &&
           specimen_at(&nursery->deal, cross, look->role, place) / FORM_STEP !=
               parent_of(&nursery->deal, cross, look->role) / FORM_STEP;
}

static void show_bench(const Look *look) {
    const Nursery *nursery = look->state;
    int cross = cross_of(nursery);
    for (int place = 0; place < BENCH_SIZE; place++) {
        if (is_taken_away(look, place)) {
            continue;
        }
        Part part =
            specimen_part(look, "specimen", specimen_at(&nursery->deal, cross, look->role, place),
                          grid_box(&BENCH, place));
        part.number = place + 1;
        part.role = ESCAPE_ROLE_BUTTON;
        part.verbs = nursery->brush_ends_ms == 0 ? CAN(PRESS) : 0;
        if (nursery->attempt.picks[look->role] == place + 1) {
            part.text = TEXT("Your pick");
            part.states = ESCAPE_STATE_SELECTED;
        } else if (look->role == ESCAPE_EXPLORER && look_has_assist(look, ASSIST_ONE_PARENT) &&
                   place == parent_place(&nursery->deal, cross, look->role)) {
            part.text = TEXT("Glowing: this is the one");
            part.states = ESCAPE_STATE_GLOWING;
        }
        view_add(look->view, &part);
    }
}

static void show_stage(const Look *look) {
    const Nursery *nursery = look->state;
    bool are_picked = nursery->attempt.picks[0] != 0 && nursery->attempt.picks[1] != 0;
    if (!look->board->solved) {
        show_locket(look);
    }
    show_shelf(look);
    show_bench(look);
    look_add_trial(look,
                   (Part){.kind = "brush",
                          .label = TEXT("Cross them"),
                          .text = are_picked ? TEXT("Brushes pollen from one pick to the other")
                                             : TEXT("First you must each pick a flower"),
                          .art = "pollen_brush",
                          .box = CONTROL_AT(350),
                          .verbs = are_picked ? CAN(PRESS) : 0},
                   nursery->brush_ends_ms, BRUSH_MS);
}

static void write_parents(const Deal *dealt, int cross, Words *words) {
    WRITE(words, "For the Explorer: ");
    write_specimen(words, parent_of(dealt, cross, ESCAPE_EXPLORER));
    WRITE(words, ". For the Analyst: ");
    write_specimen(words, parent_of(dealt, cross, ESCAPE_ANALYST));
    words_append(words, ".");
}

static void show_documents(const Look *look) {
    const Nursery *nursery = look->state;
    Blank partner = VERBATIM(look->partner);
    const char *title = SAY(look->words, "Cross {1} of {2}", NUMBER(cross_of(nursery) + 1),
                            NUMBER(cross_count(nursery)));
    const char *task =
        nursery->form != FORM_HARDER ? TEXT("Look for three things: its shape, its colour and its "
                                            "leaves. Say them aloud to {1} as you look.")
        : look->has_extended_timing
            ? TEXT("Your locket has two sides: press it to turn it. {1}'s flower has the shape of "
                   "the first, and the colour and leaves of the second.")
            : TEXT("Your locket shows two flowers, one after the other. {1}'s has the shape of the "
                   "first, and the colour and leaves of the second.");
    view_add_document(look->view, "task", title, SAY(look->words, task, partner));
    view_add_text(look->view, "partners_pick", ESCAPE_TONE_TEAL,
                  SAY(look->words,
                      nursery->attempt.picks[1 - look->role] != 0
                          ? TEXT("{1} has picked a flower.")
                          : TEXT("{1} has not picked a flower yet."),
                      partner));
    if (nursery->crossed_count > 0) {
        const char *sheet = look_add_sheet(look, "book", TEXT("The stud book"), "field_notes");
        for (int cross = 0; cross < nursery->crossed_count; cross++) {
            WRITE(look->words, "{1} = ", PHRASE(OFFSPRING[cross]));
            write_specimen(look->words, parent_of(&nursery->deal, cross, ESCAPE_EXPLORER));
            words_append(look->words, " + ");
            write_specimen(look->words, parent_of(&nursery->deal, cross, ESCAPE_ANALYST));
            look_add_clue_line(look, sheet, "entry", cross + 1, words_finish(look->words));
        }
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const void *state, Explanation explanation, Words *words) {
    const Deal *dealt = &((const Nursery *)state)->deal;
    int cross = cross_of(state);
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "What is in your locket is not for your own bench. Open it while your partner "
                     "listens, and say three things aloud: colour, shape, leaves.");
        if (((const Nursery *)state)->form == FORM_HARDER) {
            WRITE(words,
                  " Take only the shape from the first flower, and the rest from the second.");
        }
        break;
    case EXPLAIN_PART:
        WRITE(words, "In cross {1}, the Explorer must pick: ", NUMBER(cross + 1));
        write_specimen(words, parent_of(dealt, cross, ESCAPE_EXPLORER));
        words_append(words, ".");
        break;
    case EXPLAIN_NEARLY_ALL:
    case EXPLAIN_ANSWER:
        WRITE(words, "Cross {1}. ", NUMBER(cross + 1));
        write_parents(dealt, cross, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "Each has a copper tag, with a date and two sets of initials. Neither of them "
                     "was much good at saying things. So once a year, they grew one.");
        break;
    }
}

static Advice advise(const void *state) {
    const Nursery *nursery = state;
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if (!has_picked_well(nursery, role)) {
            return ADVISE_PRESS(role, "specimen",
                                parent_place(&nursery->deal, cross_of(nursery), role) + 1);
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "brush", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    return SAY(words,
               "Under the bench is a seedling that has crossed itself, and one blank tag. Whoever "
               "finds a new flower may name it. This one is \"{1} and {2}\".",
               VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

const escape_puzzle HYBRIDIZATION = {
    .id = "hybridization",
    .title = TEXT("Hybridization"),
    .backdrop = "hybrid_bench",
    .baseline_ms = 4 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Your locket gives a glimpse of the flower that {1} must pick. Describe it, "
                    "and pick the one that {1} describes to you."),
               TEXT("Your locket gives a glimpse of the flower that {1} must pick. Swap "
                    "descriptions, pick one each, and cross them.")},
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
