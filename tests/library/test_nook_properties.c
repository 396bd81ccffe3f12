/* What holds after any input at all. */
#include "library/chaos.h"
#include "library/jigsaw.h"

#include <stdlib.h>

enum {
    STEP_COUNT = 300,
    INSPECT_EVERY = 25
};

/* The full check asks for more. */
static int seed_count(void) {
    const char *asked = getenv("ESCAPE_NOOK_SEEDS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : 60;
}

static Chaos begin(int seed) {
    static const uint32_t COUNTS[] = {2, 4, 7, 12, 12, 24, 48};
    Chaos chaos = {.dice = dice_for((uint64_t)seed, "chaos")};
    open_nook();
    if (seed % 10 != 0) {
        assert_true(
            jigsaw_begin(&player, COUNTS[seed % LENGTH_OF(COUNTS)], seed % 3 == 0, (uint64_t)seed));
    }
    return chaos;
}

static void assert_no_fault(const char *fault, int seed) {
    if (fault != NULL) {
        fail_msg("with seed %d, %s", seed, fault);
    }
}

TEST(every_table_that_is_reached_can_be_finished_by_mouse_and_by_commands) {
    static Nook reached;
    int tables_with_groups = 0;
    for (int seed = 0; seed < seed_count(); seed++) {
        Chaos chaos = begin(seed);
        bool has_had_group = false;
        for (int step = 1; step <= STEP_COUNT; step++) {
            chaos_step(&chaos, &player);
            has_had_group |=
                nook.order.loose_count + nook.layout.placed_count < nook.cut.piece_count;
            if (step % INSPECT_EVERY == 0) {
                assert_no_fault(fault_in_nook(player.game), seed);
            }
            if (step % (4 * INSPECT_EVERY) == 0) {
                reached = nook;
                assert_no_fault(fault_in_finishing(&player, true), seed);
                nook = reached;
                assert_no_fault(fault_in_finishing(&player, false), seed);
                nook = reached;
            }
        }
        tables_with_groups += has_had_group;
    }
    assert_true(tables_with_groups >= seed_count() / 10);
}

/* So no rule depends on what is only drawn, and all that is worked out is worked out again. */
TEST(a_game_that_is_saved_and_loaded_on_the_way_ends_the_same) {
    for (int seed = 0; seed < seed_count() / 2; seed++) {
        uint64_t hashes[2] = {0, 0};
        for (int is_reloading = 0; is_reloading <= 1; is_reloading++) {
            Chaos chaos = begin(seed);
            for (int step = 1; step <= STEP_COUNT; step++) {
                chaos_step(&chaos, &player);
                if (is_reloading && step % 7 == 0) {
                    assert_ok(load_jigsaw(save_jigsaw()));
                }
            }
            hashes[is_reloading] = escape_game_hash(player.game);
        }
        assert_no_fault(hashes[0] == hashes[1] ? NULL : "the two games have parted", seed);
    }
}

TEST(the_length_of_the_hosts_steps_does_not_matter_and_every_table_comes_to_rest) {
    for (int seed = 0; seed < seed_count() / 2; seed++) {
        Chaos chaos = begin(seed);
        for (int step = 0; step < STEP_COUNT / 3; step++) {
            chaos_step(&chaos, &player);
        }
        escape_game *copy = reloaded(player.game);
        assert_ok(escape_game_advance(copy, now_in(&nook) + SECONDS(7)));
        for (int step = 0; step < 1000; step++) {
            pass_ms(7);
        }
        assert_int_equal(escape_game_hash(copy), escape_game_hash(player.game));
        pass_ms(MINUTES(30));
        assert_int_equal(escape_game_deadline(player.game), ESCAPE_NEVER);
    }
}

TEST(a_thousand_pieces_tipped_out_with_every_aid_fit_in_a_frame) {
    lay_out(MOST_PIECES, true);
    set_option(OPTION_NUMBERS, 1);
    give_colours();
    assert_ok(host_sets("patterns", 1));
    mouse(ESCAPE_INPUT_SIZE, xy(8000, 8000));
    assert_ok(push("tools.tray"));
    assert_ok(push("tray.spread"));
    nook.focus.shows_map = true;
    for (int step = 0; step < 8; step++) {
        assert_no_fault(fault_in_nook(player.game), step);
        pass_ms(100);
    }
    assert_in_range(frame_now()->mark_count, 7 * MOST_PIECES, MOST_MARKS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_table_that_is_reached_can_be_finished_by_mouse_and_by_commands),
        cmocka_unit_test(a_game_that_is_saved_and_loaded_on_the_way_ends_the_same),
        cmocka_unit_test(
            the_length_of_the_hosts_steps_does_not_matter_and_every_table_comes_to_rest),
        cmocka_unit_test(a_thousand_pieces_tipped_out_with_every_aid_fit_in_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
