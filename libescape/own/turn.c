/* Letting a host's rules act, and undoing whatever they leave unsound. */
#include "own/own.h"

static const Cue WRONG = WRONG_CUE(TEXT("That is not it."));
static const Cue RIGHT = {"section_complete", CUE_JOLT, ESCAPE_TONE_GREEN, TEXT("That is right.")};
static const Cue BAD_STATE = WRONG_CUE(TEXT("The puzzle's rules went wrong, so that was undone."));

typedef struct Before {
    Board board;
    Events events;
} Before;

static Before keep(const Turn *turn) {
    return (Before){*turn->board, *turn->events};
}

static void undo(const Turn *turn, const Before *before) {
    *turn->board = before->board;
    *turn->events = before->events;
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
    Before before = keep(turn);
    escape_turn lent = lend(turn);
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
    if (result == ESCAPE_OK && !own_tidy(turn->state)) {
        result = ESCAPE_BAD_STATE;
    }
    if (result != ESCAPE_OK) {
        undo(turn, &before);
    }
    return result;
}

/* Sets each timer that is due back to 0, lists them, and gives their count. */
static int end_timers(const Turn *turn, const int64_t **ended) {
    int count = 0;
    for (const Field *field = turn->board->puzzle->fields; field->kind != FIELD_KIND_END; field++) {
        for (size_t index = 0; field->kind == FIELD_KIND_TIMER && index < field->count; index++) {
            int64_t *timer = (int64_t *)((char *)turn->state + field->offset) + index;
            if (*timer == turn->now_ms) {
                *timer = 0;
                ended[count++] = timer;
            }
        }
    }
    return count;
}

void own_fall_due(Turn *turn) {
    const int64_t *ended[PUZZLE_STATE_BYTES / sizeof(int64_t)];
    int count = end_timers(turn, ended);
    Before before = keep(turn);
    const escape_rules *rules = &own_puzzle_of(turn->state)->rules;
    for (int index = 0; rules->fall_due != NULL && index < count && !turn->board->solved; index++) {
        escape_turn lent = lend(turn);
        rules->fall_due(&lent, ended[index]);
    }
    if (!own_tidy(turn->state)) {
        undo(turn, &before);
        turn_tell(turn, &BAD_STATE, NO_DETAIL);
    }
}

static bool is_cue(const escape_cue *cue) {
    return cue != NULL && own_is_name(cue->name) && cue->tone < ESCAPE_TONE_COUNT &&
           cue->effects >> ESCAPE_EFFECT_BIT_COUNT == 0 &&
           own_is_prose(cue->caption, ESCAPE_CAPTION_SIZE - ESCAPE_NAME_BYTES);
}

escape_result escape_turn_tell(escape_turn *turn, uint32_t roles, const escape_cue *cue) {
    if (turn == NULL || turn->library == NULL || roles == 0 || roles > ESCAPE_BOTH_ROLES ||
        !is_cue(cue)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (roles == ESCAPE_BOTH_ROLES) {
        turn_tell(turn->library, cue, NO_DETAIL);
    } else {
        int role = has_bit(roles, ESCAPE_EXPLORER) ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
        turn_tell_only(turn->library, role, cue, NO_DETAIL);
    }
    return ESCAPE_OK;
}

escape_result escape_turn_judge(escape_turn *turn, uint32_t verdict, const escape_cue *cue) {
    if (turn == NULL || turn->library == NULL || verdict > ESCAPE_VERDICT_SOLVED ||
        (cue != NULL && !is_cue(cue))) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Turn *judged = turn->library;
    if (judged->board->solved) {
        return ESCAPE_NOT_NOW;
    }
    if (verdict == ESCAPE_VERDICT_WRONG) {
        turn_judge_wrong(judged, cue != NULL ? cue : &WRONG, NO_DETAIL);
    } else if (verdict == ESCAPE_VERDICT_SOLVED) {
        if (cue != NULL) {
            turn_tell(judged, cue, NO_DETAIL);
        }
        turn_solve(judged);
    } else {
        turn_judge_right(judged, cue != NULL ? cue : &RIGHT, NO_DETAIL);
    }
    if (verdict == ESCAPE_VERDICT_NEXT_STAGE) {
        turn_begin_stage(judged);
    }
    return ESCAPE_OK;
}
