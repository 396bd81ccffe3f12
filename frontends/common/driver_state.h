/* The driver's insides. */
#ifndef COMMON_DRIVER_STATE_H
#define COMMON_DRIVER_STATE_H

#include "app/local.h"
#include "app/stopwatch.h"
#include "common/driver.h"
#include "common/json_file.h"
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

enum {
    TRANSFER_LIMIT = 32
};

typedef enum Need {
    NEED_UNKNOWN,
    NEED_NOTHING, /* or a file that the room lacks, until it says that it has it */
    NEED_SENDING,
    NEED_FETCHING
} Need;

typedef struct Transfer {
    escape_picture file; /* it has a caption only if it is being added to the game */
    Need need;
} Transfer;

/* Each of the pair's own files that this room has named. */
typedef struct Transfers {
    Transfer list[TRANSFER_LIMIT];
    int count;
    WebRequest *request;
    int current;
    Need current_need;
    bool is_resting; /* after a failure, until the link changes or the next autosave */
} Transfers;

typedef struct Counting {
    WebRequest *request;
    Counts in_flight;
} Counting;

/* A companion has only the first part. All the rest is the first driver's, for them both. */
struct Driver {
    Driver *first; /* itself, unless it is the companion */
    DriverListener listener;
    App *app;
    const escape_view *view;
    Settings in_force; /* the app's, and what one window turns on */
    Stopwatch stopwatch;

    uv_loop_t *loop;
    Launch launch;
    uint32_t input_age_ms;
    Settings settled;       /* as they were when last stored, so that only a change is written */
    uint32_t settled_rooms; /* the finished ones that need no storing */
    uv_timer_t autosave_timer;
    uint64_t autosaved_ms; /* on the loop's clock */
    uv_timer_t local_timer;
    int open_timer_count;
    uint32_t slots_to_save; /* a bit for each that waits for the server to send the game */
    bool leaves_once_saved;
    uint8_t *opened_file; /* the bytes of FILE_SLOT, or null */
    size_t opened_length;
    bool can_follow_flags;
    bool is_profile_unstored; /* so the file is behind, and is not read again */
    Counting counting;        /* these two requests outlast a room */
    WebRequest *learning;     /* for what the evening has taught */

    /* For a game on this device. */
    LocalGame *local;
    Driver *companion; /* made for the first game that is shared, and then kept */
    int64_t local_start_ms;
    FILE *recording;
    bool has_warned_of_loss;   /* so the next try to leave goes, saved or not */
    bool has_told_of_unstored; /* progress, so that it is not said at every try */

    /* In Nook. */
    bool is_hidden;
    bool is_at_table;
    bool is_table_sized;     /* since the game was opened */
    escape_point table_size; /* as the front end last gave it */

    /* While online. */
    Connection *connection;
    KeptTicket seat;
    KeptTickets kept;
    Plan plan; /* for the room that is being opened */
    Inviting inviting;
    Transfers transfers;
    bool is_seated;
    bool has_been_live;
    bool guessed_server; /* a bare code is being tried on this computer */
    LinkState link;
};

/* A function here takes the first driver, unless it says `player`, which may be either. */

/* driver.c */
void driver_compose(Driver *player);
void driver_refresh(Driver *driver);
void driver_take_effect(Driver *player, Effect effect);
/* In one window, it goes to whoever has the screen. */
void driver_tell(const Driver *player, uint32_t tone, const char *caption);
void driver_pass_event(Driver *driver, const escape_event *event);
/* It saves nothing. */
void driver_leave(Driver *driver);

/* driver_files.c */
Settings driver_load_settings(const Launch *launch, char problem[FILE_PROBLEM_SIZE]);
/* Gives a player's comforts to the other and to the game, and stores what has changed. */
bool driver_store_settings(Driver *player, char problem[FILE_PROBLEM_SIZE]);
/* Tells the app of the slots and the finished rooms, which another client may have changed. */
void driver_report_files(Driver *driver);
/* Stores any room that either player's view has newly shown to be finished. */
void driver_store_progress(Driver *driver);
/* Saves a game on this device at once, and asks a server for one. False if that has failed. */
bool driver_save(Driver *player, int slot);
/* Brings the autosave forward, to when nothing has happened for a few seconds. */
void driver_save_at_lull(Driver *driver);
void driver_take_save(Driver *driver, const uint8_t *save, size_t length);
/* Tells the player why a photo or a song cannot be used. */
void driver_refuse_file(Driver *driver, const char *path, const char *problem);
/* The plan's save, for the caller to free. False once the problem has been shown. */
bool driver_read_save(Driver *driver, const Plan *plan, uint8_t **save, size_t *length);

/* driver_here.c: a game on this device. */
void here_start(Driver *driver, const Plan *plan);
void here_catch_up(Driver *driver);
void here_follow_up(Driver *driver);
void here_move_cursor(Driver *player, escape_point place);
void here_stop(Driver *driver);
int64_t here_clock_ms(const Driver *driver);
uint32_t here_seat_of(const Driver *player);

/* driver_solo.c */
/* The stored progress for the caller to free, or null if there is none. False once the problem has
 * been shown. */
bool solo_read(Driver *driver, const Plan *plan, uint8_t **save, size_t *length);
void solo_report_unreadable(Driver *driver, const Plan *plan, const char *problem);
/* Tells Nook what has been earned in the other modes. */
void solo_open_pictures(Driver *driver);
/* The game's save, for the caller to free. Null when memory runs out. */
uint8_t *solo_save(const Driver *driver, size_t *length);
/* Starts the game again if another client has played since. */
void solo_catch_up(Driver *driver);
/* Stores whatever is new, and may start the game again. False if it has failed. */
bool solo_store(Driver *driver, bool may_close);

/* driver_nook.c */
void nook_begin(Driver *driver);
void nook_follow_flags(Driver *driver);
/* Tells the game whether the player is there, and the colours of a jigsaw that they have come to.
 */
void nook_follow_up(Driver *driver);
void nook_export_picture(Driver *driver);
void nook_share_code(Driver *driver, const char *code);

/* driver_online.c */
void online_host(Driver *driver, const Plan *plan);
void online_open_room(Driver *driver);
/* With `may_return`, a seat that is kept there under the player's name is taken again. */
void online_join(Driver *driver, const char *typed, bool may_return);
void online_return(Driver *driver, const KeptTicket *kept);
void online_stop(Driver *driver);
void online_list_seats(Driver *driver);

/* driver_ours.c: the couple's profile. */
/* Reads it for the first time. False if a flag has named one that cannot be read. */
bool ours_begin(Driver *driver);
/* Reads it again, as another client may have changed it. */
void ours_report(Driver *driver);
const escape_profile *ours_for(Driver *driver, const Plan *plan);
void ours_store(Driver *driver);
void ours_export(Driver *driver);
void ours_delete(Driver *driver);
void ours_choose_photo(Driver *driver);
void ours_choose_song(Driver *driver);
bool ours_take_file(Driver *driver, MediaKind kind, const char *path);
/* Learns from any puzzle that a view has newly shown solved. */
void ours_follow_up(Driver *driver);
void ours_open_monitor(Driver *driver, const char *path);

/* driver_media.c. Nothing passes until the link is live. */
/* Sends those that are here, if this is the host, and fetches the rest. */
void transfers_share(Driver *driver, const MediaList *list);
void transfers_follow_view(Driver *driver, const escape_view *view);
/* The room has said that it has this one. */
void transfers_take_news(Driver *driver, const char *name);
void transfers_add_picture(Driver *driver, const escape_picture *picture);
void transfers_try_again(Driver *driver);
void transfers_stop(Driver *driver);

/* driver_counts.c */
void counting_follow_up(Driver *driver);
/* Sends any that are stored and unsent, if the player shares them and is in a room. */
void counting_send(Driver *driver);

/* driver_timing.c */
/* The loop's own clock stands still while a frame is drawn, and this one does not. */
int64_t driver_now_ms(void);
/* The same action, with what was measured of it. */
escape_action driver_time_action(Driver *player, escape_action action);

/* driver_invitation.c */
void inviting_ask(Driver *driver);
void inviting_stop(Driver *driver);

#endif
