/* Charging, refusing and refunding. */
#include "net/allowance.h"

#include "net/arrival.h"
#include "net/refusal.h"

static const Pass *pass_of(const Request *request) {
    return &arrival_of(request->link)->pass;
}

bool allowance_check(Request *request, Limit limit) {
    Server *server = request->server;
    request->retry_seconds =
        gate_wait_seconds(&server->gate, pass_of(request), limit, server_now_ms(server));
    if (request->retry_seconds > 0) {
        respond_past_limit(request, limit);
        return false;
    }
    return true;
}

bool allowance_spend(Request *request, Limit limit) {
    if (!allowance_check(request, limit)) {
        return false;
    }
    gate_charge(&request->server->gate, pass_of(request), limit, server_now_ms(request->server));
    request->charged = limit;
    return true;
}

/* A full room's answer also tells whether a code is in use. */
static bool is_counted(Limit limit, int status) {
    return (limit == LIMIT_ADDRESS_ROOMS && status == 200) ||
           (limit == LIMIT_WRONG_CODES && (status == 404 || status == 409)) ||
           (limit == LIMIT_WRONG_TOKENS && status == 401);
}

void allowance_settle(Request *request, int status) {
    if (request->charged != LIMIT_NONE && !is_counted(request->charged, status)) {
        gate_refund(&request->server->gate, pass_of(request), request->charged);
    }
    request->charged = LIMIT_NONE;
}
