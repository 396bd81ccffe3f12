/* Hints, suggestions, and the help that comes unasked. */
#include "nook/play/cues.h"

enum {
    GUIDED_LESSON_PIECES = 2
};

bool turns_by_itself(const Nook *game) {
    return has_option(game, OPTION_SIMPLIFIED) || has_option(game, OPTION_ASSISTIVE) ||
           game->comforts.has_single_switch;
}

bool can_drag(const Nook *game) {
    return !has_option(game, OPTION_ASSISTIVE) && !has_option(game, OPTION_DWELL) &&
           !game->comforts.has_single_switch;
}

static int count_placed_neighbours(const Nook *game, int piece) {
    int neighbours[MOST_NEIGHBOURS];
    int count = 0;
    for (int left = cut_neighbours(&game->cut, piece, neighbours); left > 0; left--) {
        count += place_of(game, neighbours[left - 1]) == PLACE_BOARD;
    }
    return count;
}

/* The loose piece that has the most to go by: placed neighbours, and the board's own edges. */
static int easiest_piece(const Nook *game) {
    int best = NO_PIECE;
    int best_clues = -1;
    for (int rank = 0; rank < game->order.loose_count; rank++) {
        int piece = game->order.loose[rank];
        int clues = 2 * count_placed_neighbours(game, piece) + SHAPE_MIDDLE -
                    (int)cut_shape_of(&game->cut, piece);
        if (clues > best_clues) {
            best = piece;
            best_clues = clues;
        }
    }
    return best;
}

void guidance_hint(Nook *game) {
    int piece = current_piece(game);
    if (piece == NO_PIECE || place_of(game, piece) == PLACE_BOARD) {
        piece = easiest_piece(game);
        table_choose(game, piece);
    }
    if (piece == NO_PIECE) {
        return;
    }
    if (piece != game->focus.hinted) {
        add_to(&game->tally.hint_count, 1);
        game->focus.hinted = (int16_t)piece;
    }
    game->focus.note = NOTE_NONE;
    if (!is_holding(game) || game->hand.grip == GRIP_GRID) {
        camera_reveal(game, cut_home(&game->cut, piece));
    }
    cue(game, CUE_NOTICE);
}

/* A piece that was let go just short looks as if it were in. That matters in the lesson, and when
 * nothing else is left. */
int overlooked_piece(const Nook *game) {
    if (current_piece(game) != NO_PIECE ||
        !(game->flow.is_lesson || game->order.loose_count == 1)) {
        return NO_PIECE;
    }
    for (int rank = 0; rank < game->order.loose_count; rank++) {
        int piece = game->order.loose[rank];
        if (game->misses[piece] > 0 && place_of(game, piece) == PLACE_TABLE) {
            return piece;
        }
    }
    return NO_PIECE;
}

int lesson_piece(const Nook *game) {
    if (!game->flow.is_lesson || game->layout.placed_count >= GUIDED_LESSON_PIECES) {
        return NO_PIECE;
    }
    int piece = current_piece(game) != NO_PIECE ? current_piece(game) : overlooked_piece(game);
    return piece != NO_PIECE ? piece : easiest_piece(game);
}

int guided_piece(const Nook *game) {
    int piece = current_piece(game);
    if (lesson_piece(game) != NO_PIECE) {
        piece = lesson_piece(game);
    } else if (overlooked_piece(game) != NO_PIECE) {
        piece = overlooked_piece(game);
    } else if (piece == NO_PIECE ||
               !(piece == game->focus.hinted || game->misses[piece] >= GUIDED_AFTER_MISSES ||
                 has_option(game, OPTION_SIMPLIFIED) || has_option(game, OPTION_SHOW_PLACE))) {
        piece = game->focus.missed;
        piece = piece != NO_PIECE && game->misses[piece] >= GUIDED_AFTER_MISSES ? piece : NO_PIECE;
    }
    return piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD ? piece : NO_PIECE;
}

/* The neighbours of the piece that was last fitted. */
bool is_suggested(const Nook *game, int piece) {
    int fitted = game->focus.fitted;
    if (fitted == NO_PIECE || has_option(game, OPTION_NO_SUGGESTIONS) ||
        place_of(game, piece) == PLACE_BOARD || !is_single(game, piece)) {
        return false;
    }
    int neighbours[MOST_NEIGHBOURS];
    for (int left = cut_neighbours(&game->cut, fitted, neighbours); left > 0; left--) {
        if (neighbours[left - 1] == piece) {
            return true;
        }
    }
    return false;
}
