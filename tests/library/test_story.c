/* The three rooms: their puzzles, going from one to the next, replaying one, and the ending. */
#include "library/support.h"

static const uint32_t ROOM_PUZZLES[] = {ATTIC_PUZZLES, TOWER_PUZZLES, GARDEN_PUZZLES};

TEST(the_rooms_have_five_six_and_seven_puzzles_and_last_20_30_and_40_minutes) {
    static const char *const IDS[] = {"torn_photos",    "music_box",      "love_letter_cipher",
                                      "trunk_lock",     "secret_message", "pendulum",
                                      "gear_alignment", "bell_codes",     "clock_face",
                                      "windup_key",     "midnight_chime", "seed_packets",
                                      "water_flow",     "light_spectrum", "hybridization",
                                      "trellis",        "bloom_timing",   "final_bloom"};
    int64_t totals_ms[3] = {0};
    for (int index = 0; index < LENGTH_OF(IDS); index++) {
        escape_puzzle_info info = {.size = sizeof info};
        assert_ok(escape_puzzle_describe(escape_puzzle_at(index), &info));
        assert_string_equal(info.id, IDS[index]);
        assert_int_equal(info.room,
                         1 + (index >= ATTIC_PUZZLES) + (index >= ATTIC_PUZZLES + TOWER_PUZZLES));
        assert_ptr_equal(escape_puzzle_find(IDS[index]), escape_puzzle_at(index));
        totals_ms[info.room - 1] += info.baseline_ms;
    }
    assert_memory_equal(totals_ms, ((int64_t[]){MINUTES(20), MINUTES(30), MINUTES(40)}),
                        sizeof totals_ms);
    assert_null(escape_puzzle_at(LENGTH_OF(IDS)));
    assert_null(escape_puzzle_find("no_such_puzzle"));
}

TEST(roles_swap_across_rooms_and_the_story_ends_with_its_credits) {
    start_story();
    for (uint32_t index = 0; index < STORY_PUZZLES; index++) {
        play_until(ESCAPE_PHASE_PUZZLE, index);
        assert_int_equal(status().explorer, index % 2);
    }
    play_until(ESCAPE_PHASE_ENDED, STORY_PUZZLES);
    assert_string_equal(node(0, "ending")->label, "Together We Found It");
    assert_contains(node(0, "tally")->label, "Puzzles solved: 18");
    assert_true(shows(1, "credits"));
}

TEST(a_new_room_has_fresh_hints_and_film_and_tells_how_it_was_reached) {
    start_story();
    play_until(ESCAPE_PHASE_PUZZLE, 4);
    assert_ok(press(0, "tools.hint"));
    assert_ok(press(0, "tools.photo"));
    play_until(ESCAPE_PHASE_EXPLORING, ATTIC_PUZZLES);
    assert_string_equal(status().room_title, "The Clock Tower");
    assert_contains(node(0, "story")->text, "an iron key");
    assert_false(shows(0, "photo.1"));
    play_until(ESCAPE_PHASE_PUZZLE, ATTIC_PUZZLES);
    assert_string_equal(node(0, "tools.hint")->label, "Hint (3)");
    assert_int_equal(status().hints_used, 1);
}

TEST(each_room_can_be_played_alone_with_either_seat_first_and_ends_on_the_pairs_picture) {
    for (uint32_t room = 1; room <= 3; room++) {
        escape_setup setup = escape_story_setup();
        setup.room = room;
        setup.first_explorer = room % 2;
        start(setup);
        assert_int_equal(status().explorer, room % 2);
        assert_int_equal(status().puzzle_count, ROOM_PUZZLES[room - 1]);
        play_until(ESCAPE_PHASE_MOMENT, ROOM_PUZZLES[room - 1]);
        assert_false(shows(0, "room.finished"));
        wait_ms(SECONDS(10));
        assert_int_equal(node(0, "room.finished")->value, room);
        assert_contains(node(0, "room.finished")->label, "Player 1 and Player 2");
        assert_int_equal(node(0, "picture")->value, 4);
        both_press("continue");
        assert_int_equal(status().phase, ESCAPE_PHASE_ENDED);
    }
}

TEST(there_is_no_fourth_room_and_a_practice_is_not_also_a_room) {
    static Block memory;
    escape_game *game = NULL;
    escape_setup setup = escape_story_setup();
    setup.room = 4;
    assert_int_equal(escape_game_create(&setup, &memory, sizeof memory, &game),
                     ESCAPE_BAD_ARGUMENT);
    setup.room = 1;
    setup.puzzle = escape_puzzle_at(0);
    assert_int_equal(escape_game_create(&setup, &memory, sizeof memory, &game),
                     ESCAPE_BAD_ARGUMENT);
}

TEST(the_answer_leads_each_player_through_their_own_moves_only) {
    start_practice("pendulum");
    wait_ms(2 * baseline_ms());
    assert_false(shows(ANALYST, "answer.move"));
    assert_ok(press(EXPLORER, "tools.answer"));
    assert_contains(node(EXPLORER, "answer")->text, "From A: Speed 1, and swing right to B.");
    assert_int_equal(press(EXPLORER, "answer.move"), ESCAPE_NOT_NOW);
    assert_contains(node(EXPLORER, "answer.move")->text, "Player 2's");
    assert_true(has_state(node(ANALYST, "right"), ESCAPE_STATE_GLOWING));
    assert_ok(press(ANALYST, "answer.move"));
    assert_int_equal(press(ANALYST, "answer.move"), ESCAPE_NOT_NOW);
    wait_ms(SECONDS(1));
    assert_contains(node(EXPLORER, "answer")->text, "From B: Speed 3");
    assert_contains(node(EXPLORER, "answer.move")->text, "Speed");
}

TEST(half_of_what_a_puzzle_needs_is_not_called_wrong) {
    start_room(2);
    assert_ok(press(0, id_by_art(0, "thing", "tower_shelf")));
    assert_ok(place(0, id_by_art(0, "item", "oil_can"), id_by_art(0, "thing", "tower_works")));
    assert_contains(heard(0, "look"), "The right idea");
    assert_int_equal(place(0, id_by_art(0, "item", "oil_can"), id_by_art(0, "thing", "tower_cot")),
                     ESCAPE_DOES_NOT_FIT);
}

TEST(either_player_can_put_together_what_the_two_of_them_hold) {
    start_room(2);
    assert_ok(press(0, id_by_art(0, "thing", "tower_nest")));
    assert_int_equal(node(1, id_by_art(1, "item", "feather"))->verbs, 0);
    play_until(ESCAPE_PHASE_PUZZLE, 0);
    play_until(ESCAPE_PHASE_SOLVED, 1);
    both_press("continue");
    assert_contains(node(1, "brief")->label, "Found so far: Owl's feather.");
    assert_ok(press(1, id_by_art(1, "thing", "tower_shelf")));
    assert_contains(node(0, "brief")->label, "Two things in your pockets go together");
    assert_contains(node(1, "brief")->label, "You and Player 1 hold two things that go together");
    assert_ok(place(1, id_by_art(1, "item", "oil_can"), id_by_art(1, "item", "feather")));
    assert_contains(heard(0, "items_combined"), "Oiled feather");
}

TEST(a_solved_puzzle_puts_its_controls_away) {
    static const char *const CONTROLS[][2] = {
        {"music_box", "catch"},      {"love_letter_cipher", "seal"},
        {"secret_message", "try"},   {"bell_codes", "line"},
        {"bell_codes", "short"},     {"water_flow", "sluice"},
        {"hybridization", "locket"}, {"trellis", "tie.1"}};
    for (int index = 0; index < LENGTH_OF(CONTROLS); index++) {
        const char *control = CONTROLS[index][1];
        start_practice(CONTROLS[index][0]);
        assert_true(shows(EXPLORER, control) || shows(ANALYST, control));
        play_until(ESCAPE_PHASE_SOLVED, 1);
        assert_false(shows(EXPLORER, control) || shows(ANALYST, control));
    }
}

TEST(mended_gears_are_done_and_so_turn) {
    start_practice("gear_alignment");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_true(has_state(node(EXPLORER, "gear.1"), ESCAPE_STATE_DONE));
    assert_false(shows(ANALYST, "mark.1"));
    assert_string_equal(node(ANALYST, "pin")->text, "");
    start_practice("music_box");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_true(has_state(node(EXPLORER, "idler.2"), ESCAPE_STATE_DONE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mended_gears_are_done_and_so_turn),
        cmocka_unit_test(a_solved_puzzle_puts_its_controls_away),
        cmocka_unit_test(either_player_can_put_together_what_the_two_of_them_hold),
        cmocka_unit_test(half_of_what_a_puzzle_needs_is_not_called_wrong),
        cmocka_unit_test(the_rooms_have_five_six_and_seven_puzzles_and_last_20_30_and_40_minutes),
        cmocka_unit_test(roles_swap_across_rooms_and_the_story_ends_with_its_credits),
        cmocka_unit_test(a_new_room_has_fresh_hints_and_film_and_tells_how_it_was_reached),
        cmocka_unit_test(
            each_room_can_be_played_alone_with_either_seat_first_and_ends_on_the_pairs_picture),
        cmocka_unit_test(there_is_no_fourth_room_and_a_practice_is_not_also_a_room),
        cmocka_unit_test(the_answer_leads_each_player_through_their_own_moves_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
