/* A library from the future. It is linked to today's, which has every call that is not here. */
#include <escape/escape.h>

#ifndef LATER_MAJOR
#define LATER_MAJOR ESCAPE_VERSION_MAJOR
#endif

typedef struct LargerNode {
    escape_node node;
    int64_t more[3];
} LargerNode;

static const LargerNode NODES[] = {
    {{.id = "first", .role = 200}, {-1, -1, -1}},
    {{.id = "second", .role = ESCAPE_ROLE_DIAL, .value = 7}, {-1, -1, -1}},
};

static const escape_view VIEW = {
    .node_count = 2, .node_size = sizeof(LargerNode), .nodes = &NODES[0].node};

uint32_t escape_version(void) {
    return ESCAPE_VERSION_OF(LATER_MAJOR, 9, 0);
}

escape_result escape_game_view(const escape_game *game, const escape_view_request *request,
                               void *memory, size_t size, const escape_view **view) {
    (void)game;
    (void)request;
    (void)memory;
    (void)size;
    *view = &VIEW;
    return ESCAPE_OK;
}

escape_result escape_game_advance(escape_game *game, int64_t time_ms) {
    (void)game;
    (void)time_ms;
    return 9000;
}
