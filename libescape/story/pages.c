/* The pages around the puzzles: the lobby, a puzzle's epilogue, a room's moment and the ending. */
#include "story/master/master.h"

enum {
    PRINT_COUNT = 2
};

static const char *pair_of(const Story *game, Words *words) {
    return SAY(words, "{1} and {2}", VERBATIM(name_of(game, 0)), VERBATIM(name_of(game, 1)));
}

/* A button that takes effect when both players have pressed theirs. */
static void show_agreement(const Story *game, int seat, const char *kind, const char *label,
                           bool is_pressed, ViewBuilder *view) {
    Part button = {.kind = kind,
                   .role = ESCAPE_ROLE_BUTTON,
                   .label = label,
                   .tone = ESCAPE_TONE_GOLD,
                   .states = ESCAPE_STATE_PRIMARY,
                   .verbs = CAN(PRESS)};
    if (is_pressed) {
        button.label =
            game->players[1 - seat].name[0] == '\0'
                ? TEXT("Ready, and waiting for your partner")
                : SAY(&view->words, "Waiting for {1}", VERBATIM(name_of(game, 1 - seat)));
        button.states |= ESCAPE_STATE_DONE;
        button.verbs = 0;
    }
    view_add(view, &button);
}

static void show_picture(const char *art, const char *label, ViewBuilder *view) {
    view_add_scenery(view, "picture", art, (Box){0}, label);
}

static void show_partners_chair(const Story *game, int seat, ViewBuilder *view) {
    const Player *partner = &game->players[1 - seat];
    if (!partner->is_present) {
        view_add_text(view, "waiting", ESCAPE_TONE_AMBER, TEXT("Your partner is not here yet."));
        return;
    }
    const char *news = partner->is_ready ? TEXT("{1} is here, and ready.") : TEXT("{1} is here.");
    view_add_text(view, "partner", ESCAPE_TONE_TEAL,
                  SAY(&view->words, news, VERBATIM(name_of(game, 1 - seat))));
}

void pages_show_lobby(const Story *game, int seat, ViewBuilder *view) {
    view_add_heading(view, "title",
                     game->is_practice ? game->board.puzzle->title : room_of(game)->title);
    show_picture(room_of(game)->way_in_art, room_of(game)->way_in, view);
    if (!game->is_practice) {
        view_add_text(view, "opening", ESCAPE_TONE_PAPER, room_of(game)->opening);
    }
    view_add_text(view, "how", ESCAPE_TONE_PLAIN,
                  TEXT("Each of you will see what the other needs, so keep your screens to "
                       "yourselves and talk. You take turns as the Explorer, who handles things, "
                       "and the Analyst, who has the clues and tries each answer. Wrong answers "
                       "cost nothing, and time never runs out."));
    /* Ahead of the button, so that nobody is ready without having passed it. */
    view->owner = OWNER_MASTER;
    keepsakes_show_consent(game, view);
    view->owner = OWNER_FLOW;
    show_partners_chair(game, seat, view);
    show_agreement(game, seat, "lobby.ready", TEXT("I am ready"), game->players[seat].is_ready,
                   view);
    view->owner = OWNER_MASTER;
    keepsakes_show_lobby(game, view);
}

static void show_thanks(const Story *game, int seat, ViewBuilder *view) {
    const char *const *thanks = chapter_of(game)->thanks;
    if (thanks[0] == NULL) {
        return;
    }
    const char *line = thanks[board_role_of(&game->board, seat)];
    view_add_text(
        view, "thanks", ESCAPE_TONE_ROSE,
        SAY(&view->words, line != NULL ? line : thanks[0], VERBATIM(name_of(game, 1 - seat))));
}

void pages_show_solved(const Story *game, int seat, ViewBuilder *view) {
    const Board *board = &game->board;
    board->puzzle->explain(board->state, EXPLAIN_SOLVED, &view->words);
    const char *epilogue = words_finish(&view->words);
    view_add_document(view, "epilogue",
                      SAY(&view->words, "Solved in {1}", DURATION(board->elapsed_ms)), epilogue);
    keepsakes_show_solved(game, view);
    if (escape_view_find(view->view, "praise") == NULL) {
        show_thanks(game, seat, view);
    }
    show_agreement(game, seat, "continue", TEXT("Continue"), game->players[seat].is_ready, view);
}

/* After the last beat comes the pair's own picture. */
static void show_moments_picture(const Room *room, int beat, ViewBuilder *view) {
    view_add(view, &(Part){.kind = "picture",
                           .role = ESCAPE_ROLE_IMAGE,
                           .label = beat < BEAT_COUNT ? room->beats[beat].picture
                                                      : room->snapshot.picture,
                           .art = room->moment_art,
                           .value = beat,
                           .maximum = BEAT_COUNT,
                           .states = ESCAPE_STATE_SCENERY});
}

/* Two prints hang below the painted pair: their own, in turn. A lone one is joined by the
 * game's, under their names. */
static void show_prints(const Story *game, ViewBuilder *view) {
    const escape_couple *couple = &game->terms.couple;
    int count = couple_picture_count(couple);
    if (count == 0) {
        return;
    }
    escape_picture prints[PRINT_COUNT];
    for (int print = 0; print < PRINT_COUNT; print++) {
        prints[print] = *couple_picture(couple, (game->room * PRINT_COUNT + print) % count);
    }
    view_add_montage(view, prints, (int)least(count, PRINT_COUNT));
    if (count == 1) {
        const char *names = pair_of(game, &view->words);
        view_add(view, &(Part){.kind = "snapshot",
                               .number = PRINT_COUNT,
                               .role = ESCAPE_ROLE_IMAGE,
                               .label = names,
                               .glyph = names,
                               .art = "snapshot"});
        view_nest(view, "montage");
    }
}

static void show_room_finished(const Story *game, ViewBuilder *view) {
    view_add(view, &(Part){.kind = "room.finished",
                           .role = ESCAPE_ROLE_TEXT,
                           .label = SAY(&view->words, room_of(game)->snapshot.words,
                                        VERBATIM(name_of(game, 0)), VERBATIM(name_of(game, 1))),
                           .value = game->room + 1,
                           .maximum = ROOM_COUNT,
                           .tone = ESCAPE_TONE_GOLD});
    view_add_text(view, "room.count", ESCAPE_TONE_MUTED,
                  SAY(&view->words, "Room {1} of {2} is complete.", NUMBER(game->room + 1),
                      NUMBER(ROOM_COUNT)));
}

void pages_show_moment(const Story *game, int seat, ViewBuilder *view) {
    const Room *room = room_of(game);
    const Player *player = &game->players[seat];
    view_add_heading(view, "title", room->moment_title);
    show_moments_picture(room, game->moment_ms / beat_length_ms(game), view);
    for (int beat = 0; beat < BEAT_COUNT && beat * beat_length_ms(game) <= game->moment_ms;
         beat++) {
        view_add(view,
                 &(Part){.kind = "beat",
                         .number = beat + 1,
                         .role = ESCAPE_ROLE_TEXT,
                         .label = room->beats[beat].words,
                         .tone = beat == BEAT_COUNT - 1 ? ESCAPE_TONE_ROSE : ESCAPE_TONE_PAPER});
    }
    if (game->moment_ms < moment_length_ms(game)) {
        show_agreement(game, seat, "skip", TEXT("Skip"), player->wants_skip, view);
        return;
    }
    keepsakes_show_moment(game, view);
    show_prints(game, view);
    show_room_finished(game, view);
    show_agreement(game, seat, "continue", game->is_one_room ? TEXT("Finish") : room->onward,
                   player->is_ready, view);
}

static void show_credits(ViewBuilder *view) {
    view_add_text(view, "credits", ESCAPE_TONE_MUTED,
                  TEXT("Thank you for playing. By the EscapeTogether project, with instruments by "
                       "Frank Wen, Michael Cowgill and S. Christian Collins."));
}

void pages_show_ending(const Story *game, ViewBuilder *view) {
    Words *words = &view->words;
    bool is_story_over = !game->is_practice && game->room == ROOM_COUNT - 1;
    view_add_heading(view, "ending", TEXT("Together We Found It"));
    /* The last picture is of all three rooms, so an earlier room ends on its own. */
    if (is_story_over || game->is_practice) {
        show_picture("ending",
                     TEXT("You two on a hilltop at sunrise, one leaning on the other, and the cat "
                          "beside you. Below are Gran's house, the clock tower and the "
                          "conservatory, with a light in each."),
                     view);
    } else {
        show_moments_picture(room_of(game), BEAT_COUNT, view);
    }
    view_add_text(view, "pair", ESCAPE_TONE_ROSE, pair_of(game, words));
    keepsakes_show_ending(game, view);
    if (is_story_over) {
        view_add_text(view, "last_words", ESCAPE_TONE_GOLD,
                      TEXT("Gran said that it needed two.\nShe was not talking about the attic."));
    }
    view_add_text(view, "tally", ESCAPE_TONE_PAPER,
                  SAY(words, "Puzzles solved: {1}. Hints used: {3}.\nTime together: {2}.",
                      NUMBER(game->solved_count), DURATION(game->played_ms),
                      NUMBER(game->hints_used)));
    if (is_story_over) {
        show_credits(view);
    }
}
