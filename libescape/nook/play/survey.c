/* Finding what lies at a point, in a time that does not grow with the count of pieces. */
#include "nook/play/play.h"

enum {
    /* A wide piece reaches a whole square from its centre, and its tabs a little more. */
    SQUARES_SEARCHED = 2,
    TAB_PERCENT = 22,
    ELBOW_PERCENT = 80
};

static int square_along(const Nook *game, int32_t coordinate) {
    return (int)(((int64_t)coordinate + FAR_AWAY) / greatest(game->cut.cell.x, game->cut.cell.y));
}

/* The squares wrap round, so a list may also hold pieces from far away. */
static int list_of(int across, int down) {
    return wrapped(down, SURVEY_SIDE) * SURVEY_SIDE + wrapped(across, SURVEY_SIDE);
}

uint32_t survey_digest_of(const Nook *game, int piece) {
    Pose pose = game->survey.poses[piece];
    Place place = place_of(game, piece);
    uint32_t hash = mixed(1, (int64_t)piece * 8 + (int64_t)place * 2 + is_single(game, piece));
    return place == PLACE_TRAY ? 0 : mixed(mixed(mixed(hash, pose.at.x), pose.at.y), pose.angle);
}

void survey_take(Nook *game) {
    Survey *survey = &game->survey;
    survey->digest = 0;
    for (int list = 0; list < COUNT_OF(survey->firsts); list++) {
        survey->firsts[list] = NO_PIECE;
    }
    for (int16_t piece = 0; piece < game->cut.piece_count; piece++) {
        Pose pose = layout_pose(&game->layout, &game->cut, piece);
        survey->poses[piece] = pose;
        survey->digest += survey_digest_of(game, piece);
        if (place_of(game, piece) == PLACE_TABLE) {
            int list = list_of(square_along(game, pose.at.x), square_along(game, pose.at.y));
            survey->nexts[piece] = survey->firsts[list];
            survey->firsts[list] = piece;
        }
    }
}

/* How well a piece answers a search: the least is the best, and a negative one does not at all. */
typedef int64_t Measure(const Nook *game, int piece, Vector point);

static int best_near(const Nook *game, Vector point, int ignored, Measure *measure) {
    int across = square_along(game, point.x);
    int down = square_along(game, point.y);
    int side = 2 * SQUARES_SEARCHED + 1;
    int best = NO_PIECE;
    int64_t best_measure = INT64_MAX;
    for (int square = 0; square < side * side; square++) {
        int list = list_of(across + square % side - SQUARES_SEARCHED,
                           down + square / side - SQUARES_SEARCHED);
        for (int piece = game->survey.firsts[list]; piece != NO_PIECE;
             piece = game->survey.nexts[piece]) {
            bool counts = piece != ignored && !is_held(game, piece);
            int64_t measured = counts ? measure(game, piece, point) : -1;
            if (measured >= 0 && measured < best_measure) {
                best = piece;
                best_measure = measured;
            }
        }
    }
    return best;
}

/* Single pieces lie on top of groups. Of two that overlap, either can be had by its middle. */
static int64_t measure_touch(const Nook *game, int piece, Vector point) {
    Pose pose = game->survey.poses[piece];
    Vector reach = times(cut_size_of(&game->cut, piece), 1, 2);
    Area body = area_grown((Area){times(reach, -1, 1), reach},
                           share_of(cut_side(&game->cut), PERCENT(TAB_PERCENT)));
    if (!area_has(body, turned(minus(point, pose.at), angle_wrapped(-pose.angle)))) {
        return -1;
    }
    return (int64_t)distance_between(point, pose.at) + (is_single(game, piece) ? 0 : FAR_AWAY);
}

int survey_piece_at(const Nook *game, Vector point) {
    int piece = best_near(game, point, NO_PIECE, measure_touch);
    if (piece != NO_PIECE) {
        return piece;
    }
    piece = cut_piece_under(&game->cut, point);
    return piece != NO_PIECE && place_of(game, piece) == PLACE_BOARD ? piece : NO_PIECE;
}

int32_t survey_elbow_room(const Nook *game) {
    return share_of(cut_side(&game->cut), PERCENT(ELBOW_PERCENT));
}

static int64_t measure_cover(const Nook *game, int piece, Vector point) {
    Vector at = game->survey.poses[piece].at;
    int32_t room = survey_elbow_room(game);
    if (!is_single(game, piece) || apart(at.x, point.x) >= room || apart(at.y, point.y) >= room) {
        return -1;
    }
    int32_t distance = distance_between(point, at);
    return distance < room ? distance : -1;
}

int survey_covered(const Nook *game, int piece, Vector point) {
    return best_near(game, point, piece, measure_cover);
}

bool survey_is_free(const Nook *game, int column, int row) {
    int piece = cut_piece_in(&game->cut, column, row);
    return piece != NO_PIECE && place_of(game, piece) != PLACE_BOARD;
}
