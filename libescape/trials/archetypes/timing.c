/* Timing.
 *
 * A bead runs to and fro along a ribbon, and must be stopped in the gold window. Each pass is made
 * of short, straight legs from knot to knot, and a view holds just one. So the bead is judged
 * exactly where it was drawn, whatever its curve, and no view tells how it will jitter next.
 */
#include "trials/things.h"

enum {
    RIBBON_LEFT = 50,
    RIBBON_LENGTH = 900,
    LEG_COUNT = 24,
    LEG_MS = 100,
    PASS_COUNT = 6,
    FIRST_WINDOW_KNOT = 6,
    LAST_WINDOW_KNOT = LEG_COUNT - FIRST_WINDOW_KNOT,
    MOST_JITTER = 16,
    INPUT_DELAY_MS = 50,
    HINT_WIDENS_PERCENT = 2,
    /* The second hint halves the speed of the last 0.4 s up to the window's far side. */
    SLOW_LEGS = 4,
    SLOW_LEGS_BEFORE_MIDDLE = 3,
    REACTION_MS = 300 /* how long before the window's middle "Now" is called */
};

static const int WINDOW_PERCENT[ESCAPE_TIER_COUNT] = {18, 10, 6};

static const Cue TURNS = {"bead_turns", CUE_QUIET, ESCAPE_TONE_MUTED, TEXT("The bead sets off.")};
static const Cue NEAR = {"bead_near", CUE_JOLT, ESCAPE_TONE_GOLD, TEXT("Now!")};
static const Cue STOPS = {"bead_stops", CUE_QUIET, ESCAPE_TONE_GOLD, TEXT("The bell rings.")};

typedef struct Timing {
    uint64_t jitter_seed[1];
    int64_t stopped_ms; /* the moment that was judged */
    uint8_t window_knot;
    bool is_stopped;
} Timing;
FITS_IN_A_TRIAL(Timing);

static const Field FIELD_LIST[] = {
    SEED_FIELDS(Timing, jitter_seed),
    FIELD(Timing, stopped_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Timing, window_knot, FIRST_WINDOW_KNOT, LAST_WINDOW_KNOT),
    FIELD(Timing, is_stopped, 0, 1),
    END_OF_FIELDS,
};

typedef struct Leg {
    int64_t start_ms;
    int32_t duration_ms;
    int from;
    int to;
} Leg;

static const Timing *timing_in(const Trial *trial) {
    return (const Timing *)trial->state;
}

static void deal(Trial *trial, Dice *dice) {
    Timing *timing = (Timing *)trial->state;
    int choices = LAST_WINDOW_KNOT - FIRST_WINDOW_KNOT + 1;
    timing->window_knot = (uint8_t)(FIRST_WINDOW_KNOT + dice_below(dice, choices));
    timing->jitter_seed[0] = dice_next(dice);
}

/* ---- Where the bead is ------------------------------------------------------------------ */

/* Above Easy, the bead gathers speed toward the middle. */
static int steady_place(const Trial *trial, int knot) {
    if (trial->tier == ESCAPE_TIER_EASY) {
        return RIBBON_LENGTH * knot / LEG_COUNT;
    }
    return RIBBON_LENGTH * knot * knot * (3 * LEG_COUNT - 2 * knot) /
           (LEG_COUNT * LEG_COUNT * LEG_COUNT);
}

static int window_middle(const Trial *trial) {
    return steady_place(trial, timing_in(trial)->window_knot);
}

static int window_width(const Trial *trial) {
    int percent = WINDOW_PERCENT[trial->tier] + (trial->hint_level >= 1 ? HINT_WIDENS_PERCENT : 0);
    return RIBBON_LENGTH * percent / 100;
}

/* A pass counts its steps from the end that it starts at. The same sum turns a knot into a step. */
static int knot_of(int pass, int step) {
    return pass % 2 == 0 ? step : LEG_COUNT - step;
}

static int place_of(const Trial *trial, int pass, int step) {
    const Timing *timing = timing_in(trial);
    int knot = knot_of(pass, step);
    int place = steady_place(trial, knot);
    if (trial_is_unsteady(trial) && step != 0 && step != LEG_COUNT && knot != timing->window_knot) {
        Dice dice = {timing->jitter_seed[0] + (uint64_t)(pass * LEG_COUNT + step)};
        place += dice_below(&dice, 2 * MOST_JITTER + 1) - MOST_JITTER;
    }
    return (int)clamp(place, 0, RIBBON_LENGTH);
}

/* From the start of a pass until the bead has made so many steps. */
static int32_t time_to_step_ms(const Trial *trial, int pass, int step) {
    int first_slow = knot_of(pass, timing_in(trial)->window_knot) - SLOW_LEGS_BEFORE_MIDDLE;
    int slowed = trial->hint_level >= 2 ? (int)clamp(step - first_slow, 0, SLOW_LEGS) : 0;
    return (step + slowed) * trial_paced_ms(trial, LEG_MS);
}

static int64_t pass_start_ms(const Trial *trial, int pass) {
    return trial_lead_ms(trial) + (int64_t)pass * time_to_step_ms(trial, 0, LEG_COUNT);
}

static int pass_at(const Trial *trial, int64_t time_ms) {
    int64_t since_ms = greatest(time_ms - trial_lead_ms(trial), 0);
    return (int)least(since_ms / time_to_step_ms(trial, 0, LEG_COUNT), PASS_COUNT);
}

/* The bead rests before its first pass and after its last. */
static Leg leg_at(const Trial *trial, int64_t time_ms) {
    int pass = pass_at(trial, time_ms);
    int64_t start_ms = pass_start_ms(trial, pass);
    if (time_ms < start_ms) {
        return (Leg){0, (int32_t)start_ms, 0, 0};
    }
    if (pass == PASS_COUNT) {
        return (Leg){start_ms, GRACE_MS, 0, 0};
    }
    int step = 0;
    while (start_ms + time_to_step_ms(trial, pass, step + 1) <= time_ms) {
        step++;
    }
    int32_t before_ms = time_to_step_ms(trial, pass, step);
    return (Leg){start_ms + before_ms, time_to_step_ms(trial, pass, step + 1) - before_ms,
                 place_of(trial, pass, step), place_of(trial, pass, step + 1)};
}

static int place_at(const Trial *trial, int64_t time_ms) {
    Leg leg = leg_at(trial, time_ms);
    return (int)(leg.from + (leg.to - leg.from) * (time_ms - leg.start_ms) / leg.duration_ms);
}

static int64_t middle_passed_ms(const Trial *trial, int pass) {
    int step = knot_of(pass, timing_in(trial)->window_knot);
    return pass_start_ms(trial, pass) + time_to_step_ms(trial, pass, step);
}

/* ---- Playing ---------------------------------------------------------------------------- */

static int64_t ends_ms(const Trial *trial) {
    return pass_start_ms(trial, PASS_COUNT) + GRACE_MS;
}

static bool is_sound(const Trial *trial) {
    return trial_is_over(trial) ||
           (trial->elapsed_ms < ends_ms(trial) && !timing_in(trial)->is_stopped);
}

/* Under extended timing the bead can be stopped by ear. */
static int64_t call_ms(const Trial *trial) {
    int pass = pass_at(trial, trial->elapsed_ms);
    return trial->has_extended_timing && pass < PASS_COUNT
               ? middle_passed_ms(trial, pass) - REACTION_MS
               : ESCAPE_NEVER;
}

static int64_t deadline(const Trial *trial) {
    Leg leg = leg_at(trial, trial->elapsed_ms);
    return trial_sooner(trial, leg.start_ms + leg.duration_ms, call_ms(trial));
}

static void meet_deadline(Trial *trial, Events *events) {
    int pass = pass_at(trial, trial->elapsed_ms);
    if (trial->elapsed_ms == ends_ms(trial)) {
        trial_decide(trial, false);
    } else if (trial->elapsed_ms == call_ms(trial)) {
        tell(events, &NEAR, NO_DETAIL);
    } else if (pass < PASS_COUNT && trial->elapsed_ms == pass_start_ms(trial, pass)) {
        tell(events, &TURNS, NO_DETAIL);
    }
}

static escape_result act(Trial *trial, const Move *move, Events *events) {
    Timing *timing = (Timing *)trial->state;
    timing->is_stopped = true;
    timing->stopped_ms =
        trial_seen_ms(trial, move) + (trial_is_unsteady(trial) ? INPUT_DELAY_MS : 0);
    int64_t distance = apart(place_at(trial, timing->stopped_ms), window_middle(trial));
    tell(events, &STOPS, NO_DETAIL);
    trial_decide(trial, 2 * distance <= window_width(trial));
    return ESCAPE_OK;
}

/* ---- Showing it ------------------------------------------------------------------------- */

static void show_window(const Trial *trial, ViewBuilder *view) {
    int width = window_width(trial);
    int start = window_middle(trial) - width / 2;
    Box box = {(int16_t)(RIBBON_LEFT + start), 312, (int16_t)width, 187};
    Part part = picture_part("window", 0, "timing_window", box,
                             SAY(&view->words, "The gold window, from {1} to {2} of {3}",
                                 NUMBER(start), NUMBER(start + width), NUMBER(RIBBON_LENGTH)));
    part.tone = ESCAPE_TONE_GOLD;
    view_add(view, &part);
}

/* It is a gauge, because a value still moves for a player who has asked for less motion. */
static void show_bead(const Trial *trial, ViewBuilder *view) {
    const Timing *timing = timing_in(trial);
    Leg leg = leg_at(trial, trial->elapsed_ms);
    view_add(view,
             &(Part){.kind = "bead",
                     .role = ESCAPE_ROLE_GAUGE,
                     .label = TEXT("The bead"),
                     .art = "bead_thread",
                     .box = {0, 312, ESCAPE_STAGE_SIZE, 187},
                     .value = timing->is_stopped ? place_at(trial, timing->stopped_ms) : leg.from,
                     .maximum = RIBBON_LENGTH,
                     .tone = ESCAPE_TONE_TEAL,
                     .states = ESCAPE_STATE_SCENERY});
    if (!timing->is_stopped && leg.to != leg.from) {
        view_run_value(view, leg.start_ms, leg.duration_ms, leg.to);
    }
}

static void show_passes(const Trial *trial, ViewBuilder *view) {
    static const Grid SPOOLS = {{320, 187, 60, 62}, PASS_COUNT, 60, 0};
    int pass = pass_at(trial, trial->elapsed_ms);
    for (int index = 0; index < PASS_COUNT; index++) {
        Part part = picture_part("spool", index + 1, "pass_spool", grid_box(&SPOOLS, index),
                                 index < pass ? TEXT("A pass gone by") : TEXT("A pass to come"));
        part.tone = index < pass ? ESCAPE_TONE_MUTED : ESCAPE_TONE_ROSE;
        part.states = ESCAPE_STATE_SCENERY | (index < pass ? ESCAPE_STATE_DONE : 0);
        view_add(view, &part);
    }
    add_sign(view, "news", (escape_point){320, 562},
             trial->elapsed_ms < trial_lead_ms(trial)
                 ? TEXT("Get ready")
                 : SAY(&view->words, "Pass {1} of {2}", NUMBER(least(pass + 1, PASS_COUNT)),
                       NUMBER(PASS_COUNT)));
}

static void show(const Trial *trial, ViewBuilder *view) {
    view_add_scenery(view, "ribbon", "ribbon_track", (Box){0, 312, ESCAPE_STAGE_SIZE, 187},
                     TEXT("A ribbon between two spools"));
    show_window(trial, view);
    show_bead(trial, view);
    show_passes(trial, view);
    Part stop = trigger_part("stop", TEXT("Stop"), "stop_bell");
    if (trial->elapsed_ms < trial_lead_ms(trial)) {
        stop.text = TEXT("The bead has not set off yet.");
        stop.verbs = 0;
    }
    view_add(view, &stop);
}

static void review(const Trial *trial, Words *words) {
    const Timing *timing = timing_in(trial);
    if (!timing->is_stopped) {
        WRITE(words, "All six passes went by, and the bead was never stopped.");
        return;
    }
    int pass = (int)least(pass_at(trial, timing->stopped_ms), PASS_COUNT - 1);
    int64_t late_ms = timing->stopped_ms - middle_passed_ms(trial, pass);
    WRITE(words,
          trial->verdict == VERDICT_WON ? TEXT("In the gold, {1} ms from its very middle.")
          : late_ms < 0 ? TEXT("Too early: the bead was {1} ms short of the window's middle.")
                        : TEXT("Too late: the bead was {1} ms past the window's middle."),
          NUMBER(least(apart(late_ms, 0), MINUTE_MS)));
}

const Archetype TIMING = {
    .kind = {.size = sizeof(escape_ladder_kind),
             .id = "timing",
             .tokens = {WITH(FOCUS) | WITH(FORESIGHT),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(STABILIZER)}},
    .title = TEXT("Timing"),
    .case_art = "case_timing",
    .backdrop = "ribbon_loom",
    .tone = ESCAPE_TONE_GOLD,
    .brief = TEXT("Stop the bead inside the gold window."),
    .how_to_play =
        TEXT("A bead runs to and fro along the ribbon, six times. Ring the bell while it is "
             "inside the gold window. You can ring only once, so watch a pass or two first."),
    .tiers = {TEXT("A wide window, and a steady bead."),
              TEXT("A narrower window. The bead gathers speed toward the middle."),
              TEXT("A slim window and a jittery bead, which runs on for an instant after the "
                   "bell.")},
    .hints = {TEXT("The window is a little wider."),
              TEXT("The bead slows as it nears the window.")},
    .token_effects = {[ESCAPE_TOKEN_FOCUS] = TEXT("The bead takes a quarter longer."),
                      [ESCAPE_TOKEN_STABILIZER] =
                          TEXT("The bead does not jitter, and stops at once.")},
    .advice = TEXT("Watch the window and not the bead, and ring as the bead is about to enter."),
    .fields = FIELD_LIST,
    .deal = deal,
    .is_sound = is_sound,
    .deadline = deadline,
    .meet_deadline = meet_deadline,
    .act = act,
    .show = show,
    .review = review,
};
