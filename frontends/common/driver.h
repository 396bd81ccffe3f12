/* What a native front end is built on. It runs the app, and performs its effects with files, a
 * server or a local game. The front end is left to draw one view and pass on gestures. */
#ifndef COMMON_DRIVER_H
#define COMMON_DRIVER_H

#include "app/app.h"
#include "common/files.h"
#include "common/launch.h"

#include <uv.h>

typedef struct DriverListener {
    void *context;
    /* The view has changed, and the old one's nodes are gone. */
    void (*changed)(void *context);
    /* Something has happened in the game, or the driver has news of its own. */
    void (*event)(void *context, const escape_event *event);
    void (*quit)(void *context);
    /* Takes the place of `context` when `changed` or `event` is called for the companion. */
    void *companion_context;
    /* A photo is wanted: answer, now or later, with driver_give_photo. It may be null. */
    void (*choose_photo)(void *context);
    /* Puts text on the clipboard, or gives false. It may be null. */
    bool (*copy_text)(void *context, const char *text);
    /* These may be null too. A song is answered as a photo is, with driver_give_song. */
    void (*choose_song)(void *context);
    /* Opens a web page, or gives false. */
    bool (*open_link)(void *context, const char *url);
} DriverListener;

typedef struct Driver Driver;

/* Null when memory runs out. No listener is called before driver_begin. */
Driver *driver_create(uv_loop_t *loop, const Launch *launch, const DriverListener *listener);

/* Does what the flags ask for. */
void driver_begin(Driver *driver);

/* The player asks to quit, as by closing a window: this calls `quit`. But if a game on this device
 * cannot be autosaved, it says so instead, and goes only when it is asked again. */
void driver_quit(Driver *driver);

/* Leaves any game, saved or not. The memory, with the companion's, is freed as the loop runs on. */
void driver_close(Driver *driver);

const escape_view *driver_view(const Driver *driver);
const Settings *driver_settings(const Driver *driver);

/* The game's clock now, for motions. */
int64_t driver_time_ms(const Driver *driver);

/* Whether a room is still being opened or joined. */
bool driver_is_connecting(const Driver *driver);

/* Whether the partner is in the same room, and their device plays the music. */
bool driver_leaves_music_to_partner(const Driver *driver);

/* The gestures of app.h. Each may change the view before it returns. */
void driver_apply(Driver *driver, escape_action action);
void driver_activate(Driver *driver, const char *id);
void driver_back(Driver *driver);

/* How long ago the input happened that the next gestures are for. Set it back to 0 after them. */
void driver_set_input_age(Driver *driver, uint32_t age_ms);

/* Sets it for both players and stores it, for one who is not on the page where it is set. */
void driver_set_comfort(Driver *driver, Comfort comfort, uint8_t value);

/* Offers to go on with a save from any file, which takes no slot's place. Where a photo or a
 * song is wanted, the file is taken for that. */
void driver_open_file(Driver *driver, const char *path);

/* Pauses a game on this device, if it can be paused and is not. */
void driver_pause(Driver *driver);

/* Opens the page on which the room's game master can be watched, or else shows its address. */
void driver_open_monitor(Driver *driver);

/* Shows the partner where the player is looking. */
void driver_move_cursor(Driver *driver, escape_point place);

/* ---- Nook. In any other game these do nothing. ------------------------------------------- */

bool driver_is_in_nook(const Driver *driver);

/* Raw input for the table, as in escape/table.h. It may change the view before it returns. */
void driver_give_input(Driver *driver, int kind, int number, escape_point point);

/* The table as it is now, or null. It lasts until the next call to the driver, and calls no
 * listener. The driver gives the picture's colours itself. */
const escape_frame *driver_frame(Driver *driver, uint32_t still_version);

/* How soon that frame will differ by itself: 0 or more, or ESCAPE_NEVER. */
int64_t driver_frame_wait_ms(const Driver *driver, const escape_frame *frame);

/* False if there is no such piece. */
bool driver_outline(const Driver *driver, uint32_t piece, escape_outline *outline);

/* A jigsaw's clock stops while it is out of sight. It is visible until this is called. */
void driver_set_visible(Driver *driver, bool is_visible);

/* ---- The pair's own files, and Nook's photos --------------------------------------------- */

/* What a file would be taken for now. */
MediaKind driver_wanted_media(const Driver *driver);

/* Each reads the file, keeps a copy and uses it; or tells the player why not, and gives false. */
bool driver_give_photo(Driver *driver, const char *path);
bool driver_give_song(Driver *driver, const char *path);

/* The file for a node's `media`. False if it is not on this computer: the driver then fetches it,
 * and calls `changed` when it has come. */
bool driver_find_media(const char *name, Path *path);

/* ---- Two at this computer --------------------------------------------------------------- */

Sharing driver_sharing(const Driver *driver);

/* The second player's driver while two share this computer, or null. It takes the same calls, but
 * for driver_begin and driver_close. It lasts as long as the first, and ignores them between games.
 * Its last `changed` of a game comes as that game ends. */
Driver *driver_companion(Driver *driver);

/* In one window, whether this is the player whose view is to be shown; otherwise true. A change is
 * followed by `changed`. */
bool driver_has_screen(const Driver *driver);

#endif
