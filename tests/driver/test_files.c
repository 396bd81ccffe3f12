/* Settings that clients share, saves from elsewhere, and a disk that is full. */
#include "driver/client.h"

#include <glob.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ROOM_ON_A_FULL_DISK = 16 /* so that a write gets part of the way */
};

static Client *open_window(void) {
    return open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada"});
}

/* Nothing that prints may come between the two calls, as the test's output may be a file too. */
static void set_disk_full(bool is_full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? ROOM_ON_A_FULL_DISK : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void press_with_disk_full(const Screen *screen, const char *id) {
    assert_non_null(shown(screen, id));
    set_disk_full(true);
    driver_activate(screen->driver, id);
    set_disk_full(false);
}

static uint64_t hash_of_save(const char *name) {
    size_t length = 0;
    Path path = files_data_path(name);
    uint8_t *save = (uint8_t *)files_read(path.text, ESCAPE_SAVE_BYTES, &length);
    void *memory = malloc(escape_game_size(NULL));
    escape_game *game = NULL;
    assert_int_equal(escape_game_load(save, length, memory, escape_game_size(NULL), &game),
                     ESCAPE_OK);
    uint64_t hash = escape_game_hash(game);
    free(memory);
    free(save);
    return hash;
}

static size_t count_files(Path pattern) {
    glob_t found;
    if (glob(pattern.text, 0, NULL, &found) != 0) {
        return 0;
    }
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void save_in_first_slot(const Screen *screen) {
    press(screen, "app.menu");
    press(screen, "app.save");
    press(screen, "app.slot.2");
}

/* One that is far enough on to be autosaved. */
static Client *begin_first_puzzle(void) {
    Client *client = open_shared(SHARING_TWO_WINDOWS, NULL);
    choose(&client->first, "thing.", "album");
    choose(&client->second, "thing.", "album");
    return client;
}

TEST(every_comfort_is_kept) {
    Client *client = open_window();
    uint8_t chosen[COMFORT_COUNT];
    for (int index = 0; index < COMFORT_COUNT; index++) {
        chosen[index] = COMFORTS[index].maximum;
        driver_set_comfort(client->first.driver, (Comfort)index, chosen[index]);
    }
    assert_contains(read_settings(), "\"text_size\":\t\"large\"");
    assert_contains(read_settings(), "\"music_volume\":\t10");
    assert_contains(read_settings(), "\"full_screen\":\ttrue");
    assert_memory_equal(driver_settings(open_window()->first.driver)->comforts, chosen,
                        sizeof chosen);
}

TEST(two_clients_keep_each_others_changes) {
    write_settings("{\"name\": \"Ada\"}");
    Client *window = open_client((Launch){.device = DEVICE_WINDOW});
    Client *terminal = open_client((Launch){.device = DEVICE_TERMINAL});
    driver_set_comfort(window->first.driver, COMFORT_MUSIC, 3);
    press(&terminal->first, "app.settings");
    type(&terminal->first, "app.name", "Adaline");
    press(&terminal->first, "app.comfort.13");
    driver_set_comfort(window->first.driver, COMFORT_TEXT_SIZE, 0);

    const Settings *stored =
        driver_settings(open_client((Launch){.device = DEVICE_TERMINAL})->first.driver);
    assert_string_equal(stored->name, "Adaline");
    assert_int_equal(stored->comforts[COMFORT_MUSIC], 3);
    assert_int_equal(stored->comforts[COMFORT_LESS_MOTION], 1);
    assert_int_equal(stored->comforts[COMFORT_TEXT_SIZE], 0);
}

TEST(a_mistake_is_named_and_costs_no_other_setting) {
    static const char *const MISTAKES[][2] = {
        {"\"music_volume\": 11", "a whole number from 0 to 10"},
        {"\"music_volume\": -1", "a whole number"},
        {"\"music_volume\": 0.5", "a whole number"},
        {"\"music_volume\": 1e99", "a whole number"},
        {"\"music_volume\": \"8\"", "no quotes"},
        {"\"text_size\": 2", "\"small\", \"medium\" or \"large\""},
        {"\"full_screen\": 1", "true or false"},
        {"\"partner\": 7", "in quotes"},
    };
    for (size_t index = 0; index < sizeof MISTAKES / sizeof *MISTAKES; index++) {
        char text[128];
        snprintf(text, sizeof text, "{\n%s,\n\"single_switch\": true}", MISTAKES[index][0]);
        write_settings(text);
        Client *client = open_window();
        Screen *screen = &client->first;
        assert_contains(shown(screen, "app.problem")->label, "line 2: ");
        assert_contains(shown(screen, "app.problem")->label, MISTAKES[index][1]);
        assert_int_equal(driver_settings(screen->driver)->comforts[COMFORT_SINGLE_SWITCH], 1);
        assert_int_equal(driver_settings(screen->driver)->comforts[COMFORT_MUSIC], 8);
        driver_set_comfort(screen->driver, COMFORT_CONTRAST, 1);
        assert_string_equal(read_settings(), text);
        close_client(client);
    }
}

static void require_change_to_last_in(const char *settings) {
    write_settings(settings);
    Client *client = open_client((Launch){.device = DEVICE_WINDOW});
    driver_set_comfort(client->first.driver, COMFORT_MUSIC, 3);
    client = open_client((Launch){.device = DEVICE_WINDOW});
    assert_int_equal(driver_settings(client->first.driver)->comforts[COMFORT_MUSIC], 3);
}

TEST(a_change_lasts_where_its_key_was_written_twice) {
    require_change_to_last_in("{\"music_volume\": 1, \"Music_Volume\": 2}");
}

TEST(settings_are_never_laid_out_past_what_can_be_read) {
    enum {
        DEPTH = 400
    };
    char settings[DEPTH * sizeof "{\"a\":}"];
    char *end = settings;
    for (int count = 0; count < 2 * DEPTH + 1; count++) {
        end = stpcpy(end, count < DEPTH ? "{\"a\":" : count == DEPTH ? "1" : "}");
    }
    require_change_to_last_in(settings);
}

TEST(settings_that_are_a_link_stay_one) {
    Path target = files_settings_path("elsewhere.json");
    Path link = files_settings_path("settings.json");
    assert_true(files_write(target.text, "{}", 2));
    assert_int_equal(symlink(target.text, link.text), 0);
    driver_set_comfort(open_window()->first.driver, COMFORT_CONTRAST, 1);
    struct stat status;
    assert_int_equal(lstat(link.text, &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_contains(read_settings(), "\"high_contrast\":\ttrue");
}

TEST(a_full_disk_leaves_the_settings_whole_and_the_change_is_stored_later) {
    static const char BEFORE[] = "{\"music_volume\": 2}";
    write_settings(BEFORE);
    Screen *screen = &open_window()->first;
    press(screen, "app.accessibility");
    press_with_disk_full(screen, "app.comfort.9");
    assert_contains(shown(screen, "app.problem")->label, "disk is full");
    assert_string_equal(read_settings(), BEFORE);
    assert_int_equal(count_files(files_settings_path("*")), 1);
    driver_set_comfort(screen->driver, COMFORT_EFFECTS, 1);
    assert_contains(read_settings(), "\"high_contrast\":\ttrue");
}

TEST(a_full_disk_leaves_the_old_save_whole) {
    Screen *bo = &open_shared(SHARING_TWO_WINDOWS, "trunk_lock")->second;
    save_in_first_slot(bo);
    assert_contains(bo->news, "Saved in slot 1.");
    uint64_t before = hash_of_save("saves/slot-1.save");
    press(bo, "dial.2");
    save_in_first_slot(bo);
    press_with_disk_full(bo, "app.yes");
    assert_contains(bo->news, "could not be saved: your share of the disk is full.");
    assert_int_equal(hash_of_save("saves/slot-1.save"), before);
    assert_int_equal(count_files(files_data_path("saves/*")), 1);
}

TEST(a_game_that_cannot_be_saved_is_left_only_at_the_second_asking) {
    Client *client = begin_first_puzzle();
    Screen *bo = &client->second;
    press(bo, "app.menu");
    press_with_disk_full(bo, "app.leave");
    assert_int_equal(driver_sharing(bo->driver), SHARING_TWO_WINDOWS);
    assert_contains(bo->news, "disk is full");
    assert_contains(shown(bo, "app.problem")->label, "still in the game");

    /* More play calls for another warning. */
    press(&client->first, "tools.photo");
    press_with_disk_full(bo, "app.leave");
    assert_int_equal(driver_sharing(bo->driver), SHARING_TWO_WINDOWS);
    press_with_disk_full(bo, "app.leave");
    assert_int_equal(driver_sharing(bo->driver), SHARING_NONE);
}

TEST(quitting_waits_for_room_on_the_disk) {
    Client *client = begin_first_puzzle();
    set_disk_full(true);
    driver_quit(client->second.driver);
    set_disk_full(false);
    assert_false(client->has_quit);
    assert_contains(client->second.news, "still in the game");
    driver_quit(client->second.driver);
    assert_true(client->has_quit);
    assert_int_not_equal(hash_of_save("saves/autosave.save"), 0);
}

TEST(a_dropped_save_is_gone_on_with_and_takes_no_slot) {
    Client *playing = open_shared(SHARING_TWO_WINDOWS, "trunk_lock");
    press(&playing->first, "dial.1");
    int32_t turned = shown(&playing->first, "dial.1")->value;
    save_in_first_slot(&playing->first);
    Path slot = files_data_path("saves/slot-1.save");
    Path file = files_data_path("ours.save");
    assert_int_equal(rename(slot.text, file.text), 0);
    driver_open_file(playing->second.driver, file.text);
    assert_contains(playing->second.news, "Leave this game first");

    Screen *screen = &open_window()->first;
    driver_open_file(screen->driver, file.text);
    assert_true(files_write(file.text, "spoilt", strlen("spoilt")));
    driver_open_file(screen->driver, file.text);
    assert_contains(shown(screen, "app.problem")->label, "ours.save cannot be opened");
    assert_contains(shown(screen, "app.saved")->label, "Ada and Bo: The Trunk Lock");
    press(screen, "app.begin");
    assert_int_equal(shown(screen, "dial.1")->value, turned);
    assert_int_equal(count_files(files_data_path("saves/*")), 0);
}

TEST(a_dropped_file_that_is_no_save_is_named_with_the_cause) {
    Screen *screen = &open_window()->first;
    Path huge = files_data_path("film\xFF.mkv");
    assert_true(files_write(huge.text, "", 0));
    assert_int_equal(truncate(huge.text, (off_t)1 << 32), 0);
    driver_open_file(screen->driver, huge.text);
    assert_contains(shown(screen, "app.problem")->label,
                    "That file cannot be opened. It is too large to be a save.");

    Path pipe = files_data_path("pipe");
    driver_open_file(screen->driver, pipe.text);
    assert_contains(shown(screen, "app.problem")->label, "No such file");
    assert_int_equal(mkfifo(pipe.text, S_IRWXU), 0);
    driver_open_file(screen->driver, pipe.text);
    assert_contains(shown(screen, "app.problem")->label, "a folder or a device");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(every_comfort_is_kept),
        AT_HOME(two_clients_keep_each_others_changes),
        AT_HOME(a_mistake_is_named_and_costs_no_other_setting),
        AT_HOME(a_change_lasts_where_its_key_was_written_twice),
        AT_HOME(settings_are_never_laid_out_past_what_can_be_read),
        AT_HOME(settings_that_are_a_link_stay_one),
        AT_HOME(a_full_disk_leaves_the_settings_whole_and_the_change_is_stored_later),
        AT_HOME(a_full_disk_leaves_the_old_save_whole),
        AT_HOME(a_game_that_cannot_be_saved_is_left_only_at_the_second_asking),
        AT_HOME(quitting_waits_for_room_on_the_disk),
        AT_HOME(a_dropped_save_is_gone_on_with_and_takes_no_slot),
        AT_HOME(a_dropped_file_that_is_no_save_is_named_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
