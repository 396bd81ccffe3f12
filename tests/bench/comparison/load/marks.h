/* Follows each action into both views.
 *
 * An action writes a mark: a word that spells its seat's number and its own. Every server's
 * encoding carries a string as it is, so one search serves for them all.
 */
#ifndef LOAD_MARKS_H
#define LOAD_MARKS_H

#include "histogram.h"
#include "seat.h"

enum {
    MARK_SIZE = sizeof "ZQZSEATTURN"
};

/* Counts a new action as sent now, and gives its mark. */
void marks_issue(Seat *seat, char mark[MARK_SIZE]);

/* Notes the marks in a message to this seat, and adds the delays of its partner's. */
void marks_notice(Seat *seat, const char *message, size_t length, Histogram *latencies);

#endif
