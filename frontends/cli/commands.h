/* The commands of the escape tool. Each returns the program's exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <escape/escape.h>

#include <stdbool.h>

enum {
    EXIT_USAGE = 2
};

typedef struct Options {
    bool has_seed;
    uint64_t seed;
    int deal_count;
    const escape_puzzle *puzzle; /* the one to check, or null for all */
    const char *path;            /* the recording to write or to read, or null */
} Options;

int command_list(const Options *options);
int command_demo(const Options *options);
int command_prove(const Options *options);
int command_replay(const Options *options);

/* Memory, or the end of the program. */
void *allocate(size_t size);

/* Prints "escape: PATH: REASON", and returns EXIT_FAILURE. */
int report_file(const char *path, const char *reason);

/* Prints the line that ends a demo and its replay alike. */
void print_outcome(const escape_game *game);

#endif
