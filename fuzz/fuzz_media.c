/* Reads the input as a photo, a song or a file of the game's art. Its first byte says which. */
#include "media/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct {
        char kind;
        void (*read)(const uint8_t *bytes, size_t length);
    } READERS[] = {{'P', read_as_photo},
                   {'S', read_as_song},
                   {'T', read_as_sprite},
                   {'V', read_as_drawing},
                   {'N', read_as_notes}};
    for (size_t index = 0; size > 0 && index < G_N_ELEMENTS(READERS); index++) {
        if (READERS[index].kind == (char)data[0]) {
            READERS[index].read(data + 1, size - 1);
        }
    }
    return 0;
}
