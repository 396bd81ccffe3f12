/* Saves, and the hash, which is of the same bytes. */
#include "story/state.h"

#include <escape/save.h>

static const Format SAVE_FORMAT = {"ETSV", 1};

static const Field TERMS_FIELDS[] = {
    SEED_FIELDS(Terms, seeds),
    FIELD(Terms, mode, 0, ESCAPE_MODE_REMIX),
    FIELD(Terms, assists, 0, ESCAPE_ASSISTS_NEVER),
    FIELD(Terms, has_extended_timing, 0, 1),
    END_OF_FIELDS,
};

static const Field GAME_FIELDS[] = {
    FIELD(escape_game, time_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(escape_game, played_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(escape_game, scene, 0, UINT32_MAX),
    FIELD(escape_game, hints_used, 0, UINT16_MAX),
    FIELD(escape_game, moment_ms, 0, EXTENDED_MOMENT_MS),
    FIELD(escape_game, phase, 0, ESCAPE_PHASE_ENDED),
    FIELD(escape_game, room, 0, UINT8_MAX),
    FIELD(escape_game, chapter, 0, UINT8_MAX),
    FIELD(escape_game, solved_count, 0, UINT8_MAX),
    FIELD(escape_game, is_practice, 0, 1),
    FIELD(escape_game, is_one_room, 0, 1),
    FIELD(escape_game, is_paused, 0, 1),
    FIELD(escape_game, is_waiting, 0, 1),
    TEXT_FIELD(escape_game, visitor),
    FIELD(escape_game, found, 0, UINT16_MAX),
    FIELD(escape_game, used, 0, UINT16_MAX),
    FIELD(escape_game, hint_count, 0, HINTS_PER_ROOM),
    FIELD(escape_game, photo_count, 0, PHOTO_LIMIT),
    END_OF_FIELDS,
};

static const Field PLAYER_FIELDS[] = {
    FIELD(Player, left_ms, 0, ESCAPE_TIME_LIMIT_MS),
    TEXT_FIELD(Player, name),
    TEXT_FIELDS(Player, notes),
    FIELDS(Player, marker_x, 0, ESCAPE_STAGE_SIZE),
    FIELDS(Player, marker_y, 0, ESCAPE_STAGE_SIZE),
    FIELD(Player, pockets, 0, UINT16_MAX),
    FIELD(Player, seen, 0, UINT16_MAX),
    FIELD(Player, note_count, 0, NOTE_LIMIT),
    FIELD(Player, marker_count, 0, MARKER_LIMIT),
    FIELD(Player, looking_at, 0, ROOM_THING_LIMIT),
    FIELD(Player, open_photo, 0, PHOTO_LIMIT),
    FIELD(Player, pen, 0, PEN_ERASER),
    FIELD(Player, is_present, 0, 1),
    FIELD(Player, is_ready, 0, 1),
    FIELD(Player, wants_skip, 0, 1),
    END_OF_FIELDS,
};

static const Field PHOTO_FIELDS[] = {
    FIELD(Photo, taken_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Photo, taker, 0, ESCAPE_SEAT_COUNT - 1),
    END_OF_FIELDS,
};

static void write_game(ByteWriter *writer, const void *subject) {
    const escape_game *game = subject;
    fields_write(writer, TERMS_FIELDS, &game->terms);
    fields_write(writer, GAME_FIELDS, game);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        fields_write(writer, PLAYER_FIELDS, &game->players[seat]);
    }
    board_write(writer, &game->board);
    for (int index = 0; index < game->hint_count; index++) {
        board_write(writer, &game->hints[index]);
    }
    for (int index = 0; index < game->photo_count; index++) {
        fields_write(writer, PHOTO_FIELDS, &game->photos[index]);
        board_write(writer, &game->photos[index].board);
    }
    ink_write(writer, game->has_ink ? game->ink : NULL);
}

void save_write(ByteWriter *writer, const void *game) {
    envelope_write(writer, &SAVE_FORMAT, write_game, game);
}

escape_result escape_game_save(const escape_game *game, uint8_t *buffer, size_t capacity,
                               size_t *length) {
    return bytes_deliver(save_write, game, buffer, capacity, length);
}

uint64_t escape_game_hash(const escape_game *game) {
    if (game == NULL) {
        return 0;
    }
    ByteWriter hasher = bytes_writer(NULL, 0);
    write_game(&hasher, game);
    return hasher.hash;
}

static void read_all_but_ink(ByteReader *reader, escape_game *game) {
    fields_read(reader, TERMS_FIELDS, &game->terms, 0);
    fields_read(reader, GAME_FIELDS, game, 0);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        fields_read(reader, PLAYER_FIELDS, &game->players[seat], 0);
    }
    board_read(reader, &game->board);
    for (int index = 0; index < game->hint_count; index++) {
        board_read(reader, &game->hints[index]);
        bytes_require(reader, game->hints[index].hint_tier >= EXPLAIN_NUDGE);
    }
    for (int index = 0; index < game->photo_count; index++) {
        fields_read(reader, PHOTO_FIELDS, &game->photos[index], 0);
        board_read(reader, &game->photos[index].board);
    }
}

static bool is_player_sound(const escape_game *game, const Player *player) {
    for (int index = 0; index < NOTE_LIMIT; index++) {
        if ((player->notes[index][0] != '\0') != (index < player->note_count)) {
            return false;
        }
    }
    return player->left_ms <= game->time_ms && player->open_photo <= game->photo_count &&
           player->looking_at <= room_of(game)->thing_count &&
           (!player->wants_skip || game->phase == ESCAPE_PHASE_MOMENT);
}

static bool is_game_sound(const escape_game *game) {
    const Room *room = room_of(game);
    if (room == NULL || game->chapter >= room->chapter_count ||
        game->moment_ms > moment_length_ms(game) ||
        (game->phase == ESCAPE_PHASE_LOBBY && is_stopped(game))) {
        return false;
    }
    bool should_be_solved = game->phase >= ESCAPE_PHASE_SOLVED;
    return game->board.puzzle == room->chapters[game->chapter].puzzle &&
           game->board.solved == should_be_solved && game->played_ms <= game->time_ms &&
           game->board.elapsed_ms <= game->played_ms && is_player_sound(game, &game->players[0]) &&
           is_player_sound(game, &game->players[1]);
}

escape_result save_measure(const uint8_t *bytes, size_t length, size_t *save_length) {
    ByteReader body;
    return envelope_open(&SAVE_FORMAT, bytes, length, &body, save_length);
}

escape_result escape_game_load(const uint8_t *save, size_t length, void *memory, size_t size,
                               escape_game **game) {
    if (save == NULL || !is_aligned(memory) || game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    ByteReader reader;
    size_t envelope_length = 0;
    escape_result result = envelope_open(&SAVE_FORMAT, save, length, &reader, &envelope_length);
    if (result != ESCAPE_OK) {
        return result;
    }

    /* The ink is too large for the stack, so it is read twice: to check it, and then to keep it. */
    escape_game scratch;
    memset(&scratch, 0, sizeof scratch);
    read_all_but_ink(&reader, &scratch);
    ByteReader at_ink = reader;
    int stroke_count = ink_read(&reader, NULL, scratch.photo_count);
    if (reader.failed || reader.offset != reader.length || envelope_length != length ||
        !is_game_sound(&scratch)) {
        return ESCAPE_DAMAGED;
    }
    if (size < (stroke_count > 0 ? escape_game_size(NULL) : escape_game_least_size(NULL))) {
        return ESCAPE_NEEDS_MEMORY;
    }

    escape_game *loaded = memcpy(memory, &scratch, sizeof scratch);
    escape_game_resize(loaded, size);
    ink_read(&at_ink, loaded->has_ink ? loaded->ink : NULL, loaded->photo_count);
    *game = loaded;
    return ESCAPE_OK;
}
