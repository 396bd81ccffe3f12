/* Choosing a place in the player's home, and naming it. */
#include "common/exports.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    return home != NULL ? home : ".";
}

char *exports_word_place(const char *path) {
    size_t length = strlen(home_folder());
    bool is_at_home = strncmp(path, home_folder(), length) == 0 && path[length] == '/';
    char *brief = g_strconcat(is_at_home ? "~" : "", is_at_home ? path + length : path, NULL);
    char *place = g_filename_display_name(brief);
    g_free(brief);
    return place;
}

Path exports_choose_path(GUserDirectory kind, const char *stem, const char *ending) {
    const char *home = home_folder();
    const char *named = g_get_user_special_dir(kind);
    const char *english = kind == G_USER_DIRECTORY_PICTURES ? "Pictures" : "Documents";
    char *usual = named != NULL ? g_strdup(named) : g_build_filename(home, english, NULL);
    const char *folder = g_file_test(usual, G_FILE_TEST_IS_DIR) ? usual : home;
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", folder, stem, ending);
    for (int number = 2; g_file_test(path.text, G_FILE_TEST_EXISTS); number++) {
        snprintf(path.text, sizeof path.text, "%s/%s-%d%s", folder, stem, number, ending);
    }
    g_free(usual);
    return path;
}
