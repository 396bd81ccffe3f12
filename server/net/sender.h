/* Who sent a request, and to which address, as far as its headers can be believed. */
#ifndef SERVER_NET_SENDER_H
#define SERVER_NET_SENDER_H

#include "net/server.h"

#include <libwebsockets.h>

enum {
    HEADER_BYTES = 16384 /* of all a request's headers */
};

/* Of the page that sent it, by its Origin. */
typedef enum PageKind {
    PAGE_OURS_OR_NONE,
    PAGE_ALLOWED,
    PAGE_FOREIGN
} PageKind;

typedef struct Sender {
    Ip ip;
    Address site; /* the address that they used */
    bool is_here; /* at this computer, by its own address, and through no proxy */
    PageKind page_kind;
    Address page; /* its site, if it is PAGE_ALLOWED */
} Sender;

Sender sender_read(Server *server, struct lws *link);

bool sender_may_be_proxy(const Server *server, const Ip *peer);

#endif
