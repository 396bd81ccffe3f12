/* Faults that show only on a big-endian machine, for the matrix to find. The linker's --wrap puts
 * them between the recital and the library, and $PLANTED chooses one. */
#include <escape/escape.h>

#include <stdlib.h>
#include <string.h>

#define WRAP(name)                                                                                 \
    __typeof__(escape_##name) real_##name __asm__("__real_escape_" #name);                         \
    __typeof__(escape_##name) planted_##name __asm__("__wrap_escape_" #name)

WRAP(setup_begin);
WRAP(game_view);
WRAP(game_next_event);
WRAP(game_save);
WRAP(game_load);
WRAP(table_frame);

/* 1 if this fault is chosen, and a number's first byte is not its lowest. */
static uint8_t slip(const char *fault) {
    const uint16_t one = 1;
    const char *chosen = getenv("PLANTED");
    return chosen != NULL && strcmp(chosen, fault) == 0 && *(const uint8_t *)&one != 1;
}

escape_result planted_setup_begin(escape_setup *setup, uint32_t mode, uint64_t seed) {
    return real_setup_begin(setup, mode, seed + slip("deal"));
}

escape_result planted_game_view(const escape_game *game, const escape_view_request *request,
                                void *memory, size_t size, const escape_view **view) {
    escape_result result = real_game_view(game, request, memory, size, view);
    if (result == ESCAPE_OK && (*view)->node_count > 0) {
        ((escape_node *)escape_view_node(*view, (*view)->node_count - 1))->width += slip("views");
    }
    return result;
}

escape_result planted_game_next_event(escape_game *game, uint32_t seat,
                                      const escape_language *language, escape_event *event) {
    escape_result result = real_game_next_event(game, seat, language, event);
    event->tone += slip("events");
    return result;
}

escape_result planted_game_save(const escape_game *game, uint8_t *buffer, size_t capacity,
                                size_t *length) {
    escape_result result = real_game_save(game, buffer, capacity, length);
    if (result == ESCAPE_OK) {
        buffer[*length - 1] ^= slip("saves");
    }
    return result;
}

escape_result planted_game_load(const uint8_t *save, size_t length, void *memory, size_t size,
                                escape_game **game) {
    return real_game_load(save, length - slip("loads"), memory, size, game);
}

escape_result planted_table_frame(const escape_game *game, const escape_frame_request *request,
                                  void *memory, size_t size, const escape_frame **frame) {
    escape_result result = real_table_frame(game, request, memory, size, frame);
    if (result == ESCAPE_OK && (*frame)->mark_count > 0) {
        ((escape_mark *)(*frame)->marks)->angle += slip("frames");
    }
    return result;
}
