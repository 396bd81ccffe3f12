/* Showing chat and pointers in a view. */
#ifndef CORE_TALK_H
#define CORE_TALK_H

#include "core/view_builder.h"

#include <escape/talk.h>

/* False for null, and for memory in which no talk was created. */
bool is_talk(const escape_talk *talk);

/* Adds them for one seat. The stage must have been built already: a ping is labelled by whatever
 * this seat sees beneath it, so it carries nothing over from the other. */
void talk_show(const escape_talk *talk, int seat, const char *const names[ESCAPE_SEAT_COUNT],
               ViewBuilder *builder);

/* Where a place on the partner's stage is on this one. */
escape_point place_from_partner(const ViewBuilder *builder, escape_point place);

/* The label of the frontmost thing at a place on the stage built so far. */
const char *label_beneath(const ViewBuilder *builder, escape_point place);

#endif
