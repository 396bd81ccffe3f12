/* Which part of the table is on the screen. A move is known whole from its start, so the camera
 * can be asked about any moment. */
#include "nook/play/play.h"

enum {
    FITTED_PERCENT = 84,
    CLOSEST_PERCENT = 400,
    MAP_PERCENT = 34,
    MAP_INSET = PIXELS(12)
};

const Cut *shown_cut(const Nook *game) {
    return game->flow.scene == SCENE_OFFER ? &game->offered_cut : &game->cut;
}

/* The tray's place, which the rewards take over. */
static int32_t foot_height(const Nook *game) {
    return game->flow.scene >= SCENE_TABLE ? tray_height(game) : 0;
}

static Vector room_above_foot(const Nook *game) {
    return (Vector){game->camera.size.x, game->camera.size.y - foot_height(game)};
}

static Area whole_table(const Nook *game) {
    const Cut *cut = shown_cut(game);
    Area centres = {times(cut->margin, -1, 1), plus(cut->board, cut->margin)};
    return area_grown(centres, cut_side(cut));
}

static int32_t zoom_to_fit(Area area, Vector room) {
    Vector size = minus(area.last, area.first);
    return (int32_t)clamp(least((int64_t)room.x * WHOLE / greatest(size.x, 1),
                                (int64_t)room.y * WHOLE / greatest(size.y, 1)),
                          LEAST_ZOOM, MOST_ZOOM);
}

Shot camera_at(const Nook *game, int64_t time_ms) {
    const Camera *camera = &game->camera;
    int32_t share = ease(CURVE_OUT_CUBIC, time_ms - camera->moved_ms, CAMERA_MS);
    int32_t zoom = blend(camera->from.zoom, camera->to.zoom, share);
    /* Weighed by the zoom, the point that is zoomed about stays still all the way. */
    int64_t weighed = least((int64_t)share * camera->to.zoom / zoom, WHOLE);
    return (Shot){between(camera->from.centre, camera->to.centre, weighed), zoom};
}

Vector to_screen(const Nook *game, Shot shot, Vector point) {
    return plus(times(game->camera.size, 1, 2), times(minus(point, shot.centre), shot.zoom, WHOLE));
}

Vector to_board(const Nook *game, Shot shot, Vector point) {
    return plus(shot.centre, times(minus(point, times(game->camera.size, 1, 2)), WHOLE, shot.zoom));
}

Vector camera_point(const Nook *game, Vector point) {
    return to_board(game, camera_at(game, now_in(game)), point);
}

Area camera_view(const Nook *game) {
    return (Area){to_board(game, game->camera.to, (Vector){0, 0}),
                  to_board(game, game->camera.to, room_above_foot(game))};
}

Vector camera_resisted(const Nook *game, Vector point) {
    Vector last = to_board(game, game->camera.to, game->camera.size);
    return between(kept_within(point, camera_view(game).first, last), point, WHOLE / 3);
}

/* ---- Moving ----------------------------------------------------------------------------- */

static int32_t allowed_zoom(const Nook *game, int64_t zoom) {
    Vector room = room_above_foot(game);
    int32_t fitted = zoom_to_fit((Area){{0, 0}, shown_cut(game)->board}, room);
    int64_t closest = greatest(PERCENT(CLOSEST_PERCENT), (int64_t)fitted * 2);
    return (int32_t)clamp(zoom, zoom_to_fit(whole_table(game), room), least(closest, MOST_ZOOM));
}

void camera_go(Nook *game, Shot shot, bool is_smooth) {
    Camera *camera = &game->camera;
    Area table = whole_table(game);
    shot = (Shot){kept_within(shot.centre, table.first, table.last), allowed_zoom(game, shot.zoom)};
    is_smooth &= !game->comforts.has_less_motion;
    camera->from = is_smooth ? camera_at(game, now_in(game)) : shot;
    camera->to = shot;
    camera->moved_ms = now_in(game);
    camera->is_fitted = false;
}

static Shot shot_of(const Nook *game, Area area) {
    int32_t zoom = zoom_to_fit(area, times(room_above_foot(game), FITTED_PERCENT, 100));
    zoom = allowed_zoom(game, zoom);
    Vector below = times((Vector){0, foot_height(game) / 2}, WHOLE, zoom);
    return (Shot){plus(area_middle(area), below), zoom};
}

void camera_frame(Nook *game, Area area) {
    camera_go(game, shot_of(game, area), true);
}

void camera_fit(Nook *game, bool is_smooth) {
    camera_go(game, shot_of(game, (Area){{0, 0}, shown_cut(game)->board}), is_smooth);
    game->camera.is_fitted = true;
}

void camera_resize(Nook *game, Vector size) {
    Camera *camera = &game->camera;
    camera->size =
        kept_within(size, (Vector){LEAST_SCREEN, LEAST_SCREEN}, (Vector){MOST_SCREEN, MOST_SCREEN});
    if (camera->is_fitted) {
        camera_fit(game, false);
    } else {
        camera_go(game, camera->to, false);
    }
}

/* Smooth moves add up from where the last will end; a direct one takes hold of what is seen. */
static Shot starting_shot(const Nook *game, bool is_smooth) {
    return is_smooth ? game->camera.to : camera_at(game, now_in(game));
}

void camera_pan(Nook *game, Vector shift, bool is_smooth) {
    Shot shot = starting_shot(game, is_smooth);
    shot.centre = minus(shot.centre, times(shift, WHOLE, shot.zoom));
    camera_go(game, shot, is_smooth);
}

void camera_zoom(Nook *game, int32_t factor, Vector about, bool is_smooth) {
    Shot shot = starting_shot(game, is_smooth);
    Vector fixed = to_board(game, shot, about);
    shot.zoom = allowed_zoom(game, (int64_t)shot.zoom * factor / WHOLE);
    shot.centre = plus(shot.centre, minus(fixed, to_board(game, shot, about)));
    camera_go(game, shot, is_smooth);
}

void camera_reveal(Nook *game, Vector point) {
    Area view = camera_view(game);
    Vector size = minus(view.last, view.first);
    view = area_grown(view, -(int32_t)least(cut_side(&game->cut) / 2, least(size.x, size.y) / 4));
    if (!area_has(view, point)) {
        Shot shot = game->camera.to;
        shot.centre = plus(shot.centre, minus(point, kept_within(point, view.first, view.last)));
        camera_go(game, shot, true);
    }
}

/* ---- The overview ----------------------------------------------------------------------- */

static int32_t map_zoom(const Nook *game) {
    return zoom_to_fit(whole_table(game), times(room_above_foot(game), MAP_PERCENT, 100));
}

Area map_area(const Nook *game) {
    Area table = whole_table(game);
    Vector size = times(minus(table.last, table.first), map_zoom(game), WHOLE);
    Vector first = {game->camera.size.x - MAP_INSET - size.x, 2 * MAP_INSET};
    return (Area){first, plus(first, size)};
}

Shot map_shot(const Nook *game) {
    Vector aside = minus(area_middle(map_area(game)), times(game->camera.size, 1, 2));
    int32_t zoom = map_zoom(game);
    return (Shot){minus(area_middle(whole_table(game)), times(aside, WHOLE, zoom)), zoom};
}
