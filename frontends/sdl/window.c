/* Opening windows, choosing how they are rendered, and drawing a frame. */
#include "sdl/window.h"

#include "sdl/paint/pixels.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 640,
    LEAST_HEIGHT = 480,
    ICON_PIXELS = 64,
    TITLE_BAR_POINTS = 40
};

/* SDL has no closed hand. */
static const SDL_SystemCursor TABLE_CURSORS[] = {
    [ESCAPE_CURSOR_PLAIN] = SDL_SYSTEM_CURSOR_ARROW,
    [ESCAPE_CURSOR_OPEN_HAND] = SDL_SYSTEM_CURSOR_HAND,
    [ESCAPE_CURSOR_CLOSED_HAND] = SDL_SYSTEM_CURSOR_SIZEALL,
};

const char *window_find_display(void) {
    /* With no display SDL settles for drawing into memory, which only one who asks for it wants. */
    bool is_asked_for = SDL_getenv("SDL_VIDEODRIVER") != NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return SDL_GetError();
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                     strcmp(driver, "evdev") == 0;
    return is_unseen && !is_asked_for ? "No X11 or Wayland display answers" : NULL;
}

static void set_icon(Window *window, const Art *art) {
    const Picture *emblem = art_picture(art, "emblem");
    Sitting sitting = {ICON_PIXELS, ICON_PIXELS, .crop = {0, 0, ICON_PIXELS, ICON_PIXELS}};
    cairo_surface_t *painted =
        emblem != NULL ? easel_paint(emblem, &sitting, FINISH_NONE).surface : NULL;
    if (painted != NULL) {
        SDL_Surface *icon = pixels_view(painted, SDL_PIXELFORMAT_ARGB8888);
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
        cairo_surface_destroy(painted);
    }
}

/* Two thirds of a large screen, and no more than all of a small one. */
static Size usual_size(void) {
    SDL_Rect screen = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    float scale =
        fmaxf(fminf((float)screen.w / USUAL_WIDTH, (float)screen.h / USUAL_HEIGHT) * 2 / 3, 1);
    return (Size){fminf(USUAL_WIDTH * scale, (float)screen.w),
                  fminf(USUAL_HEIGHT * scale, (float)screen.h)};
}

bool window_open(Window *window, Studio *studio, Size size, bool is_second) {
    size = size.width > 0 ? size : usual_size();
    *window = (Window){.handle = SDL_CreateWindow("EscapeTogether", SDL_WINDOWPOS_CENTERED,
                                                  SDL_WINDOWPOS_CENTERED, (int)size.width,
                                                  (int)size.height,
                                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)};
    Output output;
    /* If both waited for the screen, each would have every other frame. */
    if (window->handle == NULL || !(output_open_gpu(&output, window->handle, !is_second) ||
                                    output_open_software(&output, window->handle))) {
        g_clear_pointer(&window->handle, SDL_DestroyWindow);
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    set_icon(window, studio->art);
    canvas_open(&window->canvas, output);
    gallery_open(&window->canvas, studio);
    return true;
}

void window_close(Window *window) {
    if (window->handle != NULL) {
        g_clear_pointer(&window->cursor, SDL_FreeCursor);
        gallery_close(&window->canvas);
        canvas_close(&window->canvas);
        g_clear_pointer(&window->handle, SDL_DestroyWindow);
    }
}

static void move_to(Window *window, SDL_Rect place) {
    SDL_SetWindowSize(window->handle, place.w, place.h);
    SDL_SetWindowPosition(window->handle, place.x, place.y);
}

void window_share_screens(Window *first, Window *second) {
    int display = SDL_GetWindowDisplayIndex(first->handle);
    int display_count = SDL_GetNumVideoDisplays();
    SDL_Rect screen;
    if (display_count > 1) {
        int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((display + 1) % display_count);
        SDL_SetWindowPosition(second->handle, middle, middle);
    } else if (SDL_GetDisplayUsableBounds(display, &screen) == 0) {
        window_set_full_screen(first, false);
        SDL_Rect *usual = &first->usual_place;
        SDL_GetWindowPosition(first->handle, &usual->x, &usual->y);
        SDL_GetWindowSize(first->handle, &usual->w, &usual->h);
        SDL_Rect half = {screen.x, 0, MAX(MIN(usual->w, screen.w / 2), LEAST_WIDTH),
                         MIN(usual->h, screen.h - TITLE_BAR_POINTS)};
        half.y = screen.y + (screen.h - half.h) / 2;
        move_to(first, half);
        half.x = screen.x + screen.w - half.w;
        move_to(second, half);
    }
}

void window_stop_sharing(Window *window) {
    if (!SDL_RectEmpty(&window->usual_place)) {
        move_to(window, window->usual_place);
        window->usual_place = (SDL_Rect){0};
    }
    /* The one that has closed may have had the keyboard. */
    SDL_SetWindowInputFocus(window->handle);
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(SDL_GetWindowTitle(window->handle), title) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void window_set_full_screen(Window *window, bool is_full_screen) {
    if (is_full_screen != window->is_full_screen) {
        window->is_full_screen = is_full_screen;
        SDL_SetWindowFullscreen(window->handle, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

Spot window_spot(const Window *window, int x, int y) {
    return (Spot){(float)x * window->canvas.density, (float)y * window->canvas.density};
}

static SDL_SystemCursor cursor_for(const Desk *desk) {
    const Target *target = &desk->attention.hovered;
    const escape_node *node = node_of(desk, target->id);
    if (!desk->attention.has_hovered || (node != NULL && node->verbs == 0)) {
        return SDL_SYSTEM_CURSOR_ARROW;
    }
    switch (target->command) {
    case COMMAND_PLAY:
        return TABLE_CURSORS[MIN(desk->table.cursor, ESCAPE_CURSOR_CLOSED_HAND)];
    case COMMAND_NOTHING:
    case COMMAND_SCROLL:
        return SDL_SYSTEM_CURSOR_ARROW;
    case COMMAND_TYPE:
        return SDL_SYSTEM_CURSOR_IBEAM;
    case COMMAND_AIM:
    case COMMAND_DRAW:
        return SDL_SYSTEM_CURSOR_CROSSHAIR;
    default:
        return SDL_SYSTEM_CURSOR_HAND;
    }
}

static void shape_cursor(Window *window) {
    SDL_SystemCursor shape = cursor_for(window->desk);
    if (shape != window->cursor_shape) {
        SDL_Cursor *before = window->cursor;
        window->cursor_shape = shape;
        window->cursor = SDL_CreateSystemCursor(shape);
        SDL_SetCursor(window->cursor);
        SDL_FreeCursor(before);
    }
}

void window_draw(Window *window, uint64_t now_ms) {
    Canvas *canvas = &window->canvas;
    uint64_t start_ns = uv_hrtime();
    canvas_begin_frame(canvas, now_ms);
    desk_draw(window->desk);
    canvas_end_frame(canvas);
    gallery_end_frame(canvas);
    /* Waiting for the screen is no fault of the particles. */
    float cost_ms = (float)(uv_hrtime() - start_ns) / 1e6F;
    particles_judge_frame(&window->desk->particles, cost_ms);
    canvas->frame_cost_ms = mix(canvas->frame_cost_ms, cost_ms, 0.1F);
    canvas->output.kind->present(&canvas->output);
    window->frame_ms = (float)(uv_hrtime() - start_ns) / 1e6F;
    window->frame_count++;
    shape_cursor(window);
    window->is_stale = false;
}
