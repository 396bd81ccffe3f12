/* The app's insides. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "app/controls.h"
#include "core/dice.h"

#include <string.h>

enum {
    PROBLEM_SIZE = 600,
    SUMMARY_SIZE = 600,
    LINK_SIZE = ADDRESS_SIZE + 32,
    ROOM_CODE_SIZE = 16,
    TYPED_SEED_BYTES = 64,
    APP_NODE_LIMIT = 1024,
    APP_TEXT_BYTES = 16 * 1024,
    SCRATCH_GAME_BYTES = 32 * 1024
};

typedef enum Page {
    PAGE_NAME,
    PAGE_TITLE,
    PAGE_HOST,
    PAGE_FAR_APART,
    PAGE_JOIN,
    PAGE_INVITED,
    PAGE_SHARING,
    PAGE_ALONE,
    PAGE_ROOMS,
    PAGE_PUZZLES, /* of one room */
    PAGE_LOAD,
    PAGE_LOADED,
    PAGE_SETTINGS,
    PAGE_ACCESSIBILITY,
    PAGE_UNREADABLE_PROGRESS,
    PAGE_OUR_NAMES, /* the steps of onboarding, in order */
    PAGE_OUR_PHOTOS,
    PAGE_OUR_WORDS,
    PAGE_OUR_STYLE,
    PAGE_OUR_PREVIEW,
    PAGE_PROFILE,
    PAGE_EVENINGS,
    PAGE_MODEL,
    PAGE_GAME, /* none of the app's own */
    PAGE_GAME_MENU,
    PAGE_INVITATION,
    PAGE_SAVE,
    PAGE_CAPTION /* for a photo that is added in the lobby */
} Page;

typedef enum SlotState {
    SLOT_EMPTY,
    SLOT_SOUND,
    SLOT_UNREADABLE
} SlotState;

typedef struct Slot {
    SlotState state;
    uint32_t mode;
    uint32_t solved_count;
    uint32_t puzzle_count;
    bool has_bot;
    bool has_ended;
    char names[ESCAPE_SEAT_COUNT][ESCAPE_NAME_BYTES + 1];
    char summary[SUMMARY_SIZE];
} Slot;

typedef struct KeptSeat {
    char room[ROOM_CODE_SIZE];
    char name[ESCAPE_NAME_BYTES + 1];
} KeptSeat;

typedef struct Ours {
    escape_profile profile; /* a draft, until it is kept */
    escape_profile tonight;
    bool is_kept;
    bool is_onboarding; /* so a step leads to the next, and not to the profile's page */
    bool is_set_aside;  /* for this run */
    Page page_after;
    escape_picture offered; /* in the lobby */
    int newest_picture;     /* counting from 1, until it has had its chance of a caption */
    uint32_t taught_scene;
    bool has_more_to_learn;
} Ours;

typedef struct Tally {
    Counts counts;
    bool is_in_room;
    int32_t entered_seconds; /* on the game's clock */
    int32_t latest_seconds;
} Tally;

struct App {
    Settings settings;
    Device device;
    Plan plan;
    Page page;
    Page page_after_name;
    Page page_after_rooms;
    uint32_t browsed_room;
    uint32_t finished_rooms;
    Dice luck;
    char typed_seed[TYPED_SEED_BYTES + 1]; /* the plan's; or a mistake, kept to be mended */
    char problem[PROBLEM_SIZE];
    char typed_code[ADDRESS_SIZE];
    Slot slots[FILE_SLOT + 1];
    KeptSeat kept_seats[KEPT_SEAT_LIMIT];
    int kept_seat_count;
    Ours ours;
    Tally tally;

    Session session;
    Sharing sharing;
    Curtain curtain;
    uint32_t solo_mode; /* that was last offered */
    bool is_in_trial;   /* that leaving would give up */
    int attempt;
    char room[ROOM_CODE_SIZE];
    char link[LINK_SIZE];
    Reach reach;
    char seed[SEED_TEXT_SIZE]; /* of the game in hand, or "" */

    /* Gestures that are half made. Each is the id of a node, or "". */
    char carried[ESCAPE_ID_SIZE];
    char confirming[ESCAPE_ID_SIZE];

    /* What an effect points to. */
    char placed[ESCAPE_ID_SIZE];
    char reason[ESCAPE_CAPTION_SIZE];

    const escape_view *view;
    _Alignas(int64_t) char view_memory[sizeof(escape_view) + APP_NODE_LIMIT * sizeof(escape_node) +
                                       APP_TEXT_BYTES];
    _Alignas(int64_t) char scratch_game[SCRATCH_GAME_BYTES];
};

static inline bool is_cut_off(Session session) {
    return session == SESSION_LOST || session == SESSION_WAITING;
}

static inline bool is_in_game(const App *app) {
    return app->session == SESSION_LOCAL || app->session == SESSION_ONLINE ||
           is_cut_off(app->session) || app->session == SESSION_SOLO;
}

static inline bool is_device(const App *app, DeviceKind kind) {
    return app->device.kind == kind;
}

static inline bool is_guest(const App *app) {
    return app->device.ssh_command != NULL;
}

static inline bool uses_profile(const App *app) {
    return app->ours.is_kept && !app->ours.is_set_aside;
}

static inline bool is_node(const escape_node *node, const char *id) {
    return strcmp(node->id, id) == 0;
}

static inline Effect effect_of(EffectKind kind) {
    return (Effect){.kind = kind};
}

static inline Effect refusal(const char *text) {
    return (Effect){.kind = EFFECT_REFUSE, .text = text};
}

/* app.c: copies as many whole characters as fit. */
void keep_text(char *kept, size_t capacity, const char *text);

/* pages.c */
void pages_show(const App *app, ViewBuilder *view);

/* company.c */
void company_show(const App *app, const BotReplies *replies, ViewBuilder *view);
/* Adds the end of the chat to a dialog that may last. */
void company_show_in_dialog(const App *app, const escape_view *game, ViewBuilder *view);

/* plan.c */
void plan_show(const App *app, ViewBuilder *view);
/* Shows the seed of the game in hand, if this player chose one. */
void plan_show_seed(const App *app, ViewBuilder *view);
void plan_draw_seed(App *app);
Effect plan_type_seed(App *app, const char *typed);
/* Why the plan cannot be started, or null. */
const char *plan_problem(const App *app);

/* rooms.c */
void rooms_show(const App *app, ViewBuilder *view);
void rooms_show_puzzles(const App *app, ViewBuilder *view);
/* What the plan plays, such as "The whole story". */
const char *rooms_name_choice(const Plan *plan, Words *words);
/* Takes a room, a puzzle or neither into the plan, and goes back to the page that asked. */
Effect rooms_choose(App *app, uint32_t room, const escape_puzzle *puzzle);
void rooms_notice_finish(App *app, const escape_view *game);

/* slots.c */
/* The save as a game, which lasts until this is next called. */
escape_result slots_open(App *app, const uint8_t *save, size_t length, escape_game **game);
bool slots_can_continue(const App *app);
/* Whether two people's story waits in EARLIER_SLOT, as another game has taken the autosave. */
bool slots_has_story_set_aside(const App *app);

/* hosting.c */
void hosting_show_places(const App *app, ViewBuilder *view);
void hosting_show_far_apart(const App *app, ViewBuilder *view);
void hosting_show_invitation(const App *app, ViewBuilder *view);
void hosting_show_server_field(const App *app, bool is_primary, ViewBuilder *view);
Effect hosting_choose_far_apart(App *app);
/* Opens a room, or else the page that says why its link would not reach that far. */
Effect hosting_choose(App *app, Whereabouts whereabouts);

/* guest.c */
/* Rewords a copy of a game's node for a guest. False if they are not to be shown it. */
bool guest_adapt_node(const escape_view *game, escape_node *node);
/* Why nothing will be kept, or null if it will be. */
const char *guest_word_forgetting(const App *app);
void guest_show_forgetting(const App *app, ViewBuilder *view);
const char *guest_word_invitation(const App *app, Words *words);

/* sharing.c */
void sharing_show_ways(const App *app, ViewBuilder *view);
/* Ahead of the button that leaves a solved puzzle, says that the partner may look. */
void sharing_call_back(const App *app, const escape_node *next, ViewBuilder *view);
void sharing_show_tool(const App *app, ViewBuilder *view);
void sharing_show_curtain(const App *app, ViewBuilder *view);
/* Suggests the partner with whom the plan's save was played. */
void sharing_recall_partner(App *app);
Effect sharing_set_partner(App *app, const char *typed);
Effect sharing_begin(App *app, Sharing sharing);

/* solo.c */
void solo_show_menu(const App *app, ViewBuilder *view);
void solo_show_unreadable(const App *app, ViewBuilder *view);
void solo_notice_trial(App *app, const escape_view *game);
/* What stops a running trial as the menu comes over it. In any other game, nothing. */
Effect solo_pause(const App *app);

/* couple.c */
void couple_forget(App *app);
int couple_picture_total(const App *app);
Effect couple_remove_picture(App *app, int index);
void couple_notice_solve(App *app, const escape_view *game);
/* A local game's partner is taken to be the profile's, until another is named. */
void couple_suggest_partner(App *app);

/* couple_menu.c: what the nodes do whose ids begin with "app.ours". */
Effect couple_act(App *app, const escape_node *node, int32_t value, const char *text);
Page couple_page_before(const App *app);

/* onboarding.c */
void onboarding_offer(const App *app, ViewBuilder *view);
void onboarding_show(const App *app, ViewBuilder *view);
void onboarding_show_hint_choice(const App *app, ViewBuilder *view);
void onboarding_show_caption(const App *app, ViewBuilder *view);
bool onboarding_can_hide_word(const char *word);

/* profile_pages.c */
void profile_show(const App *app, ViewBuilder *view);
void profile_show_preview(const App *app, ViewBuilder *view);
void profile_offer_model(const App *app, ViewBuilder *view);
/* Such as "Ada and Ben". */
const char *profile_name_pair(const App *app, Words *words);
void profile_show_evenings(const App *app, ViewBuilder *view);
void profile_show_statement(ViewBuilder *view);

/* counts.c */
void counts_notice(App *app, const escape_view *game);
void counts_show_switch(const App *app, ViewBuilder *view);

/* table.c: what a button that is the host's to carry out asks for; or else nothing. */
Effect table_request(const escape_node *node);

/* settings.c */
void settings_show(const App *app, ViewBuilder *view);
void settings_show_accessibility(const App *app, ViewBuilder *view);
void settings_offer_accessibility(const App *app, ViewBuilder *view);

/* menu.c: what the app's own nodes do. `value` is the node's, once the action has changed it. */
Effect menu_act(App *app, const escape_node *node, int32_t value, const char *text);
Effect menu_back(App *app);
/* For an id such as "app.slot.2", its number less one; otherwise -1. */
int menu_index(const escape_node *node, const char *prefix);
void menu_open(App *app, Page page);
/* Shows a problem on the page, and has no effect. */
Effect menu_fail(App *app, const char *problem);

#endif
