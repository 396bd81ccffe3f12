/* Bloom Timing. Both roles work out the partner's order from the almanac, or read it out to a
 * person, and wake their own flowers in the order that they are told. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_ALMANAC,
    TOPIC_ORDER,
    OWN_COUNT = 4,
    ORDER_COUNT = 4 * 4 * 4 * 4, /* most of which repeat a place */
    LINE_COUNT = 3,
    FIRST_HOUR = 5
};

/* By role, in the order of their nodes. */
static const char *const FLOWERS[2][OWN_COUNT + 1] = {
    {"poppy poppies", "daisy daisies", "flax", "marigold", NULL},
    {"tulip", "crocus", "lotus", "peony peonies", NULL}};

typedef struct Waker {
    int order[OWN_COUNT];
    int told_count;
    int hour; /* as it last saw it, counting from 0 */
    bool has_touched;
    bool is_going;
    bool is_working_out;
} Waker;
FITS_A_MIND(Waker);

/* ---- The almanac ------------------------------------------------------------------------ */

/* What a line says of the places of one flower, or of two. */
typedef struct Rule {
    int first;
    int second;
    int least_gap; /* from the second's place to the first's */
    int most_gap;
    int barred_place;
} Rule;

static Rule read_rule(const escape_view *view, int line) {
    Phrase phrase;
    int named[PHRASE_WORD_LIMIT] = {0};
    phrase_read(&phrase, see_nth(view, "line", line)->label);
    bool is_of_two = kinds_named(FLOWERS[1 - role_in(view)], &phrase, named) == 2;
    Rule rule = {named[0], named[1], -OWN_COUNT, OWN_COUNT, NOTHING};
    if (!is_of_two) {
        rule.barred_place = phrase_has(&phrase, "last") ? OWN_COUNT - 1 : 0;
    } else if (phrase_has(&phrase, "later")) {
        rule.least_gap = 1;
    } else if (phrase_has(&phrase, "earlier")) {
        rule.most_gap = -1;
    } else {
        rule.least_gap = number_after(see_nth(view, "line", line)->label, 0) / 2;
        rule.most_gap = rule.least_gap;
    }
    return rule;
}

static bool is_allowed(const Rule rules[LINE_COUNT], const int places[OWN_COUNT]) {
    unsigned taken = 0;
    for (int flower = 0; flower < OWN_COUNT; flower++) {
        taken |= 1U << places[flower];
    }
    for (const Rule *rule = rules; rule < rules + LINE_COUNT; rule++) {
        int gap = places[rule->first] - places[rule->second];
        if (places[rule->first] == rule->barred_place || gap < rule->least_gap ||
            gap > rule->most_gap) {
            return false;
        }
    }
    return taken == (1U << OWN_COUNT) - 1;
}

static Sentence work_out_order(const escape_view *view) {
    Rule rules[LINE_COUNT] = {read_rule(view, 0), read_rule(view, 1), read_rule(view, 2)};
    int places[OWN_COUNT] = {0};
    for (int order = 0; order < ORDER_COUNT && !is_allowed(rules, places); order++) {
        for (int flower = 0, rest = order; flower < OWN_COUNT; flower++, rest /= OWN_COUNT) {
            places[flower] = rest % OWN_COUNT;
        }
    }
    Sentence names = {""};
    for (int place = 0; place < OWN_COUNT; place++) {
        for (int flower = 0; flower < OWN_COUNT; flower++) {
            if (places[flower] == place) {
                sentence_add(&names, "%s%s", list_joint(place, OWN_COUNT),
                             see_nth(view, "partners_flower", flower)->label);
            }
        }
    }
    return names;
}

/* ---- Hearing and playing ---------------------------------------------------------------- */

static bool hear(Mind *mind, const Phrase *phrase) {
    Waker *waker = (Waker *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    int named[PHRASE_WORD_LIMIT];
    int count = kinds_named(FLOWERS[role_in(mind->view)], &stated, named);
    bool pleads = phrase_has(phrase, PLEAS);
    bool is_go = attempt_is_asked_for(phrase, "start begin");
    waker->is_working_out |= pleads;
    waker->is_going |= is_go;
    mind_repeat(mind);
    if (count > 0 && phrase_has(&stated, "than after before")) {
        mind_answer(mind, "You have that page. Work it out, and name my four in order.");
        return true;
    }
    if (count == OWN_COUNT || (count > 0 && waker->told_count + count > OWN_COUNT) ||
        phrase_has(&stated, "redo over")) {
        waker->told_count = 0;
    }
    for (int index = 0; index < count && waker->told_count < OWN_COUNT; index++) {
        waker->order[waker->told_count++] = named[index];
    }
    if (count == 0 && mind->follows && phrase_has(phrase, "mine my almanac")) {
        mind->told = 0;
        return true;
    }
    return count > 0 || pleads || is_go || phrase_has(&stated, "redo over");
}

/* It follows a person's flower with its own, but does not chase the clock when it runs back. */
static void watch_sundial(Mind *mind, Waker *waker) {
    int hour = number_after(see(mind->view, "turn")->label, 0) - FIRST_HOUR;
    if (waker->has_touched && hour == waker->hour) {
        mind_remark(mind, "It slept on, so I have my order wrong.");
        waker->told_count = 0;
    }
    waker->is_going =
        !mind->follows || hour > waker->hour || (waker->is_going && hour == waker->hour);
    waker->has_touched = false;
    waker->hour = hour;
}

static bool tell(Mind *mind, const Waker *waker) {
    const escape_view *view = mind->view;
    if (mind->follows && mind_tell(mind, TOPIC_ALMANAC, "My almanac says of yours: \"%s %s %s\"",
                                   see(view, "line.1")->label, see(view, "line.2")->label,
                                   see(view, "line.3")->label)) {
        return true;
    }
    return (!mind->follows || waker->is_working_out) && (mind->told >> TOPIC_ORDER & 1U) == 0 &&
           mind_tell(mind, TOPIC_ORDER, "Yours go %s.", work_out_order(view).text);
}

static void play(Mind *mind) {
    static const char *const ORDINALS[OWN_COUNT] = {"first", "second", "third", "last"};
    Waker *waker = (Waker *)mind->memory;
    watch_sundial(mind, waker);
    bool is_turn = waker->hour % 2 == role_in(mind->view);
    if (tell(mind, waker)) {
        return;
    }
    if (waker->told_count == OWN_COUNT && is_turn && waker->is_going) {
        int flower = waker->order[waker->hour / 2];
        waker->has_touched = true;
        mind_keep_watching(mind);
        mind_press(mind, see_nth(mind->view, "flower", flower));
    } else if (mind->follows && waker->told_count < OWN_COUNT) {
        mind_prompt(mind, "Which of mine opens %s?", ORDINALS[waker->told_count]);
    } else if (mind->follows && (waker->hour == 0 || !waker->is_going)) {
        mind_prompt(mind, is_turn ? "I have my four. Say \"go\" when you have yours."
                                  : "I have my four. Wake yours, and I will follow.");
    }
}

static void guess(Mind *mind) {
    int hour = number_after(see(mind->view, "turn")->label, 0) - FIRST_HOUR;
    if (hour % 2 == role_in(mind->view)) {
        mind_keep_watching(mind);
        mind_press(mind, see_nth(mind->view, "flower", mind_roll(mind, OWN_COUNT)));
    }
}

static void offer(Offer *offer) {
    const Waker *waker = offer->memory;
    for (int flower = 0; waker->told_count < OWN_COUNT && flower < OWN_COUNT; flower++) {
        offer_reply(offer, "%s.", see_nth(offer->view, "partners_flower", flower)->label);
    }
    if (waker->told_count == OWN_COUNT) {
        offer_reply(offer, "Go!");
    }
    if (waker->told_count > 0) {
        offer_reply(offer, "Let's redo your order.");
    }
    offer_reply(offer, "Any ideas about mine?");
}

const Skill BLOOM_TIMING_SKILL = {
    "bloom_timing",
    {{"Name my four in order: Poppy, Daisy, Flax and Marigold.", hear, play, guess, offer},
     {"Name my four in order: Tulip, Crocus, Lotus and Peony.", hear, play, guess, offer}},
};
