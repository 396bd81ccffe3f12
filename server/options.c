/* Reads the flags, and finds the default database. */
#include "options.h"

#include <errno.h>
#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <uv.h>

#define SPACES " \t\r\n"

static const char HELP[] =
    "Usage: escape-server [OPTION]...\n"
    "Keeps rooms of EscapeTogether, and plays their games.\n"
    "\n"
    "  --host HOST               listen here (127.0.0.1); 0.0.0.0 lets other computers in\n"
    "  --port PORT               listen on this port (7447); 0 picks a free one\n"
    "  --db FILE                 keep rooms in this SQLite file\n"
    "                            (escape-together/server.db in $XDG_DATA_HOME or ~/.local/share)\n"
    "  --web FOLDER              serve the browser client from here\n"
    "                            (../share/escape-together/web, from this program's folder)\n"
    "  --public-url URL          give partners this address, which a proxy or a router passes on\n"
    "  --tunnel                  get a public address from cloudflared or ngrok\n"
    "  --tunnel-wait SECONDS     start that program again if it has not connected by then (30)\n"
    "  --tls-cert FILE           serve HTTPS, with this PEM certificate and its chain\n"
    "  --tls-key FILE            and this PEM private key\n"
    "  --open                    open the game in this computer's browser\n"
    "  --max-rooms COUNT         refuse new rooms while this many are stored (100000)\n"
    "  --max-media MEGABYTES     keep at most this much of all rooms' pictures and songs (1024)\n"
    "  --exit-when-idle SECONDS  stop once nobody has been connected for this long\n"
    "  --llm-url URL             ask a model at this whole URL, and not at z.ai\n"
    "  --llm-model NAME          ask this model (glm-4.7)\n"
    "  --llm-fallback NAME       and this one when it fails (glm-4.6, unless a model is named)\n"
    "  --llm-omit-thinking       leave out z.ai's \"thinking\" field, which other servers refuse\n"
    "  --llm-timeout SECONDS     wait this long for a reply (20)\n"
    "  --llm-budget COUNT        ask at most this many questions an hour (1000)\n"
    "  --llm-room-budget COUNT   and this many for one room (150)\n"
    "  --help                    print this\n"
    "  --version                 print the version\n"
    "\n"
    "ZAI_API_KEY, in the environment, is the key for a model, which advises only the couples who\n"
    "ask for one. ESCAPE_ADMIN_TOKEN turns on /debug/ai-monitor, and is its password.\n"
    "\n"
    "When it is ready it prints \"Listening on\" and its address. Ctrl-C stops it, and loses\n"
    "no game.\n";

static const struct option FLAGS[] = {
    {"host", required_argument, NULL, 'H'},
    {"port", required_argument, NULL, 'p'},
    {"db", required_argument, NULL, 'd'},
    {"web", required_argument, NULL, 'w'},
    {"public-url", required_argument, NULL, 'u'},
    {"tunnel", no_argument, NULL, 't'},
    {"tunnel-wait", required_argument, NULL, 'W'},
    {"tls-cert", required_argument, NULL, 'c'},
    {"tls-key", required_argument, NULL, 'k'},
    {"open", no_argument, NULL, 'o'},
    {"max-rooms", required_argument, NULL, 'm'},
    {"max-media", required_argument, NULL, 'M'},
    {"exit-when-idle", required_argument, NULL, 'i'},
    {"llm-url", required_argument, NULL, 'U'},
    {"llm-model", required_argument, NULL, 'L'},
    {"llm-fallback", required_argument, NULL, 'F'},
    {"llm-omit-thinking", no_argument, NULL, 'O'},
    {"llm-timeout", required_argument, NULL, 'T'},
    {"llm-budget", required_argument, NULL, 'B'},
    {"llm-room-budget", required_argument, NULL, 'R'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

static bool read_number(const char *flag, const char *text, long long least, long long most,
                        int64_t *number) {
    char *end = NULL;
    long long read = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || read < least || read > most) {
        fprintf(stderr, "escape-server: %s takes a whole number from %lld to %lld, not \"%s\".\n",
                flag, least, most, text);
        return false;
    }
    *number = read;
    return true;
}

static bool read_path(const char *flag, const char *text, char path[PATH_MAX]) {
    if (text[0] == '\0' || strlen(text) >= PATH_MAX) {
        fprintf(stderr, "escape-server: the name after %s is empty or too long.\n", flag);
        return false;
    }
    memcpy(path, text, strlen(text) + 1);
    return true;
}

static bool read_database(const char *text, Options *options) {
    if (strstr(text, "://") != NULL) {
        /* A URL may hold a password, so it is not repeated. */
        fputs("escape-server: --db takes the name of an SQLite file, not a URL.\n", stderr);
        return false;
    }
    return read_path("--db", text, options->database);
}

/* A URL may hold a password, so it is not repeated. */
static bool read_public_url(const char *text, Options *options) {
    text += strspn(text, SPACES);
    const char *rest = address_read(text, &options->public_address);
    const char *problem = NULL;
    if (strncasecmp(text, "http://", strlen("http://")) != 0 &&
        strncasecmp(text, "https://", strlen("https://")) != 0) {
        problem = "must begin with https:// or http://";
    } else if (strchr(text, '@') != NULL) {
        problem = "cannot hold a user's name or a password";
    } else if (rest == NULL || strchr("/?#" SPACES, rest[0]) == NULL) {
        problem = "needs a host's name in ASCII, and any port must be from 1 to 65535";
    } else if (rest[strspn(rest, "/" SPACES)] != '\0') {
        problem = "can have nothing after its host and port: the game needs a host's root";
    }
    if (problem != NULL) {
        fprintf(stderr, "escape-server: --public-url %s. One looks like https://game.example.\n",
                problem);
    }
    return problem == NULL;
}

static bool read_model_flag(int flag, const char *value, ModelOptions *options) {
    AdviserSettings *adviser = &options->adviser;
    switch (flag) {
    case 'U':
        options->url = value;
        return true;
    case 'L':
        adviser->models[FIRST_MODEL] = value;
        return true;
    case 'F':
        adviser->models[FALLBACK_MODEL] = value;
        return true;
    case 'O':
        adviser->omits_thinking = true;
        return true;
    case 'T':
        return read_number("--llm-timeout", value, 1, INT16_MAX, &options->timeout_seconds);
    case 'B':
        return read_number("--llm-budget", value, 1, INT32_MAX, &adviser->hourly_budget);
    case 'R':
        return read_number("--llm-room-budget", value, 1, INT32_MAX, &adviser->room_budget);
    default:
        fputs("Try escape-server --help.\n", stderr);
        return false;
    }
}

static bool read_flag(int flag, const char *value, Options *options) {
    int64_t port = 0;
    switch (flag) {
    case 'H':
        options->host = value;
        return true;
    case 'p':
        if (!read_number("--port", value, 0, UINT16_MAX, &port)) {
            return false;
        }
        options->port = (int)port;
        return true;
    case 'd':
        return read_database(value, options);
    case 'w':
        return read_path("--web", value, options->web_folder);
    case 'u':
        return read_public_url(value, options);
    case 't':
        options->wants_tunnel = true;
        return true;
    case 'W':
        return read_number("--tunnel-wait", value, 1, INT16_MAX, &options->tunnel_seconds);
    case 'c':
        return read_path("--tls-cert", value, options->certificate);
    case 'k':
        return read_path("--tls-key", value, options->key);
    case 'o':
        options->opens_page = true;
        return true;
    case 'm':
        return read_number("--max-rooms", value, 1, INT32_MAX, &options->room_limit);
    case 'M':
        return read_number("--max-media", value, 0, INT32_MAX, &options->media_megabytes);
    case 'i':
        return read_number("--exit-when-idle", value, 1, INT32_MAX, &options->idle_seconds);
    default:
        return read_model_flag(flag, value, &options->model);
    }
}

/* Null if the flags agree. */
static const char *find_conflict(const Options *options) {
    bool has_certificate = options->certificate[0] != '\0';
    if (has_certificate != (options->key[0] != '\0')) {
        return "--tls-cert and --tls-key go together. One file may be named for both.";
    }
    if (options->wants_tunnel && options->public_address.host[0] != '\0') {
        return "choose one of --tunnel and --public-url: a tunnel brings its own address.";
    }
    if (options->wants_tunnel && has_certificate) {
        return "choose one of --tunnel and --tls-cert: a tunnel brings its own certificate.";
    }
    return NULL;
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

static void choose_default_web_folder(Options *options) {
    static const char FROM_ABOVE[] = "/share/escape-together/web";
    char *folder = options->web_folder;
    size_t length = sizeof options->web_folder - sizeof FROM_ABOVE;
    char *slash = uv_exepath(folder, &length) == 0 ? strrchr(folder, '/') : NULL;
    if (slash != NULL) {
        *slash = '\0';
        slash = strrchr(folder, '/');
        memcpy(slash != NULL ? slash : folder, FROM_ABOVE, sizeof FROM_ABOVE);
    }
}

OptionsVerdict options_read(int count, char **arguments, Options *options) {
    *options = (Options){
        .host = "127.0.0.1",
        .port = 7447,
        .room_limit = 100000,
        .media_megabytes = 1024,
        .tunnel_seconds = 30,
        .model = {.timeout_seconds = 20, .adviser = {.hourly_budget = 1000, .room_budget = 150}}};
    choose_default_web_folder(options);
    int flag = 0;
    while ((flag = getopt_long(count, arguments, "h", FLAGS, NULL)) != -1) {
        if (flag == 'h' || flag == 'v') {
            fputs(flag == 'h' ? HELP : "escape-server " ESCAPE_VERSION_TEXT "\n", stdout);
            return OPTIONS_ANSWERED;
        }
        if (!read_flag(flag, optarg, options)) {
            return OPTIONS_WRONG;
        }
    }
    if (optind < count) {
        fprintf(stderr, "escape-server: \"%s\" is not an option. Try escape-server --help.\n",
                arguments[optind]);
        return OPTIONS_WRONG;
    }
    const char *conflict = find_conflict(options);
    if (conflict != NULL) {
        fprintf(stderr, "escape-server: %s\n", conflict);
        return OPTIONS_WRONG;
    }
    if (!model_options_finish(&options->model)) {
        return OPTIONS_WRONG;
    }
    bool has_database = options->database[0] != '\0' || choose_default_database(options);
    return has_database ? OPTIONS_RUN : OPTIONS_WRONG;
}
