/* Letting a host's rules act, and keeping what they do only if it is sound. */
#include "own/own.h"

static const Cue WRONG = WRONG_CUE(TEXT("That is not it."));
static const Cue RIGHT = {"section_complete", CUE_JOLT, ESCAPE_TONE_GREEN, TEXT("That is right.")};
static const Cue BAD_STATE = WRONG_CUE(TEXT("The puzzle's rules went wrong, so that was undone."));

/* The rules work on a copy. */
typedef struct Draft {
    Board board;
    Events events;
    Turn turn;
} Draft;

static Turn *begin_draft(Draft *draft, const Turn *turn) {
    *draft = (Draft){*turn->board, *turn->events, *turn};
    draft->turn.board = &draft->board;
    draft->turn.state = draft->board.state;
    draft->turn.events = &draft->events;
    return &draft->turn;
}

static escape_result keep_draft(Draft *draft, const Turn *turn) {
    if (!own_tidy(draft->board.state)) {
        return ESCAPE_BAD_STATE;
    }
    if (!own_can_show(&draft->board, turn->has_extended_timing)) {
        return ESCAPE_BAD_PART;
    }
    *turn->board = draft->board;
    *turn->events = draft->events;
    return ESCAPE_OK;
}

static escape_turn lend(Turn *turn) {
    return (escape_turn){.library = turn,
                         .context = own_puzzle_of(turn->state)->rules.context,
                         .state = turn->state,
                         .now_ms = turn->now_ms,
                         .role = (uint32_t)turn->role,
                         .extended_timing = turn->has_extended_timing};
}

static const char *without_prefix(const char *kind) {
    return kind[0] != '\0' ? kind + strlen(ESCAPE_OWN) : kind;
}

escape_result own_act(Turn *turn, const Move *move) {
    Draft draft;
    escape_turn lent = lend(begin_draft(&draft, turn));
    bool has_target = move->target_kind[0] != '\0';
    escape_move made = {.kind = without_prefix(move->kind),
                        .number = (uint32_t)(move->index + 1),
                        .verb = move->verb,
                        .value = move->value,
                        .target_number = has_target ? (uint32_t)(move->target_index + 1) : 0,
                        .target_kind = without_prefix(move->target_kind),
                        .text = move->text,
                        .points = move->points,
                        .point_count = move->point_count,
                        .point = move->point,
                        .held_ms = move->held_ms,
                        .gap_ms = move->gap_ms,
                        .lag_ms = move->lag_ms};
    escape_result result = own_puzzle_of(turn->state)->rules.act(&lent, &made);
    return result == ESCAPE_OK ? keep_draft(&draft, turn) : result;
}

/* Sets each timer that is due back to 0, lists where they lie, and gives their count. */
static int end_timers(const Turn *turn, ptrdiff_t *ended) {
    int count = 0;
    for (const Field *field = turn->board->puzzle->fields; field->kind != FIELD_KIND_END; field++) {
        for (size_t index = 0; field->kind == FIELD_KIND_TIMER && index < field->count; index++) {
            int64_t *timer = (int64_t *)((char *)turn->state + field->offset) + index;
            if (*timer == turn->now_ms) {
                *timer = 0;
                ended[count++] = (char *)timer - (char *)turn->state;
            }
        }
    }
    return count;
}

void own_fall_due(Turn *turn) {
    ptrdiff_t ended[PUZZLE_STATE_BYTES / sizeof(int64_t)];
    int count = end_timers(turn, ended);
    Draft draft;
    Turn *drafted = begin_draft(&draft, turn);
    const escape_rules *rules = &own_puzzle_of(turn->state)->rules;
    for (int index = 0; rules->fall_due != NULL && index < count && !draft.board.solved; index++) {
        escape_turn lent = lend(drafted);
        rules->fall_due(&lent, (const int64_t *)(draft.board.state + ended[index]));
    }
    if (keep_draft(&draft, turn) != ESCAPE_OK) {
        turn_tell(turn, &BAD_STATE, NO_DETAIL);
    }
}

/* Null if there is none such. */
static const Cue *cue_at(const Turn *turn, int32_t cue) {
    const OwnPuzzle *puzzle = own_puzzle_of(turn->state);
    return cue >= 0 && (uint32_t)cue < puzzle->rules.cue_count ? &puzzle->cues[cue] : NULL;
}

static escape_result refuse(const Turn *turn, const char *call) {
    own_complain(own_puzzle_of(turn->state), ESCAPE_BAD_RULES, call,
                 "there is no such role, verdict or cue.");
    return ESCAPE_BAD_ARGUMENT;
}

escape_result escape_turn_tell(escape_turn *turn, uint32_t role, int32_t cue) {
    if (turn == NULL || turn->library == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Cue *told = cue_at(turn->library, cue);
    if (told == NULL || role > ESCAPE_BOTH_ROLES) {
        return refuse(turn->library, "escape_turn_tell");
    }
    if (role == ESCAPE_BOTH_ROLES) {
        turn_tell(turn->library, told, NO_DETAIL);
    } else {
        turn_tell_only(turn->library, (int)role, told, NO_DETAIL);
    }
    return ESCAPE_OK;
}

escape_result escape_turn_judge(escape_turn *turn, uint32_t verdict, int32_t cue) {
    if (turn == NULL || turn->library == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Turn *judged = turn->library;
    const Cue *told = cue_at(judged, cue);
    if ((told == NULL && cue != ESCAPE_USUAL_CUE) || verdict > ESCAPE_VERDICT_SOLVED) {
        return refuse(judged, "escape_turn_judge");
    }
    if (judged->board->solved) {
        return ESCAPE_NOT_NOW;
    }
    if (verdict == ESCAPE_VERDICT_WRONG) {
        turn_judge_wrong(judged, told != NULL ? told : &WRONG, NO_DETAIL);
    } else if (verdict == ESCAPE_VERDICT_SOLVED) {
        if (told != NULL) {
            turn_tell(judged, told, NO_DETAIL);
        }
        turn_solve(judged);
    } else {
        turn_judge_right(judged, told != NULL ? told : &RIGHT, NO_DETAIL);
    }
    if (verdict == ESCAPE_VERDICT_NEXT_STAGE) {
        turn_begin_stage(judged);
    }
    return ESCAPE_OK;
}
