/* An app that all of a file's tests use, and cmocka's calls to make and free its memory. */
#ifndef TESTS_APP_ONE_APP_H
#define TESTS_APP_ONE_APP_H

#include "app/app.h"

#include <stdlib.h>

static App *app;

static inline int make_app(void **state) {
    (void)state;
    app = malloc(app_size());
    return app == NULL;
}

static inline int free_app(void **state) {
    (void)state;
    free(app);
    return 0;
}

#endif
