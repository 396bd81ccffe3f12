/* One timer waits for whichever is first of the hub's deadline and the next commit. */
#include "net/loop.h"

#include "net/committing.h"
#include "net/listener.h"
#include "net/stopping.h"
#include "net/websocket.h"

static void on_deadline(uv_timer_t *timer) {
    server_hub(timer->data);
}

static void part(Server *server, int64_t now_ms) {
    if (!stopping_has_parted(server, now_ms)) {
        uv_timer_start(&server->deadline, on_deadline, server->leaving_ms - now_ms, 0);
        return;
    }
    uv_close((uv_handle_t *)&server->before_waiting, NULL);
    uv_close((uv_handle_t *)&server->deadline, NULL);
    uv_close((uv_handle_t *)&server->each_second, NULL);
    stopping_ignore_signals(server);
    lws_context_destroy(server->web);
}

static void before_waiting(uv_prepare_t *prepare) {
    Server *server = prepare->data;
    int64_t now_ms = server_now_ms(server);
    if (server->committing == NULL &&
        (server->is_stopping || committing_deadline(server) <= now_ms)) {
        committing_begin(server);
    }
    if (server->is_stopping && server->committing == NULL) {
        part(server, now_ms);
        return;
    }
    int64_t change_ms = hub_deadline(server->hub);
    int64_t commit_ms = committing_deadline(server);
    int64_t wait_ms = (commit_ms < change_ms ? commit_ms : change_ms) - now_ms;
    uv_timer_start(&server->deadline, on_deadline, wait_ms > 0 ? wait_ms : 0, 0);
}

static void log_lost_leases(Server *server) {
    int64_t count = hub_counts(server->hub).leases_lost;
    if (count > server->logged_lease_count) {
        server->logged_lease_count = count;
        log_write(&(LogLine){LOG_LEVEL_WARNING, .event = "lease_lost"});
    }
}

static void each_second(uv_timer_t *timer) {
    Server *server = timer->data;
    int64_t now_ms = server_now_ms(server);
    int64_t idle_limit_ms = server->options->idle_seconds * SECOND_MS;
    websocket_check_all(server);
    log_lost_leases(server);
    if (++server->logged_seconds % LOG_PERIOD_SECONDS == 0) {
        log_end_period();
    }
    listener_resume(server);
    /* libwebsockets sets its own timer only when it is serviced, and adopting a socket is not. */
    lws_cancel_service(server->web);
    if (stopping_has_drained(server, now_ms)) {
        stopping_begin(server, "drained");
    } else if (server->socket_count > 0) {
        server->busy_ms = now_ms;
    } else if (idle_limit_ms > 0 && now_ms - server->busy_ms >= idle_limit_ms) {
        stopping_begin(server, "idle");
    }
}

void loop_start(Server *server) {
    uv_prepare_init(&server->loop, &server->before_waiting);
    uv_timer_init(&server->loop, &server->deadline);
    uv_timer_init(&server->loop, &server->each_second);
    server->before_waiting.data = server;
    server->deadline.data = server;
    server->each_second.data = server;
    uv_prepare_start(&server->before_waiting, before_waiting);
    uv_timer_start(&server->each_second, each_second, SECOND_MS, SECOND_MS);
    stopping_catch_signals(server);
}
