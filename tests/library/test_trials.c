/* The rules of Memory, Association and Risk, as a player sees them. */
#include "library/parlour.h"
#include "trials/word_pairs.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Memory ----------------------------------------------------------------------------- */

typedef struct Parade {
    const char *charms[12];
    const char *ghost;
    int count;
    int ghost_count;
    int64_t shown_ms; /* each of them */
    int64_t linger_ms;
    int64_t map_ms;
} Parade;

static void assert_map_shows(const Parade *parade) {
    assert_int_equal(count_of("tag."), parade->count);
    for (int index = 0; index < parade->count; index++) {
        int place = index_in(id_by_art(0, "charm", parade->charms[index]));
        assert_int_equal(node(0, numbered("tag", place + 1))->glyph[0], '1' + index);
    }
}

static Parade watch_parade(void) {
    Parade parade = {.count = 0};
    wait_for_change();
    while (escape_game_deadline(table->game) != ESCAPE_NEVER) {
        assert_int_equal(press(0, "charm.1"), ESCAPE_NOT_NOW);
        if (shows(0, "fading")) {
            assert_string_equal(any_of("shown")->art, parade.charms[parade.count - 1]);
            parade.linger_ms = wait_for_change();
        } else if (any_of("shown") == NULL) {
            assert_map_shows(&parade);
            parade.map_ms = wait_for_change();
        } else {
            bool is_ghost = shows(0, "ghost");
            *(is_ghost ? &parade.ghost : &parade.charms[parade.count++]) = any_of("shown")->art;
            parade.ghost_count += is_ghost;
            int64_t shown_ms = wait_for_change();
            assert_true(parade.shown_ms == 0 || parade.shown_ms == shown_ms);
            parade.shown_ms = shown_ms;
        }
    }
    assert_int_equal(count_of("shown.") + count_of("tag.") + count_of("light"), 0);
    return parade;
}

static bool is_tray_in_order(void) {
    bool is_in_order = true;
    for (int place = 1; place < 12; place++) {
        char key = node(0, numbered("charm", place))->key;
        is_in_order = is_in_order && key < node(0, numbered("charm", place + 1))->key;
    }
    return is_in_order;
}

static void pick(const char *art) {
    assert_ok(press(0, id_by_art(0, "charm", art)));
}

TEST(memory_shows_the_specified_charms_and_ghosts_and_is_won_by_their_order) {
    static const int FEWEST[] = {4, 6, 8};
    static const int MOST[] = {4, 6, 9};
    static const int SHOWN_MS[] = {1800, 1200, 900};
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        uint32_t counts = 0;
        for (uint64_t seed = 0; seed < 12; seed++) {
            begin_trial((Rig){MEMORY_KIND, tier, 0, 0}, seed);
            assert_true(is_tray_in_order());
            Parade parade = watch_parade();
            counts |= 1U << parade.count;
            assert_int_equal(parade.ghost_count, tier);
            assert_int_equal(parade.shown_ms, SHOWN_MS[tier]);
            assert_int_equal(parade.linger_ms + parade.map_ms, 0);
            assert_int_equal(is_tray_in_order(), tier != HARD);
            for (int index = 0; index < parade.count; index++) {
                pick(parade.charms[index]);
            }
            assert_won();
        }
        assert_int_equal(counts, 1U << FEWEST[tier] | 1U << MOST[tier]);
    }
}

TEST(a_wrong_pick_shows_nothing_until_the_last_and_can_be_taken_back) {
    for (int takes_back = 0; takes_back <= 1; takes_back++) {
        begin_trial((Rig){MEMORY_KIND, MEDIUM, 0, 0}, 3);
        Parade parade = watch_parade();
        pick(parade.ghost);
        assert_int_equal(press(0, id_by_art(0, "charm", parade.ghost)), ESCAPE_NOT_NOW);
        assert_int_equal(node(0, "place.1")->states, 0);
        if (takes_back) {
            assert_ok(press(0, "undo"));
            pick(parade.charms[0]);
        }
        for (int index = 1; index < parade.count; index++) {
            pick(parade.charms[index]);
        }
        assert_int_equal(last_result().success, takes_back);
        assert_contains(node(0, "review")->text, takes_back ? "all 6" : "which was a ghost");
    }
}

TEST(memorys_hints_and_tokens_have_their_effects) {
    begin_trial((Rig){MEMORY_KIND, HARD, 1, ESCAPE_TOKEN_STABILIZER}, 1);
    Parade parade = watch_parade();
    assert_int_equal(parade.linger_ms, 400);
    assert_int_equal(parade.map_ms, 0);
    assert_true(is_tray_in_order());

    begin_trial((Rig){MEMORY_KIND, HARD, 2, ESCAPE_TOKEN_FILTER_BOOST}, 1);
    parade = watch_parade();
    assert_int_equal(parade.linger_ms, 400);
    assert_int_equal(parade.map_ms, 2000);
    assert_int_equal(parade.ghost_count, 1);

    begin_trial((Rig){MEMORY_KIND, EASY, 0, ESCAPE_TOKEN_FOCUS}, 1);
    assert_int_equal(watch_parade().shown_ms, 2250);
    begin_trial((Rig){MEMORY_KIND, EASY, 0, ESCAPE_TOKEN_FORESIGHT}, 1);
    assert_int_equal(watch_parade().linger_ms, 400);
}

/* ---- Association ------------------------------------------------------------------------ */

static const Theme *theme_asked(void) {
    for (int index = 0; index < theme_count(); index++) {
        if (strstr(node(0, "brief")->label, theme_at(index)->question) != NULL) {
            return theme_at(index);
        }
    }
    fail_msg("no theme asks %s", node(0, "brief")->label);
    return theme_at(0);
}

static const WordPair *pair_on(int envelope) {
    const WordPair *pair = theme_asked()->pairs;
    while (strcmp(pair->prompt, node(0, numbered("envelope", envelope))->label) != 0) {
        pair++;
    }
    return pair;
}

/* Its number, or 0. */
static int card_with(const char *word) {
    int card = count_of("card.");
    while (card > 0 &&
           (word == NULL || strcmp(node(0, numbered("card", card))->label, word) != 0)) {
        card--;
    }
    return card;
}

static escape_result lay(const char *word, int envelope) {
    int card = card_with(word);
    return place(0, numbered("card", card), numbered("envelope", envelope));
}

TEST(association_deals_the_specified_pairs_and_distractors_and_is_won_by_the_answers) {
    for (uint32_t tier = EASY; tier <= HARD; tier++) {
        for (uint64_t seed = 0; seed < DEAL_COUNT; seed++) {
            begin_trial((Rig){ASSOCIATION_KIND, tier, 0, 0}, seed);
            int pair_count = 3 + (int)tier;
            int synonym_count = 0;
            int close_count = 0;
            assert_int_equal(count_of("envelope."), pair_count);
            assert_int_equal(count_of("card."), pair_count + 1 + (int)tier);
            assert_int_equal(escape_game_deadline(table->game), ESCAPE_NEVER);
            for (int envelope = 1; envelope <= pair_count; envelope++) {
                assert_int_equal(press(0, "check"), ESCAPE_NOT_NOW);
                synonym_count += card_with(pair_on(envelope)->synonym) != 0;
                close_count += card_with(pair_on(envelope)->close) != 0;
                assert_ok(lay(pair_on(envelope)->answer, envelope));
            }
            assert_int_equal(synonym_count, tier == MEDIUM ? 2 : 0);
            assert_int_equal(close_count, tier == HARD ? 3 : 0);
            assert_ok(press(0, "check"));
            assert_won();
        }
    }
}

TEST(one_close_card_loses_and_is_explained) {
    begin_trial((Rig){ASSOCIATION_KIND, HARD, 0, 0}, 2);
    const WordPair *mistaken = NULL;
    for (int envelope = 1; envelope <= 5; envelope++) {
        const WordPair *pair = pair_on(envelope);
        assert_ok(lay(pair->answer, envelope));
        if (mistaken == NULL && card_with(pair->close) != 0) {
            mistaken = pair;
            assert_ok(lay(pair->close, envelope));
            assert_string_equal(node(0, numbered("card", card_with(pair->answer)))->parent, "");
        }
    }
    assert_ok(press(0, "check"));
    assert_lost();
    assert_contains(node(0, "review")->text, mistaken != NULL ? mistaken->close : "a close card");
}

TEST(associations_hints_rule_out_a_distractor_and_lock_a_pair) {
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        uint32_t level = 1 + seed % 2;
        begin_trial((Rig){ASSOCIATION_KIND, seed % 3, level, 0}, seed);
        assert_int_equal(place(0, id_by_art(0, "card", "struck_card"), "envelope.1"),
                         ESCAPE_NOT_NOW);
        uint32_t locked_count = 0;
        for (int envelope = 1; envelope <= count_of("envelope."); envelope++) {
            locked_count += lay(pair_on(envelope)->answer, envelope) == ESCAPE_NOT_NOW;
        }
        assert_int_equal(locked_count, level - 1);
        assert_ok(press(0, "check"));
        assert_won();
    }
    begin_trial((Rig){ASSOCIATION_KIND, HARD, 0, ESCAPE_TOKEN_FILTER_BOOST}, 1);
    assert_int_equal(count_of("card."), 5 + 2);
}

static void assert_words_fit_and_differ(const Theme *theme) {
    const char *words[4 * UINT8_MAX];
    int count = 0;
    for (const WordPair *pair = theme->pairs; pair < theme->pairs + theme->pair_count; pair++) {
        const char *const row[] = {pair->prompt, pair->answer, pair->close, pair->synonym};
        for (int column = 0; column < (pair->synonym != NULL ? 4 : 3); column++) {
            assert_in_range(strlen(row[column]), 2, WORD_LETTER_LIMIT);
            for (int earlier = 0; earlier < count; earlier++) {
                assert_string_not_equal(words[earlier], row[column]);
            }
            words[count++] = row[column];
        }
    }
    assert_true(count - 3 * theme->pair_count >= 2);
}

TEST(there_are_200_pairs_and_no_word_comes_twice_in_a_theme) {
    int pair_count = 0;
    for (int index = 0; index < theme_count(); index++) {
        assert_in_range(theme_at(index)->pair_count, 6, UINT8_MAX);
        assert_words_fit_and_differ(theme_at(index));
        pair_count += theme_at(index)->pair_count;
    }
    assert_true(pair_count >= 200);
    assert_null(theme_at(theme_count()));
}

/* ---- Risk ------------------------------------------------------------------------------- */

typedef struct Card {
    char back[ESCAPE_ID_SIZE];
    char face[ESCAPE_ID_SIZE];
    int shown[2];
    int noted[2];
    bool has_note;
    int value;
} Card;

/* Reads the backs, turns the first card, and reads the faces. */
static void turn_cards(Card cards[3]) {
    assert_int_equal(count_of("card."), 3);
    for (int index = 0; index < 3; index++) {
        Card *card = &cards[index];
        const char *note = numbered("note", index + 1);
        card->has_note =
            shows(0, note) && solo_read_numbers(node(0, note)->label, card->noted) == 2;
        snprintf(card->back, sizeof card->back, "%s", node(0, numbered("card", index + 1))->label);
        assert_string_equal(node(0, numbered("card", index + 1))->art, "risk_card");
        solo_read_numbers(card->back, card->shown);
    }
    assert_ok(press(0, "card.1"));
    for (int index = 0; index < 3; index++) {
        const escape_node *turned = node(0, numbered("card", index + 1));
        snprintf(cards[index].face, sizeof cards[index].face, "%s", turned->art);
        cards[index].value = (int)strtol(turned->glyph, NULL, 10);
    }
}

static bool is_truthful(const Card *card) {
    if (strncmp(card->back, "From", 4) == 0) {
        return card->shown[0] <= card->value && card->value <= card->shown[1];
    }
    return strstr(card->back, "least") != NULL ? card->value >= card->shown[0]
                                               : card->value <= card->shown[0];
}

static void assert_hand_suits(uint32_t tier, const Card cards[3], int bluff_count) {
    int gains = 0;
    int traps = 0;
    for (const Card *card = cards; card < cards + 3; card++) {
        bool is_bluff = strcmp(card->face, "risk_bluff") == 0;
        assert_int_equal(strncmp(card->back, "From", 4) == 0, tier == EASY);
        assert_int_equal(is_truthful(card), !is_bluff);
        assert_true(!is_bluff || (card->shown[0] > 0 && -card->value >= card->shown[0]));
        bluff_count -= is_bluff;
        gains += card->value > 0;
        traps += !is_bluff && card->value <= -60 * (tier == HARD ? 2 : 1);
    }
    assert_int_equal(bluff_count, 0);
    assert_true(gains >= 1);
    assert_true(tier == EASY || traps == 1);
}

TEST(risk_deals_true_ranges_then_a_trap_then_a_bluff_and_a_gain_wins) {
    for (uint32_t seed = 0; seed < 3 * DEAL_COUNT; seed++) {
        Card cards[3];
        begin_trial((Rig){RISK_KIND, seed % 3, 0, 0}, seed);
        assert_int_equal(count_of("note.") + count_of("warning"), 0);
        turn_cards(cards);
        assert_hand_suits(seed % 3, cards, seed % 3 == HARD);
        int growth = (int)last_result().growth_reward + cards[0].value;
        assert_int_equal(last_result().success, cards[0].value > 0);
        assert_int_equal(progress().growth, growth > 0 ? growth : 0);
    }
}

TEST(risks_hints_tell_of_a_severe_loss_and_estimate_two_cards_to_a_quarter) {
    int harmless_count = 0;
    int off_centre_count = 0;
    for (uint32_t seed = 0; seed < 3 * DEAL_COUNT; seed++) {
        Card cards[3];
        int warned[2] = {0};
        begin_trial((Rig){RISK_KIND, seed % 3, 1 + seed % 2, 0}, seed);
        harmless_count += solo_read_numbers(node(0, "warning")->label, warned) == 0;
        assert_int_equal(count_of("note."), seed % 2 * 2);
        turn_cards(cards);
        int severe = seed % 3 == HARD ? -80 : -40;
        for (const Card *card = cards; card < cards + 3; card++) {
            assert_true(warned[0] != 0 ? cards[warned[0] - 1].value <= severe
                                       : card->value > severe);
            if (card->has_note) {
                int middle = (card->noted[0] + card->noted[1]) / 2;
                assert_int_equal(card->noted[1] - middle, (abs(middle) + 3) / 4);
                assert_true(card->noted[0] <= card->value && card->value <= card->noted[1]);
                off_centre_count += middle != card->value;
            }
        }
    }
    assert_true(off_centre_count > 2 * DEAL_COUNT);
    assert_in_range(harmless_count, 1, DEAL_COUNT - 1);
}

TEST(in_risk_filter_boost_removes_the_bluff_and_null_debt_the_penalty) {
    int cancelled_count = 0;
    for (uint32_t seed = 0; seed < DEAL_COUNT; seed++) {
        Card cards[3];
        begin_trial((Rig){RISK_KIND, HARD, 0, ESCAPE_TOKEN_FILTER_BOOST}, seed);
        turn_cards(cards);
        assert_hand_suits(HARD, cards, 0);

        begin_trial((Rig){RISK_KIND, EASY, 0, ESCAPE_TOKEN_NULL_DEBT}, seed);
        turn_cards(cards);
        assert_int_equal(progress().growth, cards[0].value > 0 ? 100 + cards[0].value : 35);
        wait_for_change();
        cancelled_count += strstr(node(0, "winnings")->label, "Null Debt cancelled") != NULL;
    }
    assert_in_range(cancelled_count, 1, DEAL_COUNT - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_shows_the_specified_charms_and_ghosts_and_is_won_by_their_order),
        cmocka_unit_test(a_wrong_pick_shows_nothing_until_the_last_and_can_be_taken_back),
        cmocka_unit_test(memorys_hints_and_tokens_have_their_effects),
        cmocka_unit_test(
            association_deals_the_specified_pairs_and_distractors_and_is_won_by_the_answers),
        cmocka_unit_test(one_close_card_loses_and_is_explained),
        cmocka_unit_test(associations_hints_rule_out_a_distractor_and_lock_a_pair),
        cmocka_unit_test(there_are_200_pairs_and_no_word_comes_twice_in_a_theme),
        cmocka_unit_test(risk_deals_true_ranges_then_a_trap_then_a_bluff_and_a_gain_wins),
        cmocka_unit_test(risks_hints_tell_of_a_severe_loss_and_estimate_two_cards_to_a_quarter),
        cmocka_unit_test(in_risk_filter_boost_removes_the_bluff_and_null_debt_the_penalty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
