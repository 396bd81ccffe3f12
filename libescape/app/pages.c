/* What each of the app's pages shows. */
#include "app/state.h"

static const char *const MODE_NAMES[] = {TEXT("Story, for a first evening"),
                                         TEXT("Remix: the same puzzles, with new answers")};
static const char *const ROLE_NAMES[] = {TEXT("Explorer"), TEXT("Analyst")};
static const char *const ASSIST_NAMES[] = {TEXT("When we are stuck"), TEXT("Early"), TEXT("Never")};
static const char *const SLOT_NAMES[SLOT_COUNT] = {TEXT("Autosave"), TEXT("Slot 1"), TEXT("Slot 2"),
                                                   TEXT("Slot 3")};

static Part button(const char *kind, const char *label, const char *text) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_BUTTON,
                  .label = label,
                  .text = text,
                  .verbs = CAN(PRESS)};
}

void pages_add_button(ViewBuilder *view, const char *kind, const char *label, const char *text) {
    Part part = button(kind, label, text);
    view_add(view, &part);
}

static void add_main_button(ViewBuilder *view, const char *kind, const char *label,
                            const char *text) {
    Part part = button(kind, label, text);
    part.states = ESCAPE_STATE_PRIMARY;
    view_add(view, &part);
}

static void add_choice(ViewBuilder *view, const char *kind, const char *label, const char *chosen,
                       uint32_t value, int32_t maximum) {
    view_add(view, &(Part){.kind = kind,
                           .role = ESCAPE_ROLE_CHOICE,
                           .label = label,
                           .text = chosen,
                           .value = (int32_t)value,
                           .maximum = maximum,
                           .verbs = CAN_TURN});
}

static void add_toggle(ViewBuilder *view, const char *kind, const char *label, bool is_on) {
    view_add(view, &(Part){.kind = kind,
                           .role = ESCAPE_ROLE_TOGGLE,
                           .label = label,
                           .value = is_on,
                           .maximum = 1,
                           .verbs = CAN_TOGGLE});
}

static void add_field(ViewBuilder *view, const char *kind, const char *label, const char *entry,
                      int32_t maximum, bool is_primary) {
    view_add(view, &(Part){.kind = kind,
                           .role = ESCAPE_ROLE_FIELD,
                           .label = label,
                           .text = words_copy(&view->words, entry),
                           .maximum = maximum,
                           .states = is_primary ? ESCAPE_STATE_PRIMARY : 0,
                           .verbs = CAN(SET)});
}

static void add_name_field(const App *app, ViewBuilder *view, bool is_primary) {
    add_field(view, "app.name", TEXT("Your name"), app->settings.name, ESCAPE_NAME_BYTES,
              is_primary);
}

static void add_server_field(const App *app, ViewBuilder *view, bool is_primary) {
    add_field(view, "app.server", TEXT("Server"), app->settings.server, ADDRESS_SIZE - 1,
              is_primary);
}

static void add_prose(ViewBuilder *view, const char *text) {
    view_add_text(view, "app.about", ESCAPE_TONE_PAPER, text);
}

static void show_banner(const char *title, ViewBuilder *view) {
    view_add_scenery(view, "app.banner", "banner", (Box){0}, TEXT("A house with one lit window"));
    view_add_heading(view, "app.title", title);
    add_prose(view, TEXT("An escape room for two. Each of you sees what the other needs."));
}

static void show_title(const App *app, ViewBuilder *view) {
    show_banner("EscapeTogether", view);
    for (int index = 0; index < app->kept_seat_count; index++) {
        const KeptSeat *seat = &app->kept_seats[index];
        Part part = button("app.return",
                           SAY(&view->words, "Return to room {1} as {2}", VERBATIM(seat->room),
                               VERBATIM(seat->name)),
                           TEXT("A seat is kept for a day."));
        part.number = index + 1;
        view_add(view, &part);
    }
    pages_add_button(view, "app.host", TEXT("Host a game"),
                     TEXT("Open a room, and invite your partner."));
    pages_add_button(view, "app.join", TEXT("Join a game"),
                     TEXT("Your partner has given you a code or a link."));
    pages_add_button(view, "app.alone", TEXT("Try it alone"),
                     TEXT("A bot takes the other chair, and talks in the chat."));
    pages_add_button(view, "app.load", TEXT("Load a saved game"), NULL);
    pages_add_button(view, "app.settings", TEXT("Settings"), NULL);
    pages_add_button(view, "app.quit", TEXT("Quit"), NULL);
}

int32_t puzzle_number(const escape_puzzle *puzzle) {
    int32_t number = 1;
    while (escape_puzzle_at((uint32_t)number - 1) != puzzle) {
        number++;
    }
    return number;
}

static void show_plan(const App *app, ViewBuilder *view) {
    const Plan *plan = &app->plan;
    if (plan->slot != NO_SLOT) {
        view_add_text(view, "app.saved", ESCAPE_TONE_PAPER,
                      words_copy(&view->words, app->slots[plan->slot].summary));
        return;
    }
    escape_puzzle_info chosen = {.size = sizeof chosen, .title = TEXT("All of them, in order")};
    escape_puzzle_describe(plan->puzzle, &chosen);
    add_choice(view, "app.mode", TEXT("Game"), MODE_NAMES[plan->mode], plan->mode,
               ESCAPE_MODE_REMIX);
    add_choice(view, "app.puzzle", TEXT("Puzzles"), chosen.title,
               plan->puzzle != NULL ? (uint32_t)puzzle_number(plan->puzzle) : 0,
               puzzle_number(NULL) - 1);
}

static void show_host(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Host a game"));
    show_plan(app, view);
    add_prose(view, TEXT("Where is your partner?"));
    if (app->settings.server[0] != '\0') {
        add_main_button(
            view, "app.by_server",
            SAY(&view->words, "Anywhere that can reach {1}", VERBATIM(app->settings.server)),
            TEXT("The room opens on that server."));
    }
    add_main_button(view, "app.same_room", TEXT("In the same room"),
                    TEXT("On a second computer. Sit so that you cannot see each other's screens."));
    pages_add_button(view, "app.same_home", TEXT("In the same home"),
                     TEXT("On a second computer, on the same network."));
    pages_add_button(view, "app.this_computer", TEXT("At this computer"),
                     TEXT("In a second window. Nothing is opened to the network."));
    pages_add_button(view, "app.far_apart", TEXT("Far apart"), NULL);
}

static void show_far_apart(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Far apart"));
    add_prose(view, TEXT("A home router hides this computer from the internet, so it has no "
                         "address that your partner can reach, and the game has no central server. "
                         "Either run escape-server on a machine that you can both reach, and give "
                         "its address here; or share a VPN, and choose \"In the same home\"."));
    bool has_server = app->settings.server[0] != '\0';
    add_server_field(app, view, !has_server);
    if (has_server) {
        add_main_button(view, "app.by_server", TEXT("Open a room on that server"), NULL);
    }
}

static void show_join(const App *app, ViewBuilder *view) {
    bool has_code = app->typed_code[0] != '\0';
    view_add_heading(view, "app.title", TEXT("Join a game"));
    add_name_field(app, view, has_code && app->problem[0] == '\0');
    add_field(view, "app.code", TEXT("Code or link"), app->typed_code, ADDRESS_SIZE - 1, true);
    pages_add_button(view, "app.enter", TEXT("Join"), NULL);
}

static void show_alone(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Try it alone"));
    add_prose(view, TEXT("The bot sees only its own side, as a partner would. Talk to it in your "
                         "own words, or pick one of the sentences on offer."));
    show_plan(app, view);
    add_choice(view, "app.role", TEXT("You start as"), ROLE_NAMES[app->plan.role], app->plan.role,
               ESCAPE_ANALYST);
    add_main_button(view, "app.begin", TEXT("Begin"), NULL);
}

static void show_slots(const App *app, ViewBuilder *view) {
    bool is_saving = app->page == PAGE_SAVE;
    view_add_heading(view, "app.title",
                     is_saving ? TEXT("Save the game") : TEXT("Load a saved game"));
    for (int index = is_saving ? 1 : 0; index < SLOT_COUNT; index++) {
        const Slot *slot = &app->slots[index];
        const char *label =
            SAY(&view->words, "{1}: {2}", PHRASE(SLOT_NAMES[index]), VERBATIM(slot->summary));
        Part part = button("app.slot", label, NULL);
        part.number = index + 1;
        part.tone = slot->state == SLOT_UNREADABLE ? ESCAPE_TONE_RED : ESCAPE_TONE_PLAIN;
        if (is_saving && slot->state == SLOT_SOUND) {
            part.states = ESCAPE_STATE_COSTLY;
            part.text = TEXT("Save over the game that is in this slot?");
        } else if (!is_saving && slot->state != SLOT_SOUND) {
            part.verbs = 0;
        }
        view_add(view, &part);
    }
}

static void show_loaded(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", SLOT_NAMES[app->plan.slot]);
    show_plan(app, view);
    pages_add_button(view, "app.host", TEXT("Go on with my partner"),
                     TEXT("Opens a new room at the same point."));
    Part with_bot = button("app.begin", TEXT("Go on with the bot"), NULL);
    with_bot.states = app->slots[app->plan.slot].has_bot ? ESCAPE_STATE_PRIMARY : 0;
    view_add(view, &with_bot);
}

static void show_settings(const App *app, ViewBuilder *view) {
    const Settings *settings = &app->settings;
    view_add_heading(view, "app.title", TEXT("Settings"));
    /* These three are fixed when a game starts. */
    if (!is_in_game(app)) {
        add_prose(view, TEXT("Leave the server empty to host on this computer. Nudges are free "
                             "help that comes by itself; hints are asked for."));
        add_name_field(app, view, false);
        add_server_field(app, view, false);
        add_choice(view, "app.assists", TEXT("Free nudges come"), ASSIST_NAMES[settings->assists],
                   settings->assists, ESCAPE_ASSISTS_NEVER);
    }
    add_toggle(view, "app.captions", TEXT("Caption every sound"), settings->captions_sounds);
    add_toggle(view, "app.motion", TEXT("Less motion"), settings->reduces_motion);
}

static void show_game_menu(const App *app, ViewBuilder *view) {
    bool is_alone = app->session == SESSION_ALONE;
    view_add_heading(view, "app.title", TEXT("Menu"));
    pages_add_button(view, "app.back", TEXT("Back to the game"), NULL);
    pages_add_button(view, "app.save", TEXT("Save the game"), NULL);
    if (!is_alone) {
        pages_add_button(view, "app.invite", TEXT("Show the invitation"), NULL);
    }
    pages_add_button(view, "app.settings", TEXT("Settings"), NULL);
    pages_add_button(view, "app.leave", TEXT("Leave the game"),
                     is_alone ? TEXT("A whole game is kept in the autosave.")
                              : TEXT("Your seat is kept for a day."));
}

void pages_show_invitation(const App *app, ViewBuilder *view) {
    view_add(view, &(Part){.kind = "app.invitation",
                           .role = ESCAPE_ROLE_DOCUMENT,
                           .label = SAY(&view->words, "Room code: {1}", VERBATIM(app->room)),
                           .text = words_copy(&view->words, app->invitation),
                           .tone = ESCAPE_TONE_GOLD});
}

static void show_page(const App *app, ViewBuilder *view) {
    switch (app->page) {
    case PAGE_NAME:
        show_banner(TEXT("Welcome to EscapeTogether"), view);
        add_name_field(app, view, true);
        break;
    case PAGE_TITLE:
        show_title(app, view);
        break;
    case PAGE_HOST:
        show_host(app, view);
        break;
    case PAGE_FAR_APART:
        show_far_apart(app, view);
        break;
    case PAGE_JOIN:
        show_join(app, view);
        break;
    case PAGE_ALONE:
        show_alone(app, view);
        break;
    case PAGE_LOAD:
    case PAGE_SAVE:
        show_slots(app, view);
        break;
    case PAGE_LOADED:
        show_loaded(app, view);
        break;
    case PAGE_SETTINGS:
        show_settings(app, view);
        break;
    case PAGE_GAME_MENU:
        show_game_menu(app, view);
        break;
    case PAGE_INVITATION:
        pages_show_invitation(app, view);
        break;
    case PAGE_GAME:
        break;
    }
}

static void show_opening(const App *app, ViewBuilder *view) {
    bool is_knocking = app->session == SESSION_KNOCKING;
    view_add_heading(view, "app.title", is_knocking ? TEXT("Knocking") : TEXT("Connecting"));
    add_prose(view, is_knocking ? TEXT("Both seats have been taken, but one is empty just now. "
                                       "Your partner is being asked to let you in.")
                                : TEXT("Reaching the server."));
    pages_add_button(view, "app.leave", TEXT("Cancel"), NULL);
}

void pages_show(const App *app, ViewBuilder *view) {
    if (app->session == SESSION_OPENING || app->session == SESSION_KNOCKING) {
        show_opening(app, view);
        return;
    }
    show_page(app, view);
    if (app->page != PAGE_NAME && app->page != PAGE_TITLE && app->page != PAGE_GAME_MENU) {
        pages_add_button(view, "app.back", TEXT("Back"), NULL);
    }
    if (app->problem[0] != '\0') {
        view_add_text(view, "app.problem", ESCAPE_TONE_RED, words_copy(&view->words, app->problem));
    }
}
