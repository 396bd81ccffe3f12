/* Reading a file in parts, and noticing when it has been replaced. */
#include "web/web_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16, /* zlib's way to ask for gzip's wrapper */
    GZIP_MEMORY_LEVEL = 8
};

static bool is_same(const struct stat *one, const struct stat *other) {
    return one->st_ino == other->st_ino && one->st_size == other->st_size &&
           one->st_mtime == other->st_mtime && one->st_ctime == other->st_ctime;
}

static bool read_part(const char *path, const struct stat *expected, size_t offset, uint8_t *bytes,
                      size_t count) {
    int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    struct stat found;
    bool is_read = pread(descriptor, bytes, count, (off_t)offset) == (ssize_t)count &&
                   fstat(descriptor, &found) == 0 && is_same(&found, expected);
    close(descriptor);
    return is_read;
}

/* There is space for no more than the plain bytes, so a file that would grow does not finish. */
static void pack(const Buffer *plain, Buffer *packed) {
    z_stream stream = {0};
    Buffer space = {0};
    if (buffer_reserve(&space, plain->length) &&
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) == Z_OK) {
        stream.next_in = plain->bytes;
        stream.avail_in = (uInt)plain->length;
        stream.next_out = space.bytes;
        stream.avail_out = (uInt)plain->length;
        if (deflate(&stream, Z_FINISH) == Z_STREAM_END) {
            buffer_append(packed, space.bytes, stream.total_out);
        }
        deflateEnd(&stream);
    }
    buffer_clear(&space);
}

bool web_file_examine(WebFile *file) {
    struct stat found;
    if (lstat(file->path, &found) != 0 || !S_ISREG(found.st_mode) ||
        found.st_size > (off_t)WEB_MOST_MEGABYTES << 20) {
        return false;
    }
    if (file->edition > 0 && is_same(&found, &file->found)) {
        return true;
    }
    Buffer plain = {.length = found.st_size};
    bool is_read = buffer_reserve(&plain, plain.length + 1) &&
                   read_part(file->path, &found, 0, plain.bytes, plain.length);
    if (is_read) {
        file->edition++;
        file->found = found;
        snprintf(file->tag, sizeof file->tag, "\"%zx-%08lx\"", plain.length,
                 crc32_z(0, plain.bytes, plain.length));
        buffer_clear(&file->packed);
        if (file->compresses) {
            pack(&plain, &file->packed);
        }
    }
    buffer_clear(&plain);
    return is_read;
}

WebReading web_file_begin(const WebFile *file, bool accepts_gzip) {
    bool is_packed = accepts_gzip && file->packed.length > 0;
    return (WebReading){.file = file,
                        .edition = file->edition,
                        .is_packed = is_packed,
                        .length = is_packed ? file->packed.length : (size_t)file->found.st_size};
}

bool web_file_read(const WebReading *reading, size_t offset, uint8_t *bytes, size_t count) {
    const WebFile *file = reading->file;
    if (file->edition != reading->edition) {
        return false;
    }
    if (!reading->is_packed) {
        return read_part(file->path, &file->found, offset, bytes, count);
    }
    memcpy(bytes, file->packed.bytes + offset, count);
    return true;
}
