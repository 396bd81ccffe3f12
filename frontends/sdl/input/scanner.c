/* Grouping the targets for a switch, and stepping through them. */
#include "sdl/input/commands.h"

enum {
    STEP_MS = 1200,
    HOLD_TO_START_MS = 3000,
    LONGEST_ROW = 6,
    /* A slider with more notches than this is not pressed along, but started and stopped. */
    MOST_NOTCHES_TO_PRESS = 30,
    SWEEP_MS = 150,
    BEAT_STEPS = 2, /* how long the frame waits for the next tap of a rhythm */
    ROUNDS = 2      /* with no press, after which the frame goes back out */
};

/* What the frame can be around: one stop, or several to choose among. */
typedef struct Choice {
    const Target *first;
    int count;
    int row;
    Area area;
} Choice;

typedef struct Choices {
    Choice list[TARGET_LIMIT];
    int count;
    Key key;
} Choices;

static int count_stops(const Desk *desk, int part) {
    int count = 0;
    for (int index = 0; index < desk->targets.count; index++) {
        const Target *target = &desk->targets.list[index];
        count += target->is_stop && (int)target->part == part;
    }
    return count;
}

/* A key that is two rows high stands alone, or the frame around its row would hold the next too. */
static bool is_in_row(const Desk *desk, const Target *before, const Target *target) {
    float slack = points(desk, 8);
    return fabsf(before->area.y - target->area.y) <= slack &&
           (target->part == PART_STAGE ||
            fabsf(before->area.height - target->area.height) <= slack);
}

static void gather_part(const Desk *desk, int part, Choices *choices) {
    const Scanner *scanner = &desk->scanner;
    bool has_rows = count_stops(desk, part) > LONGEST_ROW;
    const Target *before = NULL;
    int row = -1;
    for (int index = 0; index < desk->targets.count; index++) {
        const Target *target = &desk->targets.list[index];
        if (!target->is_stop || (int)target->part != part) {
            continue;
        }
        bool starts_row = before == NULL || !has_rows || !is_in_row(desk, before, target);
        bool starts[] = {[DEPTH_PARTS] = before == NULL, starts_row, true};
        row += starts_row;
        before = target;
        if (scanner->depth == DEPTH_THINGS && row != scanner->row) {
            continue;
        }
        if (starts[scanner->depth]) {
            choices->list[choices->count++] = (Choice){target, 0, row, target->area};
            choices->key = scanner->depth == DEPTH_PARTS ? key_with_number(choices->key, part)
                                                         : key_with_text(choices->key, target->id);
        }
        Choice *choice = &choices->list[choices->count - 1];
        choice->count++;
        choice->area = area_around(choice->area, target->area);
    }
}

static bool has_only_table(const Desk *desk) {
    const escape_node *table = view_table(view_of(desk));
    return table != NULL && targets_of_node(desk, table->id) != NULL &&
           !view_has_region(view_of(desk), ESCAPE_REGION_DOCUMENTS);
}

/* What is being tapped, or must be pressed at the right moment; or null. */
static const escape_node *node_to_stay_on(const Desk *desk) {
    const escape_node *used = node_of(desk, desk->scanner.used);
    return used != NULL && node_is_tapped(used) ? used : desk_trigger(desk);
}

static void gather(const Desk *desk, Choices *choices) {
    choices->count = 0;
    choices->key = key_with_number(0, view_of(desk)->scene);
    /* A frame that wandered would be elsewhere when the moment came. */
    const escape_node *awaited = node_to_stay_on(desk);
    const Target *only = awaited != NULL ? targets_of_node(desk, awaited->id) : NULL;
    if (only != NULL) {
        choices->list[choices->count++] = (Choice){only, 1, 0, only->area};
        return;
    }
    /* A table scans by itself, and in its finale a late press must not open the menu. */
    if (has_only_table(desk)) {
        return;
    }
    /* At a verdict there is only the menu, which a late press must not open. */
    if (desk_is_in_trial(desk) && !desk_is_racing(desk) &&
        !view_has_region(view_of(desk), ESCAPE_REGION_DIALOG)) {
        return;
    }
    for (int part = 0; part < PART_COUNT; part++) {
        if (desk->scanner.depth == DEPTH_PARTS || desk->scanner.part == part) {
            gather_part(desk, part, choices);
        }
    }
}

/* Goes into a choice, or with none back out to the whole screen. */
static void enter(Desk *desk, const Choice *choice, Choices *choices) {
    Scanner *scanner = &desk->scanner;
    scanner->depth = choice != NULL ? scanner->depth + 1 : DEPTH_PARTS;
    if (choice != NULL) {
        scanner->part = (int)choice->first->part;
        scanner->row = choice->row;
    }
    gather(desk, choices);
    /* What is the only choice needs no choosing. */
    while (choices->count == 1 && choices->list[0].count > 1) {
        scanner->depth++;
        scanner->part = (int)choices->list[0].first->part;
        scanner->row = choices->list[0].row;
        gather(desk, choices);
    }
    scanner->choices = choices->key;
    scanner->steps = 0;
    scanner->stepped_ms = SDL_GetTicks64();
}

static const Choice *current(Desk *desk, Choices *choices) {
    Scanner *scanner = &desk->scanner;
    gather(desk, choices);
    if (choices->key != scanner->choices || scanner->steps >= choices->count * ROUNDS) {
        enter(desk, NULL, choices);
    }
    return choices->count > 0 ? &choices->list[scanner->steps % choices->count] : NULL;
}

bool scanner_frame(Desk *desk, Area *area) {
    Choices choices;
    const Choice *choice = NULL;
    if (comfort_of(desk, COMFORT_SINGLE_SWITCH) != 0) {
        choice = current(desk, &choices);
    }
    if (choice != NULL) {
        *area = choice->area;
        if (choice->first->command != COMMAND_SCROLL && desk->scanner.depth != DEPTH_PARTS) {
            scroller_reveal(desk, choice->first->scroller, choice->area);
        }
    }
    return choice != NULL;
}

static int notches_to_sweep(const Target *target, const escape_node *node) {
    bool is_long = node != NULL && target->command == COMMAND_SLIDE &&
                   (int64_t)node->maximum - node->minimum > MOST_NOTCHES_TO_PRESS;
    return is_long ? (int)least((int64_t)node->maximum - node->minimum, INT16_MAX) : 0;
}

static void end_sweep(Scanner *scanner) {
    scanner->sweep_left = 0;
    scanner->used[0] = '\0';
    scanner->steps++;
    scanner->stepped_ms = SDL_GetTicks64();
}

/* After one whole round it is back where it began, and the frame goes on. */
static void sweep_on(Desk *desk) {
    Scanner *scanner = &desk->scanner;
    const Target *slider = targets_of_node(desk, scanner->used);
    if (slider != NULL && slider->is_stop) {
        command_perform(desk, *slider);
    }
    if (slider == NULL || !slider->is_stop || --scanner->sweep_left == 0) {
        end_sweep(scanner);
    }
}

void scanner_notice_press(Desk *desk) {
    /* In two windows, one player's hold would take over both. */
    desk->scanner.is_held = comfort_of(desk, COMFORT_SINGLE_SWITCH) == 0 && desk->keys == KEYS_ALL;
    desk->scanner.held_ms = SDL_GetTicks64();
}

bool scanner_take_press(Desk *desk) {
    Scanner *scanner = &desk->scanner;
    if (comfort_of(desk, COMFORT_SINGLE_SWITCH) == 0) {
        scanner_notice_press(desk);
        return false;
    }
    if (scanner->sweep_left > 0) {
        end_sweep(scanner);
        return true;
    }
    Choices choices;
    const Choice *choice = current(desk, &choices);
    if (choice != NULL && choice->count > 1) {
        scanner->used[0] = '\0';
        enter(desk, choice, &choices);
    } else if (choice != NULL) {
        Target target = *choice->first;
        const escape_node *node = node_of(desk, target.id);
        bool is_used_again = target.command == COMMAND_TURN || target.command == COMMAND_SLIDE ||
                             target.command == COMMAND_SCROLL ||
                             (node != NULL && node_is_momentary(node));
        keep_id(scanner->used, target.id);
        scanner->sweep_left = notches_to_sweep(&target, node);
        scanner->stepped_ms = SDL_GetTicks64();
        scanner->choices = is_used_again ? scanner->choices : 0;
        desk->hand.at = area_centre(target.area);
        command_perform(desk, target);
    }
    return true;
}

void scanner_take_release(Desk *desk) {
    desk->scanner.is_held = false;
}

static void turn_on(Desk *desk) {
    desk->scanner.is_held = false;
    /* The press that began the hold has typed spaces, if a field had the focus. */
    const escape_node *field = node_of(desk, desk->drafts.typing);
    while (field != NULL && draft_of(desk, field)->line.caret > 0 &&
           draft_of(desk, field)->line.text[draft_of(desk, field)->line.caret - 1] == ' ') {
        line_take_key(&draft_of(desk, field)->line, SDLK_BACKSPACE, false, false);
    }
    drafts_stop_typing(desk);
    driver_set_comfort(desk->driver, COMFORT_SINGLE_SWITCH, 1);
    toasts_tell(desk, ESCAPE_TONE_TEAL,
                "One switch is on. Press when the frame is on what you want. Turn it off under "
                "Accessibility.");
}

/* The frame waits on what it has put down, so that the next press lets that go. */
static void step_on(Desk *desk) {
    const escape_node *used = node_of(desk, desk->scanner.used);
    if (used == NULL || !node_is_momentary(used) || used->value == 0) {
        desk->scanner.used[0] = '\0';
        desk->scanner.steps++;
    }
}

static uint64_t time_to_step(const Desk *desk) {
    const escape_node *used = node_of(desk, desk->scanner.used);
    if (used != NULL && node_is_tapped(used)) {
        return BEAT_STEPS * desk_allow(desk, STEP_MS);
    }
    return desk_allow(desk, desk->scanner.sweep_left > 0 ? SWEEP_MS : STEP_MS);
}

void scanner_keep_time(Desk *desk) {
    Scanner *scanner = &desk->scanner;
    uint64_t now_ms = SDL_GetTicks64();
    /* One who holds down a lamp or a key is not asking for this. */
    if (scanner->is_held && !desk->hand.is_down) {
        if (now_ms - scanner->held_ms >= HOLD_TO_START_MS) {
            turn_on(desk);
        } else {
            canvas_wake_in(desk->canvas, scanner->held_ms + HOLD_TO_START_MS - now_ms);
        }
    }
    if (comfort_of(desk, COMFORT_SINGLE_SWITCH) != 0) {
        if (now_ms - scanner->stepped_ms >= time_to_step(desk)) {
            (scanner->sweep_left > 0 ? sweep_on : step_on)(desk);
            scanner->stepped_ms = now_ms;
        }
        canvas_wake_in(desk->canvas, scanner->stepped_ms + time_to_step(desk) - now_ms);
    }
}
