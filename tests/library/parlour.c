/* Short ways to play Trials in a test. */
#include "library/parlour.h"

#include <stdio.h>

void prepare_trial(Rig rig, uint64_t seed) {
    start(escape_trials_setup(seed));
    rig_game(table->game, rig);
}

void begin_trial(Rig rig, uint64_t seed) {
    prepare_trial(rig, seed);
    if (rig.token != ESCAPE_TOKEN_NONE) {
        assert_ok(press(0, "token.1"));
    }
    assert_ok(press(0, "begin"));
}

SoloPlayer seat_player(Ability ability) {
    return (SoloPlayer){.ability = ability, .game = table->game, .view_memory = table->view_memory};
}

int64_t wait_for_change(void) {
    int64_t before_ms = status().time_ms;
    assert_ok(escape_game_advance(table->game, escape_game_deadline(table->game)));
    return status().time_ms - before_ms;
}

bool is_under_way(void) {
    return status().phase == ESCAPE_PHASE_PUZZLE;
}

escape_trial_result last_result(void) {
    escape_trial_result result = {.size = sizeof result};
    assert_ok(escape_trials_result(table->game, &result));
    return result;
}

escape_ladder_progress progress(void) {
    escape_ladder_progress found = {.size = sizeof found};
    assert_ok(escape_ladder_status(escape_trials_ladder(table->game), &found));
    return found;
}

const escape_node *any_of(const char *kind) {
    const escape_view *view = table_view(table, 0);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const char *id = view->nodes[index].id;
        if (strncmp(id, kind, strlen(kind)) == 0 && id[strlen(kind)] == '.') {
            return &view->nodes[index];
        }
    }
    return NULL;
}

int count_of(const char *id_start) {
    return count_nodes(table_view(table, 0), id_start);
}

void read_fixture(const char *path, Bytes *saved) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    saved->length = fread(saved->bytes, 1, sizeof saved->bytes, file);
    fclose(file);
}
