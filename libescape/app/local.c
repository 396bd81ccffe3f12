/* Hosting a game on this device: its seats, its clock and its recording. */
#include "app/local_state.h"

#include "core/basics.h"
#include "core/host_actions.h"

#include <string.h>

enum {
    ALIGNMENT = 16
};

static void record(const LocalGame *local, escape_result result, size_t length) {
    if (local->record != NULL && result == ESCAPE_OK) {
        local->record(local->context, local->bytes, length);
    }
}

escape_result local_enact(LocalGame *local, const escape_action *action) {
    escape_result result = escape_game_apply(local->game, action);
    if (result == ESCAPE_OK) {
        size_t length = 0;
        escape_result written = escape_replay_record(local->time_ms, action, local->bytes,
                                                     sizeof local->bytes, &length);
        record(local, written, length);
    }
    return result;
}

escape_result local_press(LocalGame *local, uint32_t seat, const char *id) {
    escape_action press = {.size = sizeof press,
                           .seat = seat,
                           .scene = local_status(local).scene,
                           .verb = ESCAPE_VERB_PRESS,
                           .node = id};
    return local_enact(local, &press);
}

escape_status local_status(const LocalGame *local) {
    escape_status status = {.size = sizeof status};
    escape_game_status(local->game, &status);
    return status;
}

const escape_view *local_look(LocalGame *local, uint32_t seat, const escape_talk *talk) {
    const escape_view *view = NULL;
    escape_view_request request = {.size = sizeof request, .seat = seat, .talk = talk};
    escape_game_view(local->game, &request, local->view_memory[seat], escape_view_size(NULL),
                     &view);
    return view;
}

/* ---- Starting --------------------------------------------------------------------------- */

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

size_t local_game_size(void) {
    escape_setup nook = escape_nook_setup(0);
    return (size_t)greatest((int64_t)escape_game_size(NULL), (int64_t)escape_game_size(&nook));
}

size_t local_size(void) {
    return padded(sizeof(LocalGame)) + 2 * padded(local_game_size()) + padded(escape_frame_size()) +
           padded(escape_talk_size()) + padded(bot_size()) +
           ESCAPE_SEAT_COUNT * padded(escape_view_size(NULL));
}

static void *take(char **memory, size_t size) {
    char *taken = *memory;
    *memory += padded(size);
    return taken;
}

static escape_result open_game(LocalGame *local, const LocalSetup *setup, void *memory) {
    size_t size = local_game_size();
    bool is_nook = setup->plan.mode == ESCAPE_MODE_NOOK;
    bool is_solo = is_nook || setup->plan.mode == ESCAPE_MODE_TRIALS;
    if (setup->save != NULL) {
        escape_result result =
            escape_game_load(setup->save, setup->save_length, memory, size, &local->game);
        bool is_other = result == ESCAPE_OK &&
                        (local_is_solo(local) != is_solo || local_is_nook(local) != is_nook);
        return is_other ? ESCAPE_UNKNOWN_FORMAT : result;
    }
    if (is_solo) {
        escape_setup solo = (is_nook ? escape_nook_setup : escape_trials_setup)(setup->plan.seed);
        return escape_game_create(&solo, memory, size, &local->game);
    }
    escape_setup game = setup->plan.mode == ESCAPE_MODE_REMIX ? escape_remix_setup(setup->plan.seed)
                                                              : escape_story_setup();
    game.room = setup->plan.room;
    game.puzzle = setup->plan.puzzle;
    game.tier = setup->plan.tier;
    game.profile = setup->profile;
    game.assists = setup->settings->assists;
    game.first_explorer = setup->plan.role == ESCAPE_EXPLORER ? 0 : 1;
    return escape_game_create(&game, memory, size, &local->game);
}

/* Whoever is named in a save has their own seat again, and a newcomer takes over from a bot. */
static uint32_t find_first_seat(const escape_status *saved, const char *name, const char *partner) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (strcmp(saved->names[seat], name) == 0) {
            return seat;
        }
    }
    if (strcmp(saved->names[1], partner) == 0) {
        return 0;
    }
    return strcmp(saved->names[0], partner) == 0 || strcmp(saved->names[0], BOT_NAME) == 0 ? 1 : 0;
}

static void take_seat(LocalGame *local, uint32_t seat, const char *name) {
    escape_action naming = host_sets_name(seat, name);
    escape_action arrival = host_sets_presence(seat, true);
    if (name[0] != '\0') {
        local_enact(local, &naming);
    }
    local_enact(local, &arrival);
}

static void take_seats(LocalGame *local, const LocalSetup *setup) {
    escape_status status = local_status(local);
    const char *name = setup->settings->name;
    const char *partner = local->bot != NULL ? BOT_NAME : setup->settings->partner;
    local->first_seat = setup->save != NULL ? find_first_seat(&status, name, partner) : 0;
    take_seat(local, local->first_seat, name);
    take_seat(local, 1 - local->first_seat, partner);

    /* Those who sit down together need not be told that the other has come. */
    escape_event event = {.size = sizeof event};
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        while (escape_game_next_event(local->game, seat, NULL, &event) == ESCAPE_OK) {
        }
    }
}

escape_result local_start(void *memory, const LocalSetup *setup, LocalGame **started) {
    char *rest = memory;
    LocalGame *local = memset(take(&rest, sizeof *local), 0, sizeof *local);
    escape_result result = open_game(local, setup, take(&rest, local_game_size()));
    if (result != ESCAPE_OK) {
        return result;
    }
    escape_talk_create(take(&rest, escape_talk_size()), escape_talk_size(), &local->talk);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        local->view_memory[seat] = take(&rest, escape_view_size(NULL));
    }
    local->spare_game = take(&rest, local_game_size());
    local->frame_memory = take(&rest, escape_frame_size());
    local->sharing = setup->plan.sharing;
    if (local->sharing == SHARING_NONE && !local_is_solo(local)) {
        local->bot = bot_start(take(&rest, bot_size()), setup->plan.seed, true);
    }
    local->time_ms = local_status(local).time_ms;
    local->lead_ms = local->time_ms;
    local->bots_turn_ms = ESCAPE_NEVER;
    if (local_is_solo(local)) {
        solo_begin(local);
    } else {
        take_seats(local, setup);
    }
    local_follow_settings(local, setup->settings);
    company_wake(local);
    passing_begin(local);

    local->record = setup->record;
    local->context = setup->context;
    size_t length = 0;
    result = escape_replay_start(local->game, local->bytes, sizeof local->bytes, &length);
    record(local, result, length);
    *started = local;
    return ESCAPE_OK;
}

void local_finish(LocalGame *local) {
    size_t length = 0;
    escape_result result =
        escape_replay_end(local->game, local->bytes, sizeof local->bytes, &length);
    record(local, result, length);
}

const escape_game *local_game(const LocalGame *local) {
    return local->game;
}

Sharing local_sharing(const LocalGame *local) {
    return local->sharing;
}

uint32_t local_first_seat(const LocalGame *local) {
    return local->first_seat;
}

/* ---- Time ------------------------------------------------------------------------------- */

int64_t local_game_time_ms(const LocalGame *local, int64_t clock_ms) {
    return local->passing.is_curtain_down ? local->time_ms : clock_ms + local->lead_ms;
}

void local_advance(LocalGame *local, int64_t clock_ms) {
    int64_t time_ms = local_game_time_ms(local, clock_ms);
    bool will_change = escape_game_deadline(local->game) <= time_ms;
    if (escape_game_advance(local->game, time_ms) != ESCAPE_OK) {
        return;
    }
    local->time_ms = time_ms;
    if (will_change) {
        company_wake(local);
        passing_follow_up(local);
    }
    company_take_turn(local);
}

int64_t local_deadline(const LocalGame *local) {
    int64_t deadline_ms = least(escape_game_deadline(local->game), local->bots_turn_ms);
    deadline_ms = least(deadline_ms, escape_talk_deadline(local->talk, local->time_ms));
    return deadline_ms == ESCAPE_NEVER || local->passing.is_curtain_down
               ? ESCAPE_NEVER
               : deadline_ms - local->lead_ms;
}

void local_follow_settings(LocalGame *local, const Settings *settings) {
    bool is_extended =
        local->sharing == SHARING_ONE_WINDOW || settings->comforts[COMFORT_EXTENDED_TIMING] != 0;
    if (is_extended != (local_status(local).extended_timing != 0)) {
        escape_action change = host_sets_extended_timing(is_extended);
        local_enact(local, &change);
    }
    nook_follow_comforts(local, settings);
}

void local_pause(LocalGame *local, uint32_t seat) {
    local_press(local, seat, "tools.pause");
    passing_follow_up(local);
}

/* ---- Playing ---------------------------------------------------------------------------- */

escape_result local_apply(LocalGame *local, const escape_action *action) {
    if (local_curtain(local, action->seat) != CURTAIN_UP) {
        return ESCAPE_NOT_NOW;
    }
    escape_result result = local_enact(local, action);
    company_wake(local);
    passing_follow_up(local);
    return result;
}

void local_note_chat(LocalGame *local, uint32_t seat, uint32_t flags) {
    escape_action news = {.size = sizeof news,
                          .seat = ESCAPE_HOST,
                          .verb = ESCAPE_VERB_SET,
                          .node = seat == 0 ? "chat.0" : "chat.1",
                          .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = (int32_t)flags}};
    local_enact(local, &news);
}

escape_result local_say(LocalGame *local, uint32_t seat, const char *text) {
    char clean[ESCAPE_TEXT_BYTES + 1];
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    if (result == ESCAPE_OK) {
        escape_talk_say(local->talk, seat, clean);
        local_note_chat(local, seat, escape_chat_flags(clean));
        company_hear(local, clean);
    }
    return result;
}

void local_point(LocalGame *local, uint32_t seat, uint32_t pointer, escape_point place) {
    if (local_curtain(local, seat) == CURTAIN_UP &&
        escape_talk_point(local->talk, seat, pointer, place, local->time_ms) == ESCAPE_OK &&
        pointer == ESCAPE_POINTER_PING) {
        local_note_chat(local, seat, 0);
        local->passing.has_pinged = true;
        local->passing.ping = place;
    }
}

const escape_view *local_view(LocalGame *local, uint32_t seat, const BotReplies **replies) {
    *replies = NULL;
    if (local_curtain(local, seat) != CURTAIN_UP) {
        return NULL;
    }
    const escape_view *view = local_look(local, seat, local->talk);
    *replies = company_offer_replies(local, view);
    return view;
}

bool local_next_event(LocalGame *local, uint32_t seat, escape_event *event) {
    event->size = sizeof *event;
    return local->sharing == SHARING_ONE_WINDOW
               ? passing_next_event(local, seat, event)
               : escape_game_next_event(local->game, seat, NULL, event) == ESCAPE_OK;
}
