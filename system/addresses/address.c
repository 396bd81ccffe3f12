/* Reading and writing a scheme, a host and a port. */
#include "addresses/address.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    HTTP_PORT = 80,
    HTTPS_PORT = 443
};

static const char *read_scheme(const char *text, Address *address) {
    static const struct {
        const char *prefix;
        int port;
    } SCHEMES[] = {{"http://", HTTP_PORT},
                   {"https://", HTTPS_PORT},
                   {"ws://", HTTP_PORT},
                   {"wss://", HTTPS_PORT}};
    for (size_t index = 0; index < sizeof SCHEMES / sizeof *SCHEMES; index++) {
        size_t length = strlen(SCHEMES[index].prefix);
        if (strncasecmp(text, SCHEMES[index].prefix, length) == 0) {
            address->port = SCHEMES[index].port;
            address->is_secure = address->port == HTTPS_PORT;
            return text + length;
        }
    }
    return text;
}

static size_t host_length(const char *text) {
    if (text[0] == '[') {
        size_t inside = strspn(text + 1, "0123456789abcdefABCDEF:.");
        return inside > 0 && text[1 + inside] == ']' ? inside + 2 : 0;
    }
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_");
}

const char *address_read(const char *text, Address *address) {
    *address = (Address){.port = DEFAULT_PORT};
    text = read_scheme(text, address);
    size_t length = host_length(text);
    if (length == 0 || length >= sizeof address->host) {
        return NULL;
    }
    for (size_t index = 0; index < length; index++) {
        char letter = text[index];
        address->host[index] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    text += length;
    if (text[0] != ':') {
        return text;
    }
    size_t digits = strspn(text + 1, "0123456789");
    long port = digits > 0 ? strtol(text + 1, NULL, 10) : 0;
    if (port < 1 || port > UINT16_MAX) {
        return NULL;
    }
    address->port = (int)port;
    return text + 1 + digits;
}

void address_write(const Address *address, char url[SERVER_URL_SIZE]) {
    const char *scheme = address->is_secure ? "https" : "http";
    if (address->port == (address->is_secure ? HTTPS_PORT : HTTP_PORT)) {
        snprintf(url, SERVER_URL_SIZE, "%s://%s", scheme, address->host);
    } else {
        snprintf(url, SERVER_URL_SIZE, "%s://%s:%d", scheme, address->host, address->port);
    }
}

void address_unbracket(const char *host, char bare[HOST_NAME_SIZE]) {
    host += host[0] == '[';
    snprintf(bare, HOST_NAME_SIZE, "%.*s", (int)strcspn(host, "]"), host);
}

bool address_is_everywhere(const Address *address) {
    return strcmp(address->host, "0.0.0.0") == 0 || strcmp(address->host, "[::]") == 0;
}

Address address_from_here(Address address) {
    if (address_is_everywhere(&address)) {
        snprintf(address.host, sizeof address.host, "%s",
                 address.host[0] == '[' ? "[::1]" : "127.0.0.1");
    }
    return address;
}
