/* The names that both stores' statements use. */
#include "store/job_field.h"

#include "core/rules_version.h"

#include <string.h>

typedef enum Shape {
    SHAPE_CONSTANT,
    SHAPE_NUMBER,
    SHAPE_SEAT,
    SHAPE_TEXT,
    SHAPE_HASH,
    SHAPE_BUFFER
} Shape;

typedef struct Member {
    const char *name;
    Shape shape;
    size_t offset; /* in a Job */
    int64_t added; /* to a number; or all of a constant */
} Member;

#define AT(member) .offset = offsetof(Job, member)

/* A write's come first, as nearly every job is one. */
static const Member MEMBERS[] = {
    {"code", SHAPE_TEXT, AT(code)},
    {"epoch", SHAPE_NUMBER, AT(epoch)},
    {"game_ms", SHAPE_NUMBER, AT(progress.game_ms)},
    {"active_ms", SHAPE_NUMBER, AT(progress.active_ms)},
    {"last_seq_0", SHAPE_NUMBER, AT(progress.last_seq[0])},
    {"last_seq_1", SHAPE_NUMBER, AT(progress.last_seq[1])},
    {"snapshot", SHAPE_BUFFER, AT(snapshot)},
    {"journal", SHAPE_BUFFER, AT(journal)},
    {"wall_ms", SHAPE_NUMBER, AT(wall_ms)},
    {"expiry_ms", SHAPE_NUMBER, AT(wall_ms), .added = -ROOM_KEPT_MS},
    {"owner", SHAPE_NUMBER, AT(owner)},
    {"lease_ms", SHAPE_NUMBER, AT(lease_ms)},
    {"held_epoch", SHAPE_NUMBER, AT(held_epoch)},
    {"seat", SHAPE_SEAT, AT(seat)},
    {"name", SHAPE_TEXT, AT(holder.name)},
    {"hash", SHAPE_HASH, AT(holder.hash.bytes)},
    {"history", SHAPE_BUFFER, AT(history)},
    {"file", SHAPE_TEXT, AT(media_name)},
    {"media", SHAPE_BUFFER, AT(media)},
    {"media_limit", SHAPE_NUMBER, AT(media_limit)},
    {"rules", SHAPE_CONSTANT, .added = RULES_VERSION},
    {"most_files", SHAPE_CONSTANT, .added = ROOM_MOST_FILES},
    {"most_bytes", SHAPE_CONSTANT, .added = ROOM_MOST_MEDIA_BYTES},
};

static Field read_member(const Job *job, const Member *member) {
    const void *place = (const char *)job + member->offset;
    switch (member->shape) {
    case SHAPE_CONSTANT:
        return (Field){FIELD_NUMBER, .number = member->added};
    case SHAPE_NUMBER:
        return (Field){FIELD_NUMBER, .number = *(const int64_t *)place + member->added};
    case SHAPE_SEAT:
        return (Field){FIELD_NUMBER, .number = *(const uint32_t *)place};
    case SHAPE_TEXT:
        return (Field){FIELD_TEXT, .bytes = place, .length = strlen(place)};
    case SHAPE_HASH:
        return (Field){FIELD_BYTES, .bytes = place, .length = TOKEN_HASH_BYTES};
    case SHAPE_BUFFER:
        break;
    }
    const Buffer *buffer = place;
    return (Field){FIELD_BYTES, .bytes = buffer->bytes, .length = buffer->length};
}

Field job_field(const Job *job, const char *name) {
    for (size_t index = 0; index < sizeof MEMBERS / sizeof *MEMBERS; index++) {
        if (strcmp(name, MEMBERS[index].name) == 0) {
            return read_member(job, &MEMBERS[index]);
        }
    }
    return (Field){.kind = FIELD_UNKNOWN};
}
