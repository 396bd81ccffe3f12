/* A run from start to end. Time moves from one part's deadline to the next. */
#include "simulation/parts.h"

#include <stdlib.h>

enum {
    STORY_ROOMS = 3,
    /* The longest fault must run its course, and bots may need several tries at a timed puzzle. */
    FINISH_WITHIN_MS = HOUR_MS
};

static void seat_pairs(Run *run) {
    static const char *const NAMES[MOST_PAIRS * ESCAPE_SEAT_COUNT] = {"Ada", "Ben", "Cy", "Di"};
    uint8_t rooms[MOST_PAIRS];
    run->pair_count = roll(run, 3) == 0 ? MOST_PAIRS : 1;
    dice_draw(&run->dice, rooms, run->pair_count, STORY_ROOMS);
    for (int index = 0; index < player_count(run); index++) {
        Pair *pair = &run->pairs[index / ESCAPE_SEAT_COUNT];
        Player *player = player_at(run, index);
        *player = (Player){.pair = pair,
                           .seat = index % ESCAPE_SEAT_COUNT,
                           .name = NAMES[index],
                           .bot = must_have(malloc(bot_size())),
                           .view_memory = must_have(malloc(escape_view_size(NULL)))};
        player->wants_extended_timing = roll(run, 4) == 0;
        player->start_ms = 1 + roll(run, SECOND_MS);
        pair->run = run;
        pair->room = 1 + rooms[index / ESCAPE_SEAT_COUNT];
        pair->ledger.run = run;
        pair->ledger.names[player->seat] = player->name;
    }
    for (int index = 0; index < run->pair_count; index++) {
        pair_begin_afresh(&run->pairs[index]);
        admit(&run->pairs[index]);
    }
}

static int64_t next_deadline(Run *run) {
    int64_t deadline_ms = least(run->storm.next_ms, host_deadline(run));
    deadline_ms = least(deadline_ms, least(network_deadline(run), sockets_deadline(run)));
    for (int index = 0; index < player_count(run); index++) {
        const Player *player = player_at(run, index);
        deadline_ms = least(deadline_ms, least(player->turn_ms, client_deadline(player)));
    }
    return greatest(deadline_ms, run->now_ms);
}

/* The host comes after the network, so that no action follows a save in the same millisecond. */
static void step(Run *run) {
    run->now_ms = next_deadline(run);
    storm_step(run);
    network_step(run);
    sockets_step(run);
    host_step(run);
    for (int index = 0; index < player_count(run); index++) {
        client_step(player_at(run, index));
        player_step(player_at(run, index));
    }
}

/* One whose link the server has closed has yet to hear its last word. */
static const Player *find_unfinished(Run *run) {
    for (int index = 0; index < player_count(run); index++) {
        const Player *player = player_at(run, index);
        if (!player_has_finished(player) || !player->link->is_open_at_server) {
            return player;
        }
    }
    return NULL;
}

static void play_to_end(Run *run) {
    const Player *unfinished = NULL;
    while (run->finding.verdict == VERDICT_SOUND && (unfinished = find_unfinished(run)) != NULL) {
        if (!is_stormy(run) && run->now_ms - run->storm.calm_ms > FINISH_WITHIN_MS) {
            run_fail(run, VERDICT_STUCK, "%s has not finished, an hour after the last fault",
                     unfinished->name);
        }
        step(run);
    }
}

static void clear(Run *run) {
    for (int index = 0; index < player_count(run); index++) {
        Player *player = player_at(run, index);
        session_clear(&player->session);
        free(player->bot);
        free(player->view_memory);
        ledger_clear(&player->pair->ledger);
    }
    if (run->host.is_up) {
        host_crash(run, false);
    }
    network_clear(run);
    disk_destroy(run->host.disk);
    buffer_clear(&run->censors_copy);
    free(run);
}

Finding run_seed(uint64_t seed, const Plant *plant, FILE *trace, Tally *tally) {
    Run *run = must_have(calloc(1, sizeof *run));
    run->dice = dice_for(seed, "simulation");
    run->plant = *plant;
    run->trace = trace;
    run->tally = tally;
    run->host.disk = disk_create(plant->ignores_log_syncs);
    watch(run);
    host_start(run);
    if (run->host.is_up) {
        seat_pairs(run);
        storm_begin(run);
        play_to_end(run);
    }
    while (run->finding.verdict == VERDICT_SOUND && run->storm.is_leaping) {
        step(run);
    }

    /* All that was acknowledged must be on the disk, and not merely in memory. */
    if (run->finding.verdict == VERDICT_SOUND) {
        storm_end(run);
        host_crash(run, true);
        play_to_end(run);
    }
    Finding finding = run->finding;
    tally->games += finding.verdict == VERDICT_SOUND ? run->pair_count : 0;
    clear(run);
    watch(NULL);
    return finding;
}
