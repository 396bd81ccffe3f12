/* Bloom Timing.
 *
 * Eight flowers open hour by hour, the Explorer's and the Analyst's by turns. Each player touches
 * their own four, and has an almanac from which the order of the partner's four follows. If the
 * next is not woken within eight seconds the last one closes, and then the one before.
 *
 * The easier form has three flowers each, which wait longer. The harder begins at dusk, when all
 * eight must be closed, the last to open first; and they wait less. Easing names each side's first.
 */
#include "story/garden/garden.h"

enum {
    OWN_COUNT = 4,
    FLOWER_COUNT = 2 * OWN_COUNT,
    NOON = 12,
    LINE_COUNT = 3,
    WORDING_COUNT = 4,
    LONGEST_WAIT_MS = 12 * SECOND_MS
};

typedef struct Day {
    int own_count;
    int32_t wait_ms;
    const char *briefs[2];
    const char *hours[2]; /* by the role whose flowers they are */
    const char *order;
    const char *warning;
} Day;

#define FOUR_HOURS                                                                                 \
    {                                                                                              \
        TEXT("Poppy, Daisy, Flax and Marigold open at 5, 7, 9 and 11, in some order."),            \
            TEXT("Tulip, Crocus, Lotus and Peony open at 6, 8, 10 and 12, in some order.")         \
    }

static const Day DAYS[FORM_KINDS] = {
    [FORM_USUAL] = {OWN_COUNT,
                    8 * SECOND_MS,
                    {TEXT("Yours are on the left. Work out {1}'s order from your almanac, and say "
                          "it. Then wake all eight by turns, quickly, you first."),
                     TEXT("Yours are on the right. Work out {1}'s order from your almanac, and say "
                          "it. Then wake all eight by turns, quickly, {1} first.")},
                    FOUR_HOURS,
                    TEXT("So: {1}, {2}, {3}, and then {4}."),
                    TEXT("A flower waits eight seconds for the next, so plan all eight first.")},
    [FORM_EASIER] = {OWN_COUNT - 1,
                     LONGEST_WAIT_MS,
                     {TEXT("Yours are on the left. Work out {1}'s order from your almanac, and say "
                           "it. Then wake all six by turns, you first."),
                      TEXT("Yours are on the right. Work out {1}'s order from your almanac, and "
                           "say it. Then wake all six by turns, {1} first.")},
                     {TEXT("Poppy, Daisy and Flax open at 7, 9 and 11, in some order."),
                      TEXT("Tulip, Crocus and Lotus open at 8, 10 and 12, in some order.")},
                     TEXT("So: {1}, {2}, and then {3}."),
                     TEXT("A flower waits twelve seconds for the next, so plan all six first.")},
    [FORM_HARDER] = {OWN_COUNT,
                     6 * SECOND_MS,
                     {TEXT("Yours are on the left. Tell {1} their order. Close all eight by turns, "
                           "backwards, {1} first. Then wake them, you first."),
                      TEXT("Yours are on the right. Tell {1} their order. Close all eight by "
                           "turns, backwards, you first. Then wake them, {1} first.")},
                     FOUR_HOURS,
                     TEXT("So: {1}, {2}, {3}, and then {4}."),
                     TEXT("A flower waits only six seconds for the next. You can rest at midnight, "
                          "when all are closed.")},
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

static const char *const SHORT_ALMANAC[LINE_COUNT] = {TEXT("{3} opens later than {2}."),
                                                      TEXT("{1} opens earlier than {2}."), NULL};

/* One role's flowers. It belongs to the other role. */
typedef struct Page {
    uint8_t order[OWN_COUNT];
    uint8_t wording;
} Page;

typedef struct FlowerClock {
    Page pages[2];
    uint8_t form;
    bool is_dusk;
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
    FORM_FIELD(FlowerClock),
    FIELD(FlowerClock, is_dusk, 0, 1),
    FIELD(FlowerClock, open_count, 0, FLOWER_COUNT),
    FIELD(FlowerClock, early_count, 0, UINT16_MAX),
    TIMER_FIELD(FlowerClock, wakeful_ends_ms, LONGEST_WAIT_MS + GRACE_MS),
    END_OF_FIELDS,
};

static const Page STORY_PAGES[2] = {{{2, 0, 3, 1}, 2}, {{1, 3, 0, 2}, 0}};

static int flower_count(const FlowerClock *clock) {
    return 2 * DAYS[clock->form].own_count;
}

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

/* Of the flower that must be touched next. */
static int next_hour(const FlowerClock *clock) {
    return (int)least(clock->open_count - clock->is_dusk, flower_count(clock) - 1);
}

static bool is_part_open(const FlowerClock *clock) {
    return clock->open_count > 0 && clock->open_count < flower_count(clock);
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

static void shape(void *state, Form form, Dealer *dealer) {
    FlowerClock *clock = state;
    (void)dealer;
    clock->form = (uint8_t)form;
    clock->is_dusk = form == FORM_HARDER;
    clock->open_count = clock->is_dusk ? FLOWER_COUNT : 0;
    /* The last of each side's flowers goes to the hour that is left out. */
    for (Page *page = clock->pages; form == FORM_EASIER && page < clock->pages + 2; page++) {
        for (int place = position_of(OWN_COUNT - 1, page->order, OWN_COUNT); place < OWN_COUNT - 1;
             place++) {
            page->order[place] = page->order[place + 1];
        }
        page->order[OWN_COUNT - 1] = OWN_COUNT - 1;
    }
}

static bool is_page_sound(const FlowerClock *clock, const Page *page) {
    return all_differ(page->order, OWN_COUNT) &&
           (clock->form != FORM_EASIER || page->order[OWN_COUNT - 1] == OWN_COUNT - 1);
}

static bool is_sound(const void *state) {
    const FlowerClock *clock = state;
    return is_page_sound(clock, &clock->pages[0]) && is_page_sound(clock, &clock->pages[1]) &&
           clock->open_count >= clock->is_dusk && clock->open_count <= flower_count(clock) &&
           (clock->wakeful_ends_ms == 0 || is_part_open(clock));
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue OPENED = {"flower_opens", CUE_FELT, ESCAPE_TONE_ROSE, TEXT("{2} opens.")};
static const Cue CLOSED = {"flower_closes", CUE_JOLT, ESCAPE_TONE_MUTED,
                           TEXT("{2} tires of waiting, and closes.")};
static const Cue FOLDED = {"flower_closes", CUE_FELT, ESCAPE_TONE_ROSE,
                           TEXT("{2} folds up for the night.")};
static const Cue REOPENED = {"flower_opens", CUE_JOLT, ESCAPE_TONE_MUTED,
                             TEXT("{2} will not sleep alone, and opens again.")};
static const Cue DAWNED = {"glass_rings", CUE_JOY, ESCAPE_TONE_GOLD,
                           TEXT("The whole bed sleeps. When you are ready, wake it.")};
static const Cue ASLEEP = WRONG_CUE(TEXT("{2} sleeps on. It is not its hour."));
static const Cue AWAKE = WRONG_CUE(TEXT("{2} stays up. The last to open is the first to close."));
static const Cue OUT_OF_TURN = WRONG_CUE(TEXT("That was out of turn. You touch one each."));

static void keep_awake(Turn *turn) {
    FlowerClock *clock = turn->state;
    bool can_tire = is_part_open(clock) && !turn->has_extended_timing;
    clock->wakeful_ends_ms = can_tire ? turn->now_ms + DAYS[clock->form].wait_ms + GRACE_MS : 0;
}

static void close_flower(Turn *turn, Blank name) {
    FlowerClock *clock = turn->state;
    clock->open_count--;
    clock->is_dusk = clock->open_count > 0;
    keep_awake(turn);
    turn_judge_right(turn, clock->is_dusk ? &FOLDED : &DAWNED, name);
}

static void open_flower(Turn *turn, Blank name) {
    FlowerClock *clock = turn->state;
    clock->open_count = (uint8_t)(next_hour(clock) + 1);
    keep_awake(turn);
    turn_judge_step(turn, &OPENED, name, clock->open_count - 1, FLOWER_COUNT);
}

static escape_result act(Turn *turn, const Move *move) {
    FlowerClock *clock = turn->state;
    int hour = next_hour(clock);
    Blank name = PHRASE(FLOWERS[turn->role][move->index].name);
    if (turn->role != toucher_of(hour)) {
        count_up(&clock->early_count);
        turn_judge_wrong(turn, &OUT_OF_TURN, NO_DETAIL);
    } else if (move->index != flower_at(clock, hour)) {
        turn_judge_wrong(turn, clock->is_dusk ? &AWAKE : &ASLEEP, name);
    } else if (clock->is_dusk) {
        close_flower(turn, name);
    } else {
        open_flower(turn, name);
    }
    if (!clock->is_dusk && clock->open_count == flower_count(clock)) {
        turn_solve(turn);
    }
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    FlowerClock *clock = turn->state;
    if (!turn->has_extended_timing && clock->is_dusk) {
        turn_tell(turn, &REOPENED, name_at(clock, clock->open_count++));
    } else if (!turn->has_extended_timing) {
        turn_tell(turn, &CLOSED, name_at(clock, --clock->open_count));
    }
    keep_awake(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_TURNS,
    ASSIST_NEXT_TWO,
    ASSIST_PLAIN_ORDER,
    ASSIST_FIRST
};

static bool has_been_early(const void *state) {
    return ((const FlowerClock *)state)->early_count > 0;
}

static const Assist ASSISTS[] = {
    [ASSIST_TURNS] = {TEXT("You touch one each, by turns. The sundial says whose hour it is."),
                      .is_due = has_been_early},
    [ASSIST_NEXT_TWO] = {TEXT("The next two flowers glow in their sleep."), .after_attempts = 3,
                         .spoils = true},
    [ASSIST_PLAIN_ORDER] = {TEXT("Elizabeth wrote the order out, at the foot of each almanac."),
                            .after_attempts = 4, .spoils = true},
    [ASSIST_FIRST] = {TEXT("A note in each almanac names the first flower."), .needs_easing = true},
    {.notice = NULL},
};

enum {
    FLOWER_WIDTH = 200,
    FLOWER_HEIGHT = 220,
    NOON_SHADOW_DEGREES = 70,
    SHADOW_DEGREES_TO_AN_HOUR = 20
};

static const Box SUNDIAL = {330, 330, 340, 340};

static void show_flower(const Look *look, int role, int index) {
    const FlowerClock *clock = look->state;
    const Flower *flower = &FLOWERS[role][index];
    bool is_own = role == look->role;
    int hour = hour_of(clock, role, index);
    bool is_open = hour < clock->open_count;
    const char *invitation =
        clock->is_dusk ? TEXT("Yours. Touch it to close it") : TEXT("Yours. Touch it to wake it");
    Part part = {.kind = is_own ? "flower" : "partners_flower",
                 .number = index + 1,
                 .role = is_own ? ESCAPE_ROLE_BUTTON : ESCAPE_ROLE_IMAGE,
                 .label = flower->name,
                 .text = is_own ? invitation : TEXT("Your partner's"),
                 .art = flower->art,
                 .box = {flower->corner.x, flower->corner.y, FLOWER_WIDTH, FLOWER_HEIGHT},
                 .tone = flower->tone,
                 .states = !is_own      ? ESCAPE_STATE_PARTNERS
                           : index == 0 ? ESCAPE_STATE_PRIMARY
                                        : 0,
                 .verbs = is_own ? CAN(PRESS) : 0};
    part.states |= is_open ? ESCAPE_STATE_DONE : 0;
    if (is_open != clock->is_dusk) {
        part.text = is_open ? TEXT("Open") : TEXT("Closed");
        part.verbs = 0;
    } else if (apart(hour, next_hour(clock)) < 2 && look_has_assist(look, ASSIST_NEXT_TWO)) {
        part.text = TEXT("Glowing: its hour is near");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
}

static int o_clock(const FlowerClock *clock) {
    return NOON + 1 - flower_count(clock) + next_hour(clock);
}

static const char *whose_hour(const Look *look) {
    /* By whether it is dusk, and whether the turn is this player's. */
    static const char *const LINES[2][2] = {
        {TEXT("It is {1} o'clock: {2}'s turn."), TEXT("It is {1} o'clock: your turn.")},
        {TEXT("It is dusk: the flower of {1} o'clock is {2}'s to close."),
         TEXT("It is dusk: the flower of {1} o'clock is yours to close.")}};
    const FlowerClock *clock = look->state;
    return SAY(look->words, LINES[clock->is_dusk][toucher_of(next_hour(clock)) == look->role],
               NUMBER(o_clock(clock)), VERBATIM(look->partner));
}

static void show_sundial(const Look *look) {
    static const char *const GLYPHS[2][2] = {{TEXT("{1} o'clock"), TEXT("{1} o'clock: you")},
                                             {TEXT("Dusk"), TEXT("Dusk: you")}};
    const FlowerClock *clock = look->state;
    bool is_turn = toucher_of(next_hour(clock)) == look->role;
    Part sundial = {.kind = "sundial",
                    .role = ESCAPE_ROLE_IMAGE,
                    .label = TEXT("The sundial"),
                    .text = whose_hour(look),
                    .glyph =
                        SAY(look->words, GLYPHS[clock->is_dusk][is_turn], NUMBER(o_clock(clock))),
                    .art = "sundial",
                    .box = SUNDIAL,
                    .tone = ESCAPE_TONE_GOLD};
    if (look->board->solved) {
        sundial.text = TEXT("Noon");
        sundial.glyph = sundial.text;
    }
    look_add_timed(look, sundial,
                   clock->wakeful_ends_ms != 0 ? clock->wakeful_ends_ms - GRACE_MS : 0,
                   DAYS[clock->form].wait_ms);
    view_add(look->view,
             &(Part){.kind = "shadow",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = TEXT("Its shadow"),
                     .art = "sundial_shadow",
                     .box = box_around(box_centre(SUNDIAL), 50, 260),
                     .rotation = (int16_t)(NOON_SHADOW_DEGREES -
                                           (NOON - o_clock(clock)) * SHADOW_DEGREES_TO_AN_HOUR),
                     .tone = ESCAPE_TONE_MUTED,
                     .states = ESCAPE_STATE_SCENERY});
}

static void show_stage(const Look *look) {
    show_sundial(look);
    int own_count = flower_count(look->state) / 2;
    for (int index = 0; index < 2 * own_count; index++) {
        show_flower(look, index / own_count, index % own_count);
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
    const Day *day = &DAYS[clock->form];
    const char *const *lines =
        clock->form == FORM_EASIER ? SHORT_ALMANAC : ALMANAC[clock->pages[1 - look->role].wording];
    look_add_clue_line(look, sheet, "hours", 0, day->hours[1 - look->role]);
    for (int line = 0; line < LINE_COUNT && lines[line] != NULL; line++) {
        look_add_clue_line(look, sheet, "line", line + 1, say_of_four(look, lines[line]));
    }
    if (look_has_assist(look, ASSIST_PLAIN_ORDER)) {
        look_add_clue_line(look, sheet, "order", 0, say_of_four(look, day->order));
    } else if (look_has_assist(look, ASSIST_FIRST)) {
        look_add_clue_line(look, sheet, "first", 0, say_of_four(look, TEXT("{1} is the first.")));
    }
    view_add_text(look->view, "turn", ESCAPE_TONE_AMBER, whose_hour(look));
    if (!look->has_extended_timing) {
        view_add_text(look->view, "warning", ESCAPE_TONE_PLAIN, day->warning);
    }
}

static const char *brief_now(const void *state, int role) {
    const FlowerClock *clock = state;
    return DAYS[clock->form].briefs[role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_order(const FlowerClock *clock, int count, Words *words) {
    for (int hour = 0; hour < count; hour++) {
        WRITE(words, hour == 0 ? "{1}" : ", {1}", name_at(clock, hour));
    }
    words_append(words, ".");
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const FlowerClock *clock = state;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Your almanac is about your partner's flowers, and allows only one "
                     "order. Work it out and tell them, before either of you touches anything.");
        break;
    case EXPLAIN_PART:
        WRITE(words, "The day begins with ");
        write_order(clock, 2, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "The day begins with ");
        write_order(clock, flower_count(clock) / 2 + 1, words);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, clock->is_dusk
                         ? TEXT("Close these from the last to the first, and then wake them: ")
                         : TEXT("Touch, by turns: "));
        write_order(clock, flower_count(clock), words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "A whole morning goes round the bed in one breath. He was tired of clocks "
                     "that needed winding, so she planted him one that only needs the sun.");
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
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = STORY_PAGES,
    .deal_size = sizeof STORY_PAGES,
    .brief_now = brief_now,
    .deal = deal,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
