/* The window client: one or two players, in one or two windows, on one loop. */
#ifndef SDL_CLIENT_H
#define SDL_CLIENT_H

#include "sdl/input/age.h"
#include "sdl/input/pads.h"
#include "sdl/window.h"

#include <stdio.h>

typedef struct Options {
    Launch launch;
    const char *assets;
    const char *description; /* a file to keep what is on the screen in, or null */
    const char *frame_times; /* a file to list each frame's time in, or null */
    Size size;
} Options;

typedef struct Player {
    struct Client *client;
    Desk desk;
} Player;

typedef struct Client {
    const Options *options;
    uv_loop_t *loop;
    uv_timer_t timer;
    House house;
    Studio studio;
    Player players[ESCAPE_SEAT_COUNT];
    Window windows[ESCAPE_SEAT_COUNT];
    Sharing sharing;
    Pads pads;
    InputClock input_clock;

    /* The first finger down, and the second. */
    SDL_FingerID fingers[2];
    bool has_finger[2];

    SDL_Rect caret; /* as the input method was last told */
    bool is_awake;  /* sound and controllers have been started */
    bool is_quitting;
    bool has_told_problem;
    uint64_t input_ms;
    uint64_t input_count;
    Key described;
    uint64_t described_frames;
    FILE *frame_times;
} Client;

/* client.c: runs until the player quits, and gives the exit status. */
int client_run(const Options *options);
void client_draw(Client *client, Window *window);

/* sharing.c: opens, closes and hands over windows, as the game is shared. */
void sharing_follow(Client *client);
void sharing_adopt_companion(Client *client);

/* routing.c */
void routing_take(Client *client, const SDL_Event *event);
void routing_follow_typing(Client *client);

/* description.c: writes what the windows show, if that has changed. */
void description_write(Client *client);

#endif
