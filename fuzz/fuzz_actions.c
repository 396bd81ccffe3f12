/* Reads the input as a set-up and then a list of things that happen: any verb and value on any
 * node, a host's actions, waits, replay records, chat for the bots, and the bots' own moves, which
 * carry it into the later puzzles. The game is Story, Remix or Trials, at any tier, and may have a
 * game master. */
#include "playing.h"

#include "library/rigging.h"
#include "proof/couples.h"

enum {
    HAPPENING_LIMIT = 100,
    INSPECT_EVERY = 8
};

typedef struct Input {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
} Input;

static uint32_t take(Input *input, size_t count) {
    uint32_t number = 0;
    for (; count > 0 && input->offset < input->size; count--) {
        number = number << 8 | input->bytes[input->offset++];
    }
    return number;
}

static const char *take_text(Input *input) {
    static char text[UINT8_MAX + 1];
    uint32_t length = take(input, 1);
    for (uint32_t index = 0; index < length; index++) {
        text[index] = (char)take(input, 1);
    }
    text[length] = '\0';
    return text;
}

static const char *take_id(Input *input, const escape_view *view) {
    return escape_view_node(view, take(input, 1) % view->node_count)->id;
}

static escape_point take_point(Input *input) {
    int16_t x = (int16_t)(take(input, 1) * 4 - 4);
    int16_t y = (int16_t)(take(input, 1) * 4 - 4);
    return (escape_point){x, y};
}

static escape_value take_value(Input *input, const escape_view *view) {
    static escape_point points[UINT8_MAX];
    escape_value value = {.kind = take(input, 1) % (ESCAPE_VALUE_KIND_COUNT + 1), .points = points};
    if (value.kind == ESCAPE_VALUE_INTEGER) {
        value.integer = (int32_t)take(input, 1 + take(input, 1) % 4);
    } else if (value.kind == ESCAPE_VALUE_POINT) {
        value.point = take_point(input);
    } else if (value.kind == ESCAPE_VALUE_NODE) {
        value.text = take_id(input, view);
    } else if (value.kind == ESCAPE_VALUE_TEXT) {
        value.text = take_text(input);
    } else if (value.kind == ESCAPE_VALUE_STROKE) {
        value.point_count = take(input, 1);
        for (uint32_t index = 0; index < value.point_count; index++) {
            points[index] = take_point(input);
        }
    }
    return value;
}

static void act(Table *table, Input *input, uint32_t seat) {
    static const char *const HOSTS_NODES[] = {
        "name.0",          "name.1",        "presence.0",   "presence.1",   "visitor",
        "extended_timing", "profile",       "picture",      "chat.0",       "hint.1",
        "advice.tier",     "advice.ease",   "advice.hint",  "advice.coach", "advice.words",
        "override.tier",   "override.ease", "override.hint"};
    size_t host_node_count = sizeof HOSTS_NODES / sizeof HOSTS_NODES[0];
    const escape_view *view = table_view(table, seat % table_seat_count(table));
    escape_action action = {.size = sizeof action, .seat = seat, .scene = view->scene};
    action.node =
        seat == ESCAPE_HOST ? HOSTS_NODES[take(input, 1) % host_node_count] : take_id(input, view);
    action.verb = take(input, 1) % (ESCAPE_VERB_COUNT + 1);
    action.value = take_value(input, view);
    action.lag_ms = action.value.kind == ESCAPE_VALUE_NONE ? (int32_t)take(input, 1) * 2 : 0;
    apply_checked(table, &action);
}

static void act_as_offered(Table *table, Input *input) {
    uint64_t dice = take(input, 2);
    Step step;
    if (step_at_random(&dice, table_view(table, dice % table_seat_count(table)), ALL_REGIONS,
                       &step)) {
        escape_action action = step_action(&step);
        apply_checked(table, &action);
    }
}

static void chat(Table *table, Input *input) {
    uint32_t seat = take(input, 1) % ESCAPE_SEAT_COUNT;
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(table_status(table).puzzle, &puzzle);
    BotReplies replies;
    bot_hear(table->bots[seat], take_text(input));
    table_take_turns(table);
    bot_offer_replies(table->bots[seat], table_view(table, 1 - seat), puzzle.id, &replies);
}

static void happen(Table *table, Input *input) {
    uint32_t kind = take(input, 1) % 8;
    if (kind <= ESCAPE_HOST) {
        act(table, input, kind);
    } else if (kind == 3) {
        act_as_offered(table, input);
    } else if (kind == 4) {
        escape_game_advance(table->game, table_status(table).time_ms + take(input, 3));
    } else if (kind == 5) {
        escape_replay_step(table->game, input->bytes, input->size, &input->offset);
    } else if (kind == 6 && table_seat_count(table) > 1) {
        chat(table, input);
    } else {
        for (uint32_t rounds = take(input, 1) % 16; rounds > 0; rounds--) {
            play_round(table, rounds);
        }
    }
}

static Table *set_up_trials(uint32_t seed, uint32_t terms, uint32_t puzzle) {
    escape_setup setup = escape_trials_setup(seed);
    setup.extended_timing = terms >> 6 & 1;
    Table *table = fresh_table(&setup);
    rig_game(table->game, (Rig){(int)(puzzle % KIND_COUNT), puzzle / KIND_COUNT % ESCAPE_TIER_COUNT,
                                terms % 3, terms / 3 % ESCAPE_TOKEN_COUNT});
    return table;
}

/* The seed chooses the tier too, and from 128 on there is a game master. */
static Table *set_up_story(uint32_t seed, uint32_t terms, uint32_t puzzle) {
    escape_setup setup = seed % 128 == 0 ? escape_story_setup() : escape_remix_setup(seed);
    escape_profile profile;
    setup.tier = ESCAPE_EASIEST_TIER + (seed + 2) % ESCAPE_HARDEST_TIER;
    proof_make_profile(&profile, (int)seed, setup.tier);
    profile.couple.assists = (uint8_t)(terms % 3);
    profile.couple.has_coach = 1;
    setup.profile = seed >= 128 ? &profile : NULL;
    setup.puzzle = escape_puzzle_at(puzzle);
    setup.assists = terms % 3;
    setup.first_explorer = terms >> 2 & 1;
    setup.lobby = terms >> 3 & 1;
    setup.extended_timing = terms >> 6 & 1;
    Table *table = fresh_table(&setup);
    bot_start(table->bots[0], seed, (terms >> 4 & 1) != 0);
    bot_start(table->bots[1], seed, (terms >> 5 & 1) != 0);
    return table;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input input = {data, size, 0};
    uint32_t seed = take(&input, 1);
    uint32_t terms = take(&input, 1);
    Table *table = (terms >> 7 != 0 ? set_up_trials : set_up_story)(seed, terms, take(&input, 1));
    for (int count = 1; count <= HAPPENING_LIMIT && input.offset < size; count++) {
        happen(table, &input);
        if (count % INSPECT_EVERY == 0) {
            inspect(table);
        }
    }
    inspect(table);
    return 0;
}
