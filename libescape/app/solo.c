/* The app's part in Trials and Nook: the way in, the menu, and progress that cannot be opened. */
#include "app/state.h"

#include <string.h>

static bool is_nook(const App *app) {
    return app->solo_mode == ESCAPE_MODE_NOOK;
}

Effect app_offer_solo(App *app, uint32_t mode, bool starts_afresh) {
    app->solo_mode = mode;
    Plan plan = {.mode = mode,
                 .seed = dice_next(&app->luck),
                 .slot = NO_SLOT,
                 .starts_afresh = starts_afresh};
    return (Effect){.kind = EFFECT_PLAY_LOCALLY, .plan = plan};
}

void app_set_unreadable_progress(App *app, const char *file, const char *problem) {
    Words words = {.memory = app->problem, .capacity = sizeof app->problem};
    app->page = PAGE_UNREADABLE_PROGRESS;
    /* That message would have the player choose another file. */
    if (strcmp(problem, escape_result_message(ESCAPE_UNKNOWN_FORMAT)) == 0) {
        problem = is_nook(app) ? TEXT("It holds something other than progress in Nook.")
                               : TEXT("It holds something other than progress in Trials.");
    }
    SAY(&words, "{1} cannot be opened. {2}", VERBATIM(file), PHRASE(problem));
}

void solo_show_unreadable(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title",
                     is_nook(app) ? TEXT("Your progress in Nook")
                                  : TEXT("Your progress in Trials"));
    add_prose(view, TEXT("It could not be read, and has been left exactly as it is. If you start "
                         "afresh, it is still kept, under another name."));
    add_main_button(view, is_nook(app) ? "app.nook" : "app.trials", TEXT("Try again"), NULL);
    Part afresh =
        button_part("app.afresh", TEXT("Start afresh"),
                    is_nook(app) ? TEXT("Set the old progress aside, and start again?")
                                 : TEXT("Set the old progress aside, and start again from Easy?"));
    afresh.states = ESCAPE_STATE_COSTLY;
    view_add(view, &afresh);
}

void solo_show_menu(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Menu"));
    add_button(view, "app.back", TEXT("Back to the game"), NULL);
    add_button(view, "app.settings", TEXT("Settings"), NULL);
    settings_offer_accessibility(app, view);
    Part leave = button_part("app.leave", is_nook(app) ? TEXT("Leave Nook") : TEXT("Leave Trials"),
                             guest_word_forgetting(app) == NULL
                                 ? TEXT("Your progress is kept.")
                                 : TEXT("Your progress is kept until you quit."));
    if (app->is_in_trial) {
        leave.text = TEXT("Give up this trial? It counts as a loss, with no growth and no token.");
        leave.states = ESCAPE_STATE_COSTLY;
    }
    view_add(view, &leave);
}

void solo_notice_trial(App *app, const escape_view *game) {
    app->is_in_trial = escape_view_find(game, "pause.give_up") != NULL;
}

Effect solo_pause(const App *app) {
    const escape_node *pause = escape_view_find(app->view, "tools.pause");
    if (app->session != SESSION_SOLO || pause == NULL || pause->verbs == 0) {
        return effect_of(EFFECT_NONE);
    }
    return (Effect){.kind = EFFECT_ACT,
                    .action = {.size = sizeof(escape_action),
                               .scene = app->view->scene,
                               .verb = ESCAPE_VERB_PRESS,
                               .node = "tools.pause"}};
}
