/* Markers, which stay on the stage for both to see until the scene changes. */
#include "core/talk.h"
#include "story/state.h"

enum {
    SAME_PLACE_REACH = 50
};

static const Cue MARKED = {"marker", CUE_TOLD, ESCAPE_TONE_TEAL, TEXT("{1} left a marker.")};

static void remove_marker(Player *player, int removed) {
    player->marker_count--;
    for (int index = removed; index < MARKER_LIMIT; index++) {
        bool has_next = index < player->marker_count;
        player->marker_x[index] = (int16_t)(has_next ? player->marker_x[index + 1] : 0);
        player->marker_y[index] = (int16_t)(has_next ? player->marker_y[index + 1] : 0);
    }
}

static bool is_within_reach(int gap) {
    return gap >= -SAME_PLACE_REACH && gap <= SAME_PLACE_REACH;
}

/* Marking a marked place clears it, and a fourth marker takes the place of the oldest. */
escape_result markers_act(Story *game, const Move *move) {
    Player *player = &game->players[move->seat];
    for (int index = 0; index < player->marker_count; index++) {
        if (is_within_reach(player->marker_x[index] - move->point.x) &&
            is_within_reach(player->marker_y[index] - move->point.y)) {
            remove_marker(player, index);
            return ESCAPE_OK;
        }
    }
    if (player->marker_count == MARKER_LIMIT) {
        remove_marker(player, 0);
    }
    player->marker_x[player->marker_count] = move->point.x;
    player->marker_y[player->marker_count] = move->point.y;
    player->marker_count++;
    tell_both(game, &MARKED, move->seat, NO_DETAIL);
    return ESCAPE_OK;
}

void markers_show(const Story *game, int seat, ViewBuilder *view) {
    for (int owner = 0; owner < ESCAPE_SEAT_COUNT; owner++) {
        const Player *player = &game->players[owner];
        for (int index = 0; index < player->marker_count; index++) {
            escape_point place = {player->marker_x[index], player->marker_y[index]};
            place = owner == seat ? place : place_from_partner(view, place);
            Part part = {.kind = "marker",
                         .number = owner * MARKER_LIMIT + index + 1,
                         .role = ESCAPE_ROLE_POINTER,
                         .art = "marker",
                         .glyph = "x",
                         .box = {place.x, place.y, 0, 0},
                         .tone = owner == seat ? ESCAPE_TONE_ROSE : ESCAPE_TONE_TEAL,
                         .states = ESCAPE_STATE_SCENERY};
            part.states |= owner == seat ? 0 : ESCAPE_STATE_PARTNERS;
            part.label = SAY(&view->words, "{1} marked: {2}", VERBATIM(name_of(game, owner)),
                             PHRASE(label_beneath(view, place)));
            view_add(view, &part);
        }
    }
}

void markers_show_tool(ViewBuilder *view) {
    view_add(view, &(Part){.kind = "tools.marker",
                           .role = ESCAPE_ROLE_PIECE,
                           .label = TEXT("Mark"),
                           .text = TEXT("Choose a place, to leave a marker or take it away."),
                           .art = "icon_marker",
                           .key = 'm',
                           .states = ESCAPE_STATE_FREE,
                           .verbs = CAN(PLACE)});
}
