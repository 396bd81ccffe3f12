/* The window's own dialogs: letters to spell with, the list of keys, and the menu of a place. */
#include "sdl/screen/screen.h"

#include "sdl/input/commands.h"

enum {
    LETTERS_TO_A_ROW = 7
};

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789.:/-'?";

static void draw_letter_row(Desk *desk, const char *letters, Area row, bool is_capital) {
    float pitch = row.width / LETTERS_TO_A_ROW;
    for (int index = 0; index < LETTERS_TO_A_ROW; index++) {
        char label[] = {letters[index], '\0'};
        if (is_capital) {
            label[0] = g_ascii_toupper(label[0]);
        }
        Area area = area_inset(cut_left(&row, pitch), points(desk, 1), points(desk, 1));
        Target *target = targets_add(desk, area, COMMAND_SPELL, letters[index], label);
        part_key(desk, target, label, 1.3F, false);
    }
}

void letters_draw(Desk *desk) {
    static const struct {
        const char *label;
        int number;
    } LAST_ROW[] = {{"Space", ' '},
                    {"Rub out", SPELLING_RUB_OUT},
                    {"Close", SPELLING_CLOSE},
                    {"Done", SPELLING_DONE}};
    const escape_node *field = node_of(desk, desk->drafts.typing);
    if (field == NULL) {
        return;
    }
    int rows = (int)strlen(LETTERS) / LETTERS_TO_A_ROW;
    float touch = touch_size(desk);
    float padding = roundf(rems(desk, 0.4F));
    Area board = area_about(area_centre(desk->screen), rems(desk, 22),
                            (float)(rows + 2) * touch + 2 * padding);
    board.y = area_bottom(desk->screen) - board.height - padding;
    targets_clear(&desk->targets);
    part_panel(desk, board, DEEP);
    board = area_inset(board, padding, padding);

    Type type = {rems(desk, 1.3F), .colour = CREAM};
    field_draw_entry(desk, field, area_inset(cut_top(&board, touch), padding, 0), type,
                     field->label,
                     (Type){rems(desk, 1), FAINT, .style = TEXT_CENTRED | TEXT_ITALIC});
    for (const char *row = LETTERS; *row != '\0'; row += LETTERS_TO_A_ROW) {
        draw_letter_row(desk, row, cut_top(&board, touch), drafts_want_capital(desk));
    }
    float pitch = board.width / (float)COUNT_OF(LAST_ROW);
    for (int index = 0; index < COUNT_OF(LAST_ROW); index++) {
        Area area = area_inset(cut_left(&board, pitch), points(desk, 1), points(desk, 1));
        const char *label = LAST_ROW[index].label;
        part_key(desk, targets_add(desk, area, COMMAND_SPELL, LAST_ROW[index].number, label), label,
                 0.95F, LAST_ROW[index].number == SPELLING_DONE);
    }
}

/* ---- The keys --------------------------------------------------------------------------- */

/* The games in which a key is of use. */
typedef enum KeyUse {
    USED_ALWAYS,
    USED_BY_TWO,
    USED_IN_ONE_WINDOW,
    USED_SOLO, /* but for a table */
    USED_IN_TRIALS,
    USED_AT_TABLE,
    USED_OFF_TABLE
} KeyUse;

static const struct KeyHelp {
    const char *purpose;
    const char *keys[3]; /* by KeyShare; null where there is none */
    const char *button;
    KeyUse use;
} KEY_HELP[] = {
    {"Move, or turn a dial", {"Arrows", "W A S D", "Arrows"}, "Pad or stick", USED_BY_TWO},
    {"Move, or set a slider", {"Arrows", NULL, NULL}, "Pad or stick", USED_SOLO},
    {"Choose", {"Enter or Space", "Space", "Enter"}, "A", USED_OFF_TABLE},
    {"Choose or move a piece", {"Arrows, or Tab", NULL, NULL}, "Pad or stick", USED_AT_TABLE},
    {"Lift it, or put it down", {"Enter or Space", NULL, NULL}, "A", USED_AT_TABLE},
    {"Turn it", {"R", NULL, NULL}, "X", USED_AT_TABLE},
    {"Return it to the tray", {"X", NULL, NULL}, "Y", USED_AT_TABLE},
    {"Zoom", {"+, - and 0", NULL, NULL}, "Triggers", USED_AT_TABLE},
    {"Look around", {"Shift and arrows", NULL, NULL}, "Right stick", USED_AT_TABLE},
    {"Tools", {"F6", NULL, NULL}, "Shoulders", USED_AT_TABLE},
    {"Choose at once", {"The key on it", NULL, NULL}, "", USED_SOLO},
    {"Pause a trial", {"P", NULL, NULL}, "Start", USED_IN_TRIALS},
    {"Go back, or the menu", {"Esc", "Q", "Backspace"}, "B, or Start", USED_ALWAYS},
    {"Tools, chat, pockets", {"Tab or F6", "E", "L"}, "Shoulders", USED_BY_TWO},
    {"Tools", {"Tab or F6", NULL, NULL}, "Shoulders", USED_SOLO},
    {"Point", {"G", "F", "P"}, "X", USED_BY_TWO},
    {"Talk", {"T", NULL, NULL}, "Y", USED_BY_TWO},
    {"Read on", {"Page Down", NULL, NULL}, "Right stick", USED_OFF_TABLE},
    {"Pass the screen", {"X", NULL, NULL}, "Back", USED_IN_ONE_WINDOW},
    {"Full screen", {"F11", "F11", "F11"}, "", USED_ALWAYS},
    {"These keys", {"F1", "F1", "F1"}, "", USED_ALWAYS},
};

static bool is_of_use(const Desk *desk, KeyUse use) {
    const escape_node *table = view_table(view_of(desk));
    bool is_at_table = table != NULL && !view_has_region(view_of(desk), ESCAPE_REGION_DOCUMENTS);
    const bool uses[] = {
        [USED_ALWAYS] = true,
        [USED_BY_TWO] = !desk_is_solo(desk),
        [USED_IN_ONE_WINDOW] = driver_sharing(desk->driver) == SHARING_ONE_WINDOW,
        [USED_SOLO] = desk_is_solo(desk) && !is_at_table,
        [USED_IN_TRIALS] = desk_is_in_trial(desk),
        [USED_AT_TABLE] = is_at_table,
        [USED_OFF_TABLE] = !is_at_table,
    };
    return uses[use];
}

static float draw_help_row(Desk *desk, const char *const cells[3], Area area, Type type) {
    static const float SHARES[] = {0.42F, 0.32F, 0.26F};
    float width = area.width;
    float height = 0;
    for (int index = 0; index < COUNT_OF(SHARES); index++) {
        Area cell = cut_left(&area, width * SHARES[index]);
        height = fmaxf(height, text_draw(desk->canvas, cells[index], type, cell));
        type.colour = type.colour == CREAM ? BRIGHT_GOLD : type.colour;
    }
    return height + rems(desk, 0.2F);
}

static float write_keys(const Flow *flow, const escape_node *none, Area area) {
    Desk *desk = flow->desk;
    float top = area.y;
    (void)none;
    char title[2 * ESCAPE_NAME_BYTES];
    g_snprintf(title, sizeof title, desk->keys == KEYS_ALL ? "Keys" : "Keys for %s",
               driver_settings(desk->driver)->name);
    area.y += card_draw_title(flow, title, area) + rems(desk, 0.3F);
    area.y += draw_help_row(desk, (const char *[]){"", "Keyboard", "Controller"}, area,
                            type_caption(desk));
    for (const struct KeyHelp *help = KEY_HELP; help < KEY_HELP + COUNT_OF(KEY_HELP); help++) {
        if (help->keys[desk->keys] != NULL && is_of_use(desk, help->use)) {
            const char *cells[] = {help->purpose, help->keys[desk->keys], help->button};
            area.y += draw_help_row(desk, cells, area, (Type){rems(desk, 0.96F), .colour = CREAM});
        }
    }
    if (desk->keys != KEYS_ALL) {
        char *advice = g_strdup_printf(
            "Choose a field to write in it, and the whole keyboard is yours until Enter. The mouse "
            "works in either window. The %s controller to be connected is yours.",
            desk->keys == KEYS_LEFT_HALF ? "second" : "first");
        area.y += text_draw(desk->canvas, advice, type_aside(desk), area);
        g_free(advice);
    }
    area = (Area){area.x, area.y + rems(desk, 0.4F), area.width, touch_size(desk)};
    part_key(desk, targets_add(desk, area, COMMAND_SHOW_KEYS, 0, "Close"), "Close", 1.14F, true);
    return area_bottom(area) - top;
}

void keys_draw(Desk *desk) {
    Flow flow = {desk, .is_card = true};
    Size padding = card_padding(desk);
    float width = fminf(rems(desk, 29), desk->screen.width - rems(desk, 1.4F));
    float height = flow_measure(write_keys, &flow, NULL, width - 2 * padding.width);
    Area area = area_about(area_centre(desk->screen), width, height + 2 * padding.height);
    write_keys(&flow, NULL, card_draw_ground(desk, area, SOLID_PANEL));
}

/* ---- A place on the stage --------------------------------------------------------------- */

static bool is_nameable(const escape_node *node) {
    return node->role != ESCAPE_ROLE_CANVAS && !node_is(node, ESCAPE_STATE_SCENERY);
}

static void draw_placing_tool(Desk *desk, const escape_node *tool, Area area) {
    char label[LABEL_SIZE];
    g_snprintf(label, sizeof label, "%s here", tool->label);
    Target *target = targets_add_for(desk, tool, area, COMMAND_PLACE_TOOL, 0, label);
    control_plate(desk, tool, target);
    part_icon(desk, tool->art, area_centre(cut_left(&area, rems(desk, 2.2F))), CREAM);
    text_draw_within(desk->canvas, label, (Type){rems(desk, 1), CREAM, .style = TEXT_ONE_LINE},
                     area);
}

void place_menu_draw(Desk *desk) {
    const Target *under = targets_search(desk, desk->place_menu, is_nameable);
    const escape_node *figure = under != NULL ? node_of(desk, under->id) : NULL;
    float gap = rems(desk, 0.3F);
    float pitch = rems(desk, 7.2F) + gap;
    Size size = {-gap, touch_size(desk)};
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_TOOLBAR) {
        size.width += node_is(node, ESCAPE_STATE_FREE) ? pitch : 0;
    }
    float words = figure != NULL ? naming_size(desk, figure, size.width).height + gap : 0;
    size.height += words;

    targets_clear(&desk->targets);
    float ring = rems(desk, 1.4F);
    Plate spot = {.edge = CREAM,
                  .glow = DEEP,
                  .corner = ring,
                  .edge_width = points(desk, 2),
                  .reach = points(desk, 4)};
    shape_plate(desk->canvas, area_about(desk->place_menu, ring, ring), spot, (Manner){0});
    Area area = floating_draw(desk, area_about(desk->place_menu, 0, points(desk, 56)), size);
    if (figure != NULL) {
        naming_draw(desk, figure, cut_top(&area, words));
    }
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_TOOLBAR) {
        if (node_is(node, ESCAPE_STATE_FREE)) {
            draw_placing_tool(desk, node, cut_left(&area, pitch - gap));
            cut_left(&area, gap);
        }
    }
}
