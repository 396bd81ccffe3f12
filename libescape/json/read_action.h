/* An action from JSON: the reverse of write_action.h. */
#ifndef JSON_READ_ACTION_H
#define JSON_READ_ACTION_H

#include "json/reader.h"

#include <escape/game.h>

/* The action points into this and into the JSON, so it lasts as long as both stay in place. */
typedef struct ReadAction {
    escape_action action;
    escape_point points[ESCAPE_STROKE_POINTS];
} ReadAction;

/* Checks shapes alone, leaving the rules to the game and the seat to the caller. Returns null, or
 * a sentence that says what is wrong. */
const char *json_read_action(const cJSON *object, ReadAction *read);

/* Reads the members `x` and `y`. */
bool json_read_point(const cJSON *object, escape_point *point);

#endif
