/* The escape tool's commands and flags. The commands here only check what they are given. */
#include "flags/programs.h"

#include "cli/commands.h"

/* The build gives its main this name. */
int tool_main(int count, char **arguments);

int command_demo(const Options *options) {
    REQUIRE(options->mode <= ESCAPE_MODE_NOOK && options->round_count > 0);
    REQUIRE(options->piece_count >= ESCAPE_NOOK_LEAST_PIECES &&
            options->piece_count <= ESCAPE_NOOK_MOST_PIECES);
    REQUIRE(!options->has_seed || options->mode != ESCAPE_MODE_STORY);
    return EXIT_SUCCESS;
}

int command_prove(const Options *options) {
    REQUIRE(options->deal_count > 0 && options->tier <= ESCAPE_HARDEST_TIER);
    return EXIT_SUCCESS;
}

int command_replay(const Options *options) {
    REQUIRE(options->path != NULL);
    return EXIT_SUCCESS;
}

int start_tool(int count, char **arguments) {
    return tool_main(count, arguments);
}
