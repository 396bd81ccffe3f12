/* Reading a time of day, however a player writes it. */
#ifndef CORE_TYPED_TIME_H
#define CORE_TYPED_TIME_H

#include "core/geometry.h"

enum {
    HOUR_MINUTES = 60,
    FACE_MINUTES = CLOCK_HOURS * HOUR_MINUTES
};

/* Gives the minutes past 12 on a clock's face, where morning and evening are the same. `minutes`
 * is left alone unless the text is a time, such as "15:45", "3.45 pm", "0345" or "midnight". */
escape_result time_read(const char *text, uint16_t *minutes);

#endif
