/* Every flag of escape-server. */
#ifndef SERVER_OPTIONS_FLAGS_H
#define SERVER_OPTIONS_FLAGS_H

#include "daemon/flags.h"

extern const FlagTable SERVER_FLAGS;

#endif
