/* The routes that belong to a room, and take a seat's token. */
#ifndef SERVER_NET_ROOM_ROUTES_H
#define SERVER_NET_ROOM_ROUTES_H

#include "net/request.h"

#define MEDIA_PATH "/api/media"

/* Each is given what stood for the star in its path. */
void route_upload(Request *request, const char *unused);
void route_fetch(Request *request, const char *unused);
void route_service(Request *request, const char *path);

#endif
