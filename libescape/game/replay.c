/* Replays: a save to start from, the actions with their times, and the hash to arrive at. */
#include "core/rules_version.h"
#include "core/stroke.h"
#include "game/modes.h"

#include <escape/save.h>

enum {

    RECORD_ACTION = 'A',
    RECORD_END = 'E'
};

static const Format REPLAY_FORMAT = {"ETRP", 1};

typedef struct Record {
    int64_t time_ms;
    uint64_t hash;
    escape_action action;
    char node[ESCAPE_ID_SIZE];
    char text[ESCAPE_TEXT_BYTES + 1];
    escape_point points[ESCAPE_STROKE_POINTS];
} Record;

typedef struct TimedAction {
    int64_t time_ms;
    const escape_action *action;
} TimedAction;

/* ---- Writing ---------------------------------------------------------------------------- */

static void write_rules_version(ByteWriter *writer, const void *unused) {
    (void)unused;
    bytes_write(writer, RULES_VERSION, 4);
}

static void write_start(ByteWriter *writer, const void *game) {
    envelope_write(writer, &REPLAY_FORMAT, write_rules_version, NULL);
    save_write(writer, game);
}

static bool has_point(const escape_value *value) {
    return value->kind == ESCAPE_VALUE_POINT || value->kind == ESCAPE_VALUE_INPUT;
}

static void write_value(ByteWriter *writer, const escape_value *value) {
    bytes_write(writer, value->kind, 1);
    if (value->kind == ESCAPE_VALUE_INTEGER || has_point(value)) {
        bytes_write(writer, (uint32_t)value->integer, 4);
    }
    if (value->kind == ESCAPE_VALUE_INPUT) {
        bytes_write(writer, (uint16_t)value->point.x, 2);
        bytes_write(writer, (uint16_t)value->point.y, 2);
    } else if (value->kind == ESCAPE_VALUE_POINT) {
        stroke_write(writer, &value->point, 1);
    } else if (value->kind == ESCAPE_VALUE_STROKE) {
        stroke_write(writer, value->points, value->point_count);
    } else if (value->kind == ESCAPE_VALUE_NODE || value->kind == ESCAPE_VALUE_TEXT) {
        bytes_write_text(writer, value->text);
    }
}

static void write_action(ByteWriter *writer, const void *subject) {
    const TimedAction *timed = subject;
    const escape_action *action = timed->action;
    bytes_write(writer, RECORD_ACTION, 1);
    bytes_write(writer, (uint64_t)timed->time_ms, 8);
    bytes_write(writer, action->seat, 1);
    bytes_write(writer, action->scene, 4);
    bytes_write(writer, action->verb, 1);
    bytes_write_text(writer, action->node);
    bytes_write(writer, (uint64_t)clamp(action->held_ms, 0, UINT16_MAX), 2);
    bytes_write(writer, (uint64_t)clamp(action->gap_ms, 0, UINT16_MAX), 2);
    bytes_write(writer, (uint64_t)clamp(action->lag_ms, 0, UINT16_MAX), 2);
    write_value(writer, &action->value);
}

static void write_end(ByteWriter *writer, const void *subject) {
    const escape_game *game = subject;
    bytes_write(writer, RECORD_END, 1);
    bytes_write(writer, (uint64_t)game->time_ms, 8);
    bytes_write(writer, escape_game_hash(game), 8);
}

escape_result escape_replay_start(const escape_game *game, uint8_t *buffer, size_t capacity,
                                  size_t *length) {
    return is_game(game) ? bytes_deliver(write_start, game, buffer, capacity, length)
                         : ESCAPE_BAD_ARGUMENT;
}

escape_result escape_replay_record(int64_t time_ms, const escape_action *action, uint8_t *buffer,
                                   size_t capacity, size_t *length) {
    escape_result result = action_check(action);
    if (result != ESCAPE_OK) {
        return result;
    }
    if (time_ms < 0 || time_ms > ESCAPE_TIME_LIMIT_MS) {
        return ESCAPE_TIME_WENT_BACK;
    }
    return bytes_deliver(write_action, &(TimedAction){time_ms, action}, buffer, capacity, length);
}

escape_result escape_replay_end(const escape_game *game, uint8_t *buffer, size_t capacity,
                                size_t *length) {
    return is_game(game) ? bytes_deliver(write_end, game, buffer, capacity, length)
                         : ESCAPE_BAD_ARGUMENT;
}

/* ---- Playing back ----------------------------------------------------------------------- */

size_t escape_load_size(const uint8_t *save, size_t length) {
    if (save == NULL) {
        return escape_game_size(NULL);
    }
    ByteReader header;
    size_t start = 0;
    if (envelope_open(&REPLAY_FORMAT, save, length, &header, &start) != ESCAPE_OK) {
        start = 0;
    }
    return mode_of_save(save + start, length - start)->full_size;
}

escape_result replay_open(const escape_puzzle *own, const uint8_t *replay, size_t length,
                          size_t *offset, void *memory, size_t size, escape_game **game) {
    if (replay == NULL || offset == NULL || !is_aligned(memory) || game == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    ByteReader header;
    size_t header_length = 0;
    escape_result result = envelope_open(&REPLAY_FORMAT, replay, length, &header, &header_length);
    if (result != ESCAPE_OK) {
        return result;
    }
    if (bytes_read(&header, 4) != RULES_VERSION) {
        return ESCAPE_OTHER_RULES;
    }
    const uint8_t *save = replay + header_length;
    size_t save_length = 0;
    result = save_measure(save, length - header_length, &save_length);
    if (result == ESCAPE_OK) {
        result = save_open(own, save, save_length, memory, size, game);
    }
    if (result == ESCAPE_OK) {
        *offset = header_length + save_length;
    }
    return result == ESCAPE_UNKNOWN_FORMAT ? ESCAPE_DAMAGED : result;
}

escape_result escape_replay_open(const uint8_t *replay, size_t length, size_t *offset, void *memory,
                                 size_t size, escape_game **game) {
    return replay_open(NULL, replay, length, offset, memory, size, game);
}

static void read_value(ByteReader *reader, Record *record) {
    escape_value *value = &record->action.value;
    value->kind = (uint32_t)bytes_read(reader, 1);
    if (value->kind == ESCAPE_VALUE_INTEGER || has_point(value)) {
        value->integer = (int32_t)bytes_read_signed(reader, 4);
    }
    if (value->kind == ESCAPE_VALUE_INPUT) {
        value->point.x = (int16_t)bytes_read_signed(reader, 2);
        value->point.y = (int16_t)bytes_read_signed(reader, 2);
    } else if (value->kind == ESCAPE_VALUE_POINT || value->kind == ESCAPE_VALUE_STROKE) {
        value->point_count = stroke_read(reader, record->points);
        value->points = record->points;
        value->point = record->points[0];
    } else if (value->kind == ESCAPE_VALUE_NODE || value->kind == ESCAPE_VALUE_TEXT) {
        bytes_read_text(reader, record->text, sizeof record->text);
        value->text = record->text;
    }
}

static void read_action(ByteReader *reader, Record *record) {
    escape_action *action = &record->action;
    action->size = sizeof *action;
    action->seat = (uint32_t)bytes_read(reader, 1);
    action->scene = (uint32_t)bytes_read(reader, 4);
    action->verb = (uint32_t)bytes_read(reader, 1);
    bytes_read_text(reader, record->node, sizeof record->node);
    action->node = record->node;
    action->held_ms = (int32_t)bytes_read(reader, 2);
    action->gap_ms = (int32_t)bytes_read(reader, 2);
    action->lag_ms = (int32_t)bytes_read(reader, 2);
    read_value(reader, record);
}

static escape_result play(escape_game *game, uint64_t kind, const Record *record) {
    if (escape_game_advance(game, record->time_ms) != ESCAPE_OK) {
        return ESCAPE_DAMAGED;
    }
    if (kind == RECORD_END) {
        return escape_game_hash(game) == record->hash ? ESCAPE_OK : ESCAPE_DIVERGED;
    }
    escape_result result = escape_game_apply(game, &record->action);
    return result == ESCAPE_OK || result == ESCAPE_NEEDS_MEMORY ? result : ESCAPE_DIVERGED;
}

escape_result escape_replay_step(escape_game *game, const uint8_t *records, size_t length,
                                 size_t *offset) {
    if (!is_game(game) || records == NULL || offset == NULL || *offset > length) {
        return ESCAPE_BAD_ARGUMENT;
    }
    ByteReader reader = {.bytes = records, .length = length, .offset = *offset};
    Record record = {0};
    uint64_t kind = bytes_read(&reader, 1);
    record.time_ms = bytes_read_signed(&reader, 8);
    if (kind == RECORD_END) {
        record.hash = bytes_read(&reader, 8);
    } else if (bytes_require(&reader, kind == RECORD_ACTION)) {
        read_action(&reader, &record);
    }
    if (reader.failed) {
        return reader.ran_out ? ESCAPE_TRUNCATED : ESCAPE_DAMAGED;
    }
    escape_result result = play(game, kind, &record);
    if (result == ESCAPE_OK) {
        *offset = reader.offset;
    }
    return result;
}
