/* Listing the folder. */
#include "web/web_files.h"

#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct Kind {
    const char *ending;
    const char *type;
    bool compresses;
} Kind;

static const Kind KINDS[] = {
    {".html", "text/html; charset=utf-8", true},
    {".js", "text/javascript; charset=utf-8", true},
    {".css", "text/css; charset=utf-8", true},
    {".txt", "text/plain; charset=utf-8", true},
    {".json", "application/json", true},
    {".webmanifest", "application/manifest+json", true},
    {".wasm", "application/wasm", true},
    {".svg", "image/svg+xml", true},
    {".png", "image/png", false},
    {".webp", "image/webp", false},
    {".mp3", "audio/mpeg", false},
    {".woff2", "font/woff2", false},
};

static const Kind *kind_of(const char *name) {
    const char *ending = strrchr(name, '.');
    for (size_t index = 0; ending != NULL && index < sizeof KINDS / sizeof *KINDS; index++) {
        if (strcasecmp(ending, KINDS[index].ending) == 0) {
            return &KINDS[index];
        }
    }
    return NULL;
}

static size_t count_of(const WebFiles *files) {
    return files->table.length / sizeof(WebFile);
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const WebFile *)first)->name, ((const WebFile *)second)->name);
}

static bool complain(const char *path, int failure) {
    fprintf(stderr, "escape-server: cannot read %s: %s.\n", path, strerror(failure));
    return false;
}

static bool add_file(WebFiles *files, const FTSENT *entry, size_t folder_length, const Kind *kind) {
    files->total_bytes += entry->fts_statp->st_size;
    if (files->total_bytes > (size_t)WEB_MOST_MEGABYTES << 20) {
        fprintf(stderr,
                "escape-server: the browser client's folder holds over %d MB, counting %s. Name "
                "another with --web.\n",
                WEB_MOST_MEGABYTES, entry->fts_path);
        return false;
    }
    WebFile file = {
        .path = strdup(entry->fts_path), .type = kind->type, .compresses = kind->compresses};
    if (file.path != NULL && access(file.path, R_OK) == 0) {
        file.name = file.path + folder_length + 1;
        if (buffer_append(&files->table, &file, sizeof file)) {
            return true;
        }
    }
    complain(entry->fts_path, errno);
    free(file.path);
    return false;
}

static bool add_entry(WebFiles *files, FTS *walk, FTSENT *entry, size_t folder_length) {
    if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
        fts_set(walk, entry, FTS_SKIP);
        return true;
    }
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS) {
        return complain(entry->fts_path, entry->fts_errno);
    }
    if (entry->fts_info == FTS_SL) {
        fprintf(stderr, "escape-server: %s is a symbolic link, and is not served.\n",
                entry->fts_path);
    }
    const Kind *kind = entry->fts_info == FTS_F ? kind_of(entry->fts_name) : NULL;
    return kind == NULL || add_file(files, entry, folder_length, kind);
}

static bool read_folder(WebFiles *files, char *folder) {
    char *roots[] = {folder, NULL};
    FTS *walk = fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (walk == NULL) {
        return complain(folder, errno);
    }
    bool is_read = true;
    for (FTSENT *entry = fts_read(walk); entry != NULL && is_read; entry = fts_read(walk)) {
        is_read = add_entry(files, walk, entry, strlen(folder));
    }
    fts_close(walk);
    if (count_of(files) > 0) {
        qsort(files->table.bytes, count_of(files), sizeof(WebFile), by_name);
    }
    return is_read;
}

bool web_files_read(WebFiles *files, const char *folder) {
    char real_folder[PATH_MAX];
    char index[PATH_MAX + sizeof WEB_INDEX];
    if (realpath(folder, real_folder) == NULL) {
        return errno == ENOENT || complain(folder, errno);
    }
    snprintf(index, sizeof index, "%s/" WEB_INDEX, real_folder);
    if (access(index, R_OK) != 0) {
        return errno == ENOENT || complain(index, errno);
    }
    return read_folder(files, real_folder);
}

void web_files_clear(WebFiles *files) {
    WebFile *table = (WebFile *)files->table.bytes;
    for (size_t index = 0; index < count_of(files); index++) {
        free(table[index].path);
        buffer_clear(&table[index].packed);
    }
    buffer_clear(&files->table);
    files->total_bytes = 0;
}

WebFile *web_files_find(const WebFiles *files, const char *name) {
    WebFile sought = {.name = name};
    if (count_of(files) == 0) {
        return NULL;
    }
    return bsearch(&sought, files->table.bytes, count_of(files), sizeof sought, by_name);
}
