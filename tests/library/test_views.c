/* The limits of views and memory, translation, motion, and a host's mistakes. */
#include "library/support.h"
#include "library/well_formed.h"

#include <stdlib.h>

static escape_result request_view(escape_view_request request, size_t size,
                                  const escape_view **view) {
    request.size = sizeof request;
    return escape_game_view(table->game, &request, table->view_memory, size, view);
}

static void fill_belongings(escape_talk *talk) {
    static const escape_point DOTS[8];
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        assert_ok(type(ESCAPE_HOST, seat == 0 ? "name.0" : "name.1", repeated('N', 64)));
        while (type(seat, "tools.note", repeated('n', 120)) == ESCAPE_OK) {
        }
        for (int16_t x = 100; x < 1000; x += 300) {
            assert_ok(mark(seat, x, 100));
        }
        assert_ok(escape_talk_point(talk, seat, ESCAPE_POINTER_PING, DOTS[0], status().time_ms));
        assert_ok(escape_talk_point(talk, seat, ESCAPE_POINTER_CURSOR, DOTS[0], status().time_ms));
    }
    for (int count = 0; count < ESCAPE_CHAT_MESSAGES; count++) {
        assert_ok(escape_talk_say(talk, 0, repeated('c', ESCAPE_TEXT_BYTES)));
    }
    while (press(0, "tools.hint") == ESCAPE_OK || press(0, "tools.photo") == ESCAPE_OK ||
           press(1, "tools.photo") == ESCAPE_OK) {
    }
    assert_ok(press(0, "photo.1"));
    while (draw(0, DOTS, LENGTH_OF(DOTS)) == ESCAPE_OK) {
    }
}

TEST(the_fullest_view_and_save_fit_the_sizes_that_are_promised) {
    static Block memory;
    static Bytes saved;
    for (uint32_t round = 0; escape_puzzle_at(round / 2) != NULL; round++) {
        escape_setup setup = escape_story_setup();
        setup.first_explorer = round % 2;
        start(setup);
        for (int thing = 1; shows(0, numbered("thing", thing)); thing++) {
            assert_ok(press(round % 2, numbered("thing", thing)));
        }
        play_until(ESCAPE_PHASE_PUZZLE, round / 2);
        wait_ms(2 * baseline_ms());
        assert_ok(press(0, "tools.answer"));
        escape_talk *talk = NULL;
        assert_ok(escape_talk_create(&memory, escape_talk_size(), &talk));
        fill_belongings(talk);
        assert_ok(set(ESCAPE_HOST, "presence.1", 0));
        assert_ok(type(ESCAPE_HOST, "visitor", repeated('V', 64)));

        const escape_view *view = NULL;
        for (uint32_t seat = ESCAPE_SEAT_COUNT; seat-- > 0;) {
            assert_ok(request_view((escape_view_request){.seat = seat, .talk = talk},
                                   escape_view_size(table->game), &view));
            assert_null(fault_in_view(view));
        }
        assert_int_equal(count_nodes(view, "stroke."), 256);
        save(&saved);
    }
}

TEST(a_game_takes_8_kb_or_64_kb_with_chat_and_drawings) {
    assert_true(escape_game_least_size(NULL) + escape_talk_least_size() <= (size_t)8 * 1024);
    assert_true(escape_game_size(NULL) + escape_talk_size() <= (size_t)64 * 1024);
}

TEST(a_view_in_too_little_memory_is_refused_and_stays_inside_it) {
    static const escape_point DOTS[100];
    start_practice("torn_photos");
    assert_ok(press(0, "tools.photo"));
    assert_ok(press(0, "photo.1"));
    assert_ok(draw(0, DOTS, LENGTH_OF(DOTS)));
    const char *whole = json_of(table_view(table, 0));
    escape_view_request request = {.size = sizeof request};
    escape_result result = ESCAPE_NEEDS_MEMORY;
    for (size_t size = 1; result == ESCAPE_NEEDS_MEMORY; size += 13) {
        void *memory = malloc(size);
        const escape_view *view = NULL;
        result = escape_game_view(table->game, &request, memory, size, &view);
        const char *text = result == ESCAPE_OK ? json_of(view) : whole;
        free(memory);
        assert_true(text == whole || strcmp(text, whole) == 0);
    }
    assert_ok(result);
}

TEST(a_translation_replaces_phrases_and_may_reorder_their_blanks) {
    static const escape_phrase PHRASES[] = {
        {"Click! {1} used the camera: photo {2}.", "[{2}|{1}|{4}]"},
        {"Dial {1}, for {2}", "[{2}|{1}]"},
        {"Explorer", "[rerolpxE]"},
    };
    static const escape_language LANGUAGE = {PHRASES, LENGTH_OF(PHRASES)};
    start_practice("trunk_lock");
    /* What players type is never translated, even when it is one of the game's phrases. */
    assert_ok(type(ESCAPE_HOST, "name.1", "Explorer"));
    assert_ok(type(0, "tools.note", "Explorer"));
    const escape_view *view = NULL;
    assert_ok(
        request_view((escape_view_request){.language = &LANGUAGE}, escape_view_size(NULL), &view));
    assert_string_equal(see(view, "role")->label, "[rerolpxE]");
    assert_string_equal(see(view, "riddle.2")->label, "[Explorer|2]");
    assert_string_equal(see(view, "note.1")->label, "Explorer");
    assert_string_equal(see(view, "dial.1")->label, "Dial 1");

    assert_ok(press(1, "tools.photo"));
    escape_event event = {.size = sizeof event};
    assert_ok(escape_game_next_event(table->game, 0, &LANGUAGE, &event));
    assert_string_equal(event.caption, "[1|Explorer|]");
}

TEST(a_motion_stays_loops_or_bounces) {
    static const struct {
        uint16_t repeat;
        uint16_t curve;
        int32_t time_ms;
        int32_t x;
    } CASES[] = {
        {ESCAPE_REPEAT_NEVER, ESCAPE_CURVE_LINEAR, 0, 0},
        {ESCAPE_REPEAT_NEVER, ESCAPE_CURVE_LINEAR, 1250, 160},
        {ESCAPE_REPEAT_NEVER, ESCAPE_CURVE_LINEAR, 2250, 640},
        {ESCAPE_REPEAT_LOOP, ESCAPE_CURVE_LINEAR, 2250, 160},
        {ESCAPE_REPEAT_BOUNCE, ESCAPE_CURVE_LINEAR, 2250, 480},
        {ESCAPE_REPEAT_NEVER, ESCAPE_CURVE_EASE, 1250, 100},
    };
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        escape_node moving = {
            .motion = {1000, 1000, CASES[index].curve, CASES[index].repeat, {.x = 640}}};
        escape_pose pose;
        assert_ok(escape_node_pose(&moving, CASES[index].time_ms, &pose));
        assert_int_equal(pose.x, CASES[index].x);
    }
}

TEST(a_hosts_mistakes_are_refused) {
    static Block memory;
    escape_game *game = NULL;
    escape_setup setup = escape_story_setup();
    assert_int_equal(escape_game_create(&setup, &memory, escape_game_least_size(NULL) - 1, &game),
                     ESCAPE_NEEDS_MEMORY);
    assert_int_equal(escape_game_create(&setup, (char *)&memory + 1, sizeof memory - 1, &game),
                     ESCAPE_BAD_ARGUMENT);
    setup.size--;
    assert_int_equal(escape_game_create(&setup, &memory, sizeof memory, &game),
                     ESCAPE_BAD_ARGUMENT);
    assert_null(game);

    start_story();
    wait_ms(10);
    assert_int_equal(escape_game_advance(table->game, 9), ESCAPE_TIME_WENT_BACK);
    assert_int_equal(escape_game_advance(table->game, ESCAPE_NEVER), ESCAPE_TIME_WENT_BACK);
    assert_int_equal(escape_game_apply(table->game, NULL), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(press(3, "thing.1"), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(type(0, "tools.note", NULL), ESCAPE_BAD_ARGUMENT);
    static const char *const NEAR_MISSES[] = {"",         "thing",    "thing.0",
                                              "thing.01", "thing.1 ", "thing.4294967297"};
    for (int index = 0; index < LENGTH_OF(NEAR_MISSES); index++) {
        assert_int_equal(press(0, NEAR_MISSES[index]), ESCAPE_NO_SUCH_NODE);
    }
    const escape_view *view = NULL;
    assert_int_equal(request_view((escape_view_request){.seat = 2}, escape_view_size(NULL), &view),
                     ESCAPE_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fullest_view_and_save_fit_the_sizes_that_are_promised),
        cmocka_unit_test(a_game_takes_8_kb_or_64_kb_with_chat_and_drawings),
        cmocka_unit_test(a_view_in_too_little_memory_is_refused_and_stays_inside_it),
        cmocka_unit_test(a_translation_replaces_phrases_and_may_reorder_their_blanks),
        cmocka_unit_test(a_motion_stays_loops_or_bounces),
        cmocka_unit_test(a_hosts_mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
