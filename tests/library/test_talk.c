/* Chat, cursors and pings. */
#include "library/support.h"

static escape_talk *talk;

static void start_talking(size_t size) {
    static Block memory;
    start_practice("torn_photos");
    assert_ok(escape_talk_create(&memory, size, &talk));
}

static const escape_view *view_with_talk(uint32_t seat) {
    escape_view_request request = {.size = sizeof request, .seat = seat, .talk = talk};
    const escape_view *view = NULL;
    assert_ok(
        escape_game_view(table->game, &request, table->view_memory, escape_view_size(NULL), &view));
    return view;
}

TEST(a_message_is_shown_to_both_under_its_speakers_name) {
    start_talking(escape_talk_size());
    assert_ok(type(ESCAPE_HOST, "name.1", "Ben"));
    assert_ok(escape_talk_say(talk, 1, " {1} is\x1B[2J %n\n"));
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        const escape_node *message = see(view_with_talk(seat), "chat.1");
        assert_string_equal(message->label, "Ben");
        assert_string_equal(message->text, "{1} is [2J %n");
        assert_int_equal(has_state(message, ESCAPE_STATE_PARTNERS), seat == 0);
    }
}

TEST(chat_keeps_the_last_fifty_messages_under_the_same_ids) {
    start_talking(escape_talk_size());
    for (int number = 1; number <= 120; number++) {
        assert_ok(escape_talk_say(talk, number % 2, numbered("message", number)));
    }
    const escape_view *view = view_with_talk(0);
    assert_int_equal(count_nodes(view, "chat."), 50);
    assert_string_equal(see(view, "chat.71")->text, "message.71");
    assert_string_equal(see(view, "chat.120")->text, "message.120");
}

TEST(a_message_holds_500_bytes_of_text) {
    start_talking(escape_talk_size());
    assert_int_equal(escape_talk_say(talk, 0, repeated('a', 501)), ESCAPE_TEXT_TOO_LONG);
    assert_int_equal(escape_talk_say(talk, 0, " "), ESCAPE_TEXT_EMPTY);
    assert_int_equal(escape_talk_say(talk, 0, "\xFF"), ESCAPE_TEXT_NOT_UTF8);
    assert_int_equal(escape_talk_say(talk, 2, "hello"), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(count_nodes(view_with_talk(0), "chat."), 0);
    for (int count = 0; count < 60; count++) {
        assert_ok(escape_talk_say(talk, 0, repeated('a', 500)));
    }
}

TEST(chat_takes_memory_only_once_it_is_used) {
    start_talking(escape_talk_least_size());
    assert_int_equal(escape_talk_say(talk, 0, "hello"), ESCAPE_NEEDS_MEMORY);
    assert_ok(escape_talk_resize(talk, escape_talk_least_size() + 16));
    assert_ok(escape_talk_say(talk, 0, "hello"));
    assert_int_equal(escape_talk_resize(talk, escape_talk_least_size()), ESCAPE_NEEDS_MEMORY);
}

TEST(a_cursor_shows_to_the_partner_for_two_seconds) {
    start_talking(escape_talk_least_size());
    assert_ok(escape_talk_point(talk, 0, ESCAPE_POINTER_CURSOR, (escape_point){10, 20}, 0));
    assert_int_equal(escape_talk_deadline(talk, 0), SECONDS(2));
    wait_ms(SECONDS(2) - 1);
    assert_false(is_there(see(view_with_talk(0), "cursor")));
    assert_int_equal(see(view_with_talk(1), "cursor")->y, 20);
    wait_ms(1);
    assert_false(is_there(see(view_with_talk(1), "cursor")));
    assert_int_equal(escape_talk_deadline(talk, SECONDS(2)), ESCAPE_NEVER);
}

TEST(a_ping_shows_to_both_for_five_seconds_and_carries_no_clue_over) {
    start_talking(escape_talk_least_size());
    const escape_node *cat = node(EXPLORER, id_by_art(EXPLORER, "piece", "cat"));
    escape_point on_the_cat = {(int16_t)(cat->x + 10), (int16_t)(cat->y + 10)};
    assert_int_equal(escape_talk_point(talk, 0, ESCAPE_POINTER_PING, (escape_point){0, 1001}, 0),
                     ESCAPE_BAD_VALUE);
    assert_ok(escape_talk_point(talk, EXPLORER, ESCAPE_POINTER_PING, on_the_cat, 0));
    wait_ms(SECONDS(5) - 1);
    assert_contains(see(view_with_talk(EXPLORER), "ping.1")->label, "cat");
    assert_int_equal(see(view_with_talk(ANALYST), "ping.1")->x, on_the_cat.x);
    assert_lacks(see(view_with_talk(ANALYST), "ping.1")->label, "cat");
    wait_ms(1);
    assert_int_equal(count_nodes(view_with_talk(ANALYST), "ping."), 0);
}

static void point_at(uint32_t seat, const char *id) {
    const escape_node *thing = node(seat, id);
    escape_point middle = {(int16_t)(thing->x + thing->width / 2),
                           (int16_t)(thing->y + thing->height / 2)};
    assert_ok(escape_talk_point(talk, seat, ESCAPE_POINTER_PING, middle, status().time_ms));
}

static bool glows(uint32_t seat, const char *id) {
    return has_state(see(view_with_talk(seat), id), ESCAPE_STATE_GLOWING);
}

TEST(what_the_partner_points_at_glows_for_as_long) {
    start_talking(escape_talk_least_size());
    start_story();
    point_at(0, "thing.2");
    assert_true(glows(1, "thing.2"));
    assert_false(glows(0, "thing.2") || glows(1, "thing.1"));
    wait_ms(SECONDS(5));
    assert_false(glows(1, "thing.2"));
}

TEST(a_point_adds_no_glow_where_another_has_a_meaning) {
    start_talking(escape_talk_least_size());
    start_story();
    both_press("thing.1");
    point_at(0, "thing.2");
    assert_true(glows(1, "thing.1"));
    assert_false(glows(1, "thing.2"));
}

TEST(pointers_pass_only_between_two_who_see_the_same_picture) {
    start_talking(escape_talk_least_size());
    assert_ok(press(0, "tools.photo"));
    assert_ok(press(0, "photo.1"));
    point_at(0, "canvas");
    point_at(1, "backdrop");
    assert_string_equal(node(1, "elsewhere")->label, "Player 1 is at photo 1");
    assert_true(is_there(see(view_with_talk(0), "ping.1")));
    assert_false(is_there(see(view_with_talk(1), "ping.1")));
    assert_false(is_there(see(view_with_talk(0), "ping.2")));
    assert_ok(press(1, "photo.1"));
    assert_true(is_there(see(view_with_talk(1), "ping.1")));
    assert_false(glows(1, "canvas"));
}

TEST(a_point_and_a_marker_land_on_the_same_gear_from_behind) {
    start_talking(escape_talk_least_size());
    start_practice("gear_alignment");
    escape_point place = {(int16_t)(node(EXPLORER, "gear.1")->x + 60),
                          (int16_t)(node(EXPLORER, "gear.1")->y + 100)};
    assert_ok(escape_talk_point(talk, EXPLORER, ESCAPE_POINTER_PING, place, 0));
    assert_ok(mark(EXPLORER, place.x, place.y));
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_contains(see(view_with_talk(seat), "ping.1")->label, "Brass");
        assert_contains(node(seat, "marker.1")->label, "Brass");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_shown_to_both_under_its_speakers_name),
        cmocka_unit_test(chat_keeps_the_last_fifty_messages_under_the_same_ids),
        cmocka_unit_test(a_message_holds_500_bytes_of_text),
        cmocka_unit_test(chat_takes_memory_only_once_it_is_used),
        cmocka_unit_test(a_cursor_shows_to_the_partner_for_two_seconds),
        cmocka_unit_test(a_ping_shows_to_both_for_five_seconds_and_carries_no_clue_over),
        cmocka_unit_test(what_the_partner_points_at_glows_for_as_long),
        cmocka_unit_test(a_point_adds_no_glow_where_another_has_a_meaning),
        cmocka_unit_test(pointers_pass_only_between_two_who_see_the_same_picture),
        cmocka_unit_test(a_point_and_a_marker_land_on_the_same_gear_from_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
