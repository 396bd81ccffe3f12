/* Bloom Timing. Both roles work out the partner's order from the almanac, or read it out to a
 * person, and wake their own flowers in the order that they are told, or at dusk close them
 * in the reverse. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_ALMANAC,
    TOPIC_ORDER,
    OWN_COUNT = 4,
    ORDER_COUNT = 4 * 4 * 4 * 4, /* most of which repeat a place */
    LINE_COUNT = 3,
    NOON = 12
};

/* By role, in the order of their nodes. */
static const char *const FLOWERS[2][OWN_COUNT + 1] = {
    {"poppy poppies", "daisy daisies", "flax", "marigold", NULL},
    {"tulip", "crocus", "lotus", "peony peonies", NULL}};

typedef struct Waker {
    int order[OWN_COUNT];
    int told_count;
    int step; /* as it last saw it: the hour, counting from 0, or at dusk less than 0 */
    bool has_touched;
    bool is_going;
    bool is_working_out;
} Waker;
FITS_A_MIND(Waker);

static int own_count(const escape_view *view) {
    return is_there(see_nth(view, "flower", OWN_COUNT - 1)) ? OWN_COUNT : OWN_COUNT - 1;
}

static const char *count_word(const escape_view *view) {
    return own_count(view) == OWN_COUNT ? "four" : "three";
}

/* Of the flower to be touched next, counting from 0. */
static int hour_in(const escape_view *view) {
    return number_after(see(view, "turn")->label, 0) - (NOON + 1 - 2 * own_count(view));
}

static bool is_dusk(const escape_view *view) {
    return strstr(see(view, "sundial")->glyph, "Dusk") != NULL;
}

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

/* An almanac has one line fewer than it has flowers. */
static bool is_allowed(const Rule rules[LINE_COUNT], const int places[OWN_COUNT], int count) {
    unsigned taken = 0;
    for (int flower = 0; flower < count; flower++) {
        taken |= 1U << places[flower];
    }
    for (const Rule *rule = rules; rule < rules + count - 1; rule++) {
        int gap = places[rule->first] - places[rule->second];
        if (places[rule->first] == rule->barred_place || gap < rule->least_gap ||
            gap > rule->most_gap) {
            return false;
        }
    }
    return taken == (1U << count) - 1;
}

static Sentence work_out_order(const escape_view *view) {
    Rule rules[LINE_COUNT] = {read_rule(view, 0), read_rule(view, 1), read_rule(view, 2)};
    int count = own_count(view);
    int places[OWN_COUNT] = {0};
    for (int order = 0; order < ORDER_COUNT && !is_allowed(rules, places, count); order++) {
        for (int flower = 0, rest = order; flower < OWN_COUNT; flower++, rest /= OWN_COUNT) {
            places[flower] = rest % OWN_COUNT;
        }
    }
    Sentence names = {""};
    for (int place = 0; place < count; place++) {
        for (int flower = 0; flower < count; flower++) {
            if (places[flower] == place) {
                sentence_add(&names, "%s%s", list_joint(place, count),
                             see_nth(view, "partners_flower", flower)->label);
            }
        }
    }
    return names;
}

/* ---- Hearing and playing ---------------------------------------------------------------- */

/* Puts the flowers in order if each has an ordinal, as in "daisy second, poppy first". Returns
 * false if that would leave a gap. */
static bool follow_ordinals(Waker *waker, const Phrase *stated, int *named, int count, int all) {
    int by_place[OWN_COUNT] = {0};
    unsigned taken = 0;
    int lowest = all;
    int seen = 0;
    for (int index = 0; index < stated->count; index++) {
        int place = phrase_word_is(stated, index, "last") ? all
                    : phrase_is_ordinal(stated, index)    ? phrase_number_at(stated, index)
                                                          : 0;
        if (place >= 1 && place <= all && seen++ < count) {
            by_place[place - 1] = named[seen - 1];
            taken |= 1U << (place - 1);
            lowest = place - 1 < lowest ? place - 1 : lowest;
        }
    }
    if (seen != count || count == 0) {
        return true;
    }
    if (count > all || lowest > waker->told_count || taken != ((1U << count) - 1) << lowest) {
        return false;
    }
    memcpy(named, by_place + lowest, (size_t)count * sizeof *named);
    waker->told_count = lowest;
    return true;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Waker *waker = (Waker *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    int named[PHRASE_WORD_LIMIT];
    int count = kinds_named(FLOWERS[role_in(mind->view)], &stated, named);
    int all = own_count(mind->view);
    if (all < OWN_COUNT) {
        mind->need = "Name my three flowers, in order.";
    }
    bool pleads = phrase_has(phrase, PLEAS);
    bool is_go = attempt_is_asked_for(phrase, "start begin");
    waker->is_working_out |= pleads;
    waker->is_going |= is_go;
    mind_repeat(mind);
    if (count > 0 && phrase_has(&stated, "than after before")) {
        mind_answer(mind, "You have that page. Work it out, and name my %s in order.",
                    count_word(mind->view));
        return true;
    }
    if (!follow_ordinals(waker, &stated, named, count, all)) {
        mind_confirm(mind, "Give me them from the first, please.");
        return true;
    }
    if (count == all || (count > 0 && waker->told_count + count > all) ||
        phrase_has(&stated, "redo over")) {
        waker->told_count = 0;
    }
    for (int index = 0; index < count && waker->told_count < all; index++) {
        waker->order[waker->told_count++] = named[index];
    }
    if (count == 0 && mind->follows && phrase_has(phrase, "mine my almanac")) {
        mind->told = 0;
        return true;
    }
    return count > 0 || pleads || is_go || phrase_has(&stated, "redo over");
}

/* It follows a person's flower with its own, but does not chase the clock when it runs back, nor
 * hurry on from midnight. */
static void watch_sundial(Mind *mind, Waker *waker) {
    int step = is_dusk(mind->view) ? -1 - hour_in(mind->view) : hour_in(mind->view);
    if (waker->has_touched && step == waker->step) {
        mind_remark(mind, "It %s, so I have my order wrong.", step < 0 ? "stayed up" : "slept on");
        waker->told_count = 0;
    }
    waker->is_going = !mind->follows || (step > waker->step && step != 0) ||
                      (waker->is_going && step == waker->step);
    waker->has_touched = false;
    waker->step = step;
}

static Sentence read_almanac(const escape_view *view) {
    Sentence lines = {""};
    for (int line = 0; line < own_count(view) - 1; line++) {
        sentence_add(&lines, "%s%s", line == 0 ? "" : " ", see_nth(view, "line", line)->label);
    }
    return lines;
}

static bool tell(Mind *mind, const Waker *waker) {
    const escape_view *view = mind->view;
    if (mind->follows && mind_tell(mind, TOPIC_ALMANAC, "My almanac says of yours: \"%s\"",
                                   read_almanac(view).text)) {
        return true;
    }
    return (!mind->follows || waker->is_working_out) && (mind->told >> TOPIC_ORDER & 1U) == 0 &&
           mind_tell(mind, TOPIC_ORDER, "Yours go %s.", work_out_order(view).text);
}

static void play(Mind *mind) {
    static const char *const ORDINALS[OWN_COUNT - 1] = {"first", "second", "third"};
    Waker *waker = (Waker *)mind->memory;
    watch_sundial(mind, waker);
    int all = own_count(mind->view);
    int hour = hour_in(mind->view);
    bool is_turn = hour % 2 == role_in(mind->view);
    if (tell(mind, waker)) {
        return;
    }
    if (waker->told_count == all && is_turn && waker->is_going) {
        waker->has_touched = true;
        mind_keep_watching(mind);
        mind_press(mind, see_nth(mind->view, "flower", waker->order[hour / 2]));
    } else if (mind->follows && waker->told_count < all) {
        mind_prompt(mind, "Which of mine opens %s?",
                    waker->told_count == all - 1 ? "last" : ORDINALS[waker->told_count]);
    } else if (mind->follows && (waker->step == 0 || !waker->is_going)) {
        mind_prompt(mind, "I have my %s. %s", count_word(mind->view),
                    is_turn               ? "Say \"go\" when you have yours."
                    : is_dusk(mind->view) ? "Close yours, and I will follow."
                                          : "Wake yours, and I will follow.");
    }
}

static void guess(Mind *mind) {
    if (hour_in(mind->view) % 2 == role_in(mind->view)) {
        mind_keep_watching(mind);
        mind_press(mind, see_nth(mind->view, "flower", mind_roll(mind, own_count(mind->view))));
    }
}

static void offer(Offer *offer) {
    const Waker *waker = offer->memory;
    int all = own_count(offer->view);
    for (int flower = 0; waker->told_count < all && flower < all; flower++) {
        offer_reply(offer, "%s.", see_nth(offer->view, "partners_flower", flower)->label);
    }
    if (waker->told_count == all) {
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
