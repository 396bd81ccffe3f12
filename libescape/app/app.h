/* All that surrounds a game: menus, settings, save slots, and the gestures of play.
 *
 * The app takes a game's view, local or received, and adds its own nodes. A front end draws the
 * result and hands back what the player does. What needs the outside world comes out as an
 * Effect, for the front end to perform and report on. Like the library, the app does no I/O.
 */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/comforts.h"
#include "app/media.h"
#include "bots/bot.h"
#include "json/terms.h"

#include <escape/escape.h>

#include <stdbool.h>

enum {
    ADDRESS_SIZE = 256,
    AUTOSAVE_SLOT = 0,
    EARLIER_SLOT = 4, /* after the player's three: an unfinished game that lost the autosave */
    SLOT_COUNT = 5,
    FILE_SLOT = SLOT_COUNT, /* holds a save that was opened from a file */
    NO_SLOT = -1,
    KEPT_SEAT_LIMIT = 3,
    LAST_ROOM_NUMBER = 31 /* that a set of rooms has a bit for */
};

#define BOT_NAME "Bot"

typedef struct Settings {
    char name[ESCAPE_NAME_BYTES + 1];
    char partner[ESCAPE_NAME_BYTES + 1]; /* who last shared this computer */
    char server[ADDRESS_SIZE];           /* "" to host on this computer */
    uint32_t assists;
    uint8_t comforts[COMFORT_COUNT];
    bool shares_counts;
} Settings;

/* From where a link can be opened. */
typedef enum Reach {
    REACH_THIS_COMPUTER,
    REACH_HOME_NETWORK,
    REACH_ANYWHERE
} Reach;

typedef enum DeviceKind {
    DEVICE_TERMINAL,
    DEVICE_BROWSER,
    DEVICE_WINDOW
} DeviceKind;

/* What outlasts this run. Only a guest's may be nothing. */
typedef enum Keeping {
    KEEPING_ALL,
    KEEPING_NONE_WITHOUT_KEY,
    KEEPING_NONE_WITHOUT_PLACE
} Keeping;

/* What the front end is, which decides what the menus offer. */
typedef struct Device {
    DeviceKind kind;
    Reach reach;          /* of the server that a browser has come from */
    const char *tunnel;   /* the lasting name of a tunnel program that is installed, or null */
    int32_t zone_seconds; /* how far its clock is ahead of UTC, for showing dates */
    /* Null, unless the player is a guest over SSH: then the lasting command by which a partner
     * comes in, which a room's code follows. */
    const char *ssh_command;
    Keeping keeping;
} Device;

/* Where the partner is, which decides where the room is opened. */
typedef enum Whereabouts {
    PARTNER_AT_THIS_COMPUTER,
    PARTNER_AT_HOME,
    PARTNER_BY_SERVER,
    PARTNER_BY_TUNNEL
} Whereabouts;

/* How two people share this computer. */
typedef enum Sharing {
    SHARING_NONE,
    SHARING_TWO_WINDOWS,
    SHARING_ONE_WINDOW /* passed back and forth, behind a curtain */
} Sharing;

/* What one player of the two is shown, in one window. */
typedef enum Curtain {
    CURTAIN_UP,      /* the game */
    CURTAIN_TO_LIFT, /* the curtain, which is theirs to lift */
    CURTAIN_AWAY     /* nothing, as the partner has the screen */
} Curtain;

/* The game that is about to be started. */
typedef struct Plan {
    uint32_t mode;
    uint64_t seed;               /* deals a Remix, and the bot's own choices */
    uint32_t room;               /* one to replay, counting from 1; or 0 */
    const escape_puzzle *puzzle; /* one to practise, or null */
    uint32_t tier;               /* of a game on this device, from 1 to 5; or 0 for their own */
    int slot;                    /* a save to go on with, or NO_SLOT */
    uint32_t role;               /* the player's first */
    Sharing sharing;
    Whereabouts whereabouts;
    bool starts_afresh; /* in Trials or Nook, with the stored progress set aside */
    bool is_near;       /* in the same room, so that one device is enough for the music */
} Plan;

typedef enum EffectKind {
    EFFECT_NONE,
    EFFECT_REFUSE,       /* tell the player `text` */
    EFFECT_ACT,          /* apply `action` to the game */
    EFFECT_SAY,          /* `text`, in the chat */
    EFFECT_PING,         /* at `action.value.point` */
    EFFECT_HOST,         /* open a room for `plan` */
    EFFECT_PLAY_LOCALLY, /* start `plan` on this device: alone, shared, or with a bot */
    EFFECT_PASS,         /* hand the one window to the partner */
    EFFECT_LIFT,         /* the curtain */
    EFFECT_JOIN,         /* the code or link in `text` */
    EFFECT_RETURN,       /* to kept seat `number` */
    EFFECT_READ_SLOTS,   /* and report each with app_set_slot */
    EFFECT_SAVE,         /* to slot `number` */
    EFFECT_EXPORT,       /* hand over slot `number` as a file */
    EFFECT_IMPORT,       /* ask for a file, and report it as FILE_SLOT */
    EFFECT_CHECK_SERVER, /* read the address in `text`, and answer with app_set_server */
    EFFECT_STORE_SETTINGS,
    EFFECT_LEAVE,
    EFFECT_QUIT,
    EFFECT_CHOOSE_PHOTO,   /* ask for one, and report it with local_give_photo */
    EFFECT_EXPORT_PICTURE, /* hand over the table's whole picture as a file */
    EFFECT_SHARE_CODE,     /* of a jigsaw's cut: `text` ends in it */
    EFFECT_STORE_PROFILE,  /* as app_profile gives it */
    EFFECT_EXPORT_PROFILE,
    EFFECT_DELETE_PROFILE, /* and its media, and then report none with app_set_profile */
    EFFECT_CHOOSE_PICTURE, /* ask for a photo, keep it, and answer with app_give_picture */
    EFFECT_CHOOSE_SONG,    /* the same, with app_give_song */
    EFFECT_ADD_PICTURE,    /* upload `picture` to the room, with its caption */
    EFFECT_OPEN_MONITOR    /* at the path `text` on the room's server */
} EffectKind;

/* Its strings last as long as those of the action that caused it, and the view. */
typedef struct Effect {
    EffectKind kind;
    escape_action action;
    Plan plan;
    const char *text;
    const escape_picture *picture;
    int number;
} Effect;

typedef enum Session {
    SESSION_NONE, /* no game */
    SESSION_LOCAL,
    SESSION_OPENING,
    SESSION_KNOCKING, /* until the partner approves */
    SESSION_ONLINE,
    SESSION_LOST,
    SESSION_WAITING, /* for a server that answers, but cannot store the game */
    SESSION_SOLO     /* Trials or Nook */
} Session;

typedef struct App App;

/* The settings of a player who has changed nothing. */
Settings app_usual_settings(void);

size_t app_size(void);

/* Starts at the title page, or at the question of the player's name. */
App *app_start(void *memory, const Settings *settings);

const Settings *app_settings(const App *app);

/* Whether this kind of front end offers a comfort. */
bool app_has_comfort(DeviceKind kind, Comfort comfort);

/* The seed to pass on: "" unless the plan deals a Remix afresh. */
void plan_write_seed(const Plan *plan, char text[SEED_TEXT_SIZE]);

/* Bit 1 << number, for each room that was reported, or whose end a view has shown. The front end
 * stores any that are new. */
uint32_t app_finished_rooms(const App *app);

/* ---- What the front end reports --------------------------------------------------------- */

/* `attempt` counts the tries to mend a lost link. SESSION_NONE returns to the menus. True when a
 * link has just been mended, which a player who cannot see the dialog close needs to be told. */
bool app_set_session(App *app, Session session, int attempt);

/* How the game in hand is shared. Unless the curtain is up, no view holds any of it. */
void app_set_sharing(App *app, Sharing sharing, Curtain curtain);

/* Until this is called, the app takes itself to be in a terminal with no tunnel program. */
void app_set_device(App *app, const Device *device);

/* The room's code, the link that a partner joins by, and how far that reaches. A guest's link is
 * "" if there is none that their partner could open. */
void app_set_room(App *app, const char *code, const char *link, Reach reach);

/* A random number, from which the app draws the fresh seeds that it offers. */
void app_set_luck(App *app, uint64_t luck);

/* The seed of the game in hand, for the player who chose it. Text that is no seed shows none. */
void app_set_seed(App *app, const char *seed);

/* Adds to the rooms that can be replayed. */
void app_add_finished_rooms(App *app, uint32_t rooms);

/* Fills in the pages with a game that was chosen elsewhere, as by flags. */
void app_set_plan(App *app, const Plan *plan);

/* A seat that the player can return to. A null room ends the list. */
void app_set_kept_seat(App *app, int index, const char *room, const char *name);

/* A slot's bytes; or none, and either a `problem` in reading its `file` or null if it is empty. */
void app_set_slot(App *app, int slot, const char *file, const uint8_t *save, size_t length,
                  const char *problem);

Effect app_set_server(App *app, const char *address);

/* For a player who cannot reach the page on which it is set. */
void app_set_comfort(App *app, Comfort comfort, uint8_t value);

/* Shows why something failed, on the page that is open. */
void app_set_problem(App *app, const char *problem);

/* Opens the page for joining, with the code filled in. A browser's, or a guest's, asks only for a
 * name. */
void app_offer_room(App *app, const char *code);

/* Opens the page for hosting, with a game chosen. */
void app_offer_hosting(App *app, const Plan *plan);

/* Begins a game for two at this computer, or else opens the page that asks for their names. */
Effect app_offer_sharing(App *app, const Plan *plan);

/* Gives the effect that begins Trials or Nook. */
Effect app_offer_solo(App *app, uint32_t mode, bool starts_afresh);

/* Opens the page that says why the progress in that mode cannot be read, and offers a fresh start.
 */
void app_set_unreadable_progress(App *app, const char *file, const char *problem);

/* Whether a save holds progress, and so is autosaved unasked. */
bool app_is_worth_keeping(App *app, const uint8_t *save, size_t length);

/* Whether the autosave must be copied to EARLIER_SLOT before this save takes its place. Report both
 * slots first. */
bool app_sets_autosave_aside(App *app, const uint8_t *save, size_t length);

/* Whether bytes are a save that this version opens. */
bool app_can_open(App *app, const uint8_t *save, size_t length);

/* ---- The couple ------------------------------------------------------------------------- */

/* The stored profile, or null if there is none. */
void app_set_profile(App *app, const escape_profile *profile);
const escape_profile *app_profile(const App *app);

/* What a game that begins now is given: null only in Trials and Nook. It lasts until this is next
 * called. */
const escape_profile *app_profile_for(App *app, const Plan *plan, int64_t seconds_since_1970);

/* What a file would be taken for, if it were dropped here. */
MediaKind app_wanted_media(const App *app);

/* A file has been prepared, named and kept. */
Effect app_give_picture(App *app, const char *name);
Effect app_give_song(App *app, const char *name);

/* The files that a save names; or, with no save, that the profile does. */
MediaList app_list_media(App *app, const uint8_t *save, size_t length);

/* Those of them that a room which opens now is sent: none of a profile that is set aside. */
MediaList app_list_rooms_media(App *app, const uint8_t *save, size_t length);

/* True once for each puzzle of a story that a view has shown solved, if there is a profile. */
bool app_has_more_to_learn(App *app);

/* Takes the learnt fields and the one evening that `taught` has, if the names are the profile's. */
Effect app_take_learning(App *app, const escape_profile *taught);

Effect app_open_monitor(App *app);

/* ---- Anonymous counts. None is made unless the settings share them. ---------------------- */

typedef enum CountKind {
    COUNT_ROOMS_STARTED,
    COUNT_ROOMS_COMPLETED,
    COUNT_ROOM_SECONDS, /* in those that were completed */
    COUNT_HINTS_USED,
    COUNT_DISCONNECTS,
    COUNT_FAILURES, /* the one that the front end must count */
    COUNT_KIND_COUNT
} CountKind;

typedef struct Counts {
    uint32_t numbers[COUNT_KIND_COUNT];
} Counts;

/* What each is stored and sent as. */
extern const char *const COUNT_KEYS[COUNT_KIND_COUNT];

void app_count(App *app, CountKind kind);

/* Those made since this was last called. False if there are none. */
bool app_take_counts(App *app, Counts *counts);

/* ---- Drawing and playing ---------------------------------------------------------------- */

/* Puts the app's nodes with those of `game` (null for none), whose strings it goes on using.
 * `replies` may be null. Call this again after anything changes, and before the next gesture. */
const escape_view *app_compose(App *app, const escape_view *game, const BotReplies *replies);

/* A verb on a node of the composed view. Its size, seat and scene are filled in. */
Effect app_apply(App *app, escape_action action);

/* The plain click, tap or Enter: presses, or picks up and then places. */
Effect app_activate(App *app, const char *id);

/* Escape: puts down what is carried, or closes what is open, or opens the game's menu. */
Effect app_back(App *app);

/* Whether one of the app's own pages or questions lies over the game. */
bool app_covers_game(const App *app);

/* The table in a composed view, or null. */
const escape_node *view_table(const escape_view *view);

/* Whether a key, numbered as in escape/table.h, is the table's. It is not under a dialog, nor if
 * it is a tool's own key. Shift and Tab with no piece chosen leave the table, so that the keyboard
 * is never trapped, and Escape is for app_back. */
bool view_table_takes_key(const escape_view *view, int key);

/* Raw input for the table, as in escape/table.h. With no table, it has no effect. */
Effect app_give_input(App *app, int kind, int number, escape_point point);

/* What the player has picked up, in a composed view, or null. */
const escape_node *view_carried(const escape_view *view);

/* Verbs for what Enter would do to a node, such as "pick up", or null if nothing. */
const char *app_name_activation(const escape_view *view, const escape_node *node);

#endif
