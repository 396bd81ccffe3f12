/* Putting the view together, and what surrounds a trial's stage. */
#include "trials/state.h"

static void show_header(const Trials *game, ViewBuilder *view) {
    bool is_home = game->scene == SCENE_CABINET;
    view->region = ESCAPE_REGION_HEADER;
    view_add_heading(view, "title", is_home ? TEXT("Trials") : archetype_at(game->kind)->title);
    view_add_text(view, "growth", ESCAPE_TONE_GREEN,
                  SAY(&view->words, "Growth {1}", NUMBER(progress_of(game).growth)));
}

void trials_show_brief(ViewBuilder *view, const char *brief) {
    view->region = ESCAPE_REGION_BRIEF;
    view_add_text(view, "brief", ESCAPE_TONE_PLAIN, brief);
}

void trials_show_stage(const Trial *trial, ViewBuilder *view) {
    const Archetype *archetype = archetype_at(trial->kind);
    view->region = ESCAPE_REGION_STAGE;
    view->frozen = trial_is_over(trial);
    view->finished = view->frozen;
    view->refusal = view->frozen ? ESCAPE_NO_TRIAL : ESCAPE_OK;
    view->clock_ms = trial->elapsed_ms;
    view_add_backdrop(view, archetype->backdrop, archetype->title);
    archetype->show(trial, view);
    view->frozen = false;
    view->finished = false;
    view->refusal = ESCAPE_OK;
}

Sheet trials_show_terms(const Trial *trial, ViewBuilder *view) {
    const Archetype *archetype = archetype_at(trial->kind);
    view->region = ESCAPE_REGION_DOCUMENTS;
    Sheet sheet = add_sheet(view, "terms", name_tier(trial->tier));
    add_line(sheet, "tier", 0, archetype->tiers[trial->tier]);
    if (trial->token != ESCAPE_TOKEN_NONE) {
        add_line(sheet, "spent", 0,
                 SAY(&view->words, "But with {1}: {2}", PHRASE(name_token(trial->token)),
                     PHRASE(describe_token(trial->token, archetype))));
    }
    for (int level = 0; level < trial->hint_level; level++) {
        add_line(sheet, "hint", level + 1,
                 SAY(&view->words, "Hint: {1}", PHRASE(archetype->hints[level])));
    }
    return sheet;
}

static void show_pause_tool(bool can_pause, ViewBuilder *view) {
    view->region = ESCAPE_REGION_TOOLBAR;
    view_add(view, &(Part){.kind = "tools.pause",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Pause"),
                           .text = can_pause ? TEXT("Stop the trial, or give it up.")
                                             : TEXT("The trial has stopped."),
                           .art = "icon_pause",
                           .key = 'p',
                           .verbs = can_pause ? CAN(PRESS) : 0});
}

static void show_pause(ViewBuilder *view) {
    view->region = ESCAPE_REGION_DIALOG;
    view_add_heading(view, "pause.title", TEXT("Paused"));
    view_add_text(view, "pause.text", ESCAPE_TONE_PLAIN,
                  TEXT("The trial is under a cloth until you are ready."));
    view_add(view, &(Part){.kind = "pause.resume",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Go on playing"),
                           .key = 'p',
                           .states = ESCAPE_STATE_PRIMARY,
                           .verbs = CAN(PRESS)});
    view_add(view, &(Part){.kind = "pause.give_up",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Give it up"),
                           .text = TEXT("Count this trial as a loss, with no growth and no token?"),
                           .states = ESCAPE_STATE_COSTLY,
                           .verbs = CAN(PRESS)});
}

static const char *brief_of(const Trial *trial, Words *words) {
    const Archetype *archetype = archetype_at(trial->kind);
    if (trial_is_over(trial)) {
        return TEXT("Look it over, and go on when you like.");
    }
    if (archetype->question == NULL) {
        return archetype->brief;
    }
    const char *question = archetype->question(trial, words);
    return SAY(words, "{1} {2}", VERBATIM(question), PHRASE(archetype->brief));
}

/* Extended timing leaves it up for long enough that some will want to go on. */
static void show_verdict(const Trial *trial, ViewBuilder *view) {
    results_show_review(trial, results_title(trial), view);
    if (trial->has_extended_timing) {
        view_add(view, &(Part){.kind = "onward",
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = TEXT("Continue"),
                               .key = 'c',
                               .verbs = CAN(PRESS)});
    }
}

/* A pause hides the stage, or it would be a way to look for longer. */
static void show_trial(const Trials *game, ViewBuilder *view) {
    const Trial *trial = &game->trial;
    const Archetype *archetype = archetype_at(trial->kind);
    trials_show_brief(view, brief_of(trial, &view->words));
    if (game->is_paused) {
        view->region = ESCAPE_REGION_STAGE;
        view_add_backdrop(view, archetype->backdrop, archetype->title);
    } else {
        trials_show_stage(trial, view);
    }
    if (trial_is_over(trial)) {
        show_verdict(trial, view);
    } else {
        trials_show_terms(trial, view);
    }
    show_pause_tool(!game->is_paused && !trial_is_over(trial), view);
    if (game->is_paused) {
        show_pause(view);
    }
}

void trials_show(const escape_game *head, int seat, ViewBuilder *view) {
    (void)seat;
    const Trials *game = (const Trials *)head;
    show_header(game, view);
    switch ((Scene)game->scene) {
    case SCENE_CABINET:
        cabinet_show(game, view);
        break;
    case SCENE_PREPARING:
        preparing_show(game, view);
        break;
    case SCENE_REFLECTION:
        preparing_show_reflection(game, view);
        break;
    case SCENE_TRIAL:
    case SCENE_VERDICT:
        show_trial(game, view);
        break;
    case SCENE_RESULT:
        results_show(game, view);
        break;
    }
}
