/* The menus. Whatever a gesture does, a button here or a tool does too. */
#include "nook/input/input.h"
#include "nook/play/cues.h"
#include "nook/show/show.h"

enum {
    COMMAND_BYTES = 80,
    CODE_BYTES = 200,
    HELP_LINES = 4
};

typedef struct HelpPage {
    const char *title;
    const char *lines[HELP_LINES];
} HelpPage;

static const HelpPage HELP_PAGES[DIALOG_PAGES] = {
    {TEXT("The pieces"),
     {TEXT("Drag a piece to its place, or up to a neighbour."),
      TEXT("Double-tap or right-click to turn it."),
      TEXT("Triple-tap to send it back, or hold it for a menu."),
      TEXT("Rest near its place for fine control.")}},
    {TEXT("The table"),
     {TEXT("Drag the cloth to look around."), TEXT("Pinch or scroll to zoom."),
      TEXT("Double-tap the cloth to see the whole board."), TEXT("Hold it for a map.")}},
    {TEXT("Keys"),
     {TEXT("Tab chooses a piece, and Esc lets go."),
      TEXT("Space lifts it and puts it down. The arrows move it."),
      TEXT("R turns it, X sends it back, and I opens its menu."),
      TEXT("+, - and 0 zoom. Shift and an arrow look around.")}},
    {TEXT("Commands"),
     {TEXT("Press / and type, or dictate:"), TEXT("select blue edge · select 5 · next · return"),
      TEXT("move left 2 · rotate · place column 3 row 2"),
      TEXT("zoom in · sort by colour · hint · undo")}},
};

typedef struct OptionPage {
    const char *title;
    Option first;
    Option last;
    const char *footnote;
} OptionPage;

static const OptionPage OPTION_PAGES[DIALOG_PAGES] = {
    {TEXT("A helping hand"), OPTION_SIMPLIFIED, OPTION_NO_SUGGESTIONS, NULL},
    {TEXT("Moving pieces"), OPTION_ASSISTIVE, OPTION_STRONG_MAGNET, NULL},
    {TEXT("Seeing"), OPTION_VISION, OPTION_FLASHES, NULL},
    {TEXT("Sound and touch"), OPTION_HAPTICS, OPTION_FANFARE,
     TEXT("Vibration needs a phone or a controller. A terminal is silent.")},
};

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
    offer_button(view, "help", TEXT("How to play"), 'w');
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

/* From the line `first` on. */
static void show_help(const HelpPage *page, int first, uint8_t tone, ViewBuilder *view) {
    for (int line = first; line < HELP_LINES; line++) {
        view_add(view, &(Part){.kind = "dialog.line",
                               .number = line + 1,
                               .role = ESCAPE_ROLE_TEXT,
                               .label = page->lines[line],
                               .tone = tone});
    }
}

static void show_page_title(const Nook *game, const char *title, ViewBuilder *view) {
    view_add_heading(view, "dialog.title",
                     SAY(&view->words, "{1}, {2} of {3}", PHRASE(title),
                         NUMBER(game->flow.page + 1), NUMBER(DIALOG_PAGES)));
}

static void show_options(const Nook *game, ViewBuilder *view) {
    const OptionPage *page = &OPTION_PAGES[game->flow.page];
    show_page_title(game, page->title, view);
    for (Option option = page->first; option <= page->last; option++) {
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
    if (page->footnote != NULL) {
        view_add_text(view, "dialog.text", ESCAPE_TONE_MUTED, page->footnote);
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
        show_help(&HELP_PAGES[DIALOG_PAGES - 1], 1, ESCAPE_TONE_MUTED, view);
        add_field(view, "command", TEXT("Command"), COMMAND_BYTES);
    } else if (dialog == DIALOG_HELP) {
        view_add_heading(view, "dialog.title", HELP_PAGES[game->flow.page].title);
        show_help(&HELP_PAGES[game->flow.page], 0, ESCAPE_TONE_PLAIN, view);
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
    } else if (option == OPTION_FANFARE) {
        cue_fanfare(game);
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
