/* A tunnel program, kept running for as long as the server is. */
#ifndef SERVER_TUNNEL_TUNNEL_H
#define SERVER_TUNNEL_TUNNEL_H

#include "tunnel/tunnel_log.h"

#include <uv.h>

typedef enum TunnelState {
    TUNNEL_UNWANTED,
    TUNNEL_OPENING, /* for the first time, or again */
    TUNNEL_OPEN,
    TUNNEL_FAILED /* it will be tried again */
} TunnelState;

typedef struct TunnelRun TunnelRun;

typedef struct Tunnel {
    /* The owner sets these before starting it. */
    TunnelProgram program;
    Address target;
    int64_t patience_seconds;
    void (*changed)(void *context);
    void *context;

    TunnelState state;
    Address address;                         /* while it is open */
    char problem[2 * TUNNEL_COMPLAINT_SIZE]; /* the last, as a sentence; "" once it opens */
    TunnelRun *run;
    uv_timer_t timer;
    uint64_t pause_ms;
} Tunnel;

/* False, with what to do about it on stderr, if none is installed. */
bool tunnel_find_program(Tunnel *tunnel);

void tunnel_start(Tunnel *tunnel, uv_loop_t *loop);

/* Safe on one that was never started. */
void tunnel_stop(Tunnel *tunnel);

#endif
