/* Risk.
 *
 * Three cards lie face down, each worth something within a range. Easy shows the ranges, and the
 * other tiers one end of each. What is shown is true, except on Hard's bluff, which turns over as
 * the opposite of what it promised. At least one card is always a gain.
 */
#include "trials/things.h"

enum {
    CARD_COUNT = 3,
    STEP = 5,         /* every amount is a multiple of this, before Hard doubles it */
    HALF_SPREAD = 30, /* of an honest card's range */
    SEVERE_LOSS = -40,
    HARD_STAKES = 2,
    MOST_AT_STAKE = 300,
    ESTIMATE_PERCENT = 25,
    MOST_ERROR_PERCENT = 18 /* of an estimate, so that the range around it holds the truth */
};

typedef enum Nature {
    NATURE_GOOD,
    NATURE_FAIR,
    NATURE_POOR,
    NATURE_TRAP,
    NATURE_BLUFF
} Nature;

/* Which ends of its range a card's back shows. */
typedef enum Shown {
    SHOWN_BOTH,
    SHOWN_LEAST,
    SHOWN_MOST
} Shown;

typedef struct Span {
    int least;
    int most;
} Span;

static const Nature HANDS[ESCAPE_TIER_COUNT][CARD_COUNT] = {
    {NATURE_GOOD, NATURE_FAIR, NATURE_POOR},
    {NATURE_GOOD, NATURE_FAIR, NATURE_TRAP},
    {NATURE_GOOD, NATURE_BLUFF, NATURE_TRAP},
};

static const Span HONEST_MIDDLES[] = {
    [NATURE_GOOD] = {15, 35}, [NATURE_FAIR] = {-10, 10}, [NATURE_POOR] = {-35, -15}};
static const Span TRAP_LOSSES = {-100, -60};
static const Span TRAP_BAIT = {30, 70};
static const Span BLUFF_PROMISES = {5, 25};

static const Grid CARDS = {{40, 187, 300, 437}, CARD_COUNT, 310, 0};
static const Grid NOTES = {{40, 656, 300, 125}, CARD_COUNT, 310, 0};

static const Cue FLIPS = {"card_flips", CUE_QUIET, ESCAPE_TONE_PAPER, TEXT("The cards turn over.")};

typedef struct Risk {
    int16_t values[CARD_COUNT];
    int16_t leasts[CARD_COUNT]; /* the range, as the card's back has it */
    int16_t mosts[CARD_COUNT];
    int16_t estimates[CARD_COUNT]; /* for the second hint: a card is within a quarter of its own */
    uint8_t natures[CARD_COUNT];
    uint8_t shown[CARD_COUNT];
    uint8_t unestimated; /* the card that the second hint leaves out */
    uint8_t picked;      /* counting from 1 */
} Risk;
FITS_IN_A_TRIAL(Risk);

static const Field FIELD_LIST[] = {
    FIELDS(Risk, values, -MOST_AT_STAKE, MOST_AT_STAKE),
    FIELDS(Risk, leasts, -MOST_AT_STAKE, MOST_AT_STAKE),
    FIELDS(Risk, mosts, -MOST_AT_STAKE, MOST_AT_STAKE),
    FIELDS(Risk, estimates, -MOST_AT_STAKE, MOST_AT_STAKE),
    FIELDS(Risk, natures, NATURE_GOOD, NATURE_BLUFF),
    FIELDS(Risk, shown, SHOWN_BOTH, SHOWN_MOST),
    FIELD(Risk, unestimated, 0, CARD_COUNT - 1),
    FIELD(Risk, picked, 0, CARD_COUNT),
    END_OF_FIELDS,
};

static const Risk *risk_in(const Trial *trial) {
    return (const Risk *)trial->state;
}

static int stakes_of(const Trial *trial) {
    return trial->tier == ESCAPE_TIER_HARD ? HARD_STAKES : 1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static int draw_amount(Span span, Dice *dice) {
    return span.least + STEP * dice_below(dice, (span.most - span.least) / STEP + 1);
}

static Span draw_range(Nature nature, Dice *dice) {
    if (nature == NATURE_TRAP) {
        return (Span){TRAP_LOSSES.least, draw_amount(TRAP_BAIT, dice)};
    }
    int least = nature == NATURE_BLUFF ? draw_amount(BLUFF_PROMISES, dice)
                                       : draw_amount(HONEST_MIDDLES[nature], dice) - HALF_SPREAD;
    return (Span){least, least + 2 * HALF_SPREAD};
}

/* No card is worth nothing. */
static int draw_value(Nature nature, Span range, Dice *dice) {
    int value = 0;
    while (value == 0) {
        value = draw_amount(nature == NATURE_TRAP ? TRAP_LOSSES : range, dice);
    }
    return nature == NATURE_BLUFF ? -value : value;
}

/* A trap shows only its bait, and a bluff only its promise. */
static Shown draw_shown(const Trial *trial, Nature nature, Dice *dice) {
    if (trial->tier == ESCAPE_TIER_EASY) {
        return SHOWN_BOTH;
    }
    if (nature == NATURE_TRAP || nature == NATURE_BLUFF) {
        return nature == NATURE_TRAP ? SHOWN_MOST : SHOWN_LEAST;
    }
    int chance_of_least = trial->tier == ESCAPE_TIER_MEDIUM ? 75 : 50;
    return dice_below(dice, 100) < chance_of_least ? SHOWN_LEAST : SHOWN_MOST;
}

/* Returns whether any card is a gain. */
static bool deal_hand(Trial *trial, Dice *dice) {
    Risk *risk = (Risk *)trial->state;
    bool has_gain = false;
    uint8_t order[CARD_COUNT];
    dice_draw(dice, order, CARD_COUNT, CARD_COUNT);
    for (int card = 0; card < CARD_COUNT; card++) {
        Nature nature = HANDS[trial->tier][order[card]];
        if (nature == NATURE_BLUFF && trial_decoy_count(trial, 1) == 0) {
            nature = NATURE_FAIR;
        }
        Span range = draw_range(nature, dice);
        risk->natures[card] = (uint8_t)nature;
        risk->leasts[card] = (int16_t)(range.least * stakes_of(trial));
        risk->mosts[card] = (int16_t)(range.most * stakes_of(trial));
        risk->values[card] = (int16_t)(draw_value(nature, range, dice) * stakes_of(trial));
        risk->shown[card] = (uint8_t)draw_shown(trial, nature, dice);
        has_gain = has_gain || risk->values[card] > 0;
    }
    return has_gain;
}

static void deal(Trial *trial, Dice *dice) {
    Risk *risk = (Risk *)trial->state;
    while (!deal_hand(trial, dice)) {
    }
    for (int card = 0; card < CARD_COUNT; card++) {
        int error_percent = dice_below(dice, 2 * MOST_ERROR_PERCENT + 1) - MOST_ERROR_PERCENT;
        risk->estimates[card] =
            (int16_t)(risk->values[card] + risk->values[card] * error_percent / 100);
    }
    risk->unestimated = (uint8_t)dice_below(dice, CARD_COUNT);
}

static bool is_sound(const Trial *trial) {
    bool is_decided = trial->verdict == VERDICT_WON || trial->verdict == VERDICT_LOST;
    return (risk_in(trial)->picked != 0) == is_decided;
}

static int32_t winnings(const Trial *trial) {
    const Risk *risk = risk_in(trial);
    return risk->picked != 0 ? risk->values[risk->picked - 1] : 0;
}

static escape_result act(Trial *trial, const Move *move, Events *events) {
    ((Risk *)trial->state)->picked = (uint8_t)(move->index + 1);
    tell(events, &FLIPS, NO_DETAIL);
    trial_decide(trial, winnings(trial) > 0);
    return ESCAPE_OK;
}

/* ---- Showing it ------------------------------------------------------------------------- */

/* It is a finished string, so it must be made before the one that it goes into is begun. */
static const char *with_sign(Words *words, int amount) {
    return SAY(words, amount > 0 ? "+{1}" : "{1}", NUMBER(amount));
}

static bool is_severe(const Trial *trial, int card) {
    return risk_in(trial)->values[card] <= SEVERE_LOSS * stakes_of(trial);
}

static void describe_back(const Risk *risk, int card, Part *part, Words *words) {
    static const char *const SPOKEN[] = {TEXT("From {1} to {2}"), TEXT("At least {1}"),
                                         TEXT("At most {2}")};
    static const char *const WRITTEN[] = {TEXT("{1} to\n{2}"), TEXT("at least\n{1}"),
                                          TEXT("at most\n{2}")};
    /* What is hidden stays out of the view's memory too. */
    Shown shown = (Shown)risk->shown[card];
    Blank least = VERBATIM(shown != SHOWN_MOST ? with_sign(words, risk->leasts[card]) : "");
    Blank most = VERBATIM(shown != SHOWN_LEAST ? with_sign(words, risk->mosts[card]) : "");
    part->art = "risk_card";
    part->label = SAY(words, SPOKEN[shown], least, most);
    part->glyph = SAY(words, WRITTEN[shown], least, most);
    part->tone = ESCAPE_TONE_TEAL;
}

static void describe_face(const Trial *trial, int card, Part *part, Words *words) {
    const Risk *risk = risk_in(trial);
    const char *name = TEXT("A loss: {1}");
    part->art = "risk_loss";
    part->tone = ESCAPE_TONE_BLUE;
    if (risk->values[card] > 0) {
        name = TEXT("A gain: {1}");
        part->art = "risk_gain";
        part->tone = ESCAPE_TONE_GOLD;
    } else if (risk->natures[card] == NATURE_BLUFF) {
        name = TEXT("The bluff: {1}");
        part->art = "risk_bluff";
        part->tone = ESCAPE_TONE_VIOLET;
    } else if (is_severe(trial, card)) {
        name = TEXT("A severe loss: {1}");
        part->art = "risk_trap";
        part->tone = ESCAPE_TONE_RED;
    }
    part->glyph = with_sign(words, risk->values[card]);
    part->label = SAY(words, name, VERBATIM(part->glyph));
    part->states = risk->picked == card + 1 ? ESCAPE_STATE_SELECTED : 0;
}

static void add_note(int card, const char *words, ViewBuilder *view) {
    Part part = picture_part("note", card + 1, "card_note", grid_box(&NOTES, card), words);
    part.text = SAY(&view->words, "Under card {1}", NUMBER(card + 1));
    part.tone = ESCAPE_TONE_PAPER;
    view_add(view, &part);
}

static const char *word_range(int least, int most, Words *words) {
    Blank from = VERBATIM(with_sign(words, least));
    Blank to = VERBATIM(with_sign(words, most));
    return SAY(words, "{1} to {2}", from, to);
}

static const char *word_estimate(int estimate, Words *words) {
    int margin = ((int)apart(estimate, 0) * ESTIMATE_PERCENT + 99) / 100;
    return word_range(estimate - margin, estimate + margin, words);
}

/* Once a card is turned over, its note recalls what its back said. */
static void show_card(const Trial *trial, int card, ViewBuilder *view) {
    const Risk *risk = risk_in(trial);
    Part part = control_part("card", NULL, grid_box(&CARDS, card));
    part.number = card + 1;
    part.key = (char)('1' + card);
    part.states = card == 0 ? ESCAPE_STATE_PRIMARY : 0;
    describe_back(risk, card, &part, &view->words);
    const char *note = NULL;
    if (trial_is_over(trial)) {
        note = risk->shown[card] == SHOWN_BOTH
                   ? word_range(risk->leasts[card], risk->mosts[card], &view->words)
                   : part.label;
        describe_face(trial, card, &part, &view->words);
    } else if (trial->hint_level >= 2 && card != risk->unestimated) {
        note = word_estimate(risk->estimates[card], &view->words);
    }
    view_add(view, &part);
    if (note != NULL) {
        add_note(card, note, view);
    }
}

/* Above Easy there is always a severe loss, so the hint also says where the worst one lies. */
static void show_warning(const Trial *trial, ViewBuilder *view) {
    const Risk *risk = risk_in(trial);
    int worst = 0;
    for (int card = 1; card < CARD_COUNT; card++) {
        worst = risk->values[card] < risk->values[worst] ? card : worst;
    }
    Part part = sign_part("warning", (escape_point){320, 62},
                          is_severe(trial, worst)
                              ? SAY(&view->words, "Card {1} is severe", NUMBER(worst + 1))
                              : TEXT("No severe loss"));
    view_add(view, &part);
}

static void show(const Trial *trial, ViewBuilder *view) {
    if (trial->hint_level >= 1) {
        show_warning(trial, view);
    }
    for (int card = 0; card < CARD_COUNT; card++) {
        show_card(trial, card, view);
    }
}

static void review(const Trial *trial, Words *words) {
    const Risk *risk = risk_in(trial);
    int card = risk->picked - 1;
    const char *news = TEXT("Your card was a loss of {1}.");
    if (risk->values[card] > 0) {
        news = TEXT("Your card was a gain of {1}.");
    } else if (risk->natures[card] == NATURE_BLUFF) {
        news =
            TEXT("Your card was the bluff: it promised a gain, and turned over as a loss of {1}.");
    } else if (risk->natures[card] == NATURE_TRAP) {
        news = TEXT("Your card was the trap: it showed only its best, and hid a loss of {1}.");
    } else if (risk->natures[card] == NATURE_GOOD) {
        news = TEXT("You chose the best card, and were unlucky: it was a loss of {1}.");
    }
    WRITE(words, news, NUMBER(apart(risk->values[card], 0)));
}

const Archetype RISK = {
    .kind = {.size = sizeof(escape_ladder_kind),
             .id = "risk",
             .tokens = {WITH(FORESIGHT) | WITH(NULL_DEBT), WITH(FORESIGHT) | WITH(NULL_DEBT),
                        WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(FILTER_BOOST)}},
    .title = TEXT("Risk"),
    .case_art = "case_risk",
    .backdrop = "card_table",
    .tone = ESCAPE_TONE_TEAL,
    .brief = TEXT("Turn over the card that is likeliest to be a gain."),
    .how_to_play = TEXT("Three cards lie face down, and each back tells something of what its card "
                        "is worth. Turn one over: any gain wins. Its worth is added to your "
                        "growth, or taken from it."),
    .tiers = {TEXT("Each card shows the least and the most that it can be."),
              TEXT("Each card shows only its least or its most. One is a trap, which shows its "
                   "most and hides a heavy loss."),
              TEXT("Double stakes. A trap shows its most. A bluff promises a sure gain, and turns "
                   "over as a loss.")},
    .hints = {TEXT("You are warned of a severe loss, and told where the worst lies."),
              TEXT("Two cards have a note of their worth, to within a quarter.")},
    .token_effects = {[ESCAPE_TOKEN_NULL_DEBT] = TEXT("A losing card costs no growth and no tier."),
                      [ESCAPE_TOKEN_FILTER_BOOST] = TEXT("There is no bluff.")},
    .advice = TEXT("Judge a card by how bad it can be. A high \"at most\" promises nothing, and at "
                   "Hard a sure gain is usually too good to be true."),
    .fields = FIELD_LIST,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .show = show,
    .review = review,
    .winnings = winnings,
};
