/* After the finale: how it went, what it has brought, and what can be done with it. */
#include "nook/show/show.h"

static void show_statistics(const Nook *game, ViewBuilder *view) {
    const Tally *tally = &game->tally;
    const Rewards *rewards = &game->rewards;
    Words *words = &view->words;
    Sheet sheet = add_sheet(view, "stars", SAY(words, "Stars: {1} of 3", NUMBER(rewards->stars)));
    add_line(sheet, "time", 0,
             rewards->average_ms == 0
                 ? SAY(words, "Time: {1}.", DURATION(tally->played_ms))
                 : SAY(words, "Time: {1}. Your average was {2}.", DURATION(tally->played_ms),
                       DURATION(rewards->average_ms)));
    add_line(sheet, "pace", 0,
             SAY(words, "Pieces a minute: {1}. Accuracy: {2} %. Longest streak: {3}.",
                 NUMBER(tally_pace(tally, &game->design)), NUMBER(tally_accuracy(tally)),
                 NUMBER(tally->best_streak)));
    if (rewards->rank > 0) {
        add_line(sheet, "rank", 0,
                 rewards->rank == 1
                     ? TEXT("Your best time at this size!")
                     : SAY(words, "Number {1} of your best at this size.", NUMBER(rewards->rank)));
    }
}

static void show_gains(const Nook *game, ViewBuilder *view) {
    const Rewards *rewards = &game->rewards;
    Words *words = &view->words;
    uint32_t experience = game->profile.experience;
    int level = level_at(experience);
    Sheet sheet = add_sheet(view, "gains", TEXT("You have earned"));
    add_line(sheet, "earned", 0,
             SAY(words, "Acorns: {1}. Experience: {2}.", NUMBER(rewards->acorns),
                 NUMBER(rewards->experience)));
    add_line(sheet, "progress", 0,
             SAY(words, "Level {1}, with {2} to go to the next.", NUMBER(level),
                 NUMBER(experience_for(level + 1) - experience)));
    if (rewards->opened_picture > 0) {
        add_line(
            sheet, "opened", 0,
            SAY(words, "New picture: {1}", PHRASE(PICTURES[rewards->opened_picture - 1].title)));
    }
    for (int achievement = 0; achievement < ACHIEVEMENT_COUNT; achievement++) {
        if (has_bit(rewards->achievements, achievement)) {
            const AchievementInfo *about = &ACHIEVEMENTS[achievement];
            add_line(sheet, "won", achievement + 1,
                     SAY(words, "{1}: {2}", PHRASE(about->title), PHRASE(about->deed)));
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
    view_add(view, &share);
    view_add_text(view, "cut_code", ESCAPE_TONE_GOLD, share.glyph);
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
    if (!is_lesson) {
        show_sharing(game, view);
    }
    show_statistics(game, view);
    if (!game->flow.is_practice) {
        show_gains(game, view);
    }
}
