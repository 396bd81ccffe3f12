/* The Trellis.
 *
 * A vine climbs through four hoops, three rows apart, and may lean by one lane in each row. The
 * Explorer sees it from the front and the Analyst from the side, each with thorns of their own.
 * Each ties it along the axis that only the partner can see. The Analyst makes it grow, and if it
 * meets thorns or misses its hoop, it shrinks back to the last.
 */
#include "story/garden/garden.h"

enum {
    LANE_COUNT = 5,
    MIDDLE_LANE = LANE_COUNT / 2,
    HOOP_COUNT = 4,
    TIE_COUNT = 3, /* from one hoop to the next */
    ROW_COUNT = HOOP_COUNT * TIE_COUNT,
    LEAN_COUNT = 3,
    ALL_LANES = (1 << LANE_COUNT) - 1,
    ROW_MS = 700
};

/* Each axis belongs to the role that sees it, and is indexed by that role. Rows count from 0, just
 * above the soil. */
typedef struct Axis {
    uint8_t gaps[ROW_COUNT]; /* a bit for each lane that is clear; a hoop's row has one */
} Axis;

typedef struct Ties {
    uint8_t leans[ROW_COUNT]; /* 0 is straight up, 1 to the right and 2 to the left */
} Ties;

typedef struct Vine {
    Axis axes[2];
    Ties ties[2];
    uint8_t grown_count; /* of rows */
    int64_t row_ends_ms;
} Vine;
FITS_A_BOARD(Vine);

static const Field STATE_FIELDS[] = {
    FIELDS(Vine, axes[0].gaps, 1, ALL_LANES),
    FIELDS(Vine, axes[1].gaps, 1, ALL_LANES),
    FIELDS(Vine, ties[0].leans, 0, LEAN_COUNT - 1),
    FIELDS(Vine, ties[1].leans, 0, LEAN_COUNT - 1),
    FIELD(Vine, grown_count, 0, ROW_COUNT),
    TIMER_FIELD(Vine, row_ends_ms, ROW_MS),
    END_OF_FIELDS,
};

#define LANE(number) (1 << ((number)-1))
#define GAPS(first, second) (LANE(first) | LANE(second))

static const Axis STORY_AXES[2] = {
    {{GAPS(2, 4), GAPS(1, 5), LANE(4), GAPS(3, 5), GAPS(2, 5), LANE(2), GAPS(1, 3), GAPS(1, 4),
      LANE(1), GAPS(2, 4), GAPS(1, 3), LANE(3)}},
    {{GAPS(1, 3), GAPS(2, 5), LANE(2), GAPS(1, 3), GAPS(1, 4), LANE(5), GAPS(2, 4), GAPS(3, 5),
      LANE(2), GAPS(1, 3), GAPS(2, 4), LANE(4)}},
};

static bool is_hoop_row(int row) {
    return row % TIE_COUNT == TIE_COUNT - 1;
}

/* The first row above the last hoop that was reached. */
static int stretch_start(const Vine *vine) {
    return (int)least(vine->grown_count / TIE_COUNT, HOOP_COUNT - 1) * TIE_COUNT;
}

/* -1, 0 or 1. */
static int lean_of(const Vine *vine, int axis, int row) {
    return (vine->ties[axis].leans[row] + 1) % LEAN_COUNT - 1;
}

/* Where the ties lead, which may be off the trellis. Row -1 is the soil. */
static int lane_at(const Vine *vine, int axis, int row) {
    int lane = MIDDLE_LANE;
    for (int below = 0; below <= row; below++) {
        lane += lean_of(vine, axis, below);
    }
    return lane;
}

static bool is_clear(const Axis *axis, int row, int lane) {
    return lane >= 0 && lane < LANE_COUNT && has_bit(axis->gaps[row], lane);
}

static int first_gap(const Axis *axis, int row) {
    int lane = 0;
    while (!is_clear(axis, row, lane)) {
        lane++;
    }
    return lane;
}

typedef struct Way {
    bool exists;
    int leans[TIE_COUNT];
} Way;

/* From the hoop below `start` to the next. */
static Way find_way(const Axis *axis, int start) {
    for (int choice = 0; choice < LEAN_COUNT * LEAN_COUNT * LEAN_COUNT; choice++) {
        Way way = {.exists = true};
        int lane = start == 0 ? MIDDLE_LANE : first_gap(axis, start - 1);
        for (int tie = 0, rest = choice; tie < TIE_COUNT; tie++, rest /= LEAN_COUNT) {
            way.leans[tie] = rest % LEAN_COUNT - 1;
            lane += way.leans[tie];
            way.exists = way.exists && is_clear(axis, start + tie, lane);
        }
        if (way.exists) {
            return way;
        }
    }
    return (Way){.exists = false};
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* Any lane within reach, but for one to avoid. */
static int draw_step(Dice *dice, int lane, int avoided) {
    int reached[LEAN_COUNT];
    int count = 0;
    for (int next = lane - 1; next <= lane + 1; next++) {
        if (next >= 0 && next < LANE_COUNT && next != avoided) {
            reached[count++] = next;
        }
    }
    return reached[dice_below(dice, count)];
}

/* A hoop is never straight above the last, so that both players must always tie something. */
static void deal_axis(Axis *axis, Dice *dice) {
    int lane = MIDDLE_LANE;
    int last_hoop = lane;
    for (int row = 0; row < ROW_COUNT; row++) {
        lane = draw_step(dice, lane, is_hoop_row(row) ? last_hoop : -1);
        int decoy = (lane + 2 + dice_below(dice, 2)) % LANE_COUNT;
        axis->gaps[row] = (uint8_t)(1U << lane | (is_hoop_row(row) ? 0 : 1U << decoy));
        last_hoop = is_hoop_row(row) ? lane : last_hoop;
    }
}

static void deal(void *state, Dealer *dealer) {
    Vine *vine = state;
    deal_axis(&vine->axes[ESCAPE_EXPLORER], &dealer->explorer);
    deal_axis(&vine->axes[ESCAPE_ANALYST], &dealer->analyst);
}

static bool is_axis_sound(const Vine *vine, int role) {
    const Axis *axis = &vine->axes[role];
    for (int row = 0; row < ROW_COUNT; row++) {
        if ((row < vine->grown_count && !is_clear(axis, row, lane_at(vine, role, row))) ||
            (is_hoop_row(row) && (axis->gaps[row] != 1 << first_gap(axis, row) ||
                                  !find_way(axis, row + 1 - TIE_COUNT).exists))) {
            return false;
        }
    }
    return true;
}

static bool is_sound(const void *state) {
    const Vine *vine = state;
    return is_axis_sound(vine, ESCAPE_EXPLORER) && is_axis_sound(vine, ESCAPE_ANALYST) &&
           (vine->row_ends_ms != 0 ? vine->grown_count < ROW_COUNT
                                   : vine->grown_count % TIE_COUNT == 0);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TIED = {"tie", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("Twine is tied.")};
static const Cue GREW = {"vine_grows", CUE_FELT, ESCAPE_TONE_GREEN, TEXT("The vine climbs.")};
static const Cue THREADED = {"flower_opens", CUE_JOY, ESCAPE_TONE_ROSE,
                             TEXT("Through the hoop, and into flower!")};
static const Cue SNAGGED = WRONG_CUE(TEXT("It goes astray {2}, and shrinks back."));

static escape_result act(Turn *turn, const Move *move) {
    Vine *vine = turn->state;
    /* A save may claim that the vine is full-grown, and yet not solved. */
    vine->grown_count = (uint8_t)stretch_start(vine);
    if (move_is(move, "grow")) {
        vine->row_ends_ms = turn->now_ms + ROW_MS;
        turn_tell(turn, &GREW, NO_DETAIL);
    } else {
        vine->ties[1 - turn->role].leans[stretch_start(vine) + move->index] =
            (uint8_t)wrapped(move->value - 1, LEAN_COUNT);
        turn_tell(turn, &TIED, NO_DETAIL);
    }
    return ESCAPE_OK;
}

/* In whose view the vine would come to grief in this row, or null. */
static const char *where_astray(const Vine *vine, int row) {
    bool is_front_clear = is_clear(&vine->axes[0], row, lane_at(vine, 0, row));
    bool is_side_clear = is_clear(&vine->axes[1], row, lane_at(vine, 1, row));
    if (is_front_clear) {
        return is_side_clear ? NULL : TEXT("in the Analyst's view");
    }
    return is_side_clear ? TEXT("in the Explorer's view") : TEXT("in both your views");
}

static void fall_due(Turn *turn) {
    Vine *vine = turn->state;
    int row = vine->grown_count;
    vine->row_ends_ms = 0;
    if (where_astray(vine, row) != NULL) {
        vine->grown_count = (uint8_t)stretch_start(vine);
        turn_judge_wrong(turn, &SNAGGED, PHRASE(where_astray(vine, row)));
        return;
    }
    vine->grown_count++;
    if (!is_hoop_row(row)) {
        vine->row_ends_ms = turn->now_ms + ROW_MS;
        turn_tell(turn, &GREW, NO_DETAIL);
    } else if (vine->grown_count == ROW_COUNT) {
        turn_solve(turn);
    } else {
        turn_judge_right(turn, &THREADED, NO_DETAIL);
        turn_begin_stage(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_GHOST,
    ASSIST_TIES,
    ASSIST_TOLD
};

static const Assist ASSISTS[] = {
    [ASSIST_GHOST] = {TEXT("A ghost of the vine now shows each of you a way through."),
                      .after_attempts = 2, .spoils = true},
    [ASSIST_TIES] = {TEXT("You can each see now where the other's ties would lead."),
                     .after_ms = 90 * SECOND_MS, .spoils = true},
    [ASSIST_TOLD] = {TEXT("The old twine has left marks, which show the Explorer how to tie it."),
                     .after_ms = 180 * SECOND_MS, .spoils = true},
    {.notice = NULL},
};

enum {
    FIRST_LANE_X = 260,
    LANE_WIDTH = 120,
    SOIL_Y = 781,
    TWO_ROWS_HIGH = 125,
    ROW_HEIGHT = TWO_ROWS_HIGH / 2,
    HOOP_WIDTH = 110,
    LEAF_WIDTH = 80,
    TIP_WIDTH = 60
};

/* By the role that sees the axis, from left to right. */
static const char *const LEANS[2][LEAN_COUNT] = {
    {TEXT("To the door"), TEXT("Straight up"), TEXT("To the pond")},
    {TEXT("To the glass"), TEXT("Straight up"), TEXT("To the path")}};
static const char *const LANDMARKS[2][2] = {{TEXT("The door"), TEXT("The pond")},
                                            {TEXT("The glass"), TEXT("The path")}};

static escape_point point_at(int row, int lane) {
    return (escape_point){(int16_t)(FIRST_LANE_X + lane * LANE_WIDTH),
                          (int16_t)(SOIL_Y - (row + 1) * TWO_ROWS_HIGH / 2)};
}

static Part part_at(const char *kind, const char *art, int row, int lane, int width) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_IMAGE,
                  .art = art,
                  .box = box_around(point_at(row, lane), width, ROW_HEIGHT),
                  .tone = ESCAPE_TONE_GREEN,
                  .states = ESCAPE_STATE_SCENERY,
                  .is_placed_clue = true};
}

static void show_hoops(const Look *look) {
    const Vine *vine = look->state;
    for (int hoop = 0; hoop < HOOP_COUNT; hoop++) {
        int row = (hoop + 1) * TIE_COUNT - 1;
        Part part = part_at("hoop", "trellis_hoop", row, first_gap(&vine->axes[look->role], row),
                            HOOP_WIDTH);
        part.number = hoop + 1;
        part.label = TEXT("A hoop");
        part.tone = ESCAPE_TONE_GOLD;
        part.states |= row < vine->grown_count ? ESCAPE_STATE_DONE : 0;
        view_add(look->view, &part);
    }
}

/* Only those below the next hoop, so that there is one maze to read at a time. */
static void show_thorns(const Look *look) {
    const Vine *vine = look->state;
    int number = 0;
    for (int row = stretch_start(vine); !is_hoop_row(row) && !look->board->solved; row++) {
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (!is_clear(&vine->axes[look->role], row, lane)) {
                Part part = part_at("thorns", "thorns", row, lane, HOOP_WIDTH);
                part.number = ++number;
                part.label = TEXT("Thorns");
                part.tone = ESCAPE_TONE_RED;
                view_add(look->view, &part);
            }
        }
    }
}

static void show_ghost(const Look *look) {
    const Vine *vine = look->state;
    int start = stretch_start(vine);
    bool shows_way = look_has_assist(look, ASSIST_GHOST);
    if ((!shows_way && !look_has_assist(look, ASSIST_TIES)) || look->board->solved) {
        return;
    }
    Way way = find_way(&vine->axes[look->role], start);
    int lane = lane_at(vine, look->role, start - 1);
    escape_point points[TIE_COUNT + 1] = {point_at(start - 1, lane)};
    for (int tie = 0; tie < TIE_COUNT; tie++) {
        lane += shows_way ? way.leans[tie] : lean_of(vine, look->role, start + tie);
        points[tie + 1] = point_at(start + tie, (int)clamp(lane, -1, LANE_COUNT));
    }
    Part ghost = {.kind = "ghost",
                  .label = shows_way ? TEXT("A way through") : TEXT("Where the ties lead"),
                  .art = "ghost_vine",
                  .tone = ESCAPE_TONE_PAPER,
                  .is_placed_clue = true};
    look_add_path(look, ghost, points, COUNT_OF(points));
}

static void show_vine(const Look *look) {
    const Vine *vine = look->state;
    int top = vine->grown_count - 1;
    escape_point points[ROW_COUNT + 1];
    for (int row = -1; row <= top; row++) {
        points[row + 1] = point_at(row, lane_at(vine, look->role, row));
    }
    Part stem = {.kind = "vine",
                 .label = TEXT("The vine"),
                 .art = "vine",
                 .tone = ESCAPE_TONE_GREEN,
                 .is_placed_clue = true};
    look_add_path(look, stem, points, top + 2);
    for (int row = 0; row < top; row += TIE_COUNT) {
        Part leaf = part_at("leaf", "vine_leaf", row, lane_at(vine, look->role, row), LEAF_WIDTH);
        leaf.number = row / TIE_COUNT + 1;
        leaf.label = TEXT("A leaf");
        view_add(look->view, &leaf);
    }
    Part tip = part_at("tip", "vine_tip", top, lane_at(vine, look->role, top), TIP_WIDTH);
    tip.label = TEXT("The vine's tip");
    view_add(look->view, &tip);
    if (vine->row_ends_ms != 0) {
        Box next = part_at("", "", top + 1, lane_at(vine, look->role, top + 1), TIP_WIDTH).box;
        view_move(look->view, (escape_motion){.start_ms = vine->row_ends_ms - ROW_MS,
                                              .duration_ms = ROW_MS,
                                              .to = {.x = next.x, .y = next.y}});
    }
}

static void show_ties(const Look *look) {
    static const Grid TIES = {{20, 813, 300, 187}, .columns = TIE_COUNT, .step_x = 330};
    static const char *const NAMES[TIE_COUNT] = {TEXT("First tie"), TEXT("Second tie"),
                                                 TEXT("Third tie")};
    const Vine *vine = look->state;
    int axis = 1 - look->role;
    for (int tie = 0; tie < TIE_COUNT; tie++) {
        int value = lean_of(vine, axis, stretch_start(vine) + tie) + 1;
        view_add(look->view, &(Part){.kind = "tie",
                                     .number = tie + 1,
                                     .role = ESCAPE_ROLE_CHOICE,
                                     .label = NAMES[tie],
                                     .text = LEANS[axis][value],
                                     .art = "garden_choice",
                                     .value = value,
                                     .maximum = LEAN_COUNT - 1,
                                     .box = grid_box(&TIES, tie),
                                     .tone = ESCAPE_TONE_GOLD,
                                     .states = tie == 0 ? ESCAPE_STATE_PRIMARY : 0,
                                     .verbs = vine->row_ends_ms == 0 ? CAN_TURN : 0});
    }
}

static void show_stage(const Look *look) {
    static const Grid SIGNS = {{0, 438, 200, 62}, .columns = 2, .step_x = 800};
    const Vine *vine = look->state;
    bool is_front = look->role == ESCAPE_EXPLORER;
    view_add_scenery(
        look->view, "trellis", is_front ? "trellis_front" : "trellis_side", (Box){0, 0, 1000, 813},
        is_front ? TEXT("The trellis, from the front") : TEXT("The trellis, from the side"));
    for (int side = 0; side < 2; side++) {
        garden_add_sign(look, "landmark", side + 1, LANDMARKS[look->role][side],
                        grid_box(&SIGNS, side));
    }
    show_thorns(look);
    show_ghost(look);
    show_vine(look);
    show_hoops(look);
    show_ties(look);
    int rows_left = TIE_COUNT - 1 - vine->grown_count % TIE_COUNT;
    look_add_trial(look,
                   (Part){.kind = "grow",
                          .label = TEXT("Grow"),
                          .text = TEXT("Tries all six ties, as far as the next hoop"),
                          .art = "grow_lever",
                          .box = {795, 630, 205, 166},
                          .verbs = CAN(PRESS)},
                   vine->row_ends_ms != 0 ? vine->row_ends_ms + (int64_t)rows_left * ROW_MS : 0,
                   TIE_COUNT * ROW_MS);
}

static void write_way(const Vine *vine, int axis, int count, Words *words) {
    Way way = find_way(&vine->axes[axis], stretch_start(vine));
    for (int tie = 0; tie < count; tie++) {
        WRITE(words, " {1}.", PHRASE(LEANS[axis][way.leans[tie] + 1]));
    }
}

static const char *describe_row(const Look *look, int row) {
    const Axis *axis = &((const Vine *)look->state)->axes[look->role];
    int first = first_gap(axis, row);
    if (is_hoop_row(row)) {
        return SAY(look->words, "Third row: the hoop, in lane {1}", NUMBER(first + 1));
    }
    WRITE(look->words,
          row % TIE_COUNT == 0 ? TEXT("First row: clear in lane {1}")
                               : TEXT("Second row: clear in lane {1}"),
          NUMBER(first + 1));
    for (int lane = first + 1; lane < LANE_COUNT; lane++) {
        if (is_clear(axis, row, lane)) {
            WRITE(look->words, " or {1}", NUMBER(lane + 1));
        }
    }
    return words_finish(look->words);
}

static void show_documents(const Look *look) {
    const Vine *vine = look->state;
    int start = stretch_start(vine);
    const char *task =
        look->role == ESCAPE_EXPLORER
            ? TEXT("Find three steps up to the next hoop, each one lane to the door (left), one to "
                   "the pond (right), or straight up. Tell {1}. Your own ties are for {1}'s view.")
            : TEXT(
                  "Find three steps up to the next hoop, each one lane to the glass (left), one to "
                  "the path (right), or straight up. Tell {1}. Your own ties are for {1}'s view.");
    const char *title = SAY(look->words, "Hoop {1} of 4", NUMBER(start / TIE_COUNT + 1));
    view_add_document(look->view, "task", title, SAY(look->words, task, VERBATIM(look->partner)));
    const char *sheet = look_add_sheet(look, "plan", TEXT("Lanes, from the left"), "field_notes");
    for (int tie = TIE_COUNT - 1; tie >= 0; tie--) {
        look_add_clue_line(look, sheet, "row", tie + 1, describe_row(look, start + tie));
    }
    look_add_clue_line(look, sheet, "start", 0,
                       SAY(look->words, "The vine starts in lane {1}",
                           NUMBER(lane_at(vine, look->role, start - 1) + 1)));
    if (memcmp(&vine->ties[look->role].leans[start], (const uint8_t[TIE_COUNT]){0}, TIE_COUNT) ==
        0) {
        view_add_text(look->view, "partners_ties", ESCAPE_TONE_TEAL,
                      SAY(look->words, "{1} has not tied anything yet.", VERBATIM(look->partner)));
    }
    if (look->role == ESCAPE_EXPLORER && look_has_assist(look, ASSIST_TOLD)) {
        WRITE(look->words, "The old twine went:");
        write_way(vine, ESCAPE_ANALYST, TIE_COUNT, look->words);
        view_add_text(look->view, "twine", ESCAPE_TONE_AMBER, words_finish(look->words));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_ties(const Vine *vine, int count, Words *words) {
    WRITE(words, "For hoop {1}, the Explorer's ties:", NUMBER(stretch_start(vine) / TIE_COUNT + 1));
    write_way(vine, ESCAPE_ANALYST, count, words);
    WRITE(words, " The Analyst's:");
    write_way(vine, ESCAPE_EXPLORER, count, words);
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Your own ties do nothing that you can see. Read a way through your own "
                     "thorns, down from the hoop if that is easier, and have your partner tie it.");
        break;
    case EXPLAIN_PART:
        write_ties(state, 1, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_ties(state, TIE_COUNT - 1, words);
        break;
    case EXPLAIN_ANSWER:
        write_ties(state, TIE_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "From the front it wanders, and from the side it wanders. You have to stand "
              "together, at the corner, to see that it has been heading for the sun all along.");
        break;
    }
}

static Advice advise(const void *state) {
    const Vine *vine = state;
    int start = stretch_start(vine);
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        Way way = find_way(&vine->axes[1 - role], start);
        for (int tie = 0; tie < TIE_COUNT; tie++) {
            if (lean_of(vine, 1 - role, start + tie) != way.leans[tie]) {
                return ADVISE_SET(role, "tie", tie + 1, way.leans[tie] + 1);
            }
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "grow", 0);
}

const escape_puzzle TRELLIS = {
    .id = "trellis",
    .title = TEXT("The Trellis"),
    .backdrop = "trellis_walk",
    .baseline_ms = 6 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("You see the vine from the front, and {1} from the side. Tell {1} a way past "
                    "your thorns, and set your ties as {1} tells you."),
               TEXT("You see the vine from the side. Tell {1} a way past your thorns, set your "
                    "ties as {1} tells you, and make it grow.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = STORY_AXES,
    .deal_size = sizeof STORY_AXES,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
