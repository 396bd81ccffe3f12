/* Starting the app, and taking in what the front end reports. */
#include "app/state.h"

#include <string.h>

void keep_text(char *kept, size_t capacity, const char *text) {
    size_t length = strlen(text);
    if (length >= capacity) {
        length = capacity - 1;
        while (length > 0 && ((uint8_t)text[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memmove(kept, text, length);
    kept[length] = '\0';
}

Settings app_usual_settings(void) {
    Settings settings = {.assists = ESCAPE_ASSISTS_WHEN_STUCK};
    for (int index = 0; index < COMFORT_COUNT; index++) {
        settings.comforts[index] = COMFORTS[index].usual;
    }
    return settings;
}

size_t app_size(void) {
    return sizeof(App);
}

App *app_start(void *memory, const Settings *settings) {
    App *app = memset(memory, 0, sizeof *app);
    app->settings = *settings;
    app->plan.slot = NO_SLOT;
    app_set_luck(app, 0);
    couple_forget(app);
    menu_open(app, PAGE_TITLE);
    app_compose(app, NULL, NULL);
    return app;
}

const Settings *app_settings(const App *app) {
    return &app->settings;
}

bool app_set_session(App *app, Session session, int attempt) {
    bool is_mended = session == SESSION_ONLINE && is_cut_off(app->session);
    bool was_in_game = is_in_game(app);
    if (is_cut_off(session) && !is_cut_off(app->session)) {
        app_count(app, COUNT_DISCONNECTS);
    }
    app->session = session;
    app->attempt = attempt;
    if (is_in_game(app) && !was_in_game) {
        app->page = PAGE_GAME;
        app->problem[0] = '\0';
    } else if (session == SESSION_NONE) {
        app_set_room(app, "", "", REACH_THIS_COMPUTER);
        app_set_sharing(app, SHARING_NONE, CURTAIN_UP);
        app_set_seed(app, "");
        app->tally.is_in_room = false;
        app->ours.taught_scene = 0;
        /* A room that could not be opened leaves the player on the page that asked for it. */
        if (was_in_game) {
            menu_open(app, PAGE_TITLE);
            plan_draw_seed(app);
        }
    }
    return is_mended;
}

void app_set_device(App *app, const Device *device) {
    app->device = *device;
}

void app_set_room(App *app, const char *code, const char *link, Reach reach) {
    keep_text(app->room, sizeof app->room, code);
    keep_text(app->link, sizeof app->link, link);
    app->reach = reach;
}

void app_set_kept_seat(App *app, int index, const char *room, const char *name) {
    if (index >= KEPT_SEAT_LIMIT) {
        return;
    }
    app->kept_seat_count = room != NULL ? index + 1 : index;
    if (room != NULL) {
        KeptSeat *seat = &app->kept_seats[index];
        keep_text(seat->room, sizeof seat->room, room);
        keep_text(seat->name, sizeof seat->name, name);
    }
}

Effect app_set_server(App *app, const char *address) {
    keep_text(app->settings.server, sizeof app->settings.server, address);
    app->problem[0] = '\0';
    return effect_of(EFFECT_STORE_SETTINGS);
}

void app_set_comfort(App *app, Comfort comfort, uint8_t value) {
    app->settings.comforts[comfort] = value;
}

void app_set_problem(App *app, const char *problem) {
    keep_text(app->problem, sizeof app->problem, problem);
}

void app_offer_room(App *app, const char *code) {
    app->page = is_device(app, DEVICE_BROWSER) || is_guest(app) ? PAGE_INVITED : PAGE_JOIN;
    keep_text(app->typed_code, sizeof app->typed_code, code);
}

void app_offer_hosting(App *app, const Plan *plan) {
    menu_open(app, PAGE_HOST);
    app_set_plan(app, plan);
}
