/* Hybridization. Both roles open their locket, describe what was in it, and pick the flower that
 * is described to them. The Analyst crosses the two when asked. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_PORTRAIT,
    BENCH_SIZE = 6,
    FEATURE_COUNT = 3
};

static const char *const COLOURS[] = {"pink plain", "gold golden yellow orange striped stripe",
                                      "blue spotted spot dotted", NULL};
static const char *const FORMS[] = {"star", "bell", "cup tulip", NULL};
static const char *const LEAVES[] = {"round clover", "feathery feather fern ferny spiky", NULL};
static const char *const *const FEATURES[FEATURE_COUNT] = {COLOURS, FORMS, LEAVES};

/* Features count from 1, so that 0 is one that is not known. */
typedef struct Breeder {
    int cross;
    int seen[FEATURE_COUNT];
    int wanted[FEATURE_COUNT];
    bool has_orders;
    bool takes_any;
    bool has_picked;
    Attempt attempt;
} Breeder;
FITS_A_MIND(Breeder);

static Breeder *look(Mind *mind) {
    Breeder *breeder = mind_memory_for(mind, number_after(see(mind->view, "task")->label, 0));
    const escape_node *portrait = see(mind->view, "portrait");
    for (int feature = 0; feature < FEATURE_COUNT && is_there(portrait); feature++) {
        /* The first side of a double locket is true only of the form, and the second of the rest.
         */
        if (!is_there(see(mind->view, FEATURES[feature] == FORMS ? "side.2" : "side.1"))) {
            breeder->seen[feature] = kind_in(FEATURES[feature], portrait->label) + 1;
        }
    }
    return breeder;
}

static bool has_brush(const escape_view *view) {
    return !has_state(see(view, "brush"), ESCAPE_STATE_PARTNERS);
}

/* The first feature that it has not been told, or NOTHING. */
static int feature_asked(const Breeder *breeder) {
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        if (breeder->wanted[feature] == 0) {
            return feature;
        }
    }
    return NOTHING;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Breeder *breeder = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    bool has_feature = false;
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        int kind = kind_named(FEATURES[feature], &stated);
        breeder->wanted[feature] = kind != NOTHING ? kind + 1 : breeder->wanted[feature];
        has_feature |= kind != NOTHING;
    }
    breeder->has_orders |= has_feature;
    breeder->takes_any |= phrase_has(phrase, "any forgot forgotten missed");
    if (!has_feature && mind->follows && phrase_has(phrase, "mine locket")) {
        mind->told = 0;
    } else if (!attempt_hear(&breeder->attempt, phrase, "cross brush picked") && !has_feature &&
               !breeder->takes_any) {
        return false;
    }
    if (breeder->attempt.is_wanted && !breeder->has_picked && !has_feature && !breeder->takes_any) {
        mind_confirm(mind, "First I must pick mine.");
    }
    mind_repeat(mind);
    return true;
}

static bool matches(const Breeder *breeder, const escape_node *specimen) {
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        if (breeder->wanted[feature] != 0 &&
            breeder->wanted[feature] != kind_in(FEATURES[feature], specimen->label) + 1) {
            return false;
        }
    }
    return is_there(specimen);
}

static bool pick(Mind *mind, Breeder *breeder) {
    const escape_node *picked = NULL;
    int count = 0;
    for (int place = 0; place < BENCH_SIZE; place++) {
        if (matches(breeder, see_nth(mind->view, "specimen", place))) {
            picked = see_nth(mind->view, "specimen", place);
            count++;
        }
    }
    bool picks = count == 1 || (count > 0 && breeder->takes_any);
    breeder->has_orders = false;
    breeder->takes_any = false;
    breeder->has_picked = picks && mind_press(mind, picked);
    if (breeder->has_picked) {
        mind_confirm(mind, "Picked: %s.", sentence_uncapitalised(picked->label).text);
    } else if (count == 0) {
        mind_remark(mind, "I have none like that.");
        memset(breeder->wanted, 0, sizeof breeder->wanted);
    }
    return breeder->has_picked;
}

static bool describe_portrait(Mind *mind, const Breeder *breeder) {
    if (breeder->seen[0] == 0 || breeder->seen[1] == 0) {
        return mind_press(mind, see(mind->view, "locket")) ||
               is_there(see(mind->view, "portrait")) ||
               mind_tell(mind, TOPIC_PORTRAIT, "My locket is shut until we try. Pick any for now.");
    }
    return mind_tell(mind, TOPIC_PORTRAIT, "Yours is a %s %s, with %s leaves.",
                     kind_name(COLOURS, breeder->seen[0] - 1).text,
                     kind_name(FORMS, breeder->seen[1] - 1).text,
                     kind_name(LEAVES, breeder->seen[2] - 1).text);
}

static void play(Mind *mind) {
    static const char *const QUESTIONS[FEATURE_COUNT] = {"Open your locket. What colour is mine?",
                                                         "And what shape?", "And its leaves?"};
    Breeder *breeder = look(mind);
    const escape_node *brush = see(mind->view, "brush");
    if (attempt_has_ended(&breeder->attempt, brush)) {
        mind_regret(mind, "It did not take.");
        if (!breeder->has_orders) {
            memset(breeder->wanted, 0, sizeof breeder->wanted);
        }
        breeder->has_picked = false;
        mind->told = 0;
    }
    if (breeder->attempt.is_running || describe_portrait(mind, breeder) ||
        ((breeder->has_orders || breeder->takes_any) && pick(mind, breeder))) {
        return;
    }
    if (!breeder->has_picked) {
        int asked = feature_asked(breeder);
        if (mind->follows && asked != NOTHING) {
            mind_prompt(mind, "%s", QUESTIONS[asked]);
        }
    } else if (!has_brush(mind->view)) {
        mind_prompt(mind, "I have picked mine. Cross them!");
    } else if (!attempt_make(mind, &breeder->attempt, brush, "Crossing them.") && mind->follows) {
        mind_prompt(mind, "Say when you have picked, and I will cross them.");
    }
}

static void guess(Mind *mind) {
    Breeder *breeder = look(mind);
    if (breeder->has_picked) {
        mind_press(mind, see(mind->view, "brush"));
    } else {
        breeder->has_picked =
            mind_press(mind, see_nth(mind->view, "specimen", mind_roll(mind, BENCH_SIZE)));
    }
}

static void offer(Offer *offer) {
    static const char *const ANSWERS[FEATURE_COUNT] = {"It is ", "It is a ", "Its leaves are "};
    const Breeder *breeder = offer->memory;
    int asked = feature_asked(breeder);
    if (breeder->has_picked || asked == NOTHING) {
        offer_reply(offer, has_brush(offer->view) ? "What was mine?" : "Cross them!");
        return;
    }
    for (int kind = 0; FEATURES[asked][kind] != NULL; kind++) {
        offer_reply(offer, "%s%s.", ANSWERS[asked], kind_name(FEATURES[asked], kind).text);
    }
    offer_reply(offer, "I have forgotten. Pick any.");
}

const Skill HYBRIDIZATION_SKILL = {
    "hybridization",
    {{"Tell me its colour, shape and leaves.", hear, play, guess, offer},
     {"Tell me its colour, shape and leaves, or say \"cross\".", hear, play, guess, offer}},
};
