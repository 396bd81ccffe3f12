/* What every puzzle has in common. */
#include "story/board.h"

/* By tier. The second is of the baseline, until the answer is free. */
static const int PATIENCE_PERCENTS[ESCAPE_HARDEST_TIER] = {70, 85, 100, 125, 150};
static const int ANSWER_PERCENTS[ESCAPE_HARDEST_TIER] = {125, 150, 200, 200, 200};

/* Each of these moves a chord of F to another in the music's key. */
static const int16_t STEP_SEMITONES[] = {-7, -5, 0, 5, 7, 12};

static const Field BOARD_FIELDS[] = {
    FIELD(Board, elapsed_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Board, attempts, 0, UINT16_MAX),
    FIELD(Board, reveals, 0, UINT16_MAX),
    FIELD(Board, stage, 0, UINT8_MAX),
    FIELD(Board, assists, 0, UINT8_MAX),
    FIELD(Board, hint_tier, 0, EXPLAIN_NEARLY_ALL),
    FIELD(Board, explorer, 0, ESCAPE_SEAT_COUNT - 1),
    FIELD(Board, tier, ESCAPE_EASIEST_TIER, ESCAPE_HARDEST_TIER),
    FIELD(Board, is_hint_spent, 0, 1),
    FIELD(Board, is_eased, 0, 1),
    FIELD(Board, answer_shown, 0, 1),
    FIELD(Board, solved, 0, 1),
    END_OF_FIELDS,
};

static const Cue SOLVED = {"puzzle_solved", CUE_JOY, ESCAPE_TONE_GOLD,
                           TEXT("Solved together: {2}")};
static const Cue ASSISTED = {"assist", CUE_TOLD, ESCAPE_TONE_AMBER, "{2}"};
static const Cue ANSWER_OFFERED = {"answer_offered", CUE_TOLD, ESCAPE_TONE_AMBER,
                                   TEXT("No hurry. If you would like the answer, it is free now.")};

static void deal(Board *board, const escape_puzzle *puzzle, const Terms *terms, int explorer) {
    memset(board, 0, sizeof *board);
    board->puzzle = puzzle;
    board->explorer = (uint8_t)explorer;
    board->tier = terms->tier;
    Dealer dealer = {
        .shared = dice_for(terms->seeds[SHARED_SEED], puzzle->id),
        .explorer = dice_for(terms->seeds[ESCAPE_EXPLORER], puzzle->id),
        .analyst = dice_for(terms->seeds[ESCAPE_ANALYST], puzzle->id),
    };
    if (terms->mode == ESCAPE_MODE_STORY && puzzle->story_deal != NULL) {
        memcpy(board->state, puzzle->story_deal, puzzle->deal_size);
    } else {
        puzzle->deal(board->state, &dealer);
    }
    if (puzzle->personalise != NULL) {
        puzzle->personalise(board->state, &terms->couple, &dealer);
    }
    if (puzzle->shape != NULL) {
        puzzle->shape(board->state, form_of(board), &dealer);
    }
}

bool board_deal(Board *board, const escape_puzzle *puzzle, const Terms *terms, int explorer) {
    Board dealt;
    deal(&dealt, puzzle, terms, explorer);
    if (!puzzle->is_sound(dealt.state)) {
        return false;
    }
    memcpy(board, &dealt, sizeof dealt);
    return true;
}

int tier_patience_percent(int tier) {
    return PATIENCE_PERCENTS[tier - ESCAPE_EASIEST_TIER];
}

static int seat_of(const Board *board, int role) {
    return role == ESCAPE_EXPLORER ? board->explorer : 1 - board->explorer;
}

/* A pair who have taken the answer must get through, however slow their hands. */
bool board_is_unhurried(const Board *board, const Terms *terms) {
    return terms->has_extended_timing || board->answer_shown || board->is_eased ||
           board->tier == ESCAPE_EASIEST_TIER;
}

static Turn turn_for(Board *board, const Terms *terms, int role, Events *events) {
    return (Turn){board->state,      role,  board_is_unhurried(board, terms),
                  board->elapsed_ms, board, events};
}

void turn_tell(const Turn *turn, const Cue *cue, Blank detail) {
    events_add(turn->events, cue, BOTH_SEATS, seat_of(turn->board, turn->role), detail);
}

void turn_tell_only(const Turn *turn, int role, const Cue *cue, Blank detail) {
    events_add(turn->events, cue, 1 << seat_of(turn->board, role), seat_of(turn->board, turn->role),
               detail);
}

void turn_judge_right(const Turn *turn, const Cue *cue, Blank detail) {
    count_up(&turn->board->reveals);
    turn_tell(turn, cue, detail);
}

void turn_judge_wrong(const Turn *turn, const Cue *cue, Blank detail) {
    count_up(&turn->board->attempts);
    turn_judge_right(turn, cue, detail);
}

void turn_solve(const Turn *turn) {
    turn->board->solved = true;
    turn_judge_right(turn, &SOLVED, PHRASE(turn->board->puzzle->title));
}

void turn_judge_step(const Turn *turn, const Cue *cue, Blank detail, int step, int count) {
    count_up(&turn->board->reveals);
    Event *event =
        events_add(turn->events, cue, BOTH_SEATS, seat_of(turn->board, turn->role), detail);
    event->semitones = STEP_SEMITONES[step * COUNT_OF(STEP_SEMITONES) / count];
}

void turn_spend_hint(const Turn *turn) {
    turn->board->is_hint_spent = turn->board->hint_tier > 0;
}

void turn_begin_stage(const Turn *turn) {
    turn_spend_hint(turn);
    turn->board->stage++;
}

escape_result board_act(Board *board, const Terms *terms, const Move *move, Events *events) {
    Turn turn = turn_for(board, terms, board_role_of(board, move->seat), events);
    return board->puzzle->act(&turn, move);
}

static bool can_assist(const Board *board, int index) {
    const Assist *assist = &board->puzzle->assists[index];
    return !has_bit(board->assists, index) &&
           (assist->is_due == NULL || assist->is_due(board->state));
}

static void give_assist(Board *board, const Turn *turn, int index) {
    board->assists |= (uint8_t)(1U << index);
    turn_tell(turn, &ASSISTED, PHRASE(board->puzzle->assists[index].notice));
}

/* When the assist comes if nobody acts before then, or ESCAPE_NEVER. */
static int64_t assist_due_ms(const Board *board, const Terms *terms, int index) {
    const Assist *assist = &board->puzzle->assists[index];
    if (terms->assists == ESCAPE_ASSISTS_NEVER || assist->needs_easing ||
        board->attempts < assist->after_attempts || !can_assist(board, index)) {
        return ESCAPE_NEVER;
    }
    int32_t baseline_ms =
        assist->baseline_ms != 0 ? assist->baseline_ms : board->puzzle->baseline_ms;
    int64_t due_ms = greatest(assist->after_ms, assist->spoils ? baseline_ms : 0) *
                     tier_patience_percent(board->tier) / 100;
    return terms->assists == ESCAPE_ASSISTS_EARLY ? due_ms / 2 : due_ms;
}

void board_ease(Board *board, const Terms *terms, Events *events) {
    const Assist *assists = board->puzzle->assists;
    Turn turn = turn_for(board, terms, ESCAPE_ANALYST, events);
    uint8_t before = board->assists;
    board->is_eased = true;
    for (int index = 0; assists[index].notice != NULL; index++) {
        if (assists[index].needs_easing && can_assist(board, index)) {
            give_assist(board, &turn, index);
        }
    }
    for (int index = 0; board->assists == before && assists[index].notice != NULL; index++) {
        if (can_assist(board, index)) {
            give_assist(board, &turn, index);
        }
    }
}

static const char *first_hint(const Board *board, Words *words) {
    board->puzzle->explain(board->state, EXPLAIN_NUDGE, words);
    return words_finish(words);
}

/* A new part's hints begin again, but most puzzles have one first hint for all their parts. */
int board_hint_had(const Board *board, const Board *latest) {
    if (board->hint_tier == 0 || !board->is_hint_spent) {
        return board->hint_tier;
    }
    char memory[2 * ESCAPE_CAPTION_SIZE];
    Words words = {.memory = memory, .capacity = sizeof memory};
    const char *then = first_hint(latest, &words);
    return strcmp(then, first_hint(board, &words)) == 0 ? EXPLAIN_NUDGE : 0;
}

static int64_t answer_due_ms(const Board *board) {
    return (int64_t)board->puzzle->baseline_ms *
           ANSWER_PERCENTS[board->tier - ESCAPE_EASIEST_TIER] / 100;
}

bool board_offers_answer(const Board *board) {
    return board->elapsed_ms >= answer_due_ms(board);
}

void board_settle(Board *board, const Terms *terms, Events *events) {
    const escape_puzzle *puzzle = board->puzzle;
    Turn turn = turn_for(board, terms, ESCAPE_ANALYST, events);
    if (fields_deadline(puzzle->fields, board->state) == board->elapsed_ms) {
        puzzle->fall_due(&turn);
    }
    for (int index = 0; !board->solved && puzzle->assists[index].notice != NULL; index++) {
        if (assist_due_ms(board, terms, index) <= board->elapsed_ms) {
            give_assist(board, &turn, index);
        }
    }
}

void board_pass_time(Board *board, int64_t span_ms, Events *events) {
    bool offered_answer = board_offers_answer(board);
    board->elapsed_ms += span_ms;
    if (!offered_answer && board_offers_answer(board)) {
        events_add(events, &ANSWER_OFFERED, BOTH_SEATS, 0, NO_DETAIL);
    }
}

int64_t board_wait_ms(const Board *board, const Terms *terms) {
    const escape_puzzle *puzzle = board->puzzle;
    int64_t due_ms = fields_deadline(puzzle->fields, board->state);
    for (int index = 0; puzzle->assists[index].notice != NULL; index++) {
        due_ms = least(due_ms, assist_due_ms(board, terms, index));
    }
    /* At the baseline the photographs develop. */
    if (board->elapsed_ms < puzzle->baseline_ms) {
        due_ms = least(due_ms, puzzle->baseline_ms);
    } else if (!board_offers_answer(board)) {
        due_ms = least(due_ms, answer_due_ms(board));
    }
    return due_ms == ESCAPE_NEVER ? ESCAPE_NEVER : greatest(due_ms - board->elapsed_ms, 0);
}

const char *board_brief(const Board *board, int seat) {
    const escape_puzzle *puzzle = board->puzzle;
    int role = board_role_of(board, seat);
    return puzzle->brief_now != NULL ? puzzle->brief_now(board->state, role) : puzzle->briefs[role];
}

Look board_look(const Board *board, const Terms *terms, int seat, const char *partner,
                ViewBuilder *view) {
    view->clock_ms = board->elapsed_ms;
    return (Look){board->state,
                  board_role_of(board, seat),
                  board_is_unhurried(board, terms),
                  partner,
                  &terms->couple,
                  board,
                  view,
                  &view->words};
}

void board_show_stage(const Look *look) {
    const escape_puzzle *puzzle = look->board->puzzle;
    /* Its light warms with the solve. */
    view_add(look->view, &(Part){.kind = "backdrop",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = puzzle->title,
                                 .art = puzzle->backdrop,
                                 .value = look->board->solved,
                                 .maximum = 1,
                                 .box = {0, 0, ESCAPE_STAGE_SIZE, ESCAPE_STAGE_SIZE},
                                 .states = ESCAPE_STATE_SCENERY});
    puzzle->show_stage(look);
}

void board_write(ByteWriter *writer, const Board *board) {
    bytes_write_text(writer, board->puzzle->id);
    if (board->puzzle->is_own) {
        bytes_write(writer, board->puzzle->version, sizeof board->puzzle->version);
    }
    fields_write(writer, BOARD_FIELDS, board);
    fields_write(writer, board->puzzle->fields, board->state);
}

static escape_result read_puzzle(ByteReader *reader, const escape_puzzle *own, Board *board) {
    char id[ESCAPE_ID_SIZE];
    bytes_read_text(reader, id, sizeof id);
    if (reader->failed || strncmp(id, ESCAPE_OWN, strlen(ESCAPE_OWN)) != 0) {
        board->puzzle = reader->failed ? NULL : escape_puzzle_find(id);
        return ESCAPE_OK;
    }
    uint64_t version = bytes_read(reader, sizeof own->version);
    if (own == NULL || strcmp(own->id, id) != 0) {
        return ESCAPE_UNKNOWN_PUZZLE;
    }
    board->puzzle = own;
    return version == own->version ? ESCAPE_OK : ESCAPE_OTHER_RULES;
}

escape_result board_read(ByteReader *reader, const escape_puzzle *own, Board *board) {
    escape_result result = read_puzzle(reader, own, board);
    if (result != ESCAPE_OK || board->puzzle == NULL) {
        bytes_require(reader, false);
        return result;
    }
    fields_read(reader, BOARD_FIELDS, board, 0);
    fields_read(reader, board->puzzle->fields, board->state, board->elapsed_ms);
    bytes_require(reader, !reader->failed && board->puzzle->is_sound(board->state));
    return ESCAPE_OK;
}
