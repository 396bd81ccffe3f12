/* The Music Box. The Analyst reads the diagram and its margin, and releases the catch when asked.
 * The Explorer fits a gear that is named by size, or by teeth once it has heard all five counts. */
#include "bots/attic/attic.h"

enum {
    GEAR_COUNT = 5,
    SPINDLE_COUNT = 3,
    TOPIC_GEARS = 0,
    TOPIC_MARGIN = 0
};

/* From the smallest up: a bigger gear has more teeth. */
static const Lore GEARS[] = {
    {"tiny brass", "gear_tiny", "tiny tiniest smallest", ""},
    {"small brass", "gear_small", "small little", ""},
    {"medium copper", "gear_medium", "medium copper", ""},
    {"large iron", "gear_large", "large big", ""},
    {"huge iron", "gear_huge", "huge largest biggest", ""},
    {.spoken = NULL},
};

static const Lore SPINDLES[] = {
    {"left", "", "left first", ""},
    {"middle", "", "middle centre center second", ""},
    {"right", "", "right third last", ""},
    {.spoken = NULL},
};

static const char *const WHERE[SPINDLE_COUNT] = {"on the left", "in the middle", "on the right"};

typedef struct Works {
    int wanted[SPINDLE_COUNT]; /* a gear, counting from 1 */
    int teeth[SPINDLE_COUNT];  /* heard, and not yet matched to a size */
    int counts[GEAR_COUNT];    /* of teeth, in any order */
    int chosen;                /* the spindle to be changed, counting from 1 */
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

/* ---- The Explorer ----------------------------------------------------------------------- */

static int read_teeth(const Phrase *phrase, int teeth[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        teeth[count] = phrase_number_at(phrase, index);
        count += teeth[count] > GEAR_COUNT; /* lesser numbers count gears and spindles */
    }
    return count;
}

static bool explorer_hear(Mind *mind, const Phrase *phrase) {
    Works *works = (Works *)mind->memory;
    int values[PHRASE_WORD_LIMIT];
    int count = read_teeth(phrase, values);
    if (count == GEAR_COUNT) {
        memcpy(works->counts, values, sizeof works->counts);
        return true;
    }
    bool is_by_teeth = count > 0;
    count = is_by_teeth ? count : lore_named(GEARS, phrase, values);
    int spindles[PHRASE_WORD_LIMIT];
    int spindle_count = lore_named(SPINDLES, phrase, spindles);
    if (spindle_count == 0) {
        spindle_count = phrase_places(phrase, "spindle", SPINDLE_COUNT, spindles);
    }
    if (count == 0 && spindle_count > 0) {
        works->chosen = spindles[0] + 1;
        mind_repeat(mind);
        return !phrase_has(phrase, "brass iron");
    }
    int spindle = count == SPINDLE_COUNT ? 0 : mind_place_meant(mind, phrase, works->asked);
    /* "Right, the large one in the middle" names one spindle too many, and it comes first. */
    int spare = spindle_count > count && phrase_word_is(phrase, 0, "right") ? 1 : 0;
    for (int index = 0; index < count; index++, spindle++) {
        spindle = index + spare < spindle_count ? spindles[index + spare] : spindle;
        if (spindle < 0 || spindle >= SPINDLE_COUNT) {
            return false;
        }
        works->teeth[spindle] = is_by_teeth ? values[index] : 0;
        works->wanted[spindle] = is_by_teeth ? 0 : values[index] + 1;
    }
    return count > 0;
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
        works->wanted[spindle] = smaller + 1;
    } else {
        mind_remark(mind, "But %d was not among the five counts.", works->teeth[spindle]);
    }
    works->teeth[spindle] = 0;
}

static int gear_on(const escape_view *view, int spindle) {
    for (int place = 0; place < GEAR_COUNT; place++) {
        const escape_node *gear = see_nth(view, "gear", place);
        if (index_in(gear->parent) == spindle) {
            return lore_of_art(GEARS, gear->art);
        }
    }
    return NOTHING;
}

static bool fit_wanted(Mind *mind, int spindle) {
    Works *works = (Works *)mind->memory;
    if (works->teeth[spindle] != 0 && works->counts[0] != 0) {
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
        mind_prompt(mind, "Which one goes on the %s spindle?", SPINDLES[works->asked].spoken);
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
            offer_reply(offer, "Let's change the %s gear.", SPINDLES[spindle].spoken);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

static bool analyst_hear(Mind *mind, const Phrase *phrase) {
    int named[PHRASE_WORD_LIMIT];
    if (phrase_says_go(phrase)) {
        ((Works *)mind->memory)->is_told_to_go = true;
        return true;
    }
    if (mind->follows && phrase_has(phrase, "count margin tin five")) {
        mind->told = 0;
        return true;
    }
    mind_repeat(mind);
    return phrase_has(phrase, "diagram teeth gear wait brass iron") ||
           lore_named(GEARS, phrase, named) > 0 || lore_named(SPINDLES, phrase, named) > 0;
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
