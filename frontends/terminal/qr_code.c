/* The invitation's QR code. At 80 by 24 it needs every row, so it has the screen to itself. */
#include "terminal/terminal.h"

#include <qrencode.h>
#include <stdio.h>
#include <string.h>

enum {
    QUIET_MODULES = 4, /* the light border that the standard asks for */
    LEAST_QUIET_MODULES = 2,
    GAP_COLUMNS = 2,
    LEAST_WORDS_COLUMNS = 16,
    MOST_WORDS_COLUMNS = 44,
    WORDING_BYTES = 1024
};

/* A cell is about twice as tall as it is wide. It holds two modules, one above the other; or, with
 * no half blocks, half of one. */
typedef struct Picture {
    const QRcode *code;
    bool has_halves;
    int quiet;
    Rect rect;
} Picture;

static void measure(Picture *picture, int quiet) {
    int side = picture->code->width + 2 * quiet;
    picture->quiet = quiet;
    picture->rect.width = picture->has_halves ? side : 2 * side;
    picture->rect.height = picture->has_halves ? (side + 1) / 2 : side;
}

/* If it does not fit, it is left at its least size. */
static bool fit(Picture *picture, Rect area) {
    for (int quiet = QUIET_MODULES; quiet >= LEAST_QUIET_MODULES; quiet--) {
        measure(picture, quiet);
        if (picture->rect.width <= area.width && picture->rect.height <= area.height) {
            return true;
        }
    }
    return false;
}

static bool is_dark(const Picture *picture, int across, int down) {
    int width = picture->code->width;
    across -= picture->quiet;
    down -= picture->quiet;
    return rect_holds((Rect){0, 0, width, width}, across, down) &&
           (picture->code->data[down * width + across] & 1) != 0;
}

static void draw_picture(const Picture *picture, bool is_swapped) {
    bool has_halves = picture->has_halves;
    for (int row = 0; row < picture->rect.height; row++) {
        for (int column = 0; column < picture->rect.width; column++) {
            int across = has_halves ? column : column / 2;
            bool is_top_dark = is_dark(picture, across, has_halves ? 2 * row : row);
            bool is_bottom_dark = is_dark(picture, across, has_halves ? 2 * row + 1 : row);
            screen_put_halves(picture->rect.column + column, picture->rect.row + row,
                              is_top_dark != is_swapped, is_bottom_dark != is_swapped);
        }
    }
}

static void write_words(Rect *rect, const char *text, Style style) {
    int used = screen_paragraph(*rect, text, style) + 1;
    rect->row += used;
    rect->height -= used;
}

static const char *keys_wording(void) {
    return screen_has_black_and_white()
               ? "Any key closes this."
               : "If the border is dark, press i. Any other key closes this.";
}

/* The invitation's first line says how far the link reaches. */
static void write_beside(const Terminal *terminal, const escape_node *node, Rect rect) {
    const escape_node *invitation = escape_view_find(view_of(terminal), "app.invitation");
    if (invitation != NULL) {
        char reach[WORDING_BYTES];
        snprintf(reach, sizeof reach, "%.*s", (int)strcspn(invitation->text, "\n"),
                 invitation->text);
        write_words(&rect, invitation->label, (Style){.tone = ESCAPE_TONE_GOLD, .is_bold = true});
        write_words(&rect, reach, (Style){.tone = ESCAPE_TONE_GOLD});
    }
    write_words(&rect, "Point a phone's camera at this.", (Style){.tone = ESCAPE_TONE_PAPER});
    write_words(&rect, node->text, (Style){.tone = ESCAPE_TONE_PLAIN});
    write_words(&rect, keys_wording(), (Style){.tone = ESCAPE_TONE_MUTED});
}

static void explain_misfit(const escape_node *node, Rect needed, Rect area) {
    char wording[WORDING_BYTES];
    snprintf(wording, sizeof wording,
             "This QR code needs a window of %d by %d. Make this one larger, or open its picture "
             "in a browser:\n\n%s/qr.svg\n\nAny key closes this.",
             needed.width, needed.height, node->text);
    screen_paragraph(rect_inside(area, 1, 1), wording, (Style){.tone = ESCAPE_TONE_AMBER});
}

void qr_code_draw(const Terminal *terminal, const escape_node *node) {
    Rect area = screen_rect();
    /* A screen is not smudged or torn, so the least error correction will do. */
    QRcode *code = QRcode_encodeString(node->text, 0, QR_ECLEVEL_L, QR_MODE_8, true);
    if (code == NULL) {
        write_beside(terminal, node, area);
        return;
    }
    Picture picture = {.code = code, .has_halves = wcwidth(L'▀') == 1};
    if (fit(&picture, area)) {
        int spare = area.width - picture.rect.width;
        int beside = smaller(spare - 1, GAP_COLUMNS + MOST_WORDS_COLUMNS);
        beside = beside >= GAP_COLUMNS + LEAST_WORDS_COLUMNS ? beside : 0;
        Rect *rect = &picture.rect;
        rect->column = (spare - beside + 1) / 2;
        rect->row = (area.height - rect->height) / 2;
        draw_picture(&picture, terminal->swaps_qr_code);
        if (beside > 0) {
            write_beside(terminal, node,
                         (Rect){rect->column + rect->width + GAP_COLUMNS, rect->row + 1,
                                beside - GAP_COLUMNS, area.height - rect->row - 1});
        }
    } else {
        explain_misfit(node, picture.rect, area);
    }
    QRcode_free(code);
}

void qr_code_take_key(Terminal *terminal, int key) {
    if (key == 'i' && !screen_has_black_and_white()) {
        terminal->swaps_qr_code = !terminal->swaps_qr_code;
    } else {
        terminal->shows_qr_code = false;
    }
}

const escape_node *qr_code_on_offer(const Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (strcmp(view->nodes[index].art, QR_CODE_ART) == 0) {
            return &view->nodes[index];
        }
    }
    return NULL;
}
