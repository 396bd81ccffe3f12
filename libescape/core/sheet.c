/* Sheets of paper. */
#include "core/sheet.h"

Sheet add_sheet(ViewBuilder *view, const char *kind, const char *title) {
    Part heading = {.kind = kind, .role = ESCAPE_ROLE_HEADING, .label = title};
    return (Sheet){view, view_add(view, &heading)};
}

void add_line(Sheet sheet, const char *kind, int number, const char *text) {
    view_add(sheet.view, &(Part){.kind = kind,
                                 .number = number,
                                 .role = ESCAPE_ROLE_TEXT,
                                 .label = text,
                                 .tone = ESCAPE_TONE_PAPER});
    view_nest(sheet.view, sheet.id);
}
