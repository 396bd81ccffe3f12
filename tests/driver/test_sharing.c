/* Two players at one computer, from the flags and the title page to leaving. */
#include "driver/client.h"

TEST(the_title_page_leads_to_a_game_and_the_partner_is_remembered) {
    write_settings("{\"name\": \"Ada\"}");
    Client *client = open_client((Launch){.device = DEVICE_WINDOW});
    Screen *ada = &client->first;
    press(ada, "app.local");
    press(ada, "app.two_windows");
    assert_contains(shown(ada, "app.problem")->label, "partner's name first");
    type(ada, "app.partner", " Ada ");
    assert_contains(shown(ada, "app.problem")->label, "must differ");
    assert_null(driver_companion(ada->driver));
    type(ada, "app.partner", "Bo");
    press(ada, "app.two_windows");
    assert_int_equal(driver_sharing(ada->driver), SHARING_TWO_WINDOWS);
    assert_string_equal(driver_settings(client->second.driver)->name, "Bo");

    Client *next = open_client((Launch){.device = DEVICE_WINDOW, .sharing = SHARING_ONE_WINDOW});
    assert_string_equal(shown(&next->first, "app.pass")->label, "Pass to Bo");
}

TEST(without_names_the_flag_leads_to_the_pages_that_ask) {
    Client *client = open_client((Launch){.device = DEVICE_WINDOW,
                                          .sharing = SHARING_ONE_WINDOW,
                                          .puzzle = escape_puzzle_find("trunk_lock"),
                                          .role = ESCAPE_ANALYST});
    type(&client->first, "app.name", "Ada");
    type(&client->first, "app.partner", "Bo");
    press(&client->first, "app.one_window");
    assert_false(driver_has_screen(client->first.driver));
    press(&client->second, "app.lift");
    assert_string_equal(shown(&client->second, "title")->label, "The Trunk Lock");
}

TEST(the_flags_for_sharing_are_checked) {
    Launch launch = {.name = "Ada"};
    assert_non_null(launch_read_option(&launch, 'l', "three-windows"));
    assert_null(launch_read_option(&launch, 'l', "one-window"));
    assert_int_equal(launch.sharing, SHARING_ONE_WINDOW);
    assert_null(launch_read_option(&launch, 'w', "Ada"));
    assert_contains(launch_check(&launch), "must differ");
    assert_null(launch_read_option(&launch, 'w', "Bo"));
    assert_null(launch_read_option(&launch, 'o', "game.replay"));
    assert_null(launch_check(&launch));
    launch.is_alone = true;
    assert_contains(launch_check(&launch), "--local");
}

TEST(two_windows_have_their_own_views_and_menus_and_share_their_talk) {
    Client *client = open_shared(SHARING_TWO_WINDOWS, "trunk_lock");
    Screen *ada = &client->first;
    Screen *bo = &client->second;
    assert_true(driver_has_screen(ada->driver) && driver_has_screen(bo->driver));
    assert_int_equal(shown(ada, "role")->value, ESCAPE_EXPLORER);
    assert_int_equal(shown(bo, "role")->value, ESCAPE_ANALYST);

    type(bo, "app.talk", "Hello");
    assert_string_equal(shown(ada, "chat.1")->label, "Bo");
    driver_apply(bo->driver,
                 (escape_action){.node = "app.ping",
                                 .verb = ESCAPE_VERB_PLACE,
                                 .value = {.kind = ESCAPE_VALUE_POINT, .point = {10, 20}}});
    assert_int_equal(shown(ada, "ping.2")->y, 20);
    driver_move_cursor(ada->driver, (escape_point){30, 40});
    run_for(40);
    assert_int_equal(shown(bo, "cursor")->x, 30);
    assert_null(shown(ada, "cursor"));

    press(bo, "app.menu");
    assert_null(shown(ada, "app.leave"));
    driver_pause(bo->driver);
    driver_pause(ada->driver);
    assert_non_null(shown(ada, "pause.resume"));
    assert_string_equal(ada->news, "Bo paused the game.\n");
    assert_string_equal(bo->news, "");
}

static int64_t real_ms(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}

TEST(one_window_has_one_holder_and_a_clock_that_waits) {
    Client *client = open_shared(SHARING_ONE_WINDOW, "trunk_lock");
    Screen *ada = &client->first;
    Screen *bo = &client->second;
    press(ada, "app.lift");
    press(ada, "tools.pause");
    press(ada, "pause.resume");
    int change_count = bo->change_count;
    press(ada, "app.pass");
    assert_true(driver_has_screen(bo->driver) && !driver_has_screen(ada->driver));
    assert_int_equal(bo->change_count, change_count + 1);

    int64_t time_ms = driver_time_ms(bo->driver);
    run_for(20);
    assert_string_equal(bo->news, "");
    assert_int_equal(driver_time_ms(bo->driver), time_ms);
    /* From here the clock runs, so it may gain only what really passes. */
    int64_t lifted_ms = real_ms();
    press(bo, "app.lift");
    int64_t gained_ms = driver_time_ms(bo->driver) - time_ms;
    int64_t passed_ms = real_ms() - lifted_ms;
    assert_in_range(gained_ms, 0, passed_ms);
    assert_string_equal(bo->news, "Ada paused the game.\nAda unpaused the game.\n");
    run_for(20);
    assert_true(driver_time_ms(bo->driver) > time_ms);
}

TEST(comforts_are_for_both_and_what_passing_turns_on_is_not_stored) {
    write_settings("{\"name\": \"Stored\"}");
    Client *client = open_shared(SHARING_ONE_WINDOW, NULL);
    Screen *ada = &client->first;
    Screen *bo = &client->second;
    press(ada, "app.pass");
    press(bo, "app.lift");
    press(bo, "app.menu");
    press(bo, "app.accessibility");
    assert_int_equal(shown(bo, "app.comfort.15")->value, 1);
    assert_int_equal(shown(bo, "app.comfort.15")->verbs, 0);
    press(bo, "app.comfort.9");
    driver_set_comfort(ada->driver, COMFORT_FULL_SCREEN, 1);
    assert_int_equal(driver_settings(ada->driver)->comforts[COMFORT_CONTRAST], 1);
    assert_int_equal(driver_settings(bo->driver)->comforts[COMFORT_FULL_SCREEN], 1);
    assert_int_equal(driver_settings(ada->driver)->comforts[COMFORT_EXTENDED_TIMING], 1);
    assert_contains(read_settings(), "\"high_contrast\":\ttrue");
    assert_contains(read_settings(), "\"extended_timing\":\tfalse");
    assert_contains(read_settings(), "\"name\":\t\"Stored\"");

    driver_back(bo->driver);
    press(bo, "app.leave");
    assert_true(driver_has_screen(ada->driver));
    assert_int_equal(driver_settings(ada->driver)->comforts[COMFORT_EXTENDED_TIMING], 0);
}

TEST(either_can_leave_for_both_and_the_autosave_goes_on_with_the_same_seats) {
    Client *client = open_shared(SHARING_TWO_WINDOWS, NULL);
    Screen *ada = &client->first;
    Screen *bo = &client->second;
    choose(ada, "thing.", "album");
    assert_null(shown(ada, "frame.1"));
    choose(bo, "thing.", "album");
    press(bo, "app.menu");
    press(bo, "app.leave");
    assert_int_equal(driver_sharing(ada->driver), SHARING_NONE);
    assert_null(driver_companion(ada->driver));
    assert_non_null(shown(ada, "app.local"));
    press(bo, "app.alone");
    assert_null(shown(bo, "app.begin"));

    Client *next = open_client((Launch){.device = DEVICE_WINDOW, .name = "Bo"});
    press(&next->first, "app.load");
    press(&next->first, "app.slot.1");
    press(&next->first, "app.local");
    assert_string_equal(shown(&next->first, "app.partner")->text, "Ada");
    press(&next->first, "app.two_windows");
    assert_int_equal(shown(&next->first, "role")->value, ESCAPE_ANALYST);
    assert_non_null(shown(&next->second, "frame.1"));

    press(ada, "app.local");
    press(ada, "app.one_window");
    assert_non_null(shown(ada, "app.pass"));
}

TEST(a_shared_game_is_recorded) {
    Path path = files_data_path("game.replay");
    files_make_folders_for(path.text);
    Client *client = open_client((Launch){.device = DEVICE_WINDOW,
                                          .sharing = SHARING_TWO_WINDOWS,
                                          .name = "Ada",
                                          .partner = "Bo",
                                          .record = path.text});
    choose(&client->first, "thing.", "album");
    choose(&client->second, "thing.", "album");
    driver_set_comfort(client->second.driver, COMFORT_EXTENDED_TIMING, 1);
    close_client(client);

    size_t length = 0;
    size_t offset = 0;
    uint8_t *replay = (uint8_t *)files_read(path.text, ESCAPE_SAVE_BYTES, &length);
    void *memory = malloc(escape_game_size(NULL));
    escape_game *game = NULL;
    assert_int_equal(
        escape_replay_open(replay, length, &offset, memory, escape_game_size(NULL), &game),
        ESCAPE_OK);
    while (offset < length) {
        assert_int_equal(escape_replay_step(game, replay, length, &offset), ESCAPE_OK);
    }
    escape_status status = {.size = sizeof status};
    escape_game_status(game, &status);
    assert_int_equal(status.phase, ESCAPE_PHASE_PUZZLE);
    assert_int_equal(status.extended_timing, 1);
    free(memory);
    free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_title_page_leads_to_a_game_and_the_partner_is_remembered),
        AT_HOME(without_names_the_flag_leads_to_the_pages_that_ask),
        AT_HOME(the_flags_for_sharing_are_checked),
        AT_HOME(two_windows_have_their_own_views_and_menus_and_share_their_talk),
        AT_HOME(one_window_has_one_holder_and_a_clock_that_waits),
        AT_HOME(comforts_are_for_both_and_what_passing_turns_on_is_not_stored),
        AT_HOME(either_can_leave_for_both_and_the_autosave_goes_on_with_the_same_seats),
        AT_HOME(a_shared_game_is_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
