/* How pieces appear, and how they get from one appearance to the next.
 *
 * A rule changes the game at once. Just before, it stirs the pieces that will move: each keeps how
 * it looked then, and is drawn on its way from that to how it should look now.
 */
#ifndef NOOK_STIR_H
#define NOOK_STIR_H

#include "nook/play/play.h"

/* ---- look.c ----------------------------------------------------------------------------- */

Look look_of(const Nook *game, int piece, int64_t time_ms);
/* Once it, the camera and the tray have all come to rest. */
Look resting_look(const Nook *game, int piece);
/* Of a piece on the table or the board that is not moving. */
Look lying_look(const Nook *game, int piece, Shot shot);

bool is_tweening(const Nook *game, int piece, int64_t time_ms);
int32_t motion_ms(Motion motion);

/* ---- stir.c ----------------------------------------------------------------------------- */

/* That piece alone, from a look that was taken earlier. */
void stir_from(Nook *game, int piece, Look from, Motion motion);
/* The rest of its group keep their places beside it for as long as it moves. */
void stir_follow(Nook *game, int piece);
/* Both of those, from how it looks now. */
void stir_piece(Nook *game, int piece, Motion motion);
/* The same, from a little above. */
void stir_swell(Nook *game, int piece, Motion motion);
void stir_forget_stopped(Nook *game);

/* The pieces in the tray that are in sight. */
void stir_tray(Nook *game, Motion motion);
/* Before and after a change that may move any piece. */
void stir_all(Nook *game);
void stir_only_moved(Nook *game);

/* The piece in hand has just moved this far on the screen. */
void stir_drag(Nook *game, Vector shift);
void stir_forget_drag(Nook *game);

void stir_spark(Nook *game, Spark spark);
/* The count of placed pieces is about to change. */
void stir_score(Nook *game);

#endif
