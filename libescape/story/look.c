/* Parts that many puzzles show in the same way. */
#include "story/puzzle.h"

enum {
    CROSS_SIZE = 80
};

const char *look_add_sheet(const Look *look, const char *kind, const char *title, const char *art) {
    return view_add(look->view,
                    &(Part){.kind = kind, .role = ESCAPE_ROLE_HEADING, .label = title, .art = art});
}

void look_add_clue_line(const Look *look, const char *sheet, const char *kind, int number,
                        const char *text) {
    view_add(look->view, &(Part){.kind = kind,
                                 .number = number,
                                 .role = ESCAPE_ROLE_TEXT,
                                 .label = text,
                                 .tone = ESCAPE_TONE_PAPER,
                                 .is_clue = true});
    view_nest(look->view, sheet);
}

const char *look_add_timed(const Look *look, Part part, int64_t ends_ms, int32_t duration_ms) {
    if (ends_ms == 0) {
        return view_add(look->view, &part);
    }
    part.value = 0;
    part.maximum = PROGRESS_FULL;
    const char *id = view_add(look->view, &part);
    view_run_value(look->view, ends_ms - duration_ms, duration_ms, PROGRESS_FULL);
    return id;
}

void look_add_trial(const Look *look, Part button, int64_t ends_ms, int32_t duration_ms) {
    button.role = ESCAPE_ROLE_BUTTON;
    button.tone = ESCAPE_TONE_GOLD;
    if (look->board->solved) {
        button.label = TEXT("Done");
    } else if (look->role == ESCAPE_EXPLORER) {
        button.text = button.label;
        button.label = SAY(look->words, "For {1} to press", VERBATIM(look->partner));
        button.tone = ESCAPE_TONE_MUTED;
        button.states = ESCAPE_STATE_PARTNERS;
    }
    if (look->role == ESCAPE_EXPLORER || ends_ms != 0) {
        button.verbs = 0;
    }
    look_add_timed(look, button, ends_ms, duration_ms);
}

void look_add_cross(const Look *look, int number, Box box) {
    view_add(look->view, &(Part){.kind = "cross",
                                 .number = number,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("Tried"),
                                 .glyph = "x",
                                 .art = "tried_tag",
                                 .box = {box.x, box.y, CROSS_SIZE, CROSS_SIZE},
                                 .tone = ESCAPE_TONE_RED,
                                 .states = ESCAPE_STATE_SCENERY});
}

void look_add_path(const Look *look, Part part, const escape_point *points, int count) {
    part.role = ESCAPE_ROLE_PATH;
    part.states |= ESCAPE_STATE_SCENERY;
    view_add(look->view, &part);
    view_set_points(look->view, points, (uint32_t)count);
}

const escape_picture *couple_picture(const escape_couple *couple, int index) {
    for (int place = 0; place < ESCAPE_PROFILE_PICTURES; place++) {
        if (couple->pictures[place].name[0] != '\0' && index-- == 0) {
            return &couple->pictures[place];
        }
    }
    return NULL;
}

int couple_picture_count(const escape_couple *couple) {
    int count = 0;
    while (couple_picture(couple, count) != NULL) {
        count++;
    }
    return count;
}
