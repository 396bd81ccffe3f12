/* The Trunk Lock. Both roles read out their riddles, and turn their own dials to a number that
 * they are given or to the answer of a riddle. The Analyst pulls the latch when asked. */
#include "bots/attempt.h"
#include "bots/attic/attic.h"
#include "bots/attic/dial_words.h"

typedef struct Lock {
    int wanted[DIAL_COUNT];
    int chosen; /* the dial to be changed, counting from 1 */
    int asked;
    Attempt attempt;
    bool has_held_fast;
} Lock;
FITS_A_MIND(Lock);

static bool is_own(const escape_view *view, int dial) {
    const escape_node *node = see_nth(view, "dial", dial);
    return is_there(node) && !has_state(node, ESCAPE_STATE_PARTNERS);
}

static bool is_capped(const escape_view *view, int dial) {
    return is_there(see_nth(view, "cap", dial));
}

static bool has_latch(const escape_view *view) {
    return !has_state(see(view, "latch"), ESCAPE_STATE_PARTNERS);
}

static bool pull_if_all_are_set(Mind *mind) {
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (!is_capped(mind->view, dial) && see_nth(mind->view, "dial", dial)->value == 0) {
            return false;
        }
    }
    return mind_press(mind, see(mind->view, "latch"));
}

/* ---- Hearing ---------------------------------------------------------------------------- */

/* Whether it harks back to a riddle that the bot read out, which is for the partner's dial. */
static bool echoes_own_riddle(const Mind *mind, const Phrase *phrase) {
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        Phrase riddle;
        phrase_read(&riddle, see_nth(mind->view, "riddle", dial)->text);
        for (int index = 0; index < riddle.count; index++) {
            if (lore_hinted_at(QUANTITIES, &riddle, index) != NOTHING &&
                phrase_has(phrase, riddle.words[index].text)) {
                return true;
            }
        }
    }
    return false;
}

/* Two bare numbers may be a dial and its number, or the answers to the riddles just read out. */
static bool is_doubtful_pair(const Mind *mind, const Phrase *phrase, const Settings *settings) {
    if (settings->digit_count != 2 || phrase_has(phrase, "your")) {
        return false;
    }
    int echo_count = 0;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        Phrase riddle;
        int answers[PHRASE_WORD_LIMIT];
        phrase_read(&riddle, see_nth(mind->view, "riddle", dial)->text);
        echo_count += lore_hinted(QUANTITIES, &riddle, answers) == 1 &&
                      answers[0] + 1 == settings->digits[dial / 2];
    }
    return echo_count == 2 || (phrase->count == 2 && is_own(mind->view, settings->digits[0] - 1));
}

/* Numbers with no dials are for the one asked about, the bot's two, or all four. */
static void supply_dials(const Mind *mind, const Phrase *phrase, Settings *settings) {
    int asked = mind_place_meant(mind, phrase, ((const Lock *)mind->memory)->asked);
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (settings->digit_count == DIAL_COUNT || (settings->digit_count == 1 && dial == asked) ||
            (settings->digit_count == 2 && is_own(mind->view, dial))) {
            settings->dials[settings->dial_count++] = dial;
        }
    }
}

/* "The other one", and "your second" or "the first and the second", are among the bot's own two. */
static void count_among_own(const Mind *mind, const Phrase *phrase, Settings *settings) {
    int *dials = settings->dials;
    bool has_both = phrase_has(phrase, "first") && phrase_has(phrase, "second");
    bool counts_own = has_both;
    for (int index = 0; index < phrase->count; index++) {
        counts_own |= phrase_is_ordinal(phrase, index) && phrase_follows(phrase, index, "your") &&
                      phrase_word_is(phrase, index + 1, "dial one is to");
    }
    if (counts_own && settings->dial_count == 1 + has_both && dials[0] < 2 && dials[has_both] < 2) {
        for (int index = 0; index < settings->dial_count; index++) {
            dials[index] = 2 * dials[index] + !is_own(mind->view, 0);
        }
    }
    if (phrase_has(phrase, "other") && settings->dial_count == 1 && settings->digit_count == 2) {
        dials[settings->dial_count++] = (dials[0] + 2) % DIAL_COUNT;
    }
}

static void note_settings(Mind *mind, const Settings *settings) {
    Lock *lock = (Lock *)mind->memory;
    for (int index = 0; index < settings->digit_count; index++) {
        int dial = settings->dials[index];
        if (is_own(mind->view, dial)) {
            lock->wanted[dial] = settings->digits[index];
        } else if (settings->digit_count < DIAL_COUNT) {
            mind_confirm(mind, "Dial %d is %s.", dial + 1,
                         is_capped(mind->view, dial) ? "set already" : "yours to turn");
        }
    }
}

/* A dial with no number is one to change, or one whose riddle is wanted again. */
static bool hear_dials(Mind *mind, const Phrase *phrase) {
    bool is_understood = false;
    for (int index = 0; index < phrase->count; index++) {
        int dial = phrase_place_at(phrase, index, "dial", DIAL_COUNT);
        if (dial == NOTHING || (!phrase_numbers_a(phrase, index, "dial") &&
                                !phrase_follows(phrase, index, "my your change for about"))) {
            continue;
        }
        if (is_own(mind->view, dial)) {
            ((Lock *)mind->memory)->chosen = dial + 1;
        } else {
            mind->told &= ~(1U << dial);
        }
        mind_repeat(mind);
        is_understood = true;
    }
    return is_understood;
}

/* What is left when a sentence has set nothing. */
static bool hear_talk(Mind *mind, const Phrase *phrase, const Settings *settings) {
    int first_own = is_own(mind->view, 0) ? 1 : 2;
    if (settings->tells_of_own && is_capped(mind->view, DIAL_COUNT - 1)) {
        mind_confirm(mind, "Yours is for you to turn. I turn dial %d.", first_own);
        return true;
    }
    if (settings->tells_of_own) {
        mind_confirm(mind, "Yours are for you to turn. I turn dials %d and %d.", first_own,
                     first_own + 2);
        return true;
    }
    if (hear_dials(mind, phrase)) {
        return true;
    }
    if (stance_says_go(phrase)) {
        attempt_decline(mind, see(mind->view, "latch"));
        return true;
    }
    if (phrase_has(phrase, "riddle clue mine")) {
        mind->told = 0;
        return true;
    }
    return false;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Lock *lock = (Lock *)mind->memory;
    Settings settings = dial_words_read(phrase);
    bool is_go = stance_says_go(phrase) && has_latch(mind->view) &&
                 (settings.digit_count == 0 || phrase_has(phrase, "pull latch"));
    lock->attempt.is_wanted = is_go || (lock->attempt.is_wanted && !stance_says_wait(phrase));
    if (settings.dial_count == 0 && echoes_own_riddle(mind, phrase)) {
        settings = (Settings){.tells_of_own = true};
    }
    count_among_own(mind, phrase, &settings);
    if (settings.dial_count == 0 && !is_doubtful_pair(mind, phrase, &settings)) {
        supply_dials(mind, phrase, &settings);
    }
    if (settings.digit_count > 0 && settings.digit_count == settings.dial_count) {
        note_settings(mind, &settings);
        return true;
    }
    if (settings.digit_count > 0) {
        lock->attempt.is_wanted = false;
        return false;
    }
    if (is_go && lock->asked != NOTHING) {
        mind_confirm(mind, "I will, once mine are set.");
    }
    /* Several sentences are heard again one by one, as a number may lie among the talk. */
    bool is_one_sentence = phrase_sentence_end(phrase, 0) == phrase->count - 1;
    return is_go || (mind->follows && is_one_sentence && hear_talk(mind, phrase, &settings));
}

/* ---- Playing ---------------------------------------------------------------------------- */

static bool turn_wanted(Mind *mind) {
    Lock *lock = (Lock *)mind->memory;
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        if (lock->wanted[dial] != 0 &&
            mind_set(mind, see_nth(mind->view, "dial", dial), lock->wanted[dial])) {
            mind_remark(mind, "Dial %d is on %s.", dial + 1,
                        QUANTITIES[lock->wanted[dial] - 1].spoken);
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
    } else {
        const char *are = is_capped(mind->view, DIAL_COUNT - 1) ? "is" : "are";
        mind_prompt(mind, "Mine %s set. %s when yours %s.", are,
                    has_latch(mind->view) ? "Say" : "Pull the latch", are);
    }
}

static void play(Mind *mind) {
    Lock *lock = (Lock *)mind->memory;
    if (attempt_has_ended(&lock->attempt, see(mind->view, "latch"))) {
        mind_remark(mind, "It held fast.");
        lock->has_held_fast = true;
    }
    if (is_capped(mind->view, DIAL_COUNT - 1)) {
        mind->need = "Give me a number for my dial, or read me its riddle.";
    }
    lock->asked = lock->chosen - 1;
    for (int dial = 0; dial < DIAL_COUNT && lock->asked == NOTHING; dial++) {
        if (is_own(mind->view, dial) && see_nth(mind->view, "dial", dial)->value == 0) {
            lock->asked = dial;
        }
    }
    if (lock->attempt.is_running || read_riddles(mind) || turn_wanted(mind)) {
        return;
    }
    if (lock->attempt.is_wanted && lock->asked == NOTHING) {
        lock->attempt.is_wanted = false;
        lock->attempt.is_running = pull_if_all_are_set(mind);
        if (lock->attempt.is_running) {
            if (mind->follows) {
                mind_answer(mind, "I have pulled the latch.");
            }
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
        if (!is_own(offer->view, dial) && !is_capped(offer->view, dial)) {
            offer_reply(offer, "Let's change dial %d.", dial + 1);
        }
    }
}

const Skill TRUNK_LOCK_SKILL = {
    "trunk_lock",
    {{"Give me a number for dial 1 or dial 3, or read me its riddle.", hear, play, guess, offer},
     {"Give me a number for dial 2 or dial 4, or say \"pull\".", hear, play, guess, offer}},
};
