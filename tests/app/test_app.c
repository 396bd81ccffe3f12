/* The app and the focus, over a game with a bot, with no front end. */
#include "app/focus.h"
#include "app/local.h"
#include "core/dice.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef struct Desk {
    App *app;
    LocalGame *local;
    const escape_view *view;
    int64_t clock_ms;
} Desk;

static void refresh(Desk *desk) {
    const BotReplies *replies = NULL;
    const escape_view *game = local_view(desk->local, 0, &replies);
    desk->view = app_compose(desk->app, game, replies);
}

static Desk sit_down(const escape_puzzle *puzzle, uint32_t role, uint64_t seed) {
    static const Settings SETTINGS = {.name = "Ada"};
    LocalSetup setup = {.plan = {.mode = ESCAPE_MODE_REMIX,
                                 .puzzle = puzzle,
                                 .slot = NO_SLOT,
                                 .role = role,
                                 .seed = seed},
                        .settings = &SETTINGS};
    Desk desk = {.app = app_start(test_malloc(app_size()), &SETTINGS)};
    assert_int_equal(local_start(test_malloc(local_size()), &setup, &desk.local), ESCAPE_OK);
    app_set_session(desk.app, SESSION_LOCAL, 0);
    refresh(&desk);
    return desk;
}

static void get_up(Desk *desk) {
    test_free(desk->app);
    test_free(desk->local);
}

static escape_result take_effect(Desk *desk, Effect effect) {
    escape_result result = ESCAPE_OK;
    if (effect.kind == EFFECT_ACT) {
        result = local_apply(desk->local, &effect.action);
    } else if (effect.kind == EFFECT_SAY) {
        local_say(desk->local, 0, effect.text);
    }
    refresh(desk);
    return result;
}

static EffectKind activate(Desk *desk, const char *id) {
    Effect effect = app_activate(desk->app, id);
    assert_int_equal(take_effect(desk, effect), ESCAPE_OK);
    return effect.kind;
}

static void a_piece_is_picked_and_then_placed(void **state) {
    (void)state;
    Desk desk = sit_down(escape_puzzle_find("music_box"), ESCAPE_EXPLORER, 1);
    assert_int_equal(activate(&desk, "gear.2"), EFFECT_NONE);
    assert_string_equal(view_carried(desk.view)->id, "gear.2");
    assert_int_equal(activate(&desk, "spindle.3"), EFFECT_ACT);
    assert_null(view_carried(desk.view));
    assert_string_equal(escape_view_find(desk.view, "gear.2")->parent, "spindle.3");

    /* Choosing what is in a place chooses the place. */
    activate(&desk, "gear.1");
    activate(&desk, "gear.2");
    assert_string_equal(escape_view_find(desk.view, "gear.1")->parent, "spindle.3");

    activate(&desk, "gear.4");
    take_effect(&desk, app_back(desk.app));
    assert_null(view_carried(desk.view));
    assert_null(escape_view_find(desk.view, "app.leave"));
    get_up(&desk);
}

static void a_piece_stays_in_the_hand_while_the_partner_tries_an_answer(void **state) {
    (void)state;
    Desk desk = sit_down(escape_puzzle_find("music_box"), ESCAPE_EXPLORER, 1);
    activate(&desk, "gear.2");
    escape_action release = {
        .size = sizeof release, .seat = 1, .scene = desk.view->scene, .node = "catch"};
    assert_int_equal(local_apply(desk.local, &release), ESCAPE_OK);
    refresh(&desk);
    assert_int_equal(activate(&desk, "spindle.1"), EFFECT_REFUSE);
    local_advance(desk.local, 2000);
    refresh(&desk);
    assert_int_equal(activate(&desk, "spindle.1"), EFFECT_ACT);
    get_up(&desk);
}

static void what_is_costly_is_asked_about_first(void **state) {
    (void)state;
    Desk desk = sit_down(escape_puzzle_at(0), ESCAPE_EXPLORER, 1);
    assert_int_equal(activate(&desk, "tools.hint"), EFFECT_NONE);
    assert_int_equal(activate(&desk, "app.no"), EFFECT_NONE);
    assert_null(escape_view_find(desk.view, "hint.1"));
    activate(&desk, "tools.hint");
    assert_int_equal(activate(&desk, "app.yes"), EFFECT_ACT);
    assert_non_null(escape_view_find(desk.view, "hint.1"));
    get_up(&desk);
}

static void a_lost_link_freezes_the_game_and_in_time_offers_the_menu(void **state) {
    (void)state;
    Desk desk = sit_down(escape_puzzle_find("trunk_lock"), ESCAPE_EXPLORER, 1);
    app_set_session(desk.app, SESSION_LOST, 2);
    refresh(&desk);
    assert_int_equal(activate(&desk, "dial.1"), EFFECT_REFUSE);
    assert_null(escape_view_find(desk.view, "app.leave"));
    app_set_session(desk.app, SESSION_LOST, 3);
    refresh(&desk);
    assert_int_equal(activate(&desk, "app.leave"), EFFECT_LEAVE);
    assert_true(app_set_session(desk.app, SESSION_ONLINE, 0));
    assert_false(app_set_session(desk.app, SESSION_ONLINE, 0));
    get_up(&desk);
}

/* Up and down turn a dial, so they are no way off one. */
static void spread_by_arrows(const escape_view *view, Focus focus, bool *is_reached) {
    const escape_node *node = focus_follow(&focus, view);
    if (is_reached[node - view->nodes]) {
        return;
    }
    is_reached[node - view->nodes] = true;
    bool is_turned = (node->verbs & ESCAPE_VERB_BIT(ESCAPE_VERB_STEP)) != 0;
    for (Direction way = is_turned ? DIRECTION_LEFT : DIRECTION_UP; way <= DIRECTION_RIGHT; way++) {
        Focus moved = focus;
        focus_move(&moved, view, way);
        spread_by_arrows(view, moved, is_reached);
    }
}

static void the_arrows_reach_every_control_of_every_puzzle(void **state) {
    (void)state;
    for (uint32_t index = 0; escape_puzzle_at(index / 2) != NULL; index++) {
        Desk desk = sit_down(escape_puzzle_at(index / 2), index % 2, index);
        bool *is_reached = test_calloc(desk.view->node_count, sizeof(bool));
        spread_by_arrows(desk.view, focus_start(), is_reached);
        for (uint32_t place = 0; place < desk.view->node_count; place++) {
            const escape_node *node = &desk.view->nodes[place];
            if (node->region == ESCAPE_REGION_STAGE && node->verbs != 0 && !is_reached[place]) {
                fail_msg("no arrow reaches %s", node->id);
            }
        }
        test_free(is_reached);
        get_up(&desk);
    }
}

static void no_arrow_takes_the_focus_from_a_timed_button(void **state) {
    (void)state;
    static const Settings SETTINGS = {.name = "Ada"};
    LocalSetup setup = {.plan = {.mode = ESCAPE_MODE_TRIALS}, .settings = &SETTINGS};
    Desk desk = {.app = app_start(test_malloc(app_size()), &SETTINGS)};
    assert_int_equal(local_start(test_malloc(local_size()), &setup, &desk.local), ESCAPE_OK);
    app_set_session(desk.app, SESSION_SOLO, 0);
    refresh(&desk);
    activate(&desk, "case.6");
    activate(&desk, "begin");
    Focus focus = focus_start();
    for (Direction direction = DIRECTION_UP; direction <= DIRECTION_PREVIOUS; direction++) {
        focus_move(&focus, desk.view, direction);
        assert_string_equal(focus_follow(&focus, desk.view)->id, "catch");
    }
    get_up(&desk);
}

static void assert_ids_differ(const escape_view *view) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        assert_ptr_equal(escape_view_find(view, view->nodes[index].id), &view->nodes[index]);
    }
}

/* The one refusal that a view cannot foretell is of an item that is put in the wrong place, or too
 * soon. */
static void whatever_is_offered_is_accepted(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 24; seed++) {
        Dice dice = dice_for(seed, "gestures");
        Desk desk = sit_down(escape_puzzle_at(seed / 2 % 6), seed % 2, seed);
        Focus focus = focus_start();
        for (int step = 0; step < 300; step++) {
            const escape_view *view = desk.view;
            const char *id = view->nodes[dice_below(&dice, (int)view->node_count)].id;
            Effect effect = step % 9 == 8 ? app_back(desk.app) : app_activate(desk.app, id);
            bool uses_item =
                effect.kind == EFFECT_ACT && strncmp(effect.action.node, "item.", 5) == 0;
            escape_result result = take_effect(&desk, effect);
            assert_true(result == ESCAPE_OK ||
                        (uses_item && (result == ESCAPE_DOES_NOT_FIT || result == ESCAPE_NOT_NOW)));
            desk.clock_ms += dice_below(&dice, 2000);
            local_advance(desk.local, desk.clock_ms);
            refresh(&desk);
            assert_ids_differ(desk.view);
            focus_move(&focus, desk.view, (Direction)dice_below(&dice, DIRECTION_PREVIOUS + 1));
        }
        get_up(&desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_is_picked_and_then_placed),
        cmocka_unit_test(a_piece_stays_in_the_hand_while_the_partner_tries_an_answer),
        cmocka_unit_test(what_is_costly_is_asked_about_first),
        cmocka_unit_test(a_lost_link_freezes_the_game_and_in_time_offers_the_menu),
        cmocka_unit_test(the_arrows_reach_every_control_of_every_puzzle),
        cmocka_unit_test(no_arrow_takes_the_focus_from_a_timed_button),
        cmocka_unit_test(whatever_is_offered_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
