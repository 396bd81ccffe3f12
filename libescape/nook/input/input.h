/* The ways of playing: pointers, keys, typed commands and switches. Each can do all that matters.
 */
#ifndef NOOK_INPUT_H
#define NOOK_INPUT_H

#include "nook/play/play.h"

/* ---- pointer.c -------------------------------------------------------------------------- */

/* An input on the table, of any kind. */
escape_result input_take(Nook *game, int32_t input, escape_point point);
void pointer_meet_deadline(Nook *game);

/* The player moves the view, so whatever leaves it is not lost. */
void input_look_around(Nook *game);
/* By steps, about the middle or the piece in hand. 0 fits the board. */
void input_zoom(Nook *game, int steps);

/* ---- taps.c ----------------------------------------------------------------------------- */

/* Notes the zone and the piece at a point, for the gestures that follow. */
void taps_aim(Nook *game, Vector at);
void taps_hear(Nook *game, const Gesture *gesture);

/* ---- shortcuts.c ------------------------------------------------------------------------ */

typedef enum Shortcut {
    SHORTCUT_NONE,
    SHORTCUT_EARLIER, /* this and the next are arrows at the ends of the tray */
    SHORTCUT_LATER,
    SHORTCUT_HINT,
    SHORTCUT_UNDO,
    SHORTCUT_TURN,
    SHORTCUT_COUNT
} Shortcut;

bool shortcut_is_shown(const Nook *game, Shortcut shortcut);
Area shortcut_area(const Nook *game, Shortcut shortcut);
Shortcut shortcut_at(const Nook *game, Vector point);
void shortcut_press(Nook *game, Shortcut shortcut);

/* ---- keys.c ----------------------------------------------------------------------------- */

void key_press(Nook *game, int key);
void arrow_step(Nook *game, int across, int down);

/* ---- commands.c ------------------------------------------------------------------------- */

escape_result command_obey(Nook *game, const char *text);

/* ---- scan.c ----------------------------------------------------------------------------- */

enum {
    SCANNED_PIECES = 4
};

typedef enum ScanItem {
    OFFER_PIECE,
    OFFER_OTHER_PIECES,
    OFFER_MENU,
    OFFER_ROW,
    OFFER_CELL,
    OFFER_BACK
} ScanItem;

bool scan_is_on(const Nook *game);
/* It has gone round often enough, and waits for a press. */
bool scan_is_resting(const Nook *game);
ScanItem scan_offer(const Nook *game);
void scan_restart(Nook *game);
void scan_step(Nook *game);
void scan_press(Nook *game);
void scan_meet_deadline(Nook *game);

#endif
