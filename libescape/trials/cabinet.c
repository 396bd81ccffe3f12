/* The home screen: six cases on their shelves, and all that the player has earned beneath. */
#include "trials/state.h"

static const Cue OPENS = {"case_opens", CUE_QUIET, ESCAPE_TONE_WOOD, TEXT("A lid lifts.")};

static const Grid CASES = {{20, 0, 0, 0}, 3, 320, 250};
static const Grid TOKENS = {{520, 562, 0, 0}, 2, 240, 187};

static escape_point corner_in(const Grid *grid, int index) {
    Box box = grid_box(grid, index);
    return (escape_point){box.x, box.y};
}

/* One that is whole stays on show until the next has a fragment. */
static uint32_t newest_keepsake(uint32_t fragments) {
    return fragments > 0 ? (fragments - 1) / ESCAPE_KEEPSAKE_FRAGMENTS : 0;
}

/* The newest, and enough before it to show every picture whole. */
static uint32_t count_keepsakes_to_see(uint32_t fragments) {
    return (uint32_t)least(newest_keepsake(fragments), keepsake_picture_count()) + 1;
}

static void show_cases(const Trials *game, ViewBuilder *view) {
    for (int kind = 0; kind < ARCHETYPE_COUNT; kind++) {
        uint32_t tier = standing_in(game, kind).tier;
        Part part = case_part(kind, tier, corner_in(&CASES, kind));
        part.role = ESCAPE_ROLE_BUTTON;
        part.key = (char)('1' + kind);
        part.states = kind == game->kind ? ESCAPE_STATE_PRIMARY : 0;
        part.verbs = CAN(PRESS);
        view_add(view, &part);
        add_rosette(view, kind, tier, corner_in(&CASES, kind));
    }
}

static void show_keepsake(const Trials *game, uint32_t fragments, ViewBuilder *view) {
    uint32_t count = count_keepsakes_to_see(fragments);
    uint32_t number = newest_keepsake(fragments) - game->keepsakes_back % count;
    uint32_t found = fragments - number * ESCAPE_KEEPSAKE_FRAGMENTS;
    add_keepsake(view, number, fragments, (escape_point){5, 562}, count > 1);
    add_sign(view, "fragments", (escape_point){20, 937},
             found >= ESCAPE_KEEPSAKE_FRAGMENTS
                 ? SAY(&view->words, "Keepsake {1}", NUMBER(number + 1))
                 : SAY(&view->words, "Fragments {1} of 9", NUMBER(found)));
}

static void show_tokens(const escape_ladder_progress *progress, ViewBuilder *view) {
    int count = 0;
    for (int place = 0; place < ESCAPE_TOKENS_HELD; place++) {
        uint32_t token = progress->tokens[place];
        Part part = token_part("token", place + 1, token, corner_in(&TOKENS, place));
        view_add(view, &part);
        count += token != ESCAPE_TOKEN_NONE;
    }
    add_sign(view, "tokens", (escape_point){580, 937},
             progress->waiting_token != ESCAPE_TOKEN_NONE
                 ? SAY(&view->words, "{1} waits", PHRASE(name_token(progress->waiting_token)))
                 : SAY(&view->words, "Tokens {1} of 4", NUMBER(count)));
}

static void show_welcome(ViewBuilder *view) {
    view_add_document(
        view, "welcome", TEXT("Gran's games cabinet"),
        TEXT("Six games for one, and none takes more than a minute. Wins lift each from Easy to "
             "Hard. Even a loss brings a token and some growth. Tokens help in one trial, and "
             "growth buys hints that stay."));
}

static void show_record(const escape_ladder_progress *progress, ViewBuilder *view) {
    Words *words = &view->words;
    Sheet sheet = add_sheet(view, "record", TEXT("So far"));
    add_line(sheet, "played", 0, SAY(words, "Trials played: {1}", NUMBER(progress->trial_count)));
    add_line(sheet, "whole", 0,
             SAY(words,
                 progress->fragments < ESCAPE_KEEPSAKE_FRAGMENTS
                     ? TEXT("Wins at Medium and Hard earn fragments. Nine make a keepsake.")
                     : TEXT("Keepsakes: {1}. They hang in the Nook, as jigsaws."),
                 NUMBER(progress->fragments / ESCAPE_KEEPSAKE_FRAGMENTS)));
    add_line(sheet, "next", 0,
             progress->waiting_token != ESCAPE_TOKEN_NONE
                 ? SAY(words, "{1} is waiting. Open a case to spend or discard a token.",
                       PHRASE(name_token(progress->waiting_token)))
                 : SAY(words, "Next token: {1}. {2}", PHRASE(name_token(progress->next_token)),
                       PHRASE(describe_token(progress->next_token, NULL))));
}

void cabinet_show(const Trials *game, ViewBuilder *view) {
    escape_ladder_progress progress = progress_of(game);
    trials_show_brief(view, TEXT("Choose a game from the cabinet."));

    view->region = ESCAPE_REGION_STAGE;
    view_add_backdrop(view, "parlour", TEXT("The parlour"));
    show_cases(game, view);
    show_keepsake(game, progress.fragments, view);
    add_plant(view, progress.growth, (escape_point){380, 562});
    add_sign(view, "grown", (escape_point){280, 500},
             SAY(&view->words, "Growth {1}", NUMBER(progress.growth)));
    show_tokens(&progress, view);

    view->region = ESCAPE_REGION_DOCUMENTS;
    if (progress.trial_count == 0) {
        show_welcome(view);
    } else {
        show_record(&progress, view);
    }
}

escape_result cabinet_act(Trials *game, const Move *move) {
    if (move_is(move, "keepsake")) {
        uint32_t count = count_keepsakes_to_see(progress_of(game).fragments);
        game->keepsakes_back = (uint8_t)((game->keepsakes_back + 1U) % count);
        return ESCAPE_OK;
    }
    game->kind = (uint8_t)move->index;
    trials_go_to(game, SCENE_PREPARING);
    tell(&game->events, &OPENS, NO_DETAIL);
    return ESCAPE_OK;
}
