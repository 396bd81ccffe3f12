/* The keyboard. A piece in hand goes from cell to cell. */
#include "nook/input/input.h"

enum {
    PAN_PERCENT = 25
};

static bool has_loose_piece(const Nook *game) {
    return current_piece(game) != NO_PIECE && place_of(game, current_piece(game)) != PLACE_BOARD;
}

/* With an empty hand, left and right go along the tray, and up takes a piece out of it. */
void arrow_step(Nook *game, int across, int down) {
    if (is_holding(game) && game->hand.grip == GRIP_GRID) {
        hand_hold_over(game, game->hand.piece, game->focus.column + across, game->focus.row + down);
    } else if (across != 0 || !has_loose_piece(game)) {
        table_choose_next(game, across < 0 ? -1 : 1);
    } else if (down < 0) {
        hand_take_by_keys(game, current_piece(game));
    }
}

static void take_or_put_down(Nook *game) {
    if (is_holding(game)) {
        hand_put_down(game);
    } else if (has_loose_piece(game)) {
        hand_take_by_keys(game, current_piece(game));
        return;
    }
    if (!has_loose_piece(game)) {
        Note note = (Note)game->focus.note;
        table_choose_next(game, 1);
        game->focus.note = (uint8_t)note;
    }
}

static void press_arrow(Nook *game, int key, bool is_shifted) {
    int across = (key == ESCAPE_KEY_RIGHT) - (key == ESCAPE_KEY_LEFT);
    int down = (key == ESCAPE_KEY_DOWN) - (key == ESCAPE_KEY_UP);
    if (!is_shifted) {
        arrow_step(game, across, down);
        return;
    }
    Vector step = times(game->camera.size, -PAN_PERCENT, 100);
    input_look_around(game);
    camera_pan(game, (Vector){step.x * across, step.y * down}, true);
}

static void press_for_piece(Nook *game, int key, int piece) {
    if (key == 'r' || key == 'R') {
        table_turn(game, piece, key == 'r' ? 1 : -1);
    } else if ((key == '.' || key == ',') && is_holding(game) && game->design.has_rotation) {
        hand_turn(game, key == '.' ? FINE : -FINE);
    } else if (key == 'x' || key == 'X') {
        table_stow(game, piece);
    } else if (key == 'i' || key == 'I') {
        hand_put_back(game);
        table_choose(game, piece);
        flow_open(game, DIALOG_PIECE);
    }
}

/* With two switches, the first moves on and the second confirms. */
static void press_switch(Nook *game, int key) {
    bool has_two = option_of(game, OPTION_SCAN) == SCAN_TWO_SWITCHES;
    if (key == ESCAPE_KEY_TAB || (key == ' ' && has_two)) {
        scan_step(game);
    } else if (key == ' ' || key == ESCAPE_KEY_ENTER) {
        scan_press(game);
    }
}

void key_press(Nook *game, int key) {
    bool is_shifted = key >= ESCAPE_KEY_SHIFT;
    key -= is_shifted ? ESCAPE_KEY_SHIFT : 0;
    if (scan_is_on(game)) {
        press_switch(game, key);
    } else if (key == ESCAPE_KEY_TAB) {
        table_choose_next(game, is_shifted ? -1 : 1);
    } else if (key == ' ' || key == ESCAPE_KEY_ENTER) {
        take_or_put_down(game);
    } else if (key >= ESCAPE_KEY_LEFT && key <= ESCAPE_KEY_DOWN) {
        press_arrow(game, key, is_shifted);
    } else if (key == ESCAPE_KEY_ESCAPE) {
        table_cancel(game);
    } else if (key == '+' || key == '=' || key == '-' || key == '0') {
        input_zoom(game, key == '-' ? -1 : key != '0');
    } else if (key == 'h' || key == 'H') {
        guidance_hint(game);
    } else if (key == '/' || key == '?') {
        flow_open(game, key == '/' ? DIALOG_COMMAND : DIALOG_HELP);
    } else if (has_loose_piece(game)) {
        press_for_piece(game, key, current_piece(game));
    }
}
