/* The loop and the socket's thread pass messages through two queues, under one lock. */
#include "common/web_socket.h"

#include "common/web_request.h"

#include <libwebsockets.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MESSAGE_BYTES = 1024 * 1024,
    QUEUE_BYTES = 8 * MESSAGE_BYTES,
    PATH_SIZE = 64,
    THREAD_DESCRIPTORS = 8
};

typedef struct Message Message;

struct Message {
    Message *next;
    size_t length;
    unsigned char bytes[]; /* LWS_PRE of space for a header, and then the text */
};

typedef struct Queue {
    Message *first;
    Message *last;
    size_t bytes;
} Queue;

struct WebSocket {
    /* The loop's. */
    WebSocketListener listener;
    uv_thread_t thread;
    bool is_closed;
    bool is_joined;

    /* Fixed before the thread starts. */
    Address address;
    char path[PATH_SIZE];
    uv_async_t news;

    /* Shared, under the lock. */
    uv_mutex_t lock;
    struct lws_context *context;
    Queue outgoing;
    Queue incoming;
    bool must_stop;
    bool has_stopped;

    /* The thread's. */
    struct lws *link; /* once it has connected */
    Message *partial;
    bool is_over;
};

/* Adds bytes to a message, or starts one. If it cannot, it frees the message and returns null. */
static Message *extend(Message *message, const void *bytes, size_t count) {
    size_t length = message != NULL ? message->length : 0;
    Message *longer = length + count <= MESSAGE_BYTES
                          ? realloc(message, sizeof *message + LWS_PRE + length + count)
                          : NULL;
    if (longer == NULL) {
        free(message);
        return NULL;
    }
    if (count > 0) {
        memcpy(longer->bytes + LWS_PRE + length, bytes, count);
    }
    longer->next = NULL;
    longer->length = length + count;
    return longer;
}

/* Takes the message, and frees it if the queue is full. */
static bool push(WebSocket *socket, Queue *queue, Message *message) {
    uv_mutex_lock(&socket->lock);
    bool fits = queue->bytes < QUEUE_BYTES;
    if (fits) {
        *(queue->first != NULL ? &queue->last->next : &queue->first) = message;
        queue->last = message;
        queue->bytes += sizeof *message + message->length;
    }
    uv_mutex_unlock(&socket->lock);
    if (!fits) {
        free(message);
    }
    return fits;
}

static Message *pop(WebSocket *socket, Queue *queue) {
    uv_mutex_lock(&socket->lock);
    Message *message = queue->first;
    if (message != NULL) {
        queue->first = message->next;
        queue->bytes -= sizeof *message + message->length;
    }
    uv_mutex_unlock(&socket->lock);
    return message;
}

static bool read_flag(WebSocket *socket, const bool *flag) {
    uv_mutex_lock(&socket->lock);
    bool value = *flag;
    uv_mutex_unlock(&socket->lock);
    return value;
}

/* ---- On the thread ---------------------------------------------------------------------- */

static bool receive(WebSocket *socket, const void *bytes, size_t count) {
    socket->partial = extend(socket->partial, bytes, count);
    if (socket->partial == NULL || !lws_is_final_fragment(socket->link)) {
        return socket->partial != NULL;
    }
    bool is_queued = push(socket, &socket->incoming, socket->partial);
    socket->partial = NULL;
    uv_async_send(&socket->news);
    return is_queued;
}

static bool write_queued(WebSocket *socket) {
    while (!lws_send_pipe_choked(socket->link)) {
        Message *message = pop(socket, &socket->outgoing);
        if (message == NULL) {
            return true;
        }
        int written =
            lws_write(socket->link, message->bytes + LWS_PRE, message->length, LWS_WRITE_TEXT);
        free(message);
        if (written < 0) {
            return false;
        }
    }
    lws_callback_on_writable(socket->link);
    return true;
}

static bool add_forwarding(struct lws *link, unsigned char **end, size_t space) {
    const char *address = web_forwarded_address();
    return address == NULL ||
           lws_add_http_header_by_name(
               link, (const unsigned char *)"X-Forwarded-For:", (const unsigned char *)address,
               (int)strlen(address), end, *end + space) == 0;
}

static int on_event(struct lws *link, enum lws_callback_reasons reason, void *session, void *bytes,
                    size_t length) {
    (void)session;
    WebSocket *socket = lws_context_user(lws_get_context(link));
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return add_forwarding(link, bytes, length) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        socket->link = link;
        lws_callback_on_writable(link);
        return 0;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        if (socket->link != NULL) {
            lws_callback_on_writable(socket->link);
        }
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        socket->is_over |= !receive(socket, bytes, length);
        return socket->is_over ? -1 : 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        socket->is_over |= !write_queued(socket);
        return socket->is_over ? -1 : 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    case LWS_CALLBACK_CLIENT_CLOSED:
        socket->link = NULL;
        socket->is_over = true;
        return 0;
    default:
        return 0;
    }
}

static const struct lws_protocols PROTOCOLS[] = {{.name = "escape-together", .callback = on_event},
                                                 {0}};

static int tls_flags(void) {
    int waivers =
        LCCSCF_ALLOW_SELFSIGNED | LCCSCF_ALLOW_INSECURE | LCCSCF_SKIP_SERVER_CERT_HOSTNAME_CHECK;
    return LCCSCF_USE_SSL | (web_checks_certificates() ? 0 : waivers);
}

static bool dial(WebSocket *socket, struct lws_context *context) {
    const Address *address = &socket->address;
    char url[SERVER_URL_SIZE];
    address_write(address, url);
    char host[HOST_NAME_SIZE];
    int bracket = address->host[0] == '[';
    snprintf(host, sizeof host, "%.*s", (int)strlen(address->host) - 2 * bracket,
             address->host + bracket);
    struct lws_client_connect_info info = {
        .context = context,
        .address = host,
        .port = address->port,
        .ssl_connection = address->is_secure ? tls_flags() : 0,
        .path = socket->path,
        .host = strstr(url, "://") + strlen("://"),
        .alpn = "http/1.1",
    };
    return lws_client_connect_via_info(&info) != NULL;
}

static void share_context(WebSocket *socket, struct lws_context *context) {
    uv_mutex_lock(&socket->lock);
    socket->context = context;
    uv_mutex_unlock(&socket->lock);
}

static void run(void *argument) {
    WebSocket *socket = argument;
    sigset_t signals;
    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .options = socket->address.is_secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .user = socket,
        .gid = -1,
        .uid = -1,
        .fd_limit_per_thread = THREAD_DESCRIPTORS,
        /* Left null, $http_proxy would be used even for this computer and the home network. */
        .http_proxy_address = "",
    };
    struct lws_context *context = lws_create_context(&info);
    if (context != NULL) {
        share_context(socket, context);
        bool is_running = dial(socket, context);
        while (is_running && !socket->is_over && !read_flag(socket, &socket->must_stop)) {
            is_running = lws_service(context, 0) >= 0;
        }
        if (socket->link != NULL && !socket->is_over) {
            write_queued(socket);
        }
        share_context(socket, NULL);
        socket->link = NULL;
        socket->is_over = true;
        lws_context_destroy(context);
    }
    free(socket->partial);
    uv_mutex_lock(&socket->lock);
    socket->has_stopped = true;
    uv_mutex_unlock(&socket->lock);
    uv_async_send(&socket->news);
}

/* ---- On the loop ------------------------------------------------------------------------ */

static void wake_thread(WebSocket *socket, bool must_stop) {
    uv_mutex_lock(&socket->lock);
    socket->must_stop |= must_stop;
    if (socket->context != NULL) {
        lws_cancel_service(socket->context);
    }
    uv_mutex_unlock(&socket->lock);
}

static void free_socket(uv_handle_t *news) {
    WebSocket *socket = news->data;
    Message *message = NULL;
    while ((message = pop(socket, &socket->outgoing)) != NULL) {
        free(message);
    }
    uv_mutex_destroy(&socket->lock);
    free(socket);
}

static void on_news(uv_async_t *news) {
    WebSocket *socket = news->data;
    /* Read first, so that all that came before the end is delivered before it. */
    bool has_stopped = read_flag(socket, &socket->has_stopped);
    Message *message = NULL;
    while ((message = pop(socket, &socket->incoming)) != NULL) {
        if (!socket->is_closed) {
            socket->listener.received(socket->listener.context,
                                      (const char *)message->bytes + LWS_PRE, message->length);
        }
        free(message);
    }
    if (!has_stopped || socket->is_joined) {
        return;
    }
    uv_thread_join(&socket->thread);
    socket->is_joined = true;
    if (socket->is_closed) {
        uv_close((uv_handle_t *)news, free_socket);
    } else {
        socket->listener.lost(socket->listener.context);
    }
}

static void silence_libwebsockets(void) {
    lws_set_log_level(0, NULL);
}

WebSocket *web_socket_open(uv_loop_t *loop, const Address *address, const char *path,
                           const WebSocketListener *listener) {
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, silence_libwebsockets);
    WebSocket *socket = calloc(1, sizeof *socket);
    if (socket == NULL || uv_mutex_init(&socket->lock) != 0) {
        free(socket);
        return NULL;
    }
    socket->listener = *listener;
    socket->address = *address;
    socket->news.data = socket;
    snprintf(socket->path, sizeof socket->path, "%s", path);
    if (uv_async_init(loop, &socket->news, on_news) != 0) {
        free_socket((uv_handle_t *)&socket->news);
        return NULL;
    }
    if (uv_thread_create(&socket->thread, run, socket) != 0) {
        uv_close((uv_handle_t *)&socket->news, free_socket);
        return NULL;
    }
    return socket;
}

void web_socket_send(WebSocket *socket, const char *text, size_t length) {
    Message *message = extend(NULL, text, length);
    wake_thread(socket, message == NULL || !push(socket, &socket->outgoing, message));
}

void web_socket_close(WebSocket *socket) {
    socket->is_closed = true;
    if (socket->is_joined) {
        uv_close((uv_handle_t *)&socket->news, free_socket);
    } else {
        wake_thread(socket, true);
    }
}
