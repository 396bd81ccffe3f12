/* escape-term, as a guest, on a terminal of its own. */
#ifndef SSH_GAME_H
#define SSH_GAME_H

#include "addresses/ip.h"
#include "ssh/link.h"

typedef struct Game {
    pid_t process;
    int terminal; /* -1 before the game has begun, and once it is finished */
    bool has_ended;
} Game;

typedef struct GameOrder {
    const char *program;
    const Options *options;
    const Requests *requests;
    const Folder *folder;
    Ip guest;
    Address gateway; /* as a partner should name it */
} GameOrder;

/* False, with errno set, if there is no terminal or no process to be had. */
bool game_start(Game *game, const GameOrder *order);

/* What to wait for, before game_turn. */
struct pollfd game_watch(const Game *game, const Link *link);

/* Gives the game what was typed and the window's size. It takes what was drawn only while the link
 * is clear, so a game waits for a slow reader. */
void game_turn(Game *game, Link *link);

/* It saves, and gives the screen back. */
void game_ask_to_stop(const Game *game);

/* Kills it, unless it has ended. Gives 0 if it ended well, or else the status from waitpid. */
int game_finish(Game *game);

#endif
