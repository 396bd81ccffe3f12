/* How the server comes to an end. */
#ifndef SERVER_NET_STOPPING_H
#define SERVER_NET_STOPPING_H

#include "net/server.h"

void stopping_catch_signals(Server *server);

/* Once all that is left is to close the database, which a late signal must not spoil. */
void stopping_ignore_signals(Server *server);

/* Whether it was draining, and should now stop. */
bool stopping_has_drained(Server *server, int64_t now_ms);

/* Takes no more connections, hangs up on every player, and has every room stored. */
void stopping_begin(Server *server, const char *cause);

/* Once all has been stored: whether the last answers and goodbyes have gone out, or have had their
 * time. If not, ask again by `leaving_ms`. */
bool stopping_has_parted(Server *server, int64_t now_ms);

#endif
