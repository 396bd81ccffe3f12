/* What is written reads back the same, and what is hostile reads back harmless. */
#include "json/base64.h"
#include "json/mirror.h"
#include "json/read_action.h"
#include "json/write_action.h"
#include "json/write_delta.h"
#include "json/write_view.h"

#include <escape/escape.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum {
    TEXT_SIZE = 256 * 1024
};

static char written[TEXT_SIZE];
static char rewritten[TEXT_SIZE];

static bool read_into(Mirror *mirror, bool (*read)(Mirror *, const cJSON *), const char *text) {
    cJSON *object = json_parse_object(text, strlen(text));
    assert_non_null(object);
    bool is_read = read(mirror, object);
    cJSON_Delete(object);
    return is_read;
}

static void assert_mirrors(const Mirror *mirror, const escape_view *view) {
    assert_true(json_print_view(view, written, TEXT_SIZE) < TEXT_SIZE);
    json_print_view(mirror_view(mirror), rewritten, TEXT_SIZE);
    assert_string_equal(rewritten, written);
}

static void every_field_of_a_node_survives(void **state) {
    (void)state;
    static const char VIEW[] =
        "{\"time_ms\":1125899906842624,\"scene\":4294967295,\"seat\":1,\"nodes\":["
        "{\"id\":\"a\",\"role\":\"group\",\"label\":\"\",\"region\":\"header\"},"
        "{\"id\":\"b.1\",\"role\":\"dial\",\"label\":\"李 \\\"\\\\\",\"region\":\"stage\","
        "\"parent\":\"a\",\"text\":\"x\\ny\",\"art\":\"c\",\"glyph\":\"🌹\",\"media\":\"m\","
        "\"key\":\"k\","
        "\"tone\":\"silver\",\"verbs\":[\"press\",\"draw\"],\"states\":[\"scenery\",\"blurred\"],"
        "\"value\":-1,\"minimum\":-2,\"maximum\":3,\"x\":-4,\"y\":5,\"width\":6,\"height\":7,"
        "\"rotation\":8,\"points\":[1,2,-3,4],\"motion\":{\"start_ms\":-9,\"duration_ms\":10,"
        "\"curve\":\"ease\",\"repeat\":\"bounce\",\"to\":{\"x\":1,\"y\":2,\"rotation\":3,"
        "\"value\":4}}}]}";
    Mirror mirror = {0};
    assert_true(read_into(&mirror, mirror_read_view, VIEW));
    assert_true(read_into(&mirror, mirror_read_delta,
                          "{\"time_ms\":1125899906842624,\"scene\":4294967295,\"seat\":1,"
                          "\"nodes\":[]}"));
    json_print_view(mirror_view(&mirror), written, TEXT_SIZE);
    assert_string_equal(written, VIEW);
    char cut[8];
    assert_int_equal(json_print_view(mirror_view(&mirror), cut, sizeof cut), strlen(VIEW));
    assert_string_equal(cut, "{\"time_");
    mirror_clear(&mirror);
}

static uint32_t roll(uint64_t *dice, uint32_t sides) {
    *dice = *dice * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)(*dice >> 33) % sides;
}

static void act_at_random(escape_game *game, const escape_view *view, uint64_t *dice) {
    const escape_node *node = escape_view_node(view, roll(dice, view->node_count));
    const escape_node *target = escape_view_node(view, roll(dice, view->node_count));
    escape_point place = {(int16_t)roll(dice, 1000), (int16_t)roll(dice, 1000)};
    escape_action action = {.size = sizeof action,
                            .seat = view->seat,
                            .scene = view->scene,
                            .node = node->id,
                            .value = {0, 1, place, 1, &place, target->id}};
    for (; action.verb < ESCAPE_VERB_COUNT; action.verb++) {
        for (action.value.kind = 0; action.value.kind < ESCAPE_VALUE_KIND_COUNT;
             action.value.kind++) {
            if (escape_game_apply(game, &action) == ESCAPE_OK) {
                return;
            }
        }
    }
}

static void follow_game(escape_game *game, uint32_t seat, void *memory) {
    static NodeDigest nodes[2][MIRROR_NODES];
    ViewDigest digests[2] = {{.nodes = nodes[0]}, {.nodes = nodes[1]}};
    escape_view_request request = {.size = sizeof request, .seat = seat};
    Mirror mirror = {0};
    assert_true(read_into(&mirror, mirror_read_view, "{\"nodes\":[]}"));
    uint64_t dice = seat;
    for (int turn = 0; turn < 200; turn++) {
        const escape_view *view = NULL;
        assert_int_equal(escape_game_view(game, &request, memory, escape_view_size(game), &view),
                         ESCAPE_OK);
        json_digest_view(view, &digests[turn % 2]);
        JsonWriter writer = json_writer(written, TEXT_SIZE);
        json_write_delta(&writer, view, &digests[1 - turn % 2], &digests[turn % 2]);
        json_finish(&writer);
        assert_true(read_into(&mirror, mirror_read_delta, written));
        assert_mirrors(&mirror, view);
        act_at_random(game, view, &dice);
        escape_game_advance(game, view->time_ms + roll(&dice, 2000));
    }
    mirror_clear(&mirror);
}

static void deltas_add_up_to_the_view_in_every_puzzle(void **state) {
    (void)state;
    void *game_memory = test_malloc(escape_game_size(NULL));
    void *view_memory = test_malloc(escape_view_size(NULL));
    for (uint32_t index = 0; escape_puzzle_at(index / 2) != NULL; index++) {
        escape_setup setup = escape_remix_setup(index);
        setup.puzzle = escape_puzzle_at(index / 2);
        escape_game *game = NULL;
        assert_int_equal(escape_game_create(&setup, game_memory, escape_game_size(NULL), &game),
                         ESCAPE_OK);
        follow_game(game, index % 2, view_memory);
    }
    test_free(game_memory);
    test_free(view_memory);
}

static uint64_t digest_of_label(const char *label) {
    escape_node node = {
        .id = "a", .parent = "", .label = label, .text = "", .art = "", .glyph = "", .media = ""};
    escape_view view = {.node_size = sizeof node, .node_count = 1, .nodes = &node};
    NodeDigest digest;
    json_digest_view(&view, &(ViewDigest){.nodes = &digest});
    return digest.content;
}

static void every_byte_of_a_label_counts_in_its_digest(void **state) {
    (void)state;
    char label[41] = "";
    for (size_t length = 1; length < sizeof label; length++) {
        uint64_t shorter = digest_of_label(label);
        label[length - 1] = 'a';
        uint64_t plain = digest_of_label(label);
        assert_int_not_equal(plain, shorter);
        for (size_t place = 0; place < length; place++) {
            label[place] = 'b';
            assert_int_not_equal(digest_of_label(label), plain);
            label[place] = 'a';
        }
    }
}

static void a_hostile_node_is_made_harmless(void **state) {
    (void)state;
    Mirror mirror = {0};
    assert_true(read_into(&mirror, mirror_read_view,
                          "{\"seat\":9,\"time_ms\":-5,\"nodes\":[{\"id\":\"a\",\"parent\":\"a\","
                          "\"role\":\"hologram\",\"region\":7,\"key\":\"\\u001b\","
                          "\"label\":\"\\u001b[2J\\u202e\xff\\n\",\"verbs\":[\"fly\",\"set\",3],"
                          "\"x\":1e99,\"width\":-1,\"minimum\":5,\"maximum\":1,\"points\":[1e9,2,3]"
                          "}]}"));
    json_print_view(mirror_view(&mirror), written, TEXT_SIZE);
    assert_string_equal(written, "{\"time_ms\":0,\"scene\":0,\"seat\":1,\"nodes\":[{\"id\":\"a\","
                                 "\"role\":\"text\",\"label\":\" [2J ?\\n\",\"region\":"
                                 "\"documents\",\"verbs\":[\"set\"],\"minimum\":5,\"maximum\":5,"
                                 "\"x\":100000,\"points\":[32767,2]}]}");
    mirror_clear(&mirror);
}

static void a_delta_that_makes_no_sense_changes_nothing(void **state) {
    (void)state;
    static const char *const DELTAS[] = {"{}",
                                         "{\"nodes\":[{\"id\":\"new\"}]}",
                                         "{\"nodes\":[],\"order\":[\"unknown\"]}",
                                         "{\"nodes\":[],\"order\":[\"a\",\"a\"]}",
                                         "{\"nodes\":[],\"order\":[7]}",
                                         "{\"nodes\":[],\"order\":7}",
                                         "{\"nodes\":[{}],\"order\":[\"\"]}"};
    Mirror mirror = {0};
    assert_false(read_into(&mirror, mirror_read_delta, "{\"nodes\":[]}"));
    assert_true(read_into(&mirror, mirror_read_view, "{\"nodes\":[{\"id\":\"a\",\"value\":1}]}"));
    const escape_node *node = mirror_view(&mirror)->nodes;
    for (size_t index = 0; index < sizeof DELTAS / sizeof *DELTAS; index++) {
        assert_false(read_into(&mirror, mirror_read_delta, DELTAS[index]));
        assert_ptr_equal(escape_view_find(mirror_view(&mirror), "a"), node);
        assert_int_equal(node->value, 1);
    }
    mirror_clear(&mirror);
}

static void every_kind_of_action_survives(void **state) {
    (void)state;
#define ACTION(rest) "{\"scene\":3,\"node\":\"a.1\",\"verb\":\"place\"" rest "}"
    static const char *const ACTIONS[ESCAPE_VALUE_KIND_COUNT] = {
        [ESCAPE_VALUE_NONE] = ACTION(",\"held_ms\":1,\"gap_ms\":2,\"lag_ms\":3"),
        [ESCAPE_VALUE_INTEGER] = ACTION(",\"value\":-2147483648"),
        [ESCAPE_VALUE_POINT] = ACTION(",\"value\":{\"x\":0,\"y\":1000,\"angle\":90}"),
        [ESCAPE_VALUE_INPUT] = ACTION(",\"value\":{\"x\":-3,\"y\":1000,\"input\":257}"),
        [ESCAPE_VALUE_NODE] = ACTION(",\"value\":{\"node\":\"b.2\"}"),
        [ESCAPE_VALUE_TEXT] = ACTION(",\"value\":\"Zoë\\\\u0000\""),
        [ESCAPE_VALUE_STROKE] = ACTION(",\"value\":{\"points\":[1,2,3,4]}")};
    for (uint32_t kind = 0; kind < ESCAPE_VALUE_KIND_COUNT; kind++) {
        cJSON *object = json_parse_object(ACTIONS[kind], strlen(ACTIONS[kind]));
        ReadAction read;
        assert_null(json_read_action(object, &read));
        assert_int_equal(read.action.value.kind, kind);
        JsonWriter writer = json_writer(written, TEXT_SIZE);
        json_begin_object(&writer);
        json_write_action_fields(&writer, &read.action);
        json_end_object(&writer);
        json_finish(&writer);
        assert_string_equal(written, ACTIONS[kind]);
        cJSON_Delete(object);
    }
    static const char *const WRONG[] = {
        ACTION(",\"value\":1.5"), ACTION(",\"value\":2147483648"), ACTION(",\"value\":true"),
        ACTION(",\"value\":{\"x\":65537,\"y\":0}"), ACTION(",\"value\":{\"points\":[1]}")};
    for (size_t index = 0; index < sizeof WRONG / sizeof *WRONG; index++) {
        cJSON *object = json_parse_object(WRONG[index], strlen(WRONG[index]));
        ReadAction read;
        assert_non_null(strstr(json_read_action(object, &read), "\"value\""));
        cJSON_Delete(object);
    }
}

static void base64_matches_its_standard(void **state) {
    (void)state;
    static const char *const PAIRS[][2] = {
        {"", ""}, {"A", "QQ=="}, {"At", "QXQ="}, {"Attic", "QXR0aWM="}, {"\xfb\xff\xbf", "+/+/"}};
    uint8_t bytes[8];
    size_t length = 0;
    for (size_t index = 0; index < sizeof PAIRS / sizeof *PAIRS; index++) {
        base64_encode((const uint8_t *)PAIRS[index][0], strlen(PAIRS[index][0]), written);
        assert_string_equal(written, PAIRS[index][1]);
        assert_true(base64_decode(written, bytes, sizeof bytes, &length));
        assert_int_equal(length, strlen(PAIRS[index][0]));
        assert_memory_equal(bytes, PAIRS[index][0], length);
    }
    assert_true(base64_decode("QXR0\r\naWM", bytes, 5, &length));
    assert_false(base64_decode("QXR0aWM=", bytes, 4, &length));
    assert_false(base64_decode("QQ==QQ==", bytes, sizeof bytes, &length));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_a_node_survives),
        cmocka_unit_test(deltas_add_up_to_the_view_in_every_puzzle),
        cmocka_unit_test(every_byte_of_a_label_counts_in_its_digest),
        cmocka_unit_test(a_hostile_node_is_made_harmless),
        cmocka_unit_test(a_delta_that_makes_no_sense_changes_nothing),
        cmocka_unit_test(every_kind_of_action_survives),
        cmocka_unit_test(base64_matches_its_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
