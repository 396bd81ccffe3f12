/* A ladder's save. It knows each kind by its id, so that the kinds can change between versions. */
#include "core/fields.h"
#include "ladder/state.h"

#include <string.h>

static const Format LADDER_FORMAT = {"ETLD", 1};

static const Field LADDER_FIELDS[] = {
    SEED_FIELDS(escape_ladder, luck),
    FIELD(escape_ladder, growth, 0, ESCAPE_LADDER_TOP),
    FIELD(escape_ladder, fragments, 0, ESCAPE_LADDER_TOP),
    FIELD(escape_ladder, trial_count, 0, ESCAPE_LADDER_TOP),
    FIELDS(escape_ladder, tokens, ESCAPE_TOKEN_NONE, ESCAPE_TOKEN_WILD_SEED),
    FIELD(escape_ladder, next_token, ESCAPE_TOKEN_FOCUS, ESCAPE_TOKEN_WILD_SEED),
    FIELD(escape_ladder, playing, 0, ESCAPE_LADDER_KINDS),
    FIELD(escape_ladder, spent_token, ESCAPE_TOKEN_NONE, ESCAPE_TOKEN_FILTER_BOOST),
    FIELD(escape_ladder, last_won, 0, ESCAPE_LADDER_KINDS),
    FIELD(escape_ladder, won_in_a_row, 0, MOST_REPEATS),
    END_OF_FIELDS,
};

/* They follow the rung's id. */
static const Field RUNG_FIELDS[] = {
    FIELD(Rung, success_count, 0, ESCAPE_LADDER_TOP),
    FIELD(Rung, failure_count, 0, ESCAPE_LADDER_TOP),
    FIELD(Rung, tier, ESCAPE_TIER_EASY, ESCAPE_TIER_HARD),
    FIELD(Rung, success_streak, 0, 1),
    FIELD(Rung, failure_streak, 0, FAILURES_TO_FALL - 1),
    FIELD(Rung, hint_level, 0, ESCAPE_HINT_LEVELS),
    END_OF_FIELDS,
};

static void write_body(ByteWriter *writer, const void *subject) {
    const escape_ladder *ladder = subject;
    fields_write(writer, LADDER_FIELDS, ladder);
    bytes_write(writer, ladder->rung_count, 1);
    for (int index = 0; index < ladder->rung_count; index++) {
        bytes_write_text(writer, ladder->rungs[index].id);
        fields_write(writer, RUNG_FIELDS, &ladder->rungs[index]);
    }
}

static void write_save(ByteWriter *writer, const void *ladder) {
    envelope_write(writer, &LADDER_FORMAT, write_body, ladder);
}

escape_result escape_ladder_save(const escape_ladder *ladder, uint8_t *buffer, size_t capacity,
                                 size_t *length) {
    return is_ladder(ladder) ? bytes_deliver(write_save, ladder, buffer, capacity, length)
                             : ESCAPE_BAD_ARGUMENT;
}

static bool is_rung_sound(const Rung *rung) {
    return (rung->success_streak == 0 || rung->tier == ESCAPE_TIER_MEDIUM) &&
           (rung->failure_streak == 0 || rung->tier != ESCAPE_TIER_EASY) &&
           rung->hint_level <= rung->failure_count;
}

static bool is_sound(const escape_ladder *ladder) {
    for (int place = 1; place < COUNT_OF(ladder->tokens); place++) {
        if (ladder->tokens[place] != ESCAPE_TOKEN_NONE &&
            ladder->tokens[place - 1] == ESCAPE_TOKEN_NONE) {
            return false;
        }
    }
    if (ladder->playing == 0) {
        return ladder->spent_token == ESCAPE_TOKEN_NONE;
    }
    return ladder->tokens[ESCAPE_TOKENS_HELD] == ESCAPE_TOKEN_NONE &&
           ladder_terms(ladder).hint_level <= ESCAPE_HINT_LEVELS;
}

/* Gives the rung's place in this ladder, counting from 1; or 0 if there is no room for it. */
static uint8_t read_rung(ByteReader *reader, escape_ladder *ladder) {
    char id[ESCAPE_ID_SIZE];
    bytes_read_text(reader, id, sizeof id);
    bytes_require(reader, ladder_is_id(id));
    int place = ladder_find(ladder, id);
    if (place < 0) {
        if (ladder->rung_count == ESCAPE_LADDER_KINDS) {
            return 0;
        }
        place = ladder->rung_count++;
        memcpy(ladder->rungs[place].id, id, sizeof id);
    }
    fields_read(reader, RUNG_FIELDS, &ladder->rungs[place], 0);
    bytes_require(reader, is_rung_sound(&ladder->rungs[place]));
    return (uint8_t)(place + 1);
}

/* Nobody can finish a trial whose kind is gone. It counts for nothing, and its token comes back. */
static void call_off_trial(escape_ladder *ladder) {
    int place = position_of(ESCAPE_TOKEN_NONE, ladder->tokens, COUNT_OF(ladder->tokens));
    ladder->tokens[place] = ladder->spent_token;
    ladder->spent_token = ESCAPE_TOKEN_NONE;
    ladder->playing = 0;
}

static escape_result read_body(ByteReader *reader, escape_ladder *ladder) {
    fields_read(reader, LADDER_FIELDS, ladder, 0);
    int count = (int)bytes_read(reader, 1);
    bytes_require(reader, count <= ESCAPE_LADDER_KINDS && ladder->playing <= count &&
                              ladder->last_won <= count);

    /* From each number that the save has for a rung to this ladder's, with 0 for none. */
    uint8_t places[ESCAPE_LADDER_KINDS + 1] = {0};
    for (int number = 1; number <= count && !reader->failed; number++) {
        places[number] = read_rung(reader, ladder);
        if (places[number] == 0 && !reader->failed) {
            return ESCAPE_OTHER_RULES;
        }
    }
    if (reader->failed || reader->offset != reader->length || !all_differ(places, count + 1)) {
        return ESCAPE_DAMAGED;
    }
    ladder->playing = places[ladder->playing];
    ladder->last_won = places[ladder->last_won];
    if (!is_sound(ladder)) {
        return ESCAPE_DAMAGED;
    }
    if (ladder->playing > ladder->kind_count) {
        call_off_trial(ladder);
    }
    return ESCAPE_OK;
}

escape_result escape_ladder_load(const escape_ladder_setup *setup, const uint8_t *save,
                                 size_t length, void *memory, size_t size, escape_ladder **ladder) {
    if (save == NULL || !is_aligned(memory) || ladder == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    escape_ladder scratch;
    escape_ladder *opened = NULL;
    ByteReader body;
    escape_result result = escape_ladder_create(setup, &scratch, sizeof scratch, &opened);
    if (result == ESCAPE_OK) {
        result = envelope_open_whole(&LADDER_FORMAT, save, length, &body);
    }
    if (result == ESCAPE_OK) {
        result = read_body(&body, opened);
    }
    if (result != ESCAPE_OK) {
        return result;
    }
    if (size < sizeof scratch) {
        return ESCAPE_NEEDS_MEMORY;
    }
    *ladder = memcpy(memory, &scratch, sizeof scratch);
    return ESCAPE_OK;
}
