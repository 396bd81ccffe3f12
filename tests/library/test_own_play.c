/* Playing, storing and checking a puzzle of one's own. */
#include "library/workshop.h"

#include <stdio.h>
#include <stdlib.h>

#define MAY(verb) ESCAPE_VERB_BIT(ESCAPE_VERB_##verb)

static Block block;
static char last_move[100];

static void start_doing(escape_result (*on_move)(escape_turn *turn, const escape_move *move)) {
    open_workshop();
    workshop.on_move = on_move;
    start_own();
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal_from_all_dice(escape_dealer *dealer) {
    Things *dealt = dealer->state;
    dealt->secret = (uint8_t)dealer->tier;
    dealt->levels[0] = (int16_t)escape_dealer_roll(dealer, ESCAPE_EXPLORER, 6);
    dealt->levels[1] = (int16_t)escape_dealer_roll(dealer, ESCAPE_SHARED_DICE, 6);
    uint8_t drawn[4];
    assert_ok(escape_dealer_draw(dealer, ESCAPE_ANALYST, drawn, 4, 26));
    for (int index = 0; index < 4; index++) {
        dealt->word[index] = (char)('a' + drawn[index]);
    }
    assert_int_equal(escape_dealer_draw(dealer, 3, drawn, 4, 26), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(escape_dealer_draw(dealer, 0, drawn, 4, 3), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(escape_dealer_draw(dealer, 0, drawn, 4, 257), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(escape_dealer_draw(dealer, 0, NULL, 4, 26), ESCAPE_BAD_ARGUMENT);
}

TEST(each_seed_moves_its_own_dice_alone) {
    open_workshop();
    workshop.rules.deal = deal_from_all_dice;
    escape_setup setup = escape_remix_setup(1);
    setup.puzzle = define();
    setup.tier = 5;
    start(setup);
    Things first = things();
    assert_int_equal(first.secret, 5);
    assert_contains(workshop.complaint, "escape_dealer_draw: ");
    escape_puzzle_info info = {.size = sizeof info};
    assert_ok(escape_puzzle_describe(setup.puzzle, &info));
    assert_int_equal(info.private_roles, 1U << EXPLORER | 1U << ANALYST);
    setup.role_seeds[ANALYST]++;
    start(setup);
    assert_memory_equal(things().levels, first.levels, sizeof first.levels);
    assert_string_not_equal(things().word, first.word);
}

static void deal_badly(escape_dealer *dealer) {
    ((Things *)dealer->state)->secret = dealer->tier == ESCAPE_USUAL_TIER ? 1 : 0;
    escape_dealer_roll(dealer, ESCAPE_ANALYST, 2);
}

TEST(a_deal_out_of_range_makes_no_game) {
    open_workshop();
    workshop.rules.deal = deal_badly;
    escape_setup setup = escape_story_setup();
    setup.puzzle = define();
    setup.tier = 1;
    escape_game *game = NULL;
    block.words[0] = 7;
    assert_int_equal(escape_game_create(&setup, &block, sizeof block, &game), ESCAPE_BAD_STATE);
    assert_null(game);
    assert_int_equal(block.words[0], 7);
}

/* ---- Moves ------------------------------------------------------------------------------ */

static escape_result describe(escape_turn *turn, const escape_move *move) {
    snprintf(last_move, sizeof last_move, "%u %s.%u %s %d>%s.%u '%s' %d,%d/%u %d",
             (unsigned)turn->role, move->kind, (unsigned)move->number,
             escape_name(ESCAPE_NAMES_VERB, move->verb), (int)move->value, move->target_kind,
             (unsigned)move->target_number, move->text, move->point.x,
             move->point_count > 0 ? move->points[0].y : 0, (unsigned)move->point_count,
             (int)move->held_ms);
    return ESCAPE_OK;
}

TEST(each_kind_of_move_arrives_plainly) {
    start_doing(describe);
    escape_part *dial = set_out("dial", ESCAPE_ROLE_DIAL, MAY(STEP));
    dial->number = 2;
    dial->maximum = 9;
    set_out("lever", ESCAPE_ROLE_HOLD, MAY(HOLD));
    set_out("name", ESCAPE_ROLE_FIELD, MAY(SET))->maximum = 5;
    set_out("peg", ESCAPE_ROLE_PIECE, MAY(PLACE));
    set_out("hole", ESCAPE_ROLE_SLOT, 0)->states = ESCAPE_STATE_TARGET;
    workshop.parts[workshop.part_count - 1].number = 3;
    set_out("pin", ESCAPE_ROLE_PIECE, MAY(PLACE))->states = ESCAPE_STATE_FREE;
    set_out("slate", ESCAPE_ROLE_CANVAS, MAY(DRAW));

    escape_value value = {.kind = ESCAPE_VALUE_INTEGER, .integer = -1};
    assert_ok(act(ANALYST, "own.dial.2", ESCAPE_VERB_STEP, value));
    assert_string_equal(last_move, "1 dial.2 set 9>.0 '' 0,0/0 0");
    assert_ok(act_timed(EXPLORER, "own.lever", ESCAPE_VERB_HOLD, (Timing){.held_ms = 40}));
    assert_string_equal(last_move, "0 lever.0 set 1>.0 '' 0,0/0 40");
    assert_ok(type(EXPLORER, "own.name", " Zo\xC3\xAB\n"));
    assert_string_equal(last_move, "0 name.0 set 0>.0 'Zo\xC3\xAB' 0,0/0 0");
    assert_ok(place(EXPLORER, "own.peg", "own.hole.3"));
    assert_string_equal(last_move, "0 peg.0 place 0>hole.3 '' 0,0/0 0");
    value = (escape_value){.kind = ESCAPE_VALUE_POINT, .point = {7, 8}};
    assert_ok(act(EXPLORER, "own.pin", ESCAPE_VERB_PLACE, value));
    assert_string_equal(last_move, "0 pin.0 place 0>.0 '' 7,0/0 0");
    value = (escape_value){.kind = ESCAPE_VALUE_STROKE, .points = &(escape_point){5, 6}};
    value.point_count = 1;
    assert_ok(act(EXPLORER, "own.slate", ESCAPE_VERB_DRAW, value));
    assert_string_equal(last_move, "0 slate.0 draw 0>.0 '' 0,6/1 0");

    last_move[0] = '\0';
    assert_int_equal(set(EXPLORER, "own.dial.2", 1), ESCAPE_NOT_NOW);
    assert_int_equal(type(EXPLORER, "own.name", "Too long"), ESCAPE_TEXT_TOO_LONG);
    assert_int_equal(place(EXPLORER, "own.peg", "own.go"), ESCAPE_BAD_VALUE);
    assert_string_equal(last_move, "");
}

TEST(a_hold_is_let_go_when_its_player_drops) {
    start_doing(describe);
    set_out("lever", ESCAPE_ROLE_HOLD, MAY(RELEASE))->value = 1;
    assert_ok(set(ESCAPE_HOST, "presence.1", 0));
    assert_string_equal(last_move, "1 lever.0 set 0>.0 '' 0,0/0 0");
}

static Things wanted;
static escape_result answer;

static escape_result change_things(escape_turn *turn, const escape_move *move) {
    (void)move;
    *(Things *)turn->state = wanted;
    escape_turn_judge(turn, ESCAPE_VERDICT_WRONG, BELL);
    return answer;
}

static int32_t has_level_ends(void *context, const void *state) {
    assert_ptr_equal(context, &workshop);
    return ((const Things *)state)->levels[0] == ((const Things *)state)->levels[1];
}

static void assert_undone(Things changed, escape_result given, escape_result expected) {
    uint64_t before = hash();
    wanted = changed;
    answer = given;
    assert_int_equal(press(EXPLORER, "own.go"), expected);
    assert_int_equal(hash(), before);
    assert_null(heard(EXPLORER, "bell"));
}

TEST(a_refusal_or_a_bad_state_is_undone) {
    open_workshop();
    workshop.on_move = change_things;
    workshop.rules.is_sound = has_level_ends;
    start_own();
    assert_undone((Things){.secret = 1}, ESCAPE_DOES_NOT_FIT, ESCAPE_DOES_NOT_FIT);
    Things bad[] = {{.secret = 100},
                    {.secret = 1, .levels = {-6, -6}},
                    {.secret = 1, .levels = {1, 2}},
                    {.secret = 1, .word = "a\tb"},
                    {.secret = 1, .word = {'n', 'o', ' ', 'e', 'n', 'd', '!', '!'}},
                    {.secret = 1, .first_ms = WORKSHOP_TIMER_MS + 1},
                    {.secret = 1, .first_ms = -1}};
    const char *const culprits[] = {
        "secret:", "levels:", "is_sound:", "word:", "word:", "first_ms:", "first_ms:"};
    for (int index = 0; index < LENGTH_OF(bad); index++) {
        assert_undone(bad[index], ESCAPE_OK, ESCAPE_BAD_STATE);
        assert_contains(workshop.complaint, culprits[index]);
    }

    wanted = (Things){.secret = 1, .levels = {-5, -5}, .word = "a b", .undeclared = 3};
    assert_ok(press(EXPLORER, "own.go"));
    assert_string_equal(heard(ANALYST, "bell"), "Player 1 rings.");
    assert_int_equal(status().attempts, 1);
    assert_int_equal(things().levels[1], -5);
    assert_int_equal(things().undeclared, 0);
}

static void show_a_gauge_to_the_analyst(escape_look *look) {
    escape_look_add(look, &workshop.parts[0]);
    escape_part gauge = escape_new_part("gauge", ESCAPE_ROLE_GAUGE, "A gauge");
    gauge.value = ((const Things *)look->state)->levels[0];
    if (look->role == ANALYST) {
        escape_look_add(look, &gauge);
    }
}

TEST(a_move_that_leads_either_role_to_a_bad_part_is_undone) {
    open_workshop();
    workshop.on_move = change_things;
    workshop.rules.show = show_a_gauge_to_the_analyst;
    start_own();
    assert_undone((Things){.secret = 1, .levels = {1, 1}}, ESCAPE_OK, ESCAPE_BAD_PART);
    assert_true(shows(ANALYST, "own.gauge"));
}

static escape_result go_through_verdicts(escape_turn *turn, const escape_move *move) {
    if (move->value == 9) {
        assert_int_equal(escape_turn_tell(turn, ESCAPE_BOTH_ROLES, ESCAPE_USUAL_CUE),
                         ESCAPE_BAD_ARGUMENT);
        assert_int_equal(escape_turn_tell(turn, 3, BELL), ESCAPE_BAD_ARGUMENT);
        assert_int_equal(escape_turn_judge(turn, ESCAPE_VERDICT_WRONG, BELL + 1),
                         ESCAPE_BAD_ARGUMENT);
        assert_int_equal(escape_turn_judge(turn, 9, BELL), ESCAPE_BAD_ARGUMENT);
        assert_contains(workshop.complaint, "escape_turn_judge: ");
        return escape_turn_tell(turn, ANALYST, BELL);
    }
    bool solves = move->value == ESCAPE_VERDICT_SOLVED;
    assert_ok(escape_turn_judge(turn, (uint32_t)move->value, solves ? BELL : ESCAPE_USUAL_CUE));
    if (solves) {
        assert_int_equal(escape_turn_judge(turn, ESCAPE_VERDICT_WRONG, ESCAPE_USUAL_CUE),
                         ESCAPE_NOT_NOW);
    }
    return ESCAPE_OK;
}

TEST(verdicts_are_counted_and_told_and_lead_to_the_ending) {
    start_doing(go_through_verdicts);
    set_out("verdict", ESCAPE_ROLE_DIAL, MAY(SET))->maximum = 9;
    assert_ok(set(EXPLORER, "own.verdict", 9));
    assert_null(heard(EXPLORER, "bell"));
    assert_non_null(heard(ANALYST, "bell"));
    assert_int_equal(status().reveals, 0);

    assert_ok(set(EXPLORER, "own.verdict", ESCAPE_VERDICT_WRONG));
    assert_string_equal(heard(ANALYST, "wrong"), "That is not it.");
    assert_ok(set(EXPLORER, "own.verdict", ESCAPE_VERDICT_RIGHT));
    assert_int_equal(status().stage, 0);
    assert_ok(set(EXPLORER, "own.verdict", ESCAPE_VERDICT_NEXT_STAGE));
    assert_int_equal(status().stage, 1);
    assert_ok(set(EXPLORER, "own.verdict", ESCAPE_VERDICT_SOLVED));
    assert_solved_after_attempts(1);
    assert_int_equal(status().reveals, 4);
    assert_non_null(heard(EXPLORER, "bell"));
    assert_contains(node(EXPLORER, "epilogue")->text, "Explanation 5");
    both_press("continue");
    assert_int_equal(status().phase, ESCAPE_PHASE_ENDED);
}

/* ---- Timers ----------------------------------------------------------------------------- */

static void count_timers(escape_turn *turn, const int64_t *timer) {
    Things *timed = turn->state;
    assert_int_equal(*timer, 0);
    timed->levels[timer == &timed->second_ms] += 3;
}

TEST(timers_that_end_together_each_fall_due_and_a_bad_state_is_undone) {
    open_workshop();
    workshop.on_move = change_things;
    workshop.rules.fall_due = count_timers;
    start_own();
    answer = ESCAPE_OK;
    wanted = (Things){.secret = 1, .first_ms = 500, .second_ms = 500};
    assert_ok(press(EXPLORER, "own.go"));
    assert_int_equal(escape_game_deadline(table->game), 500);
    wait_ms(600);
    assert_true(things().levels[0] == 3 && things().levels[1] == 3);

    wanted = (Things){.secret = 1, .levels = {3, 0}, .first_ms = 700};
    assert_ok(press(EXPLORER, "own.go"));
    wait_ms(MINUTES(60));
    assert_true(things().levels[0] == 3 && things().first_ms == 0);
    assert_contains(heard(EXPLORER, "wrong"), "undone");
}

/* ---- Help ------------------------------------------------------------------------------- */

static void explain_at_length(void *context, const void *state, uint32_t what, char *text,
                              size_t capacity) {
    (void)context;
    (void)state;
    (void)what;
    for (size_t index = 0; index < capacity; index++) {
        text[index] = "\xC3\xA9"[index % 2];
    }
}

TEST(hints_and_the_answer_come_from_explain) {
    start_doing(NULL);
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_contains(heard(ANALYST, "hint_granted"), "Explanation 1 of ");
    wait_ms(2 * baseline_ms());
    assert_ok(press(EXPLORER, "tools.answer"));
    assert_contains(node(ANALYST, "answer")->text, "Explanation 4 of ");
    assert_false(shows(EXPLORER, "answer.move"));
}

TEST(an_explanation_that_is_too_long_is_cut_between_characters) {
    open_workshop();
    workshop.rules.explain = explain_at_length;
    start_own();
    assert_ok(press(EXPLORER, "tools.hint"));
    const char *caption = heard(ANALYST, "hint_granted");
    char clean[ESCAPE_CAPTION_SIZE];
    assert_ok(escape_clean_text(caption, clean, sizeof clean));
    assert_int_equal(strlen(node(ANALYST, "latest_hint")->text), ESCAPE_CAPTION_SIZE - 2);
}

static escape_advice advised;

static void give_advice(void *context, const void *state, escape_advice *advice) {
    (void)context;
    (void)state;
    *advice = advised;
}

TEST(advice_is_followed_as_the_players_own_move) {
    open_workshop();
    workshop.on_move = describe;
    workshop.rules.advise = give_advice;
    set_out("name", ESCAPE_ROLE_FIELD, MAY(SET))->maximum = 50;
    set_out("peg", ESCAPE_ROLE_PIECE, MAY(PLACE))->states = ESCAPE_STATE_TARGET;
    start_own();
    wait_ms(2 * baseline_ms());
    assert_ok(press(EXPLORER, "tools.answer"));

    advised = (escape_advice){.kind = "name", .verb = ESCAPE_VERB_SET, .text = "open sesame"};
    assert_int_equal(press(ANALYST, "answer.move"), ESCAPE_NOT_NOW);
    assert_ok(press(EXPLORER, "answer.move"));
    assert_contains(last_move, "'open sesame'");
    advised = (escape_advice){.kind = "peg", .verb = ESCAPE_VERB_PLACE, .target_kind = "peg"};
    assert_ok(press(EXPLORER, "answer.move"));
    assert_contains(last_move, "peg.0 place 0>peg.0");
    advised.target_kind = NULL;
    assert_int_equal(press(EXPLORER, "answer.move"), ESCAPE_NO_SUCH_NODE);
}

/* ---- Saves and replays ------------------------------------------------------------------ */

static escape_result load_with(const escape_puzzle *puzzle, const Bytes *saved, uint64_t *loaded) {
    escape_game *game = NULL;
    escape_result result =
        escape_puzzle_load(puzzle, saved->bytes, saved->length, &block, sizeof block, &game);
    *loaded = escape_game_hash(game);
    return result;
}

TEST(a_save_opens_only_with_its_puzzle_and_version) {
    static Bytes saved;
    start_doing(change_things);
    answer = ESCAPE_OK;
    wanted = (Things){.secret = 9, .levels = {-2, 4}, .word = "caf\xC3\xA9", .second_ms = 900};
    assert_ok(press(EXPLORER, "own.go"));
    assert_ok(press(EXPLORER, "tools.hint"));
    assert_ok(press(ANALYST, "tools.photo"));
    save(&saved);

    uint64_t loaded = 0;
    assert_ok(load_with(define(), &saved, &loaded));
    assert_int_equal(loaded, hash());
    assert_int_equal(load(&saved), ESCAPE_UNKNOWN_PUZZLE);
    assert_int_equal(load_with(escape_puzzle_at(0), &saved, &loaded), ESCAPE_UNKNOWN_PUZZLE);
    workshop.rules.is_sound = has_level_ends;
    assert_int_equal(load_with(define(), &saved, &loaded), ESCAPE_DAMAGED);
    workshop.rules.version = 2;
    assert_int_equal(load_with(define(), &saved, &loaded), ESCAPE_OTHER_RULES);

    start_story();
    save(&saved);
    assert_ok(load_with(define(), &saved, &loaded));
    assert_int_equal(loaded, hash());
}

TEST(a_replay_plays_back_with_its_puzzle) {
    static Bytes replay;
    start_doing(change_things);
    size_t length = 0;
    assert_ok(escape_replay_start(table->game, replay.bytes, sizeof replay.bytes, &replay.length));
    answer = ESCAPE_OK;
    wanted = (Things){.secret = 9};
    escape_action action = {.size = sizeof action, .scene = status().scene, .node = "own.go"};
    assert_ok(escape_game_apply(table->game, &action));
    assert_ok(escape_replay_record(0, &action, replay.bytes + replay.length, 100, &length));
    replay.length += length;

    escape_game *game = NULL;
    size_t offset = 0;
    assert_int_equal(
        escape_replay_open(replay.bytes, replay.length, &offset, &block, sizeof block, &game),
        ESCAPE_UNKNOWN_PUZZLE);
    assert_ok(escape_puzzle_open_replay(define(), replay.bytes, replay.length, &offset, &block,
                                        sizeof block, &game));
    assert_int_not_equal(escape_game_hash(game), hash());
    assert_ok(escape_replay_step(game, replay.bytes, replay.length, &offset));
    assert_int_equal(escape_game_hash(game), hash());
}

/* ---- The checks ------------------------------------------------------------------------- */

static int sentences_heard_in_silence;

static void listen(escape_chair *chair, const char *sentence) {
    assert_string_equal(sentence, "Hello");
    sentences_heard_in_silence += (int)chair->is_silent;
    assert_null(chair->view);
    assert_int_equal(escape_chair_press(chair, "own.go"), ESCAPE_NOT_NOW);
    assert_int_equal(escape_chair_say(chair, "Out of turn"), ESCAPE_NOT_NOW);
    assert_int_equal(escape_chair_watch(chair), ESCAPE_NOT_NOW);
}

static void greet_and_press(escape_chair *chair) {
    if ((*(int *)chair->memory)++ > 0) {
        return;
    }
    escape_action action = {.size = sizeof action, .verb = ESCAPE_VERB_SET, .node = "own.go"};
    action.value = (escape_value){.kind = ESCAPE_VALUE_TEXT,
                                  .text = repeated('a', ESCAPE_PLAYER_TEXT_BYTES + 1)};
    assert_int_equal(escape_chair_act(chair, &action), ESCAPE_TEXT_TOO_LONG);
    static const escape_point POINTS[ESCAPE_PLAYER_POINTS + 1];
    action.value = (escape_value){
        .kind = ESCAPE_VALUE_STROKE, .points = POINTS, .point_count = LENGTH_OF(POINTS)};
    assert_int_equal(escape_chair_act(chair, &action), ESCAPE_BAD_VALUE);
    assert_int_equal(escape_chair_say(chair, repeated('a', ESCAPE_TEXT_BYTES + 1)),
                     ESCAPE_TEXT_TOO_LONG);

    assert_ok(escape_chair_say(chair, "Hello"));
    assert_int_equal(escape_chair_say(chair, "Hello again"), ESCAPE_NOT_NOW);
    assert_ok(escape_chair_press(chair, "own.go"));
    assert_int_equal(escape_chair_set(chair, "own.go", 1), ESCAPE_NOT_NOW);
}

static const escape_player GREETER = {.size = sizeof(escape_player),
                                      .memory_size = sizeof(int),
                                      .hear = listen,
                                      .play = greet_and_press};

static escape_result solve_at_once(escape_turn *turn, const escape_move *move) {
    (void)move;
    return escape_turn_judge(turn, ESCAPE_VERDICT_SOLVED, ESCAPE_USUAL_CUE);
}

TEST(a_puzzle_that_one_press_solves_fails_all_but_the_first_check) {
    open_workshop();
    workshop.on_move = solve_at_once;
    escape_proof proof = prove(define(), &GREETER, 5);
    assert_int_equal(proof.made, (1U << ESCAPE_CHECK_NO_DEAD_END) - 1);
    assert_int_equal(proof.failed, proof.made & ~(1U << ESCAPE_CHECK_SOLVABLE));
    assert_int_equal(proof.games, 6);
    assert_int_equal(proof.sentences, 12);
    assert_int_equal(sentences_heard_in_silence, 0);
}

static escape_result try_to_prove(uint32_t tier) {
    escape_proof_request request = {.size = sizeof request,
                                    .deal_count = 1,
                                    .tier = tier,
                                    .puzzle = define(),
                                    .player = &GREETER};
    escape_proof proof = {.size = sizeof proof};
    void *memory = malloc(escape_proof_size());
    escape_result result = escape_prove(&request, memory, escape_proof_size(), &proof);
    free(memory);
    assert_int_equal(proof.made, 0);
    return result;
}

static escape_result start_a_timer_too_many(escape_turn *turn, const escape_move *move) {
    (void)move;
    *(Things *)turn->state = (Things){.secret = 1, .levels = {5, 5}, .first_ms = turn->now_ms + 1};
    return ESCAPE_OK;
}

TEST(the_checks_stop_at_a_fault_in_the_rules) {
    open_workshop();
    set_out("go", ESCAPE_ROLE_TEXT, 0);
    assert_int_equal(try_to_prove(0), ESCAPE_BAD_PART);

    open_workshop();
    workshop.on_move = change_things;
    wanted = (Things){.secret = 0};
    answer = ESCAPE_OK;
    assert_int_equal(try_to_prove(0), ESCAPE_BAD_STATE);

    open_workshop();
    workshop.rules.deal = deal_badly;
    assert_int_equal(try_to_prove(1), ESCAPE_BAD_STATE);

    open_workshop();
    workshop.on_move = start_a_timer_too_many;
    workshop.rules.fall_due = count_timers;
    assert_int_equal(try_to_prove(0), ESCAPE_BAD_STATE);
    assert_contains(workshop.complaint, "levels:");
}

static void write_and_place(escape_chair *chair) {
    int turn = (*(int *)chair->memory)++;
    if (turn == 0) {
        escape_chair_write(chair, "own.go", "Hello");
    } else if (turn == 1) {
        assert_int_equal(chair->last_result, ESCAPE_NOT_NOW);
        escape_chair_place(chair, "own.peg", "own.peg");
    }
}

static escape_result solve_only_story(escape_turn *turn, const escape_move *move) {
    return ((const Things *)turn->state)->secret == wanted.secret ? solve_at_once(turn, move)
                                                                  : ESCAPE_OK;
}

TEST(a_player_learns_of_refusals_and_the_first_unsolved_deal_is_named) {
    start_doing(solve_only_story);
    set_out("peg", ESCAPE_ROLE_PIECE, MAY(PLACE))->states = ESCAPE_STATE_TARGET;
    wanted = things();
    escape_player player = GREETER;
    player.play = write_and_place;
    escape_proof proof = prove(define(), &player, 3);
    assert_int_equal(proof.solved, 1);
    assert_int_equal(proof.first_unsolved, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seed_moves_its_own_dice_alone),
        cmocka_unit_test(a_deal_out_of_range_makes_no_game),
        cmocka_unit_test(each_kind_of_move_arrives_plainly),
        cmocka_unit_test(a_hold_is_let_go_when_its_player_drops),
        cmocka_unit_test(a_refusal_or_a_bad_state_is_undone),
        cmocka_unit_test(a_move_that_leads_either_role_to_a_bad_part_is_undone),
        cmocka_unit_test(verdicts_are_counted_and_told_and_lead_to_the_ending),
        cmocka_unit_test(timers_that_end_together_each_fall_due_and_a_bad_state_is_undone),
        cmocka_unit_test(hints_and_the_answer_come_from_explain),
        cmocka_unit_test(an_explanation_that_is_too_long_is_cut_between_characters),
        cmocka_unit_test(advice_is_followed_as_the_players_own_move),
        cmocka_unit_test(a_save_opens_only_with_its_puzzle_and_version),
        cmocka_unit_test(a_replay_plays_back_with_its_puzzle),
        cmocka_unit_test(a_puzzle_that_one_press_solves_fails_all_but_the_first_check),
        cmocka_unit_test(the_checks_stop_at_a_fault_in_the_rules),
        cmocka_unit_test(a_player_learns_of_refusals_and_the_first_unsolved_deal_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
