/* Whether a seat was given the same by two games, in every field that it could be sent. */
#ifndef PROOF_LIKENESS_H
#define PROOF_LIKENESS_H

#include <escape/view.h>

#include <stdbool.h>

bool views_are_alike(const escape_view *first, const escape_view *second);
bool events_are_alike(const escape_event *first, const escape_event *second);

#endif
