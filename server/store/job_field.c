/* The names that both stores' statements use. */
#include "store/job_field.h"

#include "core/rules_version.h"

#include <string.h>

static Field number(int64_t value) {
    return (Field){FIELD_NUMBER, .number = value};
}

static Field text(const char *value) {
    return (Field){FIELD_TEXT, .bytes = value, .length = strlen(value)};
}

static Field bytes(const Buffer *value) {
    return (Field){FIELD_BYTES, .bytes = value->bytes, .length = value->length};
}

Field job_field(const Job *job, const char *name) {
    const struct {
        const char *name;
        Field field;
    } fields[] = {
        {"code", text(job->code)},
        {"epoch", number(job->epoch)},
        {"game_ms", number(job->progress.game_ms)},
        {"active_ms", number(job->progress.active_ms)},
        {"last_seq_0", number(job->progress.last_seq[0])},
        {"last_seq_1", number(job->progress.last_seq[1])},
        {"snapshot", bytes(&job->snapshot)},
        {"journal", bytes(&job->journal)},
        {"wall_ms", number(job->wall_ms)},
        {"expiry_ms", number(job->wall_ms - ROOM_KEPT_MS)},
        {"owner", number(job->owner)},
        {"lease_ms", number(job->lease_ms)},
        {"held_epoch", number(job->held_epoch)},
        {"seat", number(job->seat)},
        {"name", text(job->holder.name)},
        {"hash", {FIELD_BYTES, .bytes = job->holder.hash.bytes, .length = TOKEN_HASH_BYTES}},
        {"history", bytes(&job->history)},
        {"file", text(job->media_name)},
        {"media", bytes(&job->media)},
        {"media_limit", number(job->media_limit)},
        {"rules", number(RULES_VERSION)},
        {"most_files", number(ROOM_MOST_FILES)},
        {"most_bytes", number(ROOM_MOST_MEDIA_BYTES)},
    };
    for (size_t index = 0; index < sizeof fields / sizeof *fields; index++) {
        if (strcmp(name, fields[index].name) == 0) {
            return fields[index].field;
        }
    }
    return (Field){.kind = FIELD_UNKNOWN};
}
