/* All that a game of Trials is, and the scenes that it goes through.
 *
 *   cabinet ⇄ preparing → trial → verdict → result → cabinet or preparing
 *                 ⇅
 *             reflection
 */
#ifndef TRIALS_STATE_H
#define TRIALS_STATE_H

#include "core/mode.h"
#include "ladder/state.h" /* for its size alone: Trials makes only the ladder's public calls */
#include "trials/things.h"

enum {
    VERDICT_MS = 2200,
    EXTENDED_VERDICT_MS = 3 * VERDICT_MS
};

typedef enum Scene {
    SCENE_CABINET,
    SCENE_PREPARING,
    SCENE_REFLECTION,
    SCENE_TRIAL,
    SCENE_VERDICT, /* the trial's stage, held still for a moment with its answer shown */
    SCENE_RESULT
} Scene;

typedef struct Trials {
    escape_game head;
    uint64_t luck[1]; /* the state of the dice that deal */
    int64_t played_ms;
    uint16_t verdict_left_ms;
    uint8_t scene;
    uint8_t kind;           /* whose case is open */
    uint8_t chosen_place;   /* of the token to spend, counting from 1 */
    uint8_t chosen_effect;  /* that token, or what a WildSeed is to become */
    uint8_t keepsakes_back; /* how far the player has leafed from the newest */
    bool is_paused;
    bool has_extended_timing;
    bool has_trial;
    Trial trial;                   /* the one under way, or else the last */
    escape_trial_result result;    /* of the last that ended */
    Trial losses[ARCHETYPE_COUNT]; /* the last of each kind, to reflect on */
    escape_ladder ladder;

    Events events; /* no save holds them */
} Trials;

static inline escape_ladder_progress progress_of(const Trials *game) {
    escape_ladder_progress progress = {.size = sizeof progress};
    escape_ladder_status(&game->ladder, &progress);
    return progress;
}

static inline escape_kind_standing standing_in(const Trials *game, int kind) {
    escape_kind_standing standing = {.size = sizeof standing};
    escape_ladder_standing(&game->ladder, (uint32_t)kind, &standing);
    return standing;
}

/* game.c: the six archetypes, as a ladder is told of them. */
escape_ladder_setup trials_declare(escape_ladder_kind kinds[ARCHETYPE_COUNT], uint64_t seed);

/* flow.c: going from scene to scene, and the trial's clock. */
void trials_go_to(Trials *game, Scene scene);
escape_result trials_begin(Trials *game);
escape_result trials_act(escape_game *head, const Move *move);
escape_result trials_act_for_host(escape_game *head, const escape_action *action);
int64_t trials_deadline(const escape_game *head);
void trials_pass_time(escape_game *head, int64_t span_ms);
void trials_settle(escape_game *head);

/* view.c */
void trials_show(const escape_game *head, int seat, ViewBuilder *view);
void trials_show_brief(ViewBuilder *view, const char *brief);
/* A trial's stage, on its backdrop. */
void trials_show_stage(const Trial *trial, ViewBuilder *view);

/* A sheet with its tier, token and hints, for which it need not have been dealt. */
Sheet trials_show_terms(const Trial *trial, ViewBuilder *view);

/* cabinet.c: the home screen. */
void cabinet_show(const Trials *game, ViewBuilder *view);
escape_result cabinet_act(Trials *game, const Move *move);

/* preparing.c: one archetype's explanation, tokens and reflection. */
void preparing_show(const Trials *game, ViewBuilder *view);
void preparing_show_reflection(const Trials *game, ViewBuilder *view);
escape_result preparing_act(Trials *game, const Move *move);

/* results.c */
void results_show(const Trials *game, ViewBuilder *view);
void results_announce(Trials *game);
/* A document that says how a trial went. */
void results_show_review(const Trial *trial, const char *title, ViewBuilder *view);
const char *results_title(const Trial *trial);
/* What the next wins or losses would do to the tier. */
void results_write_prospects(const escape_kind_standing *standing, Words *words);

/* save.c */
void trials_write(ByteWriter *writer, const void *subject);
escape_result trials_load(ByteReader *reader, const escape_puzzle *own, void *memory, size_t size);

#endif
