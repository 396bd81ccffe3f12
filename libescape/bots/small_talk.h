/* What a bot says to a person that is no part of any puzzle. */
#ifndef BOTS_SMALL_TALK_H
#define BOTS_SMALL_TALK_H

#include "bots/skill.h"

/* Answers "who is she?" and the like, which no script can. Returns whether it was such. */
bool small_talk_hear_wondering(Mind *mind, const Phrase *phrase);

/* Answers a remark, and returns whether it had an answer. If the remark `may_be_an_order` that was
 * not followed, a "sorry" or a "thanks" in it is not enough. */
bool small_talk_hear(Mind *mind, const Phrase *phrase, bool may_be_an_order);

/* Talks on a page, where there is nothing to be done. */
void small_talk_hear_on_page(Mind *mind, const Phrase *phrase);
void small_talk_cheer(Mind *mind);

/* For the start of each spell of exploring. */
Sentence small_talk_invitation(Mind *mind);

#endif
