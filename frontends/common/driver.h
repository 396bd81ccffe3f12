/* What a native front end is built on. It runs the app, and performs its effects with files, a
 * server or a local game. The front end is left to draw one view and pass on gestures. */
#ifndef COMMON_DRIVER_H
#define COMMON_DRIVER_H

#include "app/app.h"
#include "common/launch.h"

#include <uv.h>

typedef struct DriverListener {
    void *context;
    /* The view has changed, and the old one's nodes are gone. */
    void (*changed)(void *context);
    /* Something has happened in the game, or the driver has news of its own. */
    void (*event)(void *context, const escape_event *event);
    void (*quit)(void *context);
} DriverListener;

typedef struct Driver Driver;

/* Null when memory runs out. No listener is called before driver_begin. */
Driver *driver_create(uv_loop_t *loop, const Launch *launch, const DriverListener *listener);

/* Does what the flags ask for. */
void driver_begin(Driver *driver);

/* Leaves any game. The memory is freed as the loop runs on. */
void driver_close(Driver *driver);

const escape_view *driver_view(const Driver *driver);
const Settings *driver_settings(const Driver *driver);

/* The game's clock now, for motions. */
int64_t driver_time_ms(const Driver *driver);

/* Whether a room is still being opened or joined. */
bool driver_is_connecting(const Driver *driver);

/* The gestures of app.h. Each may change the view before it returns. */
void driver_apply(Driver *driver, escape_action action);
void driver_activate(Driver *driver, const char *id);
void driver_back(Driver *driver);

/* Shows the partner where the player is looking. */
void driver_move_cursor(Driver *driver, escape_point place);

#endif
