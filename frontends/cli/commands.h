/* The commands of the escape tool. Each returns the program's exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <escape/escape.h>

#include <stdbool.h>
#include <stdio.h>

enum {
    EXIT_USAGE = 2
};

typedef struct Options {
    bool has_mode;
    bool has_seed;
    bool has_rounds;
    bool has_rotation;
    const char *jigsaw_flag; /* the start of a refusal, if one was given that only Nook takes */
    uint32_t mode;
    uint64_t seed;
    int round_count;
    int piece_count;
    int deal_count;
    int tier;
    bool is_personal;
    const escape_puzzle *puzzle; /* the one to check, or null for all */
    const char *path;            /* the recording to write or to read, or null */
} Options;

int command_list(const Options *options);
int command_demo(const Options *options);
int command_prove(const Options *options);
int command_replay(const Options *options);

/* Each returns whether its game was played to the end. The recording may be null. */
bool demo_story(const Options *options, FILE *recording);
bool demo_trials(const Options *options, FILE *recording);
bool demo_nook(const Options *options, FILE *recording);

/* These do nothing without a recording. */
typedef escape_result WriteGame(const escape_game *game, uint8_t *buffer, size_t capacity,
                                size_t *length);
void record_game(FILE *recording, const escape_game *game, WriteGame *write);
void record_action(FILE *recording, int64_t time_ms, const escape_action *action);

/* Memory, or the end of the program. */
void *allocate(size_t size);

/* Prints "escape: PATH: REASON", and returns EXIT_FAILURE. */
int report_file(const char *path, const char *reason);

/* Prints the line that ends a demo and its replay alike. */
void print_outcome(const escape_game *game);

#endif
