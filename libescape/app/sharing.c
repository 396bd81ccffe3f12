/* The pages for two at this computer: setting the game up, and the curtain between their turns. */
#include "app/state.h"

#include <string.h>

static const char SAME_NAMES[] =
    TEXT("Your names must differ, so that the game can tell you apart.");

void sharing_show_ways(const App *app, ViewBuilder *view) {
    const char *partner = app->settings.partner;
    view_add_heading(view, "app.title", TEXT("Play on this computer"));
    plan_show(app, view);
    add_field(view, "app.partner", TEXT("Your partner's name"), partner, ESCAPE_NAME_BYTES,
              partner[0] == '\0' || app->problem[0] != '\0');
    Part two = button_part("app.two_windows", TEXT("Two windows"),
                           TEXT("One on each screen, with a controller or half of the keyboard "
                                "each."));
    Part one = button_part("app.one_window", TEXT("One window, passed back and forth"),
                           TEXT("A curtain hides each side from the other, and nothing needs you "
                                "both at once."));
    /* Unless a flag has chosen, neither leads: Enter after the name must not choose for them. */
    two.states = app->plan.sharing == SHARING_TWO_WINDOWS ? ESCAPE_STATE_PRIMARY : 0;
    one.states = app->plan.sharing == SHARING_ONE_WINDOW ? ESCAPE_STATE_PRIMARY : 0;
    view_add(view, &two);
    view_add(view, &one);
}

void sharing_recall_partner(App *app) {
    if (app->plan.slot == NO_SLOT) {
        return;
    }
    const Slot *slot = &app->slots[app->plan.slot];
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT && !slot->has_bot; seat++) {
        const char *other = slot->names[1 - seat];
        if (strcmp(slot->names[seat], app->settings.name) == 0 && other[0] != '\0') {
            keep_text(app->settings.partner, sizeof app->settings.partner, other);
        }
    }
}

Effect sharing_set_partner(App *app, const char *typed) {
    char name[ESCAPE_NAME_BYTES + 1];
    escape_result result = escape_clean_text(typed, name, sizeof name);
    if (result != ESCAPE_OK) {
        return menu_fail(app, escape_result_message(result));
    }
    if (strcmp(name, app->settings.name) == 0) {
        return menu_fail(app, SAME_NAMES);
    }
    keep_text(app->settings.partner, sizeof app->settings.partner, name);
    app_set_problem(app, "");
    return effect_of(EFFECT_STORE_SETTINGS);
}

Effect sharing_begin(App *app, Sharing sharing) {
    app->plan.sharing = sharing;
    if (app->settings.partner[0] == '\0') {
        return menu_fail(app, TEXT("Give your partner's name first."));
    }
    if (strcmp(app->settings.partner, app->settings.name) == 0) {
        return menu_fail(app, SAME_NAMES);
    }
    return (Effect){.kind = EFFECT_PLAY_LOCALLY, .plan = app->plan};
}

Effect app_offer_sharing(App *app, const Plan *plan) {
    menu_open(app, PAGE_SHARING);
    app_set_plan(app, plan);
    bool has_names = app->settings.name[0] != '\0' && app->settings.partner[0] != '\0';
    return has_names ? sharing_begin(app, plan->sharing) : effect_of(EFFECT_NONE);
}

void app_set_sharing(App *app, Sharing sharing, Curtain curtain) {
    app->sharing = sharing;
    app->curtain = curtain;
    /* Whoever comes back to the screen comes back to the game. */
    if (curtain != CURTAIN_UP) {
        menu_open(app, PAGE_GAME);
    }
}

void sharing_call_back(const App *app, const escape_node *next, ViewBuilder *view) {
    if (next->region == ESCAPE_REGION_DOCUMENTS && strcmp(next->id, "continue") == 0) {
        view->region = next->region;
        view_add_text(view, "app.together", ESCAPE_TONE_TEAL,
                      SAY(&view->words, "{1} can look now, until the curtain next falls.",
                          VERBATIM(app->settings.partner)));
    }
}

void sharing_show_tool(const App *app, ViewBuilder *view) {
    Part pass =
        button_part("app.pass", SAY(&view->words, "Pass to {1}", VERBATIM(app->settings.partner)),
                    TEXT("Draw the curtain, and hand over the screen."));
    pass.art = "icon_pass";
    pass.key = 'x';
    view_add(view, &pass);
}

void sharing_show_curtain(const App *app, ViewBuilder *view) {
    bool is_own_turn = app->curtain == CURTAIN_TO_LIFT;
    Blank taker = VERBATIM(is_own_turn ? app->settings.name : app->settings.partner);
    Blank other = VERBATIM(is_own_turn ? app->settings.partner : app->settings.name);
    view_add_scenery(view, "app.curtain", "curtain", (Box){0}, TEXT("A drawn curtain"));
    view_add_heading(view, "app.title", SAY(&view->words, "{1}, take the screen", taker));
    add_prose(view, SAY(&view->words,
                        "{1}, look away, but keep talking. The clock waits until the curtain is "
                        "lifted.",
                        other));
    if (is_own_turn) {
        add_main_button(view, "app.lift", TEXT("Lift the curtain"), NULL);
    }
}
