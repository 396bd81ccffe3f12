/* From a chosen target to the app's gestures, or to a change in what is open. */
#include "sdl/input/commands.h"

static const float MOST_ZOOM = 3;

/* A press that comes a moment too soon or too late for a timed game is not worth a complaint. */
static bool is_mistimed(const Desk *desk, const escape_node *node) {
    if (node == NULL || node->region != ESCAPE_REGION_STAGE || node->verbs != 0) {
        return false;
    }
    return node_is_trigger(node) || (desk_is_in_trial(desk) && !desk_is_racing(desk));
}

void command_send_number(Desk *desk, const char *id, uint32_t verb, int32_t number) {
    char kept[ESCAPE_ID_SIZE];
    keep_id(kept, id);
    const escape_node *node = node_of(desk, id);
    if (is_mistimed(desk, node)) {
        return;
    }
    if (node != NULL && node->region == ESCAPE_REGION_STAGE) {
        keep_id(desk->dial, id);
    } else {
        feedback_cue(desk, "press");
        drafts_send_page(desk);
    }
    escape_value value = {.kind = ESCAPE_VALUE_INTEGER, .integer = number};
    driver_apply(desk->driver, (escape_action){.node = kept, .verb = verb, .value = value});
}

void command_place(Desk *desk, const char *tool, escape_point place) {
    char kept[ESCAPE_ID_SIZE];
    keep_id(kept, tool);
    desk->aiming[0] = '\0';
    desk->shows_place_menu = false;
    escape_value value = {.kind = ESCAPE_VALUE_POINT, .point = place};
    driver_apply(desk->driver,
                 (escape_action){.node = kept, .verb = ESCAPE_VERB_PLACE, .value = value});
}

void command_take_tool(Desk *desk, const char *id) {
    char kept[ESCAPE_ID_SIZE];
    keep_id(kept, id);
    const escape_node *node = node_of(desk, id);
    bool is_aimed = node != NULL && node_is(node, ESCAPE_STATE_FREE) && node->verbs != 0;
    keep_id(desk->aiming, is_aimed && !is_same_id(desk->aiming, kept) ? kept : "");
    if (is_aimed) {
        attention_return_to_play(desk);
    } else if (!is_mistimed(desk, node)) {
        driver_activate(desk->driver, kept);
    }
    /* A click on a tool does not take the keys from a table. */
    if (view_table(view_of(desk)) != NULL && !desk_uses_focus(desk)) {
        attention_put(desk, targets_of_node(desk, view_table(view_of(desk))->id));
    }
}

void command_show_keys(Desk *desk, bool is_shown) {
    desk->shows_keys = is_shown;
    if (is_shown) {
        desk_look_away(desk);
    }
}

void command_visit_drawer(Desk *desk, Drawer drawer) {
    desk->drawer = drawer;
    attention_visit(desk, PART_DRAWER);
}

/* One who steers the focus has opened it to use it. A switch's frame finds its own way there. */
static void open_drawer(Desk *desk, Drawer drawer) {
    desk->drawer = drawer;
    if (drawer != DRAWER_SHUT && desk_uses_focus(desk) &&
        comfort_of(desk, COMFORT_SINGLE_SWITCH) == 0) {
        command_visit_drawer(desk, drawer);
    }
}

static void activate(Desk *desk, const char *id) {
    const escape_node *node = node_of(desk, id);
    if (node == NULL || is_mistimed(desk, node)) {
        return;
    }
    uint8_t region = node->region;

    bool is_way_out = node->tone == ESCAPE_TONE_MUTED;
    /* A quiet button leads away, and must work whatever has been typed. */
    if (node_is_on_page(node) && !drafts_send_page(desk) && !is_way_out) {
        return;
    }
    if (region != ESCAPE_REGION_STAGE && region != ESCAPE_REGION_INVENTORY) {
        feedback_cue(desk, "press");
    }
    if (region == ESCAPE_REGION_ALBUM && !desk_has_drawer_column(desk)) {
        desk->drawer = DRAWER_SHUT;
    }
    driver_activate(desk->driver, id);
}

/* A key or a switch has no place to give, so it goes up by one, and round. */
static void slide_on(Desk *desk, const escape_node *node) {
    int32_t next = node->value < node->maximum ? node->value + 1 : node->minimum;
    command_send_number(desk, node->id, ESCAPE_VERB_SET, next);
}

static void copy(Desk *desk, const char *text) {
    bool is_copied = SDL_SetClipboardText(text) == 0;
    toasts_tell(desk, is_copied ? ESCAPE_TONE_GREEN : ESCAPE_TONE_RED,
                is_copied ? "The link is copied." : "The link could not be copied.");
}

static void spell(Desk *desk, int letter) {
    if (letter == SPELLING_DONE) {
        drafts_submit(desk, desk->drafts.typing);
    } else if (letter == SPELLING_CLOSE) {
        drafts_stop_typing(desk);
    } else if (letter == SPELLING_RUB_OUT) {
        drafts_take_key(desk, SDLK_BACKSPACE, 0);
    } else {
        char text[] = {(char)letter, '\0'};
        if (drafts_want_capital(desk)) {
            text[0] = g_ascii_toupper(text[0]);
        }
        drafts_insert(desk, text);
    }
}

static void perform_on_node(Desk *desk, const Target *target, const escape_node *node) {
    switch (target->command) {
    case COMMAND_TURN:
        if (node->role == ESCAPE_ROLE_SLIDER) {
            slide_on(desk, node);
        } else {
            command_send_number(desk, target->id, ESCAPE_VERB_STEP, 1);
        }
        break;
    case COMMAND_STEP:
        command_send_number(desk, target->id, ESCAPE_VERB_STEP, target->number);
        break;
    case COMMAND_SET:
        command_send_number(desk, target->id, ESCAPE_VERB_SET, target->number);
        break;
    case COMMAND_SLIDE:
        slide_on(desk, node);
        break;
    case COMMAND_TYPE:
        drafts_start_typing(desk, node);
        break;
    case COMMAND_SEND:
        drafts_submit(desk, target->id);
        break;
    case COMMAND_COPY:
        copy(desk, node->text);
        break;
    case COMMAND_TAKE_TOOL:
        command_take_tool(desk, target->id);
        break;
    case COMMAND_PLACE_TOOL:
        command_place(desk, target->id, desk_place_at(desk, desk->place_menu));
        break;
    case COMMAND_DRAW:
        sketch_flip_pen(desk, target->id);
        break;
    case COMMAND_PLAY:
        break;
    default:
        activate(desk, target->id);
        break;
    }
}

void command_perform(Desk *desk, Target target) {
    const escape_node *node = node_of(desk, target.id);
    if (node != NULL && target.command != COMMAND_AIM) {
        perform_on_node(desk, &target, node);
        return;
    }
    switch (target.command) {
    case COMMAND_AIM:
        command_place(desk, desk->aiming, desk_place_at(desk, desk->hand.at));
        break;
    case COMMAND_OPEN_DRAWER:
        open_drawer(desk, (Drawer)target.number);
        break;
    case COMMAND_FLIP_DRAWER:
        open_drawer(desk, (int)desk->drawer == target.number ? DRAWER_SHUT : (Drawer)target.number);
        break;
    case COMMAND_NEXT_DIAL:
        node = desk_chosen_dial(desk, true);
        keep_id(desk->dial, node != NULL ? node->id : "");
        break;
    case COMMAND_SPELL:
        spell(desk, target.number);
        break;
    case COMMAND_SCROLL:
    case COMMAND_READ_ON:
        scroller_turn_page(&desk->scrollers[target.number]);
        break;
    case COMMAND_BROWSE:
        feedback_cue(desk, "press");
        chooser_choose(desk, target.number);
        break;
    case COMMAND_ZOOM_OUT:
        desk->staging.zoom = 1;
        break;
    case COMMAND_SHOW_KEYS:
        command_show_keys(desk, !desk->shows_keys);
        break;
    default:
        break;
    }
}

void command_go_back(Desk *desk) {
    const escape_view *view = view_of(desk);
    bool has_overlay = desk->shows_place_menu || desk->shows_keys || desk->aiming[0] != '\0';
    bool is_apps = view_has_region(view, ESCAPE_REGION_DIALOG) || view_carried(view) != NULL;
    bool has_sheet = desk->drawer != DRAWER_SHUT && !desk_has_drawer_column(desk);
    /* The album's column keeps the focus when it opens a photo, but does not lie over it. */
    bool is_in_drawer = desk->attention.focused.part == PART_DRAWER &&
                        (node_of(desk, "canvas") == NULL || drafts_are_typing(desk));
    if (has_overlay) {
        desk->shows_place_menu = false;
        desk->shows_keys = false;
        desk->aiming[0] = '\0';
    } else if (chooser_is_open(&desk->chooser)) {
        chooser_close(&desk->chooser);
    } else if (drafts_are_typing(desk) && !drafts_follow_focus(desk)) {
        drafts_stop_typing(desk);
    } else if (!is_apps && (has_sheet || is_in_drawer)) {
        desk->drawer = DRAWER_SHUT;
        attention_return_to_play(desk);
    } else {
        drafts_send_page(desk);
        driver_back(desk->driver);
    }
}

void command_zoom(Desk *desk, Spot from, Spot to, float factor) {
    Staging *staging = &desk->staging;
    Spot centre = area_centre(staging->frame);
    float zoom = within(staging->zoom * factor, 1, MOST_ZOOM);
    float reach = fminf(staging->frame.width, staging->frame.height) * (zoom - 1) / 2;
    float growth = zoom / staging->zoom;
    Spot held = {from.x - centre.x - staging->shift.x, from.y - centre.y - staging->shift.y};
    staging->shift = (Spot){within(to.x - centre.x - held.x * growth, -reach, reach),
                            within(to.y - centre.y - held.y * growth, -reach, reach)};
    staging->zoom = zoom;
}
