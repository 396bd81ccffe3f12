/* Hashes nodes, and writes those whose hashes have changed. */
#include "json/write_delta.h"

#include "json/write_view.h"

#include <string.h>

/* These hashes never leave the process, so they may depend on its byte order. */
static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 32);
}

static uint64_t mix_pair(uint64_t hash, uint32_t high, uint32_t low) {
    return mix(hash, (uint64_t)high << 32 | low);
}

static uint64_t word_at(const unsigned char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static uint32_t half_word_at(const unsigned char *bytes) {
    uint32_t half;
    memcpy(&half, bytes, sizeof half);
    return half;
}

/* The last word may overlap the one before it, which is quicker than a loop over what is left. */
static uint64_t hash_bytes(const void *memory, size_t count) {
    const unsigned char *bytes = memory;
    uint64_t hash = mix(0, count + 1);
    if (count >= 8) {
        for (size_t place = 0; place + 8 < count; place += 8) {
            hash = mix(hash, word_at(bytes + place));
        }
        return mix(hash, word_at(bytes + count - 8));
    }
    if (count >= 4) {
        return mix_pair(hash, half_word_at(bytes), half_word_at(bytes + count - 4));
    }
    return count > 0 ? mix_pair(hash, bytes[0] << 8 | bytes[count / 2], bytes[count - 1]) : hash;
}

static uint64_t hash_text(const char *text) {
    return text[0] != '\0' ? hash_bytes(text, strlen(text)) : 0;
}

static uint64_t mix_motion(uint64_t hash, const escape_motion *motion) {
    if (motion->duration_ms == 0) {
        return hash;
    }
    hash = mix(hash, motion->start_ms);
    hash = mix_pair(hash, motion->duration_ms, (uint32_t)motion->curve << 16 | motion->repeat);
    hash = mix_pair(hash, motion->to.x, motion->to.y);
    return mix_pair(hash, motion->to.rotation, motion->to.value);
}

/* Each text is hashed by itself, and the numbers too, so that a processor can overlap them. */
static uint64_t hash_texts(const escape_node *node) {
    uint64_t hash = mix(1, hash_text(node->parent));
    hash = mix(hash, hash_text(node->label));
    hash = mix(hash, hash_text(node->text));
    hash = mix(hash, hash_text(node->art));
    hash = mix(hash, hash_text(node->glyph));
    return mix(hash, hash_text(node->media));
}

static uint64_t hash_numbers(const escape_node *node) {
    uint64_t hash = hash_bytes(node->points, node->point_count * sizeof *node->points);
    hash = mix_pair(hash, node->region, node->role);
    hash = mix_pair(hash, node->tone, (unsigned char)node->key);
    hash = mix_pair(hash, node->verbs, node->states);
    hash = mix_pair(hash, node->value, node->rotation);
    hash = mix_pair(hash, node->minimum, node->maximum);
    hash = mix_pair(hash, node->x, node->y);
    hash = mix_pair(hash, node->width, node->height);
    return mix_motion(hash, &node->motion);
}

void json_digest_view(const escape_view *view, ViewDigest *digest) {
    digest->node_count = view->node_count;
    digest->scene = view->scene;
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = escape_view_node(view, index);
        digest->nodes[index] =
            (NodeDigest){hash_text(node->id), mix(hash_texts(node), hash_numbers(node))};
    }
}

bool json_digests_equal(const ViewDigest *before, const ViewDigest *after) {
    return before->scene == after->scene && before->node_count == after->node_count &&
           (after->node_count == 0 ||
            memcmp(before->nodes, after->nodes, after->node_count * sizeof *after->nodes) == 0);
}

static bool same_order(const ViewDigest *before, const ViewDigest *after) {
    if (before->node_count != after->node_count) {
        return false;
    }
    for (uint32_t index = 0; index < after->node_count; index++) {
        if (before->nodes[index].id != after->nodes[index].id) {
            return false;
        }
    }
    return true;
}

/* Nodes mostly keep their order, so each search starts where the last one ended. */
static bool was_sent(const ViewDigest *before, NodeDigest node, uint32_t *start) {
    for (uint32_t step = 0; step < before->node_count; step++) {
        uint32_t index = *start + step;
        index -= index < before->node_count ? 0 : before->node_count;
        if (before->nodes[index].id == node.id) {
            *start = index + 1;
            return before->nodes[index].content == node.content;
        }
    }
    return false;
}

void json_write_delta(JsonWriter *writer, const escape_view *view, const ViewDigest *before,
                      const ViewDigest *after) {
    json_begin_object(writer);
    json_write_view_fields(writer, view);
    json_key(writer, "nodes");
    json_begin_array(writer);
    uint32_t start = 0;
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (!was_sent(before, after->nodes[index], &start)) {
            json_write_node(writer, escape_view_node(view, index));
        }
    }
    json_end_array(writer);
    if (!same_order(before, after)) {
        json_key(writer, "order");
        json_begin_array(writer);
        for (uint32_t index = 0; index < view->node_count; index++) {
            json_string(writer, escape_view_node(view, index)->id);
        }
        json_end_array(writer);
    }
    json_end_object(writer);
}
