/* Guards around cJSON, and the small values that messages are made of. */
#include "json/reader.h"

#include "core/typed_text.h"

#include <string.h>

enum {
    DEEPEST_NESTING = 16
};

static bool is_safe_to_parse(const char *text, size_t length) {
    static const char ZERO[] = "\\u0000";
    int depth = 0;
    bool in_string = false;
    for (size_t index = 0; index < length; index++) {
        char character = text[index];
        if (character == '"') {
            in_string = !in_string;
        } else if (in_string && character == '\\') {
            if (length - index >= strlen(ZERO) && memcmp(text + index, ZERO, strlen(ZERO)) == 0) {
                return false;
            }
            index++;
        } else if (!in_string && (character == '[' || character == '{')) {
            depth++;
        } else if (!in_string && (character == ']' || character == '}')) {
            depth--;
        }
        if (depth > DEEPEST_NESTING) {
            return false;
        }
    }
    return memchr(text, '\0', length) == NULL;
}

/* The text has no terminator, so one that stops short, as `{"a":1,` does, is kept from cJSON. */
static size_t length_to_closing(const char *text, size_t length, char closing) {
    while (length > 0 && (unsigned char)text[length - 1] <= ' ') {
        length--;
    }
    return length > 0 && text[length - 1] == closing ? length : 0;
}

static cJSON *parse(const char *text, size_t length, char closing) {
    length = length_to_closing(text, length, closing);
    if (length == 0 || !is_safe_to_parse(text, length)) {
        return NULL;
    }
    const char *end = NULL;
    cJSON *item = cJSON_ParseWithLengthOpts(text, length, &end, false);
    if (end != text + length) {
        cJSON_Delete(item);
        return NULL;
    }
    return item;
}

cJSON *json_parse_object(const char *text, size_t length) {
    return parse(text, length, '}');
}

cJSON *json_parse_array(const char *text, size_t length) {
    return parse(text, length, ']');
}

const cJSON *json_member(const cJSON *object, const char *key) {
    if (!cJSON_IsObject(object)) {
        return NULL;
    }
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

const char *json_text(const cJSON *object, const char *key, const char *otherwise) {
    const char *text = cJSON_GetStringValue(json_member(object, key));
    return text != NULL ? text : otherwise;
}

int64_t json_clamped(const cJSON *item, int64_t minimum, int64_t maximum) {
    double number = item != NULL && cJSON_IsNumber(item) ? item->valuedouble : 0;
    if (number >= (double)maximum) {
        return maximum;
    }
    return number > (double)minimum ? (int64_t)number : minimum;
}

bool json_read_integer(const cJSON *item, int64_t minimum, int64_t maximum, int64_t *number) {
    int64_t nearest = json_clamped(item, minimum, maximum);
    if (item == NULL || !cJSON_IsNumber(item) || (double)nearest != item->valuedouble) {
        return false;
    }
    *number = nearest;
    return true;
}

int json_named(const cJSON *item, uint32_t vocabulary) {
    const char *text = cJSON_GetStringValue(item);
    for (uint32_t number = 0; text != NULL && escape_name(vocabulary, number) != NULL; number++) {
        if (strcmp(text, escape_name(vocabulary, number)) == 0) {
            return (int)number;
        }
    }
    return -1;
}

uint32_t json_named_bits(const cJSON *array, uint32_t vocabulary) {
    uint32_t bits = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, array) {
        int bit = json_named(item, vocabulary);
        bits |= bit >= 0 ? 1U << bit : 0;
    }
    return bits;
}

/* The last two ranges are line separators and overrides of the direction of text. */
static bool is_control(uint32_t character) {
    return (character < ' ' && character != '\n') || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

size_t json_copy_clean(const char *text, char *clean, size_t capacity) {
    size_t length = 0;
    while (*text != '\0') {
        uint32_t character = 0;
        size_t size = text_decode(text, &character);
        const char *stand_in = size == 0 ? "?" : is_control(character) ? " " : NULL;
        size_t kept = stand_in != NULL ? 1 : size;
        if (length + kept >= capacity) {
            break;
        }
        memcpy(clean + length, stand_in != NULL ? stand_in : text, kept);
        length += kept;
        text += size > 0 ? size : 1;
    }
    clean[length] = '\0';
    return length;
}

bool json_read_event(const cJSON *object, escape_event *event) {
    int tone = json_named(json_member(object, "tone"), ESCAPE_NAMES_TONE);
    *event = (escape_event){
        .size = sizeof *event,
        .effects = json_named_bits(json_member(object, "effects"), ESCAPE_NAMES_EFFECT),
        .tone = tone >= 0 ? (uint32_t)tone : ESCAPE_TONE_PLAIN,
    };
    json_copy_clean(json_text(object, "caption", ""), event->caption, sizeof event->caption);
    return json_copy_clean(json_text(object, "name", ""), event->name, sizeof event->name) > 0;
}
