/* Reading the parts of a request that only some routes want. */
#include "net/request.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool request_argument(const Request *request, const char *name, char *value, size_t capacity) {
    char field[HEADER_BYTES];
    size_t length = strlen(name);
    value[0] = '\0';
    for (int index = 0; lws_hdr_copy_fragment(request->link, field, sizeof field,
                                              WSI_TOKEN_HTTP_URI_ARGS, index) >= 0;
         index++) {
        if (strcspn(field, "=") == length && strncmp(field, name, length) == 0) {
            snprintf(value, capacity, "%s", field + length + (field[length] == '='));
            return true;
        }
    }
    return false;
}

bool request_token(const Request *request, char *token, size_t capacity) {
    static const char SCHEME[] = "Bearer ";
    char header[HEADER_BYTES] = "";
    lws_hdr_copy(request->link, header, sizeof header, WSI_TOKEN_HTTP_AUTHORIZATION);
    if (strncasecmp(header, SCHEME, strlen(SCHEME)) != 0) {
        return false;
    }
    const char *given = header + strlen(SCHEME);
    given += strspn(given, " ");
    return given[0] != '\0' && snprintf(token, capacity, "%s", given) < (int)capacity;
}
