/* Keeping the game told of the table's size, and painting its frames. */
#include "sdl/desk.h"

#include "sdl/paint/pixels.h"

enum {
    USUAL_REM = 17,
    SLOW_STILL_US = 7000,
    STOCK_TABLEFULS = 14,
    LEAST_STOCK_BYTES = 40 * 1024 * 1024
};

void table_close(Table *table) {
    if (table->is_open) {
        brush_close(&table->brush);
        g_clear_pointer(&table->still.cairo, cairo_destroy);
    }
    *table = (Table){0};
}

/* X11 calls a 4K screen's pixels points, so there the size of text says how large things should be.
 */
static float unit_for(const Desk *desk) {
    return fmaxf(desk->canvas->density, floorf(desk->canvas->rem / desk->text_scale / USUAL_REM));
}

static int16_t whole_units(float length) {
    return (int16_t)within(length, INT16_MIN, INT16_MAX);
}

escape_point table_point_at(const Table *table, Spot spot) {
    float unit = fmaxf(table->brush.unit, 1);
    return (escape_point){whole_units(roundf((spot.x - table->area.x) / unit)),
                          whole_units(roundf((spot.y - table->area.y) / unit))};
}

void table_place(Desk *desk, Area area) {
    Table *table = &desk->table;
    table->drones = (Drones){0};
    table->is_sharpening = false;
    if (area_is_empty(area)) {
        table->size = (escape_point){0, 0};
        /* Its pictures are kept for as long as the player is in Nook. */
        if (!desk_is_solo(desk)) {
            table_close(table);
        }
        return;
    }
    if (!table->is_open) {
        table->is_open = true;
        brush_open(&table->brush);
    }
    float unit = unit_for(desk);
    if (table->still.cairo == NULL || area.width != table->area.width ||
        area.height != table->area.height || unit != table->brush.unit) {
        g_clear_pointer(&table->still.cairo, cairo_destroy);
        table->still = (Still){.cairo = pixels_begin((int)area.width, (int)area.height)};
    }
    table->area = area;
    table->brush.unit = unit;
    escape_point size = {whole_units(ceilf(area.width / unit)),
                         whole_units(ceilf(area.height / unit))};
    if (size.x != table->size.x || size.y != table->size.y ||
        view_of(desk)->scene != table->scene) {
        table->size = size;
        table->scene = view_of(desk)->scene;
        driver_give_input(desk->driver, ESCAPE_INPUT_SIZE, 0, size);
    }
}

static const escape_mark *mark_at(const escape_frame *frame, uint32_t index) {
    return (const void *)((const char *)frame->marks + (size_t)index * frame->mark_size);
}

/* False if it is rough. */
static bool paint_layer(Brush *brush, cairo_t *cairo, const escape_frame *frame, bool is_moving) {
    uint32_t end = is_moving ? frame->mark_count : frame->still_count;
    brush->cairo = cairo;
    brush->is_moving = is_moving;
    stock_begin_layer(&brush->stock);
    for (uint32_t index = is_moving ? frame->still_count : 0; index < end; index++) {
        brush_paint(brush, mark_at(frame, index));
    }
    return !brush->stock.is_rough;
}

static void supply_brush(Desk *desk, const escape_frame *frame) {
    Table *table = &desk->table;
    Brush *brush = &table->brush;
    size_t tableful = (size_t)(table->area.width * table->area.height) * sizeof(uint32_t);
    brush->canvas = desk->canvas;
    brush->style = frame->style;
    print_follow(&brush->print, desk->canvas, frame, brush->unit);
    stock_follow(&brush->stock, desk->driver, frame, &brush->print,
                 MAX(STOCK_TABLEFULS * tableful, LEAST_STOCK_BYTES));
}

/* While the camera moves it is painted in every frame, and is hurried if it could not keep up. */
static void paint_still(Still *still, Brush *brush, const escape_frame *frame) {
    int64_t start_us = g_get_monotonic_time();
    bool is_changing = still->frame_number + 1 == brush->canvas->frame_number &&
                       (frame->still_version != still->version || still->is_rough);
    still->is_hurried = brush->is_hurried = is_changing && still->is_slow;
    still->is_rough = !paint_layer(brush, still->cairo, frame, false);
    brush->is_hurried = false;
    if (!still->is_hurried) {
        still->is_slow = g_get_monotonic_time() - start_us > SLOW_STILL_US;
    }
    still->version = frame->still_version;
    still->edition = brush->print.edition;
    still->frame_number = brush->canvas->frame_number;
}

/* The version that need not be painted again, or 0. */
static uint32_t kept_version(const Table *table) {
    const Still *still = &table->still;
    bool is_outdated = still->edition != table->brush.print.edition;
    return still->is_rough || still->is_hurried || is_outdated ? 0 : still->version;
}

/* False if another frame would do better. */
static bool paint_frame(Table *table, Canvas *canvas, const escape_frame *frame) {
    Brush *brush = &table->brush;
    if (frame->still_count > 0) {
        paint_still(&table->still, brush, frame);
    }
    cairo_t *cairo = canvas_lend(canvas, table->area);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cairo, cairo_get_target(table->still.cairo), 0, 0);
    cairo_paint(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    bool is_finished = paint_layer(brush, cairo, frame, true);
    canvas_take_back(canvas, table->area);
    bool has_more = frame->still_count > 0 || stock_prepare(&brush->stock);
    table->is_sharpening = has_more || brush->print.job != NULL;
    return is_finished && !has_more;
}

void table_draw(Desk *desk) {
    Table *table = &desk->table;
    Canvas *canvas = desk->canvas;
    const escape_node *node = view_table(view_of(desk));
    desk->targets.part = PART_STAGE;
    Target *target = targets_add_for(desk, node, table->area, COMMAND_PLAY, 0, node->label);
    target->is_stop = node_is(node, ESCAPE_STATE_PRIMARY);

    const escape_frame *frame = driver_frame(desk->driver, kept_version(table));
    if (frame == NULL) {
        return;
    }
    supply_brush(desk, frame);
    bool is_finished = paint_frame(table, canvas, frame);
    table->cursor = frame->cursor;
    table->drones =
        (Drones){frame->hum_volume, frame->hum_cents, frame->hum_pan, frame->slide_volume};
    int64_t wait_ms = is_finished ? driver_frame_wait_ms(desk->driver, frame) : 0;
    if (wait_ms != ESCAPE_NEVER) {
        canvas_wake_in(canvas, (uint64_t)wait_ms);
    }
}
