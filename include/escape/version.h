/* Which libescape this is. escape.h says what a later one may change. */
#ifndef ESCAPE_VERSION_H
#define ESCAPE_VERSION_H

#include <escape/result.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The major version is the shared library's SOVERSION. A minor one adds to the interface. */
#define ESCAPE_VERSION_MAJOR 1
#define ESCAPE_VERSION_MINOR 0
#define ESCAPE_VERSION_PATCH 0

/* A number that is larger for a later version. It can be compared in an #if. */
#define ESCAPE_VERSION_OF(major, minor, patch) (10000 * (major) + 100 * (minor) + (patch))

/* Of these headers. */
#define ESCAPE_VERSION                                                                             \
    ESCAPE_VERSION_OF(ESCAPE_VERSION_MAJOR, ESCAPE_VERSION_MINOR, ESCAPE_VERSION_PATCH)

/* Of the library that is running, which may be later than the headers. */
ESCAPE_API uint32_t escape_version(void);

/* The same as a constant text, such as "1.0.0". */
ESCAPE_API const char *escape_version_text(void);

#ifdef __cplusplus
}
#endif

#endif
