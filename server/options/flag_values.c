/* No complaint here repeats a URL, which may hold a password. */
#include "options/flag_values.h"

#include "options/options.h"
#include "store/store.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

enum {
    LONGEST_MODEL_NAME = 200
};

bool flag_read_database(const FlagValue *value, void *field) {
    const char *problem = store_check_place(value->text);
    return problem != NULL ? flag_complain(value, problem) : flag_read_path(value, field);
}

bool flag_read_public_url(const FlagValue *value, void *field) {
    const char *text = value->text + strspn(value->text, SPACES);
    const char *rest = address_read(text, field);
    const char *problem = NULL;
    if (strncasecmp(text, "http://", strlen("http://")) != 0 &&
        strncasecmp(text, "https://", strlen("https://")) != 0) {
        problem = "must begin with https:// or http://";
    } else if (strchr(text, '@') != NULL) {
        problem = "cannot hold a user's name or a password";
    } else if (rest == NULL || strchr("/?#" SPACES, rest[0]) == NULL) {
        problem = "needs a host's name in ASCII, and any port must be from 1 to 65535";
    } else if (rest[strspn(rest, "/" SPACES)] != '\0') {
        problem = "can have nothing after its host and port: the game needs a host's root";
    }
    if (problem != NULL) {
        fprintf(stderr, "%s: %s %s. One looks like https://game.example.\n", value->program,
                value->source, problem);
    }
    return problem == NULL;
}

/* Commas or spaces part the items. */
static bool read_list(const FlagValue *list, FlagReader *read_item, void *field) {
    const char *rest = list->text + strspn(list->text, "," SPACES);
    while (rest[0] != '\0') {
        char item[SERVER_URL_SIZE];
        size_t length = strcspn(rest, "," SPACES);
        if (snprintf(item, sizeof item, "%.*s", (int)length, rest) >= (int)sizeof item) {
            return flag_complain(list, "has an item that is too long");
        }
        if (!read_item(&(FlagValue){.program = list->program, .source = list->source, .text = item},
                       field)) {
            return false;
        }
        rest += length + strspn(rest + length, "," SPACES);
    }
    return true;
}

static bool read_proxy(const FlagValue *value, void *field) {
    return ip_ranges_add(field, value->text) ||
           flag_complain(value, "takes up to 64 addresses or ranges in numbers, such as 127.0.0.1, "
                                "::1 or 10.0.0.0/8");
}

bool flag_read_proxies(const FlagValue *value, void *field) {
    return read_list(value, read_proxy, field);
}

static bool read_origin(const FlagValue *value, void *field) {
    Origins *origins = field;
    return origins->count == MOST_ORIGINS
               ? flag_complain(value, "takes up to 16 sites")
               : flag_read_public_url(value, &origins->sites[origins->count++]);
}

bool flag_read_origins(const FlagValue *value, void *field) {
    return read_list(value, read_origin, field);
}

bool flag_read_log_level(const FlagValue *value, void *field) {
    return log_read_level(value->text, field) ||
           flag_complain(value, "takes error, warning, info or debug");
}

bool flag_read_model_url(const FlagValue *value, void *field) {
    CURLU *url = curl_url();
    char *scheme = NULL;
    bool is_valid = url != NULL && curl_url_set(url, CURLUPART_URL, value->text, 0) == CURLUE_OK &&
                    curl_url_get(url, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
                    (strcmp(scheme, "https") == 0 || strcmp(scheme, "http") == 0);
    curl_free(scheme);
    curl_url_cleanup(url);
    return is_valid ? flag_read_text(value, field)
                    : flag_complain(value, "takes a whole URL, such as "
                                           "http://127.0.0.1:8080/v1/chat/completions");
}

bool flag_read_model_name(const FlagValue *value, void *field) {
    size_t length = 0;
    while (value->text[length] > ' ' && value->text[length] <= '~') {
        length++;
    }
    return length > 0 && length <= LONGEST_MODEL_NAME && value->text[length] == '\0'
               ? flag_read_text(value, field)
               : flag_complain(value, "takes a model's name: one word in ASCII, of at most 200 "
                                      "characters");
}
