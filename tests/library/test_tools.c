/* Notes, markers and photographs. */
#include "library/support.h"

static const escape_point TOP_LINE[] = {{100, 100}, {900, 100}};
static const escape_point BOTTOM_LINE[] = {{100, 900}, {900, 900}};

enum {
    HIGHLIGHTER = 1,
    ERASER = 2
};

static int count_shown(uint32_t seat, const char *id_start) {
    return count_nodes(table_view(table, seat), id_start);
}

static void open_a_photo(void) {
    start_practice("trunk_lock");
    assert_ok(press(EXPLORER, "tools.photo"));
    both_press("photo.1");
}

TEST(notes_are_private_and_can_be_thrown_away) {
    start_story();
    assert_ok(type(0, "tools.note", " {1} %s <b>first</b>\x1B[2J"));
    assert_ok(type(0, "tools.note", "second"));
    assert_string_equal(node(0, "note.1")->label, "{1} %s <b>first</b> [2J");
    assert_lacks(json_of(table_view(table, 1)), "second");
    assert_ok(press(0, "note.1"));
    assert_string_equal(node(0, "note.1")->label, "second");
    assert_false(shows(0, "note.2"));
}

TEST(a_player_has_eight_notes_of_120_bytes) {
    start_story();
    assert_int_equal(type(0, "tools.note", repeated('n', 121)), ESCAPE_TEXT_TOO_LONG);
    for (int count = 0; count < 8; count++) {
        assert_ok(type(0, "tools.note", repeated('n', 120)));
    }
    assert_int_equal(type(0, "tools.note", "ninth"), ESCAPE_NOT_NOW);
    assert_ok(type(1, "tools.note", "mine"));
}

TEST(a_marker_is_labelled_by_what_each_seat_sees_there) {
    start_practice("torn_photos");
    const escape_node *cat = node(EXPLORER, id_by_art(EXPLORER, "piece", "cat"));
    assert_ok(mark(EXPLORER, (int16_t)(cat->x + 10), (int16_t)(cat->y + 10)));
    assert_contains(node(EXPLORER, "marker.1")->label, "cat");
    assert_lacks(node(ANALYST, "marker.1")->label, "cat");
    assert_true(has_state(node(ANALYST, "marker.1"), ESCAPE_STATE_PARTNERS));
}

TEST(markers_number_three_and_last_for_the_scene) {
    start_story();
    for (int16_t x = 0; x < 800; x += 200) {
        assert_ok(mark(0, x, 500));
    }
    assert_int_equal(count_shown(1, "marker."), 3);
    assert_int_equal(node(1, "marker.1")->x, 200);
    assert_ok(mark(0, 410, 490));
    assert_int_equal(count_shown(1, "marker."), 2);
    assert_int_equal(mark(0, 1001, 0), ESCAPE_BAD_VALUE);
    play_until(ESCAPE_PHASE_PUZZLE, 0);
    assert_int_equal(count_shown(1, "marker."), 0);
}

TEST(a_photo_keeps_the_moment_and_cannot_be_played) {
    start_practice("trunk_lock");
    assert_ok(set(EXPLORER, "dial.1", 5));
    assert_ok(press(EXPLORER, "tools.photo"));
    assert_ok(set(EXPLORER, "dial.1", 6));
    assert_ok(press(EXPLORER, "photo.1"));
    assert_int_equal(node(EXPLORER, "dial.1")->value, 5);
    assert_int_equal(set(EXPLORER, "dial.1", 7), ESCAPE_NOT_NOW);
    assert_ok(press(EXPLORER, "album.close"));
    assert_int_equal(node(EXPLORER, "dial.1")->value, 6);
}

TEST(a_photos_clues_are_not_sent_until_the_baseline) {
    start_practice("trunk_lock");
    Sentence riddle = {""};
    sentence_add(&riddle, "%s", node(EXPLORER, "riddle.2")->text);
    open_a_photo();
    wait_ms(baseline_ms() - 1);
    assert_true(has_state(node(ANALYST, "riddle.2"), ESCAPE_STATE_BLURRED));
    assert_lacks(json_of(table_view(table, ANALYST)), riddle.text);
    wait_ms(1);
    assert_string_equal(node(ANALYST, "riddle.2")->text, riddle.text);
}

TEST(a_photo_is_sharp_once_its_puzzle_is_solved) {
    open_a_photo();
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_ok(press(ANALYST, "photo.1"));
    assert_false(has_state(node(ANALYST, "riddle.2"), ESCAPE_STATE_BLURRED));
}

TEST(a_room_has_film_for_ten_photos) {
    start_practice("music_box");
    for (int count = 0; count < 5; count++) {
        both_press("tools.photo");
    }
    assert_int_equal(press(EXPLORER, "tools.photo"), ESCAPE_NOT_NOW);
    assert_int_equal(count_shown(ANALYST, "photo."), 10);
}

TEST(both_draw_on_a_photo_each_with_their_own_pen) {
    open_a_photo();
    assert_ok(set(ANALYST, "album.pen", HIGHLIGHTER));
    assert_ok(draw(EXPLORER, TOP_LINE, 2));
    assert_ok(draw(ANALYST, BOTTOM_LINE, 2));
    assert_string_equal(node(ANALYST, "stroke.1")->art, "pen");
    const escape_node *streak = node(EXPLORER, "stroke.2");
    assert_string_equal(streak->art, "highlighter");
    assert_int_equal(streak->point_count, 2);
    assert_memory_equal(streak->points, BOTTOM_LINE, sizeof BOTTOM_LINE);
}

TEST(the_eraser_takes_a_stroke_that_it_touches_or_crosses) {
    static const escape_point ON_THE_TOP_LINE[] = {{500, 110}};
    static const escape_point ACROSS_THE_BOTTOM_LINE[] = {{500, 700}, {500, 1000}};
    open_a_photo();
    assert_ok(draw(EXPLORER, TOP_LINE, 2));
    assert_ok(draw(EXPLORER, BOTTOM_LINE, 2));
    assert_ok(set(ANALYST, "album.pen", ERASER));
    assert_ok(draw(ANALYST, ON_THE_TOP_LINE, 1));
    assert_int_equal(count_shown(EXPLORER, "stroke."), 1);
    assert_memory_equal(node(EXPLORER, "stroke.1")->points, BOTTOM_LINE, sizeof BOTTOM_LINE);
    assert_ok(draw(ANALYST, ACROSS_THE_BOTTOM_LINE, 2));
    assert_int_equal(count_shown(EXPLORER, "stroke."), 0);
}

TEST(clearing_one_photo_leaves_the_others) {
    start_practice("trunk_lock");
    both_press("tools.photo");
    assert_ok(press(EXPLORER, "photo.1"));
    assert_ok(press(ANALYST, "photo.2"));
    assert_ok(draw(EXPLORER, TOP_LINE, 2));
    assert_ok(draw(ANALYST, TOP_LINE, 2));
    assert_ok(press(EXPLORER, "album.clear"));
    assert_int_equal(count_shown(EXPLORER, "stroke."), 0);
    assert_int_equal(count_shown(ANALYST, "stroke."), 1);
}

TEST(a_room_has_ink_for_2048_points) {
    static const escape_point DOTS[ESCAPE_STROKE_POINTS + 1];
    static const escape_point OFF_STAGE[] = {{-1, 0}};
    open_a_photo();
    assert_int_equal(draw(EXPLORER, DOTS, 0), ESCAPE_BAD_VALUE);
    assert_int_equal(draw(EXPLORER, DOTS, ESCAPE_STROKE_POINTS + 1), ESCAPE_BAD_VALUE);
    assert_int_equal(draw(EXPLORER, OFF_STAGE, 1), ESCAPE_BAD_VALUE);
    for (int count = 0; count < 2048 / ESCAPE_STROKE_POINTS; count++) {
        assert_ok(draw(EXPLORER, DOTS, ESCAPE_STROKE_POINTS));
    }
    assert_int_equal(draw(ANALYST, DOTS, 1), ESCAPE_OUT_OF_INK);
    assert_ok(press(ANALYST, "album.clear"));
    assert_ok(draw(ANALYST, DOTS, 1));
}

TEST(a_game_asks_for_the_inks_memory_when_it_is_first_used) {
    open_a_photo();
    assert_ok(escape_game_resize(table->game, escape_game_least_size(NULL)));
    assert_int_equal(draw(EXPLORER, TOP_LINE, 2), ESCAPE_NEEDS_MEMORY);
    assert_ok(escape_game_resize(table->game, escape_game_size(NULL)));
    assert_ok(draw(EXPLORER, TOP_LINE, 2));
    assert_int_equal(escape_game_resize(table->game, escape_game_least_size(NULL)),
                     ESCAPE_NEEDS_MEMORY);
}

TEST(a_photo_of_the_room_keeps_its_light_and_its_subject_through_a_save) {
    static Bytes saved;
    start_story();
    assert_ok(press(0, id_by_art(0, "thing", "suitcase")));
    assert_ok(press(0, "tools.photo"));
    assert_string_equal(node(1, "photo.1")->art, "suitcase");
    play_until(ESCAPE_PHASE_PUZZLE, 2);
    save(&saved);
    start_story();
    assert_ok(load(&saved));
    assert_ok(press(1, "photo.1"));
    assert_int_equal(node(1, "backdrop")->value, 0);
    assert_contains(node(1, "story")->text, "Bletchley");
    assert_int_equal(press(1, "thing.1"), ESCAPE_NOT_NOW);
}

TEST(a_photo_of_the_room_shows_nothing_of_the_puzzle_to_come) {
    start_story();
    assert_ok(press(0, "tools.photo"));
    assert_ok(press(1, "photo.1"));
    assert_string_equal(node(1, "photo.1")->text, "Grandmother's Attic");
    assert_int_equal(count_shown(1, "piece."), 0);
    assert_false(shows(1, "album.developing"));
}

TEST(the_album_tells_its_photos_apart) {
    open_a_photo();
    assert_ok(press(EXPLORER, "album.close"));
    assert_ok(press(EXPLORER, "tools.photo"));
    assert_ok(draw(ANALYST, TOP_LINE, 2));
    assert_string_equal(node(EXPLORER, "photo.1")->art, "trunk");
    assert_contains(node(EXPLORER, "photo.1")->text, ", drawn on");
    assert_lacks(node(EXPLORER, "photo.2")->text, "drawn on");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_private_and_can_be_thrown_away),
        cmocka_unit_test(a_player_has_eight_notes_of_120_bytes),
        cmocka_unit_test(a_marker_is_labelled_by_what_each_seat_sees_there),
        cmocka_unit_test(markers_number_three_and_last_for_the_scene),
        cmocka_unit_test(a_photo_keeps_the_moment_and_cannot_be_played),
        cmocka_unit_test(a_photos_clues_are_not_sent_until_the_baseline),
        cmocka_unit_test(a_photo_is_sharp_once_its_puzzle_is_solved),
        cmocka_unit_test(a_room_has_film_for_ten_photos),
        cmocka_unit_test(both_draw_on_a_photo_each_with_their_own_pen),
        cmocka_unit_test(the_eraser_takes_a_stroke_that_it_touches_or_crosses),
        cmocka_unit_test(clearing_one_photo_leaves_the_others),
        cmocka_unit_test(a_room_has_ink_for_2048_points),
        cmocka_unit_test(a_game_asks_for_the_inks_memory_when_it_is_first_used),
        cmocka_unit_test(a_photo_of_the_room_keeps_its_light_and_its_subject_through_a_save),
        cmocka_unit_test(a_photo_of_the_room_shows_nothing_of_the_puzzle_to_come),
        cmocka_unit_test(the_album_tells_its_photos_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
