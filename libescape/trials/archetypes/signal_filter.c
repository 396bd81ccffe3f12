/* Signal Filter.
 *
 * Insects come to a lit window one at a time, and only those like the one on the card are to be
 * caught. Noise shares its shape or its colour. A false positive has both: at Medium it is a paper
 * lure, and at Hard it changes colour half-way through its visit. One slip is forgiven.
 */
#include "trials/things.h"

enum {
    SHAPE_COUNT = 3,
    COLOUR_COUNT = 3,
    LOOK_COUNT = SHAPE_COUNT * COLOUR_COUNT,
    LONGEST_STREAM = 24,
    SLIPS_FORGIVEN = 1,
    HINT_REMOVES_PERCENT = 25,
    LEAD_TIMES = 2, /* there is the card to study */
    FLUTTER = 40
};

typedef enum Nature {
    NATURE_TARGET,
    NATURE_FALSE,
    NATURE_NOISE,
    NATURE_PLAIN
} Nature;

static const struct {
    int length;
    int target_count;
    int noise_percent;
    int false_count;
    int32_t visit_ms;
} TIERS[ESCAPE_TIER_COUNT] = {{12, 3, 40, 0, 1500}, {18, 5, 55, 1, 1250}, {24, 7, 65, 2, 1100}};

/* By shape, and then by colour. Each colour has a pattern of its own. */
static const struct {
    const char *name;
    const char *art;
} LOOKS[LOOK_COUNT] = {
    {TEXT("spotted gold moth"), "moth_gold"},
    {TEXT("striped blue moth"), "moth_blue"},
    {TEXT("plain rose moth"), "moth_rose"},
    {TEXT("spotted gold beetle"), "beetle_gold"},
    {TEXT("striped blue beetle"), "beetle_blue"},
    {TEXT("plain rose beetle"), "beetle_rose"},
    {TEXT("spotted gold dragonfly"), "dragonfly_gold"},
    {TEXT("striped blue dragonfly"), "dragonfly_blue"},
    {TEXT("plain rose dragonfly"), "dragonfly_rose"},
};

static const uint8_t TONES[COLOUR_COUNT] = {ESCAPE_TONE_GOLD, ESCAPE_TONE_BLUE, ESCAPE_TONE_ROSE};

/* Each lands apart from the last, so that two alike are seen to be two. */
static const escape_point PERCHES[] = {{460, 125}, {700, 250}, {500, 312}, {680, 125}};

static const Cue ARRIVES = {"insect_arrives", CUE_QUIET, ESCAPE_TONE_MUTED, TEXT("Wings flutter.")};
static const Cue NAMED = {"insect_arrives", CUE_TOLD, ESCAPE_TONE_PLAIN, TEXT("A {2}")};
static const Cue NAMED_LURE = {"insect_arrives", CUE_TOLD, ESCAPE_TONE_PLAIN, TEXT("A paper {2}")};
static const Cue NAMED_CHANGE = {"insect_arrives", CUE_TOLD, ESCAPE_TONE_PLAIN,
                                 TEXT("It turns into a {2}")};
static const Cue CAUGHT = {"insect_caught", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("The lid goes on.")};
static const Cue SLIPS = {"insect_slips", CUE_FELT, ESCAPE_TONE_RED, TEXT("A slip.")};

typedef struct Stream {
    uint32_t swiped; /* a bit for each visit at which the player tried a catch */
    uint8_t wanted;  /* a look */
    uint8_t length;
    uint8_t natures[LONGEST_STREAM];
    uint8_t looks[LONGEST_STREAM]; /* in the end, for one that changes */
} Stream;
FITS_IN_A_TRIAL(Stream);

static const Field FIELD_LIST[] = {
    FIELD(Stream, swiped, 0, UINT32_MAX),     FIELD(Stream, wanted, 0, LOOK_COUNT - 1),
    FIELD(Stream, length, 1, LONGEST_STREAM), FIELDS(Stream, natures, NATURE_TARGET, NATURE_PLAIN),
    FIELDS(Stream, looks, 0, LOOK_COUNT - 1), END_OF_FIELDS,
};

static const Stream *stream_in(const Trial *trial) {
    return (const Stream *)trial->state;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static uint8_t draw_look(const Trial *trial, Nature nature, Dice *dice) {
    int wanted = stream_in(trial)->wanted;
    bool has_other_colour = nature == NATURE_PLAIN ||
                            (nature == NATURE_NOISE && dice_below(dice, 2) == 0) ||
                            (nature == NATURE_FALSE && trial->tier == ESCAPE_TIER_HARD);
    bool has_other_shape = nature == NATURE_PLAIN || (nature == NATURE_NOISE && !has_other_colour);
    int shape = wanted / COLOUR_COUNT + (has_other_shape ? 1 + dice_below(dice, 2) : 0);
    int colour = wanted % COLOUR_COUNT + (has_other_colour ? 1 + dice_below(dice, 2) : 0);
    return (uint8_t)(shape % SHAPE_COUNT * COLOUR_COUNT + colour % COLOUR_COUNT);
}

/* The stream before it is shuffled: targets, false positives, noise, and then the plain rest. */
static Nature nature_in_order(const Trial *trial, int index) {
    int targets_end = TIERS[trial->tier].target_count;
    int falses_end = targets_end + trial_decoy_count(trial, TIERS[trial->tier].false_count);
    int noise_end = falses_end + TIERS[trial->tier].length * TIERS[trial->tier].noise_percent / 100;
    if (index < falses_end) {
        return index < targets_end ? NATURE_TARGET : NATURE_FALSE;
    }
    return index < noise_end ? NATURE_NOISE : NATURE_PLAIN;
}

static void deal(Trial *trial, Dice *dice) {
    Stream *stream = (Stream *)trial->state;
    int length = TIERS[trial->tier].length;
    int target_count = TIERS[trial->tier].target_count;
    int other_count = length - target_count;
    int removed_count = trial->hint_level >= 2 ? other_count * HINT_REMOVES_PERCENT / 100 : 0;
    uint8_t removed[LONGEST_STREAM];
    uint8_t order[LONGEST_STREAM];
    dice_draw(dice, removed, removed_count, other_count);
    dice_draw(dice, order, length, length);

    stream->wanted = (uint8_t)dice_below(dice, LOOK_COUNT);
    for (int index = 0; index < length; index++) {
        if (position_of(order[index] - target_count, removed, removed_count) < 0) {
            Nature nature = nature_in_order(trial, order[index]);
            stream->natures[stream->length] = (uint8_t)nature;
            stream->looks[stream->length++] = draw_look(trial, nature, dice);
        }
    }
}

/* ---- Playing ---------------------------------------------------------------------------- */

static int32_t visit_length_ms(const Trial *trial) {
    return trial_paced_ms(trial, TIERS[trial->tier].visit_ms);
}

static int64_t arrival_ms(const Trial *trial, int visit) {
    return (int64_t)LEAD_TIMES * trial_lead_ms(trial) + (int64_t)visit * visit_length_ms(trial);
}

static int64_t change_ms(const Trial *trial, int visit) {
    return arrival_ms(trial, visit) + visit_length_ms(trial) / 2;
}

/* A catch that was tried in time may still be on its way until then. */
static int64_t missed_ms(const Trial *trial, int visit) {
    return arrival_ms(trial, visit + 1) + GRACE_MS;
}

/* -1 before the first, and the stream's length after the last. */
static int visit_at(const Trial *trial, int64_t time_ms) {
    int64_t since_ms = time_ms - arrival_ms(trial, 0);
    return since_ms < 0 ? -1
                        : (int)least(since_ms / visit_length_ms(trial), stream_in(trial)->length);
}

static bool is_visit(const Trial *trial, int visit) {
    return visit >= 0 && visit < stream_in(trial)->length;
}

static bool is_lure(const Trial *trial, int visit) {
    return stream_in(trial)->natures[visit] == NATURE_FALSE && trial->tier != ESCAPE_TIER_HARD;
}

static bool changes(const Trial *trial, int visit) {
    return stream_in(trial)->natures[visit] == NATURE_FALSE && trial->tier == ESCAPE_TIER_HARD;
}

static int look_of(const Trial *trial, int visit) {
    bool is_disguised = changes(trial, visit) && !trial_is_over(trial) &&
                        trial->elapsed_ms < change_ms(trial, visit);
    return is_disguised ? stream_in(trial)->wanted : stream_in(trial)->looks[visit];
}

typedef struct Score {
    int target_count;
    int caught_count;
    int slip_count;
    int slips[SLIPS_FORGIVEN + 1]; /* the first visits at which there was one */
} Score;

static Score score_of(const Trial *trial) {
    const Stream *stream = stream_in(trial);
    int missed_count = visit_at(trial, trial->elapsed_ms - GRACE_MS);
    Score score = {.slip_count = 0};
    for (int visit = 0; visit < stream->length; visit++) {
        bool is_target = stream->natures[visit] == NATURE_TARGET;
        bool is_swiped = has_bit(stream->swiped, visit);
        score.target_count += is_target;
        score.caught_count += is_target && is_swiped;
        bool is_slip = is_target ? !is_swiped && visit < missed_count : is_swiped;
        if (is_slip && score.slip_count < COUNT_OF(score.slips)) {
            score.slips[score.slip_count++] = visit;
        }
    }
    return score;
}

static int64_t ends_ms(const Trial *trial) {
    return missed_ms(trial, stream_in(trial)->length - 1);
}

static bool is_sound(const Trial *trial) {
    return trial_is_over(trial) || trial->elapsed_ms < ends_ms(trial);
}

/* Every visit has the same deadlines, so that they tell a host nothing. */
static int64_t deadline(const Trial *trial) {
    int32_t every_ms = visit_length_ms(trial);
    return least(trial_next_beat_ms(trial, arrival_ms(trial, 0), every_ms),
                 least(trial_next_beat_ms(trial, change_ms(trial, 0), every_ms),
                       trial_next_beat_ms(trial, missed_ms(trial, 0), every_ms)));
}

static void announce(const Trial *trial, int visit, Events *events) {
    const Cue *named = NULL;
    if (trial->elapsed_ms == arrival_ms(trial, visit)) {
        named = is_lure(trial, visit) ? &NAMED_LURE : &NAMED;
    } else if (trial->elapsed_ms == change_ms(trial, visit) && changes(trial, visit)) {
        named = &NAMED_CHANGE;
    }
    if (named != NULL) {
        trial_tell_sight(trial, events, &ARRIVES, named, LOOKS[look_of(trial, visit)].name);
    }
}

static void meet_deadline(Trial *trial, Events *events) {
    const Stream *stream = stream_in(trial);
    int visit = visit_at(trial, trial->elapsed_ms);
    int last = visit - 1;
    if (is_visit(trial, visit)) {
        announce(trial, visit, events);
    }
    if (last >= 0 && trial->elapsed_ms == missed_ms(trial, last) &&
        stream->natures[last] == NATURE_TARGET && !has_bit(stream->swiped, last)) {
        tell(events, &SLIPS, NO_DETAIL);
    }
    bool is_lost = score_of(trial).slip_count > SLIPS_FORGIVEN;
    if (is_lost || trial->elapsed_ms == ends_ms(trial)) {
        trial_decide(trial, !is_lost);
    }
}

/* A swipe at nothing, or a second at the same insect, does no harm. */
static escape_result act(Trial *trial, const Move *move, Events *events) {
    Stream *stream = (Stream *)trial->state;
    int visit = visit_at(trial, trial_seen_ms(trial, move));
    if (!is_visit(trial, visit) || has_bit(stream->swiped, visit)) {
        return ESCAPE_OK;
    }
    stream->swiped |= 1U << visit;
    tell(events, stream->natures[visit] == NATURE_TARGET ? &CAUGHT : &SLIPS, NO_DETAIL);
    if (score_of(trial).slip_count > SLIPS_FORGIVEN) {
        trial_decide(trial, false);
    }
    return ESCAPE_OK;
}

/* ---- Showing it ------------------------------------------------------------------------- */

static Part insect_part(const char *kind, int number, int look, escape_point corner) {
    Part part = picture_part(kind, number, LOOKS[look].art, (Box){corner.x, corner.y, 240, 250},
                             LOOKS[look].name);
    part.tone = TONES[look % COLOUR_COUNT];
    return part;
}

/* The insect, and all that goes with it, flutter across together. */
static void add_fluttering(const Trial *trial, int visit, const Part *part, ViewBuilder *view) {
    view_add(view, part);
    view_move(view, (escape_motion){.start_ms = arrival_ms(trial, visit),
                                    .duration_ms = visit_length_ms(trial),
                                    .curve = ESCAPE_CURVE_EASE,
                                    .to = {.x = part->box.x - FLUTTER, .y = part->box.y}});
}

static void show_visitor(const Trial *trial, int visit, ViewBuilder *view) {
    Part insect =
        insect_part("insect", visit + 1, look_of(trial, visit), PERCHES[visit % COUNT_OF(PERCHES)]);
    Part glow = picture_part("glow", visit + 1, "insect_glow", insect.box, TEXT("A glow"));
    Part thread = picture_part("thread", visit + 1, "lure_thread", insect.box, TEXT("A thread"));
    glow.states = ESCAPE_STATE_SCENERY;
    glow.tone = ESCAPE_TONE_GOLD;
    thread.states = ESCAPE_STATE_SCENERY;
    thread.tone = ESCAPE_TONE_PAPER;
    if (trial->hint_level >= 1 && stream_in(trial)->natures[visit] == NATURE_TARGET) {
        insect.text = TEXT("It glows");
        add_fluttering(trial, visit, &glow, view);
    }
    if (is_lure(trial, visit)) {
        insect.text = TEXT("Made of paper, and hung on a thread");
    }
    add_fluttering(trial, visit, &insect, view);
    if (is_lure(trial, visit)) {
        add_fluttering(trial, visit, &thread, view);
    }
}

static void show_score(const Trial *trial, const Score *score, ViewBuilder *view) {
    static const char *const SLIP_WORDS[] = {TEXT("No slips"), TEXT("One slip: no more!"),
                                             TEXT("Two slips")};
    int length = stream_in(trial)->length;
    int visit = visit_at(trial, trial->elapsed_ms);
    add_sign(view, "caught", (escape_point){0, 500},
             SAY(&view->words, "Caught {1} of {2}", NUMBER(score->caught_count),
                 NUMBER(score->target_count)));
    add_sign(view, "slips", (escape_point){0, 562}, SLIP_WORDS[score->slip_count]);
    add_sign(view, "news", (escape_point){500, 625},
             visit < 0 ? TEXT("Study the card")
                       : SAY(&view->words, "Visitor {1} of {2}", NUMBER(least(visit + 1, length)),
                             NUMBER(length)));
}

static void show(const Trial *trial, ViewBuilder *view) {
    const Stream *stream = stream_in(trial);
    Score score = score_of(trial);
    view_add_scenery(view, "card", "wanted_card", (Box){20, 62, 300, 375},
                     LOOKS[stream->wanted].name);
    Part wanted = insect_part("wanted", 0, stream->wanted, (escape_point){50, 93});
    wanted.text = TEXT("The one to catch");
    view_add(view, &wanted);

    int visit = visit_at(trial, trial->elapsed_ms);
    if (score.slip_count > SLIPS_FORGIVEN) {
        show_visitor(trial, score.slips[SLIPS_FORGIVEN], view);
    } else if (is_visit(trial, visit) && !has_bit(stream->swiped, visit)) {
        show_visitor(trial, visit, view);
    }
    show_score(trial, &score, view);
    Part jar = trigger_part("catch", TEXT("Catch"), "catch_jar");
    view_add(view, &jar);
}

static const char *question(const Trial *trial, Words *words) {
    return SAY(words, "Wanted: every {1}.", PHRASE(LOOKS[stream_in(trial)->wanted].name));
}

static void write_slip(const Trial *trial, int visit, Words *words) {
    const Stream *stream = stream_in(trial);
    const char *news = TEXT(" You caught number {1}, a {2}.");
    if (stream->natures[visit] == NATURE_TARGET) {
        news = TEXT(" You let number {1} go, a true {2}.");
    } else if (is_lure(trial, visit)) {
        news = TEXT(" You caught number {1}, which was paper on a thread.");
    } else if (changes(trial, visit)) {
        news = TEXT(" You caught number {1}, which turned out to be a {2}.");
    }
    WRITE(words, news, NUMBER(visit + 1), PHRASE(LOOKS[stream->looks[visit]].name));
}

static void review(const Trial *trial, Words *words) {
    static const char *const OPENINGS[] = {TEXT("You caught all {1}, without a slip."),
                                           TEXT("Just one slip, which is forgiven."),
                                           TEXT("Two slips.")};
    Score score = score_of(trial);
    WRITE(words, OPENINGS[score.slip_count], NUMBER(score.target_count));
    for (int index = 0; index < score.slip_count; index++) {
        write_slip(trial, score.slips[index], words);
    }
}

const Archetype SIGNAL_FILTER = {
    .kind = {.size = sizeof(escape_ladder_kind),
             .id = "signal_filter",
             .tokens = {WITH(FOCUS) | WITH(FORESIGHT),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(FILTER_BOOST),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(FILTER_BOOST)}},
    .title = TEXT("Signal Filter"),
    .case_art = "case_signal_filter",
    .backdrop = "lit_window",
    .tone = ESCAPE_TONE_BLUE,
    .brief = TEXT("Catch those, and let the rest go."),
    .how_to_play = TEXT("Insects come to the window one at a time. Press Catch for each that is "
                        "just like the one on the card, in shape and in colour. Missing one is a "
                        "slip, and so is catching another. One slip is forgiven."),
    .tiers = {TEXT("Twelve visitors, and three to catch."),
              TEXT("Eighteen visitors, and five to catch. Leave the paper one on its thread."),
              TEXT("Twenty-four visitors, and seven to catch. Two look right and then change "
                   "colour, so wait a moment.")},
    .hints = {TEXT("The true ones glow."), TEXT("A quarter of the others stay away.")},
    .token_effects = {[ESCAPE_TOKEN_FOCUS] = TEXT("Each insect stays a quarter longer."),
                      [ESCAPE_TOKEN_FILTER_BOOST] = TEXT("One impostor fewer.")},
    .advice = TEXT("Look at the colour first, and then the shape. There is no need to snatch."),
    .fields = FIELD_LIST,
    .deal = deal,
    .is_sound = is_sound,
    .deadline = deadline,
    .meet_deadline = meet_deadline,
    .act = act,
    .show = show,
    .question = question,
    .review = review,
};
