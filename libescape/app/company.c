/* The app's ways of being with a partner: talking and pointing. */
#include "app/state.h"

#include "app/nodes.h"

enum {
    LINES_IN_DIALOG = 3
};

static void add_talk_field(ViewBuilder *view) {
    view_add(view, &(Part){.kind = "app.talk",
                           .role = ESCAPE_ROLE_FIELD,
                           .label = TEXT("Talk"),
                           .maximum = ESCAPE_TEXT_BYTES,
                           .key = 't',
                           .verbs = CAN(SET)});
}

/* A dialog hides the chat, except in a terminal; and a pause is when a pair most need it. */
static bool is_chat_hidden(const App *app) {
    return !is_device(app, DEVICE_TERMINAL) && app->page == PAGE_GAME && app->confirming[0] == '\0';
}

static bool talks_in_dialog(const App *app, const escape_view *view) {
    return is_chat_hidden(app) && app->session == SESSION_ONLINE &&
           escape_view_find(view, "pause.title") != NULL;
}

void company_show(const App *app, const BotReplies *replies, ViewBuilder *view) {
    view->region = ESCAPE_REGION_HEADER;
    if (app->room[0] != '\0') {
        view_add_text(view, "app.room", ESCAPE_TONE_MUTED,
                      SAY(&view->words, "Room {1}", VERBATIM(app->room)));
    }
    view->region = ESCAPE_REGION_CHAT;
    for (int index = 0; replies != NULL && index < replies->count; index++) {
        view_add(view, &(Part){.kind = "app.reply",
                               .number = index + 1,
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = words_copy(&view->words, replies->sentences[index]),
                               .verbs = CAN(PRESS)});
    }
    view->region = ESCAPE_REGION_TOOLBAR;
    if (!talks_in_dialog(app, view->view)) {
        add_talk_field(view);
    }
    if (escape_view_find(view->view, "role") != NULL) {
        view_add(view, &(Part){.kind = "app.ping",
                               .role = ESCAPE_ROLE_PIECE,
                               .label = TEXT("Point"),
                               .text = TEXT("Choose a place, to light it up for your partner."),
                               .art = "icon_ping",
                               .key = 'g',
                               .states = ESCAPE_STATE_FREE,
                               .verbs = CAN(PLACE)});
        if (app->sharing == SHARING_ONE_WINDOW) {
            sharing_show_tool(app, view);
        }
    }
}

static void show_latest_lines(const escape_view *game, ViewBuilder *view) {
    int later_count = 0;
    FOR_EACH_IN(message, game, ESCAPE_REGION_CHAT) {
        later_count++;
    }
    int number = 0;
    FOR_EACH_IN(message, game, ESCAPE_REGION_CHAT) {
        if (--later_count < LINES_IN_DIALOG) {
            view_add(view, &(Part){.kind = "app.said",
                                   .number = ++number,
                                   .role = ESCAPE_ROLE_TEXT,
                                   .label = SAY(&view->words, "{1}: {2}", VERBATIM(message->label),
                                                VERBATIM(message->text)),
                                   .tone = message->tone});
        }
    }
}

void company_show_in_dialog(const App *app, const escape_view *game, ViewBuilder *view) {
    bool can_talk = talks_in_dialog(app, view->view);
    if (can_talk || (is_chat_hidden(app) && is_cut_off(app->session))) {
        show_latest_lines(game, view);
    }
    if (can_talk) {
        add_talk_field(view);
    }
}
