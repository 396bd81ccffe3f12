/* Each of the five checks can fail, and fails for its own reason. */
#include "bots/player.h"
#include "library/safe.h"
#include "library/support.h"

enum {
    DEAL_COUNT = 30,
    FAILS_NONE = ESCAPE_CHECK_COUNT
};

static escape_proof assert_fails_only(const escape_puzzle *puzzle, const Skill *skill,
                                      int failing) {
    escape_player player = BOT_PLAYER;
    player.context = (void *)skill;
    escape_proof proof = prove(puzzle, &player, DEAL_COUNT);
    assert_int_equal(proof.made, (1U << ESCAPE_CHECK_COUNT) - 1);
    assert_int_equal(proof.failed, failing == FAILS_NONE ? 0 : 1U << failing);
    return proof;
}

static escape_proof assert_safe_fails_only(Flaw flaw, int failing) {
    return assert_fails_only(safe_with(flaw), &SAFE_SKILL, failing);
}

TEST(every_puzzle_of_the_story_passes) {
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_proof proof = assert_fails_only(escape_puzzle_at(index), NULL, FAILS_NONE);
        assert_int_equal(proof.solved, DEAL_COUNT + 1);
        /* Four are of the start and the photograph. In one puzzle, every move is a verdict. */
        bool has_free_moves = escape_puzzle_at(index) != escape_puzzle_find("bloom_timing");
        assert_int_equal(proof.comparisons > UINT64_C(4) * proof.redraws, has_free_moves);
    }
}

TEST(the_sound_safe_passes) {
    assert_safe_fails_only(FLAW_NONE, FAILS_NONE);
}

TEST(a_wrong_clue_is_not_solvable_even_in_story_alone) {
    assert_int_equal(assert_safe_fails_only(FLAW_WRONG_CLUE, ESCAPE_CHECK_SOLVABLE).solved, 0);
    assert_int_equal(assert_safe_fails_only(FLAW_WRONG_STORY_CLUE, ESCAPE_CHECK_SOLVABLE).solved,
                     DEAL_COUNT);
}

TEST(a_puzzle_with_no_bot_is_not_solvable) {
    assert_fails_only(safe_with(FLAW_NONE), NULL, ESCAPE_CHECK_SOLVABLE);
}

TEST(either_seat_having_every_control_is_found) {
    assert_safe_fails_only(FLAW_EXPLORER_HAS_HANDLE, ESCAPE_CHECK_NOT_ALONE);
    assert_safe_fails_only(FLAW_ANALYST_HAS_DIAL, ESCAPE_CHECK_NOT_ALONE);
}

TEST(a_leak_through_an_art_name_is_found) {
    assert_true(assert_safe_fails_only(FLAW_TELLING_ART, ESCAPE_CHECK_NO_LEAK).leaks > 0);
}

TEST(a_leak_through_an_event_is_found) {
    assert_true(assert_safe_fails_only(FLAW_TELLING_SOUND, ESCAPE_CHECK_NO_LEAK).leaks > 0);
}

TEST(a_leak_through_a_refusal_is_found) {
    assert_true(assert_safe_fails_only(FLAW_TELLING_REFUSAL, ESCAPE_CHECK_NO_LEAK).leaks > 0);
}

TEST(a_leak_through_a_photograph_is_found) {
    assert_true(assert_safe_fails_only(FLAW_SHARP_PHOTO, ESCAPE_CHECK_NO_LEAK).leaks > 0);
}

TEST(a_redraw_that_changes_nothing_proves_nothing) {
    escape_proof proof = assert_safe_fails_only(FLAW_NOTHING_PRIVATE, ESCAPE_CHECK_NO_LEAK);
    assert_int_equal(proof.leaks, 0);
    assert_int_equal(proof.unchanged, DEAL_COUNT);
}

TEST(too_few_answers_can_be_guessed) {
    escape_proof proof = assert_safe_fails_only(FLAW_FEW_NUMBERS, ESCAPE_CHECK_NOT_IN_SILENCE);
    assert_in_range(proof.guessed, 11, 40);
}

TEST(free_feedback_lets_guessers_win_every_time) {
    escape_proof proof = assert_safe_fails_only(FLAW_FREE_FEEDBACK, ESCAPE_CHECK_NOT_IN_SILENCE);
    assert_int_equal(proof.guessed, proof.silent_deals);
}

TEST(an_answer_that_never_varies_can_be_replayed) {
    escape_proof proof = assert_safe_fails_only(FLAW_CONSTANT_ANSWER, ESCAPE_CHECK_NOT_IN_SILENCE);
    assert_int_equal(proof.replayed, proof.silent_deals);
    assert_true(proof.guessed <= 10);
}

TEST(a_leak_in_a_later_stage_is_found) {
    assert_true(assert_safe_fails_only(FLAW_TELLING_SECOND_DOOR, ESCAPE_CHECK_NO_LEAK).leaks > 0);
}

TEST(an_answer_that_is_wrong_is_a_dead_end) {
    assert_int_equal(
        assert_safe_fails_only(FLAW_WRONG_ADVICE, ESCAPE_CHECK_NO_DEAD_END).led_from_start, 0);
}

TEST(an_answer_that_works_only_from_the_start_is_a_dead_end) {
    escape_proof proof =
        assert_safe_fails_only(FLAW_ADVICE_FROM_NOUGHT_ONLY, ESCAPE_CHECK_NO_DEAD_END);
    assert_int_equal(proof.led_from_start, proof.games);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_of_the_story_passes),
        cmocka_unit_test(the_sound_safe_passes),
        cmocka_unit_test(a_wrong_clue_is_not_solvable_even_in_story_alone),
        cmocka_unit_test(a_puzzle_with_no_bot_is_not_solvable),
        cmocka_unit_test(either_seat_having_every_control_is_found),
        cmocka_unit_test(a_leak_through_an_art_name_is_found),
        cmocka_unit_test(a_leak_through_an_event_is_found),
        cmocka_unit_test(a_leak_through_a_refusal_is_found),
        cmocka_unit_test(a_leak_through_a_photograph_is_found),
        cmocka_unit_test(a_redraw_that_changes_nothing_proves_nothing),
        cmocka_unit_test(too_few_answers_can_be_guessed),
        cmocka_unit_test(free_feedback_lets_guessers_win_every_time),
        cmocka_unit_test(an_answer_that_never_varies_can_be_replayed),
        cmocka_unit_test(a_leak_in_a_later_stage_is_found),
        cmocka_unit_test(an_answer_that_is_wrong_is_a_dead_end),
        cmocka_unit_test(an_answer_that_works_only_from_the_start_is_a_dead_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
