/* Putting a seat's view together from the parts of the rules. */
#include "story/master/master.h"

enum {
    /* The clock's motion is one long run, so that its node does not change from view to view. */
    CLOCK_RUN_SECONDS = 2000000
};

static const char *const ROLE_NAMES[] = {TEXT("Explorer"), TEXT("Analyst")};

static void begin_part(ViewBuilder *view, uint8_t region, Owner owner) {
    view->region = region;
    view->owner = (uint8_t)owner;
}

/* While "elsewhere" is shown, talk.c hides the partner's pointers. */
static void show_partners_place(const Story *game, int seat, ViewBuilder *view) {
    const Player *partner = &game->players[1 - seat];
    Blank name = VERBATIM(name_of(game, 1 - seat));
    if (!partner->is_present) {
        view_add_text(view, "away", ESCAPE_TONE_RED, SAY(&view->words, "{1} is away", name));
    } else if (partner->open_photo != game->players[seat].open_photo) {
        const char *place =
            partner->open_photo != 0 ? TEXT("{1} is at photo {2}") : TEXT("{1} is in the room");
        view_add_text(view, "elsewhere", ESCAPE_TONE_TEAL,
                      SAY(&view->words, place, name, NUMBER(partner->open_photo)));
    }
}

static void show_header(const Story *game, int seat, ViewBuilder *view) {
    const Room *room = room_of(game);
    begin_part(view, ESCAPE_REGION_HEADER, OWNER_FLOW);
    view_add_heading(view, "title",
                     game->phase == ESCAPE_PHASE_EXPLORING ? room->title
                                                           : game->board.puzzle->title);
    show_partners_place(game, seat, view);
    if (!game->is_practice) {
        view_add(view, &(Part){.kind = "progress",
                               .role = ESCAPE_ROLE_GAUGE,
                               .label = TEXT("Puzzles solved in this room"),
                               .value = game->chapter + game->board.solved,
                               .maximum = room->chapter_count,
                               .tone = ESCAPE_TONE_GOLD});
    }
    view_add(view, &(Part){.kind = "clock",
                           .role = ESCAPE_ROLE_CLOCK,
                           .label = TEXT("Time together"),
                           .maximum = CLOCK_RUN_SECONDS});
    view->clock_ms = game->played_ms;
    view_run_value(view, 0, CLOCK_RUN_SECONDS * SECOND_MS, CLOCK_RUN_SECONDS);
}

static const char *brief_of(const Story *game, int seat, Words *words) {
    const Board *board = &game->board;
    if (game->players[seat].open_photo != 0) {
        return TEXT("This is a photograph, and you can both draw on it. Close it to go back.");
    }
    switch (game->phase) {
    case ESCAPE_PHASE_EXPLORING:
        return exploring_brief(game, seat, words);
    case ESCAPE_PHASE_PUZZLE:
        return SAY(words, board_brief(board, seat), VERBATIM(name_of(game, 1 - seat)));
    default:
        return TEXT("You did it. Take your time, and continue when you are both ready.");
    }
}

const char *roles_explained(const Story *game, int seat, Words *words) {
    return SAY(
        words,
        seat == game->board.explorer
            ? TEXT("You handle things. {1}, the Analyst, has the clues and tries each answer.")
            : TEXT("You have the clues and try each answer. {1}, the Explorer, handles things."),
        VERBATIM(name_of(game, 1 - seat)));
}

static void show_brief(const Story *game, int seat, ViewBuilder *view) {
    int role = board_role_of(&game->board, seat);
    bool is_thanked = game->phase == ESCAPE_PHASE_SOLVED && role == ESCAPE_ANALYST;
    begin_part(view, ESCAPE_REGION_BRIEF, OWNER_FLOW);
    view_add(view, &(Part){.kind = "role",
                           .role = ESCAPE_ROLE_HEADING,
                           .label = ROLE_NAMES[role],
                           .text = roles_explained(game, seat, &view->words),
                           .art = role == ESCAPE_EXPLORER ? "icon_explorer" : "icon_analyst",
                           .value = role,
                           .maximum = ESCAPE_ANALYST,
                           .states = is_thanked ? ESCAPE_STATE_GLOWING : 0,
                           .tone = role == ESCAPE_EXPLORER ? ESCAPE_TONE_AMBER : ESCAPE_TONE_TEAL});
    view_add_text(view, "brief", ESCAPE_TONE_PLAIN, brief_of(game, seat, &view->words));
}

static void show_puzzle(const Story *game, int seat, ViewBuilder *view) {
    const escape_puzzle *puzzle = game->board.puzzle;
    Look look = board_look(&game->board, &game->terms, seat, name_of(game, 1 - seat), view);
    bool is_solved = game->phase == ESCAPE_PHASE_SOLVED;

    uint32_t first_node = view->view != NULL ? view->view->node_count : 0;
    begin_part(view, ESCAPE_REGION_STAGE, OWNER_PUZZLE);
    view->frozen = is_solved || is_stopped(game);
    view->finished = is_solved;
    board_show_stage(&look);
    view->finished = false;
    view->frozen = is_stopped(game);

    if (is_solved) {
        begin_part(view, ESCAPE_REGION_DOCUMENTS, OWNER_FLOW);
        pages_show_solved(game, seat, view);
        return;
    }
    begin_part(view, ESCAPE_REGION_DOCUMENTS, OWNER_ANSWER);
    answer_show(game, seat, view);
    view->owner = OWNER_PUZZLE;
    puzzle->show_documents(&look);
    hints_show_latest(game, view);
    view->owner = OWNER_MASTER;
    coach_show(game, seat, first_node, view);
}

static void show_scene(const Story *game, int seat, ViewBuilder *view) {
    if (game->players[seat].open_photo != 0) {
        view->owner = OWNER_ALBUM;
        album_show_photo(game, seat, view);
        return;
    }
    if (game->phase == ESCAPE_PHASE_EXPLORING) {
        view->owner = OWNER_EXPLORING;
        exploring_show(game, seat, view);
    } else {
        show_puzzle(game, seat, view);
    }
    begin_part(view, ESCAPE_REGION_STAGE, OWNER_MARKERS);
    markers_show(game, seat, view);
}

static void show_belongings(const Story *game, int seat, ViewBuilder *view) {
    begin_part(view, ESCAPE_REGION_INVENTORY, OWNER_EXPLORING);
    exploring_show_pockets(game, seat, view);
    begin_part(view, ESCAPE_REGION_NOTES, OWNER_NOTES);
    notes_show(game, seat, view);
    hints_show_notes(game, view);
    exploring_show_discoveries(game, view);
    begin_part(view, ESCAPE_REGION_ALBUM, OWNER_ALBUM);
    album_show_list(game, seat, view);
}

static void show_toolbar(const Story *game, int seat, ViewBuilder *view) {
    begin_part(view, ESCAPE_REGION_TOOLBAR, OWNER_HINTS);
    hints_show_tools(game, view);
    view->owner = OWNER_ANSWER;
    answer_show_tool(game, view);
    if (game->players[seat].open_photo == 0) {
        view->owner = OWNER_ALBUM;
        album_show_camera(game, view);
        view->owner = OWNER_MARKERS;
        markers_show_tool(view);
    }
    view->owner = OWNER_PRESENCE;
    presence_show_tool(view);
}

void story_show(const escape_game *head, int seat, ViewBuilder *view) {
    const Story *game = (const Story *)head;
    view->frozen = is_stopped(game);
    begin_part(view, ESCAPE_REGION_MENU, OWNER_FLOW);
    switch (game->phase) {
    case ESCAPE_PHASE_LOBBY:
        pages_show_lobby(game, seat, view);
        break;
    case ESCAPE_PHASE_MOMENT:
        pages_show_moment(game, seat, view);
        break;
    case ESCAPE_PHASE_ENDED:
        pages_show_ending(game, view);
        break;
    default:
        show_header(game, seat, view);
        show_brief(game, seat, view);
        show_scene(game, seat, view);
        show_belongings(game, seat, view);
        show_toolbar(game, seat, view);
        break;
    }
    view->frozen = false;
    begin_part(view, ESCAPE_REGION_DIALOG, OWNER_PRESENCE);
    presence_show_dialog(game, seat, view);
}
