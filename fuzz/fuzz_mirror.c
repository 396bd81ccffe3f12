/* Gives each line of the input to a client's mirror, as a whole view ('V') or as a delta. Whatever
 * a server sends, the view must keep its promises, and must survive being written and read. */
#include "harness.h"

#include "json/mirror.h"
#include "json/write_view.h"

#include <escape/game.h>

static void check_text(const char *text, size_t size) {
    REQUIRE(strlen(text) < size && is_showable(text));
}

static void check_node(const escape_view *view, const escape_node *node) {
    check_text(node->id, ESCAPE_ID_SIZE);
    check_text(node->label, MIRROR_TEXT_SIZE);
    check_text(node->text, MIRROR_TEXT_SIZE);
    check_text(node->art, MIRROR_WORD_SIZE);
    check_text(node->glyph, MIRROR_WORD_SIZE);
    REQUIRE(escape_view_find(view, node->id) == node);
    const escape_node *parent = escape_view_find(view, node->parent);
    REQUIRE(node->parent[0] == '\0' || (parent != NULL && parent < node));
    REQUIRE(node->region < ESCAPE_REGION_COUNT && node->role < ESCAPE_ROLE_COUNT);
    REQUIRE(node->tone < ESCAPE_TONE_COUNT && node->verbs < ESCAPE_VERB_BIT(ESCAPE_VERB_COUNT));
    REQUIRE(node->minimum <= node->maximum && node->width >= 0 && node->height >= 0);
    escape_pose pose;
    escape_node_pose(node, view->time_ms, &pose);
}

static char *print(const escape_view *view) {
    size_t size = json_print_view(view, NULL, 0) + 1;
    char *text = malloc(size);
    REQUIRE(text != NULL);
    json_print_view(view, text, size);
    return text;
}

static void check_view(const escape_view *view) {
    REQUIRE(view->seat < ESCAPE_SEAT_COUNT);
    for (uint32_t index = 0; index < view->node_count; index++) {
        check_node(view, escape_view_node(view, index));
    }
    char *text = print(view);
    cJSON *object = json_parse_object(text, strlen(text));
    Mirror copy = {0};
    REQUIRE(mirror_read_view(&copy, object));
    char *copied = print(mirror_view(&copy));
    REQUIRE(strcmp(text, copied) == 0);
    free(copied);
    mirror_clear(&copy);
    cJSON_Delete(object);
    free(text);
}

static void read_line(void *context, const ScriptLine *line) {
    Mirror *mirror = context;
    cJSON *object = json_parse_object(line->text, line->length);
    escape_event event;
    if (json_read_event(object, &event)) {
        check_text(event.name, sizeof event.name);
        check_text(event.caption, sizeof event.caption);
    }
    if (line->kind == 'V') {
        mirror_read_view(mirror, object);
    } else {
        mirror_read_delta(mirror, object);
    }
    cJSON_Delete(object);
    if (mirror_view(mirror) != NULL) {
        check_view(mirror_view(mirror));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Mirror mirror = {0};
    play_script(data, size, read_line, &mirror);
    mirror_clear(&mirror);
    return 0;
}
