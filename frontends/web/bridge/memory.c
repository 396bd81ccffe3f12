/* The module's memory. It is all set aside at the start, so the page's views of it never go stale.
 */
#include "web/bridge/bridge.h"

enum {
    ALIGNMENT = 8,
    ARGUMENT_BYTES = 256 * 1024,
    KEPT_BYTES = 2048 * 1024,
    ANSWER_BYTES = 512 * 1024
};

typedef struct Arena {
    char *bytes;
    size_t capacity;
    size_t used;
} Arena;

static _Alignas(ALIGNMENT) char argument_bytes[ARGUMENT_BYTES];
static _Alignas(ALIGNMENT) char kept_bytes[KEPT_BYTES];
static char answer_text[ANSWER_BYTES];

static Arena arguments = {argument_bytes, ARGUMENT_BYTES, 0};
static Arena kept = {kept_bytes, KEPT_BYTES, 0};
static JsonWriter answer;

static void *take(Arena *arena, size_t size) {
    if (size > arena->capacity - arena->used) {
        return NULL;
    }
    char *taken = arena->bytes + arena->used;
    arena->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return taken;
}

void *bridge_reserve(size_t size) {
    return take(&arguments, size);
}

void bridge_release(void) {
    arguments.used = 0;
}

void *memory_keep(size_t size) {
    void *memory = take(&kept, size);
    if (memory == NULL) {
        __builtin_trap(); /* the sizes are constants, so any start at all shows this */
    }
    return memory;
}

JsonWriter *answer_begin(void) {
    answer = json_writer(answer_text, sizeof answer_text);
    return &answer;
}

const char *answer_finish(void) {
    return json_finish(&answer) < sizeof answer_text ? answer_text : NULL;
}
