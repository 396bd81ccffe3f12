/* Nook's shelf. The stage's own cells would be too small for a picture, so its buttons are laid out
 * afresh, two to a row, with its choice under them. */
#include "terminal/terminal.h"

#include "common/pictures.h"

#include <stdlib.h>
#include <string.h>

enum {
    ACROSS = 2,
    DOTS = 4,
    KEY_COLUMNS = 3,
    WIDEST_SHARE_PERCENT = 150, /* of a picture's height */
    WORDING_BYTES = 256
};

void gallery_close(Gallery *gallery) {
    for (int index = 0; index < THUMBNAIL_LIMIT; index++) {
        free(gallery->thumbnails[index].bitmap.pixels);
    }
}

const Bitmap *gallery_thumbnail(Gallery *gallery, const char *art, Rect rect) {
    int width = rect.width * DOTS;
    int height = 2 * rect.height * DOTS;
    for (int index = 0; index < THUMBNAIL_LIMIT; index++) {
        const Thumbnail *kept = &gallery->thumbnails[index];
        if (strcmp(kept->art, art) == 0 && kept->bitmap.width == width &&
            kept->bitmap.height == height) {
            return &kept->bitmap;
        }
    }
    Thumbnail *made = &gallery->thumbnails[gallery->next];
    gallery->next = (gallery->next + 1) % THUMBNAIL_LIMIT;
    free(made->bitmap.pixels);
    snprintf(made->art, sizeof made->art, "%s", art);
    made->bitmap = picture_paint(art, width, height);
    return &made->bitmap;
}

static const escape_node *padlock_on(const escape_view *view, const escape_node *picture) {
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        if (strcmp(node->art, "nook_padlock") == 0 && node->x > picture->x &&
            node->x < picture->x + picture->width && node->y > picture->y &&
            node->y < picture->y + picture->height) {
            return node;
        }
    }
    return NULL;
}

static void draw_picture(Terminal *terminal, const escape_node *node, Rect rect) {
    const Bitmap *thumbnail = gallery_thumbnail(&terminal->gallery, node->art, rect);
    const escape_node *padlock = padlock_on(view_of(terminal), node);
    if (thumbnail->pixels != NULL) {
        screen_put_picture(rect, thumbnail);
    }
    if (padlock != NULL) {
        char wording[WORDING_BYTES];
        snprintf(wording, sizeof wording, padlock->glyph[0] != '\0' ? " %s acorns " : " Locked ",
                 padlock->glyph);
        screen_put_centred(rect_row(rect, rect.height / 2), run_of(wording),
                           (Style){.tone = ESCAPE_TONE_AMBER, .is_bold = true});
    }
}

static void draw_plate(Terminal *terminal, const escape_node *node, Rect line, const char *name) {
    bool has_focus = node == focused_node(terminal);
    Style style = {.tone = node->verbs != 0 ? ESCAPE_TONE_PAPER : ESCAPE_TONE_MUTED,
                   .ground = has_focus ? GROUND_FOCUS : GROUND_PANEL,
                   .is_bold = has_focus};
    screen_fill(line, " ", style);
    int margin = larger((line.width - run_width(run_of(name))) / 2, KEY_COLUMNS);
    screen_print(line.column + margin, line.row, name, line.width - margin, style);
    style.tone = ESCAPE_TONE_GOLD;
    screen_print(line.column, line.row, has_focus ? "▸" : " ", 1, style);
    screen_print(line.column + 1, line.row, (char[]){node->key, '\0'}, 1, style);
}

static void draw_button(Terminal *terminal, const escape_node *node, Rect cell) {
    int rows = cell.height - 2;
    int columns = smaller(2 * rows * WIDEST_SHARE_PERCENT / 100, cell.width - 2);
    rows = smaller(rows, (columns * 100 / WIDEST_SHARE_PERCENT + 1) / 2);
    Rect picture = {cell.column + (cell.width - columns) / 2, cell.row + cell.height - 1 - rows,
                    columns, rows};
    Rect plate = {picture.column, picture.row + rows, columns, 1};
    if (columns < run_width(run_of(node->label)) + KEY_COLUMNS) {
        plate = (Rect){cell.column + 1, plate.row, cell.width - 2, 1};
    }
    if (rows > 0) {
        draw_picture(terminal, node, picture);
        mouse_expect(terminal, picture, node->id, 0);
    }
    draw_plate(terminal, node, plate, node->label);
    mouse_expect(terminal, plate, node->id, 0);
}

static void draw_choice(Terminal *terminal, const escape_node *node, Rect line) {
    char wording[WORDING_BYTES];
    snprintf(wording, sizeof wording, "◂  %s  ▸", node->text);
    line = rect_inside(line, larger(line.width - 28, 0) / 2, 0);
    draw_plate(terminal, node, line, wording);
    mouse_expect(terminal, line, node->id, 0);
}

void gallery_draw(Terminal *terminal, Rect area) {
    const escape_view *view = view_of(terminal);
    int count = 0;
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        count += node->role == ESCAPE_ROLE_BUTTON;
    }
    int columns = larger(smaller(count, ACROSS), 1);
    int rows = larger((count + ACROSS - 1) / ACROSS, 1);
    int width = area.width / columns;
    int height = smaller((area.height - 2) / rows, width / 3 + 2);
    int top = area.row + (area.height - 2 - rows * height) / 2;
    int place = 0;
    FOR_EACH_IN(node, view, ESCAPE_REGION_STAGE) {
        if (node->role == ESCAPE_ROLE_BUTTON) {
            draw_button(terminal, node,
                        (Rect){area.column + place % ACROSS * width, top + place / ACROSS * height,
                               width, height});
            place++;
        } else if (node->role == ESCAPE_ROLE_CHOICE) {
            draw_choice(terminal, node,
                        (Rect){area.column, top + rows * height + 1, area.width, 1});
        }
    }
    terminal->stage = area;
}
