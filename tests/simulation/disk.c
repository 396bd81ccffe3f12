/* An SQLite VFS. Each file is kept twice: as it reads, and as it was when it was last synced. */
#include "simulation/parts.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILE_LIMIT = 8,
    FILE_NAME_SIZE = 64,
    SECTOR_BYTES = 512,
    REGION_LIMIT = 8
};

typedef struct File {
    bool exists;
    char name[FILE_NAME_SIZE];
    Buffer cached;
    Buffer synced;
    /* The bytes in which the two may differ. */
    size_t dirty_start;
    size_t dirty_end;
    size_t uncut_length; /* how much of `synced` no truncation has touched */
} File;

struct Disk {
    sqlite3_vfs vfs; /* first, so that it is its disk */
    File files[FILE_LIMIT];
    bool ignores_log_syncs;
    DiskTrouble trouble;
    int grace;
    bool has_struck;
};

typedef struct Handle {
    sqlite3_file base;
    Disk *disk;
    File *file;
    bool is_temporary;
    void *regions[REGION_LIMIT]; /* the log's index, which dies with the process */
} Handle;

static void resize(Buffer *buffer, size_t length) {
    if (length > buffer->capacity) {
        buffer->capacity = 2 * length;
        buffer->bytes = must_have(realloc(buffer->bytes, buffer->capacity));
    }
    if (length > buffer->length) {
        memset(buffer->bytes + buffer->length, 0, length - buffer->length);
    }
    buffer->length = length;
}

static void soil(File *file, size_t start, size_t end) {
    bool is_clean = file->dirty_start >= file->dirty_end;
    file->dirty_start = is_clean || start < file->dirty_start ? start : file->dirty_start;
    file->dirty_end = is_clean || end > file->dirty_end ? end : file->dirty_end;
}

static void note_clean(File *file) {
    file->dirty_end = 0;
    file->uncut_length = file->synced.length;
}

static void sync_bytes(File *file, size_t start, size_t end) {
    end = end < file->cached.length ? end : file->cached.length;
    if (start < end) {
        memcpy(file->synced.bytes + start, file->cached.bytes + start, end - start);
    }
}

static void remove_file(File *file) {
    buffer_clear(&file->cached);
    buffer_clear(&file->synced);
    *file = (File){0};
}

/* What becomes of a write or a sync. */
static int attempt(Disk *disk, bool is_sync) {
    if (disk->trouble == DISK_SOUND || disk->grace-- > 0) {
        return SQLITE_OK;
    }
    DiskTrouble trouble = disk->trouble;
    if (trouble != DISK_IS_GONE && is_sync != (trouble == DISK_FAILS_ONE_SYNC)) {
        return SQLITE_OK;
    }
    disk->has_struck = true;
    if (trouble == DISK_FAILS_ONE_WRITE || trouble == DISK_FAILS_ONE_SYNC) {
        disk->trouble = DISK_SOUND;
    }
    if (trouble == DISK_HAS_NO_SPACE) {
        return SQLITE_FULL;
    }
    return is_sync ? SQLITE_IOERR_FSYNC : SQLITE_IOERR_WRITE;
}

static bool is_gone(const Disk *disk) {
    return disk->trouble == DISK_IS_GONE && disk->grace <= 0;
}

/* ---- An open file ----------------------------------------------------------------------- */

static int close_file(sqlite3_file *base) {
    Handle *handle = (Handle *)base;
    if (handle->is_temporary) {
        remove_file(handle->file);
    }
    return SQLITE_OK;
}

static int read_file(sqlite3_file *base, void *bytes, int count, sqlite3_int64 offset) {
    const Buffer *cached = &((Handle *)base)->file->cached;
    int64_t there = clamp((int64_t)cached->length - offset, 0, count);
    if (there > 0) {
        memcpy(bytes, cached->bytes + offset, there);
    }
    memset((char *)bytes + there, 0, count - there);
    return there == count ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

static int write_file(sqlite3_file *base, const void *bytes, int count, sqlite3_int64 offset) {
    Handle *handle = (Handle *)base;
    File *file = handle->file;
    int result = attempt(handle->disk, false);
    if (result == SQLITE_OK) {
        resize(&file->cached, greatest(offset + count, (int64_t)file->cached.length));
        memcpy(file->cached.bytes + offset, bytes, count);
        soil(file, offset, offset + count);
    }
    return result;
}

static int truncate_file(sqlite3_file *base, sqlite3_int64 length) {
    Handle *handle = (Handle *)base;
    File *file = handle->file;
    if (is_gone(handle->disk)) {
        return SQLITE_IOERR_TRUNCATE;
    }
    if ((size_t)length < file->cached.length) {
        soil(file, length, file->cached.length);
        file->uncut_length = least(length, (int64_t)file->uncut_length);
    }
    resize(&file->cached, length);
    return SQLITE_OK;
}

static int sync_file(sqlite3_file *base, int flags) {
    (void)flags;
    Handle *handle = (Handle *)base;
    File *file = handle->file;
    int result = attempt(handle->disk, true);
    bool is_ignored = handle->disk->ignores_log_syncs && strstr(file->name, "-wal") != NULL;
    if (result == SQLITE_OK && !is_ignored) {
        resize(&file->synced, file->cached.length);
        sync_bytes(file, file->dirty_start, file->dirty_end);
        note_clean(file);
    }
    return result;
}

static int measure_file(sqlite3_file *base, sqlite3_int64 *length) {
    *length = (sqlite3_int64)((Handle *)base)->file->cached.length;
    return SQLITE_OK;
}

static int set_lock(sqlite3_file *base, int level) {
    (void)base;
    (void)level;
    return SQLITE_OK;
}

static int check_lock(sqlite3_file *base, int *is_reserved) {
    (void)base;
    *is_reserved = 0;
    return SQLITE_OK;
}

static int control_file(sqlite3_file *base, int operation, void *argument) {
    (void)base;
    (void)operation;
    (void)argument;
    return SQLITE_NOTFOUND;
}

static int sector_size(sqlite3_file *base) {
    (void)base;
    return SECTOR_BYTES;
}

static int characteristics(sqlite3_file *base) {
    (void)base;
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int map_region(sqlite3_file *base, int index, int size, int extends,
                      void volatile **region) {
    Handle *handle = (Handle *)base;
    if (index >= REGION_LIMIT) {
        return SQLITE_IOERR_SHMMAP;
    }
    if (handle->regions[index] == NULL && extends) {
        handle->regions[index] = must_have(calloc(1, size));
    }
    *region = handle->regions[index];
    return SQLITE_OK;
}

static int lock_region(sqlite3_file *base, int offset, int count, int flags) {
    (void)offset;
    (void)count;
    return set_lock(base, flags);
}

static void order_memory(sqlite3_file *base) {
    (void)base;
}

static int unmap_regions(sqlite3_file *base, int deletes) {
    (void)deletes;
    Handle *handle = (Handle *)base;
    for (int index = 0; index < REGION_LIMIT; index++) {
        free(handle->regions[index]);
        handle->regions[index] = NULL;
    }
    return SQLITE_OK;
}

static const sqlite3_io_methods METHODS = {
    .iVersion = 2,
    .xClose = close_file,
    .xRead = read_file,
    .xWrite = write_file,
    .xTruncate = truncate_file,
    .xSync = sync_file,
    .xFileSize = measure_file,
    .xLock = set_lock,
    .xUnlock = set_lock,
    .xCheckReservedLock = check_lock,
    .xFileControl = control_file,
    .xSectorSize = sector_size,
    .xDeviceCharacteristics = characteristics,
    .xShmMap = map_region,
    .xShmLock = lock_region,
    .xShmBarrier = order_memory,
    .xShmUnmap = unmap_regions,
};

/* ---- The folder ------------------------------------------------------------------------- */

/* With no name, a place for a new file. */
static File *find_file(Disk *disk, const char *name) {
    for (File *file = disk->files; file < disk->files + FILE_LIMIT; file++) {
        if (name != NULL ? file->exists && strcmp(file->name, name) == 0 : !file->exists) {
            return file;
        }
    }
    return NULL;
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *base, int flags,
                     int *opened_flags) {
    Disk *disk = (Disk *)vfs;
    File *file = find_file(disk, name);
    file = must_have(file != NULL ? file : find_file(disk, NULL));
    file->exists = true;
    snprintf(file->name, sizeof file->name, "%s", name != NULL ? name : "");
    *(Handle *)base = (Handle){.base = {&METHODS},
                               .disk = disk,
                               .file = file,
                               .is_temporary = (flags & SQLITE_OPEN_DELETEONCLOSE) != 0};
    if (opened_flags != NULL) {
        *opened_flags = flags;
    }
    return SQLITE_OK;
}

static int delete_file(sqlite3_vfs *vfs, const char *name, int syncs_folder) {
    (void)syncs_folder;
    Disk *disk = (Disk *)vfs;
    File *file = find_file(disk, name);
    if (is_gone(disk)) {
        return SQLITE_IOERR_DELETE;
    }
    if (file != NULL) {
        remove_file(file);
    }
    return SQLITE_OK;
}

static int look_for_file(sqlite3_vfs *vfs, const char *name, int flags, int *is_there) {
    (void)flags;
    const File *file = find_file((Disk *)vfs, name);
    *is_there = file != NULL && file->cached.length > 0;
    return SQLITE_OK;
}

static int complete_name(sqlite3_vfs *vfs, const char *name, int size, char *whole) {
    (void)vfs;
    snprintf(whole, size, "%s", name);
    return SQLITE_OK;
}

static int draw_zeros(sqlite3_vfs *vfs, int count, char *bytes) {
    (void)vfs;
    memset(bytes, 0, count);
    return count;
}

/* ---- The disk --------------------------------------------------------------------------- */

Disk *disk_create(bool ignores_log_syncs) {
    Disk *disk = must_have(calloc(1, sizeof *disk));
    const sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    disk->ignores_log_syncs = ignores_log_syncs;
    disk->vfs = (sqlite3_vfs){.iVersion = 1,
                              .szOsFile = sizeof(Handle),
                              .mxPathname = FILE_NAME_SIZE,
                              .zName = "simulated",
                              .xOpen = open_file,
                              .xDelete = delete_file,
                              .xAccess = look_for_file,
                              .xFullPathname = complete_name,
                              .xRandomness = draw_zeros,
                              .xSleep = system->xSleep,
                              .xCurrentTime = system->xCurrentTime};
    sqlite3_vfs_register(&disk->vfs, 1);
    /* SQLite's own dice start again, so that a seed writes the same bytes whatever ran before. */
    sqlite3_randomness(0, NULL);
    return disk;
}

void disk_destroy(Disk *disk) {
    sqlite3_vfs_unregister(&disk->vfs);
    for (int index = 0; index < FILE_LIMIT; index++) {
        remove_file(&disk->files[index]);
    }
    free(disk);
}

void disk_trouble(Disk *disk, DiskTrouble trouble, int grace) {
    disk->trouble = trouble;
    disk->grace = grace;
    disk->has_struck = false;
}

bool disk_has_struck(const Disk *disk) {
    return disk->has_struck;
}

/* A truncation is kept whole or not at all, as on a file system with a journal. */
static void keep_some_sectors(File *file, Dice *dice) {
    int kept_in_hundred = dice_below(dice, 2) == 0 ? 10 : 98;
    resize(&file->synced, file->uncut_length);
    resize(&file->synced, file->cached.length);
    size_t start = file->dirty_start - file->dirty_start % SECTOR_BYTES;
    for (; start < file->dirty_end; start += SECTOR_BYTES) {
        if (dice_below(dice, 100) < kept_in_hundred) {
            sync_bytes(file, start, start + SECTOR_BYTES);
        }
    }
}

static bool tear(File *file, Dice *dice) {
    if (file->dirty_start >= file->dirty_end) {
        return false;
    }
    if (dice_below(dice, 3) != 0) {
        keep_some_sectors(file, dice);
    }
    size_t length = file->synced.length;
    bool is_torn = length != file->cached.length ||
                   (length > 0 && memcmp(file->cached.bytes, file->synced.bytes, length) != 0);
    resize(&file->cached, length);
    if (length > 0) {
        memcpy(file->cached.bytes, file->synced.bytes, length);
    }
    note_clean(file);
    return is_torn;
}

bool disk_cut_power(Disk *disk, Dice *dice) {
    bool is_torn = false;
    for (int index = 0; index < FILE_LIMIT; index++) {
        is_torn = tear(&disk->files[index], dice) || is_torn;
    }
    return is_torn;
}
