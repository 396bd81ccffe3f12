/* Nook on this device, through the app: whose a key is, what the host tells it, and its progress.
 */
#include "app/focus.h"
#include "app/local.h"
#include "app/nodes.h"

#include <escape/nook.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

enum {
    SETTLED_MS = 6000
};

typedef struct Save {
    size_t length;
    uint8_t bytes[ESCAPE_NOOK_SAVE_BYTES];
} Save;

static App *app;
static LocalGame *local;
static const escape_view *view;
static int64_t clock_ms;
static Save saves[2];

static void refresh(void) {
    const BotReplies *replies = NULL;
    view = app_compose(app, local_view(local, 0, &replies), NULL);
}

static escape_result try_to_start(uint32_t mode, const Save *save) {
    Settings settings = app_usual_settings();
    memcpy(settings.name, "Ada", sizeof "Ada");
    LocalSetup setup = {.plan = app_offer_solo(app_start(app, &settings), mode, false).plan,
                        .settings = &settings,
                        .save = save != NULL ? save->bytes : NULL,
                        .save_length = save != NULL ? save->length : 0};
    clock_ms = 0;
    return local_start(local, &setup, &local);
}

static void start(uint32_t mode, const Save *save) {
    assert_int_equal(try_to_start(mode, save), ESCAPE_OK);
    app_set_session(app, SESSION_SOLO, 0);
    refresh();
}

static void keep(Save *save) {
    assert_int_equal(
        escape_game_save(local_game(local), save->bytes, sizeof save->bytes, &save->length),
        ESCAPE_OK);
}

static void perform(Effect effect) {
    if (effect.kind == EFFECT_ACT) {
        assert_int_equal(local_apply(local, &effect.action), ESCAPE_OK);
    } else {
        assert_int_equal(effect.kind, EFFECT_NONE);
    }
    refresh();
}

static void press(const char *id) {
    perform(app_activate(app, id));
}

static void press_key(int key) {
    perform(app_give_input(app, ESCAPE_INPUT_KEY, key, (escape_point){0, 0}));
}

static void wait_for(int64_t span_ms) {
    clock_ms += span_ms;
    local_advance(local, clock_ms);
    refresh();
}

static void command(const char *text) {
    press_key('/');
    perform(app_apply(app, (escape_action){.node = "command",
                                           .verb = ESCAPE_VERB_SET,
                                           .value = {.kind = ESCAPE_VALUE_TEXT, .text = text}}));
}

static const escape_node *shown(const char *id) {
    return escape_view_find(view, id);
}

/* Two pieces, side by side. */
static void begin_jigsaw(void) {
    char code[ESCAPE_NOOK_CODE_SIZE];
    start(ESCAPE_MODE_NOOK, NULL);
    escape_nook_code(2, 0, 1, code);
    assert_int_equal(local_give_challenge(local, code), ESCAPE_OK);
    refresh();
    press("begin");
}

static void fit_left_piece(void) {
    command("select left");
    command("place 1 1");
    wait_for(SETTLED_MS);
}

static int64_t played_ms(void) {
    escape_status status = {.size = sizeof status};
    escape_game_status(local_game(local), &status);
    return status.played_ms;
}

/* ---- The table -------------------------------------------------------------------------- */

TEST(a_played_table_takes_every_key_but_its_tools_and_the_ways_out) {
    const int back_tab = ESCAPE_KEY_TAB + ESCAPE_KEY_SHIFT;
    begin_jigsaw();
    assert_true(view_table_takes_key(view, ' ') && view_table_takes_key(view, 'r') &&
                view_table_takes_key(view, ESCAPE_KEY_TAB));
    assert_false(view_table_takes_key(view, 'h') || view_table_takes_key(view, 'H') ||
                 view_table_takes_key(view, ESCAPE_KEY_ESCAPE) ||
                 view_table_takes_key(view, back_tab));
    press_key(ESCAPE_KEY_TAB);
    assert_true(view_table_takes_key(view, back_tab));
    press("tools.more");
    assert_false(view_table_takes_key(view, ' '));
}

TEST(going_back_closes_a_dialog_then_lets_go_of_a_piece_and_then_opens_the_menu) {
    begin_jigsaw();
    press_key(ESCAPE_KEY_TAB);
    press("tools.more");
    perform(app_back(app));
    assert_null(shown("dialog.close"));
    assert_true(node_is(view_table(view), ESCAPE_STATE_SELECTED));
    perform(app_back(app));
    assert_false(node_is(view_table(view), ESCAPE_STATE_SELECTED) || app_covers_game(app));
    perform(app_back(app));
    assert_string_equal(shown("app.leave")->label, "Leave Nook");
    assert_false(view_table_takes_key(view, ' '));
    assert_int_equal(app_give_input(app, ESCAPE_INPUT_KEY, ' ', (escape_point){0, 0}).kind,
                     EFFECT_NONE);
}

TEST(the_focus_passes_over_a_table_that_is_only_looked_at) {
    Focus focus = focus_start();
    start(ESCAPE_MODE_NOOK, NULL);
    for (uint32_t step = 0; step < view->node_count; step++) {
        focus_move(&focus, view, DIRECTION_NEXT);
        assert_int_not_equal(focus_follow(&focus, view)->role, ESCAPE_ROLE_TABLE);
    }
    press("lesson");
    assert_ptr_equal(focus_follow(&focus, view), view_table(view));
}

TEST(the_hosts_three_buttons_are_effects) {
    char code[ESCAPE_NOOK_CODE_SIZE];
    escape_nook_code(2, 0, 1, code);
    begin_jigsaw();
    fit_left_piece();
    command("select right");
    command("place 2 1");
    wait_for(SETTLED_MS);
    assert_int_equal(app_activate(app, "host.export").kind, EFFECT_EXPORT_PICTURE);
    Effect sharing = app_activate(app, "host.share");
    assert_int_equal(sharing.kind, EFFECT_SHARE_CODE);
    assert_string_equal(strrchr(sharing.text, ' ') + 1, code);
    press("leave");
    assert_int_equal(app_activate(app, "host.photo").kind, EFFECT_CHOOSE_PHOTO);
    assert_null(local_frame(local, 0));
}

TEST(a_frame_is_due_on_the_callers_clock_whatever_a_saves_says) {
    begin_jigsaw();
    wait_for(SETTLED_MS);
    keep(&saves[0]);
    start(ESCAPE_MODE_NOOK, &saves[0]);
    wait_for(100);
    press_key('+');
    const escape_frame *frame = local_frame(local, 0);
    assert_int_equal(frame->next_ms, 101);
    assert_int_not_equal(frame->still_count, 0);
    assert_int_equal(local_frame(local, frame->still_version)->still_count, 0);
}

/* ---- What the host tells it ------------------------------------------------------------- */

TEST(colours_are_asked_for_once_and_name_the_pieces) {
    uint8_t pixels[ESCAPE_NOOK_SWATCH * ESCAPE_NOOK_SWATCH][3] = {{0}};
    for (int index = 0; index < ESCAPE_NOOK_SWATCH * ESCAPE_NOOK_SWATCH; index++) {
        bool is_left = index % ESCAPE_NOOK_SWATCH < ESCAPE_NOOK_SWATCH / 2;
        pixels[index][is_left ? 0 : 2] = UINT8_MAX;
    }
    begin_jigsaw();
    assert_true(local_frame(local, 0)->needs_colours);
    local_give_colours(local, (const uint8_t *)pixels);
    assert_false(local_frame(local, 0)->needs_colours);
    command("select left");
    assert_non_null(strstr(shown("brief")->label, "red"));
    command("select right");
    assert_non_null(strstr(shown("brief")->label, "blue"));
}

TEST(a_photo_gives_the_board_its_name_and_shape) {
    start(ESCAPE_MODE_NOOK, NULL);
    assert_int_equal(local_give_photo(local, "../notes", 600, 800), ESCAPE_BAD_VALUE);
    assert_int_equal(local_give_photo(local, "photo_ab12", 600, 800), ESCAPE_OK);
    const escape_frame *frame = local_frame(local, 0);
    assert_string_equal(frame->picture, "photo_ab12");
    assert_in_range(100 * frame->board_width / frame->board_height, 74, 75);
}

TEST(a_finished_room_opens_its_picture_and_no_other) {
    start(ESCAPE_MODE_NOOK, NULL);
    local_open_pictures(local, NULL, 0, 1U << 2);
    press("leave");
    while (strcmp(shown("shelf")->text, "The three rooms") != 0) {
        press("shelf");
    }
    assert_int_equal(shown("picture.1")->verbs | shown("picture.3")->verbs, 0);
    assert_int_not_equal(shown("picture.2")->verbs, 0);
}

TEST(the_clock_stands_while_the_player_is_away) {
    begin_jigsaw();
    press_key(ESCAPE_KEY_TAB);
    wait_for(1000);
    local_set_present(local, false);
    int64_t before_ms = played_ms();
    wait_for(SETTLED_MS);
    assert_int_equal(played_ms(), before_ms);
    local_set_present(local, true);
    press_key(ESCAPE_KEY_TAB);
    wait_for(1000);
    assert_int_equal(played_ms(), before_ms + 1000);
}

TEST(a_terminal_offers_patterns_only_in_nook) {
    const uint32_t modes[] = {ESCAPE_MODE_TRIALS, ESCAPE_MODE_NOOK};
    for (int is_nook = 0; is_nook <= 1; is_nook++) {
        start(modes[is_nook], NULL);
        press("app.menu");
        press("app.settings");
        int count = 0;
        FOR_EACH_IN(node, view, ESCAPE_REGION_DIALOG) {
            count += strcmp(node->label, COMFORTS[COMFORT_PATTERNS].label) == 0;
        }
        assert_int_equal(count, is_nook);
    }
    Settings settings = app_usual_settings();
    settings.comforts[COMFORT_CONTRAST] = 1;
    assert_int_equal(local_frame(local, 0)->style, 0);
    local_follow_settings(local, &settings);
    assert_int_equal(local_frame(local, 0)->style, ESCAPE_STYLE_BLACK_EDGES);
}

TEST(another_game_is_told_nothing) {
    start(ESCAPE_MODE_TRIALS, NULL);
    keep(&saves[0]);
    assert_int_equal(local_give_photo(local, "photo_a", 1, 1), ESCAPE_NOT_NOW);
    local_set_present(local, false);
    local_open_pictures(local, saves[0].bytes, saves[0].length, UINT32_MAX);
    assert_null(local_frame(local, 0));
    keep(&saves[1]);
    assert_memory_equal(&saves[0].bytes, &saves[1].bytes, saves[0].length);
}

/* ---- Progress --------------------------------------------------------------------------- */

TEST(a_move_is_progress_and_looking_is_not_until_the_client_may_close) {
    begin_jigsaw();
    local_note_stored(local);
    press_key(ESCAPE_KEY_TAB);
    press_key('+');
    wait_for(SETTLED_MS);
    assert_false(local_has_progress_to_store(local, false));
    assert_true(local_has_progress_to_store(local, true));
    fit_left_piece();
    assert_true(local_has_progress_to_store(local, false));
}

TEST(a_stored_save_is_ours_anothers_or_unreadable) {
    begin_jigsaw();
    keep(&saves[0]);
    fit_left_piece();
    keep(&saves[1]);
    start(ESCAPE_MODE_NOOK, &saves[0]);
    assert_false(local_has_progress_to_store(local, false));
    assert_int_equal(local_examine_stored(local, saves[0].bytes, saves[0].length), STORED_AS_LEFT);
    assert_int_equal(local_examine_stored(local, saves[1].bytes, saves[1].length),
                     STORED_BY_ANOTHER);
    assert_int_equal(local_examine_stored(local, saves[1].bytes, saves[1].length - 1),
                     STORED_UNREADABLE);
}

TEST(neither_solo_mode_takes_the_others_progress) {
    start(ESCAPE_MODE_TRIALS, NULL);
    keep(&saves[0]);
    start(ESCAPE_MODE_NOOK, NULL);
    keep(&saves[1]);
    assert_int_equal(local_examine_stored(local, saves[0].bytes, saves[0].length),
                     STORED_UNREADABLE);
    assert_int_equal(try_to_start(ESCAPE_MODE_NOOK, &saves[0]), ESCAPE_UNKNOWN_FORMAT);
    assert_int_equal(try_to_start(ESCAPE_MODE_TRIALS, &saves[1]), ESCAPE_UNKNOWN_FORMAT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_played_table_takes_every_key_but_its_tools_and_the_ways_out),
        cmocka_unit_test(
            going_back_closes_a_dialog_then_lets_go_of_a_piece_and_then_opens_the_menu),
        cmocka_unit_test(the_focus_passes_over_a_table_that_is_only_looked_at),
        cmocka_unit_test(the_hosts_three_buttons_are_effects),
        cmocka_unit_test(a_frame_is_due_on_the_callers_clock_whatever_a_saves_says),
        cmocka_unit_test(colours_are_asked_for_once_and_name_the_pieces),
        cmocka_unit_test(a_photo_gives_the_board_its_name_and_shape),
        cmocka_unit_test(a_finished_room_opens_its_picture_and_no_other),
        cmocka_unit_test(the_clock_stands_while_the_player_is_away),
        cmocka_unit_test(a_terminal_offers_patterns_only_in_nook),
        cmocka_unit_test(another_game_is_told_nothing),
        cmocka_unit_test(a_move_is_progress_and_looking_is_not_until_the_client_may_close),
        cmocka_unit_test(a_stored_save_is_ours_anothers_or_unreadable),
        cmocka_unit_test(neither_solo_mode_takes_the_others_progress),
    };
    app = malloc(app_size());
    local = malloc(local_size());
    int status = cmocka_run_group_tests(tests, NULL, NULL);
    free(app);
    free(local);
    return status;
}
