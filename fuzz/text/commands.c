/* What is typed or dictated at Nook's table. Only a text that begins with a slash is tried. */
#include "text/readers.h"

#include "bots/nook/player.h"

enum {
    PIECE_COUNT = 6
};

static escape_result give(JigsawPlayer *player, const char *command) {
    return jigsaw_act(player, 0, "command", ESCAPE_VERB_SET,
                      (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = command});
}

void read_as_command(const char *text) {
    static JigsawPlayer player;
    static void *start;
    escape_setup setup = escape_nook_setup(1);
    size_t size = escape_game_size(&setup);
    if (text[0] != '/') {
        return;
    }
    if (start == NULL) {
        REQUIRE(escape_game_create(&setup, g_malloc(size), size, &player.game) == ESCAPE_OK);
        jigsaw_begin(&player, PIECE_COUNT, true, 1);
        jigsaw_input(&player, ESCAPE_INPUT_KEY, '/', (escape_point){0, 0});
        REQUIRE(give(&player, "next") == ESCAPE_OK);
        jigsaw_input(&player, ESCAPE_INPUT_KEY, '/', (escape_point){0, 0});
        start = g_memdup2(player.game, size);
    }
    memcpy(player.game, start, size);
    escape_result result = give(&player, text + 1);
    REQUIRE(result == ESCAPE_OK || memcmp(player.game, start, size) == 0);
    REQUIRE(jigsaw_progress(&player).piece_count == PIECE_COUNT);

    char *shouted = g_ascii_strup(text + 1, -1);
    uint64_t hash = escape_game_hash(player.game);
    memcpy(player.game, start, size);
    REQUIRE(give(&player, shouted) == result && escape_game_hash(player.game) == hash);
    g_free(shouted);
}
