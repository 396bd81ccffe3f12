/* Each thing for which the server refuses or drops someone. docs/reference/server.md gives their
 * figures. */
#ifndef SERVER_LIMITS_LIMIT_H
#define SERVER_LIMITS_LIMIT_H

typedef enum Limit {
    LIMIT_NONE,
    /* These four are rates, and an address has a debt for each. */
    LIMIT_ADDRESS_ROOMS,
    LIMIT_ADDRESS_SOCKETS,
    LIMIT_WRONG_CODES,
    LIMIT_WRONG_TOKENS,

    LIMIT_ADDRESS_CONNECTIONS,
    LIMIT_CONNECTIONS,
    LIMIT_ORIGIN,
    LIMIT_ROOMS,
    LIMIT_MEDIA,
    LIMIT_UPLOADS,
    LIMIT_DOWNLOADS,
    LIMIT_BODY_SIZE,
    LIMIT_MESSAGE_SIZE,
    LIMIT_MESSAGES,
    LIMIT_UNSENT_BYTES,
    LIMIT_HELLO_TIME,
    LIMIT_SILENCE,
    LIMIT_COUNT
} Limit;

typedef struct LimitWords {
    const char *name; /* in the log and the metrics */
    int status;       /* with the rest, for one whose refusal is always the same */
    const char *code;
    const char *message;
} LimitWords;

extern const LimitWords LIMIT_WORDS[LIMIT_COUNT];

#endif
