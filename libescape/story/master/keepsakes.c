/* The couple themselves, in the lobby, after a solve, in each room's moment and at the end. */
#include "story/master/master.h"

/* Each follows their names, and reads on from them as one sentence. */
typedef struct Dedication {
    const char *undated;
    const char *dated;
} Dedication;

static const Dedication DEDICATIONS[ESCAPE_MILESTONE_COUNT] = {
    [ESCAPE_MILESTONE_JUST_BECAUSE] = {TEXT("who needed no reason."),
                                       TEXT("together since {1}, and in need of no reason.")},
    [ESCAPE_MILESTONE_FIRST_DATE] = {TEXT("who are only just beginning."),
                                     TEXT("together since {1}, and only just beginning.")},
    [ESCAPE_MILESTONE_ENGAGED] = {TEXT("who have said yes."),
                                  TEXT("together since {1}, and the answer is yes.")},
    [ESCAPE_MILESTONE_MARRIED] = {TEXT("who have promised."),
                                  TEXT("together since {1}, and for good.")},
    [ESCAPE_MILESTONE_ANNIVERSARY] = {TEXT("another year on."),
                                      TEXT("together since {1}, and now another year on.")},
    [ESCAPE_MILESTONE_OTHER] = {TEXT("on a day that matters."),
                                TEXT("together since {1}, and here on a day that matters.")},
};

static const char *own_name(const Story *game, int player) {
    const char *name = game->terms.couple.names[player];
    return name[0] != '\0' ? name : name_of(game, player);
}

static bool has_dedication(const escape_couple *couple) {
    return couple->names[0][0] != '\0' || couple->names[1][0] != '\0' || couple->date[0] != '\0' ||
           couple->milestone != ESCAPE_MILESTONE_JUST_BECAUSE;
}

/* It finishes the string in hand. */
static void show_dedication(const Story *game, ViewBuilder *view) {
    const escape_couple *couple = &game->terms.couple;
    const Dedication *dedication = &DEDICATIONS[couple->milestone];
    const char *words = couple->date[0] != '\0' ? dedication->dated : dedication->undated;
    view_add_text(view, "dedication", ESCAPE_TONE_ROSE,
                  SAY(&view->words, words, VERBATIM(couple->date)));
}

static void show_song(const Story *game, ViewBuilder *view) {
    if (game->terms.couple.song[0] != '\0') {
        view_add(view, &(Part){.kind = "song",
                               .role = ESCAPE_ROLE_TEXT,
                               .label = TEXT("Your song is playing."),
                               .media = game->terms.couple.song,
                               .tone = ESCAPE_TONE_ROSE});
    }
}

/* Both are told, and either can say no. */
void keepsakes_show_consent(const Story *game, ViewBuilder *view) {
    if (!game->terms.couple.uses_model) {
        return;
    }
    view_add_document(
        view, "model.statement", TEXT("A language model is advising"),
        TEXT("If this server has one, it is sent your first names, your milestone, your three "
             "answers, and counts of how the game is going. It is never sent your chat, photos, "
             "captions, memories or song."));
    view_add(view, &(Part){.kind = "model.off",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Play without the model"),
                           .verbs = CAN(PRESS)});
}

void keepsakes_show_lobby(const Story *game, ViewBuilder *view) {
    if (!game->master.is_on) {
        return;
    }
    if (has_dedication(&game->terms.couple)) {
        WRITE(&view->words, "For {1} and {2}, ", VERBATIM(own_name(game, 0)),
              VERBATIM(own_name(game, 1)));
        show_dedication(game, view);
    }
    view_add_montage(view, game->terms.couple.pictures, ESCAPE_PROFILE_PICTURES);
    if (couple_picture_count(&game->terms.couple) < ESCAPE_PROFILE_PICTURES) {
        view_add(view, &(Part){.kind = "host.picture",
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = TEXT("Add a photo"),
                               .text = TEXT("It will turn up in the Attic, and at the end."),
                               .verbs = CAN(PRESS)});
    }
}

void keepsakes_show_solved(const Story *game, ViewBuilder *view) {
    const escape_puzzle *puzzle = game->board.puzzle;
    if (!game->master.is_on) {
        return;
    }
    const char *ours = puzzle->reminisce != NULL
                           ? puzzle->reminisce(game->board.state, &game->terms.couple, &view->words)
                           : NULL;
    if (ours != NULL) {
        view_add_text(view, "ours", ESCAPE_TONE_ROSE, ours);
    }
    if (puzzle->plays_their_song) {
        show_song(game, view);
    }
    const char *praise = voice_praise(game, &view->words);
    if (praise != NULL) {
        view_add_text(view, "praise", ESCAPE_TONE_TEAL, praise);
    }
}

/* Each room gives one thing back to them, but the last leaves its gift to the ending. Their own
 * words are quoted, so any wording will fit. */
void keepsakes_show_moment(const Story *game, ViewBuilder *view) {
    static const char *const LINES[] = {
        TEXT("Under the last letter lies a postcard, and you know the view at once: {1}."),
        TEXT("Scratched inside the great bell, where only you two would look: \"{1}\"")};
    const escape_couple *couple = &game->terms.couple;
    const char *const texts[COUNT_OF(LINES)] = {couple->place, couple->joke};
    if (game->master.is_on && game->room < COUNT_OF(LINES) && texts[game->room][0] != '\0') {
        view_add_text(view, "ours", ESCAPE_TONE_ROSE,
                      SAY(&view->words, LINES[game->room], VERBATIM(texts[game->room])));
    }
}

void keepsakes_show_ending(const Story *game, ViewBuilder *view) {
    const escape_couple *couple = &game->terms.couple;
    if (!game->master.is_on) {
        return;
    }
    if (has_dedication(couple)) {
        show_dedication(game, view);
    }
    view_add_montage(view, game->terms.couple.pictures, ESCAPE_PROFILE_PICTURES);
    if (couple->memory[0] != '\0') {
        view_add_text(
            view, "ours", ESCAPE_TONE_PAPER,
            SAY(&view->words, "Keep tonight beside this: \"{1}\"", VERBATIM(couple->memory)));
    }
    show_song(game, view);
}
