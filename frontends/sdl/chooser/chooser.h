/* Choosing a photo from among the player's files. SDL has no dialog for that, and the system's
 * would take no controller or switch. */
#ifndef SDL_CHOOSER_CHOOSER_H
#define SDL_CHOOSER_CHOOSER_H

#include "sdl/input/targets.h"
#include "sdl/paint/gallery.h"

/* What its targets' numbers mean, where they are not an entry's. */
typedef enum Browsing {
    BROWSING_CLOSE = -1,
    BROWSING_UP = -2,
    BROWSING_HOME = -3,
    BROWSING_PICTURES = -4,
    BROWSING_BACK = -5,
    BROWSING_ON = -6
} Browsing;

typedef struct Entry {
    char *path;
    char *name; /* to be shown */
    char *order;
    bool is_folder;
    int64_t changed;
    bool is_previewed;
    Image *preview; /* null if there is none */
} Entry;

/* All zero is shut. */
typedef struct Chooser {
    char *folder;
    char *problem;      /* with reading it, or null */
    GPtrArray *entries; /* folders by name, and then photos from the newest */
    int first;          /* that is shown */
    int page_size;
    struct PreviewJob *job;
} Chooser;

static inline bool chooser_is_open(const Chooser *chooser) {
    return chooser->folder != NULL;
}

/* chooser.c */
void chooser_open(Chooser *chooser);
void chooser_close(Chooser *chooser);
void chooser_choose(Desk *desk, int number);

/* previews.c: starts on this one's, unless it has one or another is being made. */
void previews_want(Chooser *chooser, Canvas *canvas, Entry *entry, Size size);
void previews_cancel(Chooser *chooser);

/* sheet.c: it takes the place of all other targets. */
void chooser_draw(Desk *desk);

#endif
