/* One switch: the table offers a piece, then a row, then a cell in it, and a press takes what is
 * on offer. The last item of each round leads out of it. */
#include "nook/input/input.h"
#include "nook/play/cues.h"

static const int16_t STEPS_MS[] = {[SCAN_USUAL] = 1200, [SCAN_SLOW] = 2400, [SCAN_FAST] = 700};

bool scan_is_on(const Nook *game) {
    return game->comforts.has_single_switch && !game->comforts.is_away &&
           game->flow.scene == SCENE_TABLE && game->flow.dialog == DIALOG_NONE;
}

static bool moves_by_itself(const Nook *game) {
    return option_of(game, OPTION_SCAN) != SCAN_TWO_SWITCHES;
}

bool scan_is_resting(const Nook *game) {
    return moves_by_itself(game) && !is_running(game, TIMER_SCAN);
}

static int offered_piece_count(const Nook *game) {
    return (int)least(game->order.loose_count, SCANNED_PIECES);
}

static int last_item(const Nook *game) {
    if (game->scan.stage == SCAN_PIECES) {
        return offered_piece_count(game) + (game->order.loose_count > SCANNED_PIECES);
    }
    return game->scan.stage == SCAN_ROWS ? game->cut.rows : game->cut.columns;
}

ScanItem scan_offer(const Nook *game) {
    const Scan *scan = &game->scan;
    if (scan->item >= last_item(game)) {
        return scan->stage == SCAN_PIECES ? OFFER_MENU : OFFER_BACK;
    }
    if (scan->stage == SCAN_PIECES) {
        return scan->item < offered_piece_count(game) ? OFFER_PIECE : OFFER_OTHER_PIECES;
    }
    return scan->stage == SCAN_ROWS ? OFFER_ROW : OFFER_CELL;
}

/* Rows and cells that are full are passed over. */
static bool is_worth_offering(const Nook *game) {
    ScanItem offer = scan_offer(game);
    if (offer == OFFER_CELL) {
        return survey_is_free(game, game->scan.item, game->focus.row);
    }
    for (int column = 0; offer == OFFER_ROW && column < game->cut.columns; column++) {
        if (survey_is_free(game, column, game->scan.item)) {
            return true;
        }
    }
    return offer != OFFER_ROW;
}

static void present(Nook *game) {
    Scan *scan = &game->scan;
    while (!is_worth_offering(game)) {
        scan->item++;
    }
    if (scan_offer(game) == OFFER_PIECE) {
        Note note = (Note)game->focus.note;
        table_choose(game, game->order.loose[(scan->first + scan->item) % game->order.loose_count]);
        game->focus.note = (uint8_t)(scan->item == 0 ? note : NOTE_NONE);
    } else if (scan->stage == SCAN_PIECES) {
        table_choose(game, NO_PIECE);
    }
    stop_timer(game, TIMER_SCAN);
    if (moves_by_itself(game) && scan->rounds_left > 0) {
        int patience = game->comforts.has_extended_timing ? 2 : 1;
        start_timer(game, TIMER_SCAN, (int64_t)STEPS_MS[option_of(game, OPTION_SCAN)] * patience);
    }
}

static void begin_round(Nook *game, ScanStage stage) {
    game->scan.stage = (uint8_t)stage;
    game->scan.item = 0;
    game->scan.rounds_left = SCAN_ROUNDS;
    present(game);
}

/* A piece that is chosen already, as by a hint, is the first on offer. */
void scan_restart(Nook *game) {
    stop_timer(game, TIMER_SCAN);
    if (!scan_is_on(game)) {
        return;
    }
    int chosen = game->focus.chosen;
    if (chosen != NO_PIECE && place_of(game, chosen) != PLACE_BOARD) {
        game->scan.first = game->order.ranks[layout_leader(&game->layout, chosen)];
    }
    begin_round(game, SCAN_PIECES);
}

void scan_step(Nook *game) {
    Scan *scan = &game->scan;
    if (scan->item >= last_item(game)) {
        scan->item = 0;
        scan->rounds_left = (uint8_t)greatest(scan->rounds_left - 1, 0);
    } else {
        scan->item++;
    }
    present(game);
    if (scan_offer(game) != OFFER_PIECE) {
        cue(game, CUE_SCAN_STEP);
    }
}

void scan_meet_deadline(Nook *game) {
    if (scan_is_on(game)) {
        scan_step(game);
    }
}

/* One that does not fit goes back to the tray, where it hides nothing. */
static void place(Nook *game, int piece) {
    hand_hold_over(game, piece, game->scan.item, game->focus.row);
    hand_put_down(game);
    if (layout_is_loose_single(&game->layout, piece)) {
        table_stow(game, piece);
        game->focus.chosen = (int16_t)piece;
    }
    scan_restart(game);
}

void scan_press(Nook *game) {
    Scan *scan = &game->scan;
    int piece = game->focus.chosen;
    ScanItem offer = scan_offer(game);
    if (scan_is_resting(game)) {
        begin_round(game, (ScanStage)scan->stage);
    } else if (offer == OFFER_MENU) {
        flow_open(game, DIALOG_MORE);
    } else if (offer == OFFER_OTHER_PIECES) {
        scan->first = (int16_t)((scan->first + SCANNED_PIECES) % game->order.loose_count);
        begin_round(game, SCAN_PIECES);
    } else if (offer == OFFER_PIECE || (offer == OFFER_BACK && scan->stage == SCAN_COLUMNS)) {
        camera_fit(game, true);
        game->focus.note = NOTE_NONE;
        begin_round(game, SCAN_ROWS);
    } else if (offer == OFFER_ROW) {
        game->focus.row = scan->item;
        begin_round(game, SCAN_COLUMNS);
    } else if (offer == OFFER_CELL && piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD) {
        place(game, piece);
    } else {
        scan_restart(game);
    }
}
