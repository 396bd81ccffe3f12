/* Names, chat, answers, times, a profile's fields, and what a bot hears. */
#include "text/readers.h"

#include "bots/phrase.h"
#include "core/typed_text.h"
#include "core/typed_time.h"
#include "terminal/text.h"
#include "json/reader.h"

#include <escape/master.h>

enum {
    PLACE_COUNT = 4,
    LINE_CELLS = 9
};

static void clean(const char *text, size_t capacity) {
    char *cleaned = g_malloc0(capacity);
    escape_result result = escape_clean_text(text, cleaned, capacity);
    bool is_utf8 = g_utf8_validate(text, -1, NULL);
    if (result == ESCAPE_OK) {
        REQUIRE(is_utf8 && is_message(cleaned, capacity) && text_is_clean(cleaned));
    } else {
        REQUIRE(cleaned[0] == '\0' && !(is_utf8 && result == ESCAPE_TEXT_NOT_UTF8));
    }
    size_t length = json_copy_clean(text, cleaned, capacity);
    REQUIRE(length == strlen(cleaned) && is_showable(cleaned));
    g_free(cleaned);
}

static void read_letters(const char *text, const char *shouted) {
    char letters[ESCAPE_NAME_BYTES] = "";
    char again[ESCAPE_NAME_BYTES] = "";
    escape_result result = text_read_letters(text, letters, sizeof letters);
    REQUIRE(result == ESCAPE_OK ? text_is_letters(letters) : letters[0] == '\0');
    REQUIRE(text_read_letters(shouted, again, sizeof again) == result);
    REQUIRE(is_same_text(letters, again));
}

static void read_time(const char *text, const char *shouted) {
    uint16_t minutes = UINT16_MAX;
    uint16_t again = UINT16_MAX;
    escape_result result = time_read(text, &minutes);
    REQUIRE(result == ESCAPE_OK ? minutes < FACE_MINUTES : minutes == UINT16_MAX);
    REQUIRE(time_read(shouted, &again) == result && again == minutes);
    if (result == ESCAPE_OK) {
        char plain[sizeof "65535:59"];
        snprintf(plain, sizeof plain, "%d:%02d", minutes / HOUR_MINUTES, minutes % HOUR_MINUTES);
        REQUIRE(time_read(plain, &again) == ESCAPE_OK && again == minutes);
    }
}

/* The text is KEY=VALUE. What the field then reads as must set it to the same. */
static void set_profile_field(const char *text) {
    const char *equals = strchr(text, '=');
    if (equals == NULL) {
        return;
    }
    char *key = g_strndup(text, (size_t)(equals - text));
    escape_profile profile = escape_new_profile();
    escape_profile copy;
    memcpy(&copy, &profile, sizeof copy);
    if (escape_profile_set(&profile, key, equals + 1) == ESCAPE_OK) {
        escape_profile_entry entry = {.size = sizeof entry};
        for (uint32_t index = 0; escape_profile_get(&profile, index, &entry) == ESCAPE_OK;
             index++) {
            REQUIRE(is_showable(entry.text));
            REQUIRE(escape_profile_set(&copy, entry.key, entry.text) == ESCAPE_OK);
        }
    }
    REQUIRE(memcmp((const char *)&profile, (const char *)&copy, sizeof copy) == 0);
    g_free(key);
}

static void read_phrase(const char *text) {
    static Phrase phrase;
    phrase_read(&phrase, text);
    REQUIRE(phrase.count <= PHRASE_WORD_LIMIT);
    for (int index = 0; index < phrase.count; index++) {
        REQUIRE(strnlen(phrase.words[index].text, WORD_SIZE) < WORD_SIZE);
        REQUIRE(phrase_clause_start(&phrase, index) <= index);
        REQUIRE(phrase_clause_end(&phrase, index) >= index);
        REQUIRE(phrase_number_at(&phrase, index) >= NOTHING);
    }
    int places[PHRASE_WORD_LIMIT];
    int count = phrase_places(&phrase, "dial", PLACE_COUNT, places);
    for (int index = 0; index < count; index++) {
        REQUIRE(places[index] >= 0 && places[index] < PLACE_COUNT);
    }
}

static void wrap(const char *text) {
    const char *rest = text;
    const char *before = rest;
    for (Run line; text_wrap(&rest, LINE_CELLS, &line); before = rest) {
        REQUIRE(rest > before && line.start == before && run_width(line) <= LINE_CELLS);
        const char *dropped = line.start + line.length;
        REQUIRE(dropped + strspn(dropped, " \n") >= rest);
    }
}

void read_as_words(const char *text) {
    char *shouted = g_ascii_strup(text, -1);
    clean(text, ESCAPE_NAME_BYTES + 1);
    clean(text, ESCAPE_TEXT_BYTES + 1);
    read_letters(text, shouted);
    read_time(text, shouted);
    REQUIRE(escape_chat_flags(text) == escape_chat_flags(shouted));
    set_profile_field(text);
    read_phrase(text);
    wrap(text);
    g_free(shouted);
}
