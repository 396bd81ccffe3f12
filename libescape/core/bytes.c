/* Reading and writing bytes in an order that no platform changes. */
#include "core/bytes.h"

#include <string.h>

enum {
    MAGIC_SIZE = 4,
    HEADER_SIZE = MAGIC_SIZE + 4 + 4,
    CHECKSUM_SIZE = 8,
    TEXT_LENGTH_SIZE = 2
};

/* The hash is 64-bit FNV-1a. */
static const uint64_t HASH_START = 0xCBF29CE484222325U;
static const uint64_t HASH_PRIME = 0x100000001B3U;

ByteWriter bytes_writer(uint8_t *buffer, size_t capacity) {
    return (ByteWriter){.buffer = buffer, .capacity = capacity, .hash = HASH_START};
}

void bytes_write(ByteWriter *writer, uint64_t number, size_t size) {
    for (size_t index = 0; index < size; index++) {
        uint8_t byte = (uint8_t)(number >> 8 * index);
        if (writer->length < writer->capacity) {
            writer->buffer[writer->length] = byte;
        }
        writer->length++;
        writer->hash = (writer->hash ^ byte) * HASH_PRIME;
    }
}

static void write_characters(ByteWriter *writer, const char *text) {
    for (; *text != '\0'; text++) {
        bytes_write(writer, (uint8_t)*text, 1);
    }
}

void bytes_write_text(ByteWriter *writer, const char *text) {
    bytes_write(writer, strlen(text), TEXT_LENGTH_SIZE);
    write_characters(writer, text);
}

bool bytes_require(ByteReader *reader, bool holds) {
    reader->failed = reader->failed || !holds;
    return !reader->failed;
}

uint64_t bytes_read(ByteReader *reader, size_t size) {
    if (!reader->failed && size > reader->length - reader->offset) {
        reader->ran_out = true;
    }
    if (!bytes_require(reader, !reader->ran_out)) {
        return 0;
    }
    uint64_t number = 0;
    for (size_t index = 0; index < size; index++) {
        number |= (uint64_t)reader->bytes[reader->offset++] << 8 * index;
    }
    return number;
}

int64_t bytes_read_signed(ByteReader *reader, size_t size) {
    uint64_t sign = (uint64_t)1 << (8 * size - 1);
    return (int64_t)((bytes_read(reader, size) ^ sign) - sign);
}

void bytes_read_text(ByteReader *reader, char *text, size_t capacity) {
    memset(text, 0, capacity);
    size_t length = (size_t)bytes_read(reader, TEXT_LENGTH_SIZE);
    if (!bytes_require(reader, length < capacity)) {
        return;
    }
    for (size_t index = 0; index < length; index++) {
        text[index] = (char)bytes_read(reader, 1);
        bytes_require(reader, text[index] != '\0');
    }
}

static size_t measure(WriteBody *write_body, const void *subject) {
    ByteWriter counter = bytes_writer(NULL, 0);
    write_body(&counter, subject);
    return counter.length;
}

escape_result bytes_deliver(WriteBody *write_body, const void *subject, uint8_t *buffer,
                            size_t capacity, size_t *length) {
    if (length == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    *length = measure(write_body, subject);
    if (buffer == NULL || capacity < *length) {
        return ESCAPE_NEEDS_MEMORY;
    }
    ByteWriter writer = bytes_writer(buffer, capacity);
    write_body(&writer, subject);
    return ESCAPE_OK;
}

void envelope_write(ByteWriter *writer, const Format *format, WriteBody *write_body,
                    const void *subject) {
    writer->hash = HASH_START;
    write_characters(writer, format->magic);
    bytes_write(writer, format->version, 4);
    bytes_write(writer, measure(write_body, subject), 4);
    write_body(writer, subject);
    bytes_write(writer, writer->hash, CHECKSUM_SIZE);
}

static uint64_t hash_of(const uint8_t *bytes, size_t length) {
    ByteWriter hasher = bytes_writer(NULL, 0);
    for (size_t index = 0; index < length; index++) {
        bytes_write(&hasher, bytes[index], 1);
    }
    return hasher.hash;
}

bool envelope_may_be(const Format *format, const uint8_t *bytes, size_t length) {
    return memcmp(bytes, format->magic, length < MAGIC_SIZE ? length : MAGIC_SIZE) == 0;
}

escape_result envelope_open(const Format *format, const uint8_t *bytes, size_t length,
                            ByteReader *body, size_t *envelope_length) {
    if (!envelope_may_be(format, bytes, length)) {
        return ESCAPE_UNKNOWN_FORMAT;
    }
    if (length < HEADER_SIZE + CHECKSUM_SIZE) {
        return ESCAPE_TRUNCATED;
    }
    ByteReader reader = {.bytes = bytes, .length = length, .offset = MAGIC_SIZE};
    uint64_t version = bytes_read(&reader, 4);
    size_t body_length = (size_t)bytes_read(&reader, 4);
    if (body_length > length - HEADER_SIZE - CHECKSUM_SIZE) {
        return ESCAPE_TRUNCATED;
    }
    /* The checksum comes before the version, so that damage is never mistaken for an upgrade. */
    reader.offset += body_length;
    uint64_t checksum = hash_of(bytes, reader.offset);
    if (bytes_read(&reader, CHECKSUM_SIZE) != checksum || version == 0) {
        return ESCAPE_DAMAGED;
    }
    if (version > format->version) {
        return ESCAPE_TOO_NEW;
    }
    *body = (ByteReader){.bytes = bytes + HEADER_SIZE, .length = body_length};
    *envelope_length = reader.offset;
    return ESCAPE_OK;
}

escape_result envelope_open_whole(const Format *format, const uint8_t *bytes, size_t length,
                                  ByteReader *body) {
    size_t envelope_length = 0;
    escape_result result = envelope_open(format, bytes, length, body, &envelope_length);
    return result == ESCAPE_OK && envelope_length != length ? ESCAPE_DAMAGED : result;
}
