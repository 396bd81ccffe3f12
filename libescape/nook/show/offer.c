/* Before a jigsaw is begun: its picture with the cut drawn on it, and the choice of how many. */
#include "nook/play/cues.h"
#include "nook/show/show.h"

static void show_bests(const Nook *game, ViewBuilder *view) {
    const Design *offer = &game->offer;
    int size = size_for(offer->piece_count);
    const Times *times = &game->profile.times[offer->has_rotation][size];
    Words *words = &view->words;
    Sheet sheet = add_sheet(view, "bests", TEXT("For three stars"));
    add_line(
        sheet, "par", 0,
        game->flow.offers_practice
            ? TEXT("Miss no more than one try in five. Practice is not timed, and earns nothing.")
            : SAY(words, "Miss no more than one try in five, and finish within {1}.",
                  DURATION(allowed_ms(game, offer))));
    if (SIZES[size] != offer->piece_count || times->bests_ms[0] == 0) {
        return;
    }
    WRITE(words, "Your best: {1}", DURATION(times->bests_ms[0]));
    for (int rank = 1; rank < BEST_COUNT && times->bests_ms[rank] != 0; rank++) {
        WRITE(words, ", then {1}", DURATION(times->bests_ms[rank]));
    }
    words_append(words, ".");
    add_line(sheet, "best", 0, words_finish(words));
}

static void show_choices(const Nook *game, ViewBuilder *view) {
    const Design *offer = &game->offer;
    view_add(view,
             &(Part){.kind = "size",
                     .role = ESCAPE_ROLE_CHOICE,
                     .label = TEXT("Size"),
                     .text = SAY(&view->words, "{1} pieces", NUMBER(offer->piece_count)),
                     .value = size_for(offer->piece_count),
                     .maximum = has_option(game, OPTION_SIMPLIFIED)
                                    ? size_for((int)greatest(offer->piece_count, SIMPLIFIED_PIECES))
                                    : SIZE_COUNT - 1,
                     .key = 's',
                     .verbs = CAN_TURN});
    Part toggle = {.kind = "rotation",
                   .role = ESCAPE_ROLE_TOGGLE,
                   .label = TEXT("Turned pieces"),
                   .value = offer->has_rotation,
                   .maximum = 1,
                   .key = 't',
                   .verbs = CAN_TOGGLE};
    view_add(view, &toggle);
    toggle.kind = "practice";
    toggle.label = TEXT("Practice");
    toggle.value = game->flow.offers_practice;
    toggle.key = 'p';
    view_add(view, &toggle);
}

static void show_missing_photo(ViewBuilder *view) {
    show_brief(view, TEXT("This challenge is of a photo. Ask your friend for it, and choose it."));
    view->region = ESCAPE_REGION_STAGE;
    view_add_backdrop(view, "nook", TEXT("A window seat"));
    Part camera = plain_button("host.photo", TEXT("Choose the photo"), '4', true);
    camera.art = "nook_camera";
    camera.box = (Box){275, 250, 450, 300};
    camera.states = ESCAPE_STATE_PRIMARY;
    view_add(view, &camera);
    view->region = ESCAPE_REGION_DOCUMENTS;
    offer_button(view, "leave", TEXT("Back to the shelf"), 'b');
}

void offer_show(const Nook *game, ViewBuilder *view) {
    if (!has_table(game)) {
        show_missing_photo(view);
        return;
    }
    show_brief(view, TEXT("Choose how many pieces, and begin."));
    show_table_node(game, view,
                    SAY(&view->words, "{1}, cut {2} across and {3} down.",
                        PHRASE(design_title(&game->offer)), NUMBER(game->offered_cut.columns),
                        NUMBER(game->offered_cut.rows)));
    view->region = ESCAPE_REGION_DOCUMENTS;
    show_choices(game, view);
    Part begin = dealing_button(game, "begin", TEXT("Begin"), 'g');
    begin.states |= ESCAPE_STATE_PRIMARY;
    view_add(view, &begin);
    offer_button(view, "leave", TEXT("Back to the shelf"), 'b');
    show_bests(game, view);
}

escape_result offer_act(Nook *game, const Move *move) {
    Design design = game->offer;
    if (move_is(move, "begin")) {
        flow_deal(game, design);
        game->flow.is_practice = game->flow.offers_practice;
        game->flow.is_unfinished = true;
        flow_go_to(game, SCENE_TABLE);
        cue(game, CUE_TRAY_SORTED);
        return ESCAPE_OK;
    }
    if (move_is(move, "size")) {
        design.piece_count = SIZES[move->value];
    } else if (move_is(move, "rotation")) {
        design.has_rotation = move->value == 1;
    } else {
        game->flow.offers_practice = move->value == 1;
    }
    flow_offer(game, design);
    return ESCAPE_OK;
}
