/* A signal leads to draining, if the store is shared, then to stopping, and then to parting. */
#include "net/stopping.h"

#include "net/listener.h"
#include "net/websocket.h"

#include <signal.h>
#include <unistd.h>

enum {
    /* On stopping: for requests under way and slow readers, and then for the last frames. */
    PARTING_MS = 2000,
    LAST_FRAMES_MS = 50,
    /* On draining: for a proxy to notice, and then for the last room to be stored. */
    NOTICE_MS = 2000,
    OVERTIME_MS = 2000,
    SAME_SIGNAL_MS = 100,
    SIGNAL_STATUS = 128
};

void stopping_begin(Server *server, const char *cause) {
    if (!server->is_stopping) {
        log_write(&(LogLine){LOG_LEVEL_INFO, "stopping", .fields = {{"cause", .text = cause}}});
        server->is_stopping = true;
        server->leaving_ms = server_now_ms(server) + PARTING_MS;
        listener_close(server);
        tunnel_stop(&server->tunnel);
        hub_stop(server_hub(server));
        websocket_stop_all(server);
        model_link_close(server->model);
        server->model = NULL;
    }
}

static void drain(Server *server) {
    int64_t now_ms = server_now_ms(server);
    int64_t span_ms = server->options->drain_seconds * SECOND_MS;
    log_write(&(LogLine){LOG_LEVEL_INFO, .event = "draining"});
    int64_t noticed_ms = now_ms + (span_ms < NOTICE_MS ? span_ms : NOTICE_MS);
    server->drained_ms = now_ms + span_ms + OVERTIME_MS;
    hub_drain(server_hub(server), noticed_ms, now_ms + span_ms);
}

bool stopping_has_drained(Server *server, int64_t now_ms) {
    return server->drained_ms != 0 &&
           (now_ms >= server->drained_ms || hub_has_drained(server_hub(server)));
}

/* One wish to stop may come twice: `timeout` signals a process and then its group, and a script
 * passes on as SIGTERM the Ctrl-C that its children have also had. */
static bool is_same_wish(const Server *server, int number) {
    return server_now_ms(server) - server->signalled_ms < SAME_SIGNAL_MS ||
           (server->last_signal == SIGINT && number == SIGTERM);
}

static void on_signal(uv_signal_t *handle, int number) {
    Server *server = handle->data;
    if (server->last_signal != 0 && !is_same_wish(server, number)) {
        log_write(&(LogLine){LOG_LEVEL_WARNING, .event = "stopped_at_once"});
        _exit(SIGNAL_STATUS + number);
    }
    bool is_first = server->last_signal == 0;
    server->last_signal = number;
    if (!is_first) {
        return;
    }
    server->signalled_ms = server_now_ms(server);
    if (number == SIGTERM && server->options->drain_seconds > 0 &&
        store_is_shared(server->options->database)) {
        drain(server);
    } else {
        stopping_begin(server, number == SIGINT ? "SIGINT" : "SIGTERM");
    }
}

void stopping_catch_signals(Server *server) {
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        uv_signal_init(&server->loop, &server->signals[index]);
        server->signals[index].data = server;
        uv_signal_start(&server->signals[index], on_signal, SIGNALS[index]);
    }
}

void stopping_ignore_signals(Server *server) {
    uv_close((uv_handle_t *)&server->signals[0], NULL);
    uv_close((uv_handle_t *)&server->signals[1], NULL);
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
}

bool stopping_has_parted(Server *server, int64_t now_ms) {
    bool is_all_said = server->request_count == 0 && websocket_have_all_said_goodbye(server);
    if (is_all_said && server->leaving_ms > now_ms + LAST_FRAMES_MS) {
        server->leaving_ms = now_ms + LAST_FRAMES_MS;
    }
    return now_ms >= server->leaving_ms || server->request_count + server->socket_count == 0;
}
