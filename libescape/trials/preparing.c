/* Before a trial: how it is played, a token to spend or discard, and reflection. */
#include "trials/state.h"

enum {
    TOKEN_LEFT = 20,
    TOKEN_STEP = 240,
    TOKEN_TOP = 375,
    DISCARD_TOP = 562
};

static const Cue CHOSEN = {"token_chosen", CUE_QUIET, ESCAPE_TONE_GOLD, TEXT("A counter clicks.")};
static const Cue DISCARDED = {"token_discarded", CUE_TOLD, ESCAPE_TONE_MUTED,
                              TEXT("{2} goes back in the bag.")};
static const Cue REFLECTED = {"reflection", CUE_QUIET, ESCAPE_TONE_VIOLET,
                              TEXT("A thoughtful shimmer.")};

static const escape_point CASE_CORNER = {340, 62};
static const escape_point LONE_CASE_CORNER = {340, 312};

/* A button that the ladder would refuse says why, to the player and to the host alike. */
static void add_unless_refused(ViewBuilder *view, Part button, escape_result refusal,
                               const char *reason) {
    if (refusal != ESCAPE_OK) {
        button.verbs = 0;
        button.states = 0;
        button.tone = ESCAPE_TONE_MUTED;
        button.text = reason;
    }
    view->refusal = refusal;
    view_add(view, &button);
    view->refusal = ESCAPE_OK;
}

static void show_token(const Trials *game, const escape_kind_standing *standing, int place,
                       uint32_t token, ViewBuilder *view) {
    int16_t left = (int16_t)(TOKEN_LEFT + place * TOKEN_STEP);
    Part part = token_part("token", place + 1, token, (escape_point){left, TOKEN_TOP});
    if (token == ESCAPE_TOKEN_NONE) {
        view_add(view, &part);
        return;
    }
    part.role = ESCAPE_ROLE_BUTTON;
    part.text = token == ESCAPE_TOKEN_WILD_SEED
                    ? TEXT("Becomes any other token. Choose it again for the next.")
                    : describe_token(token, archetype_at(game->kind));
    part.key = (char)('1' + place);
    part.states = game->chosen_place == place + 1 ? ESCAPE_STATE_SELECTED : 0;
    part.verbs = CAN(PRESS);
    bool is_useful = has_bit(standing->useful_tokens, (int)token);
    add_unless_refused(view, part, is_useful ? ESCAPE_OK : ESCAPE_TOKEN_USELESS,
                       escape_result_message(ESCAPE_TOKEN_USELESS));
}

static void show_discard(int place, uint32_t token, ViewBuilder *view) {
    Box box = {(int16_t)(TOKEN_LEFT + place * TOKEN_STEP), DISCARD_TOP, TOKEN_STEP, 187};
    Part part = control_part("discard", TEXT("Discard"), box);
    part.number = place + 1;
    part.text = SAY(&view->words, "Give up {1} for good?", PHRASE(name_token(token)));
    part.art = "parlour_tab";
    part.tone = ESCAPE_TONE_MUTED;
    part.states = ESCAPE_STATE_COSTLY;
    view_add(view, &part);
}

static void show_tokens(const Trials *game, const escape_kind_standing *standing,
                        ViewBuilder *view) {
    escape_ladder_progress progress = progress_of(game);
    const char *news =
        progress.tokens[0] != ESCAPE_TOKEN_NONE ? TEXT("No token spent") : TEXT("No tokens");
    if (progress.waiting_token != ESCAPE_TOKEN_NONE) {
        Part part = token_part("fifth", 0, progress.waiting_token, (escape_point){680, 125});
        part.text = TEXT("It waits until you spend or discard another.");
        view_add(view, &part);
        news = SAY(&view->words, "{1} waits", PHRASE(name_token(progress.waiting_token)));
    }
    if (game->chosen_place != 0) {
        news = SAY(&view->words, "With {1}", PHRASE(name_token(game->chosen_effect)));
    }
    add_sign(view, "spending", (escape_point){620, 312}, news);
    for (int place = 0; place < ESCAPE_TOKENS_HELD; place++) {
        show_token(game, standing, place, progress.tokens[place], view);
    }
    for (int place = 0; place < ESCAPE_TOKENS_HELD; place++) {
        if (progress.tokens[place] != ESCAPE_TOKEN_NONE) {
            show_discard(place, progress.tokens[place], view);
        }
    }
}

static bool must_make_room(const Trials *game) {
    return progress_of(game).waiting_token != ESCAPE_TOKEN_NONE && game->chosen_place == 0;
}

static void show_reflect(const Trials *game, const escape_kind_standing *standing,
                         ViewBuilder *view) {
    Part reflect = control_part("reflect", TEXT("Reflect"), CONTROL_AT(350));
    const char *reason = escape_result_message(standing->reflection);
    if (standing->reflection == ESCAPE_OK) {
        reflect.text =
            SAY(&view->words, "Spend 35 growth to see what went wrong, and keep this hint? \"{1}\"",
                PHRASE(archetype_at(game->kind)->hints[standing->hint_level]));
    } else if (standing->reflection == ESCAPE_NO_MORE_HINTS &&
               standing->hint_level < ESCAPE_HINT_LEVELS) {
        reason = TEXT("The next hint would do nothing at this tier, so keep your growth.");
    }
    reflect.key = 'r';
    reflect.tone = ESCAPE_TONE_VIOLET;
    reflect.states = ESCAPE_STATE_COSTLY;
    add_unless_refused(view, reflect, standing->reflection, reason);
}

static void show_buttons(const Trials *game, const escape_kind_standing *standing,
                         ViewBuilder *view) {
    Part home = control_part("home", TEXT("Cabinet"), CONTROL_AT(20));
    home.key = 'c';
    view_add(view, &home);

    show_reflect(game, standing, view);

    Part begin = control_part("begin", TEXT("Begin"), CONTROL_AT(680));
    begin.key = 'b';
    begin.tone = ESCAPE_TONE_GOLD;
    begin.states = ESCAPE_STATE_PRIMARY;
    add_unless_refused(view, begin, must_make_room(game) ? ESCAPE_TOKEN_WAITING : ESCAPE_OK,
                       escape_result_message(ESCAPE_TOKEN_WAITING));
}

static uint32_t hint_level_for(const Trials *game, const escape_kind_standing *standing) {
    return standing->hint_level + (game->chosen_effect == ESCAPE_TOKEN_FORESIGHT ? 1 : 0);
}

static void show_terms(const Trials *game, const escape_kind_standing *standing,
                       ViewBuilder *view) {
    Words *words = &view->words;
    Trial coming = {.kind = game->kind,
                    .tier = (uint8_t)standing->tier,
                    .hint_level = (uint8_t)hint_level_for(game, standing),
                    .token = game->chosen_effect};
    Sheet sheet = trials_show_terms(&coming, view);
    WRITE(words,
          standing->monotony_percent == 0
              ? TEXT("A win earns {1} growth. ")
              : TEXT("A win earns {1} growth: {2}% less, as you have just won here. "),
          NUMBER(standing->growth_reward), NUMBER(standing->monotony_percent));
    results_write_prospects(standing, words);
    add_line(sheet, "stakes", 0, words_finish(words));
}

/* The explanation comes first until the game has been played, and is still there afterwards. */
static void show_documents(const Trials *game, const escape_kind_standing *standing,
                           ViewBuilder *view) {
    bool is_new = standing->success_count == 0 && standing->failure_count == 0;
    view->region = ESCAPE_REGION_DOCUMENTS;
    if (!is_new) {
        show_terms(game, standing, view);
    }
    view_add_document(view, "how", TEXT("How to play"), archetype_at(game->kind)->how_to_play);
    if (is_new) {
        show_terms(game, standing, view);
    }
}

static const char *brief_of(const Trials *game) {
    if (must_make_room(game)) {
        return TEXT("A fifth token is waiting. Choose one of your four to spend, or discard one.");
    }
    return progress_of(game).tokens[0] != ESCAPE_TOKEN_NONE
               ? TEXT("Spend a token if you like, and begin.")
               : TEXT("Begin when you are ready.");
}

void preparing_show(const Trials *game, ViewBuilder *view) {
    static const char *const HINTS[] = {TEXT("No hints"), TEXT("One hint"), TEXT("Two hints")};
    escape_kind_standing standing = standing_in(game, game->kind);
    trials_show_brief(view, brief_of(game));

    view->region = ESCAPE_REGION_STAGE;
    view_add_backdrop(view, "parlour_table", TEXT("The parlour table"));
    /* Before the very first trial, hints and tokens would be only words. */
    escape_ladder_progress progress = progress_of(game);
    bool is_alone = progress.trial_count == 0 && progress.tokens[0] == ESCAPE_TOKEN_NONE;
    escape_point corner = is_alone ? LONE_CASE_CORNER : CASE_CORNER;
    Part open_case = case_part(game->kind, standing.tier, corner);
    open_case.states = ESCAPE_STATE_SCENERY;
    view_add(view, &open_case);
    add_rosette(view, game->kind, standing.tier, corner);
    if (!is_alone) {
        add_sign(view, "hints", (escape_point){20, 312}, HINTS[hint_level_for(game, &standing)]);
        show_tokens(game, &standing, view);
    }
    show_buttons(game, &standing, view);
    show_documents(game, &standing, view);
}

void preparing_show_reflection(const Trials *game, ViewBuilder *view) {
    const Archetype *archetype = archetype_at(game->kind);
    const Trial *loss = &game->losses[game->kind];
    uint32_t level = standing_in(game, game->kind).hint_level;
    trials_show_brief(view, TEXT("This is how your last loss ended."));
    trials_show_stage(loss, view);

    results_show_review(loss, TEXT("What went wrong"), view);
    Sheet sheet = add_sheet(view, "lesson", TEXT("From now on"));
    add_line(sheet, "hint", (int)level,
             SAY(&view->words, "New hint: {1}", PHRASE(archetype->hints[level - 1])));
    add_line(sheet, "advice", 0, archetype->advice);
    view_add(view, &(Part){.kind = "again",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Continue"),
                           .states = ESCAPE_STATE_PRIMARY,
                           .verbs = CAN(PRESS)});
}

/* ---- Choosing --------------------------------------------------------------------------- */

/* A token is taken up and put down again. A WildSeed goes through all that it could be. */
static void choose_token(Trials *game, int place) {
    uint32_t token = progress_of(game).tokens[place];
    uint32_t offered = token == ESCAPE_TOKEN_WILD_SEED ? standing_in(game, game->kind).useful_tokens
                                                       : ESCAPE_TOKEN_BIT(token);
    int effect = game->chosen_place == place + 1 ? game->chosen_effect + 1 : ESCAPE_TOKEN_FOCUS;
    while (effect < ESCAPE_TOKEN_WILD_SEED && !has_bit(offered, effect)) {
        effect++;
    }
    bool is_chosen = effect < ESCAPE_TOKEN_WILD_SEED;
    game->chosen_place = is_chosen ? (uint8_t)(place + 1) : 0;
    game->chosen_effect = is_chosen ? (uint8_t)effect : ESCAPE_TOKEN_NONE;
    tell(&game->events, &CHOSEN, NO_DETAIL);
}

static escape_result discard(Trials *game, int place) {
    uint32_t token = progress_of(game).tokens[place];
    /* The others move up, so none stays chosen. */
    game->chosen_place = 0;
    game->chosen_effect = ESCAPE_TOKEN_NONE;
    tell(&game->events, &DISCARDED, PHRASE(name_token(token)));
    return escape_ladder_discard(&game->ladder, token);
}

escape_result preparing_act(Trials *game, const Move *move) {
    if (move_is(move, "begin")) {
        return trials_begin(game);
    }
    if (move_is(move, "discard")) {
        return discard(game, move->index);
    }
    if (move_is(move, "token")) {
        choose_token(game, move->index);
        return ESCAPE_OK;
    }
    trials_go_to(game, SCENE_REFLECTION);
    tell(&game->events, &REFLECTED, NO_DETAIL);
    return escape_ladder_reflect(&game->ladder, game->kind);
}
