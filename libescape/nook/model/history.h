/* Undo and redo: the last changes, and the layout from before the oldest of them. */
#ifndef NOOK_HISTORY_H
#define NOOK_HISTORY_H

#include "nook/model/layout.h"

enum {
    HISTORY_LENGTH = ESCAPE_NOOK_UNDO_MOVES
};

typedef struct HistoryLength {
    int16_t count;
    int16_t done_count; /* the rest can be redone */
} HistoryLength;

typedef struct History {
    Layout base;
    int16_t oldest; /* in the ring of changes */
    HistoryLength length;
    Change changes[HISTORY_LENGTH];
} History;

void history_begin(History *history, const Layout *layout);

/* Makes a change, and forgets whatever could have been redone. */
void history_make(History *history, Layout *layout, const Cut *cut, Change change);

/* Gives the layout that the changes that are done lead to. */
void history_replay(const History *history, Layout *layout, const Cut *cut);

/* There must be something to undo or redo. */
void history_undo(History *history, Layout *layout, const Cut *cut);
void history_redo(History *history, Layout *layout, const Cut *cut);

/* Counting from the oldest. */
static inline const Change *history_at(const History *history, int index) {
    return &history->changes[(history->oldest + index) % HISTORY_LENGTH];
}

#endif
