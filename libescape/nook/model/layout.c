/* Groups, and the changes that move, join and part them. */
#include "nook/model/layout.h"

#include "core/dice.h"

#include <string.h>

static void set_alone(Layout *layout, int piece, Place place, Pose pose) {
    Spot *spot = &layout->spots[piece];
    int gained = (place == PLACE_BOARD) - (spot->place == PLACE_BOARD);
    layout->placed_count = (int16_t)(layout->placed_count + gained);
    spot->pose = pose;
    spot->leader = (int16_t)piece;
    spot->next = (int16_t)piece;
    spot->size = 1;
    spot->place = (uint8_t)place;
}

void layout_deal(Layout *layout, const Cut *cut, bool has_rotation) {
    Dice dice = dice_for(cut->seed, "turns");
    memset(layout, 0, sizeof *layout);
    for (int piece = 0; piece < cut->piece_count; piece++) {
        Pose pose = {.angle = has_rotation ? dice_below(&dice, 4) * QUARTER_TURN : 0};
        set_alone(layout, piece, PLACE_TRAY, pose);
    }
}

Pose pose_beside(const Cut *cut, int anchor, Pose pose, int piece) {
    Vector offset = minus(cut_home(cut, piece), cut_home(cut, anchor));
    return (Pose){plus(pose.at, turned(offset, pose.angle)), pose.angle};
}

Pose layout_pose(const Layout *layout, const Cut *cut, int piece) {
    if (layout_place(layout, piece) == PLACE_BOARD) {
        return (Pose){cut_home(cut, piece), 0};
    }
    int leader = layout_leader(layout, piece);
    return pose_beside(cut, leader, layout->spots[leader].pose, piece);
}

bool poses_fit(Pose first, Pose second) {
    return distance_between(first.at, second.at) <= SNAP_DISTANCE &&
           apart(turn_between(first.angle, second.angle), 0) <= SNAP_ANGLE;
}

int layout_members(const Layout *layout, int piece, int16_t members[MOST_PIECES]) {
    int count = 1;
    members[0] = (int16_t)piece;
    for (int16_t other = 0; count < layout_group_size(layout, piece); other++) {
        if (other != piece && layout_leader(layout, other) == layout_leader(layout, piece)) {
            members[count++] = other;
        }
    }
    return count;
}

/* The larger group stays where it is. */
static void merge(Layout *layout, int first, int second) {
    bool is_first_larger = layout_group_size(layout, first) >= layout_group_size(layout, second);
    int16_t kept = (int16_t)layout_leader(layout, is_first_larger ? first : second);
    int16_t taken = (int16_t)layout_leader(layout, is_first_larger ? second : first);
    Spot *spots = layout->spots;
    for (int member = taken; spots[member].leader != kept; member = spots[member].next) {
        spots[member].leader = kept;
    }
    int16_t after_kept = spots[kept].next;
    spots[kept].next = spots[taken].next;
    spots[taken].next = after_kept;
    spots[kept].size = (int16_t)(spots[kept].size + spots[taken].size);
}

static void lay(Layout *layout, const Cut *cut, int piece, Pose pose) {
    int leader = layout_leader(layout, piece);
    if (layout_place(layout, piece) == PLACE_TABLE) {
        layout->spots[leader].pose = pose_beside(cut, piece, pose, leader);
    } else {
        set_alone(layout, piece, PLACE_TABLE, pose);
    }
}

static void join(Layout *layout, const Cut *cut, int piece) {
    int16_t members[MOST_PIECES];
    int count = layout_members(layout, piece, members);
    for (int index = 0; index < count; index++) {
        int member = members[index];
        int neighbours[MOST_NEIGHBOURS];
        for (int left = cut_neighbours(cut, member, neighbours); left > 0; left--) {
            int other = neighbours[left - 1];
            if (layout_place(layout, other) == PLACE_TABLE &&
                layout_leader(layout, other) != layout_leader(layout, member) &&
                poses_fit(pose_beside(cut, member, layout_pose(layout, cut, member), other),
                          layout_pose(layout, cut, other))) {
                merge(layout, other, member);
            }
        }
    }
}

static void place_on_board(Layout *layout, int piece) {
    int16_t members[MOST_PIECES];
    int count = layout_members(layout, piece, members);
    for (int index = 0; index < count; index++) {
        set_alone(layout, members[index], PLACE_BOARD, (Pose){.angle = 0});
    }
}

/* What is left of its group may fall into several. */
static void take_out(Layout *layout, const Cut *cut, int piece, Place place, Pose pose) {
    int16_t members[MOST_PIECES];
    int count = layout_members(layout, piece, members);
    Pose was = layout_pose(layout, cut, piece);
    bool stays[MOST_PIECES] = {false};
    set_alone(layout, piece, place, pose);
    for (int index = 1; index < count; index++) {
        set_alone(layout, members[index], PLACE_TABLE,
                  pose_beside(cut, piece, was, members[index]));
        stays[members[index]] = true;
    }
    for (int index = 1; index < count; index++) {
        int neighbours[MOST_NEIGHBOURS];
        for (int left = cut_neighbours(cut, members[index], neighbours); left > 0; left--) {
            int other = neighbours[left - 1];
            if (stays[other] &&
                layout_leader(layout, other) != layout_leader(layout, members[index])) {
                merge(layout, other, members[index]);
            }
        }
    }
    /* One of those may have hung wholly over the table's edge, where no pointer could reach it. */
    for (int index = 1; index < count; index++) {
        Pose *lying = &layout->spots[members[index]].pose;
        lying->at = cut_kept_on_table(cut, lying->at);
    }
}

static void sweep(Layout *layout, const Cut *cut, ChangeKind kind) {
    for (int piece = 0; piece < cut->piece_count; piece++) {
        Pose pose = {.angle = layout->spots[piece].pose.angle};
        if (kind == CHANGE_GATHER && layout_is_loose_single(layout, piece)) {
            set_alone(layout, piece, PLACE_TRAY, pose);
        } else if (kind == CHANGE_SPREAD && layout_place(layout, piece) == PLACE_TRAY) {
            pose.at = cut_resting_place(cut, piece);
            set_alone(layout, piece, PLACE_TABLE, pose);
        }
    }
}

void layout_change(Layout *layout, const Cut *cut, const Change *change) {
    Pose pose = {cut_kept_on_table(cut, change->pose.at), change->pose.angle};
    switch ((ChangeKind)change->kind) {
    case CHANGE_LAY:
        lay(layout, cut, change->piece, pose);
        break;
    case CHANGE_JOIN:
        /* What it joins may hang over the table's edge. */
        lay(layout, cut, change->piece, change->pose);
        join(layout, cut, change->piece);
        break;
    case CHANGE_PLACE:
        place_on_board(layout, change->piece);
        break;
    case CHANGE_DETACH:
        take_out(layout, cut, change->piece, PLACE_TABLE, pose);
        break;
    case CHANGE_STOW:
        take_out(layout, cut, change->piece, PLACE_TRAY, (Pose){.angle = pose.angle});
        break;
    case CHANGE_GATHER:
    case CHANGE_SPREAD:
        sweep(layout, cut, (ChangeKind)change->kind);
        break;
    }
}

void layout_restore(Layout *layout, const Cut *cut) {
    Spot *spots = layout->spots;
    layout->placed_count = 0;
    for (int16_t piece = 0; piece < cut->piece_count; piece++) {
        spots[piece].next = piece;
        spots[piece].size = 1;
        layout->placed_count =
            (int16_t)(layout->placed_count + (spots[piece].place == PLACE_BOARD));
    }
    for (int16_t piece = 0; piece < cut->piece_count; piece++) {
        if (spots[piece].leader == piece) {
            continue;
        }
        Spot *leader = &spots[spots[piece].leader];
        spots[piece].next = leader->next;
        leader->next = piece;
        leader->size++;
    }
}
