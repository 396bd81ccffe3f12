/* Seeds, numbers, room codes, Nook's codes and base64. */
#include "text/readers.h"

#include "nook/model/design.h"
#include "json/base64.h"
#include "json/room_code.h"
#include "json/terms.h"

static void read_number(const char *text) {
    uint64_t number = 0;
    guint64 expected = 0;
    bool is_number = g_ascii_isdigit(text[0]) &&
                     g_ascii_string_to_unsigned(text, 10, 0, UINT64_MAX, &expected, NULL);
    REQUIRE(terms_read_number(text, &number) == is_number);
    REQUIRE(!is_number || number == expected);

    uint64_t seed = 1;
    const char *problem = terms_read_seed(text, &seed);
    REQUIRE(problem == NULL || seed == 1);
    REQUIRE(!is_number || (problem == NULL && seed == expected));
    char written[SEED_TEXT_SIZE];
    terms_write_seed(seed, written);
    REQUIRE(terms_read_seed(written, &number) == NULL && number == seed);
}

static void read_room_code(const char *text) {
    char code[ROOM_CODE_SIZE] = "";
    char again[ROOM_CODE_SIZE] = "";
    if (!room_code_read(text, strlen(text), code)) {
        REQUIRE(code[0] == '\0' && room_code_advice(text, strlen(text)) != NULL);
        return;
    }
    REQUIRE(strlen(code) >= ROOM_CODE_SHORTEST && strspn(code, ROOM_CODE_ALPHABET) == strlen(code));
    REQUIRE(room_code_read(code, strlen(code), again) && is_same_text(code, again));
}

static void read_jigsaw_code(const char *text) {
    Design design = {.piece_count = 0};
    if (!code_read(text, &design)) {
        REQUIRE(design.piece_count == 0 && design.seed == 0 && design.aspect == 0);
        return;
    }
    char code[ESCAPE_NOOK_CODE_SIZE];
    Design again;
    code_write(&design, code);
    REQUIRE(code_read(code, &again) && again.seed == design.seed && again.seed <= LAST_SEED);
    REQUIRE(again.picture == design.picture && again.aspect == design.aspect);
    REQUIRE(again.piece_count == design.piece_count && again.has_rotation == design.has_rotation);
}

static void write_base64(const uint8_t *bytes, size_t length) {
    char *text = g_malloc(BASE64_SIZE(length));
    char *expected = g_base64_encode(bytes, length);
    uint8_t *again = g_malloc(length + 1);
    size_t again_length = 0;
    base64_encode(bytes, length, text);
    REQUIRE(is_same_text(text, expected));
    REQUIRE(base64_decode(text, again, length, &again_length) && again_length == length);
    REQUIRE(memcmp(again, bytes, length) == 0);
    REQUIRE(length == 0 || !base64_decode(text, again, length - 1, &again_length));
    g_free(again);
    g_free(expected);
    g_free(text);
}

static void read_base64(const char *text) {
    uint8_t bytes[48];
    size_t length = 0;
    if (base64_decode(text, bytes, sizeof bytes, &length)) {
        write_base64(bytes, length);
    }
    write_base64((const uint8_t *)text, strlen(text));
}

void read_as_codes(const char *text) {
    read_number(text);
    read_room_code(text);
    read_jigsaw_code(text);
    read_base64(text);
}
