/* The body of a Story's save. */
#include "story/master/master.h"

static const Field TERMS_FIELDS[] = {
    SEED_FIELDS(Terms, seeds),
    FIELD(Terms, mode, 0, ESCAPE_MODE_REMIX),
    FIELD(Terms, assists, 0, ESCAPE_ASSISTS_NEVER),
    FIELD(Terms, tier, ESCAPE_EASIEST_TIER, ESCAPE_HARDEST_TIER),
    FIELD(Terms, has_extended_timing, 0, 1),
    END_OF_FIELDS,
};

static const Field GAME_FIELDS[] = {
    FIELD(Story, head.time_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Story, played_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Story, head.scene, 0, UINT32_MAX),
    FIELD(Story, hints_used, 0, UINT16_MAX),
    FIELD(Story, moment_ms, 0, EXTENDED_MOMENT_MS),
    FIELD(Story, phase, 0, ESCAPE_PHASE_ENDED),
    FIELD(Story, solved_count, 0, UINT8_MAX),
    FIELD(Story, is_practice, 0, 1),
    FIELD(Story, is_one_room, 0, 1),
    FIELD(Story, is_paused, 0, 1),
    FIELD(Story, is_waiting, 0, 1),
    TEXT_FIELD(Story, visitor),
    FIELD(Story, found, 0, UINT16_MAX),
    FIELD(Story, used, 0, UINT16_MAX),
    FIELD(Story, hint_count, 0, HINTS_PER_ROOM),
    FIELD(Story, photo_count, 0, PHOTO_LIMIT),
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
    FIELD(Photo, is_of_room, 0, 1),
    FIELD(Photo, subject, 0, ROOM_THING_LIMIT),
    END_OF_FIELDS,
};

void story_write(ByteWriter *writer, const void *subject) {
    const Story *game = subject;
    fields_write(writer, TERMS_FIELDS, &game->terms);
    fields_write(writer, GAME_FIELDS, game);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        fields_write(writer, PLAYER_FIELDS, &game->players[seat]);
    }
    board_write(writer, &game->board);
    if (game->board.hint_tier > 0) {
        board_write(writer, &game->latest_hint);
    }
    master_write(writer, game);
    for (int index = 0; index < game->hint_count; index++) {
        board_write(writer, &game->hints[index]);
    }
    for (int index = 0; index < game->photo_count; index++) {
        fields_write(writer, PHOTO_FIELDS, &game->photos[index]);
        board_write(writer, &game->photos[index].board);
    }
    ink_write(writer, game->has_ink ? game->ink : NULL);
}

/* The result is that of the board in play. */
static escape_result read_all_but_ink(ByteReader *reader, const escape_puzzle *own, Story *game) {
    fields_read(reader, TERMS_FIELDS, &game->terms, 0);
    fields_read(reader, GAME_FIELDS, game, 0);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        fields_read(reader, PLAYER_FIELDS, &game->players[seat], 0);
    }
    escape_result result = board_read(reader, own, &game->board);
    /* These follow from the puzzle's id, so that a room can gain a chapter anywhere. */
    Whereabouts whereabouts = whereabouts_of(game->board.puzzle);
    game->room = whereabouts.room;
    game->chapter = whereabouts.chapter;
    if (game->board.hint_tier > 0) {
        board_read(reader, own, &game->latest_hint);
        bytes_require(reader, game->latest_hint.hint_tier == game->board.hint_tier);
    }
    master_read(reader, game);
    for (int index = 0; index < game->hint_count; index++) {
        board_read(reader, own, &game->hints[index]);
        bytes_require(reader, game->hints[index].hint_tier >= EXPLAIN_NUDGE);
    }
    for (int index = 0; index < game->photo_count; index++) {
        fields_read(reader, PHOTO_FIELDS, &game->photos[index], 0);
        board_read(reader, own, &game->photos[index].board);
    }
    return result;
}

static bool is_player_sound(const Story *game, const Player *player) {
    for (int index = 0; index < NOTE_LIMIT; index++) {
        if ((player->notes[index][0] != '\0') != (index < player->note_count)) {
            return false;
        }
    }
    return player->left_ms <= game->head.time_ms && player->open_photo <= game->photo_count &&
           player->looking_at <= room_of(game)->thing_count &&
           (!player->wants_skip || game->phase == ESCAPE_PHASE_MOMENT);
}

static bool are_photos_sound(const Story *game) {
    for (int index = 0; index < game->photo_count; index++) {
        const Photo *photo = &game->photos[index];
        if (photo->subject > room_at(whereabouts_of(photo->board.puzzle).room)->thing_count) {
            return false;
        }
    }
    return true;
}

static bool is_game_sound(const Story *game) {
    if (game->moment_ms > moment_length_ms(game) ||
        (game->phase == ESCAPE_PHASE_LOBBY && is_stopped(game))) {
        return false;
    }
    bool should_be_solved = game->phase >= ESCAPE_PHASE_SOLVED;
    return (game->is_practice || !game->board.puzzle->is_own) &&
           game->board.solved == should_be_solved && game->played_ms <= game->head.time_ms &&
           game->board.elapsed_ms <= game->played_ms && is_player_sound(game, &game->players[0]) &&
           is_player_sound(game, &game->players[1]) && are_photos_sound(game);
}

escape_result story_load(ByteReader *reader, const escape_puzzle *own, void *memory, size_t size) {
    /* The ink is too large for the stack, so it is read twice: to check it, and then to keep it. */
    Story scratch;
    memset(&scratch, 0, sizeof scratch);
    scratch.head.mode = &STORY_MODE;
    escape_result result = read_all_but_ink(reader, own, &scratch);
    if (result != ESCAPE_OK) {
        return result;
    }
    ByteReader at_ink = *reader;
    int stroke_count = ink_read(reader, NULL, scratch.photo_count);
    if (reader->failed || reader->offset != reader->length || !is_game_sound(&scratch)) {
        return ESCAPE_DAMAGED;
    }
    if (size < (stroke_count > 0 ? STORY_MODE.full_size : STORY_MODE.least_size)) {
        return ESCAPE_NEEDS_MEMORY;
    }

    Story *loaded = memcpy(memory, &scratch, sizeof scratch);
    story_resize(&loaded->head, size);
    ink_read(&at_ink, loaded->has_ink ? loaded->ink : NULL, loaded->photo_count);
    return ESCAPE_OK;
}
