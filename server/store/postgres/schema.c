/* Making the store's schema, or bringing it up to date. */
#include "store/postgres/postgres.h"

extern const char POSTGRES_VERSION_1[];

/* Each takes the schema from one version to the next. Add to the end; never edit. Servers of the
 * last release play on during an upgrade, so each must leave that release's functions working. */
static const char *const MIGRATIONS[] = {POSTGRES_VERSION_1};

static const int64_t VERSION = sizeof MIGRATIONS / sizeof *MIGRATIONS;

static int64_t ask(Postgres *postgres, const char *sql) {
    PGresult *rows = postgres_query(postgres, sql, &(Parameters){0});
    int64_t number = rows != NULL ? postgres_read_number(rows, 0) : 0;
    PQclear(rows);
    return number;
}

/* Its administrator may have made the schema, for a user who is not allowed to. */
static void begin_schema(Postgres *postgres) {
    if (ask(postgres, "SELECT count(*) FROM pg_namespace WHERE nspname = 'escape_together'") == 0) {
        postgres_execute(postgres, "CREATE SCHEMA escape_together");
    }
    if (ask(postgres, "SELECT count(*) FROM pg_tables WHERE schemaname = 'escape_together'") > 0) {
        postgres_fail(postgres, "its schema escape_together holds another program's tables");
    }
    postgres_execute(postgres, "CREATE TABLE escape_together.version (number bigint NOT NULL);"
                               "INSERT INTO version VALUES (0)");
}

void postgres_migrate(Postgres *postgres) {
    /* Servers that start together take turns. The number spells "ETog". */
    postgres_execute(postgres, "BEGIN; SELECT pg_advisory_xact_lock(1163161447)");
    if (ask(postgres, "SELECT count(*) FROM pg_tables "
                      "WHERE schemaname = 'escape_together' AND tablename = 'version'") == 0) {
        begin_schema(postgres);
    }
    int64_t version = ask(postgres, "SELECT max(number) FROM escape_together.version");
    if (version < 0 || version > VERSION) {
        postgres_fail(postgres, "its schema was made by a newer escape-server. Upgrade this one");
        return;
    }
    for (; version < VERSION; version++) {
        postgres_execute(postgres, MIGRATIONS[version]);
        postgres_execute(postgres, "UPDATE version SET number = number + 1");
    }
    postgres_execute(postgres, "COMMIT");
}
