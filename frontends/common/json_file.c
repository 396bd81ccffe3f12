/* Reading and writing a file that holds one JSON object. */
#include "common/json_file.h"

#include "common/files.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

/* JSON starts with an ASCII character, so without a mark the zero byte tells the order. */
static const char *wide_encoding_of(const char *bytes, size_t length) {
    if (length < 2) {
        return NULL;
    }
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] != '\0' && bytes[1] == '\0')) {
        return "UTF-16LE";
    }
    if (memcmp(bytes, "\xFE\xFF", 2) == 0 || (bytes[0] == '\0' && bytes[1] != '\0')) {
        return "UTF-16BE";
    }
    return NULL;
}

static char *convert(char *bytes, size_t length, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    size_t space = 2 * length;
    char *text = calloc(space + 1, 1);
    char *end = text;
    if (text != NULL && iconv(converter, &bytes, &length, &end, &space) == (size_t)-1) {
        free(text);
        text = NULL;
    }
    iconv_close(converter);
    return text;
}

static bool refuse_at(JsonFile *file, const char *place, const char *reason) {
    int line = 1;
    for (const char *letter = file->text; place != NULL && letter < place; letter++) {
        line += letter[0] == '\n' || (letter[0] == '\r' && letter[1] != '\n');
    }
    snprintf(file->problem, sizeof file->problem, "%.300s, line %d: %s", file->path, line, reason);
    return false;
}

/* Where one step of a path stands, after `from`: a key, or an object in a list. */
static const char *find_step(const char *from, const char *step, size_t length) {
    char *end = NULL;
    long index = strtol(step, &end, 10);
    if (length == 0 || end != step + length) {
        char quoted[64];
        snprintf(quoted, sizeof quoted, "\"%.*s\"", (int)length, step);
        return strcasestr(from, quoted);
    }
    for (; index >= 0 && from != NULL; index--) {
        from = strchr(from + 1, '{');
    }
    return from;
}

bool json_file_refuse(JsonFile *file, const char *key, const char *reason) {
    if (file->problem[0] != '\0') {
        return false;
    }
    const char *place = file->text;
    while (*key != '\0' && place != NULL) {
        size_t length = strcspn(key, ".");
        place = find_step(place, key, length);
        key += length + (key[length] == '.');
    }
    return refuse_at(file, place, reason);
}

bool json_file_check_version(JsonFile *file, int latest) {
    const cJSON *version = cJSON_GetObjectItem(file->object, "version");
    if (version == NULL || cJSON_IsNull(version)) {
        return true;
    }
    if (!cJSON_IsNumber(version)) {
        return json_file_refuse(file, "version", "the version should be a number.");
    }
    return version->valuedouble <= latest ||
           json_file_refuse(file, "version", "it is for a newer EscapeTogether.");
}

static bool read_text(JsonFile *file) {
    size_t length = 0;
    file->text = files_read(file->path, JSON_FILE_BYTES, &length);
    if (file->text == NULL && errno == ENOENT) {
        file->text = strdup("");
    }
    if (file->text == NULL) {
        snprintf(file->problem, sizeof file->problem, "%.300s cannot be read: %s.", file->path,
                 strerror(errno));
        return false;
    }
    const char *encoding = wide_encoding_of(file->text, length);
    if (encoding != NULL) {
        char *converted = convert(file->text, length, encoding);
        if (converted == NULL) {
            return refuse_at(file, NULL, "it looks like UTF-16, but is cut short or damaged.");
        }
        free(file->text);
        file->text = converted;
    }
    return true;
}

bool json_file_open(JsonFile *file, const char *path) {
    *file = (JsonFile){.path = path};
    if (!read_text(file)) {
        return false;
    }
    const char *start = file->text;
    if (strncmp(start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        start += strlen(BYTE_ORDER_MARK);
    }
    start += strspn(start, " \t\r\n");
    const char *end = NULL;
    cJSON *parsed = *start == '\0' ? cJSON_CreateObject() : cJSON_ParseWithOpts(start, &end, true);
    if (!cJSON_IsObject(parsed)) {
        bool is_json = parsed != NULL;
        cJSON_Delete(parsed);
        return is_json ? refuse_at(file, start, "it should hold one object, in { and }.")
                       : refuse_at(file, end,
                                   "this is not JSON. Look here and just above for a missing or "
                                   "extra comma, a comment, or a curly quote.");
    }
    file->object = parsed;
    return true;
}

void json_file_close(JsonFile *file) {
    cJSON_Delete(file->object);
    free(file->text);
    file->object = NULL;
    file->text = NULL;
}

void json_file_set(JsonFile *file, const char *key, cJSON *member) {
    /* A key may have been written twice, and it is the first that is read. */
    while (cJSON_HasObjectItem(file->object, key)) {
        cJSON_DeleteItemFromObject(file->object, key);
    }
    cJSON_AddItemToObject(file->object, key, member);
}

/* Laid out for a person, unless that makes it too long to be read again. */
static char *print(const cJSON *object) {
    char *text = cJSON_Print(object);
    if (text != NULL && strlen(text) >= JSON_FILE_BYTES) {
        cJSON_free(text);
        text = cJSON_PrintUnformatted(object);
    }
    return text;
}

bool json_file_store(JsonFile *file) {
    char *text = print(file->object);
    size_t length = text != NULL ? strlen(text) : 0;
    if (length >= JSON_FILE_BYTES) {
        snprintf(file->problem, sizeof file->problem,
                 "%.300s cannot be written: it would be larger than 64 KB.", file->path);
        cJSON_free(text);
        return false;
    }
    if (text != NULL) {
        text[length] = '\n'; /* in place of the terminator, which is not written */
    }
    bool is_stored = text != NULL && files_write(file->path, text, length + 1);
    if (!is_stored) {
        snprintf(file->problem, sizeof file->problem, "%.300s cannot be written: %s.", file->path,
                 files_explain_write(errno));
    }
    cJSON_free(text);
    return is_stored;
}
