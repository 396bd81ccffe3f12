/* The pages that the server makes itself. */
#ifndef SERVER_NET_PAGES_H
#define SERVER_NET_PAGES_H

#include "net/server.h"

#define WELCOME_STYLE_PATH "/welcome.css"

enum {
    PAGE_SIZE = 8192
};

extern const char WELCOME_STYLE[];

/* For a server with no browser client: how to play on it, or with a code, how to join that room.
 * Nothing here is escaped: the URL and the code must already have been held to their alphabets. */
void page_write_welcome(const char *url, const char *code, char page[PAGE_SIZE]);

/* As SVG. False if memory runs out. */
bool page_write_qr_code(const char *link, Buffer *picture);

#endif
