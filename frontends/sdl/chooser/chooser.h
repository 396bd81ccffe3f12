/* Choosing a photo or a song from among the player's files. SDL has no dialog for that, and the
 * system's would take no controller or switch. */
#ifndef SDL_CHOOSER_CHOOSER_H
#define SDL_CHOOSER_CHOOSER_H

#include "app/media.h"
#include "common/files.h"
#include "sdl/input/targets.h"
#include "sdl/paint/gallery.h"

/* What its targets' numbers mean, where they are not an entry's. */
typedef enum Browsing {
    BROWSING_CLOSE = -1,
    BROWSING_UP = -2,
    BROWSING_HOME = -3,
    BROWSING_USUAL = -4,
    BROWSING_BACK = -5,
    BROWSING_ON = -6
} Browsing;

/* What differs between looking for a photo and for a song. */
typedef struct Quest {
    const char *title;
    const char *advice;
    const char *none;
    const char *usual_name; /* of the folder that such files are kept in */
    GUserDirectory usual_folder;
    /* Those that cannot be read are listed too, so that choosing one says what to do about it. */
    const char *const *endings;
} Quest;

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
    MediaKind kind;
    char *folder;
    char *problem;      /* with reading it, or null */
    GPtrArray *entries; /* folders by name, and then files from the newest */
    int first;          /* that is shown */
    int page_size;
    struct PreviewJob *job;
    Path last_found[MEDIA_SONG + 1]; /* by kind: the folder to open next time, or "" */
} Chooser;

static inline bool chooser_is_open(const Chooser *chooser) {
    return chooser->folder != NULL;
}

/* chooser.c */
const Quest *chooser_quest(const Chooser *chooser);
void chooser_open(Chooser *chooser, MediaKind kind);
void chooser_close(Chooser *chooser);
void chooser_choose(Desk *desk, int number);

/* Takes a file from anywhere as the answer. After one that is refused, it stays open. */
void chooser_answer(Desk *desk, const char *path);

/* previews.c: starts on this one's, unless it has one or another is being made. */
void previews_want(Chooser *chooser, Canvas *canvas, Entry *entry, Size size);
void previews_cancel(Chooser *chooser);

/* sheet.c: it takes the place of all other targets. */
void chooser_draw(Desk *desk);

#endif
