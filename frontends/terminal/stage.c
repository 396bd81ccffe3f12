/* Drawing the stage: each node by its sprite if it has one, and otherwise by its role. */
#include "terminal/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PULSE_MS = 600,
    SHAKE_MS = 150,
    WORDING_BYTES = 256
};

/* One node, as it is to be drawn in this frame. */
typedef struct Figure {
    const escape_node *node;
    Rect rect;
    Style style;
    int32_t value;
} Figure;

static int to_cells(int64_t units, int cells) {
    int64_t bounded = units < 0 ? 0 : units > ESCAPE_STAGE_SIZE ? ESCAPE_STAGE_SIZE : units;
    return (int)((bounded * cells + ESCAPE_STAGE_SIZE / 2) / ESCAPE_STAGE_SIZE);
}

static Rect cell_at(const Terminal *terminal, int64_t x, int64_t y) {
    int column = smaller(to_cells(x - ESCAPE_STAGE_SIZE / STAGE_COLUMNS / 2, STAGE_COLUMNS),
                         STAGE_COLUMNS - 1);
    int row = smaller(to_cells(y - ESCAPE_STAGE_SIZE / STAGE_ROWS / 2, STAGE_ROWS), STAGE_ROWS - 1);
    return (Rect){terminal->stage.column + column, terminal->stage.row + row, 1, 1};
}

escape_point stage_point_at(int column, int row) {
    return (escape_point){(int16_t)((2 * column + 1) * ESCAPE_STAGE_SIZE / (2 * STAGE_COLUMNS)),
                          (int16_t)((2 * row + 1) * ESCAPE_STAGE_SIZE / (2 * STAGE_ROWS))};
}

static Rect rect_of(const Terminal *terminal, const escape_node *node, const escape_pose *pose) {
    int column = to_cells(pose->x, STAGE_COLUMNS);
    int row = to_cells(pose->y, STAGE_ROWS);
    return (Rect){terminal->stage.column + column, terminal->stage.row + row,
                  to_cells((int64_t)pose->x + node->width, STAGE_COLUMNS) - column,
                  to_cells((int64_t)pose->y + node->height, STAGE_ROWS) - row};
}

/* ---- By sprite -------------------------------------------------------------------------- */

static void draw_centred_lines(Rect rect, const char *text, Style style) {
    Run line;
    for (int row = 0; row < rect.height && text_wrap(&text, rect.width, &line); row++) {
        screen_put_centred(rect_row(rect, row), line, style);
    }
}

static void draw_glyph(const Figure *figure) {
    Rect rect = figure->rect;
    int above = (rect.height - 1) / 2;
    draw_centred_lines((Rect){rect.column, rect.row + above, rect.width, rect.height - above},
                       figure->node->glyph, figure->style);
}

static void draw_sprite(const Figure *figure, const Sprite *sprite) {
    Rect rect = figure->rect;
    int art_rows = rect.height - sprite->label_rows;
    int column = rect.column + (rect.width - sprite->width + 1) / 2;
    int top = rect.row + larger(art_rows - sprite->height + 1, 0) / 2;
    for (int line = 0; line < smaller(sprite->height, art_rows); line++) {
        sprite_draw_row(sprite, line, column, top + line, figure->style);
    }
    Rect label = {rect.column + 1, rect.row + art_rows, rect.width - 1, sprite->label_rows};
    draw_centred_lines(label, figure->node->label, figure->style);

    if (sprite->places_glyph) {
        Style style = figure->style;
        style.is_bold = true;
        /* On a labelled thing it is a tag, and must stand out from the art around it. */
        style.is_inverse = sprite->label_rows > 0 && figure->node->glyph[0] != '\0';
        char tag[WORDING_BYTES];
        snprintf(tag, sizeof tag, style.is_inverse ? "[%s]" : "%s", figure->node->glyph);
        screen_print(rect.column + sprite->glyph_column, rect.row + sprite->glyph_row, tag,
                     rect.width - sprite->glyph_column, style);
    } else {
        draw_glyph(figure);
    }
}

/* ---- By role ---------------------------------------------------------------------------- */

static void draw_titled_box(const Figure *figure) {
    screen_box(figure->rect, figure->style);
    screen_put_centred(rect_row(rect_inside(figure->rect, 1, 0), 0), run_of(figure->node->label),
                       figure->style);
}

static void draw_dial(const Figure *figure) {
    Rect inside = rect_inside(figure->rect, 1, 1);
    int middle = (inside.height - 1) / 2;
    char number[WORDING_BYTES];
    snprintf(number, sizeof number, " %d ", figure->value);
    draw_titled_box(figure);
    if (figure->node->verbs != 0) {
        screen_put_centred(rect_row(inside, middle - 1), run_of("▲"), figure->style);
        screen_put_centred(rect_row(inside, middle + 1), run_of("▼"), figure->style);
    }
    screen_put_centred(rect_row(inside, inside.height - 1), run_of(figure->node->glyph),
                       figure->style);
    Style style = figure->style;
    style.is_bold = true;
    style.is_inverse = true;
    screen_put_centred(rect_row(inside, middle), run_of(number), style);
}

static void draw_control(const Figure *figure) {
    const escape_node *node = figure->node;
    Rect inside = rect_inside(figure->rect, 1, 1);
    Rect middle = rect_row(inside, (inside.height - 1) / 2);
    switch (node->role) {
    case ESCAPE_ROLE_DIAL:
    case ESCAPE_ROLE_SLIDER:
        draw_dial(figure);
        break;
    case ESCAPE_ROLE_TOGGLE:
    case ESCAPE_ROLE_HOLD:
        draw_titled_box(figure);
        screen_put_centred(middle, run_of(node->value != 0 ? "● on" : "○ off"), figure->style);
        break;
    case ESCAPE_ROLE_FIELD:
    case ESCAPE_ROLE_CHOICE:
        draw_titled_box(figure);
        screen_put_centred(middle, run_of(node->text[0] != '\0' ? node->text : "(empty)"),
                           figure->style);
        break;
    default:
        screen_box(figure->rect, figure->style);
        draw_centred_lines(inside, node->label, figure->style);
        break;
    }
}

static void draw_progress(const Figure *figure) {
    Rect bar = rect_row(rect_inside(figure->rect, 1, 0), figure->rect.height - 1);
    Style style = {.tone = ESCAPE_TONE_AMBER, .ground = figure->style.ground};
    screen_fill(bar, "░", style);
    int64_t value = larger(smaller(figure->value, figure->node->maximum), 0);
    bar.width = (int)(bar.width * value / figure->node->maximum);
    screen_fill(bar, "█", style);
}

static void draw_path(const Terminal *terminal, const escape_point *points, uint32_t count,
                      const char *mark, Style style) {
    for (uint32_t index = 0; index < count; index++) {
        escape_point start = points[index > 0 ? index - 1 : 0];
        Rect from = cell_at(terminal, start.x, start.y);
        Rect to = cell_at(terminal, points[index].x, points[index].y);
        int steps = larger(larger(abs(to.column - from.column), abs(to.row - from.row)), 1);
        for (int step = 0; step <= steps; step++) {
            screen_print(from.column + (to.column - from.column) * step / steps,
                         from.row + (to.row - from.row) * step / steps, mark, 1, style);
        }
    }
}

/* ---- Putting it together ---------------------------------------------------------------- */

static Figure figure_of(Terminal *terminal, const escape_node *node) {
    escape_pose pose;
    escape_node_pose(node, driver_time_ms(terminal->driver), &pose);
    Figure figure = {node, rect_of(terminal, node, &pose), {.tone = node->tone}, pose.value};
    bool may_move = !driver_settings(terminal->driver)->comforts[COMFORT_LESS_MOTION];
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
        node->motion.duration_ms > 0 ||
        (may_move && node_is(node, ESCAPE_STATE_GLOWING | ESCAPE_STATE_SHAKING));
    return figure;
}

/* A small sign in the corner says in characters what colour and motion show. */
static void draw_sign(const Figure *figure) {
    const escape_node *node = figure->node;
    const char *sign = node_is(node, ESCAPE_STATE_SHAKING)   ? "?"
                       : node_is(node, ESCAPE_STATE_GLOWING) ? "*"
                       : node_is(node, ESCAPE_STATE_DONE)    ? "✓"
                                                             : "";
    /* What has a glyph of several lines has said it there. */
    if (!node_is(node, ESCAPE_STATE_SCENERY) && node->parent[0] == '\0' &&
        strchr(node->glyph, '\n') == NULL) {
        screen_print(
            figure->rect.column + figure->rect.width - 1, figure->rect.row, sign, 1,
            (Style){.tone = ESCAPE_TONE_GOLD, .ground = figure->style.ground, .is_bold = true});
    }
}

static bool lies_in(const Figure *figure, const Figure *focus) {
    return focus->node != NULL && focus->style.ground == GROUND_FOCUS &&
           rect_holds(focus->rect, figure->rect.column, figure->rect.row) &&
           figure->rect.width <= focus->rect.width;
}

static void draw_figure(const Figure *figure) {
    const escape_node *node = figure->node;
    Sprite sprite;
    if (figure->style.ground == GROUND_FOCUS || node->role == ESCAPE_ROLE_PIECE ||
        (node->role == ESCAPE_ROLE_IMAGE && node->parent[0] != '\0')) {
        screen_fill(figure->rect, " ", figure->style);
    }
    if (node_is(node, ESCAPE_STATE_BLURRED)) {
        screen_fill(rect_inside(figure->rect, 1, 0), "░", figure->style);
    } else if (sprite_find(node->art, &sprite)) {
        draw_sprite(figure, &sprite);
    } else if (node_is(node, ESCAPE_STATE_SCENERY) || node->role == ESCAPE_ROLE_CANVAS) {
        return;
    } else if (node->glyph[0] != '\0' && node->role != ESCAPE_ROLE_DIAL) {
        draw_glyph(figure);
    } else if (figure->rect.height >= 3 && node->role != ESCAPE_ROLE_SLOT) {
        draw_control(figure);
    } else {
        draw_centred_lines(figure->rect, node->label, figure->style);
    }
    draw_sign(figure);
}

static void draw_overlays(Terminal *terminal, const escape_node *node) {
    Style style = {.tone = node->tone, .is_bold = true};
    if (node->role == ESCAPE_ROLE_PATH) {
        draw_path(terminal, node->points, node->point_count,
                  node->tone == ESCAPE_TONE_RED ? "●" : "▒", style);
    } else if (node->role == ESCAPE_ROLE_POINTER) {
        Rect cell = cell_at(terminal, node->x, node->y);
        style.is_inverse = true;
        screen_print(cell.column, cell.row, node->glyph, 1, style);
    } else if (node->maximum > 0 &&
               (node->motion.duration_ms > 0 || node->role == ESCAPE_ROLE_GAUGE)) {
        Figure figure = figure_of(terminal, node);
        draw_progress(&figure);
    }
}

void stage_draw(Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    const escape_node *focused = focused_node(terminal);
    Figure focus = {.node = NULL};
    if (focused != NULL && focused->region == ESCAPE_REGION_STAGE) {
        focus = figure_of(terminal, focused);
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region != ESCAPE_REGION_STAGE || node->width == 0) {
            continue;
        }
        Figure figure = figure_of(terminal, node);
        figure.style.ground = lies_in(&figure, &focus) ? GROUND_FOCUS : GROUND_ROOM;
        draw_figure(&figure);
        if (!node_is(node, ESCAPE_STATE_SCENERY)) {
            mouse_expect(terminal, figure.rect, node->id, 0);
        }
    }
    if (focus.node != NULL && focus.node->role != ESCAPE_ROLE_CANVAS) {
        focus.style.tone = ESCAPE_TONE_GOLD;
        focus.style.is_bold = true;
        screen_print(focus.rect.column, focus.rect.row + (focus.rect.height - 1) / 2, "▸", 1,
                     focus.style);
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (view->nodes[index].region == ESCAPE_REGION_STAGE) {
            draw_overlays(terminal, &view->nodes[index]);
        }
    }
    const Sketch *sketch = &terminal->sketch;
    if (sketch->canvas[0] != '\0') {
        draw_path(terminal, sketch->points, sketch->point_count, "·", (Style){.is_bold = true});
        screen_print(terminal->stage.column + sketch->column, terminal->stage.row + sketch->row,
                     "@", 1, (Style){.is_inverse = true});
    }
}
