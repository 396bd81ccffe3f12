/* The eight states of a piece. Five follow from where it is, and three pass with time. */
#include "nook/play/cues.h"
#include "nook/play/stir.h"

const Passage *passage_of(const Nook *game, int piece) {
    for (int index = 0; index < PASSAGE_COUNT; index++) {
        const Passage *passage = &game->passages[index];
        if (passage->until_ms != 0 && passage->piece == piece) {
            return passage;
        }
    }
    return NULL;
}

uint32_t state_of(const Nook *game, int piece) {
    if (is_held(game, piece)) {
        return game->magnet.has_caught ? ESCAPE_PIECE_SNAPPING : ESCAPE_PIECE_DRAGGING;
    }
    const Passage *passage = passage_of(game, piece);
    if (passage != NULL) {
        return passage->state;
    }
    if (place_of(game, piece) == PLACE_TRAY) {
        bool is_raised = piece == game->focus.hovered || piece == game->focus.chosen;
        return is_raised ? ESCAPE_PIECE_HOVERING : ESCAPE_PIECE_TRAY;
    }
    return place_of(game, piece) == PLACE_TABLE ? ESCAPE_PIECE_FLOATING : ESCAPE_PIECE_LOCKED;
}

void passage_end(Nook *game, int piece) {
    for (int index = 0; index < PASSAGE_COUNT; index++) {
        if (game->passages[index].piece == piece) {
            game->passages[index] = (Passage){.until_ms = 0};
        }
    }
}

static void land(Nook *game, Passage *passage) {
    int piece = passage->piece;
    passage->state = ESCAPE_PIECE_PLACED;
    passage->until_ms = now_in(game) + PLACED_MS;
    stir_swell(game, piece, MOTION_SETTLE);
    stir_spark(game, (Spark){.kind = SPARK_SNAP,
                             .piece = (int16_t)piece,
                             .pose = game->survey.poses[piece],
                             .points = passage->points,
                             .feats = passage->feats});
    cue_snap(game, passage);
}

/* With none free, the one that would have ended first ends now. */
void passage_begin(Nook *game, Passage passage) {
    passage_end(game, passage.piece);
    Passage *first = &game->passages[0];
    for (int index = 1; index < PASSAGE_COUNT; index++) {
        if (game->passages[index].until_ms < first->until_ms) {
            first = &game->passages[index];
        }
    }
    *first = passage;
    if (passage.until_ms == now_in(game)) {
        land(game, first);
    }
}

void passages_meet_deadline(Nook *game) {
    for (int index = 0; index < PASSAGE_COUNT; index++) {
        Passage *passage = &game->passages[index];
        if (passage->until_ms == 0 || passage->until_ms > now_in(game)) {
            continue;
        }
        if (passage->state == ESCAPE_PIECE_SNAPPING) {
            land(game, passage);
        } else {
            *passage = (Passage){.until_ms = 0};
        }
    }
}
