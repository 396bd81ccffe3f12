/* Photographs. One keeps the taker's seat and the board, and becomes a view again when opened. */
#include "story/state.h"

static const Cue TAKEN = {"photo_taken", CUE_TOLD, ESCAPE_TONE_SILVER,
                          TEXT("Click! {1} used the camera: photo {2}.")};

static const char *const PEN_NAMES[] = {TEXT("Red pen"), TEXT("Highlighter"), TEXT("Eraser")};

static void take_photo(Story *game, int seat) {
    game->photos[game->photo_count++] = (Photo){.board = game->board,
                                                .taken_ms = game->played_ms,
                                                .taker = (uint8_t)seat,
                                                .is_of_room = game->phase == ESCAPE_PHASE_EXPLORING,
                                                .subject = game->players[seat].looking_at};
    tell_both(game, &TAKEN, seat, NUMBER(game->photo_count));
}

static void erase(Story *game, int photo, const escape_point *points, uint32_t count) {
    if (game->has_ink) {
        ink_erase(game->ink, photo, points, count);
    }
}

static escape_result draw(Story *game, const Player *player, const Move *move) {
    uint8_t photo = (uint8_t)(player->open_photo - 1);
    if (player->pen == PEN_ERASER) {
        erase(game, photo, move->points, move->point_count);
        return ESCAPE_OK;
    }
    if (!game->has_ink) {
        return ESCAPE_NEEDS_MEMORY;
    }
    return ink_draw(game->ink, (Stroke){(uint16_t)move->point_count, photo, player->pen},
                    move->points);
}

escape_result album_act(Story *game, const Move *move) {
    Player *player = &game->players[move->seat];
    if (move_is(move, "canvas")) {
        return draw(game, player, move);
    }
    if (move_is(move, "tools.photo")) {
        take_photo(game, move->seat);
    } else if (move_is(move, "photo")) {
        player->open_photo = (uint8_t)(move->index + 1);
    } else if (move_is(move, "album.pen")) {
        player->pen = (uint8_t)move->value;
    } else if (move_is(move, "album.clear")) {
        erase(game, player->open_photo - 1, NULL, 0);
    } else {
        player->open_photo = 0;
    }
    return ESCAPE_OK;
}

void album_show_camera(const Story *game, ViewBuilder *view) {
    bool has_film = game->photo_count < PHOTO_LIMIT;
    view_add(view, &(Part){.kind = "tools.photo",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Camera"),
                           .text = has_film ? TEXT("Photograph what you see, for the album.")
                                            : TEXT("The film is used up: ten photos to a room."),
                           .art = "icon_camera",
                           .key = 'c',
                           .verbs = has_film ? CAN(PRESS) : 0});
}

static const char *caption_of(const Story *game, int index, Words *words) {
    const Photo *photo = &game->photos[index];
    return SAY(words, "Photo {1}, by {2} at {3}", NUMBER(index + 1),
               VERBATIM(name_of(game, photo->taker)), DURATION(photo->taken_ms));
}

/* What it is of, as a name and a picture. A puzzle has the picture of the thing that leads to it,
 * which gives nothing away. */
static Part subject_of(const Photo *photo) {
    const escape_puzzle *puzzle = photo->board.puzzle;
    Whereabouts scene = whereabouts_of(puzzle);
    const Room *room = room_at(scene.room);
    if (photo->is_of_room) {
        return photo->subject != 0 ? scene_thing(scene, photo->subject - 1)
                                   : (Part){.label = room->title, .art = "photo"};
    }
    const Thing *door = &room->things[room->chapters[scene.chapter].door];
    return (Part){.label = puzzle->title, .art = puzzle->is_own ? "photo" : door->art};
}

static bool is_drawn_on(const Story *game, int photo) {
    for (int stroke = 0; game->has_ink && stroke < game->ink->stroke_count; stroke++) {
        if (game->ink->strokes[stroke].photo == photo) {
            return true;
        }
    }
    return false;
}

void album_show_list(const Story *game, int seat, ViewBuilder *view) {
    for (int index = 0; index < game->photo_count; index++) {
        bool is_open = game->players[seat].open_photo == index + 1;
        Part subject = subject_of(&game->photos[index]);
        const char *text = is_drawn_on(game, index)
                               ? SAY(&view->words, "{1}, drawn on", PHRASE(subject.label))
                               : subject.label;
        view_add(view, &(Part){.kind = "photo",
                               .number = index + 1,
                               .role = ESCAPE_ROLE_BUTTON,
                               .label = caption_of(game, index, &view->words),
                               .text = text,
                               .art = subject.art,
                               .states = is_open ? ESCAPE_STATE_SELECTED : 0,
                               .verbs = CAN(PRESS)});
    }
}

/* A sharp picture of the clues would end the conversation, so it waits for the baseline time. */
static bool is_developing(const Story *game, const Photo *photo) {
    const Board *board = &game->board;
    return !photo->is_of_room && photo->board.puzzle == board->puzzle && !board->solved &&
           board->elapsed_ms < board->puzzle->baseline_ms;
}

static void show_developing(const Board *board, ViewBuilder *view) {
    int32_t baseline_ms = board->puzzle->baseline_ms;
    view_add_text(view, "album.developing", ESCAPE_TONE_PAPER,
                  TEXT("Its clues are still blurred, so describe them for now."));
    view_add(view, &(Part){.kind = "album.countdown",
                           .role = ESCAPE_ROLE_CLOCK,
                           .label = TEXT("The photo clears in"),
                           .value = baseline_ms / SECOND_MS,
                           .maximum = baseline_ms / SECOND_MS,
                           .tone = ESCAPE_TONE_PAPER});
    view->clock_ms = board->elapsed_ms;
    view_run_value(view, 0, baseline_ms, 0);
}

static void show_drawing_tools(const Story *game, int seat, ViewBuilder *view) {
    const Player *player = &game->players[seat];
    int index = player->open_photo - 1;
    view_add_heading(view, "album.caption", caption_of(game, index, &view->words));
    if (is_developing(game, &game->photos[index])) {
        show_developing(&game->board, view);
    }
    view_add(view, &(Part){.kind = "album.close",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Close the photo"),
                           .key = 'x',
                           .verbs = CAN(PRESS)});
    view_add(view, &(Part){.kind = "album.pen",
                           .role = ESCAPE_ROLE_CHOICE,
                           .label = TEXT("Tool"),
                           .text = PEN_NAMES[player->pen],
                           .value = player->pen,
                           .maximum = PEN_ERASER,
                           .verbs = CAN_TURN});
    view_add(view, &(Part){.kind = "album.clear",
                           .role = ESCAPE_ROLE_BUTTON,
                           .label = TEXT("Clear all drawing"),
                           .text = TEXT("Wipe off all that you have both drawn on this photo?"),
                           .states = ESCAPE_STATE_COSTLY,
                           .verbs = CAN(PRESS)});
}

static void show_as_taken(const Story *game, const Photo *photo, void (*show)(const Look *look),
                          ViewBuilder *view) {
    Look look = board_look(&photo->board, &game->terms, photo->taker,
                           name_of(game, 1 - photo->taker), view);
    view->frozen = true;
    view->blurred = is_developing(game, photo);
    show(&look);
    view->blurred = false;
    view->frozen = is_stopped(game);
}

static void show_room_as_taken(const Photo *photo, ViewBuilder *view) {
    Whereabouts scene = whereabouts_of(photo->board.puzzle);
    scene_show_backdrop(scene, view);
    for (int thing = 0; thing < room_at(scene.room)->thing_count; thing++) {
        Part part = scene_thing(scene, thing);
        view_add(view, &part);
    }
}

void album_show_photo(const Story *game, int seat, ViewBuilder *view) {
    int index = game->players[seat].open_photo - 1;
    const Photo *photo = &game->photos[index];

    view->region = ESCAPE_REGION_STAGE;
    if (photo->is_of_room) {
        show_room_as_taken(photo, view);
    } else {
        show_as_taken(game, photo, board_show_stage, view);
    }
    view_add(view, &(Part){.kind = "canvas",
                           .role = ESCAPE_ROLE_CANVAS,
                           .label = TEXT("Draw on the photograph"),
                           .box = {0, 0, ESCAPE_STAGE_SIZE, ESCAPE_STAGE_SIZE},
                           .states = ESCAPE_STATE_PRIMARY,
                           .verbs = CAN(DRAW)});
    if (game->has_ink) {
        ink_show(game->ink, index, view);
    }

    view->region = ESCAPE_REGION_DOCUMENTS;
    show_drawing_tools(game, seat, view);
    if (!photo->is_of_room) {
        show_as_taken(game, photo, photo->board.puzzle->show_documents, view);
    } else if (photo->subject != 0) {
        scene_show_story(whereabouts_of(photo->board.puzzle), photo->subject - 1, view);
    }
}
