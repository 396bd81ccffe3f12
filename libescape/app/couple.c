/* The couple's profile, as a front end reports it, adds to it and takes it into a game. */
#include "app/state.h"

void couple_forget(App *app) {
    app->ours.profile = escape_new_profile();
    app->ours.is_kept = false;
    app->ours.is_set_aside = false;
}

void couple_suggest_partner(App *app) {
    if (app->settings.partner[0] == '\0') {
        keep_text(app->settings.partner, sizeof app->settings.partner,
                  app->ours.profile.couple.names[1]);
    }
}

/* A file that was written by hand may leave gaps, and the pages count on there being none. */
static void close_up_pictures(escape_couple *couple) {
    int count = 0;
    for (int index = 0; index < ESCAPE_PROFILE_PICTURES; index++) {
        escape_picture picture = couple->pictures[index];
        couple->pictures[index] = (escape_picture){.name = ""};
        if (picture.name[0] != '\0') {
            couple->pictures[count++] = picture;
        }
    }
}

int couple_picture_total(const App *app) {
    int count = 0;
    while (count < ESCAPE_PROFILE_PICTURES &&
           app->ours.profile.couple.pictures[count].name[0] != '\0') {
        count++;
    }
    return count;
}

Effect couple_remove_picture(App *app, int index) {
    app->ours.profile.couple.pictures[index].name[0] = '\0';
    close_up_pictures(&app->ours.profile.couple);
    app->ours.newest_picture = 0;
    return effect_of(EFFECT_STORE_PROFILE);
}

void app_set_profile(App *app, const escape_profile *profile) {
    if (profile != NULL) {
        app->ours.profile = *profile;
        app->ours.is_kept = true;
        close_up_pictures(&app->ours.profile.couple);
        couple_suggest_partner(app);
        return;
    }
    couple_forget(app);
    if (app->page == PAGE_PROFILE) {
        menu_open(app, app->ours.page_after);
    }
}

const escape_profile *app_profile(const App *app) {
    return app->ours.is_kept ? &app->ours.profile : NULL;
}

/* A pair who have told nothing are helped like any other. They have not asked for harder puzzles,
 * so they begin at the usual tier, and it is their highest. */
static void assume_strangers(const App *app, escape_couple *couple) {
    couple->challenge = ESCAPE_CHALLENGE_RELAXED;
    couple->tier = ESCAPE_USUAL_TIER;
    couple->assists = (uint8_t)app->settings.assists;
}

/* The history stays on this device, as no game has a use for it. A save has a profile of its own,
 * and needs only to know whether a model is still wanted. */
const escape_profile *app_profile_for(App *app, const Plan *plan, int64_t seconds_since_1970) {
    Ours *ours = &app->ours;
    if (plan->mode > ESCAPE_MODE_REMIX) {
        return NULL;
    }
    ours->tonight = escape_new_profile();
    if (!uses_profile(app)) {
        assume_strangers(app, &ours->tonight.couple);
    } else if (plan->slot == NO_SLOT) {
        ours->tonight.couple = ours->profile.couple;
    } else {
        ours->tonight.couple.uses_model = ours->profile.couple.uses_model;
    }
    ours->tonight.couple.evening = seconds_since_1970;
    return &ours->tonight;
}

/* ---- Their own files -------------------------------------------------------------------- */

MediaKind app_wanted_media(const App *app) {
    if (is_guest(app)) {
        return MEDIA_NONE;
    }
    if (app->page == PAGE_OUR_WORDS) {
        return MEDIA_SONG;
    }
    bool is_in_lobby =
        app->page == PAGE_GAME && escape_view_find(app->view, "host.picture") != NULL;
    return app->page == PAGE_OUR_PHOTOS || is_in_lobby ? MEDIA_PICTURE : MEDIA_NONE;
}

static Effect add_to_profile(App *app, const char *name) {
    escape_picture *pictures = app->ours.profile.couple.pictures;
    int count = couple_picture_total(app);
    for (int index = 0; index < count; index++) {
        if (strcmp(pictures[index].name, name) == 0) {
            return refusal(TEXT("You have that photo already."));
        }
    }
    if (count == ESCAPE_PROFILE_PICTURES) {
        return refusal(TEXT("Five photos are the most. Remove one first."));
    }
    keep_text(pictures[count].name, sizeof pictures[count].name, name);
    app->ours.newest_picture = count + 1;
    return effect_of(EFFECT_STORE_PROFILE);
}

Effect app_give_picture(App *app, const char *name) {
    if (app_wanted_media(app) != MEDIA_PICTURE) {
        return refusal(TEXT("A photo can be added only before the game begins."));
    }
    if (app->page == PAGE_OUR_PHOTOS) {
        return add_to_profile(app, name);
    }
    app->ours.offered = (escape_picture){.caption = ""};
    keep_text(app->ours.offered.name, sizeof app->ours.offered.name, name);
    menu_open(app, PAGE_CAPTION);
    return effect_of(EFFECT_NONE);
}

Effect app_give_song(App *app, const char *name) {
    if (app_wanted_media(app) != MEDIA_SONG) {
        return refusal(TEXT("A song is added with your own words, before the game begins."));
    }
    keep_text(app->ours.profile.couple.song, sizeof app->ours.profile.couple.song, name);
    return effect_of(EFFECT_STORE_PROFILE);
}

/* ---- Learning --------------------------------------------------------------------------- */

/* A practice, which has no gauge of progress, is not an evening. */
void couple_notice_solve(App *app, const escape_view *game) {
    if (escape_view_find(game, "epilogue") != NULL && escape_view_find(game, "progress") != NULL &&
        game->scene != app->ours.taught_scene) {
        app->ours.taught_scene = game->scene;
        app->ours.has_more_to_learn = true;
    }
}

bool app_has_more_to_learn(App *app) {
    bool has_more = app->ours.has_more_to_learn && uses_profile(app);
    app->ours.has_more_to_learn = false;
    return has_more;
}

/* A server knows only of tonight, and of the rest as it was when the room was opened. */
Effect app_take_learning(App *app, const escape_profile *taught) {
    bool is_taken = app->ours.is_kept && escape_profile_take_in(&app->ours.profile, &taught->couple,
                                                                &taught->evenings[0]) == ESCAPE_OK;
    return effect_of(is_taken ? EFFECT_STORE_PROFILE : EFFECT_NONE);
}

Effect app_open_monitor(App *app) {
    if (is_guest(app)) {
        return refusal(TEXT("The game master's monitor is for whoever runs the server."));
    }
    if (app->room[0] == '\0') {
        return refusal(TEXT("The game master's monitor is for a room on a server."));
    }
    Words words = {.memory = app->reason, .capacity = sizeof app->reason};
    words_append(&words, "/debug/ai-monitor#room=");
    return (Effect){.kind = EFFECT_OPEN_MONITOR, .text = words_copy(&words, app->room)};
}
