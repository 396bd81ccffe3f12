/* One HTTP request, from its headers to the last byte of its response. */
#ifndef SERVER_NET_REQUEST_H
#define SERVER_NET_REQUEST_H

#include "net/sender.h"

#include <libwebsockets.h>

enum {
    REQUEST_SECONDS = 15, /* for the headers, and again for the rest */
    PART_BYTES = 16384,   /* of a response, written at once: one TLS record */
    PATH_SIZE = 256
};

typedef struct Request {
    Caller caller;
    Server *server;
    struct lws *link;
    char path[PATH_SIZE];
    const char *route; /* the pattern that it matched, which unlike the path holds no code */
    Sender sender;
    bool is_get;
    bool is_head;
    bool is_post;
    bool is_options;
    bool is_routed;
    size_t body_length; /* as the header gives it */
    size_t body_limit;  /* for its path */
    Buffer body;
    size_t held_body_bytes; /* this and the next are its part of the server's */
    size_t held_download_bytes;
    Limit refusal; /* that it will be given, once its body has been read and dropped */
    Limit charged; /* to its address, until its answer is known */
    int64_t retry_seconds;

    Buffer response; /* its head, and any body that was made for it */
    WebReading file; /* then this, if it has a length */
    size_t sent_length;
    bool keeps_connection;
} Request;

/* A field of the query, cut to fit. False, with "", if there is none of that name. */
bool request_argument(const Request *request, const char *name, char *value, size_t capacity);

/* What follows "Authorization: Bearer". False if there is nothing, or it does not fit. */
bool request_token(const Request *request, char *token, size_t capacity);

#endif
