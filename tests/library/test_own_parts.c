/* Defining a puzzle of one's own, and the parts that it shows. */
#include "library/well_formed.h"
#include "library/workshop.h"

#define PRESSABLE ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS)

static Block block;

static void assert_rules_refused(const char *word) {
    const escape_puzzle *puzzle = NULL;
    const char *problem = NULL;
    block.words[0] = 7;
    assert_int_equal(escape_puzzle_define(&workshop.rules, &block, sizeof block, &puzzle, &problem),
                     ESCAPE_BAD_RULES);
    assert_contains(problem, word);
    assert_int_equal(escape_puzzle_define(&workshop.rules, &block, sizeof block, &puzzle, NULL),
                     ESCAPE_BAD_RULES);
    assert_null(puzzle);
    assert_int_equal(block.words[0], 7);
}

#define REFUSES_RULES(change, word) (open_workshop(), workshop.change, assert_rules_refused(word))

static void deal_in_the_open(escape_dealer *dealer) {
    ((Things *)dealer->state)->secret =
        (uint8_t)(1 + escape_dealer_roll(dealer, ESCAPE_SHARED_DICE, 9));
}

static void explain_all_but_the_end(void *context, const void *state, uint32_t what, char *text,
                                    size_t capacity) {
    (void)context;
    (void)state;
    memset(text, '?', what < ESCAPE_EXPLAIN_SOLVED ? capacity : 0);
}

TEST(each_mistake_in_the_rules_is_named) {
    REFUSES_RULES(rules.id = NULL, "id");
    REFUSES_RULES(rules.id = "Workshop", "id");
    REFUSES_RULES(rules.id = "work.shop", "id");
    REFUSES_RULES(rules.id = repeated('a', ESCAPE_OWN_NAME_BYTES + 1), "id");
    REFUSES_RULES(rules.title = "", "title");
    REFUSES_RULES(rules.title = "\x1B[2J", "title");
    REFUSES_RULES(rules.title = repeated('a', ESCAPE_NAME_BYTES + 1), "title");
    REFUSES_RULES(rules.backdrop = repeated('a', ESCAPE_ID_SIZE), "backdrop");
    REFUSES_RULES(rules.briefs[0] = "caf\xE9", "brief");
    REFUSES_RULES(rules.briefs[1] = NULL, "brief");
    REFUSES_RULES(rules.baseline_ms = 60, "baseline");
    REFUSES_RULES(rules.baseline_ms = INT32_MAX, "baseline");
    REFUSES_RULES(rules.state_size = 0, "state_size");
    REFUSES_RULES(rules.state_size = ESCAPE_OWN_STATE_BYTES + 1, "state_size");
    REFUSES_RULES(rules.cues = NULL, "cues");
    REFUSES_RULES(rules.cue_count = ESCAPE_OWN_CUES + 1, "cues");
    REFUSES_RULES(cue.name = "", "cues");
    REFUSES_RULES(cue.caption = "\x1B", "cues");
    REFUSES_RULES(cue.tone = ESCAPE_TONE_COUNT, "cues");
    REFUSES_RULES(rules.deal = deal_in_the_open, "dice");
    REFUSES_RULES(rules.explain = explain_all_but_the_end, "explain");
    REFUSES_RULES(rules.deal = NULL, "needed");
    REFUSES_RULES(rules.show = NULL, "needed");
    REFUSES_RULES(rules.act = NULL, "needed");
    REFUSES_RULES(rules.explain = NULL, "needed");
}

TEST(each_mistake_in_the_fields_is_named) {
    REFUSES_RULES(rules.fields = NULL, "fields");
    REFUSES_RULES(rules.field_count = 0, "fields");
    REFUSES_RULES(rules.field_count = ESCAPE_OWN_FIELDS + 1, "fields");
    REFUSES_RULES(fields[0].name = NULL, "name");
    REFUSES_RULES(fields[0].kind = 0, "kind");
    REFUSES_RULES(fields[0].offset = sizeof(Things), "past");
    REFUSES_RULES(fields[0].offset = UINT32_MAX, "past");
    REFUSES_RULES(fields[1].count = 1U << 31, "past");
    REFUSES_RULES(fields[1].count = 0, "empty");
    REFUSES_RULES(fields[0].element_size = 3, "ESCAPE_NUMBERS");
    REFUSES_RULES(fields[0].maximum = 256, "range");
    REFUSES_RULES(fields[0].maximum = 0, "range");
    REFUSES_RULES(fields[1].maximum = 32768, "range");
    REFUSES_RULES(fields[1].minimum = -32769, "range");
    REFUSES_RULES(fields[1].offset = 0, "overlap");
    REFUSES_RULES(fields[3].element_size = 4, "int64_t");
    REFUSES_RULES(fields[3].maximum = 0, "wait");
}

TEST(the_rules_and_their_strings_are_copied) {
    open_workshop();
    char title[] = "The Shed";
    workshop.rules.title = title;
    workshop.rules.backdrop = title + 4;
    workshop.rules.id = repeated('a', ESCAPE_OWN_NAME_BYTES);
    const escape_puzzle *puzzle = start_own();
    memset(title, 0, sizeof title);
    memset(&workshop.rules, 0, sizeof workshop.rules);
    memset(workshop.fields, 0, sizeof workshop.fields);

    escape_puzzle_info info = {.size = sizeof info};
    assert_ok(escape_puzzle_describe(puzzle, &info));
    assert_string_equal(info.id, "own.aaaaaaaaaaaaaaaaaaaaaaa");
    assert_string_equal(node(EXPLORER, "title")->label, "The Shed");
    assert_string_equal(node(EXPLORER, "backdrop")->art, "Shed");
    assert_string_equal(node(ANALYST, "brief")->label, "Tell Player 1.");
    assert_ok(press(EXPLORER, "own.go"));
}

static escape_result look(const escape_language *language, const escape_talk *talk,
                          const escape_view **view) {
    escape_view_request request = {.size = sizeof request, .language = language, .talk = talk};
    return escape_game_view(table->game, &request, &block, escape_view_size(table->game), view);
}

static escape_part *begin_with_a_dial(void) {
    open_workshop();
    start_own();
    escape_part *dial = set_out("dial", ESCAPE_ROLE_DIAL, ESCAPE_VERB_BIT(ESCAPE_VERB_SET));
    dial->maximum = 9;
    assert_true(shows(EXPLORER, "own.dial"));
    return dial;
}

static void assert_view_is_spoilt(const char *complaint) {
    const escape_view *view = NULL;
    assert_int_equal(look(NULL, NULL, &view), ESCAPE_BAD_PART);
    assert_null(view);
    assert_contains(workshop.complaint, complaint);
}

#define REFUSES_PART(change, word) (begin_with_a_dial()->change, assert_view_is_spoilt(word))

TEST(a_malformed_part_spoils_the_view) {
    REFUSES_PART(size -= 8, "size");
    assert_int_equal(workshop.last_added, ESCAPE_BAD_ARGUMENT);
    REFUSES_PART(size += 8, "size");
    REFUSES_PART(kind = NULL, "kind");
    assert_int_equal(workshop.last_added, ESCAPE_BAD_PART);
    REFUSES_PART(kind = "dial.1", "kind");
    REFUSES_PART(kind = "go", "own.go: an earlier");
    REFUSES_PART(number = ESCAPE_OWN_NUMBERS + 1, "number");
    REFUSES_PART(parent = "nobody", "own.dial: its parent");
    REFUSES_PART(label = NULL, "label");
    REFUSES_PART(label = "", "label");
    REFUSES_PART(label = "\x1B]0;mine\a", "control");
    REFUSES_PART(text = "\xC2\x9B", "control");
    REFUSES_PART(glyph = "\xFF", "UTF-8");
    REFUSES_PART(art = repeated('a', ESCAPE_ID_SIZE), "too long");
    REFUSES_PART(role = ESCAPE_ROLE_TABLE, "role");
    REFUSES_PART(tone = ESCAPE_TONE_COUNT, "tone");
    REFUSES_PART(verbs = ESCAPE_VERB_BIT(ESCAPE_VERB_INPUT), "verbs");
    REFUSES_PART(states = 1U << ESCAPE_STATE_BIT_COUNT, "states");
    REFUSES_PART(clue = ESCAPE_CLUE_PLACE + 1, "clue");
    REFUSES_PART(value = 10, "value");
    REFUSES_PART(minimum = INT32_MIN, "too wide");
    REFUSES_PART(verbs = PRESSABLE, "verbs");
    REFUSES_PART(width = 100, "height");
    REFUSES_PART(x = -1, "box");
    REFUSES_PART(height = ESCAPE_STAGE_SIZE + 1, "box");
    REFUSES_PART(rotation = INT32_MAX, "rotation");
    REFUSES_PART(point_count = 1, "points");
    REFUSES_PART(motion.duration_ms = -1, "motion");
    REFUSES_PART(motion.start_ms = INT64_MAX, "motion");
    REFUSES_PART(motion.curve = ESCAPE_CURVE_COUNT, "motion");
}

TEST(a_field_cannot_ask_for_more_than_a_move_holds) {
    escape_part *field = begin_with_a_dial();
    field->role = ESCAPE_ROLE_FIELD;
    field->maximum = ESCAPE_TEXT_BYTES + 1;
    assert_view_is_spoilt("maximum");
    assert_int_equal(type(EXPLORER, "own.dial", "x"), ESCAPE_NO_SUCH_NODE);
}

TEST(a_part_cannot_be_nested_across_regions_or_drawn_off_the_stage) {
    escape_part *dial = begin_with_a_dial();
    dial->parent = "go";
    assert_string_equal(node(EXPLORER, "own.dial")->parent, "own.go");
    dial->width = 200;
    dial->height = 200;
    assert_view_is_spoilt("region");

    dial = begin_with_a_dial();
    dial->points = &(escape_point){ESCAPE_STAGE_SIZE + 1, 0};
    dial->point_count = 1;
    assert_view_is_spoilt("points");
}

TEST(a_part_becomes_a_node_that_owes_nothing_to_the_hosts_strings) {
    char words[] = "rope\0A rope\0Frayed\0art\0R";
    escape_point points[] = {{1, 2}, {3, 4}};
    open_workshop();
    start_own();
    wait_ms(500);
    escape_part *rope = set_out(words, ESCAPE_ROLE_PATH, 0);
    rope->label = words + 5;
    rope->text = words + 12;
    rope->art = words + 19;
    rope->glyph = words + 23;
    rope->points = points;
    rope->point_count = 2;
    rope->motion = (escape_motion){.start_ms = 0, .duration_ms = 1000, .to = {.x = 100}};
    const escape_view *view = NULL;
    assert_ok(look(NULL, NULL, &view));
    memset(words, 0, sizeof words);
    memset(points, 0, sizeof points);

    assert_null(fault_in_view(view));
    assert_int_equal(escape_view_find(view, "own.go")->region, ESCAPE_REGION_DOCUMENTS);
    const escape_node *found = escape_view_find(view, "own.rope");
    assert_int_equal(found->region, ESCAPE_REGION_STAGE);
    assert_string_equal(found->label, "A rope");
    assert_string_equal(found->text, "Frayed");
    assert_string_equal(found->art, "art");
    assert_string_equal(found->glyph, "R");
    assert_int_equal(found->points[1].y, 4);
    escape_pose pose;
    assert_ok(escape_node_pose(found, view->time_ms, &pose));
    assert_int_equal(pose.x, 50);
}

TEST(its_words_are_translated) {
    static const escape_phrase PHRASES[] = {{"A part", "Un trozo"}, {"The Workshop", "El taller"}};
    open_workshop();
    start_own();
    const escape_view *view = NULL;
    assert_ok(look(&(escape_language){PHRASES, LENGTH_OF(PHRASES)}, NULL, &view));
    assert_string_equal(escape_view_find(view, "own.go")->label, "Un trozo");
    assert_string_equal(escape_view_find(view, "title")->label, "El taller");
}

TEST(its_ids_cannot_clash_with_the_librarys) {
    open_workshop();
    set_out("title", ESCAPE_ROLE_TEXT, 0);
    set_out("note", ESCAPE_ROLE_TEXT, 0)->number = 1;
    start_own();
    assert_ok(type(EXPLORER, "tools.note", "Mine"));
    assert_null(fault_in_view(table_view(table, EXPLORER)));
    assert_true(shows(EXPLORER, "note.1") && shows(EXPLORER, "own.note.1"));
}

TEST(an_early_photograph_hides_its_clues) {
    open_workshop();
    set_out("card", ESCAPE_ROLE_TEXT, 0)->clue = ESCAPE_CLUE_CONTENT;
    workshop.parts[1].label = "Forty-two";
    set_out("spot", ESCAPE_ROLE_GROUP, 0)->clue = ESCAPE_CLUE_PLACE;
    set_out("mark", ESCAPE_ROLE_TEXT, 0)->parent = "spot";
    start_own();
    assert_ok(press(ANALYST, "tools.photo"));
    assert_ok(press(EXPLORER, "photo.1"));
    assert_lacks(json_of(table_view(table, EXPLORER)), "Forty-two");
    assert_false(shows(EXPLORER, "own.spot"));
    assert_string_equal(node(EXPLORER, "own.mark")->parent, "");
    wait_ms(baseline_ms());
    assert_string_equal(node(EXPLORER, "own.card")->label, "Forty-two");
    assert_string_equal(node(EXPLORER, "own.mark")->parent, "own.spot");
}

static void fill_all_else(escape_talk *talk) {
    escape_point points[8] = {{0, 0}};
    for (int count = 0; count < ESCAPE_CHAT_MESSAGES; count++) {
        assert_ok(escape_talk_say(talk, (uint32_t)count % 2, repeated('c', ESCAPE_TEXT_BYTES)));
    }
    for (uint32_t pointer = 0; pointer < 4; pointer++) {
        assert_ok(escape_talk_point(talk, pointer / 2, pointer % 2, points[0], 0));
    }
    for (int16_t count = 0; count < 10; count++) {
        type(EXPLORER, "tools.note", repeated('n', 120));
        press(EXPLORER, "tools.hint");
        press(EXPLORER, "tools.photo");
        mark(EXPLORER, (int16_t)(100 * count), 0);
        mark(ANALYST, (int16_t)(100 * count), 500);
    }
    assert_ok(press(EXPLORER, "photo.1"));
    while (draw(EXPLORER, points, LENGTH_OF(points)) == ESCAPE_OK) {
    }
}

TEST(the_most_that_it_may_show_fits_beside_all_else) {
    static char label[ESCAPE_OWN_PART_BYTES / ESCAPE_OWN_PARTS + 2];
    static Block talk_memory;
    memset(label, 'l', sizeof label - 2);
    open_workshop();
    workshop.part_count = 0;
    for (uint32_t count = 0; count < ESCAPE_OWN_PARTS; count++) {
        escape_part *part = set_out("the_longest_kind_of_all", ESCAPE_ROLE_TEXT, 0);
        part->number = ESCAPE_OWN_NUMBERS - count;
        part->label = label;
    }
    start_own();
    escape_talk *talk = NULL;
    assert_ok(escape_talk_create(&talk_memory, sizeof talk_memory, &talk));
    fill_all_else(talk);
    const escape_view *view = NULL;
    assert_ok(look(NULL, talk, &view));
    assert_int_equal(count_nodes(view, "own."), ESCAPE_OWN_PARTS);

    workshop.parts[0].text = "!";
    assert_view_is_spoilt("past");
    workshop.parts[0] = (escape_part){.size = sizeof(escape_part), .kind = "a", .label = "a"};
    assert_ok(look(NULL, talk, &view));
    set_out("one_more", ESCAPE_ROLE_BUTTON, PRESSABLE);
    assert_view_is_spoilt("past");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_in_the_rules_is_named),
        cmocka_unit_test(each_mistake_in_the_fields_is_named),
        cmocka_unit_test(the_rules_and_their_strings_are_copied),
        cmocka_unit_test(a_malformed_part_spoils_the_view),
        cmocka_unit_test(a_field_cannot_ask_for_more_than_a_move_holds),
        cmocka_unit_test(a_part_cannot_be_nested_across_regions_or_drawn_off_the_stage),
        cmocka_unit_test(a_part_becomes_a_node_that_owes_nothing_to_the_hosts_strings),
        cmocka_unit_test(its_words_are_translated),
        cmocka_unit_test(its_ids_cannot_clash_with_the_librarys),
        cmocka_unit_test(an_early_photograph_hides_its_clues),
        cmocka_unit_test(the_most_that_it_may_show_fits_beside_all_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
