/* Making, filling and removing the temporary folder. */
#include "scratch.h"

#include "harness.h"

#include <ftw.h>
#include <unistd.h>

enum {
    OPEN_FOLDER_LIMIT = 8
};

static char *folder;

/* In place of libc's: nothing here need outlast a power cut, and each would wait for the disk. */
int fsync(int fd) {
    (void)fd;
    return 0;
}

/* A folder is met as FTW_DP only in a walk that is to remove it. */
static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)walk;
    return kind == FTW_D ? 0 : remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, OPEN_FOLDER_LIMIT, FTW_PHYS | FTW_DEPTH);
}

Path scratch_path(const char *name) {
    if (folder == NULL) {
        folder = g_dir_make_tmp("escape-fuzz-XXXXXX", NULL);
        REQUIRE(folder != NULL);
        atexit(remove_folder);
        setenv("HOME", folder, 1);
        setenv("XDG_DATA_HOME", folder, 1);
        setenv("XDG_CONFIG_HOME", folder, 1);
    }
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

void scratch_empty(void) {
    Path path = scratch_path("");
    REQUIRE(nftw(path.text, remove_entry, OPEN_FOLDER_LIMIT, FTW_PHYS) == 0);
}

Path scratch_write(const char *name, const void *bytes, size_t length) {
    Path path = scratch_path(name);
    char *parent = g_path_get_dirname(path.text);
    g_mkdir_with_parents(parent, S_IRWXU);
    g_free(parent);
    FILE *file = fopen(path.text, "wb");
    REQUIRE(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
    return path;
}

bool scratch_holds(const char *name, const void *bytes, size_t length) {
    Path path = scratch_path(name);
    char *found = NULL;
    gsize found_length = 0;
    bool is_same = g_file_get_contents(path.text, &found, &found_length, NULL) &&
                   found_length == length && memcmp(found, bytes, length) == 0;
    g_free(found);
    return is_same;
}
