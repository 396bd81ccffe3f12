/* What a bot makes of a person's own words. */
#include "library/company.h"

TEST(a_picture_and_its_frame) {
    static const char *const SENTENCES[] = {"Frame 3 is the train.",
                                            "TRAIN IN 3",
                                            "put the train in frame three please",
                                            "3: train",
                                            "the third frame is that train one",
                                            "frame3 trains",
                                            "three is platform two, goodbye",
                                            "Frame 3 says \xE2\x80\x9CPlatform 2\xE2\x80\x9D"};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        start_with_bot("torn_photos", EXPLORER);
        say_clearly(SENTENCES[index]);
        assert_nested("piece", "train", "frame.3");
    }
}

TEST(pictures_without_a_frame_or_several_at_once) {
    start_with_bot("torn_photos", EXPLORER);
    say_clearly("two wheels, one ditch");
    assert_nested("piece", "bicycle", "frame.1");
    say_clearly("4 wedding cake, 9 kite");
    assert_nested("piece", "cake", "frame.4");
    assert_nested("piece", "kite", "frame.9");
    assert_contains(say("the snowman"), "I have no snowman");
}

TEST(gears_by_size_or_by_teeth) {
    static const char *const SENTENCES[][2] = {
        {"small, large, medium", "ok"},
        {"right copper, left small", "the big one in the middle"},
        {"8 16 12", "there are six, eight, twelve, sixteen and twenty"},
        {"6 8 12 16 20", "left brass 8 teeth, middle iron 16 teeth, right copper 12 teeth"}};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        start_with_bot("music_box", EXPLORER);
        say_clearly(SENTENCES[index][0]);
        say_clearly(SENTENCES[index][1]);
        assert_nested("gear", "gear_small", "spindle.1");
        assert_nested("gear", "gear_large", "spindle.2");
        assert_nested("gear", "gear_medium", "spindle.3");
    }
}

TEST(the_bot_does_not_know_teeth_from_sizes_until_it_is_told) {
    start_with_bot("music_box", EXPLORER);
    assert_contains(say("left has 8 teeth"), "Which size");
    assert_nested("gear", "gear_small", "");
}

TEST(a_word_for_the_candle) {
    static const char *const CASES[][2] = {
        {"ROSES", "\"roses\""},
        {"move the candle to roses please", "\"roses\""},
        {"hold the candle behind the word warm", "\"warm\""},
        {"now put the candle behind candle", "\"candle\""},
        {"try \"the\"", "\"the\""},
        {"is", "\"is\""},
        {"dull is shimmering", "\"dull\""},
    };
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        start_with_bot("love_letter_cipher", EXPLORER);
        say_clearly(CASES[index][0]);
        assert_contains(node(EXPLORER, "flame")->label, CASES[index][1]);
        assert_string_equal(node(EXPLORER, "entry")->text, "");
    }
}

TEST(the_hidden_word) {
    static const char *const SENTENCES[] = {
        "rosalind",        "It's Rosalind!",        "r o s a l i n d",
        "R-O-S-A-L-I-N-D", "write rosalind please", "I think the word is \"Rosalind\""};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        start_with_bot("love_letter_cipher", EXPLORER);
        say_clearly(SENTENCES[index]);
        assert_string_equal(node(EXPLORER, "entry")->text, "ROSALIND");
    }
}

TEST(numbers_for_the_dials) {
    static const char *const SENTENCES[][2] = {
        {"7", "nine"},
        {"dial four is nine", "2 is 7"},
        {"Dial 2: 7, dial 4: 9", "thanks"},
        {"4729", "ok"},
        {"7 9", "ok"},
        {"7 and 9", "ok"},
        {"days in the week of his leave", "your fourth dial is how many lives a cat has"},
        {"try seven", "set dial 4 to 9"}};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        start_with_bot("trunk_lock", ANALYST);
        say_clearly(SENTENCES[index][0]);
        say_clearly(SENTENCES[index][1]);
        assert_int_equal(node(EXPLORER, "dial.2")->value, 7);
        assert_int_equal(node(EXPLORER, "dial.4")->value, 9);
    }
}

TEST(the_latch_is_pulled_only_when_the_person_says) {
    start_with_bot("trunk_lock", ANALYST);
    assert_contains(say("what was my dial 3?"), "tango");
    assert_ok(set(EXPLORER, "dial.1", 4));
    assert_ok(set(EXPLORER, "dial.3", 2));
    say("4729");
    say("wait, not ready");
    assert_false(is_moving(node(EXPLORER, "latch")));
    say_clearly("Ready!");
    assert_true(is_moving(node(EXPLORER, "latch")));
}

TEST(letters_and_names_for_the_list) {
    static const char *const LETTERS[] = {"m", "it's an A", "line 3 is r", "I found an i.",
                                          "the jewellery box has E under it"};
    start_with_bot("secret_message", ANALYST);
    for (int index = 0; index < LENGTH_OF(LETTERS); index++) {
        say_clearly(LETTERS[index]);
    }
    for (const char *letter = "jame"; *letter != '\0'; letter++) {
        say_clearly((char[]){*letter, '\0'});
    }
    assert_contains(say("S"), "M A R I E J A M E S");
    say_clearly("her name is Marie");
    assert_string_equal(node(ANALYST, "entry")->text, "");
    say_clearly("his name is james");
    assert_string_equal(node(ANALYST, "entry")->text, "JAMES");
}

TEST(a_correction_is_about_the_last_thing_done) {
    start_with_bot("torn_photos", EXPLORER);
    say_clearly("the kite");
    say_clearly("No wait, it's the bike");
    assert_nested("piece", "bicycle", "frame.1");

    start_with_bot("music_box", EXPLORER);
    say_clearly("right, the tiny one on the left");
    say_clearly("sorry, small");
    assert_nested("gear", "gear_small", "spindle.1");

    start_with_bot("trunk_lock", EXPLORER);
    say_clearly("3");
    say_clearly("actually 4");
    assert_int_equal(node(ANALYST, "dial.1")->value, 4);
    assert_contains(say("dial 2 is 7"), "yours to turn");

    start_with_bot("secret_message", ANALYST);
    say_clearly("N");
    say_clearly("oops, M");
    assert_contains(say("what do we have so far?"), "M _ _ _ _ _ _ _ _ _.");
}

TEST(a_question_that_it_cannot_place_gets_all_that_it_sees) {
    start_with_bot("torn_photos", EXPLORER);
    const char *answer = say("what pictures are left?");
    assert_contains(answer, "a wedding cake");
    assert_lacks(answer, "Sorry");
}

TEST(every_bot_says_what_it_needs_repeats_itself_and_lets_small_talk_pass) {
    for (uint32_t round = 0; escape_puzzle_at(round / 2) != NULL; round++) {
        escape_setup setup = escape_remix_setup(round);
        setup.puzzle = escape_puzzle_at(round / 2);
        start(setup);
        char opening[4 * BOT_SENTENCE_SIZE + 1] = "";
        strncpy(opening, seat_bot(round % 2), sizeof opening - 1);
        assert_true(strlen(opening) > 10);
        uint64_t before = hash();
        assert_string_equal(listen_to_bot(), "");
        assert_string_equal(say("Hello! Thanks."), "Any time.\n");
        assert_string_equal(say("ok"), "");
        assert_contains(say("purple monkeys dance"), "did not follow");
        assert_contains(say("\xE6\x9D\x8E\xE6\x98\x8E"), opening);
        assert_string_equal(reply("again"), opening);
        say(repeated('z', 1500));
        assert_int_equal(hash(), before);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_and_its_frame),
        cmocka_unit_test(pictures_without_a_frame_or_several_at_once),
        cmocka_unit_test(gears_by_size_or_by_teeth),
        cmocka_unit_test(the_bot_does_not_know_teeth_from_sizes_until_it_is_told),
        cmocka_unit_test(a_word_for_the_candle),
        cmocka_unit_test(the_hidden_word),
        cmocka_unit_test(numbers_for_the_dials),
        cmocka_unit_test(the_latch_is_pulled_only_when_the_person_says),
        cmocka_unit_test(letters_and_names_for_the_list),
        cmocka_unit_test(a_correction_is_about_the_last_thing_done),
        cmocka_unit_test(a_question_that_it_cannot_place_gets_all_that_it_sees),
        cmocka_unit_test(every_bot_says_what_it_needs_repeats_itself_and_lets_small_talk_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
