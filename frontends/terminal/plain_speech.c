/* A view as lines of text. */
#include "terminal/plain.h"

#include "terminal/questions.h"
#include "terminal/text.h"
#include "json/reader.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    LINE_BYTES = 2048,
    SHORT_TEXT_BYTES = 16,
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

static bool is_pages_picture(const escape_node *node) {
    return node->region == ESCAPE_REGION_MENU && node->role == ESCAPE_ROLE_IMAGE &&
           node_is(node, ESCAPE_STATE_SCENERY) && node->label[0] != '\0';
}

static bool is_reply(const escape_node *node) {
    return node->region == ESCAPE_REGION_CHAT && node->role == ESCAPE_ROLE_BUTTON;
}

static bool is_role(const escape_node *node) {
    return node->region == ESCAPE_REGION_BRIEF && node->role == ESCAPE_ROLE_HEADING;
}

/* The stage's decoration is left out, and so is the cursor, which never keeps still. A table that
 * is played has its words in the brief. */
static bool is_said(const escape_view *view, const escape_node *node, bool is_in_dialog) {
    if (node->role == ESCAPE_ROLE_TABLE) {
        return !is_in_dialog && strcmp(node->text, view_brief(view)) != 0;
    }
    bool is_pointer = node->role == ESCAPE_ROLE_POINTER && strcmp(node->id, "cursor") != 0;
    bool is_decoration =
        (node->states & (ESCAPE_STATE_SCENERY | ESCAPE_STATE_TARGET)) == ESCAPE_STATE_SCENERY;
    return (is_pointer || is_qr_code(node) || is_pages_picture(node) || !is_decoration) &&
           node->role != ESCAPE_ROLE_CLOCK &&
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

/* A button that has been pressed, and whose label now says for whom it waits. */
static bool is_waiting(const escape_node *node) {
    return node->role == ESCAPE_ROLE_BUTTON && node->verbs == 0 &&
           node_is(node, ESCAPE_STATE_PRIMARY) && node->region != ESCAPE_REGION_STAGE;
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
        snprintf(value, capacity, "%s%s",
                 node_is(node, ESCAPE_STATE_DONE) && !is_waiting(node) ? ", done" : "",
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
    /* The label of a partner's switch may say only whose it is, and its text what it is. */
    if (has_text && node_is_switch(node) && node_is(node, ESCAPE_STATE_PARTNERS)) {
        snprintf(line, LINE_BYTES, "%s: %s%s%s", node->label, node->text, value, handle);
        return;
    }
    const char *opening = is_role(node)            ? "You are the "
                          : is_pages_picture(node) ? "Picture: "
                                                   : "";
    snprintf(line, LINE_BYTES, "%s%s%s%s%s%s", opening, node->label, value, has_text ? ": " : "",
             has_text ? node->text : "", handle);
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

/* A value that moves is news when it sets off, and not at each step of its way. */
static uint64_t hash_node(const escape_node *node) {
    char line[LINE_BYTES];
    word_node(node, node->motion.start_ms, line);
    return hash_of(hash_of(1, node->id), line);
}

/* That a thing has come into use is news. That it has gone out of use is not. */
static void remember(Spoken *spoken, const escape_node *node) {
    escape_node idle = *node;
    idle.verbs = 0;
    idle.states &= ~(uint32_t)ESCAPE_STATE_TARGET;
    if (spoken->count + 2 <= SPOKEN_LIMIT) {
        spoken->lines[spoken->count++] = hash_node(node);
        spoken->lines[spoken->count++] = hash_node(&idle);
    }
}

static bool is_of_solved_puzzle(const escape_view *view, const escape_node *node) {
    return node->region == ESCAPE_REGION_STAGE && escape_view_find(view, "epilogue") != NULL;
}

/* What is carried from scene to scene is said again only when it is asked for. So is a puzzle that
 * has just been solved, which would stand between the player and its epilogue. */
static bool is_carried_over(const escape_view *view, const escape_node *node) {
    switch (node->region) {
    case ESCAPE_REGION_HEADER:
        return node->role != ESCAPE_ROLE_HEADING;
    case ESCAPE_REGION_STAGE:
        return is_of_solved_puzzle(view, node);
    default:
        return node->region != ESCAPE_REGION_BRIEF && node->region != ESCAPE_REGION_DOCUMENTS &&
               !node_is_on_page(node);
    }
}

/* These wait to be asked for: the sentences on offer, the controls of a solved puzzle, words that
 * have only just been told, and that a thing in a room has now been looked at. */
static bool is_held_back(const Spoken *spoken, const escape_view *view, const escape_node *node,
                         bool is_new_page) {
    bool is_spent = is_of_solved_puzzle(view, node) && node->role != ESCAPE_ROLE_IMAGE &&
                    node->role != ESCAPE_ROLE_POINTER;
    if (is_reply(node) || is_spent) {
        return true;
    }
    if (is_new_page) {
        return false;
    }
    if (node->role == ESCAPE_ROLE_TEXT || node->role == ESCAPE_ROLE_DOCUMENT) {
        return node->region != ESCAPE_REGION_CHAT && node->region != ESCAPE_REGION_BRIEF &&
               echoes_hold(&spoken->echoes, node->text[0] != '\0' ? node->text : node->label);
    }
    return node_is_of_room(node) && !node_is(node, ESCAPE_STATE_GLOWING);
}

void plain_say_node(const escape_node *node, int64_t time_ms) {
    char line[LINE_BYTES];
    word_node(node, time_ms, line);
    plain_print(line);
}

/* Twenty buttons may have one long instruction between them. */
static bool is_like(const escape_node *node, const escape_node *previous) {
    return previous != NULL && node->role == ESCAPE_ROLE_BUTTON &&
           node->region == ESCAPE_REGION_STAGE && strlen(node->text) > SHORT_TEXT_BYTES &&
           strcmp(node->text, previous->text) == 0;
}

/* A thing that the news has just named needs no second line, but for what more there is to it. The
 * roles are explained before the first puzzles, and after that on request. */
static void say_briefly(Spoken *spoken, const escape_view *view, const escape_node *node,
                        const escape_node *previous, int64_t time_ms) {
    bool is_named = node->role == ESCAPE_ROLE_IMAGE && view_is_solo(view) &&
                    strstr(spoken->news, node->label) != NULL;
    escape_node brief = *node;
    brief.text = is_role(node) ? "" : is_like(node, previous) ? "likewise" : node->text;
    if (node->region != ESCAPE_REGION_CHAT) {
        echoes_add(&spoken->echoes, node->label);
        echoes_add(&spoken->echoes, node->text);
    }
    if (!is_named) {
        plain_say_node(&brief, time_ms);
    } else if (node->text[0] != '\0') {
        plain_print(node->text);
    }
}

static bool is_news(const Spoken *spoken, const escape_view *view, const escape_node *node,
                    bool is_new_page) {
    return (is_new_page && !is_carried_over(view, node)) || !was_said(spoken, hash_node(node)) ||
           (spoken->repeats_brief && node->region == ESCAPE_REGION_BRIEF);
}

void plain_speak(Spoken *spoken, const escape_view *view, int64_t time_ms, bool says_all) {
    if (spoken->is_hushed) {
        return;
    }
    Spoken now = {.page = page_of(view),
                  .is_in_dialog = view_has_region(view, ESCAPE_REGION_DIALOG)};
    bool is_new_page = now.page != spoken->page;
    const escape_node *previous = NULL;
    if (is_new_page) {
        plain_print("");
    }
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        bool is_new = says_all || is_news(spoken, view, node, is_new_page);
        bool is_in_earshot = is_said(view, node, now.is_in_dialog);
        /* What a dialog covers is said when the dialog closes. */
        if (!is_new || is_in_earshot) {
            remember(&now, node);
        }
        if (!is_new || !is_in_earshot ||
            (!says_all && is_held_back(spoken, view, node, is_new_page))) {
            continue;
        }
        if ((says_all || is_new_page) && (previous == NULL || node->region != previous->region) &&
            REGION_NAMES[node->region] != NULL) {
            printf("%s:\n", REGION_NAMES[node->region]);
        }
        if (says_all) {
            plain_say_node(node, time_ms);
        } else {
            say_briefly(spoken, view, node, previous, time_ms);
        }
        previous = node;
    }
    if (spoken->is_in_dialog && !now.is_in_dialog && previous == NULL && spoken->news[0] == '\0') {
        plain_print("Back where you were.");
    }
    now.echoes = spoken->echoes;
    *spoken = now;
}

bool plain_say_part(const escape_view *view, int64_t time_ms, const char *name) {
    static const struct {
        const char *name;
        uint8_t region;
        bool is_of_replies;
    } PARTS[] = {
        {"around", ESCAPE_REGION_STAGE, false},      {"papers", ESCAPE_REGION_DOCUMENTS, false},
        {"pockets", ESCAPE_REGION_INVENTORY, false}, {"notes", ESCAPE_REGION_NOTES, false},
        {"photos", ESCAPE_REGION_ALBUM, false},      {"chat", ESCAPE_REGION_CHAT, false},
        {"replies", ESCAPE_REGION_CHAT, true},       {"tools", ESCAPE_REGION_TOOLBAR, false},
    };
    for (size_t index = 0; index < sizeof PARTS / sizeof PARTS[0]; index++) {
        if (strcasecmp(name, PARTS[index].name) != 0) {
            continue;
        }
        bool is_empty = true;
        FOR_EACH_IN(node, view, PARTS[index].region) {
            if (is_said(view, node, false) && is_reply(node) == PARTS[index].is_of_replies) {
                plain_say_node(node, time_ms);
                is_empty = false;
            }
        }
        if (is_empty) {
            plain_print("There is nothing there just now.");
        }
        return true;
    }
    return false;
}

static bool say_lines_with(const char *text, const char *name) {
    char **lines = g_strsplit(text, "\n", 0);
    bool has_said = false;
    for (char **line = lines; *line != NULL; line++) {
        if (plain_has_words(*line, name, false)) {
            plain_print(*line);
            has_said = true;
        }
    }
    g_strfreev(lines);
    return has_said;
}

bool plain_say_papers(const escape_view *view, int64_t time_ms, const char *name) {
    bool has_said = false;
    FOR_EACH_IN(node, view, ESCAPE_REGION_DOCUMENTS) {
        if (plain_has_words(node->label, name, true)) {
            plain_say_node(node, time_ms);
            has_said = true;
        } else {
            has_said |= say_lines_with(node->text, name);
        }
    }
    return has_said;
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
