/* Who may come in: the limits on connections, addresses and seats, with no I/O but the log's. */
#ifndef SERVER_LIMITS_GATE_H
#define SERVER_LIMITS_GATE_H

#include "addresses/ip.h"
#include "limits/limit.h"
#include "limits/rate.h"
#include "limits/tallies.h"

enum {
    MOST_CONNECTIONS = 65536,
    /* Messages at once, above a second's worth: twice what a client sends again when it is back. */
    MESSAGE_BURST = 1024,
    ROOM_LABEL_SIZE = 9
};

/* But for the first, 0 is no limit. */
typedef struct GateSettings {
    int64_t connections;
    int64_t address_connections;
    int64_t address_rooms;   /* an hour */
    int64_t address_sockets; /* a minute */
    int64_t wrong_codes;     /* an hour */
    int64_t wrong_tokens;    /* an hour */
    int64_t messages;        /* a second */
} GateSettings;

typedef struct Gate {
    GateSettings settings;
    Rate rates[TALLY_DEBTS];
    Rate message_rate;
    Tallies tallies;
    int64_t connection_count;
    int64_t refusals[LIMIT_COUNT];
} Gate;

/* One connection's standing. All zero is one that has not been let in. */
typedef struct Pass {
    bool is_inside;
    Tally *tally; /* its address's, once that is known */
} Pass;

/* False when memory runs out. */
bool gate_begin(Gate *gate, const GateSettings *settings, const uint8_t secret[TALLY_SECRET_BYTES]);
void gate_clear(Gate *gate);

/* Counts a refusal, and logs it. */
void gate_note_refusal(Gate *gate, Limit limit);

/* Each gives the limit that stands in the way, or LIMIT_NONE. A proxy's connection may be given
 * one address after another. */
Limit gate_enter(Gate *gate, Pass *pass);
Limit gate_identify(Gate *gate, Pass *pass, const Ip *ip, int64_t now_ms);
void gate_leave(Gate *gate, Pass *pass);

/* These take one of the four rates, and a pass that has been identified. */
int64_t gate_wait_seconds(const Gate *gate, const Pass *pass, Limit limit, int64_t now_ms);
void gate_charge(Gate *gate, const Pass *pass, Limit limit, int64_t now_ms);
void gate_refund(Gate *gate, const Pass *pass, Limit limit);

/* A seat's debt for messages passes from one connection to the next. */
void gate_keep_seat_debt(Gate *gate, const char *code, uint32_t seat, int64_t paid_us,
                         int64_t now_ms);
int64_t gate_seat_debt(const Gate *gate, const char *code, uint32_t seat);

/* Tells one room from another in the log, and gives no way to its code. */
void gate_label_room(const Gate *gate, const char *code, char label[ROOM_LABEL_SIZE]);

#endif
