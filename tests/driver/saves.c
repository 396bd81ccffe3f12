/* Saves that two bots have played their way to. */
#include "driver/client.h"

enum {
    TURN_MS = 400,
    TURN_LIMIT = 20000
};

static escape_status status_of(const escape_game *game) {
    escape_status status = {.size = sizeof status};
    escape_game_status(game, &status);
    return status;
}

static void take_turn(escape_game *game, Bot *bots[ESCAPE_SEAT_COUNT], uint32_t seat) {
    void *memory = malloc(escape_view_size(NULL));
    const escape_view *view = NULL;
    escape_view_request request = {.size = sizeof request, .seat = seat};
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_game_advance(game, status_of(game).time_ms + TURN_MS);
    escape_puzzle_describe(status_of(game).puzzle, &puzzle);
    escape_game_view(game, &request, memory, escape_view_size(NULL), &view);
    BotMove move = bot_move(bots[seat], view, puzzle.id);
    if (move.action != NULL) {
        escape_game_apply(game, move.action);
    }
    if (move.sentence != NULL) {
        bot_hear(bots[1 - seat], move.sentence);
    }
    free(memory);
}

void write_save_of(const escape_setup *setup, const char *name, uint32_t phase) {
    static uint8_t save[ESCAPE_SAVE_BYTES];
    escape_game *game = malloc(escape_game_size(NULL));
    assert_int_equal(escape_game_create(setup, game, escape_game_size(NULL), &game), ESCAPE_OK);
    Bot *bots[] = {bot_start(malloc(bot_size()), 1, false),
                   bot_start(malloc(bot_size()), 2, false)};
    for (uint32_t turn = 0; status_of(game).phase != phase; turn++) {
        assert_true(turn < TURN_LIMIT);
        take_turn(game, bots, turn % ESCAPE_SEAT_COUNT);
    }
    size_t length = 0;
    escape_game_save(game, save, sizeof save, &length);
    Path path = files_data_path(name);
    assert_true(files_write(path.text, save, length));
    free(bots[0]);
    free(bots[1]);
    free(game);
}

void write_save(const char *name, uint32_t room, uint32_t phase) {
    escape_setup setup = escape_story_setup();
    setup.room = room;
    write_save_of(&setup, name, phase);
}
