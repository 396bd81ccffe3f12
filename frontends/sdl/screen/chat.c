/* The chat, and the sentences that the bot offers. */
#include "sdl/screen/screen.h"

enum {
    ARRIVAL_MS = 250
};

/* Half of one more shows that there are more. */
static const float REPLIES_IN_SIGHT = 4.5F;

static float gap_of(const Desk *desk) {
    return roundf(rems(desk, 0.3F));
}

/* The name and the words are each isolated, so that neither one's direction reorders the other. */
static float draw_message(Desk *desk, const escape_node *node, Area area) {
    Canvas *canvas = desk->canvas;
    bool is_partners = node_is(node, ESCAPE_STATE_PARTNERS);
    char *name = g_strdup_printf("\u200E\u2068%s\u2069:", node->label);
    char *text = g_strdup_printf("%s \u2068%s\u2069", name, node->text);
    Type type = {rems(desk, 1), CREAM, .name_length = (uint32_t)strlen(name),
                 .name_colour = colour_of_tone(node->tone)};
    Size padding = {rems(desk, 0.65F), rems(desk, 0.25F)};
    float width = area.width * 0.9F - 2 * padding.width;
    Size size = text_measure(canvas, text, type, width);
    area.height = roundf(size.height + 2 * padding.height);
    area = (is_partners ? cut_left : cut_right)(&area, size.width + 2 * padding.width);

    float opacity = part_arrive(desk, feedback_mark_of(node), ARRIVAL_MS, &area);
    Plate plate = {is_partners ? DARK_TEAL : 0x573440FFU, .corner = rems(desk, 0.7F)};
    if (canvas->has_contrast || (canvas->has_patterns && is_partners)) {
        plate.edge = CREAM;
        plate.edge_width = points(desk, 2);
        plate.dash = canvas->has_patterns && is_partners ? points(desk, 6) : 0;
    }
    shape_plate(canvas, area, plate, (Manner){0});
    Area clip = canvas_clip(canvas, area);
    text_draw(canvas, text, type,
              (Area){area.x + padding.width, area.y + padding.height, width, 0});
    canvas_restore_clip(canvas, clip);
    canvas->opacity = opacity;
    g_free(name);
    g_free(text);
    return area.height;
}

static float draw_messages(const Flow *flow, const escape_node *none, Area area) {
    float top = area.y;
    (void)none;
    FOR_EACH_IN(node, view_of(flow->desk), ESCAPE_REGION_CHAT) {
        if (node->role == ESCAPE_ROLE_TEXT) {
            area.y += draw_message(flow->desk, node, area) + flow->gap;
        }
    }
    return fmaxf(area.y - top - flow->gap, 0);
}

static float draw_replies(const Flow *flow, const escape_node *none, Area area) {
    float top = area.y;
    (void)none;
    FOR_EACH_IN(node, view_of(flow->desk), ESCAPE_REGION_CHAT) {
        if (node->role == ESCAPE_ROLE_BUTTON) {
            area.y += control_button(flow, node, area_with_height(area, 0)) + flow->gap;
        }
    }
    return fmaxf(area.y - top - flow->gap, 0);
}

static float room_for_replies(const Flow *flow, float width) {
    float height = flow_measure(draw_replies, flow, NULL, width);
    return roundf(fminf(height, REPLIES_IN_SIGHT * (touch_size(flow->desk) + flow->gap)));
}

float chat_height(Desk *desk, float width) {
    Flow flow = {desk, ESCAPE_REGION_CHAT, .gap = gap_of(desk)};
    float replies = room_for_replies(&flow, width);
    return flow_measure(draw_messages, &flow, NULL, width) + (replies > 0 ? replies + flow.gap : 0);
}

/* What tells one state of the chat from the next: its last message, or all of its replies. */
static Key key_of_role(const Desk *desk, uint8_t role) {
    Key key = role;
    FOR_EACH_IN(node, view_of(desk), ESCAPE_REGION_CHAT) {
        key = node->role == role ? key_with_text(key_with_text(key, node->id), node->label) : key;
    }
    return key;
}

void chat_draw(Desk *desk, Area area) {
    Flow flow = {desk, ESCAPE_REGION_CHAT, .gap = gap_of(desk)};
    float height = flow_measure(draw_messages, &flow, NULL, area.width);
    float offered = room_for_replies(&flow, area.width);
    Area replies = cut_bottom(&area, fminf(offered, fmaxf(area.height / 2, area.height - height)));
    cut_bottom(&area, offered > 0 ? flow.gap : 0);

    Area log = cut_bottom(&area, fminf(height, area.height + 1));
    Key key = key_with_number(key_of_role(desk, ESCAPE_ROLE_TEXT), (int64_t)log.height);
    scroller_start_at_end(desk, SCROLLER_DRAWER, key, height);
    draw_messages(&flow, NULL, scroller_begin(desk, SCROLLER_DRAWER, key, log, height));
    scroller_end(desk, SCROLLER_DRAWER);
    if (offered > 0) {
        height = flow_measure(draw_replies, &flow, NULL, area.width);
        key = key_of_role(desk, ESCAPE_ROLE_BUTTON);
        draw_replies(&flow, NULL, scroller_begin(desk, SCROLLER_REPLIES, key, replies, height));
        scroller_end(desk, SCROLLER_REPLIES);
    }
}
