/* The events that wait for each seat to take them. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "core/words.h"

#include <escape/puzzle.h>

enum {
    EVENT_CAPACITY = 16,
    BOTH_SEATS = 3,

    /* How much of a fuss a cue makes. */
    CUE_QUIET = ESCAPE_EFFECT_SOUND,
    CUE_FELT = ESCAPE_EFFECT_SOUND | ESCAPE_EFFECT_HAPTIC,
    CUE_TOLD = ESCAPE_EFFECT_SOUND | ESCAPE_EFFECT_TOAST,
    CUE_JOLT = CUE_FELT | ESCAPE_EFFECT_TOAST,
    CUE_JOY = CUE_JOLT | ESCAPE_EFFECT_PARTICLES
};

/* A kind of event. In its caption, {1} is the name of whoever caused it and {2} is the detail. */
typedef escape_cue Cue;

typedef struct Event {
    const Cue *cue;
    Blank detail;      /* never VERBATIM: it outlives the action */
    int16_t semitones; /* these four are as in escape_event */
    int16_t pan;
    int16_t extra_volume;
    int16_t extra_force;
    uint8_t actor;
    uint8_t seats; /* a bit for each seat that has yet to take it */
} Event;

typedef struct Events {
    Event ring[EVENT_CAPACITY];
    uint8_t oldest;
} Events;

#define NO_DETAIL ((Blank){BLANK_END, 0, NULL})

Event *events_add(Events *events, const Cue *cue, int seats, int actor, Blank detail);

/* Takes the seat's oldest event, if it has one. */
bool events_take(Events *events, int seat, Event *taken);

/* Writes out an event for a front end. */
void event_describe(const Event *event, const char *actor, const escape_language *language,
                    escape_event *described);

#endif
