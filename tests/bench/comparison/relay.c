/* The floor: libwebsockets on libuv, with no rules, no JSON parser and no storage. A client's path
 * is its seat's number, and each action's value goes to both seats, in a view of their own. */
#include <libwebsockets.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum {
    MOST_SEATS = 60000,
    RECEIVE_BYTES = 512,
    VIEW_BYTES = 400,
    LONGEST_VALUE = 40
};

typedef struct View {
    struct View *next;
    size_t length;
    unsigned char bytes[LWS_PRE + VIEW_BYTES];
} View;

typedef struct Seat {
    struct lws *socket;
    int number;
    int version;
    View *unsent;
} Seat;

static Seat *seats[MOST_SEATS];

static bool show(Seat *seat, bool is_own, const char *value, int value_length) {
    View *view = malloc(sizeof *view);
    if (view == NULL) {
        return false;
    }
    view->next = NULL;
    view->length = (size_t)snprintf(
        (char *)view->bytes + LWS_PRE, VIEW_BYTES,
        "{\"type\":\"state_update\",\"room\":%d,\"version\":%d,\"timestamp\":%lld,\"payload\":{"
        "\"delta\":{\"scene\":1,\"seat\":%d,\"nodes\":[{\"id\":\"%s\",\"role\":\"field\","
        "\"label\":\"Grandpa's name\",\"region\":\"stage\",\"text\":\"%.*s\","
        "\"art\":\"name_plate\",\"tone\":\"%s\",\"states\":[\"%s\"],\"maximum\":40,\"x\":340,"
        "\"y\":813,\"width\":320,\"height\":187}]}}}",
        seat->number / 2, ++seat->version, (long long)lws_now_usecs() / 1000, seat->number % 2,
        is_own ? "entry" : "partners_entry", value_length, value, is_own ? "gold" : "muted",
        is_own ? "primary" : "partners");
    View **last = &seat->unsent;
    while (*last != NULL) {
        last = &(*last)->next;
    }
    *last = view;
    lws_callback_on_writable(seat->socket);
    return true;
}

static bool sit(Seat *seat, struct lws *socket) {
    char path[sizeof "/60000"];
    if (lws_hdr_copy(socket, path, sizeof path, WSI_TOKEN_GET_URI) < 1) {
        return false;
    }
    long number = strtol(path + 1, NULL, 10);
    if (number < 0 || number >= MOST_SEATS || seats[number] != NULL) {
        return false;
    }
    *seat = (Seat){.socket = socket, .number = (int)number};
    seats[number] = seat;
    return show(seat, true, "", 0);
}

static bool act(Seat *seat, const char *action, size_t length) {
    static const char KEY[] = "\"value\":\"";
    const char *key = memmem(action, length, KEY, strlen(KEY));
    if (key == NULL) {
        return false;
    }
    const char *value = key + strlen(KEY);
    const char *end = memchr(value, '"', (size_t)(action + length - value));
    Seat *partner = seats[seat->number ^ 1];
    return end != NULL && end - value <= LONGEST_VALUE &&
           (partner == NULL || show(partner, false, value, (int)(end - value))) &&
           show(seat, true, value, (int)(end - value));
}

static void forget_first_view(Seat *seat) {
    View *view = seat->unsent;
    seat->unsent = view->next;
    free(view);
}

static bool write_view(Seat *seat) {
    View *view = seat->unsent;
    if (view == NULL) {
        return true;
    }
    int written = lws_write(seat->socket, view->bytes + LWS_PRE, view->length, LWS_WRITE_TEXT);
    forget_first_view(seat);
    if (seat->unsent != NULL) {
        lws_callback_on_writable(seat->socket);
    }
    return written >= 0;
}

static void leave(Seat *seat) {
    if (seats[seat->number] == seat) {
        seats[seat->number] = NULL;
    }
    while (seat->unsent != NULL) {
        forget_first_view(seat);
    }
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *seat, void *input,
                    size_t length) {
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED:
        return sit(seat, socket) ? 0 : -1;
    case LWS_CALLBACK_RECEIVE:
        return act(seat, input, length) ? 0 : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return write_view(seat) ? 0 : -1;
    case LWS_CALLBACK_CLOSED:
        leave(seat);
        return 0;
    default:
        return lws_callback_http_dummy(socket, reason, seat, input, length);
    }
}

/* It runs until it is sent a signal. */
int main(void) {
    static const struct lws_protocols PROTOCOLS[] = {{.name = "relay",
                                                      .callback = on_event,
                                                      .per_session_data_size = sizeof(Seat),
                                                      .rx_buffer_size = RECEIVE_BYTES},
                                                     {0}};
    void *loops[] = {uv_default_loop()};
    struct lws_context_creation_info info = {
        .iface = "127.0.0.1",
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_VALIDATE_UTF8 |
                   LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6,
        .foreign_loops = loops,
        .gid = -1,
        .uid = -1};
    lws_set_log_level(LLL_ERR, NULL);
    struct lws_context *context = lws_create_context(&info);
    struct lws_vhost *site = context != NULL ? lws_create_vhost(context, &info) : NULL;
    if (site == NULL) {
        fputs("The relay did not start. It needs libwebsockets-evlib-uv.\n", stderr);
        return EXIT_FAILURE;
    }
    printf("Listening on http://127.0.0.1:%d\n", lws_get_vhost_listen_port(site));
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
