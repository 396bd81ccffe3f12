/* Setting a Story up, and reporting on it to the host. */
#include "core/typed_text.h"
#include "story/master/keys.h"
#include "story/master/master.h"

#include <escape/talk.h>

enum {
    /* A fully drawn photograph, a full chat, and all else that can be shown with them. */
    VIEW_NODE_LIMIT = INK_STROKE_LIMIT + ESCAPE_CHAT_MESSAGES + 142,
    VIEW_TEXT_BYTES = 56 * 1024
};

static const char *const STOCK_NAMES[ESCAPE_SEAT_COUNT] = {"Player 1", "Player 2"};

const char *name_of(const Story *game, int seat) {
    const char *name = game->players[seat].name;
    return name[0] != '\0' ? name : STOCK_NAMES[seat];
}

escape_result story_resize(escape_game *head, size_t size) {
    Story *game = (Story *)head;
    bool has_ink = size >= STORY_MODE.full_size;
    if (game->has_ink && !has_ink && game->ink->stroke_count > 0) {
        return ESCAPE_NEEDS_MEMORY;
    }
    if (has_ink && !game->has_ink) {
        game->ink->stroke_count = 0;
        game->ink->point_count = 0;
    }
    game->has_ink = has_ink;
    return ESCAPE_OK;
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

static escape_result create(const escape_setup *setup, void *memory, size_t size) {
    const escape_profile *profile = setup->profile;
    if (setup->room > ROOM_COUNT || (setup->room != 0 && setup->puzzle != NULL) ||
        setup->tier > ESCAPE_HARDEST_TIER || (setup->puzzle != NULL && !is_puzzle(setup->puzzle)) ||
        (profile != NULL && profile->size != sizeof *profile)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    char names[ESCAPE_SEAT_COUNT][ESCAPE_NAME_BYTES + 1];
    escape_result result = read_names(setup, names);
    escape_couple couple;
    memset(&couple, 0, sizeof couple);
    if (result == ESCAPE_OK && profile != NULL) {
        result = couple_copy(&couple, &profile->couple);
    }
    if (result != ESCAPE_OK) {
        return result;
    }

    /* A host's own puzzle may deal badly, and the memory must then be as it was. */
    Story scratch;
    Story *created = memset(&scratch, 0, sizeof scratch);
    created->head.mode = &STORY_MODE;
    created->terms = (Terms){
        .seeds = {setup->role_seeds[0], setup->role_seeds[1], setup->shared_seed},
        .mode = (uint8_t)setup->mode,
        .assists = (uint8_t)setup->assists,
        .tier = (uint8_t)(setup->tier != 0 ? setup->tier : ESCAPE_USUAL_TIER),
        .has_extended_timing = setup->extended_timing == 1,
        .couple = couple,
    };
    if (profile != NULL) {
        master_begin(created);
    }
    created->is_practice = setup->puzzle != NULL;
    created->is_one_room = setup->room != 0;
    const escape_puzzle *puzzle = first_puzzle(setup);
    /* A practice is set in the room that its puzzle belongs to. */
    Whereabouts whereabouts = whereabouts_of(puzzle);
    created->room = whereabouts.room;
    created->chapter = whereabouts.chapter;
    if (!board_deal(&created->board, puzzle, &created->terms, (int)setup->first_explorer)) {
        return ESCAPE_BAD_STATE;
    }
    if (!setup->lobby) {
        for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
            text_store(created->players[seat].name, sizeof names[seat], names[seat]);
            created->players[seat].is_present = true;
        }
        flow_begin(created);
    }
    return story_resize(memcpy(memory, &scratch, sizeof scratch), size);
}

static bool next_event(escape_game *head, int seat, const escape_language *language,
                       escape_event *event) {
    Story *game = (Story *)head;
    Event taken;
    if (!events_take(&game->events, seat, &taken)) {
        return false;
    }
    event_describe(&taken, name_of(game, taken.actor), language, event);
    hints_complete_event(game, &taken, language, event);
    return true;
}

static uint32_t count_puzzles(const Story *game) {
    if (game->is_practice) {
        return 1;
    }
    int count = 0;
    for (int room = 0; room < ROOM_COUNT; room++) {
        count += !game->is_one_room || room == game->room ? room_at(room)->chapter_count : 0;
    }
    return (uint32_t)count;
}

static void report(const escape_game *head, escape_status *status) {
    const Story *game = (const Story *)head;
    *status = (escape_status){
        .mode = game->terms.mode,
        .phase = game->phase,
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
}

static const char *name_seat(const escape_game *head, int seat) {
    return name_of((const Story *)head, seat);
}

const Mode STORY_MODE = {
    .seat_count = ESCAPE_SEAT_COUNT,
    .least_size = sizeof(Story),
    .full_size = sizeof(Story) + sizeof(Ink),
    .view_node_limit = VIEW_NODE_LIMIT,
    .view_text_bytes = VIEW_TEXT_BYTES,
    .save_format = {"ETSV", 1},
    .create = create,
    .load = story_load,
    .write = story_write,
    .resize = story_resize,
    .deadline = story_deadline,
    .pass_time = story_pass_time,
    .settle = story_settle,
    .show = story_show,
    .act = story_act,
    .act_for_host = presence_apply,
    .next_event = next_event,
    .report = report,
    .name_of = name_seat,
};
