/* One table gives each setting its flag, its variable, its default and its line of help. */
#include "ssh/options.h"

#include "common/invitation.h"

#include <ctype.h>
#include <getopt.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2,
    NAME_SIZE = 48,
    FLAG_COLUMNS = 29,
    DAY_SECONDS = 24 * 60 * 60
};

typedef struct Setting {
    const char *name;
    const char *value_name;
    const char *usual; /* or null */
    const char *help;
    /* Gives null, or a sentence that says what is wrong. A number has the last three instead. */
    const char *(*read)(Options *options, const char *text);
    size_t offset;
    int64_t least;
    int64_t most;
} Setting;

static const char *read_host(Options *options, const char *text) {
    options->host = text;
    return text[0] != '\0' ? NULL : "Give an address, such as 0.0.0.0.";
}

static const char *read_server(Options *options, const char *text) {
    char url[SERVER_URL_SIZE];
    const char *problem = invitation_read_server(text, url);
    if (problem == NULL) {
        address_read(url, &options->server);
    }
    return problem;
}

static const char *read_data(Options *options, const char *text) {
    snprintf(options->data.text, sizeof options->data.text, "%s", text);
    return text[0] != '\0' && strlen(text) < PATH_MAX / 2 ? NULL : "The name is empty or too long.";
}

static const char *read_public_address(Options *options, const char *text) {
    Address *address = &options->public_address;
    const char *rest = address_read(text, address);
    if (rest == NULL || rest[0] != '\0' || strchr(text, '/') != NULL) {
        return "Give a host, and perhaps a port, such as game.example or game.example:22.";
    }
    address->port = text[strlen(address->host)] == ':' ? address->port : 0;
    return NULL;
}

#define NUMBER(field, from, to) .offset = offsetof(Options, field), .least = (from), .most = (to)

static const Setting SETTINGS[] = {
    {"host", "HOST", "127.0.0.1", "listen here; 0.0.0.0 lets other computers in",
     .read = read_host},
    {"port", "PORT", "7448", "listen on this port; 0 picks a free one",
     NUMBER(port, 0, UINT16_MAX)},
    {"server", "URL", "http://127.0.0.1:7447", "play on this escape-server", .read = read_server},
    {"data", "FOLDER", NULL, "keep the host key and the guests' files here", .read = read_data},
    {"public-address", "HOST[:PORT]", NULL, "give partners this, if a router or a name leads here",
     .read = read_public_address},
    {"max-connections", "COUNT", "100", "serve this many at once",
     NUMBER(connection_limit, 1, 4000)},
    {"max-per-address", "COUNT", "8", "and this many from one address",
     NUMBER(address_limit, 1, 4000)},
    {"login-time", "SECONDS", "60", "wait this long for a guest to come in",
     NUMBER(login_seconds, 1, DAY_SECONDS)},
    {"idle-time", "SECONDS", "1800", "and this long for a key press",
     NUMBER(idle_seconds, 1, DAY_SECONDS)},
    {"stall-time", "SECONDS", "60", "and this long for unsent output to be read",
     NUMBER(stall_seconds, 1, DAY_SECONDS)},
    {"max-storage", "KILOBYTES", "8192", "let each guest keep this much",
     NUMBER(storage_kilobytes, 1, INT32_MAX / 1024)},
    {"max-guests", "COUNT", "1000", "remember this many keys", NUMBER(guest_limit, 0, 100000)},
    {"keep-days", "DAYS", "90", "for this long after their last visit",
     NUMBER(kept_days, 1, 36500)},
};

enum {
    SETTING_COUNT = sizeof SETTINGS / sizeof *SETTINGS
};

static void print_help(void) {
    puts("Usage: escape-ssh [OPTION]...\n"
         "Gives EscapeTogether's terminal game to anyone who connects with ssh.\n");
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        char flag[NAME_SIZE];
        snprintf(flag, sizeof flag, "--%s %s", setting->name, setting->value_name);
        printf("  %-*s %s", FLAG_COLUMNS, flag, setting->help);
        if (setting->usual != NULL) {
            printf(" (%s)", setting->usual);
        }
        putchar('\n');
    }
    puts("  --help, --version\n\n"
         "Each can also be set in the environment: --max-guests is ESCAPE_SSH_MAX_GUESTS.\n"
         "The usual folder is escape-together/ssh in $XDG_DATA_HOME or ~/.local/share.\n"
         "When it is ready it prints \"Listening on\" and its address. Ctrl-C stops it.");
}

/* `source` is the flag or the variable that gave the text. */
static void take(Options *options, const Setting *setting, const char *source, const char *text) {
    if (setting->read != NULL) {
        const char *problem = setting->read(options, text);
        if (problem != NULL) {
            fprintf(stderr, "escape-ssh: %s: %s\n", source, problem);
            exit(EXIT_USAGE);
        }
        return;
    }
    char *end = NULL;
    int64_t number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || number < setting->least || number > setting->most) {
        fprintf(stderr, "escape-ssh: %s takes a whole number from %lld to %lld, not \"%s\".\n",
                source, (long long)setting->least, (long long)setting->most, text);
        exit(EXIT_USAGE);
    }
    memcpy((char *)options + setting->offset, &number, sizeof number);
}

/* Null if it is unset or empty. One that came from a file may have spaces or a CR round it. */
static const char *read_variable(const char *name) {
    static const char SPACES[] = " \t\r\n";
    const char *text = getenv(name);
    text = text != NULL ? text + strspn(text, SPACES) : "";
    int length = (int)strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1]) != NULL) {
        length--;
    }
    char trimmed[PATH_MAX];
    snprintf(trimmed, sizeof trimmed, "%.*s", length, text);
    /* It is put back so that it lasts, as an argument does. */
    return length > 0 && setenv(name, trimmed, 1) == 0 ? getenv(name) : NULL;
}

/* A flag counts for more than a variable, and that for more than the default. */
static void settle(Options *options, const Setting *setting, const char *given) {
    char flag[NAME_SIZE];
    char variable[NAME_SIZE];
    snprintf(flag, sizeof flag, "--%s", setting->name);
    snprintf(variable, sizeof variable, "ESCAPE_SSH_%s", setting->name);
    for (char *letter = variable; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper(*letter));
    }
    const char *inherited = read_variable(variable);
    if (given != NULL) {
        take(options, setting, flag, given);
    } else if (inherited != NULL) {
        take(options, setting, variable, inherited);
    } else if (setting->usual != NULL) {
        take(options, setting, flag, setting->usual);
    }
}

static void read_flags(int count, char **arguments, const char *given[SETTING_COUNT]) {
    struct option flags[SETTING_COUNT + 3] = {[SETTING_COUNT] = {"help", no_argument, NULL, 'h'},
                                              {"version", no_argument, NULL, 'v'}};
    for (int index = 0; index < SETTING_COUNT; index++) {
        flags[index] = (struct option){SETTINGS[index].name, required_argument, NULL, index};
    }
    int flag = 0;
    while ((flag = getopt_long(count, arguments, "h", flags, NULL)) != -1) {
        if (flag < SETTING_COUNT) {
            given[flag] = optarg;
        } else if (flag == 'h') {
            print_help();
            exit(EXIT_SUCCESS);
        } else if (flag == 'v') {
            puts("escape-ssh " ESCAPE_VERSION_TEXT);
            exit(EXIT_SUCCESS);
        } else {
            fputs("Try escape-ssh --help.\n", stderr);
            exit(EXIT_USAGE);
        }
    }
    if (optind < count) {
        fprintf(stderr, "escape-ssh: \"%s\" is not an option. Try escape-ssh --help.\n",
                arguments[optind]);
        exit(EXIT_USAGE);
    }
}

Options options_read(int count, char **arguments) {
    const char *given[SETTING_COUNT] = {NULL};
    read_flags(count, arguments, given);
    Options options = {.data = files_data_path("ssh")};
    for (int index = 0; index < SETTING_COUNT; index++) {
        settle(&options, &SETTINGS[index], given[index]);
    }
    return options;
}

Address options_address_for_partner(const Options *options, Address reached) {
    Address address = options->public_address;
    address.port = address.port != 0 ? address.port : reached.port;
    return address.host[0] != '\0' ? address : reached;
}
