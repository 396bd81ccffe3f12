/* What a window is drawn on. Each frame is drawn afresh from the view, so all that is slow to make
 * is kept here as a sprite, and all that is in motion as an easing, under a key that describes it.
 */
#ifndef SDL_PAINT_CANVAS_H
#define SDL_PAINT_CANVAS_H

#include "sdl/paint/output.h"
#include <pango/pangocairo.h>

#define NO_FRAME UINT64_MAX

typedef uint64_t Key;

Key key_of(const char *text);
Key key_with_text(Key key, const char *text);
Key key_with_number(Key key, int64_t number);
/* For a struct whose fields are all four bytes long, so that it has no padding. */
Key key_with_fields(Key key, const void *fields, size_t size);

typedef struct Sprite {
    Key key;
    uint64_t used_ms;
    Image *image;        /* null until it is painted */
    PangoLayout *layout; /* if it is text */
    Area extent;         /* of the image, from the place that the sprite is drawn at */
} Sprite;

/* How an image is put on the canvas. All zero is as it is. */
typedef struct Manner {
    float fade;   /* 1 is invisible */
    float growth; /* 0.1 is a tenth larger, about its centre */
    float angle;  /* degrees clockwise */
    Colour tint;
    Spot stretch; /* as growth is, but across and down. Below -1 across, it is mirrored. */
    Spot shift;   /* which may be by a part of a pixel */
} Manner;

typedef struct Canvas {
    Output output;

    Area whole;
    float density; /* pixels to one of the window system's points */
    float rem;     /* the size of ordinary text */
    bool lacks_gpu;
    bool is_still;
    bool is_resting; /* what moves for ever, such as dust, has stopped */
    bool has_contrast;
    bool has_patterns;
    bool is_dyslexic;

    /* These are changed for a while, and put back. */
    bool is_measuring; /* nothing is drawn, so that the same code can give a height */
    float opacity;
    Area clip;
    float tilt; /* degrees clockwise about `pivot`, for images and text */
    Spot pivot;

    uint64_t now_ms;
    uint64_t ambient_ms; /* a clock that stops while the canvas rests */
    uint64_t next_frame_ms;
    uint64_t frame_number;
    float frame_cost_ms; /* the processor's time for a frame, smoothed */
    bool is_unsettled;   /* something is on its way to its place */
    GHashTable *sprites;
    GHashTable *easings;
    PangoContext *fonts;
    GPtrArray *words; /* all the text in this frame, or null if nobody asks for that */
    struct Gallery *gallery;
} Canvas;

/* It takes over the output. */
void canvas_open(Canvas *canvas, Output output);
void canvas_close(Canvas *canvas);

void canvas_begin_frame(Canvas *canvas, uint64_t now_ms);
void canvas_end_frame(Canvas *canvas);

/* Asks for a frame no later than this from now. */
void canvas_wake_in(Canvas *canvas, uint64_t wait_ms);

/* Narrows the clip, and gives the one to put back with canvas_restore_clip. */
Area canvas_clip(Canvas *canvas, Area area);
void canvas_restore_clip(Canvas *canvas, Area clip);

/* False if drawing there would show nothing. */
bool canvas_shows(const Canvas *canvas, Area area);

Colour canvas_colour(const Canvas *canvas, Colour colour);
void canvas_fill(Canvas *canvas, Area area, Colour colour);

/* `part` is of the image, or null for all of it. */
void canvas_copy(Canvas *canvas, const Image *image, const SDL_Rect *part, Area area,
                 Manner manner);

/* A context to paint every pixel of an area with, from its corner, until it is taken back. */
cairo_t *canvas_lend(Canvas *canvas, Area area);
void canvas_take_back(Canvas *canvas, Area area);

/* Takes over the surface. Gives null if that is null, or cannot be used. */
Image *canvas_upload(Canvas *canvas, cairo_surface_t *surface);
void image_free(Image *image);

/* The sprite with this key, or a new and empty one. It lasts at least until the frame ends. */
Sprite *canvas_sprite(Canvas *canvas, Key key);

/* Gives a context whose origin is the place that the sprite will be drawn at. */
cairo_t *sprite_begin(Sprite *sprite, Area extent);
void sprite_finish(Canvas *canvas, Sprite *sprite, cairo_t *cairo);
void sprite_draw(Canvas *canvas, const Sprite *sprite, Spot place, Manner manner);

/* ---- easing.c --------------------------------------------------------------------------- */

/* A value that glides to each new `goal`. It starts at the first. */
float ease_to(Canvas *canvas, Key key, float goal, int duration_ms);

/* The same for an angle in degrees, which goes the short way round. */
float ease_turn(Canvas *canvas, Key key, float goal, int duration_ms);

/* Puts such a value somewhere at once, to glide on from there. */
void ease_put(Canvas *canvas, Key key, float value);

/* From 0 to 1, since the first of an unbroken run of frames that asked for this key. */
float ease_in(Canvas *canvas, Key key, int duration_ms);

/* True in the first of such a run. */
bool ease_is_new(Canvas *canvas, Key key);

/* How far round an endless cycle is, from 0 to 1. */
float ease_cycle(Canvas *canvas, int period_ms);

/* From 0 to 1 and back, for ever. */
float ease_pulse(Canvas *canvas, int period_ms);

/* Asks for the next frame of something endless. False while such things stand still. */
bool ease_keep_stirring(Canvas *canvas);

void ease_forget_unused(Canvas *canvas);

#endif
