/* A game with something of everything in it. */
#include "library/keepsake.h"

#include "library/couple.h"
#include "library/parlour.h"

void play_keepsake_game(void) {
    static const escape_point LINE[] = {{1, 2}, {300, 400}, {1000, 1000}};
    escape_setup setup = escape_remix_setup(1942);
    setup.names[0] = "Zo\xC3\xAB";
    setup.names[1] = "O'Brien";
    start(setup);
    for (uint32_t solved = 0; solved < 5; solved++) {
        play_until(ESCAPE_PHASE_PUZZLE, solved);
        if (solved % 3 == 0) {
            assert_ok(press(0, "tools.hint"));
        }
        if (solved == 3) {
            assert_ok(press(1 - status().explorer, "latch"));
        }
        assert_ok(press(solved % 2, "tools.photo"));
    }
    assert_ok(press(status().explorer, "keepsake.1"));
    assert_ok(type(0, "tools.note", "Ask about the medal"));
    assert_ok(mark(1, 250, 750));
    assert_ok(press(1, "photo.4"));
    assert_ok(draw(1, LINE, 3));
}

void play_keepsake_couple(void) {
    begin_profile();
    set_in_profile("milestone", "anniversary");
    set_in_profile("word", "Lighthouse");
    set_in_profile("memory", "The last ferry");
    set_in_profile("song", "waltz");
    set_in_profile("uploaded_photos.0.id", "pier");
    set_in_profile("uploaded_photos.0.caption", "On the pier");
    start_with_master(NULL);
    for (uint32_t solved = 0; solved < 4; solved++) {
        play_until(ESCAPE_PHASE_PUZZLE, solved);
        assert_ok(press(solved % 2, "tools.photo"));
    }
    chat(1, "haha");
    assert_ok(tell_text("advice.words", "Take a breath, Ada."));
    assert_ok(tell_number("override.ease", 1));
    assert_ok(tell_number("override.hint", 1));
}

void play_keepsake_trials(void) {
    start(escape_trials_setup(1942));
    SoloPlayer player = seat_player(WEAK_PLAYER);
    for (int round = 0; round < 60; round++) {
        assert_true(solo_play_round(&player));
    }
    solo_open_case(&player, BALANCE_KIND);
    assert_ok(press(0, "reflect"));
    assert_ok(press(0, "again"));
    assert_ok(press(0, "token.1"));
    assert_ok(press(0, "begin"));
    wait_ms(SECONDS(3));
    assert_ok(set(0, "slider.2", 7));
}
