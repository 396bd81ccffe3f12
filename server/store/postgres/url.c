/* Checking a URL before libpq is given it: its own complaints can repeat the password. */
#include "store/postgres/postgres.h"

#include <string.h>

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* libpq ends a password at the first of these, and would take the rest for a host or a name. */
static bool has_stray_separator(const char *rest) {
    rest += strcspn(rest, "@/");
    return rest[0] != '\0' && rest[1 + strcspn(rest + 1, "@?")] == '@';
}

/* With no @, libpq takes a user and a password for a host and a port. */
static bool has_numbers_for_ports(const PQconninfoOption *option) {
    for (; option->keyword != NULL; option++) {
        if (strcmp(option->keyword, "port") == 0 && option->val != NULL) {
            return option->val[strspn(option->val, "0123456789,")] == '\0';
        }
    }
    return true;
}

const char *postgres_check_url(const char *url) {
    if (!begins_with(url, "postgresql://") && !begins_with(url, "postgres://")) {
        return "takes an SQLite file, or a URL such as postgresql://USER:PASSWORD@HOST/DATABASE";
    }
    if (has_stray_separator(strstr(url, "://") + strlen("://"))) {
        return "has an @ or a / in its user's name or password. Write those as %40 and %2F";
    }
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    if (options == NULL) {
        return "has a URL that libpq cannot read. Check its brackets and the settings after its ?, "
               "and write any % in the password as %25";
    }
    bool has_numbers = has_numbers_for_ports(options);
    PQconninfoFree(options);
    return has_numbers ? NULL : "has a port that is no number, or no @ after its password";
}
