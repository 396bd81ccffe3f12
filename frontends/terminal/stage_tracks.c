/* Indicators that run along tracks, and the bands beside them. A column is coarse, so the two are
 * placed together: an indicator is within a band's columns exactly when it is within the band. */
#include "terminal/figure.h"

#include "core/basics.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    QUICKEST_FRAME_MS = 16,
    FRAMES_TO_A_COLUMN = 4
};

typedef struct Track {
    const escape_node *node;
    Rect cells;
    int64_t start; /* its ends, in stage units */
    int64_t end;
} Track;

static bool find_track(const Terminal *terminal, const escape_node *node, Track *track) {
    Sprite sprite;
    if (node->maximum <= node->minimum || !sprite_find_for(node, &sprite) ||
        sprite.span_end <= sprite.span_start) {
        return false;
    }
    Rect box = stage_rect_of(terminal, node, &(escape_pose){.x = node->x, .y = node->y});
    Rect cells = {box.column + sprite.track.column, box.row + sprite.track.row, sprite.track.width,
                  1};
    *track = (Track){node, cells, (int64_t)node->x + sprite.span_start,
                     (int64_t)node->x + sprite.span_end};
    return true;
}

static int64_t place_of(const Track *track, int32_t value) {
    const escape_node *node = track->node;
    return track->start + (track->end - track->start) * ((int64_t)value - node->minimum) /
                              ((int64_t)node->maximum - node->minimum);
}

static int column_at(const Track *track, int64_t place) {
    int64_t length = track->end - track->start;
    int64_t along = clamp(place - track->start, 0, length);
    return track->cells.column + (int)((along * (track->cells.width - 1) + length / 2) / length);
}

/* A band lies over its track's box, or right under it. */
static bool lies_along(const escape_node *band, const escape_node *holder) {
    return band->y >= holder->y && band->y <= (int64_t)holder->y + holder->height &&
           band->x >= holder->x && band->x < (int64_t)holder->x + holder->width;
}

Rect figure_band_rect(const Terminal *terminal, const Figure *figure) {
    const escape_node *band = figure->node;
    Rect rect = figure->rect;
    Track track;
    FOR_EACH_IN(node, view_of(terminal), ESCAPE_REGION_STAGE) {
        if (lies_along(band, node) && find_track(terminal, node, &track)) {
            rect.column = column_at(&track, band->x);
            rect.width = column_at(&track, (int64_t)band->x + band->width) - rect.column + 1;
        }
    }
    return rect;
}

static int column_among_bands(const Terminal *terminal, const Track *track, int64_t place) {
    int column = column_at(track, place);
    Sprite sprite;
    FOR_EACH_IN(band, view_of(terminal), ESCAPE_REGION_STAGE) {
        if (!lies_along(band, track->node) || !sprite_find_for(band, &sprite) ||
            sprite.fill != FILL_BAND) {
            continue;
        }
        int64_t band_end = (int64_t)band->x + band->width;
        if (place < band->x) {
            column = smaller(column, column_at(track, band->x) - 1);
        } else if (place > band_end) {
            column = larger(column, column_at(track, band_end) + 1);
        }
    }
    return column;
}

static void keep_up_with(Terminal *terminal, const Track *track) {
    const escape_node *node = track->node;
    if (node_runs_value(node) && node_is_moving(node, driver_time_ms(terminal->driver))) {
        int columns = abs(column_at(track, place_of(track, node->motion.to.value)) -
                          column_at(track, place_of(track, node->value)));
        int frame_ms = (int)(node->motion.duration_ms / (FRAMES_TO_A_COLUMN * larger(columns, 1)));
        terminal_want_frame(terminal, larger(frame_ms, QUICKEST_FRAME_MS));
    }
}

void figure_draw_indicator(Terminal *terminal, const Figure *figure) {
    char name[ESCAPE_ID_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)figure->sprite.indicator.length,
             figure->sprite.indicator.start);
    Track track;
    Sprite indicator;
    if (!find_track(terminal, figure->node, &track) || !sprite_find(name, &indicator)) {
        return;
    }
    int column = column_among_bands(terminal, &track, place_of(&track, figure->pose.value));
    Style style = figure->style;
    style.is_bold = true;
    for (int line = 0; line < indicator.height; line++) {
        sprite_draw_row(&indicator, line, column - indicator.width / 2,
                        track.cells.row - indicator.height / 2 + line, style);
    }
    keep_up_with(terminal, &track);
}
