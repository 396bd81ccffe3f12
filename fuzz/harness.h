/* What the fuzzers of the server and the front ends share. GLib is their second opinion. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(property) ((property) ? (void)0 : report_fault(#property, __FILE__, __LINE__))

_Noreturn void report_fault(const char *property, const char *file, int line);

static inline bool is_same_text(const char *one, const char *other) {
    return strcmp(one, other) == 0;
}

/* UTF-8, with no control character but the newline. */
bool is_showable(const char *text);

/* Showable, not empty, and shorter than `size`. */
bool is_message(const char *text, size_t size);

/* One line of a script. Its first byte says what the rest is. */
typedef struct ScriptLine {
    char kind;
    const char *text; /* not terminated, and at the end of a block, so a read past it is caught */
    size_t length;
} ScriptLine;

typedef void LinePlayer(void *context, const ScriptLine *line);

void play_script(const uint8_t *data, size_t size, LinePlayer *play, void *context);

/* Keeps all that is written to `stream`, which is &stdout or &stderr, until the capture ends. */
typedef struct Capture {
    FILE **stream;
    FILE *real;
    char *text;
    size_t length;
} Capture;

void capture_begin(Capture *capture, FILE **stream);

/* What was written, for the caller to free. */
char *capture_end(Capture *capture);

#endif
