/* The whole screen: a page or the game, and over it a dialog. */
#include "sdl/screen/screen.h"

#include "sdl/stage/stage.h"

enum {
    VEIL_MS = 250
};

/* A page in the middle of a game keeps the chat and the menu within reach. */
static void draw_corner(Desk *desk) {
    const escape_node *menu = node_of(desk, "app.menu");
    bool has_chat = node_of(desk, "app.talk") != NULL;
    float touch = touch_size(desk);
    int count = has_chat + (menu != NULL) + 1;
    Area area = {rems(desk, 0.4F), rems(desk, 0.4F), (float)count * touch, touch};
    desk->targets.part = PART_TOOLS;
    shape_plate(desk->canvas, area, (Plate){PANEL, .corner = corner_of(desk)}, (Manner){0});
    if (has_chat) {
        Area chat = cut_left(&area, touch);
        part_icon_button(desk, targets_add(desk, chat, COMMAND_FLIP_DRAWER, DRAWER_CHAT, "Chat"),
                         "icon_chat");
        part_badge(desk, (Spot){area_centre(chat).x + rems(desk, 0.2F), chat.y},
                   desk->feedback.unread_count);
    }
    if (menu != NULL) {
        part_icon_button(desk,
                         targets_add_node(desk, cut_left(&area, touch), COMMAND_ACTIVATE, menu),
                         "icon_menu");
    }
    /* F1 is its key, and a switch has no use for it. */
    Target *keys = targets_add(desk, area, COMMAND_SHOW_KEYS, 0, "Keys");
    keys->is_stop = false;
    part_icon_button(desk, keys, "icon_keys");
}

static void draw_page(Desk *desk) {
    const escape_node *backdrop = art_backdrop(&desk->house->art, view_of(desk));
    bool tells = art_flag(&desk->house->art, backdrop->art, "tells");
    Area screen = desk->screen;
    Area room = cut_right(&screen, fminf(rems(desk, 34), screen.width * 0.54F));
    room = area_inset(room, 0, rems(desk, 0.8F));
    cut_left(&room, rems(desk, 1));
    cut_right(&room, fminf(rems(desk, 4), desk->screen.width * 0.04F));
    Area beside_card = {0, 0, card_column(desk, room).x, screen.height};

    Area frame = {0, 0, desk->screen.width * 0.68F, screen.height};
    scene_place(desk,
                tells ? area_about(area_centre(beside_card), frame.width, frame.height) : frame);
    bool is_ready = backdrop_draw(desk, backdrop, false);
    backdrop_draw(desk, backdrop, true);
    particles_draw(desk, true);
    scene_reveal(desk, key_of(backdrop->art), is_ready);

    if (tells) {
        montage_hang_low(desk, beside_card);
    } else {
        montage_hang(desk, beside_card);
    }
    bool has_own_picture = backdrop->id[0] != '\0';
    bool is_in_game = node_of(desk, "app.menu") != NULL;
    card_draw((Flow){desk, ESCAPE_REGION_MENU, .is_by_hand = has_own_picture, .tells = tells,
                     .pairs_up = has_own_picture && !is_in_game},
              SCROLLER_CARD, room);
    draw_corner(desk);
    if (is_in_game && desk->drawer != DRAWER_SHUT) {
        desk->drawer = DRAWER_CHAT;
        screen.width = within(desk->screen.width * 0.36F, points(desk, 270), rems(desk, 26));
        screen = cut_bottom(&screen, fminf(rems(desk, 24), screen.height - rems(desk, 3.6F)));
        drawer_draw(desk, area_inset(screen, rems(desk, 0.4F), rems(desk, 0.4F)));
    }
}

static void draw_veil(Desk *desk) {
    targets_clear(&desk->targets);
    float opacity = ease_in(desk->canvas, key_of("veil"), VEIL_MS);
    canvas_fill(desk->canvas, desk->screen, colour_thinned(0x0C0B16A8U, opacity));
}

static void draw_dialog(Desk *desk, const escape_node *first) {
    /* The game's own dialogs may last, as a pause does, and must not shut a player out of the menu.
     */
    bool offers_menu = node_of(desk, "app.menu") != NULL && !g_str_has_prefix(first->id, "app.");
    card_draw((Flow){desk, ESCAPE_REGION_DIALOG, .offers_menu = offers_menu}, SCROLLER_DIALOG,
              area_inset(desk->screen, rems(desk, 0.7F), rems(desk, 0.7F)));
}

void screen_draw(Desk *desk) {
    const escape_node *dialog = view_first_in(view_of(desk), ESCAPE_REGION_DIALOG);
    Area clip = canvas_clip(desk->canvas, desk->screen);
    particles_move(desk);
    if (view_has_region(view_of(desk), ESCAPE_REGION_MENU)) {
        draw_page(desk);
    } else if (nook_is_shown(desk)) {
        nook_draw(desk);
    } else {
        game_draw(desk);
    }
    particles_draw(desk, false);
    feedback_draw_wash(desk);
    if (desk->shows_keys) {
        draw_veil(desk);
        keys_draw(desk);
    } else if (chooser_is_open(&desk->chooser)) {
        draw_veil(desk);
        chooser_draw(desk);
    } else if (dialog != NULL) {
        draw_veil(desk);
        draw_dialog(desk, dialog);
    } else if (desk->shows_place_menu) {
        place_menu_draw(desk);
    }
    if (desk->drafts.is_spelling && !desk->shows_keys) {
        letters_draw(desk);
    }
    canvas_restore_clip(desk->canvas, clip);
}
