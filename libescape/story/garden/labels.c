/* The conservatory's signs and copper tags. */
#include "story/garden/garden.h"

void garden_add_sign(const Look *look, const char *kind, int number, const char *label, Box box) {
    view_add(look->view, &(Part){.kind = kind,
                                 .number = number,
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = label,
                                 .art = "garden_sign",
                                 .box = box,
                                 .tone = ESCAPE_TONE_PAPER,
                                 .states = ESCAPE_STATE_SCENERY});
}

void garden_add_tag(const Look *look, const char *clue) {
    view_add(look->view, &(Part){.kind = "tag",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = clue,
                                 .art = "plant_tag",
                                 .box = WIDE_CONTROL_AT(20),
                                 .tone = ESCAPE_TONE_AMBER,
                                 .is_clue = true});
}
