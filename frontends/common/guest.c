/* Reading what the gateway says of a guest. */
#include "common/guest.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

static bool is_set_to(const char *variable, const char *expected) {
    const char *value = getenv(variable);
    return value != NULL && strcmp(value, expected) == 0;
}

/* It will be written into a header. */
static bool is_address(const char *text) {
    struct in6_addr address;
    return text != NULL &&
           (inet_pton(AF_INET, text, &address) == 1 || inet_pton(AF_INET6, text, &address) == 1);
}

const char *guest_read(Guest *guest) {
    const char *storage = getenv(GUEST_STORAGE);
    *guest = (Guest){.address = getenv(GUEST_ADDRESS),
                     .command = getenv(GUEST_COMMAND),
                     .site = getenv(GUEST_SITE),
                     .storage_bytes = storage != NULL ? strtoul(storage, NULL, 10) : 0,
                     .has_no_key = is_set_to(GUEST_FORGOTTEN, GUEST_HAS_NO_KEY),
                     .has_no_place = is_set_to(GUEST_FORGOTTEN, GUEST_HAS_NO_PLACE)};
    return is_address(guest->address) && guest->command != NULL && guest->storage_bytes > 0
               ? NULL
               : "This is for escape-ssh, which says who the guest is.";
}

bool guest_is_here(const Guest *guest) {
    return strncmp(guest->address, "127.", strlen("127.")) == 0 ||
           strcmp(guest->address, "::1") == 0;
}
