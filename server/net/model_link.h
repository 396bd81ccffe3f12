/* Carries questions to a model and its replies back, by libcurl's multi interface on the loop. It
 * is the only part of the server that uses the key. */
#ifndef SERVER_NET_MODEL_LINK_H
#define SERVER_NET_MODEL_LINK_H

#include "options/model_options.h"
#include "rooms/hub.h"

#include <uv.h>

typedef struct ModelLink ModelLink;

typedef void ReplyHearer(void *context, const Question *question, const Reply *reply);

/* Null if libcurl cannot be started. The options must outlast it. */
ModelLink *model_link_open(uv_loop_t *loop, const ModelOptions *options, ReplyHearer *hear,
                           void *context);

/* Copies both. If it is true, one reply will be heard, later, unless the link is closed first. */
bool model_link_ask(ModelLink *link, const Question *question, const char *body);

/* It is freed at the loop's next turn. It may be null. */
void model_link_close(ModelLink *link);

#endif
