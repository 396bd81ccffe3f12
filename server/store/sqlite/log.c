/* The log: every room's writes in one commit, as one row.
 *
 * A row for each room would dirty a page of the index for each action. So writes gather here, and
 * are folded into their rooms' own rows now and then, and before anything reads those.
 *
 * An entry is a room's code and a zero byte; then six numbers, seven bits to a byte from the
 * lowest: whether it came with a snapshot, the four of its progress, and a length; then that many
 * bytes of journal.
 */
#include "store/sqlite/sqlite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_BYTES = 10,
    ENTRY_NUMBERS = 6,
    HAS_MORE = 0x80
};

typedef struct Entry {
    const char *code;
    bool came_with_snapshot;
    Progress progress;
    const uint8_t *journal;
    size_t journal_length;
} Entry;

static size_t put_number(uint8_t *bytes, uint64_t number) {
    size_t count = 0;
    for (; number >= HAS_MORE; number >>= 7) {
        bytes[count++] = (uint8_t)(number | HAS_MORE);
    }
    bytes[count++] = (uint8_t)number;
    return count;
}

void sqlite_log_add(Sqlite *sqlite, const Job *write) {
    const Progress *progress = &write->progress;
    const uint64_t numbers[ENTRY_NUMBERS] = {write->snapshot.length > 0, progress->game_ms,
                                             progress->active_ms,        progress->last_seq[0],
                                             progress->last_seq[1],      write->journal.length};
    uint8_t head[ROOM_CODE_SIZE + ENTRY_NUMBERS * NUMBER_BYTES];
    size_t length = strlen(write->code) + 1;
    memcpy(head, write->code, length);
    for (int index = 0; index < ENTRY_NUMBERS; index++) {
        length += put_number(head + length, numbers[index]);
    }
    if (!buffer_append(&sqlite->log_row, head, length) ||
        !buffer_append(&sqlite->log_row, write->journal.bytes, write->journal.length)) {
        sqlite_fail(sqlite, "out of memory");
    }
}

void sqlite_log_flush(Sqlite *sqlite) {
    if (sqlite->log_row.length > 0) {
        sqlite_query(sqlite, "INSERT INTO log (entries) VALUES (:journal)",
                     &(Job){.journal = sqlite->log_row});
    }
    buffer_clear(&sqlite->log_row);
}

/* These return what follows the thing that they read, or null if it is cut short. */
static const uint8_t *read_number(const uint8_t *bytes, const uint8_t *end, uint64_t *number) {
    *number = 0;
    for (int count = 0; bytes != NULL && bytes < end && count < NUMBER_BYTES; count++) {
        uint8_t byte = *bytes++;
        *number |= (uint64_t)(byte & ~HAS_MORE) << 7 * count;
        if (byte < HAS_MORE) {
            return bytes;
        }
    }
    return NULL;
}

static const uint8_t *read_entry(const uint8_t *start, const uint8_t *end, Entry *entry) {
    const uint8_t *bytes = memchr(start, '\0', end - start);
    bytes = bytes != NULL ? bytes + 1 : NULL;
    uint64_t numbers[ENTRY_NUMBERS];
    for (int index = 0; index < ENTRY_NUMBERS; index++) {
        bytes = read_number(bytes, end, &numbers[index]);
    }
    *entry = (Entry){.code = (const char *)start,
                     .came_with_snapshot = numbers[0] != 0,
                     .progress = {.game_ms = (int64_t)numbers[1],
                                  .active_ms = (int64_t)numbers[2],
                                  .last_seq = {(int64_t)numbers[3], (int64_t)numbers[4]}},
                     .journal = bytes,
                     .journal_length = numbers[5]};
    return bytes != NULL && numbers[5] <= (uint64_t)(end - bytes) ? bytes + numbers[5] : NULL;
}

/* All the log's entries in a row, and where each begins. */
typedef struct Backlog {
    Buffer bytes;
    Buffer starts; /* of const uint8_t * */
} Backlog;

/* A damaged row loses its own remaining entries, and no others. */
static bool read_row(Backlog *backlog, const void *row, size_t length) {
    const uint8_t *start = backlog->bytes.bytes + backlog->bytes.length;
    const uint8_t *end = start + length;
    bool is_read = buffer_append(&backlog->bytes, row, length);
    while (is_read) {
        Entry entry;
        const uint8_t *next = read_entry(start, end, &entry);
        if (next == NULL) {
            break;
        }
        is_read = buffer_append(&backlog->starts, &start, sizeof start);
        start = next;
    }
    return is_read;
}

/* All the space is reserved first, so that no entry moves once it has been found. */
static bool read_backlog(Sqlite *sqlite, Backlog *backlog, size_t length) {
    bool is_read = buffer_reserve(&backlog->bytes, length);
    sqlite3_stmt *row = sqlite_query(sqlite, "SELECT entries FROM log ORDER BY number", &(Job){0});
    for (; row != NULL && is_read; row = sqlite_next_row(sqlite, row)) {
        const void *entries = sqlite3_column_blob(row, 0);
        is_read = read_row(backlog, entries, sqlite3_column_bytes(row, 0));
    }
    return is_read;
}

static int by_room_then_age(const void *first, const void *second) {
    const char *one = *(const char *const *)first;
    const char *other = *(const char *const *)second;
    int order = strcmp(one, other);
    return order != 0 ? order : (one > other) - (one < other);
}

static void write_folded(Sqlite *sqlite, const Job *folded) {
    sqlite_query(sqlite,
                 "UPDATE rooms SET active_ms = max(active_ms, :active_ms), game_ms = :game_ms, "
                 "last_seq_0 = :last_seq_0, last_seq_1 = :last_seq_1 WHERE code = :code",
                 folded);
    if (sqlite3_changes(sqlite->database) > 0 && folded->journal.length > 0) {
        sqlite_query(sqlite, "INSERT INTO journal (code, records) VALUES (:code, :journal)",
                     folded);
    }
}

static bool fold_backlog(Sqlite *sqlite, Backlog *backlog) {
    const uint8_t **starts = (const uint8_t **)backlog->starts.bytes;
    size_t count = backlog->starts.length / sizeof *starts;
    if (count > 1) {
        qsort(starts, count, sizeof *starts, by_room_then_age);
    }
    Job folded = {0};
    bool is_folded = true;
    for (size_t index = 0; index < count && is_folded; index++) {
        Entry entry;
        read_entry(starts[index], backlog->bytes.bytes + backlog->bytes.length, &entry);
        if (entry.came_with_snapshot) {
            folded.journal.length = 0;
        }
        is_folded = buffer_append(&folded.journal, entry.journal, entry.journal_length);
        if (index + 1 == count || strcmp(entry.code, (const char *)starts[index + 1]) != 0) {
            snprintf(folded.code, sizeof folded.code, "%s", entry.code);
            folded.progress = entry.progress;
            write_folded(sqlite, &folded);
            folded.journal.length = 0;
        }
    }
    buffer_clear(&folded.journal);
    return is_folded;
}

void sqlite_log_fold(Sqlite *sqlite) {
    sqlite_log_flush(sqlite);
    int64_t length = sqlite_read_number(sqlite, "SELECT sum(length(entries)) FROM log");
    if (length == 0) {
        return;
    }
    Backlog backlog = {0};
    if (!read_backlog(sqlite, &backlog, length) || !fold_backlog(sqlite, &backlog)) {
        sqlite_fail(sqlite, "out of memory");
    }
    buffer_clear(&backlog.bytes);
    buffer_clear(&backlog.starts);
    sqlite_query(sqlite, "DELETE FROM log", &(Job){0});
}
