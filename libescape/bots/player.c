/* Passing a chair's calls on to a bot. */
#include "bots/player.h"

static void start(escape_chair *chair) {
    bot_teach(bot_start(chair->memory, escape_chair_roll(chair, UINT32_MAX), false),
              chair->context);
}

static void hear(escape_chair *chair, const char *sentence) {
    bot_hear(chair->memory, sentence);
}

static void play(escape_chair *chair) {
    if (chair->is_silent) {
        bot_silence(chair->memory);
    }
    escape_puzzle_info puzzle = {.size = sizeof puzzle};
    escape_puzzle_describe(chair->puzzle, &puzzle);
    BotMove move = bot_move(chair->memory, chair->view, puzzle.id);
    if (move.action != NULL) {
        escape_chair_act(chair, move.action);
    }
    if (move.sentence != NULL) {
        escape_chair_say(chair, move.sentence);
    }
    if (move.is_watching) {
        escape_chair_watch(chair);
    }
}

const escape_player BOT_PLAYER = {.size = sizeof(escape_player),
                                  .memory_size = ESCAPE_PLAYER_BYTES,
                                  .start = start,
                                  .hear = hear,
                                  .play = play};
