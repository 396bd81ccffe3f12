/* One line that says what is going on at the table. It is enough to play by, unseen. */
#include "nook/input/input.h"
#include "nook/show/show.h"

enum {
    TIP_AFTER_MISSES = 2
};

static const char *const SHAPE_NAMES[SHAPE_COUNT] = {TEXT("corner"), TEXT("edge"), TEXT("middle")};

/* Anyone who can see the piece knows this, unless it may have been turned. */
static void say_flat_sides(const Nook *game, int piece, Words *words) {
    Cell cell = game->cut.cells[piece];
    const char *level = cell.row == 0                    ? TEXT("top")
                        : cell.row == game->cut.rows - 1 ? TEXT("bottom")
                                                         : NULL;
    const char *side = cell.column == 0                       ? TEXT("left")
                       : cell.column == game->cut.columns - 1 ? TEXT("right")
                                                              : NULL;
    if (game->design.has_rotation || !is_single(game, piece) || (level == NULL && side == NULL)) {
        return;
    }
    if (level != NULL && side != NULL) {
        WRITE(words, " ({1} {2})", PHRASE(level), PHRASE(side));
    } else {
        WRITE(words, " ({1})", PHRASE(level != NULL ? level : side));
    }
}

static void name_piece(const Nook *game, int piece, Words *words) {
    const char *shape = SHAPE_NAMES[cut_shape_of(&game->cut, piece)];
    if (has_option(game, OPTION_NUMBERS)) {
        WRITE(words, "Number {1}. ", NUMBER(piece + 1));
    }
    if (!is_single(game, piece)) {
        WRITE(words, "{1} joined pieces", NUMBER(layout_group_size(&game->layout, piece)));
    } else if (swatch_is_whole(&game->swatch)) {
        WRITE(words, "Mostly {1} {2} piece", PHRASE(HUE_NAMES[hue_of(game->order.colours[piece])]),
              PHRASE(shape));
    } else {
        WRITE(words, "One {1} piece", PHRASE(shape));
    }
    say_flat_sides(game, piece, words);
}

static void say_home(const Nook *game, int piece, Words *words) {
    Cell cell = game->cut.cells[piece];
    int32_t angle = is_held(game, piece) ? game->hand.aim.angle : game->survey.poses[piece].angle;
    WRITE(words, " It belongs in column {1}, row {2}.", NUMBER(cell.column + 1),
          NUMBER(cell.row + 1));
    if (apart(turn_between(angle, 0), 0) >= QUARTER_TURN / 2 && !turns_by_itself(game)) {
        WRITE(words, " It needs turning.");
    }
}

static void name_cell(const Nook *game, int column, int row, Words *words) {
    WRITE(words,
          has_option(game, OPTION_NUMBERS) ? TEXT("Column {1}, row {2}, number {3}")
                                           : TEXT("Column {1}, row {2}"),
          NUMBER(column + 1), NUMBER(row + 1), NUMBER(cut_piece_in(&game->cut, column, row) + 1));
}

/* Each step changes the words, so that a screen reader says them, and they tell the way back. */
static void say_off_board(const Nook *game, Words *words) {
    const Focus *focus = &game->focus;
    const struct {
        int steps;
        const char *phrase;
    } sides[] = {{-focus->row, TEXT(", {1} above")},
                 {focus->row + 1 - game->cut.rows, TEXT(", {1} below")},
                 {-focus->column, TEXT(", {1} to the left")},
                 {focus->column + 1 - game->cut.columns, TEXT(", {1} to the right")}};
    WRITE(words, "Off the board");
    for (int side = 0; side < COUNT_OF(sides); side++) {
        if (sides[side].steps > 0) {
            WRITE(words, sides[side].phrase, NUMBER(sides[side].steps));
        }
    }
    words_append(words, ".");
}

static void say_hand(const Nook *game, Words *words) {
    const Focus *focus = &game->focus;
    bool is_by_cell = game->hand.grip == GRIP_GRID;
    if (is_by_cell && cut_piece_in(&game->cut, focus->column, focus->row) != NO_PIECE) {
        name_cell(game, focus->column, focus->row, words);
        words_append(words, ".");
    } else if (is_by_cell) {
        say_off_board(game, words);
    } else {
        name_piece(game, game->hand.piece, words);
        WRITE(words, ", in hand.");
    }
    if (game->magnet.has_caught) {
        WRITE(words, " It fits here.");
    } else if (game->hand.is_precise) {
        WRITE(words, " Fine control.");
    } else if (game->magnet.closeness > 0) {
        WRITE(words, " The magnet tugs.");
    }
    if (is_by_cell && has_option(game, OPTION_ASSISTIVE)) {
        WRITE(words, " Tap again to put it down.");
    }
}

static void say_chosen(const Nook *game, int piece, Words *words) {
    name_piece(game, piece, words);
    if (place_of(game, piece) == PLACE_TRAY) {
        WRITE(words, ", {1} of {2} in the tray.", NUMBER(game->order.ranks[piece] + 1),
              NUMBER(game->order.tray_count));
    } else {
        WRITE(words, ", on the table.");
    }
}

/* Whether it has said anything. */
static bool say_note(const Nook *game, Words *words) {
    const Focus *focus = &game->focus;
    if (focus->note == NOTE_FITTED && game->tally.streak > 1) {
        WRITE(words, "It fits! {1} in a row.", NUMBER(game->tally.streak));
    } else if (focus->note == NOTE_FITTED) {
        WRITE(words, "It fits!");
    } else if (focus->note == NOTE_TURN_IT) {
        WRITE(words, "The right place! Try turning it: double-tap, right-click or R.");
    } else if (focus->note == NOTE_UPRIGHT) {
        WRITE(words, "These pieces never need turning.");
    } else if (focus->note != NOTE_NONE) {
        WRITE(words,
              focus->note == NOTE_NEARLY ? TEXT("Nearly! A little closer.") : TEXT("Not there."));
        if (focus->let_go != NO_PIECE && game->misses[focus->let_go] >= TIP_AFTER_MISSES) {
            WRITE(words, " Look for its colours in the picture.");
        }
    }
    return focus->note != NOTE_NONE;
}

static const char *lesson_of(const Nook *game) {
    bool is_dragged = is_holding(game) && game->hand.grip != GRIP_GRID;
    if (game->magnet.has_caught && is_holding(game)) {
        return is_dragged ? TEXT("The magnet has it. Let go!")
                          : TEXT("The magnet has it. Press Space to put it down.");
    }
    if (is_holding(game) && !is_dragged) {
        return TEXT("Move it to its ghost with the arrow keys.");
    }
    if (game->focus.note == NOTE_NEARLY) {
        return TEXT("A near miss only bounces, and shows the way. Nudge it in, or tap it.");
    }
    if (game->layout.placed_count > 0) {
        return TEXT("Now come in slowly, and feel the pull. Try letting go a little short.");
    }
    return current_piece(game) == NO_PIECE
               ? TEXT("Touch the glowing piece, or press Space.")
               : TEXT("Drag it to its ghost on the board, or press Space to lift it.");
}

/* What the ghost and the arrow show is said too. */
static const char *say_lesson(const Nook *game, Words *words) {
    int piece = current_piece(game);
    bool has_piece = piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD;
    bool is_by_cell = is_holding(game) && game->hand.grip == GRIP_GRID;
    if (is_by_cell && !game->magnet.has_caught) {
        say_hand(game, words);
        words_append(words, " ");
    } else if (!is_holding(game) && game->focus.note != NOTE_NEARLY && say_note(game, words)) {
        words_append(words, " ");
    }
    WRITE(words, lesson_of(game));
    if (has_piece && (is_by_cell || !is_holding(game))) {
        say_home(game, piece, words);
    }
    return words_finish(words);
}

static const char *say_scan(const Nook *game, Words *words) {
    ScanItem offer = scan_offer(game);
    int piece = game->focus.chosen;
    if (scan_is_resting(game)) {
        return TEXT("Press the switch to go on.");
    }
    /* Once the next piece has been taken, how the last one fared is old news. */
    if (offer == OFFER_PIECE && say_note(game, words)) {
        words_append(words, " ");
    }
    if (offer == OFFER_PIECE && piece != NO_PIECE) {
        say_chosen(game, piece, words);
    } else if (offer == OFFER_ROW) {
        WRITE(words, "Row {1}?", NUMBER(game->scan.item + 1));
    } else if (offer == OFFER_CELL) {
        name_cell(game, game->scan.item, game->focus.row, words);
        words_append(words, "?");
    } else if (offer == OFFER_BACK) {
        WRITE(words, "Back?");
    } else {
        WRITE(words, offer == OFFER_MENU ? TEXT("The menu?") : TEXT("Other pieces?"));
    }
    if (piece != NO_PIECE && piece == guided_piece(game)) {
        say_home(game, piece, words);
    }
    return words_finish(words);
}

const char *status_of(const Nook *game, Words *words) {
    int piece = current_piece(game);
    bool has_piece = piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD;
    if (is_complete(game)) {
        return TEXT("The last piece is in.");
    }
    if (scan_is_on(game)) {
        return say_scan(game, words);
    }
    if (lesson_piece(game) != NO_PIECE && can_drag(game)) {
        return say_lesson(game, words);
    }
    bool has_note = say_note(game, words);
    if (has_note && has_piece) {
        words_append(words, " ");
    }
    if (is_holding(game)) {
        say_hand(game, words);
    } else if (has_piece) {
        say_chosen(game, piece, words);
    } else if (overlooked_piece(game) != NO_PIECE && game->focus.note <= NOTE_FITTED) {
        words_append(words, has_note ? " " : "");
        WRITE(words, "One piece is still loose on the table.");
    } else if (!has_note) {
        WRITE(words, can_drag(game) ? TEXT("Drag a piece to its place, or press Space.")
                                    : TEXT("Choose a piece, and then its place."));
    }
    if (has_piece && piece == guided_piece(game) && game->focus.note != NOTE_TURN_IT) {
        say_home(game, piece, words);
    }
    return words_finish(words);
}
