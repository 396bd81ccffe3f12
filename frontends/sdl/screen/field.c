/* Fields: the text that is being typed, its caret, and an input method's unfinished letters. */
#include "sdl/screen/screen.h"

static void place_caret(Desk *desk, Draft *draft, Type type, float left) {
    Line *line = &draft->line;
    line->caret = text_index_at(desk->canvas, line->text, type, desk->hand.at.x - left);
    line->anchor = desk->drafts.click == CLICK_PLACES ? line->caret : line->anchor;
    desk->drafts.click = CLICK_NONE;
}

/* Where the text starts: scrolled, if it is too long, to keep the caret in sight. */
static float left_of(Desk *desk, Draft *draft, const Line *line, Type type, Area area) {
    Type plain = type;
    plain.style &= ~(uint32_t)TEXT_CENTRED;
    float spare = area.width - text_measure(desk->canvas, line->text, plain, ANY_WIDTH).width -
                  points(desk, 2);
    float caret = text_offset_of(desk->canvas, line->text, plain, line->caret);
    draft->scroll = within(draft->scroll, caret - area.width + points(desk, 2), caret);
    draft->scroll = within(draft->scroll, 0, -spare);
    bool is_centred = (type.style & TEXT_CENTRED) != 0 && spare > 0;
    return area.x + (is_centred ? spare / 2 : -draft->scroll);
}

static Area span_of(Desk *desk, const char *text, Type type, Area row, size_t from, size_t to) {
    float start = text_offset_of(desk->canvas, text, type, from);
    float end = text_offset_of(desk->canvas, text, type, to);
    return (Area){row.x + fminf(start, end), row.y, fabsf(end - start), row.height};
}

static void draw_marks(Desk *desk, const Line *line, Type type, Area row) {
    Canvas *canvas = desk->canvas;
    size_t composed = strlen(desk->drafts.composition);
    Area selection = span_of(desk, line->text, type, row, line->anchor, line->caret);
    canvas_fill(canvas, selection, 0x5B949088U);
    if (composed > 0 && composed <= line->caret) {
        Area unfinished = span_of(desk, line->text, type, row, line->caret - composed, line->caret);
        canvas_fill(canvas, cut_bottom(&unfinished, points(desk, 2)), type.colour);
    }
    desk->drafts.caret = span_of(desk, line->text, type, row, line->caret, line->caret);
    desk->drafts.caret.width = points(desk, 2);
    canvas_fill(canvas, desk->drafts.caret, type.colour);
}

void field_draw_entry(Desk *desk, const escape_node *node, Area line, Type type, const char *prompt,
                      Type prompt_type) {
    Canvas *canvas = desk->canvas;
    if (canvas->is_measuring) {
        return;
    }
    Draft *draft = draft_of(desk, node);
    bool is_typing = is_same_id(desk->drafts.typing, node->id) && node->verbs != 0;
    Type plain = type;
    plain.style &= ~(uint32_t)TEXT_CENTRED;
    if (is_typing && desk->drafts.click != CLICK_NONE) {
        place_caret(desk, draft, plain, left_of(desk, draft, &draft->line, type, line));
    }
    Line shown = draft->line;
    if (is_typing && desk->drafts.composition[0] != '\0') {
        line_insert(&shown, desk->drafts.composition);
    }
    Area clip = canvas_clip(canvas, line);
    Area row = area_about(area_centre(line), ANY_WIDTH, type.size * 1.2F);
    row.x = left_of(desk, draft, &shown, type, line);
    if (shown.text[0] == '\0') {
        text_draw_within(canvas, prompt, prompt_type, line);
    }
    if (is_typing) {
        draw_marks(desk, &shown, plain, row);
    }
    text_draw_within(canvas, shown.text, plain, row);
    canvas_restore_clip(canvas, clip);
}

static void draw_send_button(Desk *desk, const escape_node *node, Area area) {
    Target *target =
        targets_add_for(desk, node, area, COMMAND_SEND, 0, field_adds(node) ? "Send" : "Done");
    target->is_stop = false;
    Plate plate = {target_is_hovered(desk, target) ? BRIGHT_GOLD : BRASS,
                   .corner = corner_of(desk)};
    shape_plate(desk->canvas, area, plate, (Manner){0});
    part_icon(desk, field_adds(node) ? "icon_send" : "icon_check", area_centre(area), INK);
}

float field_draw(const Flow *flow, const escape_node *node, Area area) {
    Desk *desk = flow->desk;
    bool adds = field_adds(node);
    float caption = adds ? 0 : text_draw(desk->canvas, node->label, type_caption(desk), area);
    Area box = {area.x, area.y + caption, area.width, touch_size(desk)};
    bool has_button = field_leads_to(desk, node) == NULL && !field_is_in_form(desk, node);
    Area button = cut_right(&box, has_button ? box.height : 0);
    box.width -= button.width > 0 ? rems(desk, 0.3F) : 0;

    targets_add_node(desk, box, COMMAND_TYPE, node);
    bool is_typing = is_same_id(desk->drafts.typing, node->id);
    Plate plate = {WELL, .edge = is_typing ? BRIGHT_GOLD : LINE, .corner = corner_of(desk)};
    shape_plate(desk->canvas, box, plate, (Manner){0});
    char prompt[LABEL_SIZE];
    g_snprintf(prompt, sizeof prompt, "%s…", node->label);
    Type type = {rems(desk, 1.08F), .colour = CREAM};
    field_draw_entry(desk, node, area_inset(box, rems(desk, 0.7F), 0), type, adds ? prompt : "",
                     (Type){type.size, FAINT, .style = TEXT_ITALIC | TEXT_ONE_LINE});
    if (button.width > 0) {
        draw_send_button(desk, node, button);
    }
    return caption + box.height;
}
