/* Who sent a request, and to which address, as far as its headers can be believed. */
#ifndef SERVER_NET_SENDER_H
#define SERVER_NET_SENDER_H

#include "net/server.h"

#include <libwebsockets.h>

enum {
    HEADER_BYTES = 16384 /* of all a request's headers */
};

typedef struct Sender {
    Ip ip;
    Address site; /* the address that they used */
    bool is_here; /* at this computer, by its own address, and through no proxy */
} Sender;

Sender sender_read(Server *server, struct lws *link);

#endif
