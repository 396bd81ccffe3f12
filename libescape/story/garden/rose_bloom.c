/* The Final Bloom: the bloom.
 *
 * The rose takes five seconds to open. A drawer slides out of its pot, and each player takes a
 * ring.
 */
#include "story/garden/rose.h"

enum {
    STEP_MS = 5 * SECOND_MS / PETAL_STEPS,
    DRAWER_TRAVEL = 130
};

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue OPENING = {"rose_blooms", CUE_FELT, ESCAPE_TONE_ROSE,
                            TEXT("The rose is opening.")};
static const Cue SLID_OUT = {"glass_rings", CUE_JOY, ESCAPE_TONE_GOLD,
                             TEXT("A drawer slides out, under the pot.")};
static const Cue TAKEN = {"ring_taken", CUE_JOY, ESCAPE_TONE_GOLD, TEXT("{1} takes a ring.")};

void rose_begin_bloom(Turn *turn) {
    ((Rose *)turn->state)->hold_ends_ms = turn->now_ms + STEP_MS;
    turn_tell(turn, &OPENING, NO_DETAIL);
}

static void fall_due(Turn *turn) {
    Rose *rose = turn->state;
    if (++rose->bloom_step < BLOOM_STEPS) {
        rose->hold_ends_ms = turn->now_ms + STEP_MS;
    }
    if (rose->bloom_step == PETAL_STEPS) {
        turn_tell(turn, &SLID_OUT, NO_DETAIL);
    }
}

static void act(Turn *turn, const Move *move) {
    Rose *rose = turn->state;
    rose->has_ring[move->index] = true;
    turn_tell(turn, &TAKEN, NO_DETAIL);
    if (rose->has_ring[0] && rose->has_ring[1]) {
        turn_solve(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

static void show_ring(const Look *look, int role) {
    static const Grid RINGS = {{320, 790, 160, 160}, .columns = 2, .step_x = 200};
    bool is_taken = ((const Rose *)look->state)->has_ring[role];
    bool is_own = role == look->role;
    bool can_take = is_own && !is_taken;
    view_add(look->view, &(Part){.kind = "ring",
                                 .number = role + 1,
                                 .role = ESCAPE_ROLE_BUTTON,
                                 .label = is_own ? TEXT("Your ring") : TEXT("Your partner's ring"),
                                 .text = is_taken ? TEXT("Taken")
                                         : is_own ? TEXT("Take it")
                                                  : TEXT("Not yet taken"),
                                 .art = "wedding_ring",
                                 .box = grid_box(&RINGS, role),
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = can_take   ? ESCAPE_STATE_PRIMARY | ESCAPE_STATE_GLOWING
                                           : is_taken ? ESCAPE_STATE_DONE
                                                      : ESCAPE_STATE_PARTNERS,
                                 .verbs = can_take ? CAN(PRESS) : 0});
}

static void show_drawer(const Look *look) {
    static const Box OPEN = {250, 760, 500, 220};
    int64_t ends_ms = ((const Rose *)look->state)->hold_ends_ms;
    Box box = OPEN;
    box.y = (int16_t)(box.y - (ends_ms != 0 ? DRAWER_TRAVEL : 0));
    view_add_scenery(look->view, "drawer", "rose_drawer", box,
                     TEXT("A drawer, with a pressed rose and a letter"));
    if (ends_ms != 0) {
        view_move(look->view, (escape_motion){.start_ms = ends_ms - STEP_MS,
                                              .duration_ms = STEP_MS,
                                              .curve = ESCAPE_CURVE_EASE,
                                              .to = {.x = OPEN.x, .y = OPEN.y}});
    }
}

/* Each rose is laid over the one before, and the drawer comes from behind the last. */
static void show_stage(const Look *look) {
    static const char *const ARTS[PETAL_STEPS + 1] = {"rose_lit", "rose_swelling", "rose_opening",
                                                      "rose_unfurling", "rose_open"};
    int step = ((const Rose *)look->state)->bloom_step;
    if (step < PETAL_STEPS) {
        rose_show(look, step, ARTS[step], TEXT("The bud"));
        rose_show(look, step + 1, ARTS[step + 1], TEXT("The rose, opening"));
        return;
    }
    show_drawer(look);
    rose_show(look, PETAL_STEPS, ARTS[PETAL_STEPS], TEXT("The rose, wide open and full of light"));
    if (step == BLOOM_STEPS) {
        show_ring(look, ESCAPE_EXPLORER);
        show_ring(look, ESCAPE_ANALYST);
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const Rose *rose, Explanation explanation, Words *words) {
    (void)rose;
    if (explanation == EXPLAIN_SOLVED) {
        WRITE(words, "The rings are worn thin, and still bright. Held to the light, each has half "
                     "a motto. \"Together we bloom\", says one, and the other, "
                     "\"forever we grow\".");
    } else {
        WRITE(words, "There is nothing left to solve. When the drawer opens, take a ring each.");
    }
}

static Advice advise(const Rose *rose) {
    int role = rose->has_ring[ESCAPE_EXPLORER] ? ESCAPE_ANALYST : ESCAPE_EXPLORER;
    return ADVISE_PRESS(role, "ring", role + 1);
}

static const char BRIEF[] = TEXT("It has waited a long time for this. When it is open, there will "
                                 "be something each for you and {1}.");

const Stage BLOOM_STAGE = {
    .title = TEXT("And now it blooms."),
    .briefs = {BRIEF, BRIEF},
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .explain = explain,
    .advise = advise,
};
