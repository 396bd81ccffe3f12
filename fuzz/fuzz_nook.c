/* Plays Nook by any input at all, and then finishes the jigsaw. An input that begins as a save of
 * Nook is first loaded as one, with its length and checksum repaired. */
#include "core/bytes.h"
#include "library/chaos.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEP_LIMIT = 150,
    STEPS_AFTER_LOADING = 20,
    INSPECT_EVERY = 50,
    MOST_PIECES_TO_FINISH = 48,
    HEADER_BYTES = 12,
    CHECKSUM_BYTES = 8
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const Format FORMAT = {"ETNK", 1};

static void require_no(const char *fault) {
    if (fault != NULL) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
}

static void write_body(ByteWriter *writer, const void *subject) {
    const Chaos *input = subject;
    for (size_t offset = HEADER_BYTES; offset + CHECKSUM_BYTES < input->length; offset++) {
        bytes_write(writer, input->bytes[offset], 1);
    }
}

static bool load_repaired(const Chaos *input, escape_game **game, size_t size) {
    static uint8_t save[ESCAPE_NOOK_SAVE_BYTES];
    ByteWriter writer = bytes_writer(save, sizeof save);
    envelope_write(&writer, &FORMAT, write_body, input);
    return writer.length <= sizeof save &&
           escape_game_load(save, writer.length, *game, size, game) == ESCAPE_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void *memory;
    escape_setup setup = escape_nook_setup(1);
    memory = memory != NULL ? memory : malloc(escape_game_size(&setup));
    JigsawPlayer player = {.dice = {1}};
    escape_game_create(&setup, memory, escape_game_size(&setup), &player.game);

    Chaos chaos = {data, size, {size}};
    bool is_save = size >= HEADER_BYTES && envelope_may_be(&FORMAT, data, size);
    if (is_save) {
        if (!load_repaired(&chaos, &player.game, escape_game_size(&setup))) {
            return 0;
        }
        require_no(fault_in_nook(player.game));
        chaos.length = 0;
    } else {
        int terms = chaos_below(&chaos, 256);
        jigsaw_begin(&player, (uint32_t)(terms % 16), terms >= 128, (uint64_t)terms);
    }
    for (int step = 1;
         is_save ? step <= STEPS_AFTER_LOADING : step <= STEP_LIMIT && chaos.length > 0; step++) {
        chaos_step(&chaos, &player);
        if (step % INSPECT_EVERY == 0) {
            require_no(fault_in_nook(player.game));
        }
    }
    require_no(fault_in_nook(player.game));
    if (jigsaw_progress(&player).piece_count <= MOST_PIECES_TO_FINISH) {
        require_no(fault_in_finishing(&player, false));
    }
    return 0;
}
