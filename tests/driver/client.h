/* A front end that only listens, and a home folder that lasts for one test. */
#ifndef TESTS_DRIVER_CLIENT_H
#define TESTS_DRIVER_CLIENT_H

#include "common/driver.h"
#include "common/files.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)
#define assert_contains(text, part) assert_non_null(strstr(text, part))

typedef struct Screen {
    Driver *driver;
    int change_count;
    char news[4096]; /* the captions so far, a line each */
} Screen;

typedef struct Client {
    Screen first;
    Screen second; /* its driver is null until a game has been shared */
    bool has_quit;
} Client;

int make_home(void **state);
/* Closes the clients too. */
int remove_home(void **state);

Client *open_client(Launch launch);

/* A window in which Ada and Bo have begun: the whole Story, for a null puzzle. */
Client *open_shared(Sharing sharing, const char *puzzle_id);

void close_client(Client *client);
void run_for(uint64_t span_ms);

const escape_node *shown(const Screen *screen, const char *id);
void press(const Screen *screen, const char *id);
void type(const Screen *screen, const char *id, const char *text);

/* Chooses the first thing whose id starts so, and that has this art. */
void choose(const Screen *screen, const char *id_start, const char *art);

/* Has two bots play a game as far as a phase, and writes its save. */
void write_save_of(const escape_setup *setup, const char *name, uint32_t phase);
/* The same, for one room, or with 0 the story. */
void write_save(const char *name, uint32_t room, uint32_t phase);

void write_settings(const char *text);

/* It lasts until the next call. */
const char *read_settings(void);

#endif
