/* Little-endian bytes, and the envelope that every stored format shares. */
#ifndef CORE_BYTES_H
#define CORE_BYTES_H

#include "core/basics.h"

#include <escape/result.h>

/* Counts and hashes all that it is given, and stores as much as fits. */
typedef struct ByteWriter {
    uint8_t *buffer;
    size_t capacity;
    size_t length;
    uint64_t hash;
} ByteWriter;

/* Past the end, or after any other fault, it reads zeros and `failed` stays set. */
typedef struct ByteReader {
    const uint8_t *bytes;
    size_t length;
    size_t offset;
    bool failed;
    bool ran_out; /* the first fault was the end of the bytes */
} ByteReader;

ByteWriter bytes_writer(uint8_t *buffer, size_t capacity);
void bytes_write(ByteWriter *writer, uint64_t number, size_t size);
void bytes_write_text(ByteWriter *writer, const char *text);

uint64_t bytes_read(ByteReader *reader, size_t size);
int64_t bytes_read_signed(ByteReader *reader, size_t size);
void bytes_read_text(ByteReader *reader, char *text, size_t capacity);

/* Fails the reader unless something that was read holds. Returns whether all is still well. */
bool bytes_require(ByteReader *reader, bool holds);

typedef struct Format {
    char magic[5];
    uint32_t version; /* the newest that is written and understood */
} Format;

typedef void WriteBody(ByteWriter *writer, const void *subject);

/* Writes what `write_body` gives, or only its length if that does not fit in `capacity`. */
escape_result bytes_deliver(WriteBody *write_body, const void *subject, uint8_t *buffer,
                            size_t capacity, size_t *length);

/* Writes the magic, the version, the body's length, the body and a checksum. */
void envelope_write(ByteWriter *writer, const Format *format, WriteBody *write_body,
                    const void *subject);

/* Whether the bytes begin with the format's magic, as far as they go. */
bool envelope_may_be(const Format *format, const uint8_t *bytes, size_t length);

/* Checks the envelope that `bytes` start with, and gives its body and its whole length. */
escape_result envelope_open(const Format *format, const uint8_t *bytes, size_t length,
                            ByteReader *body, size_t *envelope_length);

/* The same, for bytes that must hold nothing after it. */
escape_result envelope_open_whole(const Format *format, const uint8_t *bytes, size_t length,
                                  ByteReader *body);

#endif
