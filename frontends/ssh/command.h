/* The ssh command that reaches the gateway. */
#ifndef SSH_COMMAND_H
#define SSH_COMMAND_H

#include "addresses/address.h"

enum {
    COMMAND_SIZE = HOST_NAME_SIZE + 32
};

/* Such as "ssh -t -p 7448 game.example". A room's code can follow only if it `takes_code`. */
void command_write(const Address *address, bool takes_code, char command[COMMAND_SIZE]);

#endif
