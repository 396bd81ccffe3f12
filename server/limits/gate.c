/* Applies the settings to the tallies. */
#include "limits/gate.h"

#include "daemon/log.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MS_US INT64_C(1000)
#define SECOND_US (1000 * MS_US)
#define MINUTE_US (60 * SECOND_US)
#define HOUR_US (60 * MINUTE_US)

static int debt_for(Limit limit) {
    return (int)limit - LIMIT_ADDRESS_ROOMS;
}

/* A whole period's worth may be used at once. */
static void set_rate(Gate *gate, Limit limit, int64_t count, int64_t period_us) {
    gate->rates[debt_for(limit)] = rate_of(count, period_us, count);
}

bool gate_begin(Gate *gate, const GateSettings *settings,
                const uint8_t secret[TALLY_SECRET_BYTES]) {
    *gate = (Gate){.settings = *settings};
    set_rate(gate, LIMIT_ADDRESS_ROOMS, settings->address_rooms, HOUR_US);
    set_rate(gate, LIMIT_ADDRESS_SOCKETS, settings->address_sockets, MINUTE_US);
    set_rate(gate, LIMIT_WRONG_CODES, settings->wrong_codes, HOUR_US);
    set_rate(gate, LIMIT_WRONG_TOKENS, settings->wrong_tokens, HOUR_US);
    gate->message_rate = rate_of(settings->messages, SECOND_US, settings->messages + MESSAGE_BURST);
    return tallies_begin(&gate->tallies, 2 * MOST_CONNECTIONS, secret);
}

void gate_clear(Gate *gate) {
    tallies_clear(&gate->tallies);
}

void gate_note_refusal(Gate *gate, Limit limit) {
    /* A phone that has gone to sleep is nothing to warn of. */
    bool is_everyday = limit == LIMIT_SILENCE || limit == LIMIT_HELLO_TIME;
    gate->refusals[limit]++;
    log_write(&(LogLine){is_everyday ? LOG_LEVEL_INFO : LOG_LEVEL_WARNING, "refused",
                         .kind = LIMIT_WORDS[limit].name});
}

/* ---- Connections ------------------------------------------------------------------------ */

Limit gate_enter(Gate *gate, Pass *pass) {
    if (gate->connection_count >= gate->settings.connections) {
        return LIMIT_CONNECTIONS;
    }
    gate->connection_count++;
    pass->is_inside = true;
    return LIMIT_NONE;
}

static void forget_address(Pass *pass) {
    if (pass->tally != NULL) {
        pass->tally->connections--;
        pass->tally = NULL;
    }
}

Limit gate_identify(Gate *gate, Pass *pass, const Ip *ip, int64_t now_ms) {
    forget_address(pass);
    Ip subscriber = ip_subscriber(ip);
    uint64_t key = tallies_key(&gate->tallies, subscriber.bytes, IP_BYTES);
    Tally *tally = tallies_take(&gate->tallies, key, now_ms * MS_US);
    int64_t most = gate->settings.address_connections;
    if (most > 0 && tally->connections >= most) {
        return LIMIT_ADDRESS_CONNECTIONS;
    }
    tally->connections++;
    pass->tally = tally;
    return LIMIT_NONE;
}

void gate_leave(Gate *gate, Pass *pass) {
    forget_address(pass);
    gate->connection_count -= pass->is_inside;
    pass->is_inside = false;
}

/* ---- An address's rates ----------------------------------------------------------------- */

int64_t gate_wait_seconds(const Gate *gate, const Pass *pass, Limit limit, int64_t now_ms) {
    int debt = debt_for(limit);
    int64_t wait_us = rate_wait_us(&gate->rates[debt], pass->tally->paid_us[debt], now_ms * MS_US);
    return (wait_us + SECOND_US - 1) / SECOND_US;
}

void gate_charge(Gate *gate, const Pass *pass, Limit limit, int64_t now_ms) {
    int debt = debt_for(limit);
    rate_charge(&gate->rates[debt], &pass->tally->paid_us[debt], now_ms * MS_US);
}

void gate_refund(Gate *gate, const Pass *pass, Limit limit) {
    int debt = debt_for(limit);
    rate_refund(&gate->rates[debt], &pass->tally->paid_us[debt]);
}

/* ---- Seats and rooms -------------------------------------------------------------------- */

/* Its name is longer than an address, so it can be taken for none. */
static uint64_t key_in_room(const Gate *gate, const char *code, char part) {
    char name[TALLY_NAME_BYTES] = "";
    snprintf(name, sizeof name, "%c%s", part, code);
    return tallies_key(&gate->tallies, name, sizeof name);
}

static uint64_t seat_key(const Gate *gate, const char *code, uint32_t seat) {
    return key_in_room(gate, code, seat == 0 ? 'A' : 'B');
}

void gate_keep_seat_debt(Gate *gate, const char *code, uint32_t seat, int64_t paid_us,
                         int64_t now_ms) {
    if (paid_us > now_ms * MS_US) {
        Tally *tally = tallies_take(&gate->tallies, seat_key(gate, code, seat), now_ms * MS_US);
        tally->paid_us[0] = paid_us > tally->paid_us[0] ? paid_us : tally->paid_us[0];
    }
}

int64_t gate_seat_debt(const Gate *gate, const char *code, uint32_t seat) {
    const Tally *tally = tallies_find(&gate->tallies, seat_key(gate, code, seat));
    return tally != NULL ? tally->paid_us[0] : 0;
}

void gate_label_room(const Gate *gate, const char *code, char label[ROOM_LABEL_SIZE]) {
    snprintf(label, ROOM_LABEL_SIZE, "%08" PRIx32, (uint32_t)key_in_room(gate, code, '#'));
}
