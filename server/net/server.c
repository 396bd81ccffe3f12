/* Starting, the loop's own work, and stopping. */
#include "net/server.h"

#include "net/announce.h"
#include "net/certificate.h"
#include "net/http.h"
#include "net/listener.h"
#include "net/refusal.h"
#include "net/websocket.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SECOND_MS = 1000,
    /* On stopping: for requests under way and slow readers, and then for the last frames. */
    PARTING_MS = 2000,
    LAST_FRAMES_MS = 50,
    /* On draining: for a proxy to notice, and then for the last room to be stored. */
    NOTICE_MS = 2000,
    OVERTIME_MS = 2000,
    SAME_SIGNAL_MS = 100,
    SIGNAL_STATUS = 128
};

static Instant present_instant(const Server *server) {
    uv_timeval64_t wall = {0};
    uv_gettimeofday(&wall);
    return (Instant){server_now_ms(server), wall.tv_sec * SECOND_MS + wall.tv_usec / 1000};
}

Hub *server_hub(Server *server) {
    hub_advance(server->hub, present_instant(server));
    return server->hub;
}

static void draw(void *context, void *bytes, size_t count) {
    (void)context;
    int result = uv_random(NULL, NULL, bytes, count, 0, NULL);
    if (result != 0) {
        /* To go on would be to hand out tokens that can be guessed. */
        log_problem("no_random_numbers", uv_strerror(result));
        exit(EXIT_FAILURE);
    }
}

static void warn(void *context, const char *room, const char *problem) {
    const Server *server = context;
    char label[ROOM_LABEL_SIZE];
    gate_label_room(&server->gate, room, label);
    log_write(&(LogLine){LOG_LEVEL_WARNING, "room_problem",
                         .fields = {{"room", .text = label}, {"problem", .text = problem}}});
}

static bool ask_model(void *context, const Question *question, const char *body) {
    Server *server = context;
    return server->model != NULL && model_link_ask(server->model, question, body);
}

static void hear_model(void *context, const Question *question, const Reply *reply) {
    hub_hear_reply(server_hub(context), question, reply);
}

/* ---- Committing, one list of jobs at a time, off the loop ------------------------------- */

static void run_commit(uv_work_t *work) {
    Server *server = work->data;
    uint64_t began_ns = uv_hrtime();
    server->is_stored = store_run(server->store, server->committing, server->store_problem);
    server->commit_ns = uv_hrtime() - began_ns;
}

static void finish_commit(uv_work_t *work, int status) {
    (void)status;
    Server *server = work->data;
    Job *jobs = server->committing;
    server->committing = NULL;
    server->commit_count++;
    durations_add(&server->commit_times, server->commit_ns);
    if (!server->is_stored) {
        server->failed_commit_count++;
        log_problem("commit_failed", server->store_problem);
    }
    hub_finish_jobs(server_hub(server), jobs);
}

static int64_t commit_deadline(const Server *server) {
    return server->committing != NULL ? INT64_MAX : hub_commit_deadline(server->hub);
}

static void begin_commit(Server *server) {
    server->committing = hub_take_jobs(server_hub(server));
    if (server->committing != NULL) {
        server->commit.data = server;
        uv_queue_work(&server->loop, &server->commit, run_commit, finish_commit);
    }
}

/* ---- The loop --------------------------------------------------------------------------- */

static void close_everything(Server *server) {
    uv_close((uv_handle_t *)&server->before_waiting, NULL);
    uv_close((uv_handle_t *)&server->deadline, NULL);
    uv_close((uv_handle_t *)&server->each_second, NULL);
    uv_close((uv_handle_t *)&server->signals[0], NULL);
    uv_close((uv_handle_t *)&server->signals[1], NULL);
    /* All that is left is to close the database, and a late signal must not spoil that. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    lws_context_destroy(server->web);
}

static void on_deadline(uv_timer_t *timer) {
    server_hub(timer->data);
}

/* All has been stored. What is left is to let the last answers and goodbyes go out. */
static void part(Server *server, int64_t now_ms) {
    bool is_all_said = server->request_count == 0 && websocket_have_all_said_goodbye(server);
    if (is_all_said && server->leaving_ms > now_ms + LAST_FRAMES_MS) {
        server->leaving_ms = now_ms + LAST_FRAMES_MS;
    }
    if (now_ms >= server->leaving_ms || server->request_count + server->socket_count == 0) {
        close_everything(server);
    } else {
        uv_timer_start(&server->deadline, on_deadline, server->leaving_ms - now_ms, 0);
    }
}

static void before_waiting(uv_prepare_t *prepare) {
    Server *server = prepare->data;
    int64_t now_ms = server_now_ms(server);
    if (server->committing == NULL && (server->is_stopping || commit_deadline(server) <= now_ms)) {
        begin_commit(server);
    }
    if (server->is_stopping && server->committing == NULL) {
        part(server, now_ms);
        return;
    }
    int64_t change_ms = hub_deadline(server->hub);
    int64_t commit_ms = commit_deadline(server);
    int64_t wait_ms = (commit_ms < change_ms ? commit_ms : change_ms) - now_ms;
    uv_timer_start(&server->deadline, on_deadline, wait_ms > 0 ? wait_ms : 0, 0);
}

static void stop(Server *server, const char *cause) {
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

static bool has_drained(Server *server, int64_t now_ms) {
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
        stop(server, number == SIGINT ? "SIGINT" : "SIGTERM");
    }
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
    if (has_drained(server, now_ms)) {
        stop(server, "drained");
    } else if (server->socket_count > 0) {
        server->busy_ms = now_ms;
    } else if (idle_limit_ms > 0 && now_ms - server->busy_ms >= idle_limit_ms) {
        stop(server, "idle");
    }
}

static void start_handles(Server *server) {
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    uv_prepare_init(&server->loop, &server->before_waiting);
    uv_timer_init(&server->loop, &server->deadline);
    uv_timer_init(&server->loop, &server->each_second);
    server->before_waiting.data = server;
    server->deadline.data = server;
    server->each_second.data = server;
    uv_prepare_start(&server->before_waiting, before_waiting);
    uv_timer_start(&server->each_second, each_second, SECOND_MS, SECOND_MS);
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        uv_signal_init(&server->loop, &server->signals[index]);
        server->signals[index].data = server;
        uv_signal_start(&server->signals[index], on_signal, SIGNALS[index]);
    }
}

static bool start_web(Server *server) {
    /* A WebSocket that names no subprotocol is given the second of these. */
    static const struct lws_protocol_vhost_options IS_DEFAULT = {.name = "default", .value = "1"};
    static const struct lws_protocol_vhost_options WEBSOCKET = {
        .options = &IS_DEFAULT, .name = WEBSOCKET_PROTOCOL_NAME, .value = ""};
    static struct lws_protocols protocols[3];
    protocols[0] = http_protocol();
    protocols[1] = websocket_protocol();

    void *loops[] = {&server->loop};
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .pvo = &WEBSOCKET,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_VALIDATE_UTF8 |
                   LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .foreign_loops = loops,
        .pcontext = &server->web,
        .user = server,
        .gid = -1,
        .uid = -1,
        .timeout_secs = REQUEST_SECONDS,
        .max_http_header_data = HEADER_BYTES,
    };
    if (server->local_address.is_secure) {
        info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
        info.ssl_cert_filepath = server->options->certificate;
        info.ssl_private_key_filepath = server->options->key;
        info.alpn = "http/1.1"; /* responses are written by hand, in that version */
    }
    lws_set_log_level(0, NULL);
    server->web = lws_create_context(&info);
    server->site = server->web != NULL ? lws_create_vhost(server->web, &info) : NULL;
    if (server->site == NULL) {
        fputs("escape-server: libwebsockets did not start. It needs its libuv plugin, which is in "
              "the package libwebsockets-evlib-uv.\n",
              stderr);
    }
    return server->site != NULL;
}

static bool open_hub(Server *server) {
    const Options *options = server->options;
    bool is_shared = store_is_shared(options->database);
    server->store = store_open(options->database, server->store_problem);
    if (server->store == NULL && is_shared) {
        fprintf(stderr, "escape-server: cannot use PostgreSQL: %s\n", server->store_problem);
        return false;
    }
    if (server->store == NULL) {
        fprintf(stderr, "escape-server: cannot use %s: %s. Name another file with --db.\n",
                options->database, server->store_problem);
        return false;
    }
    Edge edge = {.context = server,
                 .send = websocket_send,
                 .send_later = websocket_send_later,
                 .hang_up = websocket_hang_up,
                 .note_wrong_token = websocket_note_wrong_token,
                 .respond = respond_for_hub,
                 .draw = draw,
                 .warn = warn,
                 .ask = ask_model};
    HubSettings settings = {.room_limit = options->room_limit,
                            .media_limit = options->media_megabytes << 20,
                            .lease_ms = is_shared ? options->lease_seconds * SECOND_MS : 0,
                            .adviser = options->model.adviser,
                            .keeps_timelines = options->model.admin_token[0] != '\0'};
    server->hub = hub_create(&edge, &settings, present_instant(server));
    if (server->hub == NULL) {
        fputs("escape-server: out of memory\n", stderr);
    }
    return server->hub != NULL;
}

static bool open_gate(Server *server) {
    uint8_t secret[TALLY_SECRET_BYTES];
    draw(server, secret, sizeof secret);
    bool is_open = gate_begin(&server->gate, &server->options->limits, secret);
    if (!is_open) {
        fputs("escape-server: out of memory\n", stderr);
    }
    return is_open;
}

static bool read_files(Server *server) {
    const Options *options = server->options;
    return (options->certificate[0] == '\0' ||
            certificate_check(options->certificate, options->key)) &&
           (!options->wants_tunnel || tunnel_find_program(&server->tunnel)) &&
           web_files_read(&server->files, options->web_folder);
}

static void start_tunnel(Server *server) {
    Tunnel *tunnel = &server->tunnel;
    tunnel->target = address_from_here(server->local_address);
    tunnel->patience_seconds = server->options->tunnel_seconds;
    tunnel->changed = announce_tunnel;
    tunnel->context = server;
    tunnel_start(tunnel, &server->loop);
}

static void start_model(Server *server) {
    server->model = model_link_open(&server->loop, &server->options->model, hear_model, server);
    if (server->model == NULL) {
        log_problem("no_model", "libcurl did not start, so no model will be asked.");
    }
}

bool server_run(const Options *options) {
    Server server = {.options = options};
    if (uv_loop_init(&server.loop) != 0) {
        fputs("escape-server: cannot start an event loop\n", stderr);
        return false;
    }
    bool has_started = read_files(&server) && listener_open(&server) && open_gate(&server) &&
                       open_hub(&server) && start_web(&server);
    if (has_started) {
        server.busy_ms = server_now_ms(&server);
        start_handles(&server);
        listener_start(&server);
        announce_listening(&server);
        log_write(&(LogLine){LOG_LEVEL_INFO, "started",
                             .fields = {{"version", .text = ESCAPE_VERSION_TEXT},
                                        {"port", .number = server.local_address.port},
                                        {"descriptors", .number = server.descriptor_limit}}});
        if (options->wants_tunnel) {
            start_tunnel(&server);
        }
        if (options->model.url != NULL) {
            start_model(&server);
        }
        uv_run(&server.loop, UV_RUN_DEFAULT);
    }
    /* On a loop that is not its own, libwebsockets is freed by a second call. */
    if (server.web != NULL) {
        lws_context_destroy(server.web);
    }
    web_files_clear(&server.files);
    hub_destroy(server.hub);
    store_close(server.store);
    gate_clear(&server.gate);
    uv_loop_close(&server.loop);
    if (has_started) {
        log_end_period();
        log_write(&(LogLine){LOG_LEVEL_INFO, .event = "stopped"});
    }
    return has_started && server.is_stored;
}
