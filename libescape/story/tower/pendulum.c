/* The Pendulum.
 *
 * The Explorer sets the speed, which slides the ball up the rod to one of four arcs, and sees the
 * catches and the cradle. The Analyst swings it left or right, and sees the cogs. It runs along its
 * arc to the first catch. If a cog or the arc's end comes first, it falls back to its last rest.
 * It must lie in the cradle for two seconds.
 *
 * The Analyst sees a new arc only once the swing begins. Otherwise the Explorer could try each in
 * silence, until the Analyst saw one that was clear.
 *
 * In the easier form the ball begins part of the way along. In the harder the cradle is locked, and
 * only the Analyst sees where its key hangs.
 */
#include "story/tower/maze.h"
#include "story/tower/tower.h"

enum {
    HALF_STEP_MS = 200,
    LONGEST_SWING_MS = 2 * SPOKE_COUNT * HALF_STEP_MS,
    FALL_BACK_MS = 800,
    CRADLE_MS = 2 * SECOND_MS
};

typedef enum Phase {
    RESTING,
    SWINGING,
    FALLING_BACK,
    SETTLING
} Phase;

typedef struct Pendulum {
    Maze maze;
    uint8_t scars[ARC_COUNT]; /* a bit for each cog that has been hit */
    uint8_t arc;
    uint8_t rest; /* a spoke */
    uint8_t rest_arc;
    uint8_t phase;
    bool heads_right;
    bool is_locked;
    Spot key;
    int64_t phase_ends_ms;
} Pendulum;
FITS_A_BOARD(Pendulum);

static const Field STATE_FIELDS[] = {
    FIELDS(Pendulum, maze.catches, 0, (1 << SPOKE_COUNT) - 1),
    FIELDS(Pendulum, maze.cogs, 0, (1 << GAP_COUNT) - 1),
    FIELD(Pendulum, maze.cradle_arc, 0, ARC_COUNT - 1),
    FIELD(Pendulum, maze.cradle_spoke, 0, SPOKE_COUNT - 1),
    FIELDS(Pendulum, maze.false_catches, 0, (1 << SPOKE_COUNT) - 1),
    FIELDS(Pendulum, maze.idle_cogs, 0, (1 << GAP_COUNT) - 1),
    FIELDS(Pendulum, scars, 0, (1 << GAP_COUNT) - 1),
    FIELD(Pendulum, arc, 0, ARC_COUNT - 1),
    FIELD(Pendulum, rest, 0, SPOKE_COUNT - 1),
    FIELD(Pendulum, rest_arc, 0, ARC_COUNT - 1),
    FIELD(Pendulum, phase, 0, SETTLING),
    FIELD(Pendulum, heads_right, 0, 1),
    FIELD(Pendulum, is_locked, 0, 1),
    FIELD(Pendulum, key.arc, 0, ARC_COUNT - 1),
    FIELD(Pendulum, key.spoke, 0, SPOKE_COUNT - 1),
    TIMER_FIELD(Pendulum, phase_ends_ms, LONGEST_SWING_MS),
    END_OF_FIELDS,
};

static Swing swing_of(const Pendulum *pendulum) {
    return (Swing){pendulum->arc, pendulum->heads_right ? RIGHT : LEFT};
}

/* While the cradle is locked it is one more catch, and the goal is the key. */
static Maze maze_now(const Pendulum *pendulum) {
    return pendulum->is_locked ? maze_aimed_at(&pendulum->maze, pendulum->key) : pendulum->maze;
}

static Outcome outcome_of(const Pendulum *pendulum) {
    Maze maze = maze_now(pendulum);
    return maze_swing(&maze, pendulum->rest, swing_of(pendulum));
}

static Swing best_swing(const Pendulum *pendulum, int spoke) {
    Maze maze = maze_now(pendulum);
    return maze_best_swing(&maze, spoke);
}

/* The swings of a shortest way: from the ball, or from the first spoke if that is a dead end. */
typedef struct Way {
    int start;
    int count;
    Swing swings[2 * SPOKE_COUNT];
    int landings[2 * SPOKE_COUNT];
} Way;

static Way way_of(const Pendulum *pendulum) {
    Way way = {.start = best_swing(pendulum, pendulum->rest).heading != 0 ? pendulum->rest
                                                                          : FIRST_SPOKE};
    Maze maze = maze_now(pendulum);
    int spoke = way.start;
    for (int goals = pendulum->is_locked ? 2 : 1; goals > 0; way.count++) {
        Swing swing = maze_best_swing(&maze, spoke);
        Outcome outcome = maze_swing(&maze, spoke, swing);
        spoke = outcome.place;
        way.swings[way.count] = swing;
        way.landings[way.count] = spoke;
        if (outcome.ending == CRADLED) {
            maze = pendulum->maze;
            goals--;
        }
    }
    return way;
}

static Blank spoke_name(int spoke) {
    return LETTER('A' + spoke);
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    maze_deal(&((Pendulum *)state)->maze, dealer);
}

static void shape(void *state, Form form, Dealer *dealer) {
    Pendulum *pendulum = state;
    (void)dealer;
    if (form == FORM_EASIER) {
        Spot start = maze_head_start(&pendulum->maze);
        pendulum->rest = start.spoke;
        pendulum->rest_arc = start.arc;
        pendulum->arc = start.arc;
    } else if (form == FORM_HARDER) {
        pendulum->is_locked = true;
        pendulum->key = maze_detour(&pendulum->maze);
    }
}

static bool is_sound(const void *state) {
    const Pendulum *pendulum = state;
    return best_swing(pendulum, FIRST_SPOKE).heading != 0 &&
           maze_best_swing(&pendulum->maze, FIRST_SPOKE).heading != 0 &&
           maze_best_swing(&pendulum->maze, pendulum->key.spoke).heading != 0 &&
           (pendulum->phase == RESTING) == (pendulum->phase_ends_ms == 0);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue SLID = {"ball_slides", CUE_FELT, ESCAPE_TONE_SILVER,
                         TEXT("The speed is changed.")};
static const Cue SWUNG = {"swing", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("The pendulum swings.")};
static const Cue DRAWN_BACK = {"swing", CUE_JOLT, ESCAPE_TONE_SILVER,
                               TEXT("{1} draws the pendulum back to A.")};
static const Cue TAKEN = {"ball_caught", CUE_JOY, ESCAPE_TONE_GOLD,
                          TEXT("A catch takes the ball, at {2}.")};
static const Cue NESTLED = {"ball_caught", CUE_JOY, ESCAPE_TONE_GOLD,
                            TEXT("The ball drops into the cradle.")};
static const Cue UNLOCKED = {"ball_caught", CUE_JOY, ESCAPE_TONE_GOLD,
                             TEXT("The ball trips the key, at {2}, and the cradle is unlocked.")};
static const Cue CLANGED = WRONG_CUE(TEXT("Clang! A cog is in the way, and the ball falls back."));
static const Cue OVERSHOT = WRONG_CUE(TEXT("There is no catch that way, and the ball falls back."));

static void enter(Turn *turn, Phase phase, int duration_ms) {
    Pendulum *pendulum = turn->state;
    pendulum->phase = (uint8_t)phase;
    pendulum->phase_ends_ms = phase == RESTING ? 0 : turn->now_ms + duration_ms;
}

static escape_result act(Turn *turn, const Move *move) {
    Pendulum *pendulum = turn->state;
    if (move_is(move, "speed")) {
        pendulum->arc = (uint8_t)(move->value - 1);
        turn_tell(turn, &SLID, NO_DETAIL);
    } else if (move_is(move, "restart")) {
        pendulum->rest = FIRST_SPOKE;
        pendulum->rest_arc = 0;
        turn_tell(turn, &DRAWN_BACK, NO_DETAIL);
    } else {
        pendulum->heads_right = move_is(move, "right");
        enter(turn, SWINGING, outcome_of(pendulum).half_steps * HALF_STEP_MS);
        turn_tell(turn, &SWUNG, NO_DETAIL);
    }
    return ESCAPE_OK;
}

static void end_swing(Turn *turn) {
    Pendulum *pendulum = turn->state;
    Outcome outcome = outcome_of(pendulum);
    if (outcome.ending == CAUGHT || outcome.ending == CRADLED) {
        pendulum->rest = (uint8_t)outcome.place;
        pendulum->rest_arc = pendulum->arc;
        const Cue *cue = outcome.ending == CAUGHT ? &TAKEN
                         : pendulum->is_locked    ? &UNLOCKED
                                                  : &NESTLED;
        pendulum->is_locked = pendulum->is_locked && cue != &UNLOCKED;
        enter(turn, cue == &NESTLED ? SETTLING : RESTING, CRADLE_MS);
        turn_judge_right(turn, cue, spoke_name(outcome.place));
        return;
    }
    if (outcome.ending == JAMMED) {
        pendulum->scars[pendulum->arc] |= (uint8_t)(1U << outcome.place);
    }
    enter(turn, FALLING_BACK, FALL_BACK_MS);
    turn_judge_wrong(turn, outcome.ending == JAMMED ? &CLANGED : &OVERSHOT, NO_DETAIL);
}

static void fall_due(Turn *turn) {
    Phase phase = ((const Pendulum *)turn->state)->phase;
    if (phase == SWINGING) {
        end_swing(turn);
        return;
    }
    enter(turn, RESTING, 0);
    if (phase == SETTLING) {
        turn_solve(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_SCARS,
    ASSIST_CRADLE,
    ASSIST_RESTS
};

static const Assist ASSISTS[] = {
    [ASSIST_SCARS] = {TEXT("Wherever the ball has hit a cog, the Explorer finds a chalk cross."),
                      .after_attempts = 2, .spoils = true},
    [ASSIST_CRADLE] = {TEXT("The moon has moved: you can both see the cradle."), .spoils = true},
    [ASSIST_RESTS] = {TEXT("Robert chalked up the spokes where the ball should rest, in order."),
                      .needs_easing = true},
    {.notice = NULL},
};

enum {
    HALF_STEP_DEGREES = 6,
    LETTERS_RADIUS = 755,
    NUMBERS_DEGREES = HALF_TURN + 43,
    MARK_WIDTH = 60,
    MARK_HEIGHT = 62,
    CRADLE_SIZE = 90,
    ROD_WIDTH = 100
};

static const escape_point PIVOT = {500, 30};
static const int RADII[ARC_COUNT] = {690, 570, 450, 330};
static const char *const RODS[ARC_COUNT] = {"pendulum_1", "pendulum_2", "pendulum_3", "pendulum_4"};
static const char *const MARKS[SPOKE_COUNT + ARC_COUNT] = {"A", "B", "C", "D", "E", "F",
                                                           "G", "1", "2", "3", "4"};

/* Half steps count from spoke A, so a gap's are odd. */
static int degrees_at(int half_steps) {
    return HALF_TURN + (GAP_COUNT - half_steps) * HALF_STEP_DEGREES;
}

static escape_point point_at(int arc, int half_steps) {
    return point_round(PIVOT, RADII[arc], degrees_at(half_steps));
}

static void show_chart(const Look *look) {
    view_add_scenery(look->view, "chart", "swing_chart", (Box){0, 0, 1000, 813},
                     TEXT("Arcs 1 to 4 from the bottom, crossed by spokes A to G from the left"));
    for (int mark = 0; mark < COUNT_OF(MARKS); mark++) {
        escape_point point = mark < SPOKE_COUNT
                                 ? point_round(PIVOT, LETTERS_RADIUS, degrees_at(2 * mark))
                                 : point_round(PIVOT, RADII[mark - SPOKE_COUNT], NUMBERS_DEGREES);
        view_add(look->view, &(Part){.kind = "chalk",
                                     .number = mark + 1,
                                     .role = ESCAPE_ROLE_IMAGE,
                                     .label = MARKS[mark],
                                     .glyph = MARKS[mark],
                                     .art = "chalk_mark",
                                     .box = box_around(point, MARK_WIDTH, MARK_HEIGHT),
                                     .tone = ESCAPE_TONE_PAPER,
                                     .states = ESCAPE_STATE_SCENERY});
    }
}

/* One part for each bit. The documents say in words where they are. */
static void show_marks(const Look *look, Part part, const uint8_t arcs[ARC_COUNT], bool in_gaps) {
    part.role = ESCAPE_ROLE_IMAGE;
    part.states = ESCAPE_STATE_SCENERY;
    part.is_placed_clue = true;
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        for (int place = 0; place < SPOKE_COUNT; place++) {
            if (has_bit(arcs[arc], place)) {
                part.number++;
                part.box = box_around(point_at(arc, 2 * place + in_gaps), MARK_WIDTH, MARK_HEIGHT);
                view_add(look->view, &part);
            }
        }
    }
}

static bool sees_cradle(const Look *look) {
    const Pendulum *pendulum = look->state;
    return look->role == ESCAPE_EXPLORER || look_has_assist(look, ASSIST_CRADLE) ||
           pendulum->phase == SETTLING || look->board->solved;
}

static void show_maze(const Look *look) {
    const Pendulum *pendulum = look->state;
    const Maze *maze = &pendulum->maze;
    if (look->role == ESCAPE_ANALYST) {
        Part cog = {
            .kind = "cog", .label = TEXT("A cog"), .art = "jamming_cog", .tone = ESCAPE_TONE_RED};
        show_marks(look, cog, maze->cogs, true);
    } else {
        Part hook = {.kind = "catch",
                     .label = TEXT("A catch"),
                     .art = "ball_catch",
                     .tone = ESCAPE_TONE_TEAL};
        show_marks(look, hook, maze->catches, false);
    }
    if (look->role == ESCAPE_ANALYST || look_has_assist(look, ASSIST_SCARS)) {
        Part scar = {.kind = "scar",
                     .label = TEXT("A chalk cross"),
                     .art = "cog_scar",
                     .tone = ESCAPE_TONE_RED};
        show_marks(look, scar, pendulum->scars, true);
    }
}

static void show_goal(const Look *look, Part goal, Spot spot) {
    goal.role = ESCAPE_ROLE_IMAGE;
    goal.box = box_around(point_at(spot.arc, 2 * spot.spoke), CRADLE_SIZE, CRADLE_SIZE);
    goal.tone = ESCAPE_TONE_GOLD;
    goal.states = ESCAPE_STATE_SCENERY | (look->board->solved ? ESCAPE_STATE_DONE : 0);
    goal.is_placed_clue = true;
    view_add(look->view, &goal);
}

static void show_goals(const Look *look) {
    const Pendulum *pendulum = look->state;
    bool is_locked = pendulum->is_locked;
    if (sees_cradle(look)) {
        Part cradle = {.kind = "cradle",
                       .label = is_locked ? TEXT("The golden cradle, locked")
                                          : TEXT("The golden cradle"),
                       .art = is_locked ? "locked_cradle" : "golden_cradle"};
        show_goal(look, cradle, (Spot){pendulum->maze.cradle_arc, pendulum->maze.cradle_spoke});
    }
    if (is_locked && look->role == ESCAPE_ANALYST) {
        Part key = {.kind = "key", .label = TEXT("The cradle's key"), .art = "cradle_key"};
        show_goal(look, key, pendulum->key);
    }
}

/* A swing is shown running to the arc's end, as a shorter one would tell where it will stop. */
static void show_ball(const Look *look) {
    const Pendulum *pendulum = look->state;
    bool is_aim_hidden = look->role == ESCAPE_ANALYST && pendulum->phase == RESTING;
    int arc = is_aim_hidden ? pendulum->rest_arc : pendulum->arc;
    int rest = 2 * pendulum->rest;
    int travel = outcome_of(pendulum).half_steps;
    int stop = rest + swing_of(pendulum).heading * travel;
    view_add(look->view,
             &(Part){.kind = "ball",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = TEXT("The pendulum"),
                     .art = RODS[arc],
                     .box = box_around(PIVOT, ROD_WIDTH, 2 * RADII[arc]),
                     .rotation = (int16_t)degrees_at(pendulum->phase == FALLING_BACK ? stop : rest),
                     .tone = ESCAPE_TONE_AMBER,
                     .states = ESCAPE_STATE_SCENERY});
    if (pendulum->phase == SWINGING) {
        int end = pendulum->heads_right ? 2 * GAP_COUNT + 1 : -1;
        escape_motion swing = {.start_ms = pendulum->phase_ends_ms - (int64_t)travel * HALF_STEP_MS,
                               .duration_ms = (int32_t)apart(rest, end) * HALF_STEP_MS};
        view_turn(look->view, swing, degrees_at(end));
    } else if (pendulum->phase == FALLING_BACK) {
        escape_motion fall = {.start_ms = pendulum->phase_ends_ms - FALL_BACK_MS,
                              .duration_ms = FALL_BACK_MS,
                              .curve = ESCAPE_CURVE_EASE};
        view_turn(look->view, fall, degrees_at(rest));
    }
}

static void show_speed(const Look *look) {
    const Pendulum *pendulum = look->state;
    bool is_resting = pendulum->phase == RESTING;
    view_add(look->view, &(Part){.kind = "speed",
                                 .role = ESCAPE_ROLE_SLIDER,
                                 .label = TEXT("Speed"),
                                 .text = TEXT("The faster it swings, the higher its arc"),
                                 .glyph = MARKS[SPOKE_COUNT + pendulum->arc],
                                 .art = "brass_slider",
                                 .value = pendulum->arc + 1,
                                 .minimum = 1,
                                 .maximum = ARC_COUNT,
                                 .box = WIDE_CONTROL_AT(40),
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = ESCAPE_STATE_PRIMARY,
                                 .verbs = is_resting ? CAN_TURN : 0});
    view_add(look->view,
             &(Part){.kind = "restart",
                     .role = ESCAPE_ROLE_BUTTON,
                     .label = TEXT("Start again"),
                     .text = form_of(look->board) == FORM_EASIER
                                 ? TEXT("Draws the pendulum right back to A")
                                 : TEXT("Draws the pendulum back to A, where it began"),
                     .art = "brass_button",
                     .box = CONTROL_AT(660),
                     .tone = ESCAPE_TONE_SILVER,
                     .verbs = is_resting && pendulum->rest != FIRST_SPOKE ? CAN(PRESS) : 0});
}

static void show_headings(const Look *look) {
    const Pendulum *pendulum = look->state;
    Part button = {.kind = "left",
                   .role = ESCAPE_ROLE_BUTTON,
                   .label = TEXT("Swing left"),
                   .text = TEXT("Towards A, along the arc that your partner has set"),
                   .art = "swing_left",
                   .box = CONTROL_AT(160),
                   .tone = ESCAPE_TONE_GOLD,
                   .states = ESCAPE_STATE_PRIMARY,
                   .verbs = pendulum->phase == RESTING ? CAN(PRESS) : 0};
    view_add(look->view, &button);
    button.kind = "right";
    button.label = TEXT("Swing right");
    button.text = TEXT("Towards G, along the arc that your partner has set");
    button.art = "swing_right";
    button.box = CONTROL_AT(540);
    button.states = 0;
    view_add(look->view, &button);
}

static void show_stage(const Look *look) {
    show_chart(look);
    show_maze(look);
    show_goals(look);
    show_ball(look);
    if (look->board->solved) {
        return;
    }
    if (look->role == ESCAPE_EXPLORER) {
        show_speed(look);
    } else {
        show_headings(look);
    }
}

static const char *list_places(Words *words, int arc, uint32_t places, bool in_gaps) {
    WRITE(words, places != 0 ? TEXT("Arc {1}: ") : TEXT("Arc {1}: none"), NUMBER(arc + 1));
    for (int place = 0; place < SPOKE_COUNT; place++) {
        if (has_bit(places, place)) {
            words_append_letter(words, (char)('A' + place));
            if (in_gaps) {
                words_append_letter(words, '-');
                words_append_letter(words, (char)('B' + place));
            }
            words_append(words, places >> (place + 1) != 0 ? ", " : "");
        }
    }
    return words_finish(words);
}

static void show_rests(const Look *look) {
    Way way = way_of(look->state);
    WRITE(look->words, "Chalked up: from {1}", spoke_name(way.start));
    for (int index = 0; index < way.count; index++) {
        WRITE(look->words, " to {1}", spoke_name(way.landings[index]));
    }
    words_append(look->words, ".");
    view_add_text(look->view, "rests", ESCAPE_TONE_AMBER, words_finish(look->words));
}

static void show_documents(const Look *look) {
    const Pendulum *pendulum = look->state;
    const Maze *maze = &pendulum->maze;
    bool has_cogs = look->role == ESCAPE_ANALYST;
    view_add_text(look->view, "whereabouts", ESCAPE_TONE_AMBER,
                  SAY(look->words,
                      has_cogs ? TEXT("Ask which arc is set. The ball is at {2}.")
                               : TEXT("Only you can see that arc {1} is set. The ball is at {2}."),
                      NUMBER(pendulum->arc + 1), spoke_name(pendulum->rest)));
    if (look_has_assist(look, ASSIST_RESTS) && pendulum->phase != SETTLING &&
        !look->board->solved) {
        show_rests(look);
    }
    const char *sheet = look_add_sheet(
        look, "plan", has_cogs ? TEXT("Cogs, between the spokes") : TEXT("Catches"), "blueprint");
    for (int arc = ARC_COUNT - 1; arc >= 0; arc--) {
        uint32_t places = has_cogs ? maze->cogs[arc] : maze->catches[arc];
        look_add_clue_line(look, sheet, "arc", arc + 1,
                           list_places(look->words, arc, places, has_cogs));
    }
    if (sees_cradle(look)) {
        look_add_clue_line(look, sheet, "goal", 0,
                           SAY(look->words, "The cradle: arc {1}, at {2}",
                               NUMBER(maze->cradle_arc + 1), spoke_name(maze->cradle_spoke)));
    }
    if (pendulum->is_locked && has_cogs) {
        look_add_clue_line(look, sheet, "errand", 0,
                           SAY(look->words, "The key, to swing into: arc {1}, at {2}",
                               NUMBER(pendulum->key.arc + 1), spoke_name(pendulum->key.spoke)));
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const BRIEFS[2][2] = {
        {TEXT("Get the ball from catch to catch, to the golden cradle. Your speed picks its "
              "arc. {1} swings it, and sees the cogs in the way."),
         TEXT("You swing the ball, and see the cogs in its way. {1} picks its arc, and sees "
              "the catches that can stop it, and the goal. Plan together.")},
        {TEXT("The cradle is locked, and only {1} sees its key. Your speed picks the ball's arc, "
              "from catch to catch. {1} swings it past the cogs."),
         TEXT("You swing the ball, and see the cogs, and the key that it must reach first. {1} "
              "picks its arc, and sees the catches and the cradle.")}};
    return BRIEFS[((const Pendulum *)state)->is_locked][role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_way(const Pendulum *pendulum, int swing_limit, Words *words) {
    Way way = way_of(pendulum);
    WRITE(words, "From {1}:", spoke_name(way.start));
    for (int index = 0; index < way.count && index < swing_limit; index++) {
        Swing swing = way.swings[index];
        WRITE(words, " Speed {1}, and swing {2} to {3}.", NUMBER(swing.arc + 1),
              PHRASE(swing.heading == LEFT ? TEXT("left") : TEXT("right")),
              spoke_name(way.landings[index]));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        if (((const Pendulum *)state)->is_locked) {
            WRITE(words, "The key comes first, and stops the ball as a catch does. Work backwards: "
                         "which spokes have a clear run to it along its own arc? Then find a catch "
                         "on one of those spokes, on any arc.");
            break;
        }
        WRITE(words, "Work backwards. Which spokes have a clear run to the cradle along its own "
                     "arc? Then find a catch on one of those spokes, on any arc. You may have to "
                     "swing past the cradle, and come back.");
        break;
    case EXPLAIN_PART:
        write_way(state, 1, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_way(state, 2, words);
        break;
    case EXPLAIN_ANSWER:
        write_way(state, 2 * SPOKE_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "The cradle tips, and the pendulum takes up its beat. Inside the ball is a "
                     "curl of paper: \"Elizabeth, the keeper has the fever, so they have shut me "
                     "in for forty days. Watch the clock. Robert.\"");
        break;
    }
}

static Advice advise(const void *state) {
    const Pendulum *pendulum = state;
    Swing swing = best_swing(pendulum, pendulum->rest);
    if (swing.heading == 0) {
        return ADVISE_PRESS(ESCAPE_EXPLORER, "restart", 0);
    }
    if (swing.arc != pendulum->arc) {
        return ADVISE_SET(ESCAPE_EXPLORER, "speed", 0, swing.arc + 1);
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, swing.heading == LEFT ? "left" : "right", 0);
}

const escape_puzzle PENDULUM = {
    .id = "pendulum",
    .title = TEXT("The Pendulum"),
    .backdrop = "pendulum_well",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_MAZE,
    .deal_size = sizeof STORY_MAZE,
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
};
