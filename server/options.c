/* Reads the flags and the environment, and finds the default database. */
#include "options.h"

#include "common/installed.h"
#include "flags.h"
#include "store/store.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    SOURCE_SIZE = 48,
    FIRST_FLAG = 256 /* what getopt gives for it, which is no letter */
};

typedef struct Reading {
    Options *options;
    char sources[MOST_FLAGS][SOURCE_SIZE]; /* what has set each flag, or "" */
} Reading;

static bool set_flag(Reading *reading, size_t index, const char *text) {
    const Flag *flag = &FLAGS[index];
    FlagValue value = {reading->sources[index], text, flag->least, flag->most};
    return flag->read(&value, (char *)reading->options + flag->field);
}

static bool read_arguments(Reading *reading, int count, char **arguments) {
    struct option known[MOST_FLAGS + 1] = {0};
    for (size_t index = 0; index < FLAG_COUNT; index++) {
        int takes = FLAGS[index].argument != NULL ? required_argument : optional_argument;
        known[index] = (struct option){FLAGS[index].name, takes, NULL, FIRST_FLAG + (int)index};
    }
    int found = 0;
    while ((found = getopt_long(count, arguments, "h", known, NULL)) >= FIRST_FLAG) {
        size_t index = found - FIRST_FLAG;
        snprintf(reading->sources[index], SOURCE_SIZE, "--%s", FLAGS[index].name);
        if (!set_flag(reading, index, optarg != NULL ? optarg : "yes")) {
            return false;
        }
    }
    if (found == 'h') {
        reading->options->wants_help = true;
    } else if (found != -1) {
        fputs("Try escape-server --help.\n", stderr);
        return false;
    } else if (optind < count && strchr(arguments[optind], ':') != NULL) {
        fputs("escape-server: a URL needs its flag before it, such as --db.\n", stderr);
        return false;
    } else if (optind < count) {
        fprintf(stderr, "escape-server: \"%s\" is not an option. Try escape-server --help.\n",
                arguments[optind]);
        return false;
    }
    return true;
}

static void name_variable(const Flag *flag, char name[SOURCE_SIZE]) {
    snprintf(name, SOURCE_SIZE, "ESCAPE_%s", flag->name);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper(*letter));
    }
}

/* Null if it is unset or empty. One that came from a file may have spaces or a CR round it. */
static const char *read_variable(const char *name) {
    const char *text = getenv(name);
    if (text == NULL) {
        return NULL;
    }
    char trimmed[PATH_MAX + 1];
    size_t length = 0;
    snprintf(trimmed, sizeof trimmed, "%s", text + strspn(text, " \t\r\n"));
    for (length = strlen(trimmed); length > 0 && isspace((unsigned char)trimmed[length - 1]);) {
        trimmed[--length] = '\0';
    }
    /* It is put back so that it lasts, as an argument does. */
    return length > 0 && setenv(name, trimmed, 1) == 0 ? getenv(name) : NULL;
}

/* For each flag that was not given: its variable, or else its usual value. */
static bool read_environment(Reading *reading) {
    for (size_t index = 0; index < FLAG_COUNT; index++) {
        const Flag *flag = &FLAGS[index];
        char *source = reading->sources[index];
        if (source[0] != '\0' || flag->is_command) {
            continue;
        }
        name_variable(flag, source);
        const char *text = read_variable(source);
        if (text == NULL) {
            snprintf(source, SOURCE_SIZE, "--%s", flag->name);
            text = flag->usual;
        }
        if (text != NULL && !set_flag(reading, index, text)) {
            return false;
        }
    }
    return true;
}

static const char *source_of(const Reading *reading, const char *name) {
    size_t index = 0;
    while (strcmp(FLAGS[index].name, name) != 0) {
        index++;
    }
    return reading->sources[index];
}

static bool do_flags_agree(const Reading *reading) {
    const Options *options = reading->options;
    const char *tunnel = source_of(reading, "tunnel");
    bool has_certificate = options->certificate[0] != '\0';
    if (has_certificate != (options->key[0] != '\0')) {
        fprintf(stderr, "escape-server: %s and %s go together. One file may be named for both.\n",
                source_of(reading, "tls-cert"), source_of(reading, "tls-key"));
    } else if (options->wants_tunnel && options->public_address.host[0] != '\0') {
        fprintf(stderr,
                "escape-server: choose one of %s and %s: a tunnel brings its own address.\n",
                tunnel, source_of(reading, "public-url"));
    } else if (options->wants_tunnel && has_certificate) {
        fprintf(stderr,
                "escape-server: choose one of %s and %s: a tunnel brings its own certificate.\n",
                tunnel, source_of(reading, "tls-cert"));
    } else if (options->backup[0] != '\0' && store_is_shared(options->database)) {
        fputs("escape-server: --backup copies an SQLite file. For PostgreSQL, use pg_dump.\n",
              stderr);
    } else if (options->copied_file[0] != '\0' &&
               (!store_is_shared(options->database) || store_is_shared(options->copied_file))) {
        fputs("escape-server: --copy-from takes an SQLite file, and needs a postgresql:// URL in "
              "--db.\n",
              stderr);
    } else {
        return true;
    }
    return false;
}

static bool make_folders_above(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
            fprintf(stderr, "escape-server: cannot make %s: %s. Name a file with --db.\n", path,
                    strerror(errno));
            return false;
        }
        *slash = '/';
    }
    return true;
}

static bool choose_default_database(Options *options) {
    const char *data_home = getenv("XDG_DATA_HOME");
    bool has_data_home = data_home != NULL && data_home[0] == '/';
    const char *base = has_data_home ? data_home : getenv("HOME");
    if (base == NULL || base[0] == '\0' ||
        snprintf(options->database, sizeof options->database, "%s%s/escape-together/server.db",
                 base, has_data_home ? "" : "/.local/share") >= (int)sizeof options->database) {
        fputs("escape-server: there is no home folder to keep rooms in. Name a file with --db.\n",
              stderr);
        return false;
    }
    return make_folders_above(options->database);
}

OptionsVerdict options_read(int count, char **arguments, Options *options) {
    *options = (Options){0};
    installed_folder("web", options->web_folder, sizeof options->web_folder);
    Reading reading = {.options = options};
    if (!read_arguments(&reading, count, arguments)) {
        return OPTIONS_WRONG;
    }
    if (options->wants_help) {
        flags_print_help();
        return OPTIONS_ANSWERED;
    }
    if (options->wants_version) {
        puts("escape-server " ESCAPE_VERSION_TEXT);
        return OPTIONS_ANSWERED;
    }
    bool is_read = read_environment(&reading) && do_flags_agree(&reading) &&
                   model_options_finish(&options->model) &&
                   (options->database[0] != '\0' || choose_default_database(options));
    return is_read ? OPTIONS_RUN : OPTIONS_WRONG;
}
