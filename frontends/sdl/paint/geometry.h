/* Places and rectangles in a window, in its pixels. */
#ifndef SDL_PAINT_GEOMETRY_H
#define SDL_PAINT_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define TURN_RADIANS 6.2831853F

typedef struct Spot {
    float x;
    float y;
} Spot;

typedef struct Size {
    float width;
    float height;
} Size;

typedef struct Area {
    float x;
    float y;
    float width;
    float height;
} Area;

static inline float within(float value, float minimum, float maximum) {
    return fmaxf(minimum, fminf(value, maximum));
}

static inline float mix(float from, float to, float part) {
    return from + (to - from) * part;
}

static inline float spot_distance(Spot from, Spot to) {
    return hypotf(to.x - from.x, to.y - from.y);
}

/* Clockwise. */
static inline Spot spot_turned(Spot spot, Spot pivot, float degrees) {
    float radians = degrees / 360 * TURN_RADIANS;
    Spot arm = {spot.x - pivot.x, spot.y - pivot.y};
    return (Spot){pivot.x + arm.x * cosf(radians) - arm.y * sinf(radians),
                  pivot.y + arm.x * sinf(radians) + arm.y * cosf(radians)};
}

static inline float area_right(Area area) {
    return area.x + area.width;
}

static inline float area_bottom(Area area) {
    return area.y + area.height;
}

static inline Spot area_centre(Area area) {
    return (Spot){area.x + area.width / 2, area.y + area.height / 2};
}

static inline Area area_about(Spot centre, float width, float height) {
    return (Area){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* A negative margin makes it larger. */
static inline Area area_inset(Area area, float across, float down) {
    return (Area){area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

static inline Area area_moved(Area area, float across, float down) {
    return (Area){area.x + across, area.y + down, area.width, area.height};
}

static inline Area area_with_height(Area area, float height) {
    return (Area){area.x, area.y, area.width, height};
}

static inline bool area_is_empty(Area area) {
    return area.width <= 0 || area.height <= 0;
}

static inline bool area_holds(Area area, Spot spot) {
    return spot.x >= area.x && spot.x < area_right(area) && spot.y >= area.y &&
           spot.y < area_bottom(area);
}

static inline Area area_overlap(Area first, Area second) {
    Spot corner = {fmaxf(first.x, second.x), fmaxf(first.y, second.y)};
    return (Area){corner.x, corner.y, fminf(area_right(first), area_right(second)) - corner.x,
                  fminf(area_bottom(first), area_bottom(second)) - corner.y};
}

static inline Area area_around(Area first, Area second) {
    Spot corner = {fminf(first.x, second.x), fminf(first.y, second.y)};
    return (Area){corner.x, corner.y, fmaxf(area_right(first), area_right(second)) - corner.x,
                  fmaxf(area_bottom(first), area_bottom(second)) - corner.y};
}

/* Each of these cuts a strip from one side of an area, and gives it. */

static inline Area cut_top(Area *area, float height) {
    area->y += height;
    area->height -= height;
    return (Area){area->x, area->y - height, area->width, height};
}

static inline Area cut_bottom(Area *area, float height) {
    area->height -= height;
    return (Area){area->x, area_bottom(*area), area->width, height};
}

static inline Area cut_left(Area *area, float width) {
    area->x += width;
    area->width -= width;
    return (Area){area->x - width, area->y, width, area->height};
}

static inline Area cut_right(Area *area, float width) {
    area->width -= width;
    return (Area){area_right(*area), area->y, width, area->height};
}

#endif
