/* What the menus offer a guest over SSH, beside what they offer at one's own terminal. */
#include "one_app.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

static const escape_view *game;

static void start(bool is_guest) {
    app_start(app, &(Settings){.name = "Ada", .server = "http://127.0.0.1:7447"});
    app_set_device(app, &(Device){.kind = DEVICE_TERMINAL,
                                  .tunnel = "cloudflared",
                                  .ssh_command = is_guest ? "ssh -t game.example" : NULL});
    game = NULL;
}

static const escape_node *shown(const char *id) {
    return escape_view_find(app_compose(app, game, NULL), id);
}

static Effect press(const char *id) {
    assert_non_null(shown(id));
    return app_activate(app, id);
}

static void give_names(void) {
    press("app.host");
    press("app.ours");
    assert_non_null(shown("app.ours.name.2"));
    app_apply(app, (escape_action){.node = "app.ours.name.2",
                                   .verb = ESCAPE_VERB_SET,
                                   .value = {.kind = ESCAPE_VALUE_TEXT, .text = "Ben"}});
    press("app.ours.next");
}

TEST(a_guest_has_one_server_and_no_way_to_another) {
    for (int is_guest = 0; is_guest <= 1; is_guest++) {
        start(is_guest);
        press("app.settings");
        assert_int_equal(shown("app.server") == NULL, is_guest);
        press("app.back");
        press("app.host");
        assert_int_equal(shown("app.same_room") == NULL, is_guest);
        assert_int_equal(shown("app.same_home") == NULL, is_guest);
        assert_int_equal(shown("app.this_computer") == NULL, is_guest);
        assert_int_equal(shown("app.far_apart") == NULL, is_guest);
        assert_int_equal(press("app.by_server").plan.whereabouts, PARTNER_BY_SERVER);
        app_set_room(app, "XM4K", "", REACH_ANYWHERE);
        assert_int_equal(app_open_monitor(app).kind == EFFECT_REFUSE, is_guest);
    }
}

TEST(a_guests_onboarding_passes_over_photos_and_the_song_both_ways) {
    start(true);
    give_names();
    assert_non_null(shown("app.ours.memory"));
    assert_null(shown("app.ours.song"));
    assert_int_equal(app_wanted_media(app), MEDIA_NONE);
    assert_string_equal(shown("app.ours.next")->text, "That was step 2 of 4.");
    press("app.back");
    assert_string_equal(shown("app.ours.next")->text, "That was step 1 of 4.");
}

TEST(a_guests_profile_has_no_photos_and_no_export) {
    for (int is_guest = 0; is_guest <= 1; is_guest++) {
        start(is_guest);
        give_names();
        press("app.ours.skip");
        press("app.ours.next");
        press("app.ours");
        assert_int_equal(shown("app.ours.edit.2") == NULL, is_guest);
        assert_int_equal(shown("app.ours.export") == NULL, is_guest);
        assert_non_null(shown("app.ours.delete"));
        press("app.ours.edit.3");
        assert_int_equal(shown("app.ours.song") == NULL, is_guest);
    }
}

#define BUTTON(name)                                                                               \
    { .id = (name), .parent = "", .label = (name), .verbs = ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS) }

TEST(a_games_buttons_for_files_are_not_shown_to_a_guest) {
    static const escape_node NODES[] = {BUTTON("host.photo"), BUTTON("host.picture"),
                                        BUTTON("host.export"), BUTTON("host.share")};
    static const escape_view VIEW = {
        .node_size = sizeof(escape_node), .node_count = 4, .nodes = NODES};
    for (int round = 0; round < 8; round++) {
        const char *id = NODES[round / 2].id;
        bool is_guest = round % 2 == 1;
        start(is_guest);
        app_set_session(app, SESSION_ONLINE, 0);
        game = &VIEW;
        bool is_withheld = is_guest && strcmp(id, "host.share") != 0;
        assert_int_equal(shown(id) == NULL, is_withheld);
        assert_int_equal(app_activate(app, id).kind == EFFECT_REFUSE, is_withheld);
    }
}

TEST(a_guests_invitation_has_a_link_only_if_one_would_work) {
    static const escape_node WAITING = BUTTON("waiting");
    static const escape_view LOBBY = {.node_count = 1, .nodes = &WAITING};
    start(true);
    app_set_session(app, SESSION_ONLINE, 0);
    game = &LOBBY;
    app_set_room(app, "XM4K", "https://game.example/join/XM4K", REACH_ANYWHERE);
    assert_string_equal(shown("app.invitation")->text,
                        "This link works from anywhere.\nYour partner opens it in a browser:\n"
                        "https://game.example/join/XM4K\nOr types, in any terminal:\n"
                        "ssh -t game.example XM4K");
    assert_non_null(shown("app.link"));
    app_set_room(app, "XM4K", "", REACH_THIS_COMPUTER);
    assert_string_equal(shown("app.invitation")->text,
                        "Your partner types, in any terminal:\nssh -t game.example XM4K");
    assert_null(shown("app.link"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_has_one_server_and_no_way_to_another),
        cmocka_unit_test(a_guests_onboarding_passes_over_photos_and_the_song_both_ways),
        cmocka_unit_test(a_guests_profile_has_no_photos_and_no_export),
        cmocka_unit_test(a_games_buttons_for_files_are_not_shown_to_a_guest),
        cmocka_unit_test(a_guests_invitation_has_a_link_only_if_one_would_work),
    };
    return cmocka_run_group_tests(tests, make_app, free_app);
}
