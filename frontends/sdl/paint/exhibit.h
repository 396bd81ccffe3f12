/* The gallery's insides: one picture at one size, and its way from asked for to sharp. */
#ifndef SDL_PAINT_EXHIBIT_H
#define SDL_PAINT_EXHIBIT_H

#include "sdl/paint/gallery.h"

typedef struct Exhibit {
    Picture *picture;
    Sitting sitting;
    Image *image;  /* null until the first painting comes */
    Image *sketch; /* while the sharp one fades in over it */
    Finish finish;
    struct Job *job; /* if it is being painted */
    uint64_t asked_ms;
    uint64_t arrived_ms;
    uint64_t wanted_frame;
    uint64_t expected_frame; /* the last in which it was thought likely to be wanted soon */
    uint64_t shown_frame;
} Exhibit;

typedef struct Gallery {
    Canvas *canvas;
    Studio *studio;
    GPtrArray *exhibits;
} Gallery;

/* The exhibit for this sitting, which is asked for if it is new. */
Exhibit *exhibit_want(Gallery *gallery, Picture *picture, Sitting sitting);

/* The same for one that is not wanted yet. It is painted when nothing else waits. */
void exhibit_expect(Gallery *gallery, Picture *picture, Sitting sitting);

/* It, if it is ready; or else the latest of the same picture that is; or else null. */
Exhibit *exhibit_or_stand_in(const Gallery *gallery, Exhibit *wanted);

#endif
