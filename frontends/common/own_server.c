/* Finding the folder's server, or starting it.
 *
 * A note in the folder holds its port and its process. The server inherits a lock on that note
 * and keeps it for life, so the lock tells whether it is running, however it stopped.
 */
#include "common/own_server.h"

#include "addresses/address.h"
#include "common/files.h"
#include "common/server_process.h"
#include "common/web_request.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOTE_PREFIX "escape-server 1 port "

enum {
    TRIES = 10,
    ANSWER_WITHIN_MS = 300,
    BETWEEN_TRIES_MS = 100
};

static bool fail(OwnServer *server, const char *path) {
    snprintf(server->problem, sizeof server->problem, "Cannot write to %.160s: %s.", path,
             strerror(errno));
    return false;
}

/* 0 if the note names none. */
static int read_port(int note) {
    char text[64] = "";
    if (pread(note, text, sizeof text - 1, 0) < 0 ||
        strncmp(text, NOTE_PREFIX, strlen(NOTE_PREFIX)) != 0) {
        return 0;
    }
    long port = strtol(text + strlen(NOTE_PREFIX), NULL, 10);
    return port > 0 && port <= UINT16_MAX ? (int)port : 0;
}

static bool write_note(int note, const ServerProcess *process) {
    char text[64];
    int length = snprintf(text, sizeof text, NOTE_PREFIX "%d process %ld\n", process->port,
                          (long)process->id);
    return pwrite(note, text, length, 0) == length && ftruncate(note, length) == 0;
}

static bool start(int note, const char *stem, Reach reach, OwnServer *server) {
    int last_port = read_port(note);
    ServerProcess process = {.stem = stem,
                             .host = reach == REACH_HOME_NETWORK ? "0.0.0.0" : "127.0.0.1",
                             .wants_tunnel = reach == REACH_ANYWHERE,
                             .port = last_port != 0 ? last_port : DEFAULT_PORT,
                             .lock = note};
    if (!server_process_start(&process, server->problem, sizeof server->problem)) {
        process.port = 0;
        if (!server_process_start(&process, server->problem, sizeof server->problem)) {
            return false;
        }
    }
    server->problem[0] = '\0';
    return write_note(note, &process) || fail(server, stem);
}

static bool answers(int port) {
    char url[SERVER_URL_SIZE];
    snprintf(url, sizeof url, "http://127.0.0.1:%d/healthz", port);
    return port != 0 && web_request_is_answered(url, ANSWER_WITHIN_MS);
}

/* One that holds the lock and does not answer is starting or stopping, so it is worth waiting. */
static bool find_or_start(int note, const char *stem, Reach reach, OwnServer *server) {
    for (int tried = 0; tried < TRIES; tried++) {
        if (flock(note, LOCK_EX | LOCK_NB) == 0) {
            return start(note, stem, reach, server);
        }
        if (answers(read_port(note))) {
            return true;
        }
        uv_sleep(BETWEEN_TRIES_MS);
    }
    snprintf(server->problem, sizeof server->problem,
             "The game's server is running but does not answer. Stop escape-server, and try "
             "again.");
    return false;
}

bool own_server_ensure(const char *data_folder, Reach reach, OwnServer *server) {
    static const char *const NAMES[] = {[REACH_THIS_COMPUTER] = "local-server",
                                        [REACH_HOME_NETWORK] = "home-server",
                                        [REACH_ANYWHERE] = "tunnel-server"};
    *server = (OwnServer){.url = ""};
    char stem[SERVER_STEM_SIZE];
    if (snprintf(stem, sizeof stem, "%s/%s", data_folder, NAMES[reach]) >= (int)sizeof stem) {
        errno = ENAMETOOLONG;
        return fail(server, data_folder);
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.note", stem);
    files_make_folders_for(path);
    int note = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (note < 0) {
        return fail(server, data_folder);
    }
    bool is_running = find_or_start(note, stem, reach, server);
    Address address = {.host = "127.0.0.1", .port = read_port(note)};
    close(note);
    if (!is_running) {
        return false;
    }
    address_write(&address, server->url);
    return true;
}
