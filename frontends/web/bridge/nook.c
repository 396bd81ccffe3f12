/* Nook: raw input for its table, the frames that are drawn there, and what the page tells it. */
#include "web/bridge/bridge.h"

#include "core/basics.h"

#include <stddef.h>

/* src/core/frame.ts reads these where they lie, by the number of each 32-bit word. */
#ifdef __wasm__
_Static_assert(offsetof(escape_frame, still_version) == 2 * 4, "a frame has changed");
_Static_assert(offsetof(escape_frame, marks) == 19 * 4, "a frame has changed");
_Static_assert(offsetof(escape_mark, text) == 11 * 4, "a mark has changed");
_Static_assert(offsetof(escape_outline, points) == 4 * 4, "an outline has changed");
#endif

static const char *problem_in(escape_result result) {
    return result == ESCAPE_OK ? NULL : escape_result_message(result);
}

bool bridge_table_takes_key(int key) {
    return view_table_takes_key(play_view(), key);
}

void bridge_give_input(int kind, int number, int x, int y) {
    escape_point point = {(int16_t)clamp(x, INT16_MIN, INT16_MAX),
                          (int16_t)clamp(y, INT16_MIN, INT16_MAX)};
    Effect effect = app_give_input(menus_app(), kind, number, point);
    if (effect.kind == EFFECT_ACT) {
        local_apply(alone_game(), &effect.action);
    }
}

const escape_frame *bridge_frame(uint32_t still_version) {
    return local_frame(alone_game(), still_version);
}

const escape_outline *bridge_outline(uint32_t piece) {
    static escape_outline outline = {.size = sizeof outline};
    escape_result result = escape_table_outline(local_game(alone_game()), piece, &outline);
    return result == ESCAPE_OK ? &outline : NULL;
}

void bridge_open_pictures(const uint8_t *trials, size_t length) {
    local_open_pictures(alone_game(), trials, length, app_finished_rooms(menus_app()));
}

const char *bridge_give_challenge(const char *text) {
    return problem_in(local_give_challenge(alone_game(), text));
}

const char *bridge_give_photo(const char *name, int width, int height) {
    return problem_in(local_give_photo(alone_game(), name, width, height));
}

void bridge_give_colours(const uint8_t *pixels) {
    local_give_colours(alone_game(), pixels);
}
