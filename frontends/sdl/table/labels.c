/* The marks that are words. Every piece may have a number, so each is kept at its last size. */
#include "sdl/table/brush.h"

#include "sdl/paint/text.h"

enum {
    LABEL_LIMIT = 3000,
    HAND_SIZE = 56 /* what is as large as this is a title */
};

/* Garamond is small for its size. */
static const float ENLARGEMENT = 1.12F;

typedef struct Label {
    Key key;
    float size;
    float width; /* of its letters */
    cairo_surface_t *surface;
} Label;

static void free_label(void *memory) {
    Label *label = memory;
    g_clear_pointer(&label->surface, cairo_surface_destroy);
    g_free(label);
}

GHashTable *brush_create_labels(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_label);
}

static Label *label_for(Brush *brush, const escape_mark *mark) {
    Key key = key_with_number(key_of(mark->text), mark_solid_colour(mark));
    key = key_with_number(key, brush->canvas->is_dyslexic);
    Label *label = g_hash_table_lookup(brush->labels, &key);
    if (label == NULL) {
        if (g_hash_table_size(brush->labels) >= LABEL_LIMIT) {
            g_hash_table_remove_all(brush->labels);
        }
        label = g_new0(Label, 1);
        label->key = key;
        g_hash_table_insert(brush->labels, &label->key, label);
    }
    return label;
}

/* The whole size at which it is as tall as the mark, or else as wide. */
static float fitting_size(const Brush *brush, const escape_mark *mark, const Label *label) {
    float size = brush_length(brush, mark->height) * ENLARGEMENT;
    if (label->width > 0) {
        size = fminf(size, label->size * brush_length(brush, mark->width) / label->width);
    }
    return fmaxf(size, 1);
}

static void repaint(Brush *brush, const escape_mark *mark, Label *label, float size) {
    int64_t start_us = g_get_monotonic_time();
    Type type = {roundf(size), mark_solid_colour(mark),
                 .style = mark->height >= HAND_SIZE * ESCAPE_FINE ? TEXT_HAND : TEXT_BOLD};
    g_clear_pointer(&label->surface, cairo_surface_destroy);
    label->surface = text_paint_apart(brush->canvas, mark->text, type, &label->width);
    label->size = type.size;
    brush->stock.allowance_us -= g_get_monotonic_time() - start_us;
}

void brush_paint_text(Brush *brush, const escape_mark *mark) {
    Label *label = label_for(brush, mark);
    float size = fitting_size(brush, mark, label);
    bool is_stretched = fabsf(size - label->size) >= 1;
    if (is_stretched && (brush->stock.allowance_us > 0 || brush->is_moving)) {
        repaint(brush, mark, label, size);
        /* Only now is it known how wide the words are. */
        size = fitting_size(brush, mark, label);
        if (size <= label->size - 1) {
            repaint(brush, mark, label, size);
        }
        is_stretched = false;
    }
    brush->stock.is_rough = brush->stock.is_rough || is_stretched;
    if (label->surface == NULL) {
        return;
    }
    Spot centre = {roundf((float)cairo_image_surface_get_width(label->surface) / 2),
                   roundf((float)cairo_image_surface_get_height(label->surface) / 2)};
    Spot place = brush_place(brush, mark);
    brush_stamp(brush, label->surface, centre, (Spot){roundf(place.x), roundf(place.y)},
                is_stretched ? size / label->size : 1, 0, mark_opacity(mark));
    if (brush->is_moving && brush->canvas->words != NULL) {
        g_ptr_array_add(brush->canvas->words, g_strdup(mark->text));
    }
}
