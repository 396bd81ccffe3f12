/* The Trunk Lock. Both roles read out their riddles, and turn their own dials to a number that
 * they are given or to the answer of a riddle. The Analyst pulls the latch when asked. */
#include "bots/attic/attic.h"

enum {
    DIAL_COUNT = 4,
    HIGHEST_DIGIT = 9,
    LEAST_COMBINATION = 1111
};

/* How many of things there are, from one to nine. */
static const Lore QUANTITIES[] = {
    {"one", "", "", "moon unicorn barrow wheelbarrow"},
    {"two", "", "", "tango dove glove pair"},
    {"three", "", "", "waltz porridge bear tricycle"},
    {"four", "", "", "season clover table"},
    {"five", "", "", "finger ring toe"},
    {"six", "", "", "guitar bee die dice"},
    {"seven", "", "", "week rainbow dwarf dwarves"},
    {"eight", "", "", "spider octopus chessboard"},
    {"nine", "", "", "lives cat month nought"},
    {.spoken = NULL},
};

typedef struct Lock {
    int wanted[DIAL_COUNT];
    int chosen; /* the dial to be changed, counting from 1 */
    int asked;
    bool was_straining;
    bool has_held_fast;
    bool is_told_to_go;
} Lock;
FITS_A_MIND(Lock);

static bool is_own(const escape_view *view, int dial) {
    const escape_node *node = see_nth(view, "dial", dial);
    return is_there(node) && !has_state(node, ESCAPE_STATE_PARTNERS);
}

static bool has_latch(const escape_view *view) {
    return !has_state(see(view, "latch"), ESCAPE_STATE_PARTNERS);
}

static bool pull_if_all_are_set(Mind *mind) {
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (see_nth(mind->view, "dial", dial)->value == 0) {
            return false;
        }
    }
    return mind_press(mind, see(mind->view, "latch"));
}

/* ---- Hearing ---------------------------------------------------------------------------- */

typedef struct Settings {
    int dial_count;
    int digit_count;
    int dials[PHRASE_WORD_LIMIT];
    int digits[PHRASE_WORD_LIMIT];
} Settings;

/* Reads "dial 2 is 7", "2 is seven", "7", or a whole combination. */
static void read_numbers(const Phrase *phrase, Settings *settings) {
    for (int index = 0; index < phrase->count; index++) {
        int number = phrase_number_at(phrase, index);
        bool leads_to_another = phrase_word_is(phrase, index + 1, "is to") ||
                                (index == 0 && phrase->count == 2 && !phrase_has(phrase, "please"));
        if (number >= LEAST_COMBINATION) {
            *settings = (Settings){
                .digit_count = DIAL_COUNT,
                .digits = {number / 1000, number / 100 % 10, number / 10 % 10, number % 10}};
            return;
        }
        if (number < 1 || number > HIGHEST_DIGIT ||
            phrase_word_is(phrase, index - 1, "that this")) {
            continue;
        }
        if (number <= DIAL_COUNT && (phrase_numbers_a(phrase, index, "dial") || leads_to_another)) {
            settings->dials[settings->dial_count++] = number - 1;
        } else {
            settings->digits[settings->digit_count++] = number;
        }
    }
}

static void read_settings(const Phrase *phrase, Settings *settings) {
    int quantity = lore_hinted(QUANTITIES, phrase);
    if (quantity == NOTHING) {
        read_numbers(phrase, settings);
        return;
    }
    settings->dial_count = phrase_places(phrase, "dial", DIAL_COUNT, settings->dials);
    settings->digits[settings->digit_count++] = quantity + 1;
}

/* A number with no dial is for the one asked about, unless there is one for each dial. */
static int dial_meant(const Mind *mind, const Phrase *phrase, const Settings *settings, int index) {
    if (index < settings->dial_count) {
        return settings->dials[index];
    }
    if (settings->digit_count == DIAL_COUNT) {
        return index;
    }
    if (settings->digit_count == 2 && settings->dial_count == 0) {
        return 2 * index + !is_own(mind->view, 0);
    }
    return mind_place_meant(mind, phrase, ((const Lock *)mind->memory)->asked);
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Lock *lock = (Lock *)mind->memory;
    Settings settings = {0};
    read_settings(phrase, &settings);
    bool is_go = phrase_says_go(phrase) && has_latch(mind->view) &&
                 (settings.digit_count == 0 || phrase_has(phrase, "pull latch"));
    lock->is_told_to_go = lock->is_told_to_go || is_go;
    bool is_understood = is_go;

    for (int index = 0; index < settings.digit_count; index++) {
        int dial = dial_meant(mind, phrase, &settings, index);
        if (is_own(mind->view, dial)) {
            lock->wanted[dial] = settings.digits[index];
        } else if (dial != NOTHING && mind->follows && settings.digit_count == 1) {
            mind_remark(mind, "That dial is yours to turn.");
        }
        is_understood = is_understood || dial != NOTHING;
    }
    for (int index = settings.digit_count; index < settings.dial_count && mind->follows; index++) {
        int dial = settings.dials[index];
        if (is_own(mind->view, dial)) {
            lock->chosen = dial + 1;
        }
        mind->told = is_own(mind->view, dial) ? mind->told : 0;
        mind_repeat(mind);
        is_understood = true;
    }
    if (!is_understood && phrase_has(phrase, "riddle clue mine")) {
        mind->told = mind->follows ? 0 : mind->told;
        return true;
    }
    if (!is_understood && phrase_says_go(phrase)) {
        mind_repeat(mind);
        return true;
    }
    return is_understood;
}

/* ---- Playing ---------------------------------------------------------------------------- */

static bool turn_wanted(Mind *mind) {
    Lock *lock = (Lock *)mind->memory;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (lock->wanted[dial] != 0 &&
            mind_set(mind, see_nth(mind->view, "dial", dial), lock->wanted[dial])) {
            mind_remark(mind, "I have turned it to %s.", QUANTITIES[lock->wanted[dial] - 1].spoken);
            mind->last_place = dial + 1;
            lock->wanted[dial] = 0;
            lock->chosen = 0;
            lock->has_held_fast = false;
            return true;
        }
    }
    return false;
}

static bool read_riddles(Mind *mind) {
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        const escape_node *riddle = see_nth(mind->view, "riddle", dial);
        if (is_there(riddle) &&
            mind_tell(mind, dial, "For your dial %d: \"%s\"", dial + 1, riddle->text)) {
            return true;
        }
    }
    return false;
}

static void ask_for_numbers(Mind *mind) {
    const Lock *lock = (const Lock *)mind->memory;
    if (!mind->follows) {
        /* Another bot would take its numbers for instructions. */
        mind->remark.text[0] = '\0';
    }
    if (lock->asked != NOTHING) {
        mind_prompt(mind, "What number is my dial %d?", lock->asked + 1);
    } else if (lock->has_held_fast) {
        mind_prompt(mind, "Check yours, or tell me which of mine to change.");
    } else if (has_latch(mind->view)) {
        mind_prompt(mind, "Mine are set. Say when yours are.");
    } else {
        mind_prompt(mind, "Mine are set. Pull the latch when yours are.");
    }
}

static void play(Mind *mind) {
    Lock *lock = (Lock *)mind->memory;
    bool is_straining = is_moving(see(mind->view, "latch"));
    if (lock->was_straining && !is_straining) {
        mind_remark(mind, "It held fast.");
        lock->has_held_fast = true;
    }
    lock->was_straining = is_straining;
    lock->asked = lock->chosen - 1;
    for (int dial = 0; dial < DIAL_COUNT && lock->asked == NOTHING; dial++) {
        if (is_own(mind->view, dial) && see_nth(mind->view, "dial", dial)->value == 0) {
            lock->asked = dial;
        }
    }
    if (is_straining || read_riddles(mind) || turn_wanted(mind)) {
        return;
    }
    if (lock->is_told_to_go && lock->asked == NOTHING) {
        lock->is_told_to_go = false;
        lock->was_straining = pull_if_all_are_set(mind);
        if (lock->was_straining) {
            return;
        }
        mind_remark(mind, "A dial of yours is still on nought.");
    }
    ask_for_numbers(mind);
}

static void guess(Mind *mind) {
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        const escape_node *node = see_nth(mind->view, "dial", dial);
        if (node->value == 0 && mind_set(mind, node, 1 + mind_roll(mind, HIGHEST_DIGIT))) {
            return;
        }
    }
    pull_if_all_are_set(mind);
}

static void offer(Offer *offer) {
    const Lock *lock = offer->memory;
    if (lock->asked != NOTHING) {
        for (int digit = 1; digit <= HIGHEST_DIGIT; digit++) {
            offer_reply(offer, "Dial %d is %d.", lock->asked + 1, digit);
        }
        offer_reply(offer, "Dial %d says \"%s\" Any ideas?", lock->asked + 1,
                    see_nth(offer->view, "riddle", lock->asked)->text);
        return;
    }
    if (!has_latch(offer->view)) {
        offer_reply(offer, "Mine are set. Pull the latch!");
    }
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (!is_own(offer->view, dial)) {
            offer_reply(offer, "Let's change dial %d.", dial + 1);
        }
    }
}

const Skill TRUNK_LOCK_SKILL = {
    "trunk_lock",
    {{"Give me a number for dial 1 or dial 3, or read me its riddle.", hear, play, guess, offer},
     {"Give me a number for dial 2 or dial 4, or say \"pull\".", hear, play, guess, offer}},
};
