/* What each of the app's pages shows. */
#include "app/state.h"

#include <string.h>

static const char *const SLOT_NAMES[FILE_SLOT + 1] = {
    TEXT("Autosave"), TEXT("Slot 1"),           TEXT("Slot 2"),
    TEXT("Slot 3"),   TEXT("Earlier autosave"), TEXT("From a file")};

static void add_name_field(const App *app, ViewBuilder *view, bool is_primary) {
    add_field(view, "app.name", TEXT("Your name"), app->settings.name, ESCAPE_NAME_BYTES,
              is_primary);
}

static void show_banner(const char *title, ViewBuilder *view) {
    view_add_scenery(view, "app.banner", "banner", (Box){0}, TEXT("A house with one lit window"));
    view_add_heading(view, "app.title", title);
    add_prose(view, TEXT("An escape room for two. Each of you sees what the other needs."));
}

/* One who has only a switch cannot get to the setting. As scenery, this goes unsaid line by line,
 * where nothing scans. */
static void show_way_to_scan(const App *app, ViewBuilder *view) {
    if (app->settings.comforts[COMFORT_SINGLE_SWITCH] == 0) {
        view_add(view, &(Part){.kind = "app.way_to_scan",
                               .role = ESCAPE_ROLE_TEXT,
                               .label = TEXT("One switch? Hold Space for three seconds."),
                               .tone = ESCAPE_TONE_MUTED,
                               .states = ESCAPE_STATE_SCENERY});
    }
}

/* Those in one room, or with null all of them. False if there are none. */
static bool show_kept_seats(const App *app, const char *room, ViewBuilder *view) {
    bool has_any = false;
    for (int index = 0; index < app->kept_seat_count; index++) {
        const KeptSeat *seat = &app->kept_seats[index];
        if (room != NULL && strcmp(room, seat->room) != 0) {
            continue;
        }
        Part part = button_part("app.return",
                                SAY(&view->words, "Return to room {1} as {2}", VERBATIM(seat->room),
                                    VERBATIM(seat->name)),
                                TEXT("A seat is kept for a day."));
        part.number = index + 1;
        view_add(view, &part);
        has_any = true;
    }
    return has_any;
}

static void show_title(const App *app, ViewBuilder *view) {
    show_banner("EscapeTogether", view);
    guest_show_forgetting(app, view);
    bool has_seat = show_kept_seats(app, NULL, view);
    if (slots_can_continue(app)) {
        /* Beside a seat to return to, it has to say which way of going on it is. */
        (has_seat ? add_button : add_main_button)(
            view, "app.continue", has_seat ? TEXT("Continue from the autosave") : TEXT("Continue"),
            words_copy(&view->words, app->slots[AUTOSAVE_SLOT].summary));
    }
    if (slots_has_story_set_aside(app)) {
        add_button(view, "app.earlier", TEXT("Continue an earlier story"),
                   words_copy(&view->words, app->slots[EARLIER_SLOT].summary));
    }
    bool has_game_in_hand = has_seat || slots_can_continue(app) || slots_has_story_set_aside(app);
    (has_game_in_hand ? add_button : add_main_button)(
        view, "app.host", TEXT("Host a game"), TEXT("Open a room, and invite your partner."));
    add_button(view, "app.join", TEXT("Join a game"),
               TEXT("Your partner has given you a code or a link."));
    if (is_device(app, DEVICE_WINDOW)) {
        add_button(view, "app.local", TEXT("Play on this computer"),
                   TEXT("The two of you, with no network."));
    }
    add_button(view, "app.alone", TEXT("Try it alone"),
               TEXT("A bot takes the other chair, and chats."));
    /* With no words under them they share a row, which makes room for the ways to go on. */
    add_button(view, "app.trials", TEXT("Trials"),
               has_game_in_hand ? NULL : TEXT("Six quick games for one."));
    add_button(view, "app.nook", TEXT("Nook"),
               has_game_in_hand ? NULL : TEXT("A magnetic jigsaw, for a quiet hour."));
    add_button(view, "app.load", TEXT("Load a saved game"), NULL);
    if (app->ours.is_kept) {
        add_button(view, "app.ours", TEXT("The two of you"), NULL);
    }
    add_button(view, "app.settings", TEXT("Settings"), NULL);
    settings_offer_accessibility(app, view);
    if (!is_device(app, DEVICE_BROWSER)) {
        add_button(view, "app.quit", TEXT("Quit"), NULL);
    }
}

static void show_join(const App *app, ViewBuilder *view) {
    bool has_code = app->typed_code[0] != '\0';
    view_add_heading(view, "app.title", TEXT("Join a game"));
    add_name_field(app, view, has_code && app->problem[0] == '\0');
    add_field(view, "app.code", TEXT("Code or link"), app->typed_code, ADDRESS_SIZE - 1, true);
    add_main_button(view, "app.enter", TEXT("Join"), NULL);
}

static void show_invited(const App *app, ViewBuilder *view) {
    show_banner(TEXT("A seat is waiting for you"), view);
    /* A guest's key may be their partner's too, but more likely they have come back. */
    bool is_back = show_kept_seats(app, app->typed_code, view) && is_guest(app);
    add_name_field(app, view, !is_back);
    (is_back ? add_button : add_main_button)(view, "app.enter", TEXT("Join"), NULL);
    settings_offer_accessibility(app, view);
    show_way_to_scan(app, view);
}

static void show_alone(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Try it alone"));
    add_prose(view, TEXT("The bot sees only its own side, as a partner would. Talk to it in your "
                         "own words, or pick one of the sentences on offer."));
    plan_show(app, view);
    add_main_button(view, "app.begin", TEXT("Begin"), NULL);
}

static void add_export_button(int slot, const char *slot_id, ViewBuilder *view) {
    Part part =
        button_part("app.export", SAY(&view->words, "Export {1}", PHRASE(SLOT_NAMES[slot])), NULL);
    part.number = slot + 1;
    part.art = "icon_share";
    view_add(view, &part);
    view_nest(view, slot_id);
}

static void show_slots(const App *app, ViewBuilder *view) {
    bool is_saving = app->page == PAGE_SAVE;
    view_add_heading(view, "app.title",
                     is_saving ? TEXT("Save the game") : TEXT("Load a saved game"));
    guest_show_forgetting(app, view);
    bool has_earlier = !is_saving && app->slots[EARLIER_SLOT].state != SLOT_EMPTY;
    int end = has_earlier ? SLOT_COUNT : EARLIER_SLOT;
    for (int index = is_saving ? 1 : 0; index < end; index++) {
        const Slot *slot = &app->slots[index];
        const char *label =
            SAY(&view->words, "{1}: {2}", PHRASE(SLOT_NAMES[index]), VERBATIM(slot->summary));
        Part part = button_part("app.slot", label, NULL);
        part.number = index + 1;
        part.tone = slot->state == SLOT_UNREADABLE ? ESCAPE_TONE_RED : ESCAPE_TONE_PLAIN;
        if (is_saving && slot->state == SLOT_SOUND) {
            part.states = ESCAPE_STATE_COSTLY;
            part.text = TEXT("Save over the game that is in this slot?");
        } else if (!is_saving && slot->state != SLOT_SOUND) {
            part.verbs = 0;
        }
        const char *id = view_add(view, &part);
        if (is_device(app, DEVICE_BROWSER) && slot->state != SLOT_EMPTY) {
            add_export_button(index, id, view);
        }
    }
    if (is_device(app, DEVICE_BROWSER) && !is_saving) {
        add_button(view, "app.import", TEXT("Open a file"),
                   TEXT("One that was exported, here or on another device."));
    } else if (is_device(app, DEVICE_WINDOW) && !is_saving) {
        add_prose(view, TEXT("To open a save file, drop it on this window."));
    }
}

static void show_loaded(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", SLOT_NAMES[app->plan.slot]);
    plan_show(app, view);
    bool is_window = is_device(app, DEVICE_WINDOW);
    add_button(view, "app.host",
               is_window ? TEXT("Go on over the network") : TEXT("Go on with my partner"),
               TEXT("Opens a new room at the same point, with a new link for them."));
    if (is_window) {
        add_button(view, "app.local", TEXT("Go on at this computer"),
                   TEXT("The two of you, with no network."));
    }
    Part with_bot = button_part("app.begin", TEXT("Go on with the bot"), NULL);
    with_bot.states = app->slots[app->plan.slot].has_bot ? ESCAPE_STATE_PRIMARY : 0;
    view_add(view, &with_bot);
}

static const char *word_leaving(const App *app) {
    if (guest_word_forgetting(app) != NULL) {
        return TEXT("You can come back to it until you quit.");
    }
    if (app->session != SESSION_LOCAL) {
        return TEXT("Your seat is kept for a day.");
    }
    return app->sharing == SHARING_NONE
               ? TEXT("Continue, on the title page, comes back to a story.")
               : TEXT("It ends for you both. Continue, on the title page, comes back to a story.");
}

static void show_game_menu(const App *app, ViewBuilder *view) {
    if (app->session == SESSION_SOLO) {
        solo_show_menu(app, view);
        return;
    }
    view_add_heading(view, "app.title", TEXT("Menu"));
    plan_show_seed(app, view);
    add_button(view, "app.back", TEXT("Back to the game"), NULL);
    add_button(view, "app.save", TEXT("Save the game"), NULL);
    if (app->session != SESSION_LOCAL) {
        add_button(view, "app.invite", TEXT("Show the invitation"), NULL);
    }
    add_button(view, "app.settings", TEXT("Settings"), NULL);
    settings_offer_accessibility(app, view);
    add_button(view, "app.leave", TEXT("Leave the game"), word_leaving(app));
}

static void show_couples_page(const App *app, ViewBuilder *view) {
    if (app->page == PAGE_PROFILE) {
        profile_show(app, view);
    } else if (app->page == PAGE_EVENINGS) {
        profile_show_evenings(app, view);
    } else if (app->page == PAGE_MODEL) {
        profile_show_statement(view);
    } else if (app->page == PAGE_CAPTION) {
        onboarding_show_caption(app, view);
    } else {
        onboarding_show(app, view);
    }
}

static void show_page(const App *app, ViewBuilder *view) {
    switch (app->page) {
    case PAGE_NAME:
        show_banner(TEXT("Welcome to EscapeTogether"), view);
        add_name_field(app, view, true);
        settings_offer_accessibility(app, view);
        counts_show_switch(app, view);
        show_way_to_scan(app, view);
        break;
    case PAGE_TITLE:
        show_title(app, view);
        break;
    case PAGE_HOST:
        hosting_show_places(app, view);
        break;
    case PAGE_FAR_APART:
        hosting_show_far_apart(app, view);
        break;
    case PAGE_JOIN:
        show_join(app, view);
        break;
    case PAGE_INVITED:
        show_invited(app, view);
        break;
    case PAGE_SHARING:
        sharing_show_ways(app, view);
        break;
    case PAGE_ALONE:
        show_alone(app, view);
        break;
    case PAGE_ROOMS:
        rooms_show(app, view);
        break;
    case PAGE_PUZZLES:
        rooms_show_puzzles(app, view);
        break;
    case PAGE_LOAD:
    case PAGE_SAVE:
        show_slots(app, view);
        break;
    case PAGE_LOADED:
        show_loaded(app, view);
        break;
    case PAGE_SETTINGS:
        settings_show(app, view);
        break;
    case PAGE_ACCESSIBILITY:
        settings_show_accessibility(app, view);
        break;
    case PAGE_UNREADABLE_PROGRESS:
        solo_show_unreadable(app, view);
        break;
    case PAGE_GAME_MENU:
        show_game_menu(app, view);
        break;
    case PAGE_INVITATION:
        hosting_show_invitation(app, view);
        break;
    case PAGE_GAME:
        break;
    default:
        show_couples_page(app, view);
        break;
    }
}

static void show_opening(const App *app, ViewBuilder *view) {
    bool is_knocking = app->session == SESSION_KNOCKING;
    view_add_heading(view, "app.title", is_knocking ? TEXT("Knocking") : TEXT("Connecting"));
    bool is_tunnelling = app->page == PAGE_FAR_APART && app->plan.whereabouts == PARTNER_BY_TUNNEL;
    const char *doing = is_tunnelling ? TEXT("Opening the tunnel. That can take half a minute.")
                                      : TEXT("Reaching the server.");
    add_prose(view, is_knocking ? TEXT("This room has its two players, and one is away. The other "
                                       "is being asked whether that is you.")
                                : doing);
    add_button(view, "app.leave", TEXT("Cancel"), NULL);
}

void pages_show(const App *app, ViewBuilder *view) {
    if (app->session == SESSION_OPENING || app->session == SESSION_KNOCKING) {
        show_opening(app, view);
        return;
    }
    show_page(app, view);
    if (app->page != PAGE_NAME && app->page != PAGE_TITLE && app->page != PAGE_GAME_MENU) {
        Part back = button_part("app.back", TEXT("Back"), NULL);
        back.tone = is_device(app, DEVICE_TERMINAL) ? ESCAPE_TONE_PLAIN : ESCAPE_TONE_MUTED;
        view_add(view, &back);
    }
    if (app->problem[0] != '\0') {
        view_add_text(view, "app.problem", ESCAPE_TONE_RED, words_copy(&view->words, app->problem));
    }
}
