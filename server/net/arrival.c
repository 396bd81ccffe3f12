/* A few connections past a limit are let in all the same, so that they can be told why not. */
#include "net/arrival.h"

#include "net/refusal.h"
#include "net/sender.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_SURPLUS = 64
};

static int surplus_room(const Server *server) {
    int share = server->descriptor_limit / 8;
    return share < MOST_SURPLUS ? share : MOST_SURPLUS;
}

static Limit judge(Server *server, int descriptor, Arrival *arrival) {
    /* Descriptors are given out lowest first, so a high one means that few are left. */
    if (descriptor >= server->descriptor_limit - surplus_room(server)) {
        return LIMIT_CONNECTIONS;
    }
    Limit limit = gate_enter(&server->gate, &arrival->pass);
    /* Only its headers will tell whom a proxy speaks for. */
    if (limit == LIMIT_NONE && !sender_may_be_proxy(server, &arrival->peer)) {
        limit = arrival_identify(server, arrival, &arrival->peer);
    }
    if (limit != LIMIT_NONE) {
        gate_leave(&server->gate, &arrival->pass);
    }
    return limit;
}

void arrival_admit(Server *server, int descriptor, const Ip *peer) {
    Arrival *arrival = calloc(1, sizeof *arrival);
    if (arrival == NULL) {
        close(descriptor);
        return;
    }
    arrival->peer = *peer;
    arrival->refusal = judge(server, descriptor, arrival);
    bool is_surplus = arrival->refusal != LIMIT_NONE;
    struct lws *link = NULL;
    if (is_surplus &&
        (server->surplus_count >= surplus_room(server) || descriptor >= server->descriptor_limit)) {
        respond_unheard(server, descriptor, arrival->refusal);
        close(descriptor);
    } else {
        link = lws_adopt_socket_vhost(server->site, descriptor);
    }
    if (link == NULL) {
        gate_leave(&server->gate, &arrival->pass);
        free(arrival);
        return;
    }
    server->surplus_count += is_surplus;
    lws_set_opaque_user_data(link, arrival);
}

Arrival *arrival_of(struct lws *link) {
    return lws_get_opaque_user_data(link);
}

Limit arrival_identify(Server *server, Arrival *arrival, const Ip *sender) {
    return arrival->refusal != LIMIT_NONE
               ? arrival->refusal
               : gate_identify(&server->gate, &arrival->pass, sender, server_now_ms(server));
}

void arrival_end(struct lws *link) {
    Arrival *arrival = arrival_of(link);
    if (arrival != NULL) {
        Server *server = lws_context_user(lws_get_context(link));
        server->surplus_count -= arrival->refusal != LIMIT_NONE;
        gate_leave(&server->gate, &arrival->pass);
        lws_set_opaque_user_data(link, NULL);
        free(arrival);
    }
}
