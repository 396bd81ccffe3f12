/* The menus. Whatever a gesture does, a button here or a tool does too. */
#include "nook/input/input.h"
#include "nook/play/cues.h"
#include "nook/show/show.h"

enum {
    COMMAND_BYTES = 80,
    CODE_BYTES = 200
};

typedef struct HelpPage {
    const char *title;
    const char *text;
} HelpPage;

static const HelpPage HELP_PAGES[DIALOG_PAGES] = {
    {TEXT("Mouse and touch"),
     TEXT("Drag a piece to its place, or against a neighbour. Double-tap or right-click to turn "
          "it, triple-tap to send it back, and hold it for a menu. Rest near its place for fine "
          "control. Drag the table to look around, pinch or scroll to zoom, double-tap to fit, "
          "and hold for a map.")},
    {TEXT("Keys"),
     TEXT("Tab or the arrows choose a piece. Space lifts it, the arrows move it, and Space puts "
          "it down. R turns it, X sends it back, I opens its menu, and Esc lets go. + and - zoom, "
          "0 fits the board, and Shift with an arrow looks around. / takes a command.")},
    {TEXT("Commands"),
     TEXT("Type or dictate: select blue edge, select top left, select 5, next, move left 2, "
          "rotate right, place here, place column 3 row 2, return, zoom in, zoom out, sort by "
          "colour, shuffle, help, undo, redo, cancel.")},
};

/* Where each page of options begins. */
static const Option FIRST_OPTIONS[DIALOG_PAGES + 1] = {OPTION_SIMPLIFIED, OPTION_NUMBERS,
                                                       OPTION_HAPTICS, OPTION_COUNT};

static void add_entry(ViewBuilder *view, const char *kind, const char *label, char key,
                      bool can_press) {
    Part part = plain_button(kind, label, key, can_press);
    view_add(view, &part);
}

static void add_field(ViewBuilder *view, const char *kind, const char *label, int32_t bytes) {
    view_add(view, &(Part){.kind = kind,
                           .role = ESCAPE_ROLE_FIELD,
                           .label = label,
                           .maximum = bytes,
                           .states = ESCAPE_STATE_PRIMARY,
                           .verbs = CAN(SET)});
}

static void show_more(const Nook *game, ViewBuilder *view) {
    view_add_heading(view, "dialog.title", TEXT("More"));
    /* A switch cannot reach the tools from the table. */
    if (game->comforts.has_single_switch) {
        offer_button(view, "more.hint", TEXT("Hint"), 'h');
        offer_button(view, "more.picture", TEXT("Show or hide the picture"), 'p');
        add_entry(view, "more.undo", TEXT("Undo"), 'u', table_can_undo(game));
        offer_button(view, "more.tray", TEXT("Tray"), 't');
    } else {
        offer_button(view, "more.in", TEXT("Zoom in"), '+');
        offer_button(view, "more.out", TEXT("Zoom out"), '-');
        offer_button(view, "more.fit", TEXT("Fit the board"), '0');
        offer_button(view, "more.map", game->focus.shows_map ? TEXT("Hide the map") : TEXT("Map"),
                     'v');
        offer_button(view, "more.command", TEXT("Give a command"), '/');
    }
    offer_button(view, "more.help", TEXT("How to play"), 'w');
    offer_button(view, "options", TEXT("Ways to play"), 'o');
    offer_button(view, "leave", TEXT("Back to the shelf"), 'b');
}

static void show_tray(const Nook *game, ViewBuilder *view) {
    bool has_pieces = game->order.tray_count > 0;
    view_add_heading(view, "dialog.title", TEXT("The tray"));
    add_entry(view, "tray.edges", TEXT("Edges first"), 'e', has_pieces);
    add_entry(view, "tray.colours", TEXT("Sort by colour"), 'c', has_pieces);
    add_entry(view, "tray.shuffle", TEXT("Shuffle"), 's', has_pieces);
    add_entry(view, "tray.spread", TEXT("Tip it out on the table"), 'o', has_pieces);
    add_entry(view, "tray.gather", TEXT("Gather loose pieces"), 'g', table_can_gather(game));
}

static void show_piece(const Nook *game, int piece, ViewBuilder *view) {
    view_add_heading(view, "dialog.title", TEXT("This piece"));
    if (game->design.has_rotation) {
        offer_button(view, "piece.right", TEXT("Turn right"), 'r');
        offer_button(view, "piece.left", TEXT("Turn left"), 'l');
    }
    offer_button(view, "more.hint", TEXT("Where does it go?"), 'h');
    if (!is_single(game, piece)) {
        offer_button(view, "piece.detach", TEXT("Take it off its group"), 'd');
    }
    if (place_of(game, piece) == PLACE_TABLE) {
        offer_button(view, "piece.stow", TEXT("Return to tray"), 'x');
    }
}

static void show_options(const Nook *game, ViewBuilder *view) {
    int page = game->flow.page;
    view_add_heading(view, "dialog.title",
                     SAY(&view->words, "Ways to play, {1} of 3", NUMBER(page + 1)));
    for (Option option = FIRST_OPTIONS[page]; option < FIRST_OPTIONS[page + 1]; option++) {
        const OptionInfo *about = &OPTIONS[option];
        bool is_choice = about->choices != NULL;
        view_add(view,
                 &(Part){.kind = "option",
                         .number = (int32_t)option + 1,
                         .role = is_choice ? ESCAPE_ROLE_CHOICE : ESCAPE_ROLE_TOGGLE,
                         .label = about->label,
                         .text = is_choice ? about->choices[option_of(game, option)] : about->text,
                         .value = option_of(game, option),
                         .maximum = about->maximum,
                         .verbs = is_choice ? CAN_TURN : CAN_TOGGLE});
    }
}

void dialog_show(const Nook *game, ViewBuilder *view) {
    Dialog dialog = (Dialog)game->flow.dialog;
    bool is_at_table = game->flow.scene == SCENE_TABLE;
    bool has_piece = is_at_table && game->focus.chosen != NO_PIECE;
    if (dialog == DIALOG_MORE && is_at_table) {
        show_more(game, view);
    } else if (dialog == DIALOG_TRAY && is_at_table) {
        show_tray(game, view);
    } else if (dialog == DIALOG_PIECE && has_piece) {
        show_piece(game, game->focus.chosen, view);
    } else if (dialog == DIALOG_UNPLACE && has_piece) {
        view_add_heading(view, "dialog.title", TEXT("Lift this piece out again?"));
        offer_button(view, "piece.detach", TEXT("Lift it out"), 'd');
    } else if (dialog == DIALOG_COMMAND && is_at_table) {
        view_add_heading(view, "dialog.title", TEXT("Give a command"));
        view_add_text(view, "dialog.text", ESCAPE_TONE_MUTED, HELP_PAGES[DIALOG_PAGES - 1].text);
        add_field(view, "command", TEXT("Command"), COMMAND_BYTES);
    } else if (dialog == DIALOG_HELP) {
        view_add_heading(view, "dialog.title", HELP_PAGES[game->flow.page].title);
        view_add_text(view, "dialog.text", ESCAPE_TONE_PLAIN, HELP_PAGES[game->flow.page].text);
    } else if (dialog == DIALOG_OPTIONS) {
        show_options(game, view);
    } else if (dialog == DIALOG_CODE) {
        view_add_heading(view, "dialog.title", TEXT("Take up a challenge"));
        add_field(view, "challenge", TEXT("Your friend's code or link"), CODE_BYTES);
    }
    if (dialog == DIALOG_HELP || dialog == DIALOG_OPTIONS) {
        offer_button(view, "dialog.next", TEXT("Next page"), 'n');
    }
    if (dialog != DIALOG_NONE) {
        offer_button(view, "dialog.close", TEXT("Close"), '\0');
    }
}

/* ---- Acting ----------------------------------------------------------------------------- */

static void act_on_tray(Nook *game, const Move *move) {
    if (move_is(move, "tray.spread")) {
        table_spread(game);
    } else if (move_is(move, "tray.gather")) {
        table_gather(game);
    } else if (move_is(move, "tray.shuffle")) {
        tray_sort(game, SORTING_NONE);
    } else {
        tray_sort(game, move_is(move, "tray.edges") ? SORTING_EDGES : SORTING_COLOURS);
    }
}

static void act_on_piece(Nook *game, const Move *move) {
    int piece = game->focus.chosen;
    if (move_is(move, "piece.detach")) {
        table_detach(game, piece);
    } else if (move_is(move, "piece.stow")) {
        table_stow(game, piece);
    } else {
        table_turn(game, piece, move_is(move, "piece.right") ? 1 : -1);
    }
}

/* Gives the dialog that follows. */
static Dialog act_on_more(Nook *game, const Move *move) {
    if (move_is(move, "more.help")) {
        return DIALOG_HELP;
    }
    if (move_is(move, "more.command") || move_is(move, "more.tray")) {
        return move_is(move, "more.tray") ? DIALOG_TRAY : DIALOG_COMMAND;
    }
    if (move_is(move, "more.hint")) {
        guidance_hint(game);
    } else if (move_is(move, "more.undo")) {
        table_undo(game);
    } else if (move_is(move, "more.picture")) {
        game->focus.shows_picture = !game->focus.shows_picture;
    } else if (move_is(move, "more.map")) {
        game->focus.shows_map = !game->focus.shows_map;
    } else {
        input_zoom(game, move_is(move, "more.in") - move_is(move, "more.out"));
    }
    return DIALOG_NONE;
}

static void set_option(Nook *game, Option option, int value) {
    game->profile.options[option] = (uint8_t)value;
    camera_resize(game, game->camera.size);
    flow_stamp(game);
    if (option == OPTION_HAPTICS || option == OPTION_CALM_SOUNDS) {
        cue_sample(game);
    }
}

static bool is_in_family(const Move *move, const char *prefix) {
    return strncmp(move->kind, prefix, strlen(prefix)) == 0;
}

escape_result dialog_act(Nook *game, const Move *move) {
    Dialog next = DIALOG_NONE;
    if (move_is(move, "option")) {
        set_option(game, (Option)move->index, move->value);
        return ESCAPE_OK;
    }
    if (move_is(move, "dialog.next")) {
        game->flow.page = (uint8_t)((game->flow.page + 1) % DIALOG_PAGES);
        return ESCAPE_OK;
    }
    if (move_is(move, "challenge")) {
        return flow_accept_challenge(game, move->text);
    }
    if (move_is(move, "command")) {
        escape_result result = command_obey(game, move->text);
        if (result != ESCAPE_OK) {
            return result;
        }
        start_timer(game, TIMER_IDLE, IDLE_MS);
    } else if (is_in_family(move, "tray.")) {
        act_on_tray(game, move);
    } else if (is_in_family(move, "piece.")) {
        act_on_piece(game, move);
    } else if (is_in_family(move, "more.")) {
        next = act_on_more(game, move);
    }
    if (game->focus.chosen != NO_PIECE && place_of(game, game->focus.chosen) == PLACE_BOARD) {
        table_choose(game, NO_PIECE);
    }
    flow_open(game, next);
    return ESCAPE_OK;
}
