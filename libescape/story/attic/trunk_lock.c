/* The Trunk Lock.
 *
 * The Explorer turns dials 1 and 3, and the Analyst dials 2 and 4. Each holds the riddles for the
 * other's dials. The Analyst pulls the latch, which strains for three seconds, right or wrong,
 * before the verdict on all four.
 *
 * In the easier form the last two dials are set already, under caps. In the harder, each number is
 * the sum of two riddles, or their difference.
 */
#include "story/attic/attic.h"

enum {
    DIAL_COUNT = 4,
    HIGHEST_DIGIT = 9,
    RIDDLES_PER_DIGIT = DIAL_COUNT,
    LATCH_MS = 3 * SECOND_MS,
    EASED_LATCH_MS = 2 * SECOND_MS,
    EASIER_DIAL_COUNT = 2,
    CLOSE_GAP = 1
};

/* No answer is 0, which is where the dials start. */
static const char *const RIDDLES[HIGHEST_DIGIT][RIDDLES_PER_DIGIT] = {
    {TEXT("Moons that watched us walk home."), TEXT("Horns on the unicorn he won me."),
     TEXT("Wheels on the barrow he gave me a ride in."),
     TEXT("Noses on the snowman that we built.")},
    {TEXT("How many it takes to tango."), TEXT("Turtle doves, in our favourite carol."),
     TEXT("Gloves in the pair that he lost."), TEXT("Wings on the robin at our window.")},
    {TEXT("Beats in a bar of our waltz."), TEXT("Bears in the tale with the porridge."),
     TEXT("Wheels on your first tricycle."), TEXT("Corners on the triangle I played at school.")},
    {TEXT("Seasons in the year I waited."), TEXT("Leaves on the lucky clover he found."),
     TEXT("Legs on our kitchen table."), TEXT("Suits in our pack of cards.")},
    {TEXT("Fingers in my hand, thumb and all."), TEXT("Gold rings, in our favourite carol."),
     TEXT("Toes on the foot that he trod on."), TEXT("Lines in the limerick he wrote me.")},
    {TEXT("Strings on his old guitar."), TEXT("Legs on the bee at our picnic."),
     TEXT("Faces on the die he always blew on."), TEXT("Sides to each cell of our honeycomb.")},
    {TEXT("Days in the week of his leave."), TEXT("Colours in our wedding-day rainbow."),
     TEXT("Dwarfs in the first film we saw."), TEXT("Deadly sins, as the vicar counted them.")},
    {TEXT("Legs on the spider he saved me from."), TEXT("Arms on the octopus at the pier."),
     TEXT("Squares along one edge of our chessboard."), TEXT("Pints in a gallon of his cider.")},
    {TEXT("Lives that our old cat had."), TEXT("Months I carried your mother."),
     TEXT("Squares in our noughts and crosses."), TEXT("Stitches saved by a stitch in time.")},
};

/* Each dial's facts belong to the role that does not turn it. */
typedef struct Deal {
    uint8_t answers[DIAL_COUNT];
    uint8_t riddles[DIAL_COUNT];
} Deal;

typedef struct Lock {
    Deal deal;
    uint8_t dials[DIAL_COUNT];
    int64_t latch_ends_ms;
    uint16_t latch_ms; /* how long this pull lasts, as the lock may be eased while it does */
    uint8_t form;
    uint8_t first_terms[DIAL_COUNT]; /* of each sum; 0 where there is one riddle */
} Lock;
FITS_A_BOARD(Lock);

static const Field STATE_FIELDS[] = {
    FIELDS(Lock, deal.answers, 1, HIGHEST_DIGIT),
    FIELDS(Lock, deal.riddles, 0, RIDDLES_PER_DIGIT - 1),
    FIELDS(Lock, dials, 0, HIGHEST_DIGIT),
    TIMER_FIELD(Lock, latch_ends_ms, LATCH_MS),
    FIELD(Lock, latch_ms, 0, LATCH_MS),
    FORM_FIELD(Lock),
    FIELDS(Lock, first_terms, 0, HIGHEST_DIGIT),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {.answers = {4, 7, 2, 9}, .riddles = {0, 0, 0, 0}};

static int turner_of(int dial) {
    return dial % 2 == 0 ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

static bool is_capped(const Lock *lock, int dial) {
    return lock->form == FORM_EASIER && dial >= EASIER_DIAL_COUNT;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static Dice *dice_of(Dealer *dealer, int dial) {
    return turner_of(dial) == ESCAPE_EXPLORER ? &dealer->analyst : &dealer->explorer;
}

static void deal(void *state, Dealer *dealer) {
    Lock *lock = state;
    /* Each dial takes a different wording, so two with the same answer never share a riddle. */
    int first_wording = dice_below(&dealer->shared, RIDDLES_PER_DIGIT);
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        lock->deal.answers[dial] = (uint8_t)(1 + dice_below(dice_of(dealer, dial), HIGHEST_DIGIT));
        lock->deal.riddles[dial] = (uint8_t)((first_wording + dial) % RIDDLES_PER_DIGIT);
    }
}

/* The second term must be neither nought nor the same riddle again. */
static uint8_t draw_first_term(Dice *dice, int answer) {
    int term = 1 + dice_below(dice, HIGHEST_DIGIT);
    while (term == answer || 2 * term == answer) {
        term = term % HIGHEST_DIGIT + 1;
    }
    return (uint8_t)term;
}

static void shape(void *state, Form form, Dealer *dealer) {
    Lock *lock = state;
    lock->form = (uint8_t)form;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        uint8_t answer = lock->deal.answers[dial];
        if (is_capped(lock, dial)) {
            lock->dials[dial] = answer;
        } else if (form == FORM_HARDER) {
            /* Story's dials share a wording, which would repeat a riddle from sum to sum. */
            lock->deal.riddles[dial] =
                (uint8_t)((lock->deal.riddles[0] + dial) % RIDDLES_PER_DIGIT);
            lock->first_terms[dial] = draw_first_term(dice_of(dealer, dial), answer);
        }
    }
}

static bool is_sound(const void *state) {
    const Lock *lock = state;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        uint8_t answer = lock->deal.answers[dial];
        if (lock->first_terms[dial] == answer ||
            (is_capped(lock, dial) && lock->dials[dial] != answer)) {
            return false;
        }
    }
    return lock->latch_ends_ms == 0 || lock->latch_ms >= EASED_LATCH_MS;
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TURNED = {"dial_tick", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A dial ticks.")};
static const Cue PULLED = {"latch", CUE_JOLT, ESCAPE_TONE_SILVER,
                           TEXT("{1} pulls the latch. It strains.")};
static const Cue STRAINING = {"latch", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("The latch strains.")};
static const Cue HELD_FAST = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                              TEXT("The lock holds fast. At least one dial is wrong.")};

static escape_result act(Turn *turn, const Move *move) {
    Lock *lock = turn->state;
    if (move_is(move, "latch")) {
        lock->latch_ms = turn->board->is_eased ? EASED_LATCH_MS : LATCH_MS;
        lock->latch_ends_ms = turn->now_ms + lock->latch_ms;
        turn_tell_only(turn, ESCAPE_EXPLORER, &PULLED, NO_DETAIL);
        turn_tell_only(turn, ESCAPE_ANALYST, &STRAINING, NO_DETAIL);
    } else {
        lock->dials[move->index] = (uint8_t)move->value;
        turn_tell(turn, &TURNED, NO_DETAIL);
    }
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Lock *lock = turn->state;
    lock->latch_ends_ms = 0;
    if (memcmp(lock->dials, lock->deal.answers, DIAL_COUNT) == 0) {
        turn_solve(turn);
    } else {
        turn_judge_wrong(turn, &HELD_FAST, NO_DETAIL);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_TICKS,
    ASSIST_ARROWS,
    ASSIST_FIRST_DIAL,
    ASSIST_WARMTH
};

static const Assist ASSISTS[] = {
    [ASSIST_TICKS] = {TEXT("A dial shows a tick when its number is right."), .after_attempts = 1,
                      .spoils = true},
    [ASSIST_ARROWS] = {TEXT("Each dial tells you: higher, or lower."), .after_attempts = 3,
                       .spoils = true},
    [ASSIST_FIRST_DIAL] = {TEXT("Somebody has scratched a number beside the first dial."),
                           .after_ms = 180 * SECOND_MS, .spoils = true},
    [ASSIST_WARMTH] = {TEXT("A dial now glows when it is close, the latch gives sooner, and the "
                            "Analyst can feel how many dials are right."),
                       .needs_easing = true},
    {.notice = NULL},
};

static const Box TRUNK = {0, 0, 1000, 750};
static const Grid DIALS = {{140, 250, 180, 375}, .columns = DIAL_COUNT, .step_x = 180};
static const Box LATCH = {300, 813, 400, 187};

static const char *const DIAL_NAMES[DIAL_COUNT] = {TEXT("Dial 1"), TEXT("Dial 2"), TEXT("Dial 3"),
                                                   TEXT("Dial 4")};

static void show_cap(const Look *look, int dial) {
    view_add(look->view, &(Part){.kind = "cap",
                                 .number = dial + 1,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = DIAL_NAMES[dial],
                                 .text = TEXT("Set already, under a brass cap"),
                                 .art = "dial_cap",
                                 .box = grid_box(&DIALS, dial),
                                 .tone = ESCAPE_TONE_MUTED});
}

static void show_dial(const Look *look, int dial) {
    const Lock *lock = look->state;
    bool is_own = turner_of(dial) == look->role;
    int gap = lock->deal.answers[dial] - lock->dials[dial];
    Part part = {.kind = "dial",
                 .number = dial + 1,
                 .role = ESCAPE_ROLE_DIAL,
                 .label = DIAL_NAMES[dial],
                 .text = is_own ? TEXT("Yours to turn") : TEXT("Your partner turns this one"),
                 .art = "dial",
                 .value = lock->dials[dial],
                 .maximum = HIGHEST_DIGIT,
                 .box = grid_box(&DIALS, dial),
                 .tone = is_own ? ESCAPE_TONE_GOLD : ESCAPE_TONE_MUTED,
                 .states = is_own ? ESCAPE_STATE_PRIMARY : ESCAPE_STATE_PARTNERS,
                 .verbs = is_own && lock->latch_ends_ms == 0 ? CAN_TURN : 0};
    if (lock->latch_ends_ms != 0) {
        part.text = TEXT("Held still while the latch is pulled");
    }
    bool is_close = look_has_assist(look, ASSIST_WARMTH) && apart(gap, 0) <= CLOSE_GAP;
    if (is_close) {
        part.text = TEXT("Glowing: it is right, or one away");
        part.glyph = TEXT("close");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    if (gap == 0 && look_has_assist(look, ASSIST_TICKS)) {
        part.text = TEXT("This one is right");
        part.glyph = TEXT("right");
        part.states |= ESCAPE_STATE_DONE;
    } else if (gap != 0 && look_has_assist(look, ASSIST_ARROWS)) {
        part.text = gap > 0 ? TEXT("It should be higher") : TEXT("It should be lower");
        part.glyph = gap > 0 ? TEXT("higher") : TEXT("lower");
        part.text = is_close ? SAY(look->words, "Glowing, and one away. {1}", PHRASE(part.text))
                             : part.text;
    }
    view_add(look->view, &part);
}

static void show_stage(const Look *look) {
    const Lock *lock = look->state;
    bool is_open = look->board->solved;
    view_add(look->view,
             &(Part){.kind = "trunk",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = is_open ? TEXT("The trunk, open") : TEXT("The front of the trunk"),
                     .art = "trunk_front",
                     .box = TRUNK,
                     .tone = ESCAPE_TONE_WOOD,
                     .states = ESCAPE_STATE_SCENERY | (is_open ? ESCAPE_STATE_DONE : 0)});
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (is_capped(lock, dial) && !is_open) {
            show_cap(look, dial);
        } else {
            show_dial(look, dial);
        }
    }
    Part latch = {.kind = "latch",
                  .role = ESCAPE_ROLE_BUTTON,
                  .label = TEXT("Pull the latch"),
                  .text = TEXT("Tries all four dials at once"),
                  .art = "latch",
                  .box = LATCH,
                  .tone = ESCAPE_TONE_GOLD,
                  .verbs = lock->latch_ends_ms == 0 ? CAN(PRESS) : 0};
    if (is_open) {
        latch.label = TEXT("Open");
    } else if (look->role == ESCAPE_EXPLORER) {
        latch.label = TEXT("The latch");
        latch.text = TEXT("Your partner pulls this, when all four dials are set");
        latch.tone = ESCAPE_TONE_MUTED;
        latch.states = ESCAPE_STATE_PARTNERS;
        latch.verbs = 0;
    }
    look_add_timed(look, latch, lock->latch_ends_ms, lock->latch_ms);
}

static const char *riddle_for(const Lock *lock, int dial, Words *words) {
    int answer = lock->deal.answers[dial];
    int first = lock->first_terms[dial];
    int wording = lock->deal.riddles[dial];
    if (first == 0) {
        return RIDDLES[answer - 1][wording];
    }
    return SAY(words, first < answer ? TEXT("{1}\nPlus: {2}") : TEXT("{1}\nMinus: {2}"),
               PHRASE(RIDDLES[first - 1][wording]),
               PHRASE(RIDDLES[apart(answer, first) - 1][wording]));
}

static void show_count_right(const Look *look) {
    static const char *const COUNTS[DIAL_COUNT + 1] = {
        TEXT("You can feel it in the latch: no dial is right yet."),
        TEXT("You can feel it in the latch: one dial is right."),
        TEXT("You can feel it in the latch: two dials are right."),
        TEXT("You can feel it in the latch: three dials are right."),
        TEXT("You can feel it in the latch: all four dials are right.")};
    const Lock *lock = look->state;
    int count = 0;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        count += lock->dials[dial] == lock->deal.answers[dial];
    }
    view_add_text(look->view, "count_right", ESCAPE_TONE_AMBER, COUNTS[count]);
}

static void show_documents(const Look *look) {
    const Lock *lock = look->state;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (turner_of(dial) == look->role || is_capped(lock, dial)) {
            continue;
        }
        const char *riddle = riddle_for(lock, dial, look->words);
        view_add(look->view, &(Part){.kind = "riddle",
                                     .number = dial + 1,
                                     .role = ESCAPE_ROLE_DOCUMENT,
                                     .label = SAY(look->words, "Dial {1}, for {2}",
                                                  NUMBER(dial + 1), VERBATIM(look->partner)),
                                     .text = riddle,
                                     .art = "luggage_label",
                                     .tone = ESCAPE_TONE_PAPER,
                                     .is_clue = true});
    }
    if (look_has_assist(look, ASSIST_FIRST_DIAL)) {
        view_add_text(
            look->view, "scratch", ESCAPE_TONE_AMBER,
            SAY(look->words, "Scratched beside dial 1: {1}", NUMBER(lock->deal.answers[0])));
    }
    if (look_has_assist(look, ASSIST_WARMTH) && look->role == ESCAPE_ANALYST) {
        show_count_right(look);
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const BRIEFS[][2] = {
        [FORM_USUAL] = {TEXT("You turn dials 1 and 3, and your riddles are for 2 and 4. Swap "
                             "riddles: each answer is a number. Then {1} pulls the latch."),
                        TEXT("You turn dials 2 and 4, and your riddles are for 1 and 3. Swap "
                             "riddles with {1}: each answer is a number. Then pull the latch.")},
        [FORM_EASIER] = {TEXT("You turn dial 1, and your riddle is for dial 2. Swap riddles: each "
                              "answer is a number. Then {1} pulls the latch."),
                         TEXT("You turn dial 2, and your riddle is for dial 1. Swap riddles with "
                              "{1}: each answer is a number. Then pull the latch.")},
        [FORM_HARDER] = {
            TEXT("You turn dials 1 and 3, and your labels are for 2 and 4. Each has "
                 "two riddles, to add or subtract. Swap them. Then {1} pulls the latch."),
            TEXT("You turn dials 2 and 4, and your labels are for 1 and 3. Each has "
                 "two riddles, to add or subtract. Swap with {1}, and pull the latch.")}};
    return BRIEFS[((const Lock *)state)->form][role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

/* With two dials to do, the usual hints would give both away at once. */
static void explain_two_dials(const uint8_t *answers, Explanation explanation, Words *words) {
    if (explanation == EXPLAIN_PART) {
        WRITE(words, "Dial 1 is {1}.", NUMBER(answers[0]));
    } else {
        WRITE(words,
              answers[1] % 2 == 0 ? TEXT("Dial 1 is {1}, and dial 2 is an even number.")
                                  : TEXT("Dial 1 is {1}, and dial 2 is an odd number."),
              NUMBER(answers[0]));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Lock *lock = state;
    const uint8_t *answers = lock->deal.answers;
    if (lock->form == FORM_EASIER &&
        (explanation == EXPLAIN_PART || explanation == EXPLAIN_NEARLY_ALL)) {
        explain_two_dials(answers, explanation, words);
        return;
    }
    Blank first = NUMBER(answers[0]);
    Blank second = NUMBER(answers[1]);
    Blank third = NUMBER(answers[2]);
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Each riddle asks \"how many?\", from 1 to 9. The ones that you can read are "
                     "for your partner's dials, not your own.");
        if (lock->form == FORM_HARDER) {
            WRITE(words, " Answer both on a label, and then add or take away, as it says.");
        }
        break;
    case EXPLAIN_PART:
        WRITE(words, "Dial 1 is {1}, and dial 2 is {2}.", first, second);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "The first three dials are {1}, {2} and {3}.", first, second, third);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "Set {1} {2} {3} {4}, and pull the latch.", first, second, third,
              NUMBER(answers[3]));
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "The lid lifts on hundreds of letters, his and hers, tied up year by year. On "
                     "top lies a list of keepsakes, and the floor of the trunk sounds hollow.");
        break;
    }
}

static Advice advise(const void *state) {
    const Lock *lock = state;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (lock->dials[dial] != lock->deal.answers[dial]) {
            return ADVISE_SET(turner_of(dial), "dial", dial + 1, lock->deal.answers[dial]);
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "latch", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    return couple->memory[0] != '\0'
               ? SAY(words,
                     "One ribbon is new, and holds a single page. It is a memory of yours: "
                     "\"{1}\"",
                     VERBATIM(couple->memory))
               : NULL;
}

const escape_puzzle TRUNK_LOCK = {
    .id = "trunk_lock",
    .title = TEXT("The Trunk Lock"),
    .backdrop = "trunk_corner",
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
