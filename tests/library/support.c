/* Short ways to play a game in a test. */
#include "library/support.h"

#include "json/write_view.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROUND_LIMIT = 8000,
    KEPT_COUNT = 4,
    JSON_BYTES = 256 * 1024
};

Table *table;

void check_contains(const char *text, const char *part, bool is_wanted, const char *file,
                    int line) {
    if (text == NULL || (strstr(text, part) != NULL) != is_wanted) {
        print_error("\"%s\" should %s \"%s\"\n", text != NULL ? text : "(nothing)",
                    is_wanted ? "contain" : "lack", part);
        _fail(file, line);
    }
}

void start(escape_setup setup) {
    static Block memory;
    assert_true(table_size() <= sizeof memory);
    assert_ok(table_start(&memory, &setup, &BOT_PLAYER, &table));
}

void start_story(void) {
    start(escape_story_setup());
}

void start_room(uint32_t room) {
    escape_setup setup = escape_story_setup();
    setup.room = room;
    start(setup);
}

void start_practice_with(const char *puzzle_id, uint32_t assists) {
    escape_setup setup = escape_story_setup();
    setup.puzzle = escape_puzzle_find(puzzle_id);
    setup.assists = assists;
    assert_non_null(setup.puzzle);
    start(setup);
}

void start_practice(const char *puzzle_id) {
    start_practice_with(puzzle_id, ESCAPE_ASSISTS_WHEN_STUCK);
}

void play_until(uint32_t phase, uint32_t solved_count) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        bot_start(table->bots[seat], seat, false);
    }
    /* One seat moves at a time, so that no phase is passed over. */
    for (int round = 0; status().phase != phase || status().solved_count != solved_count; round++) {
        if (round == ROUND_LIMIT) {
            fail_msg("the bots did not reach that phase with %u solved. They have solved %u: %s",
                     solved_count, status().solved_count, json_of(table_view(table, 0)));
        }
        for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
            table->is_idle[seat] = seat != (uint32_t)round % ESCAPE_SEAT_COUNT;
        }
        table_take_turns(table);
        if (status().phase != phase || status().solved_count != solved_count) {
            wait_ms(TABLE_PACE_MS);
        }
    }
    memset(table->is_idle, 0, sizeof table->is_idle);
}

escape_status status(void) {
    return table_status(table);
}

uint64_t hash(void) {
    return escape_game_hash(table->game);
}

int64_t baseline_ms(void) {
    escape_puzzle_info info = {.size = sizeof info};
    assert_ok(escape_puzzle_describe(status().puzzle, &info));
    return info.baseline_ms;
}

const escape_node *node(uint32_t seat, const char *id) {
    const escape_node *found = see(table_view(table, seat), id);
    if (!is_there(found)) {
        fail_msg("seat %u does not see %s", (unsigned)seat, id);
    }
    return found;
}

bool shows(uint32_t seat, const char *id) {
    return is_there(see(table_view(table, seat), id));
}

int count_nodes(const escape_view *view, const char *id_start) {
    int count = 0;
    for (uint32_t index = 0; index < view->node_count; index++) {
        count += strncmp(view->nodes[index].id, id_start, strlen(id_start)) == 0;
    }
    return count;
}

const char *numbered(const char *kind, int number) {
    static char ids[KEPT_COUNT][ESCAPE_ID_SIZE];
    static int next;
    char *id = ids[next++ % KEPT_COUNT];
    snprintf(id, ESCAPE_ID_SIZE, "%s.%d", kind, number);
    return id;
}

const char *id_by_art(uint32_t seat, const char *kind, const char *art) {
    const escape_node *found = see_art(table_view(table, seat), kind, art);
    if (!is_there(found)) {
        fail_msg("seat %u sees no %s drawn as %s", (unsigned)seat, kind, art);
    }
    return numbered(kind, index_in(found->id) + 1);
}

const char *heard(uint32_t seat, const char *name) {
    static escape_event kept;
    const char *caption = NULL;
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(table->game, seat, NULL, &event) == ESCAPE_OK) {
        if (strcmp(event.name, name) == 0) {
            kept = event;
            caption = kept.caption;
        }
    }
    return caption;
}

const char *json_of(const escape_view *view) {
    static char texts[KEPT_COUNT][JSON_BYTES];
    static int next;
    char *text = texts[next++ % KEPT_COUNT];
    assert_true(json_print_view(view, text, JSON_BYTES) < JSON_BYTES);
    return text;
}

escape_result act(uint32_t seat, const char *id, uint32_t verb, escape_value value) {
    escape_action action = {.size = sizeof action,
                            .seat = seat,
                            .scene = status().scene,
                            .verb = verb,
                            .node = id,
                            .value = value};
    uint64_t before = hash();
    escape_result result = escape_game_apply(table->game, &action);
    if (result != ESCAPE_OK) {
        assert_int_equal(hash(), before);
    }
    return result;
}

escape_result press(uint32_t seat, const char *id) {
    return act(seat, id, ESCAPE_VERB_PRESS, (escape_value){.kind = ESCAPE_VALUE_NONE});
}

escape_result set(uint32_t seat, const char *id, int32_t value) {
    return act(seat, id, ESCAPE_VERB_SET,
               (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = value});
}

escape_result type(uint32_t seat, const char *id, const char *text) {
    return act(seat, id, ESCAPE_VERB_SET, (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text});
}

escape_result place(uint32_t seat, const char *id, const char *target) {
    return act(seat, id, ESCAPE_VERB_PLACE,
               (escape_value){.kind = ESCAPE_VALUE_NODE, .text = target});
}

escape_result mark(uint32_t seat, int16_t x, int16_t y) {
    return act(seat, "tools.marker", ESCAPE_VERB_PLACE,
               (escape_value){.kind = ESCAPE_VALUE_POINT, .point = {x, y}});
}

escape_result draw(uint32_t seat, const escape_point *points, uint32_t count) {
    return act(seat, "canvas", ESCAPE_VERB_DRAW,
               (escape_value){.kind = ESCAPE_VALUE_STROKE, .points = points, .point_count = count});
}

void both_press(const char *id) {
    assert_ok(press(0, id));
    assert_ok(press(1, id));
}

void wait_ms(int64_t span_ms) {
    assert_ok(escape_game_advance(table->game, status().time_ms + span_ms));
}

void assert_verdict_after(int64_t span_ms) {
    uint32_t reveals = status().reveals;
    assert_int_equal(escape_game_deadline(table->game), status().time_ms + span_ms);
    wait_ms(span_ms - 1);
    assert_int_equal(status().reveals, reveals);
    wait_ms(1);
    assert_true(status().reveals > reveals);
}

void assert_solved_after_attempts(uint32_t attempts) {
    assert_int_equal(status().phase, ESCAPE_PHASE_SOLVED);
    assert_int_equal(status().attempts, attempts);
}

escape_result act_timed(uint32_t seat, const char *id, uint32_t verb, Timing timing) {
    escape_action action = {.size = sizeof action,
                            .seat = seat,
                            .scene = status().scene,
                            .verb = verb,
                            .node = id,
                            .held_ms = timing.held_ms,
                            .gap_ms = timing.gap_ms,
                            .lag_ms = timing.lag_ms};
    return escape_game_apply(table->game, &action);
}

escape_pose pose_of(uint32_t seat, const char *id) {
    escape_pose pose;
    assert_ok(escape_node_pose(node(seat, id), status().time_ms, &pose));
    return pose;
}

const char *repeated(char character, size_t count) {
    static char text[4 * ESCAPE_TEXT_BYTES];
    assert_true(count < sizeof text);
    memset(text, character, count);
    text[count] = '\0';
    return text;
}

void save(Bytes *saved) {
    assert_ok(escape_game_save(table->game, saved->bytes, sizeof saved->bytes, &saved->length));
}

escape_result load(const Bytes *saved) {
    return escape_game_load(saved->bytes, saved->length, table->game, escape_game_size(NULL),
                            &table->game);
}

/* Written from docs/reference/formats.md, and not with the library's own code, so that it tests
 * both. */
void repair_checksum(uint8_t *envelope) {
    size_t length = 12 + (envelope[8] | (size_t)envelope[9] << 8);
    uint64_t checksum = 0xCBF29CE484222325U;
    for (size_t index = 0; index < length; index++) {
        checksum = (checksum ^ envelope[index]) * 0x100000001B3U;
    }
    for (size_t index = 0; index < sizeof checksum; index++) {
        envelope[length + index] = (uint8_t)(checksum >> 8 * index);
    }
}

escape_proof prove(const escape_puzzle *puzzle, const escape_player *player, uint32_t deal_count) {
    escape_proof_request request = {
        .size = sizeof request, .deal_count = deal_count, .puzzle = puzzle, .player = player};
    escape_proof proof = {.size = sizeof proof};
    void *memory = malloc(escape_proof_size());
    escape_result result = escape_prove(&request, memory, escape_proof_size(), &proof);
    free(memory);
    assert_ok(result);
    return proof;
}
