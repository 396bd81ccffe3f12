/* A disk in memory, under the real SQLite, which knows what has been synced and what has not. */
#ifndef TESTS_SIMULATION_DISK_H
#define TESTS_SIMULATION_DISK_H

#include "core/dice.h"

typedef struct Disk Disk;

typedef enum DiskTrouble {
    DISK_SOUND,
    DISK_FAILS_ONE_WRITE,
    DISK_FAILS_ONE_SYNC, /* though what was written may outlast a crash */
    DISK_HAS_NO_SPACE,
    DISK_IS_GONE /* nothing reaches it, as from a process that has died */
} DiskTrouble;

/* It is SQLite's default file system until it is destroyed. It serves one connection at a time. */
Disk *disk_create(bool ignores_log_syncs);
void disk_destroy(Disk *disk);

/* The trouble begins after `grace` more writes and syncs, in place of any other. */
void disk_trouble(Disk *disk, DiskTrouble trouble, int grace);

/* Whether that trouble has spoilt anything yet. */
bool disk_has_struck(const Disk *disk);

/* Keeps or loses each sector that was not synced. Returns whether any was lost. */
bool disk_cut_power(Disk *disk, Dice *dice);

#endif
