/* Short ways to play Trials on the table of support.h. */
#ifndef TESTS_LIBRARY_PARLOUR_H
#define TESTS_LIBRARY_PARLOUR_H

#include "library/rigging.h"
#include "library/support.h"

enum {
    EASY = ESCAPE_TIER_EASY,
    MEDIUM = ESCAPE_TIER_MEDIUM,
    HARD = ESCAPE_TIER_HARD,
    LEAD_MS = 1500,       /* before a timed trial sets off */
    PINNED_GROWTH = 6334, /* in the fixtures */
    DEAL_COUNT = 40       /* on which a rule of dealing is tried */
};

/* A new game, at the preparing of such a trial. */
void prepare_trial(Rig rig, uint64_t seed);

/* The same, with its token spent and the trial begun. */
void begin_trial(Rig rig, uint64_t seed);

SoloPlayer seat_player(Ability ability);

/* Moves the clock to the next deadline, and returns how far that was. */
int64_t wait_for_change(void);

bool is_under_way(void);
escape_trial_result last_result(void);
escape_ladder_progress progress(void);

/* The first node that is shown of this kind, whatever its number; or null. */
const escape_node *any_of(const char *kind);
int count_of(const char *id_start);

/* The trial must have ended so. */
#define assert_won() (assert_false(is_under_way()), assert_true(last_result().success))
#define assert_lost() (assert_false(is_under_way()), assert_false(last_result().success))

void read_fixture(const char *path, Bytes *saved);

#endif
