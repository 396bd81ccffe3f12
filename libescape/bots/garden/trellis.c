/* The Trellis. Both roles find a way through their own thorns and tell it, and set their ties as
 * they are told. The Analyst makes the vine grow when asked. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_WAY,
    LANE_COUNT = 5,
    TIE_COUNT = 3,
    LEAN_COUNT = 3,
    STRAIGHT = 1
};

static const char *const LEANS[] = {"door glass left window", "straight", "pond path right", NULL};
static const char *const STUFFS[] = {"string", "raffia", "wire", NULL};

#define OPPOSITES "opposite other backward backwards contrary reverse reversed"

/* By role: what the leans are called on the axis that it sees. */
static const char *const SIGHTS[2][LEAN_COUNT] = {{"to the door", "straight up", "to the pond"},
                                                  {"to the glass", "straight up", "to the path"}};

typedef struct Trainer {
    int hoop;
    int wanted[TIE_COUNT]; /* a lean, counting from 1, or 0 */
    int told[TIE_COUNT];   /* the same, and kept once it is tied */
    int told_count;
    int contrary; /* the tie that pulls the opposite way, counting from 1, or 0 */
    Attempt attempt;
} Trainer;
FITS_A_MIND(Trainer);

/* It is here that a miss is noticed, so that what is heard after one is not forgotten with it. */
static Trainer *look(Mind *mind) {
    Trainer *trainer = mind_memory_for(mind, number_after(see(mind->view, "task")->label, 0));
    if (attempt_has_ended(&trainer->attempt, see(mind->view, "grow"))) {
        mind_regret(mind, "It went astray.");
        trainer->told_count = 0;
        mind->told = 0;
    }
    return trainer;
}

static bool is_clear(const escape_view *view, int tie, int lane) {
    const char *row = see_nth(view, "row", tie)->label;
    for (int index = 0; number_after(row, index) != NOTHING; index++) {
        if (number_after(row, index) == lane) {
            return true;
        }
    }
    return strstr(row, "every") != NULL && lane >= 1 && lane <= LANE_COUNT;
}

/* Fills in the leans from this tie upwards. */
static bool find_way(const escape_view *view, int tie, int lane, int leans[TIE_COUNT]) {
    for (int lean = 0; tie < TIE_COUNT && lean < LEAN_COUNT; lean++) {
        leans[tie] = lean;
        if (is_clear(view, tie, lane + lean - STRAIGHT) &&
            find_way(view, tie + 1, lane + lean - STRAIGHT, leans)) {
            return true;
        }
    }
    return tie == TIE_COUNT;
}

/* The tie whose stuff the sentence names, or NOTHING. */
static int tie_named(const escape_view *view, const Phrase *stated) {
    int stuff = kind_named(STUFFS, stated);
    for (int tie = 0; tie < TIE_COUNT && stuff != NOTHING; tie++) {
        if (kind_in(STUFFS, see_nth(view, "tie", tie)->label) == stuff) {
            return tie;
        }
    }
    return NOTHING;
}

static bool hear_warning(Mind *mind, Trainer *trainer, const Phrase *stated) {
    int tie = tie_named(mind->view, stated);
    if (tie == NOTHING || !phrase_has(stated, OPPOSITES)) {
        return false;
    }
    trainer->contrary = tie + 1;
    memcpy(trainer->wanted, trainer->told, sizeof trainer->wanted);
    mind_confirm(mind, "I will set that one backwards.");
    return true;
}

/* Three leans are the whole way. Fewer go to the ties that are named, or else to the next. */
static bool hear_leans(Mind *mind, Trainer *trainer, const Phrase *stated) {
    int leans[PHRASE_WORD_LIMIT];
    int ties[PHRASE_WORD_LIMIT];
    int count = kinds_named(LEANS, stated, leans);
    if (count == 1 && phrase_has(stated, "all every")) {
        leans[1] = leans[2] = leans[0];
        count = TIE_COUNT;
    }
    bool are_named = count < TIE_COUNT && phrase_places(stated, "tie", TIE_COUNT, ties) == count;
    int first = count == TIE_COUNT ? 0 : mind_place_meant(mind, stated, trainer->told_count);
    if (count == 1 && tie_named(mind->view, stated) != NOTHING && !phrase_has(stated, OPPOSITES)) {
        first = tie_named(mind->view, stated);
    }
    first = count == 1 && phrase_has(stated, "middle") ? 1 : first;
    if (count == 0 || (!are_named && first + count > TIE_COUNT)) {
        return false;
    }
    for (int index = 0; index < count; index++) {
        int tie = are_named ? ties[index] : first + index;
        trainer->wanted[tie] = leans[index] + 1;
        trainer->told[tie] = trainer->wanted[tie];
        trainer->told_count = tie + 1 > trainer->told_count ? tie + 1 : trainer->told_count;
        mind->last_place = tie + 1;
    }
    /* Naming the last tie does not settle those below it. */
    for (int tie = trainer->told_count - 1; tie >= 0; tie--) {
        trainer->told_count = trainer->told[tie] == 0 ? tie : trainer->told_count;
    }
    return true;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Trainer *trainer = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    bool is_warned = hear_warning(mind, trainer, &stated);
    if (hear_leans(mind, trainer, &stated) || is_warned) {
        if (mind->follows && phrase_word_is(phrase, phrase->count - 1, "grow")) {
            attempt_hear(&trainer->attempt, phrase, "grow");
        }
        mind_repeat(mind);
    } else if (attempt_hear(&trainer->attempt, phrase, "grow")) {
        if (trainer->told_count < TIE_COUNT) {
            mind_confirm(mind, "First I need all my ties.");
        }
        mind_repeat(mind);
    } else if (mind->follows && phrase_has(phrase, "redo over restart")) {
        trainer->told_count = 0;
    } else if (mind->follows && phrase_has(phrase, "mine my")) {
        mind->told = 0;
    } else {
        return false;
    }
    return true;
}

static bool tie_up(Mind *mind, Trainer *trainer) {
    for (int tie = 0; tie < TIE_COUNT; tie++) {
        const escape_node *node = see_nth(mind->view, "tie", tie);
        int lean = trainer->wanted[tie] - 1;
        if (lean >= 0 && trainer->contrary == tie + 1) {
            lean = 2 * STRAIGHT - lean;
        }
        trainer->wanted[tie] = 0;
        if (lean >= 0 && lean != node->value && mind_set(mind, node, lean)) {
            return true;
        }
    }
    return false;
}

/* Empty where every tie pulls true. */
static Sentence warning_in(const escape_view *view) {
    Sentence warning = {""};
    const char *line = see(view, "contrary")->label;
    if (line[0] != '\0') {
        sentence_add(&warning, "Mind: at this hoop, the %s pulls the opposite way.",
                     kind_name(STUFFS, kind_in(STUFFS, line)).text);
    }
    return warning;
}

static bool tell_way(Mind *mind) {
    const escape_view *view = mind->view;
    const char *const *sights = SIGHTS[role_in(view)];
    int leans[TIE_COUNT] = {0};
    return (mind->told >> TOPIC_WAY & 1U) == 0 &&
           find_way(view, 0, number_after(see(view, "start")->label, 0), leans) &&
           mind_tell(mind, TOPIC_WAY, "Tie it %s, then %s, then %s.%s%s", sights[leans[0]],
                     sights[leans[1]], sights[leans[2]], is_there(see(view, "contrary")) ? " " : "",
                     warning_in(view).text);
}

static void play(Mind *mind) {
    static const char *const ORDINALS[TIE_COUNT] = {"first", "second", "third"};
    Trainer *trainer = look(mind);
    const escape_view *view = mind->view;
    if (trainer->attempt.is_running || tell_way(mind) || tie_up(mind, trainer)) {
        return;
    }
    if (trainer->told_count < TIE_COUNT) {
        if (mind->follows) {
            mind_prompt(mind, "Which way is my %s tie?", ORDINALS[trainer->told_count]);
        }
    } else if (role_in(view) == ESCAPE_EXPLORER) {
        mind_prompt(mind, "Mine are tied. Make it grow!");
    } else if (!attempt_make(mind, &trainer->attempt, see(view, "grow"), "Up it goes.") &&
               mind->follows) {
        mind_prompt(mind, "Mine are tied. Say when to make it grow.");
    }
}

static void guess(Mind *mind) {
    Trainer *trainer = look(mind);
    if (trainer->told_count < TIE_COUNT) {
        trainer->told_count += mind_set(mind, see_nth(mind->view, "tie", trainer->told_count),
                                        mind_roll(mind, LEAN_COUNT));
    } else {
        mind_press(mind, see(mind->view, "grow"));
    }
}

static void offer(Offer *offer) {
    const Trainer *trainer = offer->memory;
    for (int lean = 0; trainer->told_count < TIE_COUNT && lean < LEAN_COUNT; lean++) {
        offer_reply(offer, "Tie %d: %s.", trainer->told_count + 1,
                    SIGHTS[role_in(offer->view)][lean]);
    }
    if (is_there(see(offer->view, "contrary")) && trainer->contrary == 0) {
        offer_reply(offer, "%s", warning_in(offer->view).text);
    }
    if (trainer->told_count == TIE_COUNT && role_in(offer->view) == ESCAPE_EXPLORER) {
        offer_reply(offer, "Make it grow!");
    }
    if (trainer->told_count > 0) {
        offer_reply(offer, "Let's redo your ties.");
    }
}

const Skill TRELLIS_SKILL = {
    "trellis",
    {{"Give me three ties, each to the glass, to the path, or straight up.", hear, play, guess,
      offer},
     {"Give me three ties, each to the door, to the pond, or straight up. Or say \"grow\".", hear,
      play, guess, offer}},
};
