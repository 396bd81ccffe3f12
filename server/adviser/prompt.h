/* The body of a request for a chat completion. */
#ifndef SERVER_ADVISER_PROMPT_H
#define SERVER_ADVISER_PROMPT_H

#include "adviser/facts.h"

/* The system message, as a string. It is the same for every room. */
void prompt_write_instructions(JsonWriter *writer);

void prompt_write(JsonWriter *writer, const Facts *facts, const char *model, bool omits_thinking);

#endif
