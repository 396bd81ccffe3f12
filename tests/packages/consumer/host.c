/* Prints the library's version, and the hash of a new Story. */
#include <escape/escape.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The library has a function of this name too, which must not clash. */
int dice_next(void);
int dice_next(void) {
    return EXIT_SUCCESS;
}

int main(void) {
    escape_setup setup = escape_story_setup();
    void *memory = malloc(escape_game_size(&setup));
    escape_game *game = NULL;
    escape_result result = escape_game_create(&setup, memory, escape_game_size(&setup), &game);
    printf("%s %016" PRIx64 "\n", escape_version_text(), escape_game_hash(game));
    free(memory);
    return result == ESCAPE_OK ? dice_next() : EXIT_FAILURE;
}
