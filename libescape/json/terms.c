/* The spelling of a game's terms. */
#include "json/terms.h"

#include <escape/game.h>

const char *const HINT_PREFERENCES[] = {
    [ESCAPE_ASSISTS_WHEN_STUCK] = "when_stuck",
    [ESCAPE_ASSISTS_EARLY] = "early",
    [ESCAPE_ASSISTS_NEVER] = "never",
    NULL,
};

bool terms_read_number(const char *text, uint64_t *number) {
    *number = 0;
    for (const char *letter = text; *letter != '\0'; letter++) {
        uint64_t digit = (uint64_t)(*letter - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return text[0] != '\0';
}
