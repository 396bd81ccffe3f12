/* Typed commands, as gestures. A thing is named by its id, or by enough of its label. */
#include "terminal/plain.h"

#include "terminal/questions.h"

#include <ctype.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    SHORTEST_BEGINNING = 3 /* in bytes; less of a word than this would name too much */
};

static char *trim(char *text) {
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

/* What follows a command's first word, if that is the word; otherwise null. */
static char *after_word(char *command, const char *word) {
    size_t length = strlen(word);
    bool matches = strncasecmp(command, word, length) == 0 && command[length] == ' ';
    return matches ? trim(command + length) : NULL;
}

/* Ends the text before the first of these words, and gives what follows it; or null. */
static char *split_at(char *text, const char *const *words) {
    for (; *words != NULL; words++) {
        char *found = strcasestr(text, *words);
        if (found != NULL) {
            *found = '\0';
            return trim(found + strlen(*words));
        }
    }
    return NULL;
}

static bool is_key_of(const escape_node *node, const char *name) {
    return node->region == ESCAPE_REGION_STAGE && node->key != '\0' &&
           node->key == tolower((unsigned char)name[0]) && name[1] == '\0';
}

static const char *without_article(const char *name) {
    static const char *const ARTICLES[] = {"the ", "a ", "an "};
    for (size_t index = 0; index < sizeof ARTICLES / sizeof ARTICLES[0]; index++) {
        if (strncasecmp(name, ARTICLES[index], strlen(ARTICLES[index])) == 0) {
            return name + strlen(ARTICLES[index]);
        }
    }
    return name;
}

static bool has_word(char **words, const char *word, bool takes_beginnings) {
    bool may_begin = takes_beginnings && strlen(word) >= SHORTEST_BEGINNING;
    for (; *words != NULL; words++) {
        if (may_begin ? g_str_has_prefix(*words, word) : strcmp(*words, word) == 0) {
            return true;
        }
    }
    return false;
}

bool plain_has_words(const char *text, const char *typed, bool takes_beginnings) {
    if (!g_utf8_validate(typed, -1, NULL)) {
        return false;
    }
    char **words = g_str_tokenize_and_fold(text, NULL, NULL);
    char **wanted = g_str_tokenize_and_fold(typed, NULL, NULL);
    /* A sign alone, such as "+", makes no word. */
    bool has_all = wanted[0] != NULL || strstr(text, typed) != NULL;
    for (char **word = wanted; *word != NULL; word++) {
        has_all = has_all && has_word(words, *word, takes_beginnings);
    }
    g_strfreev(words);
    g_strfreev(wanted);
    return has_all;
}

/* 0 if it is not meant at all. A dialog comes first, then an exact name, then one that differs only
 * in its punctuation, then words in their order, then what can be used. */
static int likeness(const escape_node *node, const char *name) {
    const char *words = without_article(name);
    const char *label = without_article(node->label);
    bool is_exact =
        strcasecmp(node->id, name) == 0 || is_key_of(node, name) || strcasecmp(label, words) == 0;
    bool is_usable = node->verbs != 0 || (node->states & ESCAPE_STATE_TARGET) != 0;
    bool is_thing =
        is_usable || node->role == ESCAPE_ROLE_BUTTON ||
        (node->region == ESCAPE_REGION_STAGE && (node->states & ESCAPE_STATE_SCENERY) == 0);
    if (!is_thing || (!is_exact && !plain_has_words(node->label, words, true))) {
        return 0;
    }
    bool is_whole =
        is_exact || (node->region != ESCAPE_REGION_CHAT && plain_has_words(words, label, false));
    bool is_in_order = is_exact || strcasestr(node->label, words) != NULL;
    return 1 + 32 * (node->region == ESCAPE_REGION_DIALOG) + 16 * is_exact + 8 * is_whole +
           4 * is_in_order + 2 * is_usable + (node->region != ESCAPE_REGION_CHAT);
}

/* Whether anything but a sentence on offer answers to it. */
static bool names_a_thing(const escape_view *view, const char *name, bool counts_tools) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->region != ESCAPE_REGION_CHAT &&
            (counts_tools || node->region != ESCAPE_REGION_TOOLBAR) && likeness(node, name) > 0) {
            return true;
        }
    }
    return false;
}

static void ask_which(const escape_view *view, const char *name, int best_likeness) {
    GString *question = g_string_new("Several things are called that");
    const char *separator = ": ";
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (likeness(&view->nodes[index], name) == best_likeness) {
            g_string_append_printf(question, "%s%s", separator, view->nodes[index].label);
            separator = "; ";
        }
    }
    g_string_append(question, ". Give more of the name, or its id.");
    plain_print(question->str);
    g_string_free(question, TRUE);
}

static const escape_node *find(const Driver *driver, const char *name) {
    const escape_view *view = driver_view(driver);
    const escape_node *best = NULL;
    int best_likeness = 0;
    int tie_count = 0;
    for (uint32_t index = 0; index < view->node_count; index++) {
        int score = likeness(&view->nodes[index], name);
        tie_count += score == best_likeness;
        if (score > best_likeness) {
            best = &view->nodes[index];
            best_likeness = score;
            tie_count = 0;
        }
    }
    if (best == NULL) {
        plain_print("Nothing here is called that. Type look, or help.");
    } else if (tie_count > 0) {
        ask_which(view, name, best_likeness);
        return NULL;
    }
    return best;
}

static void apply(Driver *driver, const escape_node *node, uint32_t verb, escape_value value) {
    driver_apply(driver, (escape_action){.node = node->id, .verb = verb, .value = value});
}

static void obey_set(Driver *driver, Search *search, char *rest) {
    char *value = split_at(rest, (const char *const[]){" to ", NULL});
    if (value == NULL) {
        plain_print("Say: set THING to VALUE.");
        return;
    }
    const escape_node *node = find(driver, trim(rest));
    if (node != NULL) {
        plain_set(search, driver, node, value);
    }
}

static void obey_put(Driver *driver, char *rest) {
    char *place = split_at(rest, (const char *const[]){" on ", " in ", NULL});
    if (place == NULL) {
        plain_print("Say: put THING on PLACE.");
        return;
    }
    const escape_node *piece = find(driver, trim(rest));
    const escape_node *target = piece != NULL ? find(driver, place) : NULL;
    if (target != NULL) {
        apply(driver, piece, ESCAPE_VERB_PLACE,
              (escape_value){.kind = ESCAPE_VALUE_NODE, .text = target->id});
    }
}

static void use_tool_on(Driver *driver, const char *tool, const char *name) {
    const escape_node *node = find(driver, name);
    if (node != NULL) {
        escape_point middle = {(int16_t)(node->x + node->width / 2),
                               (int16_t)(node->y + node->height / 2)};
        driver_apply(driver,
                     (escape_action){.node = tool,
                                     .verb = ESCAPE_VERB_PLACE,
                                     .value = {.kind = ESCAPE_VALUE_POINT, .point = middle}});
    }
}

static void obey_press(Driver *driver, const char *name) {
    const escape_node *node = find(driver, name);
    if (node != NULL && strcmp(node->id, "app.talk") == 0) {
        plain_print("To talk, type say and then your words.");
    } else if (node != NULL && node->region == ESCAPE_REGION_TOOLBAR &&
               node->role == ESCAPE_ROLE_PIECE) {
        plain_print("Say: point THING, or mark THING.");
    } else if (node != NULL && node->role == ESCAPE_ROLE_FIELD) {
        printf("To fill that in, say: set %s to TEXT.\n", node->id);
    } else if (node != NULL && node->role == ESCAPE_ROLE_PIECE) {
        plain_print("To move that, say: put THING on PLACE.");
    } else if (node != NULL) {
        driver_activate(driver, node->id);
    }
}

/* To press the way on would begin a puzzle, so that is only described. */
static void obey_look(Driver *driver, char *name) {
    name = after_word(name, "at") != NULL ? after_word(name, "at") : name;
    const escape_view *view = driver_view(driver);
    if (plain_say_part(view, driver_time_ms(driver), name) ||
        (!names_a_thing(view, name, false) &&
         plain_say_papers(view, driver_time_ms(driver), name))) {
        return;
    }
    const escape_node *node = find(driver, name);
    if (node != NULL && node_is_of_room(node) && !node_is(node, ESCAPE_STATE_PRIMARY)) {
        driver_activate(driver, node->id);
    } else if (node != NULL) {
        plain_say_node(node, driver_time_ms(driver));
    }
}

/* A part of the view answers to its name alone, unless a thing has that word in its own. */
static void obey_name(Driver *driver, const char *name) {
    const escape_view *view = driver_view(driver);
    if (names_a_thing(view, name, true) || !plain_say_part(view, driver_time_ms(driver), name)) {
        obey_press(driver, name);
    }
}

static void obey_step(Driver *driver, const char *name, int32_t steps) {
    const escape_node *node = find(driver, name);
    if (node != NULL) {
        apply(driver, node, ESCAPE_VERB_STEP,
              (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = steps});
    }
}

void plain_obey(Driver *driver, Search *search, char *command) {
    command = trim(command);
    if (after_word(command, "say") != NULL) {
        escape_value words = {.kind = ESCAPE_VALUE_TEXT, .text = after_word(command, "say")};
        driver_apply(driver,
                     (escape_action){.node = "app.talk", .verb = ESCAPE_VERB_SET, .value = words});
    } else if (after_word(command, "set") != NULL) {
        obey_set(driver, search, after_word(command, "set"));
    } else if (after_word(command, "raise") != NULL) {
        obey_step(driver, after_word(command, "raise"), 1);
    } else if (after_word(command, "lower") != NULL) {
        obey_step(driver, after_word(command, "lower"), -1);
    } else if (after_word(command, "put") != NULL) {
        obey_put(driver, after_word(command, "put"));
    } else if (after_word(command, "point") != NULL) {
        use_tool_on(driver, "app.ping", after_word(command, "point"));
    } else if (after_word(command, "mark") != NULL) {
        use_tool_on(driver, "tools.marker", after_word(command, "mark"));
    } else if (after_word(command, "press") != NULL) {
        obey_press(driver, after_word(command, "press"));
    } else if (after_word(command, "look") != NULL) {
        obey_look(driver, after_word(command, "look"));
    } else if (strcasecmp(command, "back") == 0) {
        driver_back(driver);
    } else if (command[0] != '\0') {
        obey_name(driver, command);
    } else if (view_trigger(driver_view(driver)) != NULL) {
        driver_activate(driver, view_trigger(driver_view(driver))->id);
    }
    fflush(stdout);
}
