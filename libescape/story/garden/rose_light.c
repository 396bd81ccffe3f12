/* The Final Bloom: light.
 *
 * The Explorer turns the great prism and the Analyst tilts it, from 0 to 180 degrees. Each has a
 * protractor with the partner's sweet spot, which is 30 degrees wide. The Analyst lets the sun in
 * for two seconds, right or wrong.
 *
 * In the easier form the spot is twice as wide. In the harder the protractors are seen in a mirror,
 * until the puzzle is eased.
 */
#include "story/garden/rose.h"

enum {
    NOTCH_DEGREES = HALF_TURN / LAST_NOTCH,
    SUN_MS = 2 * SECOND_MS
};

static int notches_out(const Rose *rose, int role, bool is_eased) {
    return (int)apart(rose->notches[role], rose->deal.sweet_spots[role]) -
           rose_demands(rose, is_eased).sweet_reach;
}

static bool is_sweet(const Rose *rose, int role, bool is_eased) {
    return notches_out(rose, role, is_eased) <= 0;
}

static int sweet_degrees(const Rose *rose, int role) {
    return rose->deal.sweet_spots[role] * NOTCH_DEGREES;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"prism_turns", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("The prism chinks.")};
static const Cue LET_IN = {"shutter", CUE_JOLT, ESCAPE_TONE_GOLD,
                           TEXT("A rainbow gathers in the prism.")};
static const Cue WARMED = {"glass_rings", CUE_JOY, ESCAPE_TONE_GOLD,
                           TEXT("The rainbow rests on the bud. Now it wants pollen.")};
static const Cue BRUSHED = WRONG_CUE(TEXT("So close! The rainbow brushes the bud: {2} just out."));
static const Cue STRAYED = WRONG_CUE(TEXT("The rainbow slides off the bud: {2} wrong."));

static void act(Turn *turn, const Move *move) {
    Rose *rose = turn->state;
    if (move_is(move, "sun")) {
        rose->hold_ends_ms = turn->now_ms + SUN_MS;
        turn_tell(turn, &LET_IN, NO_DETAIL);
    } else {
        rose->notches[turn->role] = (uint8_t)move->value;
        turn_tell(turn, &TURNED, NO_DETAIL);
    }
}

static void fall_due(Turn *turn) {
    int turn_out = notches_out(turn->state, ESCAPE_EXPLORER, turn->board->is_eased);
    int tilt_out = notches_out(turn->state, ESCAPE_ANALYST, turn->board->is_eased);
    int64_t worst = greatest(turn_out, tilt_out);
    if (worst <= 0) {
        rose_go_on(turn, &WARMED);
    } else {
        rose_miss(
            turn, worst == 1 ? &BRUSHED : &STRAYED,
            PHRASE(turn_out > 0 && tilt_out > 0 ? TEXT("both angles are") : TEXT("one angle is")));
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

static const Box PRISM = {400, 0, 200, 187};
static const Box PROTRACTOR = {20, 250, 280, 280};

static bool is_mirrored(const Look *look) {
    return ((const Rose *)look->state)->form == FORM_HARDER && !look->board->is_eased;
}

static void show_wedge(const Look *look, int number, int degrees) {
    view_add(look->view, &(Part){.kind = "sweet_spot",
                                 .number = number,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("A wedge of gold"),
                                 .art = "sweet_spot",
                                 .box = PROTRACTOR,
                                 .rotation = (int16_t)(degrees - HALF_TURN / 2),
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = ESCAPE_STATE_SCENERY,
                                 .is_placed_clue = true});
}

static void show_protractor(const Look *look) {
    int reach = rose_demands(look->state, look->board->is_eased).sweet_reach * NOTCH_DEGREES;
    int middle = sweet_degrees(look->state, 1 - look->role);
    middle = is_mirrored(look) ? HALF_TURN - middle : middle;
    int first = (int)greatest(middle - reach, 0);
    int last = (int)least(middle + reach, HALF_TURN);
    const char *range = SAY(look->words, "{1}° to {2}°", NUMBER(first), NUMBER(last));
    view_add(look->view, &(Part){.kind = "protractor",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = SAY(look->words, "For {1}", VERBATIM(look->partner)),
                                 .text = range,
                                 .glyph = range,
                                 .art = "protractor",
                                 .box = PROTRACTOR,
                                 .tone = ESCAPE_TONE_SILVER,
                                 .is_clue = true});
    /* A wedge is two notches wide. */
    for (int wedge = 0; wedge * NOTCH_DEGREES < reach; wedge++) {
        show_wedge(look, wedge + 1,
                   (int)least(first + (2 * wedge + 1) * NOTCH_DEGREES, last - NOTCH_DEGREES));
    }
}

static void show_slider(const Look *look) {
    const Rose *rose = look->state;
    int notch = rose->notches[look->role];
    const char *reading = TEXT("{1}°");
    if (look_has_assist(look, ASSIST_ARROWS)) {
        reading = is_sweet(rose, look->role, look->board->is_eased) ? TEXT("{1}°: there")
                  : notch < rose->deal.sweet_spots[look->role]      ? TEXT("{1}°: more")
                                                                    : TEXT("{1}°: less");
    }
    reading = SAY(look->words, reading, NUMBER(notch * NOTCH_DEGREES));
    view_add(look->view,
             &(Part){.kind = "angle",
                     .role = ESCAPE_ROLE_SLIDER,
                     .label = look->role == ESCAPE_EXPLORER ? TEXT("Turn") : TEXT("Tilt"),
                     .text = reading,
                     .glyph = reading,
                     .art = "garden_slider",
                     .value = notch,
                     .maximum = LAST_NOTCH,
                     .box = WIDE_CONTROL_AT(20),
                     .tone = ESCAPE_TONE_GOLD,
                     .states = ESCAPE_STATE_PRIMARY,
                     .verbs = rose->hold_ends_ms == 0 ? CAN_TURN : 0});
}

/* The Explorer sees the light go into the prism, and the Analyst what comes out. */
static void show_light(const Look *look, int degrees) {
    bool is_beam = look->role == ESCAPE_EXPLORER;
    view_add(look->view,
             &(Part){.kind = "light",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = is_beam ? TEXT("A white sunbeam") : TEXT("Flecks of every colour"),
                     .art = is_beam ? "sunbeam" : "spectrum",
                     .box = PRISM,
                     .rotation = (int16_t)(is_beam ? 0 : degrees),
                     .states = ESCAPE_STATE_SCENERY});
}

static void show_stage(const Look *look) {
    const Rose *rose = look->state;
    int degrees = rose->notches[look->role] * NOTCH_DEGREES;
    show_light(look, degrees);
    rose_show(look, 0, "rose_dewy", TEXT("The bud, glistening"));
    if (rose->hold_ends_ms != 0) {
        view_add_scenery(look->view, "rainbow", "rainbow", (Box){250, 100, 500, 400},
                         TEXT("A rainbow"));
    }
    view_add(look->view, &(Part){.kind = "prism",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("The great prism"),
                                 .art = "great_prism",
                                 .box = PRISM,
                                 .rotation = (int16_t)((degrees - HALF_TURN / 2) / 3),
                                 .tone = ESCAPE_TONE_SILVER,
                                 .states = ESCAPE_STATE_SCENERY});
    show_protractor(look);
    show_slider(look);
    look_add_trial(look,
                   (Part){.kind = "sun",
                          .label = TEXT("Let the sun in"),
                          .text = TEXT("Tries both angles at once"),
                          .art = "garden_button",
                          .box = CONTROL_AT(660),
                          .verbs = CAN(PRESS)},
                   rose->hold_ends_ms, SUN_MS);
}

static void show_documents(const Look *look) {
    if (is_mirrored(look)) {
        view_add_document(look->view, "mirror", TEXT("In the glass"),
                          TEXT("You see your protractor only as a reflection. Take each angle from "
                               "180°: its 30° is really 150°."));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const Rose *rose, Explanation explanation, Words *words) {
    Blank turn = NUMBER(sweet_degrees(rose, ESCAPE_EXPLORER));
    if (explanation == EXPLAIN_NUDGE) {
        WRITE(words, "The gold on your protractor is for your partner's slider, not your own. "
                     "Straight up is 90°, the middle of the slider.");
        if (rose->form == FORM_HARDER) {
            WRITE(words, " While it is seen in the glass, take each angle from 180°.");
        }
    } else if (explanation == EXPLAIN_PART) {
        WRITE(words, "The Explorer should turn the prism to {1}°.", turn);
    } else {
        WRITE(words, "Turn the prism to {1}°, tilt it to {2}°, and let the sun in.", turn,
              NUMBER(sweet_degrees(rose, ESCAPE_ANALYST)));
    }
}

static Advice advise(const Rose *rose) {
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if (!is_sweet(rose, role, false)) {
            return ADVISE_SET(role, "angle", 0, rose->deal.sweet_spots[role]);
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "sun", 0);
}

const Stage LIGHT_STAGE = {
    .title = TEXT("Next, light. A rainbow must fall on the bud."),
    .briefs = {TEXT("The gold on your protractor shows how far {1} must tilt the prism. {1} can "
                    "see how far you must turn it."),
               TEXT("The gold on your protractor shows how far {1} must turn the prism. Tilt it as "
                    "{1} says, and then let the sun in.")},
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
