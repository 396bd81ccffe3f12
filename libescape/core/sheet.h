/* A heading in the documents, and lines that are added under it. */
#ifndef CORE_SHEET_H
#define CORE_SHEET_H

#include "core/view_builder.h"

typedef struct Sheet {
    ViewBuilder *view;
    const char *id;
} Sheet;

Sheet add_sheet(ViewBuilder *view, const char *kind, const char *title);
void add_line(Sheet sheet, const char *kind, int number, const char *text);

#endif
