/* Whole files, in the XDG folders. */
#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SUFFIX_SIZE = 32,
    KEPT_COPY_LIMIT = 1000,
    BLOCK_BYTES = 4096
};

static size_t quota_bytes; /* 0 for none */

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

static int open_folder_of(const char *file) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s", file);
    return open(dirname(path.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* A new name is on the disk only once its folder is. Some file systems cannot do this. */
static void flush_folder_of(const char *file) {
    int folder = open_folder_of(file);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* False, with errno set, if one is missing for want of room. */
static bool make_folders_for(const char *file) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s", file);
    for (char *slash = strchr(path.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, S_IRWXU) == 0) {
            flush_folder_of(path.text);
        } else if (errno == ENOSPC || errno == EDQUOT) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

void files_make_folders_for(const char *file) {
    make_folders_for(file);
}

int files_lock_folder_of(const char *file) {
    make_folders_for(file);
    int folder = open_folder_of(file);
    if (folder >= 0 && flock(folder, LOCK_EX) != 0) {
        close(folder);
        return -1;
    }
    return folder;
}

void files_set_quota(size_t bytes) {
    quota_bytes = bytes;
}

/* However small it is, a file takes a block. */
static size_t space_for(size_t length) {
    return (length / BLOCK_BYTES + 1) * BLOCK_BYTES;
}

bool files_have_room(const char *path, size_t length) {
    if (quota_bytes == 0) {
        return true;
    }
    Path data = files_data_path("");
    Path settings = files_settings_path("");
    FTS *walk =
        fts_open((char *[]){data.text, settings.text, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (walk == NULL) {
        return false;
    }
    size_t total = space_for(length);
    for (const FTSENT *entry = fts_read(walk); entry != NULL; entry = fts_read(walk)) {
        if (entry->fts_info == FTS_F && strcmp(entry->fts_path, path) != 0) {
            total += space_for((size_t)entry->fts_statp->st_size);
        }
    }
    fts_close(walk);
    errno = total <= quota_bytes ? 0 : EDQUOT;
    return total <= quota_bytes;
}

/* A short write gives no reason, but the one after it does. */
static bool write_all(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file, bytes + done, length - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool files_write(const char *path, const void *bytes, size_t length) {
    if (!files_have_room(path, length)) {
        return false;
    }
    Path target;
    if (realpath(path, target.text) == NULL) {
        snprintf(target.text, sizeof target.text, "%s", path);
    }
    char draft[PATH_MAX + SUFFIX_SIZE];
    snprintf(draft, sizeof draft, "%s.draft-XXXXXX", target.text);
    int file = make_folders_for(draft) ? mkstemp(draft) : -1;
    if (file < 0) {
        return false;
    }
    bool is_written =
        write_all(file, bytes, length) && fsync(file) == 0 && rename(draft, target.text) == 0;
    int error = errno;
    close(file);
    if (is_written) {
        flush_folder_of(target.text);
    } else {
        unlink(draft);
    }
    errno = error;
    return is_written;
}

const char *files_explain_write(int error) {
    if (error == EDQUOT || error == EFBIG) {
        return "your share of the disk is full";
    }
    return error == ENOSPC ? "the disk is full" : strerror(error);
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
