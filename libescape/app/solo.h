/* "Try it alone": a game on this device, with a bot in the other chair. */
#ifndef APP_SOLO_H
#define APP_SOLO_H

#include "app/app.h"

typedef struct Solo Solo;

typedef struct SoloSetup {
    Plan plan;
    const Settings *settings;
    uint64_t seed;
    const uint8_t *save; /* a game to go on with, or null */
    size_t save_length;
    /* Is given a replay's bytes as they are made. It may be null. */
    void (*record)(void *context, const uint8_t *bytes, size_t length);
    void *context;
} SoloSetup;

size_t solo_size(void);

/* Starts at the beginning of `memory`. Its own clock starts at 0, whatever a save's says. */
escape_result solo_start(void *memory, const SoloSetup *setup, Solo **started);

/* Ends the recording. */
void solo_finish(Solo *solo);

/* Moves the clock, and lets the bot take its turn. */
void solo_advance(Solo *solo, int64_t clock_ms);

/* When solo_advance is next needed, on the solo's clock, or ESCAPE_NEVER. */
int64_t solo_deadline(const Solo *solo);

escape_result solo_apply(Solo *solo, const escape_action *action);
escape_result solo_say(Solo *solo, const char *text);
void solo_point(Solo *solo, uint32_t pointer, escape_point place);

/* The player's view, and what they could say. Both last until this is next called. */
const escape_view *solo_view(Solo *solo, const BotReplies **replies);

bool solo_next_event(Solo *solo, escape_event *event);

const escape_game *solo_game(const Solo *solo);

/* The game's clock at a time on the solo's. */
int64_t solo_game_time_ms(const Solo *solo, int64_t clock_ms);

#endif
