/* Saves and replays: whole, damaged, cut short and too new. */
#include "library/couple.h"
#include "library/keepsake.h"
#include "library/support.h"
#include "library/well_formed.h"

#include <stdio.h>

enum {
    VERSION_OFFSET = 4,
    BODY_OFFSET = 12,
    CHECKSUM_BYTES = 8
};

static Bytes saved;
static Bytes altered;

static void save_keepsake_game(void) {
    play_keepsake_game();
    save(&saved);
    altered = saved;
}

static escape_result load_leaving_game_alone(const Bytes *bytes) {
    uint64_t before = hash();
    escape_result result = load(bytes);
    assert_int_equal(hash(), before);
    return result;
}

static void load_first_version(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    saved.length = fread(saved.bytes, 1, sizeof saved.bytes, file);
    fclose(file);
    assert_memory_equal(saved.bytes, "ETSV\1\0\0\0", 8);
    start_story();
    assert_ok(load(&saved));
}

TEST(the_first_version_of_the_save_still_opens_and_can_be_finished) {
    load_first_version(FIXTURES "/story-v1.save");
    assert_string_equal(status().names[0], "Zo\xC3\xAB");
    assert_int_equal(status().mode, ESCAPE_MODE_REMIX);
    assert_int_equal(status().solved_count, 4);
    assert_int_equal(status().hints_used, 2);
    assert_string_equal(node(0, "note.1")->label, "Ask about the medal");
    assert_int_equal(node(0, "marker.4")->y, 750);
    assert_int_equal(count_nodes(table_view(table, 0), "photo."), 5);
    assert_int_equal(node(1, "stroke.1")->points[1].y, 400);
    play_until(ESCAPE_PHASE_SOLVED, ATTIC_PUZZLES);
}

TEST(so_does_one_with_a_game_master) {
    load_first_version(FIXTURES "/couple-v1.save");
    escape_master_report held = report();
    assert_int_equal(held.tier, ESCAPE_HARDEST_TIER);
    assert_true(held.is_eased);
    assert_int_equal(held.message_count, 1);
    assert_contains(held.hint, "Take a breath, Ada.");
    assert_int_equal(held.couple.milestone, ESCAPE_MILESTONE_ANNIVERSARY);
    assert_string_equal(held.couple.word, "Lighthouse");
    play_until(ESCAPE_PHASE_ENDED, status().puzzle_count);
    assert_string_equal(node(0, "snapshot.1")->label, "On the pier");
    assert_string_equal(node(1, "song")->media, "waltz");
}

TEST(a_save_says_how_long_it_is_and_writes_nothing_if_it_will_not_fit) {
    save_keepsake_game();
    size_t length = 0;
    assert_int_equal(escape_game_save(table->game, NULL, 0, &length), ESCAPE_NEEDS_MEMORY);
    assert_int_equal(length, saved.length);
    memset(altered.bytes, 0, sizeof altered.bytes);
    assert_int_equal(escape_game_save(table->game, altered.bytes, length - 1, &length),
                     ESCAPE_NEEDS_MEMORY);
    assert_int_equal(altered.bytes[0], 0);
}

TEST(a_save_cut_short_anywhere_is_named_as_such) {
    save_keepsake_game();
    for (altered.length = 0; altered.length < saved.length; altered.length++) {
        assert_int_equal(load_leaving_game_alone(&altered), ESCAPE_TRUNCATED);
    }
}

TEST(a_change_to_any_byte_is_noticed) {
    save_keepsake_game();
    for (size_t index = 0; index < saved.length; index++) {
        altered.bytes[index] ^= (uint8_t)(1U << index % 8);
        escape_result result = load_leaving_game_alone(&altered);
        if (index < VERSION_OFFSET) {
            assert_int_equal(result, ESCAPE_UNKNOWN_FORMAT);
        } else if (index >= BODY_OFFSET || result != ESCAPE_TRUNCATED) {
            assert_int_equal(result, ESCAPE_DAMAGED);
        }
        altered.bytes[index] = saved.bytes[index];
    }
    altered.length++;
    assert_int_equal(load_leaving_game_alone(&altered), ESCAPE_DAMAGED);
}

TEST(a_save_from_a_newer_version_is_named_as_such) {
    save_keepsake_game();
    altered.bytes[VERSION_OFFSET]++;
    repair_checksum(altered.bytes);
    assert_int_equal(load_leaving_game_alone(&altered), ESCAPE_TOO_NEW);
    assert_contains(escape_result_message(ESCAPE_TOO_NEW), "newer");
}

static void alter_each_byte(void (*play)(void), int change) {
    play();
    save(&saved);
    int refused = 0;
    for (size_t index = BODY_OFFSET; index < saved.length - CHECKSUM_BYTES; index++) {
        altered = saved;
        altered.bytes[index] = (uint8_t)(saved.bytes[index] + change);
        repair_checksum(altered.bytes);
        escape_result result = load(&altered);
        if (result != ESCAPE_OK) {
            assert_int_equal(result, ESCAPE_DAMAGED);
            refused++;
            continue;
        }
        static Bytes again;
        save(&again);
        assert_memory_equal(again.bytes, altered.bytes, altered.length);
        assert_ok(escape_game_advance(table->game, ESCAPE_TIME_LIMIT_MS));
        assert_null(fault_in_view(table_view(table, 0)));
        assert_null(fault_in_view(table_view(table, 1)));
    }
    assert_true(refused > 0 && refused < (int)saved.length - BODY_OFFSET - CHECKSUM_BYTES);
}

TEST(an_altered_save_with_a_true_checksum_is_refused_or_plays_safely) {
    alter_each_byte(play_keepsake_game, 1);
    alter_each_byte(play_keepsake_game, 128);
    alter_each_byte(play_keepsake_couple, 1);
    alter_each_byte(play_keepsake_couple, 128);
}

TEST(no_altered_save_opens_a_lobby_that_is_paused) {
    escape_setup setup = escape_story_setup();
    setup.lobby = 1;
    start(setup);
    save(&saved);
    int opened = 0;
    for (size_t index = BODY_OFFSET; index < saved.length - CHECKSUM_BYTES; index++) {
        altered = saved;
        altered.bytes[index]++;
        repair_checksum(altered.bytes);
        if (load(&altered) == ESCAPE_OK) {
            opened++;
            assert_false(status().paused);
        }
    }
    assert_true(opened > 0);
}

TEST(a_save_with_a_drawing_needs_the_larger_block) {
    static Block memory;
    escape_game *game = NULL;
    save_keepsake_game();
    assert_int_equal(
        escape_game_load(saved.bytes, saved.length, &memory, escape_game_least_size(NULL), &game),
        ESCAPE_NEEDS_MEMORY);
    assert_ok(press(1, "album.clear"));
    save(&saved);
    assert_ok(
        escape_game_load(saved.bytes, saved.length, &memory, escape_game_least_size(NULL), &game));
    assert_int_equal(escape_game_hash(game), hash());
}

/* ---- Replays ---------------------------------------------------------------------------- */

static void record_action(void *context, const escape_view *view, const escape_action *action) {
    Bytes *replay = context;
    size_t length = 0;
    assert_ok(escape_replay_record(view->time_ms, action, replay->bytes + replay->length,
                                   sizeof replay->bytes - replay->length, &length));
    replay->length += length;
}

static void record_a_puzzle(void) {
    start_practice("trunk_lock");
    assert_ok(escape_replay_start(table->game, saved.bytes, sizeof saved.bytes, &saved.length));
    table->watcher = (Watcher){.context = &saved, .acted = record_action};
    play_until(ESCAPE_PHASE_SOLVED, 1);
    size_t length = 0;
    assert_ok(escape_replay_end(table->game, saved.bytes + saved.length,
                                sizeof saved.bytes - saved.length, &length));
    saved.length += length;
    altered = saved;
}

static escape_result play_back(const Bytes *replay) {
    size_t offset = 0;
    escape_result result = escape_replay_open(replay->bytes, replay->length, &offset, table->game,
                                              escape_game_size(NULL), &table->game);
    while (result == ESCAPE_OK && offset < replay->length) {
        result = escape_replay_step(table->game, replay->bytes, replay->length, &offset);
    }
    return result;
}

TEST(a_replay_arrives_at_the_same_game) {
    record_a_puzzle();
    uint64_t recorded = hash();
    start_story();
    assert_ok(play_back(&saved));
    assert_int_equal(hash(), recorded);
}

TEST(a_replay_that_cannot_be_followed_says_why) {
    record_a_puzzle();
    altered.bytes[altered.length - 1] ^= 1;
    assert_int_equal(play_back(&altered), ESCAPE_DIVERGED);
    altered.length--;
    assert_int_equal(play_back(&altered), ESCAPE_TRUNCATED);

    altered = saved;
    altered.bytes[BODY_OFFSET]++;
    repair_checksum(altered.bytes);
    assert_int_equal(play_back(&altered), ESCAPE_OTHER_RULES);

    assert_int_equal(load(&saved), ESCAPE_UNKNOWN_FORMAT);
    save(&saved);
    assert_int_equal(play_back(&saved), ESCAPE_UNKNOWN_FORMAT);
}

TEST(the_longest_action_fits_a_record) {
    static const escape_point DOTS[ESCAPE_STROKE_POINTS];
    escape_action action = {
        .size = sizeof action,
        .node = repeated('n', ESCAPE_ID_SIZE - 1),
        .value = {.kind = ESCAPE_VALUE_STROKE, .points = DOTS, .point_count = LENGTH_OF(DOTS)}};
    assert_ok(escape_replay_record(0, &action, saved.bytes, ESCAPE_RECORD_BYTES, &saved.length));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_of_the_save_still_opens_and_can_be_finished),
        cmocka_unit_test(so_does_one_with_a_game_master),
        cmocka_unit_test(a_save_says_how_long_it_is_and_writes_nothing_if_it_will_not_fit),
        cmocka_unit_test(a_save_cut_short_anywhere_is_named_as_such),
        cmocka_unit_test(a_change_to_any_byte_is_noticed),
        cmocka_unit_test(a_save_from_a_newer_version_is_named_as_such),
        cmocka_unit_test(an_altered_save_with_a_true_checksum_is_refused_or_plays_safely),
        cmocka_unit_test(no_altered_save_opens_a_lobby_that_is_paused),
        cmocka_unit_test(a_save_with_a_drawing_needs_the_larger_block),
        cmocka_unit_test(a_replay_arrives_at_the_same_game),
        cmocka_unit_test(a_replay_that_cannot_be_followed_says_why),
        cmocka_unit_test(the_longest_action_fits_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
