/* Memory.
 *
 * Charms are shown one at a time, each lit where it lies on the tray, and must then be picked in
 * the same order. Ghosts come between them, and are to be left out.
 */
#include "trials/things.h"

enum {
    CHARM_COUNT = 12,
    LONGEST_SEQUENCE = 9,
    MOST_GHOSTS = 2,
    LINGER_MS = 400, /* the first hint */
    MAP_MS = 2000    /* the second */
};

static const struct {
    const char *name;
    const char *art;
    const char *small_art;
    char key;
    uint8_t tone;
} CHARMS[CHARM_COUNT] = {
    {TEXT("Acorn"), "charm_acorn", "small_acorn", 'a', ESCAPE_TONE_WOOD},
    {TEXT("Bell"), "charm_bell", "small_bell", 'b', ESCAPE_TONE_AMBER},
    {TEXT("Crown"), "charm_crown", "small_crown", 'c', ESCAPE_TONE_VIOLET},
    {TEXT("Duck"), "charm_duck", "small_duck", 'd', ESCAPE_TONE_GOLD},
    {TEXT("Egg"), "charm_egg", "small_egg", 'e', ESCAPE_TONE_TEAL},
    {TEXT("Feather"), "charm_feather", "small_feather", 'f', ESCAPE_TONE_PAPER},
    {TEXT("Heart"), "charm_heart", "small_heart", 'h', ESCAPE_TONE_ROSE},
    {TEXT("Key"), "charm_key", "small_key", 'k', ESCAPE_TONE_SILVER},
    {TEXT("Leaf"), "charm_leaf", "small_leaf", 'l', ESCAPE_TONE_GREEN},
    {TEXT("Moon"), "charm_moon", "small_moon", 'm', ESCAPE_TONE_BLUE},
    {TEXT("Ring"), "charm_ring", "small_ring", 'r', ESCAPE_TONE_AMBER},
    {TEXT("Star"), "charm_star", "small_star", 's', ESCAPE_TONE_GOLD},
};

static const struct {
    int shortest;
    int longest;
    int ghost_count;
    int32_t shown_ms; /* for each charm */
} TIERS[ESCAPE_TIER_COUNT] = {{4, 4, 0, 1800}, {6, 6, 1, 1200}, {8, 9, 2, 900}};

static const Grid TRAY = {{100, 437, 200, 187}, 4, 200, 187};
static const Box ON_SHOW = {400, 31, 200, 187};

static const Cue SHOWN = {"charm_shown", CUE_QUIET, ESCAPE_TONE_GOLD, TEXT("A charm is set down.")};
static const Cue NAMED = {"charm_shown", CUE_TOLD, ESCAPE_TONE_GOLD, TEXT("{2}")};
static const Cue GHOST = {"ghost_passes", CUE_QUIET, ESCAPE_TONE_BLUE, TEXT("A ghost sighs.")};
static const Cue NAMED_GHOST = {"ghost_passes", CUE_TOLD, ESCAPE_TONE_BLUE, TEXT("A ghost: {2}")};
static const Cue YOUR_TURN = {"charm_returned", CUE_TOLD, ESCAPE_TONE_TEAL, TEXT("Your turn.")};
static const Cue CHOSEN = {"charm_chosen", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("A charm clinks.")};
static const Cue RETURNED = {"charm_returned", CUE_QUIET, ESCAPE_TONE_MUTED,
                             TEXT("A charm goes back.")};

typedef struct Memory {
    uint8_t parade[LONGEST_SEQUENCE + MOST_GHOSTS]; /* all that are shown, ghosts included */
    uint8_t parade_length;
    uint16_t ghosts;           /* a bit for each turn of the parade; never the last */
    uint8_t tray[CHARM_COUNT]; /* by place, once the parade is over */
    uint8_t picks[LONGEST_SEQUENCE];
    uint8_t pick_count;
} Memory;
FITS_IN_A_TRIAL(Memory);

static const Field FIELD_LIST[] = {
    FIELDS(Memory, parade, 0, CHARM_COUNT - 1),
    FIELD(Memory, parade_length, 1, LONGEST_SEQUENCE + MOST_GHOSTS),
    FIELD(Memory, ghosts, 0, UINT16_MAX),
    FIELDS(Memory, tray, 0, CHARM_COUNT - 1),
    FIELDS(Memory, picks, 0, CHARM_COUNT - 1),
    FIELD(Memory, pick_count, 0, LONGEST_SEQUENCE),
    END_OF_FIELDS,
};

typedef struct Sequence {
    uint8_t charms[LONGEST_SEQUENCE + MOST_GHOSTS];
    int length;
} Sequence;

static const Memory *memory_in(const Trial *trial) {
    return (const Memory *)trial->state;
}

/* The true charms among the first so many turns of the parade. */
static Sequence sequence_within(const Memory *memory, int turn_count) {
    Sequence sequence = {.length = 0};
    for (int turn = 0; turn < turn_count; turn++) {
        if (!has_bit(memory->ghosts, turn)) {
            sequence.charms[sequence.length++] = memory->parade[turn];
        }
    }
    return sequence;
}

static Sequence sequence_of(const Memory *memory) {
    return sequence_within(memory, memory->parade_length);
}

/* The first pick that is wrong, or -1. */
static int first_mistake(const Memory *memory) {
    Sequence sequence = sequence_of(memory);
    for (int place = 0; place < memory->pick_count; place++) {
        if (memory->picks[place] != sequence.charms[place]) {
            return place;
        }
    }
    return -1;
}

static void deal(Trial *trial, Dice *dice) {
    Memory *memory = (Memory *)trial->state;
    int shortest = TIERS[trial->tier].shortest;
    int length = shortest + dice_below(dice, TIERS[trial->tier].longest - shortest + 1);
    int ghost_count = trial_decoy_count(trial, TIERS[trial->tier].ghost_count);
    memory->parade_length = (uint8_t)(length + ghost_count);
    dice_draw(dice, memory->parade, memory->parade_length, CHARM_COUNT);

    uint8_t turns[MOST_GHOSTS];
    dice_draw(dice, turns, ghost_count, memory->parade_length - 1);
    for (int index = 0; index < ghost_count; index++) {
        memory->ghosts |= (uint16_t)(1U << turns[index]);
    }
    for (int place = 0; place < CHARM_COUNT; place++) {
        memory->tray[place] = (uint8_t)place;
    }
    if (trial_is_unsteady(trial)) {
        dice_draw(dice, memory->tray, CHARM_COUNT, CHARM_COUNT);
    }
}

static bool is_sound(const Trial *trial) {
    const Memory *memory = memory_in(trial);
    int length = sequence_of(memory).length;
    return memory->ghosts >> (memory->parade_length - 1) == 0 && length <= LONGEST_SEQUENCE &&
           memory->pick_count + !trial_is_over(trial) <= length &&
           all_differ(memory->parade, memory->parade_length) &&
           all_differ(memory->tray, CHARM_COUNT) && all_differ(memory->picks, memory->pick_count);
}

/* ---- The parade ------------------------------------------------------------------------- */

static int32_t turn_ms(const Trial *trial) {
    return trial_paced_ms(trial, TIERS[trial->tier].shown_ms);
}

static int64_t parade_ends_ms(const Trial *trial) {
    return trial_lead_ms(trial) + (int64_t)memory_in(trial)->parade_length * turn_ms(trial);
}

static int64_t lingering_ends_ms(const Trial *trial) {
    return parade_ends_ms(trial) + (trial->hint_level >= 1 ? trial_paced_ms(trial, LINGER_MS) : 0);
}

static int64_t hidden_ms(const Trial *trial) {
    return lingering_ends_ms(trial) + (trial->hint_level >= 2 ? trial_paced_ms(trial, MAP_MS) : 0);
}

/* The turn of the parade that is on show, or -1. */
static int turn_on_show(const Trial *trial) {
    int64_t since_ms = trial->elapsed_ms - trial_lead_ms(trial);
    if (since_ms < 0 || trial->elapsed_ms >= lingering_ends_ms(trial) || trial_is_over(trial)) {
        return -1;
    }
    return (int)least(since_ms / turn_ms(trial), memory_in(trial)->parade_length - 1);
}

static bool is_hidden(const Trial *trial) {
    return trial->elapsed_ms >= hidden_ms(trial);
}

static int64_t deadline(const Trial *trial) {
    if (trial->elapsed_ms < parade_ends_ms(trial)) {
        return trial_next_beat_ms(trial, trial_lead_ms(trial), turn_ms(trial));
    }
    int64_t due_ms = trial_sooner(trial, ESCAPE_NEVER, lingering_ends_ms(trial));
    return trial_sooner(trial, due_ms, hidden_ms(trial));
}

static void meet_deadline(Trial *trial, Events *events) {
    const Memory *memory = memory_in(trial);
    if (trial->elapsed_ms < parade_ends_ms(trial)) {
        int turn = turn_on_show(trial);
        bool is_ghost = has_bit(memory->ghosts, turn);
        trial_tell_sight(trial, events, is_ghost ? &GHOST : &SHOWN,
                         is_ghost ? &NAMED_GHOST : &NAMED, CHARMS[memory->parade[turn]].name);
    } else if (is_hidden(trial)) {
        tell(events, &YOUR_TURN, NO_DETAIL);
    }
}

static escape_result act(Trial *trial, const Move *move, Events *events) {
    Memory *memory = (Memory *)trial->state;
    if (move_is(move, "undo")) {
        memory->picks[--memory->pick_count] = 0;
        tell(events, &RETURNED, NO_DETAIL);
        return ESCAPE_OK;
    }
    memory->picks[memory->pick_count++] = memory->tray[move->index];
    tell(events, &CHOSEN, NO_DETAIL);
    if (memory->pick_count == sequence_of(memory).length) {
        trial_decide(trial, first_mistake(memory) < 0);
    }
    return ESCAPE_OK;
}

/* ---- Showing it ------------------------------------------------------------------------- */

static void show_turn(const Trial *trial, int turn, ViewBuilder *view) {
    const Memory *memory = memory_in(trial);
    int charm = memory->parade[turn];
    bool is_ghost = has_bit(memory->ghosts, turn);
    Part part = picture_part("shown", turn + 1, CHARMS[charm].art, ON_SHOW, CHARMS[charm].name);
    part.text = is_ghost ? TEXT("A ghost: leave it out") : NULL;
    part.tone = is_ghost ? ESCAPE_TONE_MUTED : CHARMS[charm].tone;
    view_add(view, &part);
    if (is_ghost) {
        view_add_scenery(view, "ghost", "ghost_veil", ON_SHOW, TEXT("A cold mist"));
    } else if (trial->elapsed_ms >= parade_ends_ms(trial)) {
        view_add_scenery(view, "fading", "fading_veil", ON_SHOW, TEXT("It is fading"));
    }
    view_add_scenery(view, "light", "charm_light", grid_box(&TRAY, charm),
                     TEXT("A light where it lies on the tray"));
}

static const char *word_news(const Trial *trial, Words *words) {
    const Memory *memory = memory_in(trial);
    int turn = turn_on_show(trial);
    if (trial_is_over(trial)) {
        return trial->verdict == VERDICT_WON ? TEXT("All in order") : TEXT("What you picked");
    }
    if (is_hidden(trial)) {
        return TEXT("Your turn");
    }
    if (turn < 0) {
        return trial->elapsed_ms < trial_lead_ms(trial) ? TEXT("Get ready") : TEXT("Once more");
    }
    return has_bit(memory->ghosts, turn)
               ? TEXT("A ghost: skip it")
               : SAY(words, "Charm {1} of {2}", NUMBER(sequence_within(memory, turn + 1).length),
                     NUMBER(sequence_of(memory).length));
}

static void show_picks(const Trial *trial, const Sequence *sequence, ViewBuilder *view) {
    const Memory *memory = memory_in(trial);
    Grid places = {
        {(int16_t)(500 - 50 * sequence->length), 330, 100, 94}, LONGEST_SEQUENCE, 100, 0};
    for (int place = 0; place < sequence->length; place++) {
        Part part = picture_part("place", place + 1, "charm_place", grid_box(&places, place),
                                 TEXT("An empty place"));
        if (place < memory->pick_count) {
            int charm = memory->picks[place];
            bool is_wrong = trial_is_over(trial) && charm != sequence->charms[place];
            part.art = CHARMS[charm].small_art;
            part.label = CHARMS[charm].name;
            part.text = is_wrong ? TEXT("Wrong") : NULL;
            part.tone = CHARMS[charm].tone;
            part.states = is_wrong ? ESCAPE_STATE_SHAKING : 0;
        } else {
            part.glyph = SAY(&view->words, "{1}", NUMBER(place + 1));
            part.tone = ESCAPE_TONE_MUTED;
            part.states = ESCAPE_STATE_SCENERY;
        }
        view_add(view, &part);
    }
}

static void show_tag(int place, int number, ViewBuilder *view) {
    Box cell = grid_box(&TRAY, place);
    const char *digit = SAY(&view->words, "{1}", NUMBER(number));
    Part part = picture_part("tag", place + 1, "order_tag",
                             (Box){(int16_t)(cell.x + 140), cell.y, 60, 62}, digit);
    part.glyph = digit;
    part.tone = ESCAPE_TONE_GOLD;
    part.states = ESCAPE_STATE_SCENERY;
    view_add(view, &part);
}

static void show_tray(const Trial *trial, const Sequence *sequence, ViewBuilder *view) {
    const Memory *memory = memory_in(trial);
    bool can_pick = is_hidden(trial);
    bool has_map =
        trial_is_over(trial) || (trial->elapsed_ms >= lingering_ends_ms(trial) && !can_pick);
    for (int place = 0; place < CHARM_COUNT; place++) {
        int charm = can_pick ? memory->tray[place] : place;
        int number = has_map ? position_of(charm, sequence->charms, sequence->length) + 1 : 0;
        Part part = picture_part("charm", place + 1, CHARMS[charm].art, grid_box(&TRAY, place),
                                 CHARMS[charm].name);
        part.role = ESCAPE_ROLE_BUTTON;
        part.tone = CHARMS[charm].tone;
        part.key = CHARMS[charm].key;
        part.states = place == 0 ? ESCAPE_STATE_PRIMARY : 0;
        if (!can_pick) {
            part.text = TEXT("Watch them all first.");
        } else if (position_of(charm, memory->picks, memory->pick_count) >= 0) {
            part.text = TEXT("You have picked it already.");
            part.tone = ESCAPE_TONE_MUTED;
        } else {
            part.verbs = CAN(PRESS);
        }
        if (number > 0) {
            part.text = SAY(&view->words, "Number {1}", NUMBER(number));
        }
        view_add(view, &part);
        if (number > 0) {
            show_tag(place, number, view);
        }
    }
}

static void show(const Trial *trial, ViewBuilder *view) {
    const Memory *memory = memory_in(trial);
    Sequence sequence = sequence_of(memory);
    view_add_scenery(view, "showcase", "showcase", (Box){350, 0, 300, 250}, TEXT("A velvet stand"));
    if (turn_on_show(trial) >= 0) {
        show_turn(trial, turn_on_show(trial), view);
    }
    add_sign(view, "news", (escape_point){320, 250}, word_news(trial, &view->words));
    show_picks(trial, &sequence, view);
    show_tray(trial, &sequence, view);
    if (memory->pick_count > 0 && !trial_is_over(trial)) {
        Part undo = control_part("undo", TEXT("Take back"), (Box){700, 62, 300, 187});
        undo.key = 'u';
        view_add(view, &undo);
    }
}

static void review(const Trial *trial, Words *words) {
    const Memory *memory = memory_in(trial);
    Sequence sequence = sequence_of(memory);
    int place = first_mistake(memory);
    if (place < 0) {
        WRITE(words, "You had all {1} charms in order.", NUMBER(sequence.length));
        return;
    }
    int picked = memory->picks[place];
    int turn = position_of(picked, memory->parade, memory->parade_length);
    WRITE(words,
          turn >= 0 && has_bit(memory->ghosts, turn)
              ? TEXT("Number {1} was the {2}. You picked the {3}, which was a ghost.")
              : TEXT("Number {1} was the {2}, and you picked the {3}."),
          NUMBER(place + 1), PHRASE(CHARMS[sequence.charms[place]].name),
          PHRASE(CHARMS[picked].name));
}

const Archetype MEMORY = {
    .kind = {.size = sizeof(escape_ladder_kind),
             .id = "memory",
             .tokens = {WITH(FOCUS) | WITH(FORESIGHT),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(FILTER_BOOST),
                        WITH(FOCUS) | WITH(FORESIGHT) | WITH(NULL_DEBT) | WITH(FILTER_BOOST) |
                            WITH(STABILIZER)}},
    .title = TEXT("Memory"),
    .case_art = "case_memory",
    .backdrop = "tea_tray",
    .tone = ESCAPE_TONE_ROSE,
    .brief = TEXT("Watch the charms, and then pick them in the same order."),
    .how_to_play = TEXT("Charms are shown on the stand, one at a time. When the last has gone, "
                        "pick them from the tray in the same order. Take as long as you like."),
    .tiers = {TEXT("Four charms, shown slowly."),
              TEXT("Six charms. A misty ghost comes too: leave it out."),
              TEXT("Eight or nine quick charms, and two ghosts to leave out. Then the tray is "
                   "shuffled.")},
    .hints = {TEXT("The last charm lingers a moment."),
              TEXT("Before your turn, the tray shows the whole order.")},
    .token_effects = {[ESCAPE_TOKEN_FOCUS] = TEXT("Each charm is shown a quarter longer."),
                      [ESCAPE_TOKEN_STABILIZER] = TEXT("The tray is not shuffled."),
                      [ESCAPE_TOKEN_FILTER_BOOST] = TEXT("One ghost fewer.")},
    .advice = TEXT("Make a story as they come: the duck sat on the crown and rang the bell."),
    .fields = FIELD_LIST,
    .deal = deal,
    .is_sound = is_sound,
    .deadline = deadline,
    .meet_deadline = meet_deadline,
    .act = act,
    .show = show,
    .review = review,
};
