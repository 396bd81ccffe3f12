/* The Trellis.
 *
 * A vine climbs through four hoops, three rows apart, and may lean by one lane in each row. The
 * Explorer sees it from the front and the Analyst from the side, each with thorns of their own.
 * Each ties it along the axis that only the partner can see. The Analyst makes it grow, and if it
 * meets thorns or misses its hoop, it shrinks back to the last.
 *
 * In the easier form it is through two hoops already, and each sees where the other's ties lead. In
 * the harder the ties are of three stuffs, and whoever sees the axis knows which pulls the opposite
 * way. Easing cuts the thorns back.
 */
#include "story/garden/vine.h"

static const Field STATE_FIELDS[] = {
    FIELDS(Vine, axes[0].gaps, 1, ALL_LANES),
    FIELDS(Vine, axes[1].gaps, 1, ALL_LANES),
    FORM_FIELD(Vine),
    FIELDS(Vine, ties[0].first_stuffs, 0, TIE_COUNT - 1),
    FIELDS(Vine, ties[1].first_stuffs, 0, TIE_COUNT - 1),
    FIELDS(Vine, ties[0].contraries, 0, TIE_COUNT - 1),
    FIELDS(Vine, ties[1].contraries, 0, TIE_COUNT - 1),
    FIELDS(Vine, ties[0].leans, 0, LEAN_COUNT - 1),
    FIELDS(Vine, ties[1].leans, 0, LEAN_COUNT - 1),
    FIELD(Vine, grown_count, 0, ROW_COUNT),
    TIMER_FIELD(Vine, row_ends_ms, ROW_MS),
    END_OF_FIELDS,
};

#define LANE(number) (1 << ((number)-1))
#define GAPS(first, second) (LANE(first) | LANE(second))

static const Axis STORY_AXES[2] = {
    {{GAPS(2, 4), GAPS(1, 5), LANE(4), GAPS(3, 5), GAPS(2, 5), LANE(2), GAPS(1, 3), GAPS(1, 4),
      LANE(1), GAPS(2, 4), GAPS(1, 3), LANE(3)}},
    {{GAPS(1, 3), GAPS(2, 5), LANE(2), GAPS(1, 3), GAPS(1, 4), LANE(5), GAPS(2, 4), GAPS(3, 5),
      LANE(2), GAPS(1, 3), GAPS(2, 4), LANE(4)}},
};

Way vine_find_way(const Axis *axis, int start) {
    for (int choice = 0; choice < LEAN_COUNT * LEAN_COUNT * LEAN_COUNT; choice++) {
        Way way = {.exists = true};
        int lane = start == 0 ? MIDDLE_LANE : first_gap(axis, start - 1);
        for (int tie = 0, rest = choice; tie < TIE_COUNT; tie++, rest /= LEAN_COUNT) {
            way.leans[tie] = rest % LEAN_COUNT - 1;
            lane += way.leans[tie];
            way.exists = way.exists && is_clear(axis, start + tie, lane);
        }
        if (way.exists) {
            return way;
        }
    }
    return (Way){.exists = false};
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* Any lane within reach, but for one to avoid. */
static int draw_step(Dice *dice, int lane, int avoided) {
    int reached[LEAN_COUNT] = {0};
    int count = 0;
    for (int next = lane - 1; next <= lane + 1; next++) {
        if (next >= 0 && next < LANE_COUNT && next != avoided) {
            reached[count++] = next;
        }
    }
    return reached[dice_below(dice, count)];
}

/* A hoop is never straight above the last, so that both players must always tie something. */
static void deal_axis(Axis *axis, Dice *dice) {
    int lane = MIDDLE_LANE;
    int last_hoop = lane;
    for (int row = 0; row < ROW_COUNT; row++) {
        lane = draw_step(dice, lane, is_hoop_row(row) ? last_hoop : -1);
        int decoy = (lane + 2 + dice_below(dice, 2)) % LANE_COUNT;
        axis->gaps[row] = (uint8_t)(1U << lane | (is_hoop_row(row) ? 0 : 1U << decoy));
        last_hoop = is_hoop_row(row) ? lane : last_hoop;
    }
}

static void deal(void *state, Dealer *dealer) {
    Vine *vine = state;
    deal_axis(&vine->axes[ESCAPE_EXPLORER], &dealer->explorer);
    deal_axis(&vine->axes[ESCAPE_ANALYST], &dealer->analyst);
}

static void tie_lean(Ties *ties, int row, int lean) {
    ties->leans[row] = (uint8_t)wrapped(lean, LEAN_COUNT);
}

static void shape(void *state, Form form, Dealer *dealer) {
    Vine *vine = state;
    vine->form = (uint8_t)form;
    vine->grown_count = form == FORM_EASIER ? ROW_COUNT / 2 : 0;
    for (int axis = 0; axis < 2; axis++) {
        Ties *ties = &vine->ties[axis];
        for (int row = 0; row < vine->grown_count; row++) {
            Way way = vine_find_way(&vine->axes[axis], row - row % TIE_COUNT);
            tie_lean(ties, row, way.leans[row % TIE_COUNT]);
        }
        for (int hoop = 0; hoop < HOOP_COUNT && form == FORM_HARDER; hoop++) {
            ties->first_stuffs[hoop] = (uint8_t)dice_below(&dealer->shared, TIE_COUNT);
            ties->contraries[hoop] = (uint8_t)dice_below(&dealer->shared, TIE_COUNT);
        }
    }
}

static bool is_axis_sound(const Vine *vine, int role) {
    const Axis *axis = &vine->axes[role];
    for (int row = 0; row < ROW_COUNT; row++) {
        if ((row < vine->grown_count && !is_clear(axis, row, lane_at(vine, role, row))) ||
            (is_hoop_row(row) && (axis->gaps[row] != 1 << first_gap(axis, row) ||
                                  !vine_find_way(axis, row + 1 - TIE_COUNT).exists))) {
            return false;
        }
    }
    return true;
}

static bool is_sound(const void *state) {
    const Vine *vine = state;
    return is_axis_sound(vine, ESCAPE_EXPLORER) && is_axis_sound(vine, ESCAPE_ANALYST) &&
           (vine->row_ends_ms != 0 ? vine->grown_count < ROW_COUNT
                                   : vine->grown_count % TIE_COUNT == 0);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue TIED = {"tie", CUE_FELT, ESCAPE_TONE_WOOD, TEXT("Twine is tied.")};
static const Cue GREW = {"vine_grows", CUE_FELT, ESCAPE_TONE_GREEN, TEXT("The vine climbs.")};
static const Cue THREADED = {"flower_opens", CUE_JOY, ESCAPE_TONE_ROSE,
                             TEXT("Through the hoop, and into flower!")};
static const Cue SNAGGED = WRONG_CUE(TEXT("It goes astray {2}, and shrinks back."));

static escape_result act(Turn *turn, const Move *move) {
    Vine *vine = turn->state;
    /* A save may claim that the vine is full-grown, and yet not solved. */
    vine->grown_count = (uint8_t)stretch_start(vine);
    if (move_is(move, "grow")) {
        vine->row_ends_ms = turn->now_ms + ROW_MS;
        turn_tell(turn, &GREW, NO_DETAIL);
    } else {
        int axis = 1 - turn->role;
        tie_lean(&vine->ties[axis], stretch_start(vine) + move->index,
                 pull_of(vine, axis, move->index) * (move->value - 1));
        turn_tell(turn, &TIED, NO_DETAIL);
    }
    return ESCAPE_OK;
}

/* In whose view the vine would come to grief in this row, or null. */
static const char *where_astray(const Vine *vine, int row) {
    bool is_front_clear = is_clear(&vine->axes[0], row, lane_at(vine, 0, row));
    bool is_side_clear = is_clear(&vine->axes[1], row, lane_at(vine, 1, row));
    if (is_front_clear) {
        return is_side_clear ? NULL : TEXT("in the Analyst's view");
    }
    return is_side_clear ? TEXT("in the Explorer's view") : TEXT("in both your views");
}

static void fall_due(Turn *turn) {
    Vine *vine = turn->state;
    int row = vine->grown_count;
    vine->row_ends_ms = 0;
    if (turn->board->is_eased && !is_hoop_row(row)) {
        vine->axes[0].gaps[row] = ALL_LANES;
        vine->axes[1].gaps[row] = ALL_LANES;
    }
    if (where_astray(vine, row) != NULL) {
        vine->grown_count = (uint8_t)stretch_start(vine);
        turn_judge_wrong(turn, &SNAGGED, PHRASE(where_astray(vine, row)));
        return;
    }
    vine->grown_count++;
    if (!is_hoop_row(row)) {
        vine->row_ends_ms = turn->now_ms + ROW_MS;
        turn_tell(turn, &GREW, NO_DETAIL);
    } else if (vine->grown_count == ROW_COUNT) {
        turn_solve(turn);
    } else {
        turn_judge_right(turn, &THREADED, NO_DETAIL);
        turn_begin_stage(turn);
    }
}

/* ---- Help ------------------------------------------------------------------------------- */

static bool hides_ties(const void *state) {
    return ((const Vine *)state)->form != FORM_EASIER;
}

static const Assist ASSISTS[] = {
    [ASSIST_GHOST] = {TEXT("A ghost of the vine shows each of you a way through."),
                      .after_attempts = 2, .spoils = true},
    [ASSIST_TIES] = {TEXT("You can each see where the other's ties would lead."),
                     .is_due = hides_ties, .after_ms = 90 * SECOND_MS, .spoils = true},
    [ASSIST_TOLD] = {TEXT("The old twine has left marks, which show the Explorer how to tie it."),
                     .after_ms = 180 * SECOND_MS, .spoils = true},
    [ASSIST_PRUNED] = {TEXT("The thorns have been cut back. Only the hoops matter now."),
                       .needs_easing = true},
    {.notice = NULL},
};

static void write_ties(const Vine *vine, int count, Words *words) {
    WRITE(words, "For hoop {1}, the Explorer's ties:", NUMBER(stretch_start(vine) / TIE_COUNT + 1));
    vine_write_way(vine, ESCAPE_ANALYST, count, words);
    WRITE(words, "\nThe Analyst's:");
    vine_write_way(vine, ESCAPE_EXPLORER, count, words);
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Your own ties do nothing that you can see. Read a way through your own "
                     "thorns, down from the hoop if that is easier, and have your partner tie it.");
        if (((const Vine *)state)->form == FORM_HARDER) {
            WRITE(words, " Say which tie pulls the opposite way, too: it must be set backwards.");
        }
        break;
    case EXPLAIN_PART:
        write_ties(state, 1, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_ties(state, TIE_COUNT - 1, words);
        break;
    case EXPLAIN_ANSWER:
        write_ties(state, TIE_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "From the front it wanders, and from the side it wanders. You have to stand "
              "together, at the corner, to see that it has been heading for the sun all along.");
        break;
    }
}

static Advice advise(const void *state) {
    const Vine *vine = state;
    int start = stretch_start(vine);
    for (int role = ESCAPE_EXPLORER; role <= ESCAPE_ANALYST; role++) {
        Way way = vine_find_way(&vine->axes[1 - role], start);
        for (int tie = 0; tie < TIE_COUNT; tie++) {
            if (lean_of(vine, 1 - role, start + tie) != way.leans[tie]) {
                return ADVISE_SET(role, "tie", tie + 1,
                                  setting_for(vine, 1 - role, tie, way.leans[tie]));
            }
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "grow", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    return SAY(words,
               "At the very top, two tendrils have missed the trellis, and are holding each other "
               "up. You decide that one is {1} and one is {2}, but cannot agree which.",
               VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

const escape_puzzle TRELLIS = {
    .id = "trellis",
    .title = TEXT("The Trellis"),
    .backdrop = "trellis_walk",
    .baseline_ms = 6 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("You see the vine from the front, and {1} from the side. Tell {1} a way past "
                    "your thorns, and set your ties as {1} tells you."),
               TEXT("You see the vine from the side. Tell {1} a way past your thorns, set your "
                    "ties as {1} tells you, and make it grow.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = STORY_AXES,
    .deal_size = sizeof STORY_AXES,
    .deal = deal,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = vine_show_stage,
    .show_documents = vine_show_documents,
    .explain = explain,
    .advise = advise,
    .reminisce = reminisce,
};
