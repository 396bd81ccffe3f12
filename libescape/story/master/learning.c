/* What an evening shows of a couple, and keeping that for the next. With too little to go on, what
 * was known before stands. */
#include "story/master/master.h"

enum {
    LONGEST_PACE_PERCENT = 300,
    LEAST_PUZZLES = 5,
    LEAST_OF_A_KIND = 2,
    STRENGTH_PERCENT = 80, /* of a player's own usual pace */
    LEAST_FLAGS = 3
};

/* What each chiefly asks for: describing, working out, or a feel for time and sound. */
static const struct {
    const char *id;
    uint8_t approach;
} APPROACHES[] = {
    {"torn_photos", ESCAPE_APPROACH_VISUAL},         {"music_box", ESCAPE_APPROACH_VISUAL},
    {"love_letter_cipher", ESCAPE_APPROACH_LOGICAL}, {"trunk_lock", ESCAPE_APPROACH_INTUITIVE},
    {"secret_message", ESCAPE_APPROACH_LOGICAL},     {"pendulum", ESCAPE_APPROACH_INTUITIVE},
    {"gear_alignment", ESCAPE_APPROACH_VISUAL},      {"bell_codes", ESCAPE_APPROACH_INTUITIVE},
    {"clock_face", ESCAPE_APPROACH_LOGICAL},         {"windup_key", ESCAPE_APPROACH_INTUITIVE},
    {"midnight_chime", ESCAPE_APPROACH_LOGICAL},     {"seed_packets", ESCAPE_APPROACH_VISUAL},
    {"water_flow", ESCAPE_APPROACH_LOGICAL},         {"light_spectrum", ESCAPE_APPROACH_VISUAL},
    {"hybridization", ESCAPE_APPROACH_LOGICAL},      {"trellis", ESCAPE_APPROACH_VISUAL},
    {"bloom_timing", ESCAPE_APPROACH_INTUITIVE},     {"final_bloom", ESCAPE_APPROACH_INTUITIVE},
};

uint32_t approach_for(const escape_puzzle *puzzle) {
    for (int index = 0; index < COUNT_OF(APPROACHES); index++) {
        if (strcmp(puzzle->id, APPROACHES[index].id) == 0) {
            return APPROACHES[index].approach;
        }
    }
    return ESCAPE_APPROACH_MIXED;
}

static uint8_t plus_one(uint8_t count) {
    return (uint8_t)least(count + 1, UINT8_MAX);
}

void learning_note_solve(Story *game) {
    Master *master = &game->master;
    const Board *board = &game->board;
    int place = board->explorer * ESCAPE_APPROACH_COUNT + (int)approach_for(board->puzzle);
    int64_t pace =
        least(board->elapsed_ms * 100 / board->puzzle->baseline_ms, LONGEST_PACE_PERCENT);
    master->paces[place] = (uint16_t)least(master->paces[place] + pace, UINT16_MAX);
    master->pace_counts[place] = plus_one(master->pace_counts[place]);
    master->spent_ms = least(master->spent_ms + board->elapsed_ms, ESCAPE_TIME_LIMIT_MS);
    master->expected_ms =
        least(master->expected_ms + board->puzzle->baseline_ms, ESCAPE_TIME_LIMIT_MS);
    if (master->watch.was_frustrated) {
        master->frustrated_count = plus_one(master->frustrated_count);
    }
    if (board->hint_tier > 0 || board->is_eased) {
        master->helped_count = plus_one(master->helped_count);
    }
    if (!game->is_practice && game->chapter + 1 == room_of(game)->chapter_count) {
        master->rooms_completed = plus_one(master->rooms_completed);
    }
}

/* A hosts, and so has seat 0, unless the names say that they have sat the other way round. */
static int player_in(const Story *game, int seat) {
    const escape_couple *couple = &game->terms.couple;
    bool has_swapped = strcmp(game->players[0].name, couple->names[1]) == 0 &&
                       strcmp(game->players[0].name, couple->names[0]) != 0;
    return has_swapped ? 1 - seat : seat;
}

uint32_t learning_approach_of(const Story *game, int seat) {
    return game->terms.couple.approaches[player_in(game, seat)];
}

static uint8_t approach_shown(const Story *game, int seat) {
    const Master *master = &game->master;
    const uint16_t *paces = &master->paces[(size_t)seat * ESCAPE_APPROACH_COUNT];
    const uint8_t *counts = &master->pace_counts[(size_t)seat * ESCAPE_APPROACH_COUNT];
    int sum = 0;
    int count = 0;
    for (int approach = 0; approach < ESCAPE_APPROACH_COUNT; approach++) {
        sum += paces[approach];
        count += counts[approach];
    }
    if (count < LEAST_PUZZLES) {
        return (uint8_t)learning_approach_of(game, seat);
    }
    uint8_t best = ESCAPE_APPROACH_MIXED;
    int best_pace = sum / count * STRENGTH_PERCENT / 100;
    for (int approach = ESCAPE_APPROACH_VISUAL; approach < ESCAPE_APPROACH_COUNT; approach++) {
        if (counts[approach] >= LEAST_OF_A_KIND && paces[approach] / counts[approach] < best_pace) {
            best = (uint8_t)approach;
            best_pace = paces[approach] / counts[approach];
        }
    }
    return best;
}

static uint8_t pattern_shown(const Story *game) {
    const uint16_t *counts = game->master.flag_counts;
    int warm = counts[1];
    int playful = counts[2];
    int competitive = counts[3];
    if (greatest(warm, greatest(playful, competitive)) < LEAST_FLAGS) {
        return game->terms.couple.pattern;
    }
    if (competitive >= LEAST_FLAGS && competitive >= playful) {
        return ESCAPE_PATTERN_COMPETITIVE;
    }
    return playful >= LEAST_FLAGS ? ESCAPE_PATTERN_PLAYFUL : ESCAPE_PATTERN_COLLABORATIVE;
}

/* A pair who were never in trouble have shown nothing of how they bear it. */
static uint8_t tolerance_shown(const Story *game) {
    const Master *master = &game->master;
    if (master->frustrated_count * 4 >= game->solved_count) {
        return ESCAPE_TOLERANCE_LOW;
    }
    if (master->helped_count < LEAST_OF_A_KIND) {
        return game->terms.couple.stress_tolerance;
    }
    return master->frustrated_count == 0 ? ESCAPE_TOLERANCE_HIGH : ESCAPE_TOLERANCE_MEDIUM;
}

escape_couple learning_so_far(const Story *game) {
    escape_couple couple = game->terms.couple;
    couple.pattern = pattern_shown(game);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        couple.approaches[player_in(game, seat)] = approach_shown(game, seat);
    }
    if (game->solved_count >= LEAST_PUZZLES) {
        int balance = watch_balance(game);
        couple.balance = (uint8_t)(player_in(game, 1) == 1 ? balance : 100 - balance);
        couple.stress_tolerance = tolerance_shown(game);
        couple.tier = game->terms.tier;
    }
    return couple;
}

/* ---- The profile ------------------------------------------------------------------------ */

static escape_evening *place_for(escape_profile *profile, int64_t date) {
    escape_evening *evenings = profile->evenings;
    for (int index = 0; index < ESCAPE_PROFILE_EVENINGS; index++) {
        if (evenings[index].date == date || evenings[index].date == 0) {
            return &evenings[index];
        }
    }
    memmove(evenings, evenings + 1, sizeof profile->evenings - sizeof evenings[0]);
    evenings[ESCAPE_PROFILE_EVENINGS - 1] = (escape_evening){.date = 0};
    return &evenings[ESCAPE_PROFILE_EVENINGS - 1];
}

escape_result escape_profile_take_in(escape_profile *profile, const escape_couple *learnt,
                                     const escape_evening *evening) {
    if (profile == NULL || profile->size != sizeof *profile || learnt == NULL || evening == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    escape_couple *kept = &profile->couple;
    if (evening->date == 0 ||
        strncmp(kept->names[0], learnt->names[0], sizeof kept->names[0]) != 0 ||
        strncmp(kept->names[1], learnt->names[1], sizeof kept->names[1]) != 0) {
        return ESCAPE_NOT_NOW;
    }
    escape_evening *place = place_for(profile, evening->date);
    /* An older save of the same evening takes nothing back. */
    if (place->played_seconds > evening->played_seconds) {
        return ESCAPE_NOT_NOW;
    }
    *place = *evening;
    memcpy(kept->approaches, learnt->approaches, sizeof kept->approaches);
    kept->stress_tolerance = learnt->stress_tolerance;
    kept->pattern = learnt->pattern;
    kept->balance = learnt->balance;
    kept->tier = learnt->tier;
    kept->has_coach = learnt->has_coach;
    return ESCAPE_OK;
}

escape_result escape_profile_learn(escape_profile *profile, const escape_game *head) {
    if (profile == NULL || profile->size != sizeof *profile || !is_game(head)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Story *game = (const Story *)head;
    if (head->mode != &STORY_MODE || !game->master.is_on || game->solved_count == 0) {
        return ESCAPE_NOT_NOW;
    }
    escape_couple learnt = learning_so_far(game);
    escape_evening evening = {greatest(learnt.evening, 1), game->master.rooms_completed,
                              game->played_ms / SECOND_MS, game->hints_used, game->terms.tier};
    return escape_profile_take_in(profile, &learnt, &evening);
}

uint32_t escape_profile_tier(const escape_profile *profile) {
    return profile != NULL ? tuner_first_tier(&profile->couple) : ESCAPE_USUAL_TIER;
}
