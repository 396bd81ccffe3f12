/* A bot as company: it does as it is asked or says why not, leaves the pleasant parts to the
 * person, and has a word for what is no part of the puzzle. */
#include "library/company.h"

typedef struct Request {
    const char *puzzle_id;
    uint32_t role; /* the bot's */
    const char *sentence;
    const char *answer; /* a part of it */
} Request;

static void assert_requests(const Request *requests, int count) {
    int failures = 0;
    for (const Request *request = requests; request < requests + count; request++) {
        start_with_bot(request->puzzle_id, request->role);
        const char *answer = say(request->sentence);
        if (strstr(answer, request->answer) == NULL) {
            print_error("\"%s\" got: %s\n", request->sentence, answer);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

TEST(a_request_is_met_or_its_hindrance_is_named) {
    static const Request REQUESTS[] = {
        {"torn_photos", ANALYST, "close the clasp please", "as soon as its picture is in"},
        {"torn_photos", ANALYST, "which one is the piano", "Frame 6 says"},
        {"love_letter_cipher", ANALYST, "is it rosalind?", "ROSALIND fits so far"},
        {"trunk_lock", ANALYST, "alright go for it", "once mine are set"},
        {"gear_alignment", EXPLORER, "iron is 8 for me so 4 for you", "turned Iron to 4"},
        {"midnight_chime", ANALYST, "too fast! again?", "Here it comes"},
        {"seed_packets", ANALYST, "all planted", "cannot try it yet"},
        {"water_flow", ANALYST, "what do you think?", "What does your tag say?"},
        {"light_spectrum", EXPLORER, "the first prism should be blue", "only degrees"},
        {"bloom_timing", EXPLORER, "cant work mine out", "Yours go"},
        {"love_letter_cipher", ANALYST, "turn on your lamp", "My lamp is on."},
        {"love_letter_cipher", EXPLORER, "seal it", "you seal it"},
        {"trunk_lock", EXPLORER, "pull the latch", "on your side"},
        {"trunk_lock", ANALYST, "pull it", "once mine are set"},
        {"secret_message", ANALYST, "type Grandpa's name", "no name to type yet"},
        {"pendulum", ANALYST, "swing it", "which way?"},
        {"bell_codes", EXPLORER, "dot dash dot", "Open the line"},
        {"bell_codes", ANALYST, "how do I do an E", "E: short."},
        {"midnight_chime", EXPLORER, "ring yours", "Play the chime"},
        {"seed_packets", ANALYST, "water them", "cannot try it yet"},
        {"water_flow", EXPLORER, "it needs to be warmer", "valve is on 1"},
        {"light_spectrum", EXPLORER, "describe the flowers", "a trumpet"},
        {"hybridization", ANALYST, "cross them", "First I must pick"},
        {"trellis", ANALYST, "make it grow", "First I need all my ties"},
        {"final_bloom", EXPLORER, "how wet is it?", "The glass reads 0."}};
    assert_requests(REQUESTS, LENGTH_OF(REQUESTS));
}

TEST(ordinals_are_numbers_and_that_one_is_not) {
    static const Request REQUESTS[] = {
        {"trunk_lock", EXPLORER, "the first is 4 and the third one is 2", "four. Dial 3 is on two"},
        {"trunk_lock", ANALYST, "the first is 7, the second is 9", "seven. Dial 4 is on nine"},
        {"trunk_lock", ANALYST, "dial 2 is 7 and the other one is 9", "seven. Dial 4 is on nine"},
        {"pendulum", EXPLORER, "the other one", "did not follow"},
        {"water_flow", EXPLORER, "set the hot one to 4", "valve is on 4"},
        {"water_flow", EXPLORER, "one sec", "How far shall I open"},
        {"light_spectrum", EXPLORER, "the first one to 60 and the other one to 120",
         "Prism 1 is at 60°. Prism 2 is at 120°."},
        {"light_spectrum", EXPLORER, "turn the last one to 120", "Prism 3 is at 120°."},
        {"trellis", EXPLORER, "the last one goes to the path", "my first tie"},
        {"bloom_timing", EXPLORER, "marigold is last", "from the first"}};
    assert_requests(REQUESTS, LENGTH_OF(REQUESTS));
}

TEST(a_message_of_several_sentences_is_heard_whole) {
    static const Request REQUESTS[] = {
        {"torn_photos", EXPLORER, "bike in 1. Sorry, I'm slow", "bicycle is in frame 1"},
        {"torn_photos", EXPLORER, "first one says two wheels. A bike?", "bicycle is in frame 1"},
        {"trunk_lock", EXPLORER, "I think dial 1 is 4. No idea about dial 3.", "1 is on four"},
        {"trunk_lock", EXPLORER, "I have two riddles here. Dial 1 is 4.", "1 is on four"},
        {"trunk_lock", ANALYST, "Yours is 7. What are mine?", "For your dial 1"},
        {"secret_message", ANALYST, "She's Marie and he's James. Type James", "JAMES for him"},
        {"secret_message", EXPLORER, "she's marie and he's james", "MARIE for her"},
        {"gear_alignment", ANALYST, "No idea if it's right. Drop the pin", "Down goes the pin"}};
    assert_requests(REQUESTS, LENGTH_OF(REQUESTS));
}

TEST(the_other_dial_and_a_correction_by_ordinals) {
    start_with_bot("trunk_lock", EXPLORER);
    say_clearly("4");
    say_clearly("and the other one is how many it takes to tango");
    assert_int_equal(node(ANALYST, "dial.1")->value, 4);
    assert_int_equal(node(ANALYST, "dial.3")->value, 2);
    assert_contains(say("the other one is 5"), "dial 1 or dial 3");
    say_clearly("dial 1 is 2, dial 3 is 5");
    say_clearly("no, put the first back to 4, the third is 2");
    assert_int_equal(node(ANALYST, "dial.1")->value, 4);
    assert_int_equal(node(ANALYST, "dial.3")->value, 2);
}

TEST(a_tie_and_a_valve_are_put_right_in_plain_words) {
    start_with_bot("trellis", EXPLORER);
    say_clearly("straight, glass, straight");
    say_clearly("change the middle one to path");
    assert_int_equal(node(EXPLORER, "tie.2")->value, 2);

    start_with_bot("water_flow", EXPLORER);
    say_clearly("4");
    say_clearly("turn it off");
    assert_int_equal(node(EXPLORER, "hot")->value, 0);
}

TEST(a_word_that_is_guessed_early) {
    start_with_bot("love_letter_cipher", ANALYST);
    assert_ok(press(EXPLORER, "word.1"));
    listen_to_bot();
    assert_contains(say("I think it's Rosalind"), "ROSALIND fits so far");
    assert_contains(say("I think it's Caroline"), "does not fit _ _ _ A _ _ _ _.");
    assert_ok(type(EXPLORER, "entry", "rosalind"));
    assert_contains(say("seal it"), "every letter: 7 to go");
    assert_contains(reply("seal my word"), "every letter: 7 to go");
}

TEST(the_offer_to_try_the_names_is_answered) {
    start_with_bot("secret_message", ANALYST);
    assert_ok(type(EXPLORER, "entry", "marie"));
    assert_contains(reply("try both"), "no name to type yet");
}

static bool has_item(const char *art) {
    return is_there(see_art(table_view(table, 0), "item", art));
}

/* The test plays seat 0, and only the key has been found. */
static void need_the_candle(void) {
    start_story();
    for (uint32_t solved = 1; solved <= 2; solved++) {
        assert_ok(press(0, id_by_art(0, "thing", "hat_box")));
        assert_ok(press(1, id_by_art(1, "thing", "hat_box")));
        both_press(id_by_art(0, "thing", solved == 1 ? "album" : "music_box"));
        play_until(ESCAPE_PHASE_SOLVED, solved);
        both_press("continue");
    }
    seat_bot(1);
}

TEST(help_finds_one_thing_and_makes_nothing) {
    need_the_candle();
    assert_contains(reply("next?"), "Look around for a candle");
    assert_contains(reply("Help me"), "I found the matches.");
    assert_false(has_item("stub"));
    assert_contains(reply("Help me"), "I found the candle stub.");
    assert_contains(say("help"), "You do the honours");
    assert_contains(say("what do I do with the candle"), "We have the candle stub.");
    assert_false(has_item("candle"));
    assert_contains(reply("together"), "I have made the lit candle.");
    assert_true(has_item("candle"));
    assert_ok(press(0, id_by_art(0, "thing", "letters")));
    listen_to_bot();
    assert_int_equal(status().phase, ESCAPE_PHASE_PUZZLE);
}

TEST(when_nothing_is_lacking_the_room_is_left_to_the_person) {
    start_story();
    seat_bot(1);
    assert_contains(say("Help me look around."), "We have all we need.");
    assert_contains(say("we did it! she looks so happy"), "It gets to me");
    assert_contains(reply("again"), "choose the photograph album");
    assert_int_equal(count_nodes(table_view(table, 0), "item."), 0);
    assert_ok(press(0, id_by_art(0, "thing", "window")));
    assert_contains(say("light the candle for me"), "Nothing of ours goes together yet.");
    assert_ok(press(0, id_by_art(0, "thing", "coat")));
    assert_contains(say("light the candle for me"), "I have made the lit candle.");
}

TEST(no_solve_in_a_room_gets_the_same_word_nor_any_return_to_it) {
    enum {
        SOLVE_COUNT = 4
    };
    static int64_t memory[ESCAPE_PLAYER_BYTES / sizeof(int64_t)];
    Bot *bot = bot_start(memory, 1, true);
    Sentence said[2 * SOLVE_COUNT] = {{""}};
    start_story();
    for (int count = 0; count < LENGTH_OF(said); count++) {
        if (count % 2 == 0) {
            play_until(ESCAPE_PHASE_SOLVED, (uint32_t)count / 2 + 1);
        } else {
            both_press("continue");
        }
        for (int move = 0; move < 3; move++) {
            const char *sentence = bot_move(bot, table_view(table, 1), NULL).sentence;
            sentence_add(&said[count], "%s", sentence != NULL ? sentence : "");
        }
        assert_string_not_equal(said[count].text, "");
        for (int earlier = 0; earlier < count; earlier++) {
            assert_string_not_equal(said[count].text, said[earlier].text);
        }
    }
}

TEST(small_talk_after_a_solve_and_in_a_puzzle) {
    start_story();
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_string_equal(seat_bot(1), "We did it!\n");
    assert_string_equal(say("she looks so happy"), "It gets to me, too.\n");
    assert_string_equal(say("so sweet"), "I am glad we are here for it.\n");
    assert_contains(say("who is Rosalind?"), "I do not know");

    start_with_bot("trunk_lock", EXPLORER);
    assert_contains(say("who is Rosalind?"), "I do not know");
    assert_contains(say("are you a robot?"), "small program");
    assert_contains(say("is it raining?"), "I cannot tell");
    assert_contains(say("this is hard"), "we will get there. What number is my dial 1?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_met_or_its_hindrance_is_named),
        cmocka_unit_test(ordinals_are_numbers_and_that_one_is_not),
        cmocka_unit_test(a_message_of_several_sentences_is_heard_whole),
        cmocka_unit_test(the_other_dial_and_a_correction_by_ordinals),
        cmocka_unit_test(a_tie_and_a_valve_are_put_right_in_plain_words),
        cmocka_unit_test(a_word_that_is_guessed_early),
        cmocka_unit_test(the_offer_to_try_the_names_is_answered),
        cmocka_unit_test(help_finds_one_thing_and_makes_nothing),
        cmocka_unit_test(when_nothing_is_lacking_the_room_is_left_to_the_person),
        cmocka_unit_test(no_solve_in_a_room_gets_the_same_word_nor_any_return_to_it),
        cmocka_unit_test(small_talk_after_a_solve_and_in_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
