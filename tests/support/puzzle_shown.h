/* For a bot at the far end of a wire, which has no game to ask. */
#ifndef TESTS_SUPPORT_PUZZLE_SHOWN_H
#define TESTS_SUPPORT_PUZZLE_SHOWN_H

#include <escape/escape.h>

/* The id of the puzzle whose title the view has, or "". */
const char *puzzle_shown(const escape_view *view);

#endif
