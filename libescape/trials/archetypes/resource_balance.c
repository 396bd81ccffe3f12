/* Resource Balance.
 *
 * The wireless has three sliders, and all must rest in their gold bands together. Above Easy,
 * taking hold of one lifts the other two, so the first must be left low. At Hard they also creep
 * back toward where they began.
 */
#include "trials/things.h"

enum {
    SLIDER_COUNT = 3,
    ALL_SLIDERS = (1 << SLIDER_COUNT) - 1,
    TOP_NOTCH = 40,
    LIFT = TOP_NOTCH / 10,
    LOWEST_TARGET = 12, /* leaves room below it for two lifts and the band */
    HIGHEST_TARGET = 34,
    NEAREST_START = 10,
    FURTHEST_START = 20,
    STEADY_MS = SECOND_MS,
    DRIFT_MS = 1500,         /* for each notch */
    DRIFT_WHILE_SETTING = 2, /* the notches that the first hint allows for each slider to come */
    HINT_HOLDS_MS = 8 * SECOND_MS,
    WARNING_MS = 5 * SECOND_MS,
    SCALE_LEFT = 140,
    NOTCH_WIDTH = 18
};

static const struct {
    int band_percent;
    int32_t limit_ms;
} TIERS[ESCAPE_TIER_COUNT] = {{20, 25 * SECOND_MS}, {15, 20 * SECOND_MS}, {10, 18 * SECOND_MS}};

static const char *const NAMES[SLIDER_COUNT] = {TEXT("Tuning"), TEXT("Tone"), TEXT("Volume")};
static const Grid SLIDERS = {{50, 187, 900, 187}, 1, 0, 250};

static const Cue MOVES = {"tuner_moves", CUE_QUIET, ESCAPE_TONE_MUTED, TEXT("A slider ticks.")};
static const Cue CLEAR = {"tuner_locks", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("{2} comes clear.")};
static const Cue HURRY = {"time_runs_low", CUE_QUIET, ESCAPE_TONE_AMBER,
                          TEXT("{2} seconds are left.")};
static const Cue HURRY_ALOUD = {"time_runs_low", CUE_TOLD, ESCAPE_TONE_AMBER,
                                TEXT("{2} seconds are left.")};

typedef struct Balance {
    int64_t steady_ends_ms; /* while all three are in their bands */
    uint8_t notches[SLIDER_COUNT];
    uint8_t starts[SLIDER_COUNT];
    uint8_t targets[SLIDER_COUNT];
    uint8_t held; /* the slider that was last moved, counting from 1 */
} Balance;
FITS_IN_A_TRIAL(Balance);

static const Field FIELD_LIST[] = {
    TIMER_FIELD(Balance, steady_ends_ms, STEADY_MS),
    FIELDS(Balance, notches, 0, TOP_NOTCH),
    FIELDS(Balance, starts, 0, TOP_NOTCH),
    FIELDS(Balance, targets, LOWEST_TARGET, HIGHEST_TARGET),
    FIELD(Balance, held, 0, SLIDER_COUNT),
    END_OF_FIELDS,
};

static const Balance *balance_in(const Trial *trial) {
    return (const Balance *)trial->state;
}

static void deal(Trial *trial, Dice *dice) {
    Balance *balance = (Balance *)trial->state;
    for (int slider = 0; slider < SLIDER_COUNT; slider++) {
        int target = LOWEST_TARGET + dice_below(dice, HIGHEST_TARGET - LOWEST_TARGET + 1);
        int start = target;
        while (apart(start, target) < NEAREST_START || apart(start, target) > FURTHEST_START) {
            start = dice_below(dice, TOP_NOTCH + 1);
        }
        balance->targets[slider] = (uint8_t)target;
        balance->starts[slider] = (uint8_t)start;
        balance->notches[slider] = (uint8_t)start;
    }
}

/* ---- The sliders ------------------------------------------------------------------------ */

/* How many notches a band reaches to each side of its target. */
static int reach_of(const Trial *trial) {
    return TOP_NOTCH * TIERS[trial->tier].band_percent / 100 / 2;
}

static int lift_of(const Trial *trial) {
    return trial->tier == ESCAPE_TIER_EASY ? 0 : LIFT;
}

/* Each notch is lost a whole DRIFT_MS after this, or after the last. */
static int64_t drift_starts_ms(const Trial *trial) {
    return trial_lead_ms(trial) + trial_paced_ms(trial, trial->hint_level >= 2 ? HINT_HOLDS_MS : 0);
}

static int drifted(const Balance *balance, int slider, int notch, int notch_count) {
    return (int)clamp(balance->starts[slider], notch - notch_count, notch + notch_count);
}

/* Where a slider would be once so many others have been taken up and set. */
static int notch_after(const Trial *trial, int slider, int lift_count) {
    const Balance *balance = balance_in(trial);
    bool creeps = trial_is_unsteady(trial) && trial->elapsed_ms >= drift_starts_ms(trial);
    int notch = balance->notches[slider];
    for (int lift = 0; lift < lift_count; lift++) {
        notch = (int)least(notch + lift_of(trial), TOP_NOTCH);
        notch = drifted(balance, slider, notch, creeps ? DRIFT_WHILE_SETTING : 0);
    }
    return notch;
}

static bool fits_after(const Trial *trial, int slider, int lift_count) {
    int notch = notch_after(trial, slider, lift_count);
    return apart(notch, balance_in(trial)->targets[slider]) <= reach_of(trial);
}

static int count_bits(uint32_t sliders) {
    return has_bit(sliders, 0) + has_bit(sliders, 1) + has_bit(sliders, 2);
}

/* Whether setting just these sliders, each once and any that is held first, would balance all. */
static bool is_enough(const Trial *trial, uint32_t sliders) {
    int held = balance_in(trial)->held;
    int lift_count = count_bits(sliders) - (held != 0 && has_bit(sliders, held - 1));
    for (int slider = 0; slider < SLIDER_COUNT; slider++) {
        if (!has_bit(sliders, slider) && !fits_after(trial, slider, lift_count)) {
            return false;
        }
    }
    return true;
}

static bool is_balanced(const Trial *trial) {
    return is_enough(trial, 0);
}

typedef struct Advice {
    int slider;
    bool goes_up;
} Advice;

/* The first step of the shortest way, for sliders that are not yet balanced. */
static Advice advise(const Trial *trial) {
    const Balance *balance = balance_in(trial);
    uint32_t held_bit = balance->held != 0 ? 1U << (balance->held - 1) : 0;
    uint32_t best = ALL_SLIDERS;
    for (uint32_t sliders = 1; sliders < ALL_SLIDERS; sliders++) {
        bool is_shorter = count_bits(sliders) < count_bits(best) ||
                          (count_bits(sliders) == count_bits(best) && (sliders & held_bit) != 0);
        best = is_shorter && is_enough(trial, sliders) ? sliders : best;
    }
    int slider = (best & held_bit) != 0 ? balance->held - 1 : 0;
    while (!has_bit(best, slider)) {
        slider++;
    }
    return (Advice){slider,
                    notch_after(trial, slider, count_bits(best) - 1) < balance->targets[slider]};
}

/* ---- Time ------------------------------------------------------------------------------- */

static int64_t ends_ms(const Trial *trial) {
    return trial_lead_ms(trial) + trial_paced_ms(trial, TIERS[trial->tier].limit_ms);
}

static int32_t warning_ms(const Trial *trial) {
    return trial_paced_ms(trial, WARNING_MS);
}

static bool is_sound(const Trial *trial) {
    return trial_is_over(trial) || balance_in(trial)->steady_ends_ms != 0 ||
           trial->elapsed_ms < ends_ms(trial) + GRACE_MS;
}

static int64_t deadline(const Trial *trial) {
    int64_t due_ms = trial_sooner(trial, ESCAPE_NEVER, ends_ms(trial) + GRACE_MS);
    due_ms = trial_sooner(trial, due_ms, trial_lead_ms(trial));
    due_ms = trial_sooner(trial, due_ms, ends_ms(trial) - warning_ms(trial));
    due_ms = trial_sooner(trial, due_ms, balance_in(trial)->steady_ends_ms);
    if (trial_is_unsteady(trial)) {
        int32_t every_ms = trial_paced_ms(trial, DRIFT_MS);
        due_ms = least(due_ms, trial_next_beat_ms(trial, drift_starts_ms(trial), every_ms));
    }
    return due_ms;
}

/* A balance that is struck in time may finish its steady second after the limit. */
static void judge(Trial *trial) {
    Balance *balance = (Balance *)trial->state;
    if (!is_balanced(trial)) {
        balance->steady_ends_ms = 0;
        if (trial->elapsed_ms >= ends_ms(trial) + GRACE_MS) {
            trial_decide(trial, false);
        }
    } else if (balance->steady_ends_ms == 0) {
        balance->steady_ends_ms = trial->elapsed_ms + STEADY_MS;
    } else if (balance->steady_ends_ms == trial->elapsed_ms) {
        balance->steady_ends_ms = 0;
        trial_decide(trial, true);
    }
}

static void meet_deadline(Trial *trial, Events *events) {
    Balance *balance = (Balance *)trial->state;
    int64_t drifting_ms = trial->elapsed_ms - drift_starts_ms(trial);
    if (trial_is_unsteady(trial) && drifting_ms > 0 &&
        drifting_ms % trial_paced_ms(trial, DRIFT_MS) == 0) {
        for (int slider = 0; slider < SLIDER_COUNT; slider++) {
            balance->notches[slider] =
                (uint8_t)drifted(balance, slider, balance->notches[slider], 1);
        }
    }
    if (trial->elapsed_ms == ends_ms(trial) - warning_ms(trial)) {
        tell(events, trial->has_extended_timing ? &HURRY_ALOUD : &HURRY,
             NUMBER(warning_ms(trial) / SECOND_MS));
    }
    judge(trial);
}

static escape_result act(Trial *trial, const Move *move, Events *events) {
    Balance *balance = (Balance *)trial->state;
    int moved = move->index;
    if (trial_seen_ms(trial, move) > ends_ms(trial)) {
        return ESCAPE_NO_TRIAL;
    }
    if (move->value == balance->notches[moved]) {
        return ESCAPE_OK;
    }
    bool was_clear = fits_after(trial, moved, 0);
    for (int slider = 0; slider < SLIDER_COUNT && balance->held != moved + 1; slider++) {
        balance->notches[slider] =
            (uint8_t)least(balance->notches[slider] + lift_of(trial), TOP_NOTCH);
    }
    balance->held = (uint8_t)(moved + 1);
    balance->notches[moved] = (uint8_t)move->value;
    tell(events, !was_clear && fits_after(trial, moved, 0) ? &CLEAR : &MOVES, PHRASE(NAMES[moved]));
    judge(trial);
    return ESCAPE_OK;
}

/* ---- Showing it ------------------------------------------------------------------------- */

static void show_clock(const Trial *trial, ViewBuilder *view) {
    int32_t limit_ms = trial_paced_ms(trial, TIERS[trial->tier].limit_ms);
    int32_t seconds = (limit_ms + SECOND_MS - 1) / SECOND_MS;
    bool is_steady = balance_in(trial)->steady_ends_ms != 0;
    const char *label = is_steady ? TEXT("Hold it there") : TEXT("Seconds left");
    view_add(view,
             &(Part){.kind = "time",
                     .role = ESCAPE_ROLE_GAUGE,
                     .label = trial->elapsed_ms < trial_lead_ms(trial) ? TEXT("Get ready") : label,
                     .art = "time_dial",
                     .box = {50, 0, 900, 125},
                     .value = seconds,
                     .maximum = seconds,
                     .tone = is_steady ? ESCAPE_TONE_GOLD : ESCAPE_TONE_PLAIN});
    view_run_value(view, trial_lead_ms(trial), limit_ms, 0);
}

static void show_band(const Trial *trial, int slider, ViewBuilder *view) {
    Box above = grid_box(&SLIDERS, slider);
    int lowest = balance_in(trial)->targets[slider] - reach_of(trial);
    Box box = {(int16_t)(SCALE_LEFT + lowest * NOTCH_WIDTH), (int16_t)(above.y + above.height),
               (int16_t)(2 * reach_of(trial) * NOTCH_WIDTH), 62};
    Part part = picture_part("band", slider + 1, "tuner_zone", box, TEXT("The gold band"));
    part.tone = ESCAPE_TONE_GOLD;
    part.states = ESCAPE_STATE_SCENERY;
    view_add(view, &part);
}

static void show_slider(const Trial *trial, int slider, Advice advice, ViewBuilder *view) {
    const Balance *balance = balance_in(trial);
    int target = balance->targets[slider];
    Part part = {.kind = "slider",
                 .number = slider + 1,
                 .role = ESCAPE_ROLE_SLIDER,
                 .label = NAMES[slider],
                 .glyph = balance->notches[slider] < target ? TEXT("too low") : TEXT("too high"),
                 .art = "tuner_slider",
                 .box = grid_box(&SLIDERS, slider),
                 .value = balance->notches[slider],
                 .maximum = TOP_NOTCH,
                 .states = slider == 0 ? ESCAPE_STATE_PRIMARY : 0,
                 .verbs = trial->elapsed_ms >= trial_lead_ms(trial) ? CAN_TURN : 0};
    if (fits_after(trial, slider, 0)) {
        part.glyph = TEXT("clear");
        part.tone = ESCAPE_TONE_GOLD;
        part.states |= ESCAPE_STATE_DONE;
    }
    if (slider == advice.slider) {
        part.glyph = advice.goes_up ? TEXT("turn up") : TEXT("turn down");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    part.text = SAY(&view->words, "Its band is {1} to {2}: {3}", NUMBER(target - reach_of(trial)),
                    NUMBER(target + reach_of(trial)), PHRASE(part.glyph));
    view_add(view, &part);
}

static void show(const Trial *trial, ViewBuilder *view) {
    bool advises = trial->hint_level >= 1 && !trial_is_over(trial) && !is_balanced(trial);
    Advice advice = advises ? advise(trial) : (Advice){.slider = -1};
    show_clock(trial, view);
    for (int slider = 0; slider < SLIDER_COUNT; slider++) {
        show_slider(trial, slider, advice, view);
        show_band(trial, slider, view);
    }
}

static void review(const Trial *trial, Words *words) {
    const Balance *balance = balance_in(trial);
    if (trial->verdict == VERDICT_WON) {
        int64_t spare_ms = greatest(ends_ms(trial) - trial->elapsed_ms + STEADY_MS, 0);
        WRITE(words,
              spare_ms < 2 * (int64_t)SECOND_MS
                  ? TEXT("All three came clear, just in time.")
                  : TEXT("All three came clear, with {1} seconds to spare."),
              NUMBER(spare_ms / SECOND_MS));
        return;
    }
    WRITE(words, "Time ran out.");
    for (int slider = 0; slider < SLIDER_COUNT; slider++) {
        if (!fits_after(trial, slider, 0)) {
            bool is_low = balance->notches[slider] < balance->targets[slider];
            WRITE(words, is_low ? TEXT(" {1} was too low.") : TEXT(" {1} was too high."),
                  PHRASE(NAMES[slider]));
        }
    }
}

const Archetype RESOURCE_BALANCE = {
    .kind = {.size = sizeof(escape_ladder_kind),
             .id = "resource_balance",
             .tokens = {WITH(FOCUS) | WITH(FORESIGHT),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(STABILIZER)},
             /* Below Hard, the second hint has no drift to hold. */
             .idle_tokens = {[ESCAPE_TIER_EASY] = {0, WITH(FORESIGHT)},
                             [ESCAPE_TIER_MEDIUM] = {0, WITH(FORESIGHT)}}},
    .title = TEXT("Resource Balance"),
    .case_art = "case_resource_balance",
    .backdrop = "wireless_set",
    .tone = ESCAPE_TONE_AMBER,
    .brief = TEXT("Bring all three sliders into their gold bands."),
    .how_to_play = TEXT("Tune the wireless before time runs out. Bring each of its three sliders "
                        "into its gold band, and keep them all there for a second."),
    .tiers = {TEXT("Wide bands. Moving one slider leaves the others alone."),
              TEXT("Each time you take up another slider, the other two jump four notches "
                   "up. So leave your first ones low."),
              TEXT("Slim bands. Taking up another slider lifts the other two by four notches, and "
                   "all three creep back.")},
    .hints = {TEXT("The slider to move next glows, and says which way."),
              TEXT("At Hard, nothing creeps for the first eight seconds.")},
    .token_effects = {[ESCAPE_TOKEN_STABILIZER] = TEXT("The sliders do not creep.")},
    .advice = TEXT("When the sliders are linked, set the first eight notches low, the second four "
                   "low, and the last on its mark."),
    .fields = FIELD_LIST,
    .deal = deal,
    .is_sound = is_sound,
    .deadline = deadline,
    .meet_deadline = meet_deadline,
    .act = act,
    .show = show,
    .review = review,
};
