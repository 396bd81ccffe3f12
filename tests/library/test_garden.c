/* The Conservatory: each puzzle's Story answer, and when its verdicts come. */
#include "library/support.h"

/* ---- Seed Packets ----------------------------------------------------------------------- */

static void sow(const int beds[5]) {
    for (int packet = 0; packet < 5; packet++) {
        assert_ok(place(EXPLORER, numbered("packet", packet + 1), numbered("bed", beds[packet])));
    }
    assert_ok(press(ANALYST, "can"));
    assert_verdict_after(SECONDS(3));
}

TEST(a_sealed_packet_means_another_marking_than_it_shows) {
    start_practice("seed_packets");
    assert_string_equal(node(EXPLORER, "packet.3")->label, "Teardrop, spotted, sealed");
    assert_contains(node(ANALYST, "seal_rule")->label, "spotted means plain");
    assert_false(shows(ANALYST, "packet.1") || shows(EXPLORER, "seal_rule"));
    assert_int_equal(press(ANALYST, "can"), ESCAPE_NOT_NOW);
    sow((const int[]){6, 1, 7, 5, 3});
    assert_contains(heard(ANALYST, "wrong"), "3 of 5");
    sow((const int[]){6, 1, 8, 4, 3});
    assert_solved_after_attempts(1);
}

/* ---- Water Flow ------------------------------------------------------------------------- */

static void water(int hot, int cold) {
    assert_ok(set(EXPLORER, "hot", hot));
    assert_ok(set(ANALYST, "cold", cold));
    assert_ok(press(ANALYST, "sluice"));
    assert_verdict_after(SECONDS(5));
}

TEST(four_plants_are_watered_in_turn_each_in_its_band) {
    start_practice("water_flow");
    water(4, 4);
    assert_contains(heard(ANALYST, "wrong"), "too hot");
    assert_string_equal(node(EXPLORER, "thermometer")->glyph, "25°");
    water(2, 4);
    assert_contains(heard(ANALYST, "wrong"), "too little");
    water(3, 5);
    water(4, 2);
    water(7, 4);
    water(2, 7);
    assert_solved_after_attempts(2);
    assert_string_equal(node(ANALYST, "sluice")->text, "");
}

TEST(nobody_has_the_thermometer_and_the_warmth_at_once) {
    start_practice("water_flow");
    assert_true(shows(EXPLORER, "thermometer") && !shows(ANALYST, "thermometer"));
    assert_contains(node(ANALYST, "tag")->label, "18° to 22°");
    assert_int_equal(set(ANALYST, "hot", 1), ESCAPE_NOT_NOW);
    assert_int_equal(set(ANALYST, "cold", 10), ESCAPE_BAD_VALUE);
    water(3, 5);
    assert_true(shows(ANALYST, "thermometer") && !shows(EXPLORER, "thermometer"));
    assert_contains(node(EXPLORER, "tag")->label, "30° to 34°");
}

/* ---- Light Spectrum --------------------------------------------------------------------- */

static void shine(int first_degrees, int second_degrees, int third_degrees) {
    assert_ok(set(EXPLORER, "prism.1", first_degrees / 30));
    assert_ok(set(EXPLORER, "prism.2", second_degrees / 30));
    assert_ok(set(EXPLORER, "prism.3", third_degrees / 30));
    assert_string_equal(node(EXPLORER, "flower.1")->glyph, "1 + 2");
    assert_ok(press(ANALYST, "cord"));
}

TEST(each_flower_gets_two_prisms_mixed_and_from_240_degrees_is_dark) {
    start_practice("light_spectrum");
    shine(240, 330, 60);
    assert_string_equal(node(ANALYST, "flower.1")->glyph, "dark");
    assert_string_equal(node(ANALYST, "flower.2")->glyph, "yellow");
    assert_verdict_after(SECONDS(3));
    shine(150, 180, 30);
    assert_string_equal(node(ANALYST, "flower.1")->glyph, "sky");
    assert_string_equal(node(ANALYST, "flower.2")->glyph, "violet");
    assert_string_equal(node(ANALYST, "flower.3")->glyph, "pink");
    assert_verdict_after(SECONDS(3));
    assert_solved_after_attempts(1);
}

/* ---- Hybridization ---------------------------------------------------------------------- */

static void pick_what_the_partner_sees(uint32_t seat) {
    char art[ESCAPE_ID_SIZE];
    assert_ok(press(1 - seat, "locket"));
    const char *shown = node(1 - seat, "portrait")->art;
    memcpy(art, shown, strlen(shown) + 1);
    assert_ok(press(seat, id_by_art(seat, "specimen", art)));
}

TEST(three_crosses_take_when_each_picks_what_the_partner_is_shown) {
    start_practice("hybridization");
    for (int cross = 0; cross < 3; cross++) {
        pick_what_the_partner_sees(EXPLORER);
        assert_int_equal(press(ANALYST, "brush"), ESCAPE_NOT_NOW);
        pick_what_the_partner_sees(ANALYST);
        assert_ok(press(ANALYST, "brush"));
        assert_verdict_after(SECONDS(2));
    }
    assert_solved_after_attempts(0);
    assert_string_equal(node(EXPLORER, "pot.1")->art, "specimen_star_gold_round");
    assert_string_equal(node(EXPLORER, "pot.2")->art, "specimen_cup_pink_feathery");
    assert_string_equal(node(EXPLORER, "pot.3")->art, "specimen_bell_blue_feathery");
}

TEST(a_locket_opens_once_for_four_seconds_and_again_after_a_wrong_cross) {
    start_practice_with("hybridization", ESCAPE_ASSISTS_NEVER);
    assert_ok(press(EXPLORER, "locket"));
    wait_ms(SECONDS(4));
    assert_true(shows(EXPLORER, "portrait"));
    wait_ms(300);
    assert_false(shows(EXPLORER, "portrait"));
    assert_int_equal(press(EXPLORER, "locket"), ESCAPE_NOT_NOW);
    both_press("specimen.1");
    assert_ok(press(ANALYST, "brush"));
    assert_verdict_after(SECONDS(2));
    assert_ok(press(EXPLORER, "locket"));
}

/* ---- The Trellis ------------------------------------------------------------------------ */

/* Each way is as its seer sees it, and is tied by the other. */
static void grow(const char *front, const char *side) {
    for (int tie = 0; tie < 3; tie++) {
        assert_ok(
            set(ANALYST, numbered("tie", tie + 1), (int)strcspn("<|>", (char[]){front[tie], 0})));
        assert_ok(
            set(EXPLORER, numbered("tie", tie + 1), (int)strcspn("<|>", (char[]){side[tie], 0})));
    }
    assert_ok(press(ANALYST, "grow"));
    wait_ms(SECONDS(3));
}

TEST(each_steers_the_axis_that_the_partner_sees) {
    start_practice("trellis");
    grow(">><", "|<<");
    assert_contains(heard(EXPLORER, "wrong"), "the Analyst's view");
    assert_contains(node(ANALYST, "start")->label, "lane 3");
    grow(">><", "|<|");
    assert_contains(node(EXPLORER, "start")->label, "lane 4");
    grow("<<|", ">>>");
    grow("<||", "<<<");
    grow(">>|", ">>|");
    assert_solved_after_attempts(1);
}

TEST(the_vine_cannot_leave_the_trellis) {
    start_practice("trellis");
    grow(">>>", "|<|");
    assert_contains(heard(EXPLORER, "wrong"), "the Explorer's view");
}

/* ---- Bloom Timing ----------------------------------------------------------------------- */

static const int HOURS[] = {3, 2, 1, 4, 4, 1, 2, 3};

static void wake(int first, int end) {
    for (int hour = first; hour < end; hour++) {
        assert_ok(press((uint32_t)hour % 2, numbered("flower", HOURS[hour])));
    }
}

TEST(eight_flowers_open_by_turns_and_a_wrong_one_closes_none) {
    start_practice("bloom_timing");
    wake(0, 3);
    assert_ok(press(EXPLORER, "flower.4"));
    assert_contains(heard(ANALYST, "wrong"), "out of turn");
    assert_ok(press(ANALYST, "flower.1"));
    assert_contains(heard(ANALYST, "wrong"), "Tulip sleeps on");
    wake(3, 8);
    assert_solved_after_attempts(2);
}

TEST(flowers_close_one_by_one_when_nobody_hurries_and_that_is_no_attempt) {
    start_practice("bloom_timing");
    wake(0, 3);
    wait_ms(8299);
    assert_contains(node(ANALYST, "turn")->label, "8 o'clock");
    wait_ms(1);
    assert_contains(node(ANALYST, "turn")->label, "7 o'clock");
    wait_ms(SECONDS(60));
    wake(0, 8);
    assert_solved_after_attempts(0);
}

/* ---- The Final Bloom -------------------------------------------------------------------- */

static void pour(uint32_t seat, int64_t span_ms) {
    assert_ok(set(seat, "tap", 1));
    wait_ms(span_ms);
    assert_ok(set(seat, "tap", 0));
}

static void water_rose(int64_t warm_ms, int64_t cool_ms) {
    pour(EXPLORER, warm_ms);
    pour(ANALYST, cool_ms);
    both_press("enough");
    assert_verdict_after(SECONDS(3));
}

TEST(a_tap_adds_ten_a_second_and_the_soil_loses_two) {
    start_practice("final_bloom");
    assert_false(shows(ANALYST, "meter"));
    assert_lacks(node(EXPLORER, "tag")->label, "75");
    pour(ANALYST, SECONDS(5));
    assert_int_equal(pose_of(EXPLORER, "meter").value, 40);
    wait_ms(SECONDS(5));
    assert_int_equal(pose_of(EXPLORER, "meter").value, 30);
    assert_true(escape_game_deadline(table->game) >= baseline_ms());
}

TEST(the_rose_wants_75_to_85_with_a_third_from_each_tap) {
    start_practice("final_bloom");
    water_rose(4600, 4600);
    assert_contains(heard(EXPLORER, "wrong"), "too dry");
    water_rose(5400, 5400);
    assert_contains(heard(EXPLORER, "wrong"), "too wet");
    water_rose(6700, 3300);
    assert_contains(heard(EXPLORER, "wrong"), "too little from the Analyst's tap");
    water_rose(6600, 3400);
    assert_int_equal(status().stage, 1);
}

static void light_rose(int turn_degrees, int tilt_degrees) {
    assert_ok(set(EXPLORER, "angle", turn_degrees / 15));
    assert_ok(set(ANALYST, "angle", tilt_degrees / 15));
    assert_ok(press(ANALYST, "sun"));
    assert_verdict_after(SECONDS(2));
}

TEST(after_water_light_and_pollen_the_rose_takes_five_seconds_to_give_up_its_rings) {
    start_practice("final_bloom");
    water_rose(5000, 5000);
    assert_contains(node(ANALYST, "protractor")->text, "75° to 105°");
    assert_contains(node(EXPLORER, "protractor")->text, "45° to 75°");
    light_rose(120, 60);
    light_rose(105, 45);
    assert_string_equal(node(EXPLORER, "flower.1")->label, "Red rose");
    assert_string_equal(node(ANALYST, "flower.1")->art, "posy_bud");
    assert_ok(press(EXPLORER, "flower.2"));
    for (uint32_t visit = 0; visit < 5; visit++) {
        assert_int_equal(press(1 - visit % 2, "flower.5"), ESCAPE_NOT_NOW);
        assert_ok(press(visit % 2, numbered("flower", (int)visit + 1)));
    }
    wait_ms(SECONDS(5) - 1);
    assert_false(shows(EXPLORER, "ring.1"));
    wait_ms(1);
    assert_int_equal(press(EXPLORER, "ring.2"), ESCAPE_NOT_NOW);
    assert_ok(press(EXPLORER, "ring.1"));
    assert_ok(press(ANALYST, "ring.2"));
    assert_solved_after_attempts(2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_packet_means_another_marking_than_it_shows),
        cmocka_unit_test(four_plants_are_watered_in_turn_each_in_its_band),
        cmocka_unit_test(nobody_has_the_thermometer_and_the_warmth_at_once),
        cmocka_unit_test(each_flower_gets_two_prisms_mixed_and_from_240_degrees_is_dark),
        cmocka_unit_test(three_crosses_take_when_each_picks_what_the_partner_is_shown),
        cmocka_unit_test(a_locket_opens_once_for_four_seconds_and_again_after_a_wrong_cross),
        cmocka_unit_test(each_steers_the_axis_that_the_partner_sees),
        cmocka_unit_test(the_vine_cannot_leave_the_trellis),
        cmocka_unit_test(eight_flowers_open_by_turns_and_a_wrong_one_closes_none),
        cmocka_unit_test(flowers_close_one_by_one_when_nobody_hurries_and_that_is_no_attempt),
        cmocka_unit_test(a_tap_adds_ten_a_second_and_the_soil_loses_two),
        cmocka_unit_test(the_rose_wants_75_to_85_with_a_third_from_each_tap),
        cmocka_unit_test(
            after_water_light_and_pollen_the_rose_takes_five_seconds_to_give_up_its_rings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
