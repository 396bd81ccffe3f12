/* The Conservatory's bots: together, and in each role beside a person. */
#include "library/company.h"
#include "library/couple.h"

enum {
    FIRST_PUZZLE = ATTIC_PUZZLES + TOWER_PUZZLES,
    EASIER = 2,
    HARDER = 4
};

static void assert_solved(void) {
    assert_int_equal(status().phase, ESCAPE_PHASE_SOLVED);
}

static void play_on(void) {
    while (status().solved_count == 0 && status().time_ms < baseline_ms() &&
           table_play_round(table)) {
    }
}

/* Lets the bot see what has begun, and then how it ends. */
static const char *after(int64_t span_ms) {
    listen_to_bot();
    wait_ms(span_ms);
    return listen_to_bot();
}

/* For each puzzle, so many deals at each timing and pace. */
static void play_all_without_a_mistake(uint32_t tier, uint32_t deal_count) {
    uint32_t game_count = 4 * deal_count;
    for (uint32_t game = 0; escape_puzzle_at(FIRST_PUZZLE + game / game_count) != NULL; game++) {
        uint64_t seed = game / 4 % deal_count;
        escape_setup setup = seed == 0 ? escape_story_setup() : escape_remix_setup(seed);
        setup.puzzle = escape_puzzle_at(FIRST_PUZZLE + game / game_count);
        setup.extended_timing = game % 2;
        setup.tier = tier;
        start(setup);
        table->pace_ms = game % 4 < 2 ? TABLE_PACE_MS : SECONDS(2);
        play_on();
        assert_solved_after_attempts(0);
    }
}

TEST(two_bots_make_no_mistake_in_any_form_at_either_pace_or_timing) {
    play_all_without_a_mistake(ESCAPE_USUAL_TIER, 10);
    play_all_without_a_mistake(EASIER, 4);
    play_all_without_a_mistake(HARDER, 4);
}

TEST(two_bots_finish_any_form_that_is_eased_under_them) {
    begin_profile();
    for (uint32_t game = 0; escape_puzzle_at(FIRST_PUZZLE + game / 9) != NULL; game++) {
        escape_setup setup = escape_remix_setup(game);
        setup.puzzle = escape_puzzle_at(FIRST_PUZZLE + game / 9);
        setup.tier = EASIER + game % 3;
        setup.profile = &profile;
        start(setup);
        for (uint32_t round = 0; round < game / 3 % 3 * 2; round++) {
            table_play_round(table);
        }
        /* This is refused if the puzzle is so short that those rounds have solved it. */
        assert_ok(tell_number("override.ease", 1));
        play_on();
        assert_solved();
    }
}

TEST(seeds_as_the_analyst) {
    static const char *const BEDS[] = {"Half shade, bog", "Full sun, sand", "Deep shade, loam",
                                       "Half shade, sand", "Full sun, bog"};
    start_practice("seed_packets");
    assert_contains(seat_bot(EXPLORER), "a round, striped seed");
    assert_contains(say("put it in the sun"), "And which soil?");
    assert_contains(say("loam, not bog"), "Sown: full sun, loam");
    for (int packet = 1; packet < LENGTH_OF(BEDS); packet++) {
        reply(BEDS[packet]);
    }
    assert_ok(press(ANALYST, "can"));
    assert_contains(after(SECONDS(3)), "go through them again");
    say_clearly("the unsealed round stripy one goes in half shade and bog");
    assert_ok(press(ANALYST, "can"));
    after(SECONDS(3));
    assert_solved();
}

TEST(seeds_as_the_explorer) {
    static const int BEDS[] = {6, 1, 8, 4, 3};
    start_with_bot("seed_packets", ANALYST);
    assert_contains(say("I've got one like a moon"), "how is it marked?");
    assert_contains(say("dotty"), "full sun, sand");
    assert_contains(reply("teardrop"), "really plain. That wants deep shade, loam");
    for (int packet = 0; packet < LENGTH_OF(BEDS); packet++) {
        assert_ok(place(EXPLORER, numbered("packet", packet + 1), numbered("bed", BEDS[packet])));
    }
    assert_lacks(say("don't water them yet"), "Watering");
    reply("Water them");
    after(SECONDS(3));
    assert_solved();
}

TEST(water_in_each_role) {
    static const int SETTINGS[][2] = {{3, 5}, {4, 2}, {7, 4}, {2, 7}};
    static const char *const ORDERS[] = {"", "", "to 2", "to 3", "to 4", "to 5", "", "to 7"};
    for (uint32_t bot = EXPLORER; bot <= ANALYST; bot++) {
        start_practice("water_flow");
        assert_contains(seat_bot(bot), bot == EXPLORER ? "drinks 8" : "18° to 22°");
        for (int plant = 0; plant < LENGTH_OF(SETTINGS); plant++) {
            assert_ok(set(1 - bot, bot == EXPLORER ? "cold" : "hot", SETTINGS[plant][1 - bot]));
            reply(ORDERS[SETTINGS[plant][bot]]);
            if (bot == EXPLORER) {
                assert_ok(press(ANALYST, "sluice"));
            } else {
                reply("sluice");
            }
            after(SECONDS(5));
        }
        assert_solved();
    }
}

TEST(valves_in_other_words) {
    static const struct {
        const char *sentence;
        int setting;
    } CASES[] = {{"4", 4},        {"hot 3, cold 5", 3}, {"I'm on 5, you go 2", 2},
                 {"one more", 3}, {"down a bit", 2},    {"mine is 7", 2},
                 {"not 6", 2},    {"go up to 6", 6},    {"it likes 18 to 22, any ideas?", 2}};
    start_with_bot("water_flow", EXPLORER);
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        say(CASES[index].sentence);
        assert_int_equal(node(EXPLORER, "hot")->value, CASES[index].setting);
    }
}

TEST(light_in_each_role) {
    start_practice("light_spectrum");
    assert_contains(seat_bot(EXPLORER), "a trumpet, a bell and a globe");
    assert_contains(say("make the first one blue"), "prism 1");
    say_clearly("120, 180 and 60");
    assert_ok(press(ANALYST, "cord"));
    assert_contains(after(SECONDS(3)), "turned away");
    reply("Prism 3 to 0°");
    assert_ok(press(ANALYST, "cord"));
    after(SECONDS(3));
    assert_solved();

    start_with_bot("light_spectrum", ANALYST);
    const char *wants = reply("From the left");
    assert_contains(wants, "The trumpet wants sky");
    assert_lacks(wants, "120");
    assert_contains(reply("Any ideas"), "120°, 180° and 0°");
    assert_ok(set(EXPLORER, "prism.1", 4));
    assert_ok(set(EXPLORER, "prism.2", 6));
    assert_ok(set(EXPLORER, "prism.3", 0));
    reply("Open the shutter");
    after(SECONDS(3));
    assert_solved();
}

/* Answers whichever of the bot's questions about the portrait is open, until it has picked. */
static void describe_portrait(uint32_t person) {
    static const char *const WORDS[] = {"pink", "gold", "blue",  "star",
                                        "bell", "cup",  "round", "feathery"};
    assert_ok(press(person, "locket"));
    for (int index = 0; index < LENGTH_OF(WORDS); index++) {
        if (strstr(node(person, "portrait")->art, WORDS[index]) != NULL &&
            strstr(node(person, "partners_pick")->label, "not") != NULL) {
            reply(WORDS[index]);
        }
    }
}

TEST(hybrids_in_each_role) {
    for (uint32_t bot = EXPLORER; bot <= ANALYST; bot++) {
        start_practice("hybridization");
        assert_contains(seat_bot(bot), bot == EXPLORER ? "gold cup, with round" : "pink star");
        for (int cross = 0; cross < 3; cross++) {
            describe_portrait(1 - bot);
            char art[ESCAPE_ID_SIZE];
            memcpy(art, node(bot, "portrait")->art, strlen(node(bot, "portrait")->art) + 1);
            assert_ok(press(1 - bot, id_by_art(1 - bot, "specimen", art)));
            if (bot == EXPLORER) {
                assert_ok(press(ANALYST, "brush"));
            } else if (cross == 0) {
                reply("Cross them");
            } else {
                say("I have not picked yet");
                assert_true(node(ANALYST, "brush")->verbs != 0);
                say_clearly("I have picked");
            }
            after(SECONDS(2));
        }
        assert_solved();
    }
}

TEST(the_trellis_in_each_role) {
    static const char *const WAYS[2][4] = {{"220", "001", "011", "221"},
                                           {"101", "222", "000", "221"}};
    static const char *const NAMES[2][3] = {{"door", "straight", "pond"},
                                            {"glass", "straight", "path"}};
    for (uint32_t bot = EXPLORER; bot <= ANALYST; bot++) {
        start_practice("trellis");
        assert_contains(seat_bot(bot), "Tie it");
        say_clearly("left left left");
        reply("redo");
        for (int hoop = 0; hoop < 4; hoop++) {
            for (int tie = 0; tie < 3; tie++) {
                reply(NAMES[1 - bot][WAYS[1 - bot][hoop][tie] - '0']);
                assert_ok(set(1 - bot, numbered("tie", tie + 1), WAYS[bot][hoop][tie] - '0'));
            }
            if (bot == EXPLORER) {
                assert_ok(press(ANALYST, "grow"));
            } else {
                reply("grow");
            }
            after(SECONDS(3));
        }
        assert_solved();
    }
}

TEST(the_flower_clock_in_each_role) {
    static const char *const ORDERS[2][4] = {{"Flax", "Poppy", "Marigold", "Daisy"},
                                             {"Crocus", "Peony", "Tulip", "Lotus"}};
    static const int PLACES[2][4] = {{3, 1, 4, 2}, {2, 4, 1, 3}};
    for (uint32_t bot = EXPLORER; bot <= ANALYST; bot++) {
        start_practice("bloom_timing");
        assert_lacks(seat_bot(bot), "Yours go");
        assert_contains(reply("Any ideas"), ORDERS[1 - bot][0]);
        for (int place = 0; place < 4; place++) {
            reply(ORDERS[bot][place]);
        }
        assert_contains(node(bot, "turn")->label, "5 o'clock");
        reply("Go");
        for (int place = 0; place < 4; place++) {
            assert_ok(press(1 - bot, numbered("flower", PLACES[1 - bot][place])));
            listen_to_bot();
        }
        assert_solved_after_attempts(0);
    }
}

TEST(a_bot_lets_the_flowers_close_when_its_person_has_wandered_off) {
    start_with_bot("bloom_timing", EXPLORER);
    say_clearly("daisy, poppy, marigold, flax");
    assert_contains(say("go"), "order wrong");
    say_clearly("flax then poppy then marigold then daisy. Go!");
    assert_contains(after(SECONDS(9)), "Say \"go\"");
    assert_contains(node(ANALYST, "turn")->label, "5 o'clock");
}

static void water_rose_beside(uint32_t bot) {
    if (bot == EXPLORER) {
        assert_contains(reply("75 to 85"), "Open your tap");
    }
    assert_ok(set(1 - bot, "tap", 1));
    const char *news = after(SECONDS(5));
    assert_true(bot == ANALYST || strstr(news, "Stop!") != NULL);
    assert_ok(set(1 - bot, "tap", 0));
    after(SECONDS(4));
    assert_ok(press(1 - bot, "enough"));
    after(SECONDS(3));
}

TEST(the_final_bloom_in_each_role) {
    static const char *const REPLIES[2][5] = {{"red", "yellow", "blue", "white", "pink"},
                                              {"", "the top", "", "lower right", ""}};
    for (uint32_t bot = EXPLORER; bot <= ANALYST; bot++) {
        start_with_bot("final_bloom", bot);
        water_rose_beside(bot);
        reply("Set yours");
        assert_ok(set(1 - bot, "angle", bot == EXPLORER ? 4 : 6));
        if (bot == EXPLORER) {
            assert_ok(press(ANALYST, "sun"));
        } else {
            reply("sun");
        }
        after(SECONDS(2));
        for (uint32_t visit = 0; visit < 5; visit++) {
            if (REPLIES[bot][visit][0] != '\0') {
                reply(REPLIES[bot][visit]);
            }
            if (visit % 2 != bot) {
                assert_ok(press(1 - bot, numbered("flower", (int)visit + 1)));
                listen_to_bot();
            }
        }
        after(6250);
        assert_ok(press(1 - bot, numbered("ring", 2 - (int)bot)));
        assert_solved_after_attempts(0);
    }
}

/* ---- The other forms, beside a person --------------------------------------------------- */

TEST(a_bot_reads_a_guide_that_only_compares) {
    start_at_tier("seed_packets", HARDER);
    seat_bot(ANALYST);
    assert_contains(say("a round stripy one"), "half shade, bog");
    assert_contains(say("a plain teardrop, with wax"),
                    "really striped. That wants deep shade, bog");
    assert_contains(say("a spotted crescent"), "full sun, sand");
}

TEST(a_bot_asks_for_the_back_of_the_tag_before_it_works_the_mixture_out) {
    start_at_tier("water_flow", HARDER);
    assert_contains(seat_bot(EXPLORER), "1° warmer");
    assert_contains(reply("Any ideas"), "on the back of yours");
    assert_contains(reply("leaks"), "hot 2 and cold 6");
}

TEST(a_bot_turns_prisms_by_their_colours_or_their_months) {
    start_at_tier("light_spectrum", EASIER);
    seat_bot(EXPLORER);
    assert_contains(say("make the second one white"), "Prism 2 is at white");
    assert_contains(reply("Prism 1 to blue"), "Prism 1 is at blue");

    start_at_tier("light_spectrum", HARDER);
    seat_bot(EXPLORER);
    assert_contains(say("120"), "only months");
    say_clearly("dec, May, then january");
    assert_ok(press(ANALYST, "cord"));
    after(SECONDS(3));
    assert_solved();

    start_at_tier("light_spectrum", HARDER);
    assert_contains(seat_bot(ANALYST), "Aug, Nov and Jan");
    assert_contains(reply("Any ideas"), "December, May and January");
}

TEST(a_bot_waits_for_both_sides_of_a_locket) {
    start_at_tier("hybridization", HARDER);
    assert_lacks(seat_bot(EXPLORER), "Yours is");
    assert_contains(after(SECONDS(4)), "gold cup, with round leaves");
}

TEST(a_bot_reties_when_it_is_warned_late_and_knows_a_tie_by_its_stuff) {
    start_at_tier("trellis", HARDER);
    assert_contains(seat_bot(ANALYST), "the string pulls the opposite way");
    say_clearly("pond, pond, straight");
    assert_string_equal(node(ANALYST, "tie.1")->text, "To the pond");
    say_clearly("the string goes the other way");
    assert_string_equal(node(ANALYST, "tie.1")->text, "To the door");
    say_clearly("wire to the door");
    assert_string_equal(node(ANALYST, "tie.3")->text, "To the door");
}

TEST(a_bot_follows_through_dusk_and_waits_at_midnight) {
    static const int PLACES[] = {2, 4, 1, 3};
    start_at_tier("bloom_timing", HARDER);
    seat_bot(EXPLORER);
    assert_contains(say("flax, poppy, marigold, daisy"), "Close yours");
    for (int place = 3; place >= 0; place--) {
        assert_ok(press(ANALYST, numbered("flower", PLACES[place])));
        listen_to_bot();
    }
    assert_contains(node(ANALYST, "turn")->label, "It is 5 o'clock");
    reply("Go");
    for (int place = 0; place < 4; place++) {
        assert_ok(press(ANALYST, numbered("flower", PLACES[place])));
        listen_to_bot();
    }
    assert_solved_after_attempts(0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_bots_make_no_mistake_in_any_form_at_either_pace_or_timing),
        cmocka_unit_test(two_bots_finish_any_form_that_is_eased_under_them),
        cmocka_unit_test(seeds_as_the_analyst),
        cmocka_unit_test(seeds_as_the_explorer),
        cmocka_unit_test(water_in_each_role),
        cmocka_unit_test(valves_in_other_words),
        cmocka_unit_test(light_in_each_role),
        cmocka_unit_test(hybrids_in_each_role),
        cmocka_unit_test(the_trellis_in_each_role),
        cmocka_unit_test(the_flower_clock_in_each_role),
        cmocka_unit_test(a_bot_lets_the_flowers_close_when_its_person_has_wandered_off),
        cmocka_unit_test(the_final_bloom_in_each_role),
        cmocka_unit_test(a_bot_reads_a_guide_that_only_compares),
        cmocka_unit_test(a_bot_asks_for_the_back_of_the_tag_before_it_works_the_mixture_out),
        cmocka_unit_test(a_bot_turns_prisms_by_their_colours_or_their_months),
        cmocka_unit_test(a_bot_waits_for_both_sides_of_a_locket),
        cmocka_unit_test(a_bot_reties_when_it_is_warned_late_and_knows_a_tie_by_its_stuff),
        cmocka_unit_test(a_bot_follows_through_dusk_and_waits_at_midnight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
