/* What each limit is called, and what is said to someone who meets it. */
#include "limits/limit.h"

const LimitWords LIMIT_WORDS[LIMIT_COUNT] = {
    [LIMIT_ADDRESS_ROOMS] = {"address_rooms", 429, "TOO_MANY",
                             "Too many rooms have been made from your network."},
    [LIMIT_ADDRESS_SOCKETS] = {"address_sockets", 429, "TOO_MANY",
                               "Your network has been connecting too often."},
    [LIMIT_WRONG_CODES] = {"wrong_codes", 429, "TOO_MANY",
                           "Too many wrong codes have been tried from your network."},
    [LIMIT_WRONG_TOKENS] = {"wrong_tokens", 429, "TOO_MANY",
                            "Too many wrong tokens have come from your network."},
    [LIMIT_ADDRESS_CONNECTIONS] = {"address_connections", 429, "TOO_MANY",
                                   "Your network has too many connections to this server."},
    [LIMIT_CONNECTIONS] = {"connections", 503, "BUSY",
                           "This server has as many connections as it may."},
    [LIMIT_ORIGIN] = {"origin", 403, "WRONG_ORIGIN",
                      "A page of another site may not use this server. Open the server's own "
                      "address, or have its host add --allow-origin."},
    [LIMIT_ROOMS] = {.name = "rooms"},
    [LIMIT_MEDIA] = {.name = "media"},
    [LIMIT_UPLOADS] = {"uploads", 503, "BUSY", "The server is taking many files at once."},
    [LIMIT_DOWNLOADS] = {"downloads", 503, "BUSY", "The server is sending many files at once."},
    [LIMIT_BODY_SIZE] = {.name = "body_size"},
    [LIMIT_MESSAGE_SIZE] = {"message_size", 0, "TOO_LARGE",
                            "A message may have at most 8192 bytes."},
    [LIMIT_MESSAGES] = {"messages", 0, "TOO_FAST",
                        "That was too much at once. The game will catch up in a moment."},
    [LIMIT_UNSENT_BYTES] = {.name = "unsent_bytes"},
    [LIMIT_HELLO_TIME] = {"hello_time", 0, "TIMED_OUT", "Say \"hello\" within 10 seconds."},
    [LIMIT_SILENCE] = {"silence", 0, "TIMED_OUT", "Nothing was heard for 25 seconds."},
};
