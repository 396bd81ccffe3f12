/* A view as its changes since an earlier one, of which the sender keeps only a digest. */
#ifndef JSON_WRITE_DELTA_H
#define JSON_WRITE_DELTA_H

#include "json/writer.h"

#include <escape/view.h>

typedef struct NodeDigest {
    uint64_t id;      /* a hash of the id */
    uint64_t content; /* a hash of every other field */
} NodeDigest;

typedef struct ViewDigest {
    NodeDigest *nodes; /* the caller's memory */
    uint32_t node_count;
    uint32_t scene;
} ViewDigest;

/* `digest->nodes` must have space for all the view's nodes. */
void json_digest_view(const escape_view *view, ViewDigest *digest);

/* Whether there is nothing to send. The clock alone is no change. */
bool json_digests_equal(const ViewDigest *before, const ViewDigest *after);

/* Writes the nodes that are new or changed, and the order of all the ids if that has changed.
 * `after` is the digest of `view`. */
void json_write_delta(JsonWriter *writer, const escape_view *view, const ViewDigest *before,
                      const ViewDigest *after);

#endif
