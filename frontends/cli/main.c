/* escape: lists the puzzles, has bots play them, checks them, and plays recordings back. */
#include "commands.h"

#include "json/terms.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    DEFAULT_DEALS = 100,
    MOST_DEALS = 100000,
    DEFAULT_ROUNDS = 20,
    MOST_ROUNDS = 100000,
    MOST_RECORDED_ROUNDS = 20000, /* which leaves a recording well under what `replay` opens */
    DEFAULT_PIECES = 48,
    FLAG_LIMIT = 6
};

static const char USAGE[] =
    "Usage: escape COMMAND\n"
    "\n"
    "  list                             print each puzzle's id\n"
    "  demo [--seed N] [--record FILE]  watch two bots play Story, or the Remix of a seed\n"
    "  demo --mode trials [--rounds N] [--seed N] [--record FILE]\n"
    "                                   a bot plays Trials, and prints a line of JSON for each\n"
    "                                   (from 1 to 100000 rounds; the default is 20)\n"
    "  demo --mode nook [--pieces N] [--rotation on] [--seed N] [--record FILE]\n"
    "                                   a bot does a jigsaw with a mouse\n"
    "                                   (from 2 to 1000 pieces; the default is 48)\n"
    "  prove [--deals N] [--puzzle ID] [--tier 1-5] [--personal on]\n"
    "                                   check that each puzzle needs two players who talk\n"
    "                                   (N is from 1 to 100000; the default is 100)\n"
    "  replay FILE                      play a recording back, and check its hash\n"
    "\n"
    "The exit status is 0 for success, 1 for a failed check or a bad file, 2 for bad usage.\n";

typedef struct Command {
    const char *name;
    int (*run)(const Options *options);
    const char *flags[FLAG_LIMIT];
    bool needs_file;
} Command;

static const Command COMMANDS[] = {
    {"list", command_list, {NULL}, false},
    {"demo",
     command_demo,
     {"--seed", "--record", "--mode", "--rounds", "--pieces", "--rotation"},
     false},
    {"prove", command_prove, {"--deals", "--puzzle", "--tier", "--personal"}, false},
    {"replay", command_replay, {NULL}, true},
};

/* An argument may hold control characters, which must not reach the terminal. */
static void print_argument(const char *argument) {
    for (; *argument != '\0'; argument++) {
        fputc((unsigned char)*argument < ' ' || *argument == '\x7F' ? '?' : *argument, stderr);
    }
}

static bool refuse(const char *reason, const char *argument) {
    fprintf(stderr, "escape: %s '", reason);
    print_argument(argument);
    fputs("'. Try 'escape --help'.\n", stderr);
    return false;
}

int report_file(const char *path, const char *reason) {
    fputs("escape: ", stderr);
    print_argument(path);
    fprintf(stderr, ": %s\n", reason);
    return EXIT_FAILURE;
}

void *allocate(size_t size) {
    void *memory = malloc(size);
    if (memory == NULL) {
        fputs("escape: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void print_outcome(const escape_game *game) {
    escape_status status = {.size = sizeof status};
    escape_game_status(game, &status);
    escape_ladder_progress progress = {.size = sizeof progress};
    if (escape_ladder_status(escape_trials_ladder(game), &progress) == ESCAPE_OK) {
        printf("trials %" PRIu32 " growth %" PRIu32 " hash %016" PRIx64 "\n", progress.trial_count,
               progress.growth, escape_game_hash(game));
        return;
    }
    escape_nook_progress jigsaw = {.size = sizeof jigsaw};
    if (escape_nook_status(game, &jigsaw) == ESCAPE_OK) {
        printf("placed %" PRIu32 "/%" PRIu32 " hash %016" PRIx64 "\n", jigsaw.placed_count,
               jigsaw.piece_count, escape_game_hash(game));
        return;
    }
    printf("solved %" PRIu32 "/%" PRIu32 " hash %016" PRIx64 "\n", status.solved_count,
           status.puzzle_count, escape_game_hash(game));
}

int command_list(const Options *options) {
    (void)options;
    escape_puzzle_info info = {.size = sizeof info};
    for (uint32_t index = 0; escape_puzzle_describe(escape_puzzle_at(index), &info) == ESCAPE_OK;
         index++) {
        puts(info.id);
    }
    return EXIT_SUCCESS;
}

static bool read_mode(const char *value, Options *options) {
    static const char *const MODES[] = {[ESCAPE_MODE_STORY] = "story",
                                        [ESCAPE_MODE_REMIX] = "remix",
                                        [ESCAPE_MODE_TRIALS] = "trials",
                                        [ESCAPE_MODE_NOOK] = "nook"};
    for (uint32_t mode = 0; mode < sizeof MODES / sizeof MODES[0]; mode++) {
        if (strcasecmp(value, MODES[mode]) == 0) {
            options->has_mode = true;
            options->mode = mode;
            return true;
        }
    }
    return refuse("--mode takes story, remix, trials or nook, not", value);
}

static bool read_count(const char *value, uint64_t most, int *count) {
    uint64_t number = 0;
    bool is_count = terms_read_number(value, &number) && number >= 1 && number <= most;
    *count = is_count ? (int)number : 0;
    return is_count;
}

static bool read_switch(const char *value, bool *is_on) {
    *is_on = strcasecmp(value, "on") == 0;
    return *is_on || strcasecmp(value, "off") == 0;
}

static bool read_flag(const char *flag, const char *value, Options *options) {
    if (strcmp(flag, "--mode") == 0) {
        return read_mode(value, options);
    }
    if (strcmp(flag, "--rounds") == 0) {
        options->has_rounds = true;
        return read_count(value, MOST_ROUNDS, &options->round_count) ||
               refuse("--rounds takes a whole number from 1 to 100000, not", value);
    }
    if (strcmp(flag, "--pieces") == 0) {
        options->jigsaw_flag = "--pieces needs";
        return (read_count(value, ESCAPE_NOOK_MOST_PIECES, &options->piece_count) &&
                options->piece_count >= ESCAPE_NOOK_LEAST_PIECES) ||
               refuse("--pieces takes a whole number from 2 to 1000, not", value);
    }
    if (strcmp(flag, "--rotation") == 0) {
        options->jigsaw_flag = "--rotation needs";
        return read_switch(value, &options->has_rotation) ||
               refuse("--rotation takes on or off, not", value);
    }
    if (strcmp(flag, "--tier") == 0) {
        return read_count(value, ESCAPE_HARDEST_TIER, &options->tier) ||
               refuse("--tier takes a whole number from 1 to 5, not", value);
    }
    if (strcmp(flag, "--personal") == 0) {
        return read_switch(value, &options->is_personal) ||
               refuse("--personal takes on or off, not", value);
    }
    if (strcmp(flag, "--record") == 0) {
        options->path = value;
        return true;
    }
    if (strcmp(flag, "--seed") == 0) {
        options->has_seed = true;
        return terms_read_seed(value, &options->seed) == NULL ||
               refuse("--seed takes a whole number from 0 to 18446744073709551615, not", value);
    }
    if (strcmp(flag, "--puzzle") == 0) {
        options->puzzle = escape_puzzle_find(value);
        return options->puzzle != NULL ||
               refuse("--puzzle takes an id that 'escape list' prints, not", value);
    }
    return read_count(value, MOST_DEALS, &options->deal_count) ||
           refuse("--deals takes a whole number from 1 to 100000, not", value);
}

/* A seed with no mode asks for its Remix. */
static bool settle_mode(Options *options) {
    if (options->has_seed && !options->has_mode) {
        options->mode = ESCAPE_MODE_REMIX;
    }
    if (options->has_seed && options->mode == ESCAPE_MODE_STORY) {
        return refuse("Story is the same every time, so --seed does not go with", "--mode story");
    }
    if (options->path != NULL && options->round_count > MOST_RECORDED_ROUNDS) {
        return refuse("at most 20000 rounds fit a recording, so ask for fewer or leave out",
                      "--record");
    }
    if (options->jigsaw_flag != NULL && options->mode != ESCAPE_MODE_NOOK) {
        return refuse(options->jigsaw_flag, "--mode nook");
    }
    return !options->has_rounds || options->mode == ESCAPE_MODE_TRIALS ||
           refuse("--rounds needs", "--mode trials");
}

/* The command's flag that an argument is, as "--flag" or "--flag=VALUE"; or null. */
static const char *flag_of(const Command *command, const char *argument) {
    size_t length = strcspn(argument, "=");
    for (int index = 0; index < FLAG_LIMIT && command->flags[index] != NULL; index++) {
        const char *flag = command->flags[index];
        if (strlen(flag) == length && strncmp(flag, argument, length) == 0) {
            return flag;
        }
    }
    return NULL;
}

static bool read_options(const Command *command, char **arguments, Options *options) {
    for (; *arguments != NULL; arguments++) {
        const char *flag = flag_of(command, *arguments);
        if (flag != NULL) {
            const char *equals = strchr(*arguments, '=');
            const char *value = equals != NULL ? equals + 1 : *++arguments;
            if (value == NULL) {
                return refuse("a value must follow", flag);
            }
            if (!read_flag(flag, value, options)) {
                return false;
            }
        } else if ((*arguments)[0] == '-') {
            return refuse("unknown flag", *arguments);
        } else if (command->needs_file && options->path == NULL) {
            options->path = *arguments;
        } else {
            return refuse("unexpected argument", *arguments);
        }
    }
    return !command->needs_file || options->path != NULL ||
           refuse("a file must follow", command->name);
}

static int run(const Command *command, char **arguments) {
    Options options = {
        .deal_count = DEFAULT_DEALS, .round_count = DEFAULT_ROUNDS, .piece_count = DEFAULT_PIECES};
    if (!read_options(command, arguments, &options) || !settle_mode(&options)) {
        return EXIT_USAGE;
    }
    int status = command->run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return report_file("standard output", strerror(errno));
    }
    return status;
}

int main(int count, char **arguments) {
    for (int index = 1; index < count; index++) {
        if (strcmp(arguments[index], "--help") == 0 || strcmp(arguments[index], "-h") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
    }
    if (count < 2) {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }
    for (size_t index = 0; index < sizeof COMMANDS / sizeof COMMANDS[0]; index++) {
        if (strcmp(arguments[1], COMMANDS[index].name) == 0) {
            return run(&COMMANDS[index], arguments + 2);
        }
    }
    refuse("unknown command", arguments[1]);
    return EXIT_USAGE;
}
