/* libcurl says which sockets and which time it waits for, and libuv does the waiting. */
#include "net/model_link.h"

#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SECOND_MS = 1000
};

typedef struct Transfer Transfer;

struct Transfer {
    Transfer *next;
    CURL *easy;
    Question question;
    Buffer body;
    bool is_too_long;
};

typedef struct Watcher Watcher;

struct Watcher {
    uv_poll_t poll; /* first, so that a handle is its watcher */
    ModelLink *link;
    curl_socket_t socket;
    Watcher *next;
};

struct ModelLink {
    uv_timer_t timer; /* first, likewise */
    const ModelOptions *options;
    ReplyHearer *hear;
    void *context;
    CURLM *multi;
    struct curl_slist *headers;
    Transfer *transfers;
    Watcher *watchers;
};

static void free_handle(uv_handle_t *handle) {
    free(handle);
}

/* ---- Transfers -------------------------------------------------------------------------- */

static void drop_transfer(ModelLink *link, Transfer *transfer) {
    Transfer **place = &link->transfers;
    while (*place != transfer) {
        place = &(*place)->next;
    }
    *place = transfer->next;
    curl_multi_remove_handle(link->multi, transfer->easy);
    curl_easy_cleanup(transfer->easy);
    buffer_clear(&transfer->body);
    free(transfer);
}

static Reply reply_of(const ModelLink *link, const Transfer *transfer, CURLcode result) {
    long status = 0;
    curl_off_t wait_seconds = 0;
    curl_easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer->easy, CURLINFO_RETRY_AFTER, &wait_seconds);
    /* An error's status is enough, however long its page. */
    if (result == CURLE_OK || (transfer->is_too_long && status != 200)) {
        Reply reply = reply_read((int)status, (const char *)transfer->body.bytes,
                                 transfer->body.length, link->options->key);
        reply.retry_after_ms =
            wait_seconds > 0 && wait_seconds < INT32_MAX ? wait_seconds * SECOND_MS : 0;
        return reply;
    }
    Outcome outcome = result == CURLE_OPERATION_TIMEDOUT ? OUTCOME_TIMED_OUT : OUTCOME_UNREACHABLE;
    return (Reply){.outcome = transfer->is_too_long ? OUTCOME_TOO_LONG : outcome,
                   .status = (int)status};
}

static void move_on(ModelLink *link, curl_socket_t socket, int readiness) {
    int count = 0;
    curl_multi_socket_action(link->multi, socket, readiness, &count);
    for (CURLMsg *news = curl_multi_info_read(link->multi, &count); news != NULL;
         news = curl_multi_info_read(link->multi, &count)) {
        char *owner = NULL;
        curl_easy_getinfo(news->easy_handle, CURLINFO_PRIVATE, &owner);
        Transfer *transfer = (Transfer *)owner;
        Question question = transfer->question;
        Reply reply = reply_of(link, transfer, news->data.result);
        drop_transfer(link, transfer);
        link->hear(link->context, &question, &reply);
    }
}

static size_t keep_bytes(void *bytes, size_t size, size_t count, void *owner) {
    Transfer *transfer = owner;
    size_t length = size * count;
    transfer->is_too_long = transfer->body.length + length > REPLY_MOST_BYTES;
    return !transfer->is_too_long && buffer_append(&transfer->body, bytes, length) ? length : 0;
}

/* It follows no redirection and uses no proxy, so the key goes to the address given and no other.
 */
static bool prepare(const ModelLink *link, Transfer *transfer, const char *body) {
    CURL *easy = transfer->easy;
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities != NULL && authorities[0] != '\0') {
        curl_easy_setopt(easy, CURLOPT_CAINFO, authorities);
    }
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    /* Otherwise a time-out would hold the loop until a stalled search for the name had ended. */
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT, (long)link->options->timeout_seconds);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, link->headers);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, keep_bytes);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(easy, CURLOPT_PRIVATE, transfer);
    return curl_easy_setopt(easy, CURLOPT_URL, link->options->url) == CURLE_OK &&
           curl_easy_setopt(easy, CURLOPT_PROXY, "") == CURLE_OK &&
           curl_easy_setopt(easy, CURLOPT_COPYPOSTFIELDS, body) == CURLE_OK;
}

bool model_link_ask(ModelLink *link, const Question *question, const char *body) {
    Transfer *transfer = malloc(sizeof *transfer);
    if (transfer == NULL) {
        return false;
    }
    *transfer =
        (Transfer){.next = link->transfers, .easy = curl_easy_init(), .question = *question};
    link->transfers = transfer;
    if (transfer->easy == NULL || !prepare(link, transfer, body) ||
        curl_multi_add_handle(link->multi, transfer->easy) != CURLM_OK) {
        drop_transfer(link, transfer);
        return false;
    }
    return true;
}

/* ---- Waiting ---------------------------------------------------------------------------- */

static void on_timer(uv_timer_t *timer) {
    move_on((ModelLink *)timer, CURL_SOCKET_TIMEOUT, 0);
}

static int set_timer(CURLM *multi, long wait_ms, void *owner) {
    (void)multi;
    ModelLink *link = owner;
    if (wait_ms < 0) {
        uv_timer_stop(&link->timer);
    } else {
        uv_timer_start(&link->timer, on_timer, wait_ms > 0 ? (uint64_t)wait_ms : 1, 0);
    }
    return 0;
}

static void on_ready(uv_poll_t *poll, int status, int events) {
    const Watcher *watcher = (Watcher *)poll;
    move_on(watcher->link, watcher->socket,
            (status < 0 ? CURL_CSELECT_ERR : 0) | ((events & UV_READABLE) ? CURL_CSELECT_IN : 0) |
                ((events & UV_WRITABLE) ? CURL_CSELECT_OUT : 0));
}

static Watcher *add_watcher(ModelLink *link, curl_socket_t socket) {
    Watcher *watcher = malloc(sizeof *watcher);
    if (watcher == NULL) {
        return NULL;
    }
    *watcher = (Watcher){.link = link, .socket = socket, .next = link->watchers};
    if (uv_poll_init_socket(link->timer.loop, &watcher->poll, socket) != 0) {
        free(watcher);
        return NULL;
    }
    link->watchers = watcher;
    return watcher;
}

static void drop_watcher(Watcher **place) {
    Watcher *watcher = *place;
    *place = watcher->next;
    uv_close((uv_handle_t *)&watcher->poll, free_handle);
}

/* A socket that cannot be watched is left to its transfer's time-out. */
static int watch(CURL *easy, curl_socket_t socket, int wish, void *owner, void *unused) {
    (void)easy;
    (void)unused;
    ModelLink *link = owner;
    Watcher **place = &link->watchers;
    while (*place != NULL && (*place)->socket != socket) {
        place = &(*place)->next;
    }
    if (wish == CURL_POLL_REMOVE) {
        if (*place != NULL) {
            drop_watcher(place);
        }
        return 0;
    }
    Watcher *watcher = *place != NULL ? *place : add_watcher(link, socket);
    if (watcher != NULL) {
        uv_poll_start(&watcher->poll,
                      ((wish & CURL_POLL_IN) ? UV_READABLE : 0) |
                          ((wish & CURL_POLL_OUT) ? UV_WRITABLE : 0),
                      on_ready);
    }
    return 0;
}

/* ---- The link --------------------------------------------------------------------------- */

static bool add_header(ModelLink *link, const char *line) {
    struct curl_slist *headers = curl_slist_append(link->headers, line);
    link->headers = headers != NULL ? headers : link->headers;
    return headers != NULL;
}

static bool add_headers(ModelLink *link) {
    char authorization[SECRET_SIZE + sizeof "Authorization: Bearer "];
    snprintf(authorization, sizeof authorization, "Authorization: Bearer %s", link->options->key);
    return add_header(link, "Content-Type: " TYPE_JSON) && add_header(link, "Expect:") &&
           (link->options->key[0] == '\0' || add_header(link, authorization));
}

ModelLink *model_link_open(uv_loop_t *loop, const ModelOptions *options, ReplyHearer *hear,
                           void *context) {
    ModelLink *link = malloc(sizeof *link);
    if (link == NULL || curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        free(link);
        return NULL;
    }
    *link = (ModelLink){
        .options = options, .hear = hear, .context = context, .multi = curl_multi_init()};
    uv_timer_init(loop, &link->timer);
    if (link->multi == NULL || !add_headers(link)) {
        model_link_close(link);
        return NULL;
    }
    curl_multi_setopt(link->multi, CURLMOPT_SOCKETFUNCTION, watch);
    curl_multi_setopt(link->multi, CURLMOPT_SOCKETDATA, link);
    curl_multi_setopt(link->multi, CURLMOPT_TIMERFUNCTION, set_timer);
    curl_multi_setopt(link->multi, CURLMOPT_TIMERDATA, link);
    return link;
}

void model_link_close(ModelLink *link) {
    if (link == NULL) {
        return;
    }
    while (link->transfers != NULL) {
        drop_transfer(link, link->transfers);
    }
    curl_multi_cleanup(link->multi);
    while (link->watchers != NULL) {
        drop_watcher(&link->watchers);
    }
    curl_slist_free_all(link->headers);
    uv_close((uv_handle_t *)&link->timer, free_handle);
}
