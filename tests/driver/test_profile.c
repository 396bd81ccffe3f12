/* The couple's profile on a computer: its file, its photos and song, and what it learns. */
#include "driver/client.h"

#include "common/media_files.h"
#include "common/profile_file.h"
#include "json/read_profile.h"

#include <glib.h>
#include <sys/time.h>

#define PHOTO "00000000000000aa"
#define SONG "00000000000000bb"
#define SAVED "00000000000000cc"
#define STRAY "00000000000000dd"

static const char PROFILE[] =
    "{\r\n"
    "  \"song\": \"" SONG "\",\r\n"
    "  \"uploaded_photos\": [{\"caption\": \"李明\", \"id\": \"" PHOTO "\"}],\r\n"
    "  \"names\": {\"player_b\": \"Bo\", \"player_a\": \"Ada\"}\r\n"
    "}\r\n";

static void write_bytes(const char *bytes, size_t length) {
    Path path = files_data_path(PROFILE_FILE);
    assert_true(files_write(path.text, bytes, length));
}

static void write_profile(const char *text) {
    write_bytes(text, strlen(text));
}

static escape_profile read_profile(const char *path) {
    escape_profile profile;
    char problem[FILE_PROBLEM_SIZE];
    assert_true(profile_load(path, &profile, problem));
    return profile;
}

static escape_profile stored(void) {
    Path path = files_data_path(PROFILE_FILE);
    return read_profile(path.text);
}

static bool has_file(const char *name) {
    Path path = files_data_path(name);
    return g_file_test(path.text, G_FILE_TEST_EXISTS);
}

static bool has_media(const char *name) {
    Path path;
    return driver_find_media(name, &path);
}

/* As if it had been there since 1970. */
static void keep_old(const char *name, const char *bytes) {
    Path path;
    assert_true(media_keep(name, (const uint8_t *)bytes, strlen(bytes)));
    media_find(name, &path);
    assert_int_equal(utimes(path.text, (struct timeval[2]){{0}}), 0);
}

static Screen *open_window(void) {
    return &open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada"})->first;
}

/* ---- JSON ------------------------------------------------------------------------------- */

static bool read_json(const char *text, escape_profile *profile, char *problem) {
    cJSON *object = cJSON_Parse(text);
    bool is_read = json_read_profile(object, profile, problem);
    cJSON_Delete(object);
    return is_read;
}

TEST(json_sets_what_it_has_and_passes_over_the_unknown) {
    escape_profile profile;
    char problem[PROFILE_PROBLEM_SIZE];
    profile = escape_new_profile();
    assert_true(read_json("{\"later\": {\"x\": [1]}, \"joke\": null, \"coach\": false,"
                          " \"learned_behaviors\": {\"dominance_balance\": 0.29},"
                          " \"session_history\": [{\"date\": 1835395200}]}",
                          &profile, problem));
    assert_int_equal(profile.couple.has_coach, 0);
    assert_int_equal(profile.couple.balance, 29);
    assert_int_equal(profile.evenings[0].date, 1835395200);
}

TEST(json_with_a_mistake_names_its_key_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"[]", "is a JSON object"},
        {"{\"version\": 2}", "newer version"},
        {"{\"joke\": \"Ha\", \"milestone\": \"wed\"}", "\"milestone\" has a value that it cannot"},
        {"{\"joke\": \"Ha\", \"place\": 7}", "\"place\" must be text"},
        {"{\"song\": \"../key\"}", "\"song\" has a value"},
        {"{\"evening\": -1}", "\"evening\" has a value"},
        {"{\"uploaded_photos\": [{}, {}, {}, {}, {}, {\"id\": \"a\"}]}", "5.id\" is one more"},
    };
    escape_profile empty = escape_new_profile();
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        escape_profile profile;
        char problem[PROFILE_PROBLEM_SIZE];
        profile = escape_new_profile();
        assert_false(read_json(CASES[index][0], &profile, problem));
        assert_contains(problem, CASES[index][1]);
        assert_memory_equal(&profile, &empty, sizeof empty);
    }
}

/* ---- The file --------------------------------------------------------------------------- */

TEST(a_file_reads_the_same_in_each_encoding_and_after_it_is_stored) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    write_profile(PROFILE);
    escape_profile plain = stored();
    assert_string_equal(plain.couple.pictures[0].caption, "李明");
    char *marked = g_strconcat("\xEF\xBB\xBF", PROFILE, NULL);
    for (size_t index = 0; index < sizeof ENCODINGS / sizeof *ENCODINGS; index++) {
        size_t length = 0;
        char *bytes = g_convert(marked, -1, ENCODINGS[index], "UTF-8", NULL, &length, NULL);
        write_bytes(bytes, length);
        g_free(bytes);
        escape_profile read = stored();
        assert_memory_equal(&read, &plain, sizeof plain);
    }
    g_free(marked);
    char problem[FILE_PROBLEM_SIZE];
    Path path = files_data_path(PROFILE_FILE);
    assert_true(profile_store(path.text, &plain, problem));
    escape_profile again = stored();
    assert_memory_equal(&again, &plain, sizeof plain);
}

TEST(a_mistake_names_its_line_and_costs_neither_the_file_nor_its_photos) {
    keep_old(PHOTO, "\xFF\xD8");
    write_profile("{\"uploaded_photos\": [\n{\"id\": \"" PHOTO "\",\n\"caption\": \"Paris\"},\n"
                  "{\"id\": \"b\",\n\"caption\": 2019}]}");
    Screen *screen = open_window();
    assert_contains(shown(screen, "app.problem")->label, "profile.json, line 5: ");
    assert_true(has_media(PHOTO));

    press(screen, "app.host");
    press(screen, "app.ours");
    type(screen, "app.ours.name.2", "Bo");
    press(screen, "app.ours.next");
    assert_string_equal(stored().couple.names[1], "Bo");
    assert_true(has_file("profile.json.kept-1"));
}

TEST(a_profile_from_a_flag_is_never_written_and_a_bad_one_starts_nothing) {
    Path lent = files_data_path("lent.json");
    assert_true(files_write(lent.text, PROFILE, strlen(PROFILE)));
    Screen *screen = &open_client((Launch){.name = "Ada", .profile = lent.text})->first;
    press(screen, "app.ours");
    press(screen, "app.ours.coach");
    assert_true(read_profile(lent.text).couple.has_coach);
    assert_false(has_file(PROFILE_FILE));

    assert_true(files_write(lent.text, "{", 1));
    screen = &open_client((Launch){.name = "Ada", .profile = lent.text, .is_alone = true})->first;
    assert_contains(shown(screen, "app.problem")->label, "lent.json, line 1");
}

TEST(an_export_is_whole_and_deleting_asks_first_and_takes_the_media) {
    write_profile(PROFILE);
    keep_old(PHOTO, "\xFF\xD8");
    keep_old(SONG, "\xFF\xFB");
    Screen *screen = open_window();
    press(screen, "app.ours");
    press(screen, "app.ours.export");
    assert_contains(screen->news, "~/escape-together-profile");

    press(screen, "app.ours.delete");
    assert_true(shown(screen, "app.no")->states & ESCAPE_STATE_PRIMARY);
    press(screen, "app.no");
    assert_true(has_file(PROFILE_FILE) && has_media(PHOTO) && has_media(SONG));
    press(screen, "app.ours.delete");
    press(screen, "app.yes");
    assert_false(has_file(PROFILE_FILE) || has_media(PHOTO) || has_media(SONG));
    assert_non_null(shown(screen, "app.host"));
    assert_null(shown(screen, "app.ours"));

    Path copy = files_data_path("../../../escape-together-profile/profile.json");
    assert_string_equal(read_profile(copy.text).couple.song, SONG);
    assert_true(has_file("../../../escape-together-profile/media/" PHOTO ".jpg"));
    assert_true(has_file("../../../escape-together-profile/media/" SONG ".mp3"));
}

/* ---- Games ------------------------------------------------------------------------------ */

/* In slot 1, with its first puzzle just solved. */
static void save_an_evening(void) {
    write_profile(PROFILE);
    escape_profile profile = stored();
    profile.couple.evening = 1000;
    escape_profile_set(&profile, "uploaded_photos.1.id", SAVED);
    escape_setup setup = escape_story_setup();
    setup.profile = &profile;
    write_save_of(&setup, "saves/slot-1.save", ESCAPE_PHASE_SOLVED);
}

TEST(old_media_goes_unless_the_profile_or_a_save_names_it) {
    save_an_evening();
    keep_old(PHOTO, "\xFF\xD8");
    keep_old(SAVED, "\xFF\xD8");
    keep_old(STRAY, "\xFF\xD8");
    assert_true(media_keep("00000000000000ee", (const uint8_t *)"\xFF\xD8", 2));
    open_window();
    assert_true(has_media(PHOTO) && has_media(SAVED) && has_media("00000000000000ee"));
    assert_false(has_media(STRAY));
}

TEST(two_at_one_computer_teach_the_profile_and_the_bot_does_not) {
    save_an_evening();
    Screen *screen = open_window();
    press(screen, "app.load");
    press(screen, "app.slot.2");
    press(screen, "app.begin");
    assert_non_null(shown(screen, "epilogue"));
    assert_int_equal(stored().evenings[0].date, 0);

    screen = open_window();
    press(screen, "app.load");
    press(screen, "app.slot.2");
    press(screen, "app.local");
    press(screen, "app.two_windows");
    assert_int_equal(stored().evenings[0].date, 1000);
    assert_true(stored().evenings[0].played_seconds > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_sets_what_it_has_and_passes_over_the_unknown),
        cmocka_unit_test(json_with_a_mistake_names_its_key_and_changes_nothing),
        AT_HOME(a_file_reads_the_same_in_each_encoding_and_after_it_is_stored),
        AT_HOME(a_mistake_names_its_line_and_costs_neither_the_file_nor_its_photos),
        AT_HOME(a_profile_from_a_flag_is_never_written_and_a_bad_one_starts_nothing),
        AT_HOME(an_export_is_whole_and_deleting_asks_first_and_takes_the_media),
        AT_HOME(old_media_goes_unless_the_profile_or_a_save_names_it),
        AT_HOME(two_at_one_computer_teach_the_profile_and_the_bot_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
