#include "basics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int64_t clock_ns(clockid_t clock) {
    struct timespec time;
    if (clock_gettime(clock, &time) != 0) {
        fail("the server has gone");
    }
    return time.tv_sec * SECOND_NS + time.tv_nsec;
}

int64_t now_ns(void) {
    return clock_ns(CLOCK_MONOTONIC);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("The load failed: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs(".\n", stderr);
    va_end(arguments);
    _Exit(EXIT_FAILURE);
}

void *resize(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (resized == NULL) {
        fail("there is no memory left");
    }
    return resized;
}

const char *find_after(const char *bytes, const char *end, const char *wanted) {
    const char *match = memmem(bytes, (size_t)(end - bytes), wanted, strlen(wanted));
    return match != NULL ? match + strlen(wanted) : NULL;
}

bool begins_with(const char *bytes, size_t length, const char *wanted) {
    return length >= strlen(wanted) && memcmp(bytes, wanted, strlen(wanted)) == 0;
}

const char *text_field(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
    if (text == NULL) {
        fail("the server's answer has no \"%s\"", name);
    }
    return text;
}
