/* Simulates Trials for three players, and times its actions. See docs/reference/trials.md. */
#include "bots/trials/player.h"
#include "library/rigging.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    TRIAL_COUNT = 2000, /* for each figure */
    TIMED_ROUNDS = 6000,
    SAMPLE_LIMIT = 100000,
    TARGET_NS = 5000
};

static const Ability *const PLAYERS[] = {&WEAK_PLAYER, &MIDDLING_PLAYER, &STRONG_PLAYER};

static const char *id_of(int kind) {
    static escape_kind_standing standing = {.size = sizeof standing};
    escape_ladder_standing(escape_trials_ladder(rigged_game((Rig){0}, 0)), (uint32_t)kind,
                           &standing);
    return standing.id;
}

static void print_rate(const Ability *ability, Rig rig) {
    int wins = count_simulated_wins(ability, rig, TRIAL_COUNT);
    if (wins < 0) {
        printf(" |");
    } else {
        printf(" %.1f |", 100.0 * wins / TRIAL_COUNT);
    }
}

static void print_tiers(void) {
    printf("Percent won, of %d trials each, with no hint or token.\n\n|", TRIAL_COUNT);
    for (int index = 0; index < COUNT_OF(PLAYERS); index++) {
        printf(" | %s: easy | medium | hard", PLAYERS[index]->name);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        printf("\n| `%s` |", id_of(kind));
        for (int index = 0; index < COUNT_OF(PLAYERS); index++) {
            for (uint32_t tier = 0; tier < ESCAPE_TIER_COUNT; tier++) {
                print_rate(PLAYERS[index], (Rig){.kind = kind, .tier = tier});
            }
        }
    }
}

static void print_helps(const Ability *ability) {
    static const uint32_t TOKENS[] = {ESCAPE_TOKEN_FOCUS, ESCAPE_TOKEN_FORESIGHT,
                                      ESCAPE_TOKEN_STABILIZER, ESCAPE_TOKEN_FILTER_BOOST};
    printf("\n\nThe %s player at Hard. A token that would be refused is left blank.\n\n"
           "| | alone | one hint | two hints | Focus | Foresight | Stabilizer | Filter Boost |",
           ability->name);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        printf("\n| `%s` |", id_of(kind));
        for (uint32_t level = 0; level <= ESCAPE_HINT_LEVELS; level++) {
            print_rate(ability, (Rig){kind, ESCAPE_TIER_HARD, level, ESCAPE_TOKEN_NONE});
        }
        for (int index = 0; index < COUNT_OF(TOKENS); index++) {
            print_rate(ability, (Rig){kind, ESCAPE_TIER_HARD, 0, TOKENS[index]});
        }
    }
}

static void print_care(void) {
    printf("\n\nRisk.\n\n| | easy | medium | hard |");
    for (int care_percent = 0; care_percent <= 100; care_percent += 100) {
        printf("\n| %s |", care_percent == 0 ? "by chance" : "with care");
        for (uint32_t tier = 0; tier < ESCAPE_TIER_COUNT; tier++) {
            print_rate(&(Ability){.care_percent = care_percent},
                       (Rig){.kind = RISK_KIND, .tier = tier});
        }
    }
}

/* ---- Speed ------------------------------------------------------------------------------ */

typedef struct Stopwatch {
    escape_game *twin; /* is given each action after the player's own game has been */
    void *view_memory;
    int count;
    int64_t spans_ns[SAMPLE_LIMIT];
} Stopwatch;

static int64_t now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

static void time_action(void *context, const escape_view *before, const escape_action *action) {
    Stopwatch *stopwatch = context;
    escape_game *twin = stopwatch->twin;
    escape_view_request request = {.size = sizeof request};
    const escape_view *view = NULL;
    escape_game_advance(twin, before->time_ms);
    int64_t start_ns = now_ns();
    if (escape_game_apply(twin, action) != ESCAPE_OK ||
        escape_game_view(twin, &request, stopwatch->view_memory, escape_view_size(twin), &view) !=
            ESCAPE_OK) {
        fputs("An action could not be repeated.\n", stderr);
        exit(EXIT_FAILURE);
    }
    if (stopwatch->count < SAMPLE_LIMIT) {
        stopwatch->spans_ns[stopwatch->count++] = now_ns() - start_ns;
    }
}

static int compare_spans(const void *first, const void *second) {
    int64_t gap_ns = *(const int64_t *)first - *(const int64_t *)second;
    return (gap_ns > 0) - (gap_ns < 0);
}

static void print_speed(void) {
    static Stopwatch stopwatch;
    SoloPlayer player = {.ability = MIDDLING_PLAYER,
                         .game = rigged_game((Rig){0}, 1),
                         .view_memory = malloc(escape_view_size(NULL)),
                         .acted = time_action,
                         .context = &stopwatch};
    void *twin = malloc(escape_game_size(NULL));
    stopwatch.view_memory = malloc(escape_view_size(NULL));
    if (twin == NULL) {
        exit(EXIT_FAILURE);
    }
    stopwatch.twin = memcpy(twin, player.game, escape_game_size(NULL));
    int wins = 0;
    for (int round = 0; round < TIMED_ROUNDS && solo_play_round(&player); round++) {
        escape_trial_result result = {.size = sizeof result};
        escape_trials_result(player.game, &result);
        wins += (int)result.success;
    }
    qsort(stopwatch.spans_ns, (size_t)stopwatch.count, sizeof(int64_t), compare_spans);
    int64_t median_ns = stopwatch.spans_ns[stopwatch.count / 2];
    int64_t slow_ns = stopwatch.spans_ns[stopwatch.count * 99 / 100];
    printf(
        "\n\nThe demo's player won %d of %d trials. Its %d actions, each timed once with its view:"
        "\nmedian %.2f microseconds, 99th percentile %.2f; target (5) %s.\n",
        wins, TIMED_ROUNDS, stopwatch.count, (double)median_ns / 1000, (double)slow_ns / 1000,
        median_ns <= TARGET_NS ? "met" : "MISSED");
    free(twin);
    free(stopwatch.view_memory);
    free(player.view_memory);
}

int main(void) {
    print_tiers();
    print_helps(&MIDDLING_PLAYER);
    print_care();
    print_speed();
    return EXIT_SUCCESS;
}
