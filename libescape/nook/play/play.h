/* What can happen at the table, whichever kind of input asks for it. */
#ifndef NOOK_PLAY_H
#define NOOK_PLAY_H

#include "nook/state.h"

enum {
    HOVER_MS = 150,
    LIFT_MS = 100,
    SNAP_MS = 200,
    SLOW_SNAP_MS = 500,
    SETTLE_MS = 150,
    RETURN_MS = 300,
    REJECTION_MS = 200,
    GUIDANCE_MS = 1000,
    CELEBRATION_MS = 500,
    LOCKING_MS = 500,
    PLACED_MS = CELEBRATION_MS + LOCKING_MS,
    REGRAB_MS = 500,
    STRAY_OFFER_MS = 2000,
    STRAY_RETURN_MS = 5000,
    FINALE_MS = 2000,
    WELCOME_MS = 3000,
    CAMERA_MS = 500,

    NEAR_MISS_DISTANCE = PIXELS(30),
    STRONGER_AFTER_MISSES = 3,
    GUIDED_AFTER_MISSES = 5,
    SIMPLIFIED_PIECES = 9,
    PRECISION_PERCENT = 150,
    PRECISION_GRID = PIXELS(10),

    LEAST_ZOOM = WHOLE / 256,
    MOST_ZOOM = 64 * WHOLE,
    LEAST_SCREEN = PIXELS(120),
    MOST_SCREEN = PIXELS(16384),
    FARTHEST_CELL = 200
};

typedef struct Area {
    Vector first;
    Vector last;
} Area;

static inline bool area_has(Area area, Vector point) {
    return point.x >= area.first.x && point.x <= area.last.x && point.y >= area.first.y &&
           point.y <= area.last.y;
}

static inline Area area_grown(Area area, int32_t length) {
    return (Area){minus(area.first, (Vector){length, length}),
                  plus(area.last, (Vector){length, length})};
}

static inline Vector area_middle(Area area) {
    return between(area.first, area.last, WHOLE / 2);
}

static inline uint32_t mixed(uint32_t hash, int64_t number) {
    hash = (hash ^ (uint32_t)number) * 0x9E3779B1U;
    return hash ^ hash >> 15;
}

/* ---- camera.c --------------------------------------------------------------------------- */

/* The offered one, while that is on show. */
const Cut *shown_cut(const Nook *game);

Shot camera_at(const Nook *game, int64_t time_ms);
Vector to_screen(const Nook *game, Shot shot, Vector point);
Vector to_board(const Nook *game, Shot shot, Vector point);
/* What is under a point of the screen now. */
Vector camera_point(const Nook *game, Vector point);

/* The part of the table that will be in view above the tray, once the camera rests. */
Area camera_view(const Nook *game);
/* A point that is carried out of view goes only a third as far. */
Vector camera_resisted(const Nook *game, Vector point);

void camera_resize(Nook *game, Vector size);
void camera_fit(Nook *game, bool is_smooth);
void camera_frame(Nook *game, Area area);
void camera_go(Nook *game, Shot shot, bool is_smooth);
void camera_pan(Nook *game, Vector shift, bool is_smooth);
void camera_zoom(Nook *game, int32_t factor, Vector about, bool is_smooth);
/* Moves no more than it must to have the point well in view. */
void camera_reveal(Nook *game, Vector point);

/* The overview: its place on the screen, and the shot that draws the table in it. */
Area map_area(const Nook *game);
Shot map_shot(const Nook *game);

/* ---- tray.c ----------------------------------------------------------------------------- */

int32_t tray_height(const Nook *game);
int32_t tray_top(const Nook *game);
int32_t tray_longest_scroll(const Nook *game);
int32_t tray_scroll_at(const Nook *game, int64_t time_ms);
Vector tray_spot(const Nook *game, int piece, int32_t scroll);
int32_t tray_scale(const Nook *game, int piece);
int tray_piece_at(const Nook *game, Vector point);

void tray_scroll(Nook *game, int32_t shift, bool is_smooth);
void tray_reveal(Nook *game, int piece);
void tray_wake(Nook *game, bool is_awake);

/* Works the order out again: all of it, or only who is where. */
void order_sort(Nook *game);
void order_list(Nook *game);
void tray_sort(Nook *game, Sorting sorting);

/* ---- survey.c --------------------------------------------------------------------------- */

void survey_take(Nook *game);
/* A hash of how a piece lies. It is 0 in the tray. */
uint32_t survey_digest_of(const Nook *game, int piece);

/* The piece on the table or the board that a pointer there would touch, or NO_PIECE. */
int survey_piece_at(const Nook *game, Vector point);

/* Another single piece that one lying there would mostly cover, or NO_PIECE. */
int survey_covered(const Nook *game, int piece, Vector point);
int32_t survey_elbow_room(const Nook *game);

bool survey_is_free(const Nook *game, int column, int row);

/* ---- magnet.c --------------------------------------------------------------------------- */

int32_t magnet_reach(const Nook *game, int piece);
void magnet_list_berths(Nook *game);
void magnet_pull(Nook *game);
/* Starts or goes on with the pulses that quicken near a berth. */
void magnet_pulse(Nook *game);

/* ---- hand.c ----------------------------------------------------------------------------- */

void hand_take(Nook *game, int piece, Grip grip, Vector at);
void hand_aim(Nook *game, Pose aim);
/* By a distance on the screen. */
void hand_drag(Nook *game, Vector shift);
void hand_turn(Nook *game, int32_t angle);
void hand_begin_precision(Nook *game);
void hand_swap_aim(Nook *game);

/* Takes the piece if it is not in hand already, and holds it over a cell. */
void hand_hold_over(Nook *game, int piece, int column, int row);
void hand_take_by_keys(Nook *game, int piece);
void cell_under(const Nook *game, Vector point, int *column, int *row);

/* Leaves the layout as it is. */
void hand_open(Nook *game);

/* ---- landing.c -------------------------------------------------------------------------- */

/* `velocity` is on the screen, in a second. */
void hand_let_go(Nook *game, Vector velocity, bool is_flick);
void hand_put_down(Nook *game);
/* Lays it where it is, with no snap and no miss. */
void hand_lose(Nook *game);
/* It goes back to where it was taken from. */
void hand_put_back(Nook *game);

/* Snaps a piece on the table, if it lies within the magnet's reach. */
void landing_try(Nook *game, int piece);

void stray_watch(Nook *game);
void stray_meet_deadline(Nook *game);
void stray_return(Nook *game);

/* ---- moves.c ---------------------------------------------------------------------------- */

/* Every change to the layout goes through this. */
void table_change(Nook *game, ChangeKind kind, int piece, Pose pose);
/* Works out all that follows from the layout. */
void table_review(Nook *game);

void table_choose(Nook *game, int piece);
void table_choose_next(Nook *game, int step);
void table_hover(Nook *game, int piece);
/* A quarter turn: 1 is clockwise and -1 the other way. */
void table_turn(Nook *game, int piece, int way);
void table_stow(Nook *game, int piece);
void table_detach(Nook *game, int piece);
bool table_can_gather(const Nook *game);
void table_gather(Nook *game);
void table_spread(Nook *game);
void table_cancel(Nook *game);

bool table_can_undo(const Nook *game);
bool table_can_redo(const Nook *game);
void table_undo(Nook *game);
void table_redo(Nook *game);

/* ---- guidance.c ------------------------------------------------------------------------- */

void guidance_hint(Nook *game);
/* The piece whose home is shown, or NO_PIECE. */
int guided_piece(const Nook *game);
/* The piece that the lesson points to, or NO_PIECE. */
int lesson_piece(const Nook *game);
int overlooked_piece(const Nook *game);
bool is_suggested(const Nook *game, int piece);
bool turns_by_itself(const Nook *game);
/* False with the ways to play that are for those who cannot. */
bool can_drag(const Nook *game);

/* ---- passages.c ------------------------------------------------------------------------- */

uint32_t state_of(const Nook *game, int piece);
const Passage *passage_of(const Nook *game, int piece);
void passage_begin(Nook *game, Passage passage);
void passage_end(Nook *game, int piece);
void passages_meet_deadline(Nook *game);

/* ---- score.c ---------------------------------------------------------------------------- */

/* After a snap of these pieces: fills in the passage's points and feats. */
void score_fit(Nook *game, const int16_t *pieces, int count, Passage *passage);
void score_miss(Nook *game, int piece);
/* For the star that is for time. */
int64_t allowed_ms(const Nook *game, const Design *design);

/* ---- flow.c ----------------------------------------------------------------------------- */

/* There is something new to store. */
void flow_stamp(Nook *game);
void flow_go_to(Nook *game, Scene scene);
void flow_open(Nook *game, Dialog dialog);
/* Lets go of every pointer and piece. */
void flow_rest(Nook *game);

uint32_t flow_next_seed(Nook *game);
/* As many pieces as were last chosen. */
Design flow_design_for(Nook *game, int picture, int aspect);
void flow_offer(Nook *game, Design design);
escape_result flow_accept_challenge(Nook *game, const char *text);
void flow_deal(Nook *game, Design design);
void flow_deal_lesson(Nook *game);

int64_t nook_deadline(const escape_game *head);
void nook_pass_time(escape_game *head, int64_t span_ms);
void nook_settle(escape_game *head);

#endif
