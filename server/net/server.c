/* Opening each of the server's parts, running them, and closing them. */
#include "net/server.h"

#include "net/announce.h"
#include "net/certificate.h"
#include "net/listener.h"
#include "net/loop.h"
#include "net/protocols.h"
#include "net/refusal.h"
#include "net/websocket.h"

#include <stdio.h>
#include <stdlib.h>

static Instant present_instant(const Server *server) {
    uv_timeval64_t wall = {0};
    uv_gettimeofday(&wall);
    return (Instant){server_now_ms(server), wall.tv_sec * SECOND_MS + wall.tv_usec / 1000};
}

Hub *server_hub(Server *server) {
    hub_advance(server->hub, present_instant(server));
    return server->hub;
}

/* ---- What the hub asks of its edge, besides sockets ------------------------------------- */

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

/* ---- Opening ---------------------------------------------------------------------------- */

static bool open_hub(Server *server) {
    const Options *options = server->options;
    bool is_shared = store_is_shared(options->database);
    server->store = store_open(options->database, server->store_problem);
    if (server->store == NULL && is_shared) {
        fprintf(stderr, "escape-server: cannot use PostgreSQL: %s\n", server->store_problem);
        return false;
    }
    if (server->store == NULL) {
        fprintf(stderr,
                "escape-server: cannot use %s: %s. Check that this user may write to it and its "
                "folder, or name another file with --db.\n",
                options->database, server->store_problem);
        return false;
    }
    Edge edge = {.context = server,
                 .send = websocket_send,
                 .send_later = websocket_send_later,
                 .hang_up = websocket_hang_up,
                 .note_wrong_token = websocket_note_wrong_token,
                 .note_full = refusal_note_full,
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

static void serve(Server *server) {
    server->busy_ms = server_now_ms(server);
    loop_start(server);
    listener_start(server);
    announce_listening(server);
    log_write(&(LogLine){LOG_LEVEL_INFO, "started",
                         .fields = {{"version", .text = ESCAPE_VERSION_TEXT},
                                    {"port", .number = server->local_address.port},
                                    {"descriptors", .number = server->descriptor_limit}}});
    if (server->options->wants_tunnel) {
        start_tunnel(server);
    }
    if (server->options->model.url != NULL) {
        start_model(server);
    }
    uv_run(&server->loop, UV_RUN_DEFAULT);
}

bool server_run(const Options *options) {
    Server server = {.options = options};
    if (uv_loop_init(&server.loop) != 0) {
        fputs("escape-server: cannot start an event loop\n", stderr);
        return false;
    }
    bool has_started = read_files(&server) && listener_open(&server) && open_gate(&server) &&
                       open_hub(&server) && protocols_start(&server);
    if (has_started) {
        serve(&server);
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
