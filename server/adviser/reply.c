/* Reading a chat completion, or an error, that cannot be trusted. An error's message is never
 * read, as a service may repeat the key in it. */
#include "adviser/reply.h"

#include "json/reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    CODE_NO_BALANCE = 1113,
    LARGEST_CODE = 9999,
    MOST_TOKENS = 1000000,
    HIGHEST_HINT_TIER = 3,
    TELLING_KEY_BYTES = 8
};

const char *const ADJUSTMENTS[ADJUSTMENT_COUNT] = {"reduce_difficulty", "none",
                                                   "increase_difficulty"};

const char *outcome_phrase(Outcome outcome) {
    static const char *const PHRASES[OUTCOME_COUNT] = {
        [OUTCOME_ADVICE] = "advised",
        [OUTCOME_TIMED_OUT] = "did not answer in time",
        [OUTCOME_UNREACHABLE] = "could not be reached",
        [OUTCOME_BUSY] = "is busy",
        [OUTCOME_SERVICE_FAULT] = "had a fault",
        [OUTCOME_BAD_REQUEST] = "refused the request",
        [OUTCOME_KEY_REFUSED] = "refused the key",
        [OUTCOME_NO_BALANCE] = "has no balance left",
        [OUTCOME_TOO_LONG] = "answered at too great a length",
        [OUTCOME_UNFINISHED] = "did not finish its answer",
        [OUTCOME_MALFORMED] = "gave an answer that cannot be used"};
    return PHRASES[outcome];
}

static bool repeats_key(const char *text, const char *key) {
    size_t length = strlen(key);
    size_t span = length < TELLING_KEY_BYTES ? length : TELLING_KEY_BYTES;
    for (size_t start = 0; span > 0 && start + span <= length; start++) {
        char part[TELLING_KEY_BYTES + 1] = "";
        if (strstr(text, memcpy(part, key + start, span)) != NULL) {
            return true;
        }
    }
    return false;
}

static bool read_text(const cJSON *object, const char *name, const char *key,
                      char text[REPLY_TEXT_SIZE]) {
    json_copy_clean(json_text(object, name, ""), text, REPLY_TEXT_SIZE);
    return !repeats_key(text, key);
}

static bool read_step(const cJSON *object, int *step) {
    for (int index = 0; index < ADJUSTMENT_COUNT; index++) {
        if (strcmp(json_text(object, "adjustment", ""), ADJUSTMENTS[index]) == 0) {
            *step = index - 1;
            return true;
        }
    }
    return false;
}

/* Some models put a fence or a sentence round the object, whatever they are told. */
static bool read_advice(const char *content, const char *key, Advice *advice) {
    const char *first = strchr(content, '{');
    const char *last = first != NULL ? strrchr(first, '}') : NULL;
    cJSON *object = last != NULL ? json_parse_object(first, (size_t)(last - first) + 1) : NULL;
    double confidence = cJSON_GetNumberValue(json_member(object, "confidence"));
    int coaching = json_named(json_member(object, "coach"), ESCAPE_NAMES_COACH);
    advice->coaching = coaching > 0 ? coaching : ESCAPE_COACH_NONE;
    advice->hint_tier = (int)json_clamped(json_member(object, "hint_tier"), 0, HIGHEST_HINT_TIER);
    bool is_read = confidence >= 0 && confidence <= 1 && read_step(object, &advice->step) &&
                   read_text(object, "words", key, advice->words) &&
                   read_text(object, "reasoning", key, advice->reasoning);
    advice->confidence_percent = is_read ? (int)(confidence * 200 + 1) / 2 : 0;
    cJSON_Delete(object);
    return is_read;
}

static Outcome read_completion(const cJSON *body, const char *key, Advice *kept) {
    const cJSON *choice = cJSON_GetArrayItem(json_member(body, "choices"), 0);
    const char *reason = json_text(choice, "finish_reason", NULL);
    if (reason != NULL && strcmp(reason, "stop") != 0) {
        return strcmp(reason, "network_error") == 0 ? OUTCOME_SERVICE_FAULT : OUTCOME_UNFINISHED;
    }
    Advice advice = {0};
    if (reason == NULL ||
        !read_advice(json_text(json_member(choice, "message"), "content", ""), key, &advice)) {
        return OUTCOME_MALFORMED;
    }
    *kept = advice;
    return OUTCOME_ADVICE;
}

/* It may be a string or a number. */
static int read_error_code(const cJSON *body) {
    const cJSON *code = json_member(json_member(body, "error"), "code");
    int64_t number = cJSON_IsString(code) ? strtoll(cJSON_GetStringValue(code), NULL, 10)
                                          : json_clamped(code, 0, INT32_MAX);
    return number > 0 && number <= LARGEST_CODE ? (int)number : 0;
}

static Outcome outcome_of_error(int status, int code) {
    if (code == CODE_NO_BALANCE) {
        return OUTCOME_NO_BALANCE;
    }
    if (status == 429) {
        return OUTCOME_BUSY;
    }
    if (status == 401) {
        return OUTCOME_KEY_REFUSED;
    }
    return status >= 500 || status == 408 ? OUTCOME_SERVICE_FAULT : OUTCOME_BAD_REQUEST;
}

Reply reply_read(int status, const char *body, size_t length, const char *key) {
    cJSON *object = json_parse_object(body, length);
    const cJSON *usage = json_member(object, "usage");
    Reply reply = {
        .status = status,
        .error_code = read_error_code(object),
        .prompt_tokens = json_clamped(json_member(usage, "prompt_tokens"), 0, MOST_TOKENS),
        .completion_tokens = json_clamped(json_member(usage, "completion_tokens"), 0, MOST_TOKENS)};
    if (status == 200 && reply.error_code == 0) {
        reply.outcome = read_completion(object, key, &reply.advice);
    } else {
        reply.outcome = outcome_of_error(status, reply.error_code);
    }
    cJSON_Delete(object);
    return reply;
}
