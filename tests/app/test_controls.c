/* What every front end shares about controls: their timing, their motion, and the focus. */
#include "app/focus.h"
#include "app/nodes.h"
#include "app/stopwatch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

static escape_action timed(Stopwatch *stopwatch, const char *node, uint32_t verb, int64_t at_ms) {
    escape_action action = {.scene = 1, .node = node, .verb = verb};
    stopwatch_time(stopwatch, &action, at_ms);
    return action;
}

static void a_gap_is_since_the_last_action_on_the_same_node(void **state) {
    (void)state;
    Stopwatch stopwatch = {0};
    assert_int_equal(timed(&stopwatch, "key", ESCAPE_VERB_HOLD, 1000).gap_ms, 0);
    assert_int_equal(timed(&stopwatch, "bell", ESCAPE_VERB_PRESS, 1100).gap_ms, 0);
    assert_int_equal(timed(&stopwatch, "key", ESCAPE_VERB_RELEASE, 1320).held_ms, 320);
    escape_action again = timed(&stopwatch, "key", ESCAPE_VERB_HOLD, 1400);
    assert_int_equal(again.gap_ms, 80);
    assert_int_equal(again.held_ms, 0);
    assert_int_equal(timed(&stopwatch, "key", ESCAPE_VERB_RELEASE, 1400).held_ms, 1);
    assert_int_equal(timed(&stopwatch, "key", ESCAPE_VERB_RELEASE, 1500).held_ms, 0);

    escape_action later = {.scene = 2, .node = "bell"};
    stopwatch_time(&stopwatch, &later, 1600);
    assert_int_equal(later.gap_ms, 0);
}

static void a_node_that_is_in_use_is_never_forgotten(void **state) {
    (void)state;
    Stopwatch stopwatch = {0};
    timed(&stopwatch, "key", ESCAPE_VERB_PRESS, 0);
    for (int64_t round = 1; round <= (int64_t)3 * STOPWATCH_LAPS; round++) {
        char other[ESCAPE_ID_SIZE];
        snprintf(other, sizeof other, "other.%d", (int)round);
        assert_int_equal(timed(&stopwatch, other, ESCAPE_VERB_PRESS, 500 * round - 9).gap_ms, 0);
        assert_int_equal(timed(&stopwatch, "key", ESCAPE_VERB_PRESS, 500 * round).gap_ms, 500);
    }
}

static void only_a_motion_that_is_under_way_is_owed_frames(void **state) {
    (void)state;
    escape_node node = {.motion = {.start_ms = 100, .duration_ms = 400}};
    assert_true(node_is_moving(&node, 499));
    assert_false(node_is_moving(&node, 500));
    node.motion.repeat = ESCAPE_REPEAT_BOUNCE;
    assert_true(node_is_moving(&node, 9000));
}

static void less_motion_stills_a_thing_but_not_its_value(void **state) {
    (void)state;
    escape_node node = {.rotation = 10,
                        .motion = {.duration_ms = 400, .to = {.rotation = 50, .value = 100}}};
    assert_int_equal(node_pose_shown(&node, 100, true).rotation, 20);
    assert_int_equal(node_pose_shown(&node, 100, false).rotation, 10);
    assert_int_equal(node_pose_shown(&node, 100, false).value, 25);
    assert_int_equal(node_pose_shown(&node, 400, false).rotation, 50);
    node.motion.repeat = ESCAPE_REPEAT_LOOP;
    assert_int_equal(node_pose_shown(&node, 100, false).rotation, 50);
}

static escape_node in_row(const char *id, uint8_t role, int32_t x) {
    return (escape_node){.id = id,
                         .parent = "",
                         .label = id,
                         .region = ESCAPE_REGION_STAGE,
                         .role = role,
                         .verbs = role == ESCAPE_ROLE_PATH ? 0 : ESCAPE_VERB_BIT(ESCAPE_VERB_STEP),
                         .x = x,
                         .width = 200,
                         .height = 200};
}

static void up_and_down_lead_along_a_row_that_left_and_right_would_change(void **state) {
    (void)state;
    escape_node nodes[] = {
        in_row("first", ESCAPE_ROLE_CHOICE, 0), in_row("belt", ESCAPE_ROLE_PATH, 0),
        in_row("second", ESCAPE_ROLE_SLIDER, 250), in_row("third", ESCAPE_ROLE_DIAL, 500)};
    escape_view view = {.node_count = 4, .node_size = sizeof nodes[0], .nodes = nodes};
    Focus focus = focus_start();
    focus_move(&focus, &view, DIRECTION_DOWN);
    assert_string_equal(focus_follow(&focus, &view)->id, "second");
    focus_move(&focus, &view, DIRECTION_DOWN);
    assert_string_equal(focus_follow(&focus, &view)->id, "third");
    focus_move(&focus, &view, DIRECTION_LEFT);
    focus_move(&focus, &view, DIRECTION_UP);
    assert_string_equal(focus_follow(&focus, &view)->id, "first");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_since_the_last_action_on_the_same_node),
        cmocka_unit_test(a_node_that_is_in_use_is_never_forgotten),
        cmocka_unit_test(only_a_motion_that_is_under_way_is_owed_frames),
        cmocka_unit_test(less_motion_stills_a_thing_but_not_its_value),
        cmocka_unit_test(up_and_down_lead_along_a_row_that_left_and_right_would_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
