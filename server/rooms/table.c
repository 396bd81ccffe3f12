/* A hash table and a binary heap over the same entries. */
#include "rooms/table.h"

#include <stdlib.h>
#include <string.h>

/* The server draws codes at random, so nobody can choose ones that collide. */
static size_t bucket_of(const char *code) {
    size_t hash = 0;
    for (; *code != '\0'; code++) {
        hash = hash * 43 + (unsigned char)*code;
    }
    return hash % TABLE_BUCKETS;
}

static void put(Table *table, size_t place, TableEntry *entry) {
    table->heap[place] = entry;
    entry->place = place;
}

/* Moves an entry up or down from `place` to where its deadline belongs. */
static void sift(Table *table, size_t place, TableEntry *entry) {
    TableEntry **heap = table->heap;
    while (place > 0 && heap[(place - 1) / 2]->deadline_ms > entry->deadline_ms) {
        put(table, place, heap[(place - 1) / 2]);
        place = (place - 1) / 2;
    }
    for (size_t child = place * 2 + 1; child < table->count; child = place * 2 + 1) {
        if (child + 1 < table->count && heap[child + 1]->deadline_ms < heap[child]->deadline_ms) {
            child++;
        }
        if (heap[child]->deadline_ms >= entry->deadline_ms) {
            break;
        }
        put(table, place, heap[child]);
        place = child;
    }
    put(table, place, entry);
}

bool table_add(Table *table, TableEntry *entry) {
    if (table->count == table->capacity) {
        size_t capacity = table->capacity * 2 + 16;
        TableEntry **heap = realloc(table->heap, capacity * sizeof(TableEntry *));
        if (heap == NULL) {
            return false;
        }
        table->heap = heap;
        table->capacity = capacity;
    }
    TableEntry **bucket = &table->buckets[bucket_of(entry->code)];
    entry->next_in_bucket = *bucket;
    *bucket = entry;
    table->count++;
    sift(table, table->count - 1, entry);
    return true;
}

void table_remove(Table *table, TableEntry *entry) {
    TableEntry **link = &table->buckets[bucket_of(entry->code)];
    while (*link != entry) {
        link = &(*link)->next_in_bucket;
    }
    *link = entry->next_in_bucket;
    TableEntry *last = table->heap[--table->count];
    if (last != entry) {
        sift(table, entry->place, last);
    }
}

TableEntry *table_find(const Table *table, const char *code) {
    TableEntry *entry = table->buckets[bucket_of(code)];
    while (entry != NULL && strcmp(entry->code, code) != 0) {
        entry = entry->next_in_bucket;
    }
    return entry;
}

TableEntry *table_next(const Table *table, const TableEntry *entry) {
    if (entry != NULL && entry->next_in_bucket != NULL) {
        return entry->next_in_bucket;
    }
    size_t bucket = entry != NULL ? bucket_of(entry->code) + 1 : 0;
    while (bucket < TABLE_BUCKETS && table->buckets[bucket] == NULL) {
        bucket++;
    }
    return bucket < TABLE_BUCKETS ? table->buckets[bucket] : NULL;
}

void table_set_deadline(Table *table, TableEntry *entry, int64_t deadline_ms) {
    entry->deadline_ms = deadline_ms;
    sift(table, entry->place, entry);
}

TableEntry *table_earliest(const Table *table) {
    return table->count > 0 ? table->heap[0] : NULL;
}

void table_clear(Table *table) {
    free(table->heap);
    memset(table, 0, sizeof *table);
}
