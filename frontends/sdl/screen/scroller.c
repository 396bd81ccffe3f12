/* Scrolling, and the signs that there is more to see. */
#include "sdl/desk.h"

enum {
    GLIDE_MS = 220,
    WORTH_SCROLLING_POINTS = 14 /* less than this below the fold is only a paper's edge */
};

static const float NOTCH_REMS = 3;

Area scroller_begin(Desk *desk, int which, Key contents, Area area, float height) {
    Scroller *scroller = &desk->scrollers[which];
    scroller->is_fresh = scroller->contents != contents;
    scroller->contents = contents;
    scroller->area = area;
    scroller->reach = fmaxf(height - area.height, 0);
    scroller->goal = scroller->is_fresh ? 0 : within(scroller->goal, 0, scroller->reach);
    Key key = key_with_number(contents, which);
    scroller->offset = roundf(ease_to(desk->canvas, key, scroller->goal, GLIDE_MS));

    /* Glows reach a little past the sides, and past the ends of what has no need to scroll. */
    float spare = rems(desk, 1);
    scroller->clip_before =
        canvas_clip(desk->canvas, area_inset(area, -spare, scroller->reach > 0 ? 0 : -spare));
    desk->targets.scroller = which;
    if (scroller->reach > 0) {
        targets_add(desk, area, COMMAND_SCROLL, which, "Scroll");
    }
    return (Area){area.x, area.y - scroller->offset, area.width, height};
}

void scroller_start_at_end(Desk *desk, int which, Key contents, float height) {
    Scroller *scroller = &desk->scrollers[which];
    scroller->goal = scroller->contents != contents ? height : scroller->goal;
    scroller->contents = contents;
}

static void draw_read_on(Desk *desk, int which) {
    Area area = desk->scrollers[which].area;
    area = cut_bottom(&area, touch_size(desk));
    area = cut_right(&area, touch_size(desk));
    /* The scroller itself is a stop already. */
    targets_add(desk, area, COMMAND_READ_ON, which, "Read on")->is_stop = false;
    Plate plate = {.fill = DEEP, .edge = GOLD, .corner = area.width};
    shape_plate(desk->canvas, area_inset(area, rems(desk, 0.3F), rems(desk, 0.3F)), plate,
                (Manner){0});
    gallery_draw(desk->canvas, art_picture(&desk->house->art, "icon_right"),
                 area_about(area_centre(area), rems(desk, 1.4F), rems(desk, 1.4F)),
                 TREATMENT_STENCIL, (Manner){.angle = 90, .tint = BRIGHT_GOLD});
}

void scroller_end(Desk *desk, int which) {
    const Scroller *scroller = &desk->scrollers[which];
    Area area = scroller->area;
    if (scroller->reach > 0) {
        float length = area.height * area.height / (area.height + scroller->reach);
        Area bar = {area_right(area) + points(desk, 2),
                    area.y + (area.height - length) * scroller->offset / scroller->reach,
                    points(desk, 4), length};
        shape_plate(desk->canvas, bar, (Plate){.fill = LINE, .corner = bar.width}, (Manner){0});
    }
    if (which == SCROLLER_READING &&
        scroller->reach - scroller->goal > points(desk, WORTH_SCROLLING_POINTS)) {
        draw_read_on(desk, which);
    }
    canvas_restore_clip(desk->canvas, scroller->clip_before);
    desk->targets.scroller = NO_SCROLLER;
}

static bool scroll_to(Desk *desk, int which, float goal) {
    Scroller *scroller = &desk->scrollers[which];
    goal = within(goal, 0, scroller->reach);
    if (goal == scroller->goal) {
        return false;
    }
    scroller->goal = goal;
    desk->canvas->is_unsettled = true;
    canvas_wake_in(desk->canvas, 0);
    return true;
}

void scroller_reveal(Desk *desk, int which, Area area) {
    if (which != NO_SCROLLER && !desk->canvas->is_measuring) {
        const Scroller *scroller = &desk->scrollers[which];
        float top = roundf(area.y - scroller->area.y + scroller->offset);
        float lowest = top + area.height - scroller->area.height;
        scroll_to(desk, which, fminf(top, fmaxf(scroller->goal, ceilf(lowest))));
    }
}

bool scroller_drag(Desk *desk, int which, float pixels) {
    return which != NO_SCROLLER && scroll_to(desk, which, desk->scrollers[which].goal + pixels);
}

bool scroller_nudge(Desk *desk, int which, float notches) {
    return scroller_drag(desk, which, rems(desk, NOTCH_REMS) * notches);
}

void scroller_turn_page(Scroller *scroller) {
    bool is_at_end = scroller->goal >= scroller->reach;
    scroller->goal = is_at_end ? 0 : scroller->goal + scroller->area.height * 0.8F;
}
