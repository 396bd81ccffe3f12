/* A player's client: the real session, with the run's clock and links for its edge. */
#include "simulation/parts.h"

enum {
    MOST_RESTART_MS = 3 * SECOND_MS
};

static Run *run_of(const Player *player) {
    return player->pair->run;
}

static bool is_running(const Player *player) {
    return player->start_ms == ESCAPE_NEVER;
}

static bool open_socket(void *context, const char *path) {
    (void)path;
    Player *player = context;
    player->link = link_dial(player);
    return true;
}

static void send_text(void *context, const char *text, size_t length) {
    const Player *player = context;
    link_send_up(player->link, FRAME_TEXT, text, length);
}

static void close_socket(void *context) {
    Player *player = context;
    player->link->is_open_at_client = false;
    link_send_up(player->link, FRAME_CLOSE, "", 0);
    player->link = NULL;
}

static uint64_t now_ms(void *player) {
    return (uint64_t)run_of(player)->now_ms;
}

static void set_alarm(void *context, uint64_t delay_ms) {
    Player *player = context;
    player->alarm_ms = run_of(player)->now_ms + (int64_t)delay_ms;
}

static void refuse_soon(void *context, const char *message) {
    const Player *player = context;
    run_fail(run_of(player), VERDICT_BROKEN, "%s's client refuses what the view offered: %s",
             player->name, message);
}

static void on_view(void *context) {
    Player *player = context;
    censor_check_view(player->link, player->session.version, session_view(&player->session));
    player_notice(player);
}

static void on_ended(void *context, const char *message, bool seat_is_gone) {
    const Player *player = context;
    run_fail(run_of(player), seat_is_gone ? VERDICT_LOST : VERDICT_STUCK,
             "%s's client gives up, saying \"%s\"", player->name, message);
}

static void start(Player *player) {
    SessionEdge edge = {.context = player,
                        .open = open_socket,
                        .send = send_text,
                        .close = close_socket,
                        .now_ms = now_ms,
                        .set_alarm = set_alarm,
                        .refuse_soon = refuse_soon};
    ConnectionListener listener = {.context = player, .view_changed = on_view, .ended = on_ended};
    player->start_ms = ESCAPE_NEVER;
    session_begin(&player->session, &edge, &listener);
    player->session.ticket = player->ticket;
    session_ask_for_timing(&player->session, player->wants_extended_timing);
    session_dial(&player->session);
}

void client_kill(Player *player) {
    Run *run = run_of(player);
    run_trace(run, "%s's client ends", player->name);
    session_stop(&player->session);
    session_clear(&player->session);
    player->settled = player->pair->ledger.made[player->seat];
    player->start_ms = run->now_ms + 1 + roll(run, MOST_RESTART_MS);
}

bool client_is_live(const Player *player) {
    return is_running(player) && !player->session.is_over && player->session.state == LINK_LIVE;
}

void client_act(Player *player, const escape_action *action) {
    escape_action numbered = *action;
    if (player->session.waiting_count < WAITING_ACTIONS &&
        ledger_enter(&player->pair->ledger, &numbered)) {
        run_trace(run_of(player), "%s makes action %d, on %s", player->name, numbered.gap_ms,
                  action->node);
        session_act(&player->session, &numbered);
    }
}

/* The actions that the session no longer keeps are the ones that it takes as acknowledged. */
void client_hear(Player *player, const char *text, size_t length) {
    Ledger *ledger = &player->pair->ledger;
    session_hear(&player->session, text, length);
    while (player->settled < ledger->made[player->seat] - player->session.waiting_count) {
        ledger_acknowledge(ledger, player->seat, ++player->settled);
    }
}

int64_t client_deadline(const Player *player) {
    return is_running(player) ? player->alarm_ms : player->start_ms;
}

void client_step(Player *player) {
    if (client_deadline(player) > run_of(player)->now_ms) {
        return;
    }
    if (is_running(player)) {
        session_wake(&player->session);
    } else {
        start(player);
    }
}
