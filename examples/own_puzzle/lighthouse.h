/* The Lighthouse: a puzzle that is no part of the library, and a player who can solve it. */
#ifndef LIGHTHOUSE_H
#define LIGHTHOUSE_H

#include <escape/escape.h>

extern const escape_rules LIGHTHOUSE;
extern const escape_player KEEPER;

#endif
