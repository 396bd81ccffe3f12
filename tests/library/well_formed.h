/* What view.h promises of every view. */
#ifndef TESTS_LIBRARY_WELL_FORMED_H
#define TESTS_LIBRARY_WELL_FORMED_H

#include <escape/view.h>

/* Null if the view is well formed, or else what is wrong, which lasts until the next call. */
const char *fault_in_view(const escape_view *view);

#endif
