/* Sentences that a bot might half understand. It must answer each, and touch nothing. */
#include "library/company.h"

/* Each is said to a bot that `prepare` has just seated. */
static void assert_all_harmless(void (*prepare)(void), const char *const *sentences, int count) {
    int failures = 0;
    for (int index = 0; index < count; index++) {
        prepare();
        uint64_t before = hash();
        const char *answer = say(sentences[index]);
        if (hash() != before || answer[0] == '\0') {
            print_error("\"%s\" got: %s\n", sentences[index], answer);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static void with_the_kite_placed(void) {
    start_with_bot("torn_photos", EXPLORER);
    say_clearly("kite in 9");
}

TEST(no_picture_moves) {
    static const char *const SENTENCES[] = {"not the cat",
                                            "don't put the cat in 3",
                                            "the cat doesn't go there",
                                            "do you have a cat?",
                                            "is the cat in 3?",
                                            "where's the cat?",
                                            "can you see a train",
                                            "the cat or the piano",
                                            "the cat, or maybe the piano",
                                            "cat in 12",
                                            "the cat goes after the kite",
                                            "cat top left",
                                            "cat in the second to last frame",
                                            "cat in 3, no wait, 4",
                                            "swap the cat and the kite",
                                            "take the kite out",
                                            "the kite was a good guess",
                                            "it's not 1, the cat",
                                            "cat and piano in 4",
                                            "there is no cat",
                                            "I love cats",
                                            "the kite fits",
                                            "great, that's the kite in",
                                            "no cat",
                                            "skip the cat",
                                            "where's the key?",
                                            "anything but the cat",
                                            "I doubt it's the cat in 3",
                                            "frame 3? is it the cat?"};
    assert_all_harmless(with_the_kite_placed, SENTENCES, LENGTH_OF(SENTENCES));
}

static void with_no_gears_on(void) {
    start_with_bot("music_box", EXPLORER);
}

TEST(no_gear_moves) {
    static const char *const SENTENCES[] = {"not the tiny one",
                                            "the bigger one",
                                            "a brass one",
                                            "tiny iron",
                                            "the middle one",
                                            "is the small one brass?",
                                            "bigger than the tiny one",
                                            "the next smallest",
                                            "small or tiny on the left",
                                            "right, copper",
                                            "the very big one",
                                            "the smallest but one",
                                            "big mistake",
                                            "I need a little time",
                                            "the smallest is 6 teeth",
                                            "6, 8, 12, 16 and 20",
                                            "it isn't 8 teeth",
                                            "which is the biggest?",
                                            "the one after the smallest"};
    assert_all_harmless(with_no_gears_on, SENTENCES, LENGTH_OF(SENTENCES));
}

static void with_three_gears_on(void) {
    start_with_bot("music_box", ANALYST);
    for (int index = 1; index <= 3; index++) {
        assert_ok(place(EXPLORER, numbered("gear", index), numbered("spindle", index)));
    }
}

/* The wrong try that is under way ends, and no other follows it. */
static void assert_request_lapses(const char *sentence, const char *button) {
    say(sentence);
    assert_int_equal(node(ANALYST, button)->verbs, 0);
    say(sentence);
    wait_ms(SECONDS(5));
    listen_to_bot();
    assert_int_not_equal(node(ANALYST, button)->verbs, 0);
}

TEST(a_request_that_is_made_during_a_try_lapses_with_it) {
    with_three_gears_on();
    assert_request_lapses("Release the catch!", "catch");

    start_with_bot("trunk_lock", ANALYST);
    assert_ok(set(EXPLORER, "dial.1", 1));
    assert_ok(set(EXPLORER, "dial.3", 1));
    say("Dial 2 is 1");
    say("Dial 4 is 1");
    assert_request_lapses("Pull the latch!", "latch");
}

TEST(the_catch_is_not_released) {
    static const char *const SENTENCES[] = {"where does the small one go?",
                                            "what now?",
                                            "are you ready?",
                                            "nearly ready",
                                            "I'll try the huge one",
                                            "don't release it",
                                            "Release it. Wait!",
                                            "I'll tell you when to release it",
                                            "let me try",
                                            "now the iron one",
                                            "I need to go",
                                            "should I try?"};
    assert_all_harmless(with_three_gears_on, SENTENCES, LENGTH_OF(SENTENCES));
}

static void with_the_candle(void) {
    start_with_bot("love_letter_cipher", EXPLORER);
}

TEST(the_candle_stays_and_nothing_is_written) {
    static const char *const SENTENCES[] = {"not roses",           "don't try \"roses\"",
                                            "good work",           "okay, and?",
                                            "keep going",          "my light is on",
                                            "this is tricky",      "it's beautiful",
                                            "the word is glowing", "brilliant",
                                            "it isn't Rosalind",   "where is the candle?",
                                            "can you read this?",  "Rosalind! who is that?",
                                            "one is shimmering",   "what am I supposed to do"};
    assert_all_harmless(with_the_candle, SENTENCES, LENGTH_OF(SENTENCES));
}

static void with_dials_1_and_3(void) {
    start_with_bot("trunk_lock", EXPLORER);
}

static void with_dials_2_and_4(void) {
    start_with_bot("trunk_lock", ANALYST);
}

TEST(no_dial_turns) {
    static const char *const SENTENCES[] = {"mine are 7 and 9 I think",
                                            "dial 4 is the same riddle as my 3",
                                            "7 and 9 are mine",
                                            "my first dial is 7",
                                            "I set 7",
                                            "I've put 4 and 2",
                                            "one sec",
                                            "give me 2 minutes",
                                            "it's not 7",
                                            "7 or 8",
                                            "7, no, 8",
                                            "is it 7?",
                                            "one higher",
                                            "go up by 2",
                                            "dial 5 is 3",
                                            "I have two riddles",
                                            "which one?",
                                            "the first one is hard",
                                            "good one",
                                            "my cat is on the keyboard"};
    assert_all_harmless(with_dials_1_and_3, SENTENCES, LENGTH_OF(SENTENCES));
    assert_all_harmless(with_dials_2_and_4, SENTENCES, LENGTH_OF(SENTENCES));
    static const char *const TO_THE_ANALYST[] = {"dial 1 is 4",       "tango is 2",
                                                 "4 and 2",           "2 7",
                                                 "the seasons, so 4", "dial 4 isn't 8, it's 9",
                                                 "4 for dial 1"};
    assert_all_harmless(with_dials_2_and_4, TO_THE_ANALYST, LENGTH_OF(TO_THE_ANALYST));
}

static void with_every_letter_found(void) {
    start_with_bot("secret_message", EXPLORER);
    tell_keepsakes();
}

static void with_the_list(void) {
    start_with_bot("secret_message", ANALYST);
}

TEST(no_name_is_entered) {
    static const char *const SENTENCES[] = {
        "this is hard", "not Marie",       "tough",         "it's tough",        "hold on",
        "what a world", "bread and roses", "not the globe", "is there a globe?", "not after the E"};
    assert_all_harmless(with_every_letter_found, SENTENCES, LENGTH_OF(SENTENCES));
    assert_all_harmless(with_the_list, SENTENCES, LENGTH_OF(SENTENCES));
}

TEST(no_letter_is_noted) {
    static const char *const SENTENCES[] = {"it's not M",        "M or N",          "line 12 is M",
                                            "can u read line 3", "I need a minute", "what can I",
                                            "is it a B?"};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        with_the_list();
        say(SENTENCES[index]);
        assert_contains(say("what have we so far?"), "_ _ _ _ _ _ _ _ _ _.");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_picture_moves),
        cmocka_unit_test(no_gear_moves),
        cmocka_unit_test(a_request_that_is_made_during_a_try_lapses_with_it),
        cmocka_unit_test(the_catch_is_not_released),
        cmocka_unit_test(the_candle_stays_and_nothing_is_written),
        cmocka_unit_test(no_dial_turns),
        cmocka_unit_test(no_name_is_entered),
        cmocka_unit_test(no_letter_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
