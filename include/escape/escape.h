/* The whole of libescape, for C99, C++11 and later. Read this page, and then game.h.
 *
 * What follows holds for every call, unless its own comment says otherwise.
 *
 * Memory. The library allocates nothing. The host gives each object a block that is aligned as
 * malloc aligns, and frees that block when it has finished; there is nothing to destroy. A game, a
 * talk or a ladder holds no pointer into itself, so memcpy clones it and realloc moves it. Its
 * bytes mean nothing to another process: store a save.
 *
 * Lifetime. A call keeps no pointer that it was given. What it builds in the host's memory lasts
 * until that memory is freed or used again. A "constant" string lasts for ever. All text is UTF-8.
 *
 * Errors. A call that can fail returns an escape_result, and one that fails changes nothing. These
 * are ESCAPE_BAD_ARGUMENT: a null pointer, an object that was never created, and a struct whose
 * `size` this version does not know. A call that returns no result gives a harmless value for
 * them. Nothing aborts.
 *
 * Threads. The library has no state of its own, so different objects never affect each other. Any
 * number of threads may make calls that take an object as const; other calls must have it alone.
 *
 * Time. There is no clock but the one that the host moves, and no chance but the host's seeds. The
 * same calls give the same game on every platform.
 *
 * Words. A "role" is the Explorer or the Analyst, except in a node or a part, where it is the kind
 * of control. A "tier" is from 1 to 5 in the Story, an ESCAPE_TIER_ in Trials, and from 1 to 3 of a
 * hint. A _BYTES leaves out a text's terminator, and a _SIZE counts it.
 *
 * Later versions. A program that was built with these headers works with each later library.
 *   - Before a call, set the `size` of each struct that has one, even a struct that the call fills
 *     in. Such a struct may grow at its end, and each size that was ever released stays known.
 *   - Nodes, views, marks and frames may grow too. The library makes them, and gives their size.
 *   - No other struct changes, and no function, number or name is changed or taken away.
 *   - There may be new results, roles, tones, events and so on: pass over what you do not know. So
 *     each _COUNT may rise, unless it sizes an array in a struct; and so may the sizes that the
 *     library asks for.
 *   - There may be new puzzles, anywhere in the Story's order: know a puzzle by its id.
 *   - Saves go on opening. A replay needs the rules that it was recorded under.
 */
#ifndef ESCAPE_ESCAPE_H
#define ESCAPE_ESCAPE_H

#include <escape/game.h>
#include <escape/master.h>
#include <escape/nook.h>
#include <escape/profile.h>
#include <escape/proof.h>
#include <escape/puzzle.h>
#include <escape/result.h>
#include <escape/save.h>
#include <escape/table.h>
#include <escape/talk.h>
#include <escape/trials.h>
#include <escape/version.h>
#include <escape/view.h>

#endif
