/* escape-server's flags and variables. */
#include "flags/programs.h"

#include "options/flags.h"
#include "options/options.h"

static bool is_one_word(const char *secret) {
    return g_str_is_ascii(secret) && is_showable(secret) && strpbrk(secret, " \n") == NULL;
}

int start_server(int count, char **arguments) {
    static Options options;
    FlagsVerdict verdict = options_read(count, arguments, &options);
    if (verdict != FLAGS_READ) {
        return verdict == FLAGS_ANSWERED ? EXIT_SUCCESS : STATUS_OF_MISTAKE;
    }
    for (size_t index = 0; index < SERVER_FLAGS.count; index++) {
        const Flag *flag = &SERVER_FLAGS.flags[index];
        if (flag->read == flag_read_number) {
            int64_t number = *(const int64_t *)((const char *)&options + flag->field);
            REQUIRE(number <= flag->most && number >= (flag->usual != NULL ? flag->least : 0));
        }
    }
    REQUIRE(options.host != NULL && options.database[0] != '\0');
    REQUIRE((options.certificate[0] == '\0') == (options.key[0] == '\0'));
    REQUIRE(options.proxies.count <= MOST_RANGES && options.origins.count <= MOST_ORIGINS);
    REQUIRE((options.model.url == NULL) == (options.model.adviser.models[FIRST_MODEL] == NULL));
    /* The key is written into a header. */
    REQUIRE(is_one_word(options.model.key) && is_one_word(options.model.admin_token));
    return EXIT_SUCCESS;
}
