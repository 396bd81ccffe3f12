/* Copies rooms row by row, as the two stores have the same tables. */
#include "store/copy.h"

#include "store/postgres/postgres.h"
#include "store/sqlite/sqlite.h"

#include <stdio.h>

static const char READ_ROOMS[] =
    "SELECT code, epoch, active_ms, game_ms, last_seq_0, last_seq_1 FROM rooms";
static const char WRITE_ROOM[] =
    "INSERT INTO rooms (code, epoch, active_ms, game_ms, last_seq_0, last_seq_1) "
    "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING 1";

static const struct {
    const char *read;
    const char *write;
} PARTS[] = {
    {"SELECT code, seat, name, token_hash, taken_ms FROM seats WHERE code = :code",
     "INSERT INTO seats VALUES ($1, $2, $3, $4, $5) RETURNING 1"},
    {"SELECT code, seat, history FROM hosts WHERE code = :code",
     "INSERT INTO hosts VALUES ($1, $2, $3) RETURNING 1"},
    {"SELECT code, save FROM snapshots WHERE code = :code",
     "INSERT INTO snapshots VALUES ($1, $2) RETURNING 1"},
    {"SELECT code, name, bytes FROM media WHERE code = :code",
     "INSERT INTO media VALUES ($1, $2, $3) RETURNING 1"},
    /* They are numbered up to 0, so that the room's next write comes after them. */
    {"SELECT code, number - (SELECT max(number) FROM journal), records "
     "FROM journal WHERE code = :code",
     "INSERT INTO journal VALUES ($1, $2, $3) RETURNING 1"},
};

static Field read_field(sqlite3_stmt *row, int column) {
    int type = sqlite3_column_type(row, column);
    if (type == SQLITE_INTEGER) {
        return (Field){FIELD_NUMBER, .number = sqlite3_column_int64(row, column)};
    }
    const void *bytes = sqlite3_column_blob(row, column);
    return (Field){FIELD_BYTES, .bytes = bytes != NULL || type == SQLITE_NULL ? bytes : "",
                   .length = sqlite3_column_bytes(row, column)};
}

/* Says whether it added a row. */
static bool write_row(Postgres *postgres, const char *sql, sqlite3_stmt *row) {
    Parameters parameters = {0};
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        Field field = read_field(row, column);
        parameters_add(&parameters, &field);
    }
    PGresult *added = postgres_query(postgres, sql, &parameters);
    bool is_added = PQntuples(added) > 0;
    PQclear(added);
    return is_added;
}

static void copy_parts(Sqlite *sqlite, Postgres *postgres, const char *code) {
    Job room = {0};
    snprintf(room.code, sizeof room.code, "%s", code != NULL ? code : "");
    for (size_t index = 0; index < sizeof PARTS / sizeof *PARTS; index++) {
        sqlite3_stmt *row = sqlite_query(sqlite, PARTS[index].read, &room);
        for (; row != NULL; row = sqlite_next_row(sqlite, row)) {
            write_row(postgres, PARTS[index].write, row);
        }
    }
}

static void copy_rooms(Sqlite *sqlite, Postgres *postgres, CopyCounts *counts) {
    postgres_execute(postgres, "BEGIN");
    sqlite_log_fold(sqlite);
    sqlite3_stmt *row = sqlite_query(sqlite, READ_ROOMS, &(Job){0});
    for (; row != NULL && !postgres_has_failed(postgres); row = sqlite_next_row(sqlite, row)) {
        if (write_row(postgres, WRITE_ROOM, row)) {
            copy_parts(sqlite, postgres, (const char *)sqlite3_column_text(row, 0));
            counts->copied++;
        } else {
            counts->left++;
        }
    }
    if (sqlite->problem[0] != '\0') {
        postgres_fail(postgres, sqlite->problem);
    }
    postgres_execute(postgres, "COMMIT");
}

bool store_copy(const char *file, const char *url, CopyCounts *counts,
                char problem[STORE_PROBLEM_SIZE]) {
    *counts = (CopyCounts){0};
    Sqlite *sqlite = sqlite_open_copy(file, problem);
    Postgres *postgres = sqlite != NULL ? postgres_open(url, problem) : NULL;
    if (postgres != NULL) {
        copy_rooms(sqlite, postgres, counts);
    }
    bool is_copied = postgres != NULL && postgres_conclude(postgres, problem);
    postgres_close(postgres);
    sqlite_close(sqlite);
    return is_copied;
}
