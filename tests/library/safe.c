/* The Safe. The Analyst's card has the number, the Explorer turns the dial, and the Analyst tries
 * the handle. */
#include "library/safe.h"

#include "story/puzzle.h"

enum {
    HIGHEST_NUMBER = 40,
    FEW_NUMBERS = 4,
    STORY_NUMBER = 3,
    CARD_COLOURS = 8
};

typedef struct Safe {
    uint8_t number;
    uint8_t card_tone;
    bool is_story;
    uint8_t dial;
} Safe;

static Flaw flaw;

static const Field STATE_FIELDS[] = {
    FIELD(Safe, number, 1, HIGHEST_NUMBER),
    FIELD(Safe, card_tone, 0, CARD_COLOURS - 1),
    FIELD(Safe, is_story, 0, 1),
    FIELD(Safe, dial, 0, HIGHEST_NUMBER),
    END_OF_FIELDS,
};

static const Safe STORY_DEAL = {.number = STORY_NUMBER, .is_story = true};
static const Assist NO_ASSISTS[] = {{.notice = NULL}};
static const Cue TICK = {"tick", CUE_QUIET, ESCAPE_TONE_PLAIN, "Tick."};
static const Cue TOCK = {"tock", CUE_QUIET, ESCAPE_TONE_PLAIN, "Tock."};

static int highest_number(void) {
    return flaw == FLAW_FEW_NUMBERS ? FEW_NUMBERS : HIGHEST_NUMBER;
}

static void deal(void *state, Dealer *dealer) {
    Safe *safe = state;
    Dice *dice = flaw == FLAW_NOTHING_PRIVATE ? &dealer->shared : &dealer->analyst;
    safe->card_tone = (uint8_t)dice_below(dice, CARD_COLOURS);
    /* This one is shared, so that the glow is no leak and fails the fourth check alone. */
    dice = flaw == FLAW_FREE_FEEDBACK ? &dealer->shared : dice;
    safe->number = (uint8_t)(1 + dice_below(dice, highest_number()));
    safe->number = flaw == FLAW_CONSTANT_ANSWER ? STORY_NUMBER : safe->number;
}

static bool is_sound(const void *state) {
    (void)state;
    return true;
}

static escape_result act(Turn *turn, const Move *move) {
    Safe *safe = turn->state;
    if (move_is(move, "dial") && flaw == FLAW_TELLING_REFUSAL && move->value == safe->dial &&
        safe->number % 2 == 0) {
        return ESCAPE_NOT_NOW;
    }
    if (move_is(move, "dial") && move->value != safe->dial) {
        safe->dial = (uint8_t)move->value;
        bool tells = flaw == FLAW_TELLING_SOUND && safe->dial == safe->number;
        turn_tell(turn, tells ? &TOCK : &TICK, NO_DETAIL);
    } else if (move_is(move, "handle") && safe->dial == safe->number &&
               flaw == FLAW_TELLING_SECOND_DOOR && turn->board->stage == 0) {
        turn_judge_right(turn, &TICK, NO_DETAIL);
        turn_begin_stage(turn);
    } else if (move_is(move, "handle") && safe->dial == safe->number) {
        turn_solve(turn);
    } else if (move_is(move, "handle")) {
        turn_judge_wrong(turn, &TOCK, NO_DETAIL);
    }
    return ESCAPE_OK;
}

static void show_stage(const Look *look) {
    const Safe *safe = look->state;
    bool has_dial = look->role == ESCAPE_EXPLORER || flaw == FLAW_ANALYST_HAS_DIAL;
    bool has_handle = look->role == ESCAPE_ANALYST || flaw == FLAW_EXPLORER_HAS_HANDLE;
    bool glows = flaw == FLAW_FREE_FEEDBACK && safe->dial == safe->number;
    view_add(look->view, &(Part){.kind = "dial",
                                 .role = ESCAPE_ROLE_DIAL,
                                 .label = "Dial",
                                 .art = (flaw == FLAW_TELLING_ART || look->board->stage > 0) &&
                                                safe->number % 2 == 0
                                            ? "even"
                                            : "dial",
                                 .value = safe->dial,
                                 .maximum = highest_number(),
                                 .states = glows ? ESCAPE_STATE_GLOWING : 0,
                                 .verbs = has_dial ? CAN_TURN : 0});
    view_add(look->view, &(Part){.kind = "handle",
                                 .role = ESCAPE_ROLE_BUTTON,
                                 .label = "Handle",
                                 .verbs = has_handle && safe->dial != 0 ? CAN(PRESS) : 0});
}

static void show_documents(const Look *look) {
    const Safe *safe = look->state;
    bool lies = flaw == FLAW_WRONG_CLUE || (flaw == FLAW_WRONG_STORY_CLUE && safe->is_story);
    if (look->role == ESCAPE_ANALYST) {
        view_add(look->view, &(Part){.kind = "card",
                                     .role = ESCAPE_ROLE_TEXT,
                                     .label = SAY(look->words, "{1}", NUMBER(safe->number + lies)),
                                     .tone = safe->card_tone,
                                     .is_clue = flaw != FLAW_SHARP_PHOTO});
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    (void)explanation;
    WRITE(words, "It is {1}.", NUMBER(((const Safe *)state)->number));
}

static Advice advise(const void *state) {
    const Safe *safe = state;
    int number = flaw == FLAW_WRONG_ADVICE ? safe->number % HIGHEST_NUMBER + 1 : safe->number;
    if (safe->dial == number || (flaw == FLAW_ADVICE_FROM_NOUGHT_ONLY && safe->dial != 0)) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "handle", 0);
    }
    return ADVISE_SET(ESCAPE_EXPLORER, "dial", 0, number);
}

static const escape_puzzle SAFE = {
    .id = "safe",
    .title = "The Safe",
    .baseline_ms = MINUTE_MS,
    .private_roles = 1U << ESCAPE_ANALYST,
    .briefs = {"Ask {1} for the number.", "Tell {1} the number."},
    .fields = STATE_FIELDS,
    .assists = NO_ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};

const escape_puzzle *safe_with(Flaw wanted) {
    flaw = wanted;
    return &SAFE;
}

/* ---- Its bot ---------------------------------------------------------------------------- */

typedef struct Cracker {
    int number;
    int last_seen;
    int pull_count; /* one flaw gives the safe a second door */
    bool has_tried;
} Cracker;

static bool hear(Mind *mind, const Phrase *phrase) {
    ((Cracker *)mind->memory)->number = phrase_number_at(phrase, 0);
    return true;
}

static void explorer_play(Mind *mind) {
    const escape_node *dial = see(mind->view, "dial");
    int number = ((const Cracker *)mind->memory)->number;
    if (number != dial->value && number <= dial->maximum) {
        mind_set(mind, dial, number);
    }
}

static void analyst_play(Mind *mind) {
    Cracker *cracker = (Cracker *)mind->memory;
    if (!mind_prompt(mind, "%s", see(mind->view, "card")->label) && cracker->pull_count < 2) {
        cracker->pull_count += mind_press(mind, see(mind->view, "handle"));
    }
}

/* Goes once round the dial and stops at a glow, or failing that at any number. */
static void explorer_guess(Mind *mind) {
    Cracker *cracker = (Cracker *)mind->memory;
    const escape_node *dial = see(mind->view, "dial");
    if (cracker->has_tried || has_state(dial, ESCAPE_STATE_GLOWING)) {
        return;
    }
    cracker->has_tried = dial->value == dial->maximum;
    mind_set(mind, dial, cracker->has_tried ? 1 + mind_roll(mind, dial->maximum) : dial->value + 1);
}

/* Tries the handle once the dial is still. */
static void analyst_guess(Mind *mind) {
    Cracker *cracker = (Cracker *)mind->memory;
    int value = see(mind->view, "dial")->value;
    if (value == cracker->last_seen) {
        mind_press(mind, see(mind->view, "handle"));
    }
    cracker->last_seen = value;
}

const Skill SAFE_SKILL = {
    "safe",
    {{"", hear, explorer_play, explorer_guess, NULL},
     {"", hear, analyst_play, analyst_guess, NULL}},
};
