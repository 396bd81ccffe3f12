/* Setting a game up, and reporting on it to the host. */
#include "core/typed_text.h"
#include "story/state.h"

static const char *const STOCK_NAMES[ESCAPE_SEAT_COUNT] = {"Player 1", "Player 2"};

const char *name_of(const escape_game *game, int seat) {
    const char *name = game->players[seat].name;
    return name[0] != '\0' ? name : STOCK_NAMES[seat];
}

escape_setup escape_story_setup(void) {
    return (escape_setup){.size = sizeof(escape_setup), .mode = ESCAPE_MODE_STORY};
}

escape_setup escape_remix_setup(uint64_t seed) {
    Dice dice = dice_for(seed, "remix");
    escape_setup setup = escape_story_setup();
    setup.mode = ESCAPE_MODE_REMIX;
    setup.shared_seed = dice_next(&dice);
    setup.role_seeds[ESCAPE_EXPLORER] = dice_next(&dice);
    setup.role_seeds[ESCAPE_ANALYST] = dice_next(&dice);
    return setup;
}

size_t escape_game_size(const escape_setup *setup) {
    return escape_game_least_size(setup) + sizeof(Ink);
}

size_t escape_game_least_size(const escape_setup *setup) {
    (void)setup; /* Story and Remix take the same */
    return sizeof(escape_game);
}

escape_result escape_game_resize(escape_game *game, size_t size) {
    if (game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    bool has_ink = size >= escape_game_size(NULL);
    if (size < sizeof *game || (game->has_ink && !has_ink && game->ink->stroke_count > 0)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    if (has_ink && !game->has_ink) {
        game->ink->stroke_count = 0;
        game->ink->point_count = 0;
    }
    game->has_ink = has_ink;
    return ESCAPE_OK;
}

static bool is_setup(const escape_setup *setup) {
    return setup != NULL && setup->size == sizeof *setup && setup->mode <= ESCAPE_MODE_REMIX &&
           setup->assists <= ESCAPE_ASSISTS_NEVER && setup->first_explorer < ESCAPE_SEAT_COUNT &&
           setup->lobby <= 1 && setup->extended_timing <= 1 &&
           (setup->room == 0 || (setup->room <= ROOM_COUNT && setup->puzzle == NULL));
}

static const escape_puzzle *first_puzzle(const escape_setup *setup) {
    int room = setup->room == 0 ? 0 : (int)setup->room - 1;
    return setup->puzzle != NULL ? setup->puzzle : room_at(room)->chapters[0].puzzle;
}

static escape_result read_names(const escape_setup *setup, char names[][ESCAPE_NAME_BYTES + 1]) {
    escape_result result = ESCAPE_OK;
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT && result == ESCAPE_OK; seat++) {
        const char *name = setup->names[seat] != NULL ? setup->names[seat] : STOCK_NAMES[seat];
        result = escape_clean_text(name, names[seat], sizeof names[seat]);
    }
    return result;
}

escape_result escape_game_create(const escape_setup *setup, void *memory, size_t size,
                                 escape_game **game) {
    if (!is_setup(setup) || !is_aligned(memory) || game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < escape_game_least_size(setup)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    char names[ESCAPE_SEAT_COUNT][ESCAPE_NAME_BYTES + 1];
    escape_result result = read_names(setup, names);
    if (result != ESCAPE_OK) {
        return result;
    }

    escape_game *created = memset(memory, 0, sizeof *created);
    created->terms = (Terms){
        .seeds = {setup->role_seeds[0], setup->role_seeds[1], setup->shared_seed},
        .mode = (uint8_t)setup->mode,
        .assists = (uint8_t)setup->assists,
        .has_extended_timing = setup->extended_timing == 1,
    };
    created->is_practice = setup->puzzle != NULL;
    created->is_one_room = setup->room != 0;
    const escape_puzzle *puzzle = first_puzzle(setup);
    /* A practice is set in the room that its puzzle belongs to. */
    Whereabouts whereabouts = whereabouts_of(puzzle);
    created->room = whereabouts.room;
    created->chapter = whereabouts.chapter;
    board_deal(&created->board, puzzle, &created->terms, (int)setup->first_explorer);
    if (!setup->lobby) {
        for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
            text_store(created->players[seat].name, sizeof names[seat], names[seat]);
            created->players[seat].is_present = true;
        }
        flow_begin(created);
    }
    *game = created;
    return escape_game_resize(created, size);
}

int32_t escape_game_next_event(escape_game *game, uint32_t seat, const escape_language *language,
                               escape_event *event) {
    if (game == NULL || seat >= ESCAPE_SEAT_COUNT || event == NULL ||
        event->size != sizeof *event) {
        return 0;
    }
    Event taken;
    if (!events_take(&game->events, (int)seat, &taken)) {
        return 0;
    }
    event_describe(&taken, name_of(game, taken.actor), language, event);
    hints_complete_event(game, &taken, language, event);
    return 1;
}

static uint32_t count_puzzles(const escape_game *game) {
    if (game->is_practice) {
        return 1;
    }
    int count = 0;
    for (int room = 0; room < ROOM_COUNT; room++) {
        count += !game->is_one_room || room == game->room ? room_at(room)->chapter_count : 0;
    }
    return (uint32_t)count;
}

escape_result escape_game_status(const escape_game *game, escape_status *status) {
    if (game == NULL || status == NULL || status->size != sizeof *status) {
        return ESCAPE_BAD_ARGUMENT;
    }
    *status = (escape_status){
        .size = sizeof *status,
        .mode = game->terms.mode,
        .phase = game->phase,
        .scene = game->scene,
        .time_ms = game->time_ms,
        .played_ms = game->played_ms,
        .paused = is_stopped(game),
        .explorer = game->board.explorer,
        .solved_count = game->solved_count,
        .puzzle_count = count_puzzles(game),
        .hints_used = game->hints_used,
        .attempts = game->board.attempts,
        .reveals = game->board.reveals,
        .stage = game->board.stage,
        .extended_timing = game->terms.has_extended_timing,
        .puzzle = game->board.puzzle,
        .room_title = room_of(game)->title,
    };
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        status->present[seat] = game->players[seat].is_present;
        status->ready[seat] = game->players[seat].is_ready || game->players[seat].wants_skip;
        memcpy(status->names[seat], game->players[seat].name, sizeof status->names[seat]);
    }
    return ESCAPE_OK;
}
