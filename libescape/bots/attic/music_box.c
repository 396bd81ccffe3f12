/* The Music Box. The Analyst reads the diagram and its margin, and releases the catch when asked.
 * The Explorer fits a gear that is named by size, or by teeth once it has heard all five counts
 * or can count them itself. It asks for a gear that is missing. */
#include "bots/attempt.h"
#include "bots/attic/attic.h"
#include "bots/attic/gear_words.h"

enum {
    TOPIC_GEARS = 0,
    TOPIC_MARGIN = 0
};

static const Matching FITTING = {GEARS, "spindle", "", SPINDLE_COUNT};

static const char *const SPINDLES[SPINDLE_COUNT] = {"left", "middle", "right"};
static const char *const WHERE[SPINDLE_COUNT] = {"on the left", "in the middle", "on the right"};

typedef struct Works {
    unsigned char wanted[SPINDLE_COUNT]; /* a gear, counting from 1 */
    int teeth[SPINDLE_COUNT];            /* heard, and not yet matched to a size */
    int counts[GEAR_COUNT];              /* of teeth, in any order */
    int chosen;                          /* the spindle to be changed, counting from 1 */
    int asked;
    Attempt attempt; /* one that ends has jammed, as a solve would have ended the scene */
    bool has_jammed;
    bool is_told_to_look;
} Works;
FITS_A_MIND(Works);

static int read_teeth(const Phrase *phrase, int teeth[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        teeth[count] = gear_words_count_at(phrase, index);
        /* Lesser numbers count gears and spindles. */
        count += teeth[count] > GEAR_COUNT &&
                 !phrase_word_is(phrase, index + 1, "second sec minute min");
    }
    return count;
}

static int read_label_teeth(const char *text, int teeth[PHRASE_WORD_LIMIT]) {
    Phrase phrase;
    phrase_read(&phrase, text);
    return read_teeth(&phrase, teeth);
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static const Lore *gears_in(const escape_view *view) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        if (is_there(see_art(view, "gear", DULL_GEARS[gear].art))) {
            return DULL_GEARS;
        }
    }
    return is_there(see(view, "panel")) ? DULL_GEARS : GEARS;
}

static const escape_node *see_gear(const escape_view *view, int gear) {
    return see_art(view, "gear", gears_in(view)[gear].art);
}

/* Notes the counts on clean gears, and returns whether there were any. */
static bool count_teeth(Mind *mind) {
    int counts[GEAR_COUNT];
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        int teeth[PHRASE_WORD_LIMIT];
        if (read_label_teeth(see_gear(mind->view, gear)->glyph, teeth) != 1) {
            return false;
        }
        counts[gear] = teeth[0];
    }
    memcpy(((Works *)mind->memory)->counts, counts, sizeof counts);
    return true;
}

static int gear_on(const escape_view *view, int spindle) {
    for (int place = 0; place < GEAR_COUNT; place++) {
        const escape_node *gear = see_nth(view, "gear", place);
        if (index_in(gear->parent) == spindle) {
            return lore_of_art(gears_in(view), gear->art);
        }
    }
    return NOTHING;
}

static bool hear_teeth(Works *works, const Phrase *stated, int asked) {
    int teeth[PHRASE_WORD_LIMIT];
    int spindles[PHRASE_WORD_LIMIT];
    int count = read_teeth(stated, teeth);
    int spindle_count = phrase_places(stated, FITTING.noun, SPINDLE_COUNT, spindles);
    if (count == GEAR_COUNT) {
        memcpy(works->counts, teeth, sizeof works->counts);
        return true;
    }
    if (spindle_count == 0 && (count == SPINDLE_COUNT || (count == 1 && asked != NOTHING))) {
        for (; spindle_count < count; spindle_count++) {
            spindles[spindle_count] = count == 1 ? asked : spindle_count;
        }
    }
    for (int index = 0; index < count && count == spindle_count; index++) {
        works->teeth[spindles[index]] = teeth[index];
        works->wanted[spindles[index]] = 0;
    }
    return count == spindle_count;
}

static bool hear_sizes(Mind *mind, const Phrase *plain, int asked) {
    Works *works = (Works *)mind->memory;
    unsigned char held[SPINDLE_COUNT];
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        held[spindle] = (unsigned char)(gear_on(mind->view, spindle) + 1);
    }
    /* Beside a size, a count of teeth adds nothing. */
    Phrase sizes = *plain;
    for (int index = 0; index < sizes.count; index++) {
        if (phrase_number_at(&sizes, index) > GEAR_COUNT) {
            phrase_reword(&sizes, index, "the");
        }
    }
    return matching_hear(&FITTING, &sizes, asked, held, works->wanted);
}

static bool explorer_hear(Mind *mind, const Phrase *phrase) {
    Works *works = (Works *)mind->memory;
    Phrase plain = *phrase;
    if (!gear_words_simplify(&plain)) {
        return false;
    }
    Phrase stated = stance_only(&plain, STATED);
    int found[PHRASE_WORD_LIMIT];
    int asked = mind_place_meant(mind, phrase, works->asked);
    int size_count = lore_named(GEARS, &stated, found);
    int teeth_count = read_teeth(&stated, found);
    if (teeth_count > size_count || teeth_count == GEAR_COUNT) {
        mind_repeat(mind);
        return hear_teeth(works, &stated, asked);
    }
    if (size_count > 0) {
        return hear_sizes(mind, &plain, asked);
    }
    if (phrase_has(&stated, "brass iron") && gears_in(mind->view) == GEARS) {
        int lesser = phrase_has(&stated, "brass") ? 0 : GEAR_COUNT - 2;
        if (phrase_places(&stated, FITTING.noun, SPINDLE_COUNT, found) == 1) {
            works->chosen = found[0] + 1;
        }
        mind_answer(mind, "The %s, or the %s?", GEARS[lesser].spoken, GEARS[lesser + 1].spoken);
        return true;
    }
    if (phrase_places(&stated, FITTING.noun, SPINDLE_COUNT, found) != 1) {
        return false;
    }
    works->chosen = found[0] + 1;
    mind_repeat(mind);
    return true;
}

static void match_teeth_to_size(Mind *mind, int spindle) {
    Works *works = (Works *)mind->memory;
    int smaller = 0;
    bool is_listed = false;
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        smaller += works->counts[gear] < works->teeth[spindle];
        is_listed = is_listed || works->counts[gear] == works->teeth[spindle];
    }
    if (is_listed) {
        works->wanted[spindle] = (unsigned char)(smaller + 1);
    } else {
        mind_remark(mind, "But %d was not among the five counts.", works->teeth[spindle]);
    }
    works->teeth[spindle] = 0;
}

static bool fit_wanted(Mind *mind, int spindle) {
    Works *works = (Works *)mind->memory;
    if (works->wanted[spindle] != 0) {
        works->teeth[spindle] = 0;
    } else if (works->teeth[spindle] != 0 && works->counts[0] != 0) {
        match_teeth_to_size(mind, spindle);
    }
    int gear = works->wanted[spindle] - 1;
    if (gear == NOTHING ||
        !mind_place(mind, see_gear(mind->view, gear), see_nth(mind->view, "spindle", spindle))) {
        return false;
    }
    mind_remark(mind, "The %s is %s.", gears_in(mind->view)[gear].spoken, WHERE[spindle]);
    mind->last_place = spindle + 1;
    works->wanted[spindle] = 0;
    works->chosen = 0;
    works->has_jammed = false;
    return true;
}

/* Returns whether there was anything to say of them, before asking what goes where. */
static bool describe_gears(Mind *mind) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        if (!is_there(see_gear(mind->view, gear))) {
            mind_prompt(mind, "A gear is missing from my tin, and something rattles at the back. "
                              "Can you open it from your side?");
            return true;
        }
    }
    if (count_teeth(mind)) {
        return false;
    }
    return mind_tell(mind, TOPIC_GEARS,
                     "I have five gears%s. They are too dusty to count their teeth.",
                     gears_in(mind->view) == GEARS
                         ? ": tiny brass, small brass, medium copper, large iron and huge iron"
                         : ", all dull alike: tiny, small, medium, large and huge");
}

static void ask_for_gears(Mind *mind) {
    Works *works = (Works *)mind->memory;
    const Lore *gears = gears_in(mind->view);
    int fitted[SPINDLE_COUNT];
    bool waits_for_counts = false;
    works->asked = works->chosen - 1;
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        fitted[spindle] = gear_on(mind->view, spindle);
        waits_for_counts = waits_for_counts || works->teeth[spindle] != 0;
        if (works->asked == NOTHING && fitted[spindle] == NOTHING) {
            works->asked = spindle;
        }
    }
    if (describe_gears(mind)) {
        return;
    }
    if (waits_for_counts) {
        mind_prompt(mind,
                    "Which size is that? Or tell me all five counts, and I will pair them up.");
    } else if (works->asked != NOTHING) {
        mind_prompt(mind, "Which one goes on the %s spindle?", SPINDLES[works->asked]);
    } else if (works->has_jammed) {
        mind_prompt(mind, "From the left I have %s, %s and %s. Which shall I change?",
                    gears[fitted[0]].spoken, gears[fitted[1]].spoken, gears[fitted[2]].spoken);
    } else {
        mind_prompt(mind, "Release the catch!");
    }
}

static void explorer_play(Mind *mind) {
    Works *works = (Works *)mind->memory;
    if (attempt_has_ended(&works->attempt, see(mind->view, "case"))) {
        mind_remark(mind, "Clunk.");
        works->has_jammed = true;
    }
    count_teeth(mind);
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        if (fit_wanted(mind, spindle)) {
            return;
        }
    }
    ask_for_gears(mind);
}

static void explorer_guess(Mind *mind) {
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        if (gear_on(mind->view, spindle) == NOTHING) {
            const escape_node *gear = see_nth(mind->view, "gear", mind_roll(mind, GEAR_COUNT));
            mind_keep_watching(mind); /* it may have drawn one that is hidden */
            mind_place(mind, gear, see_nth(mind->view, "spindle", spindle));
            return;
        }
    }
}

static void offer_to_explorer(Offer *offer) {
    const Works *works = offer->memory;
    for (int gear = 0; gear < GEAR_COUNT && works->asked != NOTHING; gear++) {
        offer_reply(offer, "Put the %s %s.", gears_in(offer->view)[gear].spoken,
                    WHERE[works->asked]);
    }
    if (works->asked != NOTHING && !is_there(see(offer->view, "margin"))) {
        offer_reply(offer, "The %s spindle needs %s teeth.", SPINDLES[works->asked],
                    see_nth(offer->view, "step", works->asked)->glyph);
    }
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        if (spindle != works->asked &&
            strcmp(see_nth(offer->view, "spindle", spindle)->art, "spindle") != 0) {
            offer_reply(offer, "Let's change the %s gear.", SPINDLES[spindle]);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

/* One line of the diagram, and how its count ranks among those in the margin. */
static void explain_step(Mind *mind, int spindle) {
    static const char *const RANKS[GEAR_COUNT] = {"fewest", "second fewest", "third fewest",
                                                  "second most", "most"};
    const char *step = see_nth(mind->view, "step", spindle)->label;
    int teeth[PHRASE_WORD_LIMIT];
    int counts[PHRASE_WORD_LIMIT];
    if (read_label_teeth(step, teeth) != 1 ||
        read_label_teeth(see(mind->view, "margin")->text, counts) != GEAR_COUNT) {
        mind_answer(mind, "%s.", step);
        return;
    }
    int rank = 0;
    while (rank < GEAR_COUNT - 1 && counts[rank] < teeth[0]) {
        rank++;
    }
    mind_answer(mind, "%s, the %s of the five.", step, RANKS[rank]);
}

static bool hear_question(Mind *mind, const Phrase *phrase) {
    Phrase plain = *phrase;
    gear_words_simplify(&plain);
    int found[PHRASE_WORD_LIMIT];
    int count = phrase_places(&plain, FITTING.noun, SPINDLE_COUNT, found);
    for (int index = 0; index < count && index < SPINDLE_COUNT; index++) {
        explain_step(mind, found[index]);
    }
    if (count > 0) {
        return true;
    }
    if ((lore_named(GEARS, &plain, found) > 0 || phrase_has(phrase, "size brass iron")) &&
        read_label_teeth(see(mind->view, "margin")->text, found) == GEAR_COUNT) {
        mind_answer(mind,
                    "A bigger gear has more teeth, so from the smallest up yours must have %d, %d, "
                    "%d, %d and %d. Ask me about any spindle.",
                    found[0], found[1], found[2], found[3], found[4]);
        return true;
    }
    if (phrase_has(phrase, "count margin tin five")) {
        mind->told = 0;
        return true;
    }
    return false;
}

static bool analyst_hear(Mind *mind, const Phrase *phrase) {
    Works *works = (Works *)mind->memory;
    if (see(mind->view, "panel")->verbs != 0 &&
        phrase_has(phrase, "missing rattle panel back fifth four open")) {
        works->is_told_to_look = true;
        return true;
    }
    works->attempt.is_wanted = stance_says_go(phrase);
    if (works->attempt.is_wanted || (mind->follows && hear_question(mind, phrase))) {
        return true;
    }
    mind_repeat(mind);
    return phrase_has(phrase, "diagram teeth gear wait");
}

static bool release_if_fitted(Mind *mind) {
    return !is_there(see_art(mind->view, "spindle", "spindle")) &&
           mind_press(mind, see(mind->view, "catch"));
}

static void analyst_play(Mind *mind) {
    Works *works = (Works *)mind->memory;
    const escape_view *view = mind->view;
    if (attempt_has_ended(&works->attempt, see(view, "catch"))) {
        mind_remark(mind, "Clunk. Let's check.");
    }
    if (works->is_told_to_look && mind_press(mind, see(view, "panel"))) {
        mind_answer(mind, "There was a gear behind the back panel. You should have it now. Tell me "
                          "when to release the catch.");
        return;
    }
    if (works->attempt.is_wanted) {
        works->attempt.is_wanted = false;
        works->attempt.is_running = release_if_fitted(mind);
        if (works->attempt.is_running) {
            if (mind->follows) {
                mind_answer(mind, "I have released the catch.");
            }
            return;
        }
        mind_remark(mind, "A spindle is still bare.");
    }
    const escape_node *margin = see(view, "margin");
    if (is_there(margin) &&
        mind_tell(mind, TOPIC_MARGIN, "A note in the margin says: %s", margin->text)) {
        return;
    }
    /* A diagram that is all words is too long for the request to fit after it. */
    mind_prompt(mind, "%s. %s. %s.%s", see_nth(view, "step", 0)->label,
                see_nth(view, "step", 1)->label, see_nth(view, "step", 2)->label,
                is_there(see(view, "panel")) ? "" : " Tell me when to release the catch.");
}

static void analyst_guess(Mind *mind) {
    if (!mind_press(mind, see(mind->view, "panel"))) {
        release_if_fitted(mind);
    }
}

static void offer_to_analyst(Offer *offer) {
    for (int place = 0; place < GEAR_COUNT; place++) {
        if (!is_there(see_nth(offer->view, "gear", place))) {
            offer_reply(offer, "A gear is missing. Can you see it at the back?");
        }
    }
    offer_reply(offer, "All three are on. Release the catch!");
    offer_reply(offer, "What does the diagram say?");
    if (see_nth(offer->view, "gear", 0)->glyph[0] == '\0') {
        offer_reply(offer, "What are the five tooth counts?");
    }
}

const Skill MUSIC_BOX_SKILL = {
    "music_box",
    {{"Give me a size and a spindle, such as \"huge on the left\".", explorer_hear, explorer_play,
      explorer_guess, offer_to_explorer},
     {"I can read the diagram, or release the catch when you say \"ready\".", analyst_hear,
      analyst_play, analyst_guess, offer_to_analyst}},
};
