/* The Final Bloom.
 *
 * The rose is watered, lit and pollinated, and then it opens. Each stage has its own file; this one
 * deals for them all, and hands each move to the stage in play.
 */
#include "story/garden/rose.h"

enum {
    EASED_PERCENT = 5,
    /* The baseline, as far as the end of each stage. */
    WATERED_MS = 3 * MINUTE_MS,
    LIT_MS = 6 * MINUTE_MS,
    POLLINATED_MS = 10 * MINUTE_MS
};

static const Stage *const STAGES[STAGE_COUNT] = {&WATER_STAGE, &LIGHT_STAGE, &POLLEN_STAGE,
                                                 &BLOOM_STAGE};

static const Field STATE_FIELDS[] = {
    FIELD(Rose, deal.target, DRIEST_TARGET, WETTEST_TARGET),
    FIELDS(Rose, deal.sweet_spots, SWEET_MARGIN, LAST_NOTCH - SWEET_MARGIN),
    FIELDS(Rose, deal.posy, 0, POSY_COUNT - 1),
    FIELDS(Rose, deal.visits, 0, POSY_COUNT - 1),
    FORM_FIELD(Rose),
    FIELD(Rose, stage, 0, STAGE_COUNT - 1),
    FIELD(Rose, miss_count, 0, UINT16_MAX),
    FIELD(Rose, soil.since_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Rose, soil.drops, 0, FULL_DROPS),
    FIELDS(Rose, soil.poured, 0, POURED_LIMIT),
    FIELDS(Rose, soil.is_tap_open, 0, 1),
    FIELDS(Rose, soil.has_enough, 0, 1),
    FIELD(Rose, soil.is_drying, 0, 1),
    FIELDS(Rose, notches, 0, LAST_NOTCH),
    FIELD(Rose, visited_count, 0, MOST_VISITS - 1),
    FIELD(Rose, tried_places, 0, (1 << POSY_COUNT) - 1),
    FIELD(Rose, bloom_step, 0, BLOOM_STEPS),
    FIELDS(Rose, has_ring, 0, 1),
    TIMER_FIELD(Rose, hold_ends_ms, LONGEST_HOLD_MS),
    END_OF_FIELDS,
};

static const RoseDeal STORY_DEAL = {.target = 80,
                                    .sweet_spots = {6, 4},
                                    .posy = {0, 1, 2, 3, 4},
                                    .visits = {0, 1, 2, 3, 4, 2, 0, 3}};

Demands rose_demands(const Rose *rose, bool is_eased) {
    static const Demands DEMANDS[FORM_KINDS] = {
        [FORM_USUAL] = {.moisture_tolerance = 5, .sweet_reach = 1, .visit_count = POSY_COUNT},
        [FORM_EASIER] = {.moisture_tolerance = 10, .sweet_reach = 2, .visit_count = 3},
        [FORM_HARDER] = {.moisture_tolerance = 3, .sweet_reach = 1, .visit_count = MOST_VISITS},
    };
    Demands demands = DEMANDS[rose->form];
    if (is_eased) {
        demands.moisture_tolerance += EASED_PERCENT;
        demands.sweet_reach++;
    }
    return demands;
}

static const Stage *stage_of(const void *state) {
    return STAGES[((const Rose *)state)->stage];
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static uint8_t draw_sweet_spot(Dice *dice) {
    return (uint8_t)(SWEET_MARGIN + dice_below(dice, LAST_NOTCH + 1 - 2 * SWEET_MARGIN));
}

static void deal(void *state, Dealer *dealer) {
    RoseDeal *dealt = &((Rose *)state)->deal;
    int tens = dice_below(&dealer->analyst, (WETTEST_TARGET - DRIEST_TARGET) / 10 + 1);
    dealt->target = (uint8_t)(DRIEST_TARGET + 10 * tens);
    dealt->sweet_spots[ESCAPE_EXPLORER] = draw_sweet_spot(&dealer->analyst);
    dealt->sweet_spots[ESCAPE_ANALYST] = draw_sweet_spot(&dealer->explorer);
    dice_draw(&dealer->explorer, dealt->posy, POSY_COUNT, POSY_COUNT);
    dice_draw(&dealer->analyst, dealt->visits, POSY_COUNT, POSY_COUNT);
    /* The bee's second round leaves out the flower on which its first ended. */
    dice_draw(&dealer->analyst, &dealt->visits[POSY_COUNT], MOST_VISITS - POSY_COUNT,
              POSY_COUNT - 1);
    for (int visit = POSY_COUNT; visit < MOST_VISITS; visit++) {
        dealt->visits[visit] = dealt->visits[dealt->visits[visit]];
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    (void)dealer;
    ((Rose *)state)->form = (uint8_t)form;
}

static bool is_sound(const void *state) {
    const Rose *rose = state;
    bool is_held = rose->hold_ends_ms != 0;
    bool is_opening = rose->bloom_step < BLOOM_STEPS;
    return all_differ(rose->deal.posy, POSY_COUNT) && all_differ(rose->deal.visits, POSY_COUNT) &&
           all_differ(&rose->deal.visits[POSY_COUNT], MOST_VISITS - POSY_COUNT) &&
           rose->visited_count < rose_demands(rose, false).visit_count &&
           (rose->stage != STAGE_POLLEN || !is_held) &&
           (rose->stage == STAGE_BLOOM ? is_held == is_opening : rose->bloom_step == 0);
}

/* ---- Actions and time ------------------------------------------------------------------- */

void rose_miss(Turn *turn, const Cue *cue, Blank detail) {
    count_up(&((Rose *)turn->state)->miss_count);
    turn_judge_wrong(turn, cue, detail);
}

void rose_go_on(Turn *turn, const Cue *cue) {
    Rose *rose = turn->state;
    rose->stage++;
    rose->miss_count = 0;
    turn_judge_right(turn, cue, NO_DETAIL);
    turn_begin_stage(turn);
}

static escape_result act(Turn *turn, const Move *move) {
    stage_of(turn->state)->act(turn, move);
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    ((Rose *)turn->state)->hold_ends_ms = 0;
    stage_of(turn->state)->fall_due(turn);
}

/* ---- The two views ---------------------------------------------------------------------- */

static bool has_missed(const void *state, int stage, int count) {
    const Rose *rose = state;
    return rose->stage == stage && rose->miss_count >= count;
}

static bool is_watering(const void *state) {
    return has_missed(state, STAGE_WATER, 0);
}

static bool has_missed_water_twice(const void *state) {
    return has_missed(state, STAGE_WATER, 2);
}

static bool has_missed_light(const void *state) {
    return has_missed(state, STAGE_LIGHT, 1);
}

static bool has_missed_flowers(const void *state) {
    return has_missed(state, STAGE_POLLEN, 2);
}

static const Assist ASSISTS[] = {
    [ASSIST_METER] = {TEXT("The moisture glass is turned so that you can both see it."),
                      .is_due = is_watering, .baseline_ms = WATERED_MS, .spoils = true},
    [ASSIST_TARGET] = {TEXT("You can both read the rose's tag."), .is_due = has_missed_water_twice,
                       .baseline_ms = WATERED_MS, .spoils = true},
    [ASSIST_ARROWS] = {TEXT("Each slider says which way to go."), .is_due = has_missed_light,
                       .baseline_ms = LIT_MS, .spoils = true},
    [ASSIST_NEXT_FLOWER] = {TEXT("The flower that the bee wants is glowing."),
                            .is_due = has_missed_flowers, .spoils = true},
    [ASSIST_PLAIN_GUIDE] = {TEXT("The guide names its flowers outright."),
                            .is_due = has_missed_flowers},
    [ASSIST_FORGIVING] =
        {TEXT("The rose is easier to please now, and the bee's guide names its flowers."),
         .needs_easing = true},
    {.notice = NULL},
};

void rose_show(const Look *look, int number, const char *art, const char *label) {
    view_add(look->view, &(Part){.kind = "rose",
                                 .number = number,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = label,
                                 .art = art,
                                 .box = ROSE_BOX,
                                 .tone = ESCAPE_TONE_ROSE,
                                 .states = ESCAPE_STATE_SCENERY});
}

static const char *brief_now(const void *state, int role) {
    const Rose *rose = state;
    if (rose->bloom_step < BLOOM_STEPS) {
        return stage_of(rose)->briefs[role];
    }
    return rose->has_ring[role]
               ? TEXT("You have your ring. The other is waiting for {1}.")
               : TEXT("There are two rings in the drawer, one for you and one for {1}. Take yours: "
                      "it is the one that glows.");
}

static void show_stage(const Look *look) {
    stage_of(look->state)->show_stage(look);
}

static void show_documents(const Look *look) {
    const Rose *rose = look->state;
    const Stage *stage = stage_of(rose);
    view_add(look->view, &(Part){.kind = "stages",
                                 .role = ESCAPE_ROLE_GAUGE,
                                 .label = TEXT("Water, light, pollen, bloom"),
                                 .value = rose->stage + (rose->bloom_step == BLOOM_STEPS),
                                 .maximum = STAGE_COUNT,
                                 .tone = ESCAPE_TONE_ROSE});
    view_add_text(look->view, "task", ESCAPE_TONE_ROSE, stage->title);
    if (stage->show_documents != NULL) {
        stage->show_documents(look);
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void explain(const void *state, Explanation explanation, Words *words) {
    stage_of(state)->explain(state, explanation, words);
}

static Advice advise(const void *state) {
    return stage_of(state)->advise(state);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    WRITE(words,
          "Inside each are an E and an R, and then a space. It is just long enough for "
          "\"{1} and {2}",
          VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
    if (couple->date[0] != '\0') {
        WRITE(words, ", {1}", VERBATIM(couple->date));
    }
    return SAY(words, "\". Somebody knew who would come.");
}

const escape_puzzle FINAL_BLOOM = {
    .id = "final_bloom",
    .title = TEXT("The Final Bloom"),
    .backdrop = "rose_dome",
    .baseline_ms = POLLINATED_MS,
    .private_roles = BOTH_ROLES,
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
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
    .reminisce = reminisce,
};
