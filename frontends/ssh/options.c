/* The gateway's flags, and the readers of those that are its own. */
#include "ssh/options.h"

#include "common/invitation.h"

#include <stdio.h>
#include <string.h>

enum {
    DAY_SECONDS = 24 * 60 * 60,
    MOST_VISITS = 4000
};

static bool flag_read_server(const FlagValue *value, void *field) {
    char url[SERVER_URL_SIZE];
    const char *problem = invitation_read_server(value->text, url);
    if (problem != NULL) {
        fprintf(stderr, "%s: %s: %s\n", value->program, value->source, problem);
        return false;
    }
    address_read(url, field);
    return true;
}

static bool flag_read_public_address(const FlagValue *value, void *field) {
    Address *address = field;
    const char *rest = address_read(value->text, address);
    if (rest == NULL || rest[0] != '\0' || strchr(value->text, '/') != NULL) {
        return flag_complain(value, "takes a host, and perhaps a port, such as game.example or "
                                    "game.example:22");
    }
    address->port = value->text[strlen(address->host)] == ':' ? address->port : 0;
    return true;
}

static const Flag FLAGS[] = {
    {"host", "HOST", "127.0.0.1", "listen here; 0.0.0.0 lets other computers in",
     FLAG_INTO(text, host), .heading = "Serving"},
    {"port", "PORT", "7448", "listen on this port; 0 picks a free one",
     FLAG_NUMBER(port, 0, UINT16_MAX)},
    {"server", "URL", "http://127.0.0.1:7447", "play on this escape-server",
     FLAG_INTO(server, server)},
    {"data", "FOLDER", NULL, "keep the host key and the guests' files here",
     FLAG_INTO(path, data.text)},
    {"public-address", "HOST[:PORT]", NULL, "give partners this, if a router or a name leads here",
     FLAG_INTO(public_address, public_address)},

    {"max-connections", "COUNT", "100", "serve this many at once",
     FLAG_NUMBER(connection_limit, 1, MOST_VISITS), .heading = "Limits"},
    {"max-address-connections", "COUNT", "8", "and this many from one address",
     FLAG_NUMBER(address_limit, 1, MOST_VISITS)},
    {"login-time", "SECONDS", "60", "wait this long for a guest to come in",
     FLAG_NUMBER(login_seconds, 1, DAY_SECONDS)},
    {"idle-time", "SECONDS", "1800", "and this long for a key press",
     FLAG_NUMBER(idle_seconds, 1, DAY_SECONDS)},
    {"stall-time", "SECONDS", "60", "and this long for unsent output to be read",
     FLAG_NUMBER(stall_seconds, 1, DAY_SECONDS)},
    {"max-storage", "KILOBYTES", "8192", "let each guest keep this much",
     FLAG_NUMBER(storage_kilobytes, 1, INT32_MAX / 1024)},
    {"max-guests", "COUNT", "1000", "remember this many keys", FLAG_NUMBER(guest_limit, 0, 100000)},
    {"keep-days", "DAYS", "90", "for this long after their last visit",
     FLAG_NUMBER(kept_days, 1, 36500)},
};

static const FlagTable TABLE = {
    .program = "escape-ssh",
    .variable_prefix = "ESCAPE_SSH_",
    .purpose = "Gives EscapeTogether's terminal game to anyone who connects with ssh.",
    .notes = "Each setting can be made in the environment: --max-guests is ESCAPE_SSH_MAX_GUESTS.\n"
             "The usual folder is escape-together/ssh in $XDG_DATA_HOME or ~/.local/share.\n"
             "When it is ready it prints \"Listening on\" and its address. Ctrl-C stops it.",
    .flags = FLAGS,
    .count = sizeof FLAGS / sizeof *FLAGS,
};

FlagsVerdict options_read(int count, char **arguments, Options *options) {
    *options = (Options){.data = files_data_path("ssh")};
    FlagSources sources;
    return flags_read(&TABLE, count, arguments, options, &sources);
}

Address options_address_for_partner(const Options *options, Address reached) {
    Address address = options->public_address;
    address.port = address.port != 0 ? address.port : reached.port;
    return address.host[0] != '\0' ? address : reached;
}
