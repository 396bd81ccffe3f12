/* The Clock Face.
 *
 * Each player sees one face of the clock, and half of an inscription which says that the true time
 * is the sum of the two. Each sets a pocket watch, by its hands or in writing. The Analyst strikes
 * the hour, which takes two seconds, right or wrong, before the verdict on both.
 *
 * In the easier form each has the whole inscription, and their time in figures. In the harder each
 * face is fast or slow, by an amount that only the partner can read.
 */
#include "core/typed_time.h"
#include "story/tower/tower.h"

enum {
    QUARTER_COUNT = 4,
    QUARTER_MINUTES = HOUR_MINUTES / QUARTER_COUNT,
    NUMERAL_MINUTES = HOUR_MINUTES / CLOCK_HOURS,
    RUN_DOWN_MINUTES = 6 * HOUR_MINUTES + 30, /* both hands hang down */
    WORST_ERROR_QUARTERS = 3,
    TIME_BYTES = 24,
    STRIKE_MS = 2 * SECOND_MS
};

/* Times are minutes past 12, and by role. */
typedef struct Deal {
    uint16_t faces[2];
} Deal;

typedef struct Clock {
    Deal deal;
    uint8_t form;
    int8_t errors[2]; /* quarters of an hour by which a face is fast; shared, as both see a sign */
    uint16_t watches[2];
    bool is_set[2];
    int64_t strike_ends_ms;
} Clock;
FITS_A_BOARD(Clock);

static const Field STATE_FIELDS[] = {
    FIELDS(Clock, deal.faces, 0, FACE_MINUTES - 1),
    FORM_FIELD(Clock),
    FIELDS(Clock, errors, -WORST_ERROR_QUARTERS, WORST_ERROR_QUARTERS),
    FIELDS(Clock, watches, 0, FACE_MINUTES - 1),
    FIELDS(Clock, is_set, 0, 1),
    TIMER_FIELD(Clock, strike_ends_ms, STRIKE_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {{3 * HOUR_MINUTES + 15, 8 * HOUR_MINUTES + 45}};

static int true_time(const Clock *clock) {
    return (clock->deal.faces[0] + clock->deal.faces[1]) % FACE_MINUTES;
}

static int shown_time(const Clock *clock, int role) {
    return wrapped(clock->deal.faces[role] + clock->errors[role] * QUARTER_MINUTES, FACE_MINUTES);
}

static int watch_of(const Clock *clock, int role) {
    return clock->is_set[role] ? clock->watches[role] : RUN_DOWN_MINUTES;
}

static int hour_of(int minutes) {
    return numeral_at(minutes / HOUR_MINUTES);
}

static int quarter_of(int minutes) {
    return minutes % HOUR_MINUTES / QUARTER_MINUTES;
}

static void write_time(Words *words, int minutes) {
    words_append_number(words, hour_of(minutes));
    words_append(words, minutes % HOUR_MINUTES < 10 ? ":0" : ":");
    words_append_number(words, minutes % HOUR_MINUTES);
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* Neither face is in the hour after 12, where it would be unclear how much to add. */
static uint16_t draw_time(Dice *dice) {
    int quarters = dice_below(dice, (CLOCK_HOURS - 1) * QUARTER_COUNT);
    return (uint16_t)(HOUR_MINUTES + quarters * QUARTER_MINUTES);
}

static void deal(void *state, Dealer *dealer) {
    Clock *clock = state;
    clock->deal.faces[ESCAPE_EXPLORER] = draw_time(&dealer->explorer);
    clock->deal.faces[ESCAPE_ANALYST] = draw_time(&dealer->analyst);
}

static void shape(void *state, Form form, Dealer *dealer) {
    Clock *clock = state;
    clock->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        uint8_t sizes[2]; /* they differ, so that they cannot cancel out */
        dice_draw(&dealer->shared, sizes, 2, WORST_ERROR_QUARTERS);
        for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
            int sign = dice_below(&dealer->shared, 2) == 0 ? 1 : -1;
            clock->errors[role] = (int8_t)(sign * (sizes[role] + 1));
        }
    }
}

static bool is_sound(const void *state) {
    const Deal *dealt = &((const Clock *)state)->deal;
    return dealt->faces[0] % QUARTER_MINUTES == 0 && dealt->faces[1] % QUARTER_MINUTES == 0;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue WOUND = {"watch_set", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A watch is set.")};
static const Cue STRUCK = {"hour_strikes", CUE_JOLT, ESCAPE_TONE_SILVER,
                           TEXT("The hammer draws back, to strike the hour.")};
static const Cue DISAGREED = WRONG_CUE(TEXT("The hammer sticks. Your two watches do not agree."));
static const Cue UNTRUE = WRONG_CUE(TEXT("The hammer sticks. That is not the true time."));

static escape_result act(Turn *turn, const Move *move) {
    Clock *clock = turn->state;
    if (move_is(move, "strike")) {
        clock->strike_ends_ms = turn->now_ms + STRIKE_MS;
        turn_tell(turn, &STRUCK, NO_DETAIL);
        return ESCAPE_OK;
    }
    uint16_t *watch = &clock->watches[turn->role];
    int before = watch_of(clock, turn->role);
    if (move_is(move, "hour")) {
        *watch = (uint16_t)(move->value % CLOCK_HOURS * HOUR_MINUTES + before % HOUR_MINUTES);
    } else if (move_is(move, "minutes")) {
        *watch = (uint16_t)(before - before % HOUR_MINUTES + move->value * QUARTER_MINUTES);
    } else if (time_read(move->text, watch) != ESCAPE_OK) {
        return ESCAPE_NOT_A_TIME;
    }
    clock->is_set[turn->role] = true;
    turn_tell(turn, &WOUND, NO_DETAIL);
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Clock *clock = turn->state;
    clock->strike_ends_ms = 0;
    if (clock->watches[0] != clock->watches[1]) {
        turn_judge_wrong(turn, &DISAGREED, NO_DETAIL);
    } else if (clock->watches[0] != true_time(clock)) {
        turn_judge_wrong(turn, &UNTRUE, NO_DETAIL);
    } else {
        turn_solve(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_TWO_FACES,
    ASSIST_ADD,
    ASSIST_BOTH_TIMES,
    ASSIST_SUM,
    ASSIST_GLEAM
};

static bool has_two_halves(const void *state) {
    return ((const Clock *)state)->form != FORM_EASIER;
}

static const Assist ASSISTS[] = {
    [ASSIST_TWO_FACES] = {TEXT("You are on opposite sides of one clock, and its two faces differ. "
                               "So do your inscriptions."),
                          .is_due = has_two_halves, .after_attempts = 1},
    [ASSIST_ADD] = {TEXT("What do two lengths of waiting come to, when they are added?"),
                    .after_attempts = 2},
    [ASSIST_BOTH_TIMES] = {TEXT("A reflection shows each of you the far face."),
                           .after_ms = 90 * SECOND_MS, .spoils = true},
    [ASSIST_SUM] = {TEXT("Add the minutes first, and carry an hour if they come to 60. Past 12, go "
                         "round again."),
                    .after_ms = 150 * SECOND_MS, .spoils = true},
    [ASSIST_GLEAM] = {TEXT("Add the two times. A watch's minutes gleam when they are right."),
                      .needs_easing = true},
    {.notice = NULL},
};

/* A face and its two hands. */
typedef struct Timepiece {
    const char *hand_kind;
    const char *hand_arts[2];
    Box box;
    int16_t hand_widths[2];
    int16_t hand_heights[2];
    bool is_clue;
} Timepiece;

static const Timepiece GREAT_CLOCK = {
    "hand", {"great_hour_hand", "great_minute_hand"}, {10, 3, 620, 620}, {80, 60}, {320, 480},
    true};
static const Timepiece WATCH = {"watch_hand",         {"watch_hour_hand", "watch_minute_hand"},
                                {660, 156, 320, 320}, {30, 24},
                                {160, 240},           false};

static const char *const INSCRIPTIONS[2] = {
    TEXT("\"Take all the time that I have waited, alone on my side of the glass...\""),
    TEXT("\"...and add to it all of yours. The sum is the true time, when we shall meet.\"")};
static const char *const WHOLE_INSCRIPTION =
    TEXT("\"Add the time on your face to the time on mine. The sum is when we shall meet.\"");
static const char *const MINUTES[QUARTER_COUNT] = {":00", ":15", ":30", ":45"};

static void show_hands(const Look *look, const Timepiece *timepiece, int minutes) {
    int degrees[2] = {minutes * FULL_TURN / FACE_MINUTES,
                      minutes % HOUR_MINUTES * FULL_TURN / HOUR_MINUTES};
    /* The short hand lies on top, so that the long one never hides it. */
    for (int hand = 1; hand >= 0; hand--) {
        view_add(look->view,
                 &(Part){.kind = timepiece->hand_kind,
                         .number = hand + 1,
                         .role = ESCAPE_ROLE_IMAGE,
                         .label = hand == 0 ? TEXT("The short hand") : TEXT("The long hand"),
                         .art = timepiece->hand_arts[hand],
                         .box = box_around(box_centre(timepiece->box), timepiece->hand_widths[hand],
                                           timepiece->hand_heights[hand]),
                         .rotation = (int16_t)degrees[hand],
                         .tone = hand == 0 ? ESCAPE_TONE_GOLD : ESCAPE_TONE_PAPER,
                         .states = ESCAPE_STATE_SCENERY,
                         .is_placed_clue = timepiece->is_clue});
    }
}

static const char *describe_hands(const Look *look, int minutes) {
    return SAY(look->words,
               minutes % HOUR_MINUTES == 0
                   ? TEXT("The short hand is on {1}, and the long hand on {2}.")
                   : TEXT("The short hand has passed {1}, and the long hand is on {2}."),
               NUMBER(hour_of(minutes)),
               NUMBER(numeral_at(minutes % HOUR_MINUTES / NUMERAL_MINUTES)));
}

static void show_face(const Look *look) {
    const Clock *clock = look->state;
    int minutes = look->board->solved ? true_time(clock) : shown_time(clock, look->role);
    bool is_moonlit = look->role == ESCAPE_EXPLORER;
    view_add(look->view,
             &(Part){.kind = "face",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = is_moonlit ? TEXT("The moonlit face") : TEXT("The lamplit face"),
                     .text = describe_hands(look, minutes),
                     .art = is_moonlit ? "great_face_moon" : "great_face_lamp",
                     .box = GREAT_CLOCK.box,
                     .tone = is_moonlit ? ESCAPE_TONE_BLUE : ESCAPE_TONE_AMBER,
                     .is_clue = true});
    show_hands(look, &GREAT_CLOCK, minutes);
    view_add(look->view,
             &(Part){.kind = "inscription",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = has_two_halves(clock) ? INSCRIPTIONS[look->role] : WHOLE_INSCRIPTION,
                     .art = "inscription",
                     .box = {40, 640, 920, 160},
                     .tone = ESCAPE_TONE_PAPER,
                     .is_clue = true});
}

static void show_watch(const Look *look) {
    const Clock *clock = look->state;
    int minutes = watch_of(clock, look->role);
    view_add_scenery(look->view, "watch", "pocket_watch", WATCH.box, TEXT("Your pocket watch"));
    show_hands(look, &WATCH, minutes);
    Part hour = {.kind = "hour",
                 .role = ESCAPE_ROLE_CHOICE,
                 .label = TEXT("Hour"),
                 .text = SAY(look->words, "{1}", NUMBER(hour_of(minutes))),
                 .art = "brass_choice",
                 .value = hour_of(minutes),
                 .minimum = 1,
                 .maximum = CLOCK_HOURS,
                 .box = CONTROL_AT(20),
                 .tone = ESCAPE_TONE_GOLD,
                 .states = ESCAPE_STATE_PRIMARY,
                 .verbs = clock->strike_ends_ms == 0 ? CAN_TURN : 0};
    view_add(look->view, &hour);
    Part quarter = hour;
    quarter.kind = "minutes";
    quarter.label = TEXT("Minutes");
    quarter.text = MINUTES[quarter_of(minutes)];
    quarter.value = quarter_of(minutes);
    quarter.minimum = 0;
    quarter.maximum = QUARTER_COUNT - 1;
    quarter.box = CONTROL_AT(350);
    quarter.states = 0;
    if (minutes % QUARTER_MINUTES != 0) {
        quarter.text = SAY(look->words, "{1} past", NUMBER(minutes % HOUR_MINUTES));
    }
    if (look_has_assist(look, ASSIST_GLEAM) &&
        minutes % HOUR_MINUTES == true_time(clock) % HOUR_MINUTES) {
        quarter.label = TEXT("Minutes: right");
        quarter.states = ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &quarter);
}

static void show_stage(const Look *look) {
    const Clock *clock = look->state;
    bool are_set = clock->is_set[0] && clock->is_set[1];
    show_face(look);
    show_watch(look);
    look_add_trial(look,
                   (Part){.kind = "strike",
                          .label = TEXT("Strike the hour"),
                          .text = are_set ? TEXT("Tries both watches at once")
                                          : TEXT("First you must each set your watch"),
                          .art = "strike_lever",
                          .box = CONTROL_AT(680),
                          .verbs = are_set ? CAN(PRESS) : 0},
                   clock->strike_ends_ms, STRIKE_MS);
}

static void write_both_times(const Clock *clock, Words *words) {
    write_time(words, clock->deal.faces[0]);
    WRITE(words, " and ");
    write_time(words, clock->deal.faces[1]);
    if (clock->form == FORM_HARDER) {
        WRITE(words, ", once they are put right");
    }
}

static void show_reading(const Look *look) {
    const Clock *clock = look->state;
    int minutes = shown_time(clock, look->role);
    int error = clock->errors[1 - look->role] * QUARTER_MINUTES;
    const char *sheet =
        look_add_sheet(look, "reading", TEXT("Your face of the clock"), "letter_paper");
    look_add_clue_line(look, sheet, "hands", 0, describe_hands(look, minutes));
    if (clock->form == FORM_EASIER) {
        WRITE(look->words, "That is ");
        write_time(look->words, minutes);
        words_append(look->words, ".");
        look_add_clue_line(look, sheet, "figures", 0, words_finish(look->words));
    } else if (clock->form == FORM_HARDER) {
        look_add_clue_line(look, sheet, "log", 0,
                           SAY(look->words,
                               error > 0
                                   ? TEXT("Chalked below: \"The far face is {1} minutes fast.\"")
                                   : TEXT("Chalked below: \"The far face is {1} minutes slow.\""),
                               NUMBER(apart(error, 0))));
    }
}

static void show_documents(const Look *look) {
    const Clock *clock = look->state;
    show_reading(look);
    if (clock->is_set[look->role]) {
        write_time(look->words, clock->watches[look->role]);
    }
    view_add(look->view, &(Part){.kind = "entry",
                                 .role = ESCAPE_ROLE_FIELD,
                                 .label = TEXT("Or write your watch's time"),
                                 .text = words_finish(look->words),
                                 .maximum = TIME_BYTES,
                                 .verbs = clock->strike_ends_ms == 0 ? CAN(SET) : 0});
    view_add_text(look->view, "partners_watch", ESCAPE_TONE_TEAL,
                  SAY(look->words,
                      clock->is_set[1 - look->role] ? TEXT("{1} has begun setting a watch.")
                                                    : TEXT("{1} has not set a watch yet."),
                      VERBATIM(look->partner)));
    if (look_has_assist(look, ASSIST_BOTH_TIMES)) {
        WRITE(look->words, "The two faces: ");
        write_both_times(clock, look->words);
        view_add_text(look->view, "both_times", ESCAPE_TONE_AMBER, words_finish(look->words));
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const BRIEFS[][2] = {
        [FORM_USUAL] = {TEXT("You see one face of the clock, and {1} the other. Compare times and "
                             "inscriptions, and each set your watch to the true time."),
                        TEXT(
                            "{1} sees the clock's other face. Compare times and inscriptions. Each "
                            "set your watch to the true time, and strike the hour.")},
        [FORM_EASIER] = {TEXT("You see one face of the clock, and {1} the other. Tell each other "
                              "your times, and each set your watch as the inscription says."),
                         TEXT("{1} sees the clock's other face. Tell each other your times, set "
                              "your watches as the inscription says, and strike the hour.")},
        [FORM_HARDER] = {TEXT("You see one face of the clock, and {1} the other. Both are off. "
                              "Compare all that is written, and set your watch to the true time."),
                         TEXT("{1} sees the clock's other face. Both are off. Compare all that is "
                              "written, each set your watch to the true time, and strike.")}};
    return BRIEFS[((const Clock *)state)->form][role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const void *state, Explanation explanation, Words *words) {
    const Clock *clock = state;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(
            words,
            has_two_halves(clock)
                ? TEXT("You each have half of one sentence: read them aloud, the Explorer's first.")
                : TEXT("Add the hours of both faces, and then the minutes. Past 12, go round "
                       "again."));
        WRITE(words, " And the hour is the numeral that the short hand has passed, not the one "
                     "that it is near.");
        if (clock->form == FORM_HARDER) {
            WRITE(words, " Take minutes off a face that is fast, and add them to a slow one.");
        }
        break;
    case EXPLAIN_PART:
        WRITE(words, "The faces show ");
        write_both_times(clock, words);
        WRITE(words, ". Think of them as lengths of time.");
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "Add ");
        write_both_times(clock, words);
        WRITE(words, ". That is {1} hours and {2} minutes. Where would a clock's hands be by then?",
              NUMBER(clock->deal.faces[0] / HOUR_MINUTES + clock->deal.faces[1] / HOUR_MINUTES),
              NUMBER(clock->deal.faces[0] % HOUR_MINUTES + clock->deal.faces[1] % HOUR_MINUTES));
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "Both set your watches to ");
        write_time(words, true_time(clock));
        WRITE(words, ", and strike the hour.");
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "For the first time in a century, the two faces agree. He had set them wrong "
              "on purpose, so that only someone who walked all the way round the tower "
              "would know the hour. The hands settle on midnight, and wait for their chime.");
        break;
    }
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (couple->date[0] == '\0') {
        return NULL;
    }
    return SAY(words,
               "You close your watches, and find the same thing engraved on both lids: \"{1}\". "
               "You had a true time of your own all along.",
               VERBATIM(couple->date));
}

static Advice advise(const void *state) {
    const Clock *clock = state;
    int wanted = true_time(clock);
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        if (!clock->is_set[role] || hour_of(clock->watches[role]) != hour_of(wanted)) {
            return ADVISE_SET(role, "hour", 0, hour_of(wanted));
        }
        if (clock->watches[role] != wanted) {
            return ADVISE_SET(role, "minutes", 0, quarter_of(wanted));
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "strike", 0);
}

const escape_puzzle CLOCK_FACE = {
    .id = "clock_face",
    .title = TEXT("The Clock Face"),
    .backdrop = "clock_chamber",
    .baseline_ms = 4 * MINUTE_MS,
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
};
