/* The parts of the game master. Without one, each does nothing. */
#ifndef MASTER_MASTER_H
#define MASTER_MASTER_H

#include "story/state.h"

/* ---- watch.c: what the pair do ---------------------------------------------------------- */

void watch_move(Story *game, int seat);
void watch_chat(Story *game, int seat, uint32_t flags);
/* After the board may have given a verdict. */
void watch_verdicts(Story *game);

int64_t watch_idle_ms(const Story *game);
bool watch_is_tense(const Story *game);
int watch_frustration(const Story *game);
uint32_t watch_mood(const Story *game);
int watch_balance(const Story *game);

/* ---- tuner.c: easier and harder --------------------------------------------------------- */

void master_begin(Story *game);
void master_settle(Story *game);
/* How long until it next looks, or ESCAPE_NEVER. */
int64_t master_wait_ms(const Story *game);
void master_decide(Story *game, uint32_t decision, bool is_advised);

uint8_t tuner_first_tier(const escape_couple *couple);
uint8_t tuner_kept_in_range(const escape_couple *couple, int64_t tier);
int tuner_patience_percent(const Story *game);
bool tuner_can_ease(const Story *game);
int tuner_allowed_hint(const Story *game);
void tuner_ease(Story *game, bool is_advised);
void tuner_hint(Story *game, int tier, bool is_advised);
void tuner_set_tier(Story *game, uint8_t tier, bool is_advised);
void tuner_judge_solve(Story *game);

/* ---- coach.c ---------------------------------------------------------------------------- */

bool coach_may_speak(const Story *game);
uint32_t coach_due(const Story *game);
void coach_speak(Story *game, uint32_t coaching, bool is_advised);
void coach_look(Story *game);
/* Null if it has nothing to say to that seat. */
const char *coach_words(const Story *game, int seat, Words *words);
/* `first_node` is where the puzzle's own nodes began. */
void coach_show(const Story *game, int seat, uint32_t first_node, ViewBuilder *view);
void coach_show_switch(const Story *game, ViewBuilder *view);

/* ---- voice.c: hints in the couple's style ----------------------------------------------- */

void voice_open_hint(const Story *game, int tier, Words *words);
/* Null for a solve that calls for none. */
const char *voice_praise(const Story *game, Words *words);
bool voice_allows(const Story *game, const char *text);

/* ---- learning.c ------------------------------------------------------------------------- */

void learning_note_solve(Story *game);
/* The profile's couple, with what this evening has shown. */
escape_couple learning_so_far(const Story *game);
/* Of the one who sits there, as earlier evenings have shown. */
uint32_t learning_approach_of(const Story *game, int seat);
uint32_t approach_for(const escape_puzzle *puzzle);

/* ---- keepsakes.c: the couple in the pages ----------------------------------------------- */

void keepsakes_show_consent(const Story *game, ViewBuilder *view);
void keepsakes_show_lobby(const Story *game, ViewBuilder *view);
void keepsakes_show_solved(const Story *game, ViewBuilder *view);
void keepsakes_show_moment(const Story *game, ViewBuilder *view);
void keepsakes_show_ending(const Story *game, ViewBuilder *view);

/* ---- actions.c and save.c --------------------------------------------------------------- */

/* ESCAPE_NO_SUCH_NODE for an action that is none of escape/master.h's. */
escape_result master_act_for_host(Story *game, const escape_action *action);
escape_result master_act(Story *game, const Move *move);

void master_write(ByteWriter *writer, const Story *game);
void master_read(ByteReader *reader, Story *game);

#endif
