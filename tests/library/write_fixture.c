/* Writes a save to standard output: one that the tests keep ("story", "couple", "trials", "ladder"
 * or "nook"), or a seed for the fuzzer, given a puzzle's id or an archetype's number. See
 * docs/reference/formats.md. */
#include "library/jigsaw.h"
#include "library/keepsake.h"
#include "library/parlour.h"

#include <stdio.h>

enum {
    OPENING_ROUNDS = 4
};

static void play(const char *subject) {
    if (strcmp(subject, "story") == 0) {
        play_keepsake_game();
    } else if (strcmp(subject, "couple") == 0) {
        play_keepsake_couple();
    } else if (strcmp(subject, "trials") == 0 || strcmp(subject, "ladder") == 0) {
        play_keepsake_trials();
    } else if (escape_puzzle_find(subject) == NULL) {
        begin_trial((Rig){subject[0] - '1', ESCAPE_TIER_HARD, 2, ESCAPE_TOKEN_NONE}, 1);
        wait_ms(SECONDS(4));
    } else {
        start_practice(subject);
        for (int round = 0; round < OPENING_ROUNDS; round++) {
            table_play_round(table);
        }
    }
}

int main(int count, char **arguments) {
    static Bytes saved;
    const char *subject = count > 1 ? arguments[1] : "story";
    if (strcmp(subject, "nook") == 0) {
        play_keepsake_jigsaws();
        const JigsawSave *jigsaw = save_jigsaw();
        return fwrite(jigsaw->bytes, 1, jigsaw->length, stdout) != jigsaw->length;
    }
    play(subject);
    save(&saved);
    if (strcmp(subject, "ladder") == 0) {
        escape_ladder_save(escape_trials_ladder(table->game), saved.bytes, sizeof saved.bytes,
                           &saved.length);
    }
    return fwrite(saved.bytes, 1, saved.length, stdout) != saved.length;
}
