/* The Final Bloom: light.
 *
 * The Explorer turns the great prism and the Analyst tilts it, from 0 to 180 degrees. Each has a
 * protractor with the partner's sweet spot, which is 30 degrees wide. The Analyst lets the sun in
 * for two seconds, right or wrong.
 */
#include "story/garden/rose.h"

enum {
    NOTCH_DEGREES = HALF_TURN / LAST_NOTCH,
    SUN_MS = 2 * SECOND_MS
};

static bool is_sweet(const Rose *rose, int role) {
    return apart(rose->notches[role], rose->deal.sweet_spots[role]) <= 1;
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
    int sweet_count =
        is_sweet(turn->state, ESCAPE_EXPLORER) + is_sweet(turn->state, ESCAPE_ANALYST);
    if (sweet_count == 2) {
        rose_go_on(turn, &WARMED);
    } else {
        rose_miss(turn, &STRAYED,
                  PHRASE(sweet_count == 1 ? TEXT("one angle is") : TEXT("both angles are")));
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

static void show_protractor(const Look *look) {
    static const Box PROTRACTOR = {20, 250, 280, 280};
    int degrees = sweet_degrees(look->state, 1 - look->role);
    const char *range = SAY(look->words, "{1}° to {2}°", NUMBER(degrees - NOTCH_DEGREES),
                            NUMBER(degrees + NOTCH_DEGREES));
    view_add(look->view, &(Part){.kind = "protractor",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = SAY(look->words, "For {1}", VERBATIM(look->partner)),
                                 .text = range,
                                 .glyph = range,
                                 .art = "protractor",
                                 .box = PROTRACTOR,
                                 .tone = ESCAPE_TONE_SILVER,
                                 .is_clue = true});
    view_add(look->view, &(Part){.kind = "sweet_spot",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("A wedge of gold"),
                                 .art = "sweet_spot",
                                 .box = PROTRACTOR,
                                 .rotation = (int16_t)(degrees - HALF_TURN / 2),
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = ESCAPE_STATE_SCENERY,
                                 .is_placed_clue = true});
}

static void show_slider(const Look *look) {
    const Rose *rose = look->state;
    int notch = rose->notches[look->role];
    const char *reading = TEXT("{1}°");
    if (look_has_assist(look, ASSIST_ARROWS)) {
        reading = is_sweet(rose, look->role)                   ? TEXT("{1}°: there")
                  : notch < rose->deal.sweet_spots[look->role] ? TEXT("{1}°: more")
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

static void show_stage(const Look *look) {
    const Rose *rose = look->state;
    int degrees = rose->notches[look->role] * NOTCH_DEGREES;
    rose_show(look, "rose_dewy", TEXT("The bud, glistening"));
    if (rose->hold_ends_ms != 0) {
        view_add_scenery(look->view, "rainbow", "rainbow", (Box){250, 100, 500, 400},
                         TEXT("A rainbow"));
    }
    view_add(look->view, &(Part){.kind = "prism",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("The great prism"),
                                 .art = "great_prism",
                                 .box = {400, 0, 200, 187},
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

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const Rose *rose, Explanation explanation, Words *words) {
    Blank turn = NUMBER(sweet_degrees(rose, ESCAPE_EXPLORER));
    if (explanation == EXPLAIN_NUDGE) {
        WRITE(words, "The gold on your protractor is for your partner's slider, not your own. "
                     "Straight up is 90°, the middle of the slider.");
    } else if (explanation == EXPLAIN_PART) {
        WRITE(words, "The Explorer should turn the prism to {1}°.", turn);
    } else {
        WRITE(words, "Turn the prism to {1}°, tilt it to {2}°, and let the sun in.", turn,
              NUMBER(sweet_degrees(rose, ESCAPE_ANALYST)));
    }
}

static Advice advise(const Rose *rose) {
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if (!is_sweet(rose, role)) {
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
    .explain = explain,
    .advise = advise,
};
