/* The monitor's page, and the routes that it calls with the admin token. */
#ifndef SERVER_NET_MONITOR_ROUTES_H
#define SERVER_NET_MONITOR_ROUTES_H

#include "net/request.h"

#define MONITOR_PATH "/debug/ai-monitor"

/* Each is given what follows MONITOR_PATH. */
void route_monitor_get(Request *request, const char *rest);
void route_monitor_post(Request *request, const char *rest);

#endif
