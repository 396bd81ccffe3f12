/* Seat tokens and room codes: the two things that must not be guessed. */
#ifndef SERVER_ROOMS_SECRETS_H
#define SERVER_ROOMS_SECRETS_H

#include "rooms/hub.h"

void token_draw(const Edge *edge, char token[TOKEN_SIZE]);

/* SHA-256. A token is too random to search for, so it needs neither salt nor a slow hash. */
TokenHash token_hash(const char *token);

bool token_hashes_equal(const TokenHash *one, const TokenHash *other);

/* An inoffensive code, long enough that at most 1 % of those of its length are in use. */
void room_code_draw(const Edge *edge, int64_t rooms_in_use, char code[ROOM_CODE_SIZE]);

#endif
