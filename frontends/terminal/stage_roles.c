/* Drawing a thing that has no sprite, by its role. */
#include "terminal/figure.h"

#include "core/basics.h"

#include <stdio.h>

enum {
    WORDING_BYTES = 256,
    NUMBER_BYTES = 16,
    BOX_ROWS = 3,
    TRACK_MARGIN = 4 /* the border, an arrow, and a space on each side of that */
};

void figure_draw_lines(Rect rect, const char *text, Style style) {
    Run line;
    for (int row = 0; row < rect.height && text_wrap(&text, rect.width, &line); row++) {
        screen_put_centred(rect_row(rect, row), line, style);
    }
}

void figure_draw_glyph(const Figure *figure) {
    const escape_node *node = figure->node;
    Rect rect = figure->rect;
    int above = (rect.height - 1) / 2;
    figure_draw_lines((Rect){rect.column, rect.row + above, rect.width, rect.height - above},
                      node->role == ESCAPE_ROLE_CHOICE ? node->text : node->glyph, figure->style);
}

static Rect middle_of(const Figure *figure) {
    return rect_row(rect_inside(figure->rect, 1, 0), (figure->rect.height - 1) / 2);
}

static Rect foot_of(const Figure *figure) {
    return rect_row(rect_inside(figure->rect, 1, 0), figure->rect.height - 1);
}

static Style emphasised(Style style) {
    style.is_bold = true;
    return style;
}

/* With a space on each side if there is room, to part it from the border that it lies in. */
static void put_spaced(Rect line, const char *text, Style style) {
    char spaced[WORDING_BYTES];
    snprintf(spaced, sizeof spaced, " %s ", text);
    bool fits = text[0] != '\0' && run_width(run_of(spaced)) <= line.width;
    screen_put_centred(line, run_of(fits ? spaced : text), style);
}

/* A long title takes the corners too. */
static void draw_titled_box(const Figure *figure) {
    Run title = run_of(figure->node->label);
    int margin = run_width(title) + 2 <= figure->rect.width;
    screen_box(figure->rect, figure->style);
    screen_put_centred(rect_row(rect_inside(figure->rect, margin, 0), 0), title, figure->style);
}

/* A label that is too long for the inside takes the top border, and then the bottom one. */
static void draw_labelled_box(const Figure *figure) {
    Rect inside = rect_inside(figure->rect, 1, 1);
    bool fits = text_count_lines(figure->node->label, inside.width) <= inside.height;
    screen_box(figure->rect, figure->style);
    figure_draw_lines(fits ? inside : rect_inside(figure->rect, 1, 0), figure->node->label,
                      figure->style);
}

static void draw_dial(const Figure *figure) {
    Rect inside = rect_inside(figure->rect, 1, 1);
    int middle = (inside.height - 1) / 2;
    char number[NUMBER_BYTES];
    snprintf(number, sizeof number, " %d ", figure->pose.value);
    draw_titled_box(figure);
    if (figure->node->verbs != 0 && inside.height >= BOX_ROWS) {
        screen_put_centred(rect_row(inside, middle - 1), run_of("▲"), figure->style);
        screen_put_centred(rect_row(inside, middle + 1), run_of("▼"), figure->style);
    }
    screen_put_centred(inside.height > BOX_ROWS ? rect_row(inside, inside.height - 1)
                                                : foot_of(figure),
                       run_of(figure->node->glyph), figure->style);
    Style style = emphasised(figure->style);
    style.is_inverse = true;
    screen_put_centred(rect_row(inside, middle), run_of(number), style);
}

/* How many of so many cells a value has come along its node's range, to the nearest. */
static int cells_for(const Figure *figure, int cells) {
    const escape_node *node = figure->node;
    int64_t range = greatest((int64_t)node->maximum - node->minimum, 1);
    int64_t done = clamp((int64_t)figure->pose.value - node->minimum, 0, range);
    return (int)((done * cells + range / 2) / range);
}

static void draw_arrows(const Figure *figure, Rect line) {
    if (figure->node->verbs != 0) {
        screen_print(line.column, line.row, "◂", 1, figure->style);
        screen_print(line.column + line.width - 1, line.row, "▸", 1, figure->style);
    }
}

static void draw_reading(const Figure *figure, Rect line) {
    char number[NUMBER_BYTES];
    snprintf(number, sizeof number, "%d", figure->pose.value);
    put_spaced(line, figure->node->glyph[0] != '\0' ? figure->node->glyph : number,
               emphasised(figure->style));
}

static void draw_slider(const Figure *figure) {
    Rect track = rect_inside(middle_of(figure), TRACK_MARGIN - 1, 0);
    draw_titled_box(figure);
    draw_arrows(figure, rect_inside(middle_of(figure), 1, 0));
    screen_fill(track, "─", figure->style);
    track.width = cells_for(figure, track.width - 1);
    screen_fill(track, "═", figure->style);
    screen_print(track.column + track.width, track.row, "●", 1, emphasised(figure->style));
    draw_reading(figure, foot_of(figure));
}

bool stage_value_at(const escape_node *node, Rect rect, int column, bool is_dragged,
                    int32_t *value) {
    Sprite sprite;
    Rect track = rect_inside(rect, TRACK_MARGIN, 0);
    if (sprite_find_for(node, &sprite)) {
        track.column = rect.column + sprite.track.column;
        track.width = sprite.track.is_set ? sprite.track.width : 0;
    }
    if (is_dragged) {
        column = larger(smaller(column, track.column + track.width - 1), track.column);
    }
    if (node->role != ESCAPE_ROLE_SLIDER || rect.height < BOX_ROWS || track.width < 2 ||
        !rect_holds(track, column, track.row)) {
        return false;
    }
    int64_t range = (int64_t)node->maximum - node->minimum;
    int cells = track.width - 1;
    *value = (int32_t)(node->minimum + ((column - track.column) * range + cells / 2) / cells);
    return true;
}

/* A long option takes the arrows' place, and then the borders'. */
static void draw_choice(const Figure *figure) {
    Rect middle = middle_of(figure);
    int width = run_width(run_of(figure->node->text));
    draw_titled_box(figure);
    draw_arrows(figure, width + 2 <= middle.width ? middle : foot_of(figure));
    screen_put_centred(width <= middle.width ? middle : rect_inside(middle, -1, 0),
                       run_of(figure->node->text), emphasised(figure->style));
}

static void draw_switch(const Figure *figure) {
    const escape_node *node = figure->node;
    const char *state = node->value != 0 ? "● on" : "○ off";
    if (node_is(node, ESCAPE_STATE_MOMENTARY)) {
        state = node->value != 0 ? "● down" : "○ up";
    }
    draw_titled_box(figure);
    screen_put_centred(middle_of(figure), run_of(state), figure->style);
}

static void draw_control(const Figure *figure) {
    const escape_node *node = figure->node;
    switch (node->role) {
    case ESCAPE_ROLE_DIAL:
        draw_dial(figure);
        break;
    case ESCAPE_ROLE_SLIDER:
        draw_slider(figure);
        break;
    case ESCAPE_ROLE_CHOICE:
        draw_choice(figure);
        break;
    case ESCAPE_ROLE_TOGGLE:
    case ESCAPE_ROLE_HOLD:
        draw_switch(figure);
        break;
    case ESCAPE_ROLE_FIELD:
        draw_titled_box(figure);
        screen_put_centred(middle_of(figure),
                           run_of(node->text[0] != '\0' ? node->text : "(empty)"), figure->style);
        break;
    case ESCAPE_ROLE_GAUGE:
        draw_titled_box(figure);
        figure_draw_glyph(figure);
        break;
    default:
        draw_labelled_box(figure);
        break;
    }
}

void figure_draw_by_role(const Figure *figure) {
    const escape_node *node = figure->node;
    bool has_setting =
        node_is_stepped(node) || node_is_switch(node) || node->role == ESCAPE_ROLE_GAUGE;
    bool has_box = figure->rect.height >= BOX_ROWS && node->role != ESCAPE_ROLE_SLOT;
    /* Scenery is left out, but for a sign: one line of words, and room for just that. */
    bool is_sign = figure->rect.height == 1 && node->role != ESCAPE_ROLE_SLOT &&
                   run_width(run_of(node->label)) <= figure->rect.width;
    if ((node_is(node, ESCAPE_STATE_SCENERY) && !is_sign) ||
        (node->glyph[0] != '\0' && !(has_setting && has_box))) {
        figure_draw_glyph(figure);
    } else if (has_box) {
        draw_control(figure);
    } else {
        figure_draw_lines(figure->rect, node->label, figure->style);
    }
}

/* One that is taller than it is wide fills upward, beside its reading. */
void figure_draw_progress(const Figure *figure) {
    const escape_node *node = figure->node;
    Style style = {.tone = ESCAPE_TONE_AMBER, .ground = figure->style.ground};
    if (node->role != ESCAPE_ROLE_GAUGE || node->height <= node->width) {
        Rect bar = foot_of(figure);
        screen_fill(bar, "░", style);
        bar.width = cells_for(figure, bar.width);
        screen_fill(bar, "█", style);
        return;
    }
    Rect bar = rect_inside(figure->rect, 0, 1);
    bar.column += bar.width - 1;
    bar.width = 1;
    int halves = cells_for(figure, 2 * bar.height);
    for (int row = 0; row < bar.height; row++) {
        int left = halves - 2 * (bar.height - 1 - row);
        screen_fill(rect_row(bar, row), left > 1 ? "█" : left == 1 ? "▄" : "░", style);
    }
    if (node->glyph[0] == '\0') {
        draw_reading(figure, foot_of(figure));
    }
}
