/* The Music Box. The Analyst reads the diagram and its margin, and releases the catch when asked.
 * The Explorer fits a gear that is named by size, or by teeth once it has heard all five counts. */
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
    bool was_running;
    bool has_jammed;
    bool is_told_to_go;
} Works;
FITS_A_MIND(Works);

/* Whether the works have run since the last look. They can only have jammed: a solve would have
 * ended the scene. */
static bool has_just_jammed(Works *works, bool is_running) {
    bool has_stopped = works->was_running && !is_running;
    works->was_running = is_running;
    return has_stopped;
}

static int read_teeth(const Phrase *phrase, int teeth[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        teeth[count] = phrase_number_at(phrase, index);
        /* Lesser numbers count gears and spindles. */
        count += teeth[count] > GEAR_COUNT &&
                 !phrase_word_is(phrase, index + 1, "second sec minute min");
    }
    return count;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static int gear_on(const escape_view *view, int spindle) {
    for (int place = 0; place < GEAR_COUNT; place++) {
        const escape_node *gear = see_nth(view, "gear", place);
        if (index_in(gear->parent) == spindle) {
            return lore_of_art(GEARS, gear->art);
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
    if (phrase_has(&stated, "brass iron")) {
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
    if (gear == NOTHING || !mind_place(mind, see_art(mind->view, "gear", GEARS[gear].art),
                                       see_nth(mind->view, "spindle", spindle))) {
        return false;
    }
    mind_remark(mind, "The %s is %s.", GEARS[gear].spoken, WHERE[spindle]);
    mind->last_place = spindle + 1;
    works->wanted[spindle] = 0;
    works->chosen = 0;
    works->has_jammed = false;
    return true;
}

static void ask_for_gears(Mind *mind) {
    Works *works = (Works *)mind->memory;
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
    if (mind_tell(mind, TOPIC_GEARS,
                  "I have five gears: tiny brass, small brass, medium copper, large iron and huge "
                  "iron. They are too dusty to count their teeth.")) {
        return;
    }
    if (waits_for_counts) {
        mind_prompt(mind,
                    "Which size is that? Or tell me all five counts, and I will pair them up.");
    } else if (works->asked != NOTHING) {
        mind_prompt(mind, "Which one goes on the %s spindle?", SPINDLES[works->asked]);
    } else if (works->has_jammed) {
        mind_prompt(mind, "From the left I have %s, %s and %s. Which shall I change?",
                    GEARS[fitted[0]].spoken, GEARS[fitted[1]].spoken, GEARS[fitted[2]].spoken);
    } else {
        mind_prompt(mind, "Release the catch!");
    }
}

static void explorer_play(Mind *mind) {
    Works *works = (Works *)mind->memory;
    if (has_just_jammed(works, is_moving(see(mind->view, "case")))) {
        mind_remark(mind, "Clunk.");
        works->has_jammed = true;
    }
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
            mind_place(mind, gear, see_nth(mind->view, "spindle", spindle));
            return;
        }
    }
}

static void offer_to_explorer(Offer *offer) {
    const Works *works = offer->memory;
    for (int gear = 0; gear < GEAR_COUNT && works->asked != NOTHING; gear++) {
        offer_reply(offer, "Put the %s %s.", GEARS[gear].spoken, WHERE[works->asked]);
    }
    for (int spindle = 0; spindle < SPINDLE_COUNT; spindle++) {
        if (spindle != works->asked &&
            strcmp(see_nth(offer->view, "spindle", spindle)->art, "spindle") != 0) {
            offer_reply(offer, "Let's change the %s gear.", SPINDLES[spindle]);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

static int read_label_teeth(const char *text, int teeth[PHRASE_WORD_LIMIT]) {
    Phrase phrase;
    phrase_read(&phrase, text);
    return read_teeth(&phrase, teeth);
}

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
    works->is_told_to_go = stance_says_go(phrase);
    if (works->is_told_to_go || (mind->follows && hear_question(mind, phrase))) {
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
    if (has_just_jammed(works, is_moving(see(view, "catch")))) {
        mind_remark(mind, "Clunk. Let's check.");
    }
    if (works->is_told_to_go && !works->was_running) {
        works->is_told_to_go = false;
        works->was_running = release_if_fitted(mind);
        if (works->was_running) {
            if (mind->follows) {
                mind_answer(mind, "I have released the catch.");
            }
            return;
        }
        mind_remark(mind, "A spindle is still bare.");
    }
    if (!mind_tell(mind, TOPIC_MARGIN, "A note in the margin says: %s",
                   see(view, "margin")->text)) {
        mind_prompt(mind, "%s. %s. %s. Tell me when to release the catch.",
                    see_nth(view, "step", 0)->label, see_nth(view, "step", 1)->label,
                    see_nth(view, "step", 2)->label);
    }
}

static void analyst_guess(Mind *mind) {
    release_if_fitted(mind);
}

static void offer_to_analyst(Offer *offer) {
    offer_reply(offer, "All three are on. Release the catch!");
    offer_reply(offer, "What does the diagram say?");
    offer_reply(offer, "What are the five tooth counts?");
}

const Skill MUSIC_BOX_SKILL = {
    "music_box",
    {{"Give me a size and a spindle, such as \"huge on the left\".", explorer_hear, explorer_play,
      explorer_guess, offer_to_explorer},
     {"I can read the diagram, or release the catch when you say \"ready\".", analyst_hear,
      analyst_play, analyst_guess, offer_to_analyst}},
};
