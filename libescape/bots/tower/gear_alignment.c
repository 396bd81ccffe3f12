/* Gear Alignment. The Explorer turns the gears that it is told to, in that order. The Analyst gives
 * another bot one mark at a time, along the belts. To a person it reads out all that it sees, and
 * leaves them the mirror and the order. Gears that are alike go by their places, as "my top left".
 */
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

static const char *const PLACES[GEAR_COUNT] = {"my top left", "my top right", "my bottom left",
                                               "my bottom right"};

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
    int knock;             /* the gear to knock on, counting from 1 */
    int hours[GEAR_COUNT]; /* where the partner has said that the rubies are */
    bool is_mirrored;
    Attempt attempt;
} Fitter;
FITS_A_MIND(Fitter);

static int mirrored(int hour) {
    return hour == DIAL_HOURS ? hour : DIAL_HOURS - hour;
}

static bool are_alike(const escape_view *view) {
    return strcmp(see(view, "plate")->art, "gear_plate_bare") == 0;
}

/* The gear that is under a cover, or NOTHING. */
static int covered_in(const escape_view *view) {
    return index_in(see_art(view, "cover", "gear_cover")->id);
}

/* The looking-glass comes with the spare gear. */
static bool has_mirror(const escape_view *view) {
    return are_alike(view) || covered_in(view) == NOTHING;
}

static const char *name_of(const escape_view *view, int gear) {
    return are_alike(view) ? PLACES[is_explorer(view) ? gear : gear ^ 1] : GEARS[gear].spoken;
}

/* The gear at the place whose name ends at `index`, or NOTHING. */
static int gear_placed_at(const Phrase *phrase, int index, bool is_from_behind) {
    if (!phrase_word_is(phrase, index, "left right") ||
        !phrase_follows(phrase, index, "top upper bottom lower")) {
        return NOTHING;
    }
    return 2 * phrase_follows(phrase, index, "bottom lower") +
           (phrase_word_is(phrase, index, "right") != is_from_behind);
}

/* A place is as the Explorer sees it, unless the partner says otherwise. */
static int gear_named_at(const escape_view *view, const Phrase *phrase, int index) {
    if (!are_alike(view)) {
        return lore_named_at(GEARS, phrase, index);
    }
    bool is_yours = phrase_follows(phrase, index - 1, "your");
    bool is_mine = phrase_follows(phrase, index - 1, "my") || phrase_has(phrase, "behind");
    return gear_placed_at(phrase, index, is_explorer(view) ? is_mine && !is_yours : is_yours);
}

/* If there are too many of either, the two counts are left unequal. */
static Turns read_turns(const escape_view *view, const Phrase *stated) {
    Turns turns = {.gear_count = 0};
    for (int index = 0; index < stated->count; index++) {
        int gear = gear_named_at(view, stated, index);
        bool is_no_hour = phrase_follows(stated, index, "from by") ||
                          phrase_word_is(stated, index + 2, "me") ||
                          phrase_word_is(stated, index + 1, "notch notches step click") ||
                          (phrase_word_is(stated, index, "one") &&
                           gear_named_at(view, stated, index - 1) != NOTHING);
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
    int count = GEAR_COUNT - (covered_in(view) != NOTHING);
    for (int gear = 0, listed = 0; gear < GEAR_COUNT; gear++) {
        const escape_node *node = see_nth(view, kind, gear);
        if (is_there(node)) {
            sentence_add(&list, "%s%s at %d", list_joint(listed++, count), name_of(view, gear),
                         node->value != 0 ? node->value : number_in(node->label));
        }
    }
    return list;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static bool hear_turns(Mind *mind, const Phrase *phrase) {
    Fitter *fitter = (Fitter *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    Turns turns = read_turns(mind->view, &stated);
    int meant = fitter->chosen != 0 ? fitter->chosen - 1 : mind_place_meant(mind, phrase, NOTHING);
    if (turns.gear_count == 0 && turns.hour_count == 1 && meant != NOTHING) {
        turns.gears[turns.gear_count++] = meant;
    }
    if (turns.hour_count > 0 && turns.hour_count == turns.gear_count) {
        fitter->wanted = turns;
        fitter->done_count = 0;
        fitter->chosen = 0;
        fitter->is_mirrored = has_mirror(mind->view) && phrase_has(&stated, "behind") &&
                              !phrase_has(&stated, "your front");
        return true;
    }
    if (turns.hour_count == 0 && phrase_has(&stated, "drag drive belt")) {
        mind_confirm(mind, "Then give them to me in the order that suits the belts.");
    } else if (turns.hour_count == 0 && turns.gear_count == 1) {
        fitter->chosen = turns.gears[0] + 1;
    } else if (turns.hour_count > 0 || !phrase_has(phrase, "ruby rubies where cover covered")) {
        return false;
    }
    mind_repeat(mind);
    return true;
}

static void turn_next(Mind *mind, Fitter *fitter) {
    int gear = fitter->wanted.gears[fitter->done_count];
    int hour = fitter->wanted.hours[fitter->done_count++];
    hour = fitter->is_mirrored ? mirrored(hour) : hour;
    const char *name = name_of(mind->view, gear);
    if (!mind_set(mind, see_nth(mind->view, "gear", gear), hour)) {
        mind_answer(mind, "%s is under a cover, and needs no setting.", name);
        return;
    }
    mind->last_place = gear + 1;
    if (mind->follows) {
        mind_confirm(mind, "I have turned %s to %s%d.", name, fitter->is_mirrored ? "my " : "",
                     hour);
    } else if (are_alike(mind->view)) {
        mind_prompt(mind, "From the front, that is %s gear, and %d. It is there now.", name, hour);
    } else if (fitter->is_mirrored) {
        mind_prompt(mind, "From the front, that is %d. %s is there now.", hour, name);
    } else {
        mind_prompt(mind, "%s is at %d now.", name, hour);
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
    int covered = covered_in(mind->view);
    if (are_alike(mind->view) && covered != NOTHING) {
        mind_prompt(mind, "There is a cover over %s gear. Knock on it, from your side.",
                    name_of(mind->view, covered));
    } else if (fitter->done_count < fitter->wanted.gear_count) {
        turn_next(mind, fitter);
    } else if (fitter->chosen != 0) {
        mind_prompt(mind, "To what o'clock shall I turn %s?",
                    name_of(mind->view, fitter->chosen - 1));
    } else if (mind->follows) {
        mind_prompt(mind, "From the front, the rubies are: %s. Which shall I turn?",
                    list_hours(mind->view, "gear").text);
    } else {
        mind_tell(mind, TOPIC_MARKS, "I have %s gears, with a ruby in each. Which is first?",
                  covered == NOTHING ? "four" : "three");
    }
}

/* It keeps trying settings for the Analyst to choose from. No mark is straight up or down. */
static void guess_turns(Mind *mind) {
    int gear = mind_roll(mind, GEAR_COUNT);
    for (int other = 0; other < GEAR_COUNT; other++) {
        const escape_node *dial = see_nth(mind->view, "gear", other);
        gear = is_there(dial) && dial->value % (DIAL_HOURS / 2) == 0 ? other : gear;
    }
    mind_set(mind, see_nth(mind->view, "gear", gear), 1 + mind_roll(mind, DIAL_HOURS - 1));
}

static bool is_knocking(const escape_view *view) {
    return !is_explorer(view) && see(view, "gear.1")->verbs != 0;
}

static void offer_turns(Offer *offer) {
    const escape_view *view = offer->view;
    int chosen = ((const Fitter *)offer->memory)->chosen - 1;
    if (is_knocking(view)) {
        offer_reply(offer, "Which gear is covered?");
        return;
    }
    for (int hour = 1; chosen != NOTHING && hour <= DIAL_HOURS; hour++) {
        offer_reply(offer, "Turn %s to your %d o'clock.", name_of(view, chosen), hour);
    }
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        if (gear != chosen && gear != covered_in(view)) {
            offer_reply(offer, "Let's turn %s.", name_of(view, gear));
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

typedef struct Chain {
    int gears[GEAR_COUNT];
    int count;
} Chain;

/* Works back from the gear that drags nothing. */
static Chain find_chain(const escape_view *view) {
    Chain chain = {.count = GEAR_COUNT - (covered_in(view) != NOTHING)};
    int dragged[GEAR_COUNT];
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        Phrase belt;
        phrase_read(&belt, see_nth(view, "belt", gear)->label);
        dragged[gear] = are_alike(view) ? gear_placed_at(&belt, belt.count - 1, true)
                                        : lore_named_at(GEARS, &belt, belt.count - 1);
    }
    for (int link = chain.count - 1, after = NOTHING; link >= 0; after = chain.gears[link--]) {
        for (int gear = 0; gear < GEAR_COUNT; gear++) {
            if (dragged[gear] == after && gear != covered_in(view)) {
                chain.gears[link] = gear;
            }
        }
    }
    return chain;
}

static int mark_of(const escape_view *view, int gear) {
    return number_in(see_nth(view, "mark", gear)->label);
}

static const char *viewpoint(const escape_view *view) {
    return has_mirror(view) ? "From behind" : "In the looking-glass";
}

static void answer_order(Mind *mind) {
    Chain chain = find_chain(mind->view);
    Sentence rest = {""};
    for (int link = 1; link < chain.count; link++) {
        sentence_add(&rest, "%s%s", list_joint(link - 1, chain.count - 1),
                     name_of(mind->view, chain.gears[link]));
    }
    mind_answer(mind, "Nothing drags %s, so begin there. Then %s.",
                name_of(mind->view, chain.gears[0]), rest.text);
}

static bool hear_question(Mind *mind, const Phrase *phrase) {
    const escape_view *view = mind->view;
    Turns named = read_turns(view, phrase);
    bool pleads = phrase_has(phrase, PLEAS " mirror mirrored");
    if (pleads && has_mirror(view)) {
        mind_answer(mind, "We face each other, so my 3 o'clock is your 9.");
    }
    if (pleads || phrase_has(phrase, "first order next start begin")) {
        answer_order(mind);
    } else if (phrase_has(phrase, "belt drag")) {
        mind->told &= ~(1U << TOPIC_BELTS);
    } else if (named.gear_count == 1 && named.gears[0] != covered_in(view)) {
        mind_answer(mind, "%s, I see the mark for %s at %d o'clock.", viewpoint(view),
                    name_of(view, named.gears[0]), mark_of(view, named.gears[0]));
    } else if (phrase_has(phrase, "mark") || named.gear_count > 0) {
        mind->told &= ~(1U << TOPIC_MARKS);
    } else {
        return false;
    }
    return true;
}

static bool hear_progress(Mind *mind, const Phrase *phrase) {
    Fitter *fitter = (Fitter *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    Turns turns = read_turns(mind->view, &stated);
    if (is_knocking(mind->view)) {
        fitter->knock = turns.gear_count == 1 ? turns.gears[0] + 1 : 0;
        return fitter->knock != 0;
    }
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
    const escape_view *view = mind->view;
    Chain chain = find_chain(view);
    for (int link = 0; link < chain.count; link++) {
        int gear = chain.gears[link];
        int mark = mark_of(view, gear);
        if (fitter->hours[gear] != (has_mirror(view) ? mirrored(mark) : mark)) {
            mind_prompt(mind, "%s %s%s. %s mark is at %d o'clock.", OPENINGS[link],
                        name_of(view, gear), link == 0 ? ", as it drags the rest" : "",
                        has_mirror(view) ? "From behind, its" : "Its", mark);
            return true;
        }
    }
    return false;
}

static void knock(Mind *mind, Fitter *fitter) {
    if (fitter->knock != 0) {
        mind_press(mind, see_nth(mind->view, "gear", fitter->knock - 1));
        mind_confirm(mind, "I have knocked on %s.", name_of(mind->view, fitter->knock - 1));
        fitter->knock = 0;
    } else if (mind->follows) {
        mind->need = "Tell me which gear is covered, as in \"my top left\".";
        mind_prompt(mind, "Which of your gears is under a cover?");
    }
}

static Sentence list_belts(const escape_view *view) {
    Sentence list = {""};
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        if (gear != covered_in(view)) {
            sentence_add(&list, " %s", see_nth(view, "belt", gear)->label);
        }
    }
    return list;
}

static void drop_pin(Mind *mind) {
    Fitter *fitter = (Fitter *)mind->memory;
    const escape_view *view = mind->view;
    mind->need = NULL;
    if (is_knocking(view)) {
        knock(mind, fitter);
        return;
    }
    if (attempt_has_ended(&fitter->attempt, see(view, "pin"))) {
        mind_remark(mind, "It sprang back, so a ruby is off its mark.");
        memset(fitter->hours, 0, sizeof fitter->hours);
    }
    if (fitter->attempt.is_running || (!mind->follows && give_next_mark(mind, fitter))) {
        return;
    }
    fitter->attempt.is_wanted |= !mind->follows;
    if (attempt_make(mind, &fitter->attempt, see(view, "pin"), "Down goes the pin.") ||
        mind_tell(mind, TOPIC_MARKS, "%s, I see these marks: %s o'clock.",
                  has_mirror(view) ? "From behind the plate" : viewpoint(view),
                  list_hours(view, "mark").text) ||
        mind_tell(mind, TOPIC_BELTS, "The belts%s:%s", are_alike(view) ? ", from my side" : "",
                  list_belts(view).text)) {
        return;
    }
    mind_prompt(mind, "Say when to drop the pin.");
}

/* The gear that drives the rest begins with its ruby at the top, so that one can be followed. */
static void guess_moment(Mind *mind) {
    const escape_view *view = mind->view;
    int first = find_chain(view).gears[0];
    if (is_knocking(view)) {
        mind_press(mind, see_nth(view, "gear", mind_roll(mind, GEAR_COUNT)));
    } else if (see_nth(view, "gear", first)->rotation == see_nth(view, "mark", first)->rotation) {
        mind_press(mind, see(view, "pin"));
    }
}

static void offer_questions(Offer *offer) {
    int covered = covered_in(offer->view);
    if (are_alike(offer->view) && covered != NOTHING) {
        offer_reply(offer, "The cover is on %s gear.", name_of(offer->view, covered));
        return;
    }
    offer_reply(offer, "All %s are set. Drop the pin!", covered == NOTHING ? "four" : "three");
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
