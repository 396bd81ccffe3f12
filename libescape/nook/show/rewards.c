/* After the finale: how it went, what it has brought, and what can be done with it. */
#include "nook/show/show.h"

static void show_distinctions(const Nook *game, Sheet sheet) {
    if (tally_is_perfect(&game->tally) && !game->flow.is_lesson) {
        add_line(sheet, "perfect", 0, TEXT("Not one miss, and not one hint."));
    }
    if (tally_is_speedy(&game->tally, &game->design) && !game->flow.is_practice) {
        add_line(sheet, "speedy", 0, TEXT("Done in half the par time."));
    }
    if (design_is_hard(&game->design)) {
        add_line(sheet, "hard", 0, TEXT("So many pieces, and turned ones too!"));
    }
}

static void show_statistics(const Nook *game, ViewBuilder *view) {
    static const char *const STARS[MOST_STARS + 1] = {TEXT("No stars"), TEXT("One star"),
                                                      TEXT("Two stars"), TEXT("Three stars")};
    static const char *const RANKS[BEST_COUNT] = {TEXT(" Your best at this size!"),
                                                  TEXT(" Your second best at this size."),
                                                  TEXT(" Your third best at this size.")};
    const Tally *tally = &game->tally;
    const Rewards *rewards = &game->rewards;
    Words *words = &view->words;
    Sheet sheet = add_sheet(view, "stars", STARS[rewards->stars]);
    WRITE(words, "It took {1}.", DURATION(tally->played_ms));
    /* A first time is the best of nothing. */
    if (rewards->average_ms != 0 && rewards->rank > 0) {
        WRITE(words, RANKS[rewards->rank - 1]);
    }
    if (rewards->average_ms != 0) {
        WRITE(words, " You usually take {1}.", DURATION(rewards->average_ms));
    }
    add_line(sheet, "time", 0, words_finish(words));
    add_line(sheet, "pace", 0,
             SAY(words, "Pieces a minute: {1}. {2} % accurate, and {3} in a row.",
                 NUMBER(tally_pace(tally, &game->design)), NUMBER(tally_accuracy(tally)),
                 NUMBER(tally->best_streak)));
    show_distinctions(game, sheet);
}

static void show_gains(const Nook *game, ViewBuilder *view) {
    const Rewards *rewards = &game->rewards;
    Words *words = &view->words;
    uint32_t experience = game->profile.experience;
    int level = level_at(experience);
    Sheet sheet = add_sheet(view, "gains", TEXT("You have earned"));
    add_line(sheet, "earned", 0,
             SAY(words,
                 rewards->acorns == 1 ? TEXT("An acorn, and {2} experience.")
                                      : TEXT("{1} acorns, and {2} experience."),
                 NUMBER(rewards->acorns), NUMBER(rewards->experience)));
    add_line(sheet, "progress", 0,
             SAY(words,
                 has_reached_level(&game->profile, rewards) ? TEXT("That makes level {1}!")
                                                            : TEXT("Another {3} makes level {2}."),
                 NUMBER(level), NUMBER(level + 1), NUMBER(experience_for(level + 1) - experience)));
}

static void show_achievements(const Nook *game, ViewBuilder *view) {
    Sheet sheet = add_sheet(view, "achievements", TEXT("Achievements"));
    for (int achievement = 0; achievement < ACHIEVEMENT_COUNT; achievement++) {
        if (has_bit(game->rewards.achievements, achievement)) {
            add_line(sheet, "won", achievement + 1, ACHIEVEMENTS[achievement].title);
        }
    }
}

static void show_sharing(const Nook *game, ViewBuilder *view) {
    char code[ESCAPE_NOOK_CODE_SIZE];
    code_write(&game->design, code);
    offer_button(view, "again", TEXT("This one again"), 'a');
    offer_button(view, "host.export", TEXT("Save the picture"), 's');
    Part share = plain_button("host.share", TEXT("Challenge a friend"), 'c', true);
    share.glyph = words_copy(&view->words, code);
    share.text =
        SAY(&view->words,
            game->flow.is_practice ? TEXT("I did these {1} pieces. Your turn: {3}")
                                   : TEXT("I did these {1} pieces in {2}. Your turn: {3}"),
            NUMBER(game->cut.piece_count), DURATION(game->tally.played_ms), VERBATIM(share.glyph));
    view_add(view, &share);
}

void rewards_show(const Nook *game, ViewBuilder *view) {
    bool is_lesson = game->flow.is_lesson;
    show_brief(view, is_lesson ? TEXT("That is all there is to it. Now choose a picture.")
                               : TEXT("Finished, and it looks lovely."));
    show_table_node(game, view, TEXT("The finished picture."));
    view->region = ESCAPE_REGION_DOCUMENTS;
    Part onward = plain_button("leave", TEXT("Choose a picture"), 'b', true);
    onward.states = ESCAPE_STATE_PRIMARY;
    view_add(view, &onward);
    if (game->rewards.opened_picture > 0) {
        const char *title = PICTURES[game->rewards.opened_picture - 1].title;
        offer_button(view, "new_picture", SAY(&view->words, "New: {1}", PHRASE(title)), 'n');
    }
    if (!is_lesson) {
        show_sharing(game, view);
    }
    show_statistics(game, view);
    if (!game->flow.is_practice) {
        show_gains(game, view);
    }
    if (game->rewards.achievements != 0) {
        show_achievements(game, view);
    }
}
