/* The riddles that a Remix deals to the trunk's dials. */
#include "library/company.h"

enum {
    DIAL_COUNT = 4,
    RIDDLE_COUNT = 36,
    DEAL_COUNT = 200
};

static void deal_riddles(uint32_t seed, Sentence riddles[DIAL_COUNT]) {
    escape_setup setup = escape_remix_setup(seed);
    setup.puzzle = escape_puzzle_find("trunk_lock");
    setup.first_explorer = 0;
    start(setup);
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        riddles[dial] = (Sentence){""};
        sentence_add(&riddles[dial], "%s",
                     node(dial % 2 == 0 ? ANALYST : EXPLORER, numbered("riddle", dial + 1))->text);
    }
}

TEST(no_two_dials_share_a_riddle) {
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        Sentence riddles[DIAL_COUNT];
        deal_riddles(seed, riddles);
        for (int dial = 0; dial < DIAL_COUNT; dial++) {
            for (int other = 0; other < dial; other++) {
                assert_string_not_equal(riddles[dial].text, riddles[other].text);
            }
        }
    }
}

TEST(every_riddle_is_dealt_and_a_bot_can_answer_it_as_a_person_types_it) {
    Sentence seen[DEAL_COUNT * DIAL_COUNT];
    int seen_count = 0;
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        Sentence riddles[DIAL_COUNT];
        deal_riddles(seed, riddles);
        for (int dial = 0; dial < DIAL_COUNT; dial++) {
            Sentence sentence = {""};
            sentence_add(&sentence, "dial %d says %s", dial + 1, riddles[dial].text);
            seat_bot(dial % 2 == 0 ? EXPLORER : ANALYST);
            say_clearly(sentence.text);
            bool is_new = true;
            for (int index = 0; index < seen_count; index++) {
                is_new = is_new && strcmp(seen[index].text, riddles[dial].text) != 0;
            }
            seen[seen_count] = riddles[dial];
            seen_count += is_new;
        }
        assert_ok(press(ANALYST, "latch"));
        wait_ms(SECONDS(3));
        assert_int_equal(status().solved_count, 1);
    }
    assert_int_equal(seen_count, RIDDLE_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_dials_share_a_riddle),
        cmocka_unit_test(every_riddle_is_dealt_and_a_bot_can_answer_it_as_a_person_types_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
