/* After a trial: what changed, and why. */
#include "trials/state.h"

static const Cue ROSE = {"tier_rises", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("A rising fanfare.")};
static const Cue FELL = {"tier_falls", CUE_QUIET, ESCAPE_TONE_MUTED, TEXT("A gentle step down.")};
static const Cue FOUND = {"fragment_found", CUE_QUIET | ESCAPE_EFFECT_PARTICLES, ESCAPE_TONE_PAPER,
                          TEXT("A fragment slips into place.")};
static const Cue WHOLE = {"keepsake_whole", CUE_JOY, ESCAPE_TONE_GOLD,
                          TEXT("The keepsake is whole.")};
static const Cue GAINED = {"token_gained", CUE_QUIET, ESCAPE_TONE_TEAL,
                           TEXT("A counter drops into your hand.")};

static const escape_point CASE_CORNER = {660, 187};

static bool has_made_keepsake_whole(const Trials *game) {
    return progress_of(game).fragments % ESCAPE_KEEPSAKE_FRAGMENTS < game->result.fragment;
}

void results_announce(Trials *game) {
    const escape_trial_result *result = &game->result;
    if (result->next_tier != result->tier) {
        tell(&game->events, result->next_tier > result->tier ? &ROSE : &FELL, NO_DETAIL);
    }
    if (result->fragment > 0) {
        tell(&game->events, has_made_keepsake_whole(game) ? &WHOLE : &FOUND, NO_DETAIL);
    }
    if (result->token != ESCAPE_TOKEN_NONE) {
        tell(&game->events, &GAINED, NO_DETAIL);
    }
}

const char *results_title(const Trial *trial) {
    if (trial->verdict == VERDICT_ABANDONED) {
        return TEXT("Given up");
    }
    return trial->verdict == VERDICT_WON ? TEXT("Well played") : TEXT("Not this time");
}

static const char *review(const Trial *trial, Words *words) {
    if (trial->verdict == VERDICT_ABANDONED) {
        return TEXT("You gave it up before the end, which counts as a loss.");
    }
    archetype_at(trial->kind)->review(trial, words);
    return words_finish(words);
}

void results_show_review(const Trial *trial, const char *title, ViewBuilder *view) {
    view->region = ESCAPE_REGION_DOCUMENTS;
    view_add_document(view, "review", title, review(trial, &view->words));
}

void results_write_prospects(const escape_kind_standing *standing, Words *words) {
    if (standing->successes_to_rise == 0) {
        WRITE(words, "This is the top tier.");
    } else {
        WRITE(words,
              standing->successes_to_rise == 1 ? TEXT("One win takes you to {1}.")
                                               : TEXT("Two wins in a row take you to {1}."),
              PHRASE(name_tier(standing->tier + 1)));
    }
    if (standing->failures_to_fall == 1) {
        WRITE(words, " One more loss drops you to {1}.", PHRASE(name_tier(standing->tier - 1)));
    }
}

/* ---- In words --------------------------------------------------------------------------- */

static void explain_growth(const Trials *game, Sheet sheet) {
    const escape_trial_result *result = &game->result;
    Words *words = &sheet.view->words;
    const char *reason = TEXT("+{1} growth: even a loss teaches you something.");
    if (game->trial.verdict == VERDICT_ABANDONED) {
        reason = TEXT("No growth, and no token.");
    } else if (result->monotony_percent > 0) {
        reason = TEXT("+{1} growth: {3}% less, for the same game again. Another pays in full.");
    } else if (result->success) {
        reason = TEXT("+{1} growth for a win at {2}.");
    }
    add_line(sheet, "reward", 0,
             SAY(words, reason, NUMBER(result->growth_reward), PHRASE(name_tier(result->tier)),
                 NUMBER(result->monotony_percent)));
}

static void explain_winnings(const Trials *game, Sheet sheet) {
    const escape_trial_result *result = &game->result;
    const Archetype *archetype = archetype_at(game->kind);
    Words *words = &sheet.view->words;
    int32_t winnings = archetype->winnings != NULL ? archetype->winnings(&game->trial) : 0;
    if (winnings == 0) {
        return;
    }
    const char *change = TEXT("+{1} growth from your card.");
    if (winnings < 0 && game->trial.token == ESCAPE_TOKEN_NULL_DEBT) {
        change = TEXT("Null Debt cancelled your card's penalty.");
    } else if (winnings < 0) {
        change = result->penalty < (uint32_t)-winnings
                     ? TEXT("-{2} growth for your card, as growth never falls below zero.")
                     : TEXT("-{2} growth for your card.");
    }
    add_line(sheet, "winnings", 0,
             SAY(words, change, NUMBER(result->bonus), NUMBER(result->penalty)));
}

static void explain_tier(const Trials *game, const escape_kind_standing *standing, Sheet sheet) {
    const escape_trial_result *result = &game->result;
    Words *words = &sheet.view->words;
    Blank tier = PHRASE(name_tier(result->next_tier));
    if (result->next_tier > result->tier) {
        WRITE(words,
              result->next_tier == ESCAPE_TIER_HARD ? TEXT("Up to {1}, for two wins in a row!")
                                                    : TEXT("Up to {1}!"),
              tier);
    } else if (result->next_tier < result->tier) {
        WRITE(words, "Down to {1}, after two losses in a row.", tier);
    } else {
        bool was_spared = !result->success && result->tier != ESCAPE_TIER_EASY &&
                          game->trial.token == ESCAPE_TOKEN_NULL_DEBT;
        WRITE(words,
              was_spared ? TEXT("Still {1}: Null Debt forgave this loss. ") : TEXT("Still {1}. "),
              tier);
        results_write_prospects(standing, words);
    }
    add_line(sheet, "climb", 0, words_finish(words));
}

static void explain_finds(const Trials *game, Sheet sheet) {
    const escape_trial_result *result = &game->result;
    Words *words = &sheet.view->words;
    if (result->fragment > 0) {
        WRITE(words, result->fragment == 1 ? TEXT("A fragment of your keepsake.")
                                           : TEXT("Two fragments of your keepsake, by luck."));
        if (has_made_keepsake_whole(game)) {
            WRITE(words, " Now it is whole, and hangs in the Nook as a jigsaw!");
        }
        add_line(sheet, "found", 0, words_finish(words));
    }
    if (result->token != ESCAPE_TOKEN_NONE) {
        WRITE(words, "New token: {1}. {2}", PHRASE(name_token(result->token)),
              PHRASE(describe_token(result->token, NULL)));
        if (progress_of(game).waiting_token != ESCAPE_TOKEN_NONE) {
            WRITE(words, " It waits until you spend or discard one of your four.");
        }
        add_line(sheet, "gained", 0, words_finish(words));
    }
}

static void show_changes(const Trials *game, ViewBuilder *view) {
    escape_kind_standing standing = standing_in(game, game->kind);
    view->region = ESCAPE_REGION_DOCUMENTS;
    Sheet sheet = add_sheet(view, "changes", TEXT("What changed"));
    explain_growth(game, sheet);
    explain_winnings(game, sheet);
    explain_tier(game, &standing, sheet);
    explain_finds(game, sheet);
    if (!game->result.success && standing.reflection == ESCAPE_OK) {
        add_line(sheet, "offer", 0, TEXT("Reflect before you try again, and you gain a hint."));
    }
}

/* ---- On the table ----------------------------------------------------------------------- */

static void show_keepsake(const Trials *game, uint32_t fragments, ViewBuilder *view) {
    bool is_whole = has_made_keepsake_whole(game);
    uint32_t number = fragments / ESCAPE_KEEPSAKE_FRAGMENTS - (is_whole ? 1 : 0);
    add_keepsake(view, number, fragments, (escape_point){20, 250}, false);
    add_sign(view, "fragments", (escape_point){20, 625},
             is_whole ? TEXT("Keepsake whole!")
                      : SAY(&view->words, "Fragments {1} of 9",
                            NUMBER(fragments % ESCAPE_KEEPSAKE_FRAGMENTS)));
}

static void show_rewards(const Trials *game, ViewBuilder *view) {
    const escape_trial_result *result = &game->result;
    escape_ladder_progress progress = progress_of(game);
    show_keepsake(game, progress.fragments, view);

    int64_t change = (int64_t)result->growth_reward + result->bonus - result->penalty;
    add_plant(view, progress.growth, (escape_point){420, 250});
    const char *grown = change < 0 ? TEXT("Growth {1}") : TEXT("Growth +{1}");
    add_sign(view, "grown", (escape_point){300, 187},
             change == 0 ? TEXT("No growth") : SAY(&view->words, grown, NUMBER(change)));

    Part shut_case = case_part(game->kind, result->next_tier, CASE_CORNER);
    shut_case.states = ESCAPE_STATE_SCENERY;
    view_add(view, &shut_case);
    add_rosette(view, game->kind, result->next_tier, CASE_CORNER);

    Part token = token_part("token", 0, result->token, (escape_point){700, 437});
    view_add(view, &token);
    add_sign(view, "tokens", (escape_point){620, 625},
             result->token != ESCAPE_TOKEN_NONE ? TEXT("A new token") : TEXT("No token"));
}

void results_show(const Trials *game, ViewBuilder *view) {
    bool is_won = game->trial.verdict == VERDICT_WON;
    trials_show_brief(view, review(&game->trial, &view->words));

    view->region = ESCAPE_REGION_STAGE;
    view_add_backdrop(view, "parlour_table", TEXT("The parlour table"));
    Part ribbon = picture_part("outcome", 0, is_won ? "ribbon_won" : "ribbon_lost",
                               (Box){140, 31, 720, 125}, results_title(&game->trial));
    ribbon.tone = is_won ? ESCAPE_TONE_GOLD : ESCAPE_TONE_BLUE;
    view_add(view, &ribbon);
    show_rewards(game, view);

    /* Variety pays after a win, and trying again costs nothing after a loss. */
    Part home = control_part("home", TEXT("Cabinet"), CONTROL_AT(180));
    Part again = control_part("again", TEXT("Play again"), CONTROL_AT(520));
    home.key = 'c';
    again.key = 'a';
    (is_won ? &home : &again)->states = ESCAPE_STATE_PRIMARY;
    view_add(view, &home);
    view_add(view, &again);
    show_changes(game, view);
}
