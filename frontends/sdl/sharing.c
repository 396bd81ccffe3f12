/* Two players at this computer: a window each, or one that changes hands. */
#include "sdl/client.h"

static Desk *desk_at(Client *client, int index) {
    return &client->players[index].desk;
}

void sharing_adopt_companion(Client *client) {
    Desk *second = desk_at(client, 1);
    if (second->driver == NULL && desk_at(client, 0)->driver != NULL) {
        second->driver = driver_companion(desk_at(client, 0)->driver);
    }
}

static void open_second_window(Client *client) {
    Window *first = &client->windows[0];
    Window *second = &client->windows[1];
    if (!window_open(second, &client->studio, client->options->size, true)) {
        char news[ESCAPE_CAPTION_SIZE];
        g_snprintf(news, sizeof news,
                   "A second window cannot be opened: %s. Leave, and choose one window.",
                   SDL_GetError());
        toasts_tell(first->desk, ESCAPE_TONE_RED, news);
        return;
    }
    second->desk = desk_at(client, 1);
    second->desk->canvas = &second->canvas;
    window_share_screens(first, second);
    for (int index = 0; index < ESCAPE_SEAT_COUNT; index++) {
        desk_at(client, index)->keys = index == 0 ? KEYS_LEFT_HALF : KEYS_RIGHT_HALF;
        desk_at(client, index)->shows_keys = true;
    }
}

static void stop_sharing(Client *client) {
    Window *first = &client->windows[0];
    window_close(&client->windows[1]);
    window_stop_sharing(first);
    desk_open(desk_at(client, 1), &client->house, &first->canvas);
    /* A finger that was on the second window will not be heard of again. */
    memset(client->has_finger, 0, sizeof client->has_finger);
    desk_at(client, 0)->keys = KEYS_ALL;
    desk_at(client, 0)->shows_keys = false;
}

/* The mouse stays where it is, and is now the other player's. */
static void hand_over(Window *window, Desk *desk) {
    Desk *before = window->desk;
    desk->means = before->means;
    desk->hand = (Hand){.at = before->hand.at, .is_inside = before->hand.is_inside};
    memset(&desk->toasts, 0, sizeof desk->toasts);
    desk->is_changed = true;
    before->hand.is_down = false;
    before->particles.count = 0;
    before->scanner.is_held = false;
    before->attention.choosing_key = 0;
    window->desk = desk;
    window->is_stale = true;
    canvas_wake_in(&window->canvas, 0);
}

/* A puzzle may open on the curtain with no change of hands, and no news may linger over that. */
static void clear_fallen_curtain(const Window *window) {
    Desk *desk = window->desk;
    if (window->frame_count > 0 && view_of(desk)->scene != desk->feedback.scene &&
        node_of(desk, "app.curtain") != NULL) {
        memset(&desk->toasts, 0, sizeof desk->toasts);
    }
}

static void dress(const Client *client, Window *window) {
    char title[2 * ESCAPE_NAME_BYTES];
    bool is_shared = client->sharing != SHARING_NONE;
    g_snprintf(title, sizeof title, "%s%sEscapeTogether",
               is_shared ? driver_settings(window->desk->driver)->name : "",
               is_shared ? " · " : "");
    window_set_title(window, title);
    /* Two that share a screen cannot both fill it. */
    window_set_full_screen(window, comfort_of(window->desk, COMFORT_FULL_SCREEN) != 0 &&
                                       SDL_RectEmpty(&client->windows[0].usual_place));
}

void sharing_follow(Client *client) {
    Window *first = &client->windows[0];
    Window *second = &client->windows[1];
    Sharing sharing = driver_sharing(desk_at(client, 0)->driver);
    Desk *shown = desk_at(client, driver_has_screen(desk_at(client, 0)->driver) ? 0 : 1);
    sharing_adopt_companion(client);
    if (shown != first->desk) {
        hand_over(first, shown);
    }
    clear_fallen_curtain(first);
    if (sharing != client->sharing && client->sharing != SHARING_NONE) {
        stop_sharing(client);
        sharing_adopt_companion(client);
    }
    if (sharing != client->sharing && sharing == SHARING_TWO_WINDOWS) {
        open_second_window(client);
    }
    client->sharing = sharing;
    client->pads.first = first->desk;
    client->pads.second = second->handle != NULL ? second->desk : first->desk;
    dress(client, first);
    if (second->handle != NULL) {
        dress(client, second);
    }
}
