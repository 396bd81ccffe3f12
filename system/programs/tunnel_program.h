/* The programs that can give this computer a public address. */
#ifndef PROGRAMS_TUNNEL_PROGRAM_H
#define PROGRAMS_TUNNEL_PROGRAM_H

#include <limits.h>
#include <stdbool.h>

/* In order of preference: the first needs no account. */
typedef enum TunnelKind {
    TUNNEL_CLOUDFLARED,
    TUNNEL_NGROK,
    TUNNEL_KIND_COUNT
} TunnelKind;

typedef struct TunnelProgram {
    TunnelKind kind;
    const char *name; /* lasts for ever; null if none was found */
    char path[PATH_MAX];
} TunnelProgram;

/* Looks on the PATH, and runs nothing. */
bool tunnel_program_find(TunnelProgram *program);

#endif
