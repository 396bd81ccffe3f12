/* No message here repeats a secret. */
#include "options/model_options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    SHORTEST_ADMIN_TOKEN = 16
};

static const char DEFAULT_URL[] = "https://api.z.ai/api/paas/v4/chat/completions";

static size_t printable_length(const char *text) {
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~') {
        length++;
    }
    return length;
}

/* One that was pasted, or read from a file, may have spaces or a line's end round it. */
static bool take_secret(const char *name, char secret[SECRET_SIZE]) {
    const char *text = getenv(name);
    text = text != NULL ? text + strspn(text, SPACES) : "";
    size_t length = printable_length(text);
    if (length >= SECRET_SIZE || text[length + strspn(text + length, SPACES)] != '\0') {
        fprintf(stderr, "escape-server: %s must be one word in ASCII, of under %d characters.\n",
                name, SECRET_SIZE);
        return false;
    }
    snprintf(secret, SECRET_SIZE, "%.*s", (int)length, text);
    unsetenv(name);
    return true;
}

/* Null if there is none. */
static const char *find_mistake(const ModelOptions *options) {
    const char *const *models = options->adviser.models;
    size_t token_length = strlen(options->admin_token);
    if (token_length > 0 && token_length < SHORTEST_ADMIN_TOKEN) {
        return "ESCAPE_ADMIN_TOKEN needs at least 16 characters. `openssl rand -hex 16` makes one.";
    }
    if (options->url == NULL && (models[FIRST_MODEL] != NULL || models[FALLBACK_MODEL] != NULL)) {
        return "a model is named, but there is neither ZAI_API_KEY nor --llm-url.";
    }
    return NULL;
}

bool model_options_finish(ModelOptions *options) {
    if (!take_secret("ZAI_API_KEY", options->key) ||
        !take_secret("ESCAPE_ADMIN_TOKEN", options->admin_token)) {
        return false;
    }
    if (options->url == NULL && options->key[0] != '\0') {
        options->url = DEFAULT_URL;
    }
    const char *mistake = find_mistake(options);
    if (mistake != NULL) {
        fprintf(stderr, "escape-server: %s\n", mistake);
        return false;
    }
    const char **models = options->adviser.models;
    if (options->url != NULL && models[FIRST_MODEL] == NULL) {
        models[FIRST_MODEL] = "glm-4.7";
        models[FALLBACK_MODEL] =
            models[FALLBACK_MODEL] != NULL ? models[FALLBACK_MODEL] : "glm-4.6";
    }
    return true;
}
