/* What the fields, choices and buttons of the couple's pages do. */
#include "app/state.h"

static const struct {
    const char *id;
    const char *key;
} FIELDS[] = {
    {"app.ours.name.1", "names.player_a"},
    {"app.ours.name.2", "names.player_b"},
    {"app.ours.date", "milestone_date"},
    {"app.ours.place", "place"},
    {"app.ours.memory", "memory"},
    {"app.ours.joke", "joke"},
    {"app.ours.word", "word"},
};

static const struct {
    const char *id;
    EffectKind kind;
} REQUESTS[] = {
    {"app.ours.photo", EFFECT_CHOOSE_PICTURE},
    {"app.ours.song", EFFECT_CHOOSE_SONG},
    {"app.ours.export", EFFECT_EXPORT_PROFILE},
    {"app.ours.delete", EFFECT_DELETE_PROFILE},
};

/* Nothing is stored before the names have been given. */
static Effect store(const App *app) {
    return effect_of(app->ours.is_kept ? EFFECT_STORE_PROFILE : EFFECT_NONE);
}

static escape_result set_text(App *app, const escape_node *node, const char *text) {
    Ours *ours = &app->ours;
    for (int index = 0; index < COUNT_OF(FIELDS); index++) {
        if (is_node(node, FIELDS[index].id)) {
            return escape_profile_set(&ours->profile, FIELDS[index].key, text);
        }
    }
    int index = menu_index(node, "app.ours.caption.");
    escape_picture *picture = index >= 0 ? &ours->profile.couple.pictures[index] : &ours->offered;
    escape_result result = escape_clean_text(text, picture->caption, sizeof picture->caption);
    if (result == ESCAPE_TEXT_EMPTY) {
        picture->caption[0] = '\0';
    }
    return result == ESCAPE_TEXT_EMPTY ? ESCAPE_OK : result;
}

static Effect enter_text(App *app, const escape_node *node, const char *text) {
    char name[ESCAPE_NAME_BYTES + 1];
    if (app->ours.is_kept && menu_index(node, "app.ours.name.") >= 0 &&
        escape_clean_text(text, name, sizeof name) == ESCAPE_TEXT_EMPTY) {
        return menu_fail(app, TEXT("A name cannot be left empty."));
    }
    escape_result result = set_text(app, node, text);
    if (result != ESCAPE_OK) {
        return menu_fail(app, escape_result_message(result));
    }
    app_set_problem(app, "");
    return app->page == PAGE_CAPTION ? effect_of(EFFECT_NONE) : store(app);
}

static Effect choose(App *app, const escape_node *node, uint8_t value) {
    escape_couple *couple = &app->ours.profile.couple;
    if (is_node(node, "app.ours.tonight")) {
        app->ours.is_set_aside = value == 0;
        return effect_of(EFFECT_NONE);
    }
    if (is_node(node, "app.ours.milestone")) {
        couple->milestone = value;
    } else if (is_node(node, "app.ours.together")) {
        couple->collaboration = value;
    } else if (is_node(node, "app.ours.challenge")) {
        /* What they ask for now counts for more than how the last evening went. */
        couple->challenge = value;
        couple->tier = 0;
    } else if (is_node(node, "app.ours.hints")) {
        couple->assists = value;
    } else {
        couple->has_coach = value;
    }
    return store(app);
}

/* ---- From page to page ------------------------------------------------------------------ */

static Effect go_to(App *app, Page page) {
    app->ours.newest_picture = 0;
    menu_open(app, page);
    return effect_of(EFFECT_NONE);
}

static Effect begin(App *app) {
    Ours *ours = &app->ours;
    escape_couple *couple = &ours->profile.couple;
    ours->page_after = app->page;
    ours->is_onboarding = !ours->is_kept;
    if (ours->is_kept) {
        return go_to(app, PAGE_PROFILE);
    }
    keep_text(couple->names[0], sizeof couple->names[0], app->settings.name);
    if (couple->names[1][0] == '\0') {
        keep_text(couple->names[1], sizeof couple->names[1], app->settings.partner);
    }
    couple->assists = (uint8_t)app->settings.assists;
    return go_to(app, PAGE_OUR_NAMES);
}

/* The step of onboarding that is one on, or one back. A guest has no photos to give. */
static Page step_beside(const App *app, int direction) {
    int page = (int)app->page + direction;
    return (Page)(page == PAGE_OUR_PHOTOS && is_guest(app) ? page + direction : page);
}

static Effect go_on(App *app) {
    Ours *ours = &app->ours;
    if (!ours->is_onboarding) {
        return go_to(app, PAGE_PROFILE);
    }
    if (app->page != PAGE_OUR_NAMES) {
        return go_to(app, app->page == PAGE_OUR_PREVIEW ? ours->page_after : step_beside(app, 1));
    }
    if (ours->profile.couple.names[0][0] == '\0' || ours->profile.couple.names[1][0] == '\0') {
        return menu_fail(app, TEXT("Give both of your names first."));
    }
    ours->is_kept = true;
    couple_suggest_partner(app);
    go_to(app, step_beside(app, 1));
    return store(app);
}

Page couple_page_before(const App *app) {
    const Ours *ours = &app->ours;
    if (app->page < PAGE_OUR_NAMES || app->page > PAGE_MODEL) {
        return PAGE_TITLE;
    }
    if (app->page == (ours->is_onboarding ? PAGE_OUR_NAMES : PAGE_PROFILE)) {
        return ours->page_after;
    }
    if (!ours->is_onboarding) {
        return PAGE_PROFILE;
    }
    return app->page == PAGE_MODEL ? PAGE_OUR_PREVIEW : step_beside(app, -1);
}

static Effect follow_link(App *app, const escape_node *node) {
    if (is_node(node, "app.ours")) {
        return begin(app);
    }
    if (is_node(node, "app.ours.next")) {
        return go_on(app);
    }
    if (is_node(node, "app.ours.skip")) {
        return go_to(app, PAGE_OUR_PREVIEW);
    }
    if (menu_index(node, "app.ours.edit.") >= 0) {
        return go_to(app, PAGE_OUR_NAMES + menu_index(node, "app.ours.edit."));
    }
    return go_to(app, is_node(node, "app.ours.model") ? PAGE_MODEL : PAGE_EVENINGS);
}

static Effect press(App *app, const escape_node *node) {
    escape_couple *couple = &app->ours.profile.couple;
    for (int index = 0; index < COUNT_OF(REQUESTS); index++) {
        if (is_node(node, REQUESTS[index].id)) {
            return effect_of(REQUESTS[index].kind);
        }
    }
    if (menu_index(node, "app.ours.remove.") >= 0) {
        return couple_remove_picture(app, menu_index(node, "app.ours.remove."));
    }
    if (is_node(node, "app.ours.no_song")) {
        couple->song[0] = '\0';
        return store(app);
    }
    if (is_node(node, "app.ours.agree") || is_node(node, "app.ours.decline")) {
        couple->uses_model = is_node(node, "app.ours.agree");
        go_to(app, couple_page_before(app));
        return store(app);
    }
    if (is_node(node, "app.ours.add")) {
        go_to(app, PAGE_GAME);
        return (Effect){.kind = EFFECT_ADD_PICTURE, .picture = &app->ours.offered};
    }
    return follow_link(app, node);
}

Effect couple_act(App *app, const escape_node *node, int32_t value, const char *text) {
    if (node->role == ESCAPE_ROLE_FIELD) {
        return enter_text(app, node, text);
    }
    return node->role == ESCAPE_ROLE_BUTTON ? press(app, node) : choose(app, node, (uint8_t)value);
}
