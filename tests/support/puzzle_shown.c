/* Tells a puzzle by its title. */
#include "support/puzzle_shown.h"

#include <string.h>

const char *puzzle_shown(const escape_view *view) {
    const escape_node *title = escape_view_find(view, "title");
    escape_puzzle_info info = {.size = sizeof info};
    for (uint32_t index = 0;
         title != NULL && escape_puzzle_describe(escape_puzzle_at(index), &info) == ESCAPE_OK;
         index++) {
        if (strcmp(info.title, title->label) == 0) {
            return info.id;
        }
    }
    return "";
}
