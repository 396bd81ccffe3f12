/* The lists of keys. */
#include "terminal/terminal.h"

static const char HELP[] = "Arrows, Tab   move between things; or click them\n"
                           "Enter, Space  use, pick up, put down, or start typing\n"
                           "+ -           move a slider (Left, Right) or a dial (Up, Down, 0-9)\n"
                           "t  talk       l  read the whole chat\n"
                           "g  point      m  leave a marker, or take it away\n"
                           "h  hint       n  notes, and the hints you have had\n"
                           "c  camera     o  the album of photos\n"
                           "i  pockets    p  pause\n"
                           "PgUp, PgDn    scroll the panel on the right\n"
                           "Esc           go back, or open the menu: save, settings, leave\n"
                           "\n"
                           "In the picture:  ▸ you   ♥ your partner   ! pointed at\n"
                           "                 x marker   * worth a look   ✓ done   ● chosen";

static const char SOLO_HELP[] = "Arrows, Tab   move between things; or click them\n"
                                "Enter, Space  use, pick up, or put down\n"
                                "[b], [1]      a key in brackets uses that thing at once\n"
                                "Left, Right   move a slider; or click or drag along it\n"
                                "p             pause a trial, or give it up\n"
                                "PgUp, PgDn    scroll the panel on the right\n"
                                "Esc           go back, or open the menu: settings, leave\n"
                                "\n"
                                "In the picture:  ▸ you   * worth a look   ? wrong\n"
                                "                 ✓ done   ● chosen";

/* The table has help of its own. */
static const char NOOK_HELP[] = "Arrows, Tab   move between things; or click them\n"
                                "Enter, Space  use\n"
                                "1, s          the key beside a thing uses it at once\n"
                                "Left, Right   change the shelf, or the size\n"
                                "PgUp, PgDn    scroll the panel on the right\n"
                                "Esc           go back, or open the menu: settings, leave";

const char *help_text(const Terminal *terminal) {
    if (driver_is_in_nook(terminal->driver)) {
        return NOOK_HELP;
    }
    return view_is_solo(view_of(terminal)) ? SOLO_HELP : HELP;
}
