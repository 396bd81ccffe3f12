/* A person who only picks offered replies can finish each puzzle in each role, after a mistake
 * and with a fresh bot on the way. */
#include "library/company.h"

static const char *const PICTURES[] = {"bicycle", "umbrella", "train", "cake", "house",
                                       "piano",   "cradle",   "cat",   "kite"};
static const char *const KEEPSAKES[] = {"music box", "photo frame", "rosary", "inkwell",
                                        "jewel box", "journal",     "apron",  "mirror",
                                        "doily",     "glasses"};

static const char *after_the_verdict(void) {
    listen_to_bot();
    wait_ms(SECONDS(3));
    return listen_to_bot();
}

static void assert_solved(void) {
    assert_int_equal(status().solved_count, 1);
}

TEST(torn_photos_as_the_analyst) {
    start_practice("torn_photos");
    assert_contains(seat_bot(EXPLORER), "an umbrella");
    reply("Frame 1 is the cat");
    assert_ok(press(ANALYST, "frame.1"));
    assert_contains(after_the_verdict(), "slipped out");
    for (int frame = 1; frame <= LENGTH_OF(PICTURES); frame++) {
        if (frame == 5) {
            assert_lacks(seat_bot(EXPLORER), "bicycle");
        }
        reply(frame == 2 ? "Any ideas?" : PICTURES[frame - 1]);
        assert_ok(press(ANALYST, numbered("frame", frame)));
        after_the_verdict();
    }
    assert_solved();
}

TEST(torn_photos_as_the_explorer) {
    start_practice("torn_photos");
    const char *opening = seat_bot(ANALYST);
    assert_contains(opening, "Two wheels");
    assert_lacks(opening, "bicycle");
    assert_contains(reply("frame 9"), "string");
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "piece", "cat"), "frame.9"));
    assert_contains(after_the_verdict(), "slipped out. No harm done. Frame 9");
    for (int frame = 1; frame <= LENGTH_OF(PICTURES); frame++) {
        assert_ok(place(EXPLORER, id_by_art(EXPLORER, "piece", PICTURES[frame - 1]),
                        numbered("frame", frame)));
        after_the_verdict();
    }
    assert_solved();
}

TEST(music_box_as_the_analyst) {
    start_practice("music_box");
    seat_bot(EXPLORER);
    reply("tiny brass on the left");
    reply("large iron in the middle");
    assert_contains(reply("medium copper on the right"), "catch");
    assert_ok(press(ANALYST, "catch"));
    assert_contains(after_the_verdict(), "Which shall I change?");
    seat_bot(EXPLORER);
    reply("change the left");
    reply("small brass on the left");
    assert_ok(press(ANALYST, "catch"));
    after_the_verdict();
    assert_solved();
}

TEST(music_box_as_the_explorer) {
    start_practice("music_box");
    assert_contains(seat_bot(ANALYST), "iron, 16 teeth");
    assert_contains(reply("Release"), "still bare");
    assert_contains(reply("five tooth counts"), "6, 8, 12, 16 and 20");
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "gear_tiny"), "spindle.1"));
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "gear_large"), "spindle.2"));
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "gear_medium"), "spindle.3"));
    assert_string_equal(after_the_verdict(), "");
    reply("Release");
    assert_contains(after_the_verdict(), "Clunk");
    assert_ok(place(EXPLORER, id_by_art(EXPLORER, "gear", "gear_small"), "spindle.1"));
    reply("Release");
    after_the_verdict();
    assert_solved();
}

TEST(love_letter_as_the_analyst) {
    start_practice("love_letter_cipher");
    assert_contains(seat_bot(EXPLORER), "lamp");
    assert_ok(press(ANALYST, "lamp"));
    for (int count = 0; count < 8; count++) {
        reply("Hold it behind");
    }
    seat_bot(EXPLORER);
    assert_contains(reply("The word is ROSALIND"), "written ROSALIND");
    assert_ok(press(ANALYST, "seal"));
    assert_solved();
}

TEST(love_letter_as_the_explorer) {
    start_practice("love_letter_cipher");
    assert_contains(seat_bot(ANALYST), "\"Dearest\"");
    assert_ok(press(EXPLORER, "word.1"));
    assert_contains(listen_to_bot(), "Letter 4 is A.");
    assert_contains(reply("so far"), "_ _ _ A _ _ _ _");
    for (int word = 2; word <= 20; word++) {
        assert_ok(press(EXPLORER, numbered("word", word)));
    }
    assert_contains(seat_bot(ANALYST), "R O S A L I N D");
    assert_ok(type(EXPLORER, "entry", "rosalyn"));
    assert_contains(listen_to_bot(), "You have written ROSALYN");
    assert_ok(type(EXPLORER, "entry", "rosalind"));
    listen_to_bot();
    assert_solved();
}

TEST(trunk_lock_as_the_analyst) {
    start_practice("trunk_lock");
    const char *opening = seat_bot(EXPLORER);
    assert_contains(opening, "Days in the week");
    assert_lacks(opening, "seven");
    reply("Any ideas?");
    reply("Dial 3 is 3");
    assert_ok(set(ANALYST, "dial.2", 7));
    assert_ok(set(ANALYST, "dial.4", 9));
    assert_ok(press(ANALYST, "latch"));
    assert_contains(after_the_verdict(), "held fast");
    reply("change dial 3");
    reply("Dial 3 is 2");
    assert_ok(press(ANALYST, "latch"));
    after_the_verdict();
    assert_solved();
}

TEST(trunk_lock_as_the_explorer) {
    start_practice("trunk_lock");
    seat_bot(ANALYST);
    reply("Dial 2 is 6");
    reply("Dial 4 is 9");
    assert_contains(reply("Pull"), "still on nought");
    assert_ok(set(EXPLORER, "dial.1", 4));
    assert_ok(set(EXPLORER, "dial.3", 2));
    reply("Pull");
    assert_contains(after_the_verdict(), "held fast");
    seat_bot(ANALYST);
    reply("change dial 2");
    reply("Dial 2 is 7");
    reply("Pull");
    after_the_verdict();
    assert_solved();
}

TEST(secret_message_as_the_analyst) {
    start_practice("secret_message");
    seat_bot(EXPLORER);
    assert_contains(reply("Line 1 is the glasses"), ": S.");
    for (int line = 2; line <= LENGTH_OF(KEEPSAKES); line++) {
        reply(KEEPSAKES[line - 1]);
    }
    reply("back to line 1.");
    assert_contains(reply("music box"), "M A R I E J A M E S. Where does her name end?");
    reply("Her name is MARI.");
    assert_ok(type(ANALYST, "entry", "james"));
    assert_ok(press(ANALYST, "try"));
    reply("Her name is MARIE.");
    assert_ok(press(ANALYST, "try"));
    assert_solved();
}

TEST(secret_message_as_the_explorer) {
    start_practice("secret_message");
    assert_contains(seat_bot(ANALYST), "our waltz");
    for (int keepsake = 1; keepsake <= 15; keepsake++) {
        assert_ok(press(EXPLORER, numbered("keepsake", keepsake)));
    }
    for (int line = 1; line <= LENGTH_OF(KEEPSAKES); line++) {
        reply(line == 7 ? "globe" : KEEPSAKES[line - 1]);
    }
    assert_ok(type(EXPLORER, "entry", "marie"));
    assert_contains(listen_to_bot(), "stays shut");
    assert_contains(reply("back to line 7"), "Floury");
    reply("apron");
    assert_solved();
    assert_int_equal(status().attempts, 1);
}

TEST(between_puzzles_the_bot_finds_nothing_unless_it_is_asked) {
    start_story();
    play_until(ESCAPE_PHASE_SOLVED, 1);
    seat_bot(1);
    assert_int_equal(status().phase, ESCAPE_PHASE_SOLVED);
    assert_ok(press(0, "continue"));
    listen_to_bot();
    assert_ok(press(0, id_by_art(0, "thing", "hat_box")));
    listen_to_bot();
    assert_false(is_there(see_art(table_view(table, 0), "item", "key")));
    assert_contains(reply("hat box"), "I found the winding key.");
    assert_int_equal(status().phase, ESCAPE_PHASE_EXPLORING);
    assert_ok(press(0, id_by_art(0, "thing", "music_box")));
    listen_to_bot();
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);
}

TEST(the_bot_waits_out_a_pause_and_forgets_nothing) {
    start_practice("trunk_lock");
    seat_bot(EXPLORER);
    assert_ok(press(ANALYST, "tools.pause"));
    assert_string_equal(say("dial 1 is 4"), "");
    assert_ok(press(ANALYST, "pause.resume"));
    listen_to_bot();
    assert_int_equal(node(ANALYST, "dial.1")->value, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(torn_photos_as_the_analyst),
        cmocka_unit_test(torn_photos_as_the_explorer),
        cmocka_unit_test(music_box_as_the_analyst),
        cmocka_unit_test(music_box_as_the_explorer),
        cmocka_unit_test(love_letter_as_the_analyst),
        cmocka_unit_test(love_letter_as_the_explorer),
        cmocka_unit_test(trunk_lock_as_the_analyst),
        cmocka_unit_test(trunk_lock_as_the_explorer),
        cmocka_unit_test(secret_message_as_the_analyst),
        cmocka_unit_test(secret_message_as_the_explorer),
        cmocka_unit_test(between_puzzles_the_bot_finds_nothing_unless_it_is_asked),
        cmocka_unit_test(the_bot_waits_out_a_pause_and_forgets_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
