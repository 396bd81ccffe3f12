/* One of the browser client's files. It stays on the disk, but for its compressed form. */
#ifndef SERVER_WEB_WEB_FILE_H
#define SERVER_WEB_WEB_FILE_H

#include "buffer.h"

#include <sys/stat.h>

enum {
    WEB_FILE_TAG_SIZE = 32,
    WEB_MOST_MEGABYTES = 64 /* of all the files together */
};

typedef struct WebFile {
    char *path;
    const char *name; /* the end of the path, below the folder, such as "art/title.svg" */
    const char *type;
    bool compresses;

    /* The rest is from web_file_examine. */
    int edition; /* rises each time that the file is found to have changed */
    struct stat found;
    char tag[WEB_FILE_TAG_SIZE]; /* for ETag, in its quotes */
    Buffer packed;               /* empty if gzip would gain nothing */
} WebFile;

/* A way through one edition of a file. */
typedef struct WebReading {
    const WebFile *file;
    int edition;
    bool is_packed;
    size_t length;
} WebReading;

/* Brings what is known of it up to date. False if it cannot be read. */
bool web_file_examine(WebFile *file);

WebReading web_file_begin(const WebFile *file, bool accepts_gzip);

/* False if the file has changed since the reading began. No descriptor is held between calls. */
bool web_file_read(const WebReading *reading, size_t offset, uint8_t *bytes, size_t count);

#endif
