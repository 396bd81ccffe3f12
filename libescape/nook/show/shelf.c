/* The home screen: a shelf of three pictures, a place for a photo, and the player's record. */
#include "nook/play/cues.h"
#include "nook/show/show.h"

enum {
    PLATE_WIDTH = 400,
    PLATE_HEIGHT = 62,
    PADLOCK_SIDE = 150
};

static const Grid PICTURE_CELLS = {{25, 30, 450, 300}, 2, 500, 395};
static const Grid KEEPSAKE_CELLS = {{62, 10, 375, 375}, 2, 500, 395};

static void add_plate(ViewBuilder *view, int place, const char *label) {
    Box cell = grid_box(&PICTURE_CELLS, place);
    escape_point centre = {box_centre(cell).x,
                           (int16_t)(cell.y + cell.height + 8 + PLATE_HEIGHT / 2)};
    view_add(view, &(Part){.kind = "plate",
                           .number = place + 1,
                           .role = ESCAPE_ROLE_TEXT,
                           .label = label,
                           .art = "nook_plate",
                           .box = box_around(centre, PLATE_WIDTH, PLATE_HEIGHT),
                           .states = ESCAPE_STATE_SCENERY});
}

static Part picture_part(const Nook *game, int picture, Words *words) {
    const Profile *profile = &game->profile;
    const Picture *about = &PICTURES[picture];
    int place = picture % SHELF_PICTURES;
    bool is_keepsake = picture >= FIRST_KEEPSAKE_PICTURE;
    Part part = plain_button("picture", about->title, (char)('1' + place), true);
    part.number = place + 1;
    part.art = about->art;
    part.box = grid_box(is_keepsake ? &KEEPSAKE_CELLS : &PICTURE_CELLS, place);
    if (profile_has_picture(profile, picture)) {
        part.states = place == 0 ? ESCAPE_STATE_PRIMARY : 0;
        part.text = has_bit(profile->finished_pictures, picture) ? TEXT("Finished before.") : NULL;
    } else if (is_keepsake) {
        part.verbs = 0;
        part.text = TEXT("Gather its nine fragments in Trials.");
    } else if (profile->acorns >= about->price) {
        part.states = ESCAPE_STATE_COSTLY;
        part.text = SAY(words, "Open it for {1} acorns?", NUMBER(about->price));
    } else {
        part.verbs = 0;
        part.text =
            picture >= FIRST_ROOM_PICTURE
                ? SAY(words, "It takes {1} acorns, or finishing this room in the Story.",
                      NUMBER(about->price))
                : SAY(words, "It takes {1} acorns. Every jigsaw earns some.", NUMBER(about->price));
    }
    return part;
}

static void show_picture(const Nook *game, int picture, ViewBuilder *view) {
    Words *words = &view->words;
    Part part = picture_part(game, picture, words);
    view_add(view, &part);
    Part over = {.kind = "frame",
                 .number = part.number,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = TEXT("A frame"),
                 .art = "nook_frame",
                 .box = part.box,
                 .states = ESCAPE_STATE_SCENERY};
    if (picture < FIRST_KEEPSAKE_PICTURE) {
        view_add(view, &over);
    }
    if (!profile_has_picture(&game->profile, picture)) {
        over.kind = "padlock";
        over.label = TEXT("A padlock");
        over.art = "nook_padlock";
        over.box = box_around(box_centre(part.box), PADLOCK_SIDE, PADLOCK_SIDE);
        if (picture < FIRST_KEEPSAKE_PICTURE) {
            words_append_number(words, PICTURES[picture].price);
            over.glyph = words_finish(words);
        }
        view_add(view, &over);
    }
    add_plate(view, part.number - 1, PICTURES[picture].title);
}

static void show_stage(const Nook *game, ViewBuilder *view) {
    view->region = ESCAPE_REGION_STAGE;
    view_add_backdrop(view, "nook", TEXT("A window seat"));
    for (int place = 0; place < SHELF_PICTURES; place++) {
        show_picture(game, game->flow.shelf * SHELF_PICTURES + place, view);
    }
    Part camera = plain_button("host.photo", TEXT("A photo of your own"), '4', true);
    camera.art = "nook_camera";
    camera.box = grid_box(&PICTURE_CELLS, SHELF_PICTURES);
    view_add(view, &camera);
    add_plate(view, SHELF_PICTURES, camera.label);
    view_add(view, &(Part){.kind = "shelf",
                           .role = ESCAPE_ROLE_CHOICE,
                           .label = TEXT("Shelf"),
                           .text = SHELF_NAMES[game->flow.shelf],
                           .art = "nook_shelf",
                           .value = game->flow.shelf,
                           .maximum = SHELF_COUNT - 1,
                           .box = WIDE_CONTROL_AT(200),
                           .key = 's',
                           .verbs = CAN_TURN});
}

static void show_record(const Profile *profile, ViewBuilder *view) {
    Words *words = &view->words;
    int level = level_at(profile->experience);
    Sheet sheet = add_sheet(view, "record", TEXT("So far"));
    add_line(sheet, "finished", 0,
             SAY(words,
                 profile->finished_count == 1 ? TEXT("One jigsaw, of {2} pieces, in {3}.")
                                              : TEXT("{1} jigsaws, and {2} pieces, in {3}."),
                 NUMBER(profile->finished_count), NUMBER(profile->piece_count),
                 DURATION((int64_t)profile->played_seconds * SECOND_MS)));
    add_line(sheet, "longest", 0,
             SAY(words, "Your best run is {1} in a row.", NUMBER(profile->best_streak)));
    add_line(sheet, "experience", 0,
             SAY(words, "Another {1} experience makes level {2}.",
                 NUMBER(experience_for(level + 1) - profile->experience), NUMBER(level + 1)));
}

/* Those that are won, and the next that is not. */
static void show_achievements(const Profile *profile, ViewBuilder *view) {
    Sheet sheet = add_sheet(view, "achievements", TEXT("Achievements"));
    int next = ACHIEVEMENT_COUNT;
    for (int achievement = 0; achievement < ACHIEVEMENT_COUNT; achievement++) {
        const AchievementInfo *about = &ACHIEVEMENTS[achievement];
        if (has_bit(profile->achievements, achievement)) {
            add_line(sheet, "won", achievement + 1, about->title);
        } else {
            next = (int)least(next, achievement);
        }
    }
    if (next < ACHIEVEMENT_COUNT) {
        add_line(sheet, "next", 0,
                 SAY(&view->words, "To try: {1}", PHRASE(ACHIEVEMENTS[next].deed)));
    }
}

void shelf_show(const Nook *game, ViewBuilder *view) {
    show_brief(view, TEXT("Choose a picture, or bring a photo of your own."));
    show_stage(game, view);

    view->region = ESCAPE_REGION_DOCUMENTS;
    if (game->flow.is_unfinished) {
        offer_button(view, "resume",
                     SAY(&view->words, "Go on: {1}, {2} of {3}",
                         PHRASE(design_title(&game->design)), NUMBER(game->layout.placed_count),
                         NUMBER(game->cut.piece_count)),
                     'g');
    }
    offer_button(view, "code", TEXT("Take up a challenge"), 'c');
    offer_button(view, "options", TEXT("Ways to play"), 'o');
    Part lesson = dealing_button(game, "lesson", TEXT("Show me how"), 'l');
    /* The lesson needs the table, so there is another way to be reminded. */
    if (lesson.states == ESCAPE_STATE_COSTLY) {
        offer_button(view, "help", TEXT("How to play"), 'w');
    }
    view_add(view, &lesson);
    if (game->profile.finished_count > 0) {
        show_record(&game->profile, view);
    }
    show_achievements(&game->profile, view);
}

static void take_down(Nook *game, int picture) {
    Profile *profile = &game->profile;
    if (!profile_has_picture(profile, picture)) {
        profile->acorns -= PICTURES[picture].price;
        profile->opened_pictures |= 1U << picture;
        cue(game, CUE_PICTURE_OPENED)->detail = PHRASE(PICTURES[picture].title);
    }
    flow_offer(game, flow_design_for(game, picture, picture_aspect(picture)));
}

escape_result shelf_act(Nook *game, const Move *move) {
    if (move_is(move, "shelf")) {
        game->flow.shelf = (uint8_t)move->value;
    } else if (move_is(move, "picture")) {
        take_down(game, game->flow.shelf * SHELF_PICTURES + move->index);
    } else if (move_is(move, "resume")) {
        flow_go_to(game, SCENE_TABLE);
    } else {
        flow_open(game, DIALOG_CODE);
    }
    return ESCAPE_OK;
}
