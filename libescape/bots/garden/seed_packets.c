/* Seed Packets. The Explorer describes one packet at a time, and sows it where it is told. The
 * Analyst looks each up in the guide, and waters the beds when asked. */
#include "bots/garden/garden.h"
#include "bots/garden/kinds.h"

enum {
    MOST_PACKETS = 7,
    KIND_COUNT = 3,
    BED_COUNT = KIND_COUNT * KIND_COUNT
};

static const char *const SHAPES[] = {"round circle circular ball", "teardrop drop tear pear",
                                     "crescent moon banana", NULL};
static const char *const MARKINGS[] = {"striped stripe stripy stripey banded",
                                       "spotted spot spotty dot dotted dotty",
                                       "plain blank unmarked", NULL};
static const char *const LIGHTS[] = {"sun sunny full top", "half dappled partial", "deep bottom",
                                     NULL};
static const char *const SOILS[] = {"sand sandy", "loam", "bog boggy", NULL};

#define SEALS "seal sealed wax"

/* Kinds count from 1 here, so that 0 is one that has not been said. */
typedef struct Sower {
    unsigned settled; /* a bit for each packet */
    int chosen;
    int row;
    int column;
    bool is_sealed;
    Attempt attempt;
    int guesses[2];
} Sower;
FITS_A_MIND(Sower);

static void note_kind(int *noted, const char *const *kinds, const Phrase *phrase) {
    int kind = kind_named(kinds, phrase);
    *noted = kind != NOTHING ? kind + 1 : *noted;
}

static bool is_sealed(const escape_node *packet) {
    return strstr(packet->art, "sealed") != NULL;
}

static Sentence describe(const escape_node *packet) {
    Sentence words = {""};
    sentence_add(&words, "a %s, %s seed%s", kind_name(SHAPES, kind_in(SHAPES, packet->label)).text,
                 kind_name(MARKINGS, kind_in(MARKINGS, packet->label)).text,
                 is_sealed(packet) ? ", with a wax seal" : "");
    return words;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static int packet_in_hand(const escape_view *view, const Sower *sower) {
    for (int packet = 0; packet < MOST_PACKETS && sower->chosen == 0; packet++) {
        const escape_node *node = see_nth(view, "packet", packet);
        if (is_there(node) && ((sower->settled >> packet & 1U) == 0 || node->parent[0] == '\0')) {
            return packet;
        }
    }
    return sower->chosen - 1;
}

/* Of two that look alike, the one in hand is meant, unless a seal tells them apart. */
static int packet_named(const escape_view *view, const Sower *sower, const Phrase *stated) {
    int best = NOTHING;
    int best_score = 0;
    for (int packet = 0; packet < MOST_PACKETS; packet++) {
        const escape_node *node = see_nth(view, "packet", packet);
        int score = 1 + (packet == packet_in_hand(view, sower)) +
                    2 * (is_sealed(node) == phrase_has(stated, SEALS));
        if (is_there(node) && kind_named(SHAPES, stated) == kind_in(SHAPES, node->label) &&
            kind_named(MARKINGS, stated) == kind_in(MARKINGS, node->label) && score > best_score) {
            best = packet;
            best_score = score;
        }
    }
    return best;
}

static bool hear_bed(Mind *mind, const Phrase *phrase) {
    Sower *sower = (Sower *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    bool has_bed = kind_named(LIGHTS, &stated) != NOTHING || kind_named(SOILS, &stated) != NOTHING;
    int packet = packet_named(mind->view, sower, &stated);
    if (packet == NOTHING && has_bed) {
        packet = mind_place_meant(mind, phrase, packet_in_hand(mind->view, sower));
    }
    if (packet != NOTHING) {
        sower->chosen = packet + 1;
        note_kind(&sower->row, LIGHTS, &stated);
        note_kind(&sower->column, SOILS, &stated);
    } else if (mind->follows && phrase_has(&stated, "check over recheck")) {
        sower->settled = 0;
    } else if (!phrase_has(phrase, "next seal wax describe")) {
        return false;
    }
    mind_repeat(mind);
    return true;
}

static void sow(Mind *mind) {
    Sower *sower = (Sower *)mind->memory;
    if (attempt_has_ended(&sower->attempt, see(mind->view, "can"))) {
        mind_regret(mind, "They did not all come up. Let us go through them again.");
        sower->settled = 0;
    }
    if (sower->attempt.is_running) {
        return;
    }
    int index = packet_in_hand(mind->view, sower);
    const escape_node *packet = see_nth(mind->view, "packet", index);
    if (index == NOTHING) {
        mind_prompt(mind, "They are all sown. Water them!");
    } else if (sower->row != 0 && sower->column != 0) {
        const escape_node *bed =
            see_nth(mind->view, "bed", (sower->row - 1) * KIND_COUNT + sower->column - 1);
        mind_place(mind, packet, bed);
        mind_confirm(mind, "Sown: %s.", sentence_uncapitalised(bed->label).text);
        mind->last_place = index + 1;
        *sower = (Sower){.settled = sower->settled | 1U << index};
    } else {
        mind_prompt(mind, "I have %s. %s", describe(packet).text,
                    sower->row != 0      ? "And which soil?"
                    : sower->column != 0 ? "And how much light?"
                                         : "Where does it go?");
    }
}

/* It guesses at a whole guide and keeps to it, which does better than sowing at random. */
static void guess_beds(Mind *mind) {
    Sower *sower = (Sower *)mind->memory;
    for (int index = 0; index < 2 && sower->guesses[index] == 0; index++) {
        sower->guesses[index] = 1 + mind_roll(mind, 2 * KIND_COUNT);
    }
    int index = packet_in_hand(mind->view, sower);
    const escape_node *packet = see_nth(mind->view, "packet", index);
    int kinds[2] = {kind_in(SHAPES, packet->label),
                    kind_in(MARKINGS, packet->label) + is_sealed(packet)};
    for (int axis = 0; axis < 2; axis++) {
        int guess = sower->guesses[axis];
        kinds[axis] = (kinds[axis] * (1 + guess % 2) + guess) % KIND_COUNT;
    }
    if (mind_place(mind, packet, see_nth(mind->view, "bed", kinds[0] * KIND_COUNT + kinds[1]))) {
        sower->settled |= 1U << index;
    }
}

static void offer_beds(Offer *offer) {
    for (int bed = 0; bed < BED_COUNT; bed++) {
        offer_reply(offer, "%s.", see_nth(offer->view, "bed", bed)->label);
    }
    offer_reply(offer, "Let's check them all.");
}

/* ---- The Analyst ------------------------------------------------------------------------ */

/* The rule goes "striped means this, spotted means that, and plain means the other". */
static int under_wax(const escape_view *view, int marking) {
    Phrase rule;
    int named[PHRASE_WORD_LIMIT];
    phrase_read(&rule, see(view, "seal_rule")->label);
    return kinds_named(MARKINGS, &rule, named) == 2 * KIND_COUNT ? named[2 * marking + 1] : marking;
}

/* A section has a rule for each kind of seed, or else compares the middle kind with each end. */
static int place_for(const escape_view *view, const char *section, const char *const *kinds,
                     const char *const *places, int kind) {
    if (is_there(see_nth(view, section, KIND_COUNT - 1))) {
        return kind_in(places, see_nth(view, section, kind)->label);
    }
    if (kind == kind_in(kinds, see_nth(view, section, 0)->label)) {
        return 0;
    }
    return kind == kind_in(kinds, see_nth(view, section, 1)->label) ? KIND_COUNT - 1 : 1;
}

static void look_up(Mind *mind, Sower *sower) {
    const escape_view *view = mind->view;
    int marking = sower->column - 1;
    if (sower->is_sealed && is_there(see(view, "seal_rule"))) {
        marking = under_wax(view, marking);
        mind_answer(mind, "Under wax, it is really %s.", kind_name(MARKINGS, marking).text);
    }
    int light = place_for(view, "shape_rule", SHAPES, LIGHTS, sower->row - 1);
    int soil = place_for(view, "marking_rule", MARKINGS, SOILS, marking);
    mind_answer(
        mind, "That wants %s.",
        sentence_uncapitalised(see_nth(view, "bed", light * KIND_COUNT + soil)->label).text);
}

static bool hear_packet(Mind *mind, const Phrase *phrase) {
    Sower *sower = (Sower *)mind->memory;
    Phrase heard = stance_only(phrase, STATED | OPEN);
    bool has_shape = kind_named(SHAPES, &heard) != NOTHING;
    if (!has_shape && kind_named(MARKINGS, &heard) == NOTHING && !phrase_has(&heard, SEALS)) {
        return attempt_hear(&sower->attempt, phrase, "water planted sown");
    }
    if (has_shape && sower->row != 0) {
        sower->column = 0;
        sower->is_sealed = false;
    }
    note_kind(&sower->row, SHAPES, &heard);
    note_kind(&sower->column, MARKINGS, &heard);
    sower->is_sealed |= phrase_has(&heard, SEALS);
    if (sower->row == 0 || sower->column == 0) {
        mind_answer(mind, sower->row == 0 ? "And what shape is it?" : "And how is it marked?");
    } else {
        look_up(mind, sower);
    }
    return true;
}

static void advise(Mind *mind) {
    Sower *sower = (Sower *)mind->memory;
    const escape_node *can = see(mind->view, "can");
    if (attempt_has_ended(&sower->attempt, can)) {
        mind_confirm(mind, "They did not all come up. Did you leave anything out?");
    }
    if (sower->attempt.is_running || attempt_make(mind, &sower->attempt, can, "Watering.") ||
        !mind->follows) {
        return;
    }
    mind_prompt(mind, can->verbs != 0 ? "Say when to water them."
                                      : "Describe a packet: its seed's shape and marking, and "
                                        "anything else about it.");
}

static void guess_watering(Mind *mind) {
    mind_press(mind, see(mind->view, "can"));
}

static void offer_packets(Offer *offer) {
    for (int packet = 0; packet < MOST_PACKETS; packet++) {
        const escape_node *node = see_nth(offer->view, "packet", packet);
        if (is_there(node)) {
            offer_reply(offer, "I have %s.", describe(node).text);
        }
    }
    offer_reply(offer, "Water them!");
}

const Skill SEED_PACKETS_SKILL = {
    "seed_packets",
    {{"Give me a light and a soil, such as \"half shade, loam\".", hear_bed, sow, guess_beds,
      offer_beds},
     {"Tell me a seed's shape and marking, or say \"water\".", hear_packet, advise, guess_watering,
      offer_packets}},
};
