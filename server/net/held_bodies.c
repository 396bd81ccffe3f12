/* One share for uploads, and one for downloads. */
#include "net/held_bodies.h"

#include "media/media.h"

enum {
    MEGABYTE = 1024 * 1024,
    MOST_UPLOAD_BYTES = 64 * MEGABYTE,
    MOST_DOWNLOAD_BYTES = 64 * MEGABYTE,
    /* Beyond that, so that a few slow songs do not hold up every room's photos. */
    PICTURES_SPARE_BYTES = 16 * MEGABYTE
};

bool held_bodies_take_in(Request *request, size_t length) {
    Server *server = request->server;
    if (request->body_length > BODY_LIMIT && server->held_body_bytes + length > MOST_UPLOAD_BYTES) {
        return false;
    }
    server->held_body_bytes += length;
    request->held_body_bytes += length;
    return true;
}

bool held_bodies_send_out(Request *request, size_t length) {
    Server *server = request->server;
    if (length <= BODY_LIMIT || request->is_head) {
        return true;
    }
    size_t most = MOST_DOWNLOAD_BYTES + (length <= JPEG_MOST_BYTES ? PICTURES_SPARE_BYTES : 0);
    if (server->held_download_bytes + length > most) {
        return false;
    }
    server->held_download_bytes += length;
    request->held_download_bytes += length;
    return true;
}

void held_bodies_release(Request *request) {
    request->server->held_body_bytes -= request->held_body_bytes;
    request->server->held_download_bytes -= request->held_download_bytes;
    request->held_body_bytes = 0;
    request->held_download_bytes = 0;
    buffer_clear(&request->body);
}
