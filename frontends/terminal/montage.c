/* The pair's own photos, side by side in half-blocks, over their captions. */
#include "terminal/terminal.h"

#include <string.h>

enum {
    WIDEST_COLUMNS = 18,
    LEAST_COLUMNS = 6,
    CAPTIONS_BYTES = ESCAPE_PROFILE_PICTURES * (ESCAPE_PHRASE_BYTES + sizeof " · ")
};

typedef struct Montage {
    const escape_node *photos[ESCAPE_PROFILE_PICTURES]; /* those that are on this computer */
    int count;
    int columns; /* of each */
    int rows;
} Montage;

static bool is_in(const escape_node *node, const escape_node *group) {
    return node->media[0] != '\0' && strcmp(node->parent, group->id) == 0;
}

static Montage measure(const escape_view *view, const escape_node *group, int width) {
    Montage montage = {.count = 0};
    FOR_EACH_IN(node, view, group->region) {
        Path path;
        if (is_in(node, group) && montage.count < ESCAPE_PROFILE_PICTURES &&
            driver_find_media(node->media, &path)) {
            montage.photos[montage.count++] = node;
        }
    }
    montage.columns = smaller((width + 1) / larger(montage.count, 1) - 1, WIDEST_COLUMNS);
    bool is_legible = montage.count > 0 && montage.columns >= LEAST_COLUMNS;
    /* A cell is two pixels high, so each is a little wider than it is tall. */
    montage.rows = is_legible && screen_picture_colours() > 0 ? montage.columns * 2 / 5 : 0;
    return montage;
}

bool montage_add(Terminal *terminal, const escape_node *node) {
    if (!node_is_on_page(node) || node->role != ESCAPE_ROLE_GROUP) {
        return node_is_on_page(node) && node->media[0] != '\0' && node->parent[0] != '\0';
    }
    char captions[CAPTIONS_BYTES] = "";
    FOR_EACH_IN(photo, view_of(terminal), node->region) {
        size_t length = strlen(captions);
        if (is_in(photo, node)) {
            snprintf(captions + length, sizeof captions - length, "%s%s", length > 0 ? " · " : "",
                     photo->label);
        }
    }
    if (captions[0] != '\0') {
        Listing *listing = &terminal->listing;
        listing_add_montage(listing, node, measure(view_of(terminal), node, listing->width).rows,
                            captions);
    }
    return captions[0] != '\0';
}

void montage_draw_row(Terminal *terminal, const Line *line, Rect row) {
    Montage montage = measure(view_of(terminal), line->node, row.width);
    if (montage.rows == 0 || line->number >= montage.rows) {
        return;
    }
    Rect place = {row.column + (row.width + 1 - montage.count * (montage.columns + 1)) / 2, row.row,
                  montage.columns, 1};
    for (int index = 0; index < montage.count; index++) {
        Bitmap strip = *gallery_thumbnail(&terminal->gallery, montage.photos[index]->media,
                                          (Rect){0, 0, montage.columns, montage.rows});
        if (strip.pixels != NULL) {
            strip.height /= montage.rows;
            strip.pixels += (ptrdiff_t)line->number * strip.height * strip.width;
            screen_put_picture(place, &strip);
        }
        place.column += montage.columns + 1;
    }
}
