/* A room's terms: those that it is created with, and the timing that either player asks for. */
#include "server/world.h"

#include <stdio.h>
#include <string.h>

#define TEST(name) static void name(void **state)

static escape_status status_for(World *world, Guest *guest) {
    guest->saved = (escape_status){0};
    guest_send(world, guest, "{\"type\":\"request_save\"}");
    assert_int_equal(guest->saved.size, sizeof guest->saved);
    return guest->saved;
}

static bool is_extended(World *world, Guest *guest) {
    return status_for(world, guest).extended_timing != 0;
}

static void ask(World *world, Guest *guest, const char *wish) {
    char text[128];
    snprintf(text, sizeof text, "{\"type\":\"preferences\",\"payload\":{\"extended_timing\":%s}}",
             wish);
    guest_send(world, guest, text);
    world_commit(world);
}

static void arrive(World *world, Guest *guest) {
    guest_say_hello(world, guest);
    world_commit(world);
}

TEST(a_room_of_the_story_is_played_by_itself_with_either_player_first) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    assert_int_equal(
        world_create(world, ada,
                     "{\"player_name\":\"Ada\",\"story_room\":1,\"first_explorer\":\"b\","
                     "\"seed\":\"12-34 56\"}"),
        200);
    arrive(world, ada);
    escape_status status = status_for(world, ada);
    assert_int_equal(status.puzzle_count, 5);
    assert_int_equal(status.explorer, 1);
    assert_int_equal(status.mode, ESCAPE_MODE_REMIX);
}

TEST(timing_is_extended_while_either_player_asks) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    Guest *ben = &world->guests[1];
    world_play(world);
    assert_false(is_extended(world, ada));
    ask(world, ben, "true");
    assert_true(is_extended(world, ada));
    assert_string_equal(ada->timing_news, "Ben has extended timing on, so you both get more time.");
    assert_string_equal(ben->timing_news, "");

    ask(world, ada, "true");
    ask(world, ben, "false");
    assert_true(is_extended(world, ada));
    assert_non_null(strstr(ben->timing_news, "Ada has extended timing on"));
    ask(world, ada, "\"no\"");
    assert_string_equal(ada->error, "BAD_MESSAGE");
    assert_true(is_extended(world, ada));
    ask(world, ada, "false");
    assert_false(is_extended(world, ada));
    assert_string_equal(ben->timing_news, "Ada has turned extended timing off.");
}

TEST(a_partner_who_comes_later_is_told_once) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    Guest *ben = &world->guests[1];
    ada->asks_for_extended_timing = true;
    world_create(world, ada, "{\"player_name\":\"Ada\"}");
    arrive(world, ada);
    world_join(world, ben);
    arrive(world, ben);
    assert_non_null(strstr(ben->timing_news, "Ada has extended timing on"));

    ben->timing_news[0] = '\0';
    guest_leave(world, ada);
    guest_leave(world, ben);
    arrive(world, ben);
    assert_true(is_extended(world, ben));
    assert_string_equal(ben->timing_news, "");
}

TEST(after_a_crash_it_stays_on_until_both_have_been_heard) {
    World *world = *state;
    Guest *ada = &world->guests[0];
    Guest *ben = &world->guests[1];
    world_play(world);
    ask(world, ben, "true");
    ben->asks_for_extended_timing = true;
    world_crash(world);
    arrive(world, ada);
    assert_true(is_extended(world, ada));
    arrive(world, ben);
    assert_true(is_extended(world, ada));

    ben->asks_for_extended_timing = false;
    world_crash(world);
    arrive(world, ada);
    arrive(world, ben);
    assert_false(is_extended(world, ada));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(a_room_of_the_story_is_played_by_itself_with_either_player_first),
        IN_WORLD(timing_is_extended_while_either_player_asks),
        IN_WORLD(a_partner_who_comes_later_is_told_once),
        IN_WORLD(after_a_crash_it_stays_on_until_both_have_been_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
