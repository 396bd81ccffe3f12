/* Nodes that follow one another down a page or a panel. */
#include "sdl/screen/screen.h"

enum {
    TELLING_MS = 1200,
    BRIEF_BYTES = 24
};

float flow_measure(Block block, const Flow *flow, const escape_node *node, float width) {
    Canvas *canvas = flow->desk->canvas;
    bool was_measuring = canvas->is_measuring;
    canvas->is_measuring = true;
    float height = block(flow, node, (Area){0, 0, width, 0});
    canvas->is_measuring = was_measuring;
    return height;
}

static const escape_node *next_of(const Flow *flow, const escape_node *node) {
    return view_next_in(view_of(flow->desk), node);
}

static bool is_invitation(const Flow *flow, const escape_node *node) {
    const escape_node *next = next_of(flow, node);
    return node->role == ESCAPE_ROLE_DOCUMENT && next != NULL && strcmp(next->art, "qr") == 0;
}

static bool is_paper(const Flow *flow, const escape_node *node) {
    const escape_node *next = next_of(flow, node);
    bool has_lines = next != NULL && is_same_id(next->parent, node->id);
    return (node->role == ESCAPE_ROLE_DOCUMENT && !is_invitation(flow, node)) ||
           (node->role == ESCAPE_ROLE_HEADING && has_lines);
}

/* A story's first line, if it is in rose. */
static bool is_dedication(const Flow *flow, const escape_node *line) {
    FOR_EACH_IN(node, view_of(flow->desk), flow->region) {
        if (node->role == ESCAPE_ROLE_TEXT) {
            return node == line && node->tone == ESCAPE_TONE_ROSE;
        }
    }
    return false;
}

static Type prose_type(const Flow *flow, const escape_node *node) {
    Desk *desk = flow->desk;
    Type type = {rems(desk, 1), colour_of_tone(node->tone), .leading = desk->is_wide ? 1.3F : 1.2F};
    if (!flow->is_card) {
        return type;
    }
    bool is_voice = node->tone == ESCAPE_TONE_PAPER || node->tone == ESCAPE_TONE_ROSE;
    type.style = TEXT_CENTRED | (is_voice ? TEXT_ITALIC : 0);
    type.size = rems(desk, desk->is_wide ? 1.04F : 1);
    if (flow->tells) {
        type.size = within(desk->screen.height * 0.026F, rems(desk, 1), rems(desk, 1.22F));
    }
    if (flow->tells && is_dedication(flow, node)) {
        type = (Type){rems(desk, 1.9F), type.colour, .style = TEXT_CENTRED | TEXT_HAND};
    }
    return type;
}

static float draw_words(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    float opacity = desk->canvas->opacity;
    if (flow->tells) {
        part_arrive(desk, key_with_text(key_of(node->id), node->label), TELLING_MS, &area);
    }
    float height = prose_draw(flow, node, area, prose_type(flow, node));
    desk->canvas->opacity = opacity;
    const escape_node *next = next_of(flow, node);
    bool leads_to_button = flow->is_card && next != NULL && next->role == ESCAPE_ROLE_BUTTON;
    return height + (leads_to_button ? rems(desk, 0.3F) : 0);
}

static float draw_bare(const Flow *flow, const escape_node *node, Area area) {
    if (is_paper(flow, node)) {
        return paper_draw(flow, node, area);
    }
    if (node_is_montage(node)) {
        return montage_draw(flow, node, area);
    }
    switch (node->role) {
    case ESCAPE_ROLE_HEADING:
        return card_draw_title(flow, node->label, area);
    case ESCAPE_ROLE_DOCUMENT:
        return invitation_draw(flow, node, area);
    case ESCAPE_ROLE_BUTTON:
        return control_button(flow, node, area);
    case ESCAPE_ROLE_TOGGLE:
    case ESCAPE_ROLE_HOLD:
        return control_toggle(flow, node, area);
    case ESCAPE_ROLE_CHOICE:
    case ESCAPE_ROLE_DIAL:
        return control_choice(flow, node, area);
    case ESCAPE_ROLE_SLIDER:
        return control_slider(flow, node, area);
    case ESCAPE_ROLE_FIELD:
        return field_draw(flow, node, area);
    case ESCAPE_ROLE_GAUGE:
    case ESCAPE_ROLE_CLOCK:
        area.height = rems(flow->desk, 1.3F);
        control_fact(flow->desk, node, area);
        return area.height;
    default:
        return draw_words(flow, node, area);
    }
}

static float draw_in_box(Block block, const Flow *flow, const escape_node *node, Area area,
                         Plate plate) {
    Desk *desk = flow->desk;
    Area inside = area_inset(area, rems(desk, 0.9F), rems(desk, 0.6F));
    inside.height = 0;
    area.height = flow_measure(block, flow, node, inside.width) + rems(desk, 1.25F);
    shape_plate(desk->canvas, area, plate, (Manner){0});
    block(flow, node, inside);
    return area.height;
}

static bool is_problem(const Flow *flow, const escape_node *node) {
    return flow->is_card && node->role == ESCAPE_ROLE_TEXT && node->tone == ESCAPE_TONE_RED;
}

static float draw_item(const Flow *flow, const escape_node *node, Area area) {
    Plate plate = {PANEL, .edge = LINE, .corner = corner_of(flow->desk)};
    if (is_problem(flow, node)) {
        plate = (Plate){DEEP, .edge = colour_of_tone(node->tone), .corner = plate.corner};
    } else if (!flow->is_boxed || is_paper(flow, node) || node->role == ESCAPE_ROLE_BUTTON) {
        return draw_bare(flow, node, area);
    }
    return draw_in_box(draw_bare, flow, node, area, plate);
}

static bool is_shown(const Flow *flow, const escape_node *node) {
    bool is_hung = node_is_montage(node) && node->region == ESCAPE_REGION_MENU;
    return node->parent[0] == '\0' && !is_hung &&
           !(flow->skips_fields && node->role == ESCAPE_ROLE_FIELD) &&
           !(node->role == ESCAPE_ROLE_IMAGE && node_is(node, ESCAPE_STATE_SCENERY));
}

static const escape_node *pinned_node(const Flow *flow) {
    const escape_node *last = NULL;
    FOR_EACH_IN(node, view_of(flow->desk), flow->region) {
        last = is_shown(flow, node) ? node : last;
    }
    bool leads_on =
        last != NULL && last->role == ESCAPE_ROLE_BUTTON && node_is(last, ESCAPE_STATE_PRIMARY);
    return last != NULL && !flow->offers_menu && (leads_on || is_problem(flow, last)) ? last : NULL;
}

/* What a costly one has to say is asked when it is pressed. */
static bool is_brief_button(const escape_node *node, size_t most_bytes) {
    return node != NULL && node->role == ESCAPE_ROLE_BUTTON &&
           (strlen(node->text) <= most_bytes || node_is(node, ESCAPE_STATE_COSTLY)) &&
           !node_is(node, ESCAPE_STATE_PRIMARY);
}

static bool pairs_with_next(const Flow *flow, const escape_node *node) {
    const escape_node *next = next_of(flow, node);
    if (flow->pairs_up) {
        return is_brief_button(node, 0) && is_brief_button(next, 0);
    }
    return flow->is_crowded && is_brief_button(node, BRIEF_BYTES) &&
           is_brief_button(next, BRIEF_BYTES) && node->tone == next->tone &&
           !is_same_id(next->id, "app.back");
}

static float draw_pair(const Flow *flow, const escape_node *node, Area area) {
    const escape_node *next = next_of(flow, node);
    float width = (area.width - flow->gap) / 2;
    area.height = fmaxf(flow_measure(control_button, flow, node, width),
                        flow_measure(control_button, flow, next, width));
    control_button(flow, node, cut_left(&area, width));
    return control_button(flow, next, cut_right(&area, width));
}

/* All but the node that is pinned, each with a gap after it. */
static float draw_items(const Flow *flow, const escape_node *pinned, Area area) {
    Desk *desk = flow->desk;
    const escape_node *brief = view_first_in(view_of(desk), ESCAPE_REGION_BRIEF);
    const escape_node *paired = NULL;
    float top = area.y;
    area.height = 0;
    if (flow->has_brief && brief != NULL) {
        Plate plate = {PANEL, .edge = LINE, .corner = corner_of(desk)};
        area.y += flow->gap + (flow->is_boxed ? draw_in_box(brief_draw, flow, brief, area, plate)
                                              : brief_draw(flow, brief, area));
    }
    FOR_EACH_IN(node, view_of(desk), flow->region) {
        if (node == pinned || node == paired || !is_shown(flow, node)) {
            continue;
        }
        bool pairs = pairs_with_next(flow, node);
        paired = pairs ? next_of(flow, node) : NULL;
        area.y += roundf((pairs ? draw_pair : draw_item)(flow, node, area)) + flow->gap;
    }
    if (flow->offers_menu) {
        escape_node menu = *node_of(desk, "app.menu");
        menu.tone = ESCAPE_TONE_MUTED;
        area.y += control_button(flow, &menu, area) + flow->gap;
    }
    return area.y - top;
}

float flow_height(const Flow *flow, float width) {
    return fmaxf(flow_measure(draw_items, flow, NULL, width) - flow->gap, 0);
}

void flow_draw(const Flow *flow, int scroller, Key contents, Area area) {
    const escape_node *pinned = pinned_node(flow);
    float height = flow_measure(draw_items, flow, pinned, area.width) - flow->gap;
    if (pinned != NULL) {
        area.height -= roundf(flow_measure(draw_item, flow, pinned, area.width)) + flow->gap;
    }
    /* Rounding must not make a card that just fits scroll by a pixel. */
    area.height = height <= area.height + 2 ? height : area.height;
    draw_items(flow, pinned, scroller_begin(flow->desk, scroller, contents, area, height));
    scroller_end(flow->desk, scroller);
    if (pinned != NULL) {
        draw_item(flow, pinned, (Area){area.x, area_bottom(area) + flow->gap, area.width, 0});
    }
}
