/* Putting the view together, and passing each move to its scene. */
#include "nook/input/input.h"
#include "nook/show/show.h"

Part plain_button(const char *kind, const char *label, char key, bool can_press) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_BUTTON,
                  .label = label,
                  .key = key,
                  .verbs = can_press ? CAN(PRESS) : 0};
}

void offer_button(ViewBuilder *view, const char *kind, const char *label, char key) {
    Part part = plain_button(kind, label, key, true);
    view_add(view, &part);
}

Part dealing_button(const Nook *game, const char *kind, const char *label, char key) {
    Part part = plain_button(kind, label, key, true);
    if (game->flow.is_unfinished && !game->flow.is_lesson && game->history.length.count > 0) {
        part.states = ESCAPE_STATE_COSTLY;
        part.text = TEXT("Break up your unfinished jigsaw, and put it back in its box?");
    }
    return part;
}

void show_brief(ViewBuilder *view, const char *brief) {
    view->region = ESCAPE_REGION_BRIEF;
    view_add_text(view, "brief", ESCAPE_TONE_PLAIN, brief);
}

/* It takes input even under a dialog, since its size may change at any time. */
void show_table_node(const Nook *game, ViewBuilder *view, const char *status) {
    bool is_played = game->flow.scene == SCENE_TABLE && game->flow.dialog == DIALOG_NONE;
    bool can_cancel = is_played && !scan_is_on(game) &&
                      (current_piece(game) != NO_PIECE || game->focus.shows_map);
    bool was_frozen = view->frozen;
    view->region = ESCAPE_REGION_STAGE;
    view->frozen = false;
    view_add(view,
             &(Part){.kind = "table",
                     .role = ESCAPE_ROLE_TABLE,
                     .label = TEXT("The jigsaw table"),
                     .text = status,
                     .art = game->flow.scene >= SCENE_FINALE ? "nook_table_hushed" : "nook_table",
                     .box = {0, 0, ESCAPE_STAGE_SIZE, ESCAPE_STAGE_SIZE},
                     .states = (is_played ? ESCAPE_STATE_PRIMARY : ESCAPE_STATE_SCENERY) |
                               (can_cancel ? ESCAPE_STATE_SELECTED : 0),
                     .verbs = CAN(INPUT)});
    view->frozen = was_frozen;
}

static void show_header(const Nook *game, ViewBuilder *view) {
    Words *words = &view->words;
    view->region = ESCAPE_REGION_HEADER;
    if (game->flow.scene >= SCENE_TABLE) {
        view_add_heading(view, "title", design_title(&game->design));
        view_add_text(view, "placed", ESCAPE_TONE_GREEN,
                      SAY(words, "{1} of {2}", NUMBER(game->layout.placed_count),
                          NUMBER(game->cut.piece_count)));
        view_add_text(view, "score", ESCAPE_TONE_GOLD,
                      SAY(words, "Score {1}", NUMBER(game->tally.score)));
        return;
    }
    view_add_heading(view, "title",
                     game->flow.scene == SCENE_OFFER ? design_title(&game->offer) : TEXT("Nook"));
    if (game->flow.scene != SCENE_WELCOME) {
        view_add_text(view, "level", ESCAPE_TONE_GREEN,
                      SAY(words, "Level {1}", NUMBER(level_at(game->profile.experience))));
        view_add_text(view, "acorns", ESCAPE_TONE_AMBER,
                      SAY(words, "Acorns {1}", NUMBER(game->profile.acorns)));
    }
}

static void show_welcome(const Nook *game, ViewBuilder *view) {
    show_brief(view, TEXT("A quiet corner, and a jigsaw that wants to be finished."));
    show_table_node(game, view, TEXT("Four pieces drift round a soft glow."));
    view->region = ESCAPE_REGION_DOCUMENTS;
    view_add_document(view, "welcome", TEXT("Welcome to the Nook"),
                      TEXT("The pieces here are magnetic: bring one near its place, and it leans "
                           "in. Nothing can be lost, and nothing is ever too late."));
    Part lesson = plain_button("lesson", TEXT("Show me how"), 's', true);
    lesson.states = ESCAPE_STATE_PRIMARY;
    view_add(view, &lesson);
    offer_button(view, "leave", TEXT("Straight to the pictures"), 'p');
    offer_button(view, "options", TEXT("Ways to play"), 'o');
}

void nook_show(const escape_game *head, int seat, ViewBuilder *view) {
    (void)seat;
    const Nook *game = (const Nook *)head;
    view->frozen = game->flow.dialog != DIALOG_NONE;
    show_header(game, view);
    switch ((Scene)game->flow.scene) {
    case SCENE_WELCOME:
        show_welcome(game, view);
        break;
    case SCENE_SHELF:
        shelf_show(game, view);
        break;
    case SCENE_OFFER:
        offer_show(game, view);
        break;
    case SCENE_TABLE:
    case SCENE_FINALE:
        table_show(game, view);
        break;
    case SCENE_REWARDS:
        rewards_show(game, view);
        break;
    }
    view->frozen = false;
    view->region = ESCAPE_REGION_DIALOG;
    dialog_show(game, view);
}

/* False for a move that is not one of those that several scenes offer. */
static bool act_anywhere(Nook *game, const Move *move) {
    if (move_is(move, "leave")) {
        flow_go_to(game, SCENE_SHELF);
    } else if (move_is(move, "options")) {
        flow_open(game, DIALOG_OPTIONS);
    } else if (move_is(move, "help")) {
        flow_open(game, DIALOG_HELP);
    } else if (move_is(move, "lesson")) {
        flow_deal_lesson(game);
        flow_go_to(game, SCENE_TABLE);
    } else if (move_is(move, "again")) {
        Design design = game->design;
        design.seed = flow_next_seed(game);
        flow_offer(game, design);
    } else if (move_is(move, "new_picture")) {
        int picture = game->rewards.opened_picture - 1;
        flow_offer(game, flow_design_for(game, picture, picture_aspect(picture)));
    } else {
        return strncmp(move->kind, "host.", strlen("host.")) == 0;
    }
    return true;
}

escape_result nook_act(escape_game *head, const Move *move) {
    Nook *game = (Nook *)head;
    if (move->verb == ESCAPE_VERB_INPUT) {
        return input_take(game, move->value, move->point);
    }
    if (act_anywhere(game, move)) {
        return ESCAPE_OK;
    }
    if (game->flow.dialog != DIALOG_NONE) {
        return dialog_act(game, move);
    }
    if (game->flow.scene == SCENE_SHELF) {
        return shelf_act(game, move);
    }
    return game->flow.scene == SCENE_OFFER ? offer_act(game, move) : table_act(game, move);
}
