/* Nook, line by line. At the table, a line that names no tool is one of the game's own commands. */
#include "terminal/plain.h"

#include "terminal/questions.h"

#include <string.h>
#include <strings.h>

static const char SHELF_HELP[] =
    "Name a thing by a few words of its label, or by the id in its brackets.\n"
    "THING                  press it; raise THING and lower THING change a choice\n"
    "set THING to VALUE     fill in a field";

static const char PHOTO_HELP[] = "photo FILE             cut a jigsaw from a photo";

static const char TABLE_HELP[] =
    "At the table:\n"
    "next, select WORDS     choose a piece, as in select top left, or select blue edge\n"
    "place COLUMN ROW       try it there\n"
    "hint                   hear where it belongs\n"
    "rotate, return         turn it; send it back to the tray\n"
    "look                   hear everything again; otherwise you hear only changes\n"
    "back                   go back, or open the menu\n"
    "wait TEXT              in a script: wait up to 30 seconds for these words to be in view\n"
    "quit";

void plain_help_in_nook(const Driver *driver) {
    plain_print(SHELF_HELP);
    if (driver_wanted_media(driver) == MEDIA_PICTURE) {
        plain_print(PHOTO_HELP);
    }
    plain_print(TABLE_HELP);
}

static bool is_tool(const escape_view *view, const char *name) {
    FOR_EACH_IN(node, view, ESCAPE_REGION_TOOLBAR) {
        if (strcasecmp(node->id, name) == 0 || strcasecmp(node->label, name) == 0) {
            return true;
        }
    }
    return false;
}

static void press_key(Driver *driver, int key) {
    driver_give_input(driver, ESCAPE_INPUT_KEY, key, (escape_point){0, 0});
}

/* The dialog that takes it opens and closes unheard. */
static void give_command(Driver *driver, Spoken *spoken, const char *command) {
    spoken->is_hushed = true;
    press_key(driver, '/');
    if (escape_view_find(driver_view(driver), "command") != NULL) {
        escape_value words = {.kind = ESCAPE_VALUE_TEXT, .text = command};
        driver_apply(driver,
                     (escape_action){.node = "command", .verb = ESCAPE_VERB_SET, .value = words});
    } else {
        plain_print("With One switch on, the table takes only an empty line.");
    }
    bool is_refused = escape_view_find(driver_view(driver), "command") != NULL;
    if (is_refused) {
        driver_back(driver);
    }
    spoken->is_hushed = false;
    spoken->repeats_brief = !is_refused;
    plain_speak(spoken, driver_view(driver), driver_time_ms(driver), false);
}

bool plain_obey_in_nook(Driver *driver, Spoken *spoken, const char *command) {
    const escape_view *view = driver_view(driver);
    if (view_played_table(view) == NULL || strcasecmp(command, "back") == 0 ||
        strncasecmp(command, "press ", strlen("press ")) == 0) {
        return false;
    }
    if (is_tool(view, command)) {
        /* A second hint changes nothing, and silence would sound like a hang. */
        spoken->repeats_brief = true;
        return false;
    }
    if (command[0] == '\0') {
        press_key(driver, ESCAPE_KEY_ENTER);
    } else {
        give_command(driver, spoken, command);
    }
    return true;
}
