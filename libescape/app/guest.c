/* What differs for a guest, who plays over SSH on a computer that is not theirs. They have one
 * server and no files, and are offered nothing that would need another or any. */
#include "app/state.h"

static const char *const FILE_BUTTONS[] = {"host.photo", "host.picture", "host.export"};

bool guest_adapt_node(const escape_view *game, escape_node *node) {
    for (int index = 0; index < COUNT_OF(FILE_BUTTONS); index++) {
        if (is_node(node, FILE_BUTTONS[index])) {
            return false;
        }
    }
    /* In Nook, a plate and the brief speak of that button too. */
    const escape_node *camera = escape_view_find(game, "host.photo");
    if (camera != NULL && is_node(node, "brief")) {
        node->label = escape_view_find(game, "shelf") != NULL
                          ? TEXT("Choose a picture.")
                          : TEXT("This challenge is of a photo, which cannot be brought over SSH.");
    }
    return camera == NULL || strcmp(node->label, camera->label) != 0;
}

const char *guest_word_forgetting(const App *app) {
    static const char *const NOTES[] = {
        [KEEPING_ALL] = NULL,
        [KEEPING_NONE_WITHOUT_KEY] =
            TEXT("Saves last until you quit. To keep them, come with an SSH key (ssh-keygen)."),
        [KEEPING_NONE_WITHOUT_PLACE] =
            TEXT("Saves last until you quit: this server has no place left.")};
    return NOTES[app->device.keeping];
}

void guest_show_forgetting(const App *app, ViewBuilder *view) {
    if (guest_word_forgetting(app) != NULL) {
        view_add_text(view, "app.forgetting", ESCAPE_TONE_AMBER, guest_word_forgetting(app));
    }
}

/* As in every invitation, a link's reach is told in the first line. */
const char *guest_word_invitation(const App *app, Words *words) {
    static const char *const REACH_NOTES[] = {
        [REACH_THIS_COMPUTER] = TEXT("This link works only on the game's computer."),
        [REACH_HOME_NETWORK] = TEXT("This link works only on the game's network."),
        [REACH_ANYWHERE] = TEXT("This link works from anywhere.")};
    if (app->link[0] == '\0') {
        WRITE(words, "Your partner types, in any terminal:\n");
    } else {
        WRITE(words, "{1}\nYour partner opens it in a browser:\n{2}\nOr types, in any terminal:\n",
              PHRASE(REACH_NOTES[app->reach]), VERBATIM(app->link));
    }
    return SAY(words, "{1} {2}", VERBATIM(app->device.ssh_command), VERBATIM(app->room));
}
