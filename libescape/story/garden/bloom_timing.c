/* Bloom Timing.
 *
 * Eight flowers open hour by hour, the Explorer's and the Analyst's by turns. Each player touches
 * their own four, and has an almanac from which the order of the partner's four follows. If the
 * next is not woken within eight seconds the last one closes, and then the one before.
 */
#include "story/garden/garden.h"

enum {
    OWN_COUNT = 4,
    FLOWER_COUNT = 2 * OWN_COUNT,
    FIRST_HOUR = 5,
    LINE_COUNT = 3,
    WORDING_COUNT = 4,
    WAKEFUL_MS = 8 * SECOND_MS
};

typedef struct Flower {
    const char *name;
    const char *art;
    escape_point corner;
    uint8_t tone;
} Flower;

static const Flower FLOWERS[2][OWN_COUNT] = {
    {{TEXT("Poppy"), "hour_poppy", {258, 20}, ESCAPE_TONE_RED},
     {TEXT("Daisy"), "hour_daisy", {50, 250}, ESCAPE_TONE_PAPER},
     {TEXT("Flax"), "hour_flax", {50, 530}, ESCAPE_TONE_BLUE},
     {TEXT("Marigold"), "hour_marigold", {258, 760}, ESCAPE_TONE_AMBER}},
    {{TEXT("Tulip"), "hour_tulip", {542, 20}, ESCAPE_TONE_GOLD},
     {TEXT("Crocus"), "hour_crocus", {750, 250}, ESCAPE_TONE_VIOLET},
     {TEXT("Lotus"), "hour_lotus", {750, 530}, ESCAPE_TONE_TEAL},
     {TEXT("Peony"), "hour_peony", {542, 760}, ESCAPE_TONE_ROSE}},
};

/* {1} to {4} are one player's flowers in the order that they open, which is two hours apart. Each
 * page allows just that order. */
static const char *const ALMANAC[WORDING_COUNT][LINE_COUNT] = {
    {TEXT("{4} opens later than {3}."), TEXT("{2} is not the first."),
     TEXT("{3} opens four hours after {1}.")},
    {TEXT("{3} opens later than {2}."), TEXT("{4} opens six hours after {1}."),
     TEXT("{3} is not the last.")},
    {TEXT("{2} opens earlier than {3}."), TEXT("{3} is not the last."),
     TEXT("{2} opens later than {1}.")},
    {TEXT("{4} opens four hours after {2}."), TEXT("{3} is not the first."),
     TEXT("{1} opens earlier than {2}.")},
};

/* One role's flowers. It belongs to the other role. */
typedef struct Page {
    uint8_t order[OWN_COUNT];
    uint8_t wording;
} Page;

typedef struct FlowerClock {
    Page pages[2];
    uint8_t open_count;
    uint16_t early_count; /* touches out of turn */
    int64_t wakeful_ends_ms;
} FlowerClock;
FITS_A_BOARD(FlowerClock);

static const Field STATE_FIELDS[] = {
    FIELDS(FlowerClock, pages[0].order, 0, OWN_COUNT - 1),
    FIELD(FlowerClock, pages[0].wording, 0, WORDING_COUNT - 1),
    FIELDS(FlowerClock, pages[1].order, 0, OWN_COUNT - 1),
    FIELD(FlowerClock, pages[1].wording, 0, WORDING_COUNT - 1),
    FIELD(FlowerClock, open_count, 0, FLOWER_COUNT),
    FIELD(FlowerClock, early_count, 0, UINT16_MAX),
    TIMER_FIELD(FlowerClock, wakeful_ends_ms, WAKEFUL_MS + GRACE_MS),
    END_OF_FIELDS,
};

static const Page STORY_PAGES[2] = {{{2, 0, 3, 1}, 2}, {{1, 3, 0, 2}, 0}};

/* Hours count from 0. */
static int toucher_of(int hour) {
    return hour % 2 == 0 ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

static int flower_at(const FlowerClock *clock, int hour) {
    return clock->pages[toucher_of(hour)].order[hour / 2];
}

static int hour_of(const FlowerClock *clock, int role, int flower) {
    return 2 * position_of(flower, clock->pages[role].order, OWN_COUNT) + role;
}

static int next_hour(const FlowerClock *clock) {
    return (int)least(clock->open_count, FLOWER_COUNT - 1);
}

static Blank name_at(const FlowerClock *clock, int hour) {
    return PHRASE(FLOWERS[toucher_of(hour)][flower_at(clock, hour)].name);
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    FlowerClock *clock = state;
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        Dice *dice = role == ESCAPE_EXPLORER ? &dealer->analyst : &dealer->explorer;
        dice_draw(dice, clock->pages[role].order, OWN_COUNT, OWN_COUNT);
        clock->pages[role].wording = (uint8_t)dice_below(dice, WORDING_COUNT);
    }
}

static bool is_sound(const void *state) {
    const FlowerClock *clock = state;
    return all_differ(clock->pages[0].order, OWN_COUNT) &&
           all_differ(clock->pages[1].order, OWN_COUNT) &&
           (clock->wakeful_ends_ms == 0 || clock->open_count > 0);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue OPENED = {"flower_opens", CUE_FELT, ESCAPE_TONE_ROSE, TEXT("{2} opens.")};
static const Cue CLOSED = {"flower_closes", CUE_JOLT, ESCAPE_TONE_MUTED,
                           TEXT("{2} tires of waiting, and closes.")};
static const Cue ASLEEP = WRONG_CUE(TEXT("{2} sleeps on. It is not its hour."));
static const Cue OUT_OF_TURN = WRONG_CUE(TEXT("That was out of turn. You wake one each."));

static void keep_awake(Turn *turn) {
    FlowerClock *clock = turn->state;
    bool can_close =
        clock->open_count > 0 && clock->open_count < FLOWER_COUNT && !turn->has_extended_timing;
    clock->wakeful_ends_ms = can_close ? turn->now_ms + WAKEFUL_MS + GRACE_MS : 0;
}

static escape_result act(Turn *turn, const Move *move) {
    FlowerClock *clock = turn->state;
    int hour = next_hour(clock);
    Blank name = PHRASE(FLOWERS[turn->role][move->index].name);
    if (turn->role != toucher_of(hour)) {
        count_up(&clock->early_count);
        turn_judge_wrong(turn, &OUT_OF_TURN, NO_DETAIL);
    } else if (move->index != flower_at(clock, hour)) {
        turn_judge_wrong(turn, &ASLEEP, name);
    } else {
        clock->open_count = (uint8_t)(hour + 1);
        keep_awake(turn);
        turn_judge_right(turn, &OPENED, name);
    }
    if (clock->open_count == FLOWER_COUNT) {
        turn_solve(turn);
    }
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    FlowerClock *clock = turn->state;
    if (!turn->has_extended_timing) {
        clock->open_count--;
        turn_tell(turn, &CLOSED, name_at(clock, clock->open_count));
    }
    keep_awake(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_TURNS,
    ASSIST_NEXT_TWO,
    ASSIST_PLAIN_ORDER
};

static bool has_been_early(const void *state) {
    return ((const FlowerClock *)state)->early_count > 0;
}

static const Assist ASSISTS[] = {
    [ASSIST_TURNS] = {TEXT("The Explorer wakes one, then the Analyst, and so on. The sundial says "
                           "whose hour it is."),
                      .is_due = has_been_early},
    [ASSIST_NEXT_TWO] = {TEXT("The next two flowers will glow now."), .after_attempts = 3,
                         .spoils = true},
    [ASSIST_PLAIN_ORDER] = {TEXT("Your almanacs now have the order written out."),
                            .after_attempts = 4, .spoils = true},
    {.notice = NULL},
};

enum {
    FLOWER_WIDTH = 200,
    FLOWER_HEIGHT = 220,
    FIRST_SHADOW_DEGREES = -70,
    SHADOW_DEGREES_TO_AN_HOUR = 20
};

static const Box SUNDIAL = {330, 330, 340, 340};

static void show_flower(const Look *look, int role, int index) {
    const FlowerClock *clock = look->state;
    const Flower *flower = &FLOWERS[role][index];
    bool is_own = role == look->role;
    int hours_to_go = hour_of(clock, role, index) - clock->open_count;
    Part part = {.kind = is_own ? "flower" : "partners_flower",
                 .number = index + 1,
                 .role = is_own ? ESCAPE_ROLE_BUTTON : ESCAPE_ROLE_IMAGE,
                 .label = flower->name,
                 .text = is_own ? TEXT("Yours. Touch it to wake it") : TEXT("Your partner's"),
                 .art = flower->art,
                 .box = {flower->corner.x, flower->corner.y, FLOWER_WIDTH, FLOWER_HEIGHT},
                 .tone = flower->tone,
                 .states = !is_own      ? ESCAPE_STATE_PARTNERS
                           : index == 0 ? ESCAPE_STATE_PRIMARY
                                        : 0,
                 .verbs = is_own ? CAN(PRESS) : 0};
    if (hours_to_go < 0) {
        part.text = TEXT("Open");
        part.states |= ESCAPE_STATE_DONE;
        part.verbs = 0;
    } else if (hours_to_go < 2 && look_has_assist(look, ASSIST_NEXT_TWO)) {
        part.text = TEXT("Glowing: its hour is near");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
}

static const char *whose_hour(const Look *look) {
    int hour = next_hour(look->state);
    return SAY(look->words,
               toucher_of(hour) == look->role ? TEXT("It is {1} o'clock: your turn.")
                                              : TEXT("It is {1} o'clock: {2}'s turn."),
               NUMBER(FIRST_HOUR + hour), VERBATIM(look->partner));
}

static void show_sundial(const Look *look) {
    const FlowerClock *clock = look->state;
    int hour = next_hour(clock);
    Part sundial = {.kind = "sundial",
                    .role = ESCAPE_ROLE_IMAGE,
                    .label = TEXT("The sundial"),
                    .text = whose_hour(look),
                    .glyph = SAY(look->words,
                                 toucher_of(hour) == look->role ? TEXT("{1} o'clock: you")
                                                                : TEXT("{1} o'clock"),
                                 NUMBER(FIRST_HOUR + hour)),
                    .art = "sundial",
                    .box = SUNDIAL,
                    .tone = ESCAPE_TONE_GOLD};
    if (look->board->solved) {
        sundial.text = TEXT("Noon");
        sundial.glyph = sundial.text;
    }
    look_add_timed(look, sundial,
                   clock->wakeful_ends_ms != 0 ? clock->wakeful_ends_ms - GRACE_MS : 0, WAKEFUL_MS);
    view_add(look->view,
             &(Part){.kind = "shadow",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = TEXT("Its shadow"),
                     .art = "sundial_shadow",
                     .box = box_around(box_centre(SUNDIAL), 50, 260),
                     .rotation = (int16_t)(FIRST_SHADOW_DEGREES + hour * SHADOW_DEGREES_TO_AN_HOUR),
                     .tone = ESCAPE_TONE_MUTED,
                     .states = ESCAPE_STATE_SCENERY});
}

static void show_stage(const Look *look) {
    show_sundial(look);
    for (int index = 0; index < FLOWER_COUNT; index++) {
        show_flower(look, index / OWN_COUNT, index % OWN_COUNT);
    }
}

static const char *say_of_four(const Look *look, const char *line) {
    const FlowerClock *clock = look->state;
    int first = 1 - look->role;
    return SAY(look->words, line, name_at(clock, first), name_at(clock, first + 2),
               name_at(clock, first + 4), name_at(clock, first + 6));
}

static void show_documents(const Look *look) {
    const FlowerClock *clock = look->state;
    const char *title = SAY(look->words, "The almanac, for {1}", VERBATIM(look->partner));
    const char *sheet = look_add_sheet(look, "almanac", title, "field_notes");
    look_add_clue_line(
        look, sheet, "hours", 0,
        look->role == ESCAPE_ANALYST
            ? TEXT("Poppy, Daisy, Flax and Marigold open at 5, 7, 9 and 11, in some order.")
            : TEXT("Tulip, Crocus, Lotus and Peony open at 6, 8, 10 and 12, in some order."));
    for (int line = 0; line < LINE_COUNT; line++) {
        look_add_clue_line(look, sheet, "line", line + 1,
                           say_of_four(look, ALMANAC[clock->pages[1 - look->role].wording][line]));
    }
    if (look_has_assist(look, ASSIST_PLAIN_ORDER)) {
        look_add_clue_line(look, sheet, "order", 0,
                           say_of_four(look, TEXT("So: {1}, {2}, {3}, and then {4}.")));
    }
    view_add_text(look->view, "turn", ESCAPE_TONE_AMBER, whose_hour(look));
    if (!look->has_extended_timing) {
        view_add_text(look->view, "warning", ESCAPE_TONE_PLAIN,
                      TEXT("A flower waits eight seconds for the next, so plan all eight first."));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_order(const FlowerClock *clock, int count, Words *words) {
    for (int hour = 0; hour < count; hour++) {
        WRITE(words, hour == 0 ? "{1}" : ", {1}", name_at(clock, hour));
    }
    words_append(words, ".");
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Your almanac is about your partner's four flowers, and allows only one "
                     "order. Work it out and tell them, before either of you touches anything.");
        break;
    case EXPLAIN_PART:
        WRITE(words, "The day begins with ");
        write_order(state, 2, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "The day begins with ");
        write_order(state, OWN_COUNT + 1, words);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "Touch, by turns: ");
        write_order(state, FLOWER_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "A whole morning goes round the bed in one breath. He had had enough of "
                     "clocks that needed winding, so she planted him one that only needs the sun.");
        break;
    }
}

static Advice advise(const void *state) {
    int hour = next_hour(state);
    return ADVISE_PRESS(toucher_of(hour), "flower", flower_at(state, hour) + 1);
}

const escape_puzzle BLOOM_TIMING = {
    .id = "bloom_timing",
    .title = TEXT("Bloom Timing"),
    .backdrop = "flower_clock",
    .baseline_ms = 4 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Yours are on the left. Work out {1}'s order from your almanac, and say it. "
                    "Then wake all eight by turns, quickly, you first."),
               TEXT("Yours are on the right. Work out {1}'s order from your almanac, and say it. "
                    "Then wake all eight by turns, quickly, {1} first.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = STORY_PAGES,
    .deal_size = sizeof STORY_PAGES,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
