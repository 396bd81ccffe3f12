/* Writes the save that the tests keep, to standard output. See docs/formats.md. */
#include "library/keepsake.h"
#include "library/support.h"

#include <stdio.h>

int main(void) {
    static Bytes saved;
    play_keepsake_game();
    save(&saved);
    return fwrite(saved.bytes, 1, saved.length, stdout) != saved.length;
}
