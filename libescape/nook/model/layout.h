/* Where every piece is, and the few changes that can be made to that.
 *
 * Any change can be made to any layout, and leaves each piece in the tray, on the table or on the
 * board. So no input can lose one, and undoing is making the changes again but for the last.
 */
#ifndef NOOK_LAYOUT_H
#define NOOK_LAYOUT_H

#include "nook/model/cut.h"

enum {
    SNAP_DISTANCE = 5 * FINE,
    SNAP_ANGLE = 5 * FINE
};

typedef enum Place {
    PLACE_TRAY,
    PLACE_TABLE,
    PLACE_BOARD
} Place;

/* Pieces that are joined on the table are a group, and only its leader's pose and size count.
 * Any other piece is a group of one. */
typedef struct Spot {
    Pose pose;
    int16_t leader;
    int16_t next; /* round a ring of the group's pieces */
    int16_t size;
    uint8_t place;
} Spot;

typedef struct Layout {
    int16_t placed_count;
    Spot spots[MOST_PIECES];
} Layout;

typedef enum ChangeKind {
    CHANGE_LAY,    /* the piece's group goes on the table, with the piece at the pose */
    CHANGE_JOIN,   /* the same, and it joins every group that it then fits */
    CHANGE_PLACE,  /* its group goes on the board */
    CHANGE_DETACH, /* it alone is taken from its group or the board, and laid at the pose */
    CHANGE_STOW,   /* it alone goes in the tray, at the pose's angle */
    CHANGE_GATHER, /* every single piece on the table goes in the tray */
    CHANGE_SPREAD  /* every piece in the tray goes to its resting place */
} ChangeKind;

typedef struct Change {
    Pose pose;
    int16_t piece;
    uint8_t kind;
} Change;

/* All in the tray, turned at random if the jigsaw has rotation. */
void layout_deal(Layout *layout, const Cut *cut, bool has_rotation);

void layout_change(Layout *layout, const Cut *cut, const Change *change);

/* Works out the rings and counts from the places and leaders. */
void layout_restore(Layout *layout, const Cut *cut);

/* The pose of `piece`, if it is joined to `anchor` and that has this pose. */
Pose pose_beside(const Cut *cut, int anchor, Pose pose, int piece);
Pose layout_pose(const Layout *layout, const Cut *cut, int piece);
bool poses_fit(Pose first, Pose second);

/* Lists the piece's group and returns its size. The piece is first, and the rest are in order: a
 * ring's own order is not saved, so no rule may depend on it. */
int layout_members(const Layout *layout, int piece, int16_t members[MOST_PIECES]);

static inline Place layout_place(const Layout *layout, int piece) {
    return (Place)layout->spots[piece].place;
}

static inline int layout_leader(const Layout *layout, int piece) {
    return layout->spots[piece].leader;
}

static inline int layout_group_size(const Layout *layout, int piece) {
    return layout->spots[layout_leader(layout, piece)].size;
}

static inline bool layout_is_loose_single(const Layout *layout, int piece) {
    return layout_place(layout, piece) == PLACE_TABLE && layout_group_size(layout, piece) == 1;
}

#endif
