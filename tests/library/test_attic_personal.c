/* The couple's own photos, word, names and song in the Attic. */
#include "library/company.h"
#include "library/couple.h"

static void name_them(const char *first, const char *second) {
    begin_profile();
    set_in_profile("names.player_a", first);
    set_in_profile("names.player_b", second);
}

static const char *whole_view(uint32_t seat) {
    return json_of(table_view(table, seat));
}

/* ---- Their photos ----------------------------------------------------------------------- */

static void start_with_two_photos(void) {
    begin_profile();
    set_in_profile("uploaded_photos.0.id", "beach");
    set_in_profile("uploaded_photos.0.caption", "<b>%s</b> {1}");
    set_in_profile("uploaded_photos.3.id", "porch");
    start_with_master("torn_photos");
}

TEST(their_photos_lie_among_grans_and_are_known_by_her_pictures) {
    start_with_two_photos();
    for (int piece = 1; piece <= 9; piece++) {
        assert_string_equal(node(EXPLORER, numbered("piece", piece))->media, piece == 1   ? "beach"
                                                                             : piece == 3 ? "porch"
                                                                                          : "");
    }
    assert_string_equal(node(EXPLORER, "piece.1")->label, "A cat");
    assert_string_equal(node(EXPLORER, "piece.1")->art, "cat");
}

TEST(the_analyst_sees_a_photo_and_both_see_its_caption_only_once_it_is_mended) {
    start_with_two_photos();
    assert_ok(place(EXPLORER, "piece.1", "frame.8"));
    assert_ok(press(ANALYST, "frame.8"));
    assert_lacks(whole_view(ANALYST), "beach");
    assert_false(shows(EXPLORER, "mended.8"));
    wait_ms(SECONDS(3));
    assert_string_equal(node(ANALYST, "print.8")->media, "beach");
    assert_true(has_state(node(ANALYST, "print.8"), ESCAPE_STATE_DONE));
    assert_true(has_state(node(EXPLORER, "piece.1"), ESCAPE_STATE_DONE));
    assert_string_equal(node(ANALYST, "enlargement.1")->glyph, "<b>%s</b> {1}");
    assert_string_equal(node(EXPLORER, "mended.8")->label, "Whole again: \"<b>%s</b> {1}\"");
    assert_lacks(whole_view(ANALYST), "porch");
}

TEST(the_finished_page_shows_all_five_photos_between_the_two_of_them) {
    start_with_two_photos();
    set_in_profile("uploaded_photos.1.id", "hill");
    set_in_profile("uploaded_photos.2.id", "lake");
    set_in_profile("uploaded_photos.4.id", "snow");
    start_with_master("torn_photos");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    static const char *const NAMES[] = {"beach", "hill", "lake", "porch", "snow"};
    for (int place = 0; place < 3; place++) {
        const char *id = numbered("enlargement", place + 1);
        assert_string_equal(node(EXPLORER, id)->media, NAMES[place]);
        assert_string_equal(node(ANALYST, id)->media, NAMES[place + 2]);
    }
}

TEST(a_photograph_of_the_table_does_not_show_where_their_photos_are) {
    start_with_two_photos();
    assert_ok(press(EXPLORER, "tools.photo"));
    assert_ok(press(ANALYST, "photo.1"));
    assert_contains(whole_view(ANALYST), "A blur");
    assert_lacks(whole_view(ANALYST), "beach");
}

/* ---- Their word ------------------------------------------------------------------------- */

static void read_the_letter(void) {
    start_with_master("love_letter_cipher");
    assert_ok(set(ANALYST, "lamp", 1));
    for (int word = 1; word <= 20; word++) {
        assert_ok(press(EXPLORER, numbered("word", word)));
    }
}

TEST(their_word_is_hidden_in_plain_capitals_and_may_be_written_their_own_way) {
    static const char *const WORDS[][2] = {{"Adventure", "A D V E N T U R E"},
                                           {"Caf\xC3\xA9 noir", "C A F E N O I R"},
                                           {"Cafe\xCC\x81 noir", "C A F E N O I R"},
                                           {"Stra\xC3\x9F"
                                            "e",
                                            "S T R A S S E"},
                                           {"Krak\xC3\xB3w-\xC5\x81\xC3\xB3"
                                            "d\xC5\xBA",
                                            "K R A K O W L O D Z"},
                                           {"l\xE2\x80\x99"
                                            "amour",
                                            "L A M O U R"},
                                           {"H\xC3\xA0 N\xE1\xBB\x99i", "H A N O I"}};
    for (int index = 0; index < LENGTH_OF(WORDS); index++) {
        begin_profile();
        set_in_profile("word", WORDS[index][0]);
        read_the_letter();
        assert_string_equal(node(ANALYST, "so_far")->text, WORDS[index][1]);
        assert_ok(type(EXPLORER, "entry", WORDS[index][0]));
        assert_ok(press(ANALYST, "seal"));
        assert_solved_after_attempts(0);
    }
}

TEST(a_word_that_does_not_fit_gives_way_to_one_for_their_milestone) {
    static const char *const WORDS[] = {"",
                                        "love",
                                        "unforgettable",
                                        "%s%s%s",
                                        "- ' -",
                                        "paris19",
                                        "\xE6\xB0\xB8\xE8\xBF\x9C",
                                        "you\xC3\x97me"};
    for (int index = 0; index < LENGTH_OF(WORDS); index++) {
        begin_profile();
        set_in_profile("milestone", "anniversary");
        set_in_profile("word", WORDS[index]);
        read_the_letter();
        assert_contains("F O R E V E R, E V E R G R E E N, C O N S T A N T",
                        node(ANALYST, "so_far")->text);
    }
}

TEST(only_a_word_of_their_own_is_said_to_be_meant_for_them) {
    begin_profile();
    start_with_master("love_letter_cipher");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_contains(node(0, "epilogue")->text, "It was their word");
    set_in_profile("word", "Whitby");
    start_with_master("love_letter_cipher");
    play_until(ESCAPE_PHASE_SOLVED, 1);
    assert_contains(node(0, "epilogue")->text, "could not be meant for anyone else");
}

TEST(knowing_their_word_does_not_seal_it) {
    begin_profile();
    set_in_profile("word", "Adventure");
    start_with_master("love_letter_cipher");
    assert_int_equal(type(EXPLORER, "entry", "'-'"), ESCAPE_LETTERS_ONLY);
    assert_ok(type(EXPLORER, "entry", "adventure"));
    assert_int_equal(press(ANALYST, "seal"), ESCAPE_NOT_NOW);
}

TEST(the_letter_is_to_one_and_from_the_other_as_they_typed_their_names) {
    static const char *const NAMES[][2] = {{"Zo\xC3\xAB", "O'Brien"},
                                           {"<b>Al</b>", "%s"},
                                           {"{1}", "\xE6\x9D\x8E\xE6\x98\x8E"},
                                           {"Roses", "Light"}};
    for (int index = 0; index < LENGTH_OF(NAMES); index++) {
        name_them(NAMES[index][0], NAMES[index][1]);
        start_with_master("love_letter_cipher");
        assert_ok(press(EXPLORER, "word.2"));
        assert_ok(set(ANALYST, "lamp", 1));
        assert_contains(node(ANALYST, "flame")->label, NAMES[index][0]);
        for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
            assert_string_equal(node(seat, "word.2")->glyph, NAMES[index][0]);
            assert_string_equal(node(seat, "word.20")->glyph, NAMES[index][1]);
        }
        play_until(ESCAPE_PHASE_SOLVED, 1);
    }
}

/* ---- Their names ------------------------------------------------------------------------ */

TEST(the_keepsakes_spell_their_names_or_words_that_can_be_typed) {
    static const char *const NAMES[][4] = {{"Sarah", "Michael", "SARAH", "MICHAEL"},
                                           {"Zo\xC3\xAB", "O'Brien", "ZOE", "OBRIEN"},
                                           {"Anne-Marie", "Jo \xF0\x9F\x8C\xBB", "ANNE", "JO"},
                                           {"Christopher", "Elizabeth", "CHRIS", "ELIZA"},
                                           {"Christopher", "Ada", "CHRIS", "ADA"},
                                           {"\xE6\x9D\x8E\xE6\x98\x8E", "Tom", NULL, "TOM"},
                                           {"Jo", "Jo", NULL, "JO"},
                                           {"%s", "Al", NULL, "AL"},
                                           {"J", "Al", NULL, "AL"}};
    for (int index = 0; index < LENGTH_OF(NAMES); index++) {
        name_them(NAMES[index][0], NAMES[index][1]);
        start_with_master("secret_message");
        play_until(ESCAPE_PHASE_SOLVED, 1);
        assert_int_equal(status().attempts, 0);
        char entries[2][16] = {"", ""};
        for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
            strncpy(entries[seat], node(seat, "entry")->text, sizeof entries[0] - 1);
        }
        int known = strcmp(entries[0], NAMES[index][3]) == 0 ? 0 : 1;
        assert_string_equal(entries[known], NAMES[index][3]);
        if (NAMES[index][2] != NULL) {
            assert_string_equal(entries[1 - known], NAMES[index][2]);
        } else {
            assert_int_equal(strlen(entries[1 - known]), 5);
            assert_contains("HONEY ANGEL PETAL SUGAR HEART PEACH", entries[1 - known]);
        }
        assert_contains(node(EXPLORER, "ours")->label, NAMES[index][0]);
    }
}

TEST(knowing_their_names_does_not_find_them_without_the_list) {
    static const char *const LISTED[] = {"little_music_box", "photo_frame", "rosary", "inkwell",
                                         "jewellery_box",    "journal",     "apron"};
    name_them("Zo\xC3\xAB", "Anna");
    start_with_master("secret_message");
    bool is_zoe_first = strcmp(node(EXPLORER, "pencilled")->text, "_ _ _ + _ _ _ _") == 0;
    assert_ok(type(is_zoe_first ? EXPLORER : ANALYST, "entry", "Zo\xC3\xAB"));
    assert_ok(type(is_zoe_first ? ANALYST : EXPLORER, "entry", "anna"));
    for (int count = 0; count < 2; count++) {
        assert_ok(press(EXPLORER, id_by_art(EXPLORER, "keepsake", "globe")));
        assert_int_equal(status().attempts, 1);
    }
    for (int index = 0; index < LENGTH_OF(LISTED); index++) {
        assert_int_equal(press(ANALYST, "try"), ESCAPE_NOT_NOW);
        assert_ok(press(EXPLORER, id_by_art(EXPLORER, "keepsake", LISTED[index])));
    }
    assert_ok(press(ANALYST, "try"));
    assert_solved_after_attempts(1);
}

TEST(a_bot_helps_a_person_to_spell_their_names) {
    name_them("Sarah", "Michael");
    start_with_master("secret_message");
    seat_bot(EXPLORER);
    assert_contains(say("line 1 is the clock"), "nothing under the clock");
    for (int line = 1; line < 12; line++) {
        reply("Any ideas?");
    }
    assert_lacks(reply("Any ideas?"), "her");
    assert_contains("SARAH MICHAEL", node(ANALYST, "partners_entry")->text);
    assert_true(strlen(node(ANALYST, "partners_entry")->text) >= 5);
}

/* ---- Afterwards ------------------------------------------------------------------------- */

TEST(each_solve_has_a_line_for_them_and_the_music_box_plays_their_song) {
    static const char *const LINES[] = {"\"%s and {1}, from June {2}.\"", "\"For %s and {1}\"",
                                        "one day: <i>Porto</i>.", "\"We missed the %d train.\"",
                                        "for %s and {1} to fill"};
    name_them("%s", "{1}");
    set_in_profile("milestone_date", "June {2}");
    set_in_profile("place", "<i>Porto</i>");
    set_in_profile("memory", "We missed the %d train.");
    set_in_profile("song", "our_song");
    start_with_master(NULL);
    for (int solved = 0; solved < LENGTH_OF(LINES); solved++) {
        play_until(ESCAPE_PHASE_SOLVED, (uint32_t)solved + 1);
        assert_contains(node(0, "ours")->label, LINES[solved]);
        assert_int_equal(shows(1, "song"), solved == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_word_of_their_own_is_said_to_be_meant_for_them),
        cmocka_unit_test(their_photos_lie_among_grans_and_are_known_by_her_pictures),
        cmocka_unit_test(the_analyst_sees_a_photo_and_both_see_its_caption_only_once_it_is_mended),
        cmocka_unit_test(the_finished_page_shows_all_five_photos_between_the_two_of_them),
        cmocka_unit_test(a_photograph_of_the_table_does_not_show_where_their_photos_are),
        cmocka_unit_test(their_word_is_hidden_in_plain_capitals_and_may_be_written_their_own_way),
        cmocka_unit_test(a_word_that_does_not_fit_gives_way_to_one_for_their_milestone),
        cmocka_unit_test(knowing_their_word_does_not_seal_it),
        cmocka_unit_test(the_letter_is_to_one_and_from_the_other_as_they_typed_their_names),
        cmocka_unit_test(the_keepsakes_spell_their_names_or_words_that_can_be_typed),
        cmocka_unit_test(knowing_their_names_does_not_find_them_without_the_list),
        cmocka_unit_test(a_bot_helps_a_person_to_spell_their_names),
        cmocka_unit_test(each_solve_has_a_line_for_them_and_the_music_box_plays_their_song),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
