/* Putting the game's nodes and the app's into one view. */
#include "app/state.h"

#include "app/nodes.h"

#include <string.h>

enum {
    OWN_NODE_LIMIT = 64,
    ATTEMPTS_BEFORE_MENU = 3
};

static bool is_covered(const App *app) {
    return app->page != PAGE_GAME || is_cut_off(app->session);
}

bool app_covers_game(const App *app) {
    return is_covered(app) || app->confirming[0] != '\0';
}

/* While something is carried, the places that it can go are all that can be chosen. */
static void offer_as_destination(const App *app, const escape_node *carried, escape_node *node) {
    bool is_destination = (node->states & ESCAPE_STATE_TARGET) != 0;
    if (strcmp(node->id, app->carried) == 0) {
        node->states = (node->states | ESCAPE_STATE_SELECTED) & ~(uint32_t)ESCAPE_STATE_TARGET;
    } else if (is_destination &&
               (node->region == carried->region || node->region == ESCAPE_REGION_STAGE)) {
        node->verbs = CAN(PRESS);
        node->states &= ~(uint32_t)ESCAPE_STATE_SCENERY;
    } else if (node->region == ESCAPE_REGION_STAGE || node->region == ESCAPE_REGION_INVENTORY) {
        node->verbs = 0;
        node->states &= ~(uint32_t)ESCAPE_STATE_TARGET;
    }
}

/* It follows the lobby's picture, the words of a pause, and the ending's tally. */
static bool is_place_for_seed(const escape_view *game, const escape_node *node) {
    if (!node_is_on_page(node)) {
        return false;
    }
    if (strcmp(node->id, "picture") == 0) {
        return escape_view_find(game, "lobby.ready") != NULL;
    }
    return strcmp(node->id, "pause.text") == 0 || strcmp(node->id, "tally") == 0;
}

static void copy_game(const App *app, const escape_view *game, ViewBuilder *view) {
    const escape_node *carried = escape_view_find(game, app->carried);
    for (uint32_t index = 0; index < game->node_count; index++) {
        escape_node node = *escape_view_node(game, index);
        if (view->view->node_count >= APP_NODE_LIMIT - OWN_NODE_LIMIT) {
            return;
        }
        if (node.region == ESCAPE_REGION_DIALOG && is_covered(app)) {
            continue;
        }
        if (strcmp(node.id, "song") == 0 && is_device(app, DEVICE_TERMINAL)) {
            continue; /* which cannot play one */
        }
        if (is_guest(app) && !guest_adapt_node(game, &node)) {
            continue;
        }
        if (carried != NULL) {
            offer_as_destination(app, carried, &node);
        }
        if (node.role == ESCAPE_ROLE_TABLE && app_covers_game(app)) {
            node.states = ESCAPE_STATE_SCENERY;
        }
        /* Nobody can keep a button down while the partner has the screen, so holds latch. */
        if (app->sharing == SHARING_ONE_WINDOW) {
            node.verbs &= ~(CAN(HOLD) | CAN(RELEASE));
            sharing_call_back(app, &node, view);
        }
        node.verbs = is_cut_off(app->session) ? 0 : node.verbs;
        view->nodes[view->view->node_count++] = node;

        view->region = node.region;
        if (strcmp(node.id, "waiting") == 0 && app->room[0] != '\0' &&
            app->page != PAGE_INVITATION) {
            hosting_show_invitation(app, view);
        } else if (strcmp(node.id, "pause.text") == 0 && app->room[0] != '\0') {
            view_add_text(view, "app.room_code", ESCAPE_TONE_GOLD,
                          SAY(&view->words, "Room code: {1}", VERBATIM(app->room)));
        }
        if (is_place_for_seed(game, &node)) {
            plan_show_seed(app, view);
        }
    }
    if (escape_view_find(game, "ending") != NULL && !is_covered(app)) {
        view->region = ESCAPE_REGION_MENU;
        add_button(view, "app.leave", TEXT("Back to the menu"), NULL);
    }
}

static void show_tools(const App *app, const BotReplies *replies, ViewBuilder *view) {
    if (app->session != SESSION_SOLO) {
        company_show(app, replies, view);
    }
    view->region = ESCAPE_REGION_TOOLBAR;
    Part menu = button_part("app.menu", TEXT("Menu"), NULL);
    menu.art = "icon_menu";
    view_add(view, &menu);
}

static void show_question(const escape_node *asked, ViewBuilder *view) {
    view_add_heading(view, "app.asking", asked->label);
    view_add_text(view, "app.question", ESCAPE_TONE_PLAIN, asked->text);
    add_button(view, "app.yes", TEXT("Yes"), NULL);
    /* What cannot be undone should take more than a second Enter. */
    (is_node(asked, "app.ours.delete") ? add_main_button : add_button)(view, "app.no", TEXT("No"),
                                                                       NULL);
}

static void show_lost_link(const App *app, ViewBuilder *view) {
    if (app->session == SESSION_WAITING) {
        view_add_heading(view, "app.title", TEXT("The game is waiting"));
        view_add_text(view, "app.about", ESCAPE_TONE_PLAIN,
                      TEXT("The server cannot store your moves just now. Your seat and your "
                           "progress are kept, and play will go on by itself."));
    } else {
        view_add_heading(view, "app.title", TEXT("Connection lost"));
        view_add_text(view, "app.about", ESCAPE_TONE_PLAIN,
                      SAY(&view->words,
                          "Your seat and your progress are kept. Reconnecting, try {1}.",
                          NUMBER(app->attempt)));
    }
    if (app->attempt >= ATTEMPTS_BEFORE_MENU) {
        add_button(view, "app.leave", TEXT("Return to the menu"), NULL);
    }
}

/* The question is about a node of the view so far, and takes the place of any dialog. */
static void show_confirmation(App *app, ViewBuilder *view) {
    const escape_node *asked = escape_view_find(view->view, app->confirming);
    if (asked == NULL || asked->verbs == 0) {
        app->confirming[0] = '\0';
        return;
    }
    escape_node question = *asked;
    uint32_t kept_count = 0;
    for (uint32_t index = 0; index < view->view->node_count; index++) {
        if (view->nodes[index].region != ESCAPE_REGION_DIALOG) {
            view->nodes[kept_count++] = view->nodes[index];
        }
    }
    view->view->node_count = kept_count;
    view->region = ESCAPE_REGION_DIALOG;
    show_question(&question, view);
}

static void drop_stale_gestures(App *app, const escape_view *game) {
    const escape_node *carried = escape_view_find(game, app->carried);
    bool has_moved_on = game == NULL || app->view == NULL || game->scene != app->view->scene;
    /* A piece that only has to wait, as while the partner tries an answer, stays in the hand. */
    if (has_moved_on || carried == NULL || (carried->states & ESCAPE_STATE_DONE) != 0) {
        app->carried[0] = '\0';
    }
    /* With no game, a question is about a page's own button. */
    if (has_moved_on && game != NULL) {
        app->confirming[0] = '\0';
    }
}

const escape_view *app_compose(App *app, const escape_view *game, const BotReplies *replies) {
    game = is_in_game(app) && app->curtain == CURTAIN_UP ? game : NULL;
    drop_stale_gestures(app, game);

    ViewBuilder view;
    view_begin(&view, app->view_memory, sizeof app->view_memory, APP_NODE_LIMIT, NULL);
    if (game != NULL) {
        view.view->time_ms = game->time_ms;
        view.view->scene = game->scene;
        view.view->seat = game->seat;
        rooms_notice_finish(app, game);
        solo_notice_trial(app, game);
        couple_notice_solve(app, game);
        counts_notice(app, game);
        copy_game(app, game, &view);
        show_tools(app, replies, &view);
    }
    view.region = game != NULL ? ESCAPE_REGION_DIALOG : ESCAPE_REGION_MENU;
    if (app->curtain != CURTAIN_UP) {
        sharing_show_curtain(app, &view);
    } else if (app->page != PAGE_GAME) {
        pages_show(app, &view);
    } else if (is_cut_off(app->session)) {
        show_lost_link(app, &view);
    }
    if (game != NULL) {
        company_show_in_dialog(app, game, &view);
    }
    if (app->confirming[0] != '\0') {
        show_confirmation(app, &view);
    }
    app->view = view.view;
    return app->view;
}
