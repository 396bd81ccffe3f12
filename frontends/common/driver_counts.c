/* Keeping the anonymous counts, and sending them to the server of a room that the player is in. */
#include "common/driver_state.h"

#include "common/counts_file.h"

#include <string.h>

static void on_reply(void *context, const WebReply *reply) {
    Driver *driver = context;
    driver->counting.request = NULL;
    if (web_reply_is_success(reply) && app_settings(driver->app)->shares_counts) {
        counts_file_note_sent(&driver->counting.in_flight);
        counting_send(driver);
    }
}

void counting_send(Driver *driver) {
    static const Counts NONE;
    Counting *counting = &driver->counting;
    if (!app_settings(driver->app)->shares_counts || counting->request != NULL ||
        driver->connection == NULL || driver->link != LINK_LIVE) {
        return;
    }
    counting->in_flight = counts_file_unsent();
    if (memcmp(&counting->in_flight, &NONE, sizeof NONE) == 0) {
        return;
    }
    char url[SERVER_URL_SIZE + sizeof "/api/analytics"];
    snprintf(url, sizeof url, "%s/api/analytics", driver->seat.ticket.server);
    cJSON *object = counts_as_json(&counting->in_flight);
    char *body = cJSON_PrintUnformatted(object);
    if (body != NULL) {
        counting->request = web_request_post(driver->loop, url, body, on_reply, driver);
    }
    cJSON_free(body);
    cJSON_Delete(object);
}

void counting_follow_up(Driver *driver) {
    Counts counts;
    if (app_take_counts(driver->app, &counts)) {
        counts_file_add(&counts);
        counting_send(driver);
    }
}
