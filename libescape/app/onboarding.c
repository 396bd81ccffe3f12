/* The five short steps that make an evening a couple's own. Only the first needs an answer. */
#include "app/state.h"

#include "core/typed_text.h"

enum {
    STEP_COUNT = PAGE_OUR_PREVIEW - PAGE_OUR_NAMES + 1,
    ENOUGH_PICTURES = 3, /* to fill the Attic's frames */
    SHORTEST_WORD = 5,
    LONGEST_WORD = 10
};

static const char *const MILESTONES[ESCAPE_MILESTONE_COUNT] = {
    [ESCAPE_MILESTONE_JUST_BECAUSE] = TEXT("No reason at all"),
    [ESCAPE_MILESTONE_FIRST_DATE] = TEXT("A first date"),
    [ESCAPE_MILESTONE_ENGAGED] = TEXT("Our engagement"),
    [ESCAPE_MILESTONE_MARRIED] = TEXT("Our marriage"),
    [ESCAPE_MILESTONE_ANNIVERSARY] = TEXT("An anniversary"),
    [ESCAPE_MILESTONE_OTHER] = TEXT("Another special day")};

static const char *const COLLABORATIONS[ESCAPE_COLLABORATION_COUNT] = {
    [ESCAPE_TALK_THROUGH] = TEXT("We talk it through"),
    [ESCAPE_ONE_LEADS] = TEXT("One of us leads"),
    [ESCAPE_INDEPENDENT_EXPLORE] = TEXT("We explore, then share")};

static const char *const CHALLENGES[ESCAPE_CHALLENGE_COUNT] = {
    [ESCAPE_CHALLENGE_BALANCED] = TEXT("Puzzles and story alike"),
    [ESCAPE_CHALLENGE_RELAXED] = TEXT("A relaxed story"),
    [ESCAPE_CHALLENGE_SEEKING] = TEXT("Hard puzzles")};

static const char *const ASSIST_NAMES[] = {TEXT("When we are stuck"), TEXT("Early"), TEXT("Never")};

void onboarding_offer(const App *app, ViewBuilder *view) {
    Part part = button_part(
        "app.ours", TEXT("Make it yours"),
        is_guest(app) ? TEXT("Your names and memories in the story. Two minutes.")
                      : TEXT("Your names, photos and memories in the story. Two minutes."));
    if (app->ours.is_kept) {
        part.label = SAY(&view->words,
                         app->ours.is_set_aside ? TEXT("Not for {1} tonight") : TEXT("For {1}"),
                         VERBATIM(profile_name_pair(app, &view->words)));
        part.text = TEXT("See your evening, or change it.");
    }
    part.tone = ESCAPE_TONE_ROSE;
    view_add(view, &part);
}

/* With a profile, its answer is the one that a game goes by. */
void onboarding_show_hint_choice(const App *app, ViewBuilder *view) {
    bool is_ours = app->ours.is_kept && (app->page == PAGE_OUR_STYLE || !app->ours.is_set_aside);
    uint32_t assists = is_ours ? app->ours.profile.couple.assists : app->settings.assists;
    add_choice(view, is_ours ? "app.ours.hints" : "app.assists", TEXT("Free nudges come"),
               ASSIST_NAMES[assists], assists, ESCAPE_ASSISTS_NEVER);
}

/* They have the shape of the lobby's, so that a front end draws both alike. */
void onboarding_show_caption(const App *app, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Add a photo"));
    view_add_montage(view, &app->ours.offered, 1);
    add_field(view, "app.ours.new_caption", TEXT("Caption"), app->ours.offered.caption,
              ESCAPE_PHRASE_BYTES, true);
    add_main_button(view, "app.ours.add", TEXT("Add it"), TEXT("Your partner will see it too."));
}

/* ---- The steps -------------------------------------------------------------------------- */

static void show_names(const escape_couple *couple, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("The two of you"));
    add_prose(view, TEXT("The house would like to know who is coming. All but your names can be "
                         "skipped, and it goes only to the rooms that you open."));
    add_field(view, "app.ours.name.1", TEXT("Your name"), couple->names[0], ESCAPE_NAME_BYTES,
              couple->names[0][0] == '\0');
    add_field(view, "app.ours.name.2", TEXT("Your partner's name"), couple->names[1],
              ESCAPE_NAME_BYTES, couple->names[1][0] == '\0');
    add_choice(view, "app.ours.milestone", TEXT("Tonight is for"), MILESTONES[couple->milestone],
               couple->milestone, ESCAPE_MILESTONE_COUNT - 1);
    add_field(view, "app.ours.date", TEXT("Since (a day or a year)"), couple->date,
              ESCAPE_PHRASE_BYTES, false);
}

static void show_photos(const App *app, ViewBuilder *view) {
    const escape_picture *pictures = app->ours.profile.couple.pictures;
    Words *words = &view->words;
    int count = couple_picture_total(app);
    /* A new title takes the focus to the new photo's caption. */
    view_add_heading(view, "app.title",
                     count == 0 ? TEXT("Your photos")
                                : SAY(words, "Your photos: {1} of 5", NUMBER(count)));
    if (count == 0) {
        add_prose(view, TEXT("Three to five favourites. You will find them in the Attic, and "
                             "again at the end. Only a copy is used, without its place and date."));
    }
    view_add_montage(view, pictures, count);
    for (int index = 0; index < count; index++) {
        const char *label = SAY(words, "Caption {1}", NUMBER(index + 1));
        Part field =
            field_part("app.ours.caption", label, words_copy(words, pictures[index].caption),
                       ESCAPE_PHRASE_BYTES, index + 1 == app->ours.newest_picture);
        field.number = index + 1;
        view_add(view, &field);
    }
    if (count < ESCAPE_PROFILE_PICTURES) {
        (count < ENOUGH_PICTURES ? add_main_button : add_button)(view, "app.ours.photo",
                                                                 TEXT("Add a photo"), NULL);
    }
}

/* They come last, where a hasty Enter cannot reach them. */
static void show_removals(const App *app, ViewBuilder *view) {
    for (int number = 1; number <= couple_picture_total(app); number++) {
        Part part = button_part("app.ours.remove",
                                SAY(&view->words, "Remove photo {1}", NUMBER(number)), NULL);
        part.number = number;
        part.tone = ESCAPE_TONE_MUTED;
        view_add(view, &part);
    }
}

bool onboarding_can_hide_word(const char *word) {
    char letters[LONGEST_WORD + 1];
    return text_read_letters(word, letters, sizeof letters) == ESCAPE_OK &&
           strlen(letters) >= SHORTEST_WORD;
}

static void show_words(const escape_couple *couple, ViewBuilder *view) {
    view_add_heading(view, "app.title", TEXT("Your own words"));
    add_prose(view, TEXT("Any that you give will be waiting somewhere in the house: where you met, "
                         "a moment you go back to, a line that only you two find funny."));
    add_field(view, "app.ours.place", TEXT("A place"), couple->place, ESCAPE_PHRASE_BYTES,
              couple->place[0] == '\0' && couple->song[0] == '\0');
    add_field(view, "app.ours.memory", TEXT("A memory"), couple->memory, ESCAPE_MEMORY_BYTES,
              false);
    add_field(view, "app.ours.joke", TEXT("A joke"), couple->joke, ESCAPE_MEMORY_BYTES, false);
    add_field(view, "app.ours.word", TEXT("Your word (5 to 10 letters)"), couple->word,
              ESCAPE_PHRASE_BYTES, false);
    if (couple->word[0] != '\0' && !onboarding_can_hide_word(couple->word)) {
        view_add_text(
            view, "app.word_problem", ESCAPE_TONE_AMBER,
            TEXT("A puzzle can hide 5 to 10 letters from A to Z, so it may use another."));
    }
}

static void show_song(const escape_couple *couple, ViewBuilder *view) {
    if (couple->song[0] == '\0') {
        add_button(view, "app.ours.song", TEXT("Add your song"), TEXT("An MP3 of up to 8 MB."));
    } else {
        add_button(view, "app.ours.no_song", TEXT("Remove your song"),
                   TEXT("It is here, and ready to play."));
    }
}

static void show_style(const App *app, ViewBuilder *view) {
    const escape_couple *couple = &app->ours.profile.couple;
    view_add_heading(view, "app.title", TEXT("How you like to play"));
    add_prose(view, TEXT("This is only where the evening starts. It follows you from there."));
    add_choice(view, "app.ours.together", TEXT("With a problem"),
               COLLABORATIONS[couple->collaboration], couple->collaboration,
               ESCAPE_COLLABORATION_COUNT - 1);
    add_choice(view, "app.ours.challenge", TEXT("We would like"), CHALLENGES[couple->challenge],
               couple->challenge, ESCAPE_CHALLENGE_COUNT - 1);
    onboarding_show_hint_choice(app, view);
}

static void show_ways_on(const App *app, ViewBuilder *view) {
    if (!app->ours.is_onboarding) {
        add_main_button(view, "app.ours.next", TEXT("Done"), NULL);
    } else if (app->page == PAGE_OUR_PREVIEW) {
        add_main_button(view, "app.ours.next", TEXT("Looks lovely"), NULL);
    } else {
        int passed_over = is_guest(app) && app->page > PAGE_OUR_PHOTOS;
        const char *place = SAY(&view->words, "That was step {1} of {2}.",
                                NUMBER(app->page - PAGE_OUR_NAMES + 1 - passed_over),
                                NUMBER(STEP_COUNT - is_guest(app)));
        /* The questions are to be looked at before they are passed, and a photo is asked for. */
        bool has_more_to_do =
            app->page == PAGE_OUR_STYLE ||
            (app->page == PAGE_OUR_PHOTOS && couple_picture_total(app) < ENOUGH_PICTURES);
        (has_more_to_do ? add_button : add_main_button)(view, "app.ours.next", TEXT("Next"), place);
    }
    if (app->ours.is_onboarding && (app->page == PAGE_OUR_PHOTOS || app->page == PAGE_OUR_WORDS)) {
        add_button(view, "app.ours.skip", TEXT("Skip the rest"), NULL);
    }
}

void onboarding_show(const App *app, ViewBuilder *view) {
    const escape_couple *couple = &app->ours.profile.couple;
    if (app->page == PAGE_OUR_NAMES) {
        show_names(couple, view);
    } else if (app->page == PAGE_OUR_PHOTOS) {
        show_photos(app, view);
    } else if (app->page == PAGE_OUR_WORDS) {
        show_words(couple, view);
        if (!is_guest(app)) {
            show_song(couple, view);
        }
    } else if (app->page == PAGE_OUR_STYLE) {
        show_style(app, view);
    } else {
        view_add_heading(view, "app.title", TEXT("Your evening"));
        profile_show_preview(app, view);
        profile_offer_model(app, view);
    }
    show_ways_on(app, view);
    if (app->page == PAGE_OUR_PHOTOS) {
        show_removals(app, view);
    }
}
