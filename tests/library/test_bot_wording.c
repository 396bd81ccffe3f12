/* Everyday wording that a bot must follow, and what it says that it has done. */
#include "library/company.h"

typedef struct Exchange {
    const char *sentence;
    const char *answer; /* a part of it */
} Exchange;

/* Each is said to a fresh bot in a fresh game. */
static void assert_exchanges(const char *puzzle_id, uint32_t role, const Exchange *exchanges,
                             int count) {
    int failures = 0;
    for (int index = 0; index < count; index++) {
        start_with_bot(puzzle_id, role);
        const char *answer = say(exchanges[index].sentence);
        if (strstr(answer, exchanges[index].answer) == NULL) {
            print_error("\"%s\" got: %s\n", exchanges[index].sentence, answer);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

TEST(pictures_by_denial_and_position) {
    static const Exchange EXCHANGES[] = {
        {"not the cat, the teapot", "I have no teapot"},
        {"not the cat, the piano", "The piano is in frame 1."},
        {"the piano not the cat", "The piano is in frame 1."},
        {"the piano instead of the cat", "The piano is in frame 1."},
        {"frame 6 is not the cat, it's the piano", "The piano is in frame 6."},
        {"oops, no, the cat goes in the last frame. teapot in 8", "The cat is in frame 9."},
        {"oops, no, the cat goes in the last frame. piano in 8", "piano is in frame 8. The cat"},
        {"the last one is the kitty", "The cat is in frame 9."},
        {"the 3rd is the train", "The train is in frame 3."},
        {"can you put the train in three?", "The train is in frame 3."},
        {"frame 5 says 2 wheels, 1 ditch", "The bicycle is in frame 5."},
        {"2: dry, if we stood close 3: platform two", "frame 2. The train is in frame 3."},
        {"do you have a cat?", "I have the cat on the table."}};
    assert_exchanges("torn_photos", EXPLORER, EXCHANGES, LENGTH_OF(EXCHANGES));

    start_with_bot("torn_photos", EXPLORER);
    say_clearly("cat in 6");
    say_clearly("not the cat, the piano");
    assert_nested("piece", "piano", "frame.6");
    assert_nested("piece", "cat", "");
}

TEST(it_and_that_are_what_was_last_spoken_of) {
    start_with_bot("torn_photos", EXPLORER);
    say_clearly("do you have a cat?");
    assert_contains(say("8"), "The cat is in frame 8.");
    assert_contains(say("move it to 5"), "The cat is in frame 5.");
    assert_contains(say("sorry I was away. bike"), "The bicycle is in frame 1.");

    start_with_bot("trunk_lock", ANALYST);
    say_clearly("6");
    assert_contains(say("that should be 7"), "Dial 2 is on seven.");
    assert_contains(say("dial 2 is wrong"), "What number is my dial 2?");
}

TEST(every_picture_of_a_long_list_is_acknowledged) {
    start_with_bot("torn_photos", EXPLORER);
    const char *answer = say("bike, umbrella, train, cake, house, piano, cradle, cat, kite");
    for (int frame = 1; frame <= 9; frame++) {
        Sentence part = {""};
        sentence_add(&part, "is in frame %d.", frame);
        assert_contains(answer, part.text);
    }
}

TEST(captions_on_request) {
    static const Exchange EXCHANGES[] = {
        {"That must be the bicycle", "put the bicycle in frame 1"},
        {"read me all the captions", "1 says \"Two wheels, one ditch\". Frame 2 says \"Dry"},
        {"read me all the captions", "Frame 9 says \"It tugged"},
        {"I have a cat, a kite and a piano", "Frame 8 says \"Purring"},
        {"what about 4 and 5?", "4 says \"Three tiers, all iced\". Frame 5 says \"Our own"},
        {"and the last one?", "Frame 9 says \"It tugged"}};
    assert_exchanges("torn_photos", ANALYST, EXCHANGES, LENGTH_OF(EXCHANGES));
    start_with_bot("torn_photos", ANALYST);
    assert_lacks(say("That must be the bicycle"), "Which picture");
}

TEST(gears_by_comparison) {
    static const Exchange EXCHANGES[] = {
        {"the second smallest one", "The small brass is on the left."},
        {"the bigger of the two brass ones", "The small brass is on the left."},
        {"the smaller brass one on the right", "The tiny brass is on the right."},
        {"the smaller iron gear in the middle", "The large iron is in the middle."},
        {"2nd biggest on the last spindle", "The large iron is on the right."},
        {"the middle sized one", "The medium copper is on the left."},
        {"not the tiny one, the small one", "The small brass is on the left."},
        {"huge in the middle, right?", "The huge iron is in the middle."}};
    assert_exchanges("music_box", EXPLORER, EXCHANGES, LENGTH_OF(EXCHANGES));
}

TEST(the_diagram_on_request) {
    static const Exchange EXCHANGES[] = {
        {"I have tiny brass, small brass, medium copper, large iron, huge iron",
         "from the smallest up yours must have 6, 8, 12, 16 and 20"},
        {"which goes in the middle?", "Middle spindle: iron, 16 teeth, the second most"}};
    assert_exchanges("music_box", ANALYST, EXCHANGES, LENGTH_OF(EXCHANGES));
    assert_lacks(say("which goes in the middle?"), "Left");
}

TEST(words_for_the_candle) {
    static const Exchange EXCHANGES[] = {
        {"roses", "The candle is behind \"roses\"."},
        {"the first word is glowing", "The candle is behind \"Dearest\"."},
        {"try the second word, 'the'", "The candle is behind \"the\"."},
        {"now came, work, just, typing, and, light",
         "tried \"came\", \"Work\", \"just\", \"typing\", \"and\" and \"light\"."},
        {"roses and warm are shimmering", "tried \"roses\" and \"warm\"."},
        {"not warm, roses", "The candle is behind \"roses\"."},
        {"the last word", "The candle is behind \"yours\"."},
        {"the word is starling", "I have written STARLING."}};
    assert_exchanges("love_letter_cipher", EXPLORER, EXCHANGES, LENGTH_OF(EXCHANGES));
}

TEST(a_doubtful_answer_is_written_only_after_a_yes) {
    start_with_bot("love_letter_cipher", EXPLORER);
    assert_string_equal(say("it's rosalind"), "Shall I write ROSALIND?\n");
    say("no");
    say("yes");
    assert_string_equal(node(EXPLORER, "entry")->text, "");
    say("it's rosalind");
    assert_contains(say("yes please"), "I have written ROSALIND");
}

TEST(the_reader_of_the_letter_keeps_up) {
    start_with_bot("love_letter_cipher", ANALYST);
    assert_ok(press(EXPLORER, "word.1"));
    assert_contains(seat_bot(ANALYST), "So far I have _ _ _ A _ _ _ _.");
    for (int word = 2; word <= 20; word++) {
        assert_ok(press(EXPLORER, numbered("word", word)));
    }
    listen_to_bot();
    assert_contains(say("Rosalind! who is that?"), "ROSALIND, yes.");
    assert_contains(say("purple monkeys dance"), "only the writing is left");
}

TEST(dials_and_whose_they_are) {
    static const Exchange EXCHANGES[] = {
        {"4", "Dial 1 is on four."},
        {"mine are 7 and 9, yours are 4 and 2", "Dial 1 is on four. Dial 3 is on two."},
        {"mine are 7 and 9 I think", "I turn dials 1 and 3."},
        {"my riddle for 3 is how many it takes to tango", "Dial 3 is on two."},
        {"seasons in the year, so 4", "Dial 1 is on four."},
        {"2 for dial 3", "Dial 3 is on two."},
        {"not 3, 4", "Dial 1 is on four."},
        {"change dial 3 from 1 to 2", "Dial 3 is on two."}};
    assert_exchanges("trunk_lock", EXPLORER, EXCHANGES, LENGTH_OF(EXCHANGES));
}

TEST(both_names_at_once) {
    static const Exchange HERS[] = {{"I've got it: they're Marie and James!", "MARIE for her"},
                                    {"Judith and Owen", "JUDITH for her"},
                                    {"Gran's name is Marie", "MARIE for her"}};
    static const Exchange HIS[] = {{"I've got it: they're Marie and James!", "JAMES for him"},
                                   {"Judith and Owen", "OWEN for him"},
                                   {"Grandpa's name is James", "JAMES for him"}};
    assert_exchanges("secret_message", EXPLORER, HERS, LENGTH_OF(HERS));
    assert_exchanges("secret_message", ANALYST, HIS, LENGTH_OF(HIS));
}

TEST(where_her_name_ends) {
    static const char *const SENTENCES[] = {"after the E",       "E",
                                            "before the J",      "after 5 letters",
                                            "his starts with J", "james and marie",
                                            "he is James",       "Gran is Marie, Grandpa is James"};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        start_with_bot("secret_message", EXPLORER);
        tell_keepsakes();
        say_clearly(SENTENCES[index]);
        assert_string_equal(node(EXPLORER, "entry")->text, "MARIE");
    }
    start_with_bot("secret_message", ANALYST);
    say_clearly("J U D I T H O W E N");
    assert_contains(say("after the H"), "OWEN for him");
}

TEST(letters_and_lines) {
    static const Exchange EXCHANGES[] = {
        {"I", "Line 1 is I."},
        {"A", "Line 1 is A."},
        {"A I think", "Line 1 is A."},
        {"it's a B I think", "Line 1 is B. Line 2 says"},
        {"M, A, R, I", "Line 3 is R. Line 4 is I."},
        {"the last one is S", "Line 10 is S."},
        {"can you give me the whole list?", "Line 1 says \"It knows our waltz\"."},
        {"can you give me the whole list?", "Line 10 says \"They sit on my nose\"."}};
    assert_exchanges("secret_message", ANALYST, EXCHANGES, LENGTH_OF(EXCHANGES));
}

/* The key is in the hat box, which only the Explorer can reach. */
static void look_for_the_key(uint32_t bots_seat) {
    start_story();
    play_until(ESCAPE_PHASE_SOLVED, 1);
    both_press("continue");
    seat_bot(bots_seat);
}

TEST(talk_between_puzzles) {
    look_for_the_key(1);
    assert_contains(say("Hi! I'm Kit. What can you see over there?"),
                    "Hello! The music box is next");
    assert_contains(say("hello"), "Hello!");
    assert_contains(say("let's start"), "winding key is missing");
    assert_contains(say("did you find the key?"), "not come across it");
    assert_contains(say("any idea where the key is?"), "Shall I look for it?");
    assert_contains(say("yes"), "Shall I look for more?");
    assert_contains(say("yes"), "I found the candle stub.");
    assert_contains(say("yes"), "I found the winding key.");
    assert_contains(say("did you find the key?"), "We have the winding key.");
}

TEST(what_is_out_of_the_bots_reach_is_left_to_the_person) {
    look_for_the_key(0);
    assert_ok(press(1, id_by_art(1, "thing", "coat")));
    assert_ok(press(1, id_by_art(1, "thing", "window")));
    assert_contains(say("help me look"), "the hat box is out of my reach. You must look there.");
    assert_contains(say("any idea where the key is?"), "the hat box");
    assert_ok(press(1, id_by_art(1, "thing", "hat_box")));
    assert_contains(say("did you find the key?"), "You have the winding key.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_by_denial_and_position),
        cmocka_unit_test(it_and_that_are_what_was_last_spoken_of),
        cmocka_unit_test(every_picture_of_a_long_list_is_acknowledged),
        cmocka_unit_test(captions_on_request),
        cmocka_unit_test(gears_by_comparison),
        cmocka_unit_test(the_diagram_on_request),
        cmocka_unit_test(words_for_the_candle),
        cmocka_unit_test(a_doubtful_answer_is_written_only_after_a_yes),
        cmocka_unit_test(the_reader_of_the_letter_keeps_up),
        cmocka_unit_test(dials_and_whose_they_are),
        cmocka_unit_test(both_names_at_once),
        cmocka_unit_test(where_her_name_ends),
        cmocka_unit_test(letters_and_lines),
        cmocka_unit_test(talk_between_puzzles),
        cmocka_unit_test(what_is_out_of_the_bots_reach_is_left_to_the_person),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
