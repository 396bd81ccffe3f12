/* Finding a node's picture, and what docs/reference/art.md lets a picture say about itself. */
#ifndef SDL_PAINT_ART_H
#define SDL_PAINT_ART_H

#include "sdl/paint/geometry.h"
#include "sdl/paint/palette.h"

#include <cjson/cJSON.h>
#include <escape/view.h>
#include <glib.h>

enum {
    LAYER_LIMIT = 24
};

/* What a picture with one of the pair's photos in it is made of. */
typedef struct Mount {
    const cJSON *notes;
    char media[ESCAPE_ID_SIZE];
    const struct Picture *under;
    const struct Picture *own;
    const struct Picture *over; /* or null */
} Mount;

typedef struct Picture {
    char *name;
    char *path;
    GQuark folder;
    Area view_box;
    bool is_broken; /* found when it was drawn; it then counts as missing */
    Mount *mount;   /* null for an SVG. With one, `path` is the photo's. */
} Picture;

typedef struct Art {
    GHashTable *pictures;
    cJSON *notes;
    GHashTable *notes_by_name;
    char *problem; /* the first that was met, or null */
} Art;

/* Where words go on a picture, in its units. */
typedef struct Writing {
    Area box; /* a negative width is the space to leave at the right */
    float size;
    bool is_by_hand;
    bool is_light;
    bool is_at_top;
    const char *on; /* a picture to write on, or "" */
} Writing;

/* A small picture whose centre goes from one place in a node's box to another, by its value. */
typedef struct Indicator {
    Picture *picture; /* null if it is missing */
    Spot from;
    Spot to;
} Indicator;

/* How a path is drawn, in the stage's units. */
typedef struct ArtLine {
    float width;
    Spot dash;     /* its length, and the gap after it */
    Colour colour; /* or 0, for the node's tone */
    bool glows;
    bool is_smooth;
} ArtLine;

typedef struct ArtLayer {
    Picture *picture;
    float opacity;
    float next_opacity; /* once the node's value has risen */
    float depth;
    bool is_in_front;
    bool breathes;
    bool drifts;
    bool is_part;       /* it has a box of its own, or poses */
    const cJSON *notes; /* or null */
} ArtLayer;

/* What is missing is left out, and noted as the problem. */
void art_open(Art *art, const char *assets);
void art_close(Art *art);

/* Keeps the first problem for the player to be told of. It is given as to printf. */
void art_note_problem(Art *art, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For a node that names a picture, and is about to be drawn without it. */
void art_note_absence(Art *art, const escape_node *node);

/* A JSON file among the assets, or null once the problem has been noted. */
cJSON *art_read_json(Art *art, const char *assets, const char *name);

/* These give null if there is none. */
Picture *art_picture(const Art *art, const char *name);
Picture *art_picture_of(const Art *art, const escape_node *node);
const cJSON *art_notes(const Art *art, const char *name);

/* Its node's box, in its own units. */
Size picture_size(const Picture *picture);

/* Where the whole viewBox lies when the node's box is here. */
Area picture_spread(const Picture *picture, Area box);

/* Values in the notes. What is missing is 0. */
float art_number(const cJSON *value);
float art_number_at(const cJSON *list, int index);
Area art_box(const cJSON *list);

bool art_flag(const Art *art, const char *name, const char *key);
/* The notes may give a word for each of the node's values. */
const char *art_word_for(const Art *art, const escape_node *node, const char *key);
const char *art_word(const Art *art, const char *name, const char *key);
bool art_writing(const Art *art, const char *name, const char *key, Writing *writing);
bool art_indicator(const Art *art, const char *name, Indicator *indicator);
ArtLine art_line(const Art *art, const char *name);

/* Back to front. A picture with no notes is its own one layer. Gives how many there are. */
int art_layers(const Art *art, const escape_node *node, ArtLayer layers[LAYER_LIMIT]);

/* The picture behind everything: a page's own, or the first on the stage, or the usual one. */
const escape_node *art_backdrop(const Art *art, const escape_view *view);

#endif
