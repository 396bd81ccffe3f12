/* Hosting, joining and returning to rooms, and passing on what the connection reports. */
#include "common/driver_state.h"

#include "addresses/address.h"
#include "common/files.h"
#include "common/invitation.h"
#include "common/own_server.h"

#include <stdlib.h>
#include <string.h>

enum {
    MESSAGE_SIZE = 800
};

void online_list_seats(Driver *driver) {
    kept_seats_load(&driver->kept);
    for (int index = 0; index < driver->kept.count; index++) {
        const KeptTicket *kept = &driver->kept.tickets[index];
        app_set_kept_seat(driver->app, index, kept->ticket.room, kept->name);
    }
    app_set_kept_seat(driver->app, driver->kept.count, NULL, NULL);
}

/* If the seat is on this computer's own server, makes sure that it is running. Every connection
 * comes this way, so here a guest is held to the gateway's server, whatever a link or a file says.
 */
static bool reach_server(Driver *driver) {
    static const Reach REACHES[] = {[PARTNER_AT_THIS_COMPUTER] = REACH_THIS_COMPUTER,
                                    [PARTNER_AT_HOME] = REACH_HOME_NETWORK,
                                    [PARTNER_BY_TUNNEL] = REACH_ANYWHERE};
    Ticket *ticket = &driver->seat.ticket;
    if (launch_is_guest(&driver->launch)) {
        driver->seat.whereabouts = PARTNER_BY_SERVER;
        memcpy(ticket->server, driver->launch.server, sizeof ticket->server);
    }
    if (driver->seat.whereabouts == PARTNER_BY_SERVER) {
        return true;
    }
    OwnServer server;
    Path folder = files_data_path("");
    if (!own_server_ensure(folder.text, REACHES[driver->seat.whereabouts], &server)) {
        app_set_problem(driver->app, server.problem);
        return false;
    }
    memcpy(ticket->server, server.url, sizeof ticket->server);
    return true;
}

/* ---- What the connection reports -------------------------------------------------------- */

static void seated(void *context, const Ticket *ticket) {
    Driver *driver = context;
    driver->seat.ticket = *ticket;
    driver->is_seated = true;
    inviting_ask(driver);
    if (!kept_seats_store(&driver->seat)) {
        driver_tell(driver, ESCAPE_TONE_AMBER,
                    "Your seat could not be noted on this computer. To return, join by its code.");
    }
}

static void show_session(Driver *driver, int attempt) {
    Session session = driver->link == LINK_KNOCKING ? SESSION_KNOCKING : SESSION_OPENING;
    if (connection_view(driver->connection) != NULL) {
        driver->has_been_live = true;
        Session broken =
            connection_is_server_waiting(driver->connection) ? SESSION_WAITING : SESSION_LOST;
        session = driver->link == LINK_LIVE ? SESSION_ONLINE : broken;
    }
    if (app_set_session(driver->app, session, attempt)) {
        driver_tell(driver, ESCAPE_TONE_TEAL, "Connected again.");
    }
    driver_refresh(driver);
}

static void link_changed(void *context, LinkState state, int attempt) {
    Driver *driver = context;
    driver->link = state;
    if (state == LINK_RETRYING) {
        reach_server(driver);
    } else if (state == LINK_LIVE && driver->has_been_live) {
        /* It may have been started again, with another address. */
        inviting_ask(driver);
    }
    transfers_try_again(driver);
    counting_send(driver);
    show_session(driver, attempt);
}

static void view_changed(void *context) {
    Driver *driver = context;
    /* A link's first view comes just ahead of the news that it is live. */
    driver->link = LINK_LIVE;
    /* A finished game is not one to return to. */
    if (driver->is_seated &&
        escape_view_find(connection_view(driver->connection), "ending") != NULL) {
        kept_seats_forget(&driver->seat);
        driver->is_seated = false;
    }
    transfers_follow_view(driver, connection_view(driver->connection));
    show_session(driver, 0);
}

static void event_arrived(void *context, const escape_event *event) {
    driver_save_at_lull(context);
    driver_pass_event(context, event);
}

static void save_arrived(void *context, const uint8_t *save, size_t length) {
    Driver *driver = context;
    /* It names what no view has shown yet, such as the song. */
    MediaList list = app_list_media(driver->app, save, length);
    transfers_share(driver, &list);
    driver_take_save(driver, save, length);
}

static void media_ready(void *context, const char *name) {
    transfers_take_news(context, name);
}

static void refused(void *context, const char *message) {
    driver_tell(context, ESCAPE_TONE_RED, message);
}

static void ended(void *context, const char *message, bool seat_is_gone) {
    Driver *driver = context;
    /* A guest can do nothing about an address, and need not know it. */
    if (launch_is_guest(&driver->launch) && strstr(message, driver->launch.server) != NULL) {
        message = "The server for rooms is not answering. Try again in a little while.";
    }
    char problem[MESSAGE_SIZE];
    snprintf(problem, sizeof problem, "%s%s", message,
             driver->guessed_server && !driver->is_seated
                 ? " A code alone finds only rooms on this computer: for any other, enter the "
                   "whole link from your partner's screen."
                 : "");
    if (seat_is_gone && driver->is_seated) {
        kept_seats_forget(&driver->seat);
    }
    app_count(driver->app, COUNT_FAILURES);
    driver_leave(driver);
    app_set_problem(driver->app, problem);
    driver_refresh(driver);
}

/* ---- Opening a connection --------------------------------------------------------------- */

static ConnectionListener listener_for(Driver *driver) {
    return (ConnectionListener){.context = driver,
                                .seated = seated,
                                .link_changed = link_changed,
                                .view_changed = view_changed,
                                .event = event_arrived,
                                .saved = save_arrived,
                                .media_ready = media_ready,
                                .refused = refused,
                                .ended = ended};
}

static void prepare_seat(Driver *driver, const char *server, Whereabouts whereabouts) {
    driver->seat = (KeptTicket){.whereabouts = whereabouts};
    snprintf(driver->seat.ticket.server, sizeof driver->seat.ticket.server, "%s", server);
    memcpy(driver->seat.name, app_settings(driver->app)->name, sizeof driver->seat.name);
}

static void begin(Driver *driver, Connection *connection) {
    driver->connection = connection;
    driver->link = LINK_CONNECTING;
    app_set_problem(driver->app, connection != NULL ? "" : "There is not enough memory.");
    app_set_session(driver->app, connection != NULL ? SESSION_OPENING : SESSION_NONE, 0);
    if (connection != NULL) {
        app_set_seed(driver->app, driver->seat.seed);
        connection_ask_for_timing(
            connection, app_settings(driver->app)->comforts[COMFORT_EXTENDED_TIMING] != 0);
        if (driver->seat.nearness == NEAR_AS_HOST) {
            connection_claim_music(connection);
        }
    }
}

void online_open_room(Driver *driver) {
    const Plan *plan = &driver->plan;
    const Settings *settings = app_settings(driver->app);
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(plan->puzzle, &puzzle);
    RoomRequest request = {.name = settings->name};
    if (plan->slot == NO_SLOT) {
        request.mode = plan->mode;
        request.puzzle = puzzle.id;
        request.seed = driver->seat.seed;
        request.room = plan->room;
        request.first_explorer = plan->role == ESCAPE_EXPLORER ? 0 : 1;
        request.profile = ours_for(driver, plan);
    }

    uint8_t *save = NULL;
    if (driver_read_save(driver, plan, &save, &request.save_length)) {
        request.save = save;
        ConnectionListener listener = listener_for(driver);
        begin(driver, connection_create_room(driver->loop, driver->seat.ticket.server, &request,
                                             &listener));
        MediaList list = app_list_rooms_media(driver->app, save, request.save_length);
        transfers_share(driver, &list);
    }
    free(save);
}

void online_host(Driver *driver, const Plan *plan) {
    driver->plan = *plan;
    prepare_seat(driver, app_settings(driver->app)->server, plan->whereabouts);
    plan_write_seed(plan, driver->seat.seed);
    /* A terminal has no music to offer. */
    bool plays_for_both = plan->is_near && driver->launch.device == DEVICE_WINDOW;
    driver->seat.nearness = plays_for_both ? NEAR_AS_HOST : NEAR_NOBODY;
    if (!reach_server(driver)) {
        return;
    }
    if (plan->whereabouts != PARTNER_BY_TUNNEL) {
        online_open_room(driver);
        return;
    }
    app_set_problem(driver->app, "");
    app_set_session(driver->app, SESSION_OPENING, 0);
    driver_tell(driver, ESCAPE_TONE_AMBER, "Opening the tunnel. This can take half a minute.");
    driver->inviting.awaits_tunnel = true;
    inviting_ask(driver);
}

void online_return(Driver *driver, const KeptTicket *kept) {
    driver->seat = *kept;
    if (reach_server(driver)) {
        ConnectionListener listener = listener_for(driver);
        driver->is_seated = true;
        inviting_ask(driver);
        begin(driver, connection_resume(driver->loop, &driver->seat.ticket, &listener));
    }
}

/* A ticket on this computer for that room, preferring the player's own; or null. */
static const KeptTicket *find_ticket(const Driver *driver, const char *server, const char *room) {
    const KeptTicket *found = NULL;
    for (int index = 0; index < driver->kept.count; index++) {
        const KeptTicket *kept = &driver->kept.tickets[index];
        bool is_own = strcmp(kept->name, app_settings(driver->app)->name) == 0;
        if (strcmp(kept->ticket.room, room) == 0 && (found == NULL || is_own) &&
            (server[0] == '\0' || strcmp(kept->ticket.server, server) == 0)) {
            found = kept;
        }
    }
    return found;
}

void online_join(Driver *driver, const char *typed, bool may_return) {
    const Settings *settings = app_settings(driver->app);
    Invitation invitation;
    const char *problem = invitation_read(typed, &invitation);
    if (problem != NULL) {
        app_set_problem(driver->app, problem);
        return;
    }
    const char *server = invitation.server[0] != '\0' ? invitation.server : settings->server;
    online_list_seats(driver);
    const KeptTicket *kept = find_ticket(driver, server, invitation.room);
    if (may_return && kept != NULL && strcmp(kept->name, settings->name) == 0) {
        online_return(driver, kept);
        return;
    }

    if (kept != NULL) {
        prepare_seat(driver, kept->ticket.server, kept->whereabouts);
    } else if (server[0] != '\0') {
        prepare_seat(driver, server, PARTNER_BY_SERVER);
    } else {
        prepare_seat(driver, "", PARTNER_BY_SERVER);
        address_write(&(Address){.host = "127.0.0.1", .port = DEFAULT_PORT},
                      driver->seat.ticket.server);
        driver->guessed_server = true;
    }
    driver->seat.nearness = invitation.is_near ? NEAR_AS_GUEST : NEAR_NOBODY;
    if (reach_server(driver)) {
        ConnectionListener listener = listener_for(driver);
        begin(driver, connection_join_room(driver->loop, driver->seat.ticket.server,
                                           invitation.room, settings->name, &listener));
    }
}

void online_stop(Driver *driver) {
    transfers_stop(driver);
    inviting_stop(driver);
    if (driver->connection != NULL) {
        connection_close(driver->connection);
    }
    driver->connection = NULL;
    driver->is_seated = false;
    driver->has_been_live = false;
    driver->guessed_server = false;
}

bool driver_leaves_music_to_partner(const Driver *driver) {
    return driver->connection != NULL && driver->seat.nearness == NEAR_AS_GUEST;
}
