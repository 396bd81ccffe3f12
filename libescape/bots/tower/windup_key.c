/* The Windup Key. For each spring, both roles say the half that they see, ask for the other, and
 * set their key to both. The Analyst winds the spring when asked. If there are belts, each says
 * what the other's is. */
#include "bots/attempt.h"
#include "bots/tower/number_words.h"
#include "bots/tower/tower.h"

enum {
    SPRING_COUNT = 3,
    SLIDER_STEP = 5, /* speeds are in beats a minute */
    SLOWEST = 20,
    FASTEST = 130,
    NUDGE = 10,
    MINUTE_MS = 60 * 1000,
    /* Within 15 % of three of the metronome's marks, which no other speed betters. */
    SAFEST_SPEED = 95
};

typedef enum Way {
    UNKNOWN_WAY,
    CLOCKWISE,
    ANTICLOCKWISE
} Way;

typedef enum Belt {
    STRAIGHT,
    CROSSED,
    DOUBLING
} Belt;

static const Lore BELTS[] = {
    {"is straight, so it changes nothing", "belt_straight", "straight plain", ""},
    {"is crossed, so turn the other way", "belt_crossed", "crossed twisted", ""},
    {"doubles, so go at half the speed", "belt_doubling", "double doubling half halve", ""},
    {NULL, NULL, NULL, NULL}};

typedef struct Winder {
    int spring;
    Belt belt; /* its own */
    bool knows_belt;
    Way way;
    int speed;
    Attempt attempt;
} Winder;
FITS_A_MIND(Winder);

static const char *way_name(Way way) {
    return way == CLOCKWISE ? "clockwise" : "anticlockwise";
}

static bool sees_coil(const escape_view *view) {
    return is_there(see(view, "coil"));
}

static bool has_clutch(const escape_view *view) {
    return !has_state(see(view, "clutch"), ESCAPE_STATE_PARTNERS);
}

/* NOTHING if there are no belts. */
static int partners_belt(const escape_view *view) {
    return lore_of_art(BELTS, see(view, "belt")->art);
}

/* Begins afresh with each spring, and takes its own half from the view. */
static Winder *look(Mind *mind) {
    Winder *winder = (Winder *)mind->memory;
    int spring = 0;
    while (spring + 1 < SPRING_COUNT &&
           has_state(see_nth(mind->view, "spring", spring), ESCAPE_STATE_DONE)) {
        spring++;
    }
    if (spring != winder->spring) {
        *winder = (Winder){.spring = spring};
        mind->prompt.text[0] = '\0';
    }
    int beat_ms = see(mind->view, "arm")->motion.duration_ms;
    if (beat_ms > 0) {
        winder->speed = (MINUTE_MS + beat_ms / 2) / beat_ms;
    } else {
        bool is_clockwise = strcmp(see(mind->view, "coil")->art, "coil_clockwise") == 0;
        winder->way = is_clockwise ? CLOCKWISE : ANTICLOCKWISE;
    }
    return winder;
}

/* ---- Hearing ---------------------------------------------------------------------------- */

static Way way_in(const Phrase *stated, Way present) {
    /* The longest of these is cut short, as all words are. */
    if (phrase_has(stated, "anticlockwise counterclockwis anti counter ccw acw left")) {
        return ANTICLOCKWISE;
    }
    if (phrase_has(stated, "clockwise cw")) {
        return CLOCKWISE;
    }
    if (present != UNKNOWN_WAY && phrase_has(stated, "other opposite reverse")) {
        return present == CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
    }
    return UNKNOWN_WAY;
}

/* The last speed that it gives, or 0. */
static int speed_in(const Phrase *stated, int present) {
    int step = phrase_has(stated, "faster quicker up") - phrase_has(stated, "slower slow down");
    step =
        phrase_has(stated, "too") ? phrase_has(stated, "slow") - phrase_has(stated, "fast") : step;
    int speed =
        present != 0 && step != 0 && !phrase_has(stated, "wind") ? present + step * NUDGE : 0;
    for (int index = 0; index < stated->count; index++) {
        int number = number_read(stated, &index);
        speed = number >= SLOWEST ? number : speed;
    }
    return speed;
}

/* "Wind it clockwise" gives a direction and no more, but "clockwise; wind it" is an order too. */
static bool ends_with_setting(const Phrase *stated) {
    Phrase clause = {.count = 0};
    for (int index = phrase_clause_start(stated, stated->count - 1);
         index >= 0 && index < stated->count; index++) {
        clause.words[clause.count++] = stated->words[index];
    }
    return way_in(&clause, CLOCKWISE) != UNKNOWN_WAY || speed_in(&clause, 0) != 0;
}

/* Returns whether a belt was named. */
static bool hear_belt(const Mind *mind, Winder *winder, const Phrase *stated) {
    int belts[PHRASE_WORD_LIMIT];
    if (partners_belt(mind->view) == NOTHING || lore_named(BELTS, stated, belts) != 1) {
        return false;
    }
    if (phrase_has(stated, "your yours") || !phrase_has(stated, "my mine")) {
        winder->belt = (Belt)belts[0];
        winder->knows_belt = true;
    }
    return true;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Winder *winder = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    bool names_belt = hear_belt(mind, winder, &stated);
    Way way = way_in(&stated, names_belt ? UNKNOWN_WAY : winder->way);
    int speed = speed_in(&stated, winder->speed);
    if (speed != 0 && (speed < SLOWEST || speed > FASTEST)) {
        mind_answer(mind, "My key turns at %d to %d a minute.", SLOWEST, FASTEST);
        return true;
    }
    bool has_coil = sees_coil(mind->view);
    bool disagrees = has_coil ? way != UNKNOWN_WAY && way != winder->way
                              : speed != 0 && (speed > winder->speed + SLIDER_STEP ||
                                               speed < winder->speed - SLIDER_STEP);
    bool gives_setting = way != UNKNOWN_WAY || speed != 0 || names_belt;
    bool is_go =
        !ends_with_setting(&stated) && attempt_hear(&winder->attempt, phrase, "wind clutch");
    winder->speed = has_coil && speed != 0 ? speed : winder->speed;
    winder->way = !has_coil && way != UNKNOWN_WAY ? way : winder->way;
    bool asks = !gives_setting && !is_go &&
                phrase_has(phrase, "way direction speed fast beat belt turning going");
    if (mind->follows && (disagrees || asks)) {
        winder->attempt.is_wanted = false;
        mind->told = 0;
    }
    mind_repeat(mind);
    return gives_setting || is_go || asks;
}

/* ---- Playing ---------------------------------------------------------------------------- */

/* The speed comes last, as it shows the partner that the key is turning. */
static bool set_key(Mind *mind, Way way, int speed, Belt belt) {
    const escape_node *choice = see(mind->view, "way");
    const escape_node *slider = see(mind->view, "speed");
    int steps = ((belt == DOUBLING ? speed / 2 : speed) + SLIDER_STEP / 2) / SLIDER_STEP;
    bool is_anticlockwise = (way == ANTICLOCKWISE) != (belt == CROSSED);
    return (choice->value != is_anticlockwise && mind_set(mind, choice, is_anticlockwise)) ||
           (slider->value != steps && mind_set(mind, slider, steps));
}

static bool tell_own_half(Mind *mind, const Winder *winder) {
    Sentence name = sentence_uncapitalised(see_nth(mind->view, "spring", winder->spring)->label);
    if (sees_coil(mind->view)) {
        return mind_tell(mind, winder->spring, "I can see the %s spring: it winds %s.", name.text,
                         way_name(winder->way));
    }
    return mind_tell(mind, winder->spring, "I have the %s spring's metronome: %d beats a minute.",
                     name.text, winder->speed);
}

static bool tell_belt(Mind *mind, const Winder *winder) {
    int belt = partners_belt(mind->view);
    return belt != NOTHING &&
           mind_tell(mind, SPRING_COUNT + winder->spring, "Your belt %s.", BELTS[belt].spoken);
}

/* The question for what it has yet to be told, or null. */
static const char *question_for(const escape_view *view, const Winder *winder) {
    if (winder->speed == 0) {
        return "How many beats a minute is your metronome?";
    }
    if (winder->way == UNKNOWN_WAY) {
        return "Which way does the spring wind?";
    }
    return partners_belt(view) == NOTHING || winder->knows_belt
               ? NULL
               : "Is my belt straight, crossed or doubling?";
}

static void report_key(Mind *mind) {
    const escape_view *view = mind->view;
    const char *next = has_clutch(view) ? "Say when to wind." : "Wind when you are ready.";
    /* Another bot would take a belted key's setting for the spring's. */
    if (!mind->follows && partners_belt(view) != NOTHING) {
        mind_prompt(mind, "My key is turning, and I have allowed for its belt. %s", next);
    } else {
        mind_prompt(mind, "My key is turning %s, at %s. %s",
                    way_name(see(view, "way")->value != 0 ? ANTICLOCKWISE : CLOCKWISE),
                    see(view, "speed")->text, next);
    }
}

static void play(Mind *mind) {
    Winder *winder = look(mind);
    const escape_node *clutch = see(mind->view, "clutch");
    if (attempt_has_ended(&winder->attempt, clutch)) {
        mind_remark(mind, "It slipped. Check your key against mine.");
    }
    if (winder->attempt.is_running || tell_own_half(mind, winder) || tell_belt(mind, winder)) {
        return;
    }
    const char *question = question_for(mind->view, winder);
    if (question != NULL) {
        winder->attempt.is_wanted = false;
        if (mind->follows) {
            mind_prompt(mind, "%s", question);
        }
        return;
    }
    bool was_wanted = winder->attempt.is_wanted && has_clutch(mind->view);
    if (set_key(mind, winder->way, winder->speed, winder->belt) ||
        attempt_make(mind, &winder->attempt, clutch, "Together, then. Keep it steady!")) {
        return;
    }
    if (was_wanted) {
        mind_remark(mind, "Your key is still.");
    }
    if (mind->follows || !has_clutch(mind->view)) {
        report_key(mind);
    }
}

static void guess(Mind *mind) {
    const Winder *winder = look(mind);
    if (!set_key(mind, winder->way, winder->speed != 0 ? winder->speed : SAFEST_SPEED, STRAIGHT)) {
        mind_press(mind, see(mind->view, "clutch"));
    }
}

/* The metronome is there to be followed, so the speed on offer is that of the person's own key. */
static void offer(Offer *offer) {
    const escape_node *slider = see(offer->view, "speed");
    int belt = partners_belt(offer->view);
    if (sees_coil(offer->view)) {
        offer_reply(offer, "It winds clockwise.");
        offer_reply(offer, "It winds anticlockwise.");
    } else if (belt != NOTHING && is_there(see(offer->view, "scale"))) {
        offer_reply(offer, "%s", see(offer->view, "scale")->label);
    } else if (slider->value * SLIDER_STEP >= SLOWEST) {
        offer_reply(offer, "My speed reads %s.", slider->text);
    }
    if (belt != NOTHING) {
        offer_reply(offer, "Your belt %s.", BELTS[belt].spoken);
    }
    if (!has_clutch(offer->view) && slider->value > 0) {
        offer_reply(offer, "Ready. Wind the spring!");
    }
}

const Skill WINDUP_KEY_SKILL = {
    "windup_key",
    {{"Tell me which way the spring winds, or its beats a minute.", hear, play, guess, offer},
     {"Tell me which way the spring winds, or its beats a minute, or say \"wind\".", hear, play,
      guess, offer}},
};
