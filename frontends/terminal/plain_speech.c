/* A view as lines of text. */
#include "terminal/plain.h"

#include "terminal/questions.h"
#include "terminal/text.h"
#include "json/reader.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum {
    LINE_BYTES = 2048,
    VALUE_BYTES = 64
};

static const char *const REGION_NAMES[ESCAPE_REGION_COUNT] = {
    [ESCAPE_REGION_STAGE] = "In front of you", [ESCAPE_REGION_DOCUMENTS] = "To read",
    [ESCAPE_REGION_INVENTORY] = "Pockets",     [ESCAPE_REGION_NOTES] = "Notes",
    [ESCAPE_REGION_ALBUM] = "Album",           [ESCAPE_REGION_CHAT] = "Chat",
    [ESCAPE_REGION_TOOLBAR] = "Tools",
};

/* Views hold no control character but the newline; this guards the driver's own messages too, and
 * a long line that was cut within a character. */
void plain_print(const char *text) {
    char *clean = g_strdup(text);
    json_copy_clean(text, clean, strlen(text) + 1);
    puts(clean);
    g_free(clean);
    fflush(stdout);
}

static bool is_qr_code(const escape_node *node) {
    return strcmp(node->art, QR_CODE_ART) == 0;
}

/* Decoration is left out, and so is the cursor, which never keeps still. A table that is played has
 * its words in the brief. */
static bool is_said(const escape_view *view, const escape_node *node, bool is_in_dialog) {
    if (node->role == ESCAPE_ROLE_TABLE) {
        return !is_in_dialog && strcmp(node->text, view_brief(view)) != 0;
    }
    bool is_pointer = node->role == ESCAPE_ROLE_POINTER && strcmp(node->id, "cursor") != 0;
    bool is_decoration =
        (node->states & (ESCAPE_STATE_SCENERY | ESCAPE_STATE_TARGET)) == ESCAPE_STATE_SCENERY;
    return (is_pointer || is_qr_code(node) || !is_decoration) && node->role != ESCAPE_ROLE_CLOCK &&
           (!is_in_dialog || node->region == ESCAPE_REGION_DIALOG ||
            node->region == ESCAPE_REGION_CHAT);
}

static void word_gauge(const escape_node *node, int64_t time_ms, char *value, size_t capacity) {
    const char *trend = node->motion.to.value > node->value ? ", rising" : ", falling";
    bool has_trend = node_runs_value(node) && node_is_moving(node, time_ms) &&
                     node->motion.repeat == ESCAPE_REPEAT_NEVER;
    snprintf(value, capacity, ", %d of %d%s", node_pose_shown(node, time_ms, true).value,
             node->maximum, has_trend ? trend : "");
}

static void word_value(const escape_node *node, int64_t time_ms, char *value, size_t capacity) {
    switch (node->role) {
    case ESCAPE_ROLE_TOGGLE:
    case ESCAPE_ROLE_HOLD:
        snprintf(value, capacity, ", %s", node->value != 0 ? "on" : "off");
        break;
    case ESCAPE_ROLE_DIAL:
    case ESCAPE_ROLE_SLIDER:
        snprintf(value, capacity, ", at %d", node->value);
        break;
    case ESCAPE_ROLE_GAUGE:
        word_gauge(node, time_ms, value, capacity);
        break;
    default:
        snprintf(value, capacity, "%s%s", node_is(node, ESCAPE_STATE_DONE) ? ", done" : "",
                 node_is(node, ESCAPE_STATE_SELECTED) && node->region == ESCAPE_REGION_STAGE
                     ? ", chosen"
                     : "");
        break;
    }
}

/* What is typed to use a thing: its id, and on the stage the numbers that it takes. */
static void word_handle(const escape_node *node, char *handle, size_t capacity) {
    char range[VALUE_BYTES] = "";
    if (node_is_stepped(node) && node->region == ESCAPE_REGION_STAGE) {
        snprintf(range, sizeof range, ", %d to %d", node->minimum, node->maximum);
    }
    snprintf(handle, capacity, " [%s %s%s]", escape_name(ESCAPE_NAMES_ROLE, node->role), node->id,
             range);
}

static void word_node(const escape_node *node, int64_t time_ms, char line[LINE_BYTES]) {
    if (node->role == ESCAPE_ROLE_TABLE) {
        snprintf(line, LINE_BYTES, "%s", node->text);
        return;
    }
    /* Blocks would be noise to a screen reader, so it is told where the picture is. */
    if (is_qr_code(node)) {
        snprintf(line, LINE_BYTES, "%s: %s/qr.svg", node->label, node->text);
        return;
    }
    char value[VALUE_BYTES];
    char handle[2 * ESCAPE_ID_SIZE + VALUE_BYTES] = "";
    word_value(node, time_ms, value, sizeof value);
    if (node->verbs != 0 || (node->states & ESCAPE_STATE_TARGET) != 0) {
        word_handle(node, handle, sizeof handle);
    }
    bool has_text = node->text[0] != '\0' && (node->states & ESCAPE_STATE_COSTLY) == 0;
    bool is_role = node->region == ESCAPE_REGION_BRIEF && node->role == ESCAPE_ROLE_HEADING;
    snprintf(line, LINE_BYTES, "%s%s%s%s%s%s", is_role ? "You are the " : "", node->label, value,
             has_text ? ": " : "", has_text ? node->text : "", handle);
}

static uint64_t hash_of(uint64_t hash, const char *text) {
    for (; *text != '\0'; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    }
    return hash;
}

/* Changes when the scene or the page does. */
static uint32_t page_of(const escape_view *view) {
    uint64_t hash = view->scene;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->role == ESCAPE_ROLE_HEADING && node->region == ESCAPE_REGION_MENU) {
            hash = hash_of(hash, node->label);
        }
    }
    return (uint32_t)hash;
}

static bool was_said(const Spoken *spoken, uint64_t line) {
    for (uint32_t index = 0; index < spoken->count; index++) {
        if (spoken->lines[index] == line) {
            return true;
        }
    }
    return false;
}

/* A thing that the news has just named needs no second line, but for what more there is to it. */
static void say_node(const Spoken *spoken, const escape_view *view, const escape_node *node,
                     int64_t time_ms) {
    char line[LINE_BYTES];
    word_node(node, time_ms, line);
    bool is_named = node->role == ESCAPE_ROLE_IMAGE && view_is_solo(view) &&
                    strstr(spoken->news, node->label) != NULL;
    if (!is_named || node->text[0] != '\0') {
        plain_print(is_named ? node->text : line);
    }
}

void plain_speak(Spoken *spoken, const escape_view *view, int64_t time_ms, bool says_all) {
    if (spoken->is_hushed) {
        return;
    }
    Spoken now = {.page = page_of(view)};
    bool is_new_page = now.page != spoken->page;
    bool is_in_dialog = view_has_region(view, ESCAPE_REGION_DIALOG);
    int last_region = -1;
    if (is_new_page) {
        plain_print("");
    }
    for (uint32_t index = 0; index < view->node_count && now.count < SPOKEN_LIMIT; index++) {
        const escape_node *node = &view->nodes[index];
        char line[LINE_BYTES];
        /* A value that moves is news when it sets off, and not at each step of its way. */
        word_node(node, node->motion.start_ms, line);
        uint64_t hash = hash_of(hash_of(1, node->id), line);
        bool is_repeated = says_all || (is_new_page && node->region != ESCAPE_REGION_CHAT);
        bool is_known = !is_repeated && was_said(spoken, hash) &&
                        !(spoken->repeats_brief && node->region == ESCAPE_REGION_BRIEF);
        /* What a dialog covers is said when the dialog closes. */
        if (is_known || is_said(view, node, is_in_dialog)) {
            now.lines[now.count++] = hash;
        }
        if (is_known || !is_said(view, node, is_in_dialog)) {
            continue;
        }
        if (is_repeated && node->region != last_region && REGION_NAMES[node->region] != NULL) {
            printf("%s:\n", REGION_NAMES[node->region]);
        }
        last_region = node->region;
        say_node(spoken, view, node, time_ms);
    }
    *spoken = now;
}

bool plain_mentions(const escape_view *view, const char *words) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        char line[LINE_BYTES];
        word_node(&view->nodes[index], view->time_ms, line);
        if (strcasestr(line, words) != NULL) {
            return true;
        }
    }
    return false;
}
