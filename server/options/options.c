/* Checks that the flags agree, and finds the default database. */
#include "options/options.h"

#include "options/flags.h"
#include "programs/installed.h"
#include "store/store.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *source_of(const FlagSources *sources, const char *name) {
    return flags_source(&SERVER_FLAGS, sources, name);
}

static bool do_flags_agree(const Options *options, const FlagSources *sources) {
    const char *tunnel = source_of(sources, "tunnel");
    bool has_certificate = options->certificate[0] != '\0';
    if (has_certificate != (options->key[0] != '\0')) {
        fprintf(stderr, "escape-server: %s and %s go together. One file may be named for both.\n",
                source_of(sources, "tls-cert"), source_of(sources, "tls-key"));
    } else if (options->wants_tunnel && options->public_address.host[0] != '\0') {
        fprintf(stderr,
                "escape-server: choose one of %s and %s: a tunnel brings its own address.\n",
                tunnel, source_of(sources, "public-url"));
    } else if (options->wants_tunnel && has_certificate) {
        fprintf(stderr,
                "escape-server: choose one of %s and %s: a tunnel brings its own certificate.\n",
                tunnel, source_of(sources, "tls-cert"));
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

FlagsVerdict options_read(int count, char **arguments, Options *options) {
    *options = (Options){0};
    installed_folder("web", options->web_folder, sizeof options->web_folder);
    FlagSources sources;
    FlagsVerdict verdict = flags_read(&SERVER_FLAGS, count, arguments, options, &sources);
    if (verdict != FLAGS_READ) {
        return verdict;
    }
    bool is_usable = do_flags_agree(options, &sources) && model_options_finish(&options->model) &&
                     (options->database[0] != '\0' || choose_default_database(options));
    return is_usable ? FLAGS_READ : FLAGS_WRONG;
}
