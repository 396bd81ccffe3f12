/* Writes a save to standard output: the one that the tests keep or, given a puzzle's id, a seed
 * for the fuzzer. See docs/formats.md. */
#include "library/keepsake.h"
#include "library/support.h"

#include <stdio.h>

enum {
    OPENING_ROUNDS = 4
};

int main(int count, char **arguments) {
    static Bytes saved;
    if (count > 1) {
        start_practice(arguments[1]);
        for (int round = 0; round < OPENING_ROUNDS; round++) {
            table_play_round(table);
        }
    } else {
        play_keepsake_game();
    }
    save(&saved);
    return fwrite(saved.bytes, 1, saved.length, stdout) != saved.length;
}
