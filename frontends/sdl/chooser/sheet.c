/* The chooser's card: a page of folders and files, between two rows of buttons. */
#include "sdl/screen/screen.h"

enum {
    TILE_REMS = 8,
    WIDEST_REMS = 46,
    TALLEST_REMS = 38
};

static void draw_button(Desk *desk, Area area, Browsing browsing, const char *label,
                        bool is_usable) {
    area = area_inset(area, points(desk, 3), 0);
    Target *target = targets_add(desk, area, COMMAND_BROWSE, browsing, label);
    float opacity = desk->canvas->opacity;
    target->is_stop = is_usable;
    desk->canvas->opacity *= is_usable ? 1 : 0.35F;
    part_key(desk, target, label, 1.05F, false);
    desk->canvas->opacity = opacity;
}

static void draw_folder(Desk *desk, Area room) {
    float width = fminf(room.width * 0.56F, room.height * 0.9F);
    Area body = area_about(area_centre(room), width, width * 0.72F);
    Plate back = {GOLD, .corner = rems(desk, 0.25F)};
    Plate front = {BRIGHT_GOLD, BRASS, .corner = back.corner};
    shape_plate(desk->canvas, (Area){body.x, body.y, width * 0.42F, width * 0.3F}, back,
                (Manner){0});
    cut_top(&body, width * 0.1F);
    shape_plate(desk->canvas, body, back, (Manner){0});
    cut_top(&body, width * 0.09F);
    shape_plate(desk->canvas, body, front, (Manner){0});
}

/* A gramophone record. */
static void draw_song(Desk *desk, Area room) {
    static const struct {
        float share;
        Colour fill;
    } DISCS[] = {{1, BLACK}, {0.82F, DEEP}, {0.62F, BLACK}, {0.38F, BRASS}, {0.07F, INK}};
    for (int index = 0; index < COUNT_OF(DISCS); index++) {
        float side = 2 * roundf(fminf(room.width, room.height) * 0.46F * DISCS[index].share);
        shape_plate(desk->canvas, area_about(area_centre(room), side, side),
                    (Plate){DISCS[index].fill, .edge = LINE, .corner = side}, (Manner){0});
    }
}

static void draw_photo(Desk *desk, Entry *entry, Area room) {
    previews_want(&desk->chooser, desk->canvas, entry, (Size){room.width, room.height});
    if (entry->preview == NULL) {
        part_icon(desk, "icon_picture", area_centre(room), FAINT);
        return;
    }
    Size size = {(float)entry->preview->width, (float)entry->preview->height};
    float scale = fminf(fminf(room.width / size.width, room.height / size.height), 1);
    canvas_copy(desk->canvas, entry->preview, NULL,
                area_about(area_centre(room), size.width * scale, size.height * scale),
                (Manner){0});
}

static void draw_entry(Desk *desk, int index, Area area) {
    Entry *entry = g_ptr_array_index(desk->chooser.entries, index);
    const Target *target = targets_add(desk, area, COMMAND_BROWSE, index, entry->name);
    Plate plate = {WELL, .edge = target_is_hovered(desk, target) ? BRIGHT_GOLD : LINE,
                   .corner = corner_of(desk)};
    shape_plate(desk->canvas, area, plate, (Manner){0});
    area = area_inset(area, rems(desk, 0.4F), rems(desk, 0.3F));
    Type type = {rems(desk, 0.88F), CREAM, .style = TEXT_CENTRED | TEXT_ONE_LINE};
    char *line = g_strdelimit(g_strdup(entry->name), "\n\r", ' ');
    text_draw_within(desk->canvas, line, type, cut_bottom(&area, rems(desk, 1.3F)));
    g_free(line);
    if (entry->is_folder) {
        draw_folder(desk, area);
    } else if (desk->chooser.kind == MEDIA_SONG) {
        draw_song(desk, area);
    } else {
        draw_photo(desk, entry, area);
    }
}

static void draw_entries(Desk *desk, Area room) {
    Chooser *chooser = &desk->chooser;
    int columns = (int)fmaxf(room.width / rems(desk, TILE_REMS), 1);
    int rows = (int)fmaxf(room.height / rems(desk, TILE_REMS - 1), 1);
    Size pitch = {floorf(room.width / (float)columns), floorf(room.height / (float)rows)};
    chooser->page_size = columns * rows;
    chooser->first -= chooser->first % chooser->page_size;
    int count = MIN((int)chooser->entries->len - chooser->first, chooser->page_size);
    for (int place = 0; place < count; place++) {
        int row = place / columns;
        Area tile = {room.x + (float)(place % columns) * pitch.width,
                     room.y + (float)row * pitch.height, pitch.width, pitch.height};
        draw_entry(desk, chooser->first + place,
                   area_inset(tile, points(desk, 3), points(desk, 3)));
    }
    if (count == 0) {
        text_draw_within(desk->canvas,
                         chooser->problem != NULL ? chooser->problem : chooser_quest(chooser)->none,
                         (Type){rems(desk, 1.1F), FAINT, .style = TEXT_CENTRED | TEXT_ITALIC},
                         room);
    }
}

static void draw_places(Desk *desk, Area row) {
    const Chooser *chooser = &desk->chooser;
    float width = roundf(fminf(rems(desk, 6), row.width / 5));
    draw_button(desk, cut_left(&row, width), BROWSING_UP, "Up", strcmp(chooser->folder, "/") != 0);
    Area places = cut_right(&row, 2 * width);
    draw_button(desk, cut_left(&places, width), BROWSING_USUAL, chooser_quest(chooser)->usual_name,
                true);
    draw_button(desk, places, BROWSING_HOME, "Home", true);
    char *name = g_strdelimit(g_filename_display_basename(chooser->folder), "\n\r", ' ');
    text_draw_within(desk->canvas, name,
                     (Type){rems(desk, 1.15F), PARCHMENT, .style = TEXT_ONE_LINE},
                     area_inset(row, rems(desk, 0.6F), 0));
    g_free(name);
}

static void draw_paging(Desk *desk, Area row) {
    const Chooser *chooser = &desk->chooser;
    int page = chooser->first / chooser->page_size + 1;
    int page_count = ((int)chooser->entries->len + chooser->page_size - 1) / chooser->page_size;
    float width = roundf(fminf(rems(desk, 6), row.width / 4));
    if (page_count > 1) {
        char words[32];
        g_snprintf(words, sizeof words, "%d of %d", page, page_count);
        draw_button(desk, cut_left(&row, width), BROWSING_BACK, "Previous", page > 1);
        text_draw_within(desk->canvas, words, (Type){rems(desk, 1), FAINT, .style = TEXT_CENTRED},
                         cut_left(&row, width));
        draw_button(desk, cut_left(&row, width), BROWSING_ON, "Next", page < page_count);
    }
    draw_button(desk, cut_right(&row, width), BROWSING_CLOSE, "Close", true);
}

void chooser_draw(Desk *desk) {
    Area room = area_inset(desk->screen, rems(desk, 0.7F), rems(desk, 0.7F));
    Area card = area_about(area_centre(room), roundf(fminf(room.width, rems(desk, WIDEST_REMS))),
                           roundf(fminf(room.height, rems(desk, TALLEST_REMS))));
    Area inside = card_draw_ground(desk, card, SOLID_PANEL);
    float gap = roundf(rems(desk, 0.4F));
    Type title = {rems(desk, 1.7F), BRIGHT_GOLD, .style = TEXT_CENTRED, .leading = 1.1F};
    Type aside = type_aside(desk);
    aside.style |= TEXT_CENTRED;
    const Quest *quest = chooser_quest(&desk->chooser);
    cut_top(&inside, text_draw(desk->canvas, quest->title, title, inside));
    cut_top(&inside, text_draw(desk->canvas, quest->advice, aside, inside) + gap);
    Area places = cut_top(&inside, touch_size(desk));
    Area paging = cut_bottom(&inside, touch_size(desk));
    /* The files come first, for the focus and for a switch. */
    draw_entries(desk, area_inset(inside, 0, gap));
    draw_paging(desk, paging);
    draw_places(desk, places);
}
