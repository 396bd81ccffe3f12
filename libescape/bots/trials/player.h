/* A simulated person playing Trials, for the demo and the balance simulation.
 *
 * It knows only its view and an ordinary vocabulary, and makes mistakes as docs/reference/trials.md
 * describes. Unlike Story's bots it moves the game's clock itself, as most of what it does is to
 * wait.
 */
#ifndef BOTS_TRIALS_PLAYER_H
#define BOTS_TRIALS_PLAYER_H

#include "core/dice.h"

#include <escape/escape.h>

typedef struct Ability {
    const char *name;
    int reaction_ms;        /* from a sight to a press */
    int timing_spread_ms;   /* the standard deviation of a press that is foreseen */
    int forgetfulness;      /* 100 is middling */
    int confusion_permille; /* of taking one thing for another that is like it */
    int care_percent;       /* of thinking before acting */
    int slide_ms;           /* to find a slider and set it */
} Ability;

extern const Ability WEAK_PLAYER, MIDDLING_PLAYER, STRONG_PLAYER;

typedef struct SoloPlayer {
    Ability ability;
    escape_game *game;
    void *view_memory; /* of escape_view_size */
    Dice dice;
    /* Is told of each action that was accepted. It may be null. */
    void (*acted)(void *context, const escape_view *view, const escape_action *action);
    void *context;
} SoloPlayer;

/* Goes from wherever it is to the preparing of one archetype, counting from 0. It must not be in a
 * trial. */
void solo_open_case(SoloPlayer *player, int kind);

/* Plays the trial that is under way, and waits for its result. */
void solo_play_trial(SoloPlayer *player);

/* Opens a case at random, discards every token, and plays. False if no result came of it. */
bool solo_play_round(SoloPlayer *player);

/* ---- For the archetypes' own files ------------------------------------------------------ */

/* It lasts until the next look. */
const escape_view *solo_look(SoloPlayer *player);
bool solo_is_playing(const SoloPlayer *player);
int64_t solo_now_ms(const SoloPlayer *player);
void solo_wait(SoloPlayer *player, int64_t span_ms);

/* False if nothing is ever going to change. */
bool solo_wait_for_change(SoloPlayer *player);

/* Each acts on "kind.N", or on "kind" for an index of NOTHING, and returns whether it could. */
bool solo_press(SoloPlayer *player, const char *kind, int index);
bool solo_slide(SoloPlayer *player, const char *kind, int index, int value);
bool solo_place(SoloPlayer *player, const char *kind, int index, const char *target_kind,
                int target_index);

bool solo_chance(SoloPlayer *player, int64_t permille);
bool solo_is_careful(SoloPlayer *player);

/* A number from a bell curve about 0. */
int solo_error(SoloPlayer *player, int standard_deviation);

/* What the sheet beside a trial says of its terms. */
bool solo_reads_tier(const escape_view *view, const char *tier);
bool solo_reads_token(const escape_view *view, const char *token);

/* Reads up to two whole numbers, with their signs, and returns how many there were. */
int solo_read_numbers(const char *text, int numbers[2]);

void solo_play_memory(SoloPlayer *player);
void solo_play_association(SoloPlayer *player);
void solo_play_timing(SoloPlayer *player);
void solo_play_risk(SoloPlayer *player);
void solo_play_resource_balance(SoloPlayer *player);
void solo_play_signal_filter(SoloPlayer *player);

#endif
