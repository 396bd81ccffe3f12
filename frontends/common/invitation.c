/* Finds the room and the server in a code, a link, or a whole pasted message. */
#include "common/invitation.h"

#include "addresses/address.h"
#include "json/room_code.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

static const char NOT_AN_ADDRESS[] =
    "That is not a server's address. One looks like http://192.168.1.20:7447.";

static const char *find_in_any_case(const char *text, const char *sought) {
    for (; *text != '\0'; text++) {
        if (strncasecmp(text, sought, strlen(sought)) == 0) {
            return text;
        }
    }
    return NULL;
}

static const char *read_code(const char *text, size_t length, Invitation *invitation) {
    return room_code_read(text, length, invitation->room) ? NULL : room_code_advice(text, length);
}

/* `marker` is the part of the link that comes just before the code. */
static const char *read_link(const char *typed, const char *marker, size_t marker_length,
                             Invitation *invitation) {
    const char *start = marker;
    while (start > typed && (unsigned char)start[-1] < 0x80 &&
           strchr(SPACES "<(\"'`=", start[-1]) == NULL) {
        start--;
    }
    Address address;
    if (start != marker) {
        if (address_read(start, &address) != marker) {
            return "The address in that link cannot be read. Ask your partner to send it again.";
        }
        address_write(&address, invitation->server);
    }
    const char *code = marker + marker_length;
    size_t length = strspn(code, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-");
    invitation->is_near = strncasecmp(code + length + (code[length] == '/'), "?near", 5) == 0;
    return read_code(code, length, invitation);
}

const char *invitation_read(const char *typed, Invitation *invitation) {
    static const char *const MARKERS[] = {"/join/", "/ws?room=", "/?room="};
    *invitation = (Invitation){.server = ""};
    for (size_t index = 0; index < sizeof MARKERS / sizeof *MARKERS; index++) {
        const char *marker = find_in_any_case(typed, MARKERS[index]);
        if (marker != NULL) {
            return read_link(typed, marker, strlen(MARKERS[index]), invitation);
        }
    }
    if (strstr(typed, "://") != NULL) {
        return "That link names no room. A room's link ends like /join/XM4K.";
    }
    return read_code(typed, strlen(typed), invitation);
}

const char *invitation_read_server(const char *typed, char server[SERVER_URL_SIZE]) {
    Address address;
    const char *path = address_read(typed + strspn(typed, SPACES), &address);
    if (path == NULL) {
        return NOT_AN_ADDRESS;
    }
    bool is_invitation = strncasecmp(path, "/join/", strlen("/join/")) == 0;
    if (!is_invitation && path[strspn(path, "/" SPACES)] != '\0') {
        return path[0] == '/' ? "A server's address has nothing after its name and its port."
                              : NOT_AN_ADDRESS;
    }
    address_write(&address, server);
    return NULL;
}
