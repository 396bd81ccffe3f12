/* The live rooms, found by code or by earliest deadline. */
#ifndef SERVER_ROOMS_TABLE_H
#define SERVER_ROOMS_TABLE_H

#include "json/room_code.h"

#include <stdint.h>

enum {
    TABLE_BUCKETS = 8192
};

typedef struct TableEntry TableEntry;

struct TableEntry {
    char code[ROOM_CODE_SIZE];
    int64_t deadline_ms;
    size_t place; /* in the heap */
    TableEntry *next_in_bucket;
};

/* All zero is an empty table. */
typedef struct Table {
    TableEntry *buckets[TABLE_BUCKETS];
    TableEntry **heap; /* every entry, with the earliest deadline first */
    size_t count;
    size_t capacity;
} Table;

/* False when memory runs out. */
bool table_add(Table *table, TableEntry *entry);
void table_remove(Table *table, TableEntry *entry);
TableEntry *table_find(const Table *table, const char *code);

void table_set_deadline(Table *table, TableEntry *entry, int64_t deadline_ms);

/* Every entry in turn, from null back to null. A new deadline does not disturb the order. */
TableEntry *table_next(const Table *table, const TableEntry *entry);

/* Null if the table is empty. */
TableEntry *table_earliest(const Table *table);

/* Frees the table's own memory, and not its entries. */
void table_clear(Table *table);

#endif
