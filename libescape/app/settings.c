/* The pages of settings. */
#include "app/state.h"

static Part comfort_part(const App *app, int index) {
    const ComfortInfo *comfort = &COMFORTS[index];
    uint8_t value = app->settings.comforts[index];
    Part part = {.kind = "app.comfort",
                 .number = index + 1,
                 .role = comfort->role,
                 .label = comfort->label,
                 .text = comfort->options != NULL ? comfort->options[value] : comfort->text,
                 .value = value,
                 .maximum = comfort->maximum,
                 .verbs = comfort->role == ESCAPE_ROLE_TOGGLE ? CAN_TOGGLE : CAN_TURN};
    if (index == COMFORT_EXTENDED_TIMING && app->sharing == SHARING_ONE_WINDOW) {
        part.text = TEXT("It stays on while you pass one window.");
        part.value = 1;
        part.verbs = 0;
    }
    return part;
}

/* Nook's table draws its own patterns, even on a device that otherwise lacks them. */
static bool is_offered(const App *app, Comfort comfort) {
    bool is_in_nook = app->session == SESSION_SOLO && app->solo_mode == ESCAPE_MODE_NOOK;
    return app_has_comfort(app->device.kind, comfort) ||
           (is_in_nook && comfort == COMFORT_PATTERNS);
}

static void show_comforts(const App *app, Comfort first, Comfort end, ViewBuilder *view) {
    for (int index = (int)first; index < (int)end; index++) {
        if (is_offered(app, (Comfort)index)) {
            Part part = comfort_part(app, index);
            view_add(view, &part);
        }
    }
}

/* These are fixed when a game starts. */
static void show_terms(const App *app, ViewBuilder *view) {
    const Settings *settings = &app->settings;
    bool has_one_server = is_device(app, DEVICE_BROWSER) || is_guest(app);
    add_field(view, "app.name", TEXT("Your name"), settings->name, ESCAPE_NAME_BYTES, false);
    if (!has_one_server) {
        hosting_show_server_field(app, false, view);
    }
    add_prose(view, has_one_server
                        ? TEXT("Nudges are free help that comes by itself; hints are asked for.")
                        : TEXT("Leave the server empty to host on this computer. Nudges are free "
                               "help that comes by itself; hints are asked for."));
    onboarding_show_hint_choice(app, view);
}

void settings_show(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Settings"));
    if (!is_in_game(app)) {
        show_terms(app, view);
    }
    /* A terminal has too few comforts to need a second page. */
    show_comforts(app, COMFORT_MUSIC,
                  is_device(app, DEVICE_TERMINAL) ? COMFORT_COUNT : COMFORT_TEXT_SIZE, view);
    if (!is_in_game(app)) {
        counts_show_switch(app, view);
    }
}

void settings_show_accessibility(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Accessibility"));
    show_comforts(app, COMFORT_TEXT_SIZE, COMFORT_COUNT, view);
}

void settings_offer_accessibility(const App *app, ViewBuilder *view) {
    if (!is_device(app, DEVICE_TERMINAL)) {
        Part part = button_part("app.accessibility", TEXT("Accessibility"), NULL);
        /* It should not compete with the one question that a newcomer is asked. */
        part.tone = app->page == PAGE_NAME || app->page == PAGE_INVITED ? ESCAPE_TONE_MUTED
                                                                        : ESCAPE_TONE_PLAIN;
        view_add(view, &part);
    }
}
