/* Onboarding, the profile's pages, and the anonymous counts. */
#include "app/local.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define assert_contains(text, part) assert_non_null(strstr(text, part))

enum {
    LEAP_DAY_2028 = 1835395200, /* its first second, in UTC */
    GAME_NODE_LIMIT = 2
};

static const Plan STORY = {.slot = NO_SLOT};

static App *app;
static escape_node game_nodes[GAME_NODE_LIMIT];
static escape_view game = {.node_size = sizeof(escape_node), .nodes = game_nodes};

static int start(void **state) {
    (void)state;
    Settings settings = {.name = "Ada", .assists = ESCAPE_ASSISTS_EARLY};
    app_start(app, &settings);
    app_set_device(app, &(Device){.kind = DEVICE_WINDOW});
    game.node_count = 0;
    return 0;
}

static const escape_node *shown(const char *id) {
    return escape_view_find(app_compose(app, &game, NULL), id);
}

static Effect press(const char *id) {
    assert_non_null(shown(id));
    return app_activate(app, id);
}

static Effect type(const char *id, const char *text) {
    assert_non_null(shown(id));
    escape_value value = {.kind = ESCAPE_VALUE_TEXT, .text = text};
    return app_apply(app, (escape_action){.node = id, .verb = ESCAPE_VERB_SET, .value = value});
}

/* The next scene of a game online has these nodes, each with this value. */
static void show_game(const char *first, const char *second, int32_t value) {
    const char *const ids[] = {first, second};
    game.scene++;
    for (game.node_count = 0; game.node_count < GAME_NODE_LIMIT && ids[game.node_count] != NULL;
         game.node_count++) {
        game_nodes[game.node_count] = (escape_node){.id = ids[game.node_count],
                                                    .parent = "",
                                                    .label = "",
                                                    .text = "",
                                                    .role = ESCAPE_ROLE_BUTTON,
                                                    .verbs = ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS),
                                                    .value = value};
    }
    app_set_session(app, SESSION_ONLINE, 0);
    shown(first);
}

static void give_names(void) {
    press("app.host");
    press("app.ours");
    type("app.ours.name.2", "Ben");
    assert_int_equal(press("app.ours.next").kind, EFFECT_STORE_PROFILE);
}

static escape_profile ada_and_ben(void) {
    escape_profile profile = escape_new_profile();
    escape_profile_set(&profile, "names.player_a", "Ada");
    escape_profile_set(&profile, "names.player_b", "Ben");
    return profile;
}

static const escape_couple *couple(void) {
    return &app_profile(app)->couple;
}

TEST(nothing_is_kept_until_both_names_are_given) {
    press("app.host");
    press("app.ours");
    assert_int_equal(type("app.ours.date", "2019").kind, EFFECT_NONE);
    assert_int_equal(press("app.ours.next").kind, EFFECT_NONE);
    assert_contains(shown("app.problem")->label, "both of your names");
    press("app.back");
    assert_null(app_profile(app));
    assert_string_equal(app_profile_for(app, &STORY, 1)->couple.names[0], "");
    assert_int_equal(press("app.same_room").kind, EFFECT_HOST);
}

TEST(a_pair_with_no_profile_are_given_one_that_never_passes_the_usual_tier) {
    const escape_profile *profile = app_profile_for(app, &STORY, 1);
    assert_int_equal(profile->couple.assists, ESCAPE_ASSISTS_EARLY);
    assert_int_equal(profile->couple.challenge, ESCAPE_CHALLENGE_RELAXED);
    assert_int_equal(profile->couple.tier, ESCAPE_USUAL_TIER);
}

TEST(names_alone_are_enough_and_a_returning_pair_is_not_asked_again) {
    give_names();
    press("app.ours.skip");
    assert_string_equal(shown("app.ours.preview")->text,
                        "Challenge: balanced at first, and then at your pace\n"
                        "Hints: early nudges, to keep you moving\n"
                        "In the house: your names");
    press("app.ours.next");
    assert_string_equal(shown("app.ours")->label, "For Ada and Ben");
    assert_string_equal(app_settings(app)->partner, "Ben");
    assert_int_equal(app_profile_for(app, &STORY, 77)->couple.evening, 77);
    assert_string_equal(app_profile_for(app, &(Plan){.slot = 1}, 77)->couple.names[0], "");
    assert_null(app_profile_for(app, &(Plan){.mode = ESCAPE_MODE_NOOK, .slot = NO_SLOT}, 77));

    press("app.ours");
    press("app.ours.tonight");
    assert_string_equal(app_profile_for(app, &STORY, 77)->couple.names[0], "");
    press("app.ours.edit.1");
    assert_int_equal(type("app.ours.name.2", " ").kind, EFFECT_NONE);
    assert_string_equal(couple()->names[1], "Ben");
}

TEST(every_answer_reaches_the_profile_and_the_preview) {
    give_names();
    assert_int_equal(press("app.ours.photo").kind, EFFECT_CHOOSE_PICTURE);
    app_give_picture(app, "aa");
    app_give_picture(app, "bb");
    type("app.ours.caption.2", " <b>%s</b> {1} ");
    assert_string_equal(shown("snapshot.2")->glyph, "<b>%s</b> {1}");
    assert_string_equal(shown("snapshot.2")->media, "bb");
    press("app.ours.next");
    type("app.ours.place", "Lisbon");
    type("app.ours.memory", "The ferry");
    type("app.ours.joke", "Mind the goose");
    type("app.ours.word", "Zoë");
    assert_non_null(shown("app.word_problem"));
    type("app.ours.word", "always");
    assert_null(shown("app.word_problem"));
    assert_int_equal(app_give_song(app, "cc").kind, EFFECT_STORE_PROFILE);
    press("app.ours.next");
    press("app.ours.together");
    press("app.ours.challenge");
    press("app.ours.hints");
    press("app.ours.next");
    assert_string_equal(shown("app.ours.preview")->text,
                        "Challenge: gentle at first, and then at your pace\n"
                        "Hints: none unless you ask\n"
                        "In the house: your names, 2 photos, place, memory, joke, word, song");
    assert_int_equal(couple()->collaboration, ESCAPE_ONE_LEADS);
    assert_string_equal(couple()->joke, "Mind the goose");
    assert_string_equal(couple()->memory, "The ferry");
    MediaList list = app_list_media(app, NULL, 0);
    assert_int_equal(list.count, 3);
    assert_string_equal(list.names[2], "cc");
}

TEST(photos_are_five_at_most_and_keep_their_captions_when_one_goes) {
    static const char *const NAMES[] = {"a", "b", "c", "d", "e"};
    give_names();
    for (int index = 0; index < ESCAPE_PROFILE_PICTURES; index++) {
        assert_int_equal(app_give_picture(app, NAMES[index]).kind, EFFECT_STORE_PROFILE);
        assert_int_equal(app_give_picture(app, NAMES[index]).kind, EFFECT_REFUSE);
    }
    assert_null(shown("app.ours.photo"));
    assert_int_equal(app_give_picture(app, "f").kind, EFFECT_REFUSE);
    type("app.ours.caption.2", "Gone");
    type("app.ours.caption.5", "Kept");
    press("app.ours.remove.2");
    assert_string_equal(couple()->pictures[3].name, "e");
    assert_string_equal(couple()->pictures[3].caption, "Kept");
    app_give_picture(app, "f");
    assert_string_equal(couple()->pictures[4].caption, "");
}

TEST(the_photos_of_a_profile_that_is_set_aside_are_sent_to_no_room) {
    give_names();
    app_give_picture(app, "a");
    press("app.ours.skip");
    press("app.ours.next");
    assert_int_equal(app_list_rooms_media(app, NULL, 0).count, 1);
    press("app.ours");
    press("app.ours.tonight");
    assert_int_equal(app_list_rooms_media(app, NULL, 0).count, 0);
    assert_int_equal(app_list_media(app, NULL, 0).count, 1);
}

TEST(the_model_is_off_until_they_agree_to_the_statement) {
    give_names();
    press("app.ours.skip");
    press("app.ours.model");
    assert_false(couple()->uses_model);
    assert_contains(shown("app.ours.unsent")->text, "chat, photos, captions, memories or song");
    assert_true(shown("app.ours.decline")->states & ESCAPE_STATE_PRIMARY);
    assert_int_equal(press("app.ours.agree").kind, EFFECT_STORE_PROFILE);
    assert_true(couple()->uses_model);
    assert_true(app_profile_for(app, &(Plan){.slot = 1}, 1)->couple.uses_model);
    press("app.ours.model");
    press("app.ours.decline");
    assert_false(couple()->uses_model);
}

TEST(a_photo_in_the_lobby_is_captioned_and_then_added) {
    show_game("host.picture", NULL, 0);
    assert_int_equal(press("host.picture").kind, EFFECT_CHOOSE_PICTURE);
    app_give_picture(app, "aa");
    type("app.ours.new_caption", "Lisbon");
    Effect effect = press("app.ours.add");
    assert_int_equal(effect.kind, EFFECT_ADD_PICTURE);
    assert_string_equal(effect.picture->name, "aa");
    assert_string_equal(effect.picture->caption, "Lisbon");
    assert_false(app_covers_game(app));

    show_game("progress", NULL, 0);
    assert_int_equal(app_give_picture(app, "bb").kind, EFFECT_REFUSE);
}

TEST(evenings_are_learnt_once_each_and_listed_by_the_local_day) {
    escape_profile taught = ada_and_ben();
    app_set_profile(app, &taught);
    taught.couple.tier = 4;
    taught.evenings[0] = (escape_evening){LEAP_DAY_2028 - 1, 1, 1250, 2, 4};
    assert_int_equal(app_take_learning(app, &taught).kind, EFFECT_STORE_PROFILE);
    taught.evenings[0].played_seconds = 600;
    assert_int_equal(app_take_learning(app, &taught).kind, EFFECT_NONE);

    press("app.ours");
    assert_contains(shown("app.ours.preview")->text, "testing, going by your last evening");
    press("app.ours.evenings");
    assert_string_equal(shown("app.ours.history")->text,
                        "28 Feb 2028: 1 room in 20:50, 2 hints, testing");
    app_set_device(app, &(Device){.zone_seconds = 1});
    assert_contains(shown("app.ours.history")->text, "29 Feb 2028");

    for (int count = 0; count < ESCAPE_PROFILE_EVENINGS; count++) {
        taught.evenings[0].date++;
        app_take_learning(app, &taught);
    }
    assert_int_equal(app_profile(app)->evenings[0].date, LEAP_DAY_2028);
    assert_int_equal(app_profile_for(app, &STORY, 1)->evenings[0].date, 0);
    escape_profile_set(&taught, "names.player_b", "Cy");
    assert_int_equal(app_take_learning(app, &taught).kind, EFFECT_NONE);
}

TEST(a_solve_is_learnt_from_once_and_a_practice_never) {
    escape_profile profile = ada_and_ben();
    app_set_profile(app, &profile);
    show_game("epilogue", NULL, 0);
    assert_false(app_has_more_to_learn(app));
    show_game("epilogue", "progress", 0);
    assert_true(app_has_more_to_learn(app));
    shown("epilogue");
    assert_false(app_has_more_to_learn(app));
}

TEST(a_terminal_is_not_told_that_a_song_is_playing) {
    show_game("song", NULL, 0);
    assert_non_null(shown("song"));
    app_set_device(app, &(Device){.kind = DEVICE_TERMINAL});
    assert_null(shown("song"));
}

static void play_a_room(void) {
    show_game("progress", "clock", 100);
    show_game("tools.hint", NULL, 0);
    press("tools.hint");
    app_set_session(app, SESSION_LOST, 1);
    app_set_session(app, SESSION_LOST, 2);
    show_game("progress", "clock", 1000);
    show_game("room.finished", NULL, 1);
    shown("room.finished");
    app_set_session(app, SESSION_NONE, 0);
}

TEST(nothing_is_counted_until_the_player_opts_in) {
    Counts counts;
    play_a_room();
    assert_false(app_take_counts(app, &counts));

    press("app.settings");
    assert_int_equal(press("app.analytics").kind, EFFECT_STORE_SETTINGS);
    play_a_room();
    assert_true(app_take_counts(app, &counts));
    assert_memory_equal(&counts, (&(Counts){{1, 1, 900, 1, 1, 0}}), sizeof counts);
    assert_false(app_take_counts(app, &counts));
}

TEST(a_file_is_named_by_its_fnv_hash_whole_or_in_parts) {
    char name[ESCAPE_ID_SIZE];
    const uint8_t *bytes = (const uint8_t *)"foobar";
    app_name_media(bytes, 6, name);
    assert_string_equal(name, "85944171f73967e8");
    media_hash_name(media_hash_add(media_hash_add(media_hash_start(), bytes, 2), bytes + 2, 4),
                    name);
    assert_string_equal(name, "85944171f73967e8");
}

TEST(a_local_game_master_hears_the_flags_of_chat) {
    escape_profile profile = ada_and_ben();
    LocalSetup setup = {.plan = {.slot = NO_SLOT, .sharing = SHARING_TWO_WINDOWS},
                        .settings = app_settings(app),
                        .profile = &profile};
    LocalGame *local = NULL;
    assert_int_equal(local_start(malloc(local_size()), &setup, &local), ESCAPE_OK);
    local_say(local, 1, "I love you");
    local_say(local, 0, "the left one");
    escape_master_report report = {.size = sizeof report};
    escape_master_status(local_game(local), &report);
    assert_int_equal(report.message_count, 2);
    assert_int_equal(report.flag_counts[1], 1);
    free(local);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(nothing_is_kept_until_both_names_are_given, start),
        cmocka_unit_test_setup(
            a_pair_with_no_profile_are_given_one_that_never_passes_the_usual_tier, start),
        cmocka_unit_test_setup(names_alone_are_enough_and_a_returning_pair_is_not_asked_again,
                               start),
        cmocka_unit_test_setup(every_answer_reaches_the_profile_and_the_preview, start),
        cmocka_unit_test_setup(photos_are_five_at_most_and_keep_their_captions_when_one_goes,
                               start),
        cmocka_unit_test_setup(the_photos_of_a_profile_that_is_set_aside_are_sent_to_no_room,
                               start),
        cmocka_unit_test_setup(the_model_is_off_until_they_agree_to_the_statement, start),
        cmocka_unit_test_setup(a_photo_in_the_lobby_is_captioned_and_then_added, start),
        cmocka_unit_test_setup(evenings_are_learnt_once_each_and_listed_by_the_local_day, start),
        cmocka_unit_test_setup(a_solve_is_learnt_from_once_and_a_practice_never, start),
        cmocka_unit_test_setup(a_terminal_is_not_told_that_a_song_is_playing, start),
        cmocka_unit_test_setup(nothing_is_counted_until_the_player_opts_in, start),
        cmocka_unit_test_setup(a_file_is_named_by_its_fnv_hash_whole_or_in_parts, start),
        cmocka_unit_test_setup(a_local_game_master_hears_the_flags_of_chat, start),
    };
    app = malloc(app_size());
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(app);
    return failures;
}
