/* Water Flow. Both roles read out their tag. Two bots work the mixture out; with a person, a bot
 * turns its valve as it is told, and reads the thermometer when it has it. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_TAG,
    TOPIC_FOOTNOTE,
    WIDEST = 9,
    HOT_DEGREES = 40,
    COLD_DEGREES = 10,
    BAND_DEGREES = 4,
    LIKELY_THIRST = 9,
    LIKELY_BAND = 22,
    LIKELY_SHORTFALL = 2
};

typedef struct Plumber {
    int plant;
    int thirst; /* 0 until it is known, as are the next three */
    int band;
    int leak;
    int draught;
    int wanted;
    bool has_orders;
    bool is_working_out;
    int move_count;
    Attempt attempt;
} Plumber;
FITS_A_MIND(Plumber);

static bool has_hot(const escape_view *view) {
    return !has_state(see(view, "hot"), ESCAPE_STATE_PARTNERS);
}

static const escape_node *valve_in(const escape_view *view) {
    return see(view, has_hot(view) ? "hot" : "cold");
}

static int degrees_of(int hot, int cold) {
    int flow = hot + cold;
    return flow == 0 ? COLD_DEGREES : (hot * HOT_DEGREES + cold * COLD_DEGREES + flow / 2) / flow;
}

/* The first setting of the hot valve that would do, so that two bots agree. */
static int hot_for(int thirst, int band) {
    int hot = thirst > WIDEST ? thirst - WIDEST : 0;
    while (hot < WIDEST && hot < thirst && degrees_of(hot, thirst - hot) < band) {
        hot++;
    }
    return hot;
}

static int own_share(const escape_view *view, int thirst, int band) {
    int hot = hot_for(thirst, band);
    return has_hot(view) ? hot : thirst - hot;
}

/* ---- Hearing ---------------------------------------------------------------------------- */

static bool note_need(Plumber *plumber, const Phrase *phrase) {
    int numbers[PHRASE_WORD_LIMIT];
    int count = numbers_named(phrase, numbers);
    if (count > 0 && phrase_has(phrase, "leak leaky extra")) {
        plumber->leak = numbers[count - 1];
    } else if (count > 0 && phrase_has(phrase, "draught draughty draft drafty")) {
        plumber->draught = numbers[count - 1];
    } else if (count > 0 && phrase_has(phrase, "drink total altogether thirst")) {
        plumber->thirst = numbers[0];
    } else if (count > 1 && numbers[0] > COLD_DEGREES && numbers[1] > numbers[0]) {
        plumber->band = numbers[0];
    } else {
        return false;
    }
    return true;
}

static Plumber *look(Mind *mind) {
    Plumber *plumber = mind_memory_for(mind, number_after(see(mind->view, "task")->label, 0));
    Phrase tag;
    phrase_read(&tag, see(mind->view, "tag")->label);
    note_need(plumber, &tag);
    phrase_read(&tag, see(mind->view, "footnote")->label);
    note_need(plumber, &tag);
    return plumber;
}

/* A number is for its valve, unless the clause is about the partner's. */
static int setting_asked(const escape_view *view, const Phrase *stated) {
    int step = phrase_has(stated, "more up wider") - phrase_has(stated, "less fewer down");
    int warmth = phrase_has(stated, "warmer hotter") - phrase_has(stated, "colder cooler");
    step = step != 0 ? step : has_hot(view) ? warmth : -warmth;
    bool is_partners = false;
    for (int index = 0; index < stated->count; index++) {
        int number = phrase_number_at(stated, index);
        is_partners = (is_partners && !phrase_word_is(stated, index, "you your yours hot cold")) ||
                      phrase_word_is(stated, index, has_hot(view) ? "cold" : "hot") ||
                      phrase_word_is(stated, index, "i im ill ive my mine thermometer");
        if (number != NOTHING && number <= WIDEST && !is_partners) {
            bool is_step = step != 0 && !phrase_follows(stated, index, "to");
            return is_step ? valve_in(view)->value + step * number : number;
        }
    }
    if (!is_partners && phrase_has(stated, "off shut")) {
        return 0;
    }
    return step != 0 && !is_partners ? valve_in(view)->value + step : NOTHING;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Plumber *plumber = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    bool is_go = attempt_hear(&plumber->attempt, phrase, "sluice");
    bool pleads = phrase_has(phrase, PLEAS);
    plumber->is_working_out |= pleads;
    mind_repeat(mind);
    if (note_need(plumber, &stated)) {
        mind_confirm(mind, "Noted.");
        return true;
    }
    int setting = mind->follows ? setting_asked(mind->view, &stated) : NOTHING;
    if (setting >= 0 && setting <= WIDEST) {
        plumber->wanted = setting;
        plumber->has_orders = true;
    } else if (phrase_has(phrase, "tag drink like need")) {
        mind->told = 0;
    } else {
        return is_go || pleads || phrase_has(phrase, "thermometer temperature valve mine im");
    }
    return true;
}

/* ---- Playing ---------------------------------------------------------------------------- */

static bool knows_tags(const Plumber *plumber) {
    return plumber->thirst != 0 && plumber->band != 0;
}

/* Where tags have backs, it has read one of them itself. */
static bool knows_footnotes(const Plumber *plumber) {
    return (plumber->leak != 0) == (plumber->draught != 0);
}

static void report(Mind *mind, const Plumber *plumber) {
    const escape_view *view = mind->view;
    const escape_node *thermometer = see(view, "thermometer");
    int setting = valve_in(view)->value;
    if (plumber->is_working_out && !knows_tags(plumber)) {
        mind_prompt(mind, "What does your tag say?");
    } else if (plumber->is_working_out && !knows_footnotes(plumber)) {
        mind_prompt(mind, "What is on the back of yours?");
    } else if (!mind->follows) {
        mind_prompt(mind, "Mine is on %d.%s", setting, has_hot(view) ? " Open the sluice!" : "");
    } else if (setting == 0) {
        mind_prompt(mind, "How far shall I open my valve?");
    } else if (is_there(thermometer)) {
        mind_prompt(mind, "My valve is on %d, and the water is at %d°.", setting,
                    thermometer->value);
    } else {
        mind_prompt(mind, "My valve is on %d.", setting);
    }
}

static void play(Mind *mind) {
    Plumber *plumber = look(mind);
    const escape_view *view = mind->view;
    if (attempt_has_ended(&plumber->attempt, see(view, "sluice"))) {
        mind_regret(mind, "It did not care for that.");
    }
    if (plumber->attempt.is_running ||
        mind_tell(mind, TOPIC_TAG, "My tag says: \"%s.\"", see(view, "tag")->label) ||
        (is_there(see(view, "footnote")) &&
         mind_tell(mind, TOPIC_FOOTNOTE, "On the back: \"%s.\"", see(view, "footnote")->label))) {
        return;
    }
    plumber->is_working_out |= !mind->follows;
    if (plumber->is_working_out && knows_tags(plumber) && knows_footnotes(plumber)) {
        int thirst = plumber->thirst + plumber->leak;
        int band = plumber->band + plumber->draught;
        int hot = hot_for(thirst, band);
        plumber->wanted = own_share(view, thirst, band);
        plumber->has_orders = true;
        plumber->is_working_out = false;
        mind_confirm(mind, "I make that hot %d and cold %d.", hot, thirst - hot);
    }
    bool turns = plumber->has_orders && plumber->wanted != valve_in(view)->value &&
                 plumber->wanted >= 0 && plumber->wanted <= WIDEST;
    plumber->has_orders = false;
    if (turns) {
        mind_set(mind, valve_in(view), plumber->wanted);
    } else if (!attempt_make(mind, &plumber->attempt, see(view, "sluice"), "Here it comes.")) {
        report(mind, plumber);
    }
}

/* Whoever has the thermometer works the partner's valve out from it. Gives 0 if it cannot. */
static int partners_setting(const escape_view *view) {
    int own = valve_in(view)->value;
    int setting = 0;
    for (int other = 1; own > 0 && other <= WIDEST; other++) {
        int degrees = has_hot(view) ? degrees_of(own, other) : degrees_of(other, own);
        setting = degrees == see(view, "thermometer")->value ? other : setting;
    }
    return setting;
}

/* The setting that meets its own tag beside the partner's, and is nearest to a likely thirst. */
static int setting_to_suit(const escape_view *view, int thirst, int band, int other) {
    int best = NOTHING;
    for (int own = 1; own <= WIDEST; own++) {
        int above = (has_hot(view) ? degrees_of(own, other) : degrees_of(other, own)) - band;
        bool suits = band != 0 ? above >= 0 && above <= BAND_DEGREES : own + other == thirst;
        if (suits && (best == NOTHING || own + other <= LIKELY_THIRST)) {
            best = own;
        }
    }
    return best;
}

static void guess(Mind *mind) {
    Plumber *plumber = look(mind);
    const escape_view *view = mind->view;
    int shortfall = is_there(see(view, "footnote")) ? LIKELY_SHORTFALL : 0;
    int thirst = plumber->thirst != 0 ? plumber->thirst + shortfall : LIKELY_THIRST;
    int band = plumber->band != 0 ? plumber->band + shortfall : 0;
    int own = valve_in(view)->value;
    int other = partners_setting(view);
    int wanted = other != 0 ? setting_to_suit(view, thirst, band, other) : NOTHING;
    if (wanted == NOTHING) {
        wanted = own != 0 ? own : own_share(view, thirst, band != 0 ? band : LIKELY_BAND);
    }
    if (has_lingered(mind, &plumber->move_count)) {
        mind_press(mind, see(view, "sluice"));
    } else if (wanted != own) {
        mind_set(mind, valve_in(view), wanted);
    }
}

static void offer(Offer *offer) {
    if (has_hot(offer->view)) {
        offer_reply(offer, "Open the sluice!");
    }
    offer_reply(offer, "My tag says: %s. Any ideas?", see(offer->view, "tag")->label);
    if (is_there(see(offer->view, "footnote"))) {
        offer_reply(offer, "On the back: %s.", see(offer->view, "footnote")->label);
    }
    offer_reply(offer, "One more, please.");
    offer_reply(offer, "One less, please.");
    for (int setting = 1; setting <= WIDEST; setting++) {
        offer_reply(offer, "Set yours to %d.", setting);
    }
}

const Skill WATER_FLOW_SKILL = {
    "water_flow",
    {{"Give me a number for the hot valve, or say \"more\" or \"less\".", hear, play, guess, offer},
     {"Give me a number for the cold valve, or say \"open the sluice\".", hear, play, guess,
      offer}},
};
