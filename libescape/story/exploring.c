/* Between puzzles: looking at things, finding and combining items, and choosing to go on. */
#include "story/state.h"

static const Cue FOUND = {"item_found", CUE_JOY, ESCAPE_TONE_GOLD, TEXT("{1} found: {2}.")};
static const Cue REACHED = {"item_found", CUE_JOY, ESCAPE_TONE_ROSE,
                            TEXT("You found it, thanks to {1}: {2}.")};
static const Cue HELPED = {"item_found", CUE_JOY, ESCAPE_TONE_ROSE,
                           TEXT("{1} found it, thanks to you: {2}.")};
static const Cue TOGETHER = {"together", CUE_FELT, ESCAPE_TONE_ROSE,
                             TEXT("Two notes, as you both look at one thing.")};
static const Cue MADE = {"items_combined", CUE_JOY, ESCAPE_TONE_GOLD, TEXT("{1} made: {2}.")};
static const Cue USED = {"item_used", CUE_JOLT, ESCAPE_TONE_GOLD, TEXT("{1} used: {2}.")};
static const Cue NEARLY = {
    "look", CUE_TOLD, ESCAPE_TONE_AMBER,
    TEXT("The right idea, but it needs putting together with something first.")};
static const Cue DISCOVERED = {"discovery", CUE_TOLD, ESCAPE_TONE_VIOLET, TEXT("{1} noticed: {2}")};

static bool is_way_open(const Story *game) {
    return chapter_of(game)->needs == NO_ITEM || has_bit(game->used, chapter_of(game)->needs);
}

static bool carries(const Story *game, int seat, int item) {
    return has_bit(game->players[seat].pockets, item);
}

static bool has_either_seen(const Story *game, int thing) {
    return has_bit(game->players[0].seen | game->players[1].seen, thing);
}

static bool can_reach(const Story *game, int seat, const Thing *thing) {
    return thing->out_of_reach == NULL || seat == game->board.explorer;
}

/* Meeting at the way on is only how a puzzle begins, so it does not count. */
static bool are_together_at(const Story *game, int thing) {
    return game->players[0].looking_at == thing + 1 && game->players[1].looking_at == thing + 1 &&
           thing != chapter_of(game)->door;
}

/* ---- Acting ----------------------------------------------------------------------------- */

static void take_from_both(Story *game, int item) {
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        game->players[seat].pockets &= (uint16_t) ~(1U << item);
    }
}

static void give(Story *game, int seats, int item) {
    game->found |= (uint16_t)(1U << item);
    for (int seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (has_bit((uint32_t)seats, seat)) {
            game->players[seat].pockets |= (uint16_t)(1U << item);
        }
    }
}

static void use_up(Story *game, int seat, int item) {
    take_from_both(game, item);
    game->used |= (uint16_t)(1U << item);
    tell_both(game, &USED, seat, PHRASE(room_of(game)->items[item].name));
}

static void try_door(Story *game, int seat) {
    int needed = chapter_of(game)->needs;
    if (!is_way_open(game) && carries(game, seat, needed)) {
        use_up(game, seat, needed);
    }
    /* Whoever holds the item will use it on arriving, so the other need not come back. */
    if (is_way_open(game) || carries(game, 1 - seat, needed)) {
        flow_get_ready(game, seat);
    }
}

static void touch(Story *game, int seat, int index) {
    const Room *room = room_of(game);
    const Thing *thing = &room->things[index];
    if (thing->tune != NULL && scene_is_done_with(scene_of(game), index)) {
        tell_both(game, thing->tune, seat, NO_DETAIL);
    } else {
        tell_seat(game, seat, thing->touch != NULL ? thing->touch : room->footstep, seat,
                  NO_DETAIL);
    }
}

/* An Analyst who saw it first, and could not reach it, has the credit. */
static void take_item(Story *game, int seat, int index) {
    const Thing *thing = &room_of(game)->things[index];
    Blank name = PHRASE(room_of(game)->items[thing->holds].name);
    int partner = 1 - seat;
    give(game, thing->out_of_reach == NULL ? BOTH_SEATS : 1 << seat, thing->holds);
    if (has_bit(game->players[partner].seen, index)) {
        tell_seat(game, seat, &REACHED, partner, name);
        tell_seat(game, partner, &HELPED, seat, name);
    } else {
        tell_both(game, &FOUND, seat, name);
    }
}

static void look_at(Story *game, int seat, int index) {
    const Thing *thing = &room_of(game)->things[index];
    bool were_together = are_together_at(game, index);
    touch(game, seat, index);
    if (thing->discovery != NULL && !has_either_seen(game, index)) {
        tell_both(game, &DISCOVERED, seat, PHRASE(thing->discovery));
    }
    if (thing->holds != NO_ITEM && !has_bit(game->found, thing->holds) &&
        can_reach(game, seat, thing)) {
        take_item(game, seat, index);
    }
    game->players[seat].looking_at = (uint8_t)(index + 1);
    game->players[seat].seen |= (uint16_t)(1U << index);
    if (index == chapter_of(game)->door) {
        try_door(game, seat);
    } else if (!were_together && are_together_at(game, index)) {
        tell_both(game, &TOGETHER, seat, NO_DETAIL);
    }
}

static escape_result combine(Story *game, int seat, int first, int second) {
    const Room *room = room_of(game);
    for (int index = 0; index < room->recipe_count; index++) {
        const Recipe *recipe = &room->recipes[index];
        if ((recipe->first == first && recipe->second == second) ||
            (recipe->first == second && recipe->second == first)) {
            take_from_both(game, first);
            take_from_both(game, second);
            give(game, BOTH_SEATS, recipe->result);
            tell_both(game, &MADE, seat, PHRASE(room->items[recipe->result].name));
            return ESCAPE_OK;
        }
    }
    return ESCAPE_DOES_NOT_FIT;
}

/* The right idea works whenever it is had. */
static bool is_needed_later(const Story *game, int item, int thing) {
    const Room *room = room_of(game);
    for (int index = game->chapter + 1; index < room->chapter_count; index++) {
        if (room->chapters[index].needs == item && room->chapters[index].door == thing) {
            return true;
        }
    }
    return false;
}

static bool is_half_of_what_is_needed(const Story *game, int item, int thing) {
    const Room *room = room_of(game);
    for (int index = 0; index < room->recipe_count * room->chapter_count; index++) {
        const Recipe *recipe = &room->recipes[index / room->chapter_count];
        const Chapter *chapter = &room->chapters[index % room->chapter_count];
        if (chapter->door == thing && chapter->needs == recipe->result &&
            (recipe->first == item || recipe->second == item)) {
            return true;
        }
    }
    return false;
}

escape_result exploring_act(Story *game, const Move *move) {
    if (move_is(move, "thing")) {
        look_at(game, move->seat, move->index);
        return ESCAPE_OK;
    }
    int item = move->index + 1;
    if (strcmp(move->target_kind, "item") == 0) {
        return combine(game, move->seat, item, move->target_index + 1);
    }
    if (is_half_of_what_is_needed(game, item, move->target_index)) {
        tell_seat(game, move->seat, &NEARLY, move->seat, NO_DETAIL);
        return ESCAPE_OK;
    }
    if (is_needed_later(game, item, move->target_index)) {
        use_up(game, move->seat, item);
        return ESCAPE_OK;
    }
    if (item != chapter_of(game)->needs || move->target_index != chapter_of(game)->door) {
        return ESCAPE_DOES_NOT_FIT;
    }
    look_at(game, move->seat, move->target_index);
    return ESCAPE_OK;
}

/* ---- Showing ---------------------------------------------------------------------------- */

/* A bit for each of the two items that go to make this one, if it is made. */
static uint32_t halves_of(const Room *room, int item) {
    for (int index = 0; index < room->recipe_count; index++) {
        const Recipe *recipe = &room->recipes[index];
        if (recipe->result == item) {
            return 1U << recipe->first | 1U << recipe->second;
        }
    }
    return 0;
}

/* Once both halves of something are found, either player may put them together. */
static uint32_t items_to_combine(const Story *game) {
    uint32_t held = game->players[0].pockets | game->players[1].pockets;
    uint32_t items = 0;
    for (int item = NO_ITEM + 1; item < room_of(game)->item_count; item++) {
        uint32_t halves = halves_of(room_of(game), item);
        items |= (held & halves) == halves ? halves : 0;
    }
    return items;
}

static const char *brief_for_lack(const Story *game, int seat, Words *words) {
    const Room *room = room_of(game);
    uint32_t halves = halves_of(room, chapter_of(game)->needs);
    if ((halves & items_to_combine(game)) != 0) {
        return (game->players[seat].pockets & halves) == halves
                   ? TEXT("Two things in your pockets go together. Pick one up, and put it on the "
                          "other.")
                   : SAY(words,
                         "You and {1} hold two things that go together. Pick one up, "
                         "and put it on the other.",
                         VERBATIM(name_of(game, 1 - seat)));
    }
    for (int item = NO_ITEM + 1; item < room->item_count; item++) {
        if (has_bit(halves & game->found, item)) {
            return SAY(words, "{1} Found so far: {2}.", PHRASE(chapter_of(game)->lack),
                       PHRASE(room->items[item].name));
        }
    }
    return chapter_of(game)->lack;
}

const char *exploring_brief(const Story *game, int seat, Words *words) {
    const Chapter *chapter = chapter_of(game);

    if (game->players[seat].is_ready) {
        return SAY(words,
                   "You are ready. The puzzle begins when {1} chooses the same thing. Until then, "
                   "look around.",
                   VERBATIM(name_of(game, 1 - seat)));
    }
    if (is_way_open(game) || has_bit(game->found, chapter->needs)) {
        return chapter->lead;
    }
    return brief_for_lack(game, seat, words);
}

static void show_thing(const Story *game, int seat, int index, ViewBuilder *view) {
    Part part = scene_thing(scene_of(game), index);
    part.role = ESCAPE_ROLE_BUTTON;
    part.text = has_bit(game->players[seat].seen, index) ? TEXT("Look again") : TEXT("Look closer");
    part.states |= ESCAPE_STATE_TARGET;
    part.verbs = CAN(PRESS);
    if (index == chapter_of(game)->door) {
        part.states |= ESCAPE_STATE_PRIMARY | ESCAPE_STATE_GLOWING;
        if (is_way_open(game) || has_bit(game->found, chapter_of(game)->needs)) {
            part.text = TEXT("Begin the next puzzle");
        }
    } else if (are_together_at(game, index)) {
        part.states |= ESCAPE_STATE_GLOWING;
        part.tone = ESCAPE_TONE_ROSE;
        part.text = TEXT("You are both looking at it");
    }
    view_add(view, &part);
}

static void show_room(const Story *game, int seat, ViewBuilder *view) {
    const Room *room = room_of(game);
    if (game->chapter == 0 && game->solved_count > 0) {
        /* The lobby tells how the first room was reached, and a later one tells it here. */
        WRITE(&view->words, "{1}\n\n", PHRASE(room->opening));
    }
    view_add_document(view, "story", room->title,
                      SAY(&view->words, "{1}", PHRASE(chapter_of(game)->mood)));
    /* By the third puzzle each has had both roles. */
    if (game->solved_count < ESCAPE_SEAT_COUNT) {
        bool has_swapped = game->solved_count > 0;
        if (has_swapped) {
            WRITE(&view->words, "You swap roles after each puzzle. ");
        }
        view_add_text(view, "roles", has_swapped ? ESCAPE_TONE_GOLD : ESCAPE_TONE_MUTED,
                      roles_explained(game, seat, &view->words));
    }
    /* In a puzzle, the tool counts them. */
    if (game->hint_count > 0) {
        view_add_text(view, "hints_left", ESCAPE_TONE_MUTED,
                      SAY(&view->words, "Hints left in this room: {1}",
                          NUMBER(HINTS_PER_ROOM - game->hint_count)));
    }
}

static void show_story(const Story *game, int seat, int index, ViewBuilder *view) {
    const Thing *thing = &room_of(game)->things[index];
    Blank partner = VERBATIM(name_of(game, 1 - seat));
    scene_show_story(scene_of(game), index, view);
    if (!can_reach(game, seat, thing) && !has_bit(game->found, thing->holds)) {
        view_add_text(view, "out_of_reach", ESCAPE_TONE_AMBER,
                      SAY(&view->words, thing->out_of_reach, partner));
    }
    if (are_together_at(game, index)) {
        view_add_text(view, "together", ESCAPE_TONE_ROSE,
                      SAY(&view->words, room_of(game)->together, partner));
    }
    if (thing->discovery != NULL) {
        view_add_text(view, "noticed", ESCAPE_TONE_VIOLET, thing->discovery);
    }
}

/* Whoever is being waited for is told so, and whoever waits is told why. */
static void show_partner(const Story *game, int seat, ViewBuilder *view) {
    const Player *partner = &game->players[1 - seat];
    Blank name = VERBATIM(name_of(game, 1 - seat));
    if (partner->is_ready) {
        view_add_text(view, "partner", ESCAPE_TONE_TEAL,
                      SAY(&view->words, "{1} is ready for the next puzzle.", name));
    } else if (game->players[seat].is_ready && partner->looking_at != 0) {
        view_add_text(view, "partner", ESCAPE_TONE_TEAL,
                      SAY(&view->words, "{1} is reading about: {2}", name,
                          PHRASE(room_of(game)->things[partner->looking_at - 1].name)));
    }
}

void exploring_show(const Story *game, int seat, ViewBuilder *view) {
    int looking_at = game->players[seat].looking_at;
    view->region = ESCAPE_REGION_STAGE;
    scene_show_backdrop(scene_of(game), view);
    for (int index = 0; index < room_of(game)->thing_count; index++) {
        show_thing(game, seat, index, view);
    }
    view->region = ESCAPE_REGION_DOCUMENTS;
    if (looking_at == 0) {
        show_room(game, seat, view);
    } else {
        show_story(game, seat, looking_at - 1, view);
    }
    show_partner(game, seat, view);
}

static Part item_part(const Story *game, int index) {
    const Item *item = &room_of(game)->items[index];
    return (Part){.kind = "item",
                  .number = index,
                  .role = ESCAPE_ROLE_PIECE,
                  .label = item->name,
                  .text = item->description,
                  .art = item->art,
                  .tone = ESCAPE_TONE_GOLD};
}

/* The player's own items, and then those that only the partner has. */
void exploring_show_pockets(const Story *game, int seat, ViewBuilder *view) {
    uint32_t own = game->players[seat].pockets;
    uint32_t partners = game->players[1 - seat].pockets & ~own;
    int item_count = (own | partners) != 0 ? room_of(game)->item_count : 0;
    bool can_use = game->phase == ESCAPE_PHASE_EXPLORING;
    for (int index = NO_ITEM + 1; index < item_count; index++) {
        if (has_bit(own, index)) {
            Part part = item_part(game, index);
            part.verbs = can_use ? CAN(PLACE) : 0;
            part.states = can_use ? ESCAPE_STATE_TARGET : 0;
            view_add(view, &part);
        }
    }
    for (int index = NO_ITEM + 1; index < item_count; index++) {
        if (has_bit(partners, index)) {
            Part part = item_part(game, index);
            part.label = SAY(&view->words, "{1} has: {2}", VERBATIM(name_of(game, 1 - seat)),
                             PHRASE(part.label));
            bool is_lent = can_use && has_bit(items_to_combine(game), index);
            part.verbs = is_lent ? CAN(PLACE) : 0;
            part.states = is_lent ? ESCAPE_STATE_TARGET : ESCAPE_STATE_PARTNERS;
            part.tone = ESCAPE_TONE_TEAL;
            view_add(view, &part);
        }
    }
}

void exploring_show_discoveries(const Story *game, ViewBuilder *view) {
    const Room *room = room_of(game);
    for (int index = 0; index < room->thing_count; index++) {
        const Thing *thing = &room->things[index];
        if (thing->discovery != NULL && has_either_seen(game, index)) {
            view_add(view, &(Part){.kind = "discovery",
                                   .number = index + 1,
                                   .role = ESCAPE_ROLE_DOCUMENT,
                                   .label = thing->name,
                                   .text = thing->discovery,
                                   .tone = ESCAPE_TONE_VIOLET});
        }
    }
}
