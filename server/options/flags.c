/* The table of flags, and the help. A test holds docs/reference/server.md to them. */
#include "options/flags.h"

#include "options/flag_values.h"
#include "options/options.h"

#define LIFTABLE(member) FLAG_NUMBER(limits.member, 0, INT32_MAX)

static const Flag FLAGS[] = {
    {"host", "HOST", "127.0.0.1", "listen here; 0.0.0.0 lets other computers in",
     FLAG_INTO(text, host), .heading = "Serving"},
    {"port", "PORT", "7447", "listen on this port; 0 picks a free one",
     FLAG_NUMBER(port, 0, UINT16_MAX)},
    {"db", "FILE_OR_URL", NULL, "keep rooms in this SQLite file, or at a postgresql:// URL",
     FLAG_INTO(database, database)},
    {"web", "FOLDER", NULL, "serve the browser client from here", FLAG_INTO(path, web_folder)},
    {"open", NULL, NULL, "open the game in this computer's browser", FLAG_INTO(switch, opens_page)},
    {"exit-when-idle", "SECONDS", NULL, "stop once nobody has been connected for this long",
     FLAG_NUMBER(idle_seconds, 1, INT32_MAX)},
    {"log-level", "LEVEL", "warning", "error, warning, info or debug",
     FLAG_INTO(log_level, log_level)},

    {"public-url", "URL", NULL, "give partners this address, which a proxy passes on",
     FLAG_INTO(public_url, public_address), .heading = "Over the internet"},
    {"tunnel", NULL, NULL, "get a public address from cloudflared or ngrok",
     FLAG_INTO(switch, wants_tunnel)},
    {"tunnel-wait", "SECONDS", "30", "give that program this long to connect",
     FLAG_NUMBER(tunnel_seconds, 1, INT16_MAX)},
    {"tls-cert", "FILE", NULL, "serve HTTPS, with this PEM certificate and its chain",
     FLAG_INTO(path, certificate)},
    {"tls-key", "FILE", NULL, "and this PEM private key", FLAG_INTO(path, key)},
    {"trust-proxy", "ADDRESS,...", NULL, "believe X-Forwarded-For from these addresses or ranges",
     FLAG_INTO(proxies, proxies)},
    {"allow-origin", "URL,...", NULL, "let the pages of these other sites use this server",
     FLAG_INTO(origins, origins)},

    {"lease", "SECONDS", "4", "let all rooms go after this long without the database",
     FLAG_NUMBER(lease_seconds, 2, INT16_MAX), .heading = "On PostgreSQL"},
    {"drain", "SECONDS", "5", "on SIGTERM, take this long to hand them to other servers",
     FLAG_NUMBER(drain_seconds, 0, INT16_MAX)},

    {"max-rooms", "COUNT", "100000", "rooms in the database", FLAG_NUMBER(room_limit, 1, INT32_MAX),
     .heading = "Limits"},
    {"max-media", "MEGABYTES", "1024", "all rooms' pictures and songs",
     FLAG_NUMBER(media_megabytes, 0, INT32_MAX)},
    {"max-connections", "COUNT", "60000", "connections at once",
     FLAG_NUMBER(limits.connections, 1, MOST_CONNECTIONS)},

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
     FLAG_INTO(model_url, model.url), .heading = "The adviser"},
    {"llm-model", "NAME", NULL, "ask this model, and not glm-4.7 and then glm-4.6",
     FLAG_INTO(model_name, model.adviser.models[FIRST_MODEL])},
    {"llm-fallback", "NAME", NULL, "and this one when it fails",
     FLAG_INTO(model_name, model.adviser.models[FALLBACK_MODEL])},
    {"llm-omit-thinking", NULL, NULL, "leave out z.ai's \"thinking\" field, which others refuse",
     FLAG_INTO(switch, model.adviser.omits_thinking)},
    {"llm-timeout", "SECONDS", "20", "wait this long for a reply",
     FLAG_NUMBER(model.timeout_seconds, 1, INT16_MAX)},
    {"llm-budget", "COUNT", "1000", "ask at most this many questions an hour",
     FLAG_NUMBER(model.adviser.hourly_budget, 1, INT32_MAX)},
    {"llm-room-budget", "COUNT", "150", "and this many for one room",
     FLAG_NUMBER(model.adviser.room_budget, 1, INT32_MAX)},

    {"backup", "COPY", NULL, "copy the SQLite file to this new one, even while it is in use",
     FLAG_INTO(path, backup), .is_command = true},
    {"copy-from", "FILE", NULL, "copy this SQLite file's rooms to the PostgreSQL of --db",
     FLAG_INTO(path, copied_file), .is_command = true},
};

_Static_assert(sizeof FLAGS / sizeof *FLAGS <= MOST_FLAGS, "MOST_FLAGS is too low");

const FlagTable SERVER_FLAGS = {
    .program = "escape-server",
    .variable_prefix = "ESCAPE_",
    .purpose = "Keeps rooms of EscapeTogether, and plays their games.",
    .notes =
        "Each flag but that last group's can be set in the environment: --max-rooms is\n"
        "ESCAPE_MAX_ROOMS, and --tunnel is ESCAPE_TUNNEL=1. A flag beats its variable.\n"
        "\n"
        "ZAI_API_KEY, in the environment, is the key for a model, which advises only the couples\n"
        "who ask for one. ESCAPE_ADMIN_TOKEN turns on /debug/ai-monitor, and is its password.\n"
        "\n"
        "When it is ready it prints \"Listening on\" and its address. Ctrl-C stops it, and loses\n"
        "no game.",
    .flags = FLAGS,
    .count = sizeof FLAGS / sizeof *FLAGS,
};
