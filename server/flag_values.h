/* Reading one flag's value, from the command line or from the environment. */
#ifndef SERVER_FLAG_VALUES_H
#define SERVER_FLAG_VALUES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct FlagValue {
    const char *source; /* "--port" or "ESCAPE_PORT", for a complaint to name */
    const char *text;
    int64_t least; /* of a number */
    int64_t most;
} FlagValue;

/* False, with the mistake on stderr. */
typedef bool FlagReader(const FlagValue *value, void *field);

FlagReader flag_read_switch;     /* into a bool */
FlagReader flag_read_number;     /* an int64_t */
FlagReader flag_read_text;       /* a const char * */
FlagReader flag_read_path;       /* a char[PATH_MAX] */
FlagReader flag_read_database;   /* the same */
FlagReader flag_read_public_url; /* an Address */
FlagReader flag_read_proxies;    /* an IpRanges, which it adds to */
FlagReader flag_read_origins;    /* an Origins, which it adds to */
FlagReader flag_read_log_level;  /* a LogLevel */
FlagReader flag_read_model_url;  /* a const char * */
FlagReader flag_read_model_name; /* the same */

#endif
