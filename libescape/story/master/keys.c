/* The profile, described once. Setting, reading, checking and saving all follow from this. */
#include "story/master/keys.h"

#include "core/typed_text.h"
#include "core/words.h"

#include <string.h>

typedef enum KeyKind {
    KEY_TEXT,
    KEY_MEDIA,
    KEY_CHOICE,
    KEY_FLAG,
    KEY_TIER,
    KEY_SHARE,
    KEY_COUNT
} KeyKind;

/* A '#' in the path stands for an index, below `count`. */
typedef struct Key {
    const char *path;
    KeyKind kind;
    uint32_t offset; /* in a profile */
    size_t size;
    const char *const *choices; /* up to a null */
    int count;
    uint32_t stride;
} Key;

/* The whole numbers that every reader of JSON can hold. */
#define LARGEST_COUNT (((int64_t)1 << 53) - 1)

static const char *const MILESTONES[] = {"just_because", "first_date", "engaged", "married",
                                         "anniversary",  "other",      NULL};
static const char *const COLLABORATIONS[] = {"talk_through", "one_leads", "independent_explore",
                                             NULL};
static const char *const CHALLENGES[] = {"balanced", "relaxed", "challenge_seeking", NULL};
static const char *const ASSISTS[] = {"when_stuck", "early", "never", NULL};
static const char *const APPROACHES[] = {"mixed", "visual", "logical", "intuitive", NULL};
static const char *const TOLERANCES[] = {"medium", "low", "high", NULL};
static const char *const PATTERNS[] = {"collaborative", "competitive", "playful", NULL};
static const char *const FLAGS[] = {"false", "true", NULL};

#define AT(member) offsetof(escape_profile, member), sizeof MEMBER(escape_profile, member)
#define ONCE 1, 0
#define EACH_PICTURE ESCAPE_PROFILE_PICTURES, sizeof(escape_picture)
#define EACH_EVENING ESCAPE_PROFILE_EVENINGS, sizeof(escape_evening)

/* A save has the couple's in this order. Those that share a path's beginning must stand together.
 */
static const Key KEYS[] = {
    {"names.player_a", KEY_TEXT, AT(couple.names[0]), NULL, ONCE},
    {"names.player_b", KEY_TEXT, AT(couple.names[1]), NULL, ONCE},
    {"milestone", KEY_CHOICE, AT(couple.milestone), MILESTONES, ONCE},
    {"milestone_date", KEY_TEXT, AT(couple.date), NULL, ONCE},
    {"place", KEY_TEXT, AT(couple.place), NULL, ONCE},
    {"memory", KEY_TEXT, AT(couple.memory), NULL, ONCE},
    {"joke", KEY_TEXT, AT(couple.joke), NULL, ONCE},
    {"word", KEY_TEXT, AT(couple.word), NULL, ONCE},
    {"song", KEY_MEDIA, AT(couple.song), NULL, ONCE},
    {"uploaded_photos.#.id", KEY_MEDIA, AT(couple.pictures[0].name), NULL, EACH_PICTURE},
    {"uploaded_photos.#.caption", KEY_TEXT, AT(couple.pictures[0].caption), NULL, EACH_PICTURE},
    {"play_style.collaboration", KEY_CHOICE, AT(couple.collaboration), COLLABORATIONS, ONCE},
    {"play_style.challenge_preference", KEY_CHOICE, AT(couple.challenge), CHALLENGES, ONCE},
    {"play_style.hint_preference", KEY_CHOICE, AT(couple.assists), ASSISTS, ONCE},
    {"coach", KEY_FLAG, AT(couple.has_coach), FLAGS, ONCE},
    {"use_model", KEY_FLAG, AT(couple.uses_model), FLAGS, ONCE},
    {"learned_behaviors.problem_solving_approach.player_a", KEY_CHOICE, AT(couple.approaches[0]),
     APPROACHES, ONCE},
    {"learned_behaviors.problem_solving_approach.player_b", KEY_CHOICE, AT(couple.approaches[1]),
     APPROACHES, ONCE},
    {"learned_behaviors.stress_tolerance", KEY_CHOICE, AT(couple.stress_tolerance), TOLERANCES,
     ONCE},
    {"learned_behaviors.communication_pattern", KEY_CHOICE, AT(couple.pattern), PATTERNS, ONCE},
    {"learned_behaviors.dominance_balance", KEY_SHARE, AT(couple.balance), NULL, ONCE},
    {"learned_behaviors.difficulty_tier", KEY_TIER, AT(couple.tier), NULL, ONCE},
    {"evening", KEY_COUNT, AT(couple.evening), NULL, ONCE},
    {"session_history.#.date", KEY_COUNT, AT(evenings[0].date), NULL, EACH_EVENING},
    {"session_history.#.rooms_completed", KEY_COUNT, AT(evenings[0].rooms_completed), NULL,
     EACH_EVENING},
    {"session_history.#.total_time", KEY_COUNT, AT(evenings[0].played_seconds), NULL, EACH_EVENING},
    {"session_history.#.hints_used", KEY_COUNT, AT(evenings[0].hints_used), NULL, EACH_EVENING},
    {"session_history.#.difficulty_tier", KEY_TIER, AT(evenings[0].tier), NULL, EACH_EVENING},
};

static bool is_couples(const Key *key) {
    return key->offset < offsetof(escape_profile, evenings);
}

static size_t offset_in_couple(const Key *key, int index) {
    return key->offset - offsetof(escape_profile, couple) + (size_t)index * key->stride;
}

static bool is_textual(const Key *key) {
    return key->kind == KEY_TEXT || key->kind == KEY_MEDIA;
}

static int64_t largest_for(const Key *key) {
    int64_t count = 0;
    for (; key->choices != NULL && key->choices[count] != NULL; count++) {
    }
    if (key->kind == KEY_TIER || key->kind == KEY_SHARE) {
        return key->kind == KEY_TIER ? ESCAPE_HARDEST_TIER : 100;
    }
    return key->kind == KEY_COUNT ? LARGEST_COUNT : count - 1;
}

bool is_media_name(const char *name) {
    size_t length = 0;
    for (; name[length] != '\0'; length++) {
        char letter = name[length];
        bool is_letter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
        if (!is_letter && !(letter >= '0' && letter <= '9') && letter != '_' && letter != '-') {
            return false;
        }
    }
    return length < ESCAPE_ID_SIZE;
}

/* ---- Setting ---------------------------------------------------------------------------- */

/* Null unless it begins with a digit, and stays below the limit. */
static const char *read_digits(const char *text, int64_t *number) {
    const char *start = text;
    for (*number = 0; *text >= '0' && *text <= '9' && *number <= LARGEST_COUNT; text++) {
        *number = *number * 10 + (*text - '0');
    }
    return text > start && *number <= LARGEST_COUNT ? text : NULL;
}

static const Key *find_key(const char *path, int64_t *index) {
    for (const Key *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++) {
        const char *pattern = key->path;
        const char *rest = path;
        *index = 0;
        for (; rest != NULL && *pattern != '\0' && (*pattern == '#' || *pattern == *rest);
             pattern++) {
            rest = *pattern == '#' ? read_digits(rest, index) : rest + 1;
        }
        if (rest != NULL && *pattern == '\0' && *rest == '\0') {
            return key;
        }
    }
    return NULL;
}

/* A share such as 0.52 is kept in hundredths. Any other number's fraction is dropped. */
static int64_t number_in(const Key *key, const char *text) {
    for (int64_t choice = 0; key->choices != NULL && key->choices[choice] != NULL; choice++) {
        if (strcmp(text, key->choices[choice]) == 0) {
            return choice;
        }
    }
    int64_t number = 0;
    const char *rest = key->choices == NULL ? read_digits(text, &number) : NULL;
    if (rest == NULL) {
        return -1;
    }
    int weight = key->kind == KEY_SHARE ? 100 : 1;
    number *= weight;
    for (rest += *rest == '.'; *rest >= '0' && *rest <= '9'; rest++) {
        weight /= 10;
        number += (int64_t)weight * (*rest - '0');
    }
    return *rest == '\0' && number <= largest_for(key) ? number : -1;
}

static escape_result set_field(const Key *key, void *field, const char *text) {
    if (!is_textual(key)) {
        int64_t number = number_in(key, text);
        if (number >= 0 && key->kind == KEY_COUNT) {
            memcpy(field, &number, sizeof number);
        } else if (number >= 0) {
            *(uint8_t *)field = (uint8_t)number;
        }
        return number >= 0 ? ESCAPE_OK : ESCAPE_BAD_VALUE;
    }
    char clean[ESCAPE_MEMORY_BYTES + 1] = "";
    escape_result result = escape_clean_text(text, clean, key->size);
    if (result != ESCAPE_OK && result != ESCAPE_TEXT_EMPTY) {
        return result;
    }
    if (key->kind == KEY_MEDIA && !is_media_name(clean)) {
        return ESCAPE_BAD_VALUE;
    }
    text_store(field, key->size, result == ESCAPE_OK ? clean : "");
    return ESCAPE_OK;
}

escape_result couple_set(escape_couple *couple, const char *path, const char *text) {
    int64_t index = 0;
    const Key *key = find_key(path, &index);
    if (key == NULL || !is_couples(key)) {
        return ESCAPE_NO_SUCH_NODE;
    }
    return index < key->count
               ? set_field(key, (char *)couple + offset_in_couple(key, (int)index), text)
               : ESCAPE_DOES_NOT_FIT;
}

escape_result escape_profile_begin(escape_profile *profile) {
    if (profile == NULL || profile->size != sizeof *profile) {
        return ESCAPE_BAD_ARGUMENT;
    }
    memset(profile, 0, sizeof *profile);
    profile->size = sizeof *profile;
    profile->couple.has_coach = 1;
    profile->couple.balance = 50;
    return ESCAPE_OK;
}

escape_result escape_profile_set(escape_profile *profile, const char *key, const char *text) {
    if (profile == NULL || profile->size != sizeof *profile || key == NULL || text == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    int64_t index = 0;
    const Key *found = find_key(key, &index);
    if (found == NULL || index >= found->count) {
        return found == NULL ? ESCAPE_NO_SUCH_NODE : ESCAPE_DOES_NOT_FIT;
    }
    return set_field(found, (char *)profile + found->offset + (size_t)index * found->stride, text);
}

/* ---- Reading ---------------------------------------------------------------------------- */

static void append_count(Words *words, int64_t number) {
    char digits[20];
    int count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (count > 0) {
        words_append_letter(words, digits[--count]);
    }
}

static int64_t number_at(const Key *key, const void *field) {
    int64_t number = *(const uint8_t *)field;
    if (key->kind == KEY_COUNT) {
        memcpy(&number, field, sizeof number);
    }
    return number;
}

/* False if the caller has filled the struct with something that no setting could have. */
static bool write_field(const Key *key, const void *field, escape_profile_entry *entry) {
    Words words = {.memory = entry->text, .capacity = sizeof entry->text};
    int64_t number = number_at(key, field);
    if (is_textual(key) ? memchr(field, '\0', key->size) == NULL
                        : number < 0 || number > largest_for(key)) {
        return false;
    }
    if (is_textual(key) || key->choices != NULL) {
        words_append(&words, is_textual(key) ? field : key->choices[number]);
    } else if (key->kind == KEY_SHARE) {
        SAY(&words, "{1}.{2}{3}", NUMBER(number / 100), NUMBER(number / 10 % 10),
            NUMBER(number % 10));
        return true;
    } else {
        append_count(&words, number);
    }
    words_finish(&words);
    return true;
}

/* The fields of one picture or evening come together, and then those of the next. */
static const Key *key_at(uint32_t place, int *index) {
    for (const Key *key = KEYS; key < KEYS + COUNT_OF(KEYS);) {
        uint32_t width = 1;
        while (key->count > 1 && key + width < KEYS + COUNT_OF(KEYS) &&
               key[width].stride == key->stride) {
            width++;
        }
        if (place < width * (uint32_t)key->count) {
            *index = (int)(place / width);
            return key + place % width;
        }
        place -= width * (uint32_t)key->count;
        key += width;
    }
    return NULL;
}

static bool is_missing(const escape_profile *profile, const Key *key, int index, const char *text) {
    if (key->count > 1 && is_couples(key)) {
        return profile->couple.pictures[index].name[0] == '\0' || text[0] == '\0';
    }
    return key->count > 1 ? profile->evenings[index].date == 0 : text[0] == '\0';
}

escape_result escape_profile_get(const escape_profile *profile, uint32_t index,
                                 escape_profile_entry *entry) {
    if (profile == NULL || profile->size != sizeof *profile || entry == NULL ||
        entry->size != sizeof *entry) {
        return ESCAPE_BAD_ARGUMENT;
    }
    int element = 0;
    const Key *key = key_at(index, &element);
    if (key == NULL) {
        return ESCAPE_NO_SUCH_NODE;
    }
    if (!write_field(key, (const char *)profile + key->offset + (size_t)element * key->stride,
                     entry)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    Words words = {.memory = entry->key, .capacity = sizeof entry->key};
    for (const char *letter = key->path; *letter != '\0'; letter++) {
        if (*letter == '#') {
            words_append_number(&words, element);
        } else {
            words_append_letter(&words, *letter);
        }
    }
    words_finish(&words);
    entry->is_bare = key->kind >= KEY_FLAG;
    entry->is_empty = is_missing(profile, key, element, entry->text);
    return ESCAPE_OK;
}

escape_result couple_copy(escape_couple *copy, const escape_couple *couple) {
    memset(copy, 0, sizeof *copy);
    for (const Key *key = KEYS; is_couples(key); key++) {
        for (int index = 0; index < key->count; index++) {
            size_t offset = offset_in_couple(key, index);
            escape_profile_entry entry;
            escape_result result = write_field(key, (const char *)couple + offset, &entry)
                                       ? set_field(key, (char *)copy + offset, entry.text)
                                       : ESCAPE_BAD_ARGUMENT;
            if (result != ESCAPE_OK) {
                return result;
            }
        }
    }
    return ESCAPE_OK;
}

/* ---- In a save -------------------------------------------------------------------------- */

static Field field_of(const Key *key, int index) {
    return (Field){is_textual(key) ? FIELD_KIND_TEXT : FIELD_KIND_NUMBER,
                   (uint16_t)offset_in_couple(key, index),
                   (uint16_t)key->size,
                   1,
                   0,
                   is_textual(key) ? 0 : largest_for(key)};
}

void couple_write(ByteWriter *writer, const escape_couple *couple) {
    for (const Key *key = KEYS; is_couples(key); key++) {
        for (int index = 0; index < key->count; index++) {
            fields_write(writer, (const Field[]){field_of(key, index), END_OF_FIELDS}, couple);
        }
    }
}

void couple_read(ByteReader *reader, escape_couple *couple) {
    for (const Key *key = KEYS; is_couples(key); key++) {
        for (int index = 0; index < key->count; index++) {
            fields_read(reader, (const Field[]){field_of(key, index), END_OF_FIELDS}, couple, 0);
            bytes_require(reader, key->kind != KEY_MEDIA ||
                                      is_media_name((char *)couple + offset_in_couple(key, index)));
        }
    }
}
