/* From the welcome to the rewards, what the host can say, and the save. */
#include "library/chaos.h"
#include "library/jigsaw.h"

#include <stdio.h>

static escape_nook_progress nook_progress(void) {
    return jigsaw_progress(&player);
}

static void fit_all(void) {
    for (int number = 0; number < nook.cut.piece_count; number++) {
        if (place_of(&nook, number) != PLACE_BOARD) {
            fit(number);
        }
    }
    pass_ms(FINALE_MS);
}

TEST(the_lesson_leads_from_a_touch_through_a_near_miss_to_the_shelf) {
    open_nook();
    assert_int_equal(count_events("nook_welcome"), 1);
    assert_ok(push("lesson"));
    assert_contains(brief(), "Touch the glowing piece");
    int first = lesson_piece(&nook);
    hit_key('h');
    assert_contains(brief(), "It belongs in column");
    grab(first);
    assert_contains(brief(), "Drag it to its ghost");
    carry_to(beside_home(first, 0, 0));
    assert_contains(brief(), "Let go!");
    let_go();
    assert_contains(brief(), "a little short");
    int second = lesson_piece(&nook);
    put(second, beside_home(second, 60, 0));
    assert_contains(brief(), "A near miss only bounces");
    fit_all();
    assert_int_equal(nook_progress().stars, 3);
    assert_int_equal(nook_progress().experience, 0);
    assert_ok(push("leave"));
    assert_null(seen("resume"));
    assert_ok(push("picture.1"));
    assert_string_equal(seen("size")->text, "9 pieces");
}

TEST(points_grow_with_the_streak_and_with_feats) {
    lay_out(48, false);
    fit(INNER);
    assert_int_equal(nook_progress().score, 100);
    pass_ms(SECONDS(3));
    fit(0);
    assert_int_equal(nook_progress().score, 100 + 100 + 10 + 50);
    fit(1);
    assert_int_equal(nook_progress().score, 260 + 100 + 20 + 50);
    for (int number = 2; number < COLUMNS; number++) {
        count_events("");
        fit(number);
        assert_int_equal(count_events("section_complete"), number == COLUMNS - 1);
    }
    assert_int_equal(nook_progress().streak, 9);
}

TEST(the_finale_takes_two_seconds_and_its_rewards_are_given_at_once) {
    lay_out(9, false);
    for (int number = 0; number < 8; number++) {
        fit(number);
    }
    put(8, beside_home(8, 0, 0));
    assert_int_equal(count_events("jigsaw_complete"), 1);
    assert_int_equal(nook_progress().experience, 9 * 2 + 3 * 10);
    assert_int_equal(nook_progress().acorns, 3);
    pass_ms(499);
    assert_int_equal(piece(8).state, ESCAPE_PIECE_SNAPPING);
    assert_int_equal(push("tools.undo"), ESCAPE_NOT_NOW);
    pass_ms(1500);
    assert_null(seen("stars"));
    pass_ms(1);
    assert_string_equal(seen("stars")->label, "Three stars");
    assert_contains(seen("pace")->label, "100 % accurate, and 9 in a row.");
    assert_int_equal(nook_progress().achievements, 1U << ACHIEVEMENT_FIRST |
                                                       1U << ACHIEVEMENT_PERFECT |
                                                       1U << ACHIEVEMENT_SPEEDY);
}

static uint8_t stars_for(uint32_t miss_count, int64_t over_par_ms) {
    Design design = {.piece_count = 48};
    Tally tally = {.played_ms = (uint32_t)(par_ms(&design) + over_par_ms),
                   .fit_count = 48,
                   .miss_count = miss_count};
    return profile_reward(&(Profile){.acorns = 0}, &design, &tally, par_ms(&design), false).stars;
}

TEST(stars_are_for_finishing_for_accuracy_and_for_time) {
    assert_int_equal(stars_for(12, 0), 3);
    assert_int_equal(stars_for(13, 0), 2);
    assert_int_equal(stars_for(12, 1), 2);
    assert_int_equal(stars_for(13, 1), 1);
}

TEST(slower_ways_of_playing_have_three_times_as_long) {
    open_nook();
    assert_ok(push("leave"));
    assert_ok(push("picture.1"));
    assert_contains(seen("par")->label, "0:54");
    assert_ok(host_sets("single_switch", 1));
    assert_contains(seen("par")->label, "2:42");
}

TEST(bests_keep_the_three_fastest_and_a_new_level_opens_a_picture) {
    static const uint32_t TIMES_MS[] = {9000, 7000, 8000, 9500, 6000};
    static const uint8_t RANKS[] = {1, 1, 2, 0, 1};
    Profile profile = {.acorns = 0};
    Design design = {.piece_count = 9};
    for (int index = 0; index < LENGTH_OF(TIMES_MS); index++) {
        Rewards rewards = profile_reward(&profile, &design, &(Tally){.played_ms = TIMES_MS[index]},
                                         MINUTE_MS, false);
        assert_int_equal(rewards.rank, RANKS[index]);
        assert_int_equal(rewards.opened_picture, index == 2 ? 3 : 0);
    }
    const Times *times = &profile.times[0][size_for(9)];
    assert_memory_equal(times->bests_ms, ((uint32_t[]){6000, 7000, 8000}), sizeof times->bests_ms);
    assert_int_equal(times->average_ms, 7900);
}

TEST(the_clock_stops_when_the_player_is_away_or_idle) {
    lay_out(4, false);
    assert_int_equal(nook.tally.played_ms, 0);
    hit_key(' ');
    hit_key(' ');
    pass_ms(SECONDS(5));
    assert_ok(host_sets("presence.0", 0));
    assert_false(is_holding(&nook));
    pass_ms(MINUTES(5));
    assert_int_equal(nook.tally.played_ms, SECONDS(5));
    assert_ok(host_sets("presence.0", 1));
    hit_key(ESCAPE_KEY_TAB);
    pass_ms(MINUTES(60));
    assert_int_equal(nook.tally.played_ms, SECONDS(5) + MINUTES(2));
}

TEST(pictures_are_opened_by_acorns_by_rooms_and_by_keepsakes) {
    open_nook();
    assert_ok(push("leave"));
    assert_int_equal(push("picture.3"), ESCAPE_NOT_NOW);
    nook.profile.acorns = 6;
    assert_true(seen("picture.3")->states & ESCAPE_STATE_COSTLY);
    assert_ok(push("picture.3"));
    assert_ok(push("leave"));
    assert_ok(push("picture.3"));
    assert_int_equal(nook_progress().acorns, 1);

    assert_ok(push("leave"));
    assert_ok(host_sets("rooms", 1 << 2));
    assert_ok(host_sets("keepsakes", 1));
    assert_ok(host_sets("keepsakes", 0));
    assert_ok(choose("shelf", 3));
    assert_int_equal(seen("picture.1")->verbs, 0);
    assert_string_equal(seen("picture.2")->art, "picture_tower");
    assert_int_not_equal(seen("picture.2")->verbs, 0);
    assert_ok(choose("shelf", 4));
    assert_int_equal(push("picture.2"), ESCAPE_NOT_NOW);
    assert_ok(push("picture.1"));
    assert_string_equal(frame_now()->picture, "memento_1");
}

TEST(a_jigsaw_waits_on_the_shelf_and_is_put_away_only_after_asking) {
    lay_out(9, false);
    fit(0);
    assert_ok(push("tools.more"));
    assert_ok(push("leave"));
    assert_true(seen("lesson")->states & ESCAPE_STATE_COSTLY);
    assert_ok(push("picture.2"));
    assert_true(seen("begin")->states & ESCAPE_STATE_COSTLY);
    assert_ok(push("leave"));
    assert_contains(seen("resume")->label, "1 of 9");
    assert_ok(push("resume"));
    assert_int_equal(piece(0).state, ESCAPE_PIECE_LOCKED);
}

TEST(a_friend_gets_the_same_cut_of_a_photo_once_they_have_the_photo) {
    open_nook();
    assert_ok(host_says("photo", "photo_abc 3000 4000"));
    assert_ok(choose("size", 1));
    assert_ok(push("begin"));
    assert_true(frame_now()->board_height > frame_now()->board_width);
    fit_all();
    static Cut cut;
    char code[ESCAPE_NOOK_CODE_SIZE];
    cut = nook.cut;
    snprintf(code, sizeof code, "%s", seen("host.share")->glyph);

    open_nook();
    assert_ok(push("leave"));
    assert_ok(push("code"));
    assert_int_equal(enter("challenge", "not a code"), ESCAPE_NOT_A_CODE);
    assert_ok(enter("challenge", code));
    assert_null(seen("begin"));
    assert_ok(host_says("photo", "photo_theirs 1500 2001"));
    assert_ok(push("begin"));
    assert_string_equal(frame_now()->picture, "photo_theirs");
    assert_memory_equal(&cut, &nook.cut, sizeof cut);
}

TEST(what_the_host_gets_wrong_is_refused_and_changes_nothing) {
    static const char *const PHOTOS[] = {"photo_a",
                                         "photo_ 1 1",
                                         "photo_a 0 5",
                                         "photo_a 5 5 5",
                                         "photo_../a 5 5",
                                         "memento_1 5 5",
                                         "photo_a 99999999999 1",
                                         "photo_abcdefghijklmnopqrstuvwxyz 5 5"};
    lay_out(4, false);
    uint64_t before = escape_game_hash(player.game);
    for (int index = 0; index < LENGTH_OF(PHOTOS); index++) {
        assert_int_equal(host_says("photo", PHOTOS[index]), ESCAPE_BAD_VALUE);
    }
    assert_int_equal(host_says("colours.1", "fff"), ESCAPE_BAD_VALUE);
    assert_int_equal(host_says("colours.33", "fff"), ESCAPE_NO_SUCH_NODE);
    assert_int_equal(host_sets("less_motion", 2), ESCAPE_BAD_VALUE);
    assert_int_equal(host_sets("name.0", 1), ESCAPE_NO_SUCH_NODE);
    assert_int_equal(jigsaw_input(&player, ESCAPE_INPUT_DOWN, 256, xy(0, 0)), ESCAPE_BAD_VALUE);
    assert_int_equal(escape_game_hash(player.game), before);
}

TEST(the_stamp_changes_with_a_move_and_not_with_a_look) {
    lay_out(9, false);
    uint32_t stamp = nook_progress().stamp;
    grab(0);
    hit_key('+');
    assert_int_equal(nook_progress().stamp, stamp);
    let_go();
    assert_int_not_equal(nook_progress().stamp, stamp);
}

TEST(the_pinned_save_opens_whole) {
    static JigsawSave saved;
    FILE *file = fopen(FIXTURES "/nook-v1.save", "rb");
    assert_non_null(file);
    saved.length = fread(saved.bytes, 1, sizeof saved.bytes, file);
    fclose(file);
    open_nook();
    assert_ok(load_jigsaw(&saved));
    assert_string_equal(frame_now()->picture, "photo_1a2b");
    assert_string_equal(seen("placed")->label, "2 of 24");
    assert_int_equal(piece(14).group, piece(15).group);
    assert_int_equal(option_of(&nook, OPTION_VISION), VISION_TRITANOPIA);
    assert_int_equal(nook_progress().experience, 66);
    assert_true(has_bit(nook_progress().achievements, ACHIEVEMENT_ROTATION));
    assert_int_equal(nook.profile.times[1][size_for(9)].count, 1);
    assert_ok(push("tools.redo"));
    assert_int_equal(piece(2).state, ESCAPE_PIECE_LOCKED);
    assert_true(jigsaw_finish(&player));
}

TEST(a_save_with_any_byte_changed_is_refused_untouched_or_can_be_played) {
    static JigsawSave saved;
    static Nook before;
    play_keepsake_jigsaws();
    saved = *save_jigsaw();
    int refusals = 0;
    for (size_t offset = 12; offset < saved.length - 8; offset++) {
        JigsawSave *changed = save_jigsaw();
        memcpy(changed->bytes, saved.bytes, saved.length);
        changed->length = saved.length;
        changed->bytes[offset] ^= (uint8_t)(1U << offset % 7);
        repair_checksum(changed->bytes);
        memcpy(&before, &nook, sizeof nook);
        if (load_jigsaw(changed) == ESCAPE_OK) {
            assert_null(fault_in_nook(player.game));
        } else {
            assert_true(memcmp((char *)&before, (char *)&nook, sizeof nook) == 0);
            refusals++;
        }
    }
    assert_true(refusals > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lesson_leads_from_a_touch_through_a_near_miss_to_the_shelf),
        cmocka_unit_test(points_grow_with_the_streak_and_with_feats),
        cmocka_unit_test(the_finale_takes_two_seconds_and_its_rewards_are_given_at_once),
        cmocka_unit_test(stars_are_for_finishing_for_accuracy_and_for_time),
        cmocka_unit_test(slower_ways_of_playing_have_three_times_as_long),
        cmocka_unit_test(bests_keep_the_three_fastest_and_a_new_level_opens_a_picture),
        cmocka_unit_test(the_clock_stops_when_the_player_is_away_or_idle),
        cmocka_unit_test(pictures_are_opened_by_acorns_by_rooms_and_by_keepsakes),
        cmocka_unit_test(a_jigsaw_waits_on_the_shelf_and_is_put_away_only_after_asking),
        cmocka_unit_test(a_friend_gets_the_same_cut_of_a_photo_once_they_have_the_photo),
        cmocka_unit_test(what_the_host_gets_wrong_is_refused_and_changes_nothing),
        cmocka_unit_test(the_stamp_changes_with_a_move_and_not_with_a_look),
        cmocka_unit_test(the_pinned_save_opens_whole),
        cmocka_unit_test(a_save_with_any_byte_changed_is_refused_untouched_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
