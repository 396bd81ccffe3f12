/* The parts of fuzz_flags. Each has a file, as each program has its own type named Options. */
#ifndef FUZZ_FLAGS_PROGRAMS_H
#define FUZZ_FLAGS_PROGRAMS_H

#include "harness.h"

enum {
    STATUS_OF_MISTAKE = 2
};

/* Reads the flags, checks what it has made of them, and gives an exit status. */
typedef int Program(int count, char **arguments);

Program start_server;
Program start_gateway;
Program start_client;
Program start_tool;

/* An SSH client's requests, with an argument for each. */
Program send_requests;

/* The build puts this in place of those programs' calls of exit. */
_Noreturn void leave_program(int status);

#endif
