/* A request's use of its address's rates.
 *
 * It is charged before the store is asked, so that many sent at once gain nothing, and refunded
 * if its answer shows that it was not what the rate counts.
 */
#ifndef SERVER_NET_ALLOWANCE_H
#define SERVER_NET_ALLOWANCE_H

#include "net/request.h"

/* Each is false if the request has been refused. The first charges nothing. */
bool allowance_check(Request *request, Limit limit);
bool allowance_spend(Request *request, Limit limit);

void allowance_settle(Request *request, int status);

#endif
