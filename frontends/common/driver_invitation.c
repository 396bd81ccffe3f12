/* Asking the server for the address to give a partner, and keeping the invitation true. */
#include "common/driver_state.h"

#include "addresses/address_scope.h"
#include "common/invitation.h"
#include "json/reader.h"

#include <string.h>

enum {
    ANSWER_WITHIN_MS = 4000,
    WHILE_OPENING_MS = 200,
    WHILE_PLAYING_MS = 1000,
    SENTENCE_SIZE = 512
};

static const Reach REACHES[SCOPE_COUNT] = {REACH_THIS_COMPUTER, REACH_HOME_NETWORK, REACH_ANYWHERE};

typedef struct Answer {
    char url[SERVER_URL_SIZE];
    AddressScope scope;
} Answer;

/* The address that this client uses will do if the server names none that reaches as far: it may
 * be an older one, or behind a proxy that tells it nothing. */
static Answer best_address(const Driver *driver, const cJSON *said) {
    Answer own = {.scope = SCOPE_THIS_COMPUTER};
    Address address;
    const char *site = driver->launch.guest.site;
    snprintf(own.url, sizeof own.url, "%s", site != NULL ? site : driver->seat.ticket.server);
    if (address_read(own.url, &address) != NULL) {
        own.scope = address_scope(&address);
    }
    Answer given;
    if (invitation_read_server(json_text(said, "url", ""), given.url) != NULL) {
        return own;
    }
    for (given.scope = own.scope; given.scope < SCOPE_COUNT; given.scope++) {
        if (strcmp(json_text(said, "reach", ""), address_scope_name(given.scope)) == 0) {
            return given;
        }
    }
    return own;
}

static const char *word_change(const Driver *driver, const Answer *answer) {
    if (driver->seat.whereabouts != PARTNER_BY_TUNNEL) {
        return "The room's link has changed. The menu shows the new invitation.";
    }
    return answer->scope == SCOPE_ANYWHERE
               ? "The tunnel is open. If your partner is cut off, send the link again."
               : "The tunnel has closed. It is being opened again.";
}

static void show(Driver *driver, const Answer *answer) {
    Inviting *inviting = &driver->inviting;
    if (strcmp(inviting->url, answer->url) == 0) {
        return;
    }
    if (inviting->url[0] != '\0') {
        driver_tell(driver, ESCAPE_TONE_AMBER, word_change(driver, answer));
    }
    memcpy(inviting->url, answer->url, sizeof inviting->url);
    inviting->reach = REACHES[answer->scope];
    const char *room = driver->seat.ticket.room;
    char link[SERVER_URL_SIZE + sizeof "/join/?near" + TICKET_ROOM_SIZE];
    snprintf(link, sizeof link, "%s/join/%s%s", answer->url, room,
             driver->seat.nearness == NEAR_AS_HOST ? "?near" : "");
    const Launch *launch = &driver->launch;
    bool is_useless = launch_is_guest(launch) && answer->scope == SCOPE_THIS_COMPUTER &&
                      !guest_is_here(&launch->guest);
    app_set_room(driver->app, room, is_useless ? "" : link, inviting->reach);
    driver_refresh(driver);
}

static void ask_again(uv_timer_t *timer) {
    inviting_ask(timer->data);
}

static void follow_opening(Driver *driver, const cJSON *said) {
    const char *tunnel = json_text(said, "tunnel", "");
    if (strcmp(tunnel, "opening") == 0) {
        uv_timer_start(&driver->inviting.timer, ask_again, WHILE_OPENING_MS, 0);
        return;
    }
    driver->inviting.awaits_tunnel = false;
    if (strcmp(tunnel, "open") == 0) {
        driver_tell(driver, ESCAPE_TONE_GREEN, "The tunnel is open.");
        online_open_room(driver);
        if (driver->connection == NULL) {
            app_set_session(driver->app, SESSION_NONE, 0);
        }
    } else {
        char cause[SENTENCE_SIZE];
        char problem[2 * SENTENCE_SIZE];
        json_copy_clean(json_text(said, "problem", "The game's server did not answer."), cause,
                        sizeof cause);
        snprintf(problem, sizeof problem, "The tunnel did not open: %s", cause);
        driver_tell(driver, ESCAPE_TONE_RED, "There is no tunnel. It is tried again in a while.");
        driver_leave(driver);
        app_set_problem(driver->app, problem);
    }
    driver_refresh(driver);
}

static void on_reply(void *context, const WebReply *reply) {
    Driver *driver = context;
    Inviting *inviting = &driver->inviting;
    inviting->request = NULL;
    cJSON *said = reply->status == 200 ? json_parse_object(reply->body, reply->length) : NULL;
    if (inviting->awaits_tunnel) {
        follow_opening(driver, said);
    } else {
        Answer answer = best_address(driver, said);
        /* A tunnel can close, and this computer can move, without this client's link noticing. */
        if (reply->status == 0 || json_member(said, "tunnel") != NULL ||
            driver->seat.whereabouts == PARTNER_AT_HOME) {
            uv_timer_start(&inviting->timer, ask_again, WHILE_PLAYING_MS, 0);
        }
        show(driver, &answer);
    }
    cJSON_Delete(said);
}

void inviting_ask(Driver *driver) {
    Inviting *inviting = &driver->inviting;
    if (inviting->request != NULL) {
        return;
    }
    char url[SERVER_URL_SIZE + sizeof "/api/address"];
    snprintf(url, sizeof url, "%s/api/address", driver->seat.ticket.server);
    inviting->request = web_request_get(driver->loop, url, ANSWER_WITHIN_MS, on_reply, driver);
    if (inviting->request == NULL) {
        uv_timer_start(&inviting->timer, ask_again, WHILE_PLAYING_MS, 0);
    }
}

void inviting_stop(Driver *driver) {
    Inviting *inviting = &driver->inviting;
    if (inviting->request != NULL) {
        web_request_cancel(inviting->request);
    }
    uv_timer_stop(&inviting->timer);
    inviting->request = NULL;
    inviting->awaits_tunnel = false;
    inviting->url[0] = '\0';
}
