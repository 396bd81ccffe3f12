/* A game on this device: for one person and a bot, for two people, or Trials or Nook for one.
 *
 * Its caller has a clock that starts at 0, whatever a save's says, and never stops.
 */
#ifndef APP_LOCAL_H
#define APP_LOCAL_H

#include "app/app.h"

typedef struct LocalGame LocalGame;

typedef struct LocalSetup {
    Plan plan;                     /* with SHARING_NONE, a bot takes the other chair */
    const Settings *settings;      /* the first player's */
    const escape_profile *profile; /* for a new Story or Remix, or null */
    const uint8_t *save;           /* a game to go on with, or null */
    size_t save_length;
    /* Is given a replay's bytes as they are made. It may be null. */
    void (*record)(void *context, const uint8_t *bytes, size_t length);
    void *context;
} LocalSetup;

size_t local_size(void);

/* Starts at the beginning of `memory`. */
escape_result local_start(void *memory, const LocalSetup *setup, LocalGame **started);

/* Ends the recording. */
void local_finish(LocalGame *local);

const escape_game *local_game(const LocalGame *local);
Sharing local_sharing(const LocalGame *local);

/* The seat of the player who set the game up. */
uint32_t local_first_seat(const LocalGame *local);

/* ---- Time ------------------------------------------------------------------------------- */

/* Moves the clock, and lets a bot take its turn. */
void local_advance(LocalGame *local, int64_t clock_ms);

/* When local_advance is next needed, on the caller's clock, or ESCAPE_NEVER. */
int64_t local_deadline(const LocalGame *local);

/* The game's clock at a time on the caller's. */
int64_t local_game_time_ms(const LocalGame *local, int64_t clock_ms);

/* Has the game follow the comforts that reach its rules. In one window, timing is always extended.
 */
void local_follow_settings(LocalGame *local, const Settings *settings);

/* Does nothing to a game that is paused, or cannot be. */
void local_pause(LocalGame *local, uint32_t seat);

/* ---- Playing ---------------------------------------------------------------------------- */

escape_result local_apply(LocalGame *local, const escape_action *action);
escape_result local_say(LocalGame *local, uint32_t seat, const char *text);
void local_point(LocalGame *local, uint32_t seat, uint32_t pointer, escape_point place);

/* A person's view, or null behind a curtain; and what they could say to a bot, or null. Both last
 * until this is next called for that seat. */
const escape_view *local_view(LocalGame *local, uint32_t seat, const BotReplies **replies);

/* Behind a curtain, a seat's events wait for it to be lifted. */
bool local_next_event(LocalGame *local, uint32_t seat, escape_event *event);

/* ---- Trials and Nook, whose saves are the player's progress ------------------------------ */

typedef enum StoredProgress {
    STORED_AS_LEFT,    /* so it can be written over */
    STORED_BY_ANOTHER, /* client, which has played since: start again from it */
    STORED_UNREADABLE  /* so it is to be set aside first */
} StoredProgress;

bool local_is_solo(const LocalGame *local);

/* Abandons a trial, if one is under way. */
void local_give_up(LocalGame *local);

/* True once a trial has begun or ended, a piece has been moved, or anything has been spent. A
 * client that may be about to close also stores how far a trial or a jigsaw's clock has got. It is
 * false in any other game. */
bool local_has_progress_to_store(const LocalGame *local, bool may_close);

/* Says what has become of the stored progress, before it is replaced. */
StoredProgress local_examine_stored(LocalGame *local, const uint8_t *save, size_t length);
void local_note_stored(LocalGame *local);

/* ---- Nook. In any other game these do nothing. ------------------------------------------- */

bool local_is_nook(const LocalGame *local);

/* Away is under one of the app's pages, or in a window that is hidden. */
void local_set_present(LocalGame *local, bool is_present);

/* Opens the keepsakes that are whole in a save of Trials (or null), and the finished rooms. */
void local_open_pictures(LocalGame *local, const uint8_t *trials, size_t length, uint32_t rooms);

/* These three are as in escape/nook.h. `pixels` is 32 rows of 32 reds, greens and blues. */
escape_result local_give_challenge(LocalGame *local, const char *text);
escape_result local_give_photo(LocalGame *local, const char *name, int width, int height);
void local_give_colours(LocalGame *local, const uint8_t *pixels);

/* The table as it is after the last local_advance, or null if there is none. It lasts until this is
 * next called. Its `next_ms` is on the caller's clock. */
const escape_frame *local_frame(LocalGame *local, uint32_t still_version);

/* ---- One window, passed back and forth --------------------------------------------------- */

/* It is always up in any other game. */
Curtain local_curtain(const LocalGame *local, uint32_t seat);

/* Hands the screen to the other seat, behind the curtain. The game's clock stops. */
void local_pass(LocalGame *local);
void local_lift(LocalGame *local, int64_t clock_ms);

#endif
