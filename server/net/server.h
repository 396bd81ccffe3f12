/* The hub's edge: one libuv loop with its sockets, its timers and its way to the store. */
#ifndef SERVER_NET_SERVER_H
#define SERVER_NET_SERVER_H

#include "addresses/address_scope.h"
#include "net/analytics.h"
#include "net/metrics.h"
#include "net/model_link.h"
#include "options/options.h"
#include "rooms/hub.h"
#include "store/store.h"
#include "tunnel/tunnel.h"
#include "web/web_files.h"

#include <uv.h>

enum {
    SECOND_MS = 1000
};

typedef struct Socket Socket;

typedef struct Server {
    const Options *options;
    uv_loop_t loop;
    Hub *hub;
    struct lws_context *web;
    struct lws_vhost *site;
    WebFiles files;
    ModelLink *model; /* null if there is none, or the server is stopping */

    int listening_descriptor;
    int descriptor_limit;
    uv_poll_t listener;
    Address local_address; /* where it listens */
    Tunnel tunnel;
    bool has_told_of_problem; /* with the tunnel */
    bool has_opened_page;
    bool has_told_of_proxy; /* that is not trusted */

    Gate gate;
    int64_t surplus_count; /* of connections that are there only to be refused */
    int64_t request_count;
    Socket *sockets;
    int64_t socket_count;
    int64_t busy_ms; /* when anyone was last connected */
    size_t held_body_bytes;
    size_t held_download_bytes;
    int64_t analytics[ANALYTICS_COUNTS];

    Store *store;
    uv_work_t commit;
    Job *committing; /* the worker's, with the next three fields, until the commit ends */
    bool is_stored;
    char store_problem[STORE_PROBLEM_SIZE];
    uint64_t commit_ns;
    Durations commit_times;
    int64_t commit_count;
    int64_t failed_commit_count;

    uv_prepare_t before_waiting;
    uv_timer_t deadline;
    uv_timer_t each_second;
    uv_signal_t signals[2];
    int64_t logged_seconds;
    int64_t signalled_ms;       /* when the first signal came */
    int64_t logged_lease_count; /* of those that were lost */
    int64_t drained_ms;         /* when it will wait no longer for its rooms to leave, or 0 */
    int last_signal;            /* or 0 */
    bool is_stopping;
    int64_t leaving_ms; /* when it will wait no longer for those who are connected */
} Server;

/* Serves until it is stopped. False, with the reason on stderr, if it could not start or could
 * not store its last commit. */
bool server_run(const Options *options);

static inline int64_t server_now_ms(const Server *server) {
    return (int64_t)uv_now(&server->loop);
}

/* The hub, with its clock brought up to date. */
Hub *server_hub(Server *server);

#endif
