/* Trials as a native client keeps it: one file, written as the player goes. */
#include "driver/client.h"

#include <sys/stat.h>
#include <unistd.h>

static Client *open_trials(void) {
    return open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada", .plays_trials = true});
}

/* Risk, which needs no waiting. */
static void begin_trial(const Screen *screen) {
    press(screen, "case.4");
    press(screen, "begin");
}

/* It lasts until the next call. */
static const escape_game *stored_game(void) {
    static int64_t memory[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    Path path = files_data_path("trials.save");
    uint8_t *save = (uint8_t *)files_read(path.text, ESCAPE_SAVE_BYTES, &length);
    escape_game *game = NULL;
    assert_non_null(save);
    assert_int_equal(escape_game_load(save, length, memory, sizeof memory, &game), ESCAPE_OK);
    free(save);
    return game;
}

static escape_ladder_progress stored_progress(void) {
    escape_ladder_progress progress = {.size = sizeof progress};
    assert_int_equal(escape_ladder_status(escape_trials_ladder(stored_game()), &progress),
                     ESCAPE_OK);
    return progress;
}

static void write_file(const char *name, const void *bytes, size_t length) {
    Path path = files_data_path(name);
    assert_true(files_write(path.text, bytes, length));
}

static void assert_file_holds(const char *name, const void *bytes, size_t length) {
    size_t found_length = 0;
    Path path = files_data_path(name);
    char *found = files_read(path.text, (size_t)2 * ESCAPE_SAVE_BYTES, &found_length);
    assert_non_null(found);
    assert_int_equal(found_length, length);
    assert_memory_equal(found, bytes, length);
    free(found);
}

TEST(progress_is_stored_at_the_verdict_and_found_by_the_next_client) {
    const Screen *screen = &open_trials()->first;
    assert_null(shown(screen, "app.talk"));
    begin_trial(screen);
    press(screen, "card.1");
    assert_int_equal(stored_progress().trial_count, 1);
    screen = &open_trials()->first;
    assert_non_null(shown(screen, "case.1"));
    assert_string_equal(shown(screen, "token.1")->label, "Focus");
    assert_int_equal(access(files_data_path("saves").text, F_OK), -1);
}

TEST(closing_in_a_trial_keeps_it_paused_with_the_same_deal) {
    char back[ESCAPE_ID_SIZE];
    Client *client = open_trials();
    begin_trial(&client->first);
    snprintf(back, sizeof back, "%s", shown(&client->first, "card.1")->label);
    driver_quit(client->first.driver);
    assert_true(client->has_quit);
    const Screen *screen = &open_trials()->first;
    assert_null(shown(screen, "card.1"));
    press(screen, "pause.resume");
    assert_string_equal(shown(screen, "card.1")->label, back);
    assert_int_equal(stored_progress().trial_count, 0);
}

TEST(the_menu_pauses_a_trial_and_leaving_by_it_asks_and_then_gives_it_up) {
    const Screen *screen = &open_trials()->first;
    begin_trial(screen);
    driver_back(screen->driver);
    assert_null(shown(screen, "card.1"));
    assert_null(shown(screen, "app.save"));
    press(screen, "app.leave");
    assert_contains(shown(screen, "app.question")->label, "counts as a loss");
    press(screen, "app.yes");
    assert_non_null(shown(screen, "app.trials"));
    escape_ladder_progress progress = stored_progress();
    assert_int_equal(progress.trial_count, 1);
    assert_int_equal(progress.growth + progress.tokens[0] + progress.is_under_way, 0);

    press(screen, "app.trials");
    press(screen, "app.menu");
    press(screen, "app.leave");
    assert_non_null(shown(screen, "app.trials"));
}

TEST(a_question_takes_the_place_of_the_games_own_dialog) {
    const Screen *screen = &open_trials()->first;
    begin_trial(screen);
    press(screen, "tools.pause");
    press(screen, "pause.give_up");
    assert_null(shown(screen, "pause.resume"));
    press(screen, "app.no");
    press(screen, "pause.give_up");
    press(screen, "app.yes");
    assert_string_equal(shown(screen, "outcome")->label, "Given up");
}

TEST(a_client_that_was_left_open_catches_up_before_it_plays) {
    const Screen *idle = &open_trials()->first;
    const Screen *busy = &open_trials()->first;
    begin_trial(busy);
    press(busy, "card.1");
    begin_trial(idle);
    assert_contains(idle->news, "another window");
    assert_string_equal(shown(idle, "token.1")->label, "Focus");
    assert_int_equal(stored_progress().trial_count, 1);
    assert_false(stored_progress().is_under_way);
}

TEST(a_client_that_only_looks_in_costs_a_trial_under_way_nothing) {
    const Screen *playing = &open_trials()->first;
    begin_trial(playing);
    close_client(open_trials());
    press(playing, "card.1");
    assert_int_equal(stored_progress().trial_count, 1);
}

static void assert_named_and_kept(const void *bytes, size_t length, const char *cause) {
    write_file("trials.save", bytes, length);
    Client *client = open_trials();
    assert_contains(shown(&client->first, "app.problem")->label, "trials.save cannot be opened");
    assert_contains(shown(&client->first, "app.problem")->label, cause);
    close_client(client);
    assert_file_holds("trials.save", bytes, length);
}

TEST(progress_that_cannot_be_read_is_named_and_kept) {
    static uint8_t save[2 * ESCAPE_SAVE_BYTES];
    static int64_t memory[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    escape_game *story = NULL;
    escape_setup setup = escape_story_setup();
    begin_trial(&open_trials()->first);
    escape_game_save(stored_game(), save, sizeof save, &length);
    assert_named_and_kept(save, length - 1, "cut short");
    assert_named_and_kept(save, 0, "cut short");
    assert_named_and_kept(save, sizeof save, "too large");
    save[40] ^= 1;
    assert_named_and_kept(save, length, "damaged");
    escape_game_create(&setup, memory, sizeof memory, &story);
    escape_game_save(story, save, sizeof save, &length);
    assert_named_and_kept(save, length, "something other than progress");
}

TEST(starting_afresh_asks_first_and_sets_the_old_file_aside) {
    write_file("trials.save", "spoilt", 6);
    const Screen *screen = &open_trials()->first;
    press(screen, "app.afresh");
    assert_file_holds("trials.save", "spoilt", 6);
    press(screen, "app.yes");
    begin_trial(screen);
    assert_true(stored_progress().is_under_way);
    assert_file_holds("trials.save.kept-1", "spoilt", 6);

    write_file("trials.save", "again", 5);
    press(screen, "card.1");
    assert_contains(screen->news, "kept under another name");
    assert_file_holds("trials.save.kept-2", "again", 5);
    assert_int_equal(stored_progress().trial_count, 1);
}

TEST(progress_that_cannot_be_stored_is_said_once_and_stored_when_it_can_be) {
    const Screen *screen = &open_trials()->first;
    Path folder = files_data_path("");
    rmdir(folder.text);
    assert_true(files_write(folder.text, "in the way", 10));
    begin_trial(screen);
    press(screen, "card.1");
    const char *news = strstr(screen->news, "could not be stored");
    assert_non_null(news);
    assert_null(strstr(news + 1, "could not be stored"));
    press(screen, "app.menu");
    press(screen, "app.leave");
    assert_contains(screen->news, "You are still in the game");
    assert_int_equal(unlink(folder.text), 0);
    press(screen, "app.back");
    assert_int_equal(stored_progress().trial_count, 1);
}

TEST(no_slot_takes_progress_in_trials_for_a_saved_game) {
    begin_trial(&open_trials()->first);
    const Screen *screen = &open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada"})->first;
    driver_open_file(screen->driver, files_data_path("trials.save").text);
    assert_contains(shown(screen, "app.problem")->label, "not this kind");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(progress_is_stored_at_the_verdict_and_found_by_the_next_client),
        AT_HOME(closing_in_a_trial_keeps_it_paused_with_the_same_deal),
        AT_HOME(the_menu_pauses_a_trial_and_leaving_by_it_asks_and_then_gives_it_up),
        AT_HOME(a_question_takes_the_place_of_the_games_own_dialog),
        AT_HOME(a_client_that_was_left_open_catches_up_before_it_plays),
        AT_HOME(a_client_that_only_looks_in_costs_a_trial_under_way_nothing),
        AT_HOME(progress_that_cannot_be_read_is_named_and_kept),
        AT_HOME(starting_afresh_asks_first_and_sets_the_old_file_aside),
        AT_HOME(progress_that_cannot_be_stored_is_said_once_and_stored_when_it_can_be),
        AT_HOME(no_slot_takes_progress_in_trials_for_a_saved_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
