/* A person at a client: a bot that plays from the views that arrive, and fidgets in the storm.
 *
 * The two talk as if on a call, so their words are never lost. But a bot trusts that what it did
 * stays done, so when a crash has muddled them they begin the scene afresh, as people would.
 */
#include "proof/step.h"
#include "simulation/parts.h"
#include "support/puzzle_shown.h"

enum {
    PACE_MS = 200,
    IDLE_MS = 2 * SECOND_MS,
    PATIENCE_MS = SECOND_MS,
    AFRESH_AFTER_SILENCE_MS = 10 * SECOND_MS,
    AFRESH_AFTER_MS = 3 * MINUTE_MS,
    FIDGET_ONE_IN = 16,
    MOST_FIDGETS = 4,
    FLURRY_ONE_IN = 400,
    FLURRY = 300 /* enough for a snapshot to fall due */
};

void pair_begin_afresh(Pair *pair) {
    Run *run = pair->run;
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        bot_start(pair->players[seat].bot, dice_next(&run->dice), false);
    }
    pair->stirred_ms = run->now_ms;
    pair->restarted_ms = run->now_ms;
}

void player_notice(Player *player) {
    Pair *pair = player->pair;
    uint32_t scene = session_view(&player->session)->scene;
    if (scene != pair->scene) {
        pair->scene = scene;
        pair->restarted_ms = pair->run->now_ms;
    }
    pair->stirred_ms = pair->run->now_ms;
    player->patient_until_ms = 0;
    player->turn_ms = least(player->turn_ms, pair->run->now_ms + PACE_MS);
}

bool player_has_finished(const Player *player) {
    return client_is_live(player) && player->session.waiting_count == 0 &&
           escape_view_find(session_view(&player->session), "ending") != NULL;
}

void player_fidget(Player *player) {
    Run *run = player->pair->run;
    const escape_view *view = session_view(&player->session);
    int count = roll(run, FLURRY_ONE_IN) == 0 ? FLURRY : 1 + roll(run, MOST_FIDGETS);
    uint64_t dice = dice_next(&run->dice);
    Step step;
    while (view != NULL && count-- > 0 && step_at_random(&dice, view, ALL_REGIONS, &step)) {
        escape_action action = step_action(&step);
        client_act(player, &action);
    }
    if (roll(run, 8) == 0) {
        session_say(&player->session, CHAT_LINE);
    } else if (roll(run, 8) == 0) {
        session_point(&player->session, (uint32_t)roll(run, 2),
                      (escape_point){POINTED_AT, POINTED_AT});
    }
}

static bool press(Player *player, const escape_view *view, const char *id) {
    const escape_node *node = escape_view_find(view, id);
    if (node == NULL || (node->verbs & ESCAPE_VERB_BIT(ESCAPE_VERB_PRESS)) == 0) {
        return false;
    }
    client_act(player, &(escape_action){.size = sizeof(escape_action),
                                        .seat = player->seat,
                                        .scene = view->scene,
                                        .verb = ESCAPE_VERB_PRESS,
                                        .node = id});
    player->patient_until_ms = player->pair->run->now_ms + PATIENCE_MS;
    return true;
}

/* Returns whether the bot did or said anything, or is watching something move. */
static bool let_bot_move(Player *player, const escape_view *view) {
    Run *run = player->pair->run;
    escape_view present = *view;
    present.time_ms = session_time_ms(&player->session);
    BotMove move = bot_move(player->bot, &present, puzzle_shown(view));
    if (move.action != NULL) {
        client_act(player, move.action);
        player->patient_until_ms = run->now_ms + PATIENCE_MS;
    }
    if (move.sentence != NULL) {
        Player *partner = partner_of(player);
        run_trace(run, "%s says: %s", player->name, move.sentence);
        bot_hear(partner->bot, move.sentence);
        partner->turn_ms = least(partner->turn_ms, run->now_ms + PACE_MS);
    }
    return move.action != NULL || move.sentence != NULL || move.is_watching;
}

static bool is_muddled(const Pair *pair) {
    int64_t now_ms = pair->run->now_ms;
    return now_ms - pair->stirred_ms >= AFRESH_AFTER_SILENCE_MS ||
           now_ms - pair->restarted_ms >= AFRESH_AFTER_MS;
}

void player_step(Player *player) {
    Pair *pair = player->pair;
    Run *run = pair->run;
    if (player->turn_ms > run->now_ms) {
        return;
    }
    const escape_view *view = session_view(&player->session);
    player->turn_ms = run->now_ms + IDLE_MS;
    if (view == NULL || run->now_ms < player->asleep_until_ms) {
        return;
    }
    if (is_stormy(run) && roll(run, FIDGET_ONE_IN) == 0) {
        player_fidget(player);
    }
    if (!client_is_live(player) || player_has_finished(player)) {
        return;
    }
    if (is_muddled(pair)) {
        run_trace(run, "%s says: Let's start again.", player->name);
        pair_begin_afresh(pair);
    }
    if (run->now_ms < player->patient_until_ms || press(player, view, "pause.resume") ||
        let_bot_move(player, view)) {
        player->turn_ms = run->now_ms + PACE_MS;
        pair->stirred_ms = run->now_ms;
    }
}
