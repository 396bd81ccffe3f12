/* The browser client's files. They are listed once, at the start, and a request is only ever a
 * search of that list: so no path, however it is spelled, can lead anywhere else. */
#ifndef SERVER_WEB_WEB_FILES_H
#define SERVER_WEB_WEB_FILES_H

#include "web/web_file.h"

#define WEB_INDEX "index.html"

/* All zero is an empty list. */
typedef struct WebFiles {
    Buffer table; /* of WebFile, by name */
    size_t total_bytes;
} WebFiles;

/* A folder with no index gives an empty list. Hidden files, symbolic links and files of unknown
 * types are left out. False, with the reason on stderr, if the rest cannot be read. */
bool web_files_read(WebFiles *files, const char *folder);
void web_files_clear(WebFiles *files);

WebFile *web_files_find(const WebFiles *files, const char *name);

#endif
