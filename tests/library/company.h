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

BotReplies offered_replies(void);

/* Says the offered reply that contains `part`, turning the pages to find it. */
const char *reply(const char *part);

#endif
