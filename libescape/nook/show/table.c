/* The table, and the tools beside it. */
#include "nook/input/input.h"
#include "nook/show/show.h"

static void add_tool(ViewBuilder *view, Part part, const char *art, const char *text) {
    part.art = art;
    part.text = text;
    view_add(view, &part);
}

static void show_tools(const Nook *game, ViewBuilder *view) {
    view->region = ESCAPE_REGION_TOOLBAR;
    if (game->focus.offers_return) {
        add_tool(view, plain_button("tools.stray", TEXT("Return to tray"), 'b', true), "icon_piece",
                 TEXT("A piece is out of sight."));
    }
    add_tool(view, plain_button("tools.hint", TEXT("Hint"), 'h', true), "icon_hint",
             TEXT("Show where a piece belongs."));
    Part picture = plain_button("tools.picture", TEXT("Picture"), 'p', true);
    picture.states = game->focus.shows_picture ? ESCAPE_STATE_SELECTED : 0;
    add_tool(view, picture, "icon_picture", TEXT("Show or hide the picture on the board."));
    add_tool(view, plain_button("tools.tray", TEXT("Tray"), 't', true), "icon_tray",
             TEXT("Sort the tray, or tip it out."));
    add_tool(view, plain_button("tools.undo", TEXT("Undo"), 'u', table_can_undo(game)), "icon_undo",
             table_can_undo(game) ? NULL : TEXT("There is nothing to undo."));
    add_tool(view, plain_button("tools.redo", TEXT("Redo"), 'y', table_can_redo(game)), "icon_redo",
             table_can_redo(game) ? NULL : TEXT("There is nothing to redo."));
    add_tool(view, plain_button("tools.more", TEXT("More"), 'o', true), "icon_more",
             TEXT("Zoom, commands, ways to play, and the shelf."));
}

/* The tools stay through the finale, so that the table keeps its size. */
void table_show(const Nook *game, ViewBuilder *view) {
    const char *status = status_of(game, &view->words);
    show_brief(view, status);
    show_table_node(game, view, status);
    view->frozen |= game->flow.scene == SCENE_FINALE;
    show_tools(game, view);
}

escape_result table_act(Nook *game, const Move *move) {
    start_timer(game, TIMER_IDLE, IDLE_MS);
    if (move_is(move, "tools.stray")) {
        stray_return(game);
    } else if (move_is(move, "tools.hint")) {
        guidance_hint(game);
    } else if (move_is(move, "tools.picture")) {
        game->focus.shows_picture = !game->focus.shows_picture;
    } else if (move_is(move, "tools.undo")) {
        table_undo(game);
    } else if (move_is(move, "tools.redo")) {
        table_redo(game);
    } else {
        flow_open(game, move_is(move, "tools.tray") ? DIALOG_TRAY : DIALOG_MORE);
    }
    scan_restart(game);
    return ESCAPE_OK;
}
