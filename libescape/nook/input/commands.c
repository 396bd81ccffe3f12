/* Commands, typed or dictated: "select a blue edge", "place 3 2", "rotate left".
 *
 * The first word is the verb. Of the rest, those that the verb knows count and the others are
 * passed over, as are capitals and punctuation, so a whole spoken sentence will do.
 */
#include "nook/input/input.h"

enum {
    MOST_WORDS = 12,
    WORD_SIZE = 16,
    LARGEST_NUMBER = 9999
};

typedef struct Command {
    char words[MOST_WORDS][WORD_SIZE];
    int word_count;
    int numbers[MOST_WORDS];
    int number_count;
} Command;

static const char *const NUMBER_WORDS[] = {"one",   "two",   "three", "four", "five",   "six",
                                           "seven", "eight", "nine",  "ten",  "eleven", "twelve"};

/* ---- Reading ---------------------------------------------------------------------------- */

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static char small_letter(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return (char)(letter >= 'a' && letter <= 'z' ? letter : '\0');
}

static void add_number(Command *command, int number) {
    if (command->number_count < MOST_WORDS) {
        command->numbers[command->number_count++] = number;
    }
}

static const char *read_word(Command *command, const char *text) {
    char word[WORD_SIZE] = "";
    for (size_t length = 0; small_letter(*text) != '\0'; text++) {
        if (length + 1 < WORD_SIZE) {
            word[length++] = small_letter(*text);
        }
    }
    for (int index = 0; index < COUNT_OF(NUMBER_WORDS); index++) {
        if (strcmp(word, NUMBER_WORDS[index]) == 0) {
            add_number(command, index + 1);
        }
    }
    if (command->word_count < MOST_WORDS && strcmp(word, "please") != 0) {
        memcpy(command->words[command->word_count++], word, WORD_SIZE);
    }
    return text;
}

static void read_command(Command *command, const char *text) {
    while (*text != '\0') {
        if (is_digit(*text)) {
            int number = 0;
            for (; is_digit(*text); text++) {
                number = (int)least(number * 10 + (*text - '0'), LARGEST_NUMBER);
            }
            add_number(command, number);
        } else {
            text = small_letter(*text) != '\0' ? read_word(command, text) : text + 1;
        }
    }
}

/* Where it stands, from 1; or 0. */
static int says(const Command *command, const char *word) {
    for (int index = 0; index < command->word_count; index++) {
        if (strcmp(command->words[index], word) == 0) {
            return index + 1;
        }
    }
    return 0;
}

/* "The blue one" names no number. */
static bool has_number(const Command *command) {
    return command->number_count > 0 &&
           (!says(command, "one") || command->word_count < 3 || says(command, "number"));
}

/* ---- Selecting -------------------------------------------------------------------------- */

static bool is_described(const Nook *game, const Command *command, int piece) {
    Cell cell = game->cut.cells[piece];
    Shape shape = cut_shape_of(&game->cut, piece);
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        bool is_asked = says(command, HUE_NAMES[hue]) || (hue == HUE_GREY && says(command, "gray"));
        if (is_asked && hue != (int)hue_of(game->order.colours[piece])) {
            return false;
        }
    }
    return (!says(command, "corner") || shape == SHAPE_CORNER) &&
           (!says(command, "edge") || shape != SHAPE_MIDDLE) &&
           (!says(command, "middle") || shape == SHAPE_MIDDLE) &&
           (!says(command, "top") || cell.row == 0) &&
           (!says(command, "bottom") || cell.row == game->cut.rows - 1) &&
           (!says(command, "left") || cell.column == 0) &&
           (!says(command, "right") || cell.column + cell.span == game->cut.columns);
}

/* The number that the piece bears; or, where pieces bear none, its place in the tray. */
static escape_result select_by_number(Nook *game, int number) {
    bool is_drawn = has_option(game, OPTION_NUMBERS);
    if (number < 1 || number > (is_drawn ? game->cut.piece_count : game->order.loose_count)) {
        return ESCAPE_NO_SUCH_PIECE;
    }
    int piece = is_drawn ? number - 1 : game->order.loose[number - 1];
    if (place_of(game, piece) == PLACE_BOARD) {
        return ESCAPE_NO_SUCH_PIECE;
    }
    table_choose(game, piece);
    return ESCAPE_OK;
}

/* Said again, it finds the next of the kind. */
static escape_result select_piece(Nook *game, const Command *command) {
    if (has_number(command)) {
        return select_by_number(game, command->numbers[0]);
    }
    const Order *order = &game->order;
    int chosen = current_piece(game);
    int way = says(command, "previous") || says(command, "last") ? -1 : 1;
    int rank = way > 0 ? -1 : 0;
    if (chosen != NO_PIECE && place_of(game, chosen) != PLACE_BOARD && !says(command, "first") &&
        !says(command, "last")) {
        rank = order->ranks[layout_leader(&game->layout, chosen)];
    }
    for (int step = 1; step <= order->loose_count; step++) {
        int other = wrapped(rank + way * step, order->loose_count);
        if (is_described(game, command, order->loose[other])) {
            table_choose(game, order->loose[other]);
            return ESCAPE_OK;
        }
    }
    return ESCAPE_NO_SUCH_PIECE;
}

/* ---- The chosen piece ------------------------------------------------------------------- */

/* "Here" is where it is held, or else where the pointer is. The column comes first unless the
 * words say otherwise. */
static escape_result place_piece(Nook *game, const Command *command) {
    int column = game->focus.column;
    int row = game->focus.row;
    if (command->number_count >= 2) {
        bool is_row_first = says(command, "row") && says(command, "row") < says(command, "column");
        column = command->numbers[is_row_first] - 1;
        row = command->numbers[!is_row_first] - 1;
        if (cut_piece_in(&game->cut, column, row) == NO_PIECE) {
            return ESCAPE_BAD_VALUE;
        }
    } else if (has_number(command) && has_option(game, OPTION_NUMBERS)) {
        if (command->numbers[0] < 1 || command->numbers[0] > game->cut.piece_count) {
            return ESCAPE_BAD_VALUE;
        }
        column = game->cut.cells[command->numbers[0] - 1].column;
        row = game->cut.cells[command->numbers[0] - 1].row;
    } else if (!is_holding(game) && game->focus.has_pointed) {
        cell_under(game, game->focus.pointed_at, &column, &row);
    }
    hand_hold_over(game, current_piece(game), column, row);
    hand_put_down(game);
    return ESCAPE_OK;
}

static escape_result move_piece(Nook *game, const Command *command) {
    int across = (says(command, "right") > 0) - (says(command, "left") > 0);
    int down = (says(command, "down") > 0) - (says(command, "up") > 0);
    if (across == 0 && down == 0) {
        return ESCAPE_NOT_A_COMMAND;
    }
    int steps = command->number_count > 0 ? (int)least(command->numbers[0], FARTHEST_CELL) : 1;
    if (!is_holding(game)) {
        hand_take_by_keys(game, current_piece(game));
    }
    arrow_step(game, across * steps, down * steps);
    return ESCAPE_OK;
}

static escape_result rotate_piece(Nook *game, const Command *command) {
    table_turn(game, current_piece(game), says(command, "left") ? -1 : 1);
    return ESCAPE_OK;
}

static escape_result return_piece(Nook *game, const Command *command) {
    (void)command;
    table_stow(game, current_piece(game));
    return ESCAPE_OK;
}

/* ---- The table -------------------------------------------------------------------------- */

static escape_result zoom(Nook *game, const Command *command) {
    input_zoom(game, (says(command, "in") > 0) - (says(command, "out") > 0));
    return ESCAPE_OK;
}

static escape_result sort(Nook *game, const Command *command) {
    bool is_by_colour = says(command, "colour") || says(command, "color") ||
                        says(command, "colours") || says(command, "colors");
    Sorting sorting = is_by_colour ? SORTING_COLOURS : SORTING_EDGES;
    tray_sort(game, says(command, "shuffle") ? SORTING_NONE : sorting);
    return ESCAPE_OK;
}

static escape_result undo_or_redo(Nook *game, const Command *command) {
    bool is_undo = says(command, "undo") == 1;
    if (!(is_undo ? table_can_undo(game) : table_can_redo(game))) {
        return ESCAPE_NOT_NOW;
    }
    (is_undo ? table_undo : table_redo)(game);
    return ESCAPE_OK;
}

static escape_result help(Nook *game, const Command *command) {
    (void)command;
    guidance_hint(game);
    return ESCAPE_OK;
}

static escape_result cancel(Nook *game, const Command *command) {
    (void)command;
    table_cancel(game);
    return ESCAPE_OK;
}

typedef struct Verb {
    const char *word;
    escape_result (*obey)(Nook *game, const Command *command);
    bool needs_piece;
} Verb;

static const Verb VERBS[] = {
    {"select", select_piece, false}, {"choose", select_piece, false},
    {"next", select_piece, false},   {"previous", select_piece, false},
    {"place", place_piece, true},    {"put", place_piece, true},
    {"move", move_piece, true},      {"rotate", rotate_piece, true},
    {"turn", rotate_piece, true},    {"return", return_piece, true},
    {"zoom", zoom, false},           {"sort", sort, false},
    {"shuffle", sort, false},        {"undo", undo_or_redo, false},
    {"redo", undo_or_redo, false},   {"help", help, false},
    {"hint", help, false},           {"cancel", cancel, false},
};

escape_result command_obey(Nook *game, const char *text) {
    Command command = {.word_count = 0};
    read_command(&command, text);
    int piece = current_piece(game);
    for (int index = 0; index < COUNT_OF(VERBS); index++) {
        if (says(&command, VERBS[index].word) != 1) {
            continue;
        }
        if (VERBS[index].needs_piece &&
            (piece == NO_PIECE || place_of(game, piece) == PLACE_BOARD)) {
            return ESCAPE_NO_PIECE_CHOSEN;
        }
        return VERBS[index].obey(game, &command);
    }
    return ESCAPE_NOT_A_COMMAND;
}
