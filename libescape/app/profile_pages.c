/* What a profile says of a couple: their next evening, their past ones, and what is theirs to
 * switch, take away or delete. */
#include "app/state.h"

enum {
    DAY_SECONDS = 24 * 60 * 60,
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999
};

static const char *const TIER_NAMES[ESCAPE_HARDEST_TIER + 1] = {
    [1] = TEXT("very gentle"), [2] = TEXT("gentle"),    [3] = TEXT("balanced"),
    [4] = TEXT("testing"),     [5] = TEXT("very hard"),
};

const char *profile_name_pair(const App *app, Words *words) {
    const escape_couple *couple = &app->ours.profile.couple;
    if (couple->names[0][0] == '\0' || couple->names[1][0] == '\0') {
        return SAY(words, "you both");
    }
    return SAY(words, "{1} and {2}", VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

/* ---- The preview ------------------------------------------------------------------------ */

static void write_keepsakes(const App *app, Words *words) {
    const escape_couple *couple = &app->ours.profile.couple;
    int count = couple_picture_total(app);
    const struct {
        bool is_given;
        const char *phrase;
    } keepsakes[] = {{couple->date[0] != '\0', TEXT(", date")},
                     {count == 1, TEXT(", photo")},
                     {count > 1, TEXT(", {1} photos")},
                     {couple->place[0] != '\0', TEXT(", place")},
                     {couple->memory[0] != '\0', TEXT(", memory")},
                     {couple->joke[0] != '\0', TEXT(", joke")},
                     {onboarding_can_hide_word(couple->word), TEXT(", word")},
                     {couple->song[0] != '\0', TEXT(", song")}};
    WRITE(words, "In the house: your names");
    for (int index = 0; index < COUNT_OF(keepsakes); index++) {
        if (keepsakes[index].is_given) {
            WRITE(words, keepsakes[index].phrase, NUMBER(count));
        }
    }
}

void profile_show_preview(const App *app, ViewBuilder *view) {
    static const char *const HINT_STYLES[] = {
        [ESCAPE_ASSISTS_WHEN_STUCK] = TEXT("a nudge when you are stuck, and no spoilers"),
        [ESCAPE_ASSISTS_EARLY] = TEXT("early nudges, to keep you moving"),
        [ESCAPE_ASSISTS_NEVER] = TEXT("none unless you ask")};
    const escape_profile *profile = &app->ours.profile;
    Words *words = &view->words;
    /* A terminal has no rows for them above the profile's many buttons. */
    if (app->page != PAGE_PROFILE || !is_device(app, DEVICE_TERMINAL)) {
        view_add_montage(view, profile->couple.pictures, couple_picture_total(app));
    }
    const char *pair = profile_name_pair(app, words);
    const char *title = SAY(words, "For {1}", VERBATIM(pair));
    WRITE(words,
          profile->couple.tier != 0 ? TEXT("Challenge: {1}, going by your last evening\n")
                                    : TEXT("Challenge: {1} at first, and then at your pace\n"),
          PHRASE(TIER_NAMES[escape_profile_tier(profile)]));
    WRITE(words, "Hints: {1}\n", PHRASE(HINT_STYLES[profile->couple.assists]));
    write_keepsakes(app, words);
    view_add_document(view, "app.ours.preview", title, words_finish(words));
}

/* ---- The model -------------------------------------------------------------------------- */

void profile_offer_model(const App *app, ViewBuilder *view) {
    add_button(view, "app.ours.model",
               app->ours.profile.couple.uses_model ? TEXT("Advice from an AI model: on")
                                                   : TEXT("Advice from an AI model: off"),
               TEXT("The game needs none. See what it would be sent."));
}

void profile_show_statement(ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("A language model"));
    add_prose(view, TEXT("If a room's server has one, it can advise on difficulty and on the "
                         "wording of hints. It is run by another company. The game works fully "
                         "without it."));
    view_add_document(view, "app.ours.sent", TEXT("It would be sent"),
                      TEXT("Your first names, your milestone, your three answers, and counts of "
                           "how the game is going."));
    view_add_document(view, "app.ours.unsent", TEXT("It is never sent"),
                      TEXT("Your chat, photos, captions, memories or song."));
    add_main_button(view, "app.ours.decline", TEXT("No, thank you"), NULL);
    add_button(view, "app.ours.agree", TEXT("Yes, let it advise"),
               TEXT("Your partner is told too, and can say no."));
}

/* ---- Past evenings ---------------------------------------------------------------------- */

static bool is_leap_year(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static void write_date(int64_t seconds, Words *words) {
    static const char *const MONTHS[] = {TEXT("Jan"), TEXT("Feb"), TEXT("Mar"), TEXT("Apr"),
                                         TEXT("May"), TEXT("Jun"), TEXT("Jul"), TEXT("Aug"),
                                         TEXT("Sep"), TEXT("Oct"), TEXT("Nov"), TEXT("Dec")};
    int year = FIRST_YEAR;
    int64_t day = greatest(seconds, 0) / DAY_SECONDS;
    for (; year < LAST_YEAR && day >= 365 + is_leap_year(year); year++) {
        day -= 365 + is_leap_year(year);
    }
    const int lengths[] = {31, 28 + is_leap_year(year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int month = 0;
    for (; month + 1 < COUNT_OF(lengths) && day >= lengths[month]; month++) {
        day -= lengths[month];
    }
    WRITE(words, "{1} {2} {3}", NUMBER(least(day + 1, lengths[month])), PHRASE(MONTHS[month]),
          NUMBER(year));
}

static void write_evening(const App *app, const escape_evening *evening, Words *words) {
    write_date(evening->date + app->device.zone_seconds, words);
    WRITE(words, evening->rooms_completed == 1 ? TEXT(": {1} room") : TEXT(": {1} rooms"),
          NUMBER(least(evening->rooms_completed, INT32_MAX)));
    WRITE(words, " in {1}", DURATION(least(evening->played_seconds, INT32_MAX) * SECOND_MS));
    WRITE(words, evening->hints_used == 1 ? TEXT(", {1} hint") : TEXT(", {1} hints"),
          NUMBER(least(evening->hints_used, INT32_MAX)));
    if (evening->tier != 0) {
        WRITE(words, ", {1}", PHRASE(TIER_NAMES[evening->tier]));
    }
}

void profile_show_evenings(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Our evenings"));
    int count = 0;
    for (int index = ESCAPE_PROFILE_EVENINGS - 1; index >= 0; index--) {
        const escape_evening *evening = &app->ours.profile.evenings[index];
        if (evening->date != 0) {
            words_append(&view->words, count++ > 0 ? "\n" : "");
            write_evening(app, evening, &view->words);
        }
    }
    if (count == 0) {
        add_prose(view, TEXT("None yet. The first is noted when you solve a puzzle together."));
    } else {
        view_add_document(view, "app.ours.history", TEXT("The latest first"),
                          words_finish(&view->words));
    }
}

/* ---- The profile's own page ------------------------------------------------------------- */

static void show_steps(const App *app, ViewBuilder *view) {
    const char *const steps[] = {TEXT("Names and milestone"), is_guest(app) ? NULL : TEXT("Photos"),
                                 is_guest(app) ? TEXT("Words") : TEXT("Words and song"),
                                 TEXT("How we play")};
    for (int index = 0; index < COUNT_OF(steps); index++) {
        if (steps[index] != NULL) {
            Part part = button_part("app.ours.edit", steps[index], NULL);
            part.number = index + 1;
            view_add(view, &part);
        }
    }
}

void profile_show(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Your next evening"));
    profile_show_preview(app, view);
    show_steps(app, view);
    add_button(view, "app.ours.evenings", TEXT("Our evenings"), NULL);
    add_toggle(view, "app.ours.coach", TEXT("The coach"),
               TEXT("A rare, kind word if one of you is left out, or it goes quiet."),
               app->ours.profile.couple.has_coach != 0);
    add_toggle(view, "app.ours.tonight", TEXT("Use all this tonight"),
               TEXT("Turn it off to play with someone else."), !app->ours.is_set_aside);
    profile_offer_model(app, view);
    Part deletion = button_part("app.ours.delete", TEXT("Delete"),
                                TEXT("Forget your profile, photos, song and evenings on this "
                                     "device? Saved games keep their names and words."));
    if (is_guest(app)) {
        deletion.text = TEXT("Forget your profile and evenings on this server? Saved games keep "
                             "their names and words.");
    } else {
        add_button(view, "app.ours.export", TEXT("Export"), TEXT("A copy, to keep."));
    }
    deletion.states = ESCAPE_STATE_COSTLY;
    view_add(view, &deletion);
}
