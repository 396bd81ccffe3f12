/* Keeping, erasing, showing and storing strokes. */
#include "story/ink.h"

#include "core/move.h"

enum {
    ERASER_REACH = 45
};

escape_result ink_draw(Ink *ink, Stroke stroke, const escape_point *points) {
    if (ink->stroke_count == INK_STROKE_LIMIT ||
        ink->point_count + stroke.point_count > INK_POINT_LIMIT) {
        return ESCAPE_OUT_OF_INK;
    }
    memcpy(&ink->points[ink->point_count], points, stroke.point_count * sizeof *points);
    ink->point_count = (uint16_t)(ink->point_count + stroke.point_count);
    ink->strokes[ink->stroke_count++] = stroke;
    return ESCAPE_OK;
}

static bool is_near_line(escape_point point, escape_point from, escape_point to) {
    int64_t run_x = to.x - from.x;
    int64_t run_y = to.y - from.y;
    int64_t whole = greatest(run_x * run_x + run_y * run_y, 1);
    int64_t along = clamp((point.x - from.x) * run_x + (point.y - from.y) * run_y, 0, whole);
    int64_t gap_x = from.x + run_x * along / whole - point.x;
    int64_t gap_y = from.y + run_y * along / whole - point.y;
    return gap_x * gap_x + gap_y * gap_y <= (int64_t)ERASER_REACH * ERASER_REACH;
}

/* Positive on one side of the line, and negative on the other. */
static int64_t side_of(escape_point point, escape_point from, escape_point to) {
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

/* A quick sweep can cross a long line with no point of either near the other. */
static bool lines_meet(escape_point from, escape_point to, escape_point other_from,
                       escape_point other_to) {
    return (side_of(from, other_from, other_to) * side_of(to, other_from, other_to) < 0 &&
            side_of(other_from, from, to) * side_of(other_to, from, to) < 0) ||
           is_near_line(from, other_from, other_to) || is_near_line(to, other_from, other_to) ||
           is_near_line(other_from, from, to) || is_near_line(other_to, from, to);
}

static bool are_far_apart(int from, int to, int other_from, int other_to) {
    return least(from, to) > greatest(other_from, other_to) + ERASER_REACH ||
           least(other_from, other_to) > greatest(from, to) + ERASER_REACH;
}

static bool strokes_meet(const escape_point *first, uint32_t first_count,
                         const escape_point *second, uint32_t second_count) {
    for (uint32_t end = 0; end < first_count; end++) {
        escape_point from = first[end > 0 ? end - 1 : 0];
        escape_point to = first[end];
        for (uint32_t other_end = 0; other_end < second_count; other_end++) {
            escape_point other_from = second[other_end > 0 ? other_end - 1 : 0];
            escape_point other_to = second[other_end];
            if (!are_far_apart(from.x, to.x, other_from.x, other_to.x) &&
                !are_far_apart(from.y, to.y, other_from.y, other_to.y) &&
                lines_meet(from, to, other_from, other_to)) {
                return true;
            }
        }
    }
    return false;
}

void ink_erase(Ink *ink, int photo, const escape_point *points, uint32_t point_count) {
    const escape_point *drawn = ink->points;
    int stroke_count = ink->stroke_count;
    ink->stroke_count = 0;
    ink->point_count = 0;
    for (int index = 0; index < stroke_count; index++) {
        Stroke stroke = ink->strokes[index];
        bool is_erased =
            stroke.photo == photo &&
            (points == NULL || strokes_meet(points, point_count, drawn, stroke.point_count));
        if (!is_erased) {
            memmove(&ink->points[ink->point_count], drawn, stroke.point_count * sizeof *drawn);
            ink->point_count = (uint16_t)(ink->point_count + stroke.point_count);
            ink->strokes[ink->stroke_count++] = stroke;
        }
        drawn += stroke.point_count;
    }
}

void ink_show(const Ink *ink, int photo, ViewBuilder *view) {
    const escape_point *points = ink->points;
    for (int index = 0; index < ink->stroke_count; index++) {
        const Stroke *stroke = &ink->strokes[index];
        if (stroke->photo == photo) {
            bool is_pen = stroke->pen == PEN_RED;
            view_add(view, &(Part){.kind = "stroke",
                                   .number = index + 1,
                                   .role = ESCAPE_ROLE_PATH,
                                   .label = is_pen ? TEXT("A red line") : TEXT("A yellow streak"),
                                   .art = is_pen ? "pen" : "highlighter",
                                   .tone = is_pen ? ESCAPE_TONE_RED : ESCAPE_TONE_GOLD,
                                   .states = ESCAPE_STATE_SCENERY});
            view_set_points(view, points, stroke->point_count);
        }
        points += stroke->point_count;
    }
}

void ink_write(ByteWriter *writer, const Ink *ink) {
    bytes_write(writer, ink != NULL ? ink->stroke_count : 0, 2);
    int next_point = 0;
    for (int index = 0; ink != NULL && index < ink->stroke_count; index++) {
        const Stroke *stroke = &ink->strokes[index];
        bytes_write(writer, stroke->photo, 1);
        bytes_write(writer, stroke->pen, 1);
        stroke_write(writer, &ink->points[next_point], stroke->point_count);
        next_point += stroke->point_count;
    }
}

int ink_read(ByteReader *reader, Ink *ink, int photo_count) {
    int stroke_count = (int)bytes_read(reader, 2);
    bytes_require(reader, stroke_count <= INK_STROKE_LIMIT);
    int point_count = 0;
    for (int index = 0; index < stroke_count && !reader->failed; index++) {
        escape_point points[ESCAPE_STROKE_POINTS];
        Stroke stroke = {0};
        stroke.photo = (uint8_t)bytes_read(reader, 1);
        stroke.pen = (uint8_t)bytes_read(reader, 1);
        stroke.point_count = (uint16_t)stroke_read(reader, points);
        point_count += stroke.point_count;
        bool is_sound =
            stroke.photo < photo_count && stroke.pen < PEN_ERASER && point_count <= INK_POINT_LIMIT;
        if (bytes_require(reader, is_sound) && ink != NULL) {
            ink_draw(ink, stroke, points);
        }
    }
    return stroke_count;
}
