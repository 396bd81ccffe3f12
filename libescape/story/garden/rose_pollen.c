/* The Final Bloom: pollen.
 *
 * Five flowers stand round the rose, and a bee must visit them in order. The Explorer sees them,
 * and the Analyst, who has the guide, sees only buds. They send the bee by turns, the Explorer
 * first. After a wrong flower the same visit is tried again.
 *
 * In the easier form the bee visits only three. In the harder it makes a second round of three,
 * whose riddles are not of colour.
 */
#include "story/garden/rose.h"

typedef struct Flower {
    const char *name;
    const char *art;
    const char *riddles[2]; /* by round */
    uint8_t tone;
} Flower;

static const Flower FLOWERS[POSY_COUNT] = {
    {TEXT("Red rose"),
     "posy_rose",
     {TEXT("the colour of holly berries"), TEXT("the one that is guarded by thorns")},
     ESCAPE_TONE_RED},
    {TEXT("Yellow daisy"),
     "posy_daisy",
     {TEXT("the colour of butter"), TEXT("the one that children make into chains")},
     ESCAPE_TONE_GOLD},
    {TEXT("Blue iris"),
     "posy_iris",
     {TEXT("the colour of the sky at noon"), TEXT("the one that is also part of an eye")},
     ESCAPE_TONE_BLUE},
    {TEXT("White lily"),
     "posy_lily",
     {TEXT("the colour of fresh snow"), TEXT("the one with a cousin in the valley")},
     ESCAPE_TONE_PAPER},
    {TEXT("Pink carnation"),
     "posy_carnation",
     {TEXT("the colour of a blush"), TEXT("the one that a groom wears in his buttonhole")},
     ESCAPE_TONE_ROSE},
};

typedef struct Place {
    const char *name;
    Box box;
} Place;

static const Place PLACES[POSY_COUNT] = {{TEXT("Upper left"), {40, 250, 180, 220}},
                                         {TEXT("Top"), {410, 0, 180, 220}},
                                         {TEXT("Upper right"), {780, 250, 180, 220}},
                                         {TEXT("Lower right"), {700, 700, 180, 220}},
                                         {TEXT("Lower left"), {120, 700, 180, 220}}};

static int sender_of(int visit) {
    return visit % 2 == 0 ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

static int visit_count(const Rose *rose) {
    return rose_demands(rose, false).visit_count;
}

/* The first visit of the round that the bee is on, and the one after its last. */
static int round_start(const Rose *rose) {
    return rose->visited_count / POSY_COUNT * POSY_COUNT;
}

static int round_end(const Rose *rose) {
    return (int)least(round_start(rose) + POSY_COUNT, visit_count(rose));
}

static int place_for(const Rose *rose, int visit) {
    return position_of(rose->deal.visits[visit], rose->deal.posy, POSY_COUNT);
}

/* ---- Actions ---------------------------------------------------------------------------- */

static const Cue VISITED = {"bee", CUE_FELT | ESCAPE_EFFECT_PARTICLES, ESCAPE_TONE_GOLD,
                            TEXT("The bee comes away golden.")};
static const Cue LINGERED = {"bee", CUE_JOY, ESCAPE_TONE_GOLD,
                             TEXT("The bee wants three more. The guide turns its page.")};
static const Cue SWELLED = {"bee", CUE_JOY, ESCAPE_TONE_GOLD,
                            TEXT("The bee goes home to the rose, and the bud begins to swell.")};
static const Cue SPURNED = WRONG_CUE(TEXT("The bee will not settle there. Try another."));

static void act(Turn *turn, const Move *move) {
    Rose *rose = turn->state;
    if (move->index != place_for(rose, rose->visited_count)) {
        rose->tried_places |= (uint8_t)(1U << move->index);
        rose_miss(turn, &SPURNED, NO_DETAIL);
        return;
    }
    rose->tried_places = 0;
    if (rose->visited_count + 1 == visit_count(rose)) {
        rose_go_on(turn, &SWELLED);
        rose_begin_bloom(turn);
    } else if (++rose->visited_count == POSY_COUNT) {
        turn_judge_right(turn, &LINGERED, NO_DETAIL);
        turn_spend_hint(turn);
    } else {
        turn_judge_right(turn, &VISITED, NO_DETAIL);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    BEE_SIZE = 80
};

static void show_flower(const Look *look, int place) {
    const Rose *rose = look->state;
    const Flower *flower = &FLOWERS[rose->deal.posy[place]];
    int start = round_start(rose);
    bool is_visited = position_of(rose->deal.posy[place], &rose->deal.visits[start],
                                  rose->visited_count - start) >= 0;
    bool is_tried = has_bit(rose->tried_places, place);
    bool is_seen = look->role == ESCAPE_EXPLORER;
    bool is_turn = sender_of(rose->visited_count) == look->role;
    Part part = {.kind = "flower",
                 .number = place + 1,
                 .role = ESCAPE_ROLE_BUTTON,
                 .label = is_seen ? flower->name : PLACES[place].name,
                 .text = is_seen ? PLACES[place].name : TEXT("A bud, to you"),
                 .art = is_seen ? flower->art : "posy_bud",
                 .box = PLACES[place].box,
                 .tone = is_seen ? flower->tone : ESCAPE_TONE_GREEN,
                 .states = place == 0 ? ESCAPE_STATE_PRIMARY : 0,
                 .verbs = is_turn ? CAN(PRESS) : 0,
                 .is_clue = true};
    if (is_visited) {
        part.text = TEXT("The bee has been here");
        part.states = ESCAPE_STATE_DONE;
        part.verbs = 0;
    } else if (is_tried) {
        part.text = SAY(look->words, "{1}. Tried: not this visit", PHRASE(part.text));
    } else if (place == place_for(rose, rose->visited_count) &&
               look_has_assist(look, ASSIST_NEXT_FLOWER)) {
        part.text = TEXT("Glowing: this one is next");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
    if (is_tried) {
        look_add_cross(look, place + 1, part.box);
    }
}

static void show_stage(const Look *look) {
    const Rose *rose = look->state;
    rose_show(look, 0, "rose_lit", TEXT("The bud, in a rainbow"));
    for (int place = 0; place < POSY_COUNT; place++) {
        show_flower(look, place);
    }
    Box perch =
        rose->visited_count == 0 ? ROSE_BOX : PLACES[place_for(rose, rose->visited_count - 1)].box;
    view_add_scenery(
        look->view, "bee", "bee",
        (Box){(int16_t)(perch.x + perch.width - BEE_SIZE), perch.y, BEE_SIZE, BEE_SIZE},
        TEXT("The bee"));
}

static void show_documents(const Look *look) {
    const Rose *rose = look->state;
    view_add_text(look->view, "turn", ESCAPE_TONE_AMBER,
                  SAY(look->words,
                      sender_of(rose->visited_count) == look->role
                          ? TEXT("Visit {1} of {3}: you send the bee.")
                          : TEXT("Visit {1} of {3}: {2} sends the bee."),
                      NUMBER(rose->visited_count + 1), VERBATIM(look->partner),
                      NUMBER(visit_count(rose))));
    if (look->role == ESCAPE_ANALYST) {
        bool is_plain = look_has_assist(look, ASSIST_PLAIN_GUIDE) || look->board->is_eased;
        const char *sheet = look_add_sheet(look, "guide", TEXT("The bee's round"), "field_notes");
        for (int visit = round_start(rose); visit < round_end(rose); visit++) {
            const Flower *flower = &FLOWERS[rose->deal.visits[visit]];
            look_add_clue_line(look, sheet, "visit", visit + 1,
                               SAY(look->words, is_plain ? TEXT("{1}. {3}") : TEXT("{1}. To {2}"),
                                   NUMBER(visit + 1), PHRASE(flower->riddles[visit / POSY_COUNT]),
                                   PHRASE(flower->name)));
        }
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const Rose *rose, Explanation explanation, Words *words) {
    if (explanation == EXPLAIN_NUDGE) {
        WRITE(words,
              "Each line of the guide means a flower. The Analyst reads it out, and the Explorer "
              "says where that flower stands. You both see the same five places.");
        return;
    }
    int end = explanation == EXPLAIN_PART ? rose->visited_count + 1 : round_end(rose);
    WRITE(words, "Where the bee goes:");
    for (int visit = rose->visited_count; visit < end; visit++) {
        WRITE(words, "\n{1}. {2} ({3}).", NUMBER(visit + 1),
              PHRASE(FLOWERS[rose->deal.visits[visit]].name),
              PHRASE(PLACES[place_for(rose, visit)].name));
    }
}

static Advice advise(const Rose *rose) {
    return ADVISE_PRESS(sender_of(rose->visited_count), "flower",
                        place_for(rose, rose->visited_count) + 1);
}

const Stage POLLEN_STAGE = {
    .title = TEXT("Last, pollen."),
    .briefs = {TEXT("Send the bee to the flowers in order, by turns, you first. {1} has the "
                    "order, but sees only buds: say where each flower is."),
               TEXT("Send the bee to the flowers in order, by turns, {1} first. You have the "
                    "order, but only {1} can see which flower is which.")},
    .act = act,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
