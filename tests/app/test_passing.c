/* One window, passed back and forth, played through each player's composed view. */
#include "app/local.h"
#include "app/nodes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

enum {
    PACE_MS = 400,
    LONGEST_HOLD_MS = 3000,
    REPLAY_BYTES = 64 * 1024
};

static const Settings PLAYERS[] = {{.name = "Ada", .partner = "Bo"},
                                   {.name = "Bo", .partner = "Ada"}};

/* By seat: Ada has the first, unless a save says otherwise. */
static App *apps[ESCAPE_SEAT_COUNT];
static const escape_view *views[ESCAPE_SEAT_COUNT];
static Bot *bots[ESCAPE_SEAT_COUNT];
static LocalGame *local;
static int64_t clock_ms;
static uint8_t replay[REPLAY_BYTES];
static size_t replay_length;

static void record(void *context, const uint8_t *bytes, size_t length) {
    (void)context;
    assert_true(replay_length + length <= sizeof replay);
    memcpy(replay + replay_length, bytes, length);
    replay_length += length;
}

static void refresh(void) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        const BotReplies *replies = NULL;
        const escape_view *game = local_view(local, seat, &replies);
        app_set_sharing(apps[seat], local_sharing(local), local_curtain(local, seat));
        views[seat] = app_compose(apps[seat], game, replies);
    }
}

static void start(LocalSetup setup) {
    setup.settings = setup.settings != NULL ? setup.settings : &PLAYERS[0];
    setup.record = record;
    clock_ms = 0;
    replay_length = 0;
    assert_int_equal(local_start(local, &setup, &local), ESCAPE_OK);
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        app_start(apps[seat], &PLAYERS[seat]);
        app_set_session(apps[seat], SESSION_LOCAL, 0);
        bot_start(bots[seat], setup.plan.seed + seat, false);
    }
    refresh();
}

/* Null for the whole Story. */
static void start_passing(const char *puzzle_id) {
    const escape_puzzle *puzzle = puzzle_id != NULL ? escape_puzzle_find(puzzle_id) : NULL;
    start((LocalSetup){.plan = {.puzzle = puzzle, .sharing = SHARING_ONE_WINDOW}});
}

static escape_status status(void) {
    escape_status found = {.size = sizeof found};
    escape_game_status(local_game(local), &found);
    return found;
}

static uint32_t holder(void) {
    return local_curtain(local, 0) == CURTAIN_AWAY ? 1 : 0;
}

static const escape_node *shown(const char *id) {
    return escape_view_find(views[holder()], id);
}

static void wait_ms(int64_t span_ms) {
    clock_ms += span_ms;
    local_advance(local, clock_ms);
    refresh();
}

static void perform(Effect effect) {
    assert_int_not_equal(effect.kind, EFFECT_REFUSE);
    if (effect.kind == EFFECT_ACT) {
        local_apply(local, &effect.action);
    } else if (effect.kind == EFFECT_PASS) {
        local_pass(local);
    } else if (effect.kind == EFFECT_LIFT) {
        local_lift(local, clock_ms);
    }
    refresh();
}

static void press(const char *id) {
    perform(app_activate(apps[holder()], id));
}

static void hand_over(void) {
    press("app.pass");
    press("app.lift");
}

static void choose_thing(const char *art) {
    const escape_view *view = views[holder()];
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (strncmp(view->nodes[index].id, "thing.", strlen("thing.")) == 0 &&
            strcmp(view->nodes[index].art, art) == 0) {
            press(view->nodes[index].id);
            return;
        }
    }
    fail_msg("there is no %s", art);
}

/* Takes all that the seat can be given now, and counts those with this name. */
static int count_events(uint32_t seat, const char *name) {
    int count = 0;
    escape_event event;
    while (local_next_event(local, seat, &event)) {
        count += name == NULL || strcmp(event.name, name) == 0;
    }
    return count;
}

static void assert_only_curtain(const escape_view *view) {
    assert_string_equal(view->nodes[0].art, "curtain");
    assert_true(view->node_count <= 4);
    for (uint32_t index = 0; index < view->node_count; index++) {
        assert_int_equal(view->nodes[index].region, ESCAPE_REGION_MENU);
        assert_memory_equal(view->nodes[index].id, "app.", strlen("app."));
    }
}

TEST(the_curtain_holds_nothing_of_the_game_and_only_its_button_lifts_it) {
    start_passing("trunk_lock");
    press("app.lift");
    assert_string_equal(shown("app.pass")->label, "Pass to Bo");
    assert_only_curtain(views[1]);
    press("app.menu");
    press("app.pass");
    assert_int_equal(holder(), 1);
    assert_string_equal(shown("app.title")->label, "Bo, take the screen");
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        perform(app_back(apps[seat]));
        assert_only_curtain(views[seat]);
        escape_action pause = {
            .size = sizeof pause, .seat = seat, .scene = status().scene, .node = "tools.pause"};
        assert_int_equal(local_apply(local, &pause), ESCAPE_NOT_NOW);
    }
    assert_null(escape_view_find(views[0], "app.lift"));
    press("app.lift");
    assert_int_equal(shown("role")->value, ESCAPE_ANALYST);
    hand_over();
    assert_false(view_has_region(views[0], ESCAPE_REGION_DIALOG));
}

TEST(the_clock_stands_still_behind_the_curtain) {
    start_passing("trunk_lock");
    press("app.lift");
    hand_over();
    press("latch");
    wait_ms(1000);
    press("app.pass");
    assert_int_equal(local_deadline(local), ESCAPE_NEVER);
    wait_ms(60000);
    assert_int_equal(status().time_ms, 1000);
    assert_int_equal(local_game_time_ms(local, clock_ms + 5), 1000);
    press("app.lift");
    assert_int_equal(local_deadline(local), clock_ms + 2000);
    wait_ms(1999);
    assert_int_equal(status().attempts, 0);
    wait_ms(1);
    assert_int_equal(status().attempts, 1);
}

TEST(news_waits_for_whoever_is_away_and_outlasts_any_number_of_sounds) {
    start_passing(NULL);
    choose_thing("suitcase");
    assert_int_equal(count_events(0, "discovery"), 1);
    assert_int_equal(count_events(1, NULL), 0);
    choose_thing("album");
    press("app.lift");
    for (int count = 0; count < 100; count++) {
        press("piece.1");
        press(count % 2 == 0 ? "frame.1" : "frame.2");
    }
    press("app.pass");
    assert_int_equal(count_events(0, NULL) + count_events(1, NULL), 0);
    press("app.lift");
    assert_int_equal(count_events(0, NULL), 0);
    assert_int_equal(count_events(1, "discovery"), 1);
}

TEST(a_solve_calls_the_partner_back_and_its_news_ends_with_the_puzzle) {
    start_passing("trunk_lock");
    press("app.lift");
    static const char *const DIALS[] = {"dial.1", "dial.3", "dial.2", "dial.4"};
    static const int32_t ANSWERS[] = {4, 2, 7, 9};
    for (int index = 0; index < 4; index++) {
        if (index == 2) {
            hand_over();
        }
        escape_value value = {.kind = ESCAPE_VALUE_INTEGER, .integer = ANSWERS[index]};
        perform(app_apply(
            apps[holder()],
            (escape_action){.node = DIALS[index], .verb = ESCAPE_VERB_SET, .value = value}));
    }
    assert_null(shown("app.together"));
    press("latch");
    wait_ms(LONGEST_HOLD_MS + 1000);
    assert_string_equal(shown("app.together")->label,
                        "Ada can look now, until the curtain next falls.");
    assert_int_equal(count_events(1, "puzzle_solved"), 1);
    press("continue");
    local_pass(local);
    local_lift(local, clock_ms);
    assert_int_equal(count_events(0, "puzzle_solved"), 0);
}

TEST(too_much_news_loses_only_the_oldest) {
    start_passing("trunk_lock");
    press("app.lift");
    for (int count = 0; count < 50; count++) {
        press("tools.pause");
        press("pause.resume");
    }
    press("tools.pause");
    hand_over();
    escape_event event;
    int count = 0;
    while (local_next_event(local, 1, &event)) {
        count++;
    }
    assert_in_range(count, 17, 32);
    assert_string_equal(event.name, "paused");
}

TEST(a_ping_has_its_whole_time_after_the_curtain) {
    start_passing("trunk_lock");
    press("app.lift");
    local_point(local, 0, ESCAPE_POINTER_PING, (escape_point){200, 400});
    wait_ms(4900);
    press("app.pass");
    wait_ms(60000);
    press("app.lift");
    wait_ms(4999);
    assert_int_equal(shown("ping.1")->x, 200);
    wait_ms(1);
    hand_over();
    assert_null(shown("ping.1"));
}

TEST(one_choice_begins_a_puzzle_behind_the_curtain_for_its_explorer) {
    start_passing(NULL);
    hand_over();
    choose_thing("album");
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);
    assert_int_equal(local_curtain(local, 0), CURTAIN_TO_LIFT);
    assert_only_curtain(views[0]);
    assert_only_curtain(views[1]);
    press("app.lift");
    assert_int_equal(count_events(0, "partner_ready"), 0);
}

TEST(a_hold_latches_only_in_one_window) {
    Plan plan = {.puzzle = escape_puzzle_find("love_letter_cipher"),
                 .sharing = SHARING_TWO_WINDOWS};
    start((LocalSetup){.plan = plan});
    assert_true(node_can(escape_view_find(views[1], "lamp"), ESCAPE_VERB_HOLD));
    assert_null(escape_view_find(views[1], "app.pass"));
    assert_int_equal(status().extended_timing, 0);

    start_passing("love_letter_cipher");
    assert_int_equal(status().extended_timing, 1);
    press("app.lift");
    hand_over();
    assert_int_equal(shown("lamp")->verbs,
                     ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS) | ESCAPE_VERB_BIT(ESCAPE_VERB_SET));
    press("lamp");
    hand_over();
    hand_over();
    assert_int_equal(shown("lamp")->value, 1);
}

static size_t save_of(escape_setup setup, uint8_t save[ESCAPE_SAVE_BYTES]) {
    escape_game *game = NULL;
    void *memory = test_malloc(escape_game_size(NULL));
    size_t length = 0;
    assert_int_equal(escape_game_create(&setup, memory, escape_game_size(NULL), &game), ESCAPE_OK);
    assert_int_equal(escape_game_save(game, save, ESCAPE_SAVE_BYTES, &length), ESCAPE_OK);
    test_free(memory);
    return length;
}

TEST(each_name_in_a_save_has_its_seat_again) {
    static const struct {
        const char *names[2];
        uint32_t adas_seat;
    } CASES[] = {{{"Ada", "Bo"}, 0}, {{"Bo", "Ada"}, 1},    {{"Cy", "Ada"}, 1}, {{"Bo", "Cy"}, 1},
                 {{"Cy", "Bo"}, 0},  {{BOT_NAME, "Cy"}, 1}, {{"Cy", "Di"}, 0}};
    static uint8_t save[ESCAPE_SAVE_BYTES];
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        escape_setup setup = escape_story_setup();
        memcpy(setup.names, CASES[index].names, sizeof setup.names);
        start((LocalSetup){
            .plan.sharing = SHARING_ONE_WINDOW, .save = save, .save_length = save_of(setup, save)});
        uint32_t seat = CASES[index].adas_seat;
        assert_int_equal(local_first_seat(local), seat);
        assert_string_equal(status().names[seat], "Ada");
        assert_string_equal(status().names[1 - seat], "Bo");
    }
}

TEST(a_save_from_a_lobby_needs_one_press) {
    static uint8_t save[ESCAPE_SAVE_BYTES];
    escape_setup setup = escape_story_setup();
    setup.lobby = 1;
    start((LocalSetup){
        .plan.sharing = SHARING_ONE_WINDOW, .save = save, .save_length = save_of(setup, save)});
    press("lobby.ready");
    assert_int_equal(status().phase, ESCAPE_PHASE_EXPLORING);
}

TEST(a_game_with_the_bot_takes_its_timing_from_the_comfort) {
    Settings settings = {.name = "Ada", .comforts[COMFORT_EXTENDED_TIMING] = 1};
    start((LocalSetup){.settings = &settings});
    assert_int_equal(status().extended_timing, 1);
    local_follow_settings(local, &PLAYERS[0]);
    assert_int_equal(status().extended_timing, 0);
}

/* False once the bot that has the screen has nothing more to do or say. */
static bool let_holder_move(void) {
    uint32_t seat = holder();
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(status().puzzle, &puzzle);
    BotMove move = bot_move(bots[seat], views[seat], puzzle.id);
    if (move.sentence != NULL) {
        bot_hear(bots[1 - seat], move.sentence);
    }
    if (move.action != NULL) {
        perform(app_apply(apps[seat], *move.action));
    }
    bool is_held = local_deadline(local) <= clock_ms + LONGEST_HOLD_MS;
    wait_ms(PACE_MS);
    return move.action != NULL || move.sentence != NULL || is_held;
}

static void play_until(uint32_t phase) {
    for (int step = 0; step < 3000 && status().phase != phase; step++) {
        assert_only_curtain(views[1 - holder()]);
        if (shown("app.lift") != NULL) {
            assert_only_curtain(views[holder()]);
            wait_ms(5000);
            press("app.lift");
        } else if (!let_holder_move()) {
            /* Nobody has to pass only so that the other can press Continue. */
            assert_true(status().phase <= ESCAPE_PHASE_PUZZLE);
            press("app.pass");
        }
    }
    assert_int_equal(status().phase, phase);
}

TEST(a_photo_that_the_partner_left_open_does_not_hold_the_pair_back) {
    start_passing("trunk_lock");
    press("app.lift");
    press("tools.photo");
    play_until(ESCAPE_PHASE_SOLVED);
    press("photo.1");
    assert_null(shown("continue"));
    hand_over();
    press("continue");
    assert_int_equal(status().phase, ESCAPE_PHASE_ENDED);
}

static void assert_replays(void) {
    local_finish(local);
    void *memory = test_malloc(escape_game_size(NULL));
    escape_game *game = NULL;
    size_t offset = 0;
    assert_int_equal(
        escape_replay_open(replay, replay_length, &offset, memory, escape_game_size(NULL), &game),
        ESCAPE_OK);
    while (offset < replay_length) {
        assert_int_equal(escape_replay_step(game, replay, replay_length, &offset), ESCAPE_OK);
    }
    assert_int_equal(escape_game_hash(game), escape_game_hash(local_game(local)));
    test_free(memory);
}

TEST(the_whole_attic_can_be_finished_in_one_window) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        start((LocalSetup){.plan = {.mode = seed == 0 ? ESCAPE_MODE_STORY : ESCAPE_MODE_REMIX,
                                    .role = seed % 2,
                                    .sharing = SHARING_ONE_WINDOW,
                                    .room = 1,
                                    .seed = seed}});
        app_set_seed(apps[0], "7");
        app_set_seed(apps[1], "7");
        play_until(ESCAPE_PHASE_ENDED);
        assert_non_null(shown("ending"));
        assert_non_null(shown("app.chosen_seed"));
        assert_int_equal(status().solved_count, 5);
        assert_replays();
    }
}

static int take_memory(void **state) {
    (void)state;
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        apps[seat] = malloc(app_size());
        bots[seat] = malloc(bot_size());
    }
    local = malloc(local_size());
    return local == NULL;
}

static int free_memory(void **state) {
    (void)state;
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        free(apps[seat]);
        free(bots[seat]);
    }
    free(local);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_curtain_holds_nothing_of_the_game_and_only_its_button_lifts_it),
        cmocka_unit_test(the_clock_stands_still_behind_the_curtain),
        cmocka_unit_test(news_waits_for_whoever_is_away_and_outlasts_any_number_of_sounds),
        cmocka_unit_test(a_solve_calls_the_partner_back_and_its_news_ends_with_the_puzzle),
        cmocka_unit_test(too_much_news_loses_only_the_oldest),
        cmocka_unit_test(a_ping_has_its_whole_time_after_the_curtain),
        cmocka_unit_test(one_choice_begins_a_puzzle_behind_the_curtain_for_its_explorer),
        cmocka_unit_test(a_hold_latches_only_in_one_window),
        cmocka_unit_test(each_name_in_a_save_has_its_seat_again),
        cmocka_unit_test(a_save_from_a_lobby_needs_one_press),
        cmocka_unit_test(a_game_with_the_bot_takes_its_timing_from_the_comfort),
        cmocka_unit_test(a_photo_that_the_partner_left_open_does_not_hold_the_pair_back),
        cmocka_unit_test(the_whole_attic_can_be_finished_in_one_window),
    };
    return cmocka_run_group_tests(tests, take_memory, free_memory);
}
