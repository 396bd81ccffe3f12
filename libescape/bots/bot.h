/* A player that is a program. It knows what a person in its chair would: its own view, which
 * puzzle this is, and what its partner has said. It talks in plain English sentences.
 *
 * Like the library, a bot allocates nothing and does no I/O, and it sees only the public header.
 */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include <escape/escape.h>

#include <stdbool.h>

enum {
    BOT_SENTENCE_SIZE = 160,
    BOT_REPLY_LIMIT = 12
};

typedef struct Bot Bot;

/* One thing to do, one thing to say, or neither. It lasts until the bot is next called. */
typedef struct BotMove {
    const escape_action *action; /* null for none */
    const char *sentence;        /* null for none */
    bool is_watching;            /* it wants its next move soon, though the view may not change */
} BotMove;

/* Sentences that the bot's partner could usefully say now, the most useful first. */
typedef struct BotReplies {
    int count;
    char sentences[BOT_REPLY_LIMIT][BOT_SENTENCE_SIZE];
} BotReplies;

size_t bot_size(void);

/* Starts a bot at the beginning of `memory`, which is aligned as malloc aligns. A bot that
 * `follows` is company for a person: it lets them explore, and goes on only once they are ready. */
Bot *bot_start(void *memory, uint64_t seed, bool follows);

/* Tells the bot what its partner said. It makes what sense it can of a person's own wording. */
void bot_hear(Bot *bot, const char *sentence);

/* `puzzle_id` is that of escape_status's puzzle. */
BotMove bot_move(Bot *bot, const escape_view *view, const char *puzzle_id);

/* Offers a person things to say to the bot, worked out from that person's own view. Nothing in
 * them reaches the bot unless it is then passed to bot_hear. */
void bot_offer_replies(const Bot *bot, const escape_view *partners_view, const char *puzzle_id,
                       BotReplies *replies);

#endif
