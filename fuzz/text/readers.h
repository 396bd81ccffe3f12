/* The parts of fuzz_text. */
#ifndef FUZZ_TEXT_READERS_H
#define FUZZ_TEXT_READERS_H

#include "harness.h"

void read_as_words(const char *text);
void read_as_codes(const char *text);
void read_as_command(const char *text);
void read_as_addresses(const char *text);
void read_as_reports(const char *bytes, size_t length);

#endif
