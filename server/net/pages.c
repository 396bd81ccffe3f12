/* The welcome page, and QR codes. */
#include "net/pages.h"

#include <qrencode.h>
#include <stdio.h>
#include <string.h>

#define WELCOME                                                                                    \
    "<!doctype html>\n"                                                                            \
    "<html lang=\"en\">\n"                                                                         \
    "<meta charset=\"utf-8\">\n"                                                                   \
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"                   \
    "<title>EscapeTogether</title>\n"                                                              \
    "<link rel=\"stylesheet\" href=\"" WELCOME_STYLE_PATH "\">\n"                                  \
    "<main>\n"                                                                                     \
    "<h1>EscapeTogether</h1>\n"                                                                    \
    "<p>An escape room for two. Each of you sees half of every puzzle.</p>\n"                      \
    "<p>This build of the server has no browser client, so it is played from a terminal.</p>\n"    \
    "<p>%s Open a terminal in the game's folder, and run:</p>\n"                                   \
    "<pre>./play terminal --server %s %s%s</pre>\n"                                                \
    "<p>%s</p>\n"                                                                                  \
    "</main>\n"                                                                                    \
    "</html>\n"

enum {
    QUIET_MODULES = 4 /* the light border that a reader needs */
};

const char WELCOME_STYLE[] =
    "body { max-width: 38em; margin: 12vh auto; padding: 0 1.2em; color: #f3e7d3;\n"
    "       background: #241a14; font: 1.2em/1.5 Georgia, serif; }\n"
    "h1 { color: #e8b85c; font-weight: normal; }\n"
    "pre { padding: 1em; border-radius: .4em; background: #140e0a; font-size: .8em;\n"
    "      white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }\n";

void page_write_welcome(const char *url, const char *code, char page[PAGE_SIZE]) {
    if (code[0] != '\0') {
        snprintf(page, PAGE_SIZE, WELCOME, "A seat is waiting for you.", url, "--join ", code,
                 "If the game is already open, choose Join and paste this page's address.");
    } else {
        snprintf(page, PAGE_SIZE, WELCOME, "One of you makes a room.", url, "--create", "",
                 "The other runs the same with <code>--join</code> and the room's code, in place "
                 "of <code>--create</code>.");
    }
}

static bool append_text(Buffer *buffer, const char *text) {
    return buffer_append(buffer, text, strlen(text));
}

/* One rectangle for each run of dark modules. */
static bool append_modules(const QRcode *code, Buffer *picture) {
    for (int row = 0; row < code->width; row++) {
        const unsigned char *modules = code->data + (size_t)row * code->width;
        for (int column = 0; column < code->width; column++) {
            int first = column;
            while (column < code->width && (modules[column] & 1) != 0) {
                column++;
            }
            char run[64];
            snprintf(run, sizeof run, "M%d %dh%dv1h-%dz", first + QUIET_MODULES,
                     row + QUIET_MODULES, column - first, column - first);
            if (column > first && !append_text(picture, run)) {
                return false;
            }
        }
    }
    return true;
}

bool page_write_qr_code(const char *link, Buffer *picture) {
    QRcode *code = QRcode_encodeString(link, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    if (code == NULL) {
        return false;
    }
    int side = code->width + 2 * QUIET_MODULES;
    char opening[256];
    snprintf(opening, sizeof opening,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
             "shape-rendering=\"crispEdges\"><rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>"
             "<path fill=\"#000\" d=\"",
             side, side, side, side);
    bool is_written = append_text(picture, opening) && append_modules(code, picture) &&
                      append_text(picture, "\"/></svg>\n");
    QRcode_free(code);
    return is_written;
}
