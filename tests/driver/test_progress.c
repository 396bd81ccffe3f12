/* What a computer remembers between games: finished rooms, and the game to continue. */
#include "driver/client.h"

#include <unistd.h>

static void write_progress(const char *text) {
    Path path = files_data_path("progress.json");
    assert_true(files_write(path.text, text, strlen(text)));
}

static void assert_progress_has(const char *part) {
    size_t length = 0;
    Path path = files_data_path("progress.json");
    char *text = files_read(path.text, BUFSIZ, &length);
    assert_non_null(text);
    assert_contains(text, part);
    free(text);
}

static Client *open_window(void) {
    return open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada", .partner = "Bo"});
}

static void leave(const Screen *screen) {
    press(screen, "app.menu");
    press(screen, "app.leave");
}

static void load_first_slot_in_one_window(const Screen *screen) {
    static const char *const STEPS[] = {"app.load", "app.slot.2", "app.local", "app.one_window"};
    for (size_t index = 0; index < sizeof STEPS / sizeof *STEPS; index++) {
        press(screen, STEPS[index]);
    }
}

static void finish_the_attic(const Screen *screen) {
    write_save("saves/slot-1.save", 1, ESCAPE_PHASE_MOMENT);
    load_first_slot_in_one_window(screen);
    press(screen, "skip");
    press(screen, "continue");
    assert_non_null(shown(screen, "ending"));
    press(screen, "app.leave");
}

/* Leaves the page of the room open. */
static bool can_replay_the_attic(const Screen *screen) {
    press(screen, "app.alone");
    press(screen, "app.rooms");
    press(screen, "app.browse.1");
    return shown(screen, "app.replay")->verbs != 0;
}

TEST(a_finished_room_is_remembered_and_replayed_with_the_other_seat_first) {
    assert_false(can_replay_the_attic(&open_window()->first));
    finish_the_attic(&open_window()->first);

    Screen *later = &open_window()->first;
    assert_null(shown(later, "app.continue"));
    assert_true(can_replay_the_attic(later));
    press(later, "app.replay");
    press(later, "app.role");
    press(later, "app.begin");
    assert_int_equal(shown(later, "role")->value, ESCAPE_ANALYST);
}

TEST(the_file_is_read_as_people_save_it_and_what_others_wrote_is_kept) {
    Screen *ada = &open_window()->first;
    write_progress("\xEF\xBB\xBF{\r\n\"note\": \"ours\",\r\n\"finished_rooms\": [9, 2]\r\n}\r\n");
    finish_the_attic(ada);
    assert_progress_has("[1, 2, 9]");
    assert_progress_has("\"ours\"");
    assert_progress_has("\"version\":\t1");
}

TEST(a_file_with_a_mistake_is_named_and_never_written) {
    write_progress("{\n\"finished_rooms\": [1, \"two\"]}");
    Screen *ada = &open_window()->first;
    assert_contains(shown(ada, "app.problem")->label, "progress.json, line 2");
    assert_true(can_replay_the_attic(ada));

    static const char NEWER[] = "{\"version\": 2, \"rooms\": {}}";
    write_progress(NEWER);
    Screen *next = &open_window()->first;
    finish_the_attic(next);
    assert_contains(next->news, "newer EscapeTogether");
    assert_progress_has(NEWER);
    assert_true(can_replay_the_attic(next));
}

TEST(the_title_page_continues_from_the_autosave) {
    assert_null(shown(&open_window()->first, "app.continue"));
    write_save("saves/autosave.save", 0, ESCAPE_PHASE_SOLVED);
    Screen *ada = &open_window()->first;
    assert_contains(shown(ada, "app.continue")->text, "Torn Photographs, 1 of");
    press(ada, "app.continue");
    press(ada, "app.begin");
    assert_non_null(shown(ada, "epilogue"));
}

static void write_story_of(const char *first, const char *second, const char *name) {
    escape_setup setup = escape_story_setup();
    setup.names[0] = first;
    setup.names[1] = second;
    write_save_of(&setup, name, ESCAPE_PHASE_SOLVED);
}

static void load_and_leave(const Screen *screen) {
    load_first_slot_in_one_window(screen);
    leave(screen);
}

static bool has_earlier_save(void) {
    Path path = files_data_path("saves/earlier.save");
    return access(path.text, F_OK) == 0;
}

TEST(a_story_that_loses_the_autosave_is_still_offered_and_outlasts_lesser_games) {
    write_story_of("Ada", "Bo", "saves/autosave.save");
    write_save("saves/slot-1.save", 1, ESCAPE_PHASE_MOMENT);
    Screen *ada = &open_window()->first;
    assert_null(shown(ada, "app.earlier"));
    load_and_leave(ada);
    assert_contains(shown(ada, "app.continue")->text, "5 of 5");
    assert_contains(shown(ada, "app.earlier")->text, "Ada and Bo: Torn Photographs, 1 of 18");

    write_story_of("Ada", "Cy", "saves/slot-1.save");
    press(ada, "app.load");
    press(ada, "app.slot.2");
    press(ada, "app.begin");
    leave(ada);
    assert_contains(shown(ada, "app.continue")->text, "Ada and Bot");
    write_save("saves/slot-1.save", 1, ESCAPE_PHASE_MOMENT);
    load_and_leave(ada);
    assert_contains(shown(ada, "app.earlier")->text, "Ada and Bo: Torn Photographs, 1 of 18");

    press(ada, "app.earlier");
    press(ada, "app.local");
    press(ada, "app.one_window");
    leave(ada);
    assert_contains(shown(ada, "app.continue")->text, "Ada and Bo: Torn Photographs, 1 of 18");
    assert_null(shown(ada, "app.earlier"));
}

TEST(a_story_that_goes_on_sets_nothing_aside) {
    write_story_of("Ada", "Bo", "saves/autosave.save");
    write_story_of("Ada", "Bo", "saves/slot-1.save");
    load_and_leave(&open_window()->first);
    assert_false(has_earlier_save());

    write_story_of("Ada", "Cy", "saves/autosave.save");
    load_and_leave(&open_window()->first);
    assert_true(has_earlier_save());
}

TEST(flags_choose_a_room_and_a_seed_that_both_players_can_see) {
    Launch launch = {
        .device = DEVICE_WINDOW, .sharing = SHARING_TWO_WINDOWS, .name = "Ada", .partner = "Bo"};
    assert_non_null(launch_read_option(&launch, 'm', "0"));
    assert_non_null(launch_read_option(&launch, 'm', "99"));
    assert_contains(launch_read_option(&launch, 'm', "XM4K"), "--join");
    assert_null(launch_read_option(&launch, 'm', "1"));
    assert_null(launch_read_option(&launch, 'e', "12 34-56"));
    assert_null(launch_check(&launch));
    Client *client = open_client(launch);
    press(&client->first, "tools.pause");
    assert_contains(shown(&client->first, "app.chosen_seed")->label, "12-3456");
    assert_contains(shown(&client->second, "app.chosen_seed")->label, "12-3456");

    assert_null(launch_read_option(&launch, 'p', "trunk_lock"));
    assert_contains(launch_check(&launch), "one of --puzzle and --room");
    assert_contains(launch_check(&(Launch){.join = "XM4K", .room = 1}), "The host chooses");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_finished_room_is_remembered_and_replayed_with_the_other_seat_first),
        AT_HOME(the_file_is_read_as_people_save_it_and_what_others_wrote_is_kept),
        AT_HOME(a_file_with_a_mistake_is_named_and_never_written),
        AT_HOME(the_title_page_continues_from_the_autosave),
        AT_HOME(a_story_that_loses_the_autosave_is_still_offered_and_outlasts_lesser_games),
        AT_HOME(a_story_that_goes_on_sets_nothing_aside),
        AT_HOME(flags_choose_a_room_and_a_seed_that_both_players_can_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
