/* The terms of the next game, as each way to play asks for them; and the seed of a Remix. */
#include "app/state.h"

/* A fresh seed has twelve digits, which are few enough to read out over a call. */
#define LEAST_FRESH_SEED UINT64_C(100000000000)

static const char *const MODE_NAMES[] = {TEXT("Story, for a first evening"),
                                         TEXT("Remix, with new answers")};

/* ---- The seed --------------------------------------------------------------------------- */

void plan_draw_seed(App *app) {
    app->plan.seed = LEAST_FRESH_SEED + dice_next(&app->luck) % (9 * LEAST_FRESH_SEED);
    terms_write_seed(app->plan.seed, app->typed_seed);
}

void app_set_luck(App *app, uint64_t luck) {
    app->luck = dice_for(luck, "fresh seeds");
    plan_draw_seed(app);
}

void app_set_plan(App *app, const Plan *plan) {
    app->plan = *plan;
    if (plan->mode == ESCAPE_MODE_REMIX) {
        terms_write_seed(plan->seed, app->typed_seed);
    } else {
        plan_draw_seed(app);
    }
}

Effect plan_type_seed(App *app, const char *typed) {
    char clean[sizeof app->typed_seed];
    escape_result result = escape_clean_text(typed, clean, sizeof clean);
    if (result == ESCAPE_TEXT_EMPTY) {
        plan_draw_seed(app);
    } else if (result != ESCAPE_OK) {
        return refusal(escape_result_message(result));
    } else if (terms_read_seed(clean, &app->plan.seed) == NULL) {
        terms_write_seed(app->plan.seed, app->typed_seed);
    } else {
        keep_text(app->typed_seed, sizeof app->typed_seed, clean);
    }
    return effect_of(EFFECT_NONE);
}

static bool deals_from_seed(const Plan *plan) {
    return plan->mode == ESCAPE_MODE_REMIX && plan->slot == NO_SLOT;
}

const char *plan_problem(const App *app) {
    uint64_t seed = 0;
    return deals_from_seed(&app->plan) ? terms_read_seed(app->typed_seed, &seed) : NULL;
}

void plan_write_seed(const Plan *plan, char text[SEED_TEXT_SIZE]) {
    text[0] = '\0';
    if (deals_from_seed(plan)) {
        terms_write_seed(plan->seed, text);
    }
}

void app_set_seed(App *app, const char *seed) {
    uint64_t number = 0;
    app->seed[0] = '\0';
    if (terms_read_seed(seed, &number) == NULL) {
        terms_write_seed(number, app->seed);
    }
}

void plan_show_seed(const App *app, ViewBuilder *view) {
    if (app->seed[0] != '\0') {
        view_add_text(view, "app.chosen_seed", ESCAPE_TONE_GOLD,
                      SAY(&view->words, "Remix seed: {1}", VERBATIM(app->seed)));
    }
}

/* ---- The controls ----------------------------------------------------------------------- */

static void show_seed_field(const App *app, ViewBuilder *view) {
    add_field(view, "app.seed", TEXT("Seed to share"), app->typed_seed, TYPED_SEED_BYTES, false);
    if (plan_problem(app) != NULL) {
        view_add_text(view, "app.seed_problem", ESCAPE_TONE_RED, plan_problem(app));
    }
}

static const char *name_first_explorer(const App *app) {
    if (app->plan.role == ESCAPE_EXPLORER) {
        return TEXT("Me");
    }
    return app->page == PAGE_ALONE ? TEXT("The bot") : TEXT("My partner");
}

void plan_show(const App *app, ViewBuilder *view) {
    const Plan *plan = &app->plan;
    Words *words = &view->words;
    if (plan->slot != NO_SLOT) {
        view_add_text(view, "app.saved", ESCAPE_TONE_PAPER,
                      words_copy(words, app->slots[plan->slot].summary));
        return;
    }
    add_choice(view, "app.mode", TEXT("Game"), MODE_NAMES[plan->mode], plan->mode,
               ESCAPE_MODE_REMIX);
    if (plan->mode == ESCAPE_MODE_REMIX) {
        show_seed_field(app, view);
    }
    add_choice(view, "app.role", TEXT("Who explores first"), name_first_explorer(app), plan->role,
               ESCAPE_ANALYST);
    const char *choice = rooms_name_choice(plan, words);
    bool is_whole_story = plan->room == 0 && plan->puzzle == NULL;
    add_button(view, "app.rooms", SAY(words, "What to play: {1}", PHRASE(choice)),
               is_whole_story ? TEXT("Or replay a room, or practise one puzzle.")
                              : TEXT("Choose something else."));
    onboarding_offer(app, view);
}
