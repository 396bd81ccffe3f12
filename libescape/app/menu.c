/* What the app's own buttons, choices and fields do. */
#include "app/state.h"

#include <string.h>

static const struct {
    const char *id;
    Page page;
} DOORS[] = {
    {"app.host", PAGE_HOST},         {"app.accessibility", PAGE_ACCESSIBILITY},
    {"app.join", PAGE_JOIN},         {"app.alone", PAGE_ALONE},
    {"app.load", PAGE_LOAD},         {"app.settings", PAGE_SETTINGS},
    {"app.menu", PAGE_GAME_MENU},    {"app.save", PAGE_SAVE},
    {"app.invite", PAGE_INVITATION},
};

static const struct {
    const char *id;
    Whereabouts whereabouts;
} PLACES[] = {
    {"app.this_computer", PARTNER_AT_THIS_COMPUTER},
    {"app.same_room", PARTNER_AT_HOME},
    {"app.same_home", PARTNER_AT_HOME},
    {"app.by_server", PARTNER_BY_SERVER},
    {"app.by_tunnel", PARTNER_BY_TUNNEL},
};

/* Buttons that leave it all to the front end. */
static const struct {
    const char *id;
    EffectKind kind;
} REQUESTS[] = {
    {"app.import", EFFECT_IMPORT}, {"app.pass", EFFECT_PASS}, {"app.lift", EFFECT_LIFT},
    {"app.leave", EFFECT_LEAVE},   {"app.quit", EFFECT_QUIT},
};

int menu_index(const escape_node *node, const char *prefix) {
    size_t length = strlen(prefix);
    if (strncmp(node->id, prefix, length) != 0) {
        return -1;
    }
    int number = 0;
    for (const char *digit = node->id + length; *digit != '\0'; digit++) {
        number = number * 10 + (*digit - '0');
    }
    return number - 1;
}

void menu_open(App *app, Page page) {
    app->problem[0] = '\0';
    app->page = page;
    if (page == PAGE_TITLE) {
        app->plan.slot = NO_SLOT;
        app->typed_code[0] = '\0';
    }
    bool needs_name = page != PAGE_ACCESSIBILITY && page != PAGE_INVITED && !is_in_game(app);
    if (app->settings.name[0] == '\0' && needs_name) {
        app->page_after_name = page;
        app->page = PAGE_NAME;
    }
}

static Page page_before(const App *app) {
    switch (app->page) {
    case PAGE_FAR_APART:
        return PAGE_HOST;
    case PAGE_ROOMS:
        return app->page_after_rooms;
    case PAGE_PUZZLES:
        return PAGE_ROOMS;
    default:
        return couple_page_before(app);
    }
}

Effect menu_back(App *app) {
    if (app->session == SESSION_OPENING || app->session == SESSION_KNOCKING) {
        return effect_of(EFFECT_LEAVE);
    }
    if (app->curtain != CURTAIN_UP) {
        return effect_of(EFFECT_NONE);
    }
    if (is_in_game(app)) {
        bool lies_on_game = app->page == PAGE_GAME_MENU || app->page == PAGE_CAPTION;
        menu_open(app, lies_on_game ? PAGE_GAME : PAGE_GAME_MENU);
        return solo_pause(app);
    }
    if (app->page == PAGE_ACCESSIBILITY && app->typed_code[0] != '\0') {
        menu_open(app, PAGE_INVITED);
    } else if (app->page != PAGE_NAME) {
        menu_open(app, page_before(app));
    }
    return effect_of(EFFECT_NONE);
}

Effect menu_fail(App *app, const char *problem) {
    app_set_problem(app, problem);
    return effect_of(EFFECT_NONE);
}

static Effect set_name(App *app, const char *typed) {
    escape_result result = escape_clean_text(typed, app->settings.name, sizeof app->settings.name);
    if (result != ESCAPE_OK) {
        return menu_fail(app, result == ESCAPE_TEXT_EMPTY ? TEXT("Give your name first.")
                                                          : escape_result_message(result));
    }
    menu_open(app, app->page == PAGE_NAME ? app->page_after_name : app->page);
    return effect_of(EFFECT_STORE_SETTINGS);
}

static Effect join(App *app) {
    if (app->settings.name[0] == '\0') {
        return menu_fail(app, TEXT("Give your name first."));
    }
    return (Effect){.kind = EFFECT_JOIN, .text = app->typed_code};
}

static Effect enter_text(App *app, const escape_node *node, const char *text) {
    if (is_node(node, "app.talk")) {
        return (Effect){.kind = EFFECT_SAY, .text = text};
    }
    if (is_node(node, "app.name")) {
        return set_name(app, text);
    }
    if (is_node(node, "app.partner")) {
        return sharing_set_partner(app, text);
    }
    if (is_node(node, "app.seed")) {
        return plan_type_seed(app, text);
    }
    if (is_node(node, "app.server")) {
        return text[0] == '\0' ? app_set_server(app, "")
                               : (Effect){.kind = EFFECT_CHECK_SERVER, .text = text};
    }
    app->typed_code[0] = '\0';
    escape_result result = escape_clean_text(text, app->typed_code, sizeof app->typed_code);
    return menu_fail(app, result == ESCAPE_OK ? "" : escape_result_message(result));
}

static Effect choose(App *app, const escape_node *node, int32_t value) {
    if (is_node(node, "app.mode")) {
        app->plan.mode = (uint32_t)value;
    } else if (is_node(node, "app.role")) {
        app->plan.role = (uint32_t)value;
    } else {
        if (is_node(node, "app.assists")) {
            app->settings.assists = (uint32_t)value;
        } else if (is_node(node, "app.analytics")) {
            app->settings.shares_counts = value != 0;
        } else {
            app->settings.comforts[menu_index(node, "app.comfort.")] = (uint8_t)value;
        }
        return effect_of(EFFECT_STORE_SETTINGS);
    }
    return effect_of(EFFECT_NONE);
}

static Effect use_slot(App *app, int slot) {
    if (app->page == PAGE_SAVE) {
        menu_open(app, PAGE_GAME);
        return (Effect){.kind = EFFECT_SAVE, .number = slot};
    }
    menu_open(app, PAGE_LOADED);
    app->plan.slot = slot;
    return effect_of(EFFECT_NONE);
}

static Effect press_numbered(App *app, const escape_node *node) {
    if (menu_index(node, "app.export.") >= 0) {
        return (Effect){.kind = EFFECT_EXPORT, .number = menu_index(node, "app.export.")};
    }
    if (menu_index(node, "app.slot.") >= 0) {
        return use_slot(app, menu_index(node, "app.slot."));
    }
    if (menu_index(node, "app.return.") >= 0) {
        /* If the room has gone, the way on is there. */
        menu_open(app, PAGE_TITLE);
        return (Effect){.kind = EFFECT_RETURN, .number = menu_index(node, "app.return.")};
    }
    if (menu_index(node, "app.reply.") >= 0) {
        return (Effect){.kind = EFFECT_SAY, .text = node->label};
    }
    if (menu_index(node, "app.puzzle.") >= 0) {
        return rooms_choose(app, 0, escape_puzzle_at((uint32_t)menu_index(node, "app.puzzle.")));
    }
    if (menu_index(node, "app.browse.") >= 0) {
        app->browsed_room = (uint32_t)menu_index(node, "app.browse.") + 1;
        menu_open(app, PAGE_PUZZLES);
    }
    return effect_of(EFFECT_NONE);
}

/* The buttons that take the plan as settled. */
static bool acts_on_plan(const escape_node *node) {
    for (int index = 0; index < COUNT_OF(PLACES); index++) {
        if (is_node(node, PLACES[index].id)) {
            return true;
        }
    }
    return is_node(node, "app.far_apart") || is_node(node, "app.anyway") ||
           is_node(node, "app.two_windows") || is_node(node, "app.one_window") ||
           is_node(node, "app.begin");
}

static Effect act_on_plan(App *app, const escape_node *node) {
    if (plan_problem(app) != NULL) {
        return refusal(plan_problem(app));
    }
    for (int index = 0; index < COUNT_OF(PLACES); index++) {
        if (is_node(node, PLACES[index].id)) {
            app->plan.is_near = is_node(node, "app.same_room");
            return hosting_choose(app, PLACES[index].whereabouts);
        }
    }
    if (is_node(node, "app.far_apart")) {
        return hosting_choose_far_apart(app);
    }
    if (is_node(node, "app.anyway")) {
        return (Effect){.kind = EFFECT_HOST, .plan = app->plan};
    }
    if (is_node(node, "app.two_windows")) {
        return sharing_begin(app, SHARING_TWO_WINDOWS);
    }
    if (is_node(node, "app.one_window")) {
        return sharing_begin(app, SHARING_ONE_WINDOW);
    }
    app->plan.sharing = SHARING_NONE;
    return (Effect){.kind = EFFECT_PLAY_LOCALLY, .plan = app->plan};
}

static Effect press(App *app, const escape_node *node) {
    for (int index = 0; index < COUNT_OF(DOORS); index++) {
        if (is_node(node, DOORS[index].id)) {
            menu_open(app, DOORS[index].page);
            bool lists_slots = app->page == PAGE_LOAD || app->page == PAGE_SAVE;
            return lists_slots ? effect_of(EFFECT_READ_SLOTS) : solo_pause(app);
        }
    }
    for (int index = 0; index < COUNT_OF(REQUESTS); index++) {
        if (is_node(node, REQUESTS[index].id)) {
            return effect_of(REQUESTS[index].kind);
        }
    }
    if (acts_on_plan(node)) {
        return act_on_plan(app, node);
    }
    if (is_node(node, "app.trials") || is_node(node, "app.nook")) {
        return app_offer_solo(
            app, is_node(node, "app.nook") ? ESCAPE_MODE_NOOK : ESCAPE_MODE_TRIALS, false);
    }
    if (is_node(node, "app.afresh")) {
        return app_offer_solo(app, app->solo_mode, true);
    }
    if (is_node(node, "app.local")) {
        menu_open(app, PAGE_SHARING);
        sharing_recall_partner(app);
        return effect_of(EFFECT_NONE);
    }
    if (is_node(node, "app.continue") || is_node(node, "app.earlier")) {
        use_slot(app, is_node(node, "app.earlier") ? EARLIER_SLOT : AUTOSAVE_SLOT);
        return effect_of(EFFECT_READ_SLOTS);
    }
    if (is_node(node, "app.rooms")) {
        app->page_after_rooms = app->page;
        menu_open(app, PAGE_ROOMS);
        return effect_of(EFFECT_NONE);
    }
    if (is_node(node, "app.whole_story") || is_node(node, "app.replay")) {
        return rooms_choose(app, is_node(node, "app.replay") ? app->browsed_room : 0, NULL);
    }
    if (is_node(node, "app.enter")) {
        return join(app);
    }
    return is_node(node, "app.back") ? menu_back(app) : press_numbered(app, node);
}

Effect menu_act(App *app, const escape_node *node, int32_t value, const char *text) {
    if (strncmp(node->id, "app.ours", strlen("app.ours")) == 0) {
        return couple_act(app, node, value, text);
    }
    switch (node->role) {
    case ESCAPE_ROLE_FIELD:
        return enter_text(app, node, text);
    case ESCAPE_ROLE_CHOICE:
    case ESCAPE_ROLE_SLIDER:
    case ESCAPE_ROLE_TOGGLE:
        return choose(app, node, value);
    default:
        return press(app, node);
    }
}
