/* The readers of those values that only escape-server's flags take. */
#ifndef SERVER_OPTIONS_FLAG_VALUES_H
#define SERVER_OPTIONS_FLAG_VALUES_H

#include "daemon/flags.h"

FlagReader flag_read_database;   /* into a char[PATH_MAX] */
FlagReader flag_read_public_url; /* an Address */
FlagReader flag_read_proxies;    /* an IpRanges, which it adds to */
FlagReader flag_read_origins;    /* an Origins, which it adds to */
FlagReader flag_read_log_level;  /* a LogLevel */
FlagReader flag_read_model_url;  /* a const char * */
FlagReader flag_read_model_name; /* the same */

#endif
