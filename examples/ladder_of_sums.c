/* The ladder on a puzzle of its own: mental arithmetic, with tiers, hints, tokens and a save.
 * Type each answer, or "q" to give up and stop. Give a file's name to keep your progress. */
#include <escape/trials.h>

#include <stdio.h>
#include <stdlib.h>

static const escape_ladder_kind SUMS = {
    .size = sizeof SUMS,
    .id = "sums",
    .tokens = {ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_FORESIGHT), ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_FORESIGHT),
               ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_FORESIGHT) | ESCAPE_TOKEN_BIT(ESCAPE_TOKEN_NULL_DEBT)},
};
static const escape_ladder_setup SETUP = {.size = sizeof SETUP, .kind_count = 1, .kinds = &SUMS};

/* Spends the oldest token if it is any use here, and otherwise lets it go. */
static escape_trial_terms begin(escape_ladder *ladder) {
    escape_ladder_progress progress = {.size = sizeof progress};
    escape_trial_terms terms = {.size = sizeof terms};
    escape_ladder_status(ladder, &progress);
    uint32_t token = progress.tokens[0];
    if (escape_ladder_begin(ladder, 0, token, ESCAPE_TOKEN_FORESIGHT, &terms) != ESCAPE_OK) {
        escape_ladder_discard(ladder, token);
        escape_ladder_begin(ladder, 0, ESCAPE_TOKEN_NONE, ESCAPE_TOKEN_NONE, &terms);
    }
    return terms;
}

/* The puzzle, which needs only the terms. */
static uint32_t ask(escape_trial_terms terms) {
    static const int LARGEST[ESCAPE_TIER_COUNT] = {9, 19, 99};
    int first = 2 + rand() % (LARGEST[terms.tier] - 1);
    int second = 2 + rand() % (LARGEST[terms.tier] - 1);
    int answer = first * second;
    if (terms.hint_level >= 1) {
        printf("It ends in %d. ", answer % 10);
    }
    if (terms.hint_level >= 2) {
        printf("It is under %d. ", answer / 20 * 20 + 20);
    }
    printf("What is %d times %d?\n", first, second);
    char line[32];
    if (fflush(stdout) != 0 || fgets(line, sizeof line, stdin) == NULL || line[0] == 'q') {
        return ESCAPE_OUTCOME_ABANDONED;
    }
    return strtol(line, NULL, 10) == answer ? ESCAPE_OUTCOME_SUCCESS : ESCAPE_OUTCOME_FAILURE;
}

static void play(escape_ladder *ladder) {
    for (uint32_t outcome = ESCAPE_OUTCOME_SUCCESS; outcome != ESCAPE_OUTCOME_ABANDONED;) {
        outcome = ask(begin(ladder));
        escape_trial_result result = {.size = sizeof result};
        escape_ladder_report(ladder, outcome, 0, &result);
        printf("%s: %u growth, token %s. Next: %s.\n", result.success ? "Right" : "Missed",
               (unsigned)result.growth_reward, escape_name(ESCAPE_NAMES_TOKEN, result.token),
               escape_name(ESCAPE_NAMES_TIER, result.next_tier));
        if (outcome == ESCAPE_OUTCOME_FAILURE && escape_ladder_reflect(ladder, 0) == ESCAPE_OK) {
            puts("You reflect, and gain a hint.");
        }
    }
}

int main(int count, char **arguments) {
    static uint8_t save[ESCAPE_LADDER_SAVE_BYTES];
    FILE *file = count > 1 ? fopen(arguments[1], "rb") : NULL;
    size_t length = file != NULL ? fread(save, 1, sizeof save, file) : 0;
    size_t size = escape_ladder_size();
    void *memory = malloc(size);
    escape_ladder *ladder = NULL;
    escape_result result = file != NULL
                               ? escape_ladder_load(&SETUP, save, length, memory, size, &ladder)
                               : escape_ladder_create(&SETUP, memory, size, &ladder);
    if (file != NULL) {
        fclose(file);
    }
    if (result == ESCAPE_OK) {
        play(ladder);
        result = escape_ladder_save(ladder, save, sizeof save, &length);
    }
    free(memory);
    if (result != ESCAPE_OK) {
        fprintf(stderr, "%s\n", escape_result_message(result));
        return EXIT_FAILURE;
    }
    file = count > 1 ? fopen(arguments[1], "wb") : NULL;
    if (count > 1 &&
        (file == NULL || fwrite(save, 1, length, file) < length || fclose(file) != 0)) {
        perror(arguments[1]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
