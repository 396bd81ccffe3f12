/* The menus, as each kind of front end is shown them. */
#include "one_app.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static void start(const char *name, Device device) {
    Settings settings = app_usual_settings();
    memcpy(settings.name, name, strlen(name) + 1);
    app_start(app, &settings);
    app_set_device(app, &device);
}

static Device browser(Reach reach) {
    return (Device){.kind = DEVICE_BROWSER, .reach = reach};
}

static const escape_node *shown(const char *id) {
    return escape_view_find(app_compose(app, NULL, NULL), id);
}

static Effect press(const char *id) {
    assert_non_null(shown(id));
    return app_activate(app, id);
}

static Effect change(const char *id, uint32_t verb, escape_value value) {
    assert_non_null(shown(id));
    return app_apply(app, (escape_action){.node = id, .verb = verb, .value = value});
}

static Effect step(const char *id, int32_t by) {
    return change(id, ESCAPE_VERB_STEP,
                  (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = by});
}

static void a_browser_opens_a_room_only_where_its_link_would_reach(void **state) {
    (void)state;
    static const struct {
        const char *place;
        Reach needed;
    } PLACES[] = {{"app.same_room", REACH_HOME_NETWORK},
                  {"app.same_home", REACH_HOME_NETWORK},
                  {"app.far_apart", REACH_ANYWHERE}};
    for (size_t index = 0; index < sizeof PLACES / sizeof *PLACES; index++) {
        for (Reach reach = REACH_THIS_COMPUTER; reach <= REACH_ANYWHERE; reach++) {
            start("Ada", browser(reach));
            press("app.host");
            Effect effect = press(PLACES[index].place);
            if (reach < PLACES[index].needed) {
                assert_int_equal(effect.kind, EFFECT_NONE);
                assert_non_null(strstr(shown("app.steps")->text, "./play browser"));
                assert_non_null(strstr(shown("app.anyway")->text, "works only"));
                effect = press("app.anyway");
            }
            assert_int_equal(effect.kind, EFFECT_HOST);
            assert_int_equal(effect.plan.is_near, index == 0);
        }
    }
}

static void every_invitation_says_how_far_it_reaches(void **state) {
    (void)state;
    static const char *const SAID[] = {"only on this computer", "only on your own network",
                                       "from anywhere"};
    static const escape_node WAITING = {
        .id = "waiting", .parent = "", .label = "Wait", .region = ESCAPE_REGION_MENU};
    static const escape_view LOBBY = {.node_count = 1, .nodes = &WAITING};
    for (int round = 0; round < 9; round++) {
        Reach reach = (Reach)(round / 3);
        start("Ada", (Device){.kind = (DeviceKind)(round % 3)});
        app_set_session(app, SESSION_ONLINE, 0);
        app_set_room(app, "XM4K", "http://attic/join/XM4K", reach);
        const escape_view *view = app_compose(app, &LOBBY, NULL);
        assert_non_null(strstr(escape_view_find(view, "app.invitation")->text, SAID[reach]));
        assert_int_equal(strstr(escape_view_find(view, "app.invitation")->text, "./play") != NULL,
                         round % 3 == DEVICE_TERMINAL);
        assert_string_equal(escape_view_find(view, "app.link")->text, "http://attic/join/XM4K");
    }
}

static void a_link_asks_only_for_a_name_and_outlasts_a_visit_to_accessibility(void **state) {
    (void)state;
    start("", browser(REACH_ANYWHERE));
    app_set_kept_seat(app, 0, "ELSE", "Ben");
    app_set_kept_seat(app, 1, "XM4K", "Ben");
    app_offer_room(app, "XM4K");
    assert_null(shown("app.code"));
    assert_null(shown("app.return.1"));
    assert_int_equal(press("app.return.2").number, 1);
    assert_null(shown("app.enter"));
    app_offer_room(app, "XM4K");
    assert_int_equal(press("app.enter").kind, EFFECT_NONE);
    assert_non_null(shown("app.problem"));

    press("app.accessibility");
    press("app.back");
    change("app.name", ESCAPE_VERB_SET, (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = "Ben"});
    Effect effect = press("app.enter");
    assert_int_equal(effect.kind, EFFECT_JOIN);
    assert_string_equal(effect.text, "XM4K");
}

static void a_volume_stops_at_its_ends_and_a_choice_goes_round(void **state) {
    (void)state;
    start("Ada", browser(REACH_ANYWHERE));
    const uint8_t *comforts = app_settings(app)->comforts;
    press("app.settings");
    assert_int_equal(step("app.comfort.1", 5).kind, EFFECT_STORE_SETTINGS);
    assert_int_equal(comforts[COMFORT_MUSIC], 10);
    step("app.comfort.2", -20);
    assert_int_equal(comforts[COMFORT_AMBIENCE], 0);
    assert_int_equal(comforts[COMFORT_EFFECTS], 8);

    press("app.back");
    press("app.accessibility");
    step("app.comfort.8", 2);
    assert_string_equal(shown("app.comfort.8")->text, "Small");
    press("app.comfort.15");
    assert_int_equal(comforts[COMFORT_EXTENDED_TIMING], 1);
    assert_int_equal(comforts[COMFORT_MUSIC], 10);
}

static void a_terminal_is_offered_only_what_it_can_do(void **state) {
    (void)state;
    start("Ada", (Device){.kind = DEVICE_TERMINAL});
    assert_null(shown("app.accessibility"));
    assert_null(shown("app.local"));
    press("app.load");
    assert_null(shown("app.import"));
    press("app.back");
    press("app.settings");
    assert_null(shown("app.comfort.1"));
    assert_string_equal(shown("app.comfort.12")->label, "Caption every sound");
}

static void a_window_has_the_browsers_comforts_and_the_programs_hosting(void **state) {
    (void)state;
    start("Ada", (Device){.kind = DEVICE_WINDOW});
    assert_string_equal((shown("app.join") + 1)->id, "app.local");
    assert_non_null(shown("app.quit"));
    press("app.settings");
    assert_string_equal((shown("app.comfort.5") + 1)->label, "Full screen");
    assert_non_null(shown("app.server"));
    assert_int_equal(shown("app.back")->tone, ESCAPE_TONE_MUTED);
    press("app.back");
    press("app.accessibility");
    assert_non_null(shown("app.comfort.15"));
    press("app.back");
    press("app.load");
    assert_non_null(strstr(shown("app.about")->label, "drop it on this window"));
    press("app.back");
    press("app.host");
    assert_null(shown("app.this_computer"));
    assert_int_equal(press("app.same_room").kind, EFFECT_HOST);
    press("app.far_apart");
    assert_non_null(shown("app.server"));

    start("Ada", browser(REACH_ANYWHERE));
    assert_null(shown("app.local"));
    press("app.settings");
    assert_null(shown("app.comfort.7"));
}

static void a_file_that_is_no_save_is_named_and_changes_no_slot(void **state) {
    (void)state;
    static const uint8_t PHOTO[] = {0xFF, 0xD8, 0xFF, 0xE0};
    start("Ada", browser(REACH_ANYWHERE));
    press("app.load");
    assert_int_equal(press("app.import").kind, EFFECT_IMPORT);
    app_set_slot(app, FILE_SLOT, "us.jpg", PHOTO, sizeof PHOTO, NULL);
    assert_non_null(strstr(shown("app.problem")->label, "us.jpg cannot be opened"));
    assert_null(shown("app.export.2"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_browser_opens_a_room_only_where_its_link_would_reach),
        cmocka_unit_test(every_invitation_says_how_far_it_reaches),
        cmocka_unit_test(a_link_asks_only_for_a_name_and_outlasts_a_visit_to_accessibility),
        cmocka_unit_test(a_volume_stops_at_its_ends_and_a_choice_goes_round),
        cmocka_unit_test(a_terminal_is_offered_only_what_it_can_do),
        cmocka_unit_test(a_window_has_the_browsers_comforts_and_the_programs_hosting),
        cmocka_unit_test(a_file_that_is_no_save_is_named_and_changes_no_slot),
    };
    return cmocka_run_group_tests(tests, make_app, free_app);
}
