/* Hosting a game for one person and one bot. The bot is given only its own view and the chat. */
#include "app/solo.h"

#include "core/basics.h"
#include "core/host_actions.h"

#include <string.h>

enum {
    /* The bot keeps a pace that a person can follow. */
    PAUSE_TO_THINK_MS = 600,
    PAUSE_TO_BE_READ_MS = 1600,
    ALIGNMENT = 16
};

struct Solo {
    escape_game *game;
    escape_talk *talk;
    Bot *bot;
    void *view_memory[ESCAPE_SEAT_COUNT];
    uint32_t seat; /* the person's */
    int64_t start_ms;
    int64_t time_ms;
    int64_t bots_turn_ms;
    BotReplies replies;
    void (*record)(void *context, const uint8_t *bytes, size_t length);
    void *context;
    uint8_t bytes[ESCAPE_SAVE_BYTES + ESCAPE_RECORD_BYTES];
};

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

size_t solo_size(void) {
    return padded(sizeof(Solo)) + padded(escape_game_size(NULL)) + padded(escape_talk_size()) +
           padded(bot_size()) + ESCAPE_SEAT_COUNT * padded(escape_view_size(NULL));
}

static void *take(char **memory, size_t size) {
    char *taken = *memory;
    *memory += padded(size);
    return taken;
}

static void record(const Solo *solo, escape_result result, size_t length) {
    if (solo->record != NULL && result == ESCAPE_OK) {
        solo->record(solo->context, solo->bytes, length);
    }
}

static escape_result apply(Solo *solo, const escape_action *action) {
    escape_result result = escape_game_apply(solo->game, action);
    if (result == ESCAPE_OK) {
        size_t length = 0;
        escape_result written =
            escape_replay_record(solo->time_ms, action, solo->bytes, sizeof solo->bytes, &length);
        record(solo, written, length);
    }
    return result;
}

static escape_status status_of(const Solo *solo) {
    escape_status status = {.size = sizeof status};
    escape_game_status(solo->game, &status);
    return status;
}

static const char *puzzle_id(const Solo *solo) {
    escape_puzzle_info info = {.size = sizeof info};
    escape_puzzle_describe(status_of(solo).puzzle, &info);
    return info.id;
}

static void take_seat(Solo *solo, uint32_t seat, const char *name) {
    escape_action naming = host_sets_name(seat, name);
    escape_action arrival = host_sets_presence(seat, true);
    escape_game_apply(solo->game, &naming);
    escape_game_apply(solo->game, &arrival);
}

static escape_result open_game(Solo *solo, const SoloSetup *setup, void *memory) {
    size_t size = escape_game_size(NULL);
    if (setup->save != NULL) {
        return escape_game_load(setup->save, setup->save_length, memory, size, &solo->game);
    }
    escape_setup game = setup->plan.mode == ESCAPE_MODE_REMIX ? escape_remix_setup(setup->seed)
                                                              : escape_story_setup();
    game.puzzle = setup->plan.puzzle;
    game.assists = setup->settings->assists;
    game.first_explorer = setup->plan.role == ESCAPE_EXPLORER ? 0 : 1;
    return escape_game_create(&game, memory, size, &solo->game);
}

escape_result solo_start(void *memory, const SoloSetup *setup, Solo **started) {
    char *rest = memory;
    Solo *solo = memset(take(&rest, sizeof *solo), 0, sizeof *solo);
    escape_result result = open_game(solo, setup, take(&rest, escape_game_size(NULL)));
    if (result != ESCAPE_OK) {
        return result;
    }
    escape_talk_create(take(&rest, escape_talk_size()), escape_talk_size(), &solo->talk);
    solo->bot = bot_start(take(&rest, bot_size()), setup->seed, true);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        solo->view_memory[seat] = take(&rest, escape_view_size(NULL));
    }

    escape_status status = status_of(solo);
    const char *name = setup->settings->name;
    solo->seat = setup->save != NULL && strcmp(status.names[1], name) == 0 ? 1 : 0;
    take_seat(solo, solo->seat, name[0] != '\0' ? name : status.names[solo->seat]);
    take_seat(solo, 1 - solo->seat, BOT_NAME);
    solo->start_ms = status.time_ms;
    solo->time_ms = status.time_ms;
    solo->bots_turn_ms = status.time_ms + PAUSE_TO_THINK_MS;

    solo->record = setup->record;
    solo->context = setup->context;
    size_t length = 0;
    result = escape_replay_start(solo->game, solo->bytes, sizeof solo->bytes, &length);
    record(solo, result, length);
    *started = solo;
    return ESCAPE_OK;
}

void solo_finish(Solo *solo) {
    size_t length = 0;
    escape_result result = escape_replay_end(solo->game, solo->bytes, sizeof solo->bytes, &length);
    record(solo, result, length);
}

static const escape_view *view_for(Solo *solo, uint32_t seat, const escape_talk *talk) {
    const escape_view *view = NULL;
    escape_view_request request = {.size = sizeof request, .seat = seat, .talk = talk};
    escape_game_view(solo->game, &request, solo->view_memory[seat], escape_view_size(NULL), &view);
    return view;
}

/* The bot sleeps when it has nothing to do, until something changes. */
static void wake_bot(Solo *solo) {
    solo->bots_turn_ms = least(solo->bots_turn_ms, solo->time_ms + PAUSE_TO_THINK_MS);
}

static void let_bot_move(Solo *solo) {
    uint32_t seat = 1 - solo->seat;
    BotMove move = bot_move(solo->bot, view_for(solo, seat, NULL), puzzle_id(solo));
    solo->bots_turn_ms = ESCAPE_NEVER;
    if (move.action != NULL) {
        apply(solo, move.action);
        solo->bots_turn_ms = solo->time_ms + PAUSE_TO_THINK_MS;
    }
    if (move.sentence != NULL) {
        escape_talk_say(solo->talk, seat, move.sentence);
        solo->bots_turn_ms = solo->time_ms + PAUSE_TO_BE_READ_MS;
    }
}

int64_t solo_game_time_ms(const Solo *solo, int64_t clock_ms) {
    return solo->start_ms + clock_ms;
}

void solo_advance(Solo *solo, int64_t clock_ms) {
    int64_t time_ms = solo_game_time_ms(solo, clock_ms);
    bool will_change = escape_game_deadline(solo->game) <= time_ms;
    if (escape_game_advance(solo->game, time_ms) != ESCAPE_OK) {
        return;
    }
    solo->time_ms = time_ms;
    if (will_change) {
        wake_bot(solo);
    }
    if (solo->bots_turn_ms <= time_ms) {
        let_bot_move(solo);
    }
}

int64_t solo_deadline(const Solo *solo) {
    int64_t deadline_ms = least(escape_game_deadline(solo->game), solo->bots_turn_ms);
    deadline_ms = least(deadline_ms, escape_talk_deadline(solo->talk, solo->time_ms));
    return deadline_ms == ESCAPE_NEVER ? ESCAPE_NEVER : deadline_ms - solo->start_ms;
}

escape_result solo_apply(Solo *solo, const escape_action *action) {
    wake_bot(solo);
    return apply(solo, action);
}

escape_result solo_say(Solo *solo, const char *text) {
    char clean[ESCAPE_TEXT_BYTES + 1];
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    if (result == ESCAPE_OK) {
        escape_talk_say(solo->talk, solo->seat, clean);
        bot_hear(solo->bot, clean);
        wake_bot(solo);
    }
    return result;
}

void solo_point(Solo *solo, uint32_t pointer, escape_point place) {
    escape_talk_point(solo->talk, solo->seat, pointer, place, solo->time_ms);
}

const escape_view *solo_view(Solo *solo, const BotReplies **replies) {
    const escape_view *view = view_for(solo, solo->seat, solo->talk);
    bot_offer_replies(solo->bot, view, puzzle_id(solo), &solo->replies);
    *replies = &solo->replies;
    return view;
}

bool solo_next_event(Solo *solo, escape_event *event) {
    event->size = sizeof *event;
    return escape_game_next_event(solo->game, solo->seat, NULL, event) != 0;
}

const escape_game *solo_game(const Solo *solo) {
    return solo->game;
}
