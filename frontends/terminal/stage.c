/* Drawing the stage: each node by its sprite if it has one, and otherwise by its role. */
#include "terminal/figure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PULSE_MS = 600,
    SHAKE_MS = 150,
    WORDING_BYTES = 256,
    /* A sprite cannot be turned, so one that is tilted by between these leans by a column. */
    LEAST_TILT = 4,
    MOST_TILT = 45
};

static int to_cells(int64_t units, int cells) {
    int64_t bounded = units < 0 ? 0 : units > ESCAPE_STAGE_SIZE ? ESCAPE_STAGE_SIZE : units;
    return (int)((bounded * cells + ESCAPE_STAGE_SIZE / 2) / ESCAPE_STAGE_SIZE);
}

escape_point stage_point_at(int column, int row) {
    return (escape_point){(int16_t)((2 * column + 1) * ESCAPE_STAGE_SIZE / (2 * STAGE_COLUMNS)),
                          (int16_t)((2 * row + 1) * ESCAPE_STAGE_SIZE / (2 * STAGE_ROWS))};
}

static Rect rect_of(const Terminal *terminal, const escape_node *node, const escape_pose *pose) {
    int column = to_cells(pose->x, STAGE_COLUMNS);
    int row = smaller(to_cells(pose->y, STAGE_ROWS), STAGE_ROWS - 1);
    return (Rect){terminal->stage.column + column, terminal->stage.row + row,
                  to_cells((int64_t)pose->x + node->width, STAGE_COLUMNS) - column,
                  larger(to_cells((int64_t)pose->y + node->height, STAGE_ROWS) - row, 1)};
}

/* ---- By sprite -------------------------------------------------------------------------- */

static bool is_hand_alone(const Figure *figure) {
    return figure->has_sprite && figure->sprite.hand_tip.length > 0 && figure->sprite.height == 0 &&
           figure->node->verbs == 0;
}

static int lean_of(const Figure *figure) {
    int32_t tilt = figure->pose.rotation;
    bool leans = figure->sprite.hand_tip.length == 0 && !node_is_stepped(figure->node) &&
                 abs(tilt) >= LEAST_TILT && abs(tilt) <= MOST_TILT;
    return !leans ? 0 : tilt > 0 ? -1 : 1;
}

static void draw_placed_glyph(const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    Rect rect = figure->rect;
    Style style = figure->style;
    style.is_bold = true;
    /* On a labelled thing it is a tag, and must stand out from the art around it. */
    style.is_inverse = sprite->label_rows > 0 && figure->node->glyph[0] != '\0';
    char tag[WORDING_BYTES];
    snprintf(tag, sizeof tag, style.is_inverse ? "[%s]" : "%s", figure->node->glyph);
    /* A long one starts further left. */
    Run line = {tag, strcspn(tag, "\n")};
    int column = larger(smaller(sprite->glyph_column, rect.width - run_width(line)), 0);
    screen_put(rect.column + column, rect.row + sprite->glyph_row, line, rect.width - column,
               style);
}

static void draw_sprite(const Terminal *terminal, const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    Rect rect = figure->rect;
    int art_rows = rect.height - sprite->label_rows;
    int column = rect.column + (rect.width - sprite->width + 1) / 2 + lean_of(figure);
    int top = rect.row + larger(art_rows - sprite->height + 1, 0) / 2;
    for (int line = 0; line < smaller(sprite->height, art_rows); line++) {
        sprite_draw_row(sprite, line, column, top + line, figure->style);
    }
    Rect label = {rect.column + 1, rect.row + art_rows, rect.width - 1, sprite->label_rows};
    figure_draw_lines(label, figure->node->label, figure->style);
    if (sprite->hand_tip.length > 0) {
        figure_draw_hand(terminal->stage, figure);
    }
    (sprite->places_glyph ? draw_placed_glyph : figure_draw_glyph)(figure);
}

/* ---- Putting it together ---------------------------------------------------------------- */

static Figure figure_of(Terminal *terminal, const escape_node *node) {
    bool may_move = !driver_settings(terminal->driver)->comforts[COMFORT_LESS_MOTION];
    int64_t time_ms = driver_time_ms(terminal->driver);
    Figure figure = {node, node_pose_shown(node, time_ms, may_move), .style = {.tone = node->tone}};
    figure.rect = rect_of(terminal, node, &figure.pose);
    figure.has_sprite = sprite_find_for(node, &figure.sprite);
    /* A hand's box is mostly empty, and its tip is what is looked at. */
    if (is_hand_alone(&figure)) {
        Rect tip = figure_tip(terminal->stage, &figure);
        figure.rect = rect_holds(terminal->stage, tip.column, tip.row) ? rect_inside(tip, -1, 0)
                                                                       : (Rect){.row = -1};
    }
    if (node == focused_node(terminal) && node->role != ESCAPE_ROLE_CANVAS) {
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
    terminal->is_animated |=
        (node_is_moving(node, time_ms) && (may_move || node_runs_value(node))) ||
        (may_move && node_is(node, ESCAPE_STATE_GLOWING | ESCAPE_STATE_SHAKING));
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
    if (node->key != '\0' && node->verbs != 0) {
        screen_print(rect.column + 1, rect.row + rect.height - 1,
                     (char[]){'[', node->key, ']', '\0'}, rect.width - 1, style);
    }
}

static bool lies_in(const Figure *figure, const Figure *focus) {
    return focus->node != NULL && focus->style.ground == GROUND_FOCUS &&
           rect_holds(focus->rect, figure->rect.column, figure->rect.row) &&
           figure->rect.width <= focus->rect.width;
}

static void draw_figure(Terminal *terminal, const Figure *figure) {
    const escape_node *node = figure->node;
    bool is_focus = figure->style.ground == GROUND_FOCUS && node == focused_node(terminal);
    if (is_focus || node->role == ESCAPE_ROLE_PIECE ||
        (node->role == ESCAPE_ROLE_IMAGE && node->parent[0] != '\0')) {
        screen_fill(figure->rect, " ", figure->style);
    }
    if (node_is(node, ESCAPE_STATE_BLURRED)) {
        screen_fill(rect_inside(figure->rect, 1, 0), "░", figure->style);
    } else if (figure->has_sprite) {
        draw_sprite(terminal, figure);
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
    } else if (node_has_progress(node) && node->width > 0 && !node_is(node, ESCAPE_STATE_BLURRED)) {
        Figure figure = figure_of(terminal, node);
        figure_draw_progress(&figure);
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
    const escape_node *focused = focused_node(terminal);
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
