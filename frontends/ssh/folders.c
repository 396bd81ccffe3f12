/* A kept folder's own time of change is when its guest was last here. Whoever makes, counts or
 * removes kept folders first locks the one that they are in. */
#include "ssh/folders.h"

#include "daemon/log.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define KEPT "guests-1"
#define PASSING "passing"

enum {
    DAY_SECONDS = 24 * 60 * 60,
    WALK_DESCRIPTORS = 8
};

/* Gives -1, with errno set, if it fails. Closing the descriptor lets go. */
static int open_locked(const char *path, int manner) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0 && flock(folder, manner) != 0) {
        int error = errno;
        close(folder);
        errno = error;
        return -1;
    }
    return folder;
}

static bool make_folder(const char *path) {
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_folder(const char *path) {
    if (nftw(path, remove_entry, WALK_DESCRIPTORS, FTW_DEPTH | FTW_PHYS) != 0 && errno != ENOENT) {
        log_problem("folder_not_removed", strerror(errno));
    }
}

int folders_begin(const Options *options) {
    const char *data = options->data.text;
    char inside[sizeof options->data + sizeof "/"];
    snprintf(inside, sizeof inside, "%s/", data);
    files_make_folders_for(inside);
    int lock = make_folder(data) && chdir(data) == 0 ? open_locked(".", LOCK_EX | LOCK_NB) : -1;
    if (lock >= 0) {
        remove_folder(PASSING);
        if (make_folder(PASSING) && make_folder(KEPT)) {
            return lock;
        }
    }
    fprintf(stderr,
            "escape-ssh: cannot use %s: %s. Name another folder with --data, or ESCAPE_SSH_DATA.\n",
            data,
            errno == EWOULDBLOCK ? "another escape-ssh has it, and is still running"
                                 : strerror(errno));
    return -1;
}

/* ---- Kept folders ----------------------------------------------------------------------- */

static bool remove_if_expired(const Options *options, const char *name) {
    char path[sizeof KEPT "/" + NAME_MAX];
    snprintf(path, sizeof path, KEPT "/%s", name);
    struct stat status;
    if (stat(path, &status) != 0 ||
        time(NULL) - status.st_mtime <= options->kept_days * DAY_SECONDS) {
        return false;
    }
    int unused = open_locked(path, LOCK_EX | LOCK_NB);
    if (unused >= 0) {
        remove_folder(path);
        close(unused);
    }
    return unused >= 0;
}

/* Gives the number that are left. */
static int64_t thin(const Options *options) {
    int64_t kept_count = 0;
    int64_t removed_count = 0;
    DIR *listing = opendir(KEPT);
    if (listing == NULL) {
        return 0;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (strlen(entry->d_name) == KEY_NAME_SIZE - 1) {
            bool is_removed = remove_if_expired(options, entry->d_name);
            removed_count += is_removed;
            kept_count += !is_removed;
        }
    }
    closedir(listing);
    if (removed_count > 0) {
        log_write(&(LogLine){LOG_LEVEL_INFO, "guests_expired",
                             .fields = {{"count", .number = removed_count}}});
    }
    return kept_count;
}

void folders_expire(const Options *options) {
    int lock = open_locked(KEPT, LOCK_EX | LOCK_NB);
    if (lock >= 0) {
        thin(options);
        close(lock);
    }
}

/* Keys cost nothing to make, so a new one never takes the place of a guest who has saves. */
static bool enter_kept(const Options *options, const char *key_name, Folder *folder) {
    snprintf(folder->path, sizeof folder->path, KEPT "/%s", key_name);
    int lock = open_locked(KEPT, LOCK_EX);
    if (lock < 0) {
        return false;
    }
    bool has_place = access(folder->path, F_OK) == 0 ||
                     (thin(options) < options->guest_limit && make_folder(folder->path));
    folder->descriptor = has_place ? open_locked(folder->path, LOCK_SH) : -1;
    if (folder->descriptor >= 0) {
        futimens(folder->descriptor, NULL);
    }
    close(lock);
    return folder->descriptor >= 0;
}

/* One who only looked in has kept nothing, and so holds no place. */
static void leave_kept(const Folder *folder) {
    futimens(folder->descriptor, NULL);
    int lock = open_locked(KEPT, LOCK_EX);
    if (lock >= 0 && flock(folder->descriptor, LOCK_EX | LOCK_NB) == 0) {
        rmdir(folder->path);
    }
    close(folder->descriptor);
    if (lock >= 0) {
        close(lock);
    }
}

/* ---- A visit's folder ------------------------------------------------------------------- */

static void name_passing(int64_t visit, Folder *folder) {
    snprintf(folder->path, sizeof folder->path, PASSING "/%lld", (long long)visit);
}

bool folders_enter(const Options *options, const char *key_name, int64_t visit, Folder *folder) {
    folder->is_kept = key_name[0] != '\0' && enter_kept(options, key_name, folder);
    if (!folder->is_kept) {
        name_passing(visit, folder);
        folder->descriptor = make_folder(folder->path) ? open_locked(folder->path, LOCK_SH) : -1;
    }
    return folder->descriptor >= 0;
}

void folders_leave(Folder *folder) {
    if (folder->is_kept) {
        leave_kept(folder);
    } else {
        remove_folder(folder->path);
        close(folder->descriptor);
    }
    folder->descriptor = -1;
}

void folders_remove_passing(int64_t visit) {
    Folder folder;
    name_passing(visit, &folder);
    remove_folder(folder.path);
}
