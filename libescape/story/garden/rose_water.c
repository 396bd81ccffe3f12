/* The Final Bloom: water.
 *
 * Each tap adds 10 % a second while it is open, and the soil loses 2 %. The Explorer sees the
 * moisture, and the Analyst the target. When both have said "Enough", the bell jar comes down and
 * keeps the moisture in for three seconds, right or wrong. It must be near the target, and
 * each tap must have given a third. With extended timing, a tap pours one cupful and nothing dries.
 */
#include "story/garden/rose.h"

enum {
    TAP_DROPS_PER_MS = 10,
    DRYING_DROPS_PER_MS = 2,
    CUP_DROPS = 10 * PERCENT_DROPS,
    SOAK_MS = 3 * SECOND_MS
};

static int percent_of(const Soil *soil) {
    return (int)(soil->drops + PERCENT_DROPS / 2) / PERCENT_DROPS;
}

static int drops_per_ms(const Soil *soil) {
    return TAP_DROPS_PER_MS * (soil->is_tap_open[0] + soil->is_tap_open[1]) -
           DRYING_DROPS_PER_MS * soil->is_drying;
}

static int who_gave_less(const Soil *soil) {
    return soil->poured[ESCAPE_ANALYST] < soil->poured[ESCAPE_EXPLORER];
}

static bool is_fairly_shared(const Soil *soil) {
    int less = who_gave_less(soil);
    return 2 * soil->poured[less] >= soil->poured[1 - less];
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue OPENED = {"tap_opens", CUE_FELT, ESCAPE_TONE_TEAL, TEXT("{1}'s tap runs.")};
static const Cue CLOSED = {"tap_closes", CUE_FELT, ESCAPE_TONE_TEAL, TEXT("{1}'s tap stops.")};
static const Cue CALLED = {"tap_closes", CUE_JOLT, ESCAPE_TONE_TEAL, TEXT("{1} says: enough.")};
static const Cue COVERED = {"glass_rings", CUE_JOLT, ESCAPE_TONE_SILVER,
                            TEXT("The bell jar comes down, and the rose drinks.")};
static const Cue DRANK = {"sprout", CUE_JOY, ESCAPE_TONE_GREEN,
                          TEXT("The bud glistens. Now it wants light.")};
static const Cue DRAINED = WRONG_CUE(TEXT("That was {2}. The pot drains, to begin again."));

static void add_water(Soil *soil, int role, int64_t drops) {
    soil->poured[role] = (uint32_t)least(soil->poured[role] + drops, POURED_LIMIT);
}

static void catch_up(Soil *soil, int64_t time_ms) {
    int64_t span_ms = greatest(time_ms - soil->since_ms, 0);
    soil->drops = (uint32_t)clamp(soil->drops + span_ms * drops_per_ms(soil), 0, FULL_DROPS);
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        add_water(soil, role, soil->is_tap_open[role] ? span_ms * TAP_DROPS_PER_MS : 0);
    }
    soil->since_ms += span_ms;
}

static void work_tap(Turn *turn, const Move *move) {
    Soil *soil = &((Rose *)turn->state)->soil;
    bool is_cupful = move->verb == ESCAPE_VERB_PRESS;
    if (is_cupful) {
        soil->drops = (uint32_t)least(soil->drops + CUP_DROPS, FULL_DROPS);
        add_water(soil, turn->role, CUP_DROPS);
    }
    soil->is_tap_open[turn->role] = move->value != 0;
    soil->has_enough[turn->role] = soil->has_enough[turn->role] && !is_cupful && move->value == 0;
    turn_tell(turn, is_cupful || move->value != 0 ? &OPENED : &CLOSED, NO_DETAIL);
}

static void say_enough(Turn *turn, bool has_enough) {
    Rose *rose = turn->state;
    Soil *soil = &rose->soil;
    soil->has_enough[turn->role] = has_enough;
    soil->is_tap_open[turn->role] = soil->is_tap_open[turn->role] && !has_enough;
    if (soil->has_enough[0] && soil->has_enough[1]) {
        soil->is_drying = false;
        rose->hold_ends_ms = turn->now_ms + SOAK_MS;
        turn_tell(turn, &COVERED, NO_DETAIL);
    } else if (has_enough) {
        turn_tell_only(turn, 1 - turn->role, &CALLED, NO_DETAIL);
    }
}

static void act(Turn *turn, const Move *move) {
    Soil *soil = &((Rose *)turn->state)->soil;
    /* A move counts from the moment that the player saw. */
    catch_up(soil, turn->now_ms - move->lag_ms);
    soil->is_drying = !turn->has_extended_timing;
    if (move_is(move, "tap")) {
        work_tap(turn, move);
    } else {
        say_enough(turn, move->value != 0);
    }
}

/* What is wrong with the watering, or null. */
static const char *complaint_of(const Rose *rose, bool is_eased) {
    int excess = percent_of(&rose->soil) - rose->deal.target;
    if (apart(excess, 0) > rose_demands(rose, is_eased).moisture_tolerance) {
        return excess < 0 ? TEXT("too dry") : TEXT("too wet");
    }
    if (!is_fairly_shared(&rose->soil)) {
        return who_gave_less(&rose->soil) == ESCAPE_EXPLORER
                   ? TEXT("too little from the Explorer's tap")
                   : TEXT("too little from the Analyst's tap");
    }
    return NULL;
}

static void fall_due(Turn *turn) {
    Rose *rose = turn->state;
    const char *complaint = complaint_of(rose, turn->board->is_eased);
    memset(&rose->soil, 0, sizeof rose->soil);
    if (complaint != NULL) {
        rose_miss(turn, &DRAINED, PHRASE(complaint));
    } else {
        rose_go_on(turn, &DRANK);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

static void show_tap(const Look *look, int role) {
    static const Grid TAPS = {{20, 63, 260, 313}, .columns = 2, .step_x = 700};
    const Rose *rose = look->state;
    bool is_warm = role == ESCAPE_EXPLORER;
    bool is_open = rose->soil.is_tap_open[role];
    Part tap = {.kind = "tap",
                .role = ESCAPE_ROLE_HOLD,
                .label = TEXT("Your tap"),
                .text = is_warm ? TEXT("Warm. It runs until you turn it off")
                                : TEXT("Cool. It runs until you turn it off"),
                .art = is_warm ? "tap_warm" : "tap_cool",
                .value = is_open,
                .maximum = 1,
                .box = grid_box(&TAPS, role),
                .tone = is_warm ? ESCAPE_TONE_AMBER : ESCAPE_TONE_BLUE,
                .states = ESCAPE_STATE_PRIMARY,
                .verbs = CAN_HOLD};
    if (role != look->role) {
        tap.kind = "partners_tap";
        tap.label = SAY(look->words, "{1}'s", VERBATIM(look->partner));
        tap.text = is_warm ? TEXT("The warm tap") : TEXT("The cool tap");
        tap.tone = ESCAPE_TONE_MUTED;
        tap.states = ESCAPE_STATE_PARTNERS;
    } else if (look->has_extended_timing && !is_open) {
        tap.role = ESCAPE_ROLE_BUTTON;
        tap.text = TEXT("Each press adds 10 %");
        tap.maximum = 0;
        tap.verbs = CAN(PRESS);
    }
    if (role != look->role || rose->hold_ends_ms != 0) {
        tap.verbs = 0;
    }
    view_add(look->view, &tap);
}

static void show_meter(const Look *look) {
    const Soil *soil = &((const Rose *)look->state)->soil;
    int rate = drops_per_ms(soil);
    int drops_to_go = rate > 0 ? FULL_DROPS - (int)soil->drops : -(int)soil->drops;
    view_add(look->view, &(Part){.kind = "meter",
                                 .role = ESCAPE_ROLE_GAUGE,
                                 .label = TEXT("Moisture, per cent"),
                                 .art = "moisture_glass",
                                 .value = percent_of(soil),
                                 .maximum = PROGRESS_FULL,
                                 .box = {60, 400, 160, 400},
                                 .tone = ESCAPE_TONE_TEAL});
    if (rate != 0 && drops_to_go / rate > 0) {
        view_run_value(look->view, soil->since_ms, drops_to_go / rate,
                       rate > 0 ? PROGRESS_FULL : 0);
    }
}

static const char *describe_target(const Look *look) {
    int target = ((const Rose *)look->state)->deal.target;
    int tolerance = rose_demands(look->state, look->board->is_eased).moisture_tolerance;
    return SAY(look->words, "The rose wants {1} to {2} % moisture", NUMBER(target - tolerance),
               NUMBER(least(target + tolerance, PROGRESS_FULL)));
}

static void show_enough(const Look *look) {
    const Rose *rose = look->state;
    bool has_enough = rose->soil.has_enough[look->role];
    view_add(look->view,
             &(Part){.kind = "enough",
                     .role = ESCAPE_ROLE_TOGGLE,
                     .label = TEXT("Enough"),
                     .text = has_enough ? TEXT("You have said so. Pouring again takes it back")
                                        : TEXT("It is tried when you have both said so"),
                     .art = "garden_button",
                     .value = has_enough,
                     .maximum = 1,
                     .box = CONTROL_AT(660),
                     .tone = ESCAPE_TONE_GOLD,
                     .verbs = rose->hold_ends_ms == 0 ? CAN_TOGGLE : 0});
}

static void show_stage(const Look *look) {
    const Rose *rose = look->state;
    rose_show(look, 0, "rose_dry", TEXT("A great bud, closed and dry"));
    if (rose->hold_ends_ms != 0) {
        Part jar = {.kind = "jar",
                    .role = ESCAPE_ROLE_IMAGE,
                    .label = TEXT("The bell jar"),
                    .art = "bell_jar",
                    .box = ROSE_BOX,
                    .tone = ESCAPE_TONE_SILVER,
                    .states = ESCAPE_STATE_SCENERY};
        look_add_timed(look, jar, rose->hold_ends_ms, SOAK_MS);
    }
    show_tap(look, ESCAPE_EXPLORER);
    show_tap(look, ESCAPE_ANALYST);
    if (look->role == ESCAPE_EXPLORER || look_has_assist(look, ASSIST_METER)) {
        show_meter(look);
    }
    garden_add_tag(look, look->role == ESCAPE_ANALYST || look_has_assist(look, ASSIST_TARGET)
                             ? describe_target(look)
                             : TEXT("You must each pour at least a third"));
    show_enough(look);
}

static void show_documents(const Look *look) {
    const Soil *soil = &((const Rose *)look->state)->soil;
    Blank partner = VERBATIM(look->partner);
    if (!is_fairly_shared(soil)) {
        view_add_text(look->view, "shares", ESCAPE_TONE_AMBER,
                      SAY(look->words,
                          who_gave_less(soil) == look->role ? TEXT("Your tap should give more.")
                                                            : TEXT("{1}'s tap should give more."),
                          partner));
    }
    if (soil->has_enough[look->role] && !soil->has_enough[1 - look->role]) {
        view_add_text(look->view, "own_enough", ESCAPE_TONE_TEAL,
                      SAY(look->words, "Your tap is shut. It is tried when {1} presses Enough too.",
                          partner));
    }
    if (soil->has_enough[1 - look->role]) {
        view_add_text(look->view, "partners_enough", ESCAPE_TONE_TEAL,
                      SAY(look->words, "{1} has said \"Enough\".", partner));
    }
    if (!look->has_extended_timing) {
        view_add_text(look->view, "drying", ESCAPE_TONE_PLAIN,
                      TEXT("Your tap runs until you shut it, and the soil loses 2 % a second. If "
                           "you overdo it, wait, and press Enough as it sinks through the mark."));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const Rose *rose, Explanation explanation, Words *words) {
    Blank target = NUMBER(rose->deal.target);
    if (explanation == EXPLAIN_NUDGE) {
        WRITE(words, "Take turns: one tap to half the target, and the other a little past it. The "
                     "Analyst presses Enough at once, and the Explorer when the glass is right.");
    } else if (explanation == EXPLAIN_ANSWER) {
        WRITE(words,
              "Pour by turns to {1} %, and both press Enough. If it is past that, press it anyway, "
              "to drain the pot.",
              target);
    } else if (explanation == EXPLAIN_PART) {
        WRITE(words, "The rose wants {1} %, give or take {2}.", target,
              NUMBER(rose_demands(rose, false).moisture_tolerance));
    } else {
        WRITE(
            words,
            "From a dry pot, the Analyst pours until the glass says {2} %, and presses Enough. The "
            "Explorer pours on to {1} %, and presses Enough at once.",
            target, NUMBER(rose->deal.target / 20 * 10));
    }
}

static Advice advise(const Rose *rose) {
    const Soil *soil = &rose->soil;
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if (soil->is_tap_open[role]) {
            return ADVISE_SET(role, "tap", 0, 0);
        }
    }
    /* Any move stops the drying, after which the moisture is known. */
    if (soil->is_drying) {
        return ADVISE_SET(ESCAPE_EXPLORER, "enough", 0, 0);
    }
    if (percent_of(soil) < rose->deal.target - rose_demands(rose, false).moisture_tolerance) {
        return ADVISE_PRESS(who_gave_less(soil), "tap", 0);
    }
    return ADVISE_SET(soil->has_enough[ESCAPE_EXPLORER] ? ESCAPE_ANALYST : ESCAPE_EXPLORER,
                      "enough", 0, 1);
}

const Stage WATER_STAGE = {
    .title = TEXT("First, water. Light and pollen will follow."),
    .briefs = {TEXT("You can see the moisture, and {1} knows what it should be. Pour about half "
                    "each, and both press Enough when it is right."),
               TEXT("You know what the moisture should be, and {1} can see it. Pour about half "
                    "each, and both press Enough when it is right.")},
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
