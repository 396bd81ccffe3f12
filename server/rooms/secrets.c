/* Drawing tokens and room codes. */
#include "rooms/secrets.h"

#include "sha256.h"

#include <openssl/crypto.h>
#include <stdio.h>
#include <string.h>

enum {
    ALPHABET_LENGTH = sizeof ROOM_CODE_ALPHABET - 1
};

/* A code is read aloud to someone dear. None may hold one of these, in letters or look-alikes. */
static const char *const OFFENSIVE[] = {
    "ANAL", "ANUS", "ARSE", "ASS",  "BTCH", "BUTT", "CNT",  "CRAP", "CUM",  "CUNT", "DAMN", "DCK",
    "DUMB", "DYKE", "FAG",  "FAT",  "FCK",  "FUC",  "FUK",  "FUX",  "HATE", "JAP",  "JEW",  "KKK",
    "KYS",  "NAZ",  "NEGR", "NGGR", "NGR",  "PAK",  "PUSS", "RAPE", "SEX",  "SHAG", "SHT",  "SLAG",
    "SLUT", "SPAZ", "SUCK", "TARD", "TURD", "TWAT", "UGLY", "WANK", "WTF",  "XXX"};

void token_draw(const Edge *edge, char token[TOKEN_SIZE]) {
    uint8_t bytes[TOKEN_SIZE / 2];
    edge->draw(edge->context, bytes, sizeof bytes);
    for (size_t index = 0; index < sizeof bytes; index++) {
        snprintf(token + 2 * index, 3, "%02x", bytes[index]);
    }
}

TokenHash token_hash(const char *token) {
    TokenHash hash = {{0}};
    sha256(token, strlen(token), hash.bytes);
    return hash;
}

bool token_hashes_equal(const TokenHash *one, const TokenHash *other) {
    return CRYPTO_memcmp(one->bytes, other->bytes, sizeof one->bytes) == 0;
}

static bool is_offensive(const char code[ROOM_CODE_SIZE]) {
    static const char DIGITS[] = "23456789";
    static const char LOOK_ALIKES[] = "ZEASGTBG";
    char read[ROOM_CODE_SIZE] = "";
    for (size_t index = 0; code[index] != '\0'; index++) {
        const char *digit = strchr(DIGITS, code[index]);
        read[index] = *(digit != NULL ? &LOOK_ALIKES[digit - DIGITS] : &code[index]);
    }
    for (size_t index = 0; index < sizeof OFFENSIVE / sizeof *OFFENSIVE; index++) {
        if (strstr(read, OFFENSIVE[index]) != NULL) {
            return true;
        }
    }
    return false;
}

static int length_for(int64_t rooms_in_use) {
    int length = 0;
    for (int64_t codes = 1; length < ROOM_CODE_LONGEST; length++, codes *= ALPHABET_LENGTH) {
        if (length >= ROOM_CODE_SHORTEST && rooms_in_use <= codes / 100) {
            break;
        }
    }
    return length;
}

void room_code_draw(const Edge *edge, int64_t rooms_in_use, char code[ROOM_CODE_SIZE]) {
    int length = length_for(rooms_in_use);
    do {
        uint8_t bytes[ROOM_CODE_LONGEST];
        edge->draw(edge->context, bytes, sizeof bytes);
        memset(code, 0, ROOM_CODE_SIZE);
        for (int index = 0; index < length; index++) {
            code[index] = ROOM_CODE_ALPHABET[bytes[index] % ALPHABET_LENGTH];
        }
    } while (is_offensive(code));
}
