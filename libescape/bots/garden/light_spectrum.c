/* Light Spectrum. The Explorer names the flowers, and turns the prisms as it is told. The Analyst
 * says what they want; for a bot, or when asked, it works out the angles too. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_FLOWERS,
    TOPIC_TABLE,
    PRISM_COUNT = 3,
    COLOUR_COUNT = 4,
    NOTCH_DEGREES = 30,
    COLOUR_DEGREES = 60,
    FULL_CIRCLE = 360
};

static const char *const SPECIES[] = {"bell bluebell",     "star",        "trumpet horn",
                                      "globe ball pompom", "spire spike", NULL};
static const char *const MIXTURES[] = {"orange", "violet", "green", "pink", "cream", "sky", NULL};

/* A bit for each of red, yellow, blue and white, in the order of a prism's angles. */
static const unsigned INGREDIENTS[] = {1 | 2, 1 | 4, 2 | 4, 1 | 8, 2 | 8, 4 | 8};

/* Notches, species and the chosen prism count from 1, so that 0 is none. */
typedef struct Glazier {
    int notches[PRISM_COUNT];
    int species[PRISM_COUNT];
    int chosen;
    int move_count;
    bool has_been_told;
    Attempt attempt;
} Glazier;
FITS_A_MIND(Glazier);

static Sentence name_flowers(const escape_view *view) {
    Sentence names = {"From the left, I have"};
    for (int flower = 0; flower < PRISM_COUNT; flower++) {
        sentence_add(&names, "%s%sa %s", flower == 0 ? " " : "", list_joint(flower, PRISM_COUNT),
                     sentence_uncapitalised(see_nth(view, "flower", flower)->label).text);
    }
    return names;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static int prism_asked(const escape_view *view, const Glazier *glazier) {
    for (int prism = 0; prism < PRISM_COUNT && glazier->chosen == 0; prism++) {
        if (see_nth(view, "prism", prism)->value * NOTCH_DEGREES >= COLOUR_COUNT * COLOUR_DEGREES) {
            return prism;
        }
    }
    return glazier->chosen - 1;
}

/* A small number names a prism, and the angles that follow go to it and those after it. */
static bool note_angles(Mind *mind, Glazier *glazier, const Phrase *stated) {
    int numbers[PHRASE_WORD_LIMIT];
    int count = numbers_named(stated, numbers);
    int prism = count == PRISM_COUNT ? 0 : prism_asked(mind->view, glazier);
    prism = mind_place_meant(mind, stated, prism);
    bool has_heard = false;
    for (int index = 0; index < stated->count; index++) {
        int number = phrase_number_at(stated, index);
        if (number >= 1 && number <= PRISM_COUNT) {
            prism = number - 1;
            glazier->chosen = number;
            has_heard = true;
        } else if (number >= 0 && number < FULL_CIRCLE && prism >= 0 && prism < PRISM_COUNT) {
            glazier->notches[prism++] = 1 + number / NOTCH_DEGREES;
            glazier->chosen = 0;
            glazier->has_been_told = true;
            has_heard = true;
        }
    }
    return has_heard;
}

static bool hear_angles(Mind *mind, const Phrase *phrase) {
    Phrase stated = stance_only(phrase, STATED);
    if (note_angles(mind, (Glazier *)mind->memory, &stated)) {
        mind_repeat(mind);
    } else if (mind->follows && kind_named(MIXTURES, phrase) != NOTHING) {
        mind->told &= ~(1U << TOPIC_TABLE);
    } else if (mind->follows && phrase_has(phrase, "red yellow blue white")) {
        mind_answer(mind, "My prisms show only degrees. Which angle is that?");
    } else {
        return false;
    }
    return true;
}

static void turn_prisms(Mind *mind) {
    Glazier *glazier = (Glazier *)mind->memory;
    const escape_view *view = mind->view;
    if (attempt_has_ended(&glazier->attempt, see(view, "cord"))) {
        mind_remark(mind, "They turned away.");
    }
    if (glazier->attempt.is_running ||
        mind_tell(mind, TOPIC_FLOWERS, "%s.", name_flowers(view).text) ||
        (mind->follows &&
         mind_tell(mind, TOPIC_TABLE,
                   "Orange is red and yellow; green, yellow and blue; violet, blue and red. White "
                   "makes red pink, yellow cream, and blue sky."))) {
        return;
    }
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        int notch = glazier->notches[prism] - 1;
        glazier->notches[prism] = 0;
        if (notch >= 0 && mind_set(mind, see_nth(view, "prism", prism), notch)) {
            mind_confirm(mind, "Prism %d is at %d°.", prism + 1, notch * NOTCH_DEGREES);
            mind->last_place = prism + 1;
            return;
        }
    }
    if (prism_asked(view, glazier) != NOTHING && mind->follows) {
        mind_prompt(mind, "What angle for prism %d?", prism_asked(view, glazier) + 1);
    } else if (mind->follows || glazier->has_been_told) {
        mind_prompt(mind, "All three are set. Open the shutter!");
    }
}

/* No two prisms ever need the same colour. */
static void guess_angles(Mind *mind) {
    Glazier *glazier = (Glazier *)mind->memory;
    int prism = prism_asked(mind->view, glazier);
    int colour = mind_roll(mind, COLOUR_COUNT);
    while (colour + 1 == glazier->notches[0] || colour + 1 == glazier->notches[1]) {
        colour = mind_roll(mind, COLOUR_COUNT);
    }
    if (mind_set(mind, see_nth(mind->view, "prism", prism),
                 colour * COLOUR_DEGREES / NOTCH_DEGREES)) {
        glazier->notches[prism] = colour + 1;
    }
}

static void offer_angles(Offer *offer) {
    const Glazier *glazier = offer->memory;
    for (int turn = 0; turn < PRISM_COUNT; turn++) {
        int prism = (turn + (glazier->chosen > 0 ? glazier->chosen - 1 : 0)) % PRISM_COUNT;
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            offer_reply(offer, "Prism %d to %d°.", prism + 1, colour * COLOUR_DEGREES);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

static int mixture_for(const escape_view *view, int species) {
    int mixture = kind_in(MIXTURES, see_nth(view, "want", species)->label);
    return mixture != NOTHING ? mixture : 0;
}

/* A prism gives the colour that its two flowers share. */
static void say_angles(Mind *mind, const Glazier *glazier) {
    static const int FLOWERS[PRISM_COUNT][2] = {{0, 1}, {0, 2}, {1, 2}};
    int degrees[PRISM_COUNT] = {0};
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        unsigned shared = ~0U;
        for (int side = 0; side < 2; side++) {
            shared &=
                INGREDIENTS[mixture_for(mind->view, glazier->species[FLOWERS[prism][side]] - 1)];
        }
        for (; shared > 1; shared >>= 1) {
            degrees[prism] += COLOUR_DEGREES;
        }
    }
    mind_answer(mind, "So turn the prisms to %d°, %d° and %d°.", degrees[0], degrees[1],
                degrees[2]);
}

static bool hear_flowers(Mind *mind, const Phrase *phrase) {
    Glazier *glazier = (Glazier *)mind->memory;
    Phrase heard = stance_only(phrase, STATED | OPEN);
    int named[PHRASE_WORD_LIMIT];
    int count = kinds_named(SPECIES, &heard, named);
    bool pleads = phrase_has(phrase, PLEAS);
    for (int index = 0; index < count && index < PRISM_COUNT; index++) {
        glazier->species[index] = count == PRISM_COUNT ? named[index] + 1 : glazier->species[index];
        mind_answer(mind, "The %s wants %s.", kind_name(SPECIES, named[index]).text,
                    kind_name(MIXTURES, mixture_for(mind->view, named[index])).text);
    }
    if (glazier->species[0] != 0 && (pleads || (count > 0 && !mind->follows))) {
        say_angles(mind, glazier);
    } else if (pleads) {
        mind_answer(mind, "Name all three flowers, from the left.");
    } else if (count == 0 && phrase_has(phrase, "red yellow blue white angle degree")) {
        mind->told &= ~(1U << TOPIC_TABLE);
    } else {
        return count > 0 || attempt_hear(&glazier->attempt, phrase, "shutter open");
    }
    return true;
}

static void work_shutter(Mind *mind) {
    Glazier *glazier = (Glazier *)mind->memory;
    const escape_node *cord = see(mind->view, "cord");
    if (attempt_has_ended(&glazier->attempt, cord)) {
        mind_confirm(mind, "They turned away.");
    }
    if (glazier->attempt.is_running ||
        attempt_make(mind, &glazier->attempt, cord, "Here comes the sun.") || !mind->follows ||
        mind_tell(mind, TOPIC_TABLE, "A prism gives: %s", see(mind->view, "angles")->text)) {
        return;
    }
    mind_prompt(mind, glazier->species[0] == 0 ? "What shape is each flower, from the left?"
                                               : "Say when to open the shutter.");
}

static void guess_shutter(Mind *mind) {
    if (has_lingered(mind, &((Glazier *)mind->memory)->move_count)) {
        mind_press(mind, see(mind->view, "cord"));
    }
}

static void offer_flowers(Offer *offer) {
    offer_reply(offer, "%s.", name_flowers(offer->view).text);
    offer_reply(offer, "Open the shutter!");
    offer_reply(offer, "%s. Any ideas?", name_flowers(offer->view).text);
}

const Skill LIGHT_SPECTRUM_SKILL = {
    "light_spectrum",
    {{"Give me a prism and an angle, such as \"prism 1 to 60\".", hear_angles, turn_prisms,
      guess_angles, offer_angles},
     {"Tell me the flowers' shapes: bell, star, trumpet, globe or spire.", hear_flowers,
      work_shutter, guess_shutter, offer_flowers}},
};
