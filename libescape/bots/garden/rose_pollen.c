/* The Final Bloom: pollen. The Analyst reads out the guide a line at a time. The Explorer sends the
 * bee to that colour, or on the Analyst's turn says where it is. */
#include "bots/garden/rose.h"

enum {
    POSY_COUNT = 5
};

/* Each with the things that are that colour, and what else its flower is known by. */
static const char *const COLOURS[] = {
    "red rose holly berries thorn", "yellow daisy butter chain",       "blue iris sky eye",
    "white lily snow valley",       "pink carnation blush buttonhole", NULL};
static const char *const FLOWERS[POSY_COUNT] = {"rose", "daisy", "iris", "lily", "carnation"};
static const char *const PLACES[POSY_COUNT] = {"upper left", "top", "upper right", "lower right",
                                               "lower left"};

typedef struct Keeper {
    int round;
    int place; /* counting from 1, or 0 until it is known */
    bool has_sent;
} Keeper;
FITS_A_MIND(Keeper);

static int visit_in(const escape_view *view) {
    return number_after(see(view, "turn")->label, 0) - 1;
}

static bool is_own_turn(const escape_view *view) {
    return (visit_in(view) % 2 == 0) == is_explorer(view);
}

static Keeper *look(Mind *mind) {
    Keeper *keeper = mind_memory_for(mind, ROUND_POLLEN + visit_in(mind->view));
    if (keeper->has_sent) {
        mind_regret(mind, "The bee would not settle.");
        keeper->place = 0;
        keeper->has_sent = false;
    }
    return keeper;
}

static int place_named(const Phrase *phrase) {
    bool is_low = phrase_has(phrase, "lower bottom");
    if (phrase_has(phrase, "left")) {
        return is_low ? 4 : 0;
    }
    if (phrase_has(phrase, "right") && (is_low || phrase_has(phrase, "upper top the on"))) {
        return is_low ? 3 : 2;
    }
    return phrase_has(phrase, "top") ? 1 : NOTHING;
}

static int place_of_colour(const escape_view *view, int colour) {
    for (int place = 0; place < POSY_COUNT && colour != NOTHING; place++) {
        if (kind_in(COLOURS, see_nth(view, "flower", place)->label) == colour) {
            return place;
        }
    }
    return NOTHING;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Keeper *keeper = look(mind);
    Phrase heard = stance_only(phrase, is_own_turn(mind->view) ? STATED : STATED | OPEN);
    int place = is_explorer(mind->view) ? place_of_colour(mind->view, kind_named(COLOURS, &heard))
                                        : place_named(&heard);
    keeper->place = place != NOTHING ? place + 1 : keeper->place;
    mind_repeat(mind);
    return place != NOTHING || phrase_has(phrase, "next");
}

static void play(Mind *mind) {
    Keeper *keeper = look(mind);
    const escape_view *view = mind->view;
    const escape_node *flower = see_nth(view, "flower", keeper->place - 1);
    if (keeper->place != 0 && is_own_turn(view)) {
        keeper->has_sent = true;
        mind_keep_watching(mind);
        mind_press(mind, flower);
    } else if (!is_explorer(view)) {
        mind_prompt(mind, "The guide says: \"%s.\" %s",
                    without_number(see_nth(view, "visit", visit_in(view))->label),
                    is_own_turn(view) ? "Where is that one?" : "It is your turn.");
    } else if (keeper->place != 0) {
        mind_prompt(mind, "The %s is at the %s.", sentence_uncapitalised(flower->label).text,
                    PLACES[keeper->place - 1]);
    } else if (mind->follows) {
        mind_prompt(mind, "Which %s is next?", visit_in(view) < POSY_COUNT ? "colour" : "flower");
    }
}

static void guess(Mind *mind) {
    if (is_own_turn(mind->view)) {
        mind_keep_watching(mind);
        mind_press(mind, see_nth(mind->view, "flower", mind_roll(mind, POSY_COUNT)));
    }
}

static void offer(Offer *offer) {
    for (int index = 0; index < POSY_COUNT; index++) {
        if (is_explorer(offer->view)) {
            offer_reply(offer, "It is at the %s.", PLACES[index]);
        } else if (visit_in(offer->view) >= POSY_COUNT) {
            offer_reply(offer, "The %s.", FLOWERS[index]);
        } else {
            offer_reply(offer, "The %s one.", kind_name(COLOURS, index).text);
        }
    }
}

const Script ROSE_POLLEN_SCRIPT = {
    "Name a colour if you have the guide, or else a place, such as \"lower left\".", hear, play,
    guess, offer};
