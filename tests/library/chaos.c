/* It aims at pieces more often than chance would, or little would ever be moved. */
#include "library/chaos.h"

#include "library/well_formed.h"
#include "nook/draw/draw.h"

#include <stdio.h>

enum {
    VIEW_WORDS = 8 * 1024,
    FRAME_WORDS = 64 * 1024
};

int chaos_below(Chaos *chaos, int count) {
    if (chaos->length == 0) {
        return dice_below(&chaos->dice, count);
    }
    int number = 0;
    for (int span = 1; span < count && chaos->length > 0; span *= 256) {
        number = number * 256 + *chaos->bytes++;
        chaos->length--;
    }
    return number % count;
}

static const escape_view *view_of(const escape_game *game) {
    static int64_t memory[VIEW_WORDS];
    const escape_view *view = NULL;
    escape_game_view(game, &(escape_view_request){.size = sizeof(escape_view_request)}, memory,
                     sizeof memory, &view);
    return view;
}

static escape_value number_value(int number) {
    return (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = number};
}

static escape_value text_value(const char *text) {
    return (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text};
}

/* ---- Steps ------------------------------------------------------------------------------ */

static escape_point any_point(Chaos *chaos, const JigsawPlayer *player) {
    int count = (int)greatest(jigsaw_progress(player).piece_count, 1);
    escape_piece piece = jigsaw_piece(player, chaos_below(chaos, count));
    int kind = chaos_below(chaos, 16);
    Vector at = {player->pointer.x, player->pointer.y};
    int reach = kind < 4 ? 2 : 60;
    if (kind == 15) {
        reach = 2 * INT16_MAX;
    } else if (kind >= 11) {
        at = (Vector){piece.home_x, piece.home_y};
    } else if (kind >= 7) {
        at = (Vector){piece.x, piece.y};
    }
    int64_t x = at.x + chaos_below(chaos, reach) - reach / 2;
    int64_t y = at.y + chaos_below(chaos, reach) - reach / 2;
    return (escape_point){(int16_t)clamp(x, INT16_MIN, INT16_MAX),
                          (int16_t)clamp(y, INT16_MIN, INT16_MAX)};
}

static void point_somehow(Chaos *chaos, JigsawPlayer *player) {
    static const int KINDS[] = {ESCAPE_INPUT_DOWN, ESCAPE_INPUT_MOVE, ESCAPE_INPUT_MOVE,
                                ESCAPE_INPUT_UP};
    int kind = KINDS[chaos_below(chaos, COUNT_OF(KINDS))];
    int pointer = chaos_below(chaos, 8) / 6 * (1 + chaos_below(chaos, 2));
    jigsaw_input(player, kind, pointer, any_point(chaos, player));
}

static void tap_some_times(Chaos *chaos, JigsawPlayer *player) {
    escape_point at = any_point(chaos, player);
    for (int left = 1 + chaos_below(chaos, 3); left > 0; left--) {
        jigsaw_input(player, ESCAPE_INPUT_DOWN, ESCAPE_MOUSE, at);
        jigsaw_input(player, ESCAPE_INPUT_UP, ESCAPE_MOUSE, at);
    }
}

/* To where it would lie if the whole picture were a little way off the board, so that it joins. */
static void drag_aside(Chaos *chaos, JigsawPlayer *player) {
    int count = (int)greatest(jigsaw_progress(player).piece_count, 1);
    escape_piece piece = jigsaw_piece(player, chaos_below(chaos, count));
    escape_point from = {(int16_t)piece.x, (int16_t)piece.y};
    jigsaw_input(player, ESCAPE_INPUT_DOWN, ESCAPE_MOUSE, from);
    jigsaw_glide(player, (escape_point){(int16_t)(piece.home_x + 170), (int16_t)piece.home_y}, 8);
    jigsaw_wait(player, chaos_below(chaos, 200));
    jigsaw_input(player, ESCAPE_INPUT_UP, ESCAPE_MOUSE, player->pointer);
}

static void give_other_input(Chaos *chaos, JigsawPlayer *player) {
    int kind = chaos_below(chaos, ESCAPE_INPUT_KIND_COUNT);
    escape_point at = any_point(chaos, player);
    if (kind == ESCAPE_INPUT_MOTION) {
        for (int stroke = 0; stroke < SHAKE_STROKES; stroke++) {
            jigsaw_input(player, kind, 0, (escape_point){stroke % 2 == 0 ? 3000 : -3000, 0});
        }
    } else {
        jigsaw_input(player, kind, chaos_below(chaos, 2000) - 1000, at);
    }
}

static void press_key(Chaos *chaos, JigsawPlayer *player) {
    static const char KEYS[] = "   rRxih.,+-0/?";
    int key = chaos_below(chaos, 2) == 0 ? KEYS[chaos_below(chaos, (int)sizeof KEYS - 1)]
                                         : ESCAPE_KEY_TAB + chaos_below(chaos, 7);
    jigsaw_input(player, ESCAPE_INPUT_KEY, key + chaos_below(chaos, 8) / 7 * ESCAPE_KEY_SHIFT,
                 (escape_point){0, 0});
}

static const char *any_command(Chaos *chaos) {
    static const char *const WORDS[] = {
        "select", "place", "move", "rotate", "undo", "redo", "return", "zoom", "sort",  "help",
        "cancel", "left",  "down", "red",    "2",    "edge", "row",    "last", "99999", "here"};
    static char text[64];
    const char *verb = WORDS[chaos_below(chaos, 12)];
    const char *second = WORDS[chaos_below(chaos, COUNT_OF(WORDS))];
    snprintf(text, sizeof text, "%s %s %d", verb, second, chaos_below(chaos, 5));
    return text;
}

static void use_node(Chaos *chaos, JigsawPlayer *player) {
    const escape_view *view = view_of(player->game);
    int count = (int)view->node_count;
    int first = chaos_below(chaos, count);
    for (int step = 0; step < count; step++) {
        const escape_node *node = escape_view_node(view, (uint32_t)((first + step) % count));
        if (node->verbs == 0 || node->role == ESCAPE_ROLE_TABLE) {
            continue;
        }
        if (node->role == ESCAPE_ROLE_BUTTON) {
            jigsaw_press(player, node->id);
        } else {
            jigsaw_act(player, 0, node->id, ESCAPE_VERB_SET,
                       node->role == ESCAPE_ROLE_FIELD
                           ? text_value(any_command(chaos))
                           : number_value(chaos_below(chaos, (int)least(node->maximum + 1, 6))));
        }
        return;
    }
}

static void act_as_host(Chaos *chaos, JigsawPlayer *player) {
    static const char *const NODES[] = {"presence.0",    "less_motion", "high_contrast",
                                        "patterns",      "keepsakes",   "extended_timing",
                                        "single_switch", "rooms"};
    int choice = chaos_below(chaos, COUNT_OF(NODES) + 2);
    if (choice < COUNT_OF(NODES)) {
        jigsaw_act(player, ESCAPE_HOST, NODES[choice], ESCAPE_VERB_SET,
                   number_value((chaos_below(chaos, 4) == 0) != (choice == 0)));
        return;
    }
    for (int row = chaos_below(chaos, 2) * 30 + 1; row <= ESCAPE_NOOK_SWATCH; row++) {
        char node[ESCAPE_ID_SIZE];
        char colours[3 * ESCAPE_NOOK_SWATCH + 1] = "";
        snprintf(node, sizeof node, "colours.%d", row);
        for (size_t index = 0; index + 1 < sizeof colours; index++) {
            colours[index] = "f30c0a8"[(index % 3 + index / 48 + (size_t)(row / 12 + choice)) % 7];
        }
        jigsaw_act(player, ESCAPE_HOST, node, ESCAPE_VERB_SET, text_value(colours));
    }
}

void chaos_step(Chaos *chaos, JigsawPlayer *player) {
    static const int WAITS_MS[] = {1, 16, 16, 60, 110, 210, 520, 1600, 2100, 5200};
    int kind = chaos_below(chaos, 32);
    if (kind < 9) {
        point_somehow(chaos, player);
    } else if (kind < 15) {
        jigsaw_wait(player, WAITS_MS[chaos_below(chaos, COUNT_OF(WAITS_MS))]);
    } else if (kind < 20) {
        press_key(chaos, player);
    } else if (kind < 23) {
        use_node(chaos, player);
    } else if (kind < 25) {
        tap_some_times(chaos, player);
    } else if (kind < 28) {
        drag_aside(chaos, player);
    } else if (kind < 30) {
        give_other_input(chaos, player);
    } else if (kind < 31) {
        act_as_host(chaos, player);
    } else if (jigsaw_progress(player).piece_count > 0) {
        jigsaw_play_piece(player);
    }
}

/* ---- What must hold --------------------------------------------------------------------- */

escape_game *reloaded(const escape_game *game) {
    static uint8_t save[ESCAPE_NOOK_SAVE_BYTES];
    static Nook copy;
    size_t length = 0;
    escape_game *loaded = NULL;
    if (escape_game_save(game, save, sizeof save, &length) == ESCAPE_OK) {
        escape_game_load(save, length, &copy, sizeof copy, &loaded);
    }
    return loaded;
}

static const char *fault_in_layout(const Nook *game) {
    int count = game->layout.placed_count;
    for (int rank = 0; rank < game->order.loose_count; rank++) {
        count += layout_group_size(&game->layout, game->order.loose[rank]);
    }
    return count == game->cut.piece_count ? NULL : "a piece is lost, or is in two places";
}

static const char *fault_in_frame(const Nook *game) {
    static int64_t memory[FRAME_WORDS];
    const escape_frame *frame = NULL;
    escape_frame_request request = {.size = sizeof request, .time_ms = now_in(game)};
    escape_result result = escape_table_frame(&game->head, &request, memory, sizeof memory, &frame);
    if (result != ESCAPE_OK) {
        return result == ESCAPE_NOT_NOW && !has_table(game) ? NULL : "there is no frame";
    }
    if (frame->mark_count >= MOST_MARKS || frame->next_ms <= request.time_ms) {
        return "the frame is full, or is due again at once";
    }
    for (uint32_t index = 0; index < frame->mark_count; index++) {
        const escape_mark *mark = &frame->marks[index];
        bool is_piece = mark->shape <= ESCAPE_MARK_OUTLINE;
        if (mark->text == NULL || mark->stroke < 0 ||
            (is_piece && ((uint32_t)mark->number >= frame->piece_count || mark->scale < 0)) ||
            (mark->shape != ESCAPE_MARK_LINE && (mark->width < 0 || mark->height < 0))) {
            return "a mark cannot be drawn";
        }
    }
    return NULL;
}

const char *fault_in_nook(const escape_game *game) {
    const escape_game *copy = reloaded(game);
    if (copy == NULL || escape_game_hash(copy) != escape_game_hash(game)) {
        return "the game did not come back from its save";
    }
    const char *fault = view_of(game) != NULL ? fault_in_view(view_of(game)) : "there is no view";
    fault = fault != NULL ? fault : fault_in_layout(nook_in(game));
    return fault != NULL ? fault : fault_in_frame(nook_in(game));
}

/* ---- Finishing -------------------------------------------------------------------------- */

static void command(JigsawPlayer *player, const char *text) {
    jigsaw_input(player, ESCAPE_INPUT_KEY, '/', (escape_point){0, 0});
    jigsaw_act(player, 0, "command", ESCAPE_VERB_SET, text_value(text));
    jigsaw_press(player, "dialog.close");
}

static void finish_by_commands(JigsawPlayer *player) {
    const Nook *game = nook_in(player->game);
    jigsaw_input(player, ESCAPE_INPUT_CANCEL, 0, (escape_point){0, 0});
    for (int left = game->cut.piece_count; left > 0 && !is_complete(game); left--) {
        command(player, "cancel");
        command(player, "select first");
        int piece = game->focus.chosen;
        for (int turn = 0; turn < 4 && game->survey.poses[piece].angle != 0; turn++) {
            command(player, "rotate right");
        }
        char text[32];
        snprintf(text, sizeof text, "place %d %d", game->cut.cells[piece].column + 1,
                 game->cut.cells[piece].row + 1);
        command(player, text);
    }
}

static void turn_off(JigsawPlayer *player, Option option) {
    char id[ESCAPE_ID_SIZE];
    snprintf(id, sizeof id, "option.%d", (int)option + 1);
    jigsaw_act(player, 0, id, ESCAPE_VERB_SET, number_value(0));
}

const char *fault_in_finishing(JigsawPlayer *player, bool is_by_mouse) {
    const Nook *game = nook_in(player->game);
    jigsaw_act(player, ESCAPE_HOST, "single_switch", ESCAPE_VERB_SET, number_value(0));
    jigsaw_press(player, "dialog.close");
    if (game->flow.scene != SCENE_TABLE) {
        jigsaw_press(player, "leave");
        if (!game->flow.is_unfinished || jigsaw_press(player, "resume") != ESCAPE_OK) {
            return game->flow.is_unfinished ? "the jigsaw cannot be gone back to" : NULL;
        }
    }
    if (is_by_mouse) {
        jigsaw_press(player, "tools.more");
        jigsaw_press(player, "options");
        jigsaw_press(player, "dialog.next");
        turn_off(player, OPTION_ASSISTIVE);
        turn_off(player, OPTION_DWELL);
        jigsaw_press(player, "dialog.close");
        jigsaw_press(player, "tools.more");
        jigsaw_press(player, game->focus.shows_map ? "more.map" : "dialog.close");
        jigsaw_finish(player);
    } else {
        finish_by_commands(player);
    }
    return is_complete(game) ? NULL : "the jigsaw cannot be finished";
}
