#include "library/jigsaw.h"

#include <stdio.h>

Nook nook;
JigsawPlayer player;
escape_event last_event;

void open_nook(void) {
    escape_setup setup = escape_nook_setup(1);
    player = (JigsawPlayer){.dice = {1}};
    assert_ok(escape_game_create(&setup, &nook, sizeof nook, &player.game));
}

void lay_out(uint32_t piece_count, bool has_rotation) {
    open_nook();
    assert_true(jigsaw_begin(&player, piece_count, has_rotation, 5));
    Vector centre = plus(times(nook.cut.board, 1, 2), pixels(0, 60));
    camera_go(&nook, (Shot){centre, WHOLE}, false);
    pass_ms(SECOND_MS);
    count_events("");
}

escape_point xy(int x, int y) {
    return (escape_point){(int16_t)x, (int16_t)y};
}

escape_piece piece(int number) {
    return jigsaw_piece(&player, number);
}

escape_point spot_of(int number) {
    if (place_of(&nook, number) == PLACE_TRAY) {
        pass_ms(is_running(&nook, TIMER_GAP) ? CELEBRATION_MS : 0);
        tray_reveal(&nook, number);
        nook.tray.from = nook.tray.to;
    }
    return xy(piece(number).x, piece(number).y);
}

escape_point beside_home(int number, int across, int down) {
    return xy(piece(number).home_x + across, piece(number).home_y + down);
}

/* ---- Input ------------------------------------------------------------------------------ */

void pass_ms(int64_t span_ms) {
    jigsaw_wait(&player, span_ms);
}

void touch(int kind, int finger, escape_point at) {
    assert_ok(jigsaw_input(&player, kind, finger, at));
}

void mouse(int kind, escape_point at) {
    touch(kind, ESCAPE_MOUSE, at);
}

void tap_at(escape_point at) {
    touch(ESCAPE_INPUT_DOWN, FINGER, at);
    pass_ms(40);
    touch(ESCAPE_INPUT_UP, FINGER, at);
    pass_ms(40);
}

void hit_key(int key) {
    assert_ok(jigsaw_input(&player, ESCAPE_INPUT_KEY, key, xy(0, 0)));
}

void grab(int number) {
    escape_point at = spot_of(number);
    mouse(ESCAPE_INPUT_DOWN, at);
    carry_to(xy(at.x, at.y - 90));
    assert_true(is_held(&nook, number));
}

void carry_to(escape_point at) {
    mouse(ESCAPE_INPUT_MOVE, at);
    pass_ms(SNAP_MS + 50);
}

void let_go(void) {
    mouse(ESCAPE_INPUT_UP, player.pointer);
}

void put(int number, escape_point at) {
    grab(number);
    carry_to(at);
    let_go();
}

void fit(int number) {
    grab(number);
    while (piece(number).angle != 0) {
        mouse(ESCAPE_INPUT_SECOND, player.pointer);
    }
    carry_to(beside_home(number, 0, 0));
    let_go();
    pass_ms(SLOW_SNAP_MS + PLACED_MS);
    assert_int_equal(piece(number).state, ESCAPE_PIECE_LOCKED);
}

escape_result push(const char *id) {
    return jigsaw_press(&player, id);
}

static escape_result set_for(uint32_t seat, const char *id, int32_t number, const char *text) {
    escape_value value = {.kind = text != NULL ? ESCAPE_VALUE_TEXT : ESCAPE_VALUE_INTEGER,
                          .integer = number,
                          .text = text};
    return jigsaw_act(&player, seat, id, ESCAPE_VERB_SET, value);
}

escape_result choose(const char *id, int32_t value) {
    return set_for(0, id, value, NULL);
}

escape_result enter(const char *id, const char *text) {
    return set_for(0, id, 0, text);
}

escape_result host_sets(const char *id, int32_t value) {
    return set_for(ESCAPE_HOST, id, value, NULL);
}

escape_result host_says(const char *id, const char *text) {
    return set_for(ESCAPE_HOST, id, 0, text);
}

void set_option(Option option, int value) {
    if (seen("tools.more") != NULL) {
        assert_ok(push("tools.more"));
    }
    assert_ok(push("options"));
    for (int page = 0; page < DIALOG_PAGES && seen(numbered("option", (int)option + 1)) == NULL;
         page++) {
        assert_ok(push("dialog.next"));
    }
    assert_ok(choose(numbered("option", (int)option + 1), value));
    assert_ok(push("dialog.close"));
}

void give_colours(void) {
    char colours[3 * SWATCH_SIDE + 1] = "";
    for (size_t column = 0; column < SWATCH_SIDE; column++) {
        snprintf(colours + 3 * column, 4, "%s", column < SWATCH_SIDE / 2 ? "e11" : "12e");
    }
    for (int row = 1; row <= SWATCH_SIDE; row++) {
        assert_ok(host_says(numbered("colours", row), colours));
    }
}

/* ---- Looking ---------------------------------------------------------------------------- */

const escape_node *seen(const char *id) {
    static Block memory;
    const escape_view *view = NULL;
    escape_view_request request = {.size = sizeof request};
    assert_ok(escape_game_view(player.game, &request, &memory, sizeof memory, &view));
    return escape_view_find(view, id);
}

const char *brief(void) {
    return seen("brief")->label;
}

int count_events(const char *name) {
    escape_event event = {.size = sizeof event};
    int count = 0;
    while (escape_game_next_event(player.game, 0, NULL, &event) == ESCAPE_OK) {
        if (strcmp(event.name, name) == 0) {
            last_event = event;
            count++;
        }
    }
    return count;
}

const escape_frame *frame_now(void) {
    static Block memory[2];
    const escape_frame *frame = NULL;
    escape_frame_request request = {.size = sizeof request, .time_ms = now_in(&nook)};
    assert_ok(escape_table_frame(player.game, &request, memory, sizeof memory, &frame));
    return frame;
}

escape_mark mark_of(int number) {
    const escape_frame *frame = frame_now();
    for (uint32_t left = frame->mark_count; left > 0; left--) {
        const escape_mark *mark = &frame->marks[left - 1];
        if (mark->shape == ESCAPE_MARK_PIECE && mark->number == number) {
            return *mark;
        }
    }
    fail_msg("piece %d is not drawn", number);
    return (escape_mark){.text = ""};
}

int count_marks(int shape, Colour colour) {
    const escape_frame *frame = frame_now();
    int count = 0;
    for (uint32_t index = 0; index < frame->mark_count; index++) {
        count += frame->marks[index].shape == shape && frame->marks[index].colour >> 8 == colour;
    }
    return count;
}

/* ---- Storing ---------------------------------------------------------------------------- */

JigsawSave *save_jigsaw(void) {
    static JigsawSave saved;
    assert_ok(escape_game_save(player.game, saved.bytes, sizeof saved.bytes, &saved.length));
    return &saved;
}

escape_result load_jigsaw(const JigsawSave *saved) {
    return escape_game_load(saved->bytes, saved->length, &nook, sizeof nook, &player.game);
}

void play_keepsake_jigsaws(void) {
    lay_out(9, true);
    assert_true(jigsaw_finish(&player));
    assert_ok(host_says("photo", "photo_1a2b 4000 3000"));
    assert_ok(choose("size", size_for(24)));
    assert_ok(choose("rotation", 0));
    assert_ok(push("begin"));
    give_colours();
    set_option(OPTION_VISION, VISION_TRITANOPIA);
    fit(0);
    fit(1);
    put(14, beside_home(14, -150, 0));
    put(15, beside_home(15, -150, 0));
    fit(2);
    assert_ok(push("tools.undo"));
}
