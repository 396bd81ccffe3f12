/* The key by which clients know the gateway. */
#ifndef SSH_HOST_KEY_H
#define SSH_HOST_KEY_H

#include <libssh/server.h>

enum {
    FINGERPRINT_SIZE = 64
};

/* Gives what accepts connections with the key in the current folder, which is made the first time.
 * Otherwise null, once it has said why. `folder` names that folder in a message. */
ssh_bind host_key_bind(const char *folder, char fingerprint[FINGERPRINT_SIZE]);

#endif
