/* escape prove: the checks, with a row for each puzzle. */
#include "commands.h"

#include "bots/player.h"

#include <stdio.h>
#include <stdlib.h>

static void print_heading(void) {
    printf("%-20s%-40s%-13s%-19s%-20s%s\n", "", "1. by talking", "2. alone", "3. leaks",
           "4. in silence", "5. by the answer");
    printf("%-20s%-12s%-7s%-8s%-7s%-6s%-13s%-9s%-10s%-10s%-10s%-12s%-12s%s\n", "puzzle", "solved",
           "lines", "letters", "moves", "wrong", "solved", "found", "compared", "guessed",
           "replayed", "waited", "muddled", "result");
}

static void print_share(int width, uint32_t part, uint32_t whole) {
    int length = printf("%u/%u ", (unsigned)part, (unsigned)whole);
    printf("%*s", length < width ? width - length : 0, "");
}

static bool print_row(const char *id, const escape_proof *proof) {
    printf("%-20s", id);
    print_share(12, proof->solved, proof->games);
    printf("%-7.1f%-8.0f%-7.1f%-6.2f", (double)proof->sentences / proof->games,
           (double)proof->letters / proof->games, (double)proof->actions / proof->games,
           (double)proof->wrong_verdicts / proof->games);
    print_share(13, proof->lone_solves, proof->lone_tries);
    print_share(9, proof->leaks, proof->redraws);
    printf("%-10llu", (unsigned long long)proof->comparisons);
    print_share(10, proof->guessed, proof->silent_deals);
    print_share(10, proof->replayed, proof->silent_deals);
    print_share(12, proof->led_from_start, proof->games);
    print_share(12, proof->led_from_muddle, proof->games);
    bool holds = true;
    for (uint32_t check = 0; check < ESCAPE_CHECK_COUNT; check++) {
        if ((proof->failed >> check & 1U) != 0) {
            printf("%s%s", holds ? "FAILS: " : ", ", escape_name(ESCAPE_NAMES_CHECK, check));
            holds = false;
        }
    }
    if (proof->unchanged > 0) {
        printf(" (redrawing changed nothing %u times)", (unsigned)proof->unchanged);
    }
    puts(holds ? "ok" : "");
    fflush(stdout);
    return holds;
}

static bool prove(const Options *options, const escape_puzzle *puzzle, void *memory) {
    escape_proof_request request = {.size = sizeof request,
                                    .deal_count = (uint32_t)options->deal_count,
                                    .tier = (uint32_t)options->tier,
                                    .is_personal = options->is_personal,
                                    .puzzle = puzzle,
                                    .player = &BOT_PLAYER};
    escape_puzzle_info info = {.size = sizeof info};
    escape_puzzle_describe(puzzle, &info);
    escape_proof proof = {.size = sizeof proof};
    escape_result result = escape_prove(&request, memory, escape_proof_size(), &proof);
    if (result != ESCAPE_OK) {
        printf("%-20sFAILS: %s\n", info.id, escape_result_message(result));
        return false;
    }
    return print_row(info.id, &proof);
}

int command_prove(const Options *options) {
    void *memory = allocate(escape_proof_size());
    bool all_hold = true;
    print_heading();
    for (uint32_t index = 0; escape_puzzle_at(index) != NULL; index++) {
        if (options->puzzle == NULL || options->puzzle == escape_puzzle_at(index)) {
            all_hold = prove(options, escape_puzzle_at(index), memory) && all_hold;
        }
    }
    free(memory);
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
