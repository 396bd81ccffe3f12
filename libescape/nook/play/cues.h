/* What is heard and felt. All notes are in C major. */
#ifndef NOOK_CUES_H
#define NOOK_CUES_H

#include "nook/play/play.h"

typedef enum CueName {
    CUE_WELCOME,
    CUE_TRAY_WAKES,
    CUE_TRAY_SORTED,
    CUE_TRAY_SHUFFLED,
    CUE_PIECE_HOVER,
    CUE_PIECE_CHOSEN,
    CUE_PIECE_LIFTED,
    CUE_PIECE_DRAGGED,
    CUE_PIECE_CROSSES,
    CUE_PIECE_DROPPED,
    CUE_PIECE_TURNED,
    CUE_PIECE_THROWN,
    CUE_PIECE_RETURNS,
    CUE_MAGNET_PULSE,
    CUE_GRID_NOTCH,
    CUE_NEAR_MISS,
    CUE_PIECE_SNAPS,
    CUE_SNAP_NOTE,
    CUE_SNAP_CHORD,
    CUE_CORNER_PLACED,
    CUE_LINE_COMPLETE,
    CUE_BORDER_COMPLETE,
    CUE_COLOUR_COMPLETE,
    CUE_JIGSAW_COMPLETE,
    CUE_GENTLE_FANFARE,
    CUE_SILENT_FANFARE,
    CUE_STARS_EARNED,
    CUE_LEVEL_REACHED,
    CUE_LEVEL_OPENS_PICTURE,
    CUE_ACHIEVEMENT,
    CUE_PICTURE_OPENED,
    CUE_LONG_PRESS,
    CUE_MOVE_UNDONE,
    CUE_SCAN_STEP,
    CUE_NOTICE,
    CUE_MAGNET_CHANGED,
    CUE_NAME_COUNT
} CueName;

/* Each gives the event, to be adjusted. */
Event *cue(Nook *game, CueName name);
/* From the side of the screen that the piece is on. */
Event *cue_from(Nook *game, CueName name, int piece);
/* The same, at the piece's own note. */
Event *cue_note(Nook *game, CueName name, int piece);

void cue_lift(Nook *game, int piece);
/* A snap, to try the options by. */
void cue_sample(Nook *game);
void cue_snap(Nook *game, const Passage *passage);
void cue_fanfare(Nook *game);

/* From -100 to 100, for a point of the screen. */
int16_t pan_at(const Nook *game, Vector point);

bool nook_next_event(escape_game *head, int seat, const escape_language *language,
                     escape_event *event);

#endif
