/* Finding what was built or installed along with this program. */
#include "programs/installed.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

/* The build folder has this shape, whatever folders the installation is to have. */
static const char DATA_AS_BUILT[] = "../share/escape-together/";

static bool cut_last_name(char *path) {
    char *slash = strrchr(path, '/');
    if (slash != NULL) {
        *slash = '\0';
    }
    return slash != NULL;
}

/* The route is a relative path that ends with a slash, or "". */
static bool follow(const char *route, const char *name, char *path, size_t capacity) {
    static const char UP[] = "../";
    char folder[PATH_MAX];
    size_t length = sizeof folder;
    if (uv_exepath(folder, &length) != 0 || !cut_last_name(folder)) {
        return false;
    }
    for (; strncmp(route, UP, strlen(UP)) == 0; route += strlen(UP)) {
        cut_last_name(folder);
    }
    return (size_t)snprintf(path, capacity, "%s/%s%s", folder, route, name) < capacity;
}

bool installed_program(const char *name, char *path, size_t capacity) {
    return follow("", name, path, capacity) && access(path, X_OK) == 0;
}

static bool find(const char *route, const char *name, char *path, size_t capacity) {
    return follow(route, name, path, capacity) && access(path, F_OK) == 0;
}

void installed_folder(const char *name, char *path, size_t capacity) {
    bool is_found = find(ESCAPE_DATA_AS_INSTALLED, name, path, capacity) ||
                    find(DATA_AS_BUILT, name, path, capacity);
    if (!is_found && !follow(ESCAPE_DATA_AS_INSTALLED, name, path, capacity)) {
        path[0] = '\0';
    }
}
