/* Reading the folder, and compressing its files. */
#include "web_files.h"

#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum {
    MOST_MEGABYTES = 64,
    GZIP_WINDOW = MAX_WBITS + 16, /* zlib's way to ask for gzip's wrapper */
    GZIP_MEMORY_LEVEL = 8
};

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

static bool read_bytes(const char *path, size_t length, Buffer *bytes) {
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return false;
    }
    bool is_read = buffer_reserve(bytes, length + 1);
    if (is_read) {
        bytes->length = fread(bytes->bytes, 1, length, stream);
        is_read = !ferror(stream);
    }
    fclose(stream);
    return is_read;
}

static bool add_file(WebFiles *files, const FTSENT *entry, const char *name, const Kind *kind) {
    files->total_bytes += entry->fts_statp->st_size;
    if (files->total_bytes > (size_t)MOST_MEGABYTES << 20) {
        fprintf(stderr,
                "escape-server: the browser client's folder holds over %d MB, counting %s. Name "
                "another with --web.\n",
                MOST_MEGABYTES, entry->fts_path);
        return false;
    }
    WebFile file = {.name = strdup(name), .type = kind->type, .awaits_packing = kind->compresses};
    if (file.name != NULL && read_bytes(entry->fts_path, entry->fts_statp->st_size, &file.plain)) {
        snprintf(file.tag, sizeof file.tag, "\"%zx-%08lx\"", file.plain.length,
                 crc32_z(0, file.plain.bytes, file.plain.length));
        if (buffer_append(&files->table, &file, sizeof file)) {
            return true;
        }
    }
    complain(entry->fts_path, errno);
    free(file.name);
    buffer_clear(&file.plain);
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
    return kind == NULL || add_file(files, entry, entry->fts_path + folder_length + 1, kind);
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
        free(table[index].name);
        buffer_clear(&table[index].plain);
        buffer_clear(&table[index].packed);
    }
    buffer_clear(&files->table);
    files->total_bytes = 0;
}

WebFile *web_files_find(const WebFiles *files, const char *name) {
    WebFile sought = {.name = (char *)name};
    if (count_of(files) == 0) {
        return NULL;
    }
    return bsearch(&sought, files->table.bytes, count_of(files), sizeof sought, by_name);
}

/* There is space for no more than the plain bytes, so a file that would grow does not finish. */
static void pack(WebFile *file) {
    z_stream stream = {0};
    if (!buffer_reserve(&file->packed, file->plain.length) ||
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        return;
    }
    stream.next_in = file->plain.bytes;
    stream.avail_in = (uInt)file->plain.length;
    stream.next_out = file->packed.bytes;
    stream.avail_out = (uInt)file->plain.length;
    if (deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        file->packed.length = stream.total_out;
    } else {
        buffer_clear(&file->packed);
    }
    deflateEnd(&stream);
}

const Buffer *web_file_gzip(WebFile *file) {
    if (file->awaits_packing) {
        file->awaits_packing = false;
        pack(file);
    }
    return file->packed.length > 0 ? &file->packed : NULL;
}
