/* Searching the PATH. */
#include "programs/tunnel_program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_program(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

static bool find_on_path(const char *name, char path[PATH_MAX]) {
    const char *folders = getenv("PATH");
    while (folders != NULL && folders[0] != '\0') {
        int length = (int)strcspn(folders, ":");
        if (length > 0 && snprintf(path, PATH_MAX, "%.*s/%s", length, folders, name) < PATH_MAX &&
            is_program(path)) {
            return true;
        }
        folders += length + (folders[length] == ':');
    }
    return false;
}

bool tunnel_program_find(TunnelProgram *program) {
    static const char *const NAMES[TUNNEL_KIND_COUNT] = {"cloudflared", "ngrok"};
    program->name = NULL;
    for (TunnelKind kind = 0; kind < TUNNEL_KIND_COUNT; kind++) {
        if (find_on_path(NAMES[kind], program->path)) {
            program->kind = kind;
            program->name = NAMES[kind];
            return true;
        }
    }
    return false;
}
