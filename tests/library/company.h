/* A bot that follows, in one seat of the test's game, and the test as the person in the other. */
#ifndef TESTS_LIBRARY_COMPANY_H
#define TESTS_LIBRARY_COMPANY_H

#include "library/support.h"

/* Seats a fresh bot, and gives all that it says before it falls quiet. */
const char *seat_bot(uint32_t seat);

/* Lets the bot move until it falls quiet, with no time passing, and gives all that it said. */
const char *listen_to_bot(void);

/* Says something to the bot, and listens. */
const char *say(const char *sentence);

/* The same, and fails if the bot did not follow. */
void say_clearly(const char *sentence);

/* Starts a practice with a bot in this role. */
void start_with_bot(const char *puzzle_id, uint32_t role);

/* Gives an Explorer all of Story's list in the Secret Message. */
void tell_keepsakes(void);

/* That the Explorer's piece with this art lies in `parent`. */
void assert_nested(const char *kind, const char *art, const char *parent);

BotReplies offered_replies(void);

/* Says the offered reply that contains `part`, turning the pages to find it. */
const char *reply(const char *part);

#endif
