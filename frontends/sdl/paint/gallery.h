/* A canvas's pictures, each at exactly the size that it is shown at. Drawing one never waits: until
 * it is ready, another size of it stands in, or nothing does. */
#ifndef SDL_PAINT_GALLERY_H
#define SDL_PAINT_GALLERY_H

#include "sdl/paint/art.h"
#include "sdl/paint/canvas.h"
#include "sdl/paint/easel.h"

#include <uv.h>

/* The threads that paint, which all windows share. */
typedef struct Studio {
    uv_loop_t *loop;
    Art *art;
    GPtrArray *galleries;
    int quick_count; /* jobs that are under way */
    int slow_count;
} Studio;

void gallery_open(Canvas *canvas, Studio *studio);
void gallery_close(Canvas *canvas);

/* Starts on what the frame lacked, and lets go of what has not been shown for longest. */
void gallery_end_frame(Canvas *canvas);

/* Whether all in the last frame was sharp. */
bool gallery_is_complete(const Canvas *canvas);

/* `box` is the node's, and the picture reaches past it by its own margins. It may be null. */
void gallery_draw(Canvas *canvas, Picture *picture, Area box, Treatment treatment, Manner manner);

/* Has the other things in this picture's folder painted, with `unit` pixels to each of their own,
 * so that one which is shown for only a moment is there from its first frame. */
void gallery_expect_neighbours(Canvas *canvas, const Picture *picture, float unit);

void gallery_draw_icon(Canvas *canvas, const char *name, Area box, Colour colour);

/* Its corners keep their shape, and are `border` wide. False if it is not ready. */
bool gallery_draw_paper(Canvas *canvas, Picture *picture, Area area, float border);

typedef struct Hanging {
    Area square; /* the stage's */
    float slack; /* how far it may be shifted */
    Spot shift;
    Manner manner;
} Hanging;

/* Only what can be seen of it is painted. False if it is not ready. */
bool gallery_draw_layer(Canvas *canvas, Picture *picture, Hanging hanging);

#endif
