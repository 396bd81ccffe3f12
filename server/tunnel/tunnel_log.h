/* What a tunnel program has said about its tunnel. All zero is a log with nothing in it. */
#ifndef SERVER_TUNNEL_TUNNEL_LOG_H
#define SERVER_TUNNEL_TUNNEL_LOG_H

#include "addresses/address.h"
#include "programs/tunnel_program.h"

#include <stddef.h>
#include <stdint.h>

enum {
    TUNNEL_LINE_SIZE = 1024, /* the rest of a longer line is passed over */
    TUNNEL_COMPLAINT_SIZE = 200
};

typedef struct TunnelLog {
    Address address;                       /* with no host until one has been given */
    uint32_t connections;                  /* a bit for each that is up */
    char complaint[TUNNEL_COMPLAINT_SIZE]; /* why it is not working, in printable ASCII; or "" */
    char line[TUNNEL_LINE_SIZE];
    size_t line_length;
} TunnelLog;

/* Takes its output, cut anywhere. */
void tunnel_log_read(TunnelLog *log, TunnelKind kind, const char *bytes, size_t count);

/* An address is given out before it works, and outlives a lost connection. */
bool tunnel_log_is_open(const TunnelLog *log);

#endif
