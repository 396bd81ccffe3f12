/* Which model advises, if any; and the two secrets that the environment may hold. */
#ifndef SERVER_OPTIONS_MODEL_OPTIONS_H
#define SERVER_OPTIONS_MODEL_OPTIONS_H

#include "adviser/adviser.h"

enum {
    SECRET_SIZE = 512
};

typedef struct ModelOptions {
    const char *url; /* null for no model */
    char key[SECRET_SIZE];
    int64_t timeout_seconds;
    AdviserSettings adviser;
    char admin_token[SECRET_SIZE]; /* "" for no monitor */
} ModelOptions;

/* Once the flags have been read: checks them, fills in what they left out, and takes the secrets
 * out of the environment, so that no program that the server starts is given them. False, with
 * the mistake on stderr. */
bool model_options_finish(ModelOptions *options);

#endif
