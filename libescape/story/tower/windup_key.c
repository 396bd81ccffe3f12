/* The Windup Key.
 *
 * Three springs are wound in turn. For each, one player sees which way it coils, and the other a
 * metronome at its speed. Each sets their own key going, by tapping it in time or with a slider,
 * and cannot see the other's. The Analyst lets in the clutch for five seconds, right or wrong. The
 * keys must turn the spring's way, within 15 % of its speed and of each other's.
 *
 * In the easier form one spring is wound already, and near enough will do. In the harder each key
 * drives the spring through a belt, which may reverse or double it, and which only the partner
 * sees.
 */
#include "story/tower/belt.h"
#include "story/tower/tower.h"

/* Speeds are in beats a minute, and a key makes a quarter turn to a beat. */
enum {
    SPRING_COUNT = 3,
    SLOWEST_SPRING = 40,
    SPRING_SPEED_STEP = 10,
    SPRING_SPEED_COUNT = 8,
    FASTEST = 130,
    SLIDER_STEP = 5,
    FIRST_NUDGE = 20,
    LONGEST_BEAT_MS = 3 * SECOND_MS,
    BEATS_TO_A_TURN = 4,
    EASED_TOLERANCE_PERCENT = 30,
    CLUTCH_MS = 5 * SECOND_MS
};

static const int TOLERANCE_PERCENTS[] = {[FORM_USUAL] = 15, [FORM_EASIER] = 20, [FORM_HARDER] = 10};

/* Each fact belongs to the role that is shown it. */
typedef struct Deal {
    bool is_anticlockwise[SPRING_COUNT];
    uint8_t speeds[SPRING_COUNT];
} Deal;

/* By role. */
typedef struct Keys {
    int64_t changed_ms[2];
    uint16_t degrees[2]; /* where it stood at that time */
    uint8_t speeds[2];
    uint8_t tap_counts[2]; /* in the present run, as far as 2 */
    bool is_anticlockwise[2];
    bool is_way_doubted[2]; /* since the last verdict */
} Keys;

typedef struct Winder {
    Deal deal;
    uint8_t form;
    uint8_t belts[2 * SPRING_COUNT]; /* the Explorer's key's, and then the Analyst's */
    uint8_t wound_count;
    bool is_scale_read;
    Keys keys;
    int64_t clutch_ends_ms;
} Winder;
FITS_A_BOARD(Winder);

static const Field STATE_FIELDS[] = {
    FIELDS(Winder, deal.is_anticlockwise, 0, 1),
    FIELDS(Winder, deal.speeds, SLOWEST_SPRING, FASTEST),
    FORM_FIELD(Winder),
    FIELDS(Winder, belts, 0, BELT_COUNT - 1),
    FIELD(Winder, wound_count, 0, SPRING_COUNT),
    FIELD(Winder, is_scale_read, 0, 1),
    FIELDS(Winder, keys.changed_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELDS(Winder, keys.degrees, 0, FULL_TURN - 1),
    FIELDS(Winder, keys.speeds, 0, FASTEST),
    FIELDS(Winder, keys.tap_counts, 0, 2),
    FIELDS(Winder, keys.is_anticlockwise, 0, 1),
    FIELDS(Winder, keys.is_way_doubted, 0, 1),
    TIMER_FIELD(Winder, clutch_ends_ms, CLUTCH_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.is_anticlockwise = {true, false, true}, .speeds = {60, 90, 40}};

static int spring_of(const Winder *winder) {
    return (int)least(winder->wound_count, SPRING_COUNT - 1);
}

/* The other role sees the metronome. */
static int who_sees_coil(int spring) {
    return spring % 2 == 0 ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

static Belt belt_of(const Winder *winder, int role) {
    return winder->belts[role * SPRING_COUNT + spring_of(winder)];
}

static Setting spring_needs(const Winder *winder) {
    return (Setting){winder->deal.is_anticlockwise[spring_of(winder)],
                     winder->deal.speeds[spring_of(winder)]};
}

static Setting key_needs(const Winder *winder, int role) {
    return belt_needs(belt_of(winder, role), spring_needs(winder));
}

static Setting key_gives(const Winder *winder, int role) {
    return belt_gives(belt_of(winder, role),
                      (Setting){winder->keys.is_anticlockwise[role], winder->keys.speeds[role]});
}

/* Tapping is a matter of timing, so extended timing does away with the narrowest. */
static int tolerance_percent(const Turn *turn) {
    int percent = TOLERANCE_PERCENTS[((const Winder *)turn->state)->form];
    if (turn->board->is_eased) {
        return EASED_TOLERANCE_PERCENT;
    }
    return turn->has_extended_timing ? (int)greatest(percent, TOLERANCE_PERCENTS[FORM_USUAL])
                                     : percent;
}

static bool are_within(int percent, int speed, int other) {
    return apart(speed, other) * 100 <= percent * greatest(speed, other);
}

/* Whether both keys drive the spring its own way, at about its speed and each other's. */
static bool do_keys_suit(const Winder *winder, int percent) {
    Setting explorer = key_gives(winder, ESCAPE_EXPLORER);
    Setting analyst = key_gives(winder, ESCAPE_ANALYST);
    Setting needed = spring_needs(winder);
    return explorer.is_anticlockwise == needed.is_anticlockwise &&
           analyst.is_anticlockwise == needed.is_anticlockwise &&
           are_within(percent, explorer.speed, analyst.speed) &&
           are_within(percent, explorer.speed, needed.speed) &&
           are_within(percent, analyst.speed, needed.speed);
}

static int32_t full_turn_ms(int speed) {
    return BEATS_TO_A_TURN * MINUTE_MS / speed;
}

static const char *way_name(bool is_anticlockwise) {
    return is_anticlockwise ? TEXT("Anticlockwise") : TEXT("Clockwise");
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Winder *)state)->deal;
    Dice *dice[2] = {&dealer->explorer, &dealer->analyst};
    for (int spring = 0; spring < SPRING_COUNT; spring++) {
        int role = who_sees_coil(spring);
        dealt->is_anticlockwise[spring] = dice_below(dice[role], 2) == 1;
        dealt->speeds[spring] =
            (uint8_t)(SLOWEST_SPRING +
                      SPRING_SPEED_STEP * dice_below(dice[1 - role], SPRING_SPEED_COUNT));
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    Winder *winder = state;
    winder->form = (uint8_t)form;
    if (form == FORM_EASIER) {
        winder->wound_count = 1;
    } else if (form == FORM_HARDER) {
        uint8_t *analysts = winder->belts + SPRING_COUNT;
        dice_draw(&dealer->analyst, winder->belts, SPRING_COUNT, BELT_COUNT);
        dice_draw(&dealer->explorer, analysts, SPRING_COUNT, BELT_COUNT);
        /* In Story both roles' dice fall alike, and the two belts should not. */
        for (int spring = 0; spring < SPRING_COUNT; spring++) {
            analysts[spring] = (uint8_t)((analysts[spring] + 1) % BELT_COUNT);
        }
    }
}

/* Half of a spring's speed must be on the slider too. */
static bool is_sound(const void *state) {
    const Winder *winder = state;
    for (int spring = 0; spring < SPRING_COUNT; spring++) {
        if (winder->deal.speeds[spring] % SPRING_SPEED_STEP != 0) {
            return false;
        }
    }
    return true;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"key_turns", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("Your key clicks.")};
static const Cue LET_IN = {"clutch", CUE_JOLT, ESCAPE_TONE_SILVER,
                           TEXT("The clutch bites, and both keys take the strain.")};
static const Cue TIGHTENED = {"spring_wound", CUE_JOY, ESCAPE_TONE_GOLD,
                              TEXT("The spring sings, wound tight.")};
static const Cue FOUGHT = WRONG_CUE(TEXT("The keys fight: they are turning opposite ways."));
static const Cue PARTED = WRONG_CUE(TEXT("The keys fall out of step: {2}'s is the faster."));
static const Cue BELTS_FOUGHT = WRONG_CUE(TEXT("The belts fight: they are pulling opposite ways."));
static const Cue BELTS_PARTED = WRONG_CUE(TEXT("The belts fall out of step: {2}'s is the faster."));
static const Cue UNWOUND = WRONG_CUE(TEXT("You are together, but unwinding it."));
static const Cue SLIPPED = WRONG_CUE(TEXT("You are together, but {2} for this spring."));
static const Cue NEARLY_IN_STEP =
    WRONG_CUE(TEXT("So close! The two barely slip: {2}'s is the faster."));
static const Cue NEARLY_HELD = WRONG_CUE(TEXT("So close! You are together, and just {2}."));

/* Notes where the key has got to, so that it goes on from there. */
static void mark_time(Keys *keys, int role, int64_t now_ms) {
    if (keys->speeds[role] > 0) {
        int32_t turn_ms = full_turn_ms(keys->speeds[role]);
        int64_t degrees = (now_ms - keys->changed_ms[role]) % turn_ms * FULL_TURN / turn_ms;
        keys->degrees[role] = (uint16_t)wrapped(
            keys->degrees[role] + (keys->is_anticlockwise[role] ? -degrees : degrees), FULL_TURN);
    }
    keys->changed_ms[role] = now_ms;
}

/* A run of taps is averaged, so that an unsteady hand still settles on a speed. */
static void tap(Keys *keys, int role, int64_t beat_ms) {
    uint8_t *speed = &keys->speeds[role];
    if (keys->tap_counts[role] == 0 || beat_ms > LONGEST_BEAT_MS) {
        keys->tap_counts[role] = 1;
        *speed = *speed == 0 ? FIRST_NUDGE : *speed;
        return;
    }
    int64_t tapped = least(MINUTE_MS / greatest(beat_ms, 1), FASTEST);
    *speed = (uint8_t)(keys->tap_counts[role] == 1 ? tapped : (*speed + tapped + 1) / 2);
    keys->tap_counts[role] = 2;
}

/* Of two keys that fought, only one was wrong, so turning either clears them both. */
static void set_way(Winder *winder, int role, bool is_anticlockwise) {
    Keys *keys = &winder->keys;
    if (is_anticlockwise == keys->is_anticlockwise[role]) {
        return;
    }
    if (key_gives(winder, role).is_anticlockwise != key_gives(winder, 1 - role).is_anticlockwise) {
        keys->is_way_doubted[1 - role] = false;
    }
    keys->is_way_doubted[role] = false;
    keys->is_anticlockwise[role] = is_anticlockwise;
}

static escape_result act(Turn *turn, const Move *move) {
    Winder *winder = turn->state;
    Keys *keys = &winder->keys;
    int role = turn->role;
    if (move_is(move, "clutch")) {
        winder->clutch_ends_ms = turn->now_ms + CLUTCH_MS;
        turn_tell(turn, &LET_IN, NO_DETAIL);
        return ESCAPE_OK;
    }
    if (move_is(move, "metronome")) {
        winder->is_scale_read = true;
        return ESCAPE_OK;
    }
    /* The client's own measure of a beat is believed, so that lag cannot change it. */
    int64_t beat_ms = move->gap_ms != 0 ? move->gap_ms : turn->now_ms - keys->changed_ms[role];
    mark_time(keys, role, turn->now_ms);
    if (move_is(move, "key")) {
        tap(keys, role, beat_ms);
    } else if (move_is(move, "speed")) {
        keys->tap_counts[role] = 0;
        keys->speeds[role] = (uint8_t)(move->value * SLIDER_STEP);
    } else {
        keys->tap_counts[role] = 0;
        set_way(winder, role, move->value == 1);
    }
    turn_tell_only(turn, role, &TURNED, NO_DETAIL);
    return ESCAPE_OK;
}

static void finish_spring(Turn *turn) {
    Winder *winder = turn->state;
    winder->wound_count = (uint8_t)(spring_of(winder) + 1);
    winder->is_scale_read = false;
    memset(&winder->keys, 0, sizeof winder->keys);
    if (winder->wound_count == SPRING_COUNT) {
        turn_solve(turn);
        return;
    }
    turn_judge_right(turn, &TIGHTENED, NO_DETAIL);
    turn_begin_stage(turn);
}

static void judge_wrong(Turn *turn) {
    Winder *winder = turn->state;
    Setting explorer = key_gives(winder, ESCAPE_EXPLORER);
    Setting analyst = key_gives(winder, ESCAPE_ANALYST);
    Setting needed = spring_needs(winder);
    bool has_belts = winder->form == FORM_HARDER;
    bool is_near = do_keys_suit(winder, 2 * tolerance_percent(turn));
    const Cue *parted = has_belts ? &BELTS_PARTED : &PARTED;
    bool doubts_ways = false;
    if (explorer.is_anticlockwise != analyst.is_anticlockwise) {
        turn_judge_wrong(turn, has_belts ? &BELTS_FOUGHT : &FOUGHT, NO_DETAIL);
        doubts_ways = true;
    } else if (!are_within(tolerance_percent(turn), explorer.speed, analyst.speed)) {
        turn_judge_wrong(
            turn, is_near ? &NEARLY_IN_STEP : parted,
            PHRASE(explorer.speed > analyst.speed ? TEXT("the Explorer") : TEXT("the Analyst")));
    } else if (explorer.is_anticlockwise != needed.is_anticlockwise) {
        turn_judge_wrong(turn, &UNWOUND, NO_DETAIL);
        doubts_ways = true;
    } else {
        turn_judge_wrong(turn, is_near ? &NEARLY_HELD : &SLIPPED,
                         PHRASE(explorer.speed + analyst.speed > 2 * needed.speed
                                    ? TEXT("too fast")
                                    : TEXT("too slow")));
    }
    winder->keys.is_way_doubted[ESCAPE_EXPLORER] = doubts_ways;
    winder->keys.is_way_doubted[ESCAPE_ANALYST] = doubts_ways;
}

static void fall_due(Turn *turn) {
    ((Winder *)turn->state)->clutch_ends_ms = 0;
    if (do_keys_suit(turn->state, tolerance_percent(turn))) {
        finish_spring(turn);
    } else {
        judge_wrong(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_SCALE,
    ASSIST_PARTNERS_KEY,
    ASSIST_KEEP_GOING,
    ASSIST_SLACK
};

static bool is_on_last_spring(const void *state) {
    return ((const Winder *)state)->wound_count == SPRING_COUNT - 1;
}

static const Assist ASSISTS[] = {
    [ASSIST_SCALE] = {TEXT("The metronome's scale has caught the lamplight, and can be read."),
                      .after_attempts = 1},
    [ASSIST_PARTNERS_KEY] = {TEXT("You can each see how the other's key is turning."),
                             .after_attempts = 2, .spoils = true},
    [ASSIST_KEEP_GOING] = {TEXT("Keep going. This is the last spring."),
                           .is_due = is_on_last_spring, .after_attempts = 3},
    [ASSIST_SLACK] = {TEXT("A rougher speed will do now, and you can each see the other's key."),
                      .needs_easing = true},
    {.notice = NULL},
};

enum {
    ARM_DEGREES = 22
};

static const Grid BARRELS = {{140, 0, 200, 187}, .columns = SPRING_COUNT, .step_x = 260};
static const Box KEY = {60, 219, 380, 380};
static const Box CLUE = {560, 219, 380, 380};
static const Box ARM = {725, 260, 50, 560};
static const char *const SPRING_NAMES[SPRING_COUNT] = {TEXT("Going"), TEXT("Striking"),
                                                       TEXT("Chiming")};

static void show_barrels(const Look *look) {
    const Winder *winder = look->state;
    for (int spring = 0; spring < SPRING_COUNT; spring++) {
        bool is_wound = spring < winder->wound_count;
        bool is_next = spring == winder->wound_count;
        view_add(look->view, &(Part){.kind = "spring",
                                     .number = spring + 1,
                                     .role = ESCAPE_ROLE_IMAGE,
                                     .label = SPRING_NAMES[spring],
                                     .text = is_wound  ? TEXT("This spring is wound")
                                             : is_next ? TEXT("The spring to wind now")
                                                       : TEXT("A spring for later"),
                                     .art = "spring_barrel",
                                     .box = grid_box(&BARRELS, spring),
                                     .tone = is_wound ? ESCAPE_TONE_GOLD : ESCAPE_TONE_SILVER,
                                     .states = is_wound  ? ESCAPE_STATE_DONE
                                               : is_next ? ESCAPE_STATE_GLOWING
                                                         : 0});
    }
}

static void show_coil(const Look *look) {
    const Winder *winder = look->state;
    bool is_anticlockwise = winder->deal.is_anticlockwise[spring_of(winder)];
    view_add(look->view, &(Part){.kind = "coil",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = is_anticlockwise ? TEXT("The spring winds anticlockwise")
                                                           : TEXT("The spring winds clockwise"),
                                 .art = is_anticlockwise ? "coil_anticlockwise" : "coil_clockwise",
                                 .box = CLUE,
                                 .tone = ESCAPE_TONE_SILVER,
                                 .is_clue = true});
}

static const char *describe_beat(const Look *look) {
    const Winder *winder = look->state;
    return SAY(look->words, "The metronome beats {1} times a minute.",
               NUMBER(winder->deal.speeds[spring_of(winder)]));
}

static void show_metronome(const Look *look) {
    const Winder *winder = look->state;
    view_add(look->view, &(Part){.kind = "metronome",
                                 .role = ESCAPE_ROLE_BUTTON,
                                 .verbs = CAN(PRESS),
                                 .label = TEXT("The spring's speed"),
                                 .text = describe_beat(look),
                                 .art = "metronome",
                                 .box = CLUE,
                                 .tone = ESCAPE_TONE_WOOD,
                                 .is_clue = true});
    view_add(look->view, &(Part){.kind = "arm",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("The metronome's arm"),
                                 .art = "metronome_arm",
                                 .box = ARM,
                                 .rotation = -ARM_DEGREES,
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = ESCAPE_STATE_SCENERY,
                                 .is_placed_clue = true});
    escape_motion beat = {.duration_ms = MINUTE_MS / winder->deal.speeds[spring_of(winder)],
                          .curve = ESCAPE_CURVE_EASE,
                          .repeat = ESCAPE_REPEAT_BOUNCE};
    view_turn(look->view, beat, ARM_DEGREES);
}

static void show_key(const Look *look, bool is_free) {
    const Keys *keys = &((const Winder *)look->state)->keys;
    int role = look->role;
    view_add_scenery(look->view, "plate", "key_plate", KEY, TEXT("The keyhole"));
    view_add(look->view, &(Part){.kind = "key",
                                 .role = ESCAPE_ROLE_BUTTON,
                                 .label = TEXT("Tap"),
                                 .text = TEXT("Your key. Tap it steadily, and it keeps that speed"),
                                 .art = "great_key",
                                 .box = KEY,
                                 .rotation = (int16_t)keys->degrees[role],
                                 .tone = ESCAPE_TONE_GOLD,
                                 .states = ESCAPE_STATE_PRIMARY,
                                 .verbs = is_free ? CAN(PRESS) : 0});
    if (keys->speeds[role] > 0) {
        escape_motion spin = {.start_ms = keys->changed_ms[role],
                              .duration_ms = full_turn_ms(keys->speeds[role]),
                              .repeat = ESCAPE_REPEAT_LOOP};
        view_turn(look->view, spin,
                  keys->degrees[role] + (keys->is_anticlockwise[role] ? -FULL_TURN : FULL_TURN));
    }
}

static void show_settings(const Look *look, bool is_free) {
    const Keys *keys = &((const Winder *)look->state)->keys;
    const char *speed = SAY(look->words, "{1} a minute", NUMBER(keys->speeds[look->role]));
    view_add(look->view,
             &(Part){.kind = "speed",
                     .role = ESCAPE_ROLE_SLIDER,
                     .label = TEXT("Your speed"),
                     .text = speed,
                     .glyph = speed,
                     .art = "brass_slider",
                     .value = (keys->speeds[look->role] + SLIDER_STEP / 2) / SLIDER_STEP,
                     .maximum = FASTEST / SLIDER_STEP,
                     .box = {20, 625, 600, 187},
                     .tone = ESCAPE_TONE_GOLD,
                     .verbs = is_free ? CAN_TURN : 0});
    view_add(
        look->view,
        &(Part){.kind = "way",
                .role = ESCAPE_ROLE_CHOICE,
                .label = TEXT("Direction"),
                .text = way_name(keys->is_anticlockwise[look->role]),
                .art = "brass_choice",
                .value = keys->is_anticlockwise[look->role],
                .maximum = 1,
                .box = {660, 625, 300, 187},
                .tone = ESCAPE_TONE_GOLD,
                .states = is_free && keys->is_way_doubted[look->role] ? ESCAPE_STATE_SHAKING : 0,
                .verbs = is_free ? CAN_TURN : 0});
}

static void show_stage(const Look *look) {
    const Winder *winder = look->state;
    bool are_turning = winder->keys.speeds[0] > 0 && winder->keys.speeds[1] > 0;
    show_barrels(look);
    show_key(look, winder->clutch_ends_ms == 0);
    (look->role == who_sees_coil(spring_of(winder)) ? show_coil : show_metronome)(look);
    if (look->board->solved) {
        view_add_scenery(look->view, "tally", "forty_nights", (Box){30, 625, 940, 187},
                         TEXT("Forty tally marks, and two keys tied together"));
    } else {
        show_settings(look, winder->clutch_ends_ms == 0);
    }
    if (winder->form == FORM_HARDER) {
        belt_show(look, belt_of(winder, 1 - look->role));
    }
    look_add_trial(look,
                   (Part){.kind = "clutch",
                          .label = TEXT("Wind the spring"),
                          .text = are_turning ? TEXT("Tries both keys, for five seconds")
                                              : TEXT("First both keys must be turning"),
                          .art = "spring_clutch",
                          .box = CONTROL_AT(350),
                          .verbs = are_turning ? CAN(PRESS) : 0},
                   winder->clutch_ends_ms, CLUTCH_MS);
}

static void show_partners_key(const Look *look) {
    const Keys *keys = &((const Winder *)look->state)->keys;
    int partner = 1 - look->role;
    const char *news =
        keys->speeds[partner] == 0 ? TEXT("{1}'s key is still.")
        : look_has_assist(look, ASSIST_PARTNERS_KEY) || look_has_assist(look, ASSIST_SLACK)
            ? TEXT("{1}'s key: {2}, at {3} a minute.")
            : TEXT("{1}'s key is turning, out of your sight.");
    view_add_text(look->view, "partners_key", ESCAPE_TONE_TEAL,
                  SAY(look->words, news, VERBATIM(look->partner),
                      PHRASE(way_name(keys->is_anticlockwise[partner])),
                      NUMBER(keys->speeds[partner])));
}

static void show_documents(const Look *look) {
    const Winder *winder = look->state;
    bool sees_coil = look->role == who_sees_coil(spring_of(winder));
    if (!sees_coil && (winder->is_scale_read || winder->form == FORM_EASIER ||
                       look->has_extended_timing || look_has_assist(look, ASSIST_SCALE))) {
        look_add_clue_line(look, "", "scale", 0, describe_beat(look));
    }
    if (winder->form == FORM_HARDER) {
        look_add_clue_line(look, "", "belt_rule", 0,
                           belt_describe(look, belt_of(winder, 1 - look->role)));
    }
    const char *task =
        sees_coil ? TEXT("Tell {1} which way it winds. Then ask for its speed: a number, or a beat "
                         "to tap along to.")
                  : TEXT("Tap your key in time with the metronome, and count aloud for {1}. Or "
                         "press the metronome, to read its scale. Then ask which way to turn.");
    const char *title = SAY(look->words, "Spring {1} of 3", NUMBER(spring_of(winder) + 1));
    view_add_document(look->view, "task", title, SAY(look->words, task, VERBATIM(look->partner)));
    if (winder->keys.is_way_doubted[look->role]) {
        view_add_text(look->view, "doubt", ESCAPE_TONE_AMBER,
                      TEXT("Your key judders. Is it turning the right way?"));
    }
    show_partners_key(look);
}

static const char *brief_now(const void *state, int role) {
    if (((const Winder *)state)->form == FORM_HARDER) {
        return TEXT("You see each spring's direction or its speed, and {1} the other. You also see "
                    "what a belt does to {1}'s key. Tell each other.");
    }
    return role == ESCAPE_EXPLORER
               ? TEXT("Each spring needs a direction and a speed. You see one, and {1} the other. "
                      "Set both your keys turning to match.")
               : TEXT("Each spring needs a direction and a speed. You can see one, and {1} the "
                      "other. Set both your keys turning to match, and wind it.");
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_each_key(const Winder *winder, Words *words) {
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        Setting key = key_needs(winder, role);
        WRITE(words,
              role == ESCAPE_EXPLORER ? TEXT(" The Explorer's key: {1}, at {2}.")
                                      : TEXT(" The Analyst's key: {1}, at {2}."),
              PHRASE(way_name(key.is_anticlockwise)), NUMBER(key.speed));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Winder *winder = state;
    Blank way = PHRASE(way_name(winder->deal.is_anticlockwise[spring_of(winder)]));
    Blank number = NUMBER(spring_of(winder) + 1);
    int speed = winder->deal.speeds[spring_of(winder)];
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Whoever has the metronome taps along with it, and reads their speed off the "
                     "slider. The other slides to the same number. You both need the direction.");
        if (winder->form == FORM_HARDER) {
            WRITE(words, " Then ask about your own belt: if it is crossed, turn the other way, and "
                         "if it doubles, halve your speed.");
        }
        break;
    case EXPLAIN_PART:
        WRITE(words, "Spring {1}: {2}, at between {3} and {4} a minute.", number, way,
              NUMBER(speed - SPRING_SPEED_STEP), NUMBER(speed + 2 * SPRING_SPEED_STEP));
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "Spring {1}: {2}, at {3} a minute.", number, way, NUMBER(speed));
        break;
    case EXPLAIN_ANSWER:
        if (winder->form == FORM_HARDER) {
            WRITE(words, "Set these for spring {1}, and then wind it.", number);
            write_each_key(winder, words);
            break;
        }
        WRITE(words, "For spring {1}, set both keys to {2} and {3} a minute. Then wind it.", number,
              way, NUMBER(speed));
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "All three springs hum. Nobody could have wound them alone: the second key worked a "
              "rod that ran down to the street. For forty nights, that was how they held hands.");
        break;
    }
}

static Advice advise(const void *state) {
    const Winder *winder = state;
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        Setting key = key_needs(winder, role);
        if (winder->keys.is_anticlockwise[role] != key.is_anticlockwise) {
            return ADVISE_SET(role, "way", 0, key.is_anticlockwise);
        }
        if (winder->keys.speeds[role] != key.speed) {
            return ADVISE_SET(role, "speed", 0, key.speed / SLIDER_STEP);
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "clutch", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    return SAY(words,
               "The winding log hangs on a nail, with two signatures to each night. You turn to a "
               "clean line: \"{1} and {2}. In step.\"",
               VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

const escape_puzzle WINDUP_KEY = {
    .id = "windup_key",
    .title = TEXT("The Windup Key"),
    .backdrop = "winding_room",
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
