/* Sending the pair's own files to a room and fetching them from it, one at a time. */
#include "common/driver_state.h"

#include "common/media_files.h"
#include "json/reader.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    TRANSFER_WITHIN_MS = 5 * 60 * 1000,
    STATUS_TOO_MANY = 429,
    STATUS_SERVER_FAULT = 500
};

bool driver_find_media(const char *name, Path *path) {
    return media_find(name, path) != MEDIA_NONE;
}

/* Null if there is no room for it, or if it is no file's name. */
static Transfer *transfer_of(Driver *driver, const char *name) {
    Transfers *transfers = &driver->transfers;
    for (int index = 0; index < transfers->count; index++) {
        if (strcmp(transfers->list[index].file.name, name) == 0) {
            return &transfers->list[index];
        }
    }
    if (transfers->count == TRANSFER_LIMIT || !media_is_name(name)) {
        return NULL;
    }
    Transfer *transfer = &transfers->list[transfers->count++];
    *transfer = (Transfer){.need = NEED_UNKNOWN};
    memcpy(transfer->file.name, name, strlen(name) + 1);
    return transfer;
}

static void tell_refusal(Driver *driver, const WebReply *reply) {
    cJSON *answer = json_parse_object(reply->body, reply->length);
    char cause[ESCAPE_CAPTION_SIZE];
    json_copy_clean(json_text(json_member(answer, "error"), "message", ""), cause, sizeof cause);
    char *news = g_strdup_printf("The server did not take a photo or song of yours. %s", cause);
    driver_tell(driver, ESCAPE_TONE_RED, news);
    g_free(news);
    cJSON_Delete(answer);
}

static void keep_arrival(Driver *driver, const char *name, const WebReply *reply) {
    if (!media_keep(name, (const uint8_t *)reply->body, reply->length)) {
        char news[ESCAPE_CAPTION_SIZE];
        snprintf(news, sizeof news, "Your partner's photo or song could not be kept: %s.",
                 files_explain_write(errno));
        driver_tell(driver, ESCAPE_TONE_AMBER, news);
        return;
    }
    driver_refresh(driver);
}

static void go_on(Driver *driver);

static void on_reply(void *context, const WebReply *reply) {
    Driver *driver = context;
    Transfers *transfers = &driver->transfers;
    Transfer *transfer = &transfers->list[transfers->current];
    Need need = transfers->current_need;
    transfers->request = NULL;
    if (reply->status == 0 || reply->status == STATUS_TOO_MANY ||
        reply->status >= STATUS_SERVER_FAULT) {
        transfer->need = need;
        transfers->is_resting = true;
    } else if (need == NEED_FETCHING && web_reply_is_success(reply)) {
        transfer->need = NEED_NOTHING;
        keep_arrival(driver, transfer->file.name, reply);
    } else if (need != NEED_FETCHING && !web_reply_is_success(reply)) {
        tell_refusal(driver, reply);
    }
    go_on(driver);
}

static WebRequest *start(Driver *driver, const Transfer *transfer) {
    const Ticket *ticket = &driver->seat.ticket;
    const escape_picture *file = &transfer->file;
    char *caption = g_uri_escape_string(file->caption, NULL, FALSE);
    char *url = g_strdup_printf("%s/api/media?room=%s&name=%s%s%s", ticket->server, ticket->room,
                                file->name, caption[0] != '\0' ? "&caption=" : "", caption);
    /* A guest can neither hear a song nor take it home, so has no use for a larger file. */
    size_t limit = launch_is_guest(&driver->launch) ? MEDIA_PICTURE_BYTES : MEDIA_SONG_BYTES;
    WebOrder order = {
        .url = url, .token = ticket->token, .reply_limit = limit, .timeout_ms = TRANSFER_WITHIN_MS};
    Path path;
    uint8_t *bytes = NULL;
    if (transfer->need == NEED_SENDING) {
        order.type = media_find(file->name, &path) == MEDIA_SONG ? "audio/mpeg" : "image/jpeg";
        order.body = bytes = media_read(file->name, &order.length);
    }
    WebRequest *request = transfer->need == NEED_FETCHING || bytes != NULL
                              ? web_request_start(driver->loop, &order, on_reply, driver)
                              : NULL;
    free(bytes);
    g_free(url);
    g_free(caption);
    return request;
}

static void go_on(Driver *driver) {
    Transfers *transfers = &driver->transfers;
    if (driver->connection == NULL || driver->link != LINK_LIVE || transfers->is_resting) {
        return;
    }
    /* They take turns, so that one which keeps failing holds up no other. */
    for (int tried = 0; tried < transfers->count && transfers->request == NULL; tried++) {
        transfers->current = (transfers->current + 1) % transfers->count;
        Transfer *transfer = &transfers->list[transfers->current];
        if (transfer->need == NEED_SENDING || transfer->need == NEED_FETCHING) {
            transfers->request = start(driver, transfer);
            transfers->current_need = transfer->need;
            transfer->need = NEED_NOTHING;
        }
    }
}

void transfers_try_again(Driver *driver) {
    driver->transfers.is_resting = false;
    go_on(driver);
}

/* Only the host sends, as a guest's copies have come from a host. */
static void settle(Driver *driver, const char *name) {
    Transfer *transfer = transfer_of(driver, name);
    Path path;
    if (transfer != NULL && transfer->need == NEED_UNKNOWN) {
        Need if_here = driver->seat.ticket.seat == 0 ? NEED_SENDING : NEED_NOTHING;
        transfer->need = driver_find_media(name, &path) ? if_here : NEED_FETCHING;
    }
}

void transfers_share(Driver *driver, const MediaList *list) {
    for (int index = 0; index < list->count; index++) {
        settle(driver, list->names[index]);
    }
    transfers_try_again(driver);
}

void transfers_follow_view(Driver *driver, const escape_view *view) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (view->nodes[index].media[0] != '\0') {
            settle(driver, view->nodes[index].media);
        }
    }
    go_on(driver);
}

void transfers_take_news(Driver *driver, const char *name) {
    Transfer *transfer = transfer_of(driver, name);
    Path path;
    if (transfer != NULL) {
        transfer->need = driver_find_media(name, &path) ? NEED_NOTHING : NEED_FETCHING;
    }
    go_on(driver);
}

void transfers_add_picture(Driver *driver, const escape_picture *picture) {
    Transfer *transfer = transfer_of(driver, picture->name);
    if (transfer != NULL) {
        *transfer = (Transfer){.file = *picture, .need = NEED_SENDING};
    }
    transfers_try_again(driver);
}

void transfers_stop(Driver *driver) {
    if (driver->transfers.request != NULL) {
        web_request_cancel(driver->transfers.request);
    }
    driver->transfers = (Transfers){.count = 0};
}
