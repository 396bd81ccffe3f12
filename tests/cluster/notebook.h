/* A seat's notes, as a check on the server that does not rest on its own numbering.
 *
 * Each move comes with one change to them: a new number is written, or the oldest thrown away. So
 * a change that is lost, or applied twice, leaves notes that the seat cannot account for.
 */
#ifndef TESTS_CLUSTER_NOTEBOOK_H
#define TESTS_CLUSTER_NOTEBOOK_H

#include <escape/escape.h>

#include <stdbool.h>

enum {
    NOTES_KEPT = 4,
    NOTES_READ = 2 * NOTES_KEPT
};

typedef struct Notes {
    int count;
    int numbers[NOTES_READ];
} Notes;

/* All zero is a new one. */
typedef struct Notebook {
    Notes stored;
    Notes changed;      /* what the change that is on its way would make of them */
    int64_t change_seq; /* or 0 if there is none */
    bool is_excused;    /* since it was last sent, something has been refused, or the link lost */
    bool was_seen;      /* to be made, since it was last sent */
    int last_number;
    char text[16];
} Notebook;

/* Fills in the next change, to be sent as `seq`. False if the view offers none. */
bool notebook_change(Notebook *notebook, const escape_view *view, int64_t seq,
                     escape_action *action);

/* A new link has sent the change again. */
void notebook_note_sending(Notebook *notebook);

/* For each view and each ack. Null if all is well, and otherwise "lost" or "twice". */
const char *notebook_check(Notebook *notebook, const escape_view *view, int64_t acknowledged_seq);

#endif
