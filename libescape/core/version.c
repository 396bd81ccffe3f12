/* The version that the library was built as. */
#include <escape/version.h>

#define QUOTED(number) #number
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

uint32_t escape_version(void) {
    return ESCAPE_VERSION;
}

const char *escape_version_text(void) {
    return DOTTED(ESCAPE_VERSION_MAJOR, ESCAPE_VERSION_MINOR, ESCAPE_VERSION_PATCH);
}
