/* Chooses the faults. Each seed has only some kinds, so that a rare one is not always drowned. */
#include "simulation/parts.h"

enum {
    LEAST_FAULTS = 4,
    MOST_FAULTS = 20,
    SLOW_HANDSHAKES_IN_THOUSAND = 150,
    MOST_GREETING_MS = 130, /* from dialling until the hello has been checked */
    MOST_GAP_MS = 2 * SECOND_MS,
    LOOK_AGAIN_MS = 500,
    MOST_RECOVERY_MS = 30 * SECOND_MS,
    MOST_SPELL_MS = 30 * SECOND_MS, /* longer than either end waits for a silent link */
    LONG_SPELL_MS = 11 * MINUTE_MS, /* longer than an empty room stays in memory */
    MOST_WALL_ERROR_MS = 8 * HOUR_MS,
    MOST_LEAP_DAYS = 400
};

static bool has_kind(const Run *run, Happening fault) {
    return has_bit(run->storm.kinds, fault);
}

void storm_begin(Run *run) {
    static const int MISHAP_RATES[] = {3, 10, 40};
    Storm *storm = &run->storm;
    storm->kinds = (uint32_t)dice_next(&run->dice) | 1U << SERVER_KILLED;
    storm->faults_left = LEAST_FAULTS + roll(run, MOST_FAULTS - LEAST_FAULTS + 1);
    storm->mishaps_in_thousand = MISHAP_RATES[roll(run, COUNT_OF(MISHAP_RATES))];
    storm->next_ms = roll(run, MOST_GAP_MS);
    storm->calm_ms = ESCAPE_NEVER;
}

void storm_end(Run *run) {
    run_trace(run, "the storm ends");
    run->storm.calm_ms = run->now_ms;
    run->storm.next_ms = ESCAPE_NEVER;
    run->host.has_trap = false;
}

static bool may_befall(Run *run, Happening fault, int times_in_thousand) {
    bool befalls = is_stormy(run) && has_kind(run, fault) && roll(run, 1000) < times_in_thousand;
    if (befalls) {
        run_count(run, fault);
    }
    return befalls;
}

bool storm_befalls_handshake(Run *run) {
    return may_befall(run, HANDSHAKE_SLOW, SLOW_HANDSHAKES_IN_THOUSAND);
}

bool storm_befalls_message(Run *run, Happening fault) {
    return may_befall(run, fault, run->storm.mishaps_in_thousand);
}

static void set_trap(Run *run, Happening fault) {
    run->host.has_trap = true;
    run->host.trap = fault;
}

void storm_see_commit(Run *run, const Job *jobs) {
    if (!is_stormy(run) || run->storm.is_leaping || jobs->snapshot.length == 0 ||
        roll(run, 3) != 0) {
        return;
    }
    Happening fault = CRASH_BEFORE_COMMIT + roll(run, SYNC_FAILED - CRASH_BEFORE_COMMIT + 1);
    if (has_kind(run, fault)) {
        set_trap(run, fault);
    }
}

/* Mostly a short time from now. */
static int64_t end_of_spell(Run *run) {
    return run->now_ms + roll(run, roll(run, 4) == 0 ? MOST_SPELL_MS : MOST_GAP_MS);
}

/* Each of these returns whether the fault could strike. */

static bool strike_link(Link *link, Happening fault) {
    Run *run = link->run;
    int ways = 1 + roll(run, 3);
    bool goes_up = has_bit(ways, 0);
    bool goes_down = has_bit(ways, 1);
    int64_t until_ms = end_of_spell(run);
    if (fault == LINK_STALLED) {
        link->up.stalled_until_ms = goes_up ? until_ms : 0;
        link->down.stalled_until_ms = goes_down ? until_ms : 0;
    } else if (fault == LINK_HALF_DEAD) {
        link->up.is_dead |= goes_up;
        link->down.is_dead |= goes_down;
    } else if (fault == LINK_CUT) {
        link_cut(link);
    } else {
        link->client.is_congested = true;
        link->drained_ms = until_ms;
        link->down.stalled_until_ms = until_ms;
    }
    return link->is_open_at_server;
}

static void take_offline(Pair *pair) {
    Run *run = pair->run;
    pair->offline_until_ms = roll(run, 8) == 0 ? run->now_ms + LONG_SPELL_MS : end_of_spell(run);
    for (Link *link = run->links; link != NULL; link = link->next) {
        link->up.is_dead |= link->player->pair == pair;
        link->down.is_dead |= link->player->pair == pair;
    }
}

/* Its last actions reach the server about when the next client does, which knows nothing of them.
 */
static void kill_in_mid_action(Player *player) {
    Link *link = player->link;
    player_fidget(player);
    client_kill(player);
    link->up.stalled_until_ms = player->start_ms + roll(link->run, MOST_GREETING_MS);
}

static bool strike_player(Player *player, Happening fault) {
    Run *run = player->pair->run;
    Link *link = player->link;
    if (link == NULL) {
        return false;
    }
    run_trace(run, "the storm turns to %s", player->name);
    if (fault == PAIR_OFFLINE) {
        take_offline(player->pair);
    } else if (fault == CLIENT_SUSPENDED) {
        player->asleep_until_ms = end_of_spell(run);
        player->alarm_ms = greatest(player->alarm_ms, player->asleep_until_ms);
        link->down.stalled_until_ms = player->asleep_until_ms;
    } else if (fault == CLIENT_RESTARTED) {
        kill_in_mid_action(player);
    } else {
        return strike_link(link, fault);
    }
    return true;
}

/* No server can tell a leap of days from expiry unless it is running, with its rooms in memory,
 * and lives to write that down. */
static bool leap_calendar(Run *run) {
    Host *host = &run->host;
    bool can_tell = host->is_up && !host->is_stopping && !host->has_trap &&
                    host->committing == NULL && run->now_ms >= host->full_until_ms &&
                    hub_counts(host_hub(run)).rooms_live == run->pair_count;
    if (can_tell) {
        host->wall_lead_ms += (int64_t)(1 + roll(run, MOST_LEAP_DAYS)) * ROOM_KEPT_MS;
        run->storm.is_leaping = true;
        host_hub(run);
    }
    return can_tell;
}

static bool strike_clock(Run *run, Happening fault) {
    Host *host = &run->host;
    if (fault == STEADY_CLOCK_FORWARD) {
        int64_t jump_ms = 1 + roll(run, roll(run, 2) == 0 ? 2 * LONG_SPELL_MS : MOST_SPELL_MS);
        host->steady_lead_ms += jump_ms;
        host->wall_lead_ms += roll(run, 2) == 0 ? jump_ms : 0;
        return true;
    }
    int64_t jump_ms = 1 + roll(run, roll(run, 2) == 0 ? MOST_WALL_ERROR_MS : MOST_SPELL_MS);
    int64_t before_ms = host->wall_error_ms;
    host->wall_error_ms = clamp(before_ms + (fault == WALL_CLOCK_BACK ? -jump_ms : jump_ms),
                                -MOST_WALL_ERROR_MS, MOST_WALL_ERROR_MS);
    return host->wall_error_ms != before_ms;
}

static bool strike_server(Run *run, Happening fault) {
    if (!run->host.is_up) {
        return false;
    }
    if (fault == SERVER_KILLED) {
        host_crash(run, roll(run, 2) == 0);
    } else {
        host_stop(run);
    }
    return true;
}

/* A fault of the store is counted only when a commit meets it. */
static void strike(Run *run, Happening fault) {
    bool has_struck = false;
    if (fault <= CLIENT_RESTARTED) {
        has_struck = strike_player(player_at(run, roll(run, player_count(run))), fault);
    } else if (fault <= SERVER_STOPPED) {
        has_struck = strike_server(run, fault);
    } else if (fault <= SYNC_FAILED) {
        set_trap(run, fault);
    } else if (fault == DISK_FULL) {
        run->host.full_until_ms = end_of_spell(run);
    } else if (fault == CALENDAR_LEAP) {
        has_struck = leap_calendar(run);
    } else {
        has_struck = strike_clock(run, fault);
    }
    if (has_struck) {
        run_count(run, fault);
    }
}

static bool have_all_recovered(Run *run) {
    for (int index = 0; index < player_count(run); index++) {
        const Player *player = player_at(run, index);
        if (!client_is_live(player) || !player->link->is_open_at_server) {
            return false;
        }
    }
    return true;
}

/* Half of the faults come hard on the last, and so strike the recovery. The rest wait for play. */
void storm_step(Run *run) {
    Storm *storm = &run->storm;
    if (storm->next_ms > run->now_ms) {
        return;
    }
    storm->next_ms = run->now_ms + LOOK_AGAIN_MS;
    storm->is_leaping = false;
    if (run->now_ms < storm->waits_until_ms) {
        if (have_all_recovered(run)) {
            storm->waits_until_ms = 0;
            storm->next_ms += roll(run, MOST_GAP_MS);
        }
        return;
    }
    if (storm->faults_left-- == 0) {
        storm_end(run);
        return;
    }
    Happening fault;
    do {
        fault = LINK_STALLED + roll(run, FAULT_COUNT - LINK_STALLED);
    } while (!has_kind(run, fault));
    strike(run, fault);
    if (storm->is_leaping || roll(run, 2) == 0) {
        storm->waits_until_ms = run->now_ms + MOST_RECOVERY_MS;
    } else {
        storm->next_ms = run->now_ms + 1 + roll(run, MOST_GAP_MS);
    }
}
