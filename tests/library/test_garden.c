/* The Conservatory: each puzzle's Story answer, when its verdicts come, and its other forms. */
#include "library/couple.h"

enum {
    EASIER = 2,
    HARDER = 4
};

static void start_eased(const char *puzzle_id) {
    begin_profile();
    start_with_master(puzzle_id);
    assert_ok(tell_number("override.ease", 1));
}

/* ---- Seed Packets ----------------------------------------------------------------------- */

/* A digit for each packet's bed. */
static void sow(const char *beds) {
    for (int packet = 0; beds[packet] != '\0'; packet++) {
        assert_ok(
            place(EXPLORER, numbered("packet", packet + 1), numbered("bed", beds[packet] - '0')));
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
    sow("61753");
    assert_contains(heard(ANALYST, "wrong"), "3 of 5");
    sow("61843");
    assert_solved_after_attempts(1);
}

TEST(the_easier_tray_has_three_packets_and_no_wax) {
    start_at_tier("seed_packets", EASIER);
    assert_string_equal(node(EXPLORER, "packet.3")->label, "Teardrop, plain");
    assert_false(shows(EXPLORER, "packet.4") || shows(ANALYST, "seal_rule"));
    sow("617");
    assert_contains(heard(ANALYST, "wrong"), "2 of 3");
    sow("618");
    assert_solved_after_attempts(1);
}

TEST(the_harder_tray_hides_two_more_and_its_guide_only_compares) {
    start_at_tier("seed_packets", HARDER);
    assert_string_equal(node(ANALYST, "shape_rule.1")->label,
                        "Round wants less light than Crescent.");
    assert_string_equal(node(ANALYST, "marking_rule.2")->label,
                        "Sow plain ones in drier soil than striped.");
    assert_false(shows(ANALYST, "shape_rule.3") || shows(EXPLORER, "packet.6"));
    assert_ok(place(EXPLORER, "packet.1", "bed.6"));
    assert_contains(node(EXPLORER, "packet.6")->label, "sealed");
    assert_false(shows(EXPLORER, "packet.7"));
    sow("6184395");
    assert_solved_after_attempts(0);
}

TEST(easing_gives_the_sower_the_lights_but_not_the_soils) {
    start_eased("seed_packets");
    assert_string_equal(node(EXPLORER, "shape_rule.1")->label, "Round seeds want half shade.");
    assert_false(shows(EXPLORER, "marking_rule.1") || shows(EXPLORER, "seal_rule"));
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
    assert_string_equal(node(ANALYST, "hot")->glyph, "0");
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

TEST(the_easier_watering_has_two_plants_and_the_thermometer_beside_the_warmth) {
    start_at_tier("water_flow", EASIER);
    assert_contains(node(ANALYST, "tag")->label, "Lemon: likes its water from 26° to 30°");
    assert_true(shows(ANALYST, "thermometer") && !shows(EXPLORER, "thermometer"));
    water(7, 4);
    water(2, 7);
    assert_solved_after_attempts(0);
}

TEST(a_harder_tag_falls_short_by_what_is_on_the_back_of_the_other) {
    start_at_tier("water_flow", HARDER);
    assert_contains(node(EXPLORER, "tag")->label, "drinks 7");
    assert_contains(node(ANALYST, "footnote")->label, "pour 1 extra");
    assert_contains(node(ANALYST, "tag")->label, "17° to 21°");
    assert_contains(node(EXPLORER, "footnote")->label, "1° warmer");
    water(3, 5);
    water(4, 2);
    water(7, 4);
    water(2, 7);
    assert_solved_after_attempts(0);
}

TEST(eased_plants_forgive_a_measure_and_two_degrees_but_no_more) {
    start_eased("water_flow");
    water(3, 7);
    assert_contains(heard(ANALYST, "wrong"), "too much");
    water(4, 4);
    assert_contains(heard(ANALYST, "wrong"), "too hot");
    water(4, 5);
    assert_contains(node(ANALYST, "tag")->label, "Orchid");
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

TEST(easier_prisms_turn_by_colours_and_the_chart_is_spelt_out) {
    start_at_tier("light_spectrum", EASIER);
    assert_string_equal(node(ANALYST, "want.3")->label, "Trumpet: sky (blue and white)");
    assert_false(shows(ANALYST, "angles"));
    assert_ok(set(EXPLORER, "prism.1", 2));
    assert_ok(set(EXPLORER, "prism.2", 3));
    assert_ok(set(EXPLORER, "prism.3", 0));
    assert_string_equal(node(EXPLORER, "prism.1")->glyph, "blue");
    assert_ok(press(ANALYST, "cord"));
    assert_verdict_after(SECONDS(3));
    assert_solved_after_attempts(0);
}

TEST(harder_prisms_show_months_and_only_the_analyst_knows_where_each_begins) {
    start_at_tier("light_spectrum", HARDER);
    assert_contains(node(ANALYST, "calendar")->text, "Aug, Nov and Jan");
    assert_false(shows(EXPLORER, "calendar"));
    shine(120, 180, 0);
    assert_contains(node(EXPLORER, "prism.1")->text, "At December, it gives blue");
    assert_verdict_after(SECONDS(3));
    assert_solved_after_attempts(0);
}

TEST(easing_spells_out_the_chart_and_colours_the_prisms) {
    start_eased("light_spectrum");
    assert_contains(node(ANALYST, "want.3")->label, "blue and white");
    assert_ok(set(EXPLORER, "prism.1", 4));
    assert_string_equal(node(EXPLORER, "prism.1")->text, "At 120°, it gives blue");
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

/* Story's parents, as a digit for each role's place on the bench, cross by cross. */
static void cross_all(const char *places) {
    for (; *places != '\0'; places += 2) {
        assert_ok(press(EXPLORER, numbered("specimen", places[0] - '0')));
        assert_ok(press(ANALYST, numbered("specimen", places[1] - '0')));
        assert_ok(press(ANALYST, "brush"));
        assert_verdict_after(SECONDS(2));
    }
}

TEST(the_easier_locket_opens_for_eight_seconds_again_and_again_for_two_crosses) {
    start_at_tier("hybridization", EASIER);
    assert_ok(press(EXPLORER, "locket"));
    wait_ms(SECONDS(8));
    assert_true(shows(EXPLORER, "portrait"));
    wait_ms(300);
    assert_ok(press(EXPLORER, "locket"));
    cross_all("5443");
    assert_solved_after_attempts(0);
}

TEST(the_harder_locket_gives_the_shape_and_then_the_rest_for_four_crosses) {
    start_at_tier("hybridization", HARDER);
    assert_string_equal(node(ANALYST, "specimen.4")->art, "specimen_cup_gold_round");
    assert_ok(press(EXPLORER, "locket"));
    assert_string_equal(node(EXPLORER, "portrait")->art, "specimen_cup_blue_feathery");
    assert_int_equal(press(EXPLORER, "locket"), ESCAPE_NOT_NOW);
    wait_ms(3300);
    assert_string_equal(node(EXPLORER, "portrait")->art, "specimen_star_gold_round");
    wait_ms(3300);
    assert_false(shows(EXPLORER, "portrait"));
    cross_all("544311");
    assert_true(shows(EXPLORER, "pot.4") && !shows(EXPLORER, "pot.1"));
    cross_all("52");
    assert_solved_after_attempts(0);
}

TEST(with_no_hurry_a_double_locket_is_turned_by_hand) {
    start_at_tier("hybridization", HARDER);
    wait_ms(2 * baseline_ms());
    assert_ok(press(EXPLORER, "tools.answer"));
    for (int turn = 0; turn < 3; turn++) {
        assert_ok(press(EXPLORER, "locket"));
        wait_ms(MINUTES(1));
        assert_true(shows(EXPLORER, numbered("side", 1 + turn % 2)));
    }
}

TEST(easing_takes_away_the_flowers_of_the_wrong_shape) {
    start_eased("hybridization");
    assert_int_equal(count_nodes(table_view(table, EXPLORER), "specimen."), 3);
    assert_false(shows(EXPLORER, "specimen.2"));
    cross_all("544311");
    assert_solved_after_attempts(0);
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

TEST(the_easier_vine_is_through_two_hoops_and_shows_where_the_ties_lead) {
    start_at_tier("trellis", EASIER);
    assert_string_equal(node(ANALYST, "ghost")->label, "Where the ties lead");
    grow("<||", "<<<");
    grow(">>|", ">>|");
    assert_solved_after_attempts(0);
}

TEST(one_harder_tie_pulls_the_opposite_way_and_only_the_partner_knows_which) {
    start_at_tier("trellis", HARDER);
    assert_contains(node(EXPLORER, "contrary")->label, "the string pulls");
    assert_string_equal(node(ANALYST, "tie.1")->label, "Tie 1, string");
    grow(">><", "|<|");
    assert_non_null(heard(EXPLORER, "wrong"));
    grow("<><", "|<|");
    assert_contains(node(EXPLORER, "start")->label, "lane 4");
}

TEST(easing_cuts_back_the_thorns_but_leaves_the_hoops) {
    start_eased("trellis");
    assert_false(shows(EXPLORER, "thorns.1"));
    grow("|||", "<||");
    assert_contains(heard(EXPLORER, "wrong"), "the Explorer's view");
    grow("||>", "<||");
    assert_contains(node(EXPLORER, "task")->label, "Hoop 2");
    static Bytes saved;
    save(&saved);
    assert_ok(load(&saved));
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

TEST(the_easier_clock_has_six_flowers_in_the_same_order_which_wait_twelve_seconds) {
    static const int SIX[] = {3, 2, 1, 1, 2, 3};
    start_at_tier("bloom_timing", EASIER);
    assert_false(shows(EXPLORER, "flower.4") || shows(EXPLORER, "line.3"));
    assert_contains(node(ANALYST, "turn")->label, "7 o'clock");
    for (int hour = 0; hour < LENGTH_OF(SIX); hour++) {
        wait_ms(SECONDS(12));
        assert_ok(press((uint32_t)hour % 2, numbered("flower", SIX[hour])));
    }
    assert_solved_after_attempts(0);
}

TEST(the_harder_clock_is_closed_backwards_first_and_can_rest_at_midnight) {
    start_at_tier("bloom_timing", HARDER);
    assert_ok(press(ANALYST, "flower.2"));
    assert_contains(heard(EXPLORER, "wrong"), "Crocus stays up");
    wake(7, 8);
    assert_string_equal(node(ANALYST, "flower.3")->text, "Closed");
    wait_ms(6300);
    assert_contains(heard(EXPLORER, "flower_opens"), "Lotus will not sleep alone");
    for (int hour = 7; hour >= 0; hour--) {
        wake(hour, hour + 1);
    }
    wait_ms(MINUTES(1));
    wake(0, 8);
    assert_solved_after_attempts(1);
}

TEST(easing_names_the_first_of_the_partners_flowers) {
    start_eased("bloom_timing");
    assert_string_equal(node(ANALYST, "first")->label, "Flax is the first.");
    assert_string_equal(node(EXPLORER, "first")->label, "Crocus is the first.");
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
    assert_true(escape_game_deadline(table->game) >= MINUTES(3));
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

TEST(after_water_light_and_pollen_the_rose_opens_for_five_seconds_and_a_drawer_slides) {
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
    assert_string_equal(node(EXPLORER, "rose")->art, "rose_lit");
    assert_string_equal(node(EXPLORER, "rose.1")->art, "rose_swelling");
    wait_ms(SECONDS(5) - 1);
    assert_false(shows(EXPLORER, "drawer"));
    wait_ms(1);
    int32_t shut_y = pose_of(EXPLORER, "drawer").y;
    wait_ms(1249);
    assert_true(pose_of(EXPLORER, "drawer").y > shut_y + 100);
    assert_false(shows(EXPLORER, "ring.1"));
    wait_ms(1);
    assert_int_equal(node(EXPLORER, "stages")->value, 4);
    assert_int_equal(press(EXPLORER, "ring.2"), ESCAPE_NOT_NOW);
    assert_ok(press(EXPLORER, "ring.1"));
    assert_contains(node(EXPLORER, "brief")->label, "You have your ring");
    assert_contains(node(ANALYST, "brief")->label, "Take yours");
    assert_ok(press(ANALYST, "ring.2"));
    assert_solved_after_attempts(2);
}

/* A digit for each place, from the visit that is numbered `first`. */
static void send_bee(int first, const char *places) {
    for (int visit = 0; places[visit] != '\0'; visit++) {
        assert_ok(
            press((uint32_t)(first + visit + 1) % 2, numbered("flower", places[visit] - '0')));
    }
}

TEST(the_easier_rose_is_twice_as_forgiving_and_its_bee_visits_three) {
    start_at_tier("final_bloom", EASIER);
    water_rose(4400, 4400);
    assert_contains(node(ANALYST, "protractor")->text, "60° to 120°");
    light_rose(135, 60);
    light_rose(120, 30);
    send_bee(1, "123");
    assert_int_equal(status().stage, 3);
    assert_int_equal(status().attempts, 1);
}

TEST(the_harder_rose_is_fussy_is_lit_by_a_mirror_and_has_a_second_round) {
    start_at_tier("final_bloom", HARDER);
    water_rose(4750, 4750);
    assert_contains(heard(EXPLORER, "wrong"), "too dry");
    water_rose(5000, 5000);
    assert_contains(node(EXPLORER, "protractor")->text, "105° to 135°");
    light_rose(90, 120);
    light_rose(90, 60);
    send_bee(1, "12345");
    assert_contains(node(ANALYST, "visit.6")->label, "6. To the one that is also part of an eye");
    send_bee(6, "314");
    assert_int_equal(status().stage, 3);
    assert_int_equal(status().attempts, 2);
}

TEST(easing_widens_the_water_and_the_light_and_names_the_bees_flowers) {
    start_eased("final_bloom");
    for (uint32_t cup = 0; cup < 7; cup++) {
        assert_ok(press(cup % 2, "tap"));
    }
    both_press("enough");
    assert_verdict_after(SECONDS(3));
    light_rose(120, 30);
    assert_string_equal(node(ANALYST, "visit.1")->label, "1. Red rose");
}

TEST(the_rose_shows_its_progress_and_each_stage_has_its_own_baseline) {
    start_practice("final_bloom");
    assert_int_equal(node(ANALYST, "stages")->value, 0);
    wait_ms(MINUTES(3) - 1);
    assert_false(shows(ANALYST, "meter"));
    wait_ms(1);
    assert_true(shows(ANALYST, "meter"));
    water_rose(5000, 5000);
    assert_int_equal(node(ANALYST, "stages")->value, 1);
    assert_false(shows(ANALYST, "nudges"));
    light_rose(0, 0);
    wait_ms(MINUTES(6) - 1 - status().time_ms);
    assert_lacks(node(ANALYST, "angle")->text, "more");
    wait_ms(1);
    assert_contains(node(ANALYST, "angle")->text, "more");
}

TEST(a_rainbow_that_is_a_notch_out_brushes_the_bud) {
    start_practice("final_bloom");
    water_rose(5000, 5000);
    light_rose(120, 30);
    assert_contains(heard(EXPLORER, "wrong"), "brushes the bud: both angles");
    light_rose(135, 60);
    assert_contains(heard(EXPLORER, "wrong"), "slides off the bud: one angle");
}

TEST(a_spurned_flower_is_marked_until_the_next_visit) {
    start_practice("final_bloom");
    water_rose(5000, 5000);
    light_rose(90, 60);
    send_bee(1, "1");
    send_bee(2, "4");
    assert_contains(node(ANALYST, "flower.4")->text, "Tried");
    assert_true(shows(EXPLORER, "cross.4") && !shows(EXPLORER, "cross.3"));
    send_bee(2, "2");
    assert_false(shows(ANALYST, "cross.4"));
}

TEST(the_stud_book_has_both_parents) {
    start_practice("hybridization");
    cross_all("54");
    assert_false(shows(ANALYST, "nudges"));
    assert_string_equal(
        node(ANALYST, "entry.1")->label,
        "First Glance = Plain pink star, feathery leaves + Striped gold cup, round leaves");
}

TEST(the_partners_valve_and_the_thermometer_wait_for_the_baseline) {
    start_practice("water_flow");
    assert_ok(set(EXPLORER, "hot", 1));
    assert_ok(set(ANALYST, "cold", 1));
    for (int count = 0; count < 4; count++) {
        assert_ok(press(ANALYST, "sluice"));
        assert_verdict_after(SECONDS(5));
    }
    assert_false(shows(ANALYST, "thermometer"));
    assert_string_equal(node(ANALYST, "hot")->glyph, "?");
    wait_ms(baseline_ms());
    assert_true(shows(ANALYST, "thermometer"));
    assert_string_equal(node(ANALYST, "hot")->glyph, "1");
}

TEST(the_pots_tell_their_light_only_after_the_baseline) {
    start_practice("light_spectrum");
    for (int count = 0; count < 3; count++) {
        assert_ok(press(ANALYST, "cord"));
        assert_verdict_after(SECONDS(3));
    }
    assert_lacks(node(ANALYST, "flower.1")->text, "Its light");
    wait_ms(baseline_ms());
    assert_contains(node(ANALYST, "flower.1")->text, "Its light");
}

/* ---- The couple ------------------------------------------------------------------------- */

TEST(a_packet_comes_from_their_place_and_a_flower_takes_their_names_as_typed) {
    begin_profile();
    start_with_master("seed_packets");
    sow("61843");
    assert_false(shows(EXPLORER, "ours"));
    set_in_profile("place", "the {1} pier");
    start_with_master("seed_packets");
    sow("61843");
    assert_contains(node(EXPLORER, "ours")->label, "gathered: the {1} pier.");
    set_in_profile("names.player_b", "Zoë %s");
    start_with_master("hybridization");
    cross_all("544311");
    assert_contains(node(ANALYST, "ours")->label, "\"Ada and Zoë %s\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_packet_means_another_marking_than_it_shows),
        cmocka_unit_test(the_easier_tray_has_three_packets_and_no_wax),
        cmocka_unit_test(the_harder_tray_hides_two_more_and_its_guide_only_compares),
        cmocka_unit_test(easing_gives_the_sower_the_lights_but_not_the_soils),
        cmocka_unit_test(four_plants_are_watered_in_turn_each_in_its_band),
        cmocka_unit_test(nobody_has_the_thermometer_and_the_warmth_at_once),
        cmocka_unit_test(the_easier_watering_has_two_plants_and_the_thermometer_beside_the_warmth),
        cmocka_unit_test(a_harder_tag_falls_short_by_what_is_on_the_back_of_the_other),
        cmocka_unit_test(eased_plants_forgive_a_measure_and_two_degrees_but_no_more),
        cmocka_unit_test(each_flower_gets_two_prisms_mixed_and_from_240_degrees_is_dark),
        cmocka_unit_test(easier_prisms_turn_by_colours_and_the_chart_is_spelt_out),
        cmocka_unit_test(harder_prisms_show_months_and_only_the_analyst_knows_where_each_begins),
        cmocka_unit_test(easing_spells_out_the_chart_and_colours_the_prisms),
        cmocka_unit_test(three_crosses_take_when_each_picks_what_the_partner_is_shown),
        cmocka_unit_test(a_locket_opens_once_for_four_seconds_and_again_after_a_wrong_cross),
        cmocka_unit_test(the_easier_locket_opens_for_eight_seconds_again_and_again_for_two_crosses),
        cmocka_unit_test(the_harder_locket_gives_the_shape_and_then_the_rest_for_four_crosses),
        cmocka_unit_test(with_no_hurry_a_double_locket_is_turned_by_hand),
        cmocka_unit_test(easing_takes_away_the_flowers_of_the_wrong_shape),
        cmocka_unit_test(each_steers_the_axis_that_the_partner_sees),
        cmocka_unit_test(the_vine_cannot_leave_the_trellis),
        cmocka_unit_test(the_easier_vine_is_through_two_hoops_and_shows_where_the_ties_lead),
        cmocka_unit_test(one_harder_tie_pulls_the_opposite_way_and_only_the_partner_knows_which),
        cmocka_unit_test(easing_cuts_back_the_thorns_but_leaves_the_hoops),
        cmocka_unit_test(eight_flowers_open_by_turns_and_a_wrong_one_closes_none),
        cmocka_unit_test(flowers_close_one_by_one_when_nobody_hurries_and_that_is_no_attempt),
        cmocka_unit_test(
            the_easier_clock_has_six_flowers_in_the_same_order_which_wait_twelve_seconds),
        cmocka_unit_test(the_harder_clock_is_closed_backwards_first_and_can_rest_at_midnight),
        cmocka_unit_test(easing_names_the_first_of_the_partners_flowers),
        cmocka_unit_test(a_tap_adds_ten_a_second_and_the_soil_loses_two),
        cmocka_unit_test(the_rose_wants_75_to_85_with_a_third_from_each_tap),
        cmocka_unit_test(
            after_water_light_and_pollen_the_rose_opens_for_five_seconds_and_a_drawer_slides),
        cmocka_unit_test(the_easier_rose_is_twice_as_forgiving_and_its_bee_visits_three),
        cmocka_unit_test(the_harder_rose_is_fussy_is_lit_by_a_mirror_and_has_a_second_round),
        cmocka_unit_test(easing_widens_the_water_and_the_light_and_names_the_bees_flowers),
        cmocka_unit_test(a_packet_comes_from_their_place_and_a_flower_takes_their_names_as_typed),
        cmocka_unit_test(the_rose_shows_its_progress_and_each_stage_has_its_own_baseline),
        cmocka_unit_test(a_rainbow_that_is_a_notch_out_brushes_the_bud),
        cmocka_unit_test(a_spurned_flower_is_marked_until_the_next_visit),
        cmocka_unit_test(the_stud_book_has_both_parents),
        cmocka_unit_test(the_partners_valve_and_the_thermometer_wait_for_the_baseline),
        cmocka_unit_test(the_pots_tell_their_light_only_after_the_baseline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
