/* Gear Alignment. The Explorer turns the gears that it is told to, in that order. The Analyst gives
 * another bot one mark at a time, along the belts. To a person it reads out all that it sees, and
 * leaves them the mirror and the order. */
#include "bots/attempt.h"
#include "bots/tower/number_words.h"
#include "bots/tower/tower.h"

enum {
    GEAR_COUNT = 4,
    TOPIC_MARKS = 0,
    TOPIC_BELTS
};

static const Lore GEARS[] = {{"Brass", "wheel_brass", "brass gold golden yellow", ""},
                             {"Copper", "wheel_copper", "copper orange bronze", ""},
                             {"Silver", "wheel_silver", "silver white", ""},
                             {"Iron", "wheel_iron", "iron blue black", ""},
                             {NULL, NULL, NULL, NULL}};

/* Gears and the hours for them, in the order that they were said. */
typedef struct Turns {
    int gears[GEAR_COUNT];
    int hours[GEAR_COUNT];
    int gear_count;
    int hour_count;
} Turns;

typedef struct Fitter {
    Turns wanted;
    int done_count;
    int chosen;            /* the gear that a bare number is for, counting from 1 */
    int hours[GEAR_COUNT]; /* where the partner has said that the rubies are */
    bool is_mirrored;
    Attempt attempt;
} Fitter;
FITS_A_MIND(Fitter);

static int mirrored(int hour) {
    return hour == DIAL_HOURS ? hour : DIAL_HOURS - hour;
}

/* If there are too many of either, the two counts are left unequal. */
static Turns read_turns(const Phrase *stated) {
    Turns turns = {.gear_count = 0};
    for (int index = 0; index < stated->count; index++) {
        int gear = lore_named_at(GEARS, stated, index);
        bool is_no_hour = phrase_follows(stated, index, "from by") ||
                          phrase_word_is(stated, index + 1, "notch notches step click") ||
                          (phrase_word_is(stated, index, "one") &&
                           lore_named_at(GEARS, stated, index - 1) != NOTHING);
        int hour = is_no_hour ? NOTHING : number_read(stated, &index);
        if ((gear != NOTHING && turns.gear_count == GEAR_COUNT) || hour > DIAL_HOURS ||
            (hour > 0 && turns.hour_count == GEAR_COUNT)) {
            return (Turns){.hour_count = GEAR_COUNT};
        }
        if (gear != NOTHING) {
            turns.gears[turns.gear_count++] = gear;
        } else if (hour > 0) {
            turns.hours[turns.hour_count++] = hour;
        }
    }
    return turns;
}

/* The hour of each "kind.N", which is a ruby's value or is in a mark's label. */
static Sentence list_hours(const escape_view *view, const char *kind) {
    Sentence list = {""};
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        const escape_node *node = see_nth(view, kind, gear);
        sentence_add(&list, "%s%s at %d", list_joint(gear, GEAR_COUNT), GEARS[gear].spoken,
                     node->value != 0 ? node->value : number_in(node->label));
    }
    return list;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static bool hear_turns(Mind *mind, const Phrase *phrase) {
    Fitter *fitter = (Fitter *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    Turns turns = read_turns(&stated);
    int meant = fitter->chosen != 0 ? fitter->chosen - 1 : mind_place_meant(mind, phrase, NOTHING);
    if (turns.gear_count == 0 && turns.hour_count == 1 && meant != NOTHING) {
        turns.gears[turns.gear_count++] = meant;
    }
    if (turns.hour_count > 0 && turns.hour_count == turns.gear_count) {
        fitter->wanted = turns;
        fitter->done_count = 0;
        fitter->chosen = 0;
        fitter->is_mirrored = phrase_has(&stated, "behind") && !phrase_has(&stated, "your front");
        return true;
    }
    if (turns.hour_count == 0 && phrase_has(&stated, "drag drive belt")) {
        mind_confirm(mind, "Then give them to me in the order that suits the belts.");
    } else if (turns.hour_count == 0 && turns.gear_count == 1) {
        fitter->chosen = turns.gears[0] + 1;
    } else if (turns.hour_count > 0 || !phrase_has(phrase, "ruby rubies where")) {
        return false;
    }
    mind_repeat(mind);
    return true;
}

static void turn_next(Mind *mind, Fitter *fitter) {
    int gear = fitter->wanted.gears[fitter->done_count];
    int hour = fitter->wanted.hours[fitter->done_count++];
    hour = fitter->is_mirrored ? mirrored(hour) : hour;
    mind_set(mind, see_nth(mind->view, "gear", gear), hour);
    mind->last_place = gear + 1;
    if (mind->follows) {
        mind_confirm(mind, "I have turned %s to %s%d.", GEARS[gear].spoken,
                     fitter->is_mirrored ? "my " : "", hour);
    } else {
        mind_prompt(mind, "From the front, that is %d. %s is there now.", hour, GEARS[gear].spoken);
    }
}

static void turn_gears(Mind *mind) {
    Fitter *fitter = (Fitter *)mind->memory;
    if (attempt_has_ended(&fitter->attempt, see(mind->view, "pin"))) {
        mind_remark(mind, "The pin sprang back.");
    }
    if (fitter->attempt.is_running) {
        return;
    }
    if (fitter->done_count < fitter->wanted.gear_count) {
        turn_next(mind, fitter);
    } else if (fitter->chosen != 0) {
        mind_prompt(mind, "To what o'clock shall I turn %s?", GEARS[fitter->chosen - 1].spoken);
    } else if (mind->follows) {
        mind_prompt(mind, "From the front, the rubies are: %s. Which shall I turn?",
                    list_hours(mind->view, "gear").text);
    } else {
        mind_tell(mind, TOPIC_MARKS, "I have four gears, with a ruby in each. Which is first?");
    }
}

/* It keeps trying settings for the Analyst to choose from. No mark is straight up or down. */
static void guess_turns(Mind *mind) {
    int gear = mind_roll(mind, GEAR_COUNT);
    for (int other = 0; other < GEAR_COUNT; other++) {
        gear = see_nth(mind->view, "gear", other)->value % (DIAL_HOURS / 2) == 0 ? other : gear;
    }
    mind_set(mind, see_nth(mind->view, "gear", gear), 1 + mind_roll(mind, DIAL_HOURS - 1));
}

static void offer_turns(Offer *offer) {
    int chosen = ((const Fitter *)offer->memory)->chosen - 1;
    for (int hour = 1; chosen != NOTHING && hour <= DIAL_HOURS; hour++) {
        offer_reply(offer, "Turn %s to your %d o'clock.", GEARS[chosen].spoken, hour);
    }
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        if (gear != chosen) {
            offer_reply(offer, "Let's turn %s.", GEARS[gear].spoken);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

/* Works back from the gear that drags nothing. */
static void find_chain(const escape_view *view, int chain[GEAR_COUNT]) {
    int dragged[GEAR_COUNT];
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        Phrase belt;
        phrase_read(&belt, see_nth(view, "belt", gear)->label);
        dragged[gear] = lore_named_at(GEARS, &belt, belt.count - 1);
    }
    for (int link = GEAR_COUNT - 1, after = NOTHING; link >= 0; after = chain[link--]) {
        chain[link] = 0;
        for (int gear = 0; gear < GEAR_COUNT; gear++) {
            chain[link] = dragged[gear] == after ? gear : chain[link];
        }
    }
}

static int mark_of(const escape_view *view, int gear) {
    return number_in(see_nth(view, "mark", gear)->label);
}

static bool hear_question(Mind *mind, const Phrase *phrase) {
    int chain[GEAR_COUNT];
    int named[PHRASE_WORD_LIMIT];
    find_chain(mind->view, chain);
    bool pleads = phrase_has(phrase, PLEAS " mirror mirrored");
    if (pleads) {
        mind_answer(mind, "We face each other, so my 3 o'clock is your 9.");
    }
    if (pleads || phrase_has(phrase, "first order next start begin")) {
        mind_answer(mind, "Nothing drags %s, so begin there. Then %s, %s and %s.",
                    GEARS[chain[0]].spoken, GEARS[chain[1]].spoken, GEARS[chain[2]].spoken,
                    GEARS[chain[3]].spoken);
    } else if (phrase_has(phrase, "belt drag")) {
        mind->told &= ~(1U << TOPIC_BELTS);
    } else if (lore_named(GEARS, phrase, named) == 1) {
        mind_answer(mind, "From behind, I see the mark for %s at %d o'clock.",
                    GEARS[named[0]].spoken, mark_of(mind->view, named[0]));
    } else if (phrase_has(phrase, "mark") || lore_has_name(GEARS, phrase)) {
        mind->told &= ~(1U << TOPIC_MARKS);
    } else {
        return false;
    }
    return true;
}

static bool hear_progress(Mind *mind, const Phrase *phrase) {
    Fitter *fitter = (Fitter *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    Turns turns = read_turns(&stated);
    if (mind->follows) {
        /* "Iron is set" speaks for one gear only. */
        bool is_of_some = turns.gear_count > 0 && !phrase_has(phrase, "drop pin");
        return (!is_of_some && attempt_hear(&fitter->attempt, phrase, "drop")) ||
               hear_question(mind, phrase);
    }
    if (turns.gear_count == 1 && turns.hour_count == 1) {
        fitter->hours[turns.gears[0]] = turns.hours[0];
    }
    return true;
}

/* Returns whether there is a gear still to be set. */
static bool give_next_mark(Mind *mind, const Fitter *fitter) {
    static const char *const OPENINGS[GEAR_COUNT] = {"Begin with", "Next comes", "Then", "Last,"};
    int chain[GEAR_COUNT];
    find_chain(mind->view, chain);
    for (int link = 0; link < GEAR_COUNT; link++) {
        int mark = mark_of(mind->view, chain[link]);
        if (fitter->hours[chain[link]] != mirrored(mark)) {
            mind_prompt(mind, "%s %s%s. From behind, its mark is at %d o'clock.", OPENINGS[link],
                        GEARS[chain[link]].spoken, link == 0 ? ", as it drags the rest" : "", mark);
            return true;
        }
    }
    return false;
}

static void drop_pin(Mind *mind) {
    Fitter *fitter = (Fitter *)mind->memory;
    const escape_view *view = mind->view;
    if (attempt_has_ended(&fitter->attempt, see(view, "pin"))) {
        mind_remark(mind, "It sprang back, so a ruby is off its mark.");
        memset(fitter->hours, 0, sizeof fitter->hours);
    }
    if (fitter->attempt.is_running || (!mind->follows && give_next_mark(mind, fitter))) {
        return;
    }
    fitter->attempt.is_wanted |= !mind->follows;
    if (attempt_make(mind, &fitter->attempt, see(view, "pin"), "Down goes the pin.") ||
        mind_tell(mind, TOPIC_MARKS, "From behind the plate, I see these marks: %s o'clock.",
                  list_hours(view, "mark").text) ||
        mind_tell(mind, TOPIC_BELTS, "The belts: %s %s %s %s", see(view, "belt.1")->label,
                  see(view, "belt.2")->label, see(view, "belt.3")->label,
                  see(view, "belt.4")->label)) {
        return;
    }
    mind_prompt(mind, "Say when to drop the pin.");
}

/* The gear that drives the rest begins with its ruby at the top, so that one can be followed. */
static void guess_moment(Mind *mind) {
    int chain[GEAR_COUNT];
    find_chain(mind->view, chain);
    if (see_nth(mind->view, "gear", chain[0])->rotation ==
        see_nth(mind->view, "mark", chain[0])->rotation) {
        mind_press(mind, see(mind->view, "pin"));
    }
}

static void offer_questions(Offer *offer) {
    offer_reply(offer, "All four are set. Drop the pin!");
    offer_reply(offer, "Where are the marks?");
    offer_reply(offer, "Which gear comes first?");
    offer_reply(offer, "Any ideas?");
}

const Skill GEAR_ALIGNMENT_SKILL = {
    "gear_alignment",
    {{"Name a gear and an hour, as in \"Brass to 3\".", hear_turns, turn_gears, guess_turns,
      offer_turns},
     {"Ask me about the marks or the belts, or say \"drop the pin\".", hear_progress, drop_pin,
      guess_moment, offer_questions}},
};
