/* Reads the arguments, and then the environment for whatever they left out. */
#include "daemon/flags.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

/* What getopt gives for each flag. Only -h has a letter. */
enum {
    FOUND_HELP = 'h',
    FOUND_VERSION = 256,
    FOUND_FIRST_FLAG
};

typedef struct Reading {
    const FlagTable *table;
    void *options;
    FlagSources *sources;
} Reading;

/* ---- Values ----------------------------------------------------------------------------- */

bool flag_complain(const FlagValue *value, const char *problem) {
    fprintf(stderr, "%s: %s %s.\n", value->program, value->source, problem);
    return false;
}

bool flag_read_switch(const FlagValue *value, void *field) {
    static const char *const WORDS[] = {"0", "1", "no", "yes", "false", "true", "off", "on"};
    for (size_t index = 0; index < sizeof WORDS / sizeof *WORDS; index++) {
        if (strcasecmp(value->text, WORDS[index]) == 0) {
            *(bool *)field = index % 2 == 1;
            return true;
        }
    }
    return flag_complain(value, "takes 1 or 0, yes or no, true or false, or on or off");
}

bool flag_read_number(const FlagValue *value, void *field) {
    char *end = NULL;
    int64_t number = strtoll(value->text, &end, 10);
    if (end == value->text || *end != '\0' || number < value->least || number > value->most) {
        fprintf(stderr,
                "%s: %s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\".\n",
                value->program, value->source, value->least, value->most, value->text);
        return false;
    }
    *(int64_t *)field = number;
    return true;
}

bool flag_read_text(const FlagValue *value, void *field) {
    *(const char **)field = value->text;
    return value->text[0] != '\0' || flag_complain(value, "cannot be empty");
}

bool flag_read_path(const FlagValue *value, void *field) {
    size_t length = strlen(value->text);
    if (length == 0 || length >= PATH_MAX) {
        return flag_complain(value, "has a name that is empty or too long");
    }
    memcpy(field, value->text, length + 1);
    return true;
}

static bool set_flag(const Reading *reading, size_t index, const char *text) {
    const Flag *flag = &reading->table->flags[index];
    FlagValue value = {reading->table->program, reading->sources->names[index], text, flag->least,
                       flag->most};
    return flag->read(&value, (char *)reading->options + flag->field);
}

/* ---- The help --------------------------------------------------------------------------- */

static void print_flag(const Flag *flag) {
    char usage[2 * FLAG_SOURCE_SIZE];
    snprintf(usage, sizeof usage, "--%s %s", flag->name,
             flag->argument != NULL ? flag->argument : "");
    if (flag->heading != NULL) {
        printf("\n%s:\n", flag->heading);
    }
    printf("  %-32s %s", usage, flag->help);
    if (flag->usual != NULL) {
        printf(" (%s)", flag->usual);
    }
    putchar('\n');
}

static void print_help(const FlagTable *table) {
    printf("Usage: %s [OPTION]...\n%s\n", table->program, table->purpose);
    size_t index = 0;
    while (index < table->count && !table->flags[index].is_command) {
        print_flag(&table->flags[index++]);
    }
    puts("\nIn place of serving:");
    while (index < table->count) {
        print_flag(&table->flags[index++]);
    }
    print_flag(&(Flag){"help", .help = "print this"});
    print_flag(&(Flag){"version", .help = "print the version"});
    printf("\n%s\n", table->notes);
}

/* ---- The arguments ---------------------------------------------------------------------- */

/* A URL may hold a password, so it is not repeated. */
static void complain_of_stray_word(const char *program, const char *word) {
    if (strchr(word, ':') != NULL) {
        fprintf(stderr, "%s: a URL needs its flag before it. Try %s --help.\n", program, program);
    } else {
        fprintf(stderr, "%s: \"%s\" is not an option. Try %s --help.\n", program, word, program);
    }
}

static FlagsVerdict read_arguments(const Reading *reading, int count, char **arguments) {
    const FlagTable *table = reading->table;
    struct option known[MOST_FLAGS + 3] = {{"help", no_argument, NULL, FOUND_HELP},
                                           {"version", no_argument, NULL, FOUND_VERSION}};
    for (size_t index = 0; index < table->count; index++) {
        const Flag *flag = &table->flags[index];
        int takes = flag->argument != NULL ? required_argument : optional_argument;
        known[2 + index] = (struct option){flag->name, takes, NULL, FOUND_FIRST_FLAG + (int)index};
    }
    int found = 0;
    while ((found = getopt_long(count, arguments, "h", known, NULL)) >= FOUND_FIRST_FLAG) {
        size_t index = found - FOUND_FIRST_FLAG;
        snprintf(reading->sources->names[index], FLAG_SOURCE_SIZE, "--%s",
                 table->flags[index].name);
        if (!set_flag(reading, index, optarg != NULL ? optarg : "yes")) {
            return FLAGS_WRONG;
        }
    }
    if (found == FOUND_HELP) {
        print_help(table);
        return FLAGS_ANSWERED;
    }
    if (found == FOUND_VERSION) {
        printf("%s %s\n", table->program, ESCAPE_VERSION_TEXT);
        return FLAGS_ANSWERED;
    }
    if (found != -1) {
        fprintf(stderr, "Try %s --help.\n", table->program);
        return FLAGS_WRONG;
    }
    if (optind < count) {
        complain_of_stray_word(table->program, arguments[optind]);
        return FLAGS_WRONG;
    }
    return FLAGS_READ;
}

/* ---- The environment -------------------------------------------------------------------- */

static void name_variable(const FlagTable *table, const Flag *flag, char name[FLAG_SOURCE_SIZE]) {
    snprintf(name, FLAG_SOURCE_SIZE, "%s%s", table->variable_prefix, flag->name);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper(*letter));
    }
}

/* Null if it is unset or empty. One that came from a file may have spaces or a CR round it. */
static const char *read_variable(const char *name) {
    const char *text = getenv(name);
    char trimmed[PATH_MAX + 1];
    snprintf(trimmed, sizeof trimmed, "%s", text != NULL ? text + strspn(text, SPACES) : "");
    size_t length = strlen(trimmed);
    while (length > 0 && strchr(SPACES, trimmed[length - 1]) != NULL) {
        trimmed[--length] = '\0';
    }
    /* It is put back so that it lasts, as an argument does. */
    return length > 0 && setenv(name, trimmed, 1) == 0 ? getenv(name) : NULL;
}

/* For each flag that was not given: its variable, or else its usual value. */
static bool read_environment(const Reading *reading) {
    for (size_t index = 0; index < reading->table->count; index++) {
        const Flag *flag = &reading->table->flags[index];
        char *source = reading->sources->names[index];
        if (source[0] != '\0' || flag->is_command) {
            continue;
        }
        name_variable(reading->table, flag, source);
        const char *text = read_variable(source);
        if (text == NULL) {
            snprintf(source, FLAG_SOURCE_SIZE, "--%s", flag->name);
            text = flag->usual;
        }
        if (text != NULL && !set_flag(reading, index, text)) {
            return false;
        }
    }
    return true;
}

FlagsVerdict flags_read(const FlagTable *table, int count, char **arguments, void *options,
                        FlagSources *sources) {
    memset(sources, 0, sizeof *sources);
    Reading reading = {table, options, sources};
    FlagsVerdict verdict = read_arguments(&reading, count, arguments);
    return verdict == FLAGS_READ && !read_environment(&reading) ? FLAGS_WRONG : verdict;
}

const char *flags_source(const FlagTable *table, const FlagSources *sources, const char *name) {
    size_t index = 0;
    while (strcmp(table->flags[index].name, name) != 0) {
        index++;
    }
    return sources->names[index];
}
