/* escape prove: the checks, with a row for each puzzle. */
#include "commands.h"

#include "bots/proof/proof.h"

#include <stdio.h>
#include <stdlib.h>

static void print_heading(void) {
    printf("%-20s%-40s%-13s%-19s%-20s%s\n", "", "1. by talking", "2. alone", "3. leaks",
           "4. in silence", "5. by the answer");
    printf("%-20s%-12s%-7s%-8s%-7s%-6s%-13s%-9s%-10s%-10s%-10s%-12s%-12s%s\n", "puzzle", "solved",
           "lines", "letters", "moves", "wrong", "solved", "found", "compared", "guessed",
           "replayed", "waited", "muddled", "result");
}

static void print_share(int width, int part, int whole) {
    int length = printf("%d/%d ", part, whole);
    printf("%*s", length < width ? width - length : 0, "");
}

static bool print_row(const char *id, const Proof *proof) {
    printf("%-20s", id);
    print_share(12, proof->solved, proof->games);
    printf("%-7.1f%-8.0f%-7.1f%-6.2f", (double)proof->sentences / proof->games,
           (double)proof->letters / proof->games, (double)proof->actions / proof->games,
           (double)proof->wrong_verdicts / proof->games);
    print_share(13, proof->lone_solves, proof->lone_tries);
    print_share(9, proof->leaks, proof->redraws);
    printf("%-10d", proof->comparisons);
    print_share(10, proof->guessed, proof->silent_deals);
    print_share(10, proof->replayed, proof->silent_deals);
    print_share(12, proof->led_from_start, proof->games);
    print_share(12, proof->led_from_muddle, proof->games);
    bool holds = true;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        if (!proof_holds(proof, check)) {
            printf("%s%s", holds ? "FAILS: " : ", ", check_name(check));
            holds = false;
        }
    }
    if (proof->unchanged > 0) {
        printf(" (redrawing changed nothing %d times)", proof->unchanged);
    }
    puts(holds ? "ok" : "");
    fflush(stdout);
    return holds;
}

int command_prove(const Options *options) {
    void *memory = allocate(proof_memory_size());
    Dealing dealing = {options->deal_count, (uint32_t)options->tier, options->is_personal};
    bool all_hold = true;
    print_heading();
    escape_puzzle_info info = {.size = sizeof info};
    for (uint32_t index = 0; escape_puzzle_describe(escape_puzzle_at(index), &info) == ESCAPE_OK;
         index++) {
        if (options->puzzle == NULL || options->puzzle == escape_puzzle_at(index)) {
            Proof proof = prove(escape_puzzle_at(index), NULL, dealing, memory);
            all_hold = print_row(info.id, &proof) && all_hold;
        }
    }
    free(memory);
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
