/* Starting the program, following its log, and starting it again. */
#include "tunnel/tunnel.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SECOND_MS = 1000,
    FIRST_PAUSE_MS = 1000,
    LONGEST_PAUSE_MS = 30 * 1000,
    /* A program that mends its own connection keeps its address, which a new one would not. */
    PATIENCE_FOR_MENDING = 10,
    READ_BYTES = 4096
};

/* The program leads a process group, beside a shell that waits for the end of the server's pipe.
 * So the whole group stops however the server does, even by kill -9. */
static const char GUARD[] = "exec 3<&0\n"
                            "{ read -r nothing <&3; kill -s KILL -- -$$; } >/dev/null 2>&1 &\n"
                            "exec \"$@\" </dev/null 2>&1 3<&-\n";

static const char STEPS[] =
    "escape-server: --tunnel needs cloudflared or ngrok, and neither is on the PATH.\n"
    "  1. Install cloudflared. It is free, and needs no account:\n"
    "     https://github.com/cloudflare/cloudflared#installing-cloudflared\n"
    "  2. Check that this prints its version:  cloudflared --version\n"
    "  3. Run this command again, and send your partner the link that the game then shows.\n"
    "Or do without a tunnel: share a VPN with your partner, or see --public-url.\n";

/* One life of the program. It is freed when its handles have closed. */
struct TunnelRun {
    Tunnel *tunnel; /* null once it has been let go */
    uv_process_t process;
    uv_pipe_t lifeline;
    uv_pipe_t output;
    int open_handle_count;
    bool has_exited;
    bool has_said_all;
    TunnelLog log;
    char bytes[READ_BYTES];
};

static void launch(uv_timer_t *timer);

static void handle_closed(uv_handle_t *handle) {
    TunnelRun *run = handle->data;
    if (--run->open_handle_count == 0) {
        free(run);
    }
}

/* The process's handle stays until it has exited, so that it is reaped. */
static void let_go(Tunnel *tunnel) {
    TunnelRun *run = tunnel->run;
    if (run == NULL) {
        return;
    }
    if (!run->has_exited) {
        uv_process_kill(&run->process, SIGKILL);
    }
    uv_close((uv_handle_t *)&run->lifeline, handle_closed);
    uv_close((uv_handle_t *)&run->output, handle_closed);
    run->tunnel = NULL;
    tunnel->run = NULL;
}

static void become(Tunnel *tunnel, TunnelState state, uv_timer_cb next, uint64_t wait_ms) {
    tunnel->state = state;
    uv_timer_stop(&tunnel->timer);
    if (next != NULL) {
        uv_timer_start(&tunnel->timer, next, wait_ms, 0);
    }
    tunnel->changed(tunnel->context);
}

static void fail(Tunnel *tunnel, const char *how) {
    const char *complaint = tunnel->run != NULL ? tunnel->run->log.complaint : "";
    snprintf(tunnel->problem, sizeof tunnel->problem, "%s %s.%s%s", tunnel->program.name, how,
             complaint[0] != '\0' ? " It said: " : "", complaint);
    let_go(tunnel);
    uint64_t pause_ms = tunnel->pause_ms;
    tunnel->pause_ms = 2 * pause_ms < LONGEST_PAUSE_MS ? 2 * pause_ms : LONGEST_PAUSE_MS;
    become(tunnel, TUNNEL_FAILED, launch, pause_ms);
}

static void give_up(uv_timer_t *timer) {
    fail(timer->data, "did not connect in time");
}

static void report_exit(uv_timer_t *timer) {
    Tunnel *tunnel = timer->data;
    tunnel_log_read(&tunnel->run->log, tunnel->program.kind, "\n", 1);
    fail(tunnel, "stopped");
}

static void on_exit_of(uv_process_t *process, int64_t status, int signal_number) {
    enum {
        LAST_WORDS_MS = 100
    };
    (void)status;
    (void)signal_number;
    TunnelRun *run = process->data;
    run->has_exited = true;
    uv_close((uv_handle_t *)process, handle_closed);
    if (run->tunnel != NULL) {
        uv_timer_start(&run->tunnel->timer, report_exit, run->has_said_all ? 0 : LAST_WORDS_MS, 0);
    }
}

static void follow_log(Tunnel *tunnel, const TunnelLog *log) {
    bool is_open = tunnel_log_is_open(log);
    bool was_open = tunnel->state == TUNNEL_OPEN;
    if (is_open && (!was_open || strcmp(log->address.host, tunnel->address.host) != 0)) {
        tunnel->address = log->address;
        tunnel->problem[0] = '\0';
        become(tunnel, TUNNEL_OPEN, NULL, 0);
    } else if (was_open && !is_open) {
        snprintf(tunnel->problem, sizeof tunnel->problem, "%s lost its connection.",
                 tunnel->program.name);
        become(tunnel, TUNNEL_OPENING, give_up,
               tunnel->patience_seconds * PATIENCE_FOR_MENDING * SECOND_MS);
    }
}

static void offer_bytes(uv_handle_t *output, size_t wanted, uv_buf_t *buffer) {
    (void)wanted;
    TunnelRun *run = output->data;
    *buffer = uv_buf_init(run->bytes, sizeof run->bytes);
}

static void on_output(uv_stream_t *output, ssize_t count, const uv_buf_t *buffer) {
    TunnelRun *run = output->data;
    if (count < 0) {
        run->has_said_all = true;
        uv_read_stop(output);
        return;
    }
    tunnel_log_read(&run->log, run->tunnel->program.kind, buffer->base, count);
    if (!run->has_exited) {
        follow_log(run->tunnel, &run->log);
    }
}

static bool spawn(const Tunnel *tunnel, TunnelRun *run) {
    char target[SERVER_URL_SIZE];
    address_write(&tunnel->target, target);
    const char *path = tunnel->program.path;
    const char *commands[TUNNEL_KIND_COUNT][12] = {
        [TUNNEL_CLOUDFLARED] = {"sh", "-c", GUARD, "sh", path, "tunnel", "--no-autoupdate", "--url",
                                target},
        [TUNNEL_NGROK] = {"sh", "-c", GUARD, "sh", path, "http", target, "--log", "stdout",
                          "--log-format", "logfmt"},
    };
    uv_stdio_container_t streams[] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE, {.stream = (uv_stream_t *)&run->lifeline}},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {.stream = (uv_stream_t *)&run->output}},
    };
    uv_process_options_t options = {.file = "/bin/sh",
                                    .args = (char **)commands[tunnel->program.kind],
                                    .flags = UV_PROCESS_DETACHED,
                                    .stdio = streams,
                                    .stdio_count = sizeof streams / sizeof *streams,
                                    .exit_cb = on_exit_of};
    return uv_spawn(tunnel->timer.loop, &run->process, &options) == 0;
}

static void launch(uv_timer_t *timer) {
    Tunnel *tunnel = timer->data;
    TunnelRun *run = calloc(1, sizeof *run);
    if (run == NULL) {
        fail(tunnel, "could not be started");
        return;
    }
    tunnel->run = run;
    run->tunnel = tunnel;
    run->open_handle_count = 3;
    uv_pipe_init(timer->loop, &run->lifeline, 0);
    uv_pipe_init(timer->loop, &run->output, 0);
    run->process.data = run;
    run->lifeline.data = run;
    run->output.data = run;
    if (spawn(tunnel, run)) {
        uv_read_start((uv_stream_t *)&run->output, offer_bytes, on_output);
        become(tunnel, TUNNEL_OPENING, give_up, tunnel->patience_seconds * SECOND_MS);
    } else {
        run->has_exited = true;
        uv_close((uv_handle_t *)&run->process, handle_closed);
        fail(tunnel, "could not be started");
    }
}

bool tunnel_find_program(Tunnel *tunnel) {
    bool is_found = tunnel_program_find(&tunnel->program);
    if (!is_found) {
        fputs(STEPS, stderr);
    }
    return is_found;
}

void tunnel_start(Tunnel *tunnel, uv_loop_t *loop) {
    uv_timer_init(loop, &tunnel->timer);
    tunnel->timer.data = tunnel;
    tunnel->pause_ms = FIRST_PAUSE_MS;
    launch(&tunnel->timer);
}

void tunnel_stop(Tunnel *tunnel) {
    if (tunnel->state != TUNNEL_UNWANTED) {
        tunnel->state = TUNNEL_UNWANTED;
        let_go(tunnel);
        uv_close((uv_handle_t *)&tunnel->timer, NULL);
    }
}
