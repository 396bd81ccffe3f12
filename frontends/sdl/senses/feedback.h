/* Answering what happens with sound, light, movement, rumble and words. */
#ifndef SDL_SENSES_FEEDBACK_H
#define SDL_SENSES_FEEDBACK_H

#include "sdl/input/targets.h"
#include "sdl/paint/canvas.h"
#include "sdl/senses/sound.h"

#include <escape/game.h>

enum {
    RUMBLE_SPAN_LIMIT = 8,
    AFTERIMAGE_COUNT = 3 /* a cursor, and each player's ping */
};

typedef struct Rumble {
    int spans_ms[RUMBLE_SPAN_LIMIT];
    int count;
    int force; /* a percentage of the motor's strength */
    int played;
    uint64_t due_ms;
} Rumble;

/* A cursor or a ping as it was last drawn, to fade once the view has lost it. */
typedef struct Afterimage {
    escape_node node; /* its words are those below */
    char id[ESCAPE_ID_SIZE];
    char art[ESCAPE_ID_SIZE];
    char text[LABEL_SIZE];
    uint64_t gone_ms; /* 0 while the view has it */
} Afterimage;

typedef struct Feedback {
    /* What was last seen, to tell what is new. */
    uint32_t scene;
    bool was_in_game;
    char carried[ESCAPE_ID_SIZE];
    Key last_message;
    Key pings[ESCAPE_SEAT_COUNT];
    Key loops;
    Key left_over_cursor; /* one that has not moved since the last scene points at nothing here */
    Afterimage afterimages[AFTERIMAGE_COUNT];

    int unread_count;
    uint64_t message_ms;
    const struct Stir *stir; /* the screen's last, or null */
    uint64_t stir_ms;
    Rumble rumble;
} Feedback;

void feedback_follow_view(Desk *desk);
void feedback_answer(Desk *desk, const escape_event *event);

/* Gives the sound the music, ambience and volumes for what this desk shows. */
void feedback_set_music(Desk *desk);

/* Plays one of the window's own sounds. */
void feedback_cue(Desk *desk, const char *name);

/* What tells a node from one that was shown before. A pointer that has moved is a new one. */
Key feedback_mark_of(const escape_node *node);

/* How far the scene is shaken from its place. */
Spot feedback_jolt(Desk *desk);
void feedback_draw_wash(Desk *desk);

#endif
