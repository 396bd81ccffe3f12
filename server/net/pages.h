/* What the server shows to browsers and to monitoring. */
#ifndef SERVER_NET_PAGES_H
#define SERVER_NET_PAGES_H

#include "net/server.h"

enum {
    PAGE_SIZE = 4096
};

/* How to play on this server, or with a code, how to join that room. Nothing here is escaped:
 * the host and the code must already have been held to their alphabets. */
void page_write_welcome(const char *scheme, const char *host, const char *code,
                        char page[PAGE_SIZE]);

/* In Prometheus's text format. */
void page_write_metrics(const Server *server, char page[PAGE_SIZE]);

#endif
