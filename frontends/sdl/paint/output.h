/* How a frame reaches its window: through a GPU, or with the processor alone. */
#ifndef SDL_PAINT_OUTPUT_H
#define SDL_PAINT_OUTPUT_H

#include "sdl/paint/geometry.h"
#include "sdl/paint/palette.h"

#include <SDL.h>
#include <cairo.h>

/* Pixels with premultiplied alpha, in the form that their output draws. */
typedef struct Image {
    int width;
    int height;

    SDL_Texture *texture;
    cairo_surface_t *surface;
} Image;

typedef struct Stamp {
    SDL_Rect part; /* of the image */
    Area area;
    bool is_mirrored;
    float angle;
    float opacity;
    Colour tint; /* for an image that is white; 0 for any other */
} Stamp;

typedef struct Output Output;

typedef struct OutputKind {
    /* Gives the frame's size, in pixels. */
    Size (*begin)(Output *output);
    void (*clip)(Output *output, SDL_Rect rect);
    void (*fill)(Output *output, SDL_Rect rect, Colour colour);
    /* Fills in the image from a surface, which it takes over. False if that fails. */
    bool (*adopt)(Output *output, Image *image, cairo_surface_t *surface);
    void (*stamp)(Output *output, const Image *image, const Stamp *stamp);
    /* Gives a context to paint all of a rectangle with, from its corner, until it is taken back. */
    cairo_t *(*lend)(Output *output, SDL_Rect rect);
    void (*take_back)(Output *output, SDL_Rect rect);
    void (*present)(Output *output);
    void (*close)(Output *output);
} OutputKind;

struct Output {
    const OutputKind *kind;
    SDL_Window *window;
    SDL_Renderer *renderer; /* null with no GPU */
    cairo_t *cairo;         /* the window's page; with a GPU, only what was last lent, or null */
    SDL_Texture *lent;      /* that, on the GPU */
};

/* Each gives false if it cannot be had. */
bool output_open_gpu(Output *output, SDL_Window *window, bool waits_for_screen);
bool output_open_software(Output *output, SDL_Window *window);

#endif
