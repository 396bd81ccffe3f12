/* The table of flags, and the help. A test holds docs/server.md to them. */
#include "flags.h"

#include "options.h"

#include <stdio.h>

#define INTO(reader, member) .read = flag_read_##reader, .field = offsetof(Options, member)
#define NUMBER(member, from, to) INTO(number, member), .least = (from), .most = (to)
#define LIFTABLE(member) NUMBER(limits.member, 0, INT32_MAX)

const Flag FLAGS[] = {
    {"host", "HOST", "127.0.0.1", "listen here; 0.0.0.0 lets other computers in", INTO(text, host),
     .heading = "Serving"},
    {"port", "PORT", "7447", "listen on this port; 0 picks a free one",
     NUMBER(port, 0, UINT16_MAX)},
    {"db", "FILE_OR_URL", NULL, "keep rooms in this SQLite file, or at a postgresql:// URL",
     INTO(database, database)},
    {"web", "FOLDER", NULL, "serve the browser client from here", INTO(path, web_folder)},
    {"open", NULL, NULL, "open the game in this computer's browser", INTO(switch, opens_page)},
    {"exit-when-idle", "SECONDS", NULL, "stop once nobody has been connected for this long",
     NUMBER(idle_seconds, 1, INT32_MAX)},
    {"log-level", "LEVEL", "warning", "error, warning, info or debug", INTO(log_level, log_level)},

    {"public-url", "URL", NULL, "give partners this address, which a proxy passes on",
     INTO(public_url, public_address), .heading = "Over the internet"},
    {"tunnel", NULL, NULL, "get a public address from cloudflared or ngrok",
     INTO(switch, wants_tunnel)},
    {"tunnel-wait", "SECONDS", "30", "give that program this long to connect",
     NUMBER(tunnel_seconds, 1, INT16_MAX)},
    {"tls-cert", "FILE", NULL, "serve HTTPS, with this PEM certificate and its chain",
     INTO(path, certificate)},
    {"tls-key", "FILE", NULL, "and this PEM private key", INTO(path, key)},
    {"trust-proxy", "ADDRESS,...", NULL, "believe X-Forwarded-For from these addresses or ranges",
     INTO(proxies, proxies)},
    {"allow-origin", "URL,...", NULL, "let the pages of these other sites use this server",
     INTO(origins, origins)},

    {"lease", "SECONDS", "4", "let all rooms go after this long without the database",
     NUMBER(lease_seconds, 2, INT16_MAX), .heading = "On PostgreSQL"},
    {"drain", "SECONDS", "5", "on SIGTERM, take this long to hand them to other servers",
     NUMBER(drain_seconds, 0, INT16_MAX)},

    {"max-rooms", "COUNT", "100000", "rooms in the database", NUMBER(room_limit, 1, INT32_MAX),
     .heading = "Limits"},
    {"max-media", "MEGABYTES", "1024", "all rooms' pictures and songs",
     NUMBER(media_megabytes, 0, INT32_MAX)},
    {"max-connections", "COUNT", "60000", "connections at once",
     NUMBER(limits.connections, 1, MOST_CONNECTIONS)},

    {"max-messages", "COUNT", "300", "messages a second from a seat", LIFTABLE(messages),
     .heading = "Limits on each player, which 0 lifts"},
    {"max-address-connections", "COUNT", "1000", "connections at once from an address",
     LIFTABLE(address_connections)},
    {"max-address-sockets", "COUNT", "1200", "WebSockets that it opens in a minute",
     LIFTABLE(address_sockets)},
    {"max-address-rooms", "COUNT", "300", "rooms that it makes in an hour",
     LIFTABLE(address_rooms)},
    {"max-wrong-codes", "COUNT", "120", "wrong codes from it in an hour", LIFTABLE(wrong_codes)},
    {"max-wrong-tokens", "COUNT", "600", "wrong tokens from it in an hour", LIFTABLE(wrong_tokens)},

    {"llm-url", "URL", NULL, "ask a model at this whole URL, and not at z.ai",
     INTO(model_url, model.url), .heading = "The adviser"},
    {"llm-model", "NAME", NULL, "ask this model, and not glm-4.7 and then glm-4.6",
     INTO(model_name, model.adviser.models[FIRST_MODEL])},
    {"llm-fallback", "NAME", NULL, "and this one when it fails",
     INTO(model_name, model.adviser.models[FALLBACK_MODEL])},
    {"llm-omit-thinking", NULL, NULL, "leave out z.ai's \"thinking\" field, which others refuse",
     INTO(switch, model.adviser.omits_thinking)},
    {"llm-timeout", "SECONDS", "20", "wait this long for a reply",
     NUMBER(model.timeout_seconds, 1, INT16_MAX)},
    {"llm-budget", "COUNT", "1000", "ask at most this many questions an hour",
     NUMBER(model.adviser.hourly_budget, 1, INT32_MAX)},
    {"llm-room-budget", "COUNT", "150", "and this many for one room",
     NUMBER(model.adviser.room_budget, 1, INT32_MAX)},

    {"backup", "COPY", NULL, "copy the SQLite file to this new one, even while it is in use",
     INTO(path, backup), .is_command = true, .heading = "In place of serving"},
    {"copy-from", "FILE", NULL, "copy this SQLite file's rooms to the PostgreSQL of --db",
     INTO(path, copied_file), .is_command = true},
    {"help", NULL, NULL, "print this", INTO(switch, wants_help), .is_command = true},
    {"version", NULL, NULL, "print the version", INTO(switch, wants_version), .is_command = true},
};

const size_t FLAG_COUNT = sizeof FLAGS / sizeof *FLAGS;

_Static_assert(sizeof FLAGS / sizeof *FLAGS <= MOST_FLAGS, "MOST_FLAGS is too low");

void flags_print_help(void) {
    puts("Usage: escape-server [OPTION]...\n"
         "Keeps rooms of EscapeTogether, and plays their games.");
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        char usage[64];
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
    puts("\n"
         "Each flag but that last group's can be set in the environment: --max-rooms is\n"
         "ESCAPE_MAX_ROOMS, and --tunnel is ESCAPE_TUNNEL=1. A flag beats its variable.\n"
         "\n"
         "ZAI_API_KEY, in the environment, is the key for a model, which advises only the couples\n"
         "who ask for one. ESCAPE_ADMIN_TOKEN turns on /debug/ai-monitor, and is its password.\n"
         "\n"
         "When it is ready it prints \"Listening on\" and its address. Ctrl-C stops it, and loses\n"
         "no game.");
}
