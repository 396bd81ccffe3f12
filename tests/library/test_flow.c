/* The evening's order: the lobby, exploring, swapping roles, the story moment and the ending. */
#include "library/couple.h"

static escape_result look_at(uint32_t seat, const char *art) {
    return press(seat, id_by_art(seat, "thing", art));
}

static bool carries(uint32_t seat, const char *art) {
    const escape_node *item = see_art(table_view(table, seat), "item", art);
    return is_there(item) && !has_state(item, ESCAPE_STATE_PARTNERS);
}

TEST(the_lobby_waits_until_both_are_here_and_ready) {
    escape_setup setup = escape_story_setup();
    setup.lobby = 1;
    start(setup);
    assert_string_equal(status().names[0], "");
    assert_ok(type(ESCAPE_HOST, "name.0", "Ada"));
    assert_ok(set(ESCAPE_HOST, "presence.0", 1));
    assert_ok(press(0, "lobby.ready"));
    wait_ms(MINUTES(30));
    assert_int_equal(status().phase, ESCAPE_PHASE_LOBBY);
    assert_int_equal(status().played_ms, 0);
    assert_false(status().paused);

    assert_ok(type(ESCAPE_HOST, "name.1", "Ben"));
    assert_ok(set(ESCAPE_HOST, "presence.1", 1));
    assert_contains(heard(0, "player_joined"), "Ben");
    assert_ok(press(1, "lobby.ready"));
    assert_int_equal(status().phase, ESCAPE_PHASE_EXPLORING);
}

TEST(a_puzzle_begins_when_both_have_chosen_it) {
    start_story();
    uint32_t scene = status().scene;
    assert_ok(look_at(0, "album"));
    assert_ok(look_at(1, "trunk"));
    assert_int_equal(status().phase, ESCAPE_PHASE_EXPLORING);
    assert_non_null(heard(1, "partner_ready"));
    assert_ok(look_at(1, "album"));
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);

    escape_action late = {.size = sizeof late, .scene = scene, .node = "tools.pause"};
    assert_int_equal(escape_game_apply(table->game, &late), ESCAPE_WRONG_SCENE);
}

TEST(seats_swap_roles_after_every_puzzle) {
    for (uint32_t first = 0; first < ESCAPE_SEAT_COUNT; first++) {
        escape_setup setup = escape_story_setup();
        setup.first_explorer = first;
        start(setup);
        for (uint32_t solved = 0; solved < status().puzzle_count; solved++) {
            play_until(ESCAPE_PHASE_PUZZLE, solved);
            uint32_t explorer = (first + solved) % 2;
            assert_ptr_equal(status().puzzle, escape_puzzle_at(solved));
            assert_int_equal(status().explorer, explorer);
            assert_int_equal(node(explorer, "role")->value, EXPLORER);
            assert_int_equal(node(1 - explorer, "role")->value, ANALYST);
        }
    }
}

TEST(a_solved_puzzle_stays_still_until_both_continue) {
    start_story();
    play_until(ESCAPE_PHASE_SOLVED, 4);
    assert_int_equal(set(status().explorer, "dial.1", 0), ESCAPE_NOT_NOW);
    assert_ok(press(0, "continue"));
    assert_int_equal(press(0, "continue"), ESCAPE_NOT_NOW);
    wait_ms(MINUTES(10));
    assert_int_equal(status().phase, ESCAPE_PHASE_SOLVED);
    assert_ok(press(1, "continue"));
    assert_int_equal(status().phase, ESCAPE_PHASE_EXPLORING);
}

TEST(a_story_is_for_the_looker_and_a_discovery_for_both) {
    start_story();
    assert_ok(look_at(0, "suitcase"));
    assert_contains(node(0, "story")->text, "Bletchley");
    assert_lacks(node(1, "story")->text, "Bletchley");
    assert_contains(heard(1, "discovery"), "Bletchley");
    assert_int_equal(count_nodes(table_view(table, 1), "discovery."), 1);
    assert_ok(look_at(1, "suitcase"));
    assert_null(heard(1, "discovery"));
}

TEST(only_the_explorer_can_reach_the_key_that_the_music_box_needs) {
    start_story();
    play_until(ESCAPE_PHASE_EXPLORING, 1);
    uint32_t explorer = status().explorer;
    uint32_t analyst = 1 - explorer;
    assert_ok(look_at(explorer, "music_box"));
    assert_ok(look_at(analyst, "music_box"));
    assert_ok(look_at(analyst, "hat_box"));
    assert_true(shows(analyst, "out_of_reach"));
    assert_int_equal(count_nodes(table_view(table, analyst), "item."), 0);

    assert_ok(look_at(explorer, "hat_box"));
    assert_true(carries(explorer, "key"));
    assert_true(has_state(node(analyst, id_by_art(analyst, "item", "key")), ESCAPE_STATE_PARTNERS));
    assert_ok(look_at(analyst, "music_box"));
    assert_int_equal(status().phase, ESCAPE_PHASE_EXPLORING);
    assert_int_equal(
        place(explorer, id_by_art(explorer, "item", "key"), id_by_art(explorer, "thing", "trunk")),
        ESCAPE_DOES_NOT_FIT);
    assert_ok(place(explorer, id_by_art(explorer, "item", "key"),
                    id_by_art(explorer, "thing", "music_box")));
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);
    assert_false(carries(explorer, "key"));
}

TEST(the_stub_and_the_matches_make_a_candle_for_both) {
    start_story();
    assert_ok(look_at(0, "hat_box"));
    assert_ok(look_at(0, "coat"));
    assert_ok(look_at(1, "window"));
    assert_int_equal(place(0, id_by_art(0, "item", "key"), id_by_art(0, "item", "stub")),
                     ESCAPE_DOES_NOT_FIT);
    assert_ok(place(1, id_by_art(1, "item", "matches"), id_by_art(1, "item", "stub")));
    assert_non_null(heard(0, "items_combined"));
    assert_ok(look_at(0, "coat"));
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_true(carries(seat, "candle"));
        assert_false(carries(seat, "stub") || carries(seat, "matches"));
    }
    /* The letters come later, and will then need nothing more. */
    assert_ok(place(0, id_by_art(0, "item", "candle"), id_by_art(0, "thing", "letters")));
    assert_false(carries(1, "candle") || status().ready[0]);
    play_until(ESCAPE_PHASE_EXPLORING, 2);
    assert_ok(look_at(0, "letters"));
    assert_ok(look_at(1, "letters"));
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);
}

TEST(the_moment_unfolds_over_ten_seconds) {
    start_room(1);
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    assert_int_equal(count_nodes(table_view(table, 0), "beat."), 1);
    assert_ok(press(0, "skip"));
    wait_ms(SECONDS(10) - 1);
    assert_int_equal(count_nodes(table_view(table, 0), "beat."), 4);
    assert_false(shows(1, "continue"));
    wait_ms(1);
    assert_ok(press(1, "continue"));
    assert_int_equal(status().phase, ESCAPE_PHASE_MOMENT);
    assert_ok(press(0, "continue"));
    assert_int_equal(status().phase, ESCAPE_PHASE_ENDED);
}

TEST(extended_timing_doubles_the_moment) {
    escape_setup setup = escape_story_setup();
    setup.extended_timing = 1;
    start(setup);
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    assert_int_equal(escape_game_deadline(table->game), status().time_ms + SECONDS(5));
    wait_ms(SECONDS(20) - 1);
    assert_false(shows(0, "continue"));
    wait_ms(1);
    assert_true(shows(0, "continue"));
}

TEST(a_change_of_timing_keeps_the_moments_place_and_is_saved) {
    static Bytes saved;
    start_story();
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    wait_ms(SECONDS(6));
    assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
    assert_int_equal(count_nodes(table_view(table, 0), "beat."), 3);
    save(&saved);
    start_story();
    assert_ok(load(&saved));
    assert_int_equal(status().extended_timing, 1);
    wait_ms(SECONDS(8) - 2);
    assert_ok(set(ESCAPE_HOST, "extended_timing", 0));
    assert_false(shows(0, "continue"));
    wait_ms(1);
    assert_true(shows(0, "continue"));
}

TEST(timing_is_the_hosts_to_set_and_is_hashed) {
    start_story();
    uint64_t before = hash();
    assert_int_equal(set(0, "extended_timing", 1), ESCAPE_NO_SUCH_NODE);
    assert_int_equal(set(ESCAPE_HOST, "extended_timing", 2), ESCAPE_BAD_VALUE);
    assert_int_equal(hash(), before);
    assert_ok(set(ESCAPE_HOST, "extended_timing", 1));
    assert_int_not_equal(hash(), before);
}

TEST(the_host_can_tell_who_has_asked_to_go_on) {
    start_story();
    assert_ok(look_at(1, "album"));
    assert_int_equal(status().ready[0], 0);
    assert_int_equal(status().ready[1], 1);
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    assert_ok(press(0, "skip"));
    assert_int_equal(status().ready[0], 1);
    assert_int_equal(status().ready[1], 0);
}

TEST(the_moment_is_skipped_when_both_ask) {
    start_story();
    play_until(ESCAPE_PHASE_MOMENT, ATTIC_PUZZLES);
    both_press("skip");
    assert_int_equal(count_nodes(table_view(table, 0), "beat."), 4);
    assert_true(shows(0, "continue"));
}

TEST(a_practice_ends_after_its_puzzle_and_the_clock_stops) {
    start_practice("music_box");
    assert_int_equal(status().puzzle_count, 1);
    play_until(ESCAPE_PHASE_ENDED, 1);
    int64_t played_ms = status().played_ms;
    wait_ms(MINUTES(5));
    assert_int_equal(status().played_ms, played_ms);
    assert_true(shows(0, "ending"));
    assert_non_null(heard(1, "story_complete"));
}

TEST(a_thing_glows_while_both_look_at_it_and_rings_once) {
    start_story();
    assert_ok(look_at(0, "chair"));
    assert_null(heard(1, "together"));
    assert_ok(look_at(1, "chair"));
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_non_null(heard(seat, "together"));
        assert_true(has_state(node(seat, id_by_art(seat, "thing", "chair")), ESCAPE_STATE_GLOWING));
        assert_contains(node(seat, "together")->label, status().names[1 - seat]);
    }
    assert_ok(look_at(1, "chair"));
    assert_null(heard(0, "together"));
    assert_ok(look_at(1, "coat"));
    assert_false(shows(0, "together"));
    assert_false(has_state(node(0, id_by_art(0, "thing", "chair")), ESCAPE_STATE_GLOWING));
}

TEST(the_bots_do_not_take_a_shared_thing_for_the_way_on) {
    start_story();
    assert_ok(look_at(0, "coat"));
    assert_ok(look_at(1, "coat"));
    play_until(ESCAPE_PHASE_PUZZLE, 0);
    assert_int_equal(count_nodes(table_view(table, 0), "discovery."), 0);
}

TEST(the_analyst_who_spots_an_item_is_thanked_for_it) {
    start_story();
    assert_ok(look_at(ANALYST, "hat_box"));
    assert_ok(look_at(EXPLORER, "hat_box"));
    assert_string_equal(heard(EXPLORER, "item_found"),
                        "You found it, thanks to Player 2: Winding key.");
    assert_string_equal(heard(ANALYST, "item_found"),
                        "Player 1 found it, thanks to you: Winding key.");
    assert_ok(look_at(EXPLORER, "coat"));
    assert_string_equal(heard(ANALYST, "item_found"), "Player 1 found: Matches.");
}

TEST(the_analyst_is_thanked_for_a_solve_and_glows) {
    start_story();
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_string_equal(node(ANALYST, "thanks")->label,
                        "Player 1 could not have done it without you.");
    assert_contains(node(EXPLORER, "thanks")->label, "without Player 2");
    assert_true(has_state(node(ANALYST, "role"), ESCAPE_STATE_GLOWING));
    assert_false(has_state(node(EXPLORER, "role"), ESCAPE_STATE_GLOWING));
}

TEST(a_thing_has_its_own_sound_and_the_mended_box_plays_to_both) {
    start_story();
    assert_ok(look_at(0, "trunk"));
    assert_non_null(heard(0, "heavy_clunk"));
    assert_null(heard(1, "heavy_clunk"));
    assert_ok(look_at(0, "music_box"));
    assert_null(heard(0, "music_box_notes"));
    play_until(ESCAPE_PHASE_EXPLORING, 2);
    assert_ok(look_at(0, "music_box"));
    assert_non_null(heard(0, "music_box_notes"));
    assert_non_null(heard(1, "music_box_notes"));
}

TEST(a_player_is_told_both_roles_and_the_hints_that_are_left) {
    start_story();
    assert_contains(node(EXPLORER, "roles")->label, "Player 2, the Analyst");
    play_until(ESCAPE_PHASE_PUZZLE, 0);
    assert_contains(node(ANALYST, "role")->text, "Player 1, the Explorer");
    assert_ok(press(0, "tools.hint"));
    play_until(ESCAPE_PHASE_EXPLORING, 2);
    assert_string_equal(node(1, "hints_left")->label, "Hints left in this room: 2");
    assert_false(shows(0, "roles"));
}

TEST(the_town_answers_a_solve_in_the_tower_until_midnight) {
    static const struct {
        const char *puzzle;
        bool has_peal;
    } CASES[] = {{"trunk_lock", false}, {"clock_face", true}, {"midnight_chime", false}};
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        start_practice(CASES[index].puzzle);
        play_until(ESCAPE_PHASE_SOLVED, 1);
        assert_int_equal(heard(1, "far_peal") != NULL, CASES[index].has_peal);
    }
}

TEST(each_picture_of_a_moment_is_described_and_its_end_says_where_it_leads) {
    static const char *const WAYS_ON[] = {"On to the Clock Tower", "On to the Conservatory",
                                          "Step outside"};
    static const uint32_t SOLVED[] = {ATTIC_PUZZLES, ATTIC_PUZZLES + TOWER_PUZZLES, STORY_PUZZLES};
    start_story();
    for (int room = 0; room < LENGTH_OF(SOLVED); room++) {
        play_until(ESCAPE_PHASE_MOMENT, SOLVED[room]);
        for (int beat = 0; beat < 4; beat++) {
            Sentence before = {""};
            sentence_add(&before, "%s", node(0, "picture")->label);
            wait_ms(SECONDS(10) / 4);
            assert_string_not_equal(node(0, "picture")->label, before.text);
        }
        assert_int_equal(node(0, "room.count")->label[strlen("Room ")], '1' + room);
        assert_string_equal(node(0, "continue")->label, WAYS_ON[room]);
    }
    assert_null(heard(0, "story_complete"));
    both_press("continue");
    assert_non_null(heard(0, "story_complete"));
    assert_true(shows(0, "last_words"));
}

static void finish_a_room_with_photos(int count, uint32_t solved_count) {
    begin_profile();
    for (int index = 0; index < count; index++) {
        memset(profile.couple.pictures[index].name, 'a' + index, strlen("0123456789abcdef"));
    }
    start_with_master(NULL);
    play_until(ESCAPE_PHASE_MOMENT, solved_count);
    assert_false(shows(0, "montage"));
    both_press("skip");
}

TEST(the_moments_end_on_the_pairs_own_photos_in_turn) {
    finish_a_room_with_photos(3, ATTIC_PUZZLES + TOWER_PUZZLES);
    assert_string_equal(node(0, "snapshot.1")->media, "cccccccccccccccc");
    assert_string_equal(node(0, "snapshot.2")->media, "aaaaaaaaaaaaaaaa");
    finish_a_room_with_photos(1, ATTIC_PUZZLES);
    assert_string_equal(node(1, "snapshot.1")->media, "aaaaaaaaaaaaaaaa");
    assert_string_equal(node(1, "snapshot.2")->glyph, "Ada and Ben");
    finish_a_room_with_photos(0, ATTIC_PUZZLES);
    assert_false(shows(0, "montage"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_waits_until_both_are_here_and_ready),
        cmocka_unit_test(a_puzzle_begins_when_both_have_chosen_it),
        cmocka_unit_test(seats_swap_roles_after_every_puzzle),
        cmocka_unit_test(a_solved_puzzle_stays_still_until_both_continue),
        cmocka_unit_test(a_story_is_for_the_looker_and_a_discovery_for_both),
        cmocka_unit_test(only_the_explorer_can_reach_the_key_that_the_music_box_needs),
        cmocka_unit_test(the_stub_and_the_matches_make_a_candle_for_both),
        cmocka_unit_test(the_moment_unfolds_over_ten_seconds),
        cmocka_unit_test(extended_timing_doubles_the_moment),
        cmocka_unit_test(a_change_of_timing_keeps_the_moments_place_and_is_saved),
        cmocka_unit_test(timing_is_the_hosts_to_set_and_is_hashed),
        cmocka_unit_test(the_host_can_tell_who_has_asked_to_go_on),
        cmocka_unit_test(the_moment_is_skipped_when_both_ask),
        cmocka_unit_test(a_practice_ends_after_its_puzzle_and_the_clock_stops),
        cmocka_unit_test(a_thing_glows_while_both_look_at_it_and_rings_once),
        cmocka_unit_test(the_bots_do_not_take_a_shared_thing_for_the_way_on),
        cmocka_unit_test(the_analyst_who_spots_an_item_is_thanked_for_it),
        cmocka_unit_test(the_analyst_is_thanked_for_a_solve_and_glows),
        cmocka_unit_test(a_thing_has_its_own_sound_and_the_mended_box_plays_to_both),
        cmocka_unit_test(a_player_is_told_both_roles_and_the_hints_that_are_left),
        cmocka_unit_test(the_town_answers_a_solve_in_the_tower_until_midnight),
        cmocka_unit_test(each_picture_of_a_moment_is_described_and_its_end_says_where_it_leads),
        cmocka_unit_test(the_moments_end_on_the_pairs_own_photos_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
