/* Choosing a game in the menus: its seed, its room or puzzle, and who explores first. */
#include "one_app.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define assert_contains(text, part) assert_non_null(strstr(text, part))

static const Settings SETTINGS = {.name = "Ada", .partner = "Bo"};

/* The page of each way to play, and the button that starts from it. */
static const char *const WAYS[][2] = {{"app.host", "app.same_room"},
                                      {"app.local", "app.two_windows"},
                                      {"app.local", "app.one_window"},
                                      {"app.alone", "app.begin"}};
enum {
    WAY_COUNT = sizeof WAYS / sizeof *WAYS
};

static void start(uint64_t luck) {
    app_start(app, &SETTINGS);
    app_set_device(app, &(Device){.kind = DEVICE_WINDOW});
    app_set_luck(app, luck);
}

static const escape_node *shown(const char *id) {
    return escape_view_find(app_compose(app, NULL, NULL), id);
}

static Effect press(const char *id) {
    assert_non_null(shown(id));
    return app_activate(app, id);
}

static Effect type_seed(const char *text) {
    assert_non_null(shown("app.seed"));
    return app_apply(app, (escape_action){.node = "app.seed",
                                          .verb = ESCAPE_VERB_SET,
                                          .value = {.kind = ESCAPE_VALUE_TEXT, .text = text}});
}

static void open_remix(const char *page) {
    press(page);
    assert_null(shown("app.seed"));
    press("app.mode");
}

/* The app over a game whose view is this one node. */
static const escape_view *compose_with(const char *id, uint8_t region, int32_t value) {
    static escape_node node;
    static const escape_view GAME = {.node_count = 1, .nodes = &node};
    node = (escape_node){.id = id, .parent = "", .label = "", .region = region, .value = value};
    return app_compose(app, &GAME, NULL);
}

TEST(a_seed_is_read_as_people_pass_it_on) {
    static const struct {
        const char *text;
        uint64_t seed;
    } SOUND[] = {{"0", 0},
                 {"007", 7},
                 {" 12 34-56\r\n", 123456},
                 {"12 - 34", 1234},
                 {u8"12\u201334\u00A056\u202F78", 12345678},
                 {"18446744073709551615", UINT64_MAX}};
    for (size_t index = 0; index < sizeof SOUND / sizeof *SOUND; index++) {
        uint64_t seed = 1;
        char written[SEED_TEXT_SIZE];
        assert_null(terms_read_seed(SOUND[index].text, &seed));
        assert_int_equal(seed, SOUND[index].seed);
        terms_write_seed(seed, written);
        assert_null(terms_read_seed(written, &seed));
        assert_int_equal(seed, SOUND[index].seed);
    }
    static const char *const UNSOUND[] = {"", " ", "-", "-1", " -1", "1.5", "0x10", "1e9", "\xE2"};
    uint64_t seed = 5;
    for (size_t index = 0; index < sizeof UNSOUND / sizeof *UNSOUND; index++) {
        assert_contains(terms_read_seed(UNSOUND[index], &seed), "whole number");
    }
    char largest[SEED_TEXT_SIZE];
    terms_write_seed(UINT64_MAX, largest);
    assert_string_equal(largest, "1844-6744-0737-0955-1615");
    assert_contains(terms_read_seed("18446744073709551616", &seed), largest);
    assert_int_equal(seed, 5);
}

TEST(the_seed_on_offer_is_the_one_played_and_the_next_game_has_another) {
    char offered[SEED_TEXT_SIZE];
    start(1);
    open_remix("app.alone");
    Plan plan = press("app.begin").plan;
    plan_write_seed(&plan, offered);
    assert_string_equal(shown("app.seed")->text, offered);
    assert_int_equal(strlen(offered), strlen("1234-5678-9012"));

    app_set_session(app, SESSION_LOCAL, 0);
    app_set_session(app, SESSION_NONE, 0);
    press("app.alone");
    assert_int_not_equal(press("app.begin").plan.seed, plan.seed);
    start(2);
    open_remix("app.alone");
    assert_int_not_equal(press("app.begin").plan.seed, plan.seed);
}

TEST(a_mistyped_seed_is_kept_and_starts_nothing) {
    for (int way = 0; way < WAY_COUNT; way++) {
        start(1);
        open_remix(WAYS[way][0]);
        type_seed("1234 56O8");
        assert_contains(shown("app.seed_problem")->label, "whole number");
        assert_int_equal(press(WAYS[way][1]).kind, EFFECT_REFUSE);
        assert_string_equal(shown("app.seed")->text, "1234 56O8");

        type_seed("1234 5608");
        assert_null(shown("app.seed_problem"));
        assert_string_equal(shown("app.seed")->text, "1234-5608");
        assert_int_equal(press(WAYS[way][1]).plan.seed, 12345608);
    }
    type_seed("");
    assert_int_equal(strlen(shown("app.seed")->text), strlen("1234-5678-9012"));
    type_seed("nonsense");
    press("app.mode");
    assert_int_equal(press("app.begin").kind, EFFECT_PLAY_LOCALLY);
}

TEST(only_a_player_who_chose_the_seed_is_shown_it) {
    start(1);
    app_set_session(app, SESSION_ONLINE, 0);
    assert_null(escape_view_find(compose_with("tally", ESCAPE_REGION_MENU, 0), "app.chosen_seed"));
    app_set_seed(app, "12345");
    static const char *const PLACES[] = {"pause.text", "tally"};
    for (size_t index = 0; index < sizeof PLACES / sizeof *PLACES; index++) {
        const escape_view *view = compose_with(PLACES[index], ESCAPE_REGION_MENU, 0);
        assert_string_equal(escape_view_find(view, "app.chosen_seed")->label, "Remix seed: 1-2345");
    }
    assert_null(escape_view_find(compose_with("tally", ESCAPE_REGION_STAGE, 0), "app.chosen_seed"));
    app_back(app);
    assert_non_null(shown("app.chosen_seed"));

    app_set_session(app, SESSION_NONE, 0);
    app_set_session(app, SESSION_ONLINE, 0);
    app_back(app);
    assert_null(shown("app.chosen_seed"));
}

TEST(a_room_is_replayed_in_every_way_once_its_end_has_been_seen) {
    for (int way = 0; way < WAY_COUNT; way++) {
        start(1);
        press(WAYS[way][0]);
        press("app.rooms");
        press("app.browse.1");
        assert_contains(press("app.replay").text, "Finish this room");

        app_set_session(app, SESSION_ONLINE, 0);
        compose_with("room.finished", ESCAPE_REGION_MENU, -1);
        compose_with("room.finished", ESCAPE_REGION_MENU, 32);
        compose_with("room.finished", ESCAPE_REGION_MENU, 1);
        assert_int_equal(app_finished_rooms(app), 1 << 1);
        app_set_session(app, SESSION_NONE, 0);

        open_remix(WAYS[way][0]);
        type_seed("77");
        press("app.role");
        press("app.rooms");
        press("app.browse.1");
        press("app.replay");
        Plan plan = press(WAYS[way][1]).plan;
        assert_int_equal(plan.room, 1);
        assert_int_equal(plan.role, ESCAPE_ANALYST);
        assert_int_equal(plan.mode, ESCAPE_MODE_REMIX);
        assert_int_equal(plan.seed, 77);
    }
}

TEST(each_puzzle_is_listed_under_its_room_and_back_retraces_the_way) {
    start(1);
    press("app.alone");
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        escape_puzzle_info puzzle = {.size = sizeof puzzle};
        escape_puzzle_describe(escape_puzzle_at(index), &puzzle);
        char id[ESCAPE_ID_SIZE];
        press("app.rooms");
        snprintf(id, sizeof id, "app.browse.%u", (unsigned)puzzle.room);
        press(id);
        assert_string_equal(shown("app.title")->label, puzzle.room_title);
        snprintf(id, sizeof id, "app.puzzle.%u", (unsigned)index + 1);
        press(id);
        assert_contains(shown("app.rooms")->label, puzzle.title);
        assert_ptr_equal(press("app.begin").plan.puzzle, escape_puzzle_at(index));
    }
    press("app.rooms");
    press("app.browse.1");
    assert_null(shown("app.puzzle.6"));
    press("app.back");
    press("app.back");
    assert_non_null(press("app.begin").plan.puzzle);
    press("app.rooms");
    press("app.whole_story");
    assert_null(press("app.begin").plan.puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_is_read_as_people_pass_it_on),
        cmocka_unit_test(the_seed_on_offer_is_the_one_played_and_the_next_game_has_another),
        cmocka_unit_test(a_mistyped_seed_is_kept_and_starts_nothing),
        cmocka_unit_test(only_a_player_who_chose_the_seed_is_shown_it),
        cmocka_unit_test(a_room_is_replayed_in_every_way_once_its_end_has_been_seen),
        cmocka_unit_test(each_puzzle_is_listed_under_its_room_and_back_retraces_the_way),
    };
    return cmocka_run_group_tests(tests, make_app, free_app);
}
