/* One pair's game. The two talk as if on a call, and each waits for its ack before it moves again.
 */
#include "cluster/seat.h"

#include "common/connection_state.h"
#include "common/session_parts.h"
#include "support/puzzle_shown.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOVE_EVERY_MS = 1000,
    LOOK_FOR_ACK_MS = 150,
    DROPS_LINK_ONE_IN = 60,
    MOST_SENTENCES = 4,
    /* A bot trusts that what it did stays done, so a refusal can leave both waiting. */
    AFRESH_AFTER_SILENCE_MS = 10 * 1000,
    AFRESH_AFTER_MS = 120 * 1000
};

static void take_turn(uv_timer_t *timer);

static int64_t now_ms(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}

static Seat *partner_of(Seat *seat) {
    return &seat->pair->seats[seat == seat->pair->seats];
}

static void give_up(const Seat *seat, const char *verdict, const char *evidence) {
    printf("%s %s %s\n", verdict, seat->pair->code, evidence);
    fflush(stdout);
    _Exit(EXIT_FAILURE);
}

/* ---- Checking the server ---------------------------------------------------------------- */

static void notice_play(Seat *seat) {
    Pair *pair = seat->pair;
    int64_t partners_ms = partner_of(seat)->live_ms;
    if (!pair->is_playing && seat->live_ms != 0 && partners_ms != 0 &&
        seat->acknowledged_seq > seat->live_seq) {
        pair->is_playing = true;
        printf("playing %s %" PRId64 " %" PRId64 "\n", pair->code,
               partners_ms < seat->live_ms ? partners_ms : seat->live_ms, now_ms());
    }
}

static void audit(void *context) {
    Seat *seat = context;
    const escape_view *view = connection_view(seat->connection);
    int64_t last_seq = seat->connection->session.last_seq;
    if (view == NULL) {
        return;
    }
    if (last_seq < seat->acknowledged_seq) {
        give_up(seat, "lost", "The server has gone back on an ack.");
    }
    if (last_seq > seat->sent_seq) {
        give_up(seat, "twice", "The server has counted more actions than were sent.");
    }
    seat->acknowledged_seq = last_seq;
    const char *verdict = notebook_check(&seat->notebook, view, last_seq);
    if (verdict != NULL) {
        give_up(seat, verdict, "The notes are not those that were written.");
    }
    notice_play(seat);
}

/* ---- The link --------------------------------------------------------------------------- */

static void link_changed(void *context, LinkState state, int attempt) {
    (void)attempt;
    Seat *seat = context;
    seat->live_ms = 0;
    seat->pair->is_playing = false;
    audit(seat);
    seat->notebook.is_excused = true;
    if (state == LINK_LIVE) {
        seat->live_ms = now_ms();
        seat->live_seq = seat->acknowledged_seq;
        seat->pair->stirred_ms = seat->live_ms;
        notebook_note_sending(&seat->notebook);
        seat->moved_ms = 0;
        uv_timer_start(&seat->turn, take_turn, 0, 0);
    }
}

static void refused(void *seat, const char *message) {
    (void)message;
    ((Seat *)seat)->notebook.is_excused = true;
}

static void ended(void *seat, const char *message, bool seat_is_gone) {
    (void)seat_is_gone;
    give_up(seat, "ended", message);
}

static ConnectionListener listener_for(Seat *seat) {
    return (ConnectionListener){.context = seat,
                                .link_changed = link_changed,
                                .view_changed = audit,
                                .refused = refused,
                                .ended = ended};
}

static void invite(void *context, const Ticket *ticket) {
    Pair *pair = ((Seat *)context)->pair;
    ConnectionListener listener = listener_for(&pair->seats[1]);
    snprintf(pair->code, sizeof pair->code, "%s", ticket->room);
    pair->seats[1].connection =
        connection_join_room(pair->loop, pair->server, pair->code, "Ben", &listener);
}

static void host(uv_timer_t *timer) {
    Seat *seat = timer->data;
    Pair *pair = seat->pair;
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, dice_next(&pair->dice));
    RoomRequest request = {.name = "Ada", .mode = ESCAPE_MODE_REMIX, .seed = seed, .room = 1};
    ConnectionListener listener = listener_for(seat);
    listener.seated = invite;
    seat->connection = connection_create_room(pair->loop, pair->server, &request, &listener);
}

/* ---- Playing ---------------------------------------------------------------------------- */

static void begin_afresh(Pair *pair) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        bot_start(pair->seats[seat].bot, dice_next(&pair->dice), false);
    }
    pair->began_ms = now_ms();
    pair->stirred_ms = now_ms();
}

static void act(Seat *seat, const escape_action *action) {
    seat->sent_seq += connection_act(seat->connection, action);
}

static void let_bot_move(Seat *seat, const escape_view *view) {
    escape_view present = *view;
    present.time_ms = connection_time_ms(seat->connection);
    for (int count = 0; count < MOST_SENTENCES; count++) {
        BotMove move = bot_move(seat->bot, &present, puzzle_shown(view));
        if (move.action != NULL || move.sentence != NULL || move.is_watching) {
            seat->pair->stirred_ms = now_ms();
        }
        if (move.sentence != NULL) {
            bot_hear(partner_of(seat)->bot, move.sentence);
        }
        if (move.action != NULL) {
            act(seat, move.action);
        }
        if (move.action != NULL || move.sentence == NULL) {
            return;
        }
    }
}

static void move(Seat *seat, const escape_view *view) {
    Pair *pair = seat->pair;
    seat->moved_ms = now_ms();
    if (view->scene > pair->scene) {
        pair->scene = view->scene;
        pair->began_ms = seat->moved_ms;
    }
    if (seat->moved_ms - pair->stirred_ms >= AFRESH_AFTER_SILENCE_MS ||
        seat->moved_ms - pair->began_ms >= AFRESH_AFTER_MS) {
        begin_afresh(pair);
    }
    escape_action change;
    if (notebook_change(&seat->notebook, view, seat->sent_seq + 1, &change)) {
        act(seat, &change);
    }
    let_bot_move(seat, view);
}

static bool has_finished(const Seat *seat) {
    return seat->live_ms != 0 && seat->acknowledged_seq == seat->sent_seq &&
           escape_view_find(connection_view(seat->connection), "ending") != NULL;
}

static void finish(Pair *pair) {
    printf("finished %s %" PRId64 "\n", pair->code,
           pair->seats[0].acknowledged_seq + pair->seats[1].acknowledged_seq);
    for (uint32_t index = 0; index < ESCAPE_SEAT_COUNT; index++) {
        Seat *seat = &pair->seats[index];
        connection_close(seat->connection);
        uv_close((uv_handle_t *)&seat->turn, NULL);
        free(seat->bot);
    }
}

static void take_turn(uv_timer_t *timer) {
    Seat *seat = timer->data;
    Session *session = &seat->connection->session;
    if (seat->live_ms == 0) {
        return;
    }
    audit(seat);
    int64_t wait_ms = seat->moved_ms + MOVE_EVERY_MS - now_ms();
    if (seat->acknowledged_seq < seat->sent_seq) {
        /* An ack waits for a frame to ride on. */
        send_bare(session, "heartbeat");
        wait_ms = LOOK_FOR_ACK_MS;
    } else if (has_finished(seat) && has_finished(partner_of(seat))) {
        finish(seat->pair);
        return;
    } else if (has_finished(seat)) {
        wait_ms = MOVE_EVERY_MS;
    } else if (wait_ms <= 0) {
        move(seat, session_view(session));
        wait_ms = LOOK_FOR_ACK_MS;
        if (dice_below(&seat->pair->dice, DROPS_LINK_ONE_IN) == 0) {
            session_lose_socket(session);
        }
    }
    uv_timer_start(timer, take_turn, wait_ms, 0);
}

void pair_start(Pair *pair, uint64_t delay_ms) {
    for (uint32_t index = 0; index < ESCAPE_SEAT_COUNT; index++) {
        Seat *seat = &pair->seats[index];
        *seat = (Seat){.pair = pair, .bot = malloc(bot_size())};
        uv_timer_init(pair->loop, &seat->turn);
        seat->turn.data = seat;
    }
    begin_afresh(pair);
    uv_timer_start(&pair->seats[0].turn, host, delay_ms, 0);
}
