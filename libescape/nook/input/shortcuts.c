/* Buttons on the table itself, for a player who cannot drag the tray or click on a tool. */
#include "nook/input/input.h"
#include "nook/play/cues.h"

enum {
    ARROW_WIDTH = PIXELS(48),
    BUTTON_WIDTH = PIXELS(84),
    BUTTON_HEIGHT = PIXELS(48),
    BUTTON_GAP = PIXELS(12)
};

bool shortcut_is_shown(const Nook *game, Shortcut shortcut) {
    bool has_dwell = has_option(game, OPTION_DWELL);
    if (game->comforts.has_single_switch || !(has_dwell || has_option(game, OPTION_ASSISTIVE))) {
        return false;
    }
    int32_t scroll = tray_scroll_at(game, ESCAPE_TIME_LIMIT_MS);
    switch (shortcut) {
    case SHORTCUT_EARLIER:
        return scroll > 0;
    case SHORTCUT_LATER:
        return scroll < tray_longest_scroll(game);
    case SHORTCUT_TURN:
        return has_dwell && game->design.has_rotation && !turns_by_itself(game);
    default:
        return has_dwell;
    }
}

/* The buttons run along the side where a fitted board leaves the most room. */
Area shortcut_area(const Nook *game, Shortcut shortcut) {
    Vector size = game->camera.size;
    if (shortcut == SHORTCUT_EARLIER || shortcut == SHORTCUT_LATER) {
        int32_t left = shortcut == SHORTCUT_EARLIER ? 0 : size.x - ARROW_WIDTH;
        return (Area){{left, tray_top(game)}, {left + ARROW_WIDTH, size.y}};
    }
    Vector step = size.x > size.y ? (Vector){0, BUTTON_HEIGHT + BUTTON_GAP}
                                  : (Vector){BUTTON_WIDTH + BUTTON_GAP, 0};
    Vector first = plus((Vector){BUTTON_GAP, BUTTON_GAP}, times(step, shortcut - SHORTCUT_HINT, 1));
    return (Area){first, plus(first, (Vector){BUTTON_WIDTH, BUTTON_HEIGHT})};
}

Shortcut shortcut_at(const Nook *game, Vector point) {
    for (Shortcut shortcut = SHORTCUT_EARLIER; shortcut < SHORTCUT_COUNT; shortcut++) {
        if (shortcut_is_shown(game, shortcut) && area_has(shortcut_area(game, shortcut), point)) {
            return shortcut;
        }
    }
    return SHORTCUT_NONE;
}

/* By as many slots as lie whole between the arrows, so that no piece is passed over. */
static void leaf_through_tray(Nook *game, int way) {
    int32_t slot = tray_height(game);
    int64_t count = greatest((game->camera.size.x - 2 * ARROW_WIDTH) / slot, 1);
    tray_scroll(game, (int32_t)(way * count * slot), true);
    cue(game, CUE_TRAY_WAKES);
}

void shortcut_press(Nook *game, Shortcut shortcut) {
    if (shortcut == SHORTCUT_EARLIER || shortcut == SHORTCUT_LATER) {
        leaf_through_tray(game, shortcut == SHORTCUT_LATER ? 1 : -1);
    } else if (shortcut == SHORTCUT_HINT) {
        guidance_hint(game);
    } else if (shortcut == SHORTCUT_UNDO && table_can_undo(game)) {
        table_undo(game);
    } else if (shortcut == SHORTCUT_TURN && current_piece(game) != NO_PIECE) {
        table_turn(game, current_piece(game), 1);
    }
}
