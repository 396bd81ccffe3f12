/* Light Spectrum. The Explorer names the flowers, and turns the prisms as it is told. The Analyst
 * says what they want; for a bot, or when asked, it works out the angles too. The prisms may
 * be marked in degrees, colours or months. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    TOPIC_FLOWERS,
    TOPIC_TABLE,
    TOPIC_CALENDAR,
    PRISM_COUNT = 3,
    COLOUR_COUNT = 4,
    MONTH_COUNT = 12,
    NOTCH_DEGREES = 30,
    COLOUR_DEGREES = 60,
    FULL_CIRCLE = 360
};

static const char *const SPECIES[] = {"bell bluebell",     "star",        "trumpet horn",
                                      "globe ball pompom", "spire spike", NULL};
static const char *const MIXTURES[] = {"orange", "violet", "green", "pink", "cream", "sky", NULL};
static const char *const COLOURS[] = {"red", "yellow", "blue", "white", NULL};
static const char *const MONTHS[] = {
    "january jan",  "february feb", "march mar",  "april apr",          "may",
    "june jun",     "july jul",     "august aug", "september sep sept", "october oct",
    "november nov", "december dec", NULL};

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

static Sentence name_degrees(int degrees) {
    Sentence name = {""};
    sentence_add(&name, "%d°", degrees);
    return name;
}

static Sentence name_month(int month) {
    Sentence name = kind_name(MONTHS, (month + MONTH_COUNT) % MONTH_COUNT);
    name.text[0] = (char)(name.text[0] - 'a' + 'A');
    return name;
}

/* The setting that gives a colour, in the words of the Analyst's papers. */
static Sentence name_setting(const escape_view *view, int prism, int colour) {
    Phrase calendar;
    int months[PHRASE_WORD_LIMIT];
    phrase_read(&calendar, see(view, "calendar")->text);
    if (kinds_named(MONTHS, &calendar, months) == PRISM_COUNT) {
        return name_month(months[prism] + colour * COLOUR_DEGREES / NOTCH_DEGREES);
    }
    return is_there(see(view, "angles")) ? name_degrees(colour * COLOUR_DEGREES)
                                         : kind_name(COLOURS, colour);
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static int step_degrees(const escape_node *prism) {
    return FULL_CIRCLE / (prism->maximum + 1);
}

/* The words on the prisms' scales, or null if they are in degrees. */
static const char *const *marks_in(const escape_view *view) {
    const escape_node *prism = see(view, "prism.1");
    if (step_degrees(prism) == COLOUR_DEGREES) {
        return COLOURS;
    }
    return kind_in(MONTHS, prism->glyph) != NOTHING ? MONTHS : NULL;
}

static int prism_asked(const escape_view *view, const Glazier *glazier) {
    for (int prism = 0; prism < PRISM_COUNT && glazier->chosen == 0; prism++) {
        const escape_node *node = see_nth(view, "prism", prism);
        if (node->value * step_degrees(node) >= COLOUR_COUNT * COLOUR_DEGREES) {
            return prism;
        }
    }
    return glazier->chosen - 1;
}

/* The notch that the word at `index` would be on this prism's scale, or NOTHING. */
static int notch_at(const escape_view *view, const Phrase *stated, int index, int prism) {
    const char *const *marks = marks_in(view);
    const escape_node *node = see_nth(view, "prism", prism);
    int number = phrase_number_at(stated, index);
    if (marks == NULL) {
        return number >= 0 && number < FULL_CIRCLE ? number / NOTCH_DEGREES : NOTHING;
    }
    int mark = kind_at(marks, stated, index);
    if (mark == NOTHING || marks == COLOURS) {
        return mark;
    }
    return (node->value + mark - kind_in(MONTHS, node->glyph) + MONTH_COUNT) % MONTH_COUNT;
}

/* A small number names a prism, and the settings that follow go to it and those after it. Of two
 * whole sets, the first is only the working. */
static bool note_angles(Mind *mind, Glazier *glazier, const Phrase *stated) {
    const char *const *marks = marks_in(mind->view);
    int named[PHRASE_WORD_LIMIT];
    int count = marks != NULL ? kinds_named(marks, stated, named) : numbers_named(stated, named);
    int skipped = marks == MONTHS && count == 2 * PRISM_COUNT ? PRISM_COUNT : 0;
    int prism = count - skipped == PRISM_COUNT ? 0 : prism_asked(mind->view, glazier);
    prism = mind_place_meant(mind, stated, prism);
    bool has_heard = false;
    for (int index = 0; index < stated->count; index++) {
        int number =
            phrase_word_is(stated, index, "last") ? PRISM_COUNT : phrase_number_at(stated, index);
        int notch = prism >= 0 && prism < PRISM_COUNT ? notch_at(mind->view, stated, index, prism)
                                                      : NOTHING;
        if (number >= 1 && number <= PRISM_COUNT) {
            prism = number - 1;
            glazier->chosen = number;
            has_heard = true;
        } else if (notch != NOTHING && skipped-- <= 0) {
            glazier->notches[prism++] = 1 + notch;
            glazier->chosen = 0;
            glazier->has_been_told = true;
            has_heard = true;
        }
    }
    return has_heard;
}

static bool hear_angles(Mind *mind, const Phrase *phrase) {
    Phrase stated = stance_only(phrase, STATED);
    int numbers[PHRASE_WORD_LIMIT];
    if (marks_in(mind->view) != NULL) {
        mind->need = "Give me a prism and a mark on its scale, which is a colour or a month.";
    }
    Glazier *glazier = (Glazier *)mind->memory;
    bool has_stray_colour =
        marks_in(mind->view) != COLOURS && kind_named(COLOURS, phrase) != NOTHING;
    if (note_angles(mind, glazier, &stated) && (glazier->chosen == 0 || !has_stray_colour)) {
        mind_repeat(mind);
    } else if (mind->follows && marks_in(mind->view) != COLOURS &&
               kind_named(MIXTURES, phrase) != NOTHING) {
        mind->told &= ~(1U << TOPIC_TABLE);
    } else if (mind->follows && marks_in(mind->view) == MONTHS &&
               (kind_named(COLOURS, phrase) != NOTHING || numbers_named(phrase, numbers) > 0)) {
        mind_remark(mind, "My prisms show only months.");
    } else if (mind->follows && marks_in(mind->view) == NULL &&
               kind_named(COLOURS, phrase) != NOTHING) {
        mind_remark(mind, "My prisms show only degrees.");
    } else {
        return false;
    }
    return true;
}

static Sentence name_notch(const escape_view *view, int prism, int notch) {
    const escape_node *node = see_nth(view, "prism", prism);
    if (marks_in(view) == MONTHS) {
        return name_month(kind_in(MONTHS, node->glyph) + notch - node->value);
    }
    return marks_in(view) == COLOURS ? kind_name(COLOURS, notch)
                                     : name_degrees(notch * NOTCH_DEGREES);
}

static void turn_prisms(Mind *mind) {
    Glazier *glazier = (Glazier *)mind->memory;
    const escape_view *view = mind->view;
    if (attempt_has_ended(&glazier->attempt, see(view, "cord"))) {
        mind_remark(mind, "They turned away.");
    }
    if (glazier->attempt.is_running ||
        mind_tell(mind, TOPIC_FLOWERS, "%s.", name_flowers(view).text) ||
        (mind->follows && marks_in(view) != COLOURS &&
         mind_tell(mind, TOPIC_TABLE,
                   "Orange is red and yellow; green, yellow and blue; violet, blue and red. White "
                   "makes red pink, yellow cream, and blue sky."))) {
        return;
    }
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        int notch = glazier->notches[prism] - 1;
        glazier->notches[prism] = 0;
        if (notch >= 0 && mind_set(mind, see_nth(view, "prism", prism), notch)) {
            mind_confirm(mind, "Prism %d is at %s.", prism + 1,
                         name_notch(view, prism, notch).text);
            mind->last_place = prism + 1;
            return;
        }
    }
    if (prism_asked(view, glazier) != NOTHING && mind->follows) {
        mind_prompt(mind, "What %s for prism %d?", marks_in(view) == NULL ? "angle" : "setting",
                    prism_asked(view, glazier) + 1);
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
    const escape_node *node = see_nth(mind->view, "prism", prism);
    if (mind_set(mind, node, colour * COLOUR_DEGREES / step_degrees(node))) {
        glazier->notches[prism] = colour + 1;
    }
}

static void offer_angles(Offer *offer) {
    const Glazier *glazier = offer->memory;
    for (int turn = 0; turn < PRISM_COUNT; turn++) {
        int prism = (turn + (glazier->chosen > 0 ? glazier->chosen - 1 : 0)) % PRISM_COUNT;
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            offer_reply(offer, "Prism %d to %s.", prism + 1,
                        name_setting(offer->view, prism, colour).text);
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
    const escape_view *view = mind->view;
    int colours[PRISM_COUNT] = {0};
    for (int prism = 0; prism < PRISM_COUNT; prism++) {
        unsigned shared = ~0U;
        for (int side = 0; side < 2; side++) {
            shared &= INGREDIENTS[mixture_for(view, glazier->species[FLOWERS[prism][side]] - 1)];
        }
        for (; shared > 1; shared >>= 1) {
            colours[prism]++;
        }
    }
    if (is_there(see(view, "calendar"))) {
        mind_answer(mind, "They need %d°, %d° and %d°, and I count on from %s, %s and %s.",
                    colours[0] * COLOUR_DEGREES, colours[1] * COLOUR_DEGREES,
                    colours[2] * COLOUR_DEGREES, name_setting(view, 0, 0).text,
                    name_setting(view, 1, 0).text, name_setting(view, 2, 0).text);
    }
    mind_answer(mind, "So turn the prisms to %s, %s and %s.",
                name_setting(view, 0, colours[0]).text, name_setting(view, 1, colours[1]).text,
                name_setting(view, 2, colours[2]).text);
}

/* A chart that spells its mixtures out leaves nothing for another bot's wall to add. */
static void say_want(Mind *mind, int species) {
    const char *line = see_nth(mind->view, "want", species)->label;
    if (kind_in(COLOURS, line) == NOTHING) {
        mind_answer(mind, "The %s wants %s.", kind_name(SPECIES, species).text,
                    kind_name(MIXTURES, mixture_for(mind->view, species)).text);
    } else if (mind->follows) {
        mind_answer(mind, "%s.", line);
    }
}

static bool hear_flowers(Mind *mind, const Phrase *phrase) {
    Glazier *glazier = (Glazier *)mind->memory;
    Phrase heard = stance_only(phrase, STATED | OPEN);
    int named[PHRASE_WORD_LIMIT];
    int count = kinds_named(SPECIES, &heard, named);
    bool pleads = phrase_has(phrase, PLEAS);
    for (int index = 0; index < count && index < PRISM_COUNT; index++) {
        glazier->species[index] = count == PRISM_COUNT ? named[index] + 1 : glazier->species[index];
        say_want(mind, named[index]);
    }
    if (glazier->species[0] != 0 && (pleads || (count > 0 && !mind->follows))) {
        say_angles(mind, glazier);
    } else if (pleads) {
        mind_answer(mind, "Name all three flowers, from the left.");
    } else if (count == 0 && phrase_has(phrase, "red yellow blue white angle degree month")) {
        mind->told = 0;
        mind_repeat(mind);
    } else {
        return count > 0 || attempt_hear(&glazier->attempt, phrase, "shutter open");
    }
    return true;
}

static bool tell_tables(Mind *mind) {
    const escape_node *angles = see(mind->view, "angles");
    const escape_node *calendar = see(mind->view, "calendar");
    return (is_there(angles) && mind_tell(mind, TOPIC_TABLE, "A prism gives: %s", angles->text)) ||
           (is_there(calendar) &&
            mind_tell(mind, TOPIC_CALENDAR, "%s. %s", calendar->label, calendar->text));
}

static void work_shutter(Mind *mind) {
    Glazier *glazier = (Glazier *)mind->memory;
    const escape_node *cord = see(mind->view, "cord");
    if (attempt_has_ended(&glazier->attempt, cord)) {
        mind_confirm(mind, "They turned away.");
    }
    if (glazier->attempt.is_running ||
        attempt_make(mind, &glazier->attempt, cord, "Here comes the sun.") || !mind->follows ||
        tell_tables(mind)) {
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
