/* As short as ssh allows, which takes an IPv6 address with no brackets. */
#include "ssh/command.h"

#include <stdint.h>
#include <stdio.h>

enum {
    SSH_PORT = 22
};

void command_write(const Address *address, bool takes_code, char command[COMMAND_SIZE]) {
    char port[sizeof "-p 65535 "] = "";
    if (address->port != SSH_PORT) {
        snprintf(port, sizeof port, "-p %u ", (unsigned)(uint16_t)address->port);
    }
    char host[HOST_NAME_SIZE];
    address_unbracket(address->host, host);
    snprintf(command, COMMAND_SIZE, "ssh %s%s%s", takes_code ? "-t " : "", port, host);
}
