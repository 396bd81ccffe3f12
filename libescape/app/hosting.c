/* The pages that lead to a room, and the invitation to it. None offers a link without saying how
 * far it reaches. */
#include "app/state.h"

static const char *const REACH_NOTES[] = {
    [REACH_THIS_COMPUTER] = TEXT("This link works only on this computer."),
    [REACH_HOME_NETWORK] =
        TEXT("This link works only on your own network, such as the same Wi-Fi."),
    [REACH_ANYWHERE] = TEXT("This link works from anywhere."),
};

static void show_places_from_browser(ViewBuilder *view) {
    add_button(view, "app.same_room", TEXT("In the same room"),
               TEXT("Back to back, with the music on this device."));
    add_button(view, "app.same_home", TEXT("In the same home"),
               TEXT("In different rooms, on the same network."));
    add_button(view, "app.far_apart", TEXT("Far apart"), TEXT("Over the internet."));
}

static void show_places_from_program(const App *app, ViewBuilder *view) {
    if (app->settings.server[0] != '\0') {
        add_main_button(
            view, "app.by_server",
            SAY(&view->words, "Anywhere that can reach {1}", VERBATIM(app->settings.server)),
            TEXT("The room opens on that server."));
    }
    (app->settings.server[0] != '\0' ? add_button : add_main_button)(
        view, "app.same_room", TEXT("In the same room"),
        TEXT("On a phone or a second computer. Sit so that you cannot see each "
             "other's screens."));
    add_button(view, "app.same_home", TEXT("In the same home"),
               TEXT("In different rooms, on the same network."));
    /* A window seats two at this computer with no room at all. */
    if (is_device(app, DEVICE_TERMINAL)) {
        add_button(view, "app.this_computer", TEXT("At this computer"),
                   TEXT("In a second window. Nothing is opened to the network."));
    }
    add_button(view, "app.far_apart", TEXT("Far apart"), NULL);
}

void hosting_show_places(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Host a game"));
    plan_show(app, view);
    if (is_guest(app)) {
        add_main_button(view, "app.by_server", TEXT("Open a room"),
                        TEXT("Then invite your partner."));
        return;
    }
    add_prose(view, TEXT("Where is your partner?"));
    if (is_device(app, DEVICE_BROWSER)) {
        show_places_from_browser(view);
    } else {
        show_places_from_program(app, view);
    }
}

/* A browser cannot start a server, so all that it can do is say how. */
static void show_steps(const App *app, ViewBuilder *view) {
    if (app->plan.whereabouts == PARTNER_AT_HOME) {
        view_add_heading(view, "app.title", TEXT("Out of reach"));
        add_prose(view, TEXT("Only this computer can reach this page, so your partner's phone "
                             "could not open a link to it."));
        view_add_document(view, "app.steps", TEXT("On this computer"),
                          TEXT("1. Join the same network as your partner.\n"
                               "2. In its terminal, press Ctrl+C, and run:\n./play browser\n"
                               "3. Host again, from the page that opens."));
    } else {
        view_add_heading(view, "app.title", TEXT("Far apart"));
        add_prose(view, TEXT("This page cannot be reached from the internet, and the game has no "
                             "central server. A tunnel gives it an address for the evening."));
        view_add_document(
            view, "app.steps", TEXT("On the computer that runs the game"),
            TEXT("1. Install cloudflared. It is free, and needs no account.\n"
                 "2. In its terminal, press Ctrl+C, and run:\n./play browser --tunnel\n"
                 "3. Host again, from the page that opens."));
    }
    add_button(view, "app.anyway", TEXT("Open a room anyway"), REACH_NOTES[app->device.reach]);
}

void hosting_show_server_field(const App *app, bool is_primary, ViewBuilder *view) {
    add_field(view, "app.server", TEXT("Server"), app->settings.server, ADDRESS_SIZE - 1,
              is_primary);
}

void hosting_show_far_apart(const App *app, ViewBuilder *view) {
    if (is_device(app, DEVICE_BROWSER)) {
        show_steps(app, view);
        return;
    }
    const char *tunnel = app->device.tunnel;
    bool has_server = app->settings.server[0] != '\0';
    view_add_heading(view, "app.title", TEXT("Far apart"));
    if (tunnel != NULL) {
        add_prose(view, TEXT("A home router hides this computer from the internet. A tunnel gives "
                             "it an address for the evening. Or name a server that you can both "
                             "reach."));
        add_main_button(view, "app.by_tunnel",
                        SAY(&view->words, "Open a tunnel with {1}", VERBATIM(tunnel)),
                        TEXT("The game and its chat pass through that company's servers."));
    } else {
        add_prose(view,
                  TEXT("A home router hides this computer from the internet, and the game has no "
                       "central server. Install cloudflared, which is free, and start the game "
                       "again: it will offer a tunnel here. Or name a server that you can both "
                       "reach; or share a VPN, and choose \"In the same home\"."));
    }
    hosting_show_server_field(app, !has_server, view);
    if (has_server) {
        add_main_button(view, "app.by_server", TEXT("Open a room on that server"), NULL);
    }
}

Effect hosting_choose(App *app, Whereabouts whereabouts) {
    Reach needed = whereabouts == PARTNER_AT_HOME ? REACH_HOME_NETWORK : REACH_ANYWHERE;
    app->plan.whereabouts = whereabouts;
    if (is_device(app, DEVICE_BROWSER) && app->device.reach < needed) {
        menu_open(app, PAGE_FAR_APART);
        return effect_of(EFFECT_NONE);
    }
    return (Effect){.kind = EFFECT_HOST, .plan = app->plan};
}

/* A program has ways to choose between, where a browser has only its own server. */
Effect hosting_choose_far_apart(App *app) {
    app->plan.is_near = false;
    if (is_device(app, DEVICE_BROWSER)) {
        return hosting_choose(app, PARTNER_BY_SERVER);
    }
    menu_open(app, PAGE_FAR_APART);
    return effect_of(EFFECT_NONE);
}

void hosting_show_invitation(const App *app, ViewBuilder *view) {
    Words *words = &view->words;
    const char *text = REACH_NOTES[app->reach];
    if (is_guest(app)) {
        text = guest_word_invitation(app, words);
    } else if (is_device(app, DEVICE_TERMINAL)) {
        text = SAY(words,
                   "{1}\n"
                   "Your partner opens it in a browser, or types in the game's folder:\n"
                   "./play terminal --join {2}",
                   PHRASE(text), VERBATIM(app->link));
    }
    view_add(view, &(Part){.kind = "app.invitation",
                           .role = ESCAPE_ROLE_DOCUMENT,
                           .label = SAY(words, "Room code: {1}", VERBATIM(app->room)),
                           .text = text,
                           .glyph = words_copy(words, app->room),
                           .tone = ESCAPE_TONE_GOLD});
    if (is_guest(app) && app->link[0] == '\0') {
        return;
    }
    view_add(view, &(Part){.kind = "app.link",
                           .role = ESCAPE_ROLE_IMAGE,
                           .label = TEXT("A QR code of the link, for a phone's camera"),
                           .text = words_copy(words, app->link),
                           .art = "qr",
                           .states = ESCAPE_STATE_SCENERY});
}
