/* Reading and completing a typed path, with GLib and glob. */
#include "terminal/typed_path.h"

#include <glib.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

enum {
    LISTED_NAMES = 6
};

static char *with_home(const char *path) {
    return g_str_has_prefix(path, "~/") ? g_strconcat(g_get_home_dir(), path + 1, NULL)
                                        : g_strdup(path);
}

Path typed_path_read(const char *typed) {
    char *trimmed = g_strstrip(g_strdup(typed));
    char *found = with_home(trimmed);
    /* A bare link is not for a shell, and may have an apostrophe as it is. */
    char *unquoted =
        g_str_has_prefix(trimmed, "file:") ? g_strdup(trimmed) : g_shell_unquote(trimmed, NULL);
    if (!g_file_test(found, G_FILE_TEST_EXISTS) && unquoted != NULL) {
        g_free(found);
        found = g_filename_from_uri(unquoted, NULL, NULL);
        found = found != NULL ? found : with_home(unquoted);
    }
    Path path;
    snprintf(path.text, sizeof path.text, "%s", found);
    g_free(unquoted);
    g_free(found);
    g_free(trimmed);
    return path;
}

static char *pattern_for(const char *start) {
    GString *pattern = g_string_new("");
    for (; *start != '\0'; start++) {
        g_string_append(pattern, strchr("*?[\\", *start) != NULL ? "\\" : "");
        g_string_append_c(pattern, *start);
    }
    return g_string_free(g_string_append_c(pattern, '*'), FALSE);
}

static size_t shared_length(const glob_t *found) {
    const char *first = found->gl_pathv[0];
    size_t length = strlen(first);
    for (size_t index = 1; index < found->gl_pathc; index++) {
        while (strncmp(first, found->gl_pathv[index], length) != 0) {
            length--;
        }
    }
    const char *end = NULL;
    g_utf8_validate(first, (gssize)length, &end);
    return (size_t)(end - first);
}

static void list_names(const glob_t *found, size_t folder_length, char *names, size_t capacity) {
    for (size_t index = 0; index < found->gl_pathc && index < LISTED_NAMES; index++) {
        char *name = g_filename_display_name(found->gl_pathv[index] + folder_length);
        bool has_more = index + 1 == LISTED_NAMES && found->gl_pathc > LISTED_NAMES;
        g_strlcat(names, name, capacity);
        g_strlcat(names, has_more ? " …\n" : "\n", capacity);
        g_free(name);
    }
}

void typed_path_complete(char *typed, size_t capacity, char *names, size_t names_capacity) {
    char *start = with_home(typed);
    char *pattern = pattern_for(start);
    glob_t found = {0};
    names[0] = '\0';
    if (glob(pattern, GLOB_MARK, NULL, &found) == 0) {
        size_t known = strlen(start);
        size_t shared = shared_length(&found);
        if (shared > known && strlen(typed) + shared - known < capacity) {
            strncat(typed, found.gl_pathv[0] + known, shared - known);
        }
        const char *slash = strrchr(start, '/');
        if (found.gl_pathc > 1) {
            list_names(&found, slash != NULL ? (size_t)(slash + 1 - start) : 0, names,
                       names_capacity);
        }
    }
    globfree(&found);
    g_free(pattern);
    g_free(start);
}
