/* All that a Story game is, and the parts of the rules that work on it.
 *
 * Each part has a `show`, which describes its nodes for one seat, and an `act`, which is handed
 * the moves made on those nodes.
 */
#ifndef STORY_STATE_H
#define STORY_STATE_H

#include "core/mode.h"
#include "story/board.h"
#include "story/ink.h"
#include "story/master/state.h"
#include "story/room.h"

enum {
    HINTS_PER_ROOM = 3,
    PHOTO_LIMIT = 10,
    NOTE_LIMIT = 8,
    NOTE_BYTES = 120,
    MARKER_LIMIT = 3,
    MOMENT_MS = 10 * SECOND_MS,
    EXTENDED_MOMENT_MS = 2 * MOMENT_MS
};

/* Which part of the rules a node belongs to. */
typedef enum Owner {
    OWNER_FLOW,
    OWNER_PUZZLE,
    OWNER_EXPLORING,
    OWNER_HINTS,
    OWNER_ANSWER,
    OWNER_NOTES,
    OWNER_MARKERS,
    OWNER_ALBUM,
    OWNER_PRESENCE,
    OWNER_MASTER
} Owner;

typedef struct Player {
    int64_t left_ms; /* when they were last seen to go */
    char name[ESCAPE_NAME_BYTES + 1];
    char notes[NOTE_LIMIT][NOTE_BYTES + 1];
    int16_t marker_x[MARKER_LIMIT];
    int16_t marker_y[MARKER_LIMIT];
    uint16_t pockets; /* a bit for each item */
    uint16_t seen;    /* a bit for each thing in the room */
    uint8_t note_count;
    uint8_t marker_count;
    uint8_t looking_at; /* a thing, counting from 1 */
    uint8_t open_photo; /* counting from 1 */
    uint8_t pen;
    bool is_present;
    bool is_ready; /* to go on, once the partner is too */
    bool wants_skip;
} Player;

typedef struct Photo {
    Board board;
    int64_t taken_ms; /* on the clock of time played */
    uint8_t taker;
    bool is_of_room; /* it was taken on the way to the board's puzzle, and shows none of that */
    uint8_t subject; /* there, the thing that the taker was looking at, counting from 1 */
} Photo;

typedef struct Story {
    escape_game head;
    Terms terms;
    int64_t played_ms;
    uint16_t hints_used;
    uint16_t moment_ms;
    uint8_t phase;
    uint8_t room;
    uint8_t chapter;
    uint8_t solved_count;
    bool is_practice;
    bool is_one_room;
    bool is_paused;  /* by a player */
    bool is_waiting; /* for a player who has gone */
    char visitor[ESCAPE_NAME_BYTES + 1];
    Player players[ESCAPE_SEAT_COUNT];
    Board board;
    Board latest_hint; /* as it stood then, if it has had one */
    Master master;

    /* These last for one room. */
    uint16_t found; /* a bit for each item that has left its hiding place */
    uint16_t used;  /* a bit for each item that has opened the way to a puzzle */
    uint8_t hint_count;
    uint8_t photo_count;
    Board hints[HINTS_PER_ROOM]; /* as each stood when its hint was given */
    Photo photos[PHOTO_LIMIT];

    /* No save holds these two. */
    Events events;
    bool has_ink; /* whether the host's memory goes on far enough for it */

    Ink ink[];
} Story;

static inline const Room *room_of(const Story *game) {
    return room_at(game->room);
}

static inline const Chapter *chapter_of(const Story *game) {
    return &room_of(game)->chapters[game->chapter];
}

static inline Whereabouts scene_of(const Story *game) {
    return (Whereabouts){game->room, game->chapter};
}

static inline bool is_stopped(const Story *game) {
    return game->is_paused || game->is_waiting;
}

static inline int moment_length_ms(const Story *game) {
    return game->terms.has_extended_timing ? EXTENDED_MOMENT_MS : MOMENT_MS;
}

static inline int beat_length_ms(const Story *game) {
    return moment_length_ms(game) / BEAT_COUNT;
}

/* A seat's name, or a stock one while it is empty. */
const char *name_of(const Story *game, int seat);

static inline void tell_both(Story *game, const Cue *cue, int actor, Blank detail) {
    events_add(&game->events, cue, BOTH_SEATS, actor, detail);
}

static inline void tell_seat(Story *game, int seat, const Cue *cue, int actor, Blank detail) {
    events_add(&game->events, cue, 1 << seat, actor, detail);
}

/* What STORY_MODE is made of, from view.c, apply.c, clock.c, save.c and game.c. */
void story_show(const escape_game *head, int seat, ViewBuilder *view);
escape_result story_act(escape_game *head, const Move *move);
int64_t story_deadline(const escape_game *head);
void story_pass_time(escape_game *head, int64_t span_ms);
void story_settle(escape_game *head);
void story_write(ByteWriter *writer, const void *subject);
escape_result story_load(ByteReader *reader, const escape_puzzle *own, void *memory, size_t size);
escape_result story_resize(escape_game *head, size_t size);

/* view.c: what the seat's role is for, and the partner's. */
const char *roles_explained(const Story *game, int seat, Words *words);

/* flow.c: the lobby, and going from one phase to the next together. */
void flow_begin(Story *game);
void flow_settle(Story *game);
void flow_get_ready(Story *game, int seat);
void flow_set_timing(Story *game, bool is_extended);
int64_t flow_wait_ms(const Story *game);
escape_result flow_act(Story *game, const Move *move);

/* pages.c: what the flow shows. */
void pages_show_lobby(const Story *game, int seat, ViewBuilder *view);
void pages_show_solved(const Story *game, int seat, ViewBuilder *view);
void pages_show_moment(const Story *game, int seat, ViewBuilder *view);
void pages_show_ending(const Story *game, ViewBuilder *view);

/* exploring.c: the room between puzzles, and the players' pockets. */
const char *exploring_brief(const Story *game, int seat, Words *words);
void exploring_show(const Story *game, int seat, ViewBuilder *view);
void exploring_show_pockets(const Story *game, int seat, ViewBuilder *view);
void exploring_show_discoveries(const Story *game, ViewBuilder *view);
escape_result exploring_act(Story *game, const Move *move);

/* scene.c: a room as it stands in one of its chapters, in play or in a photograph. */
bool scene_is_done_with(Whereabouts scene, int thing);
Part scene_thing(Whereabouts scene, int thing);
void scene_show_backdrop(Whereabouts scene, ViewBuilder *view);
void scene_show_story(Whereabouts scene, int thing, ViewBuilder *view);

/* hints.c: hints that are asked for, and the game master's. */
escape_result hints_ask(Story *game, int seat);
void hints_give_freely(Story *game, int tier);
/* The puzzle must have had one. */
const char *hints_word_latest(const Story *game, Words *words);
void hints_show_tools(const Story *game, ViewBuilder *view);
void hints_show_latest(const Story *game, ViewBuilder *view);
void hints_show_notes(const Story *game, ViewBuilder *view);
void hints_complete_event(const Story *game, const Event *taken, const escape_language *language,
                          escape_event *event);
escape_result hints_act(Story *game, const Move *move);

/* answer.c: the way through for a pair who are stuck. */
void answer_show_tool(const Story *game, ViewBuilder *view);
void answer_show(const Story *game, int seat, ViewBuilder *view);
escape_result answer_act(Story *game, const Move *move);

/* notes.c */
void notes_show(const Story *game, int seat, ViewBuilder *view);
escape_result notes_act(Story *game, const Move *move);

/* markers.c */
void markers_show(const Story *game, int seat, ViewBuilder *view);
void markers_show_tool(ViewBuilder *view);
escape_result markers_act(Story *game, const Move *move);

/* album.c: photographs. */
void album_show_camera(const Story *game, ViewBuilder *view);
void album_show_list(const Story *game, int seat, ViewBuilder *view);
void album_show_photo(const Story *game, int seat, ViewBuilder *view);
escape_result album_act(Story *game, const Move *move);

/* presence.c: coming, going and pausing. */
escape_result presence_apply(escape_game *head, const escape_action *action);
void presence_settle(Story *game);
int64_t presence_deadline(const Story *game);
void presence_show_tool(ViewBuilder *view);
void presence_show_dialog(const Story *game, int seat, ViewBuilder *view);
escape_result presence_act(Story *game, const Move *move);

#endif
