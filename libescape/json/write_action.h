/* An action as JSON. The seat is left out: the server knows who is speaking. */
#ifndef JSON_WRITE_ACTION_H
#define JSON_WRITE_ACTION_H

#include "json/writer.h"

#include <escape/game.h>

/* Writes the action's fields into an object that the caller has begun. */
void json_write_action_fields(JsonWriter *writer, const escape_action *action);

#endif
