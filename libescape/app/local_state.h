/* A local game's insides. */
#ifndef APP_LOCAL_STATE_H
#define APP_LOCAL_STATE_H

#include "app/local.h"

enum {
    NEWS_LIMIT = 24
};

/* The events that a seat has yet to be shown, oldest first. */
typedef struct News {
    int count;
    escape_event events[NEWS_LIMIT];
} News;

typedef struct Passing {
    uint32_t holder; /* the seat that has the screen */
    uint32_t scene;  /* as it was when last looked at */
    bool is_curtain_down;
    bool was_solved;
    bool has_pinged; /* in this turn and this scene */
    escape_point ping;
    News news[ESCAPE_SEAT_COUNT];
} Passing;

typedef struct LadderBytes {
    size_t length;
    uint8_t bytes[ESCAPE_LADDER_SAVE_BYTES];
} LadderBytes;

struct LocalGame {
    escape_game *game;
    escape_talk *talk;
    void *view_memory[ESCAPE_SEAT_COUNT];
    Sharing sharing;
    uint32_t first_seat;
    int64_t time_ms;
    int64_t lead_ms; /* how far the game's clock is ahead of the caller's */

    Bot *bot; /* null for two people, and for one alone */
    int64_t bots_turn_ms;
    BotReplies replies;

    Passing passing;
    LadderBytes stored_ladder; /* in Trials, as it was last read or written */

    uint32_t stored_stamp; /* in Nook, the same */
    void *spare_game;      /* to look into a save */
    void *frame_memory;
    escape_frame frame;

    void (*record)(void *context, const uint8_t *bytes, size_t length);
    void *context;
    _Alignas(int64_t) uint8_t bytes[ESCAPE_NOOK_SAVE_BYTES + ESCAPE_RECORD_BYTES];
};

/* local.c. These ask nothing about whose turn it is, and what they do is recorded. */
escape_result local_enact(LocalGame *local, const escape_action *action);
escape_result local_press(LocalGame *local, uint32_t seat, const char *id);
escape_status local_status(const LocalGame *local);
const escape_view *local_look(LocalGame *local, uint32_t seat, const escape_talk *talk);

/* Counts a message, or a ping, for the game master. A game that has none is left as it is. */
void local_note_chat(LocalGame *local, uint32_t seat, uint32_t flags);

/* local_bot.c. Without a bot, they do nothing. */
void company_wake(LocalGame *local);
void company_take_turn(LocalGame *local);
void company_hear(LocalGame *local, const char *sentence);
const BotReplies *company_offer_replies(LocalGame *local, const escape_view *persons_view);

/* The memory for a game in any mode. */
size_t local_game_size(void);

/* local_solo.c: opens where it was left, with a trial paused or a piece put down. */
void solo_begin(LocalGame *local);

/* local_nook.c */
void nook_follow_comforts(LocalGame *local, const Settings *settings);

/* local_passing.c */
void passing_begin(LocalGame *local);
/* To be called after the game has changed. Except in one window, it does nothing. */
void passing_follow_up(LocalGame *local);
bool passing_next_event(LocalGame *local, uint32_t seat, escape_event *event);

#endif
