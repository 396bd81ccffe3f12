/* The driver's insides. */
#ifndef COMMON_DRIVER_STATE_H
#define COMMON_DRIVER_STATE_H

#include "app/solo.h"
#include "common/driver.h"
#include "common/kept_seats.h"
#include "common/web_request.h"

#include <stdio.h>

/* The address to give a partner, as the server tells it. */
typedef struct Inviting {
    WebRequest *request;
    uv_timer_t timer;
    char url[SERVER_URL_SIZE]; /* "" until it is known */
    Reach reach;
    bool awaits_tunnel; /* before the room is opened */
} Inviting;

struct Driver {
    uv_loop_t *loop;
    DriverListener listener;
    Launch launch;
    Settings stored; /* as in the file, which the flags do not change */
    App *app;
    const escape_view *view;
    uv_timer_t autosave_timer;
    uv_timer_t solo_timer;
    int open_timer_count;
    uint32_t slots_to_save; /* a bit for each that waits for the game's bytes */
    bool leaves_once_saved;

    /* While playing alone. */
    Solo *solo;
    uint64_t solo_start_ms;
    FILE *recording;

    /* While online. */
    Connection *connection;
    KeptTicket seat;
    KeptTickets kept;
    Plan plan; /* for the room that is being opened */
    Inviting inviting;
    bool is_seated;
    bool has_been_live;
    bool guessed_server; /* a bare code is being tried on this computer */
    LinkState link;
};

/* driver.c */
void driver_refresh(Driver *driver);
void driver_tell(const Driver *driver, uint32_t tone, const char *caption);
void driver_pass_event(Driver *driver, const escape_event *event);
void driver_take_save(Driver *driver, const uint8_t *save, size_t length);
void driver_leave(Driver *driver);
/* The plan's save, for the caller to free. False once the problem has been shown. */
bool driver_read_save(Driver *driver, const Plan *plan, uint8_t **save, size_t *length);

/* driver_alone.c */
void alone_start(Driver *driver, const Plan *plan);
void alone_catch_up(Driver *driver);
void alone_follow_up(Driver *driver);
void alone_save(Driver *driver);
void alone_stop(Driver *driver);
int64_t alone_time_ms(const Driver *driver);

/* driver_online.c */
void online_host(Driver *driver, const Plan *plan);
void online_open_room(Driver *driver);
/* With `may_return`, a seat that is kept there under the player's name is taken again. */
void online_join(Driver *driver, const char *typed, bool may_return);
void online_return(Driver *driver, const KeptTicket *kept);
void online_stop(Driver *driver);
void online_list_seats(Driver *driver);

/* driver_invitation.c */
void inviting_ask(Driver *driver);
void inviting_stop(Driver *driver);

#endif
