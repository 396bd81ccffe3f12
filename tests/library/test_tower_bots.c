/* The Clock Tower's bots: with each other, and with a person who picks replies or types. */
#include "library/tower.h"

enum {
    DEAL_COUNT = 6,
    DEMO_PACE_MS = 2000,
    CHIME_STEPS = 7,
    CHIME_STEP_MS = 1500
};

static void assert_solved(void) {
    assert_int_equal(status().solved_count, 1);
}

TEST(two_bots_make_no_mistake_at_either_pace_or_timing) {
    static const char *const IDS[] = {"pendulum",   "gear_alignment", "bell_codes",
                                      "clock_face", "windup_key",     "midnight_chime"};
    for (int game = 0; game < LENGTH_OF(IDS) * DEAL_COUNT * 4; game++) {
        int seed = game / 4 % DEAL_COUNT;
        escape_setup setup = seed == 0 ? escape_story_setup() : escape_remix_setup((uint64_t)seed);
        setup.puzzle = escape_puzzle_find(IDS[game / 4 / DEAL_COUNT]);
        setup.extended_timing = (uint32_t)game % 2;
        start(setup);
        table->pace_ms = game % 4 < 2 ? TABLE_PACE_MS : DEMO_PACE_MS;
        while (status().solved_count == 0 && status().time_ms < baseline_ms() &&
               table_play_round(table)) {
        }
        assert_solved();
        assert_int_equal(status().attempts, 0);
    }
}

/* ---- The Pendulum ----------------------------------------------------------------------- */

static const int WAY_THROUGH[] = {1, 3, 4, 2};

TEST(pendulum_as_the_analyst) {
    start_practice("pendulum");
    assert_contains(seat_bot(EXPLORER), "The cradle is on arc 2, at E. Catches: arc 1 at B and D;");
    assert_ok(press(ANALYST, "left"));
    assert_contains(after_the_verdict(), "fell back");
    assert_ok(press(ANALYST, "right"));
    assert_contains(after_the_verdict(), "arc 1, at B");
    assert_contains(reply("beginning"), "arc 1, at A");
    for (int swing = 0; swing < LENGTH_OF(WAY_THROUGH); swing++) {
        char speed[] = {(char)('0' + WAY_THROUGH[swing]), '\0'};
        reply(speed);
        assert_ok(press(ANALYST, swing < 3 ? "right" : "left"));
        after_the_verdict();
    }
    assert_solved();
}

TEST(pendulum_as_the_explorer) {
    start_practice("pendulum");
    const char *opening = seat_bot(ANALYST);
    assert_contains(opening, "arc 1 at B-C and F-G");
    assert_lacks(opening, "speed 1");
    assert_contains(reply("What do you see?"), "Arc 1 is clear from A to B");
    assert_contains(reply("left"), "Shall I swing left anyway?");
    say_clearly("yes");
    assert_contains(after_the_verdict(), "fell back");
    assert_contains(reply("Any ideas?"), "speed 1, and I will swing right to B");
    assert_string_equal(after_the_verdict(), "");
    for (int swing = 0; swing < LENGTH_OF(WAY_THROUGH); swing++) {
        assert_ok(set(EXPLORER, "speed", WAY_THROUGH[swing]));
        reply(swing < 3 ? "right" : "left");
        after_the_verdict();
    }
    assert_solved();
}

TEST(speeds_and_swings_in_other_words) {
    static const struct {
        const char *sentence;
        int speed;
    } SPEEDS[] = {{"3", 3},           {"arc four please", 4},    {"a bit faster", 2},
                  {"go up one", 2},   {"the top one", 4},        {"go from 1 to 3", 3},
                  {"not speed 3", 1}, {"a cog on arc 2, B-C", 1}};
    for (int index = 0; index < LENGTH_OF(SPEEDS); index++) {
        start_with_bot("pendulum", EXPLORER);
        say(SPEEDS[index].sentence);
        assert_int_equal(node(EXPLORER, "speed")->value, SPEEDS[index].speed);
    }
    static const char *const SWINGS[] = {"right", "go to B", "Right, swing it right!",
                                         "there's a catch at B on arc 1, so go right"};
    for (int index = 0; index < LENGTH_OF(SWINGS); index++) {
        start_with_bot("pendulum", ANALYST);
        say_clearly(SWINGS[index]);
        assert_contains(after_the_verdict(), "The ball is at B");
    }
    static const char *const TALK[] = {"right, let me think", "don't swing right", "that's right",
                                       "is it clear to the right?",
                                       "speed 1, and swing right to D"};
    for (int index = 0; index < LENGTH_OF(TALK); index++) {
        start_with_bot("pendulum", ANALYST);
        say(TALK[index]);
        assert_false(is_moving(node(ANALYST, "ball")));
    }
}

/* ---- Gear Alignment --------------------------------------------------------------------- */

TEST(gears_as_the_analyst) {
    static const char *const TURNS[][2] = {
        {"Iron", "your 4 "}, {"Brass", "your 2 "}, {"Copper", "your 9 "}, {"Silver", "your 5 "}};
    start_practice("gear_alignment");
    assert_contains(seat_bot(EXPLORER), "Brass at 7, Copper at 2, Silver at 10 and Iron at 12");
    reply("Iron");
    assert_contains(reply("your 11 "), "turned Iron to 11");
    assert_ok(press(ANALYST, "pin"));
    assert_contains(after_the_verdict(), "sprang back");
    for (int index = 0; index < LENGTH_OF(TURNS); index++) {
        reply(TURNS[index][0]);
        reply(TURNS[index][1]);
    }
    assert_ok(press(ANALYST, "pin"));
    after_the_verdict();
    assert_solved();
}

TEST(gears_as_the_explorer) {
    start_practice("gear_alignment");
    assert_contains(seat_bot(ANALYST), "Brass at 10, Copper at 3, Silver at 7 and Iron at 8");
    reply("Drop the pin");
    assert_contains(after_the_verdict(), "sprang back");
    assert_contains(reply("first"), "Nothing drags Iron");
    assert_contains(reply("ideas"), "my 3 o'clock is your 9");
    assert_ok(set(EXPLORER, "gear.4", 4));
    say("iron is set");
    assert_false(is_moving(node(ANALYST, "pin")));
    assert_ok(set(EXPLORER, "gear.1", 2));
    assert_ok(set(EXPLORER, "gear.2", 9));
    assert_ok(set(EXPLORER, "gear.3", 5));
    reply("Drop the pin");
    after_the_verdict();
    assert_solved();
}

TEST(gears_in_other_words) {
    static const char *const SENTENCES[] = {"iron 4",
                                            "Turn the iron one to four o'clock",
                                            "4 for iron",
                                            "iron from 12 to 4",
                                            "from behind, iron is at 8",
                                            "iron 4, brass 2, copper 9, silver 5"};
    for (int index = 0; index < LENGTH_OF(SENTENCES); index++) {
        start_with_bot("gear_alignment", EXPLORER);
        say_clearly(SENTENCES[index]);
        assert_int_equal(node(EXPLORER, "gear.4")->value, 4);
    }
    say_clearly("sorry, I meant 7");
    assert_int_equal(node(EXPLORER, "gear.3")->value, 7);
    say("don't turn silver to 1");
    say("silver 13");
    assert_int_equal(node(EXPLORER, "gear.3")->value, 7);
}

/* ---- Bell Codes ------------------------------------------------------------------------- */

TEST(bell_codes_as_the_analyst) {
    start_practice("bell_codes");
    assert_contains(seat_bot(EXPLORER), "Open the line");
    assert_ok(set(ANALYST, "line", 1));
    reply("T:");
    assert_ok(press(ANALYST, "send"));
    assert_contains(listen_to_bot(), "that letter again");
    reply("O:");
    for (const char *letter = "LOVEETERNAL"; *letter != '\0'; letter++) {
        char entry[] = {*letter, ':', '\0'};
        assert_contains(reply(entry), "Send it");
        assert_ok(press(ANALYST, "send"));
    }
    assert_solved();
}

static const char *make_beats(const char *beats) {
    press_beats(beats);
    return listen_to_bot();
}

TEST(bell_codes_as_the_explorer) {
    static const char *const REST[] = {"---", "...-", ".",  ".",  "-",
                                       ".",   ".-.",  "-.", ".-", ".-.."};
    start_practice("bell_codes");
    assert_contains(seat_bot(ANALYST), "L: short long short short");
    assert_contains(make_beats("...."), "that letter again. Letter 1 is L");
    assert_contains(make_beats("....."), "too many");
    assert_ok(press(EXPLORER, "rub_out"));
    make_beats(".");
    assert_contains(reply("Send"), "I count 1, and this letter takes 4");
    assert_contains(make_beats("-.."), "The tape reads L. Letter 2 is O");
    assert_contains(reply("message"), "LOVE ETERNAL");
    for (int index = 0; index < LENGTH_OF(REST); index++) {
        make_beats(REST[index]);
    }
    assert_solved();
    assert_int_equal(status().attempts, 1);
}

TEST(beats_in_other_words) {
    static const char *const CASES[][2] = {{"dot dash dot dot", "ok"},
                                           {"L is a short, a long and two shorts", "thanks"},
                                           {"dit dah dit", "dit"},
                                           {"short long", "then short twice"},
                                           {"long long", "no, short long short short"},
                                           {"tap short, long, short, short", "not long"}};
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        start_with_bot("bell_codes", EXPLORER);
        assert_ok(set(ANALYST, "line", 1));
        say_clearly(CASES[index][0]);
        say(CASES[index][1]);
        assert_string_equal(node(EXPLORER, "slate")->text, "short long short short");
    }
    assert_contains(say("E is short, T is long"), "One letter at a time");
    say_clearly("rub it out");
    assert_int_equal(node(ANALYST, "count")->value, 0);
}

/* ---- The Clock Face --------------------------------------------------------------------- */

TEST(clock_face_as_the_analyst) {
    start_practice("clock_face");
    assert_contains(seat_bot(EXPLORER), "3:15");
    assert_lacks(reply("My face"), "12:00");
    assert_contains(reply("inscription"), "one sentence");
    assert_string_equal(node(EXPLORER, "entry")->text, "");
    assert_ok(type(ANALYST, "entry", "11:00"));
    assert_contains(reply("Set your watch"), "My watch is at 11:00");
    assert_ok(press(ANALYST, "strike"));
    assert_contains(after_the_verdict(), "stuck");
    assert_ok(type(ANALYST, "entry", "12:00"));
    reply("Set your watch");
    assert_ok(press(ANALYST, "strike"));
    after_the_verdict();
    assert_solved();
}

TEST(clock_face_as_the_explorer) {
    start_practice("clock_face");
    assert_contains(seat_bot(ANALYST), "8:45");
    assert_ok(type(EXPLORER, "entry", "3:15"));
    assert_contains(reply("Strike"), "both watches");
    assert_contains(reply("ideas"), "make 12:00");
    assert_int_equal(status().attempts, 0);
    reply("Strike");
    assert_contains(after_the_verdict(), "stuck");
    assert_ok(type(EXPLORER, "entry", "12:00"));
    reply("Strike");
    after_the_verdict();
    assert_solved();
}

TEST(times_in_other_words) {
    static const char *const WATCHES[][2] = {
        {"midnight", "12:00"},           {"set it to twelve o'clock", "12:00"},
        {"try half past one", "1:30"},   {"1545", "3:45"},
        {"eleven forty-five", "11:45"},  {"3:15 plus 8:45 is 12.00", "12:00"},
        {"add 3:15 and 8:45", "12:00"},  {"is it 12:00?", ""},
        {"set your watch to 25:00", ""}, {"hang on one second", ""},
        {"it is not 3:15", ""}};
    for (int index = 0; index < LENGTH_OF(WATCHES); index++) {
        start_with_bot("clock_face", EXPLORER);
        say(WATCHES[index][0]);
        assert_string_equal(node(EXPLORER, "entry")->text, WATCHES[index][1]);
    }
    static const char *const FACES[] = {"mine says 8:45", "I have a quarter to nine",
                                        "big hand on 9, little hand just past 8"};
    for (int index = 0; index < LENGTH_OF(FACES); index++) {
        start_with_bot("clock_face", EXPLORER);
        assert_contains(say(FACES[index]), "your face shows 8:45");
        assert_contains(say("let's add them"), "My watch is at 12:00");
    }
}

/* ---- The Windup Key --------------------------------------------------------------------- */

static const int SPRING_STEPS[] = {12, 18, 8};

static const char *wind(uint32_t seat) {
    if (seat == ANALYST) {
        assert_ok(press(ANALYST, "clutch"));
    } else {
        reply("Wind the spring");
    }
    return after_the_verdict();
}

static void wind_all_three(uint32_t seat) {
    start_practice("windup_key");
    assert_contains(seat_bot(1 - seat), seat == ANALYST ? "anticlockwise" : "60 beats");
    assert_ok(set(seat, "speed", 24));
    reply(seat == ANALYST ? "120" : "winds clockwise");
    assert_contains(wind(seat), "slipped");
    for (int spring = 0; spring < LENGTH_OF(SPRING_STEPS); spring++) {
        assert_ok(set(seat, "speed", SPRING_STEPS[spring]));
        assert_ok(set(seat, "way", spring != 1));
        const char *way = spring != 1 ? "winds anticlockwise" : "winds clockwise";
        assert_contains(reply(shows(seat, "coil") ? way : "My speed"), "My key is turning");
        assert_lacks(wind(seat), "slipped");
    }
    assert_solved();
}

TEST(windup_key_in_each_role) {
    wind_all_three(ANALYST);
    wind_all_three(EXPLORER);
}

TEST(speeds_and_directions_in_other_words) {
    static const char *const SPEEDS[][2] = {{"about sixty", "at 60"},
                                            {"64bpm", "at 65"},
                                            {"a hundred and ten", "at 110"},
                                            {"too fast", "at 100"},
                                            {"500", "20 to 130"}};
    start_with_bot("windup_key", EXPLORER);
    for (int index = 0; index < LENGTH_OF(SPEEDS); index++) {
        assert_contains(say(SPEEDS[index][0]), SPEEDS[index][1]);
    }
    static const char *const WAYS[] = {"counterclockwise", "anti-clockwise", "CCW",
                                       "ok, wind it counter clockwise"};
    for (int index = 0; index < LENGTH_OF(WAYS); index++) {
        start_with_bot("windup_key", ANALYST);
        assert_ok(set(EXPLORER, "speed", 12));
        assert_contains(say(WAYS[index]), "turning anticlockwise");
        assert_false(is_moving(node(ANALYST, "clutch")));
    }
    assert_contains(say("the other way"), "turning clockwise");
}

/* ---- The Midnight Chime ----------------------------------------------------------------- */

static const char *after_the_chime(void) {
    for (int step = 0; step < CHIME_STEPS; step++) {
        assert_string_equal(listen_to_bot(), "");
        wait_ms(CHIME_STEP_MS);
    }
    return listen_to_bot();
}

TEST(chime_as_the_analyst) {
    start_practice("midnight_chime");
    assert_contains(seat_bot(EXPLORER), "Play the chime");
    assert_ok(press(ANALYST, "barrel"));
    assert_contains(after_the_chime(), "Owl for note 2, Rook for note 4 and Owl for note 6");
    assert_contains(reply("1 is Swift"), "jarred");
    assert_contains(reply("1 is Lark"), "Note 2 is yours: ring Owl");
    assert_ok(press(ANALYST, "bell.1"));
    assert_contains(seat_bot(EXPLORER), "Play the chime");
    assert_ok(press(ANALYST, "barrel"));
    after_the_chime();
    reply("3 is Wren");
    assert_ok(press(ANALYST, "bell.2"));
    reply("5 is Lark");
    assert_ok(press(ANALYST, "bell.1"));
    assert_solved();
}

TEST(chime_as_the_explorer) {
    start_practice("midnight_chime");
    assert_contains(seat_bot(ANALYST), "Say when");
    assert_false(is_moving(node(ANALYST, "barrel")));
    reply("Play it");
    assert_contains(after_the_chime(), "Lark for note 1");
    reply("2 is Heron");
    assert_ok(press(EXPLORER, "bell.1"));
    assert_contains(listen_to_bot(), "jarred");
    reply("Play it again");
    after_the_chime();
    reply("2 is Owl");
    reply("4 is Rook");
    reply("6 is Owl");
    assert_ok(press(EXPLORER, "bell.2"));
    listen_to_bot();
    assert_ok(press(EXPLORER, "bell.1"));
    listen_to_bot();
    assert_solved();
}

TEST(bells_in_other_words) {
    static const char *const CASES[][2] = {{"lark wren lark", "ok"},
                                           {"Lark, Owl, Wren, Rook, Lark, Owl", "ok"},
                                           {"lark then swift", "no, wren. Then lark"},
                                           {"note 5 is lark, note 3 is wren", "lark"},
                                           {"1 and 5 are lark", "3 is wren"}};
    for (int index = 0; index < LENGTH_OF(CASES); index++) {
        start_with_bot("midnight_chime", EXPLORER);
        assert_ok(press(ANALYST, "barrel"));
        after_the_chime();
        say_clearly(CASES[index][0]);
        say_clearly(CASES[index][1]);
        for (int note = 2; note <= 6; note += 2) {
            assert_ok(press(ANALYST, note == 4 ? "bell.2" : "bell.1"));
            listen_to_bot();
        }
        assert_solved();
        assert_int_equal(status().attempts, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_bots_make_no_mistake_at_either_pace_or_timing),
        cmocka_unit_test(pendulum_as_the_analyst),
        cmocka_unit_test(pendulum_as_the_explorer),
        cmocka_unit_test(speeds_and_swings_in_other_words),
        cmocka_unit_test(gears_as_the_analyst),
        cmocka_unit_test(gears_as_the_explorer),
        cmocka_unit_test(gears_in_other_words),
        cmocka_unit_test(bell_codes_as_the_analyst),
        cmocka_unit_test(bell_codes_as_the_explorer),
        cmocka_unit_test(beats_in_other_words),
        cmocka_unit_test(clock_face_as_the_analyst),
        cmocka_unit_test(clock_face_as_the_explorer),
        cmocka_unit_test(times_in_other_words),
        cmocka_unit_test(windup_key_in_each_role),
        cmocka_unit_test(speeds_and_directions_in_other_words),
        cmocka_unit_test(chime_as_the_analyst),
        cmocka_unit_test(chime_as_the_explorer),
        cmocka_unit_test(bells_in_other_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
