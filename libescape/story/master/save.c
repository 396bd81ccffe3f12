/* The game master's part of a Story's save. A game without one has a single byte here. */
#include "story/master/keys.h"
#include "story/master/master.h"

static const Field PRESENCE_FIELDS[] = {FIELD(Master, is_on, 0, 1), END_OF_FIELDS};

static const Field MASTER_FIELDS[] = {
    FIELD(Master, spent_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Master, expected_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Master, coached_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELDS(Master, moves, 0, UINT16_MAX),
    FIELD(Master, message_count, 0, UINT16_MAX),
    FIELDS(Master, flag_counts, 0, UINT16_MAX),
    FIELDS(Master, paces, 0, UINT16_MAX),
    FIELDS(Master, pace_counts, 0, UINT8_MAX),
    FIELD(Master, free_hints, 0, UINT16_MAX),
    FIELD(Master, decision_count, 0, UINT16_MAX),
    FIELD(Master, decision, 0, ESCAPE_DECISION_COUNT - 1),
    FIELD(Master, coach_count, 0, UINT8_MAX),
    FIELD(Master, frustrated_count, 0, UINT8_MAX),
    FIELD(Master, helped_count, 0, UINT8_MAX),
    FIELD(Master, rooms_completed, 0, UINT8_MAX),
    FIELD(Master, own_tier, ESCAPE_EASIEST_TIER, ESCAPE_HARDEST_TIER),
    FIELD(Master, was_advised, 0, 1),
    END_OF_FIELDS,
};

static const Field WATCH_FIELDS[] = {
    FIELD(Watch, looked_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELDS(Watch, active_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Watch, failed_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Watch, harsh_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Watch, helped_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Watch, coached_ms, 0, ESCAPE_TIME_LIMIT_MS),
    FIELD(Watch, seen_attempts, 0, UINT16_MAX),
    FIELD(Watch, rapid_failures, 0, UINT16_MAX),
    FIELD(Watch, harsh_count, 0, UINT16_MAX),
    FIELDS(Watch, moves, 0, UINT16_MAX),
    FIELD(Watch, coaching, 0, ESCAPE_COACH_COUNT - 1),
    FIELD(Watch, coached_seat, 0, ESCAPE_SEAT_COUNT - 1),
    FIELD(Watch, was_coached, 0, 1),
    FIELD(Watch, was_frustrated, 0, 1),
    FIELD(Watch, has_news, 0, 1),
    TEXT_FIELD(Watch, opening),
    END_OF_FIELDS,
};

void master_write(ByteWriter *writer, const Story *game) {
    fields_write(writer, PRESENCE_FIELDS, &game->master);
    if (game->master.is_on) {
        fields_write(writer, MASTER_FIELDS, &game->master);
        fields_write(writer, WATCH_FIELDS, &game->master.watch);
        couple_write(writer, &game->terms.couple);
    }
}

void master_read(ByteReader *reader, Story *game) {
    const Watch *watch = &game->master.watch;
    fields_read(reader, PRESENCE_FIELDS, &game->master, 0);
    if (!game->master.is_on) {
        return;
    }
    fields_read(reader, MASTER_FIELDS, &game->master, 0);
    fields_read(reader, WATCH_FIELDS, &game->master.watch, 0);
    couple_read(reader, &game->terms.couple);
    int64_t latest_ms = greatest(greatest(watch->active_ms[0], watch->active_ms[1]),
                                 greatest(watch->looked_ms, watch->coached_ms));
    bytes_require(reader, latest_ms <= game->board.elapsed_ms);
}
