/* The Trellis: the two views. */
#include "story/garden/vine.h"

enum {
    FIRST_LANE_X = 260,
    LANE_WIDTH = 120,
    SOIL_Y = 781,
    TWO_ROWS_HIGH = 125,
    ROW_HEIGHT = TWO_ROWS_HIGH / 2,
    HOOP_WIDTH = 110,
    LEAF_WIDTH = 80,
    LEAF_DEGREES = 137, /* round from the spray below, as on a real stem */
    TIP_WIDTH = 60
};

/* By the role that sees the axis, from left to right. */
static const char *const LEANS[2][LEAN_COUNT] = {
    {TEXT("To the door"), TEXT("Straight up"), TEXT("To the pond")},
    {TEXT("To the glass"), TEXT("Straight up"), TEXT("To the path")}};
static const char *const LANDMARKS[2][2] = {{TEXT("The door"), TEXT("The pond")},
                                            {TEXT("The glass"), TEXT("The path")}};

static Blank stuff_of(const Vine *vine, int axis, int tie) {
    static const char *const STUFFS[TIE_COUNT] = {TEXT("string"), TEXT("raffia"), TEXT("wire")};
    int first = vine->ties[axis].first_stuffs[stretch_start(vine) / TIE_COUNT];
    return PHRASE(STUFFS[(first + tie) % TIE_COUNT]);
}

static escape_point point_at(int row, int lane) {
    return (escape_point){(int16_t)(FIRST_LANE_X + lane * LANE_WIDTH),
                          (int16_t)(SOIL_Y - (row + 1) * TWO_ROWS_HIGH / 2)};
}

static Part part_at(const char *kind, const char *art, int row, int lane, int width) {
    return (Part){.kind = kind,
                  .role = ESCAPE_ROLE_IMAGE,
                  .art = art,
                  .box = box_around(point_at(row, lane), width, ROW_HEIGHT),
                  .tone = ESCAPE_TONE_GREEN,
                  .states = ESCAPE_STATE_SCENERY,
                  .is_placed_clue = true};
}

static void show_hoops(const Look *look) {
    const Vine *vine = look->state;
    for (int hoop = 0; hoop < HOOP_COUNT; hoop++) {
        int row = (hoop + 1) * TIE_COUNT - 1;
        Part part = part_at("hoop", "trellis_hoop", row, first_gap(&vine->axes[look->role], row),
                            HOOP_WIDTH);
        part.number = hoop + 1;
        part.label = TEXT("A hoop");
        part.tone = ESCAPE_TONE_GOLD;
        part.states |= row < vine->grown_count ? ESCAPE_STATE_DONE : 0;
        view_add(look->view, &part);
    }
}

/* Only those below the next hoop, so that there is one maze to read at a time. */
static void show_thorns(const Look *look) {
    const Vine *vine = look->state;
    bool are_gone = look->board->solved || look->board->is_eased;
    int number = 0;
    for (int row = stretch_start(vine); !is_hoop_row(row) && !are_gone; row++) {
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (!is_clear(&vine->axes[look->role], row, lane)) {
                Part part = part_at("thorns", "thorns", row, lane, HOOP_WIDTH);
                part.number = ++number;
                part.label = TEXT("Thorns");
                part.tone = ESCAPE_TONE_RED;
                view_add(look->view, &part);
            }
        }
    }
}

static void show_ghost(const Look *look) {
    const Vine *vine = look->state;
    int start = stretch_start(vine);
    bool shows_way = look_has_assist(look, ASSIST_GHOST);
    bool shows_ties = vine->form == FORM_EASIER || look_has_assist(look, ASSIST_TIES);
    if ((!shows_way && !shows_ties) || look->board->solved) {
        return;
    }
    Way way = vine_find_way(&vine->axes[look->role], start);
    int lane = lane_at(vine, look->role, start - 1);
    escape_point points[TIE_COUNT + 1] = {point_at(start - 1, lane)};
    for (int tie = 0; tie < TIE_COUNT; tie++) {
        lane += shows_way ? way.leans[tie] : lean_of(vine, look->role, start + tie);
        points[tie + 1] = point_at(start + tie, (int)clamp(lane, -1, LANE_COUNT));
    }
    Part ghost = {.kind = "ghost",
                  .label = shows_way ? TEXT("A way through") : TEXT("Where the ties lead"),
                  .art = "ghost_vine",
                  .tone = ESCAPE_TONE_PAPER,
                  .is_placed_clue = true};
    look_add_path(look, ghost, points, COUNT_OF(points));
}

static void show_leaves(const Look *look, int row) {
    Part leaves =
        part_at("leaf", "vine_leaf", row, lane_at(look->state, look->role, row), LEAF_WIDTH);
    leaves.number = row + 1;
    leaves.label = TEXT("Leaves");
    leaves.rotation = (int16_t)(row * LEAF_DEGREES % FULL_TURN);
    leaves.states |= look->board->solved && !is_hoop_row(row) ? ESCAPE_STATE_DONE : 0;
    view_add(look->view, &leaves);
}

static void show_vine(const Look *look) {
    const Vine *vine = look->state;
    int top = vine->grown_count - 1;
    escape_point points[ROW_COUNT + 1];
    for (int row = -1; row <= top; row++) {
        points[row + 1] = point_at(row, lane_at(vine, look->role, row));
    }
    Part stem = {.kind = "vine",
                 .label = TEXT("The vine"),
                 .art = "vine",
                 .tone = ESCAPE_TONE_GREEN,
                 .is_placed_clue = true};
    look_add_path(look, stem, points, top + 2);
    for (int row = 0; row < top; row++) {
        show_leaves(look, row);
    }
    Part tip = part_at("tip", "vine_tip", top, lane_at(vine, look->role, top), TIP_WIDTH);
    tip.label = TEXT("The vine's tip");
    view_add(look->view, &tip);
    if (vine->row_ends_ms != 0) {
        Box next = part_at("", "", top + 1, lane_at(vine, look->role, top + 1), TIP_WIDTH).box;
        view_move(look->view, (escape_motion){.start_ms = vine->row_ends_ms - ROW_MS,
                                              .duration_ms = ROW_MS,
                                              .to = {.x = next.x, .y = next.y}});
    }
}

static void show_ties(const Look *look) {
    static const Grid TIES = {{20, 813, 300, 187}, .columns = TIE_COUNT, .step_x = 330};
    static const char *const NAMES[TIE_COUNT] = {TEXT("First tie"), TEXT("Second tie"),
                                                 TEXT("Third tie")};
    const Vine *vine = look->state;
    int axis = 1 - look->role;
    for (int tie = 0; tie < TIE_COUNT; tie++) {
        int value = setting_for(vine, axis, tie, lean_of(vine, axis, stretch_start(vine) + tie));
        const char *label =
            vine->form != FORM_HARDER
                ? NAMES[tie]
                : SAY(look->words, "Tie {1}, {2}", NUMBER(tie + 1), stuff_of(vine, axis, tie));
        view_add(look->view, &(Part){.kind = "tie",
                                     .number = tie + 1,
                                     .role = ESCAPE_ROLE_CHOICE,
                                     .label = label,
                                     .text = LEANS[axis][value],
                                     .art = "garden_choice",
                                     .value = value,
                                     .maximum = LEAN_COUNT - 1,
                                     .box = grid_box(&TIES, tie),
                                     .tone = ESCAPE_TONE_GOLD,
                                     .states = tie == 0 ? ESCAPE_STATE_PRIMARY : 0,
                                     .verbs = vine->row_ends_ms == 0 ? CAN_TURN : 0});
    }
}

void vine_show_stage(const Look *look) {
    static const Grid SIGNS = {{0, 438, 200, 62}, .columns = 2, .step_x = 800};
    const Vine *vine = look->state;
    bool is_front = look->role == ESCAPE_EXPLORER;
    view_add_scenery(
        look->view, "trellis", is_front ? "trellis_front" : "trellis_side", (Box){0, 0, 1000, 813},
        is_front ? TEXT("The trellis, from the front") : TEXT("The trellis, from the side"));
    for (int side = 0; side < 2; side++) {
        garden_add_sign(look, "landmark", side + 1, LANDMARKS[look->role][side],
                        grid_box(&SIGNS, side));
    }
    if (look->board->solved) {
        escape_point top = point_at(ROW_COUNT - 1, lane_at(vine, look->role, ROW_COUNT - 1));
        view_add_scenery(look->view, "sun", "trellis_sun", box_around(top, ROW_HEIGHT, ROW_HEIGHT),
                         TEXT("The sun"));
    }
    show_thorns(look);
    show_ghost(look);
    show_vine(look);
    show_hoops(look);
    if (look->board->solved) {
        return;
    }
    show_ties(look);
    int rows_left = TIE_COUNT - 1 - vine->grown_count % TIE_COUNT;
    look_add_trial(look,
                   (Part){.kind = "grow",
                          .label = TEXT("Grow"),
                          .text = TEXT("Tries all six ties, as far as the next hoop"),
                          .art = "grow_lever",
                          .box = {795, 630, 205, 166},
                          .verbs = CAN(PRESS)},
                   vine->row_ends_ms != 0 ? vine->row_ends_ms + (int64_t)rows_left * ROW_MS : 0,
                   TIE_COUNT * ROW_MS);
}

void vine_write_way(const Vine *vine, int axis, int count, Words *words) {
    Way way = vine_find_way(&vine->axes[axis], stretch_start(vine));
    for (int tie = 0; tie < count; tie++) {
        WRITE(words, " {1}.", PHRASE(LEANS[axis][setting_for(vine, axis, tie, way.leans[tie])]));
    }
}

static const char *describe_row(const Look *look, int row) {
    const Axis *axis = &((const Vine *)look->state)->axes[look->role];
    int first = first_gap(axis, row);
    if (is_hoop_row(row)) {
        return SAY(look->words, "Third row: the hoop, in lane {1}", NUMBER(first + 1));
    }
    if (look->board->is_eased) {
        return row % TIE_COUNT == 0 ? TEXT("First row: clear in every lane")
                                    : TEXT("Second row: clear in every lane");
    }
    WRITE(look->words,
          row % TIE_COUNT == 0 ? TEXT("First row: clear in lane {1}")
                               : TEXT("Second row: clear in lane {1}"),
          NUMBER(first + 1));
    for (int lane = first + 1; lane < LANE_COUNT; lane++) {
        if (is_clear(axis, row, lane)) {
            WRITE(look->words, " or {1}", NUMBER(lane + 1));
        }
    }
    return words_finish(look->words);
}

void vine_show_documents(const Look *look) {
    const Vine *vine = look->state;
    int start = stretch_start(vine);
    const char *task =
        look->role == ESCAPE_EXPLORER
            ? TEXT("Find three steps up to the next hoop, each one lane to the door (left), one to "
                   "the pond (right), or straight up. Tell {1}. Your own ties are for {1}'s view.")
            : TEXT(
                  "Find three steps up to the next hoop, each one lane to the glass (left), one to "
                  "the path (right), or straight up. Tell {1}. Your own ties are for {1}'s view.");
    const char *title = SAY(look->words, "Hoop {1} of 4", NUMBER(start / TIE_COUNT + 1));
    view_add_document(look->view, "task", title, SAY(look->words, task, VERBATIM(look->partner)));
    if (vine->form == FORM_HARDER) {
        int contrary = vine->ties[look->role].contraries[start / TIE_COUNT];
        look_add_clue_line(look, "", "contrary", 0,
                           SAY(look->words,
                               "Warn {1}: at this hoop, the {2} pulls the opposite way.",
                               VERBATIM(look->partner), stuff_of(vine, look->role, contrary)));
    }
    const char *sheet = look_add_sheet(look, "plan", TEXT("Lanes, from the left"), "field_notes");
    for (int tie = TIE_COUNT - 1; tie >= 0; tie--) {
        look_add_clue_line(look, sheet, "row", tie + 1, describe_row(look, start + tie));
    }
    look_add_clue_line(look, sheet, "start", 0,
                       SAY(look->words, "The vine starts in lane {1}",
                           NUMBER(lane_at(vine, look->role, start - 1) + 1)));
    if (memcmp(&vine->ties[look->role].leans[start], (const uint8_t[TIE_COUNT]){0}, TIE_COUNT) ==
        0) {
        view_add_text(look->view, "partners_ties", ESCAPE_TONE_TEAL,
                      SAY(look->words, "{1} has not tied anything yet.", VERBATIM(look->partner)));
    }
    if (look->role == ESCAPE_EXPLORER && look_has_assist(look, ASSIST_TOLD)) {
        WRITE(look->words, "The old twine went:");
        vine_write_way(vine, ESCAPE_ANALYST, TIE_COUNT, look->words);
        view_add_text(look->view, "twine", ESCAPE_TONE_AMBER, words_finish(look->words));
    }
}
