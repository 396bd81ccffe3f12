/* The Analyst's timed button, which is pressed when the partner asks and then watched; and a
 * person's other request, for ideas. */
#ifndef BOTS_ATTEMPT_H
#define BOTS_ATTEMPT_H

#include "bots/skill.h"

/* Keys by which a person asks the bot to do the thinking after all. */
#define PLEAS "idea stuck hint suggest suggestion advice"

typedef struct Attempt {
    bool is_wanted;
    bool is_running;
} Attempt;

/* Whether the phrase says to go ahead, in general words or with one of these keys. */
bool attempt_is_asked_for(const Phrase *phrase, const char *keys);

/* Notes such a request, or that it is taken back. Returns whether it was a request. */
bool attempt_hear(Attempt *attempt, const Phrase *phrase, const char *keys);

/* To be asked at each move. It is true once, when the button's time has run out. It drops a
 * request that came meanwhile, which would try the same answer again before it could be changed. */
bool attempt_has_ended(Attempt *attempt, const escape_node *button);

/* Tells a person why the button is not being pressed. The prompt that follows says what is lacking.
 */
void attempt_decline(Mind *mind, const escape_node *button);

/* Presses the button if that is wanted and possible, and says the news. Either way the request is
 * used up, so that none is carried out long after it was made. */
bool attempt_make(Mind *mind, Attempt *attempt, const escape_node *button, const char *news);

#endif
