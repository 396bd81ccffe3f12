#include "digest.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    GLANCE_MS = 90 /* after which most motions are under way */
};

#define ADD_ALL(digest, ...)                                                                       \
    add_numbers(digest, (const int64_t[]){__VA_ARGS__},                                            \
                sizeof(const int64_t[]){__VA_ARGS__} / sizeof(int64_t))

void must(escape_result result) {
    if (result != ESCAPE_OK) {
        fprintf(stderr, "%s\n", escape_result_name(result));
        exit(EXIT_FAILURE);
    }
}

void *allocate(size_t size) {
    void *memory = malloc(size);
    must(memory != NULL ? ESCAPE_OK : ESCAPE_NEEDS_MEMORY);
    return memory;
}

static void add(Digest *digest, int64_t number) {
    digest->hash = (digest->hash ^ (uint64_t)number) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    digest->hash ^= digest->hash >> 32;
}

static void add_numbers(Digest *digest, const int64_t *numbers, size_t count) {
    for (size_t index = 0; index < count; index++) {
        add(digest, numbers[index]);
    }
}

static void add_text(Digest *digest, const char *text) {
    do {
        add(digest, (unsigned char)*text);
    } while (*text++ != '\0');
}

static void add_node(Digest *digest, const escape_node *node, int64_t time_ms) {
    const char *texts[] = {node->id,  node->parent, node->label, node->text,
                           node->art, node->glyph,  node->media};
    for (size_t index = 0; index < sizeof texts / sizeof texts[0]; index++) {
        add_text(digest, texts[index]);
    }
    ADD_ALL(digest, node->point_count, node->region, node->role, node->tone,
            (unsigned char)node->key, node->verbs, node->states, node->value, node->minimum,
            node->maximum, node->x, node->y, node->width, node->height, node->rotation);
    for (uint32_t index = 0; index < node->point_count; index++) {
        ADD_ALL(digest, node->points[index].x, node->points[index].y);
    }
    const escape_motion *motion = &node->motion;
    ADD_ALL(digest, motion->start_ms, motion->duration_ms, motion->curve, motion->repeat,
            motion->to.x, motion->to.y, motion->to.rotation, motion->to.value);
    escape_pose pose;
    must(escape_node_pose(node, time_ms + GLANCE_MS, &pose));
    ADD_ALL(digest, pose.x, pose.y, pose.rotation, pose.value);
    digest->count++;
}

static void add_view(Digest *digest, const escape_game *game, uint32_t seat) {
    size_t size = escape_view_size(game);
    void *memory = allocate(size);
    escape_view_request request = {.size = sizeof request, .seat = seat};
    const escape_view *view = NULL;
    must(escape_game_view(game, &request, memory, size, &view));
    ADD_ALL(digest, view->time_ms, view->scene, view->seat, view->node_count);
    for (uint32_t index = 0; index < view->node_count; index++) {
        add_node(digest, escape_view_node(view, index), view->time_ms);
    }
    free(memory);
}

static void add_events(Digest *digest, escape_game *game, uint32_t seat) {
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(game, seat, NULL, &event) == ESCAPE_OK) {
        add_text(digest, event.name);
        add_text(digest, event.caption);
        ADD_ALL(digest, seat, event.effects, event.tone, event.semitones, event.pan,
                event.extra_volume, event.extra_force);
        digest->count++;
    }
}

static void add_outlines(Digest *digest, const escape_game *game, uint32_t piece_count) {
    for (uint32_t piece = 0; piece < piece_count; piece++) {
        escape_outline outline = {.size = sizeof outline};
        must(escape_table_outline(game, piece, &outline));
        ADD_ALL(digest, outline.point_count, outline.centre.x, outline.centre.y);
        for (uint32_t index = 0; index < outline.point_count; index++) {
            ADD_ALL(digest, outline.points[index].x, outline.points[index].y);
        }
    }
}

static void add_marks(Digest *digest, const escape_frame *frame) {
    for (size_t index = 0; index < frame->mark_count; index++) {
        const escape_mark *mark =
            (const escape_mark *)((const char *)frame->marks + index * frame->mark_size);
        ADD_ALL(digest, mark->shape, mark->number, mark->colour, mark->x, mark->y, mark->width,
                mark->height, mark->angle, mark->scale, mark->stroke, mark->detail);
        add_text(digest, mark->text);
        digest->count++;
    }
}

static void add_frame(Digests *digests, const escape_game *game, int64_t time_ms) {
    void *memory = allocate(escape_frame_size());
    escape_frame_request request = {.size = sizeof request, .time_ms = time_ms};
    const escape_frame *frame = NULL;
    escape_result result = escape_table_frame(game, &request, memory, escape_frame_size(), &frame);
    if (result != ESCAPE_NOT_NOW) {
        must(result);
        Digest *digest = &digests->frames;
        ADD_ALL(digest, frame->next_ms, frame->still_version, frame->still_count, frame->mark_count,
                frame->cut_version, frame->style, frame->piece_count, frame->board_width,
                frame->board_height, frame->resting_scale, frame->needs_colours, frame->cursor,
                frame->hum_volume, frame->hum_cents, frame->hum_pan, frame->slide_volume);
        add_text(digest, frame->picture);
        add_marks(digest, frame);
        if (digests->cut_version != frame->cut_version) {
            digests->cut_version = frame->cut_version;
            add_outlines(digest, game, frame->piece_count);
        }
    }
    free(memory);
}

void digest_game(Digests *digests, escape_game *game) {
    escape_status status = {.size = sizeof status};
    must(escape_game_status(game, &status));
    uint32_t seat_count = status.mode <= ESCAPE_MODE_REMIX ? ESCAPE_SEAT_COUNT : 1;
    for (uint32_t seat = 0; seat < seat_count; seat++) {
        add_view(&digests->views, game, seat);
        add_events(&digests->events, game, seat);
    }
    int64_t deadline_ms = escape_game_deadline(game);
    int64_t soon_ms = status.time_ms + GLANCE_MS;
    add(&digests->views, deadline_ms);
    add_frame(digests, game, status.time_ms);
    add_frame(digests, game, soon_ms < deadline_ms ? soon_ms : deadline_ms);
}
