/* A change takes 16 bytes however many pieces it moves, as undoing replays the others. */
#include "nook/model/history.h"

void history_begin(History *history, const Layout *layout) {
    history->base = *layout;
    history->oldest = 0;
    history->length.count = 0;
    history->length.done_count = 0;
}

void history_make(History *history, Layout *layout, const Cut *cut, Change change) {
    if (history->length.done_count == HISTORY_LENGTH) {
        layout_change(&history->base, cut, history_at(history, 0));
        history->oldest = (int16_t)((history->oldest + 1) % HISTORY_LENGTH);
        history->length.done_count--;
    }
    Change *kept =
        &history->changes[(history->oldest + history->length.done_count) % HISTORY_LENGTH];
    kept->pose = change.pose;
    kept->piece = change.piece;
    kept->kind = change.kind;
    history->length.count = ++history->length.done_count;
    layout_change(layout, cut, &change);
}

void history_replay(const History *history, Layout *layout, const Cut *cut) {
    *layout = history->base;
    for (int index = 0; index < history->length.done_count; index++) {
        layout_change(layout, cut, history_at(history, index));
    }
}

void history_undo(History *history, Layout *layout, const Cut *cut) {
    history->length.done_count--;
    history_replay(history, layout, cut);
}

void history_redo(History *history, Layout *layout, const Cut *cut) {
    layout_change(layout, cut, history_at(history, history->length.done_count++));
}
