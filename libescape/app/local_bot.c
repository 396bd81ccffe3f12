/* A bot as a person's company. It is given only its own view and the chat. */
#include "app/local_state.h"

#include "core/basics.h"

/* The bot keeps a pace that a person can follow. */
enum {
    GLANCE_MS = 250,
    PAUSE_TO_THINK_MS = 600,
    PAUSE_TO_BE_READ_MS = 1600
};

static const char *puzzle_id(const LocalGame *local) {
    escape_puzzle_info info = {.size = sizeof info};
    escape_puzzle_describe(local_status(local).puzzle, &info);
    return info.id;
}

/* The bot sleeps when it has nothing to do, until something changes. */
void company_wake(LocalGame *local) {
    if (local->bot != NULL) {
        local->bots_turn_ms = least(local->bots_turn_ms, local->time_ms + PAUSE_TO_THINK_MS);
    }
}

void company_take_turn(LocalGame *local) {
    if (local->bots_turn_ms > local->time_ms) {
        return;
    }
    uint32_t seat = 1 - local->first_seat;
    BotMove move = bot_move(local->bot, local_look(local, seat, NULL), puzzle_id(local));
    local->bots_turn_ms = move.is_watching ? local->time_ms + GLANCE_MS : ESCAPE_NEVER;
    if (move.action != NULL) {
        local_enact(local, move.action);
        local->bots_turn_ms = local->time_ms + PAUSE_TO_THINK_MS;
    }
    if (move.sentence != NULL) {
        escape_talk_say(local->talk, seat, move.sentence);
        local_note_chat(local, seat, 0);
        local->bots_turn_ms = local->time_ms + PAUSE_TO_BE_READ_MS;
    }
}

void company_hear(LocalGame *local, const char *sentence) {
    if (local->bot != NULL) {
        bot_hear(local->bot, sentence);
        company_wake(local);
    }
}

const BotReplies *company_offer_replies(LocalGame *local, const escape_view *persons_view) {
    if (local->bot == NULL) {
        return NULL;
    }
    bot_offer_replies(local->bot, persons_view, puzzle_id(local), &local->replies);
    return &local->replies;
}
