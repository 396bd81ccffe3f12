/* Drawing the stage: each node by its sprite if it has one, and otherwise by its role. */
#include "terminal/figure.h"

#include <string.h>

enum {
    PULSE_MS = 600,
    SHAKE_MS = 150
};

static int to_cells(int64_t units, int cells) {
    int64_t bounded = units < 0 ? 0 : units > ESCAPE_STAGE_SIZE ? ESCAPE_STAGE_SIZE : units;
    return (int)((bounded * cells + ESCAPE_STAGE_SIZE / 2) / ESCAPE_STAGE_SIZE);
}

escape_point stage_point_at(int column, int row) {
    return (escape_point){(int16_t)((2 * column + 1) * ESCAPE_STAGE_SIZE / (2 * STAGE_COLUMNS)),
                          (int16_t)((2 * row + 1) * ESCAPE_STAGE_SIZE / (2 * STAGE_ROWS))};
}

Rect stage_rect_of(const Terminal *terminal, const escape_node *node, const escape_pose *pose) {
    int column = to_cells(pose->x, STAGE_COLUMNS);
    int row = smaller(to_cells(pose->y, STAGE_ROWS), STAGE_ROWS - 1);
    return (Rect){terminal->stage.column + column, terminal->stage.row + row,
                  to_cells((int64_t)pose->x + node->width, STAGE_COLUMNS) - column,
                  larger(to_cells((int64_t)pose->y + node->height, STAGE_ROWS) - row, 1)};
}

static bool is_hand_alone(const Figure *figure) {
    return figure->has_sprite && figure->sprite.hand_tip.length > 0 && figure->sprite.height == 0 &&
           figure->node->verbs == 0;
}

/* A backdrop's value is how far its room has been mended. */
static uint8_t tone_of(const escape_node *node) {
    if (strcmp(node->id, "backdrop") != 0 || node->value == 0 || 2 * node->value < node->maximum) {
        return node->tone;
    }
    return node->value + 1 >= node->maximum ? ESCAPE_TONE_GOLD : ESCAPE_TONE_AMBER;
}

static Figure figure_of(Terminal *terminal, const escape_node *node) {
    bool may_move = !has_comfort(terminal, COMFORT_LESS_MOTION);
    int64_t time_ms = driver_time_ms(terminal->driver);
    Figure figure = {node, node_pose_shown(node, time_ms, may_move),
                     .style = {.tone = tone_of(node)}};
    figure.rect = stage_rect_of(terminal, node, &figure.pose);
    figure.has_sprite = sprite_find_for(node, &figure.sprite);
    /* A hand's box is mostly empty, and its tip is what is looked at. */
    if (is_hand_alone(&figure)) {
        Rect tip = figure_tip(terminal->stage, &figure);
        figure.rect = rect_holds(terminal->stage, tip.column, tip.row) ? rect_inside(tip, -1, 0)
                                                                       : (Rect){.row = -1};
    }
    if (node == lit_node(terminal) && node->role != ESCAPE_ROLE_CANVAS) {
        figure.style.ground = GROUND_FOCUS;
    }
    if (node_is(node, ESCAPE_STATE_GLOWING)) {
        figure.style.is_bold = !may_move || terminal->now_ms / PULSE_MS % 2 == 0;
    }
    if (node_is(node, ESCAPE_STATE_SHAKING)) {
        figure.style.tone = ESCAPE_TONE_RED;
        figure.rect.column -= may_move && terminal->now_ms / SHAKE_MS % 2 == 0;
    }
    if (node_is(node, ESCAPE_STATE_SELECTED)) {
        figure.style.tone = ESCAPE_TONE_TEAL;
    }
    if ((node_is_moving(node, time_ms) && (may_move || node_runs_value(node))) ||
        (may_move && node_is(node, ESCAPE_STATE_GLOWING | ESCAPE_STATE_SHAKING))) {
        terminal_want_frame(terminal, FRAME_MS);
    }
    return figure;
}

static const char *sign_of(const escape_node *node) {
    bool is_chosen = node_is(node, ESCAPE_STATE_SELECTED) && node->role != ESCAPE_ROLE_PIECE;
    return node_is(node, ESCAPE_STATE_SHAKING)   ? "?"
           : is_chosen                           ? "●"
           : node_is(node, ESCAPE_STATE_GLOWING) ? "*"
           : node_is(node, ESCAPE_STATE_DONE)    ? "✓"
                                                 : "";
}

/* A small sign in the corner says in characters what colour and motion show. */
static void draw_signs(const Figure *figure) {
    const escape_node *node = figure->node;
    Rect rect = figure->rect;
    Style style = {.tone = ESCAPE_TONE_GOLD, .ground = figure->style.ground, .is_bold = true};
    /* What has a glyph of several lines has said it there. */
    if (!node_is(node, ESCAPE_STATE_SCENERY) && node->parent[0] == '\0' &&
        strchr(node->glyph, '\n') == NULL) {
        screen_print(rect.column + rect.width - 1, rect.row, sign_of(node), 1, style);
    }
    if (node->key != '\0' && node->verbs != 0 && !figure_has_key_in_words(figure)) {
        Spot spot = figure->sprite.key;
        spot = spot.is_set ? spot : (Spot){.column = 1, .row = rect.height - 1};
        screen_print(rect.column + spot.column, rect.row + spot.row,
                     (char[]){'[', node->key, ']', '\0'}, rect.width - spot.column, style);
    }
}

static bool lies_in(const Figure *figure, const Figure *focus) {
    return focus->node != NULL && focus->style.ground == GROUND_FOCUS &&
           rect_holds(focus->rect, figure->rect.column, figure->rect.row) &&
           figure->rect.width <= focus->rect.width;
}

static void draw_figure(Terminal *terminal, const Figure *figure) {
    const escape_node *node = figure->node;
    bool is_focus = figure->style.ground == GROUND_FOCUS && node == lit_node(terminal);
    if (is_focus || node->role == ESCAPE_ROLE_PIECE ||
        (node->role == ESCAPE_ROLE_IMAGE && node->parent[0] != '\0')) {
        screen_fill(figure->rect, " ", figure->style);
    }
    if (node_is(node, ESCAPE_STATE_BLURRED)) {
        screen_fill(rect_inside(figure->rect, 1, 0), "░", figure->style);
    } else if (figure->has_sprite) {
        figure_draw_sprite(terminal, figure);
    } else if (node->role != ESCAPE_ROLE_CANVAS) {
        figure_draw_by_role(figure);
    }
    draw_signs(figure);
}

static void draw_trail(const Terminal *terminal, const escape_node *node) {
    Sprite sprite;
    Run mark = run_of("·");
    Style style = {.tone = node->tone};
    if (sprite_find_for(node, &sprite) && sprite.height > 0) {
        mark = sprite_first_character(&sprite);
        style.tone = sprite_tone_of(&sprite, mark, node->tone);
    }
    stage_draw_path(terminal->stage, node->points, node->point_count, mark, style);
}

static void draw_overlays(Terminal *terminal, const escape_node *node) {
    Style style = {.tone = node->tone, .is_bold = true};
    if (node_is_ink(node)) {
        stage_draw_path(terminal->stage, node->points, node->point_count,
                        run_of(node->tone == ESCAPE_TONE_RED ? "●" : "▒"), style);
    } else if (node->role == ESCAPE_ROLE_POINTER) {
        Rect cell = stage_cell_at(terminal->stage, node->x, node->y);
        style.is_inverse = true;
        screen_print(cell.column, cell.row, node->glyph, 1, style);
    } else if (node->width > 0 && !node_is(node, ESCAPE_STATE_BLURRED)) {
        Figure figure = figure_of(terminal, node);
        if (figure.sprite.is_on_top) {
            figure_draw_sprite(terminal, &figure);
        }
        if (figure.sprite.indicator.length > 0) {
            figure_draw_indicator(terminal, &figure);
        } else if (node_has_progress(node)) {
            figure_draw_progress(&figure);
        }
    }
}

/* A choice needs the whole of its middle row. */
static void draw_focus_mark(Figure focus) {
    int row = (focus.rect.height - 1) / (focus.node->role == ESCAPE_ROLE_CHOICE ? 1 : 2);
    focus.style.tone = ESCAPE_TONE_GOLD;
    focus.style.is_bold = true;
    screen_print(focus.rect.column, focus.rect.row + row, "▸", 1, focus.style);
}

void stage_draw(Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    const escape_node *focused = lit_node(terminal);
    Figure focus = {.node = NULL};
    if (focused != NULL && focused->region == ESCAPE_REGION_STAGE) {
        focus = figure_of(terminal, focused);
    }
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        if (node->role == ESCAPE_ROLE_PATH && !node_is_ink(node)) {
            draw_trail(terminal, node);
        } else if (node->width > 0) {
            Figure figure = figure_of(terminal, node);
            figure.style.ground = lies_in(&figure, &focus) ? GROUND_FOCUS : GROUND_ROOM;
            draw_figure(terminal, &figure);
            if (!node_is(node, ESCAPE_STATE_SCENERY)) {
                mouse_expect(terminal, figure.rect, node->id, 0);
            }
        }
    }
    if (focus.node != NULL && focus.node->role != ESCAPE_ROLE_CANVAS) {
        draw_focus_mark(focus);
    }
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        draw_overlays(terminal, node);
    }
    const Sketch *sketch = &terminal->sketch;
    if (sketch->canvas[0] != '\0') {
        stage_draw_path(terminal->stage, sketch->points, sketch->point_count, run_of("·"),
                        (Style){.is_bold = true});
        screen_print(terminal->stage.column + sketch->column, terminal->stage.row + sketch->row,
                     "@", 1, (Style){.is_inverse = true});
    }
}
