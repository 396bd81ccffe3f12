/* The app, as a WebAssembly module that imports nothing.
 *
 * The page passes numbers, and strings that it has written into bridge_reserve's memory. It is
 * answered in JSON, which lasts until the next call. Times are doubles, as they are in the page.
 * src/core/module.ts declares the same functions.
 */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include "app/focus.h"
#include "app/local.h"
#include "json/writer.h"

#ifdef __wasm__
#define EXPORTED __attribute__((visibility("default")))
#else
#define EXPORTED
#endif

/* ---- memory.c --------------------------------------------------------------------------- */

/* Memory for an argument, which lasts until bridge_release; or null if there is not that much. */
EXPORTED void *bridge_reserve(size_t size);
EXPORTED void bridge_release(void);

/* Memory that is never given back, for what starts once. */
void *memory_keep(size_t size);

JsonWriter *answer_begin(void);
const char *answer_finish(void);

/* ---- received.c: a view from the server, built field by field ---------------------------- */

EXPORTED void bridge_receive(double time_ms, uint32_t scene, uint32_t seat);
EXPORTED void bridge_add_node(const char *id, const char *parent, const char *label,
                              const char *text, const char *art, const char *glyph,
                              const char *media);

/* These fill in the node that was added last. */
EXPORTED void bridge_set_kind(uint8_t region, uint8_t role, uint8_t tone, char key, uint32_t verbs,
                              uint32_t states);
EXPORTED void bridge_set_range(int32_t value, int32_t minimum, int32_t maximum);
EXPORTED void bridge_set_box(int32_t x, int32_t y, int32_t width, int32_t height, int32_t rotation);
EXPORTED void bridge_set_pace(double start_ms, int32_t duration_ms, uint16_t curve,
                              uint16_t repeat);
EXPORTED void bridge_set_goal(int32_t x, int32_t y, int32_t rotation, int32_t value);
EXPORTED void bridge_set_points(const escape_point *points, uint32_t count);

const escape_view *received_view(void);

/* ---- alone.c: a game that runs in the page ----------------------------------------------- */

/* Starts the plan of the last effect, or else the save. Gives null, or what went wrong. */
EXPORTED const char *bridge_start_alone(const uint8_t *save, size_t length,
                                        double seconds_since_1970);
EXPORTED void bridge_stop_alone(void);

EXPORTED void bridge_set_surroundings(bool is_page_hidden, bool prefers_less_motion);

/* Moves the game's clock, and gives the time at which it must next be moved, or -1. */
EXPORTED double bridge_advance(double clock_ms);

/* The events that wait, as an array. */
EXPORTED const char *bridge_take_events(void);

/* The game as it stands, in base64. */
EXPORTED const char *bridge_save(void);

/* Null unless such a game is being played. */
LocalGame *alone_game(void);
const char *alone_start(const Plan *plan, const escape_profile *profile, const uint8_t *save,
                        size_t length);
void alone_follow_settings(void);

/* ---- solo.c: the game in the page, when that is Trials or Nook ---------------------------- */

/* Goes on from the stored progress, if there is any. Gives null, or what is wrong with it. */
EXPORTED const char *bridge_start_solo(bool is_nook, const uint8_t *save, size_t length);
EXPORTED void bridge_set_unreadable_progress(bool is_nook, const char *name, const char *problem);

/* app/local.h says what each of these does. */
EXPORTED void bridge_pause(void);
EXPORTED void bridge_give_up(void);
EXPORTED bool bridge_has_progress_to_store(bool may_close);
EXPORTED StoredProgress bridge_examine_stored(const uint8_t *save, size_t length);
EXPORTED void bridge_note_stored(void);

/* ---- nook.c: the game in the page, when that is Nook -------------------------------------- */

/* app/app.h and app/local.h say what each of these does. */
EXPORTED bool bridge_table_takes_key(int key);
EXPORTED void bridge_give_input(int kind, int number, int x, int y);
EXPORTED void bridge_open_pictures(const uint8_t *trials, size_t length);
EXPORTED void bridge_give_colours(const uint8_t *pixels);

/* These two give null, or why it was refused. */
EXPORTED const char *bridge_give_challenge(const char *text);
EXPORTED const char *bridge_give_photo(const char *name, int width, int height);

/* These two give no JSON, but the library's own structure, or null if there is none. */
EXPORTED const escape_frame *bridge_frame(uint32_t still_version);
EXPORTED const escape_outline *bridge_outline(uint32_t piece);

/* ---- ours.c: the couple's profile and files, and the anonymous counts --------------------- */

/* A profile is offered field by field, and is then set or learnt from. False if a field that this
 * version knows cannot take the text. */
EXPORTED void bridge_begin_profile(void);
EXPORTED bool bridge_offer_profile_field(const char *key, const char *text);
EXPORTED void bridge_set_profile(bool is_offered);

/* Whether the profile has changed, and is to be stored. */
EXPORTED bool bridge_take_learning(void);

/* A file is named part by part. Each call gives the name of all that has been added. */
EXPORTED void bridge_begin_name(void);
EXPORTED const char *bridge_add_to_name(const uint8_t *bytes, size_t length);

/* app/app.h says what each of these does. Where there is nothing to give, they give null. */
EXPORTED const char *bridge_profile(void);
EXPORTED const char *bridge_profile_for_plan(double seconds_since_1970);
EXPORTED bool bridge_has_more_to_learn(void);
EXPORTED MediaKind bridge_wanted_media(void);
EXPORTED const char *bridge_give_media(MediaKind kind, const char *name);
EXPORTED const char *bridge_list_media(const uint8_t *save, size_t length);
EXPORTED const char *bridge_list_rooms_media(const uint8_t *save, size_t length);
EXPORTED const char *bridge_open_monitor(void);
EXPORTED void bridge_count_failure(void);
EXPORTED const char *bridge_take_counts(void);

/* ---- menus.c: what the page reports to the app ------------------------------------------- */

/* What was stored is offered before the start. A value that cannot be used is passed over. */
EXPORTED void bridge_offer_setting(const char *key, int32_t value);
EXPORTED void bridge_start(const char *name, const char *hint_preference, bool shares_counts);
EXPORTED const char *bridge_settings(void);

/* A bit for each room, 1 << number. */
EXPORTED uint32_t bridge_finished_rooms(void);
EXPORTED void bridge_add_finished_rooms(uint32_t rooms);

EXPORTED void bridge_set_luck(uint32_t high, uint32_t low);
EXPORTED void bridge_set_seed(const char *seed);
EXPORTED void bridge_set_device(Reach reach, int32_t zone_seconds);
EXPORTED bool bridge_set_session(Session session, int attempt);
EXPORTED void bridge_set_room(const char *code, const char *link, Reach reach);
EXPORTED void bridge_set_kept_seat(int index, const char *room, const char *name);
EXPORTED void bridge_set_slot(int slot, const char *file, const uint8_t *save, size_t length,
                              const char *problem);
EXPORTED void bridge_set_problem(const char *problem);
EXPORTED void bridge_offer_room(const char *code);
EXPORTED void bridge_use_switch(void);
EXPORTED bool bridge_can_open(const uint8_t *save, size_t length);
EXPORTED bool bridge_is_worth_keeping(const uint8_t *save, size_t length);
EXPORTED bool bridge_sets_autosave_aside(const uint8_t *save, size_t length);

/* {"code": ...} or {"problem": ...} */
EXPORTED const char *bridge_read_room_code(const char *typed);

App *menus_app(void);

/* ---- play.c: the composed view, and gestures on it --------------------------------------- */

/* {"view": ..., "focus": id} */
EXPORTED const char *bridge_compose(void);

/* When the player made the next gesture, on the page's clock, and how old the screen will be. */
EXPORTED void bridge_time_gesture(double input_ms, int32_t lag_ms);

/* Each of these three gives an effect. One on a game in the page has been performed already. */
EXPORTED const char *bridge_activate(const char *id);
EXPORTED const char *bridge_back(void);
EXPORTED const char *bridge_apply(const char *id, uint32_t verb, uint32_t kind, int32_t integer,
                                  const char *text, const escape_point *points, uint32_t count);

/* Each of these two gives the id of the node that has the focus afterwards. */
EXPORTED const char *bridge_put_focus(const char *id);
EXPORTED const char *bridge_move_focus(Direction direction);

/* Performs an effect on a game in the page, and gives what is left of it for the page. */
const char *play_answer(Effect effect);

/* The plan of the last effect. */
const Plan *play_plan(void);

/* The view that was last composed. */
const escape_view *play_view(void);

#endif
