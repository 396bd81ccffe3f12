/* The views of each scene, and what their buttons do. */
#ifndef NOOK_SHOW_H
#define NOOK_SHOW_H

#include "core/sheet.h"
#include "nook/play/play.h"

/* ---- view.c ----------------------------------------------------------------------------- */

void nook_show(const escape_game *head, int seat, ViewBuilder *view);
escape_result nook_act(escape_game *head, const Move *move);

Part plain_button(const char *kind, const char *label, char key, bool can_press);
void offer_button(ViewBuilder *view, const char *kind, const char *label, char key);
/* One that asks first, if it would put away a jigsaw that has been begun. */
Part dealing_button(const Nook *game, const char *kind, const char *label, char key);
void show_brief(ViewBuilder *view, const char *brief);
/* `status` is what a screen reader says of it. */
void show_table_node(const Nook *game, ViewBuilder *view, const char *status);

/* ---- Scenes ----------------------------------------------------------------------------- */

void shelf_show(const Nook *game, ViewBuilder *view);
escape_result shelf_act(Nook *game, const Move *move);

void offer_show(const Nook *game, ViewBuilder *view);
escape_result offer_act(Nook *game, const Move *move);

void table_show(const Nook *game, ViewBuilder *view);
escape_result table_act(Nook *game, const Move *move);

void rewards_show(const Nook *game, ViewBuilder *view);

void dialog_show(const Nook *game, ViewBuilder *view);
escape_result dialog_act(Nook *game, const Move *move);

/* status.c: what is going on at the table, and what to do next. */
const char *status_of(const Nook *game, Words *words);

#endif
