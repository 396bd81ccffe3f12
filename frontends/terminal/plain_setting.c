/* The set command. A dial, a slider or a choice shows only its present setting in words, so one
 * that is asked for by its words is looked for by trying others. */
#include "terminal/plain.h"

#include "terminal/questions.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_ANSWER_US = 3 * G_USEC_PER_SEC /* after this, a try is taken to have been refused */
};

static const char DIGITS[] = "0123456789";

/* The first number in words such as "Turned to 300°". */
static bool read_number(const char *words, long *number) {
    const char *digits = strpbrk(words, DIGITS);
    if (digits != NULL) {
        *number = strtol(digits > words && digits[-1] == '-' ? digits - 1 : digits, NULL, 10);
    }
    return digits != NULL;
}

/* Whether it is a bare number in the node's range. */
static bool read_position(const escape_node *node, const char *typed, int32_t *position) {
    char *end = NULL;
    long number = strtol(typed, &end, 10);
    if (end == typed || *end != '\0' || number < node->minimum || number > node->maximum) {
        return false;
    }
    *position = (int32_t)number;
    return true;
}

static void set_value(Driver *driver, const escape_node *node, int32_t value) {
    driver_apply(driver,
                 (escape_action){.node = node->id,
                                 .verb = ESCAPE_VERB_SET,
                                 .value = {.kind = ESCAPE_VALUE_INTEGER, .integer = value}});
}

static void say_range(const escape_node *node) {
    long shown = 0;
    printf("That takes a number from %d to %d%s.\n", node->minimum, node->maximum,
           read_number(node->text, &shown) ? ", or one that it shows" : "");
    fflush(stdout);
}

static void try_value(Search *search, Driver *driver, const escape_node *node, int32_t value) {
    search->tried = value;
    search->try_count++;
    search->gives_up_us = g_get_monotonic_time() + LONGEST_ANSWER_US;
    if (value != node->value) {
        set_value(driver, node, value);
    }
}

/* With no setting of those words, a bare number counts the notches. Anything else changes nothing.
 */
static void give_up(Search *search, Driver *driver, const escape_node *node) {
    int32_t value = search->first;
    bool is_position = read_position(node, search->wanted, &value);
    search->is_on = false;
    if (!is_position && search->is_for_number) {
        say_range(node);
    } else if (!is_position) {
        plain_print(search->met);
    }
    if (value != node->value) {
        set_value(driver, node, value);
    }
}

/* The numbers that a thing shows rise with its value, so each try halves what is left. */
static void seek_number(Search *search, Driver *driver, const escape_node *node) {
    long wanted = 0;
    long shown = 0;
    if (!read_number(search->wanted, &wanted) || !read_number(node->text, &shown)) {
        give_up(search, driver, node);
        return;
    }
    if (shown == wanted) {
        search->is_on = false;
        return;
    }
    /* What was not set here may lie between two notches, and so does not rule out its own. */
    if (shown < wanted) {
        search->lowest = node->value + (search->try_count > 1);
    } else {
        search->highest = node->value - (search->try_count > 1);
    }
    if (search->lowest > search->highest) {
        give_up(search, driver, node);
    } else {
        try_value(search, driver, node, search->lowest + (search->highest - search->lowest) / 2);
    }
}

static void seek_words(Search *search, Driver *driver, const escape_node *node) {
    if (plain_has_words(node->text, search->wanted, false)) {
        search->is_on = false;
        return;
    }
    int32_t next = node->value < node->maximum ? node->value + 1 : node->minimum;
    bool is_last = search->try_count > search->highest - search->lowest;
    g_strlcat(search->met, node->text, sizeof search->met);
    g_strlcat(search->met, is_last ? "." : "; ", sizeof search->met);
    if (is_last) {
        give_up(search, driver, node);
    } else {
        try_value(search, driver, node, next);
    }
}

void plain_search_on(Search *search, Driver *driver) {
    while (search->is_on) {
        const escape_view *view = driver_view(driver);
        const escape_node *node = escape_view_find(view, search->node);
        if (node == NULL || view->scene != search->scene) {
            search->is_on = false;
        } else if (node->value != search->tried) {
            search->is_on = g_get_monotonic_time() < search->gives_up_us;
            return;
        } else if (search->is_for_number) {
            seek_number(search, driver, node);
        } else {
            seek_words(search, driver, node);
        }
    }
}

static void begin_search(Search *search, Driver *driver, const escape_node *node, const char *typed,
                         bool is_for_number) {
    *search = (Search){.is_on = true,
                       .is_for_number = is_for_number,
                       .scene = driver_view(driver)->scene,
                       .first = node->value,
                       .lowest = node->minimum,
                       .highest = node->maximum,
                       .met = "That can be: "};
    g_strlcpy(search->node, node->id, sizeof search->node);
    g_strlcpy(search->wanted, typed, sizeof search->wanted);
    /* Most things show the number of their notch, and so need only this one try. */
    int32_t value = node->value;
    read_position(node, typed, &value);
    try_value(search, driver, node, value);
    plain_search_on(search, driver);
}

void plain_set(Search *search, Driver *driver, const escape_node *node, const char *typed) {
    long number = 0;
    int32_t position = 0;
    bool is_on = strcasecmp(typed, "on") == 0;
    bool can_search = node_is_stepped(node) && node_can(node, ESCAPE_VERB_SET);
    if (node->role == ESCAPE_ROLE_FIELD) {
        driver_apply(driver, (escape_action){.node = node->id,
                                             .verb = ESCAPE_VERB_SET,
                                             .value = {.kind = ESCAPE_VALUE_TEXT, .text = typed}});
    } else if (node_is_stepped(node) && !can_search) {
        set_value(driver, node, node->value); /* to hear why it cannot be set */
    } else if (can_search && read_number(typed, &number) && read_number(node->text, &number)) {
        begin_search(search, driver, node, typed, true);
    } else if (read_position(node, typed, &position)) {
        set_value(driver, node, position);
    } else if (can_search && node->role == ESCAPE_ROLE_CHOICE) {
        begin_search(search, driver, node, typed, false);
    } else if (is_on || strcasecmp(typed, "off") == 0) {
        set_value(driver, node, is_on);
    } else {
        say_range(node);
    }
}
