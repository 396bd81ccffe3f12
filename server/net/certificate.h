/* Checking --tls-cert and --tls-key. libwebsockets would only fail, without saying why. */
#ifndef SERVER_NET_CERTIFICATE_H
#define SERVER_NET_CERTIFICATE_H

#include <stdbool.h>

/* False, with the reason on stderr, if the two cannot be served with. */
bool certificate_check(const char *certificate_path, const char *key_path);

#endif
