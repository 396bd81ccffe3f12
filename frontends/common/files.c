/* Whole files, in the XDG folders. */
#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SUFFIX_SIZE = 32,
    KEPT_COPY_LIMIT = 1000
};

static Path path_under(const char *variable, const char *usual_place, const char *name) {
    Path path;
    const char *folder = getenv(variable);
    const char *home = getenv("HOME");
    const char *slash = name[0] != '\0' ? "/" : "";
    if (folder != NULL && folder[0] == '/') {
        snprintf(path.text, sizeof path.text, "%s/escape-together%s%s", folder, slash, name);
    } else {
        snprintf(path.text, sizeof path.text, "%s/%s/escape-together%s%s",
                 home != NULL ? home : ".", usual_place, slash, name);
    }
    return path;
}

Path files_data_path(const char *name) {
    return path_under("XDG_DATA_HOME", ".local/share", name);
}

Path files_settings_path(const char *name) {
    return path_under("XDG_CONFIG_HOME", ".config", name);
}

char *files_read(const char *path, size_t limit, size_t *length) {
    FILE *file = fopen(path, "rbe");
    if (file == NULL) {
        return NULL;
    }
    char *bytes = malloc(limit + 1);
    *length = bytes != NULL ? fread(bytes, 1, limit + 1, file) : 0;
    int error = bytes == NULL || ferror(file) ? errno : *length > limit ? EFBIG : 0;
    fclose(file);
    if (bytes == NULL || error != 0) {
        free(bytes);
        errno = error;
        return NULL;
    }
    bytes[*length] = '\0';
    return bytes;
}

void files_make_folders_for(const char *file) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s", file);
    for (char *slash = strchr(path.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
}

bool files_write(const char *path, const void *bytes, size_t length) {
    char draft[PATH_MAX + SUFFIX_SIZE];
    snprintf(draft, sizeof draft, "%s.draft-XXXXXX", path);
    files_make_folders_for(path);
    int file = mkstemp(draft);
    if (file < 0) {
        return false;
    }
    errno = ENOSPC; /* a short write gives no reason of its own */
    bool is_written = write(file, bytes, length) == (ssize_t)length && fsync(file) == 0 &&
                      rename(draft, path) == 0;
    int error = errno;
    close(file);
    if (!is_written) {
        unlink(draft);
    }
    errno = error;
    return is_written;
}

bool files_set_aside(const char *path) {
    for (int number = 1; number <= KEPT_COPY_LIMIT; number++) {
        char kept[PATH_MAX + SUFFIX_SIZE];
        snprintf(kept, sizeof kept, "%s.kept-%d", path, number);
        if (access(kept, F_OK) != 0) {
            return rename(path, kept) == 0;
        }
    }
    errno = EEXIST;
    return false;
}
