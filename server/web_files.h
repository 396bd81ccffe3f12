/* The browser client's files. They are read once, at the start, and a request is only ever a
 * search of that table: so no path, however it is spelled, can lead anywhere else. */
#ifndef SERVER_WEB_FILES_H
#define SERVER_WEB_FILES_H

#include "buffer.h"

#define WEB_INDEX "index.html"

enum {
    WEB_FILE_TAG_SIZE = 32
};

typedef struct WebFile {
    char *name; /* below the folder, such as "art/title.svg" */
    const char *type;
    char tag[WEB_FILE_TAG_SIZE]; /* for ETag, in its quotes */
    Buffer plain;
    Buffer packed;
    bool awaits_packing;
} WebFile;

/* All zero is an empty table. */
typedef struct WebFiles {
    Buffer table; /* of WebFile, by name */
    size_t total_bytes;
} WebFiles;

/* A folder with no index gives an empty table. Hidden files, symbolic links and files of unknown
 * types are left out. False, with the reason on stderr, if the rest cannot be read. */
bool web_files_read(WebFiles *files, const char *folder);
void web_files_clear(WebFiles *files);

WebFile *web_files_find(const WebFiles *files, const char *name);

/* It is compressed when first asked for. Null if that would gain nothing. */
const Buffer *web_file_gzip(WebFile *file);

#endif
