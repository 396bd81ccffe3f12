/* A copy of the store, made on a connection of its own that only reads. */
#include "store/sqlite/sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 10 * 1000,
    STEPS_BETWEEN_LOOKS = 1000
};

static const char EXISTS[] = "a file of that name exists, and is never overwritten";

static volatile sig_atomic_t is_interrupted;

static bool fail(char problem[STORE_PROBLEM_SIZE], const char *cause) {
    snprintf(problem, STORE_PROBLEM_SIZE, "%s", cause);
    return false;
}

static bool check_is_ours(sqlite3 *database, char problem[STORE_PROBLEM_SIZE]) {
    sqlite3_stmt *row = NULL;
    bool is_read =
        sqlite3_prepare_v2(database, "PRAGMA application_id", -1, &row, NULL) == SQLITE_OK &&
        sqlite3_step(row) == SQLITE_ROW;
    bool is_ours = is_read && sqlite3_column_int(row, 0) == APPLICATION_ID;
    if (!is_ours) {
        fail(problem, is_read ? "it is not escape-server's database" : sqlite3_errmsg(database));
    }
    sqlite3_finalize(row);
    return is_ours;
}

/* VACUUM reads in one transaction, so it holds up no writer, and leaves out the free pages. */
static bool copy_rows(sqlite3 *database, const char *draft, char problem[STORE_PROBLEM_SIZE]) {
    sqlite3_stmt *vacuum = NULL;
    bool is_copied =
        sqlite3_prepare_v2(database, "VACUUM INTO ?", -1, &vacuum, NULL) == SQLITE_OK &&
        sqlite3_bind_text(vacuum, 1, draft, -1, SQLITE_STATIC) == SQLITE_OK &&
        sqlite3_step(vacuum) == SQLITE_DONE;
    if (!is_copied) {
        fail(problem, sqlite3_errmsg(database));
    }
    sqlite3_finalize(vacuum);
    return is_copied;
}

static bool sync_path(const char *path) {
    int descriptor = open(path, O_RDONLY);
    bool is_synced = descriptor >= 0 && fsync(descriptor) == 0;
    if (descriptor >= 0) {
        close(descriptor);
    }
    return is_synced;
}

static bool exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/* A link fails where a rename would overwrite. A memory stick's file system may have no links. */
static bool give_name(const char *draft, const char *copy, char problem[STORE_PROBLEM_SIZE]) {
    if (!sync_path(draft)) {
        return fail(problem, strerror(errno));
    }
    if (link(draft, copy) != 0) {
        if (exists(copy)) {
            return fail(problem, EXISTS);
        }
        if (rename(draft, copy) != 0) {
            return fail(problem, strerror(errno));
        }
    }
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", copy);
    sync_path(dirname(folder));
    return true;
}

static bool write_copy(sqlite3 *database, const char *copy, char problem[STORE_PROBLEM_SIZE]) {
    char draft[PATH_MAX + sizeof "./.partial-XXXXXX"];
    char journal[sizeof draft + sizeof "-journal"];
    /* SQLite would take a name that began with "file:" for a URI. */
    snprintf(draft, sizeof draft, "%s%s.partial-XXXXXX", copy[0] == '/' ? "" : "./", copy);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return fail(problem, strerror(errno));
    }
    close(descriptor);
    bool is_written = copy_rows(database, draft, problem) && give_name(draft, copy, problem);
    snprintf(journal, sizeof journal, "%s-journal", draft);
    unlink(draft);
    unlink(journal);
    return is_written;
}

static void note_signal(int number) {
    (void)number;
    is_interrupted = 1;
}

static int should_give_up(void *unused) {
    (void)unused;
    return is_interrupted;
}

sqlite3 *sqlite_open_to_read(const char *place, char problem[STORE_PROBLEM_SIZE]) {
    if (access(place, R_OK) != 0) {
        fail(problem, strerror(errno));
        return NULL;
    }
    sqlite3 *database = NULL;
    bool is_open = sqlite3_open_v2(place, &database, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK ||
                   fail(problem, sqlite3_errmsg(database));
    if (is_open) {
        sqlite3_busy_timeout(database, PATIENCE_MS);
    }
    if (!is_open || !check_is_ours(database, problem)) {
        sqlite3_close(database);
        return NULL;
    }
    return database;
}

bool store_back_up(const char *place, const char *copy, char problem[STORE_PROBLEM_SIZE]) {
    if (exists(copy)) {
        return fail(problem, EXISTS);
    }
    sqlite3 *database = sqlite_open_to_read(place, problem);
    if (database == NULL) {
        return false;
    }
    /* Stopped half way, it still takes its draft away. */
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    sqlite3_progress_handler(database, STEPS_BETWEEN_LOOKS, should_give_up, NULL);
    bool is_copied = write_copy(database, copy, problem);
    sqlite3_close(database);
    return is_copied;
}
