/* The lines that cloudflared and ngrok print. */
#include "tunnel/tunnel_log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has(const char *line, const char *words) {
    return strstr(line, words) != NULL;
}

/* What follows these words, or null. */
static const char *after(const char *line, const char *words) {
    const char *found = strstr(line, words);
    return found != NULL ? found + strlen(words) : NULL;
}

static bool read_address(const char *text, Address *address) {
    if (text == NULL || strncmp(text, "https://", strlen("https://")) != 0) {
        return false;
    }
    const char *rest = address_read(text, address);
    return rest != NULL && (rest[0] == '\0' || rest[0] == ' ');
}

/* The first names the cause. Those that follow tend to be its effects, or advice. */
static void note_complaint(TunnelLog *log, const char *text) {
    if (text != NULL && log->complaint[0] == '\0') {
        snprintf(log->complaint, sizeof log->complaint, "%.*s", TUNNEL_COMPLAINT_SIZE - 1,
                 text + strspn(text, " "));
    }
}

static void note_connected(TunnelLog *log, uint32_t connection) {
    log->connections |= connection;
    log->complaint[0] = '\0';
}

/* Its address stands alone in a box. Its other lines hold links to its makers' pages and API. */
static void read_cloudflared(TunnelLog *log, const char *line) {
    const char *boxed = after(line, "| ");
    const char *index = after(line, "connIndex=");
    uint32_t connection = 1U << (index != NULL ? strtoul(index, NULL, 10) % 32 : 0);
    Address address;
    if (boxed != NULL && read_address(boxed + strspn(boxed, " "), &address)) {
        log->address = address;
    } else if (has(line, "Registered tunnel connection") || has(line, " registered connIndex=")) {
        note_connected(log, connection);
    } else if (has(line, "Unregistered tunnel connection") || has(line, "Connection terminated") ||
               has(line, "Retrying connection") || has(line, "Lost connection with the edge")) {
        log->connections &= ~connection;
    }
    /* A quick tunnel needs no origin certificate, though some versions complain of having none.
     * A line about one request has its path, which may hold a room's code. */
    if (!has(line, " INF ") && !has(line, " WRN ") && !has(line, "origin certificate") &&
        !has(line, " dest=")) {
        note_complaint(log, has(line, " ERR ") ? after(line, " ERR ") : line);
    }
}

static void read_ngrok(TunnelLog *log, const char *line) {
    Address address;
    if (has(line, "msg=\"started tunnel\"") && read_address(after(line, " url="), &address)) {
        log->address = address;
        note_connected(log, 1);
    } else if (has(line, "msg=\"client session established\"")) {
        note_connected(log, 1);
    } else if (has(line, "msg=\"session closed") || has(line, "msg=\"heartbeat timeout")) {
        log->connections = 0;
    }
    if (has(line, "lvl=eror") || has(line, "lvl=crit")) {
        note_complaint(log, after(line, has(line, " err=") ? " err=" : " msg="));
    } else if (!has(line, "lvl=")) {
        note_complaint(log, line);
    }
}

void tunnel_log_read(TunnelLog *log, TunnelKind kind, const char *bytes, size_t count) {
    for (size_t index = 0; index < count; index++) {
        char byte = bytes[index];
        if (byte == '\n') {
            log->line[log->line_length] = '\0';
            log->line_length = 0;
            (kind == TUNNEL_NGROK ? read_ngrok : read_cloudflared)(log, log->line);
        } else if (byte >= ' ' && byte <= '~' && log->line_length < TUNNEL_LINE_SIZE - 1) {
            log->line[log->line_length++] = byte;
        }
    }
}

bool tunnel_log_is_open(const TunnelLog *log) {
    return log->address.host[0] != '\0' && log->connections != 0;
}
