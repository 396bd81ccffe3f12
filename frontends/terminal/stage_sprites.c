/* Drawing a thing by its sprite, with the words and numbers that the sprite has places for. */
#include "terminal/figure.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORDING_BYTES = 256,
    LAYER_LIMIT = 8,
    LABEL_OVERHANG = 3, /* columns on each side */
    /* A sprite cannot be turned, so one that is tilted by between these leans by a column. */
    LEAST_TILT = 4,
    MOST_TILT = 45
};

static int lean_of(const Figure *figure) {
    int32_t tilt = figure->pose.rotation;
    bool leans = figure->sprite.hand_tip.length == 0 && !node_is_stepped(figure->node) &&
                 abs(tilt) >= LEAST_TILT && abs(tilt) <= MOST_TILT;
    return !leans ? 0 : tilt > 0 ? -1 : 1;
}

static Rect rect_at(const Figure *figure, Spot spot) {
    return (Rect){figure->rect.column + spot.column, figure->rect.row + spot.row, spot.width,
                  spot.height};
}

static void draw_art(const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    Rect rect = figure->rect;
    int art_rows = rect.height - sprite->label_rows;
    Rect art = {rect.column + (rect.width - sprite->width + 1) / 2,
                rect.row + larger(art_rows - sprite->height + 1, 0) / 2, sprite->width,
                smaller(sprite->height, art_rows)};
    if (sprite->corner.is_set) {
        art = rect_at(figure, sprite->corner);
        art.height = sprite->height;
    }
    for (int line = 0; line < art.height; line++) {
        sprite_draw_row(sprite, line, art.column + lean_of(figure), art.row + line, figure->style);
    }
}

static void draw_layers(const Figure *figure) {
    Sprite layers[LAYER_LIMIT] = {figure->sprite};
    int count = 1;
    while (count < LAYER_LIMIT && sprite_find_beneath(&layers[count - 1], &layers[count])) {
        count++;
    }
    Figure layer = *figure;
    while (count > 0) {
        layer.sprite = layers[--count];
        draw_art(&layer);
    }
}

static bool fits_whole(const char *text, Rect rect) {
    for (const char *word = text; *word != '\0'; word += strspn(word, " \n")) {
        size_t length = strcspn(word, " \n");
        if (run_width((Run){word, length}) > rect.width) {
            return false;
        }
        word += length;
    }
    return text_count_lines(text, rect.width) <= rect.height;
}

/* A piece blanks its whole box, and would cut through a word that reached into it. */
static bool meets_a_piece(const Terminal *terminal, const Figure *figure, Rect label) {
    FOR_EACH_IN(node, view_of(terminal), ESCAPE_REGION_STAGE) {
        Rect box = stage_rect_of(terminal, node, &(escape_pose){.x = node->x, .y = node->y});
        bool is_beside = !rect_holds(box, figure->rect.column + 1, label.row);
        if (node->role == ESCAPE_ROLE_PIECE && node != figure->node && is_beside &&
            (rect_holds(box, label.column - 1, label.row) ||
             rect_holds(box, label.column + label.width - 1, label.row))) {
            return true;
        }
    }
    return false;
}

/* It reaches a little past its box where there is room, rather than lose its last words. */
static void draw_label(const Terminal *terminal, const Figure *figure) {
    Rect rect = figure->rect;
    int rows = figure->sprite.label_rows;
    Rect label = {rect.column + 1, rect.row + rect.height - rows, rect.width - 1, rows};
    for (int overhang = 0; rows > 0 && overhang <= LABEL_OVERHANG; overhang++) {
        Rect wider = rect_inside(label, -overhang, 0);
        if (fits_whole(figure->node->label, wider)) {
            label = meets_a_piece(terminal, figure, wider) ? label : wider;
            break;
        }
    }
    figure_draw_lines(label, figure->node->label, figure->style);
}

static void draw_filled(const Figure *figure, Rect rect) {
    for (int row = 0; row < rect.height && figure->sprite.height > 0; row++) {
        sprite_fill_row(&figure->sprite, row % figure->sprite.height, rect_row(rect, row),
                        figure->style);
    }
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
    int column = larger(smaller(sprite->glyph.column, rect.width - run_width(line)), 0);
    screen_put(rect.column + column, rect.row + sprite->glyph.row, line, rect.width - column,
               style);
}

bool figure_has_key_in_words(const Figure *figure) {
    const escape_node *node = figure->node;
    return figure->sprite.words.is_set && !figure->sprite.key.is_set && node->key != '\0' &&
           node->verbs != 0 && tolower((unsigned char)node->label[0]) == node->key;
}

/* On one row they have a space on each side if there is room, to part them from the art. */
static void draw_words(const Figure *figure) {
    const char *label = figure->node->label;
    Rect rect = rect_at(figure, figure->sprite.words);
    char wording[WORDING_BYTES];
    if (figure_has_key_in_words(figure)) {
        snprintf(wording, sizeof wording, "[%c]%s", label[0], label + 1);
    } else {
        bool is_spaced = rect.height == 1 && run_width(run_of(label)) + 2 <= rect.width;
        snprintf(wording, sizeof wording, is_spaced ? " %s " : "%s", label);
    }
    figure_draw_lines(rect, wording, figure->style);
}

static void draw_number(const Figure *figure) {
    char number[WORDING_BYTES];
    Style style = figure->style;
    style.is_bold = true;
    snprintf(number, sizeof number, "%d", figure->pose.value);
    figure_draw_lines(rect_at(figure, figure->sprite.number), number, style);
}

void figure_draw_sprite(const Terminal *terminal, const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    if (sprite->fill == FILL_NONE) {
        draw_layers(figure);
        draw_label(terminal, figure);
    } else {
        draw_filled(figure,
                    sprite->fill == FILL_BAND ? figure_band_rect(terminal, figure) : figure->rect);
    }
    if (sprite->words.is_set) {
        draw_words(figure);
    }
    if (sprite->number.is_set) {
        draw_number(figure);
    }
    if (sprite->hand_tip.length > 0) {
        figure_draw_hand(terminal->stage, figure);
    }
    if (!sprite->hides_glyph) {
        (sprite->glyph.is_set ? draw_placed_glyph : figure_draw_glyph)(figure);
    }
}
